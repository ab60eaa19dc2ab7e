### The names and help of the rules, for the editor and for the comments in a rule file.

## A kick list is named by the ways that a piece faces before and after it rotates

field-kick-list = { $from } to { $to }
facing-from-north = North
facing-to-north = north
facing-from-east = East
facing-to-east = east
facing-from-south = South
facing-to-south = south
facing-from-west = West
facing-to-west = west

## Pieces

section-pieces = Pieces
section-pieces-help = Which pieces come, in what order, and where they appear.
field-pieces-shapes = Shapes
field-pieces-shapes-help = How the pieces rotate. “Modern” turns them about their centre. In “Classic” and “Master”, I, S and Z have two states, and “Master” keeps pieces low. “Steady” turns a whole 4 × 4 box. “Pocket” has six shapes, one of three cells.
choice-pieces-shapes-modern = Modern
choice-pieces-shapes-classic = Classic
choice-pieces-shapes-master = Master
choice-pieces-shapes-steady = Steady
choice-pieces-shapes-pocket = Pocket
field-pieces-randomizer = Randomizer
field-pieces-randomizer-help = The order of the pieces. “Bag” deals each piece once before it refills, and “Double bag” twice. “One reroll” draws again after a repeat. “History” draws up to four times to avoid the last four pieces. “Uniform” is pure chance.
choice-pieces-randomizer-bag = Bag
choice-pieces-randomizer-double-bag = Double bag
choice-pieces-randomizer-one-reroll = One reroll
choice-pieces-randomizer-history = History
choice-pieces-randomizer-uniform = Uniform
field-pieces-previews = Next pieces
field-pieces-previews-help = How many of the next pieces you can see.
field-pieces-hold = Hold
field-pieces-hold-help = Hold keeps a piece for later. With “Once”, you cannot swap again until a piece locks. With “Unlimited”, you can swap as often as you like.
choice-pieces-hold-off = Off
choice-pieces-hold-once = Once
choice-pieces-hold-unlimited = Unlimited
field-pieces-spawn-higher = Spawn higher
field-pieces-spawn-higher-help = How many rows higher than usual a new piece appears.
field-pieces-blocked-spawn = Blocked spawn
field-pieces-blocked-spawn-help = What happens if a new piece does not fit. “One row up” tries a row higher. “Lifted after a clear” raises it until it fits, if you just cleared a line. “Overlaps” lets you move it free before it locks. If that fails, the game ends.
choice-pieces-blocked-spawn-ends-game = Ends the game
choice-pieces-blocked-spawn-one-row-up = One row up
choice-pieces-blocked-spawn-lifted-after-clear = Lifted after a clear
choice-pieces-blocked-spawn-overlaps = Overlaps
field-pieces-lock-out = Lock out
field-pieces-lock-out-help = The game ends if a piece locks wholly above the board and clears no line.

## Rotation

section-rotation = Rotation
section-rotation-help = How pieces rotate, and what counts as a spin.
field-rotation-kicks = Kicks
field-rotation-kicks-help = Where a piece moves if it cannot rotate in place. “Left, right” tries one cell each way. “SRS” is today's standard. “SRS+” gives the I the same kicks on both sides. “ARS”, from the arcade, tries right and then left, but never for the I.
choice-rotation-kicks-none = None
choice-rotation-kicks-left-then-right = Left, right
choice-rotation-kicks-srs = SRS
choice-rotation-kicks-srs-plus = SRS+
choice-rotation-kicks-ars = ARS
field-rotation-spins = Spins
field-rotation-spins-help = With “T only”, a spin is a T that rotates into a place with three corners filled. “All-mini” also gives a mini spin to any piece that cannot move after it rotates. “All” makes that a full spin, for every piece but the T.
choice-rotation-spins-none = None
choice-rotation-spins-t = T only
choice-rotation-spins-all-mini = All-mini
choice-rotation-spins-all = All
field-rotation-rotate-180 = Rotate 180
field-rotation-rotate-180-help = Whether the key that rotates a piece by 180 degrees works.
field-rotation-initial-rotation = Initial rotation
field-rotation-initial-rotation-help = A rotate key that is down when a piece appears rotates it at once. If this is off, your handling settings may still turn it on.
field-rotation-upward-kicks = Upward kicks
field-rotation-upward-kicks-help = How many kicks may lift one piece, so that it cannot climb for ever.

## Kicks

section-kicks = Kicks
section-kicks-help = The places that a piece other than the I tries, in order, when it cannot rotate in place. Each is so many cells right and up. A piece appears facing north, and rotating right turns it east.

## I kicks

section-i-kicks = I kicks
section-i-kicks-help = The places that the I tries, in order, when it cannot rotate in place. Each is so many cells right and up. It appears facing north, and rotating right turns it east.

## Movement

section-movement = Movement
section-movement-help = How you drop a piece and move it sideways.
field-movement-hard-drop = Hard drop
field-movement-hard-drop-help = Whether one key drops a piece all the way and locks it.
field-movement-soft-drop = Soft drop
field-movement-soft-drop-help = “Your handling” uses your own settings; the others have a fixed speed. With “Each piece”, you press down again for every piece. “No shifting” also stops the drop while you press left or right. “Locking” locks a piece as it lands.
choice-movement-soft-drop-handling = Your handling
choice-movement-soft-drop-each-piece = Each piece
choice-movement-soft-drop-each-piece-no-shifting = No shifting
choice-movement-soft-drop-locking = Locking
field-movement-soft-drop-ms = Soft drop time
field-movement-soft-drop-ms-help = The time that a soft drop takes for each row.
field-movement-auto-shift = Auto shift
field-movement-auto-shift-help = How a piece slides while you hold left or right. “Your handling” uses your own settings. “Fixed” gives everyone the same DAS and ARR. “Fixed, no charging” does too, but DAS does not charge between pieces.
choice-movement-auto-shift-handling = Your handling
choice-movement-auto-shift-fixed = Fixed
choice-movement-auto-shift-fixed-no-charging = Fixed, no charging
field-movement-das-ms = Repeat delay (DAS)
field-movement-das-ms-help = How long you keep left or right down before the piece starts to slide.
field-movement-arr-ms = Repeat rate (ARR)
field-movement-arr-ms-help = The time between steps while the piece slides.
field-movement-retry-ms = Blocked shift retry
field-movement-retry-ms-help = How soon a piece that is blocked tries to slide again.

## Gravity

section-gravity = Gravity
section-gravity-help = How fast pieces fall. 1G is one row a frame, and a frame is a sixtieth of a second.
field-gravity-enabled = Gravity
field-gravity-enabled-help = With gravity off (0G), a piece stays where it is until you drop it.
field-gravity-ms-per-row = Fall speed
field-gravity-ms-per-row-help = The time that a piece takes to fall one row: one time for the whole game, or one from each level on. 16.667 ms is 1G, and 0.833 ms is 20G.

## Delays

section-delays = Delays
section-delays-help = When a piece locks, and when the next one comes.
field-delays-lock = Locking
field-delays-lock-help = With “Blocked fall”, a landed piece locks the next time gravity pulls it. The others wait for a lock delay. “Step reset” restarts it when the piece falls. “Move reset” also restarts it for some moves and rotations, and “Unlimited” for all.
choice-delays-lock-blocked-fall = Blocked fall
choice-delays-lock-step-reset = Step reset
choice-delays-lock-move-reset = Move reset
choice-delays-lock-unlimited-resets = Unlimited
field-delays-lock-ms = Lock delay
field-delays-lock-ms-help = How long a piece can rest on the stack before it locks.
field-delays-lock-resets = Lock resets
field-delays-lock-resets-help = How many moves and rotations restart the lock delay. A piece gets them all back when it lands lower than before.
field-delays-entry-ms = Entry delay (ARE)
field-delays-entry-ms-help = The wait for the next piece after one locks: one time for all, or one from each row up. The locked piece's lowest row counts, and the bottom row is 0.
field-delays-clear-ms = Line clear delay
field-delays-clear-ms-help = How much longer the wait is when lines clear.
field-delays-first-fall-ms = First piece waits
field-delays-first-fall-ms-help = How long the first piece of a game waits before it falls, unless you soft drop.

## Levels

section-levels = Levels
section-levels-help = How the level rises. It sets the fall speed and multiplies the points.
field-levels-rise = Level rises
field-levels-rise-help = “Lines” and “Score” count from the lowest level, so a high start rises late. “Lines from start” counts from your starting level. “Late first rise” does too, after a longer first level. “Sections” adds one for each piece and line; only a line ends a section.
choice-levels-rise-never = Never
choice-levels-rise-lines = Lines
choice-levels-rise-lines-from-start = Lines from start
choice-levels-rise-lines-late-first-rise = Late first rise
choice-levels-rise-score = Score
choice-levels-rise-sections = Sections
field-levels-every = Rises every
field-levels-every-help = The lines or points that each level takes, or the levels in each section.
field-levels-first = Lowest start
field-levels-first-help = The lowest level that a game can start from.
field-levels-last-start = Highest start
field-levels-last-start-help = The highest level that a game can start from.
field-levels-highest = Top level
field-levels-highest-help = The level rises no further. With “Sections”, reaching it wins a marathon.
field-levels-latest-first-rise = First rise by
field-levels-latest-first-rise-help = The first rise comes after this many lines at the latest, however high you start.

## Scoring

section-scoring = Scoring
section-scoring-help = The points for clears and drops.
field-scoring-formula = Formula
field-scoring-formula-help = “Table” gives each kind of clear its own points, times the level. “Arcade” works them out from the level, the lines, the rows of soft drop and the combo, and gives four times as many for a perfect clear.
choice-scoring-formula-table = Table
choice-scoring-formula-arcade = Arcade
field-scoring-clears = Clear points
field-scoring-clears-help = The points for clearing 0, 1, 2, 3 and 4 lines with no spin.
field-scoring-mini-spins = Mini spin points
field-scoring-mini-spins-help = The points for a mini spin that clears 0, 1, 2, 3 and 4 lines.
field-scoring-spins = Spin points
field-scoring-spins-help = The points for a full spin that clears 0, 1, 2, 3 and 4 lines.
field-scoring-back-to-back-percent = Back-to-back bonus
field-scoring-back-to-back-percent-help = How many percent more a quad or a spin scores if the clear before it was one too.
field-scoring-combo = Combo points
field-scoring-combo-help = The extra points for each earlier clear in a combo.
field-scoring-perfect-clears = Perfect clear points
field-scoring-perfect-clears-help = The extra points for emptying the board with 0, 1, 2, 3 and 4 lines.
field-scoring-back-to-back-perfect-clears = B2B perfect clear
field-scoring-back-to-back-perfect-clears-help = The extra points for a perfect clear of 0, 1, 2, 3 and 4 lines when it is back-to-back, in place of the usual ones.
field-scoring-level-offset = Added to the level
field-scoring-level-offset-help = The points for a clear are multiplied by the level plus this. Use 1 if the levels start at 0.
field-scoring-at-new-level = Score at the new level
field-scoring-at-new-level-help = A clear that raises the level scores at the new level, not the old one.
field-scoring-soft-drop = Soft drop points
field-scoring-soft-drop-help = The points for each row of a soft drop, at any level.
field-scoring-hard-drop = Hard drop points
field-scoring-hard-drop-help = The points for each row of a hard drop, at any level.
field-scoring-grades = Grades
field-scoring-grades-help = A marathon's score earns a grade, from 9 up to S9. The top grade, GM, also needs fast sections up to level 999.

## Attack

section-attack = Attack
section-attack-help = The lines of garbage that your clears send in a match.
field-attack-enabled = Attack
field-attack-enabled-help = Whether clears send garbage. Only rules with attack can be used in a match.
field-attack-clears = Clear attack
field-attack-clears-help = The lines sent for clearing 0, 1, 2, 3 and 4 lines with no spin. Clearing no line never sends any.
field-attack-mini-spins = Mini spin attack
field-attack-mini-spins-help = The lines sent for a mini spin that clears 0, 1, 2, 3 and 4 lines. Clearing no line never sends any.
field-attack-spins = Spin attack
field-attack-spins-help = The lines sent for a full spin that clears 0, 1, 2, 3 and 4 lines. Clearing no line never sends any.
field-attack-back-to-back = Back-to-back attack
field-attack-back-to-back-help = The extra lines that a quad or a spin sends if the clear before it was one too.
field-attack-back-to-back-grows = B2B attack grows
field-attack-back-to-back-grows-help = A long run of quads and spins multiplies the back-to-back attack: by two from the 4th, by three from the 9th, and by four from the 25th.
field-attack-surge-from = Surge from
field-attack-surge-from-help = After at least this many quads or spins in a row, an ordinary clear sends a surge: one line fewer than the run was long. 0 turns surge off.
field-attack-garbage-bonus = Garbage clear bonus
field-attack-garbage-bonus-help = The extra lines that a quad or a spin sends if it clears garbage.
field-attack-perfect-clear = Perfect clear attack
field-attack-perfect-clear-help = The lines sent for emptying the board.
field-attack-perfect-clear-is-extra = Perfect clear adds
field-attack-perfect-clear-is-extra-help = A perfect clear sends its lines on top of the clear's own attack, not in its place.
field-attack-perfect-clear-is-back-to-back = Perfect clear is B2B
field-attack-perfect-clear-is-back-to-back-help = Any perfect clear starts or keeps back-to-back, as a quad does.
field-attack-combo = Combo attack
field-attack-combo-help = “Table” adds lines from the combo table. “Multiplier” adds a quarter of the attack for each earlier clear in the combo, and a long combo of singles still sends a little.
choice-attack-combo-table = Table
choice-attack-combo-multiplier = Multiplier
field-attack-combo-table = Combo table
field-attack-combo-table-help = The extra lines for the first clear of a combo, the second, and so on. The last number serves for all later clears.

## Garbage

section-garbage = Garbage
section-garbage-help = How garbage rises in a match, and how a long match gets harder. It needs rules with attack.
field-garbage-delay-ms = Garbage delay
field-garbage-delay-ms-help = How long garbage waits before it can rise. Until it rises, your attacks cancel it.
field-garbage-most-rising = Garbage cap
field-garbage-most-rising-help = The most lines of garbage that rise after one piece.
field-garbage-opener-pieces = Opener phase
field-garbage-opener-pieces-help = For this many pieces at the start, your attacks cancel twice as much garbage, unless you have sent more lines than are waiting for you. 0 turns this off.
field-garbage-attack-growth = Attack growth
field-garbage-attack-growth-help = In a long match, attacks are multiplied by a number that starts at 1 and grows by this much each second.
field-garbage-attack-grows-after-s = Attack grows after
field-garbage-attack-grows-after-s-help = How many seconds into a round the attacks start to grow.
field-garbage-match-gravity = Match gravity
field-garbage-match-gravity-help = The fall speed in a match, in rows a frame (G). With 0, shown as “By level”, a match has the speed of its level.
field-garbage-gravity-growth = Gravity growth
field-garbage-gravity-growth-help = In a long match, gravity grows by this many G each second.
field-garbage-gravity-grows-after-s = Gravity grows after
field-garbage-gravity-grows-after-s-help = How many seconds into a round gravity starts to grow.

## Display

section-display = Display
section-display-help = What you can see while you play.
field-display-stack = Stack
field-display-stack-help = “Visible” shows the pieces that have locked. “Fading” hides each one some time after it locks. “Invisible” hides it at once, so you play from memory.
choice-display-stack-visible = Visible
choice-display-stack-fading = Fading
choice-display-stack-invisible = Invisible
field-display-fade-ms = Fades after
field-display-fade-ms-help = How long a piece stays in sight after it locks.
field-display-ghost = Ghost
field-display-ghost-help = Shows where the piece will land: never, always, or only below level 100. “Ghost” in the settings can overrule this.
choice-display-ghost-off = Off
choice-display-ghost-on = On
choice-display-ghost-below-level-100 = Below level 100
field-display-random-colours = Random colours
field-display-random-colours-help = Each piece is red, green, blue or yellow by chance, whatever its shape.
field-display-classic-figures = Classic figures
field-display-classic-figures-help = Shows quad rate, drought, burn, piece counts and a DAS meter beside the board.
