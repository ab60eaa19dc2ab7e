## What can be wrong in a rule file

rule-unknown = a rule file has no { $key }
rule-near-miss = there is no { $key }; did you mean { $meant }?
rule-wrong-section = { $key } belongs under [{ $section }]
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
rule-no-starting-level = the first level is above the last starting level
rule-too-fast = with no lock delay, a row must take { $least } ms at least
damage-rules = its rules cannot be read
