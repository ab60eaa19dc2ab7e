## 模式和长度

mode-of-lines = { $mode } { $lines } 行
mode-of-seconds = { $mode } { $seconds } 秒
mode-survival = 生存
mode-survival-summary = 垃圾行越涨越快，尽量坚持得久。
mode-marathon = 马拉松
mode-marathon-summary = 堆到顶之前，尽量多得分。
mode-sprint = 竞速
mode-sprint-summary = 用最短的时间消除 40 行。
mode-ultra = 限时打分
mode-ultra-summary = 两分钟内，尽量多得分。
mode-dig = 挖掘
mode-dig-summary = 用最短的时间挖穿 18 行垃圾。
mode-zen = 禅
mode-zen-summary = 没有终点，不用着急，可以撤销和重做。
