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
