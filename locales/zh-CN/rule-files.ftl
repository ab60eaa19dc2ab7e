## 规则文件里可能出现的问题

rule-unknown = 规则文件里没有 { $key }
rule-near-miss = 没有 { $key }；是不是想写 { $meant }？
rule-wrong-section = { $key } 应该写在 [{ $section }] 下面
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
rule-no-starting-level = 最低起始等级高于最高起始等级
rule-too-fast = 没有锁定延迟时，下落一行至少要 { $least } 毫秒
damage-rules = 其中的规则无法读取
