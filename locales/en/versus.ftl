### Matches.

## The bot

strength-1 = Beginner
strength-2 = Novice
strength-3 = Casual
strength-4 = Regular
strength-5 = Skilled
strength-6 = Expert
strength-7 = Master
strength-8 = Full strength
bot-name = { $strength } bot
bot-name-full = Minofall bot
not-a-bot-speed = give the pieces per second as a number from { $least } to { $most }
setting-not-a-speed = { $key } is not "auto" or a speed: { $cause }

## Choosing a match

versus-group-bot = Against the bot
versus-group-local = On this computer
versus-group-network = Over the network
versus-bot = Play the bot
strength = Strength
strength-numbered = { $number }: { $name }
versus-friend = Play a friend beside you
keys-for-two = Keys for two
host-a-match = Host on your network
join-a-match = Join a room
bot-speed = { $pps } PPS
bot-speed-own = By strength
bot-speed-help = Strength is how well the bot places its pieces, and speed is how many it places each second. A slow, strong bot is a good one to learn from.
match-rules-own = Your own rules, which start from { $base }.
match-rules-help-1 = A match takes any rules in which clears send garbage, your own included.
match-rules-help-2 = Over the network the host chooses. The guest needs no copy of your rules.
handicap = Garbage handicap
handicap-ours = Garbage you get
handicap-theirs = Garbage they get
handicap-short = Handicap
handicap-none = None
handicap-against-bot = You { $ours }%, bot { $theirs }%
handicap-example = Of an attack of { $rows } lines
handicap-help-1 = To even out a match, let the weaker player receive less garbage, or the stronger one more.
handicap-help-2 = Beside a friend, you are the left player. Over the network, the host chooses for both.
usage-match-needs-attack = clears send no garbage under the { $rules } rules, so they cannot be used in a match; use modern, league, or a rule file with attack enabled
program-needs-modern = Another bot program can play only the Modern rules. Choose those, or one of the built-in bots.
rounds-to-win = First to
your-name = Your name
name-not-set = Not set
host-help-1 = You get an address and a short code to pass to your friends. Eight can play, and eight more can watch.
host-help-2 = They choose “Join a room”, and type or paste both.
host-help-3 = It is for friends on the same network or VPN, and needs no internet.
host-help-4 = There is no account and no server, and the match is encrypted.
join-help-1 = Your friend opens a room first, and sends you an invitation, or an address and a code.
join-help-2 = Copy the whole message, and paste it here.
join-help-3 = If the connection drops, the match goes on, and you have 15 seconds to get it back.
match-help = How a match goes
match-help-1 = Both players get the same pieces.
match-help-2 = Clear two lines or more at once, or make a T-spin, to send garbage to the other player.
match-help-3 = Garbage waits in the meter beside your board. Your own attacks cancel it first.
match-help-4 = The first player whose stack reaches the top loses the round.
name-help = It is shown over your board, to the other player, and in the replay.
program-help = The Tetris Bot Protocol program that is named in your settings file. It can play only the Modern rules.
slips-never = Never
slips-rate = 1 piece in { $count }
bot-previews = Next pieces that it looks at
bot-slips = Misdrops
bot-help = Both players get the same pieces. Clear two lines or more at once to send garbage. The first player whose stack reaches the top loses the round.
friend-help-title = Two at one computer
friend-help = A single pad goes to the right player. With two pads, the first goes to the left player.

## Names

player-left = Left player
player-right = Right player
player-you = You
player = Player
player-host = Host
player-guest = Guest
players = { $left } against { $right }

## Hosting and joining

lobby-bad-listen = In the settings file, listen is not valid: { $cause }.
lobby-bad-address = Check the address: { $cause }.
lobby-no-code = Type the code that is on the host's screen.
lobby-not-hosting = Not hosting
lobby-other-address = or { $address }
lobby-give = Give both to your friends.
address = Address
code = Code
first-release-terms = The other player has an older version of Minofall, so this match has the Modern rules and no handicap.
first-release-handling = The other player has an older version of Minofall, so only your DAS, ARR, DCD and soft drop settings apply in this match.
net-unknown-rules = This version of Minofall cannot read the host's rules. Update it, or ask the host to choose other rules.
net-program-needs-modern = The host has chosen other rules than Modern, and another bot program can play only those.
lobby-pad-help = LB and RB go to the other field. Capitals do not matter.
lobby-type = or type what is on the host's screen
lobby-connecting = Connecting…
lobby-wrong-code = Someone tried a wrong code.
lobby-turned-away = Someone could not join. { $cause }
lobby-copy = Copy it for your friends
lobby-any-port = Host on any free port
join = Join
next-field = Next field

## During a match

menu = Menu
match-first-to-ping = First to { $count } · ping { $ping } ms
match-first-to = First to { $count }
match-handicap = Receives { $percent }% garbage
matches-won =
    { $count ->
        [one] { $count } match won
       *[other] { $count } matches won
    }
match-silence = { $name } is not answering. Keep playing: they have { $seconds } s to reconnect.
attack = Attack
round-winner = Winner
round-drawn = Draw
match-paused = Every player is paused.
match-leave-question = Leave the match?
match-leave-detail = The match goes on while you decide.

## After a match

match-connection-lost = Connection lost
match-you-win = You win!
match-winner = { $name } wins
match-no-result = No result
match-drawn = A draw
match-length = { $rules }, first to { $count }, in { $time }
match-handicaps = Garbage handicap: { $us } { $ours }%, { $them } { $theirs }%
matches-score = Matches won: { $score }
forfeit-left = { $name } left the match.
forfeit-unheard = { $name } did not reconnect in time, and forfeits.
forfeit-away = { $name } dropped out.
forfeit-beaten = { $name } had topped out when the connection was lost.
rematch-left = { $name } has left.
rematch-waiting = Waiting for { $name } to accept a rematch…
rematch-wanted = { $name } wants a rematch.
rematch = Rematch
app-in-full = Attack per piece (APP)
vs-score = VS score
lines-sent = Lines sent
quads = Quads
spins = T-spins
match-all-spins = Spins
perfect-clears = Perfect clears
match-numbers-help = Attack is the garbage that your clears make. VS score is attack plus garbage cleared, per 100 seconds.
