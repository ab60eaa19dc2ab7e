### Rooms, and matches of more than two.

versus-bots = Play several bots
bots-help-1 = Play up to seven bots at once, each for themselves or in two teams.
bots-help-2 = Everyone gets the same pieces. The last player or team left in wins the round.
bots-help-3 = Among more than two, your attacks go to one target: at random, to the player you choose, or back at whoever attacked you last.

## The lobby

room = Room
room-ready = I am ready
room-not-ready = Wait, I am not ready
room-playing = Playing
room-watching = Watching
room-first-to = First to
room-teams = Teams
room-two-teams = Two teams
room-no-teams = Free for all
room-add-bot = + Add a bot
room-members = Who is here
room-garbage = Garbage
room-ping = Ping
room-millis = { $millis } ms
room-matches = Matches
rounds-won = Rounds
room-swap-team = Other team
room-remove = Remove
room-remove-question = Remove them from the room?
room-leave-question = Leave the room?
room-leave-host = You are the host, so the room closes for everyone.
room-leave-guest = You can join again while it is open.
room-needs-players = Waiting for players
room-needs-teams = Each team needs a player
room-in-round = You join at the next round
room-waits-for-you = Waiting for you
room-waits-for = Waiting for { $name }
room-waits-for-several = { $count } are not ready
team-blue = Blue team
team-orange = Orange team
name-numbered = { $name } { $number }

## Chat

room-chat = Chat
room-say = Say something…
room-send = Send
room-chat-help = Everyone in the room sees it. A line may have { $limit } characters.
room-too-fast = Wait a moment before the next line.
room-said = { $name }: { $text }
room-came = { $name } has joined.
room-left = { $name } has left.
room-lost = { $name } has lost the connection.
room-removed = { $name } was removed.
room-strayed = { $name } was dropped, because their game no longer agreed with the host's.
room-first-release = { $name } has an older Minofall. When you are ready, you two play by the Modern rules with no handicap.

## During a round

target = Target: { $name } ({ $how })
target-random = random
target-payback = payback
target-chosen = chosen
seat-out = Out
round-won-by = { $name } wins the round
round-shared = The round is shared
watch-another = Next player
room-to-lobby = Wait in the lobby
room-call-round = End the round
replay-of-room = A match of { $count }
mark-watched = watched
