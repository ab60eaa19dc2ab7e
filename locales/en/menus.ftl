### The home screen, modes, learning and the profile.

## The home screen

versus = Versus
puzzles = Puzzles
continue = Continue
new-game = New game
play = Play
mode = Mode
rules = Rules
starting-level = Starting level
no-gravity = No gravity
one-speed = One speed
no-record = None yet
mark-unranked = not ranked
modes = Modes
modes-summary = Marathon, sprint, dig and more
versus-summary = The bot, a friend or the network
learn = Learn
learn-summary = Lessons, trainers and challenges
profile = Profile
profile-summary = Medals, progress and replays
settings-summary = Skin, sound, handling and keys
personal-best = Your best
options = Options
watch-the-bot = Watch the bot

## Learn

learn-puzzles = From your first line to spins, one idea at a time.
learn-solved = { $solved } of { $total } solved
learn-review = The coach grades every move of your games, or of a TETR.IO match dropped on the window.
learn-last-game = Your last game
learn-no-game = No game yet
learn-review-empty = Finish a game first, and then the coach can review it.
learn-mistakes-name = Mistakes
learn-mistakes = Try your worst moves again until you get them right.
learn-editor = Paint a board or paste a fumen, and share it.
learn-watch = See how the bot plays, and take over at any move.
learn-group-basics = Learn
learn-group-practise = Practise
learn-group-improve = Test yourself
learn-tutorial = Never played before? Nine small steps take you from your first line to a T-spin.
learn-openers = An opener is a plan for the first pieces of a match. Build one again and again, on fresh bags.
learn-openers-short = DT cannon and more
learn-perfect-clears = A perfect clear leaves the board empty. Every queue here has a solution: find it.
learn-perfect-clears-short = Clear it all
learn-finesse = Finesse is placing each piece with the fewest keys. It makes you faster without hurrying.
learn-finesse-short = Use fewer keys
learn-sandbox = Play with no goal. Paint on the board, choose the pieces, and undo whatever you like.
learn-sandbox-short = Try anything
learn-daily = One game a day, with the same pieces for everyone. Keep your streak going.
learn-ladder = Eight bots, each stronger than the last. How high can you climb?
learn-best-streak = Best streak: { $count }

## Medals

medal-bronze = Bronze
medal-silver = Silver
medal-gold = Gold
medal-platinum = Platinum
medal-next-time = { $medal }: finish in { $target }
medal-next-score = { $medal }: score { $target }
medal-next-survive = { $medal }: last for { $target }
medal-next-grade = { $medal }: reach grade { $target }
medal-next-short = { $medal }: { $target }
medals = Medals
medals-help = Your best result in each mode earns its medal.
medals-all = You have earned every medal here.
medals-none = This mode has no medals. Take your time.
medals-none-own-rules = Your own rules have records, but no medals.
medals-none-typed = This length has records, but no medals.

## Totals

overview = Overview
total-games = Solo games
total-time = Solo time
total-matches-won = Matches won
share-of = { $part } of { $whole }

## Records, replays and saves

records = Records
replays = Replays
saves = Saves
watch = Watch
date = Date
game = Game
result = Result
saved-on = Saved
record-unfinished = That game has not ended, so it has no replay yet.
records-empty = Finish a game of { $category } to set the first record.
records-empty-for-good = This version of the rules has no records in this mode.
replay-against = Against { $name }
mark-won = won
mark-lost = lost
mark-bot = bot
mark-record = record
replays-to-keep = Replays to keep (records and starred ones always stay)
replays-newest = The newest { $count }
replays-all = All of them
replays-empty = Every game that you finish is kept here. You can also drop a replay on the window.
jump-ten = Ten at a time
star = Star
replay-gone = That game's replay is no longer in the replays folder.
this-replay = The replay
save-delete-unfinished = The game will end here. Its replay is kept.
save-delete-question = Delete this save?
save-delete-yes = Delete it
save-delete-no = Keep it
saves-end-question =
    { $count ->
        [one] End { $count } game?
       *[other] End { $count } games?
    }
saves-end-detail = Each one keeps its score and its replay. Your latest unfinished game and your named copies stay as they are.
saves-end-yes = End them
saves-end-no = Keep them
saves-ending = Ending the older games…
saves-ending-left =
    { $count ->
        [one] { $count } game to go
       *[other] { $count } games to go
    }
save-in-use = Being played
save-unranked = Unfinished, not ranked
save-unfinished = Unfinished game
saves-empty = If you leave a game, you can go on with it from here. The pause menu can also save a copy under a name.
play-on = Play on
saves-end-older = End older games
mark-unfinished = unfinished
mark-resumed = resumed
mark-seed = seed { $seed }
save-delete-named = “{ $name }” will be deleted for good.

## Quitting with something not saved

unsaved-scores = Your latest scores
unsaved-stars = The stars on your replays
unsaved-settings = The settings that you changed
unsaved-solved = Which puzzles you solved
unsaved-practice = Your mistakes to practise
unsaved-reviews = Your accuracy in reviews
unsaved-progress = Your streaks and achievements
unsaved-draft = The editor's draft
unsaved-pads = Your pad's set-up
unsaved-still = It still cannot be saved.
unsaved-title = Not saved yet
unsaved-none = Everything is saved now
unsaved-safe = You can quit safely.
unsaved-retry = Try again, and quit if it works
unsaved-stay = Keep playing
unsaved-quit = Quit without saving
unsaved-games =
    { $count ->
        [one] { $count } unfinished game
       *[other] { $count } unfinished games
    }
unsaved-replays =
    { $count ->
        [one] { $count } replay
       *[other] { $count } replays
    }
unsaved-cause = The reason: { $cause }
