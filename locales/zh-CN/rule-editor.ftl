### 选择和编辑规则。

## 内置规则，以及各自适合谁

rules-modern = 现代
rules-modern-summary = 适合所有人，新手从这里开始。
rules-league = 联赛
rules-league-summary = 适合靠 spin 和蓄力取胜的排位玩家。
rules-classic = 经典
rules-classic-summary = 适合喜欢 1989 年主机版的玩家。
rules-master = 大师
rules-master-summary = 适合在 20G 下冲段位的街机玩家。
rules-steady = 渐进
rules-steady-summary = 适合慢慢玩：每消十行加快一点。
rules-rush = 加速
rules-rush-summary = 适合速战速决：每得 1,000 分加快一档。
rules-pocket = 掌机
rules-pocket-summary = 适合怀念方块掌机的玩家：六种方块，速度不变。
