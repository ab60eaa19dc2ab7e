manifest-too-large = 超过了 { $kilobytes } KB 的上限
manifest-bad-value = 第 { $line } 行：{ $key } { $cause }
manifest-not-text = 必须是放在引号里的文本
manifest-not-a-colour = 必须是颜色，例如 "#ffcc00"
manifest-not-one-of = 必须是 { $choices } 之一
manifest-newer = 的值太新，当前版本的 Minofall 不支持
manifest-more-faults = 另有 { $count } 个值有误
manifest-not-colours = 必须是 1 到 { $most } 种颜色的列表，例如 ["#ffcc00", "#00ccff"]
manifest-not-a-number = 必须是 { $least } 到 { $most } 之间的数
manifest-not-a-whole-number = 必须是 { $least } 到 { $most } 之间的整数
manifest-not-palettes = 必须写成 [[palette]]，并把颜色写在它下面
manifest-too-many-palettes = 出现了 { $most } 次以上，多出的不会使用
manifest-in-palette = 不能写在调色板里，请移到第一个 [[palette]] 之前

decoration-too-thin = 这张图会被切成九宫格，宽和高都至少要有 3 像素
