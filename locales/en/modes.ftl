## Modes and their lengths

mode-of-lines = { $mode } { $lines }
mode-of-seconds = { $mode } { $seconds } s
mode-survival = Survival
mode-survival-summary = Last as long as you can while garbage rises ever faster.
