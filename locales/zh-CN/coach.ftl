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
move-piece = 当前
move-incoming = { $count } 行垃圾
line-no-clear = 没有消行
line-garbage-rose = 升起 { $count } 行垃圾
line-top-out = 顶死
line-repeated = { $clear } × { $count }
move-last-struggle = { $number }（最后的挣扎）
line-single = 消一
line-double = 消二
line-triple = 消三
line-quad = 消四
line-perfect-clear = 全消
line-spin = { $piece }-spin { $rows }
line-mini-spin = { $piece }-spin Mini { $rows }
credit-book = 定式：{ $opener }
credit-hard-to-find = 妙手
opener-tki = TKI
opener-dt-cannon = DT 炮
opener-perfect-clear = 全消开局
opener-mko = MKO 堆叠
opener-hachispin = 二八炮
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
review-claim = 这是我
review-claimed = 从现在起，{ $name } 就是你。
review-aim-own = 你的对局，评判标准：{ $aim }
review-next-note = 下一条点评
review-keep = 存为谜题
review-no-goal = 这一步之后几块内没有合适的目标，无法做成谜题。
review-kept = 已存入谜题：“{ $name }”
accuracy = 准确率
review-progress = { $done } / { $all }
review-stopped = 停在 { $done } / { $all }
evaluation = 局面评分
evaluation-high = 高
evaluation-low = 低
review-key-moves = 关键几步
review-no-key-moves = 教练没有发现需要改进的地方。
review-practise = 可以到“学习”的“错题本”里练习
review-moves = 共 { $count } 步
count-best = { $count } 步最佳
count-good = { $count } 步不错
count-inaccuracies = { $count } 步欠佳
count-mistakes = { $count } 步失误
count-blunders = { $count } 步严重失误
count-hard-to-find = { $count } 步妙手
kept-name = { $game } 第 { $piece } 步
kept-name-of-round = { $game } 第 { $round } 局第 { $piece } 步
kept-hint = 出自 { $date }的一局。
kept-hint-with-reason = 出自 { $date }的一局。教练对实战那一步的评价是：{ $reason }

## The coach's reasons

verdict-best = AI 也找不到更好的放法。
verdict-good = 教练对这一步没有意见，只是 AI 会换一种放法。
verdict-book = 这是标准定式，当前的块序也摆得出来。
verdict-hard-to-find = 这一步不容易想到，而且换成别的放法都是失误。
reason-topped-out = 这一步顶死了，其实还有活路。
reason-missed = 错过了一次机会：{ $clear }。
reason-blocked-well = 把留给 I 的井堵上了。
reason-covered = 盖住了 { $count } 个空格，形成了洞。
reason-closed-opening = 封住了入口，屋檐下的 { $count } 个空格填不进去了。
reason-takes-longer = 比更好的放法要多用 { $count } 块才能完成。
reason-piled = 在很快就要挖的洞上又压了东西，更好的放法避开了那一列。
reason-too-high = 堆得离顶太近了。
reason-broke-combo = 连击本来可以接下去，却断了。
reason-broke-back-to-back = 把 B2B 断掉了，而更好的放法能保住并用上它。
reason-missed-setup = 错过了 { $count } 块之后的机会：{ $clear }。
reason-no-place = 没给紧接着的 { $piece } 块留下平整的位置。
reason-spent = 用掉了 { $piece } 块，更好的放法把它留着做{ $clear }。
reason-too-soon = 地形又低又整洁，这几行本可以攒着一起消。
reason-fewer-lines = 用同样多的方块，更好的放法能多挖 { $count } 行垃圾。
reason-pit = 又多出一个只有 I 块能填的深坑。
reason-rough = 堆出了一个很陡的尖峰，没几种方块贴得上去。更好的放法让地形更平。
a-single = 消一
a-double = 消二
a-triple = 消三
a-quad = 消四
a-spin-single = T-spin 消一
a-spin-double = T-spin 消二
a-spin-triple = T-spin 消三
a-spin-of = { $piece }-spin { $clear }
a-perfect-clear = 全消

## Habits

coach = 教练
habit = 习惯
habit-to-work-on = 最该改的一个习惯
habit-share = 教练发现的 { $faults } 处问题中有 { $count } 处
habit-commonest = 近来最常见的习惯
habit-none = 教练近来没有发现需要改进的地方。
reviews-lately = 近来
reviews-earlier = 之前
reviews-empty = 在结算画面或“回放”里复盘一局自己的游戏，这里就会显示你的准确率和最该改的习惯。
games-reviewed = 已复盘局数
accuracy-lately = 最近 { $count } 局准确率
accuracy-earlier = 在那之前
accuracy-of-each = 每一局
accuracy-mean = { $count } 局平均
habit-holes = 盖出空洞
habit-holes-advice = 落块前先看它能不能贴合下面的地形。哪里都放不平时就用暂存，或者在侧面留个口，之后把方块塞进去。
habit-well = 堵住井口
habit-well-advice = 让留给 I 的那一列一直通到顶。方块实在没处放时，也只在能立刻消行的情况下才放过去。
habit-digging = 压住下一个洞
habit-digging-advice = 先找到最上面的洞，别往它那一列上放方块。从两边把上面的几行填满，消掉之后洞就开了。
habit-height = 堆得太高
habit-height-advice = 快到顶时，能消就消，并且让中间几列保持低一些。等地形降下来再做大的消除。
habit-missed-clears = 错过大的消除
habit-missed-clears-advice = 填空位之前先看看后面的方块。再有一两块就能做好位置时，把 T 或 I 留在暂存里。
habit-chains = 消得太早
habit-chains-advice = 地形安全时，把行攒起来做消四或 spin。小的消除收益很低，还会断掉 B2B。
habit-combos = 连击断得太早
habit-combos-advice = 连击开始之后，先看当前块和暂存块能不能再消一行。连得越长，每一次消行越值钱。
habit-surface = 地形不好放
habit-surface-advice = 让地形大致平整，再给 S 和 Z 留一两个台阶。不要做出第二个只能等 I 来填的深坑。
habit-finish = 收尾浪费方块
habit-finish-advice = 最后几行只填还需要的那几行。放到它们上面的每一格，都要多用一块来补。
