### Errors on the command line.

## Arguments

usage-gravity-needed = --no-gravity 需要和 --mode zen 一起使用
usage-program-needs-modern = 外部程序只能使用 --rules modern
usage-level = --level { $level }：{ $rules } 规则的起始等级是 { $first } 到 { $last }
usage-no-levels = --level { $level }：{ $rules } 规则没有等级
usage-strength = 强度的范围是 1 到 { $full }
usage-not-modern = 现代规则里没有“{ $kind }”这种方块；请用 I O T S Z J L
usage-queue-length = 请给出 1 到 { $most } 个方块
usage-error = 错误：{ $cause }
usage-help = 更多信息请看 --help。
usage-bad-value = { $option } 不能是“{ $value }”：{ $cause }
usage-choices = 可选 { $choices }
usage-needs-value = { $option } 需要一个值
usage-takes-no-value = { $option } 不接受多余的值
usage-unknown-argument = 无法识别参数“{ $argument }”
usage-unknown-command = 没有“{ $command }”这个命令
usage-suggestion = { $cause }；是不是想写 { $meant }？
usage-missing = 缺少这些参数：{ $arguments }
usage-repeated = { $option } 只能写一次
usage-not-a-number = 必须是非负整数，且不能过大
usage-not-utf8 = 有一个参数不是 UTF-8 文本

## Failures

cli-no-such-program = { $program }：没有这个程序
cli-cannot-write = 无法写入 { $path }：{ $cause }
cli-listen-setting = 设置里的 listen 无效：{ $cause }
cli-no-result = 这场对战没有结果。{ $cause }
cli-nothing-to-resume = 没有可以继续的对局
cli-no-such-page = --page { $page }：这个 fumen 最后一页是第 { $last } 页
cli-long-line = 这一行超过了 { $megabytes } MB
cli-not-utf8 = 这一行不是 UTF-8 编码
cli-bad-line = 第 { $line } 行无法执行
cli-bad-lines = 有 { $count } 行无法执行，第一处在第 { $first } 行
cli-standard-input = 标准输入
cli-forfeits-game = { $name } 第 { $game } 局被判负：{ $cause }
cli-unplayable = 照现在这样还不能玩：{ $cause }
cli-locks-missing = 无法列出每一次锁定：{ $cause }
cli-no-right-side = 这不是对战的回放，没有右侧玩家
cli-no-such-seat = 没有第 { $seat } 个座位
usage-several-bots = 超过两名玩家时，BOT 必须是 1 到 8 的强度，且不能使用 --pps
cli-not-reviewed = 第 { $piece } 块无法复盘
cli-and-more = { $first }（另有 { $count } 处）
cli-language-faults = 有 { $count } 条文本存在错误
cli-no-language-files = { $path } 里没有 .ftl 文件
cli-language-lacks = { $path } 缺少 { $id }，它在 minofall language export 输出的第 { $line } 行
cli-language-total = { $path }：{ $broken } 条有错，{ $missing } 条缺失
cli-the-host = 房主
cli-the-guest = 访客
