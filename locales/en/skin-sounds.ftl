sound-cut-short = the sound is incomplete
sound-unknown-format = it is not a WAV, OGG, MP3, FLAC, Opus or AIFF sound of known length
sound-too-long = it lasts { $seconds } seconds, and the limit is { $limit }
sound-unplayable = it is not a sound that can be played ({ $detail })
sound-unplayable-music = it is not music that can be played; save it as OGG, MP3, FLAC or WAV ({ $detail })
sound-too-large-together = the skin's sounds would take more than { $megabytes } MB of memory, which is the limit
sound-too-many-songs = a playlist holds up to { $limit } songs, so this one and those after it are left out
