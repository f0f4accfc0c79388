## Names

rules-distinct = { $digits } distinct digits from 0-{ $highest }
rules-repeats = { $digits } digits from 0-{ $highest } with repeats
rules-equalise = { $shape }, equalise
level-beginner = beginner
level-casual = casual
level-classic = classic
level-expert = expert
level-master = master
level-friend = friend
side-me = me
side-them = them
player-you = You
player-computer = Computer
correction = Correction
result-win = won
result-draw = drawn
result-loss = lost
result-unfinished = unfinished
all = all
candidates = { $count } { $count ->
        [one] candidate
       *[other] candidates
    }
left = { $count } left
position = position { $position }
numbered-row = row { $row }: { $clue }

## A game

game-title = Numeron: { $rules }, against { $level }
welcome =
    Each of you hides a number. Take turns to call a guess at the other's.

    EAT counts the digits that are in the right place.
    BITE counts those that are in the number, but elsewhere.

    If the secret is 718, the call 017 gets 1 EAT (the 1) and 1 BITE (the 7).
    The first to call the other's number wins.
you-start = You call first.
computer-starts = The computer calls first.
kits = Your items are { $yours }. The computer's are { $theirs }.
kit-help = Name three of double, highlow, target, slash, shuffle and change, but not both highlow and slash. Enter picks for you, and help explains them.
secret-help = Type your secret, or press Enter to have one drawn. To keep it in your head and give the replies yourself, type head.
your-secret = Your secret is { $secret }.
commitment = The computer has sealed its secret, and opens the seal at the end.
opening = The computer's secret was { $secret }. To check the seal:
you-use = You use { $item }.
computer-uses = The computer uses { $item }.
you-win = You win!
computer-wins = The computer wins.
you-resign = You resign. The computer wins.
draw = Both hit. It is a draw.
thinking = The computer is thinking
prompt-kit = Your items
prompt-secret = Your secret
prompt-call = Your call
prompt-call-or-item = Your call, or an attack item
prompt-last-call = Your last call, to draw
prompt-defence = Defend (as in shuffle 210 or change 014), or Enter to pass
prompt-announce = Defend (as in shuffle or change 1 H), or Enter to pass
prompt-demand = Which position must the computer show (1-{ $digits })
prompt-reply = The computer calls { $call }. EAT and BITE, as in 1-2
prompt-highlow = L (0-4) or H (5-9) for each of your digits, as in LHL
prompt-slash = Your largest digit minus your smallest
prompt-target = The position of your { $digit }, or none
prompt-reveal = Your digit at position { $position }
prompt-correction = The number of a correction, or fix ROW REPLY
prompt-rematch = rematch, review or quit
after-game-help = The game is over. Type rematch, review or quit.
no-hint-now = A hint is for when you have a choice to make.
fix-usage = To correct a reply, give its row and the right reply, as in fix 2 1-0.
word-resign = resign
play-help =
    Call a number, and hear EAT (digits in the right place) and BITE
    (digits that are in the secret, but elsewhere). The first hit wins.

    hint        the best call, and why
    memo        how likely each digit is at each position
    fix 2 1-0   correct your reply in row 2, if your secret is in your head
    resign      give up
    quit        leave; "numeron resume" goes on with the game
    rematch     after the game: play again, with the other side starting
    review      after the game: see where it was won and lost
items-help =
    Items, each once. Before your call:
    double       two calls, for showing the digit that the opponent picks
    highlow      whether each digit is LOW (0-4) or HIGH (5-9)
    target 7     where the 7 stands, if anywhere
    slash        the largest digit minus the smallest
    Before the opponent's call:
    shuffle 210  reorder your secret (in your head: shuffle)
    change 014   swap a digit for one of its class (in your head: change 3 L)
saved-to-resume = Game { $id } is saved. To go on: numeron resume
saved-to-review = Game { $id } is saved. To see where it was won and lost: numeron review --last

## The full screen

board-yours = You are after { $secret }
board-theirs = Computer is after { $secret }
in-your-head = yours
board-headings = # | Call | EAT | BITE | Left
items-left = Items: { $items }
memo-legend = + in | x out
keys-playing = Enter send   Tab hint   ? help   F3 resign   Esc quit
keys-over = Tab review   F3 rematch   Esc quit
keys-page = ↑ ↓ scroll   Esc back to the game
screen-too-small = Make the window at least { $width }x{ $height }, or use --plain.

## Advice

memo-heading = % for digit
memo-line = In the secret: { $sure }   Ruled out: { $out }
call-headings = Call | Hits now | Worst case | Expected calls | Chance to win | Candidates by reply
item-headings = Choice | Chance to win
estimate-legend = ~ marks an estimate. The other figures are proven.
advice-best = Best: { $choice }
advice-win-exact = Chance to win: { $chance } (exact: { $wins } of { $pairs } pairs of secrets)
advice-win-estimate = Chance to win: about { $chance } (an estimate)
advice-defence = If the opponent calls before you do: { $choice } ({ $chance })
advice-all-best = All best calls ({ $count }): { $codes }
choice-demand = position { $position }
choice-change = CHANGE at position { $position }
choice-pass = pass
reason-hit = You have hit, so the game is over.
reason-opponent-hit = The opponent has hit, so the game is over.
reason-opening = Every first call is as good as { $call }, since nothing tells the digits apart yet.
reason-only-candidate = Only { $call } fits every reply, so it hits.
reason-last-chance = The opponent knows your secret, so only a call that can hit now, like { $call }, is worth anything.
reason-last-call = The opponent has hit, so only a call that hits now, as { $call } may, saves a draw, which counts as half a win.
reason-candidate = The call { $call } may hit now, and it sorts the { $count } candidates into { $parts } groups of at most { $worst }.
reason-probe = The call { $call } cannot hit, but it sorts the { $count } candidates into { $parts } groups of at most { $worst }, which is worth giving up the chance of a hit now.
reason-fillers = The call { $call } cannot hit, and what is already ruled out ({ $digits }) only fills a place, so that the reply speaks of the other digits alone and sorts the { $count } candidates into { $parts } groups of at most { $worst }.
reason-attack = Using { $item } now adds an estimated { $gain } to your chance to win, compared with calling and keeping it for later.
reason-defend = Using { $item } now sets the opponent back, and adds an estimated { $gain } to your chance to win, compared with keeping it.
reason-pass = A defence item is worth more later: using one now would cost an estimated { $gain } of your chance to win.
reason-demand = The digit at position { $position } is the one that is estimated to help you most.
conflict = No secret fits these rows together: { $rows }.
repairs-heading = Any one of these corrections would mend it:
repairs-none = No single correction mends it, so at least two rows are wrong.
repair = row { $row } was { $clue } ({ $count } left)

## Review

grade-best = best
grade-good = good
grade-inaccuracy = inaccuracy
grade-mistake = mistake
grade-blunder = blunder
review-race-headings = # | By | Row | Left | Grade | Loss | Luck | Mine | Chart
review-solo-headings = # | By | Row | Left | Grade | Loss | Luck | Calls | Chart
review-race-legend = Loss and luck are points of the mover's chance to win. Mine is your chance.
review-solo-legend = Loss and luck are in calls. Calls is the expected length of the whole game.
review-remark = Move { $number } ({ $side }): { $comment }
review-chance-lost = { $loss } points of winning chance
review-calls-lost = { $loss } calls
review-best = Nothing was better.
review-better = { $best } was better by { $loss }.
review-probe = { $call } could not hit after { $clue }, but it was a fine probe. { $verdict }
review-ruled-out = { $clue } had already ruled out { $call }. { $verdict }
retry-prompt = Try again (move and call, as in 3 456), or Enter to leave
retry-usage = To try another call, give the move's number and the call: retry 3 456
retry-best = Yes! Nothing is better than { $call }.
retry-good = Yes, { $call } is close enough: it gives up only { $loss }.
retry-again = { $call } gives up { $loss }. Try another.

## Puzzles

puzzle-daily = The puzzle for { $date } (UTC)
puzzle-seeded = A puzzle (--seed { $seed })
puzzle-secret-question = Exactly one secret fits these rows. Which?
puzzle-force-question = These rows leave { $count } secrets. Which call makes sure of a hit within two calls?
puzzle-prompt = Your answer (or hint, answer, quit)
puzzle-right = Right!
puzzle-misfit = If the secret were { $code }, then { $call } would have got { $would } and not { $was }.
puzzle-ambiguous = If { $code } gets { $reply }, the secret could still be any of { $codes }.
puzzle-step = After { $row }, { $count } codes are left (surely in: { $sure }; out: { $out }).
puzzle-no-digit = none yet
puzzle-short-step = After { $row }, these are left: { $codes }.
puzzle-last-step = Of those, only { $answer } gives { $row }.
puzzle-candidates = The secret is one of { $codes }.
puzzle-force-answer = The secret is one of { $codes }, and each gives { $answer } a different reply:
puzzle-reply-means = Reply { $reply } means { $secret }.
puzzle-all-answers = All the calls that work: { $codes }.
puzzle-none = No such puzzle was found for these rules. Try another kind or difficulty.
