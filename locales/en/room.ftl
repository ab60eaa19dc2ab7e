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

## Over the internet

invite = Invite over the internet
invite-help-1 = You get one line to paste into any chat. Eight can play, and eight more can watch.
invite-help-2 = Your friends copy it, open Minofall and paste it.
invite-help-3 = There is no account, and nothing to set up on your router.
invitation = Invitation
invitation-give = Paste it into any chat. Whoever has it can come in, until you close the room.
invitation-damaged = The invitation is cut short or changed. Copy the whole of it, and paste it again.
invitation-newer = The invitation is from a newer Minofall. Update this one.
join-paste = Paste what the host sent you
join-nothing-yet = Copy what your friend sent and paste it here, or type the address on their screen.
lobby-capitals = Capitals do not matter.
not-joined = Could not join
your-friends = Your friends
link-direct = direct
link-relayed = relayed
relay = Relay
relay-public = iroh's public relays
relay-change = Use another relay
relay-go-on = Continue
relay-help = The address of an iroh relay, such as relay.example.org. Leave it empty for the public ones.
relay-form = a relay's address looks like https://relay.example.org, and has up to { $limit } characters
relay-bad-setting = The relay's address is not valid: { $cause }.
relay-reaching = Reaching the relay…
relay-lost = The relay has stopped answering, so nobody new can join. The game keeps trying, and the invitation stays the same.
relay-notice-title = Before you go on the internet
relay-notice = A third party's server, the relay at { $relay }, helps the games to connect. It and the other players can see your IP address.
relay-notice-public = A third party's server helps the games to connect: a public relay, run by the makers of iroh. It and the other players can see your IP address.
relay-notice-more = The relay cannot read your game or your chat. Nothing is contacted until you continue, or after you leave the room.
internet-not-built = This copy of Minofall was built without invitations. Use an address and a code, or install the usual build.
internet-no-public-relay = A development build has no public relay. Name a relay of your own, or use a release build.
internet-set-up = The connection could not be set up ({ $cause }). Check that a firewall is not blocking Minofall.
internet-public-relays-silent = No public relay answered. Check your internet connection and try again, or use another relay.
internet-own-relay-silent = The relay at { $relay } did not answer. Check your connection, its address and its certificate, or use another relay.
internet-hosts-relay-silent = The relay at { $relay } did not answer. Check your internet connection, or ask the host to use another relay.
internet-room-closed = Nobody answered this invitation. It works only while its room is open: ask the host for a new one.
