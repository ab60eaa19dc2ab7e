### 选择和编辑规则。

## 内置规则，以及各自适合谁

rules-modern = 现代
rules-modern-summary = 适合所有人，新手从这里开始。
rules-league = 联赛
rules-league-summary = 类似 TETR.IO 排位，靠 spin 和蓄力取胜。
rules-classic = 经典
rules-classic-summary = 适合喜欢 1989 年主机版的玩家。
rules-master = 大师
rules-master-summary = 适合街机玩家，在 20G 的速度下冲段位。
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
picker-new = 自定义规则
picker-new-note = 以“{ $base }”为基础
picker-new-help = 任何规则都能改，改完马上试玩，再起个名字保存。想以别的规则为基础，就在这里选中它并编辑副本。
picker-copy = 复制
picker-edit-copy = 编辑副本
picker-built-in = 内置
picker-own = 自定义
picker-own-summary = 你自己的规则，以“{ $base }”为基础，纪录单独计算。
picker-changes = 与“{ $base }”的不同
picker-changed = 已改动
picker-more-changes = 另有 { $count } 项
picker-no-attack = 没有攻击，不能用于对战。
picker-mark-no-attack = 没有攻击
picker-faulty = 这个文件改正之后才能使用。
picker-full = 规则集已达上限（{ $limit } 个）。请先删除一个。
picker-mark-faulty = 有错误
picker-top-speed = 最高速度
picker-delete-question = 删除“{ $name }”？
picker-delete-detail = 它的文件会被永久删除。存档、回放和纪录都会保留。

## 数值

value-gravity = { $rows }G
value-speed = { $speed } · { $millis } ms
value-seconds = { $seconds } 秒
value-by-level = 按等级
value-by-row = 按行
value-numbers = { $count } 个数
value-kicks = { $count } 个位置

## 编辑器

draft-name = 我的规则
draft-summary = { $base }，改了 { $count } 项
draft-unchanged = { $base }，没有改动
draft-overview-help = 这一页列出你的所有改动，具体规则在后面各页。改过的规则，纪录单独计算。
draft-name-help = 这套规则在菜单和纪录里的名字。
draft-base = 基础规则
draft-base-help = 没有改动的地方都按这套内置规则。
draft-preset = 把速度设为 { $rows }G
draft-preset-1g-help = 让方块在所有等级都每帧下落一行。其他速度可以在“下落速度”一行直接输入。
draft-preset-20g-help = 让方块在所有等级都一出现就落地。其他速度可以在“下落速度”一行直接输入。
draft-try-help = 按这套规则在小场地里试玩，不计纪录。
draft-save-help = 把这套规则保存到规则文件夹。改过的规则，纪录单独计算；改动之前的纪录另行保留。
draft-was = 已改动，原本是：{ $value }
draft-page-unused = 按目前的其他规则，这一页的内容都不起作用。
draft-at-odds = 这套规则无法试玩或保存：{ $cause }。
draft-back-to-editor = 回到编辑器
draft-saved = “{ $name }”已保存，纪录单独计算。
draft-leave-question = 保存“{ $name }”？
draft-leave-detail = 改动还没有保存。改过的规则，纪录单独计算。
draft-discard-question = 不保存就离开？
draft-discard = 放弃改动
draft-keep-editing = 继续编辑
draft-clash-question = 替换“{ $name }”？
draft-clash-detail = 已经有另一套同名的规则。
draft-rename = 换个名字

## 列表、分段表和踢墙表

table-combo-clear = 第 { $number } 次消行
table-from-level = { $level } 级起
table-from-row = 第 { $row } 行起
table-kick = 位置 { $number }
table-add = 添加一项
table-type-all = 整体输入
table-kick-diagram = 方块先试中间一格，再按数字顺序尝试。
table-kick-clicks = 点击格子可以添加或删除。

## 可以输入什么

type-refused = 这样不行。{ $wanted }
type-whole = 请输入 { $least } 到 { $most } 的整数。
type-number = 请输入 { $least } 到 { $most } 的数。
type-time = 请输入 { $least } 到 { $most } 毫秒的时间。按帧输入请加 f，如 30f。
type-speed = 请输入 1G、20G 这样的速度，或下落一行的时间，最长 { $most } 毫秒。按帧输入请加 f，如 2f。
type-steps = { $one }要分段，请写出每段的起点，如 0:30f 10:2f，起点最大为 { $last }。
type-step-start = 请输入新一段从哪一级或哪一行开始（1 到 { $last }），不能和已有的重复。
type-by-lines = 请输入五个不超过 { $most } 的整数，用空格隔开，依次对应消 0、1、2、3、4 行。
type-list = 请输入最多 { $longest } 个 0 到 { $most } 的整数，用空格隔开。
type-kick = 请输入向右和向上的格数，各在 -{ $furthest } 到 { $furthest } 之间，如 -1 2。
type-kicks = 请输入最多 { $longest } 个位置，如 (-1, 0) (0, 2)：先向右、后向上的格数，在 -{ $furthest } 到 { $furthest } 之间。不要踢墙就输入 ()。
type-name = 请输入 1 到 { $longest } 个字的名字。
