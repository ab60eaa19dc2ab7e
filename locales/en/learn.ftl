### The tutorial, the trainers, the daily challenge and the ladder.

## Learn to play

tutorial = Learn to play
tutorial-offer = New here? Start here
tutorial-length = About five minutes
tutorial-step = Step { $step } of { $total }
tutorial-show = Show me
tutorial-stuck = Stuck? Watch it done
tutorial-menu = Skip or leave
tutorial-skip = Skip this step
tutorial-passed = Well done!
tutorial-missed = Not quite. Once more
tutorial-your-turn = Your turn
tutorial-finished = You know how to play
tutorial-finished-detail = The puzzles go on from here, one idea at a time. They are under Learn whenever you want them.
tutorial-then-play = Play a game
tutorial-then-puzzles = Go on to the puzzles
tutorial-key-drop = Hard drop: straight down
tutorial-key-lower = Soft drop: hold to lower it
tutorial-key-hold = Put it aside
tutorial-key-slide = Slide it in
tutorial-key-on-side = Rotate it once
tutorial-key-spin = Rotate it into the slot
tutorial-drop = Fill a line
tutorial-drop-text = A line with no gaps disappears. Drop the piece at the top into the gap.
tutorial-move = Move it over
tutorial-move-text = The hollow ghost shows where the piece will land. Move it to the marked place, and drop it.
tutorial-rotate = Rotate it
tutorial-rotate-text = This piece fits only upside down. Rotate it twice, move it over, and drop it.
tutorial-next = Look ahead
tutorial-next-text = The Next box shows the pieces that are coming. Put each one in its marked place.
tutorial-gravity = Now for real
tutorial-gravity-text = In a game the pieces fall by themselves. Keep the stack flat, and clear two lines.
tutorial-hold = Keep one for later
tutorial-hold-text = This piece does not fit. Put it in the Hold box, and play the next one instead.
tutorial-quad = Four at once
tutorial-quad-text = Four lines at once is a quad, and scores far more. Fill the gap, and then stand the long piece up.
tutorial-tuck = Under the ledge
tutorial-tuck-text = A piece can still move after it lands. Lower it beside the ledge, and slide it under.
tutorial-spin = Your first T-spin
tutorial-spin-text = A T can rotate into a slot that it cannot fall into. That scores more than a quad.

## Trainers

streak = Streak
success-rate = Success
trainer-next = New pieces
trainer-again = Same pieces again
trainer-watch = Watch it done
trainer-dealing = Finding a queue…
drill-start = Practise
drill-add = + Add your own
drill-naming = Give it a name
drill-own-name = My own { $count }
drill-own-about = You added this one.
drill-delete-question = Delete this one?
drill-unplayable = That cannot be practised: { $cause }.
drills-full = you have { $limit } openers and set-ups, which is the limit
fumen-help = A fumen is the link that players share boards with. It contains “v115@”. The sandbox can make one.

## Openers

openers = Openers
opener-tki-about = A T-spin double from the very first bag. It is quick, and a good first opener.
opener-dt-cannon-about = Two bags build a T-spin double. It opens the way to a T-spin triple, for the third T.
opener-perfect-clear-about = The first bag makes a shape that the second can usually clear away completely.
opener-mko-about = A first bag that can go on to a T-spin double or to a perfect clear.
opener-hachispin-about = A T-spin single from the first bag, which leaves a T-spin triple for the second.
opener-bag = Bag { $bag }
opener-progress = { $done } of { $total } pieces
opener-follow = Put each piece on the outline of its colour. The bright one is next.
opener-hold = Hold this piece. The bright outline comes first.
opener-spin = Lower it, and rotate it into the bright outline:
opener-tuck = A drop cannot reach the bright outline. Press:
opener-wrong-hold = After that hold, these pieces can no longer finish it.
opener-from-memory = Build it from memory. Its mirror image counts too, if it fits the bag.
opener-hide-outline = Hide the outline
opener-show-outline = Show the outline
opener-built = Built!
opener-built-detail = Go on with new pieces. Hide the outline once you know it.
opener-spoiled = That spoils it
opener-wrong-place = The opener has no such piece there, or not yet. The outline shows what was left.
opener-no-spin = The place is right, but the piece must rotate into it as its last move.
opener-wrong-order = The place is right, but now the pieces that follow cannot finish it.
own-opener = An opener of your own
own-opener-help = Copy a fumen of the opener, and paste it here. It may have a coloured picture for each bag, or a page for each piece.
own-opener-no-pieces = it has no coloured pieces
own-opener-not-pieces = the colours on page { $page } are not whole pieces that can be placed
own-opener-unreachable = piece { $piece } cannot reach its place
own-opener-too-long = it has more than the limit of { $limit } pieces

## Perfect clears

pc-setup-opener = Perfect-clear opener
pc-setup-opener-about = The first bag is built, with the I in hold. Four more pieces empty the board.
pc-setup-standing = With the I standing
pc-setup-standing-about = The same shape with the I already placed. Only three pieces are left, so start here.
pc-setup-box = Four by four
pc-setup-box-about = A square gap, with a T in hold. Many set-ups end like this.
pc-setup-empty = From nothing
pc-setup-empty-about = Ten pieces and four lines, with no plan to follow.
own-setup = A set-up of your own
own-setup-help = Copy a fumen of the board, and paste it here. Or build it in the sandbox, which can also count its success rate.
pc-task = Empty the board
pc-task-detail = Clear every block, and stay under the line. These pieces can do it, perhaps with hold.
pc-made = Perfect clear!
pc-made-detail = Go on with new pieces.
pc-gone = The chance has gone
pc-gone-detail = After piece { $piece } there was no way left. Try the same pieces again, or see the solutions.
pc-show-solutions = Show the solutions
pc-hide-solutions = Hide the solutions
pc-solutions =
    { $count ->
        [one] The only solution
       *[other] { $count } solutions
    }
pc-some-solutions = Some of the solutions
pc-count = Count
pc-counting = Counting…
pc-rate-of =
    { $count ->
        [one] { $solved } of one queue
       *[other] { $solved } of { $count } queues
    }
pc-not-counted = It could not be counted: { $cause }.
pc-none = No queue has a perfect clear: { $cause }.
pc-bad-board = The board cannot be read: { $cause }
pc-other-pieces = these rules have other pieces than the usual seven
pc-too-tall = the stack is higher than { $rows } rows
pc-cells-left-over = whole pieces cannot fill the empty cells of { $rows } rows or fewer
pc-too-few-pieces = it takes at least { $needed } pieces
pc-no-queue-works = no queue that was tried has a perfect clear
pc-too-many-ways = there are too many ways to try. Place a few more pieces first

## Patterns of pieces

pattern-refused = That cannot be used: { $cause }.
pattern-empty = the pattern has no pieces
pattern-unexpected = { $letter } is not a piece or a part of a pattern. The pieces are I, O, T, S, Z, J and L
pattern-unclosed = a [ has no ] after it
pattern-empty-set = a pair of brackets holds no piece
pattern-repeated = { $piece } is twice in one pair of brackets
pattern-bad-count = the number after p must be from 1 to { $most }
pattern-too-long = the pattern is longer than the limit of { $limit } pieces
pattern-too-many = the pattern has more than the limit of { $limit } queues

## Finesse

finesse = Finesse
finesse-task = Use the fewest keys
finesse-task-detail = Drop the piece on its outline. The places that you miss come back more often.
finesse-wrong-place = Not on the outline
finesse-extra-keys =
    { $count ->
        [one] One key too many
       *[other] { $count } keys too many
    }
finesse-shortest = The shortest way:
finesse-das-help = DAS: keep the key down until the piece is at the wall.
finesse-another = Another piece
finesse-show-keys = Show the keys
finesse-hide-keys = Hide the keys

## The sandbox

sandbox = Sandbox
sandbox-queue = Choose the pieces
sandbox-queue-help = Type pieces, such as TILJ, or a pattern, such as I,[SZ]p2,*p4. Random bags follow.
sandbox-reshuffle = Reshuffle
sandbox-garbage = Add garbage
sandbox-clear = Clear the board
sandbox-pc-rate = Perfect-clear rate
sandbox-pc-rate-help = Which queues are to be counted? *p4 means any four pieces of one bag, in any order.
sandbox-pc-practice = Practise this clear
sandbox-copy = Copy a fumen
sandbox-paint = Click the board to paint
sandbox-not-changed = The sandbox cannot use that: { $cause }

## The daily challenge

daily = Daily challenge
daily-help = Everyone gets the same pieces today. Play as often as you like: your best result counts. A sprint or a dig counts only if you finish it.
daily-today = Today: { $mode }
daily-streak =
    { $count ->
        [one] Done for today
       *[other] { $count } days in a row
    }
daily-done =
    { $count ->
        [one] Daily challenge done
       *[other] Daily challenge: { $count } days in a row
    }
daily-best = Today's best
daily-days-in-a-row = Days in a row
daily-longest = Longest streak
daily-copy = Copy to share
daily-share =
    { $count ->
        [one] Minofall daily { $date } · { $game }
       *[other] Minofall daily { $date } · { $game } · { $count } days in a row
    }
today = Today
tomorrow = Tomorrow

## The ladder

ladder = Bot ladder
ladder-beaten = { $beaten } of { $total } beaten
ladder-help = Win { $count } rounds to earn its mark. You may challenge any of them.
bot-named = { $name } ({ $strength })
bot-nickname-1 = Sprout
bot-nickname-2 = Pip
bot-nickname-3 = Ginger
bot-nickname-4 = Echo
bot-nickname-5 = Rook
bot-nickname-6 = Vega
bot-nickname-7 = Ember
bot-nickname-8 = Zenith
bot-style-1 = It is new to this too, and slow. Clear two lines or more at once, and its board fills up.
bot-style-2 = It clears lines as they come. A few quads will bury it.
bot-style-3 = It is steady, and in no hurry. Dig out its garbage before you build high.
bot-style-4 = It stacks cleanly and sends quads. Answer them with your own.
bot-style-5 = It keeps the pressure on. Keep your back-to-back going.
bot-style-6 = It is quick, and seldom slips. An opener will help.
bot-style-7 = It attacks hard, and digs out fast. Make every piece count.
bot-style-8 = It holds nothing back, and never slips. Good luck.
