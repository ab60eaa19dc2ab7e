### Choosing and editing rules.

## The built-in rules, and who each is for

rules-modern = Modern
rules-modern-summary = For everyone. If you are new, start here.
rules-league = League
rules-league-summary = For ranked players, who win by spins and surges.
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
picker-built-in = Built in
picker-own = Yours
picker-own-summary = Your own rules, which start from { $base }. They have their own records.
picker-no-attack = No attack, so not for matches.
picker-mark-no-attack = No attack
picker-faulty = This file cannot be played until it is corrected.
picker-mark-faulty = Has a fault
picker-top-speed = Top speed
picker-delete-question = Delete “{ $name }”?
picker-delete-detail = Its file will be deleted for good. Your saves, replays and records stay.

## Values

value-gravity = { $rows }G
