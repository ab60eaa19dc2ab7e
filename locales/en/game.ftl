### A game, its numbers and its results.

## Actions

action-left = Move left
action-right = Move right
action-soft-drop = Soft drop
action-hard-drop = Hard drop
action-rotate-right = Rotate right
action-rotate-left = Rotate left
action-rotate-180 = Rotate 180
action-hold = Hold
action-mute = Mute
action-pause = Pause
action-restart = Restart
action-undo = Undo
action-redo = Redo
action-hint = Hint
action-target = Change target
action-full-screen = Full screen
move = Move
rotate = Rotate
drop = Drop
keys = Keys
buttons = Buttons

## Beside the board

category = { $rules } { $mode }
hold-box = Hold
next-box = Next
score = Score
high-score = High score
level = Level
line-count = Lines
piece-count = Pieces
time = Time
time-left = Time left
lines-left = Lines left
garbage-left = Garbage left
best = Best
pace-ahead = { $count } ahead of your best
pace-behind = { $count } behind your best
pace-level = Level with your best
split =
    { $count ->
        [one] { $count } line
       *[other] { $count } lines
    }
hint-thinking = Thinking…
hint-hopeless = No solution from here. Undo.
hint-not-found = The bot found no solution
hint-hold = Put this piece in hold
hint-spin = Rotate it in at the end
apm = APM
pps = PPS
game-progress = { $points }, { $lines }
kpp = KPP
finesse-faults = Finesse faults

## Clears

single = Single
double = Double
triple = Triple
quad = Quad
mini-spin = Mini T-spin
spin-single = T-spin single
spin-double = T-spin double
spin-triple = T-spin triple
perfect-clear = Perfect clear
level-number = Level { $level }
back-to-back-short = B2B
# Over its count.
combo = Combo
chain-count = ×{ $count }
# The points, or the lines of attack, that a clear has earned.
gain = +{ $count }
go = Go!
lines-to-go =
    { $count ->
        [one] { $count } line to go
       *[other] { $count } lines to go
    }
points-to-go =
    { $count ->
        [one] { $count } point to go
       *[other] { $count } points to go
    }
board-reset = New board

## The pause menu

paused = Paused
resume = Resume
save-a-copy = Save a copy
show-solution = Show the solution
settings = Settings
open-in-editor = Open in the editor
open-in-sandbox = Open in the sandbox
copied-to-share = Copied. Paste it anywhere.
save-and-leave = Save and go to the menu
leave = Leave
leave-match = Leave the match
give-up = Give up
save-and-quit = Save and quit
restart-question = Restart?
restart-detail = This game will end here.
pause-not-saved = Not saved yet! Choose it again to leave anyway.
pause-sandbox-unranks = This game will not be ranked. Choose it again to go on.
pause-copied = The copy is in your profile, under Saves.
pause-cannot-save = This game cannot be saved.
pause-unranked = { $progress }; not ranked

## Results

game-over = Game over
ending-block-out = The next piece had no room to appear.
ending-lock-out = A piece locked above the top of the board.
ending-garbage-out = Garbage pushed the stack over the top of the board.
finished = Finished
ending-finished = You cleared all the lines.
out-of-pieces = Out of pieces
ending-out-of-pieces = The queue ran out.
time-up = Time is up
ending-time-up = You lasted to the end.
game-ended = Game ended
ending-forfeit = You gave up from the pause menu.
ending-bot-finished = The bot cleared all the lines.
ending-bot-time-up = The bot lasted to the end.
ending-bot-forfeit = The game was stopped, because a replay cannot be any longer.
new-best-time = New best time!
new-high-score = New high score!
standing-place = Number { $place } in your records
standing-seeded = Does not count as your best, because you chose the seed
unranked-taken-over = Not ranked: you took over
unranked-undo = Not ranked: undo was used
unranked-hint = Not ranked: a hint was used
unranked-bot = Not ranked: a bot played
unranked-no-score = Not ranked: no points were scored
unranked-unfinished = Not ranked: the game was not finished
standing-outside = Not in your best ten
result-of-goal = { $done } of { $goal }
result-gap = { $gap } against your best of { $result }
result-aside = { $cause } { $against }
previous-best = Previous best: { $result }
your-best = Your best: { $result }
longest-combo = Longest combo
pace-lines = Lines over time
pace-score = Score over time
pace-this-game = This game
pace-best = Previous best
clears = Clears
trend-earlier = Earlier
trend-latest = Latest
seconds = { $seconds } s
recent-times = Recent times
recent-scores = Recent scores
play-again = Play again
watch-again = Watch again
review-with-coach = Review with the coach
watch-replay = Watch the replay
pps-in-full = Pieces per second (PPS)
apm-in-full = Attack per minute (APM)
medal-won = New medal: { $medal }
medal-held = Your medal: { $medal }
medal-none = No medal yet
try-next = Try next
advice-fill-a-row = Fill a row from wall to wall, with no gap, to clear it.
advice-hard-drop = Use hard drop: it puts the piece down at once, where its outline is.
advice-dig = Build away from the gaps in the garbage, so that they stay open.
advice-stay-flat = Keep the stack low and flat, and do not cover any gap.
advice-hold = Use hold to keep an awkward piece for later.
advice-fewer-keys = Hold a key down to slide to the wall, and rotate both ways. It saves presses.
advice-look-ahead = Choose the next piece's place while this one is still falling.
advice-quads = Leave one column open, and clear four lines at once with the long piece.
advice-spins = A T-spin double scores more than a quad. The puzzles under Learn teach it.
advice-coach = Review this game with the coach, to find the moves that cost the most.

## Watching

watch-ready = Ready
watch-playing = Playing
watch-pace = { $pace } PPS
bot = Bot
watch-top-speed = Top speed
watch-about = It sees only what you see. The outline shows its next move.
speed = Speed
take-over = Take over
take-over-whom = Whose place will you take?
take-over-against = You play this round on from here. Opponent: { $bot }.
bot-forfeits = The bot forfeits: { $cause }
times = { $factor } ×
replay = Replay
replay-progress = { $made } / { $all }
# Over a date.
played-on = Played
replay-round = Round { $round } of { $rounds } · { $speed }
replay-next-round = Round
step = Step
replay-skip = Skip
review = Review
