## 选择和编辑规则

rules-league = 联赛
rules-league-summary = 适合排位玩家：All-spin、连击倍率和蓄力。
rules-master = 大师
rules-master-summary = 适合街机玩家：最高 20G，有段位。
