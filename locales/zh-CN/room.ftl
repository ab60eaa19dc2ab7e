### Rooms, and matches of more than two.

versus-bots = 对战多个 AI
bots-help-1 = 最多同时对战七个 AI，可以混战，也可以分成两队。
bots-help-2 = 所有人的序列都一样。坚持到最后的玩家或队伍赢得这一局。
bots-help-3 = 超过两人时，你的攻击只发给一个目标：随机、你指定的玩家，或者最近攻击你的人。

## The lobby

room = 房间
room-ready = 我准备好了
room-not-ready = 等等，还没准备好
room-playing = 参战
room-watching = 观战
room-teams = 分队
room-two-teams = 两队
room-no-teams = 混战
room-add-bot = + 添加 AI
room-members = 成员
room-garbage = 垃圾行
room-ping = 延迟
room-millis = { $millis } ms
room-matches = 胜场
rounds-won = 胜局
room-swap-team = 换队
room-remove = 移出
room-remove-question = 把对方移出房间？
room-leave-question = 离开房间？
room-leave-host = 你是房主，离开后房间会关闭。
room-leave-guest = 房间关闭之前，你还可以再加入。
room-needs-players = 等待玩家加入
room-needs-teams = 每队至少要有一名玩家
room-in-round = 下一局开始时加入
room-waits-for-you = 就等你了
room-waits-for = 等待 { $name }
room-waits-for-several = 还有 { $count } 人没准备好
team-blue = 蓝队
team-orange = 橙队
name-numbered = { $name } { $number }

## Chat

room-chat = 聊天
room-say = 说点什么…
room-send = 发送
room-chat-help = 房间里的所有人都能看到。每条最多 { $limit } 个字。
room-too-fast = 发得太快了，请稍等。
room-said = { $name }：{ $text }
room-came = { $name } 加入了房间。
room-left = { $name } 离开了房间。
room-lost = { $name } 掉线了。
room-removed = { $name } 被移出了房间。
room-strayed = { $name } 的游戏和房主的不一致，已被断开。
room-first-release = { $name } 的 Minofall 版本较旧。你准备好后，两人按现代规则、无让分对战。

## During a round

target = 目标：{ $name }（{ $how }）
target-random = 随机
target-payback = 反击
target-chosen = 指定
seat-out = 出局
round-won-by = { $name }赢下本局
round-shared = 本局并列获胜
watch-another = 看下一位
room-to-lobby = 回大厅等一下
room-call-round = 结束这一局
replay-of-room = { $count } 人对战
mark-watched = 观战

## Over the internet

invite = 通过互联网邀请
invite-help-1 = 你会得到一行邀请码，可以贴到任何聊天里。最多八人对战，另有八人观战。
invite-help-2 = 朋友复制它，打开 Minofall，粘贴即可。
invite-help-3 = 不需要账号，也不用设置路由器。
invitation = 邀请码
invitation-give = 把它贴到任何聊天里。房间关闭前，拿到它的人都能加入。
invitation-damaged = 邀请码不完整或被改动了。请完整复制后再粘贴一次。
invitation-newer = 这个邀请码来自更新版本的 Minofall。请更新游戏。
join-paste = 粘贴房主发来的内容
join-nothing-yet = 请先复制朋友发来的内容再粘贴，或输入朋友屏幕上的地址。
lobby-capitals = 不区分大小写。
not-joined = 没能加入
your-friends = 你的朋友
link-direct = 直连
link-relayed = 中继
relay = 中继服务器
relay-public = iroh 的公共中继
relay-change = 更换中继
relay-go-on = 继续
relay-help = iroh 中继的地址，例如 relay.example.org。留空则使用公共中继。
relay-form = 中继地址形如 https://relay.example.org，最多 { $limit } 个字符
relay-bad-setting = 中继地址无效：{ $cause }。
relay-reaching = 正在连接中继…
relay-lost = 中继没有回应了，暂时无法加入新玩家。游戏会继续重试，邀请码不变。
relay-notice-title = 连接互联网之前
relay-notice = 游戏会通过第三方的中继服务器（{ $relay }）连接朋友。服务器和其他玩家都能看到你的网络地址（IP）。
relay-notice-public = 游戏会通过第三方（iroh 的开发者）的公共中继服务器连接朋友。服务器和其他玩家都能看到你的网络地址（IP）。
relay-notice-more = 服务器看不到对局和聊天。选“继续”后才会联网，离开房间就断开。
internet-not-built = 这份 Minofall 编译时没有包含邀请功能。请使用地址和口令，或安装常规版本。
internet-no-public-relay = 开发版本不含公共中继。请指定你自己的中继，或使用发布版本。
internet-set-up = 无法建立连接（{ $cause }）。请检查防火墙是否拦截了 Minofall。
internet-public-relays-silent = 公共中继都没有回应。请检查网络后重试，或更换中继。
internet-own-relay-silent = 中继 { $relay } 没有回应。请检查网络、中继的地址和证书，或更换中继。
internet-hosts-relay-silent = 中继 { $relay } 没有回应。请检查网络，或请房主更换中继。
internet-room-closed = 这个邀请码没有人回应。它只在房间开着时有效，请向房主要一个新的。
