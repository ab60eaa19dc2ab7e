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
move-of-bot = The bot's move
move-better = Better
move-numbers-help = The numbers show where the next pieces would go.
move-piece = Piece
move-incoming = { $count } incoming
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
review-worst-keys = Worst moves
review-next-flaw = Next problem
review-keep = Save as a puzzle
review-no-goal = This move cannot become a puzzle: no goal can be reached within the next few pieces.
review-kept = Saved in Puzzles as “{ $name }”
accuracy = Accuracy
review-progress = { $done } of { $all }
review-stopped = Stopped at { $done } of { $all }
evaluation = Evaluation
evaluation-high = High
evaluation-low = Low
review-worst = Worst moves
review-no-worst = None: every move was a good one.
review-practise = Practise them in Puzzles, under Your mistakes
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
# This and the next three are for a puzzle that is made from a move.
kept-name = { $game }, move { $piece }
kept-name-of-round = { $game }, round { $round }, move { $piece }
kept-hint = From a game of { $date }.
kept-hint-with-reason = From a game of { $date }. Of the move that was played, the coach said: { $reason }

## The coach's reasons

verdict-best = The bot finds nothing better.
verdict-good = Nothing is wrong with it. The bot's move is only a little better.
reason-topped-out = It ended the game, and there was a way to survive.
reason-missed = It missed { $clear }.
reason-blocked-well = It blocked the well, the column kept open for the I.
reason-covered =
    { $count ->
        [one] It covered { $count } empty cell.
       *[other] It covered { $count } empty cells.
    }
reason-piled = It buried the next hole that you have to dig out.
reason-too-high = It took the stack too near the top.
reason-broke-combo = It ended a combo that could have gone on.
reason-broke-back-to-back = It broke the back-to-back (B2B) chain.
reason-missed-setup =
    { $count ->
        [one] It gave up the chance of { $clear } within { $count } piece.
       *[other] It gave up the chance of { $clear } within { $count } pieces.
    }
reason-no-place = It left no place for the { $piece }.
reason-spent = It used the { $piece }, which was worth keeping in hold.
reason-too-soon = It cleared lines that were worth saving for a bigger clear.
reason-fewer-lines =
    { $count ->
        [one] The better move clears { $count } more line with the pieces in sight.
       *[other] The better move clears { $count } more lines with the pieces in sight.
    }
reason-pit = It made another gap that only an I can fill.
reason-rough = It left a rougher surface.
reason-less-promise = The next pieces fit better after the other move.
# These stand inside reason-missed and reason-missed-setup.
a-single = a single
a-double = a double
a-triple = a triple
a-quad = a quad
a-mini-spin = a mini T-spin
a-spin-single = a T-spin single
a-spin-double = a T-spin double
a-spin-triple = a T-spin triple
# For any piece but the T. $clear is a-single, a-double or a-triple.
a-spin-of = { $clear } by spinning the { $piece }
a-perfect-clear = a perfect clear
