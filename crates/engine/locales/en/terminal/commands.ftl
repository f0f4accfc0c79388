## The interactive advisor

advisor-help =
    Type each row as it happens, and get the best call.

    { $EXAMPLE }={ example-reply }         your call and its reply
    them { $EXAMPLE }={ example-reply }    the opponent's call and your reply
    { $EXAMPLE }             compare a call of your own
    edit 2 { example-reply }      change your row 2 (or: edit them 2 { $EXAMPLE }={ example-reply })
    delete 2        remove your row 2 (or: delete them 2)
    turn them       say who calls next, where the rows mislead (or: turn me)
    undo            take back the last change
    review          grade the moves so far
    quit            leave, and print the rows as a log
advisor-prompt = Row
advisor-edit-usage = Give the row's number, as in edit 2 { example-reply } or delete them 2.
advisor-turn-usage = Say whose turn it is: turn me, or turn them.
advisor-take-repair = Type a correction's number to take it, or edit a row, or undo.
nothing-to-undo = There is nothing to undo.

## Strategies

tally-secrets = { $count } secrets take { $total } calls: { $mean } on average, and { $worst } at worst.
tally-games = { $count } random games took { $total } calls: { $mean } on average (an estimate), and { $worst } at worst.
tally-headings = Calls | Count
proven = Proven: no strategy has a lower total.
not-proven = Not proven: a strategy with a lower total may exist.
verified = The strategy hits every secret of { $rules }.
solve-progress = { $seconds } s: best total { $best }, lower bound { $bound }, { $nodes } nodes
solve-proven = Proven least, in { $nodes } nodes.
solve-unproven = Not proven. No strategy has a total below { $bound } ({ $nodes } nodes).
solve-impossible = Proven: no strategy hits every secret within { $calls } calls.
solve-none-found = The search stopped with no strategy within { $calls } calls, and no proof that none exists.
solve-call = Call { $call } next.
solve-worst-proven = Proven: no strategy has a worst case below { $calls }.
solve-worst-unproven = The search stopped before it knew whether a worst case below { $calls } is possible.
solve-already-hit = One of the rows is a hit, so nothing is left to solve.
solve-rows-format = A strategy that starts after some rows can be written only with --format sheet or --format dot.
longest-progress = { $seconds } s: { $secrets } need call { $calls }, at least { $bound }, { $nodes } nodes
longest-proven = Secrets that need call { $calls }: { $secrets }. Proven fewest, in { $nodes } nodes.
longest-unproven = Secrets that need call { $calls }: { $secrets }. Not proven. No strategy leaves fewer than { $bound } ({ $nodes } nodes).
against-progress = { $seconds } s: { $best } wins, at most { $bound }, { $nodes } nodes
against-wins = Over both seats it wins { $wins } of { $games } races: { $score }.
against-proven = Proven: no fixed strategy wins more ({ $nodes } nodes).
against-unproven = Not proven. No fixed strategy wins more than { $bound } ({ $nodes } nodes).
against-stopped = Stopped before the opponent had played all its games.
against-too-large = The game is too large for --against: its secrets times the opponent's games may be at most { $most }.
split-done = Wrote { $jobs } jobs to { $path }. They prove the total { $total } least, or improve it. Run numeron job for each number from 1, then numeron combine.
split-exists = { $path } already holds a proof. Go on with numeron job, or give another folder.
split-job-done = Job { $number } is now jobs { $first } to { $last }. Run numeron job for each, then numeron combine.
split-job-is-done = Job { $number } is done, so there is nothing to split.
split-job-is-proven = The parts of job { $number } need no more proof. Run numeron job for it to finish it.
split-too-many = A proof can have at most { $most } jobs. Give a smaller --into.
split-no-strategy = A proof starts from a fixed strategy that keeps to the limits and wastes no call. Write one with numeron solve --out FILE, and give --strategy file:FILE.
job-unknown = There is no job { $number }. This proof has { $jobs }, numbered from 1.
job-progress = { $seconds } s: job { $number } has reached { $bound } of { $limit }
job-refuted = Job { $number } ({ $calls }) is done: no total is below { $limit }.
job-improved = Job { $number } ({ $calls }) is done: its least total is { $total }, which beats { $limit }.
job-open = Job { $number } ({ $calls }) stopped at { $bound } of { $limit }. Run it again to go on.
combine-open = { $open } of { $jobs } jobs are not done. The first are: { $first }
race-takes-no-limits = --objective race does not go with rows, --max-calls, --possible-only, --checkpoint or --out.
race-exact = In the public race the first player wins { $wins } of { $pairs } pairs of secrets: { $chance }, proven.
race-estimate = The search stopped before a proof. The first player wins about { $chance }: an estimate, with both sides playing for the fewest calls.

## The arena

arena-unknown-player = "{ $name }" is not a player. Give a level ({ $levels }), a strategy ({ $strategies }), the path of a bot, "cmd:PROGRAM ARGS" or file:STRATEGY.
arena-not-countable = An exhaustive count needs deterministic players: a bot, a file, or a strategy other than random, and race only up to 1000 codes.
arena-cannot-start = Cannot start { $program }: { $cause }
arena-forfeit = Game { $game }: { $loser } forfeits: { $cause }
arena-forfeits = Games forfeited by { $name }: { $count }
arena-heading = The results of { $player } against { $opponent }
arena-headings = Seat | Games | Wins | Draws | Losses | Score | 95% interval
arena-first = first
arena-second = second
arena-exact = exact
arena-table-heading = The score of each row against each column, in percent
best-reply-heading = The most that anybody can score against { $name }, counted exactly over all pairs of secrets
best-reply-headings = Seat | Score
best-reply-usage = The best reply is counted and not played, against one player. Write it as in: numeron arena best-reply master --exhaustive
best-reply-too-large = This game has { $codes } codes. A best reply can be counted for 3 distinct symbols, and for other games of up to 125 codes.
best-reply-no-probabilities = The chances with which { $name } calls do not follow from the candidates alone. Give classic, expert, master, a strategy, or a file that wastes no call.
calibration-headings = Positions | Chance shown | Score

## Saved games

history-headings = Game | Started | Against | Result | Calls | Rules | With
history-more = There are { $count } older games. Raise --limit to see them.
stats-headings = | Games | Won | Drawn | Lost | Calls to hit | Score
no-data-dir = There is no data folder. Give --data-dir.
no-games = No game is saved yet.
no-finished-games = No game is finished yet.
no-unfinished-game = There is no unfinished game.
game-is-finished = Game { $id } is over. To review it: numeron review --game { $id }
history-par = par { $par }
history-series = series { $me }–{ $them }
stats-alone = { $game } alone
history-unknown-opponent = unknown
history-copy = unfinished (imported)
history-won-on-time = won on time
history-lost-on-time = lost on time
history-items = items
history-hints = { $count ->
    [one] 1 hint
   *[other] { $count } hints
}
history-filing = Indexing the saved games, which is needed only once: { $done } of { $total }. It is safe to stop.
history-filing-copy = Reading the saved games: { $done } of { $total }.
store-migrated = The saved games were upgraded to this release's format. A copy of them as they were is in { $path }, which you may delete once all is well.
backup-written = Wrote { $path }. Games: { $games }. Rooms: { $rooms }.
backup-lost = Games that the damaged file no longer holds: { $lost }.
history-rescued = { $cause } Showing what can be read.
imported = Games imported: { $added }. Already here: { $skipped }.
deleted = Game { $id } is deleted.

## The server

serve-ready = Numeron is at { $url }
serve-loopback = Only this machine can reach it. For phones and friends on your network, add --lan.
serve-lan = Scan the code with a phone on the same network. If that fails, let Numeron through this machine's firewall, or try { $urls }
serve-no-network = This machine is on no network, so no other device could reach it. Connect it, or leave out --lan.
serve-network = Others on your network reach it at { $urls }
serve-cannot-listen = Cannot listen on { $address }: { $cause }

## Advice

candidates = { $count } { $count ->
        [one] candidate
       *[other] candidates
    }
left = { $count } left
position = position { $position }
memo-heading = % for { word-digit }
memo-line = In the secret: { $sure }   Ruled out: { $out }
call-headings = Call | Hits now | Worst case | Expected calls | Chance to win | Candidates by reply |
item-headings = Choice | Chance to win
estimate-legend = ~ marks an estimate. The other figures are proven.
advice-best = Best: { $choice }
advice-win-exact = Chance to win: { $chance } (exact: { $wins } of { $pairs } pairs of secrets)
advice-win-estimate = Chance to win: about { $chance } (an estimate)
advice-defence = If the opponent calls before you do: { $choice } ({ $chance })
calls-alike = and { $count } like it
advice-assumes-turn = This takes you to call next. By the rows it is your opponent's turn: add --to-move them for that.
advice-best-found = Best calls found ({ $count }), an estimate: { $codes }
advice-sampled = This advice is an estimate: there were too many calls to try them all.
advice-all-best = All best calls ({ $count }): { $codes }

## Reviews

review-race-headings = # | By | Row | Left | Grade | Loss | Luck | Mine | Chart
review-solo-headings = # | By | Row | Left | Grade | Loss | Luck | Calls | Chart
review-race-legend = Loss and luck are points of the mover's chance to win. Mine is your chance.
review-solo-legend = Loss and luck are in calls. Calls is the expected length of the whole game.
review-race-summary = Skill { $skill } of 100, luck { $luck } points
review-solo-summary = Skill { $skill } of 100, luck { $luck } calls
review-secret = Secret: { $secret }
review-secret-of = Secret ({ $name }): { $secret }
review-turning-point = The move that mattered (# { $number }): { $sentence }
review-remark = Move { $number }: { $comment }
walk-start = Enter to step through the moves, or help
walk-on = Enter for the next move, or try another choice
walk-end = Enter to leave, or try another choice
walk-help = Enter shows the next move, back the one before, and a number that move. To try a call, an item or pass in its place, type it, as in { $EXAMPLE }, or after the move's number, as in 3 { $EXAMPLE }.
walk-in-game = Type review for the next move, or a move's number. To try another choice, add it: 3 { $EXAMPLE }
walk-move = Move { $number } of { $total }
walk-options = Open here: { $options }
study-left = { $name }: { $count } left
study-played = Played:
study-best = Best:
study-calls = { $calls } calls in all
study-hit = hit
progress-rank = Your rank is { $rank }, from { $games } games.
progress-you = You
progress-example = An example: numeron review --game { $id } --move { $number }
progress-step = To train it: numeron course { $step }
progress-calendar = The last four weeks (o played, * the day's secret solved):
progress-missed = A missed secret, which mends no streak: numeron solo --game { $game } --date { $date }
course-habit = your habit
course-passed = passed
course-back = the slip is back
course-go-on = To take the marked step: numeron course next
course-done = You have passed every step. One comes back if its slip does.
course-unknown = The course has no such step. Give a name or a number that numeron course lists, or next.
course-step = Step { $number }: { $title }
course-run = { $run } of { $total } in a row, at the first try and with no hint.
course-step-passed = Passed: { $title }! For the next step: numeron course next
puzzle-choice-prompt = { $options } (or hint, answer, quit)

## Puzzles

explain-step = Step { $number }: { $technique }
explain-step-rows = Step { $number }: { $technique } ({ $count ->
        [one] row
       *[other] rows
    } { $rows })
hint-then-step = Ask again for the next step.
hint-then-call = Ask again for the best call.
puzzle-daily = The puzzle for { $date }
puzzle-seeded = A puzzle (--seed { $seed })
puzzle-prompt = Your answer (or hint, answer, quit)
puzzle-right = Right!
puzzle-no-more-hints = That was the last hint. Type the code, or answer to see it.
puzzle-confirm = That ends the puzzle. Type answer again to see it.
lock-title = Crack the code (--seed { $seed })
lock-number = Lock { $number }
lock-key = Answer key

## Files and lines

read-not-utf8 = The line is not UTF-8 text.
file-unreadable = Cannot read { $path }: { $cause }
file-missing = Cannot read { $path }: there is no such file.
file-unwritable = Cannot write { $path }: { $cause }
file-too-large = { $path } is too large: the limit is { $limit }.
file-is-database = { $path } is a database, and is not replaced.
checkpoint-other-search = { $path } is a checkpoint for other rules or limits. Give the same options, or another file.
checkpoint-newer = { $path } is a checkpoint from a newer Numeron.
checkpoint-damaged = { $path } is damaged or not a checkpoint. It is left as it is.

## The command line

help-examples = Examples:
help-shared-options = Options for every command
help-more-options = "numeron --help" lists the options of every command, such as --game, --digits, --lang and --json.
help-usage = Usage:
help-commands = Commands
help-for-playing = To play
help-for-improving = To play better
help-for-saved-games = To look after your saved games
help-for-research = To measure and prove strategies
help-for-bots = To write and test bots
help-for-help = To learn the commands
help-arguments = Arguments
help-options = Options
help-default = [default: { $value }]
help-choices = [possible values: { $choices }]
help-help-command = Print this message, or the help of a command
help-help-option = Print help
help-version-option = Print the version
nine-symbols = --symbols 9 plays with 0-8. For 1-9, use --game baseball or --alphabet 123456789.
review-one-source = Give one game to review: a file, --last, or --game with its number in the history.
try-digits = { $message } For that game, add --digits { $found }.
usage-unknown-command = There is no command "{ $name }".
usage-unknown-argument = "{ $argument }" is not expected here.
usage-missing = Give { $argument }.
usage-too-few = Give { $least } or more for { $argument }.
usage-no-value = { $argument } needs a value.
usage-bad-value = "{ $value }" is not a value for { $argument }.
usage-twice = { $argument } is given twice.
usage-conflict = { $argument } cannot be used with { $other }.
usage-choices = The choices are { $choices }.
usage-similar = Did you mean { $name }?
usage-see-help = For more, add --help.
wanted-number = Give a whole number of 0 or more.
wanted-smaller = That number is too large.
wanted-range = Give a number from { $least } to { $most }.
wanted-at-least = Give a number of { $least } or more.
wanted-seconds = Give a number of seconds from 0 to 32000000.
wanted-memory = Give a size from 32MB to 1000GB.
wanted-storage = Give a size of 1MB or more, as in 20GB.
wanted-network = Give an address or a network, as in 127.0.0.1 or 172.16.0.0/12.
wanted-game = Give a game's number in the history, or one of { $games }.
wanted-colours = Give 2 to 10 of { $colours }, with commas between them.
wanted-meaning = Give the words, an equals sign and their meaning, as in "Rien n'est bon=0-0".
read-line = line { $line }
meanings-ask = Line { $line }: what does "{ $words }" mean?
meanings-pick = Type the letter before an answer, or quit.
meanings-kept = Your answers are remembered in { $path }. To change one, give it with --means.
meanings-option = Answer each with --means "WORDS=MEANING".
meanings-keyword = Answer each with means={"{"}"WORDS": "MEANING"{"}"}.
bot-lacks-rules = { $name } does not say that it knows these rules: { $rules }. A bot that does answers the greeting with "ready { $rules }".
file-is-other-kind = { $path } holds another kind of file that may still be needed, and is not replaced. Choose another name.
file-twice = { $path } is named for two different outputs. Give each its own file.
file-holds-more = { $path } holds more, or something better, and is kept as it is. The new one is in { $other }.
solve-weighted = After that SHUFFLE or CHANGE the candidates are not equally likely, which the solver cannot weigh. The advisor can.
only-possible = This holds only among strategies that call nothing but candidates. Others may do better.
only-within = This holds only among strategies that never take more than { $calls } calls.
against-estimate = Over both seats it scores an estimated { $score } (95% interval { $low } - { $high }).
against-cut-short = The search stopped early, so another strategy may score more ({ $nodes } nodes).
against-sampled = That rests on { $count } games that { $name } played alone. It may play otherwise in a race.
rules-not-taken = This command takes no options that choose a game, such as --game or --digits.
combine-trusts = This rests on the jobs' checkpoints, whose searches were not run again.
export-leaves-visitors = Games of the server's visitors are not exported (there are { $count }). numeron backup keeps them all.
export-nothing = { $path } holds no game of yours, so nothing was written.
history-unrated = unrated
stats-unrated = Unrated games, which are left out: { $count }. They had hints, a known or reported secret, or other players.
