## What can be wrong in a rule file

rule-unknown = a rule file has no { $key }
rule-near-miss = there is no { $key }; did you mean { $meant }?
rule-wrong-section = { $key } belongs under [{ $section }]
rule-repeated = { $key } is already set on line { $line }
rule-not-at-top = { $key } belongs at the top, above the first section
rule-version = version must be 1
rule-name = name must be 1 to { $longest } letters in quotes
rule-revision = { $base } has no such revision; its last is { $last }
rule-not-whole = { $key } must be a whole number from { $least } to { $most }
rule-not-a-number = { $key } must be a number from { $least } to { $most }
rule-not-by-rows = { $key } must be a list of five whole numbers from { $least } to { $most }, for 0, 1, 2, 3 and 4 lines
rule-not-a-list = { $key } must be a list of up to { $longest } whole numbers from { $least } to { $most }
rule-not-steps = { $key } must be a number from { $least } to { $most }, or a table of them such as { "{" } 0 = 500, 10 = 100 { "}" }, with keys up to { $last }
rule-not-kicks = { $key } must be a list of up to { $longest } kicks such as [[-1, 0], [0, 2]], with numbers from -{ $furthest } to { $furthest }
rule-out-of-range = { $key } is out of range
rule-no-starting-level = the first level (first, { $first }) is above the last starting level (last_start, { $last })
rule-starts-at-the-end = the last starting level (last_start, { $last }) must be below the highest level (highest, { $highest })
rule-too-fast = with no lock delay, a row must take { $least } ms at least, but gravity (ms_per_row) is faster at level { $level }
damage-rules = its rules cannot be read
rule-name-taken = { $path } has the same name as { $other }; give it another
rule-too-many = { $path } is not used: the rules folder holds { $limit } files at most

## Installing and saving rules

rules-installed = { $name } is installed. Choose a mode to play it.
rules-installed-and-selected = { $name } is installed, and selected in Modes.
rules-not-installed = The rules were not installed. { $cause }
unwritten-rules = Your rules could not be saved: { $cause }
unsaved-rules = your own rules

## The rules commands

rules-file-heading =
    A Minofall rule file. Change what you like, and delete the lines that you leave as they are:
    whatever is missing comes from the base. Drop the file on the game's window to install it.
    The rules are named after the file, unless you add a line at the top such as: name = "My rules"
rules-choices = Choices: { $choices }
rules-range = From { $least } to { $most }.
rules-check-passed = { $path } can be played: { $name }, which starts from { $base }.
rules-check-no-effect = Note: { $key } under [{ $section }] has no effect with the other rules in this file.
rules-check-failed = { $path } cannot be played
usage-unknown-rules = { $cause }, or name a rule file
usage-no-lines = --lines needs --mode sprint, dig or marathon
usage-no-seconds = --seconds needs --mode ultra
