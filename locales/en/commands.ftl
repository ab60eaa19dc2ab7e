### Errors on the command line.

## Arguments

usage-gravity-needed = --no-gravity needs --mode zen
usage-program-needs-modern = another program can play only --rules modern
usage-level = --level { $level }: the { $rules } rules start at levels { $first } to { $last }
usage-no-levels = --level { $level }: the { $rules } rules have no levels
usage-strength = the strengths are 1 to { $full }
usage-not-modern = '{ $kind }' is not a piece of the modern rules; use I O T S Z J L
usage-queue-length = give 1 to { $most } pieces
usage-error = error: { $cause }
usage-help = For more information, try '--help'.
usage-bad-value = invalid value '{ $value }' for '{ $option }': { $cause }
usage-choices = choose from { $choices }
usage-needs-value = '{ $option }' needs a value
usage-takes-no-value = '{ $option }' takes no more values
usage-unknown-argument = unexpected argument '{ $argument }'
usage-unknown-command = there is no command '{ $command }'
usage-suggestion = { $cause }; did you mean { $meant }?
usage-missing = these arguments are needed: { $arguments }
usage-repeated = '{ $option }' can be given only once
usage-not-a-number = it must be a whole number, 0 or more, and not too large
usage-not-utf8 = an argument is not UTF-8 text

## Failures

cli-no-such-program = { $program }: there is no such program
cli-cannot-write = cannot write in { $path }: { $cause }
cli-listen-setting = listen, in the settings, is not valid: { $cause }
cli-no-result = The match has no result. { $cause }
cli-nothing-to-resume = there is no unfinished game to resume
cli-no-such-page = --page { $page }: the fumen's last page is { $last }
cli-long-line = the line is longer than { $megabytes } MB
cli-not-utf8 = the line is not UTF-8
cli-bad-line = line { $line } could not be played
cli-bad-lines = { $count } lines could not be played, from line { $first }
cli-standard-input = standard input
cli-forfeits-game = { $name } forfeits game { $game }: { $cause }
cli-unplayable = It cannot be played as it is: { $cause }
cli-locks-missing = not every lock can be listed: { $cause }
cli-no-right-side = it is not a match, so it has no right side
cli-no-such-seat = it has no seat { $seat }
usage-several-bots = more than two players need a BOT that is a strength from 1 to 8, with no --pps
cli-not-reviewed = piece { $piece } cannot be reviewed
cli-and-more = { $first } (and { $count } more)
cli-language-faults =
    { $count ->
        [one] { $count } message is broken
       *[other] { $count } messages are broken
    }
cli-no-language-files = { $path } holds no .ftl file
cli-language-lacks = { $path } lacks { $id }, which is on line { $line } of what "minofall language export" prints
cli-language-total = { $path }: { $broken } broken, { $missing } missing
cli-the-host = The host
cli-the-guest = The guest
