## Choosing and editing rules

rules-league = League
rules-league-summary = For ranked players: all spins, multiplied combos, surge.
rules-master = Master
rules-master-summary = For arcade players: up to 20G, with grades.
