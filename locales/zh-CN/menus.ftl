### The home screen, modes, learning and the profile.

## The home screen

versus = 对战
puzzles = 谜题
continue = 继续游戏
new-game = 新的一局
play = 开始游戏
mode = 模式
rules = 规则
starting-level = 起始等级
no-gravity = 无重力
one-speed = 固定速度
no-record = 暂无
mark-unranked = 不计入纪录
modes = 模式
modes-summary = 马拉松、竞速、挖掘等
versus-summary = 对战 AI、朋友，或者联机
learn = 学习
learn-summary = 教程、练习和挑战
profile = 个人档案
profile-summary = 奖牌、进步和回放
settings-summary = 皮肤、声音、手感和按键
personal-best = 个人最佳
options = 选项
watch-the-bot = 看 AI 玩

## Learn

learn-puzzles = 从消除第一行到旋转技巧，每题学一招。
learn-solved = 已完成 { $solved } / { $total }
learn-review = 教练为每一步评分。也可以把 TETR.IO 的对局文件拖进窗口。
learn-last-game = 你的上一局
learn-no-game = 还没有对局
learn-review-empty = 先打完一局，教练才能为你复盘。
learn-mistakes-name = 错题本
learn-mistakes = 重做最差的几步，直到做对为止。
learn-editor = 画一个场地或粘贴 fumen，再分享出去。
learn-watch = 看看 AI 怎么玩，随时可以接手。
learn-group-basics = 入门
learn-group-practise = 练习
learn-group-improve = 检验
learn-tutorial = 从没玩过？九个小步骤，带你从消除第一行学到 T-spin。
learn-openers = 定式是对战开局时的固定摆法。用不同的序列反复练习。
learn-openers-short = DT 炮等
learn-perfect-clears = 全消就是把场地完全清空。这里的每个序列都有解，把它找出来。
learn-perfect-clears-short = 清空场地
learn-finesse = 极简就是用最少的按键放好每一块，不用着急也能变快。
learn-finesse-short = 少按几次键
learn-sandbox = 没有目标，随便玩。可以在场地上涂画、指定序列，随时撤销。
learn-sandbox-short = 随意尝试
learn-daily = 每天一局，所有人的序列都一样。别让连续天数断掉。
learn-ladder = 八个 AI，一个比一个强。你能爬到第几级？
learn-best-streak = 最长连续：{ $count }

## Medals

medal-bronze = 铜牌
medal-silver = 银牌
medal-gold = 金牌
medal-platinum = 白金奖牌
medal-next-time = { $medal }：在 { $target } 内完成
medal-next-score = { $medal }：得到 { $target } 分
medal-next-survive = { $medal }：坚持 { $target }
medal-next-grade = { $medal }：达到 { $target } 段位
medal-next-short = { $medal }：{ $target }
medals = 奖牌
medals-help = 每个模式的奖牌由你的最好成绩决定。
medals-all = 这里的奖牌你已经全部拿到了。
medals-none = 这个模式没有奖牌，慢慢玩吧。
medals-none-own-rules = 自定义规则有纪录，但没有奖牌。
medals-none-typed = 这个长度有纪录，但没有奖牌。

## Totals

overview = 总览
total-games = 单人局数
total-time = 单人时长
total-matches-won = 对战胜场
share-of = { $part } / { $whole }

## Records, replays and saves

records = 纪录
replays = 回放
saves = 存档
watch = 观看
date = 日期
game = 对局
result = 成绩
saved-on = 保存时间
record-unfinished = 这一局还没结束，所以还没有回放。
records-empty = 打完一局{ $category }，就有第一条纪录了。
records-empty-for-good = 这个版本的规则在此模式下没有纪录。
replay-against = 对战 { $name }
mark-won = 胜
mark-lost = 负
mark-bot = AI
mark-record = 纪录
replays-to-keep = 保留多少回放（纪录和收藏的总会保留）
replays-newest = 最近 { $count } 个
replays-all = 全部
replays-empty = 打完的每一局都会保存在这里。也可以把回放文件拖进窗口。
jump-ten = 跳十项
star = 收藏
replay-gone = 这一局的回放已经不在回放文件夹里了。
this-replay = 这个回放
save-delete-unfinished = 这一局将就此结束，回放会保留。
save-delete-question = 删除这个存档？
save-delete-yes = 删除
save-delete-no = 保留
saves-end-question = 结束 { $count } 局未完成的对局？
saves-end-detail = 每一局都会留下成绩和回放。最近一局未完成的对局和另存的副本不受影响。
saves-end-yes = 全部结束
saves-end-no = 保留
saves-ending = 正在结束较早的对局…
saves-ending-left = 还剩 { $count } 局
save-in-use = 正在进行
save-unranked = 未完成，不计入纪录
save-unfinished = 未完成的对局
saves-empty = 中途离开的对局会保存在这里。也可以在暂停菜单里另存一份，并给它起个名字。
play-on = 接着玩
saves-end-older = 结束较早的对局
mark-unfinished = 未完成
mark-resumed = 中途存档过
mark-seed = 种子 { $seed }
save-delete-named = “{ $name }”将被永久删除。

## Quitting with something not saved

unsaved-scores = 最新的成绩
unsaved-stars = 回放的收藏标记
unsaved-settings = 改过的设置
unsaved-solved = 谜题的完成进度
unsaved-practice = 错题本
unsaved-reviews = 复盘准确率
unsaved-progress = 连续纪录和成就
unsaved-draft = 编辑器里的草稿
unsaved-pads = 手柄配置
unsaved-still = 还是无法保存。
unsaved-title = 还没有保存
unsaved-none = 已经全部保存
unsaved-safe = 可以放心退出了。
unsaved-retry = 再试一次，成功就退出
unsaved-stay = 继续玩
unsaved-quit = 不保存，直接退出
unsaved-games = { $count } 局未完成的对局
unsaved-replays = { $count } 个回放
unsaved-cause = 原因：{ $cause }
