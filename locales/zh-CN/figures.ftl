## 规则在画面上增加的数据

levels-to-go = 还差 { $count } 级
