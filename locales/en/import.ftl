### Importing a TETR.IO match.

not-imported = { $path } cannot be imported: { $cause }
import-done = Imported. It is kept in Profile, under Replays.
import-left-out = Round { $round } is left out, because of { $name }'s game: { $cause }
import-more-left-out =
    { $count ->
        [one] { $count } more round is left out.
       *[other] { $count } more rounds are left out.
    }
import-hint = Drop a TETR.IO match (.ttrm) on the window to add it here.
mark-imported = imported

## Why a file cannot be imported

import-unexpected = it is damaged, or not a TETR.IO match (line { $line }, column { $column })
import-not-a-match = it is not a TETR.IO match
import-solo = it is a solo game, and only matches (.ttrm) can be imported
import-older-format = it is in an older format, from before TETR.IO's engine version 19
import-not-two-players = only matches between the same two players can be imported
import-too-long = it is longer than { $rounds } rounds or { $hours } hours
import-no-round = no round can be followed. In round { $round }, of { $name }'s game: { $cause }

## Why a round is left out

import-older-version = it is from engine version { $version }, and the oldest that can be imported is { $oldest }
import-option = the option { $option } = { $value } is not supported
import-too-many-pieces = it has more than { $limit } pieces
import-pieces-differ = the piece count comes to { $ours } here, and the file says { $theirs }
import-lines-differ = the line count comes to { $ours } here, and the file says { $theirs }
import-attack-differs = the attack comes to { $ours } here, and the file says { $theirs }
import-garbage-differs = the garbage cleared comes to { $ours } here, and the file says { $theirs }
import-unreadable-attack = one of the attacks in it cannot be read
import-no-top-out = it does not top out here, and the file says that it did
