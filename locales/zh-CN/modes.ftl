### The modes, their lengths, and the screen that chooses them.

## Names

mode-marathon = 马拉松
mode-sprint = 竞速
mode-ultra = 限时打分
mode-dig = 挖掘
mode-survival = 生存
mode-zen = 禅
mode-of-lines = { $mode } { $lines } 行
mode-of-time = { $mode } { $time }

## What each is played for. A card has room for four short lines.

mode-marathon-summary = 堆到顶之前，尽量多得分。
mode-survival-summary = 垃圾行越涨越快，尽量坚持得久。
mode-zen-summary = 没有终点，不用着急，可以撤销和重做。
summary-score-in-lines = 消除 { $count } 行即通关，尽量多得分。
summary-lines = 用最短的时间消除 { $count } 行。
summary-garbage = 用最短的时间挖穿 { $count } 行垃圾。
summary-time = 在 { $time } 内，尽量多得分。
summary-last-level = 达到 { $level } 级即通关，尽量多得分。

## The options

length = 长度
length-endless = 无尽
length-last-level = 到 { $level } 级
length-help = 每种长度都有单独的纪录，也可以直接输入数字。
length-fixed-help = 这个模式没有长度可选。
starting-level-help = 等级越高，从第一块起就落得越快。
starting-level-fixed-help = 这套规则的起点是固定的。
more-rules = 更多规则
ask-lines = 请输入行数：{ $least } 到 { $most }。
ask-level = 请输入等级：{ $least } 到 { $most }。
ask-again = “{ $typed }”不是 { $least } 到 { $most } 之间的整数。
ask-time = 请输入秒数（90）或时间（1:30）：{ $shortest } 到 { $longest }。
ask-time-again = “{ $typed }”不是 { $shortest } 到 { $longest } 之间的时间。

## Records

new-longest-time = 刷新最久纪录！
best-with-grade = 最佳：{ $grade }
rules-of-version = { $rules } #{ $version }
rules-changed-since = 规则（版本 #{ $version }，之后已修改或删除）
