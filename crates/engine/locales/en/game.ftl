## Names

rules-distinct = { $digits } distinct { word-digits } from { $ALPHABET }
rules-repeats = { $digits } { word-digits } from { $ALPHABET } with repeats
rules-no-leading-zero = { $shape }, no leading zero
rules-repeat-calls = { $shape }, calls may repeat
rules-eat-only = { $shape }, only { word-eat } told
rules-named = { game-name }: { $shape }
rules-equalise = { $shape }, with a last call for the second player
level-beginner = beginner
level-casual = casual
level-classic = classic
level-expert = expert
level-master = master
level-rival = rival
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
choice-demand = card { $position }
choice-change = CHANGE of card { $position }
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
reason-demand = The digit on card { $position } is the one that is estimated to help you most.
reason-waiting = Your opponent calls next, with { $theirs } left. After that, { $call } would find their secret in the fewest calls.
reason-waiting-known = Your opponent knows your secret, and calls next.
reason-waiting-last-call = You have hit. Your opponent has one last call, with { $theirs } left.
conflict-mine = No secret fits these of your rows together: { $rows }.
conflict-theirs = No secret fits these of your opponent's rows together: { $rows }.
conflict = No secret fits these rows together: { $rows }.
repair = row { $row } was { $clue } ({ $count } left)

## Puzzles

puzzle-secret-question = Exactly one secret fits these rows. Which?
puzzle-force-question = These rows leave { $count } secrets. Which call makes sure of a hit within two calls?
puzzle-misfit = { $code } is wrong: it breaks row { $number }. { $call } would have got { $would }, not { $was }.
puzzle-ambiguous = { $code } does not work: if it gets { $reply }, the secret could still be any of { $codes }.
puzzle-candidates = The secret is one of { $codes }.
puzzle-force-answer = The secret is one of { $codes }, and each gives { $answer } a different reply:
puzzle-reply-means = Reply { $reply } means { $secret }.
puzzle-all-answers = All the calls that work: { $codes }.
puzzle-none = No such puzzle was found for these rules. Try another kind or difficulty.

## Strategies

no-book = There are books for 3, 4 and 5 distinct digits from 0-9 and for each named game, with no further rules. For any other game, use solve.
sheet-heading =
    # A strategy for { $rules }
    # Make the first call. Find its reply ({ $reply }) one step further in, and make the call beside it.
    # A call marked ! is sure to hit.
numbered-row = row { $row }: { $clue }
repairs-none = No single correction mends it, so at least two rows are wrong.
repairs-heading = Any one of these corrections would mend it:
sheet-reply = { word-eat }-{ word-bite }
