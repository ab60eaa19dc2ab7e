### What the file is, and words that many screens share.

## The file

# The version of this format. Leave it as it is.
language-version = 1
# What the language calls itself, for the Language row.
language-name = English

## Values

# Between the items of a list.
list-separator = ,{" "}
# $subject is usually a file.
with-cause = { $subject }: { $cause }
at-line = { $path }, line { $line }: { $cause }
# Two things side by side.
pair = { $first } · { $second }
# Such as a game and its time.
phrase-pair = { $first }, { $second }
points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
lines =
    { $count ->
        [one] { $count } line
       *[other] { $count } lines
    }
pieces =
    { $count ->
        [one] { $count } piece
       *[other] { $count } pieces
    }

## Keys and buttons on many screens

back = Back
cancel = Cancel
# For the arrow keys.
choose = Choose
# For Enter.
select = Select
change = Change
open = Open
done = Done
save = Save
delete = Delete
edit = Edit
quit = Quit
stop = Stop
next-page = Next page
try-again = Try again
off = Off
on = On
none = None
unreadable = Unreadable
name = Name
naming-help = Type a name, or keep this one.
loading = One moment…
list-position = { $first }–{ $last } of { $total }
sound-off = Sound off
sound-on = Sound on
busy-in-match = Nothing can be opened during a network match.
# Goes on with a replay, or with a bot's game.
playback-play = Play
pad-keyboard-press = Press
pad-keyboard-shift = Shift

## Pads

pad-connected = Pad connected
pad-disconnected = Pad disconnected
pad-unusable = A pad cannot be used: { $cause }
pad-new = “{ $name }” is a new pad. Press any of its buttons to set it up.
pad-not-set-up = The pad cannot be set up: { $cause }
pad-bad-mapping = it must be a pad's id, its name and its buttons, with commas between
