## Names

rules-distinct = { $digits } distinct { word-digits } from { ALPHABET() }
rules-repeats = { $digits } { word-digits } from { ALPHABET() } with repeats
rules-named = { game-name }: { $shape }
rules-equalise = { $shape }, equalise
level-beginner = beginner
level-casual = casual
level-classic = classic
level-expert = expert
level-master = master
level-friend = friend
side-me = me
side-them = them
result-win = won
result-draw = drawn
result-loss = lost
result-unfinished = unfinished
all = all

## Advice

no-hint-now = A hint is for when you have a choice to make.
choice-demand = position { $position }
choice-change = CHANGE at position { $position }
choice-pass = pass
reason-hit = You have hit, so the game is over.
reason-opponent-hit = The opponent has hit, so the game is over.
reason-opening = Every first call is as good as { $call }, since nothing tells the { word-digits } apart yet.
reason-only-candidate = Only { $call } fits every reply, so it hits.
reason-last-chance = The opponent knows your secret, so only a call that can hit now, like { $call }, is worth anything.
reason-last-call = The opponent has hit, so only a call that hits now, as { $call } may, saves a draw, which counts as half a win.
reason-candidate = The call { $call } may hit now, and it sorts the { $count } candidates into { $parts } groups of at most { $worst }.
reason-probe = The call { $call } cannot hit, but it sorts the { $count } candidates into { $parts } groups of at most { $worst }, which is worth giving up the chance of a hit now.
reason-fillers = The call { $call } cannot hit, and what is already ruled out ({ $digits }) only fills a place, so that the reply speaks of the other { word-digits } alone and sorts the { $count } candidates into { $parts } groups of at most { $worst }.
reason-attack = Using { $item } now adds an estimated { $gain } to your chance to win, compared with calling and keeping it for later.
reason-defend = Using { $item } now sets the opponent back, and adds an estimated { $gain } to your chance to win, compared with keeping it.
reason-pass = A defence item is worth more later: using one now would cost an estimated { $gain } of your chance to win.
reason-demand = The digit at position { $position } is the one that is estimated to help you most.
conflict = No secret fits these rows together: { $rows }.
repair = row { $row } was { $clue } ({ $count } left)

## Review

grade-best = best
grade-good = good
grade-inaccuracy = inaccuracy
grade-mistake = mistake
grade-blunder = blunder
review-chance-lost = { $loss } points of winning chance
review-calls-lost = { $loss } calls
review-best = Nothing was better.
review-better = { $best } was better by { $loss }.
review-probe = { $call } could not hit after { $clue }, but it was a fine probe. { $verdict }
review-ruled-out = { $clue } had already ruled out { $call }. { $verdict }
lesson-item-under-threat = With { $left } left against you, your opponent was about to hit. That was the time for { $item }.
lesson-item-missed = Before your call { $number } was the time for { $item }.
lesson-item-wasted = You used { $item } before your call { $number }. It was worth more kept for later.
lesson-target = It was the time for TARGET, but another digit would have told you more.
lesson-change = It was the time for CHANGE, but another position would have hidden your secret better.
lesson-demand = Against the DOUBLE, another position would have told you more.
lesson-repeated = Your call { $number } told you nothing new: you had called { $call } before.
lesson-ruled-out = Your call { $number }, { $call }, could not be the secret: { $clue } had ruled it out.
lesson-impossible = Your call { $number }, { $call }, could not be the secret, and it was time to go for the hit.
lesson-hasty = Your call { $number }, { $call }, went for the hit, but could leave { $worst } of your { $count } candidates. It was better to narrow them down first.
lesson-long-shot = Your call { $number }, { $call }, was a long shot. Another candidate was likelier.
lesson-uneven = Your call { $number }, { $call }, could leave { $worst } of your { $count } candidates. Another call would have split them more evenly.
lesson-weak = Your call { $number }, { $call }, told you too little. Another call would have split your { $count } candidates better.
retry-best = Yes! Nothing is better than { $call }.
retry-good = Yes, { $call } is close enough: it gives up only { $loss }.
retry-again = { $call } gives up { $loss }. Try another.

## Puzzles

puzzle-secret-question = Exactly one secret fits these rows. Which?
puzzle-force-question = These rows leave { $count } secrets. Which call makes sure of a hit within two calls?
puzzle-misfit = { $code } is wrong: it breaks row { $number }. { $call } would have got { $would }, not { $was }.
puzzle-ambiguous = { $code } does not work: if it gets { $reply }, the secret could still be any of { $codes }.
puzzle-candidates = The secret is one of { $codes }.
puzzle-force-answer = The secret is one of { $codes }, and each gives { $answer } a different reply:
puzzle-reply-means = Reply { $reply } means { $secret }.
puzzle-all-answers = All the calls that work: { $codes }.
lock-count = Ask for 1 to { $limit } locks.
puzzle-none = No such puzzle was found for these rules. Try another kind or difficulty.

## Strategies

no-book = There are books for 3, 4 and 5 distinct digits from 0-9, and for each named game. For other rules, use solve.
sheet-heading =
    # A strategy for { $rules }
    # Make the first call. Find its reply ({ word-eat }-{ word-bite }) one step further in, and make the call beside it.
    # A call marked ! is sure to hit.
