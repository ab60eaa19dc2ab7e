### Puzzles and the editor.

## The editor's questions

editor-no-name = 谜题需要一个名称。
editor-name-help = 新建的文件也会用这个名字。
editor-hint-help = 玩家主动查看时才会显示。
editor-queue-help = 输入字母，例如 TSZO。留空则方块数量不限。
solver-looking = 正在求解…
solver-time-left = 最多还要 { $count } 秒。
solver-solved = 有解
solver-solved-detail = AI 找到了一种用 { $count } 块的解法。
solver-impossible = 无解
solver-impossible-detail = 这些方块的所有放法都试过或排除了。
solver-not-found = 限时内没找到解法
solver-not-found-detail = 放法太多，没能全部试完，所以仍然可能有解。
clash-question = 替换那个文件？
clash-detail = { $file } 里是另一道谜题，或者它在打开之后被别的程序改动过。
clash-keep-both = 两个都保留
clash-replace = 替换

## Goals

goal = 目标
task-lines = 消除 { $count } 行
task-any-spin-lines = 用任意方块的 Spin 消除 { $count } 行
task-spin-lines = 用 T-spin 消除 { $count } 行
task-perfect-clear = 达成全消，一格不留
task-garbage = 消除所有垃圾行
task-survive = 放置 { $count } 块
goal-spin-lines = Spin 行数
goal-garbage = 清除垃圾行
goal-survive = 生存
endless-pieces = 方块数量不限

## Choosing one

puzzles-make = 自己出题
puzzles-yours = 自制
chapter-first-steps = 第一步
chapter-quads = 消四
chapter-tucks = 平移与旋转
chapter-t-spins = T-spin
chapter-digging = 连击与挖掘
chapter-perfect-clears = 全消
mistakes-none = 暂无错题
mistakes-count = { $count } 道待练
mistakes-left = 还有 { $count } 道待练。
mistakes-empty = 错题本是空的。复盘一局就能找到错题。
editor-title = 编辑器
editor-help = 画一个场地，或者粘贴 fumen；试玩之后，可以用文件或链接分享。
puzzle-unfinished = 还没做完：{ $cause }。
puzzle-unreadable = 无法读取这个文件
puzzle-unplayable = 这道谜题不能玩：{ $cause }。

## Playing one

solution-looking = 正在求解…
solution-impossible = 这道题无解
solution-not-found = 限时内没找到解法
solution-shown = 这是一种解法
puzzle-solved-hinted = 借助提示完成
puzzle-solved = 完成！
puzzle-done = 已完成 { $done } / { $total }
puzzle-has-hint = 需要的话，可以看提示。
back-to-editor = 回到编辑器
solution-try = 自己试试
solution-again = 再看一遍
next-puzzle = 下一题
puzzle-again-unhinted = 不看提示再来一次
puzzle-again = 再玩一次
puzzle-show-move = 提示一步
puzzle-menu = 查看解法或离开
puzzle-pieces-left = 还剩 { $count } 块

## The editor

editor = 谜题编辑器
tool-solve = 检查是否有解
tool-fill-row = 填充这一行
tool-shift = 平移场地
tool-mirror = 镜像
tool-paste = 粘贴 fumen
tool-copy = 复制链接
tool-new = 新建谜题
editor-colour = 颜色
editor-colour-keys = 颜色：按 1 到 8
editor-puzzle = 谜题
editor-queue = 序列
editor-endless = 不限
editor-empty = 空
editor-count = 数量
editor-gravity = 重力
editor-page = 第 { $page } / { $pages } 页
editor-keep-page = 使用这一页
editor-paint = 绘制
editor-erase = 擦除
editor-type = 输入
editor-use = 使用
editor-next-panel = 切换面板
editor-unplayable = 现在还不能玩：{ $cause }。
editor-above-top = 顶部之上还有方块。把场地向下平移才能编辑它们。
editor-how = 在场地上拖动，或按住绘制键移动，就能连续绘制。右键擦除。
editor-ready = 可以试玩了。
editor-drafted = 保存之前会留作草稿
editor-saved = 已保存为 { $file }
editor-draft-resumed = 这是你上次留下的草稿。
editor-draft-archived = 之前的草稿已存入你的谜题，文件名是 { $file }。
editor-not-copied = 无法复制：{ $cause }。
editor-copied = 链接已复制，里面包含整道谜题。
editor-board-pasted = 场地已粘贴。请检查序列和目标。
editor-fumen-pasted = fumen 已粘贴。请检查目标。
editor-not-pasted = 没有粘贴：{ $cause }。
puzzle-new-name = 我的谜题
puzzle-from-game = 实战局面
puzzle-from-fumen = 来自 fumen
