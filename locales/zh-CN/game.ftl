### A game, its numbers and its results.

## Actions

action-left = 左移
action-right = 右移
action-soft-drop = 软降
action-hard-drop = 硬降
action-rotate-right = 顺时针旋转
action-rotate-left = 逆时针旋转
action-rotate-180 = 180° 旋转
action-hold = 暂存
action-mute = 静音
action-pause = 暂停
action-restart = 重开
action-undo = 撤销
action-redo = 重做
action-hint = 提示
action-target = 切换目标
action-full-screen = 全屏
move = 移动
rotate = 旋转
drop = 下落
keys = 按键
buttons = 手柄按键

## Beside the board

category = { $rules }·{ $mode }
hold-box = 暂存
next-box = 预览
score = 分数
high-score = 最高分
level = 等级
line-count = 行数
piece-count = 块数
time = 用时
time-left = 剩余时间
lines-left = 剩余行数
garbage-left = 剩余垃圾行
best = 最佳
pace-ahead = 领先最佳 { $count } 行
pace-behind = 落后最佳 { $count } 行
pace-level = 与最佳持平
split = { $count } 行
hint-thinking = 思考中…
hint-hopeless = 已经无解，请撤销
hint-not-found = AI 没找到解法
hint-hold = 先把这块暂存
hint-spin = 最后旋转进去
apm = APM
pps = PPS
game-progress = { $points }，{ $lines }
kpp = KPP
finesse-faults = 极简失误

## Clears

single = 消一
double = 消二
triple = 消三
quad = 消四
mini-spin = T-spin Mini
spin-single = T-spin 消一
spin-double = T-spin 消二
spin-triple = T-spin 消三
perfect-clear = 全消
level-number = 等级 { $level }
back-to-back-short = B2B
combo = 连击
chain-count = ×{ $count }
gain = +{ $count }
go = 开始
lines-to-go = 还差 { $count } 行
points-to-go = 还差 { $count } 分
board-reset = 场地已清空

## The pause menu

paused = 已暂停
resume = 继续
save-a-copy = 另存一份
show-solution = 查看解法
settings = 设置
open-in-editor = 在编辑器中打开
open-in-sandbox = 在沙盒中打开
copied-to-share = 已复制，可以粘贴到任何地方。
save-and-leave = 保存并回到菜单
leave = 离开
leave-match = 退出对战
give-up = 放弃这一局
save-and-quit = 保存并关闭游戏
restart-question = 要重开吗？
restart-detail = 这一局将就此结束。
pause-not-saved = 还没保存！再选一次就会直接离开。
pause-sandbox-unranks = 这一局将不计入纪录。再选一次就会打开。
pause-copied = 副本在“个人档案”的“存档”里。
pause-cannot-save = 这一局无法保存。
pause-unranked = { $progress }；不计入纪录

## Results

game-over = 游戏结束
ending-block-out = 方块堆到顶了。
ending-lock-out = 方块锁定在了场地上方。
ending-garbage-out = 垃圾行把方块顶出了场地。
finished = 完成
ending-finished = 目标行数全部消完了。
out-of-pieces = 方块用完了
ending-out-of-pieces = 序列里没有方块了。
time-up = 时间到
ending-time-up = 你坚持到了最后。
game-ended = 对局结束
ending-forfeit = 你在暂停菜单里结束了这一局。
ending-bot-finished = AI 消完了目标行数。
ending-bot-time-up = AI 坚持到了最后。
ending-bot-forfeit = 这一局已经达到回放的长度上限。
new-best-time = 刷新最快纪录！
new-high-score = 刷新最高分！
standing-place = 个人纪录第 { $place } 名
standing-seeded = 指定了种子，单独列出
unranked-taken-over = 不计入纪录：中途接手
unranked-undo = 不计入纪录：用过撤销
unranked-hint = 不计入纪录：用过提示
unranked-bot = 不计入纪录：AI 代打
unranked-no-score = 不计入纪录：没有得分
unranked-unfinished = 不计入纪录：没有完成
standing-outside = 未进入个人前十
result-of-goal = { $done } / { $goal }
result-gap = { $gap }（个人最佳 { $result }）
result-aside = { $cause }{ $against }
previous-best = 原纪录：{ $result }
your-best = 个人最佳：{ $result }
longest-combo = 最大连击
pace-lines = 进度：行数
pace-score = 进度：分数
pace-this-game = 本局
pace-best = 之前的最佳
clears = 消除
trend-earlier = 较早
trend-latest = 最近
seconds = { $seconds } 秒
recent-times = 最近用时
recent-scores = 最近分数
play-again = 再来一局
watch-again = 再看一局
review-with-coach = 教练复盘
watch-replay = 看回放
pps-in-full = 每秒块数（PPS）
apm-in-full = 每分钟攻击（APM）
medal-won = 新奖牌：{ $medal }
medal-held = 你的奖牌：{ $medal }
medal-none = 还没有奖牌
try-next = 下局试试
advice-fill-a-row = 把一行从左到右填满，不留空，就能消除。
advice-hard-drop = 试试硬降：方块会立刻落到影子的位置。
advice-dig = 别把方块堆在垃圾行的缺口上方，让缺口露出来。
advice-stay-flat = 尽量堆得又低又平，不要盖住空洞。
advice-hold = 不好放的方块可以先暂存，以后再用。
advice-fewer-keys = 长按方向键滑到墙边，两个方向的旋转都用上，能少按很多键。
advice-look-ahead = 这一块还在下落时，就想好下一块放哪里。
advice-quads = 留出一列，用长条一次消四行。
advice-spins = T-spin 消二比消四得分更高。“学习”里的谜题会教你。
advice-coach = 让教练复盘这一局，找出损失最大的几步。

## Watching

watch-ready = 准备
watch-playing = 进行中
watch-pace = { $pace } PPS
bot = AI
watch-top-speed = 速度上限
watch-about = AI 看到的和你一样多。轮廓是它打算放的位置。
speed = 速度
take-over = 接手
take-over-whom = 接手哪一方？
take-over-against = 从这里接着打完这一局，对手是{ $bot }。
bot-forfeits = AI 被判负：{ $cause }
times = { $factor } ×
replay = 回放
replay-progress = { $made } / { $all }
played-on = 日期
replay-round = 第 { $round } / { $rounds } 局 · { $speed }
replay-next-round = 下一局
step = 逐块
replay-skip = 跳 10%
review = 复盘
