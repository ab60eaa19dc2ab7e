### The settings.

## Setting up a pad

pad-set-up-skip = Skip
pad-set-up = Set up a pad
pad-set-up-any = Press any button on the pad
pad-set-up-any-help = Then press each button as it lights up.
press-up = Press up
press-down = Press down
press-left = Press left
press-right = Press right
press-rotate-right = Press the button to rotate right
press-rotate-left = Press the button to rotate left
press-start = Press Start
press-select = Press Select
press-right-shoulder = Press the right shoulder button
press-left-shoulder = Press the left shoulder button
press-top-button = Press the top button
press-left-button = Press the left button
pad-set-up-wait = To leave the pad as it is, just wait.
pad-set-up-lacking = No such button? To skip it, press one that you have already used.
pad-set-up-confirm = Which one means yes in menus?
pad-set-up-confirm-help = Press one of your two rotate buttons. It is usually marked A.
pad-set-up-done = Your pad is ready
pad-set-up-done-help = You can do this again on the Pad page of the settings.

## Every page

tab-handling = Handling
tab-general = General
tab-board = Board
tab-pad = Pad
tab-display = Display
tab-skin = Skin
reset-page = Reset to the defaults
reset-page-help = Resets the settings on this page to their defaults.
reset = Reset
default = Reset
try-it = Try it
try-it-help = Play on the small board with these settings.
back-to-settings = Back to the settings
general-help = The language, the skin, the sound, and how games start. The other pages have handling and keys.
all-skins = All skins
type-a-number = Type
number-range = type a number from 0 to { $most }
number-range-whole = type a whole number from 0 to { $most }

## Handling

handling-help = How a piece moves while you keep a key down. A frame (f) is a sixtieth of a second. Classic and Master keep their own timing.
das = Repeat delay (DAS)
das-help = Delayed auto shift: how long you keep left or right down before the piece starts to slide.
arr = Repeat rate (ARR)
arr-help = Auto repeat rate: the time between steps while the piece slides. At 0, it goes straight to the wall.
dcd = DAS cut delay (DCD)
dcd-help = How long a new piece waits before it slides, if you are still keeping left or right down.
sdf = Soft drop speed (SDF)
sdf-help = Soft drop factor: how many times faster a piece falls in a soft drop. Instant, typed as 0, takes it to the floor without locking it.
drop-guard = Hard drop guard
drop-guard-help = Hard drop is ignored for this long after a piece locks by itself, so that a late press does not drop the next one.
prefer-soft-drop = Soft drop before sliding
prefer-soft-drop-help = With instant soft drop, a sliding piece falls into the first gap that it passes. When this is off, it slides on over the gap.
cancel-das = Cancel DAS on changing direction
cancel-das-help = If you press left and right and let one go, the other waits out the repeat delay again. When this is off, it slides on at once.
initial-rotation = Initial rotation (IRS)
initial-rotation-help = Keep a rotate key down, and the next piece appears already rotated.
initial-hold = Initial hold (IHS)
initial-hold-help = Keep the hold key down, and the next piece goes into hold as it appears.
delay = { $millis } ms · { $frames } f
instant = Instant
delay-unit = Step and type in
delay-unit-help = Whether the delays on this page change by milliseconds or by frames, and which of the two you type.
milliseconds = Milliseconds
frames = Frames
typed-millis = { $typed } ms
typed-frames = { $typed } f

## Display

display-help = How much moves, and how the picture is drawn.
board-help = What the game shows on the board and beside it.
ghost = Ghost
ghost-help = Shows where the piece will land. By default, Classic has none, and Master only below level 100.
ghost-auto = As the rules say
ghost-opacity = Ghost opacity
ghost-opacity-help = How strongly the ghost shows.
grid = Grid
grid-help = Faint lines between the board's cells.
previews = Next pieces
previews-help = How many of the next pieces to show. Some rules have fewer.
patterns = Tile patterns
patterns-help = Marks each colour with a shape of its own, on any skin, for colour-blind players.
figures = Figures
figures-help = Basic is score, level, lines and time. Speed adds PPS and APM. All adds KPP and finesse faults.
figures-basic = Basic
figures-speed = Speed
figures-all = All
effect-level = Effects
effect-level-help = Light keeps only the calm effects. None is reduced motion: nothing flashes, slides or shakes.
effects-full = Full
effects-light = Light
shake = Shake
shake-help = How far the board moves on a hard drop, a big clear or garbage.
vsync = Vsync
vsync-help = Waits for the display, which stops tearing but can delay a key by a frame.
setting-not-a-track = { $key } must be level, shuffle, or a number from 1 to { $last }
full-screen-help = Fills the screen, at its own resolution.
renderer = Renderer
renderer-help = Auto uses the graphics card if there is one. Try Software if the picture is wrong.
# It is a help to leave the English word in.
language = Language
language-help = The default is your system's language. To add a language, put its .ftl file in the data folder.
language-lacks-font = { $code }: no font
renderer-auto = Auto
renderer-gpu = GPU
renderer-software = Software
next-language = Next language

## Sound

effects-volume = Sound effects
effects-volume-help = Moves, drops, clears and menus.
music-volume = Music
music-volume-help = How loud the music is.
track = Track
track-help = Which of the skin's pieces of music plays during a game.
track-follow-level = Follow the level
track-shuffle = Shuffle
track-number = Track { $number }
percent = { $value }%

## Keys and buttons

binding-add = + Add
binding-none = Not bound
binding-ask-pad = Press the button, trigger or stick that you want. To change nothing, just wait.
binding-ask-key = Press the key or key combination that you want. To change nothing, just wait.
binding-taken = { $key } is in use
binding-taken-detail = It is bound to “{ $old }”. Move it to “{ $new }”?
binding-move = Move it
binding-leave = Leave it
bind-all = Bind them all, one by one
bind-all-title = Bind them all
bind-all-ask-key = Press the key for
bind-all-ask-pad = Press the button for
bind-all-unbound = No longer bound: { $actions }
bind-all-help-key = Skip an action to keep the keys that it has.
bind-all-help-pad = To skip an action, press a button that you have just chosen. To stop, wait.
pad-set-up-button = Wrong buttons? Set up the pad
set-up = Set up
bind = Bind
remove = Remove

## Starting and restarting

start-countdown = Countdown at the start
start-countdown-help = Sprint, ultra, dig and survival count down to the first piece. A match always does.
resume-countdown = Countdown after a pause
resume-countdown-help = A short countdown gives you time to find the piece again.
confirm-restart = Ask before a restart
confirm-restart-help = Far into a game, the restart key asks first. When this is off, it always restarts at once.
restart-on-fault = Restart a sprint on a fault
restart-on-fault-help = A sprint starts again as soon as a piece takes more keys than it needed.
restarted-on-fault = That was a finesse fault, so the sprint starts again.
setting-not-a-mode = { $key } must be one of { $choices }; a length may follow, as in sprint-20, of 1 to { $lines } lines or 1 to { $seconds } seconds
