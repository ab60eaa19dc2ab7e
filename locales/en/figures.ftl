### The figures that rules and modes add to the screen.

## Classic

quad-rate = Quad rate
# Pieces since the last I.
drought = Drought
# Lines cleared since the last quad.
burn = Burn
das-meter = DAS
longest-drought = Max drought
lines-burnt = Lines burnt

## Sections and grades

grade = Grade
grade-named = Grade { $grade }
points-to-grade = { $count } to grade { $grade }
level-in-section = { $level } / { $end }
levels-to-go = { $count } to go
level-needs-a-line = Clear a line to go on
section-times = Section times

## Spins and attack

# The piece is a letter, such as T.
piece-spin = { $piece }-spin
piece-mini-spin = Mini { $piece }-spin
any-mini-spin = Mini spin
any-spin-single = Spin single
any-spin-double = Spin double
any-spin-triple = Spin triple
# The lines of attack that a long back-to-back chain sends when it ends.
surge-of = Surge { $rows }
longest-back-to-back = Longest B2B
vs = VS
# Over what attacks are multiplied by, in a narrow column.
attack-multiplier = Boost
attack-factor = ×{ $factor }

## Survival

time-survived = Time survived
lines-dug = Lines dug
next-rise = Next garbage
rise-interval = A row every { $seconds } s
topped-out = Topped out

## Endings

game-won = Game won
ending-last-level = The game is won at level { $level }.
ending-overlap = The last piece had no room, and locked in the stack.
