### 选择和编辑规则。

## 内置规则，以及各自适合谁

rules-modern = 现代
rules-modern-summary = 适合所有人，新手从这里开始。
rules-league = 联赛
rules-league-summary = 适合靠 spin 和蓄力取胜的排位玩家。
rules-classic = 经典
rules-classic-summary = 适合喜欢 1989 年主机版的玩家。
rules-master = 大师
rules-master-summary = 适合在 20G 下冲段位的街机玩家。
rules-steady = 渐进
rules-steady-summary = 适合慢慢玩：每消十行加快一点。
rules-rush = 加速
rules-rush-summary = 适合速战速决：每得 1,000 分加快一档。
rules-pocket = 掌机
rules-pocket-summary = 适合怀念方块掌机的玩家：六种方块，速度不变。

## 选择规则

picker-title-match = 对战规则
picker-in-use = 当前：{ $name }
picker-mark-in-use = 使用中
picker-choose = 使用这套规则
picker-more = 更多规则
picker-more-note = { $names }，以及你自己的规则
picker-built-in = 内置
picker-own = 自定义
picker-own-summary = 你自己的规则，以“{ $base }”为基础，纪录单独计算。
picker-no-attack = 没有攻击，不能用于对战。
picker-mark-no-attack = 没有攻击
picker-faulty = 这个文件改正之后才能使用。
picker-mark-faulty = 有错误
picker-top-speed = 最高速度
picker-delete-question = 删除“{ $name }”？
picker-delete-detail = 它的文件会被永久删除。存档、回放和纪录都会保留。

## 数值

value-gravity = { $rows }G
