## 规则文件里可能出现的问题

rule-unknown = 规则文件里没有 { $key }
rule-near-miss = 没有 { $key }；是不是想写 { $meant }？
rule-wrong-section = { $key } 应该写在 [{ $section }] 下面
rule-repeated = { $key } 已经在第 { $line } 行设置过了
rule-not-at-top = { $key } 应该写在文件开头、第一个小节之前
rule-version = version 必须是 1
rule-name = name 必须是加引号的 1 到 { $longest } 个字
rule-revision = { $base } 没有这个修订版；最新的是 { $last }
rule-not-whole = { $key } 必须是 { $least } 到 { $most } 的整数
rule-not-a-number = { $key } 必须是 { $least } 到 { $most } 的数
rule-not-by-rows = { $key } 必须是五个 { $least } 到 { $most } 的整数组成的列表，依次对应消 0、1、2、3、4 行
rule-not-a-list = { $key } 必须是最多 { $longest } 个 { $least } 到 { $most } 的整数组成的列表
rule-not-steps = { $key } 必须是 { $least } 到 { $most } 的数，或者是 { "{" } 0 = 500, 10 = 100 { "}" } 这样的表，键最大为 { $last }
rule-not-kicks = { $key } 必须是最多 { $longest } 个踢墙位移组成的列表，如 [[-1, 0], [0, 2]]，数字在 -{ $furthest } 到 { $furthest } 之间
rule-out-of-range = { $key } 超出范围
rule-no-starting-level = 最低起始等级（first，{ $first }）高于最高起始等级（last_start，{ $last }）
rule-starts-at-the-end = 最高起始等级（last_start，{ $last }）必须低于最高等级（highest，{ $highest }）
rule-too-fast = 没有锁定延迟时，下落一行至少要 { $least } 毫秒，但重力（ms_per_row）在 { $level } 级时更快
damage-rules = 其中的规则无法读取
rule-name-taken = { $path } 和 { $other } 重名了；请换一个名字
rule-too-many = 没有使用 { $path }：规则文件夹最多放 { $limit } 个文件

## 安装和保存规则

rules-installed = 已安装 { $name }。选一个模式开始吧。
rules-installed-and-selected = 已安装 { $name }，并已在“模式”中选中。
rules-not-installed = 规则未安装。{ $cause }
unwritten-rules = 自定义规则没有保存：{ $cause }
unsaved-rules = 自定义规则

## rules 命令

rules-file-heading =
    Minofall 规则文件。随意修改；不改的行可以删掉，
    缺少的项都取自 base。把文件拖到游戏窗口上即可安装。
    规则以文件名命名，也可以在开头加一行，例如：name = "我的规则"
rules-choices = 可选：{ $choices }
rules-range = 范围 { $least } 到 { $most }。
rules-check-passed = { $path } 可以使用：{ $name }，基于 { $base }。
rules-check-no-effect = 注意：按这个文件里的其他规则，[{ $section }] 下的 { $key } 不起作用。
rules-check-failed = { $path } 无法使用
usage-unknown-rules = { $cause }，或者给出规则文件
usage-no-lines = --lines 需要和 --mode sprint、dig 或 marathon 一起使用
usage-no-seconds = --seconds 需要和 --mode ultra 一起使用
