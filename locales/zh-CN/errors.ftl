### What can go wrong. A message that begins in lower case is a cause, and stands inside another.

## The system

system-not-found = 没有这个文件或文件夹
system-not-allowed = 没有权限
system-exists = 它已经存在
system-is-a-folder = 这是一个文件夹
system-not-a-folder = 路径中有一段不是文件夹
system-read-only = 磁盘是只读的
system-disk-full = 磁盘已满
system-file-too-large = 文件超过了系统允许的大小
system-bad-name = 名字太长，或者含有不允许的字符
system-timed-out = 等待超时
system-no-route = 网络不通
system-foreign-address = 这不是本机的地址
system-reset = 连接被中断

## Languages

language-not-a-code = 语言代码应形如 en、zh-CN 或 pt-BR
language-unknown = 没有 { $code } 这种语言；可选 { $known }，也可以把 { $code }.ftl 放进数据文件夹
language-file-name = 没有使用 { $path }：请用语言代码给它命名，例如 fr.ftl 或 pt-BR.ftl
language-file-repeated = 没有使用 { $path }：{ $other } 也是这种语言
language-too-many = { $path } 里的语言文件超过了 { $limit } 个的上限，多出的没有使用
language-file-fault = { $path } { $fault }
language-missing = { $path } 缺少 { $count } 条文本（例如 { $id }），这些地方会显示英文。要列出它们，请运行：minofall language check
language-no-chinese-font = 这台电脑没有中文字体，游戏只能显示英文。请安装 Noto Sans CJK：Debian 和 Ubuntu 上的软件包是 fonts-noto-cjk，Fedora 上是 google-noto-sans-cjk-fonts，Arch 上是 noto-fonts-cjk。
language-no-font = 这台电脑没有字体能显示 { $code } 语言中的字符 { $letter }，游戏只能显示英文。请安装这种语言的字体，例如 Noto 系列。
translation-fault = 第 { $line } 行：已忽略 { $id }：{ $cause }
translation-no-equals = 请写成“名称 = 文本”，使用半角的空格和等号，续行要缩进
translation-no-text = 它没有文本
translation-brace = 花括号没有配对
translation-no-default = 必须有一个分支带星号，例如 *[other]
translation-syntax = 不符合 Fluent 语法（{ $detail }）
translation-too-intricate = 括号超过了 { $limit } 个的上限
translation-repeated = 第 { $line } 行已经写过了
translation-unknown = 游戏里没有这条文本
translation-near-miss = 是不是想写 { $meant }？
translation-no-variables = 用到了 { $name }，但这条文本没有变量
translation-unknown-variable = 用到了 { $name }，但这条文本只有 { $known }
translation-function = 调用了 { $name }，但这里不支持函数；数字和日期已经排好格式
translation-long-number = 有一个数字超过了 { $limit } 位
translation-reference = 它引用的文本或术语不存在、有错误，或者又引用了它自己。变量前面要写 $
translation-too-many = 文本超过了 { $limit } 条的上限
translation-bare-variable = { $name } 必须写在半角花括号里
translation-plural-form = {"["}{ $name }] 不是复数形式；请保留 zero、one、two、few、many、other 这些英文单词

## Any file

longer-than-characters = 超过了 { $limit } 个字符的上限
from-newer-game = 它来自更新版本的 Minofall（格式 { $version }）
not-utf8 = 这不是 UTF-8 文本；请另存为 UTF-8 编码
toml-error = 第 { $line } 行：{ $cause }
toml-special-space = 有一个特殊的空格（{ $code }）；请换成普通的半角空格
toml-look-alike = { $typed }（{ $code }）不是这里该用的字符；请换成半角的 { $plain }
toml-invisible = 有一个看不见的字符（{ $code }）；请重新输入这一行
toml-unquoted = 文本要放在半角引号里（{ $cause }）
disk-not-a-file = 这不是一个文件
larger-than-megabytes = 超过了 { $megabytes } MB 的上限
disk-file-in-place-of-folder = 本该是文件夹的位置上有一个文件
store-unreadable = 无法读取 { $path }：{ $cause }
store-unwritable = 无法写入 { $path }：{ $cause }
store-damaged = { $path } 已损坏（{ $cause }）
store-in-use = { $path } 已在另一个窗口中打开
store-newer = { $path } 来自更新版本的 Minofall（格式 { $version }），已原样保留
store-newer-rules = { $path } 用到了更新版本 Minofall 的规则，已原样保留
fault-backup-used = { $cause }；已改用上一份完好的备份
fault-set-aside = { $damage }，已移到 { $path }
fault-set-aside-for-backup = { $damage }，已移到 { $path }；已改用上一份完好的备份
fault-earlier-moves-lost = 这一局可以继续，但回放只能从这里开始：{ $cause }
fault-default-settings = 已改用默认设置：{ $cause }
fault-empty-save-left = 没能删除一个空存档：{ $cause }
fault-not-pruned = 没能清理旧回放：{ $cause }
fault-copy-not-saved = 副本没有保存：{ $cause }
fault-puzzle-not-saved = 谜题没有保存：{ $cause }
fault-draft-not-archived = 之前的草稿没能保留：{ $cause }
unwritten-scores = 成绩没有保存：{ $cause }
unwritten-game = 这一局没有保存：{ $cause }
unwritten-replay = 回放没有保存：{ $cause }
unwritten-star = 收藏没有保存：{ $cause }
unwritten-settings = 设置没有保存：{ $cause }
unwritten-solved = 谜题没能标记为已完成：{ $cause }
unwritten-reviews = 复盘结果没有保存：{ $cause }
unwritten-progress = 进度没有保存：{ $cause }
unwritten-practice = 练习进度没有保存：{ $cause }
unwritten-draft = 草稿没有保存：{ $cause }
unwritten-pads = 手柄配置没有保存：{ $cause }

## The network

net-port-in-use = 端口 { $port } 已被占用。请关闭另一个正在开房间的游戏窗口，或者改用别的端口。
net-cannot-listen = 无法在端口 { $port } 上创建房间：{ $cause }。请换一个大于 1023 的端口，或者本机的其他地址。
net-unknown-host = 找不到名为 { $name } 的电脑。请检查拼写，或者改用房主屏幕上的数字地址。
net-refused = { $address } 拒绝了连接。请检查地址和端口，并确认朋友已经创建了房间。
net-unreachable = 无法连接 { $address }：{ $cause }。请检查地址和房主的防火墙。如果不在同一个网络，请让房主通过互联网邀请你。
net-stranger = 那个地址上的程序不是 Minofall。请检查地址和端口。
net-timed-out = 连接超时：房主没有及时回应。请检查地址和端口，或者换一个更快的网络。
net-wrong-code = 口令不对。请和房主屏幕上的核对一下。
net-busy = 房间已满，或者房主正在和别人单挑。请让房主腾出位置后再试。
net-other-protocol = 对方的游戏使用协议 { $theirs }，这边是协议 { $ours }。请更新数字较小的一方。
net-other-rules = 对方用的是 { $their_name } 规则第 { $their_revision } 版，这边是 { $our_name } 规则第 { $our_revision } 版。请两边使用相同版本的 Minofall。
net-lost = 连接断开了，没能恢复。
net-host-left = 房主关闭了房间。
net-we-left = 你已离开房间。
net-removed = 你已被房主移出房间。
net-fell-behind = 你的游戏落后太多，已被断开。可以重新加入。
net-strayed = 你的游戏和房主那边的不一致。请确认双方版本相同，然后重新加入。
net-first-release-in-room = 对方的 Minofall 版本较旧，只能和你单挑。
net-away = 这边的游戏卡住太久，对方已经结束了对局。
net-no-hello = 对方的游戏没有按协议握手，连接已关闭。
net-unplayable-match = 对方的游戏发起了无法进行的对局，连接已关闭。
net-not-confirming = 对方的游戏不再确认消息，连接已关闭。
net-lost-count = 对方游戏的消息序号错乱，连接已关闭。
net-flooding = 对方的游戏每秒发送超过 2,000 条消息，连接已关闭。
address-host = 地址应形如 192.168.1.20、laptop:24680 或 [fd00::1]:24680
address-port = 冒号后面的端口必须是不超过 65535 的数字
address-to-listen = 请填一个端口，或者本机的地址，例如 127.0.0.1:24680
code-length = 口令由 1 到 { $limit } 个字母或数字组成
protocol-diverged = 两边的场地对不上了。
protocol-garbage = 两边记录的垃圾行对不上了。
protocol-clock = 两边游戏的时钟相差太大。
protocol-unexpected = 一方发来了另一方意料之外的消息。

## Boards, rules and pieces

board-too-tall = 场地有 { $rows } 行，最多只能有 { $limit } 行
board-wrong-width = 场地第 { $row } 行有 { $cells } 格，每行应该是 { $limit } 格
board-unknown-letter = 场地第 { $row } 行有 { $letter }；空位用 . 表示，方块用 I O T S Z J L，垃圾行用 X
unknown-rules = 没有 { $name } 这种规则；可选 { $choices }
unknown-mode = 没有 { $name } 这种模式；可选 { $choices }
setup-no-such-piece = { $rules }规则里没有 { $piece } 块
setup-piece-does-not-fit = 方块超出了场地，或者和已有的方块重叠
setup-level-too-high = 等级是 { $level }，最高只能是 { $most }
setup-too-many-lines = { $lines } 行太多了，最多是 { $limit } 行

## Other people's bots

bot-unreadable = 它有一行输出无法解析：{ $cause }
bot-stderr = 它最后的错误信息是：{ $line }
command-open-quote = 命令里有一个引号没有闭合
command-empty = 命令是空的
bot-not-started = 无法启动 { $bot }：{ $cause }。
bot-not-reading = { $bot } 不再读取消息。
bot-long-line = { $bot } 发来的一行超过了 { $limit } 字节。
bot-ended = { $bot } 没有发送“{ $awaited }”就退出了。
bot-silent = { $bot } 在 { $seconds } 秒内没有发送“{ $awaited }”。
bot-stray-lines = { $bot } 发来了 { $lines } 行，其中没有“{ $awaited }”。
bot-refused = { $bot } 拒绝对局：{ $reason }。
bot-illegal-move = { $bot } 选了一个不合规则的落点：{ $chosen }。
bot-unreachable-move = { $bot } 选了一个靠按键到不了的落点。
bot-no-move = { $bot } 给不出落点。
bot-fault-with-clue = { $fault }{ $clue }

## Damaged saves and replays

damage-json = 第 { $line } 行，第 { $column } 列
damage-not-a-replay = 这不是 Minofall 的回放
damage-not-a-save = 这不是 Minofall 的存档
damage-not-a-part = 这不是 Minofall 存档的分段
damage-not-practice = 这不是 Minofall 的练习文件
damage-no-version = 缺少版本号
damage-cut-short = 文件不完整
damage-checksum = 校验和不对
damage-date = 日期超出范围
damage-score = 分数超出范围
damage-inputs = 操作记录的格式不对
damage-game-too-long = 超过了 { $pieces } 块、{ $inputs } 次操作的上限
damage-match-too-long = 超过了 { $pieces } 块、{ $rounds } 局的上限
damage-part-gone = 分段 { $name } 不见了
damage-wrong-part = 这不是存档所指的那个分段
damage-move-count = 步数和块数对不上
damage-drill = 其中有一个定式或地形无法练习
damage-game-id = 有一局缺少编号
damage-not-a-section = { $section } 必须是一个小节：请写成 [{ $section }]
not-a-value = { $key } 必须是一个值，不能是表
snapshot-newer-rules = 它使用 { $name } 规则第 { $revision } 版，需要更新版本的 Minofall
snapshot-handling = 手感设置超出范围
snapshot-piece-kind = 有一个方块不属于它的规则
snapshot-colour = 有一个方块的颜色无法识别
snapshot-piece-place = 当前方块所在的位置放不下它
snapshot-garbage = 待接收的垃圾行超出范围
snapshot-board = 场地里有一格超出范围
snapshot-counters = 计数超出范围
snapshot-queue = 序列超出范围
snapshot-spin = 当前方块的 spin 状态无法识别
snapshot-clock = 计时超出范围
playback-differs = 第 { $piece } 块重放的结果和记录不符：校验和不同
playback-too-much-work = 重放所需的步数超过了 { $limit } 的上限
replay-round-fault = 第 { $round } 局，{ $board }：{ $cause }
replay-garbage = 第 { $round } 局：{ $board }收到了对方没有发送的垃圾行
replay-empty = 里面一局也没有
the-left-board = 左侧场地
the-numbered-board = 第 { $number } 个场地
the-right-board = 右侧场地

## The settings file

settings-unbound = { $path }：{ $action } 没有按键了；请在 [keys] 下给它指定一个
more-faulty-lines = { $path } 里还有 { $count } 行有类似的问题
settings-pruning-off = 设置文件改好之前，所有回放都会保留。
setting-near-miss = 已忽略 { $key }；是不是想写 { $meant }？
setting-unknown = 没有 { $key } 这项设置；已忽略，但会留在文件里
setting-wrong-section = { $key } 应该写在 [{ $section }] 下面
setting-takes-binding = { $key } 占用了 { $rival } 的 { $binding }
setting-default-used = { $cause }，已改用默认值
setting-not-a-number = { $key } 必须是 { $least } 到 { $most } 的整数
setting-not-a-delay = { $key } 必须在 0 到 { $most } 毫秒之间
setting-not-a-switch = { $key } 必须是 true 或 false
setting-not-a-switch-or-auto = { $key } 必须是 true、false 或 "auto"
setting-not-a-language = { $key } 必须是 "auto" 或语言代码，例如 "en"、"zh-CN"
setting-not-one-of = { $key } 必须是 { $choices } 之一
setting-not-runnable = { $key } 无法运行：{ $cause }
setting-too-many-keys = { $key } 最多只能绑定 { $limit } 个按键
setting-unknown-key = { $key } 里的 { $name } 不是按键名
setting-unknown-button = { $key } 里的 { $name } 不是手柄按键名

## Puzzles and fumens

puzzle-no-goal = { $path }：没有目标；请在所有 [表] 之前加一行，例如 goal = {"{"} lines = 2 {"}"}
puzzle-repeated = { $key } 写了两次
puzzle-level = level：{ $rules }规则的起始等级是 { $first } 到 { $last }
puzzle-not-text = 必须是放在引号里的文本
not-a-whole-number = 必须是 { $least } 到 { $most } 的整数
puzzle-not-a-switch = 必须是 true 或 false
puzzle-not-a-goal = 必须是 { $choices } 之一，例如 {"{"} lines = 2 {"}"}
puzzle-goal-not-true = { $goal } 必须是 true
puzzle-several-held = 只能暂存一个方块
puzzle-unknown-key = 谜题没有这个字段；可用的字段有 { $keys }
queue-no-such-piece = { $letter } 不是方块；请用 I O T S Z J L
queue-too-long = 超过了 { $limit } 块的上限
unplayable-no-hold = { $rules }规则没有暂存
unplayable-no-spins = { $rules }规则没有 T-spin
unplayable-no-garbage = 场地里没有可以消除的垃圾行
unplayable-too-few-pieces = 目标是放置 { $wanted } 块，但一共只有 { $pieces } 块
unplayable-no-room = 场地太满，第一块没有地方出现
fumen-unmarked = 这不是 fumen：fumen 里会有 v115@ 或 v110@
fumen-too-long = fumen 超过了 { $limit } 个字符的上限
fumen-too-many-pages = fumen 超过了 { $limit } 页的上限
fumen-stray = fumen 里有不该出现的字符 { $letter }
fumen-cut-short = fumen 第 { $page } 页不完整
fumen-damaged-field = fumen 第 { $page } 页的场地已损坏
fumen-piece-outside = fumen 第 { $page } 页已损坏：方块在场地之外
fumen-damaged-comment = fumen 第 { $page } 页的注释已损坏
fumen-v-piece = fumen 不支持 V 块
fumen-board-too-tall = fumen 不支持超过 23 行的场地
fumen-comment-too-long = 名称和提示太长，fumen 放不下

## The window

no-display = 找不到图形界面，无法打开窗口；请在桌面环境里启动游戏
no-display-because = 找不到图形界面，无法打开窗口；请在桌面环境里启动游戏（{ $cause }）
no-seat = 当前 Wayland 会话没有键盘或鼠标，SDL { $version } 无法在这种情况下启动；SDL 2.30 可以
sdl-failed = SDL 出错：{ $cause }
skin-not-loaded = 无法加载皮肤
skin-problem = 皮肤：{ $problem }
drop-one = 回放、谜题或规则文件一次只能拖入一个。
not-copied = 复制失败：{ $cause }
no-full-screen = 无法全屏：{ $cause }
