### Puzzles and the editor.

## The editor's questions

editor-no-name = A puzzle needs a name.
editor-name-help = A new puzzle's file gets this name too.
editor-hint-help = The player sees it only when they ask for a hint.
editor-queue-help = Letters such as TSZO. Leave it empty for unlimited pieces.
solver-looking = Looking for a solution…
solver-time-left =
    { $count ->
        [one] This takes { $count } more second at most.
       *[other] This takes { $count } more seconds at most.
    }
solver-solved = It can be solved
solver-solved-detail =
    { $count ->
        [one] The bot found a solution with { $count } piece.
       *[other] The bot found a solution with { $count } pieces.
    }
solver-impossible = It cannot be solved
solver-impossible-detail = Every way to play these pieces was tried or ruled out.
solver-not-found = No solution found in time
solver-not-found-detail = There were too many ways to try them all, so there may still be a solution.
clash-question = Replace that file?
clash-detail = { $file } holds another puzzle, or has changed since it was opened.
clash-keep-both = Keep both
clash-replace = Replace it

## Goals

goal = Goal
task-lines =
    { $count ->
        [one] Clear { $count } line
       *[other] Clear { $count } lines
    }
task-any-spin-lines =
    { $count ->
        [one] Clear { $count } line by spinning any piece
       *[other] Clear { $count } lines by spinning any piece
    }
task-spin-lines =
    { $count ->
        [one] Clear { $count } line by T-spin
       *[other] Clear { $count } lines by T-spin
    }
task-perfect-clear = Perfect clear: empty the board
task-garbage = Clear all the garbage
task-survive =
    { $count ->
        [one] Place { $count } piece
       *[other] Place { $count } pieces
    }
goal-spin-lines = Spin lines
goal-garbage = Clear garbage
goal-survive = Survive
endless-pieces = Unlimited pieces

## Choosing one

puzzles-make = Make your own
puzzles-yours = Yours
chapter-first-steps = First steps
chapter-quads = Quads
chapter-tucks = Tucks and spins
chapter-t-spins = T-spins
chapter-digging = Dig and combo
chapter-perfect-clears = Perfect clears
mistakes-none = None to practise
mistakes-count = { $count } to practise
mistakes-left = { $count } left to practise.
mistakes-empty = You have no mistakes to practise. Review a game to find some.
editor-title = The editor
editor-help = Paint a board or paste a fumen, try it, and share it as a file or a link.
puzzle-unfinished = Not finished: { $cause }.
puzzle-unreadable = This file cannot be read
puzzle-unplayable = The puzzle cannot be played: { $cause }.

## Playing one

solution-looking = Looking…
solution-impossible = It has no solution
solution-not-found = No solution found
solution-shown = One solution
puzzle-solved-hinted = Solved with a hint
puzzle-solved = Solved!
puzzle-done = { $done } of { $total } done
puzzle-has-hint = There is a hint, if you want one.
back-to-editor = Back to the editor
solution-try = Try it yourself
solution-again = Show it again
next-puzzle = Next puzzle
puzzle-again-unhinted = Solve it without a hint
puzzle-again = Play it again
puzzle-show-move = Show a move
puzzle-menu = Solution, or leave
puzzle-pieces-left =
    { $count ->
        [one] { $count } piece left
       *[other] { $count } pieces left
    }

## The editor

editor = Puzzle editor
tool-solve = Can it be solved?
tool-fill-row = Fill the row
tool-shift = Shift the board
tool-mirror = Mirror
tool-paste = Paste a fumen
tool-copy = Copy a link
tool-new = New puzzle
editor-colour = Colour
editor-colour-keys = Colour: keys 1 to 8
editor-puzzle = Puzzle
editor-queue = Queue
editor-endless = Unlimited
editor-empty = Empty
editor-count = Amount
editor-gravity = Gravity
editor-page = Page { $page } of { $pages }
editor-keep-page = Keep this page
editor-paint = Paint
editor-erase = Erase
editor-type = Type
editor-use = Use
editor-next-panel = Next panel
editor-unplayable = It cannot be played yet: { $cause }.
editor-above-top = There are cells above the top. Shift the board down to reach them.
editor-how = Drag on the board to paint, or keep the key down and move. The right mouse button erases.
editor-ready = Ready to try.
editor-drafted = Kept as a draft until you save
editor-saved = Saved as { $file }
editor-draft-resumed = This is the draft that you left.
editor-draft-archived = Your earlier draft is now among your puzzles, as { $file }.
editor-not-copied = It cannot be copied: { $cause }.
editor-copied = The link is copied. It holds the whole puzzle.
editor-board-pasted = The board is pasted. Check the pieces and the goal.
editor-fumen-pasted = The fumen is pasted. Check its goal.
editor-not-pasted = Nothing was pasted: { $cause }.
puzzle-new-name = My puzzle
puzzle-from-game = From a game
puzzle-from-fumen = From a fumen
