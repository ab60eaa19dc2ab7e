### Reviews, and what the coach says.

## Trying a move again

trial-next = 下一题
trial-played-on = { $title }之后
trial-no-gravity = 方块不会自己下落。
trial-go-on = 可以接着玩，也可以重试。
mistakes-last = 这是最后一道了。
trial-outline = 绿色轮廓是 AI 的放法。
trial-find = 找一步好的放法
trial-judging = 正在评估…
trial-aim = 目标是{ $aim }。
trial-garbage = 不消行的话，会涨 { $count } 行垃圾。
trial-restart = 重来
mistakes-forget = 移出错题本

## A move

move-played = 实战
review-looking = 教练正在分析…
review-no-move = 没有可以显示的步骤。
move-of-bot = AI 的放法
move-better = 更好的放法
move-numbers-help = 数字表示接下来几块的放法。
move-piece = 当前
move-incoming = { $count } 行垃圾
grade-best = 最佳
grade-good = 不错
grade-inaccuracy = 欠佳
grade-mistake = 失误
grade-blunder = 严重失误
finesse-count = { $count } 次极简失误
move-number = 第 { $piece } 步
move-of-round = 第 { $round } 局第 { $piece } 步
finesse-only-drop = { $faults }，直接落下就行。
finesse-shorter = { $faults }，更省的按法：
finesse-das-left = 长按左移
finesse-das-right = 长按右移

## The review

aim-attack = 攻击和生存
aim-points = 得分
aim-lines = 省块和地形整洁
aim-dig = 挖掘
review-aim = 评判标准：{ $aim }
review-other-player = 另一位玩家
review-worst-keys = 最差几步
review-next-flaw = 下一个问题
review-keep = 存为谜题
review-no-goal = 这一步之后几块内没有合适的目标，无法做成谜题。
review-kept = 已存入谜题：“{ $name }”
accuracy = 准确率
review-progress = { $done } / { $all }
review-stopped = 停在 { $done } / { $all }
evaluation = 局面评分
evaluation-high = 高
evaluation-low = 低
review-worst = 最差的几步
review-no-worst = 没有：每一步都不错。
review-practise = 可以到“谜题”的“错题本”里练习
review-moves = 共 { $count } 步
count-best = { $count } 步最佳
count-good = { $count } 步不错
count-inaccuracies = { $count } 步欠佳
count-mistakes = { $count } 步失误
count-blunders = { $count } 步严重失误
kept-name = { $game } 第 { $piece } 步
kept-name-of-round = { $game } 第 { $round } 局第 { $piece } 步
kept-hint = 出自 { $date }的一局。
kept-hint-with-reason = 出自 { $date }的一局。教练对实战那一步的评价是：{ $reason }

## The coach's reasons

verdict-best = AI 也找不到更好的放法。
verdict-good = 这一步没有问题，AI 的放法只好一点点。
reason-topped-out = 这一步顶死了，其实还有活路。
reason-missed = 错过了一次机会：{ $clear }。
reason-blocked-well = 把留给 I 的井堵上了。
reason-covered = 盖住了 { $count } 个空格，形成了洞。
reason-piled = 在下一个要挖的洞上又压了东西。
reason-too-high = 堆得离顶太近了。
reason-broke-combo = 连击本来可以接下去，却断了。
reason-broke-back-to-back = 把 B2B 断掉了。
reason-missed-setup = 错过了 { $count } 块之后的机会：{ $clear }。
reason-no-place = 没给 { $piece } 块留位置。
reason-spent = 用掉了 { $piece } 块，它本该暂存起来。
reason-too-soon = 消得太早了，这几行值得攒着一起消。
reason-fewer-lines = 用现在看得到的方块，更好的放法能多消 { $count } 行。
reason-pit = 又多出一个只有 I 块能填的深坑。
reason-rough = 地形变得更不平整了。
reason-less-promise = 接下来的方块更适合另一种地形。
a-single = 消一
a-double = 消二
a-triple = 消三
a-quad = 消四
a-mini-spin = T-spin Mini
a-spin-single = T-spin 消一
a-spin-double = T-spin 消二
a-spin-triple = T-spin 消三
a-spin-of = { $piece }-spin { $clear }
a-perfect-clear = 全消
