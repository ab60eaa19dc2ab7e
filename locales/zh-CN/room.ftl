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
room-first-to = 抢几局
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
