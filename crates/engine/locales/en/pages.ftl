### The pages' words. Only `$count` may choose a form, and only the singular.

## Everywhere

page-home = Home
page-back = Back
page-menu = Menu
page-close = Close
page-cancel = Cancel
page-again = Try again
page-next = Next
page-none = None
page-share = Share
page-copied = Copied.
page-copy = Copy
page-loading = Still loading…
page-copy-by-hand = Tap the text to select it, and copy it.
page-no-page = There is nothing at this link.
page-needs-server = Rooms and parties need a Numeron server, which this site does not have.
page-unreachable = The game cannot be reached. Check your connection and try again.
page-resending = The connection is poor. That is being sent again.
page-resending-move = The connection is poor. Your move is kept, and is being sent again.
page-row-gone = That row has changed meanwhile, so nothing was done to it.
page-busy = The server is busy. Try again in a moment.
page-not-stored = The game has not finished downloading. Connect once more, and it will then work offline.
page-too-old = This browser is too old for Numeron. It needs Safari 16.4, Chrome 111 or Firefox 121, or later.
page-engine-failed = Something went wrong, and your games are unchanged. ({ $cause })
page-file-too-large = The file is too large: the limit is { $megabytes } MB.

## Settings

page-help = Help
page-look-and-sound = Look and sound
page-switch-counts = Count the codes that are left
page-switch-marks = Mark what is proven for me
page-switch-hints = Offer hints
page-switch-covered = Keep my secret face down
page-switch-banter = Let the computer talk
page-switch-paced = Reveal moves one by one
page-switch-sound = Sound
page-switch-vibration = Vibration
page-dark = Dark theme

## Home

page-tagline = Crack their code before they crack yours.
page-play = Play
page-resume = Resume
page-back-to-room = Back to your room
page-your-room = Your room
page-room-with = Room with { $name }
page-all-rooms = All { $count } rooms
page-invitation-open = Waiting for a guest
page-your-turn = Your turn
page-next-game-due = On to the next game
page-rematch-offered = Wants a rematch
page-with-items = items
page-digits = { $count } digits
page-call-count =
    { $count ->
        [1] { $count } call
       *[other] { $count } calls
    }
page-learn = Learn and improve
page-ready-offline = Ready to play offline
page-home-friend = Play in a room
page-about-friend = Each on their own device, by link or QR code.
page-party = Party
page-back-to-party = Back to the party
page-host-party = Host a party
page-about-host-party = A class or a living room on one secret, with a big screen.
page-join-party = Join a party
page-about-join-party = With the code on the big screen.
page-home-lesson = How to play
page-about-lesson = In two minutes
page-lesson-game = The basic game, Numer0n
page-home-history = History
page-about-history = Games and results
page-home-advisor = Advisor
page-about-advisor = For a real game
page-home-explorer = Strategy
page-explore-strategy = Follow the best strategy, reply by reply
page-home-daily = Today's secret
page-about-daily = One a day, for all
page-keep-streak = Keep your { $count }-day streak
page-daily-tomorrow = Another tomorrow
page-together = With someone
page-about-together = One phone or a link
page-home-tips = Tips
page-about-tips = And the best strategy
page-home-progress = Progress
page-about-progress = Your rank and habits

## Before a game

page-level-and-rules = Level and rules
page-new-game = New game
page-start = Start
page-opponent = Opponent
page-level-rising = Auto
page-level-beginner = { name-beginner }
page-level-casual = { name-casual }
page-level-classic = { name-classic }
page-level-expert = { name-expert }
page-level-master = { name-master }
page-level-rival = { name-rival }
page-level-friend = Friend
page-level-all = All
page-about-rising = Starts easy, and then follows your rank.
page-about-beginner = Often overlooks a clue.
page-about-casual = Sometimes overlooks a clue.
page-about-classic = Never overlooks a clue.
page-about-expert = Plays for the fewest calls.
page-about-master = Watches you, and gambles when it must.
page-about-rival = Studies your past games, but never sees this secret.
page-predictable = Your secrets are predictable
page-field-level = Level
page-field-seat = Who calls first
page-field-digits = Length
page-field-holes = Holes
page-field-colours = Colours on the board: { $count }
page-colour-red = red
page-colour-green = green
page-colour-blue = blue
page-colour-yellow = yellow
page-colour-orange = orange
page-colour-purple = purple
page-colour-pink = pink
page-colour-white = white
page-colour-black = black
page-colour-brown = brown
page-colour-grey = grey
page-colour-cyan = cyan
page-colour-blank = empty hole
page-field-symbols = Symbols
page-field-items = Items
page-field-clock = Time for each move
page-seat-first = You
page-seat-second = Computer
page-seat-coin = Coin
page-secret-typed = Ask each game
page-secret-random = Pick for me
page-secret-head = In my head
page-items-none = None
page-items-same = Same kit
page-items-tv = Each picks
page-pick-kit = Pick three items
page-more-options = More options
page-rule-repeats = Repeats are allowed
page-rule-repeat-calls = Calls may repeat, but not the secret
page-rule-no-leading-zero = Nothing begins with 0
page-rule-eat-only = A reply counts only what is in the right place
page-brief-no-leading-zero = no leading 0
page-brief-repeat-calls = calls may repeat
page-brief-eat-only = exact hits only
page-rule-equalise = The second player gets a last call
page-rule-any-kit = Any kit of up to six items
page-rule-item-costs-turn = Every item but DOUBLE costs a turn
page-rule-shuffle-must-move = SHUFFLE must change the order
page-hide-your-secret = Choose your { $secret }
page-hide-it = Hide it and start
page-pick-for-me = Pick for me and start
page-keep-in-head = Keep it in my head
page-field-secret = Your secret
page-you-call-first = You call first
page-calls-first = { $name } calls first
page-kit-to-pick = yet to pick
page-game-begun = This game has begun already
page-game-begun-about = It goes on with what was hidden for it then. What you have hidden now is not used.
page-go-to-game = Go to the game

## Items

page-items = Items
page-item-double = DOUBLE
page-item-highlow = HIGH&LOW
page-item-target = TARGET
page-item-slash = SLASH
page-item-shuffle = SHUFFLE
page-item-change = CHANGE
page-about-double = Call twice in a row. The price: show one of your cards.
page-about-highlow = Learn which of their cards are LOW (0–4) and which HIGH (5–9).
page-about-target = Name a digit, and learn whether and where they hold it.
page-about-slash = Learn their largest digit minus their smallest.
page-about-shuffle = Put your cards in a new order, unseen.
page-about-change = Swap one of your cards, LOW for LOW or HIGH for HIGH.
page-when-double = Before your call. They pick the card.
page-when-highlow = Before your call.
page-when-target = Before your call.
page-when-slash = Before your call.
page-when-shuffle = Before their call. They learn only that you shuffled.
page-when-change = Before their call. They learn which card, and whether it is LOW or HIGH.
page-pick-target = Which digit?
page-pick-shuffle = What shall it become?
page-pick-change = What shall it become?
page-secret-now = Your secret now
page-unmoved = as it is
page-not-an-order = That is not a new order that the rules allow.
page-not-now = This is not the moment for it.
page-use = Use it
page-spent = { $item } (spent)
page-you-play = You play
page-plays = { $name } plays
page-tap-to-go-on = Tap to go on

## The table

page-you = You
page-side-me = Me
page-side-them = Them
page-versus = { $me } vs { $them }
page-your-secret = Your { $secret }
page-secret-of = { $name }'s { $secret }
page-your-calls = Your calls
page-calls-of = { $name }'s calls
page-hidden = hidden
page-empty = Empty
page-left = { $name }: { $count } left
page-cracked = Cracked!
page-danger-close = They are close
page-danger-critical = Danger!
page-chance-close = Getting close
page-chance-critical = Almost there
page-pending = Waiting for the reply
page-old-secret = About the old secret
page-old-above = ↑ about the old secret
page-keypad = Keypad
page-erase = Erase
page-call = Call
page-pass = Pass
page-sending = Sending…
page-called-before = You have called that before
page-defend-first = First defend or pass. Your call will wait.
page-choose-answer = Choose the answer
page-stale = The game had moved on in another tab, so that was not played.
page-undo = Undo
page-really-hit = { $reply }: did they hit your secret?
page-it-hit = Yes, they hit
page-memo = Memo
page-memo-about = Tap a key to mark it out, again for in
page-place-0 = Any
page-place-1 = 1st
page-place-2 = 2nd
page-place-3 = 3rd
page-place-4 = 4th
page-place-5 = 5th
page-place-6 = 6th
page-hole-1 = 1st
page-hole-2 = 2nd
page-hole-3 = 3rd
page-hole-4 = 4th
page-hole-5 = 5th
page-hole-6 = 6th
page-proven-in = proven in
page-proven-out = proven out
page-marked-in = you marked it in
page-marked-out = you marked it out
page-hint = Hint
page-figures = The figures
page-resign = Resign
page-really-resign = Give this game up?
page-seal = Seal
page-seal-about = The computer sealed its secret with this SHA-256 before the first call, and whenever it changed it. After the game this page checks that it played fair. So can you: give the sealed text to any SHA-256 calculator, and compare.
page-seal-matches = { $name }'s seal matches its secret
page-seal-unwitnessed = The seal fits (begun elsewhere)
page-seal-broken = { $name }'s seal does NOT match
page-secret-in-digits = secret
page-secret-in-colours = secret
page-sealed-text = The sealed text
page-show-sealed = Show the sealed text, with the secret

## The result

page-skill = Skill
page-luck = Luck
page-calls = Calls
page-calls-made = Calls
page-move-that-mattered = The move that mattered
page-try-it = Try it ›
page-rematch = Rematch
page-play-level = Play { $level }
page-review = Review
page-boards = Boards
page-back-to-result = Back to the result
page-keep-guessing = Finish my guess
page-show-secret = Show it
page-off-the-record = This is off the record.
page-found-it =
    { $count ->
        [1] You found it with one more call.
       *[other] You found it with { $count } more calls.
    }

## Rooms

page-nickname = Your nickname
page-seconds = { $count } s
page-create-room = Make a room
page-invite = Invite your friend
page-invitation-lasts = The invitation lasts a week, until { $until }. Home will show when your friend has joined.
page-invited = { $name } invites you to a game
page-join = Join
page-room-link = The room's link
page-qr = A QR code of the link
page-send-link = Send the link
page-loopback = Phones cannot join, since the server is open only to this machine. Stop it, and start it like this:
page-declare = Declare these
page-is-choosing = Choosing a secret…
page-has-hidden = Has hidden a secret
page-waiting-for = Waiting for { $name }
page-away = { $name } is away
page-away-clock-waits = { $name } is away, and the clock waits
page-watching = You are watching
page-wants-rematch = { $name } wants a rematch.
page-connecting = Connecting…
page-reconnecting = Reconnecting…
page-still-reconnecting = There is no connection to the server. Still trying…
page-no-room = This room does not exist any more. It may have been closed, or unused for a week.
page-take-seat-along = Go on in another browser
page-seat-link = Your private link
page-seat-link-about = Open this link in the other browser to take your seat along. Keep it to yourself: it shows your secret.
page-my-seat = I joined in another browser
page-my-seat-about = In the browser where you joined, open the menu (…) and choose “Go on in another browser”. Then paste its link here.
page-take-seat = Take my seat
page-free-seat = Free the guest's seat
page-really-free = Free the seat of { $name }? The link then works for another guest.
page-leave-seat = Leave this seat
page-really-leave = Leave the seat to somebody else?
page-guest-left = { $name } has left. The link works for another guest.
page-seat-freed = The host has freed your seat.
page-close-room = Close the room
page-really-close = Close the room for good? Its finished games stay in the history.
page-is-ready = { $name } is ready for the next game.

## Advice

page-win-exact = Your chance: { $chance }
page-win-estimate = Your chance: about { $chance }
page-defence = If they call before you do: { $item }
page-hits-now = Hits now
page-worst = Worst case
page-expected = Calls to go
page-to-win = To win
page-estimate-legend = A figure after ~ is an estimate. The others are proven.
page-digit-chances = What is likely where
page-candidates =
    { $count ->
        [1] { $count } candidate
       *[other] { $count } candidates
    }
page-remaining = Candidates left:
page-field-side = Whose turn
page-call-by-me = Mine
page-call-by-them = Theirs
page-enter = Enter
page-ask-reply = The reply to { $call }?
page-edit = Edit
page-remove = Remove the row
page-compare = Only compare it
page-clear = Clear
page-take-repair = Any one of these mends it:
page-no-repair = At least two rows are wrong. Edit them, or undo.
page-type-row = A row as text
page-open-log = Open a log or a record
page-use-items = We play with items
page-paste-log = Paste a log
page-field-company = How are you playing?
page-company-alone = Solving alone
page-company-race = Racing somebody
page-drop-their-rows = Remove your opponent's rows?
page-my-kit = My items
page-their-kit = Their items
page-their-move = Their turn
page-reply-to-me = The reply to your { $call }?
page-reply-to-them = Your reply to their { $call }?
page-item-of-me = Your { $item }
page-item-of-them = Their { $item }
page-item-follows-turn = Not that player? Close this, and change whose turn it is.
page-change-call = Change the call
page-move-to-me = Make it my row
page-move-to-them = Make it their row
page-kits-differ = They hold other items, or none
page-alike = +{ $count } like it

## Reviews

page-reviewing = Reviewing move { $done } of { $total }…
page-chance-chart = Your chance to win
page-calls-chart = Expected calls in all
page-grade-best = Best
page-grade-good = Good
page-grade-inaccuracy = Inaccuracy
page-grade-mistake = Mistake
page-grade-blunder = Blunder
page-retry = Try again
page-retry-about = The game went on with { $name }. What would you play here?
page-show-answer = Show the answer
page-figures-legend = Skill is 100 for flawless play. Luck is what the replies gave you beyond their average: points of your chance to win, or calls saved when you play alone. A figure after ~ is an estimate.
page-what-figures-mean = What the figures mean
page-step-through = Step through the moves
page-whole-game = Overview
page-next-move = Next move
page-earlier-move = The move before
page-left-of = { $name }: { $count } left
page-played = Played
page-your-try = Your try
page-calls-in-all = { $calls } calls
page-hit-short = HIT
page-answer-that-came = The answer that came
page-see-deduction = See the deduction
page-so-not = So the secret could not be { $call }.
page-compare-moves = Compare with the game
page-see-candidates = The codes that still fit
page-groups-legend = Each stack is the candidates that would give the reply under it ({ $counts }). The underlined reply came.
page-chance-of = { $name } to win
page-costliest-call = The costliest call (lower is better)
page-judging = Judging it…

## Puzzles

page-answer = Answer
page-right = Right!
page-not-yet = Not yet
page-daily-puzzle = Today's puzzle
page-really-show = Show the answer? A hint may be enough.
page-read-it-off = One symbol is left in each position. Read the answer from the grid.
page-step-of = Step { $number } of { $total }
page-next-step = Next step
page-earlier-step = The step before
page-go-on = I'll go on
page-suggest = Suggest a call
page-type-it = Put it on my cards

## History

page-games = Games
page-record = W–D–L
page-score = Score
page-month = Month
page-result-win = Won
page-result-draw = Drawn
page-result-loss = Lost
page-result-won-by = { $name } won
page-see-result = See the result
page-result-unfinished = Unfinished
page-as-record = Export its record (JSON)
page-as-log = Export its log (text)
page-export-all = Export all games
page-imported =
    { $count ->
        [1] { $count } game added, and { $known } already here.
       *[other] { $count } games added, and { $known } already here.
    }
page-import = Import records
page-carry-history = Use this history in another browser
page-history-link-about = Open this link in the other browser, or paste it into the history there. Keep it to yourself: whoever has it can see and delete your games.
page-bring-history = I have a history in another browser
page-bring-history-about = Both browsers will share one history, with the games of each. Use only a link of your own, from “Use this history in another browser”.
page-unite-histories = Share one history
page-history-brought = The two browsers now share one history.
page-no-games = No games yet.
page-more = Show more
page-result-elsewhere = Left unfinished
page-result-solved = Solved
page-result-unsolved = Not found
page-result-win-on-time = Won on time
page-result-loss-on-time = Lost on time
page-with-hints = hints
page-export-or-delete = Share, export or delete
page-delete = Delete
page-really-delete = Delete this game for good?
page-damaged = Game { $id } is damaged and cannot be read.
page-may-be-cleared = Safari may clear your games after a week away. Export them to keep a copy. They are safe in the Home Screen app, once you import the file there.
page-unrated = unrated
page-unrated-games = Games that do not count: { $count }. They had hints, or a secret that was known or kept in the head, or were not yours.
page-backup-saved = Saved. Now tap Share in Safari, then Add to Home Screen. Open Numeron from there, and import the file in History.
page-nothing-imported = Nothing was imported.
page-hint-unrated = A game with hints does not count in your results.
page-mode = Way to play
page-more-results = By game and month
page-filing = Updating your games: { $done } of { $total }

## The explorer

page-hit = A hit
page-back-here = Back to here
page-sure-hit = This call hits.
page-may-hit = This call may hit.
page-probe = This call cannot hit, but tells more.
page-outlook =
    { $count ->
        [1] { $count } candidate, so one more call.
       *[other] { $count } candidates: { $mean } more calls on average, and { $worst } at worst.
    }
page-proven = Proven best.
page-unproven = The best found, and not proven.
page-pick-reply = Pick the reply

## Lessons

page-coach = Coach
page-the-secret = The secret
page-mark-eat = { $digit } is in the right place: EAT.
page-mark-bite = { $digit } is in the secret, but elsewhere: BITE.
page-mark-miss = { $digit } is not in the secret.
page-lesson-count-1 = Each player hides three different digits, and guesses at the other's. Here the secret is face up. Call any three digits and see the reply.
page-lesson-count-2 = EAT counts the digits that are in the right place. Make a call that gets 1 EAT and 0 BITE.
page-lesson-count-3 = BITE counts the digits that are in the secret, but elsewhere. Make a call that gets 0 EAT and 2 BITE.
page-lesson-race-1 = A real game is a race, and Coach is close! 492 has all three digits, with one in its place. 416 tells you which. Call the secret.
page-lesson-race-astray = Not that one. The EAT in 416 can only be the 4, so the other two swap.
page-lesson-race-end = You call in turn, and the first to get 3 EAT wins. Struck keys are proven out, and the pencil lets you make marks of your own.
page-lesson-items = Learn the items
page-lesson-items-1 = Each item can be played once. Attack items go before your call. Play HIGH&LOW.
page-lesson-items-2 = What an item shows stays under the cards: HIGH, LOW, HIGH. Call 716, which fits.
page-lesson-items-3 = While you hold a defence item, you are asked before each of their calls. Coach knows nothing yet, so pass.
page-lesson-items-4 = Coach has changed a card, so your faded rows are about its old secret. Try 718.
page-lesson-items-5 = Your frame is red: Coach may hit next. Play SHUFFLE and take a new order.
page-lesson-items-6 = Saved! Only a few codes are left for you, so two calls may finish it. Play DOUBLE.
page-lesson-items-7 = You paid with one card. Now the first of two calls: 715.
page-lesson-items-8 = And the second: 719.
page-lesson-items-astray = Follow Coach for now: see the note above the keys.
page-lesson-items-end = There are six items, and each player holds three. Tap one at any time to read what it does.
page-lesson-done = You are ready to play

## Games and modes

page-field-game = Game
page-game-numeron = Numer0n
page-game-bulls-and-cows = Bulls and Cows
page-game-baseball = Number Baseball
page-game-mastermind = Mastermind
page-game-hit-and-blow = Hit and Blow
page-about-numeron = 3 different digits. The TV game, with its items.
page-about-bulls-and-cows = 4 different digits. The pencil-and-paper classic.
page-about-baseball = 3 different digits from 1 to 9, with strikes and balls.
page-about-mastermind = 4 pegs in 6 colours, which may repeat.
page-about-hit-and-blow = 4 pegs in 6 colours, all different.
page-against-duel = The computer
page-against-solo = Nobody: solo
page-mode-computer = Computer
page-mode-friend = Friend
page-mode-phone = One phone
page-mode-solo = Solo
page-mode-daily = Daily
page-mode-challenge = Challenge
page-beaten = (beaten)
page-field-series = Series
page-one-game = One game
page-first-to = First to { $count }
page-next-game = Next game
page-left-alone =
    { $count ->
        [1] { $count } code fits
       *[other] { $count } codes fit
    }
page-give-up = Give up
page-par = Par
page-another-secret = Another secret
page-streak = { $count }-day streak
page-best-streak = Best: { $count }
page-days-in-calls = Days solved in { $calls }: { $count }
page-other-dailies = Today's other secrets
page-no-slip = You made no slip worth naming.
page-share-result = Share the result
page-share-game = Send the whole game
page-share-secret = Challenge a friend with this secret
page-game-link-about = This link carries the names, both secrets and every move. Whoever opens it sees the review.
page-the-link = The link
page-challenge = Send a challenge
page-about-challenge = Hide a secret in a link, for a friend to crack at any time.
page-make-link = Make the link
page-challenge-link-about = The secret is scrambled in this link against a glance, and no more.
page-challenger = A secret from { $name }
page-challenger-took =
    { $count ->
        [1] { $name } took { $count } call
       *[other] { $name } took { $count } calls
    }
page-one-phone = Two on one phone
page-about-one-phone = Hide your secrets in turn, then call across the table.
page-player = Player { $number }
page-hand-to = Hand the phone to { $name }
page-look-away = { $name }, look away.
page-i-am = I am { $name }
page-pick-for-me-only = Pick for me
page-hide-it-only = Hide it
page-peek = Peek
page-hold-for = Hold: { $name }
page-hold-to-see = Hold to see it
page-others-look-away = Everybody else, look away.
page-shows-secret = The next sheet shows your secret.
page-hold-to-choose = Hold, then let go
page-resigns = { $name } resigns

## Locks

page-home-lock = Crack the lock
page-solve-a-lock = Crack a lock, or make one
page-lock-about = Has somebody sent you a "crack the code" picture? Enter each of its numbers with its clue, or paste its words.
page-paste-words = Paste its words
page-paste-example = 682 One number is correct and well placed
page-what-means = What does this mean?
page-question-place = Line { $line } · { $count ->
        [one] the last question
       *[other] { $count } questions left
    }
page-forget-answers = Forget my answers about wordings
page-clue-for = The clue for { $call }?
page-solve-it = Solve it
page-more-clues = These clues do not settle it. Is one missing?
page-make-locks = Make
page-make-new = Make new ones
page-how-many = How many
page-chosen-secret = For my own number
page-lock-number = Lock { $number }
page-answer-key = Answers
page-print = Print

## Progress and tips

page-reading-games = Looking through your games: { $count } to go…
page-train-it = Train it
page-rank = Your rank
page-provisional = provisional
page-rank-games = From { $count } games
page-rank-course = you went from { $first } to { $last }
page-about-rank = It measures your own calls. Luck, your opponent and who won play no part.
page-about-provisional = It measures your own calls, not who won, and is steady after about 15 games.
page-calendar = The last four weeks
page-about-calendar = You played on the gold days, and a tick is a day's secret solved. Tap a day for its secret. A missed one mends no streak.
page-games-that-day = { $count ->
        [one] 1 game
       *[other] { $count } games
    }
page-secret-solved = secret solved
page-secret-solved-late = secret solved, outside the streak
page-secret-open = secret still open
page-back-to-calendar = Back to the calendar
page-home-course = Course
page-about-course = And today's puzzle
page-about-daily-puzzle = The same for everyone
page-more-in-course = More in the course
page-course-rule = Solve { $count } fresh positions in a row, at the first try and with no hint, to pass a step.
page-course-run = { $count } of { $total } in a row, unaided and at the first try
page-course-state-habit = Your habit
page-course-state-passed = Passed
page-course-state-back = It is back
page-course-done = The whole course is passed
page-steps-passed = { $count } of { $total } steps passed
page-next-in-course = Next step: { $title }
page-step-passed = Step passed!
page-next-course-step = On to the next step
page-next-position = Next position
page-one-more = One more
page-see-example = An example
page-working-out = Working out the next tip…
