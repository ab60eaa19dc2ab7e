### The settings.

## Setting up a pad

pad-set-up-skip = 跳过
pad-set-up = 配置手柄
pad-set-up-any = 按一下手柄上的任意键
pad-set-up-any-help = 接下来，图上哪个键亮起就按哪个。
press-up = 请按“上”
press-down = 请按“下”
press-left = 请按“左”
press-right = 请按“右”
press-rotate-right = 请按用来顺时针旋转的键
press-rotate-left = 请按用来逆时针旋转的键
press-start = 请按 Start
press-select = 请按 Select
press-right-shoulder = 请按右肩键
press-left-shoulder = 请按左肩键
press-top-button = 请按右侧最上面的键
press-left-button = 请按右侧最左边的键
pad-set-up-wait = 不想改的话，等一会儿就好。
pad-set-up-lacking = 没有这个键？按一个已经按过的键就能跳过。
pad-set-up-confirm = 菜单里用哪个键确认？
pad-set-up-confirm-help = 请按两个旋转键中的一个，它通常标着 A。
pad-set-up-done = 手柄配置好了
pad-set-up-done-help = 以后可以在设置的“手柄”页重新配置。

## Every page

tab-handling = 手感
tab-general = 常规
tab-board = 场地
tab-pad = 手柄
tab-display = 显示
tab-skin = 皮肤
reset-page = 恢复默认设置
reset-page-help = 把这一页的设置恢复成默认值。
reset = 恢复默认
default = 重置此项
try-it = 试玩
try-it-help = 用当前设置在旁边的小场地里试玩。
back-to-settings = 回到设置
general-help = 语言、皮肤、声音和开局方式。手感和按键在后面几页。
all-skins = 全部皮肤
type-a-number = 输入
number-range = 请输入 0 到 { $most } 之间的数字
number-range-whole = 请输入 0 到 { $most } 之间的整数

## Handling

handling-help = 按住方向键时方块怎么移动。1 帧（f）是 1/60 秒。经典和大师规则有自己固定的手感。
das = 自动移动延迟（DAS）
das-help = 按住左移或右移多久之后，方块开始连续移动。
arr = 自动移动间隔（ARR）
arr-help = 连续移动时，每移一格的间隔。设为 0，方块会瞬间移到墙边。
dcd = DAS 打断（DCD）
dcd-help = 按住左移或右移不放时，新出现的方块先停多久再开始移动。
sdf = 软降倍率（SDF）
sdf-help = 软降比自然下落快多少倍。“瞬间”（输入 0）会直接落到底，但不锁定。
drop-guard = 防误硬降
drop-guard-help = 方块自动锁定后的这段时间内忽略硬降，免得按晚了把下一块也砸下去。
prefer-soft-drop = 软降优先于移动
prefer-soft-drop-help = 软降为“瞬间”时，连续移动的方块会落进经过的第一个缺口。关闭后，它会从缺口上方滑过。
cancel-das = 换向时取消 DAS
cancel-das-help = 同时按住左右再松开一个时，另一个方向重新等待自动移动延迟。关闭后，它会立刻继续移动。
initial-rotation = 提前旋转（IRS）
initial-rotation-help = 按住旋转键不放，下一块出现时就已经转好。
initial-hold = 提前暂存（IHS）
initial-hold-help = 按住暂存键不放，下一块一出现就被暂存。
delay = { $millis } ms · { $frames } f
instant = 瞬间
delay-unit = 调整和输入的单位
delay-unit-help = 这一页的各项延迟按毫秒还是按帧调整；直接输入数字时也用这个单位。
milliseconds = 毫秒
frames = 帧
typed-millis = { $typed } ms
typed-frames = { $typed } f

## Display

display-help = 画面有多少动效，以及怎样绘制。
board-help = 场地里和场地旁边显示哪些内容。
ghost = 阴影
ghost-help = 显示方块将要落到的位置。默认情况下，经典规则不显示，大师规则只在 100 级以下显示。
ghost-auto = 跟随规则
ghost-opacity = 阴影不透明度
ghost-opacity-help = 阴影显示得有多明显。
grid = 网格
grid-help = 在场地的格子之间画上淡淡的线。
previews = 预览数量
previews-help = 最多预览几个方块。有些规则能预览的更少。
patterns = 方块纹样
patterns-help = 给每种颜色加上不同的图案，方便色觉障碍的玩家分辨。对所有皮肤都有效。
figures = 数据显示
figures-help = “基本”是分数、等级、行数和时间。“速度”加上 PPS 和 APM。“全部”再加上 KPP 和极简失误。
figures-basic = 基本
figures-speed = 速度
figures-all = 全部
effect-level = 特效
effect-level-help = “轻量”只保留柔和的特效。“无”即减少动效：没有任何闪烁、滑动和晃动。
effects-full = 完整
effects-light = 轻量
shake = 场地晃动
shake-help = 硬降、大消除或垃圾行上涨时，场地晃动的幅度。
vsync = 垂直同步
vsync-help = 等待显示器刷新，可以消除画面撕裂，但按键可能晚一帧才显示。
setting-not-a-track = { $key } 必须是 level、shuffle，或 1 到 { $last } 之间的数字
full-screen-help = 以屏幕的原生分辨率全屏显示。
renderer = 渲染方式
renderer-help = “自动”会在有显卡时使用显卡。如果画面不正常，试试“软件”。
language = 语言 Language
language-help = 默认跟随系统语言。把 .ftl 文件放进数据文件夹，就能添加一种新的语言。
language-lacks-font = { $code }：缺少字体
renderer-auto = 自动
renderer-gpu = GPU
renderer-software = 软件
next-language = 切换语言

## Sound

effects-volume = 音效
effects-volume-help = 移动、落下、消除和菜单的声音。
music-volume = 音乐
music-volume-help = 音乐的音量。
track = 曲目
track-help = 对局中播放皮肤里的哪一首音乐。
track-follow-level = 跟随等级
track-shuffle = 随机播放
track-number = 曲目 { $number }
percent = { $value }%

## Keys and buttons

binding-add = + 添加
binding-none = 未绑定
binding-ask-pad = 请按下要绑定的按键、扳机或摇杆。不想改的话，等一会儿就好。
binding-ask-key = 请按下要绑定的按键或组合键。如果不想修改，稍等一会儿就会自动取消。
binding-taken = { $key } 已被占用
binding-taken-detail = 它现在绑定的是“{ $old }”。要改成“{ $new }”吗？
binding-move = 改过来
binding-leave = 不改了
bind-all = 逐个绑定全部操作
bind-all-title = 绑定全部操作
bind-all-ask-key = 请按下这项操作的按键
bind-all-ask-pad = 请按下这项操作的手柄按键
bind-all-unbound = 这些操作现在没有按键了：{ $actions }
bind-all-help-key = 跳过的操作会保留原来的按键。
bind-all-help-pad = 按一个刚才用过的键就能跳过。想停下的话，等一会儿就好。
pad-set-up-button = 按键不对？识别手柄
set-up = 配置
bind = 绑定
remove = 移除

## Starting and restarting

start-countdown = 开局倒计时
start-countdown-help = 竞速、限时打分、挖掘和生存在第一块出现前先倒数。对战总是会倒数。
resume-countdown = 暂停后倒计时
resume-countdown-help = 继续游戏前先短暂倒数，让你有时间找到方块。
confirm-restart = 重开前先确认
confirm-restart-help = 一局玩了较久之后，按重开键会先询问。关闭后，总是立刻重开。
restart-on-fault = 极简失误时重开竞速
restart-on-fault-help = 竞速中，只要有一块多按了键，就立刻重新开始。
restarted-on-fault = 出现极简失误，竞速已重新开始。
setting-not-a-mode = { $key } 必须是 { $choices } 之一；后面可以加长度（如 sprint-20），范围是 1 到 { $lines } 行或 1 到 { $seconds } 秒
