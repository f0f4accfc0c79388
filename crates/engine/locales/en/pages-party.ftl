### The words of a party's screens. Only a server has them.

## Before a party

page-party-way = How to play
page-party-race = Race
page-party-together = Together
page-party-about-race = Everybody goes after the same secret. Fewer calls win, and time only breaks ties.
page-party-about-together = Everybody proposes the next call, and the host plays the favourite.
page-party-rounds = Rounds
page-party-time = Time for each
page-party-minutes = { $count } min
page-party-computer = A computer to beat
page-party-host-hides = I choose each secret
page-party-open = Open the party
page-party-earlier = Your parties

## The way in

page-party-code-on-screen = The code on the big screen
page-party-next = Next
page-party-type-code = Type a code
page-party-missing = This party is no longer here.
page-party-welcome = Join the party
page-party-is-over = This party is over.
page-party-door-closed = The door is closed.
page-party-name-drawn = You will be given a nickname.
page-party-removed = The host has taken you out of the party.
page-party-scan = Scan the code to join
page-party-or-open = Or open
page-party-code = Code
page-party-link = The link to join
page-party-players = { $count ->
        [1] { $count } player
       *[other] { $count } players
    }

## A phone

page-party-you-are-in = You are in!
page-party-watch-screen = Watch the big screen.
page-party-round = Round { $round } of { $rounds }
page-party-fewer-wins = Fewer calls win. Take your time.
page-party-calls-left = { $count ->
        [1] { $count } call left
       *[other] { $count } calls left
    }
page-party-no-calls-left = You have no calls left.
page-party-you-found = { $count ->
        [1] You found it in { $count } call!
       *[other] You found it in { $count } calls!
    }
page-party-covered = Your calls stay covered until the reveal, so that nobody can peek.
page-party-not-found = Not found this time
page-party-propose = Propose
page-party-propose-next = Propose the next call.
page-party-you-propose = You propose { $call }. You may change it.
page-party-place = No. { $place }
page-party-thanks = Thanks for playing!
page-party-in-history = Your games are in your history.
page-party-review-last = Review the last round

## The big screen

page-party-is-computer = computer
page-party-has-found = found it in
page-party-finders = Found by { $count } of { $among }
page-party-computer-took = { $count ->
        [1] { $name } took { $count } call.
       *[other] { $name } took { $count } calls.
    }
page-party-beaters = { $count ->
        [1] { $count } player took fewer!
       *[other] { $count } players took fewer!
    }
page-party-no-beaters = Nobody took fewer.
page-party-our-calls = Our calls
page-party-proposals = Proposals: { $count } of { $among }
page-party-we-found = { $count ->
        [1] We found it in { $count } call!
       *[other] We found it in { $count } calls!
    }
page-party-computer-won = The computer found ours first.
page-party-we-found-of = Together we found { $found } of { $rounds }.
page-party-secret-was = The secret was
page-party-this-round = This round
page-party-overall = Overall
page-party-found-of = { $found } of { $rounds } found

## The lesson

page-party-commonest = The commonest slip, in { $count } of { $among } games
page-party-our-slip = What we could do better
page-party-suppose = Suppose these were your calls.
page-party-called = Called next
page-party-better = Better
page-party-no-slips = Not one slip. Well played!
page-party-no-games = Nobody called in this round.

## The host

page-party-waiting = Waiting for players
page-party-end-round = End the round
page-party-really-end-round = End the round now, and show the secret?
page-party-looking = Looking through the games…
page-party-to-lesson = The lesson
page-party-next-round = Next round
page-party-to-podium = Final results
page-party-play = Call { $call }
page-party-type-call = Type a call
page-party-hide = Type the secret
page-party-about-hiding = The cards stay face down. If the room can see the pointer, use the keyboard.
page-party-player = Player
page-party-all-players = Players
page-party-rename = Draw another nickname
page-party-remove = Remove from the party
page-party-close-door = Close the door
page-party-draw-names = Draw nicknames
page-party-full-screen = Full screen
page-party-finish = End the party
page-party-really-finish = Go to the final results now? No more rounds can be played.

## The report

page-party-report = Report
page-party-round-number = Round { $round }
page-party-deleted-on = This party and its names will be deleted on { $time }. Save or print the report before then.
page-party-unmarked = { $count ->
        [1] { $count } game is still being looked through…
       *[other] { $count } games are still being looked through…
    }
page-party-about-skill = Skill is 100 for the best calls, whatever the luck, and halves with each call that the choices lost on average.
page-party-save-csv = Save as CSV
page-party-delete = Delete the party
page-party-really-delete = Delete this party, its names and this report?
page-party-about-deleting = Each player keeps their own games, without any name.
