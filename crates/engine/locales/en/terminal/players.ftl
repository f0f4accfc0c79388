## Players

player-no-program = "{ $name }" names no program, or leaves a quote open. Write it as in "cmd:python3 bot.py".
player-other-game = { $path } is a strategy for { $own }, and this game is { $asked }.
player-calls = { $name } calls { $call }.
player-failed = { $name } gave no call: { $cause }
player-needs-turns = A player can only be asked about a real game, in which the sides take turns and use at most one item in each. These rows are not such a game.
eval-failed = { $name } did not find the secret { $secret }: { $cause }
eval-no-tree = --out needs a strategy or a file that wastes no call.
guest-forfeits = { $name } forfeits: { $cause }

## Forfeits

forfeit-resigned = it resigned
forfeit-unasked = it flooded its output: nobody asked for "{ $text }" (does it print anything but its answers?)
asked-bot = It was sent "{ $line }", which asks for { $wanted }.
asked-player = It was asked for { $wanted }.
asked-after = { $asked } Its rows so far: { $rows }
wanted-call = a call
wanted-defence = "pass", or a defence item with the new secret, as in "shuffle { $EXAMPLE }"
wanted-demand = the position that a DOUBLE must show, as in "demand 2"
forfeit-stuck = it is stuck: it called { $call } { $times } times in a row
forfeit-max-calls = it had not hit by call { $most }
forfeit-cut-off = it had timed out or failed too often to be asked again
fault-count =
    { $games ->
        [1] In 1 game: { $cause }
       *[other] In { $games } games, the first of them: { $cause }
    }

## Results

run-stopped = Stopped early. These are the games that were finished.
run-stopped-python = This exception's "result" has what was done so far. At a prompt or in a notebook that is sys.last_value.result.
eval-interval = The 95% interval of the mean is { $low } to { $high }.
eval-failures = It failed in { $failures } of { $games } games, which the calls leave out.
arena-adjusted = With luck taken out: { $score }, with a 95% interval of { $low } to { $high }
arena-player-count = An arena takes 2 or more players, up to { $most }, and got { $count }.
arena-empty-folder = { $path } holds no bot: no program, and no file that ends in .py, .js, .mjs, .rb, .sh or .json.
arena-left-out = { $name } is left out: { $cause }
arena-withdrawn = { $name } timed out or failed too often to go on, so all of its games count as lost.
arena-too-few = Fewer than two players can play.
arena-not-deterministic = An exhaustive count needs deterministic players, and { $name } made different calls after the same replies.
arena-watches = An exhaustive count needs calls that follow from a player's own rows, and { $name } plays otherwise in a duel than alone.
arena-count-stopped = Stopped before anything was counted.
standings-adjusted = Standings by the score with luck taken out, ± the 95% interval
standings-plain = Standings, ± the 95% interval of any sampled score
standings-headings = # | Player | Without luck | Score | Games | Forfeits

## The report, pictures and tables

report-over-player = { $path } looks like a player, so the report is not written over it. Give a name such as report.html.
report-title = Tournament
report-terms = { $rules }. { $players } players, { $games } games, seed { $seed }.
report-standings = Standings
report-headings = # | Player | Score | Games won | Forfeits
report-adjusted-legend = The score is the share of the games won, with the luck of the replies taken out. A draw counts half. Each bar is a 95% interval, and the upright line is 50%. Where two bars overlap, more games may change the order.
report-plain-legend = The score is the share of the games won, and a draw counts half. Each bar is a 95% interval, and the upright line is 50%. Where two bars overlap, more games may change the order.
report-left-out = Left out
report-cross-table = Cross table
report-players = The players
report-results = Won { $wins }, drawn { $draws }, lost { $losses }
report-calls = Calls to hit, in { $games } games alone
report-mean = { $mean } on average, and { $worst } at worst
report-forfeits = Forfeits
report-forfeited =
    { $games ->
        [1] 1 game
       *[other] { $games } games, the first of them:
    }
report-costliest = The costliest move in { $games } games reviewed
report-no-slip = No move lost as much as 2 points.
report-game = Game { $game } against { $opponent }
plot-labels = Move | Chance to win | Expected calls | Mean | Failed | Turning point
needs-extra = This needs { $module }. Install it with: pip install "numeron[{ $extra }]"

## Files

not-a-strategy = { $path } is not a strategy file. Expected JSON whose "format" is "numeron-strategy", as numeron solve --out FILE writes it.
not-a-strategy-record = { not-a-strategy } This is a record of a game, which numeron review reads.
not-a-strategy-checkpoint = { not-a-strategy } This is a checkpoint, which numeron solve --checkpoint goes on from.
archive-too-many = At most { $limit } games can be saved. Play fewer.
archive-in-use = { $path } holds the games of an earlier arena. Give another folder, or delete them.
