## Modes and their lengths

mode-of-lines = { $mode } { $lines }
mode-of-seconds = { $mode } { $seconds } s
mode-survival = Survival
mode-survival-summary = Last as long as you can while garbage rises ever faster.
mode-marathon = Marathon
mode-marathon-summary = Score all you can before the stack reaches the top.
mode-sprint = Sprint
mode-sprint-summary = Clear 40 lines as fast as you can.
mode-ultra = Ultra
mode-ultra-summary = Score all you can in two minutes.
mode-dig = Dig
mode-dig-summary = Race through 18 lines of garbage. Also called cheese.
mode-zen = Zen
mode-zen-summary = No end and no hurry, with undo and redo.
