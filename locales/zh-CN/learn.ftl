### The tutorial, the trainers, the daily challenge and the ladder.

## Learn to play

tutorial = 新手教程
tutorial-offer = 第一次玩？从这里开始
tutorial-length = 大约五分钟
tutorial-step = 第 { $step } 步，共 { $total } 步
tutorial-show = 看示范
tutorial-stuck = 卡住了？看看示范
tutorial-menu = 跳过或退出
tutorial-skip = 跳过这一步
tutorial-passed = 做得好！
tutorial-missed = 差一点，再来一次
tutorial-your-turn = 轮到你了
tutorial-finished = 你已经会玩了
tutorial-finished-detail = 接下来的技巧都在谜题里，每题学一招。随时可以在“学习”里找到。
tutorial-then-play = 开始一局
tutorial-then-puzzles = 去做谜题
tutorial-key-drop = 硬降：直接落到底
tutorial-key-lower = 软降：按住，降到底
tutorial-key-hold = 先存起来
tutorial-key-slide = 平移进去
tutorial-key-on-side = 先转一次
tutorial-key-spin = 再转进槽里
tutorial-drop = 填满一行
tutorial-drop-text = 没有空隙的一行会消除。让上方的方块落进缺口。
tutorial-move = 左右移动
tutorial-move-text = 空心的格子是阴影，方块会落在那里。把方块移到亮框上方，再落下。
tutorial-rotate = 旋转方块
tutorial-rotate-text = 这一块要倒过来才放得进去。转两次，移过去，再落下。
tutorial-next = 看看下一块
tutorial-next-text = “预览”里是接下来的方块。把每一块放进它的亮框。
tutorial-gravity = 来真的了
tutorial-gravity-text = 正式游戏里方块会自己下落。尽量堆平，消除两行。
tutorial-hold = 先存一块
tutorial-hold-text = 这一块不合适。把它放进“暂存”，改用下一块。
tutorial-quad = 一次消四行
tutorial-quad-text = 一次消除四行叫消四，得分高得多。先填缺口，再把长条竖着放进去。
tutorial-tuck = 塞到下面去
tutorial-tuck-text = 方块落地后还能移动。先降到屋檐旁边，再平移进去。
tutorial-spin = 第一个 T-spin
tutorial-spin-text = T 块可以转进直接落不进去的槽里，得分比消四还高。

## Trainers

streak = 连续成功
success-rate = 成功率
trainer-next = 换一组
trainer-again = 同一组重来
trainer-watch = 看示范
trainer-dealing = 正在生成序列…
drill-start = 开始练习
drill-add = + 添加自定义
drill-naming = 起个名字
drill-own-name = 自定义 { $count }
drill-own-about = 这是你添加的。
drill-delete-question = 删除这一项？
drill-unplayable = 无法练习：{ $cause }。
drills-full = 定式和地形已达到 { $limit } 个的上限
fumen-help = fumen 是玩家用来分享场地的链接，里面含有“v115@”。沙盒也可以生成。

## Openers

openers = 定式
opener-tki-about = 第一包就能打出 T-spin 双消。速度快，适合作为第一个定式。
opener-dt-cannon-about = 用两包搭好，先打 T-spin 双消，再用第三个 T 打 T-spin 三消。
opener-perfect-clear-about = 第一包搭好地形，第二包大多可以全消。
opener-mko-about = 第一包搭好后，可以接 T-spin 双消，也可以接全消。
opener-hachispin-about = 第一包打 T-spin 单消，第二包接 T-spin 三消。
opener-bag = 第 { $bag } 包
opener-progress = { $done } / { $total } 块
opener-follow = 把每一块放到同色的轮廓上。高亮的是下一块。
opener-hold = 先暂存这一块，高亮的轮廓要先放。
opener-spin = 先软降，再转进高亮的轮廓：
opener-tuck = 直接落下到不了高亮的轮廓，要这样按：
opener-wrong-hold = 这次暂存之后，这组方块已经搭不完了。
opener-from-memory = 凭记忆来搭。序列合适时，镜像也算。
opener-hide-outline = 隐藏轮廓
opener-show-outline = 显示轮廓
opener-built = 搭好了！
opener-built-detail = 换一组继续。记熟之后可以隐藏轮廓。
opener-spoiled = 这样就搭不成了
opener-wrong-place = 定式里这一块不放在那里，或者还没轮到它。轮廓是还没放的部分。
opener-no-spin = 位置对了，但最后一步必须是旋转。
opener-wrong-order = 位置对了，但后面的方块已经搭不完了。
own-opener = 你自己的定式
own-opener-help = 复制定式的 fumen，然后粘贴到这里。可以每包一张彩色的图，也可以每块一页。
own-opener-no-pieces = 里面没有彩色的方块
own-opener-not-pieces = 第 { $page } 页的颜色不是能放进去的完整方块
own-opener-unreachable = 第 { $piece } 块到不了它的位置
own-opener-too-long = 超过了 { $limit } 块的上限

## Perfect clears

pc-setup-opener = 全消开局
pc-setup-opener-about = 第一包已经搭好，I 在暂存里。再放四块就能全消。
pc-setup-standing = I 竖放
pc-setup-standing-about = 同样的地形，I 已经放好。只剩三块，适合从这里练起。
pc-setup-box = 四乘四
pc-setup-box-about = 一个正方形的空位，T 在暂存里。很多地形最后都是这样。
pc-setup-empty = 从空场地开始
pc-setup-empty-about = 十块、四行，没有现成的摆法。
own-setup = 你自己的地形
own-setup-help = 复制场地的 fumen，然后粘贴到这里。也可以在沙盒里搭出来，那里还能计算成功率。
pc-task = 清空场地
pc-task-detail = 清掉所有方块，不要超过横线。这组方块一定有解，可能要用到暂存。
pc-made = 全消！
pc-made-detail = 换一组继续。
pc-gone = 已经无法全消了
pc-gone-detail = 放下第 { $piece } 块之后就无解了。可以同一组重来，或者看看解法。
pc-show-solutions = 查看解法
pc-hide-solutions = 隐藏解法
pc-solutions = 共 { $count } 种解法
pc-some-solutions = 部分解法
pc-count = 计算
pc-counting = 正在计算…
pc-rate-of = { $solved } / { $count } 个序列
pc-not-counted = 无法计算：{ $cause }。
pc-none = 任何序列都无法全消：{ $cause }。
pc-bad-board = 无法读取场地：{ $cause }
pc-other-pieces = 这套规则的方块不是常见的七种
pc-too-tall = 堆叠超过了 { $rows } 行
pc-cells-left-over = { $rows } 行以内的空格无法用完整的方块填满
pc-too-few-pieces = 至少需要 { $needed } 块
pc-no-queue-works = 试过的序列都无法全消
pc-too-many-ways = 可能的摆法太多了，请先多放几块

## Patterns of pieces

pattern-refused = 无法使用：{ $cause }。
pattern-empty = 序列里没有方块
pattern-unexpected = { $letter } 不是方块，也不是序列的写法。方块只有 I、O、T、S、Z、J 和 L
pattern-unclosed = [ 后面缺少 ]
pattern-empty-set = 方括号里没有方块
pattern-repeated = 同一对方括号里 { $piece } 出现了两次
pattern-bad-count = p 后面的数字必须在 1 到 { $most } 之间
pattern-too-long = 序列超过了 { $limit } 块的上限
pattern-too-many = 序列的排列数超过了 { $limit } 个的上限

## Finesse

finesse = 极简
finesse-task = 用最少的按键
finesse-task-detail = 把方块落到轮廓上。失误过的位置会更常出现。
finesse-wrong-place = 没有落在轮廓上
finesse-extra-keys = 多按了 { $count } 次
finesse-shortest = 最省的按法：
finesse-das-help = 长按：按住不放，直到方块靠墙。
finesse-another = 换一块
finesse-show-keys = 显示按法
finesse-hide-keys = 隐藏按法

## The sandbox

sandbox = 沙盒
sandbox-queue = 指定序列
sandbox-queue-help = 输入方块，如 TILJ；或者输入排列，如 I,[SZ]p2,*p4。之后是随机的包。
sandbox-reshuffle = 重新洗牌
sandbox-garbage = 加一行垃圾
sandbox-clear = 清空场地
sandbox-pc-rate = 全消成功率
sandbox-pc-rate-help = 要计算哪些序列？*p4 表示一包里任意四块的所有排列。
sandbox-pc-practice = 练习这个全消
sandbox-copy = 复制 fumen
sandbox-paint = 点击场地涂色
sandbox-not-changed = 沙盒无法使用：{ $cause }

## The daily challenge

daily = 每日挑战
daily-help = 今天所有人的序列都一样。想玩几次都行，只记最好的成绩。竞速和挖掘要完成才算。
daily-today = 今天：{ $mode }
daily-streak =
    { $count ->
        [1] 今天已完成
       *[other] 已连续 { $count } 天
    }
daily-done =
    { $count ->
        [1] 每日挑战完成
       *[other] 每日挑战：已连续 { $count } 天
    }
daily-best = 今日最佳
daily-days-in-a-row = 连续天数
daily-longest = 最长连续
daily-copy = 复制成绩
daily-share =
    { $count ->
        [1] Minofall 每日挑战 { $date } · { $game }
       *[other] Minofall 每日挑战 { $date } · { $game } · 已连续 { $count } 天
    }
today = 今天
tomorrow = 明天

## The ladder

ladder = AI 天梯
ladder-beaten = 已击败 { $beaten } / { $total }
ladder-help = 先赢 { $count } 局就算击败。可以挑战任何一个。
bot-named = { $name }（{ $strength }）
bot-nickname-1 = 豆芽
bot-nickname-2 = 皮皮
bot-nickname-3 = 阿橘
bot-nickname-4 = 回声
bot-nickname-5 = 城堡
bot-nickname-6 = 织女
bot-nickname-7 = 余烬
bot-nickname-8 = 天顶
bot-style-1 = 它也是新手，而且很慢。一次消除两行以上，它的场地就会越堆越高。
bot-style-2 = 有行就消。打几个消四就能压倒它。
bot-style-3 = 很稳，也不着急。先挖掉它的垃圾行，再往高处堆。
bot-style-4 = 堆得干净，会打消四。用你的消四回敬它。
bot-style-5 = 会持续施压。别让你的 B2B 断掉。
bot-style-6 = 速度快，很少失误。用定式会有帮助。
bot-style-7 = 进攻猛，挖得也快。每一块都不能浪费。
bot-style-8 = 毫无保留，从不失误。祝你好运。
