skin-default = Nightfall
skin-contrast = High contrast
skin-lcd = Brick LCD
skin-paper = Paper and ink
skin-neon = Neon
skin-pixel = Eight-bit
skin-assets = Default (assets)

## The Skin page

skin-whole = Whole skin
skin-tiles = Tiles
skin-background = Background
skin-sounds = Sounds
skin-music = Music
skin-part = Part
skin-in-use = In use
skin-partly-in-use = In use, with other parts
skin-preview = Preview
skin-use = Use
skin-open-folder = Open folder
skin-folder-opened = Opening { $path }
skin-help = Drop a skin on the window to add it. A tile sheet, a photo, a sound pack or a folder of songs changes only that part.
skin-built-in = Built in.
skin-from = From { $path }
skin-by = By { $author }. { $place }
skin-remove-question = Remove this skin?
skin-remove-detail = The folder “{ $name }” and everything in it will be deleted from the game's skins.
skin-removed = Skin removed: { $name }

## Notices

skin-installed = Skin installed: { $name }
skin-new-tiles = New tiles: { $title }
skin-new-background = New background: { $title }
skin-new-sounds = New sounds: { $title }
skin-new-music = New music: { $title }
skin-not-copied = The game has kept no copy, so leave the files where they are. { $problem }
skin-assets-hidden = { $path } is not used, because another skin is chosen. To use it, choose “Default (assets)” on the Skin page in Settings.
skin-unused-rival = { $path } is not used, because { $rival } is used instead. Delete the one that you do not want.
skin-unused-misspelt = { $path } is not used. Did you mean { $meant }?
skin-unused-picture = { $path } is not used. To use it, rename it to { $background } or { $sheet }.
skin-unused-unknown = { $path } is not used, because a skin has no file with that name. If it is a skin of its own, drop it on the window.
skin-unused-sound = { $path } is not used. For a line clear, rename it to { $clear }. For music, put it in the music folder.
skin-unused-tile = { $path } is not used. Name it after a piece, such as T.png. To use it for every piece, move it up one folder, as tile.png.
skin-unknown-key = skin.toml, line { $line }: { $key } is not a key that the game knows.
skin-unused-more = { $count ->
    [one] One more file is not used. To see why, run: minofall skin check { $path }
   *[other] { $count } more files are not used. To see why, run: minofall skin check { $path }
}

## Faults

skin-cannot-remove = the skin cannot be removed: { $cause }
skin-cannot-open-folder = no file manager could be started for it: { $cause }
tpse-damaged = it is damaged or incomplete, or is not a TETR.IO PLUS export (line { $line })
tpse-no-skin = it holds no skin; in TETR.IO PLUS, export your settings with a skin in use
tpse-not-embedded = its “{ $key }” is not a picture inside the file, and the game never downloads one
skin-empty = it is empty
skin-nothing-to-use = it contains no skin files
skin-too-many-files = it holds more than the limit of { $limit } files
skin-too-large = the skin is larger than the limit of { $megabytes } MB
skin-cannot-install = the skin cannot be installed here: { $cause }
skin-already-there = it is there already, so nothing was written; choose a new folder
zip-damaged = the zip is damaged or incomplete ({ $detail })
zip-wrong-size = the zip is damaged or incomplete (a file is not the size that it says)
zip-too-large = the zip is larger than the limit of { $megabytes } MB
zip-unpacks-too-large = the zip unpacks to more than the limit of { $megabytes } MB
zip-too-many-entries = the zip holds more than the limit of { $limit } entries
zip-cannot-unpack = it cannot be unpacked ({ $detail })
font-cut-short = the font is incomplete
font-undrawable = it is not a font that can be drawn ({ $detail })
font-blank = it is not a font that can be drawn (its letters are blank)
font-path-not-utf8 = its path is not UTF-8
# $part is the word that was given to --part.
cli-skin-lacks-part = { $path } has no { $part }
