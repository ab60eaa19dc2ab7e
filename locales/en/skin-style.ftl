manifest-too-large = it is larger than the limit of { $kilobytes } KB
manifest-bad-value = line { $line }: { $key } { $cause }
# This and the next three follow a key's name.
manifest-not-text = must be text in quotes
manifest-not-a-colour = must be a colour such as "#ffcc00"
manifest-not-one-of = must be one of { $choices }
manifest-newer = is newer than this Minofall knows
