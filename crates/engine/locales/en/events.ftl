## Who and what

name-you = You
name-beginner = Beginner
name-casual = Casual
name-classic = Classic
name-expert = Expert
name-master = Master
name-rival = Rival
name-coach = Coach
name-opponent = Opponent
own-you = your
own-computer = its
own-person = their
whose-you = your
whose = { $name }'s
card-1 = first card
card-2 = second card
card-3 = third card
card-4 = fourth card
card-5 = fifth card
card-6 = sixth card
finding-reply = { count-eat } { count-bite }
finding-absent = not there
finding-class = { $class } ({ $range })

## Events

event-call-you = You call { $call }: { $reply }.
event-call = { $name } calls { $call }: { $reply }.
event-highlow = { $name } used HIGH&LOW: { $whose } cards are { $classes }.
event-slash = { $name } used SLASH: { $whose } largest digit minus the smallest is { $span }.
event-target = { $name } used TARGET: { $digit } is { $whose } { $card }.
event-target-absent = { $name } used TARGET: there is no { $digit } in { $whose } secret.
event-double = { $name } used DOUBLE.
event-shown = { $name } showed { $own } { $card }: it is { $digit }.
event-shuffle = { $name } shuffled { $own } cards.
event-change = { $name } changed { $own } { $card } to another { $class } digit ({ $range }).
event-lost-turn-you = You lose a turn for defending.
event-lost-turn = { $name } loses a turn for defending.
event-corrected = { $name } corrected the answer to { $question }: { $answer }.
note-double-you = You call twice, and must show a card first.
note-double-against-you = { $name } calls twice, and must show you a card.
note-double = { $name } calls twice, and must show a card first.
note-moved-you = Your earlier calls were about the old secret.
note-moved = { $name }'s earlier calls were about the old secret.
note-replaces-call = The item takes the place of this turn's call.
brief-item = { $name }: { $item }
brief-shuffle = { $name } shuffled
brief-change = { $name } changed card { $position }

## What a game waits for

ask-call = Your call
ask-call-again = Your call again
ask-first-of-two = DOUBLE: first of two calls
ask-second-of-two = DOUBLE: second call
ask-last-call = Last call: hit to draw
ask-defend = Defend before { $name } calls?
ask-defend-again = Turn lost. Defend before { $name } calls again?
ask-demand = Which card must { $name } show?
ask-reply = { $name } calls { $call }. Your reply?
ask-highlow = HIGH&LOW: is each card LOW or HIGH?
ask-slash = SLASH: your largest digit minus the smallest?
ask-target = TARGET: where is your { $digit }?
ask-reveal = DOUBLE: what is your { $card }?
ask-correct = No secret fits your replies. Correct one.
ask-undo = You answered { $question } with "{ $answer }". Change it to:
ask-waiting = { $name } is thinking…
ask-over = The game is over.
caption-pass = Pass
caption-shuffle = Reorder to { $secret }
caption-feint = Keep { $secret }, as a bluff
caption-change = { $card }: { $old } to { $new }
caption-announce = { $card }: { $class }
caption-repair = Row { $row }: { $question } was { $answer }

## The end

ending-hit-won = { count-eat }. You win!
ending-hit-lost = { $winner } cracked your secret
ending-hit = { count-eat }. { $winner } wins!
ending-resigned-won = { $loser } resigned. You win!
ending-resigned-lost = You resigned. { $winner } wins.
ending-resigned = { $loser } resigned. { $winner } wins.
ending-clock-won = { $loser } ran out of time. You win!
ending-clock-lost = You ran out of time. { $winner } wins.
ending-clock = { $loser } ran out of time. { $winner } wins.
ending-draw = Both hit. It is a draw.
detail-hit = In { $calls } { $calls ->
        [one] call
       *[other] calls
    }. { $name } had { $left } left.
detail-hit-narrow = In { $calls } { $calls ->
        [one] call
       *[other] calls
    }. { $name } had 1 left: one call from winning.
detail-hit-narrow-won = In { $calls } { $calls ->
        [one] call
       *[other] calls
    }. { $name } had 1 left: one call from beating you.
detail-draw = In { $calls } { $calls ->
        [one] call
       *[other] calls
    }, with the very last one.
detail-cut-short = { $name } had { $left } left. { $other } had { $other_left }.
