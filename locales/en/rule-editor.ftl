### Choosing and editing rules.

## The built-in rules, and who each is for

rules-modern = Modern
rules-modern-summary = For everyone. If you are new, start here.
rules-league = League
rules-league-summary = Like TETR.IO's ranked play: win by spins and surges.
rules-classic = Classic
rules-classic-summary = For fans of the 1989 console game.
rules-master = Master
rules-master-summary = For arcade players, who chase grades at 20G.
rules-steady = Steady
rules-steady-summary = For a calm game: a little faster every ten lines.
rules-rush = Rush
rules-rush-summary = For a short game: faster every 1,000 points.
rules-pocket = Pocket
rules-pocket-summary = For fans of brick handhelds: six shapes, one speed.

## The picker

picker-title-match = Rules for the match
picker-in-use = In use: { $name }
picker-mark-in-use = In use
picker-choose = Use these rules
picker-more = More rules
picker-more-note = { $names } and your own
picker-new = Make your own
picker-new-note = Starting from { $base }
picker-new-help = Change any rule, try it at once, and save it under a name. To start from other rules, choose them here and edit a copy.
picker-copy = Copy
picker-edit-copy = Edit a copy
picker-built-in = Built in
picker-own = Yours
picker-own-summary = Your own rules, which start from { $base }. They have their own records.
picker-changes = Changes from { $base }
picker-changed = Changed
picker-more-changes = and { $count } more
picker-no-attack = No attack, so not for matches.
picker-mark-no-attack = No attack
picker-faulty = This file cannot be played until it is corrected.
picker-full = You have { $limit } rule sets, which is the most. Delete one first.
picker-mark-faulty = Has a fault
picker-top-speed = Top speed
picker-delete-question = Delete “{ $name }”?
picker-delete-detail = Its file will be deleted for good. Your saves, replays and records stay.

## Values

value-gravity = { $rows }G
value-speed = { $speed } · { $millis } ms
value-seconds = { $seconds } s
value-by-level = By level
value-by-row = By row
value-numbers =
    { $count ->
        [one] { $count } number
       *[other] { $count } numbers
    }
value-kicks =
    { $count ->
        [one] { $count } kick
       *[other] { $count } kicks
    }

## The editor

draft-name = My rules
draft-summary =
    { $count ->
        [one] { $base }, with { $count } change
       *[other] { $base }, with { $count } changes
    }
draft-unchanged = { $base }, with no changes
draft-overview-help = This page lists all that you have changed. The other pages have the rules. Changed rules get their own records.
draft-name-help = What these rules are called in the menus and in the records.
draft-base = Starts from
draft-base-help = The built-in rules that decide everything you have not changed.
draft-preset = Set the speed to { $rows }G
draft-preset-1g-help = Makes pieces fall one row each frame, at every level. For any other speed, type it on “Fall speed”.
draft-preset-20g-help = Makes pieces land as soon as they appear, at every level. For any other speed, type it on “Fall speed”.
draft-try-help = Play on the small board by these rules. Nothing is recorded.
draft-save-help = Saves these rules in your rules folder. Changed rules get their own records; those from before the change are kept apart.
draft-was = Changed. Without your change: { $value }
draft-page-unused = Nothing on this page has any effect with the other rules as they are.
draft-at-odds = These rules cannot be played or saved: { $cause }.
draft-back-to-editor = Back to the editor
draft-saved = “{ $name }” is saved, with records of its own.
draft-leave-question = Save “{ $name }”?
draft-leave-detail = Your changes are not saved yet. Changed rules get their own records.
draft-discard-question = Leave without saving?
draft-discard = Discard the changes
draft-keep-editing = Keep editing
draft-clash-question = Replace “{ $name }”?
draft-clash-detail = You already have other rules with this name.
draft-rename = Choose another name

## Lists, tables and kicks

table-combo-clear = Clear { $number }
table-from-level = From level { $level }
table-from-row = From row { $row }
table-kick = Kick { $number }
table-add = Add one
table-type-all = Type them all
table-kick-diagram = A piece tries the middle square first, and then the numbers in order.
table-kick-clicks = Click a square to add or remove a kick.

## What can be typed

type-refused = That cannot be used. { $wanted }
type-whole = Type a whole number from { $least } to { $most }.
type-number = Type a number from { $least } to { $most }.
type-time = Type a time from { $least } to { $most } ms. For frames, add an f, as in 30f.
type-speed = Type a speed such as 1G or 20G, or the time for one row, up to { $most } ms. For frames, add an f, as in 2f.
type-steps = { $one } For a table, type where each value begins, as in 0:30f 10:2f, up to { $last }.
type-step-start = Type the level or row where the new value begins, from 1 to { $last }. It must not be in the table yet.
type-by-lines = Type five whole numbers up to { $most }, with spaces between them: for 0, 1, 2, 3 and 4 lines.
type-list = Type up to { $longest } whole numbers from 0 to { $most }, with spaces between them.
type-kick = Type the cells to the right and then up, each from -{ $furthest } to { $furthest }, as in -1 2.
type-kicks = Type up to { $longest } kicks, as in (-1, 0) (0, 2): cells to the right and then up, from -{ $furthest } to { $furthest }. For none, type ().
type-name = Type a name of 1 to { $longest } letters.
