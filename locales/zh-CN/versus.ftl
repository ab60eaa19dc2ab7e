### Matches.

## The bot

strength-1 = 入门
strength-2 = 新手
strength-3 = 休闲
strength-4 = 普通
strength-5 = 熟练
strength-6 = 高手
strength-7 = 大师
strength-8 = 全力
bot-name = { $strength } AI
bot-name-full = Minofall AI
not-a-bot-speed = 每秒块数必须是 { $least } 到 { $most } 之间的数字
setting-not-a-speed = { $key } 既不是 "auto" 也不是速度：{ $cause }

## Choosing a match

versus-group-bot = 人机对战
versus-group-local = 在这台电脑上
versus-group-network = 联机
versus-bot = 和 AI 对战
strength = 强度
strength-numbered = { $number }：{ $name }
versus-friend = 和身边的朋友对战
keys-for-two = 双人按键
host-a-match = 在局域网创建房间
join-a-match = 加入房间
bot-speed = { $pps } PPS
bot-speed-own = 跟随强度
bot-speed-help = 强度决定 AI 摆得多好，速度决定它每秒放几块。又慢又强的 AI 很适合用来学习。
match-rules-own = 你的自定义规则，基于“{ $base }”。
match-rules-help-1 = 只要消行会发送垃圾行，任何规则都能用于对战，包括你的自定义规则。
match-rules-help-2 = 联机时由房主选择规则，访客不需要安装你的规则。
handicap = 垃圾行让分
handicap-ours = 你收到的垃圾行
handicap-theirs = 对手收到的垃圾行
handicap-short = 让分
handicap-none = 无
handicap-against-bot = 你 { $ours }%，AI { $theirs }%
handicap-example = 每 { $rows } 行攻击
handicap-help-1 = 想让对局更势均力敌，可以让较弱的一方少收垃圾行，或让较强的一方多收。
handicap-help-2 = 同屏双人时，“你”是左侧玩家。联机时由房主为双方设置。
usage-match-needs-attack = “{ $rules }”规则下消行不发送垃圾行，不能用于对战；请用 modern、league，或启用了攻击的规则文件
program-needs-modern = 外部 AI 程序只能使用现代规则。请改用现代规则，或者选择内置 AI。
rounds-to-win = 先赢几局
your-name = 你的名字
name-not-set = 未设置
host-help-1 = 你会得到一个地址和一个简短的口令，把它们告诉朋友。最多八人对战，另有八人观战。
host-help-2 = 朋友选择“加入房间”，输入或粘贴这两项。
host-help-3 = 适合同一个网络或 VPN 里的朋友，不需要互联网。
host-help-4 = 不需要账号，也没有服务器，对局全程加密。
join-help-1 = 先让朋友创建房间，再把邀请码（或地址和口令）发给你。
join-help-2 = 复制整条消息，粘贴到这里即可。
join-help-3 = 掉线时对局不会停，你有 15 秒的时间重连。
match-help = 对战规则
match-help-1 = 双方的方块序列相同。
match-help-2 = 一次消两行以上，或者做出 T-spin，就能给对手发送垃圾行。
match-help-3 = 收到的垃圾行先在场地旁的计量条里等待，你的攻击会优先抵消它们。
match-help-4 = 先堆到顶的一方输掉这一局。
name-help = 名字会显示在你的场地上方，对手和回放里也能看到。
program-help = 你在设置文件里指定的 Tetris Bot Protocol 程序。它只能使用现代规则。
slips-never = 从不
slips-rate = 每 { $count } 块一次
bot-previews = 会看几个预览
bot-slips = 手滑放错
bot-help = 双方的方块序列相同。一次消两行以上，就能给对手发送垃圾行。先堆到顶的一方输掉这一局。
friend-help-title = 同屏双人
friend-help = 只有一个手柄时，它控制右侧；有两个时，先接上的控制左侧。

## Names

player-left = 左侧玩家
player-right = 右侧玩家
player-you = 你
player = 玩家
player-host = 房主
player-guest = 访客
players = { $left } 对 { $right }

## Hosting and joining

lobby-bad-listen = 设置文件里的 listen 无效：{ $cause }。
lobby-bad-address = 请检查地址：{ $cause }。
lobby-no-code = 请输入房主屏幕上的口令。
lobby-not-hosting = 没能创建房间
lobby-other-address = 或 { $address }
lobby-give = 把这两项告诉你的朋友。
address = 地址
code = 口令
first-release-terms = 对方的 Minofall 是旧版本，所以这场对战使用现代规则，没有让分。
first-release-handling = 对方的 Minofall 是旧版本，所以这场对战里，手感设置只有 DAS、ARR、DCD 和软降生效。
net-unknown-rules = 这个版本的 Minofall 无法读取房主的规则。请更新游戏，或者请房主换一套规则。
net-program-needs-modern = 房主选的不是现代规则，而外部 AI 程序只能使用现代规则。
lobby-pad-help = 用 LB 和 RB 切换输入框。不区分大小写。
lobby-type = 或输入房主屏幕上的内容
lobby-connecting = 正在连接…
lobby-wrong-code = 有人输错了口令。
lobby-turned-away = 有人没能加入。{ $cause }
lobby-copy = 复制给朋友
lobby-any-port = 改用任意空闲端口
join = 加入
next-field = 下一项

## During a match

menu = 菜单
match-first-to-ping = 先赢 { $count } 局 · 延迟 { $ping } ms
match-first-to = 先赢 { $count } 局
match-handicap = 收到 { $percent }% 垃圾行
matches-won = 已赢 { $count } 场
match-silence = { $name } 没有响应。请继续玩，还有 { $seconds } 秒可以重连。
attack = 攻击
round-winner = 胜
round-drawn = 平局
match-paused = 所有玩家都已暂停。
match-leave-question = 退出对战？
match-leave-detail = 联机对战不会暂停。

## After a match

match-connection-lost = 连接断开
match-you-win = 你赢了！
match-winner = { $name } 获胜
match-no-result = 没有结果
match-drawn = 平局
match-length = { $rules }，抢 { $count }，用时 { $time }
match-handicaps = 垃圾行让分：{ $us } { $ours }%，{ $them } { $theirs }%
matches-score = 累计胜场：{ $score }
forfeit-left = { $name } 退出了对战。
forfeit-unheard = { $name } 没能及时重连，判负。
forfeit-away = { $name } 掉线了。
forfeit-beaten = 连接断开时，{ $name } 已经堆到顶了。
rematch-left = { $name } 已经离开。
rematch-waiting = 等待 { $name } 接受再战…
rematch-wanted = { $name } 想再来一场。
rematch = 再来一场
app-in-full = 每块攻击（APP）
vs-score = VS 分
lines-sent = 发送行数
quads = 消四
spins = T-spin
match-all-spins = Spin
perfect-clears = 全消
match-numbers-help = 攻击是消行产生的垃圾行数。VS 分是每 100 秒的攻击与挖掘行数之和。
