### What can go wrong. A message that begins in lower case is a cause, and stands inside another.

## The system

system-not-found = there is no such file or folder
system-not-allowed = permission is denied
system-exists = it exists already
system-is-a-folder = it is a folder
system-not-a-folder = a part of the path is not a folder
system-read-only = the disk is read-only
system-disk-full = the disk is full
system-file-too-large = the file is larger than the system allows
system-bad-name = its name is too long, or not allowed
system-timed-out = no answer came in time
system-no-route = the network has no route to it
system-foreign-address = that is not an address of this computer
system-reset = the connection was cut

## Languages

language-not-a-code = a language's code looks like en, zh-CN or pt-BR
language-unknown = there is no language { $code }; choose from { $known }, or put { $code }.ftl in the data folder
language-file-name = { $path } is not used: name it after its language's code, such as fr.ftl or pt-BR.ftl
language-file-repeated = { $path } is not used: { $other } is for the same language
language-too-many = { $path } has more than the limit of { $limit } language files, and the rest are not used
language-file-fault = { $path }, { $fault }
language-missing =
    { $count ->
        [one] { $path } lacks { $count } message (the first is { $id }), and English is shown there. To list them, run: minofall language check
       *[other] { $path } lacks { $count } messages (the first is { $id }), and English is shown there. To list them, run: minofall language check
    }
language-no-chinese-font = The game stays in English, because this computer has no Chinese font. Install Noto Sans CJK: the package is fonts-noto-cjk on Debian and Ubuntu, google-noto-sans-cjk-fonts on Fedora, and noto-fonts-cjk on Arch.
language-no-font = The game stays in English, because no font on this computer has the letter { $letter } of the language { $code }. Install a font for it, such as one of the Noto family.
translation-fault = line { $line }: { $id } is ignored: { $cause }
translation-no-equals = write a message as name = text, with an ordinary space and equals sign, and indent any further lines
translation-no-text = it has no text
translation-brace = its braces do not pair up
translation-no-default = one of its variants needs a star, as in *[other]
translation-syntax = it is not valid Fluent ({ $detail })
translation-too-intricate = it has more than the limit of { $limit } brackets
translation-repeated = it is already defined on line { $line }
translation-unknown = the game has no such message
translation-near-miss = did you mean { $meant }?
translation-no-variables = it has { $name }, but this message takes no variables
translation-unknown-variable = it has { $name }, but this message takes only { $known }
translation-function = it calls { $name }, but there are no functions; numbers and dates come formatted
translation-long-number = it has a number of more than { $limit } digits
translation-reference = it uses a message or term that is missing or broken, or that uses this one. A variable needs its $
translation-too-many = it has more than the limit of { $limit } messages
translation-bare-variable = { $name } must be inside ordinary braces
translation-plural-form = {"["}{ $name }] is not a plural form; keep the English words zero, one, two, few, many and other

## Any file

longer-than-characters = it is longer than the limit of { $limit } characters
from-newer-game = it is from a newer Minofall (format { $version })
not-utf8 = it is not UTF-8 text; save it as UTF-8
toml-error = line { $line }: { $cause }
toml-special-space = there is a special space ({ $code }); type an ordinary one
toml-look-alike = { $typed } ({ $code }) is the wrong character; type { $plain } instead
toml-invisible = there is an invisible character ({ $code }); type the line again
toml-unquoted = { $cause }; text goes in quotes
disk-not-a-file = it is not a file
larger-than-megabytes = it is larger than the limit of { $megabytes } MB
disk-file-in-place-of-folder = there is a file where its folder should be
store-unreadable = cannot read { $path }: { $cause }
store-unwritable = cannot write { $path }: { $cause }
store-damaged = { $path } is damaged ({ $cause })
store-in-use = { $path } is being played in another window
store-newer = { $path } is from a newer Minofall (format { $version }) and is left as it is
store-newer-rules = { $path } has rules from a newer Minofall and is left as it is
fault-backup-used = { $cause }; the last good backup was loaded instead
fault-set-aside = { $damage }, and was moved to { $path }
fault-set-aside-for-backup = { $damage }, and was moved to { $path }; the last good backup was loaded instead
fault-earlier-moves-lost = The game goes on, but its replay starts here: { $cause }
fault-default-settings = The default settings were loaded instead: { $cause }
fault-empty-save-left = An empty save was not removed: { $cause }
fault-not-pruned = Old replays could not be removed: { $cause }
fault-copy-not-saved = The copy could not be saved: { $cause }
fault-puzzle-not-saved = The puzzle could not be saved: { $cause }
fault-draft-not-archived = Your earlier draft could not be saved: { $cause }
unwritten-scores = Scores could not be saved: { $cause }
unwritten-game = The game could not be saved: { $cause }
unwritten-replay = The replay could not be saved: { $cause }
unwritten-star = The star could not be saved: { $cause }
unwritten-settings = Settings could not be saved: { $cause }
unwritten-solved = The puzzle could not be marked as solved: { $cause }
unwritten-reviews = The review could not be saved: { $cause }
unwritten-progress = Your progress could not be saved: { $cause }
unwritten-practice = Your practice could not be saved: { $cause }
unwritten-draft = The draft could not be saved: { $cause }
unwritten-pads = The pad's set-up could not be saved: { $cause }

## The network

net-port-in-use = Port { $port } is in use. Close the other game that is hosting, or host on another port.
net-cannot-listen = Cannot host on port { $port }: { $cause }. Try another port above 1023, or another address of this computer.
net-unknown-host = No computer called { $name } was found. Check the spelling, or type the address that is on the host's screen.
net-refused = { $address } refused the connection. Check the address and port, and that your friend is already hosting.
net-unreachable = { $address } cannot be reached: { $cause }. Check the address and the host's firewall. From another network, ask the host to invite you over the internet.
net-stranger = The program at that address is not a Minofall host. Check the address and port.
net-timed-out = The connection timed out: the host did not answer in time. Check the address and port, or try a faster network.
net-wrong-code = The code is wrong. Check it against the one on the host's screen.
net-busy = The room is full, or its host is playing someone alone. Ask the host to make room, and try again.
net-other-protocol = The other game uses protocol { $theirs }, and this one uses protocol { $ours }. Update the one with the lower number.
net-other-rules = The other game plays by revision { $their_revision } of the { $their_name } rules, and this one by revision { $our_revision } of the { $our_name } rules. Use the same version of Minofall on both.
net-lost = The connection was lost, and reconnecting failed.
net-host-left = The host has closed the room.
net-we-left = You have left the room.
net-removed = The host has removed you from the room.
net-fell-behind = Your game fell too far behind the others, so you were dropped. You can join again.
net-strayed = Your game no longer agreed with the host's copy of it. Check that you both have the same version, and join again.
net-first-release-in-room = They have an older version of Minofall, which can only play you alone.
net-away = This game was frozen for so long that the other player's game ended the match.
net-no-hello = The other game did not introduce itself, so the connection was closed.
net-unplayable-match = The other game asked for a match that cannot be played, so the connection was closed.
net-not-confirming = The other game stopped confirming messages, so the connection was closed.
net-lost-count = The other game lost count of its messages, so the connection was closed.
net-flooding = The other game sent more than 2,000 messages a second, so the connection was closed.
address-host = an address looks like 192.168.1.20, laptop:24680 or [fd00::1]:24680
address-port = the port after the colon must be a number up to 65535
address-to-listen = give a port, or an address of this computer such as 127.0.0.1:24680
code-length = a code has 1 to { $limit } letters or digits
protocol-diverged = The two games no longer agree on a board.
protocol-garbage = The two games no longer agree on the garbage sent.
protocol-clock = The two games' clocks are too far apart.
protocol-unexpected = One game sent something that the other did not expect.

## Boards, rules and pieces

board-too-tall = the board has { $rows } rows; the most is { $limit }
board-wrong-width =
    { $cells ->
        [one] board row { $row } has { $cells } cell; a row has { $limit }
       *[other] board row { $row } has { $cells } cells; a row has { $limit }
    }
board-unknown-letter = board row { $row } has { $letter }; use . for empty, I O T S Z J L or X for garbage
unknown-rules = unknown rules { $name }; choose from { $choices }
unknown-mode = unknown mode { $name }; choose from { $choices }
setup-no-such-piece = the { $rules } rules have no { $piece } piece
setup-piece-does-not-fit = the piece is outside the board or overlaps its blocks
setup-level-too-high = the level is { $level }; the most is { $most }
setup-too-many-lines = { $lines } lines are too many; the most is { $limit }

## Other people's bots

bot-unreadable = One of its lines could not be read: { $cause }
bot-stderr = Its last error message was: { $line }
command-open-quote = a quotation mark in the command is not closed
command-empty = the command is empty
bot-not-started = { $bot } could not be started: { $cause }.
bot-not-reading = { $bot } stopped reading its messages.
bot-long-line = { $bot } sent a line of more than { $limit } bytes.
bot-ended = { $bot } ended without sending "{ $awaited }".
bot-silent = { $bot } sent no "{ $awaited }" within { $seconds } seconds.
bot-stray-lines = { $bot } sent { $lines } lines, and no "{ $awaited }" among them.
bot-refused = { $bot } refused to play: { $reason }.
bot-illegal-move = { $bot } chose a move that cannot be made: { $chosen }.
bot-unreachable-move = { $bot } chose a place that the piece cannot reach.
bot-no-move = { $bot } had no move.
bot-fault-with-clue = { $fault } { $clue }

## Damaged saves and replays

damage-json = line { $line }, column { $column }
damage-not-a-replay = it is not a Minofall replay
damage-not-a-save = it is not a Minofall save
damage-not-a-part = it is not a part of a Minofall save
damage-not-practice = it is not a Minofall practice file
damage-no-version = it has no version
damage-cut-short = it is incomplete
damage-checksum = its checksum is wrong
damage-date = its date is out of range
damage-score = its score is out of range
damage-inputs = its inputs are malformed
damage-game-too-long = it is longer than the limit of { $pieces } pieces and { $inputs } inputs
damage-match-too-long = it is longer than the limit of { $pieces } pieces and { $rounds } rounds
damage-part-gone = its part { $name } is gone
damage-wrong-part = it is not the part that the save names
damage-move-count = its moves do not match its pieces
damage-drill = one of its openers or set-ups cannot be played
damage-game-id = a game has no id
damage-not-a-section = { $section } must be a section: write [{ $section }]
not-a-value = { $key } must be a value, not a table
snapshot-newer-rules = it is played by revision { $revision } of the { $name } rules, which need a newer Minofall
snapshot-handling = its handling is out of range
snapshot-piece-kind = it has a piece that its rules lack
snapshot-colour = it has a piece of an unknown colour
snapshot-piece-place = its piece does not fit where it is
snapshot-garbage = its incoming garbage is out of range
snapshot-board = its board has a cell that is out of range
snapshot-counters = its counters are out of range
snapshot-queue = its queue is out of range
snapshot-spin = its piece has an unknown spin
snapshot-clock = its clock is out of range
playback-differs = piece { $piece } does not play as it was recorded: its checksum differs
playback-too-much-work = it takes more than the limit of { $limit } steps to play
replay-round-fault = round { $round }, { $board }: { $cause }
replay-garbage = round { $round }: { $board } takes garbage that the other did not send
replay-empty = it has no rounds
the-left-board = the left board
the-numbered-board = board { $number }
the-right-board = the right board

## The settings file

settings-unbound = { $path }: { $action } has no key left; give it one under [keys]
more-faulty-lines =
    { $count ->
        [one] { $path } has { $count } more line like these
       *[other] { $path } has { $count } more lines like these
    }
settings-pruning-off = All replays are kept until the settings file is corrected.
setting-near-miss = { $key } is ignored; did you mean { $meant }?
setting-unknown = { $key } is not a setting; it is kept and ignored
setting-wrong-section = { $key } belongs under [{ $section }]
setting-takes-binding = { $binding } is now bound to { $key }, and no longer to { $rival }
setting-default-used = { $cause }, so its default is used
setting-not-a-number = { $key } must be a whole number from { $least } to { $most }
setting-not-a-delay = { $key } must be from 0 to { $most } milliseconds
setting-not-a-switch = { $key } must be true or false
setting-not-a-switch-or-auto = { $key } must be true, false or "auto"
setting-not-a-language = { $key } must be "auto", or a language's code such as "en" or "zh-CN"
setting-not-one-of = { $key } must be one of { $choices }
setting-not-runnable = { $key } cannot be run: { $cause }
setting-too-many-keys = { $key } may have { $limit } names at most
setting-unknown-key = { $key } has { $name }, which is not a key
setting-unknown-button = { $key } has { $name }, which is not a pad button

## Puzzles and fumens

puzzle-no-goal = { $path }: it has no goal; add a line such as goal = {"{"} lines = 2 {"}"} above any [table]
puzzle-repeated = { $key } is given twice
puzzle-level = level: the { $rules } rules start at levels { $first } to { $last }
puzzle-not-text = it must be text in quotes
not-a-whole-number = it must be a whole number from { $least } to { $most }
puzzle-not-a-switch = it must be true or false
puzzle-not-a-goal = it must be one of { $choices }, such as {"{"} lines = 2 {"}"}
puzzle-goal-not-true = { $goal } must be true
puzzle-several-held = only one piece can be held
puzzle-unknown-key = a puzzle has no such key; the keys are { $keys }
queue-no-such-piece = { $letter } is not a piece; use I O T S Z J L
queue-too-long = it is longer than the limit of { $limit } pieces
unplayable-no-hold = the { $rules } rules have no hold
unplayable-no-spins = the { $rules } rules have no T-spins
unplayable-no-garbage = the board has no garbage to clear
unplayable-too-few-pieces =
    { $pieces ->
        [one] the goal is to place { $wanted } pieces, but there is only { $pieces }
       *[other] the goal is to place { $wanted } pieces, but there are only { $pieces }
    }
unplayable-no-room = the board leaves the first piece no room to appear
fumen-unmarked = it is not a fumen: a fumen has v115@ or v110@ in it
fumen-too-long = the fumen is longer than the limit of { $limit } characters
fumen-too-many-pages = the fumen has more than the limit of { $limit } pages
fumen-stray = the fumen has { $letter } in it, which is not allowed in a fumen
fumen-cut-short = page { $page } of the fumen is incomplete
fumen-damaged-field = page { $page } of the fumen is damaged in its field
fumen-piece-outside = page { $page } of the fumen is damaged: its piece is outside the field
fumen-damaged-comment = page { $page } of the fumen is damaged in its comment
fumen-v-piece = a fumen cannot hold the V piece
fumen-board-too-tall = a fumen cannot hold a board of more than 23 rows
fumen-comment-too-long = a fumen cannot hold so long a name and hint

## The window

no-display = there is no display to open a window on; start the game from a desktop
no-display-because = there is no display to open a window on; start the game from a desktop ({ $cause })
no-seat = this Wayland display has no keyboard or mouse, and SDL { $version } cannot start without them; SDL 2.30 can
sdl-failed = SDL failed: { $cause }
skin-not-loaded = the skin could not be loaded
skin-problem = Skin: { $problem }
drop-one = Drop one replay, puzzle or rule file at a time.
not-copied = It could not be copied: { $cause }
no-full-screen = Full screen is not available: { $cause }
