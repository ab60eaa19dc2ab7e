## 模式和长度

mode-of-lines = { $mode } { $lines } 行
mode-of-seconds = { $mode } { $seconds } 秒
mode-survival = 生存
mode-survival-summary = 垃圾行越涨越快，尽量坚持得久。
