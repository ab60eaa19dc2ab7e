skin-default = 夜幕
skin-contrast = 高对比度
skin-lcd = 液晶掌机
skin-paper = 水墨
skin-neon = 霓虹
skin-pixel = 八位机
skin-assets = 默认（assets）

## The Skin page

skin-whole = 整套皮肤
skin-tiles = 方块
skin-background = 背景
skin-sounds = 音效
skin-music = 音乐
skin-part = 分类
skin-in-use = 使用中
skin-partly-in-use = 使用中（部分已替换）
skin-preview = 预览
skin-use = 使用
skin-open-folder = 打开文件夹
skin-folder-opened = 正在打开 { $path }
skin-help = 把皮肤拖进窗口就能添加。拖入方块贴图、照片、音效包或歌曲文件夹，则只替换那一部分。
skin-built-in = 游戏内置。
skin-from = 位于 { $path }
skin-by = 作者：{ $author }。{ $place }
skin-remove-question = 移除这款皮肤？
skin-remove-detail = 游戏皮肤目录中的文件夹“{ $name }”及其全部内容将被删除。
skin-removed = 已移除皮肤：{ $name }

## Notices

skin-installed = 已安装皮肤：{ $name }
skin-new-tiles = 已更换方块：{ $title }
skin-new-background = 已更换背景：{ $title }
skin-new-sounds = 已更换音效：{ $title }
skin-new-music = 已更换音乐：{ $title }
skin-not-copied = 游戏没有保存副本，请不要移动这些文件。{ $problem }
skin-assets-hidden = 当前选用了别的皮肤，所以 { $path } 没有生效。要使用它，请在设置的“皮肤”页选择“默认（assets）”。
skin-unused-rival = { $path } 没有生效，因为用的是 { $rival }。请删掉不想要的那个。
skin-unused-misspelt = { $path } 没有生效。文件名是不是应为 { $meant }？
skin-unused-picture = { $path } 没有生效。要使用它，请改名为 { $background } 或 { $sheet }。
skin-unused-unknown = { $path } 没有生效，因为皮肤里没有叫这个名字的文件。如果它是另一款皮肤，请把它拖进窗口。
skin-unused-sound = { $path } 没有生效。要用作消行音效，请改名为 { $clear }；要用作音乐，请放进 music 文件夹。
skin-unused-tile = { $path } 没有生效。请按方块命名，例如 T.png；要用于所有方块，请移到上一级文件夹并命名为 tile.png。
skin-unknown-key = skin.toml 第 { $line } 行：游戏不认识 { $key } 这个键。
skin-unused-more = 还有 { $count } 个文件没有生效。要查看原因，请运行：minofall skin check { $path }

## Faults

skin-cannot-remove = 无法移除皮肤：{ $cause }
skin-cannot-open-folder = 无法启动文件管理器：{ $cause }
tpse-damaged = 文件已损坏、不完整，或不是 TETR.IO PLUS 导出的文件（第 { $line } 行）
tpse-no-skin = 里面没有皮肤；请在 TETR.IO PLUS 中启用皮肤后再导出设置
tpse-not-embedded = 其中的“{ $key }”不是内嵌的图片，而游戏不会下载任何内容
skin-empty = 里面是空的
skin-nothing-to-use = 里面没有可以用作皮肤的文件
skin-too-many-files = 文件超过了 { $limit } 个的上限
skin-too-large = 皮肤超过了 { $megabytes } MB 的上限
skin-cannot-install = 皮肤无法安装到这里：{ $cause }
skin-already-there = 它已经存在，所以没有写入任何内容；请换一个新的文件夹
zip-damaged = 压缩包已损坏或不完整（{ $detail }）
zip-wrong-size = 压缩包已损坏或不完整（有文件的大小和记录不符）
zip-too-large = 压缩包超过了 { $megabytes } MB 的上限
zip-unpacks-too-large = 压缩包解压后超过了 { $megabytes } MB 的上限
zip-too-many-entries = 压缩包的条目超过了 { $limit } 个的上限
zip-cannot-unpack = 无法解压（{ $detail }）
font-cut-short = 字体文件不完整
font-undrawable = 这个字体无法绘制（{ $detail }）
font-blank = 这个字体无法绘制（字形是空白的）
font-path-not-utf8 = 它的路径不是 UTF-8 编码
cli-skin-lacks-part = { $path } 里没有 { $part } 这一部分
