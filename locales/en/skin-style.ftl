manifest-too-large = it is larger than the limit of { $kilobytes } KB
manifest-more-faults = more values are bad: { $count }
manifest-bad-value = line { $line }: { $key } { $cause }
# The rest of the messages named manifest follow a key's name.
manifest-not-text = must be text in quotes
manifest-not-a-colour = must be a colour such as "#ffcc00"
manifest-not-one-of = must be one of { $choices }
manifest-newer = is newer than this Minofall knows
manifest-not-colours = must be a list of 1 to { $most } colours, such as ["#ffcc00", "#00ccff"]
manifest-not-a-number = must be a number from { $least } to { $most }
manifest-not-a-whole-number = must be a whole number from { $least } to { $most }
manifest-not-palettes = must be written as [[palette]], with its colours on the lines below
manifest-too-many-palettes = is given more than { $most } times; the rest are not used
manifest-in-palette = cannot be in a palette; move it above the first [[palette]]

decoration-too-thin = it is cut into thirds, so it must be at least 3 pixels wide and high
