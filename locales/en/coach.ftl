### Reviews, and what the coach says.

## Trying a move again

trial-next = Next
trial-played-on = After: { $title }
trial-no-gravity = The piece does not fall until you drop it.
trial-go-on = Play on from here, or try again.
mistakes-last = That was the last one.
trial-outline = The green outline is the bot's move.
trial-find = Find a good move
trial-judging = Judging your move…
trial-aim = Play for { $aim }.
trial-garbage =
    { $count ->
        [one] { $count } line of garbage will rise unless you clear a line.
       *[other] { $count } lines of garbage will rise unless you clear a line.
    }
trial-restart = Start again
mistakes-forget = Remove this one

## A move

move-played = Played
review-looking = The coach is looking…
review-no-move = There is no move to show.
move-of-bot = The bot's line
move-better = Better
move-piece = Piece
move-incoming = { $count } incoming
line-no-clear = no clear
line-garbage-rose = garbage rises by { $count }
line-top-out = top-out
line-repeated = { $clear } × { $count }
move-last-struggle = { $number }, in the last struggle
line-single = single
line-double = double
line-triple = triple
line-quad = quad
line-perfect-clear = perfect clear
# $rows is line-single, line-double, line-triple or line-quad.
line-spin = { $piece }-spin { $rows }
line-mini-spin = mini { $piece }-spin { $rows }
credit-book = Book: { $opener }
credit-hard-to-find = Great find
opener-tki = TKI
opener-dt-cannon = DT cannon
opener-perfect-clear = perfect-clear opener
opener-mko = MKO
opener-hachispin = Hachispin
grade-best = Best move
grade-good = Good move
grade-inaccuracy = Inaccuracy
grade-mistake = Mistake
grade-blunder = Blunder
finesse-count =
    { $count ->
        [one] { $count } finesse fault
       *[other] { $count } finesse faults
    }
move-number = Move { $piece }
move-of-round = Round { $round }, move { $piece }
finesse-only-drop = { $faults }. It only needed a drop.
finesse-shorter = { $faults }. Shorter:
# Before the key for left or right: keep it down until the piece is at the wall.
finesse-das-left = DAS left
finesse-das-right = DAS right

## The review

aim-attack = attack and survival
aim-points = points
aim-lines = few pieces and a clean stack
aim-dig = digging
review-aim = Judged for { $aim }
review-other-player = Other player
review-claim = This is me
review-claimed = You are { $name } from now on.
review-aim-own = Your game, judged for { $aim }
review-next-note = Next remark
review-keep = Save puzzle
review-no-goal = This move cannot become a puzzle: no goal can be reached within the next few pieces.
review-kept = Saved in Puzzles as “{ $name }”
accuracy = Accuracy
review-progress = { $done } of { $all }
review-stopped = Stopped at { $done } of { $all }
evaluation = Evaluation
evaluation-high = High
evaluation-low = Low
review-key-moves = Key moves
review-no-key-moves = The coach found nothing to work on.
review-practise = Practise them in Learn, under Mistakes
review-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
count-best =
    { $count ->
        [one] { $count } best move
       *[other] { $count } best moves
    }
count-good =
    { $count ->
        [one] { $count } good move
       *[other] { $count } good moves
    }
count-inaccuracies =
    { $count ->
        [one] { $count } inaccuracy
       *[other] { $count } inaccuracies
    }
count-mistakes =
    { $count ->
        [one] { $count } mistake
       *[other] { $count } mistakes
    }
count-blunders =
    { $count ->
        [one] { $count } blunder
       *[other] { $count } blunders
    }
count-hard-to-find =
    { $count ->
        [one] { $count } great find
       *[other] { $count } great finds
    }
# This and the next three are for a puzzle that is made from a move.
kept-name = { $game }, move { $piece }
kept-name-of-round = { $game }, round { $round }, move { $piece }
kept-hint = From a game of { $date }.
kept-hint-with-reason = From a game of { $date }. Of the move that was played, the coach said: { $reason }

## The coach's reasons

verdict-best = The bot finds nothing better.
verdict-good = The coach has nothing against it. The bot would have played it another way.
verdict-book = A standard opener, which this queue allows.
verdict-hard-to-find = It is not the obvious move, and any other would have been a mistake.
reason-topped-out = It ended the game, and there was a way to survive.
reason-missed = It missed { $clear }.
reason-blocked-well = It blocked the well, the column kept open for the I.
reason-covered =
    { $count ->
        [one] It covered { $count } empty cell.
       *[other] It covered { $count } empty cells.
    }
reason-closed-opening =
    { $count ->
        [one] It closed the way in to a cell under an overhang.
       *[other] It closed the way in to { $count } cells under an overhang.
    }
reason-takes-longer =
    { $count ->
        [one] It takes one more piece to finish than the better line does.
       *[other] It takes { $count } more pieces to finish than the better line does.
    }
reason-piled = It piled more on a hole that you will soon have to dig out. The better move keeps off that column.
reason-too-high = It took the stack too near the top.
reason-broke-combo = It ended a combo that could have gone on.
reason-broke-back-to-back = It broke the back-to-back (B2B) chain, which the better line keeps and uses.
reason-missed-setup =
    { $count ->
        [one] It gave up { $clear }, which the better line makes with the next piece.
       *[other] It gave up { $clear }, which the better line makes { $count } pieces later.
    }
reason-no-place = It left no clean place for the { $piece } that came next.
reason-spent = It used up the { $piece }. The better line keeps it for { $clear }.
reason-too-soon = It burnt lines on a low, clean stack, where they could wait for a bigger clear.
reason-fewer-lines =
    { $count ->
        [one] The better line digs out one more line of garbage with as many pieces.
       *[other] The better line digs out { $count } more lines of garbage with as many pieces.
    }
reason-pit = It made another gap that only an I can fill.
reason-rough = It built a steep peak that few pieces fit against. The better move keeps the surface flatter.
# These stand inside reason-missed, reason-missed-setup and reason-spent.
a-single = a single
a-double = a double
a-triple = a triple
a-quad = a quad
a-spin-single = a T-spin single
a-spin-double = a T-spin double
a-spin-triple = a T-spin triple
# For any piece but the T. $clear is a-single, a-double or a-triple.
a-spin-of = { $clear } by spinning the { $piece }
a-perfect-clear = a perfect clear

## Habits

coach = Coach
habit = Habit
habit-to-work-on = One habit to work on
habit-share = { $count } of the { $faults } faults that the coach found
habit-commonest = Commonest habit lately
habit-none = The coach has found nothing to work on lately.
reviews-lately = Lately
reviews-earlier = Before
reviews-empty = Review a game of yours from its results, or from Replays. Your accuracy, and the habit to work on, will show here.
games-reviewed = Games reviewed
accuracy-lately = Accuracy, last { $count }
accuracy-earlier = Before those
accuracy-of-each = Each game
accuracy-mean = Mean of { $count }
habit-holes = Covering holes
habit-holes-advice = Before you drop, check that the piece lies flat on what is under it. If it fits nowhere, use hold, or leave the gap open to one side so that you can slide a piece in.
habit-well = Blocking the well
habit-well-advice = Keep the open column clear all the way up. When a piece fits nowhere else, put it there only if it clears a line at once.
habit-digging = Burying the next hole
habit-digging-advice = Find the highest hole, and keep pieces off its column. Fill the rows above it from the sides, so that they clear and open it.
habit-height = Stacking too high
habit-height-advice = Near the top, take any clear that you can get, and keep the middle columns low. Big clears can wait until the stack is down.
habit-missed-clears = Missing big clears
habit-missed-clears-advice = Look at the next pieces before you fill a gap. Keep a T or an I in hold when its place is one or two pieces away.
habit-chains = Clearing too soon
habit-chains-advice = While the stack is safe, save lines for quads and spins. A small clear gives little, and it ends back-to-back.
habit-combos = Dropping combos
habit-combos-advice = Once a combo is going, look for a clear with the piece in play and with the one in hold. Each clear in a row is worth more than the last.
habit-surface = An awkward surface
habit-surface-advice = Keep the stack fairly flat, with a step or two for the S and the Z. Do not make a second deep gap that waits for an I.
habit-finish = Wasting pieces at the finish
habit-finish-advice = For the last few lines, fill only the rows that you still need. Any block above them costs another piece.
