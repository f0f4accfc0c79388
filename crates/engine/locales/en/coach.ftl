## The opening of a review

recap-hit = You hit with your call { $calls }.
recap-their-hit = Your opponent hit with call { $calls }.
left-out-after-hit = The rows after the hit are left out.
left-out-opponent = The row { $clue } is out of turn, so your own calls are reviewed alone.
left-out-from = The row { $clue } does not fit the order of play, so the review ends before it.
rows-reordered = The rows did not alternate, so they are taken in turn, one for each side.

## Verdicts

grade-best = best
grade-good = good
grade-inaccuracy = inaccuracy
grade-mistake = mistake
grade-blunder = blunder
review-best = Nothing was better.
review-barely-better = { $best } was better by a hair.
review-better-chance = { $best } was better by { $loss } points of winning chance.
review-better-calls = { $best } was better by { $loss } calls.
review-probe = { $call } was a probe: it could not hit after { $clue }.
review-fine-probe = { $call } could not hit after { $clue }, but it was a fine probe.
review-ruled-out = { $clue } had already ruled out { $call }.
review-cannot-hit = { $call } could not hit after { $clue }.
review-repeated = { $call } had been called before.
review-harmless = Here that cost nothing.
study-call = { $whose } call { $number }
study-item = { $whose } { $item }
study-pass = { $whose } pass
study-demand = { $whose } demand

## Slips. A lesson never names the better call.

lesson-item-under-threat = With { $left } left against you, your opponent was closing in. That was the time for { $item }.
lesson-item-missed = The time for { $item } was before your call { $number }.
lesson-item-wasted = You used { $item } before your call { $number }. It was worth more kept for later.
lesson-target = It was the time for TARGET, but another digit would have told you more.
lesson-change = It was the time for CHANGE, but another position would have hidden your secret better.
lesson-demand = Against the DOUBLE, another position would have told you more.
lesson-repeated = Your call { $number } told you nothing new: you had called { $call } before.
lesson-hasty = Your call { $number }, { $call }, went for the hit, but could leave { $worst } of your { $count } candidates. It was better to narrow them down first.
lesson-long-shot = Your call { $number }, { $call }, was a long shot. Another candidate was likelier.
lesson-uneven = Your call { $number }, { $call }, could leave { $worst } of your { $count } candidates. Another call would have split them more evenly.
lesson-weak = Your call { $number }, { $call }, told you too little. Another call would have split your { $count } candidates better.
fault-item-missed = { $item } missed
fault-item-wasted = { $item } too early
fault-misaimed = An item misaimed
fault-overlooked = A clue overlooked
fault-timid = A gamble too late
fault-hasty = A gamble too early
fault-long-shot = A long shot
fault-uneven = An uneven split
lesson-overlooked = Your call { $number }, { $call }, could not be the secret: { $asked } would have got { $would }, not { $was }.
lesson-overlooked-item = Your call { $number }, { $call }, could not be the secret: { $item } had ruled it out.
lesson-no-probe = Nor was it a good probe, since it could leave { $worst } of your { $count }.
lesson-impossible = Your call { $number }, { $call }, could not be the secret: the rows from before it moved still count.
lesson-timid = Your call { $number }, { $call }, could not hit. With only { $count } left, it was time to go for it.
lesson-timid-under-threat = Your call { $number }, { $call }, could not hit. Your opponent had only { $left } left, so it was time to go for it.
lesson-hasty-with-time = Your call { $number }, { $call }, went for the hit. Your opponent still had { $left } left, so there was time to split first.

## What a choice may bring

two-sentences = { $first } { $second }
outlook-sure = It is sure to hit.
outlook-nothing = It tells nothing new.
outlook-no-hit = It cannot hit.
outlook-hit = It hits 1 time in { $count }.
outlook-settles = Any answer leaves just one.
outlook-left = It leaves { $mean } on average, { $worst } at most.
outlook-defence = It takes the caller from { $left } left to about { $after }.
outlook-double = It gives two calls in a row at { $count } left, for one card shown.
outlook-pass = It keeps the item, and lets the caller go on with { $left } left.

## A second try

retry-best = Yes! Nothing is better than { $call }.
retry-good = Yes, { $call } is close enough. { $cost }
retry-again = Not { $call }. { $cost } Try another.
retry-barely-lost = It gives up next to nothing.
retry-chance-lost = It gives up { $loss } points of winning chance.
retry-calls-lost = It gives up { $loss } calls.
retry-no-move = The game has no such move.
retry-any-call = any call
retry-not-open = That was not open there. These were: { $options }.

## Progress

rank-kyu = { $number } kyu
rank-dan = { $number } dan
rank-provisional = { $rank } (provisional)
rank-wait = { $count ->
        [one] One more game, and you have a rank.
       *[other] { $count } more games, and you have a rank.
    }
rank-too-large = A game with more than 5,040 codes has no rank.
rank-first = Your first rank is { $rank }!
rank-up = Promoted to { $rank }!
rank-down = Down to { $rank }.
rank-nearer = Nearer to { $next }.
rank-further = A little further from { $next }.
rank-same = Your rank holds.
trend-top = There is no higher rank.
trend-held-back = The habit that keeps you from { $next } is “{ $habit }”.
trend-clear = No one habit keeps you from { $next }.
habit-item-missed = An item missed
habit-item-wasted = An item too early
habit-count = It cost you in { $games } of your last { $played } games.
habit-rut = A second call by habit
habit-same-opening = You followed { $first } with { $second } in { $games } of { $played } games, whatever the reply.
habit-sweep = In { $games } of { $played } games your second call kept nothing of the first, whatever the reply.
remedy-rut = Let the first reply choose your second call. If it found much, keep some of the first call and move it.
remedy-item-missed = An item that you still hold at the end was worth nothing. Once either side has only a few left, play it.
remedy-item-wasted = An item can be played only once. Keep DOUBLE, SHUFFLE and CHANGE until they decide the race.
remedy-misaimed = Aim an item where the candidates differ most.
remedy-overlooked = Before you call, hold the call against each row: were it the secret, would that row have got the same reply?
remedy-timid = With very few left on either side, call something that can hit.
remedy-hasty = While there is time, a call that cannot hit but tests several open { word-digits } at once is often quicker.
remedy-long-shot = After a SHUFFLE or a CHANGE the candidates are not equally likely. Prefer one that more of the old ones lead to.
remedy-uneven = Look for a call to which your candidates would give many different replies.
course-no-step = The course has no such step.
course-unread = How far you are in the course cannot be read at "{ $line }". It is damaged, or a later release wrote it.
learn-blank = A row that scored nothing rules out all its { word-digits }. Start there.
learn-elimination = Strike out what is ruled out. If a row has only as many { word-digits } left as it scored, they are all in.
learn-accounted = If the { word-digits } that you know explain a row's whole reply, its others are out.
learn-wrong-place = In a row with no { word-eat }, nothing stands in its right place.
learn-here-or-nowhere = In a row with no { word-bite }, each { word-digit } is in its right place or out.
learn-clash = A { word-digit } is out if it has the same place in a row with no { word-eat } and in a row with no { word-bite }.
learn-head-count = If some rows supply the whole secret between them, everything else is out.
learn-leftover = If some rows supply too little, the rest of the secret lies outside them.
learn-comparison = If two rows are nearly alike, the difference in their replies comes from where they differ.
learn-landing = What a row scored must stand somewhere. If just enough places are left for it, nothing else goes there.
learn-reserved = If two { word-digits } fit only the same two places, those places are theirs.
learn-cases = List the codes that still fit. Then look for a call to which each would give a different reply.
learn-either-way = Try each { word-digit } that could be a row's { word-one-eat }. Whatever follows every time is true.
learn-overlap = If two rows score more than the secret has room for, what they share must be in.
learn-supposition = When nothing else helps, suppose one fact and follow it. If a row breaks, the opposite is true.
learn-item = An item's answer is a clue like any row. Mark what it rules out first.
learn-old-secret = CHANGE replaces one digit by another of its class. What earlier rows say of the other places still holds.
puzzle-item-misfit = { $code } is wrong: it does not agree with the item and the rows together.
exercise-fit = Several codes fit all these rows. Call any one of them.
exercise-call = The secret is one of { $codes }. Which call finds it soonest?
exercise-second-call = This reply leaves { $count } codes. Which second call finds the secret soonest?
exercise-call-loses = Not { $call }. It gives up { $lost } calls on average, and can leave { $worst }.
exercise-hint-candidate = The best call can hit, and leaves { $worst } at most.
exercise-hint-probe = The best call cannot hit, and leaves { $worst } at most.
exercise-best = Nothing is better than { $call }:
exercise-group = { $reply }: { $codes }
exercise-large-group = { $reply }: { $count } codes
exercise-aim = The secret is one of { $codes }. Which digit do you ask TARGET about?
exercise-aim-hint = Look for a digit that some candidates lack, and the others hold in different places.
exercise-aim-leaves = TARGET on { $digit } leaves { $mean } on average.
exercise-aim-again = { $leaves } Another digit leaves fewer.
exercise-attack = Candidates left: { $own } for you, { $their } for your opponent. It is your turn, and the only item left is your { $item }.
exercise-defend = Candidates left: { $own } for you, { $their } for your opponent, who is about to call. The only item left is your { $item }.
exercise-use = Use { $item }
exercise-keep = Keep it
exercise-timing-hint = Could the game end before you get another chance?
exercise-timing-figures = You win about { $used } if you use it now, and { $kept } if you keep it.
exercise-likeliest = Before the CHANGE the secret was one of { $before }. Now it is one of { $codes }. Which is likeliest?
exercise-likeliest-hint = For each, count the old candidates that this CHANGE can turn into it.
exercise-odds = { $code } has a chance of { $chance }.
exercise-likelier = { $odds } Another is likelier.

## Tips

tip-second = Let the first reply choose your second call
tip-second-proven = Say that you called { $first }. These second calls are proven to need the fewest calls, and { $probes } of the { $count } cannot hit: to learn more is often worth more than a small chance now. In a duel a hint plays for the win, and may prefer another call.
tip-second-found = Say that you called { $first }. These are the best second calls found, and { $probes } of the { $count } cannot hit: to learn more is often worth more than a small chance now. In a duel a hint plays for the win, and may prefer another call.
tip-second-headings = Reply | Left | Call | The pattern
pattern-kept = keep { $count }
pattern-moved = move { $count }
pattern-again = repeat { $count }
pattern-new = { $count } new
pattern-and = {", "}
tip-gamble = Gamble later than you think
tip-gamble-sentence = After { $rows } you have { $count } left. { $probe } cannot hit and { $candidate } can, yet the probe wins more often until your opponent is nearly there. These are your exact chances.
tip-gamble-headings = Opponent's left | Probe { $probe } | Candidate { $candidate }
tip-first = Calling first is a large edge
tip-first-sentence = These are the first player's exact chances when both play their best. For a fair match, swap seats after each game, or give the second player a last call.
tip-first-headings = Rule | First player wins
tip-first-usual = The first hit wins
tip-first-equalise = The second has a last call, and a draw counts half
tip-items = Items are not worth the same
tip-items-sentence = Calling first with no item, you win { $chance }. This is the estimate when you hold one item and your opponent has none.
tip-items-headings = Item | To win
tip-none = There is no such tip.
