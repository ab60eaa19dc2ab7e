### 各项规则的名称和说明，用于编辑器和规则文件里的注释。

## 踢墙表按旋转前后的朝向命名

field-kick-list = { $from }转{ $to }
facing-from-north = 北
facing-to-north = 北
facing-from-east = 东
facing-to-east = 东
facing-from-south = 南
facing-to-south = 南
facing-from-west = 西
facing-to-west = 西

## 方块

section-pieces = 方块
section-pieces-help = 有哪些方块、按什么顺序出现、出现在哪里。
field-pieces-shapes = 形状
field-pieces-shapes-help = 方块旋转时的样子。“现代”绕中心旋转；“经典”和“大师”的 I、S、Z 只有两种朝向，“大师”的方块贴底旋转；“渐进”整个 4 × 4 方框一起转；“掌机”有六种方块，其中一种只有三格。
choice-pieces-shapes-modern = 现代
choice-pieces-shapes-classic = 经典
choice-pieces-shapes-master = 大师
choice-pieces-shapes-steady = 渐进
choice-pieces-shapes-pocket = 掌机
field-pieces-randomizer = 序列
field-pieces-randomizer-help = 方块出现的顺序。“一包”里每种方块各一个，“双包”各两个，发完再装；“重抽一次”遇到重复会再抽一次；“历史”最多抽四次，避开最近四块；“纯随机”全凭运气。
choice-pieces-randomizer-bag = 一包（7-bag）
choice-pieces-randomizer-double-bag = 双包（14-bag）
choice-pieces-randomizer-one-reroll = 重抽一次
choice-pieces-randomizer-history = 历史
choice-pieces-randomizer-uniform = 纯随机
field-pieces-previews = 预览数
field-pieces-previews-help = 能看到后面几个方块。
field-pieces-hold = 暂存
field-pieces-hold-help = 把方块存起来以后再用。“一次”是方块锁定前只能换一次；“不限”可以随意换。
choice-pieces-hold-off = 关
choice-pieces-hold-once = 一次
choice-pieces-hold-unlimited = 不限
field-pieces-spawn-higher = 出块抬高
field-pieces-spawn-higher-help = 新方块比通常高几行出现。
field-pieces-blocked-spawn = 出块受阻
field-pieces-blocked-spawn-help = 新方块放不下时游戏结束。“上移一行”会先试高一行；“消行后抬高”在上一块消了行时把它抬到放得下为止；“允许重叠”可以把它移开，重叠着锁定才结束。
choice-pieces-blocked-spawn-ends-game = 游戏结束
choice-pieces-blocked-spawn-one-row-up = 上移一行
choice-pieces-blocked-spawn-lifted-after-clear = 消行后抬高
choice-pieces-blocked-spawn-overlaps = 允许重叠
field-pieces-lock-out = 场外锁定判负
field-pieces-lock-out-help = 方块完全锁定在场地上方且没有消行时，游戏结束。

## 旋转

section-rotation = 旋转
section-rotation-help = 方块怎样旋转，什么算 spin。
field-rotation-kicks = 踢墙
field-rotation-kicks-help = 方块原地转不了时往哪里挪。“先左后右”两边各试一格；SRS 是如今的标准；SRS+ 让 I 的踢墙左右对称；ARS 来自街机，先右后左，I 不踢墙。
choice-rotation-kicks-none = 无
choice-rotation-kicks-left-then-right = 先左后右
choice-rotation-kicks-srs = SRS
choice-rotation-kicks-srs-plus = SRS+
choice-rotation-kicks-ars = ARS
field-rotation-spins = Spin
field-rotation-spins-help = “仅 T”只算转入后三个角被占的 T；“全部算 mini”时，任何方块旋转后动不了也算 mini spin；“全部”时，T 以外的方块这样算完整的 spin。
choice-rotation-spins-none = 无
choice-rotation-spins-t = 仅 T
choice-rotation-spins-all-mini = 全部算 mini
choice-rotation-spins-all = 全部
field-rotation-rotate-180 = 180° 旋转
field-rotation-rotate-180-help = 能不能用 180° 旋转键。
field-rotation-initial-rotation = 提前旋转（IRS）
field-rotation-initial-rotation-help = 方块出现时如果按着旋转键，它会立刻旋转。这里关闭时，手感设置仍可能把它打开。
field-rotation-upward-kicks = 向上踢墙次数
field-rotation-upward-kicks-help = 每个方块最多向上踢墙几次，免得它一直往上爬。

## 踢墙表

section-kicks = 踢墙表
section-kicks-help = I 以外的方块原地转不了时依次尝试的位置，每个位置写作向右、向上的格数。方块出现时朝北，顺时针旋转后朝东。

## I 踢墙表

section-i-kicks = I 踢墙表
section-i-kicks-help = I 原地转不了时依次尝试的位置，每个位置写作向右、向上的格数。它出现时朝北，顺时针旋转后朝东。

## 移动

section-movement = 移动
section-movement-help = 怎样让方块下落和左右移动。
field-movement-hard-drop = 硬降
field-movement-hard-drop-help = 能不能一键把方块落到底并锁定。
field-movement-soft-drop = 软降
field-movement-soft-drop-help = “按手感设置”用你自己的设置，其余三种速度固定。“每块重按”每个方块都要重新按；“不能横移”也一样，而且不能和左右键同时用；“落地即锁”方块一落地就锁定。
choice-movement-soft-drop-handling = 按手感设置
choice-movement-soft-drop-each-piece = 每块重按
choice-movement-soft-drop-each-piece-no-shifting = 不能横移
choice-movement-soft-drop-locking = 落地即锁
field-movement-soft-drop-ms = 软降间隔
field-movement-soft-drop-ms-help = 软降时每下落一行的时间。
field-movement-auto-shift = 自动横移
field-movement-auto-shift-help = 按住左右键时方块怎样滑动。“按手感设置”用你自己的设置；“固定”让所有人用同样的 DAS 和 ARR；“固定，不预充”也一样，但两块之间 DAS 不充能。
choice-movement-auto-shift-handling = 按手感设置
choice-movement-auto-shift-fixed = 固定
choice-movement-auto-shift-fixed-no-charging = 固定，不预充
field-movement-das-ms = 横移延迟（DAS）
field-movement-das-ms-help = 按住左右键多久后方块开始滑动。
field-movement-arr-ms = 横移间隔（ARR）
field-movement-arr-ms-help = 方块滑动时每一格的间隔。
field-movement-retry-ms = 受阻重试间隔
field-movement-retry-ms-help = 横移被挡住后，过多久再试一次。

## 重力

section-gravity = 重力
section-gravity-help = 方块下落的快慢。1G 是每帧一行，一帧是六十分之一秒。
field-gravity-enabled = 重力
field-gravity-enabled-help = 关闭重力（0G）后，方块停在原处，直到你让它落下。
field-gravity-ms-per-row = 下落速度
field-gravity-ms-per-row-help = 方块下落一行的时间：可以全程不变，也可以按等级分段。16.667 毫秒是 1G，0.833 毫秒是 20G。

## 延迟

section-delays = 延迟
section-delays-help = 方块何时锁定，下一块何时出现。
field-delays-lock = 锁定方式
field-delays-lock-help = “落不下即锁”没有锁定延迟，该下落却落不下时就锁定。其余三种有延迟：“下落重置”只在下落时重新计时；“移动重置”在移动和旋转时也重新计时，但次数有限；“无限重置”不限次数。
choice-delays-lock-blocked-fall = 落不下即锁
choice-delays-lock-step-reset = 下落重置
choice-delays-lock-move-reset = 移动重置
choice-delays-lock-unlimited-resets = 无限重置
field-delays-lock-ms = 锁定延迟
field-delays-lock-ms-help = 方块落地后过多久锁定。
field-delays-lock-resets = 重置次数
field-delays-lock-resets-help = 移动和旋转最多能让锁定延迟重新计时几次。方块落到更低处时次数恢复。
field-delays-entry-ms = 出块延迟（ARE）
field-delays-entry-ms-help = 方块锁定后等多久出下一块：可以固定，也可以按行分段。以锁定方块最低的一行为准，最底行是 0。
field-delays-clear-ms = 消行延迟
field-delays-clear-ms-help = 消行时还要多等多久。
field-delays-first-fall-ms = 首块等待
field-delays-first-fall-ms-help = 每局第一个方块等多久才开始下落；软降可以提前结束等待。

## 等级

section-levels = 等级
section-levels-help = 等级怎样提升。等级决定下落速度和得分倍数。
field-levels-rise = 升级方式
field-levels-rise-help = “按行数”和“按得分”从最低等级算起，起始等级高时要等它们追上；“从起始等级算”在起始等级上累加；“首次升级较晚”也一样，但第一级更长；“分段”每出一块、每消一行都加一级，但只有消行才能过段。
choice-levels-rise-never = 不升级
choice-levels-rise-lines = 按行数
choice-levels-rise-lines-from-start = 从起始等级算
choice-levels-rise-lines-late-first-rise = 首次升级较晚
choice-levels-rise-score = 按得分
choice-levels-rise-sections = 分段
field-levels-every = 升级间隔
field-levels-every-help = 每升一级需要的行数或分数；分段时是每段的级数。
field-levels-first = 最低起始等级
field-levels-first-help = 一局最低可以从几级开始。
field-levels-last-start = 最高起始等级
field-levels-last-start-help = 一局最高可以从几级开始。
field-levels-highest = 最高等级
field-levels-highest-help = 等级到这里就不再提升。分段时，到达它就赢得马拉松。
field-levels-latest-first-rise = 首次升级上限
field-levels-latest-first-rise-help = 不论从几级开始，最晚消这么多行就第一次升级。

## 得分

section-scoring = 得分
section-scoring-help = 消行和下落的得分。
field-scoring-formula = 计分方式
field-scoring-formula-help = “查表”给每种消行定好分数，再乘以等级；“街机”根据等级、行数、软降行数和连击计算，全消得四倍。
choice-scoring-formula-table = 查表
choice-scoring-formula-arcade = 街机
field-scoring-clears = 消行得分
field-scoring-clears-help = 不带 spin 消 0、1、2、3、4 行的得分。
field-scoring-mini-spins = Mini spin 得分
field-scoring-mini-spins-help = Mini spin 消 0、1、2、3、4 行的得分。
field-scoring-spins = Spin 得分
field-scoring-spins-help = 完整的 spin 消 0、1、2、3、4 行的得分。
field-scoring-back-to-back-percent = B2B 加成
field-scoring-back-to-back-percent-help = 上一次消行也是消四或 spin 时，这次消四或 spin 多得百分之几。
field-scoring-combo = 连击得分
field-scoring-combo-help = 连击中，前面每有一次消行就多得这么多分。
field-scoring-perfect-clears = 全消得分
field-scoring-perfect-clears-help = 消 0、1、2、3、4 行并清空场地时的额外得分。
field-scoring-back-to-back-perfect-clears = B2B 全消得分
field-scoring-back-to-back-perfect-clears-help = 全消同时是 B2B 时，消 0、1、2、3、4 行的额外得分，代替普通的全消得分。
field-scoring-level-offset = 等级加数
field-scoring-level-offset-help = 消行得分要乘以等级加上这个数。等级从 0 开始时请设为 1。
field-scoring-at-new-level = 按新等级计分
field-scoring-at-new-level-help = 消行使等级提升时，按提升后的等级计分。
field-scoring-soft-drop = 软降得分
field-scoring-soft-drop-help = 软降每行的得分，与等级无关。
field-scoring-hard-drop = 硬降得分
field-scoring-hard-drop-help = 硬降每行的得分，与等级无关。
field-scoring-grades = 段位
field-scoring-grades-help = 马拉松按得分评段位，从 9 到 S9。最高的 GM 还要求足够快地逐段打到 999 级。

## 攻击

section-attack = 攻击
section-attack-help = 对战时消行发送多少垃圾行。
field-attack-enabled = 攻击
field-attack-enabled-help = 消行是否发送垃圾行。有攻击的规则才能用于对战。
field-attack-clears = 消行攻击
field-attack-clears-help = 不带 spin 消 0、1、2、3、4 行的发送行数。没有消行就不会发送。
field-attack-mini-spins = Mini spin 攻击
field-attack-mini-spins-help = Mini spin 消 0、1、2、3、4 行的发送行数。没有消行就不会发送。
field-attack-spins = Spin 攻击
field-attack-spins-help = 完整的 spin 消 0、1、2、3、4 行的发送行数。没有消行就不会发送。
field-attack-back-to-back = B2B 攻击
field-attack-back-to-back-help = 上一次消行也是消四或 spin 时，这次消四或 spin 多发送几行。
field-attack-back-to-back-grows = B2B 攻击递增
field-attack-back-to-back-grows-help = 连续消四或 spin 越多，B2B 攻击越高：第 4 次起为两倍，第 9 次起为三倍，第 25 次起为四倍。
field-attack-surge-from = 蓄力起点
field-attack-surge-from-help = 连续这么多次消四或旋转消除之后，普通消除会放出蓄力攻击，行数比连续次数少一。0 表示没有蓄力。
field-attack-garbage-bonus = 消垃圾行加成
field-attack-garbage-bonus-help = 消四或 spin 消掉了垃圾行时多发送几行。
field-attack-perfect-clear = 全消攻击
field-attack-perfect-clear-help = 清空场地时的发送行数。
field-attack-perfect-clear-is-extra = 全消攻击叠加
field-attack-perfect-clear-is-extra-help = 全消攻击加在这次消行本身的攻击之上，而不是代替它。
field-attack-perfect-clear-is-back-to-back = 全消算 B2B
field-attack-perfect-clear-is-back-to-back-help = 任何全消都像消四一样，可以开始或延续 B2B。
field-attack-combo = 连击攻击
field-attack-combo-help = “查表”按连击表加行数；“倍率”是前面每有一次消行就增加四分之一的攻击，连续消一行久了也会发送一些。
choice-attack-combo-table = 查表
choice-attack-combo-multiplier = 倍率
field-attack-combo-table = 连击表
field-attack-combo-table-help = 连击中第一次、第二次……消行各多发送几行。之后的消行都用最后一个数。

## 垃圾行

section-garbage = 垃圾行
section-garbage-help = 对战时垃圾行怎样升起，久战之后怎样变难。规则有攻击时才有用。
field-garbage-delay-ms = 垃圾行延迟
field-garbage-delay-ms-help = 垃圾行至少等多久才能升起。升起之前可以用攻击抵消。
field-garbage-most-rising = 单次升起上限
field-garbage-most-rising-help = 每放一块之后最多升起几行垃圾。
field-garbage-opener-pieces = 开局阶段
field-garbage-opener-pieces-help = 开局这么多块之内，只要等待中的垃圾行不少于你已发送的行数，你的攻击就双倍抵消。
field-garbage-attack-growth = 攻击增长
field-garbage-attack-growth-help = 久战时攻击会乘以一个倍率，它从 1 开始，每秒增加这么多。
field-garbage-attack-grows-after-s = 攻击增长起点
field-garbage-attack-grows-after-s-help = 每回合开始多少秒后攻击开始增长。
field-garbage-match-gravity = 对战重力
field-garbage-match-gravity-help = 对战时的下落速度，单位是每帧行数（G）。0 表示按等级的速度。
field-garbage-gravity-growth = 重力增长
field-garbage-gravity-growth-help = 久战时重力每秒增加多少 G。
field-garbage-gravity-grows-after-s = 重力增长起点
field-garbage-gravity-grows-after-s-help = 每回合开始多少秒后重力开始增长。

## 显示

section-display = 显示
section-display-help = 游戏时能看到什么。
field-display-stack = 已锁定的方块
field-display-stack-help = “可见”照常显示；“渐隐”在方块锁定一段时间后隐藏它；“隐形”立刻隐藏，全靠记忆。
choice-display-stack-visible = 可见
choice-display-stack-fading = 渐隐
choice-display-stack-invisible = 隐形
field-display-fade-ms = 渐隐时间
field-display-fade-ms-help = 方块锁定后还能看到多久。
field-display-ghost = 阴影
field-display-ghost-help = 显示方块将落在哪里：不显示、一直显示，或只在 100 级以前显示。设置里的“阴影”优先。
choice-display-ghost-off = 关
choice-display-ghost-on = 开
choice-display-ghost-below-level-100 = 100 级以前
field-display-random-colours = 随机颜色
field-display-random-colours-help = 每个方块随机取红、绿、蓝、黄之一，与形状无关。
field-display-classic-figures = 经典数据
field-display-classic-figures-help = 在场地旁显示消四率、I 块间隔、非消四行数、各方块数量和 DAS 充能。
