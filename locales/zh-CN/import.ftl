### 导入 TETR.IO 对局。

not-imported = 无法导入 { $path }：{ $cause }
import-done = 已导入，保存在“个人档案”的“回放”中。
import-left-out = 第 { $round } 局未导入，原因在 { $name } 一方：{ $cause }
import-more-left-out = 另有 { $count } 局未导入。
import-hint = 把 TETR.IO 对局文件（.ttrm）拖进窗口，就会加到这里。
mark-imported = 导入

## 文件无法导入的原因

import-unexpected = 它已损坏，或者不是 TETR.IO 对局（第 { $line } 行，第 { $column } 列）
import-not-a-match = 它不是 TETR.IO 对局
import-solo = 它是单人游戏，只能导入对局（.ttrm）
import-older-format = 它是 TETR.IO 引擎版本 19 之前的旧格式
import-not-two-players = 只能导入始终由同样两名玩家进行的对局
import-too-long = 它超过了 { $rounds } 局或 { $hours } 小时
import-no-round = 没有一局可以还原。第 { $round } 局 { $name } 一方：{ $cause }

## 某一局未导入的原因

import-older-version = 它来自引擎版本 { $version }，可导入的最早版本是 { $oldest }
import-option = 不支持选项 { $option } = { $value }
import-too-many-pieces = 它超过了 { $limit } 块
import-pieces-differ = 还原出的块数是 { $ours }，而文件记录的是 { $theirs }
import-lines-differ = 还原出的消行数是 { $ours }，而文件记录的是 { $theirs }
import-attack-differs = 还原出的攻击是 { $ours }，而文件记录的是 { $theirs }
import-garbage-differs = 还原出的垃圾行消除数是 { $ours }，而文件记录的是 { $theirs }
import-unreadable-attack = 其中有一次攻击无法读取
import-no-top-out = 还原出的对局没有顶死，而文件记录的是顶死
