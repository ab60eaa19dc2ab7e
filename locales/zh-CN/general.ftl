### What the file is, and words that many screens share.

## The file

language-version = 1
language-name = 简体中文

## Values

list-separator = 、
with-cause = { $subject }：{ $cause }
at-line = { $path } 第 { $line } 行：{ $cause }
pair = { $first } · { $second }
phrase-pair = { $first }，{ $second }
points = { $count } 分
lines = { $count } 行
pieces = { $count } 块

## Keys and buttons on many screens

back = 返回
cancel = 取消
choose = 选择
select = 确定
change = 调整
open = 打开
done = 完成
save = 保存
delete = 删除
edit = 编辑
quit = 退出
stop = 停止
next-page = 下一页
try-again = 重试
off = 关
on = 开
none = 无
unreadable = 无法读取
name = 名称
naming-help = 输入一个名字，或者直接用这个。
loading = 请稍候…
list-position = 第 { $first }–{ $last } 项，共 { $total } 项
sound-off = 已静音
sound-on = 已取消静音
busy-in-match = 联机对战中不能打开其他内容。
playback-play = 播放
pad-keyboard-press = 输入
pad-keyboard-shift = 大小写

## Pads

pad-connected = 手柄已连接
pad-disconnected = 手柄已断开
pad-unusable = 有一个手柄无法使用：{ $cause }
pad-new = “{ $name }”是新的手柄。按它的任意键开始配置。
pad-not-set-up = 无法配置手柄：{ $cause }
pad-bad-mapping = 必须依次是手柄的 ID、名称和按键，用半角逗号隔开
