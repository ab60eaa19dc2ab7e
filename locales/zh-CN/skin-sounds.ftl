sound-cut-short = 音频不完整
sound-unknown-format = 这不是长度已知的 WAV、OGG、MP3、FLAC、Opus 或 AIFF 音频
sound-too-long = 时长 { $seconds } 秒，上限是 { $limit } 秒
sound-unplayable = 这个音效无法播放（{ $detail }）
sound-unplayable-music = 这段音乐无法播放，请另存为 OGG、MP3、FLAC 或 WAV（{ $detail }）
sound-too-large-together = 这个皮肤的音效占用的内存会超过 { $megabytes } MB 的上限
sound-too-many-songs = 播放列表最多容纳 { $limit } 首歌曲，这一首及之后的歌曲不会播放
