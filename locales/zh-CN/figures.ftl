### The figures that rules and modes add to the screen.

## Classic

quad-rate = 消四率
drought = 断条
burn = 烧行
das-meter = DAS
longest-drought = 最长断条
lines-burnt = 烧行总数

## Sections and grades

grade = 段位
grade-named = 段位 { $grade }
points-to-grade = 距段位 { $grade } 还差 { $count }
level-in-section = { $level } / { $end }
levels-to-go = 还差 { $count } 级
level-needs-a-line = 消一行才能继续
section-times = 分段用时

## Spins and attack

piece-spin = { $piece }-spin
piece-mini-spin = { $piece }-spin Mini
any-mini-spin = Spin Mini
any-spin-single = Spin 消一
any-spin-double = Spin 消二
any-spin-triple = Spin 消三
surge-of = 蓄力 { $rows }
longest-back-to-back = 最长 B2B
vs = VS
attack-multiplier = 倍率
attack-factor = ×{ $factor }

## Survival

time-survived = 存活时间
lines-dug = 已挖行数
next-rise = 下一行垃圾
rise-interval = 每 { $seconds } 秒一行
topped-out = 到顶了

## Endings

game-won = 通关
ending-last-level = 到达 { $level } 级，通关。
ending-overlap = 最后一块没有空间，锁定在了方块堆里。
