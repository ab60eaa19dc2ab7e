### The modes, their lengths, and the screen that chooses them.

## Names

mode-marathon = Marathon
mode-sprint = Sprint
mode-ultra = Ultra
mode-dig = Dig
mode-survival = Survival
mode-zen = Zen
mode-of-lines = { $mode } { $lines }
mode-of-time = { $mode } { $time }

## What each is played for. A card has room for four short lines.

mode-marathon-summary = Score until the stack reaches the top.
mode-survival-summary = Stay alive as garbage rises ever faster.
mode-zen-summary = No end and no hurry, with undo and redo.
summary-score-in-lines =
    { $count ->
        [one] Clear { $count } line to win. Score all you can.
       *[other] Clear { $count } lines to win. Score all you can.
    }
summary-lines =
    { $count ->
        [one] Clear { $count } line as fast as you can.
       *[other] Clear { $count } lines as fast as you can.
    }
summary-garbage =
    { $count ->
        [one] Race through { $count } line of garbage.
       *[other] Race through { $count } lines of garbage.
    }
summary-time = Score all you can in { $time }.
summary-last-level = Reach level { $level } to win. Score all you can.

## The options

length = Length
length-endless = Endless
length-last-level = To level { $level }
length-help = Each length has its own records. You can type any other.
length-fixed-help = This mode has no length to choose.
starting-level-help = A higher level is faster from the first piece.
starting-level-fixed-help = These rules always start the same way.
more-rules = More rules
ask-lines = Type a number of lines, from { $least } to { $most }.
ask-level = Type a level, from { $least } to { $most }.
ask-again = “{ $typed }” is not a whole number from { $least } to { $most }.
ask-time = Type seconds (90) or a time (1:30), from { $shortest } to { $longest }.
ask-time-again = “{ $typed }” is not a time from { $shortest } to { $longest }.

## Records

new-longest-time = New longest time!
best-with-grade = Best: { $grade }
# $version is four letters and digits.
rules-of-version = { $rules } #{ $version }
rules-changed-since = Rules (version #{ $version }, since edited or deleted)
