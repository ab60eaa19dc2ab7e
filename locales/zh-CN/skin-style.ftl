manifest-too-large = 超过了 { $kilobytes } KB 的上限
manifest-bad-value = 第 { $line } 行：{ $key } { $cause }
manifest-not-text = 必须是放在引号里的文本
manifest-not-a-colour = 必须是颜色，例如 "#ffcc00"
manifest-not-one-of = 必须是 { $choices } 之一
manifest-newer = 的值太新，当前版本的 Minofall 不支持
