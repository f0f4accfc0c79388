## The interactive advisor

companion-help =
    Type each row as it happens, and get the best call.

    012=0-1         your call and its reply
    them 345=1-0    the opponent's call and your reply
    456             compare a call of your own
    edit 2 1-0      change your row 2 (or: edit them 2 345=1-1)
    delete 2        remove your row 2 (or: delete them 2)
    undo            take back the last change
    review          grade the moves so far
    quit            leave, and print the rows as a log
companion-prompt = Row
companion-edit-usage = Give the row's number, as in edit 2 1-0 or delete them 2.
companion-take-repair = Type a correction's number to take it, or edit a row, or undo.
nothing-to-undo = There is nothing to undo.

## Strategies

tally-secrets = { $count } secrets take { $total } calls: { $mean } on average, and { $worst } at worst.
tally-games = { $count } random games took { $total } calls: { $mean } on average (an estimate), and { $worst } at worst.
tally-headings = Calls | Count
proven = Proven: no strategy has a lower total.
not-proven = Not proven: a strategy with a lower total may exist.
verified = The strategy hits every secret of { $rules }.
no-book = There are books for 3, 4 and 5 distinct digits from 0-9. For other rules, use solve.
solve-progress = { $seconds } s: best total { $best }, lower bound { $bound }, { $nodes } nodes
solve-proven = Proven least, in { $nodes } nodes.
solve-unproven = Not proven. No strategy has a total below { $bound } ({ $nodes } nodes).
solve-impossible = Proven: no strategy hits every secret within { $calls } calls.
solve-none-found = The search stopped with no strategy within { $calls } calls, and no proof that none exists.
race-takes-no-limits = --objective race does not go with --max-calls, --possible-only, --checkpoint or --out.
race-exact = In the public race the first player wins { $wins } of { $pairs } pairs of secrets: { $chance }, proven.
race-estimate = The search stopped before a proof. The first player wins about { $chance }: an estimate, with both sides playing for the fewest calls.
sheet-heading =
    # A strategy for { $rules }
    # Make the first call. Find its reply (EAT-BITE) one step further in, and make the call beside it.
    # A call marked ! is sure to hit.

## The arena

arena-unknown-player = "{ $name }" is not a level, a strategy, thumb, master-thumb or cmd:PROGRAM.
arena-not-countable = --exhaustive needs deterministic strategies: no level, no program and not random, and race only up to 1000 codes.
arena-cannot-start = Cannot start { $program }: { $cause }
arena-forfeit = Game { $game }: { $loser } forfeits: { $cause }
arena-forfeits = Games forfeited by { $name }: { $count }
arena-heading = The results of { $player } against { $opponent }
arena-headings = Seat | Games | Wins | Draws | Losses | Score | 95% interval
arena-first = first
arena-second = second
arena-exact = exact
arena-table-heading = The score of each row against each column, with the 95% interval
calibration-headings = Positions | Chance shown | Score

## Saved games

history-headings = Game | Started | Level | Result | Calls | Rules
history-more = There are { $count } older games. Raise --limit to see them.
stats-headings = | Games | Won | Drawn | Lost | Calls to hit | Score

## The server

serve-ready = Numeron is at { $url }
serve-loopback = Only this machine can reach it. For phones and friends on your network, add --listen 0.0.0.0:{ $port }.
serve-network = Others on your network reach it at this machine's address, with port { $port }.
serve-cannot-listen = Cannot listen on { $address }: { $cause }
