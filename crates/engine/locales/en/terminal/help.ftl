## Every command

help-numeron = Play Numer0n against the computer or a friend, get advice, review games, and solve Bulls and Cows and Mastermind. With no command, it starts a game.
example-numeron =
    numeron
    numeron --level beginner
    numeron advise 012=0-1
option-digits = The digits in a code, 2 to 6 (default: as the game or the codes given have)
option-game-choice = A named game. Other options change it
option-symbols = The number of symbols, 2 to 10. With no game they are 0 to N-1
option-alphabet = The symbols themselves: 2 to 10 distinct characters, such as 123456
option-repeats = Let digits repeat, as in Mastermind
option-colours = The colours on your board, between commas, such as red,blue,black,blank
option-no-leading-zero = Let no secret and no call begin with 0
option-repeat-calls = Let a call repeat a digit, although the secret may not
option-eat-only = Tell only EAT, so that a row is 123=1
option-means = What some words of a log mean: a reply such as 1-0, or eat, bite or skip. May be repeated
option-equalise = Give the second player a last call, so that two hits draw
option-house = House rules for items, between commas
option-seed = The same seed gives the same game
option-lang = The language (default: from the locale)
option-json = Print only JSON
option-threads = The threads to use (default: all cores)
option-data-dir = Where games are saved (default: NUMERON_DATA_DIR, else the platform's data folder)
option-level = How well the computer plays
option-strategy = The rule for choosing calls
option-items = The items of both sides: some of double, highlow, target, slash, shuffle and change, between commas
option-their-items = The opponent's items, if they differ
option-plain = Play line by line, without the full screen
option-ascii = Draw with ASCII only, for a terminal that shows lines and circles two cells wide (or set NUMERON_ASCII=1)
option-no-banter = Keep the computer from talking during a game (or set NUMERON_NO_BANTER=1)
option-game = The game's number in the history (default: the latest)
option-games = The games to play (default: 1000)
option-move-time = The time that a bot has for each answer
option-max-calls = Hit every secret within this many calls
option-possible-only = Call only candidates
option-time-limit = Stop then, with the best strategy so far. Ctrl-C does the same
option-work-limit = Stop after this much work, which repeats exactly with --threads 1
option-memory = Stay under this much memory, such as 200 or 4GB
option-folder = The folder that split made
option-out = Write to this file, replacing it whole
option-format = The form of the file: JSON to verify, a sheet to play from, Graphviz, or a book to embed

## Playing

help-play = Play against the computer
example-play =
    numeron play --level master --first coin
    numeron play --secret head --digits 4
    numeron play --rules tv
help-play-against = The opponent: a level, a strategy, "cmd:PROGRAM ARGS" or file:STRATEGY
help-play-first = Who calls first
help-play-secret = Your secret, or random to have one drawn, or head to give the replies yourself
help-play-computer-secret = The computer's secret, which makes the game unrated
help-play-rules = With tv, each side picks a kit of items
help-play-computer-items = The computer's items, if they differ
help-play-first-to = Play a series until one side has this many wins, with the first call alternating
help-solo = Find a secret alone, and compare your calls with par
example-solo =
    numeron solo
    numeron solo --daily --game mastermind
help-solo-computer-secret = The secret to find, which makes the game unrated
help-solo-daily = Play today's secret, which is the same for everybody
help-solo-date = Play the daily secret of this day. An earlier day is unrated
help-solo-challenge = Play the challenge in this link
help-resume = Go on with an unfinished game
example-resume = numeron resume
help-advise = Get the best call in a real game. On a terminal with no rows, it asks for them as you play
example-advise =
    numeron advise
    numeron advise 012=1-1 034=0-1 --theirs 012=2-0 --theirs 345=0-0
    numeron advise 012=0-1 --call 345
help-advise-rows = Your calls with their replies, as in 012=0-1 or highlow=LHL
help-advise-file = Read rows from a log or a record, or from standard input with -
help-advise-theirs = A row of the opponent. Repeat it for each
help-advise-strategy = A strategy such as minimax, a level, "cmd:PROGRAM ARGS" or file:STRATEGY (default: race if the opponent's rows are known, else optimal)
help-advise-call = Compare this call with the best. May be repeated
help-advise-top = How many of the best calls to show, up to 1000
help-advise-all-best = List every call that ties with the best
help-advise-interactive = Ask for more rows, even with rows given or off a terminal
help-advise-to-move = Who calls next (default: me). The chance to win is always yours
help-review = See where a game was won and lost
example-review =
    numeron review --last
    numeron review game.txt
help-review-file = A log or a record, or - for standard input
help-review-last = Review the latest saved game
help-review-game-choice = Review the game with this number in the history, or read the log as this named game
help-review-move-number = Show only this move: the board before it, and its groups beside those of the best choice
help-progress = See your rank, the habits that hold it back, and the days that you played
example-progress =
    numeron progress
    numeron progress --game mastermind
help-progress-drill = Take the step of the course that is due
help-course = Train each technique and each kind of slip, a step at a time
example-course =
    numeron course
    numeron course next
    numeron course head-count
help-course-step = The name or number of the step to take, or next. Without one, the steps are listed
help-tips = Learn patterns that win games, as the engine works them out
example-tips =
    numeron tips
    numeron tips --game mastermind
help-explain = Show what some rows prove, step by step, as a person would reason
example-explain =
    numeron explain 682=1-0 614=0-1 206=0-2 738=0-0 780=0-1
    numeron explain --file game.txt
help-explain-rows = Calls with their replies, as in 012=0-1 or highlow=LHL
help-explain-file = Read rows from a log or a record, or from standard input with -
help-puzzle = Work out a puzzle
example-puzzle =
    numeron puzzle --daily
    numeron puzzle --kind force --difficulty hard
    numeron puzzle --lock --secret 042
help-puzzle-kind = Find the one secret, or the call that forces a hit within two
help-puzzle-difficulty = How hard it is
help-puzzle-lock = Print a lock puzzle, with its clues in words and an answer key
help-puzzle-secret = The code that opens the lock
help-puzzle-count = How many locks to print, up to 1000
help-puzzle-daily = Today's puzzle, the same for everyone
help-history = List the saved games
example-history = numeron history --limit 10
help-history-limit = The most games to list
help-stats = Show results by level and by month
example-stats = numeron stats
help-export = Write a saved game as a record or a log
example-export =
    numeron export --out game.json
    numeron export 1 --format log
help-export-format = A JSON record of the whole game, or a log of its rows
help-export-all = Every game, as one record a line
help-import = Add the games in an exported file to the history
example-import = numeron import numeron-games.jsonl
help-import-file = One record or a whole history, or - for standard input
help-delete = Delete a saved game
example-delete = numeron delete 3
help-delete-game = The game's number in the history
help-backup = Copy the whole database to a new file, also while a server runs
example-backup = numeron backup games-2027-01-31.sqlite
help-backup-file = The file to write, which must not exist yet

## Studying

help-score = Give the reply to a call
example-score = numeron score 017 718
help-score-call = The call
help-score-secret = The secret
help-eval = Count the calls that a strategy, a level or your own bot takes
example-eval =
    numeron eval --strategy minimax --game mastermind
    numeron eval --level casual --games 2000
    numeron eval --strategy "cmd:python3 bot.py"
help-eval-strategy = The player: a strategy (first, random, minimax, expected-size, entropy, most-parts, optimal, race), a level, "cmd:PROGRAM ARGS" or file:STRATEGY
help-eval-on-illegal = When the player fails: raise ends the run with status 1, and forfeit counts a failure and goes on (default: raise)
help-eval-max-calls = Count a game that is not hit within so many calls as a failure
help-eval-games = Sample this many games (default for a level: 1000). Without it a strategy, a bot or a file plays every secret once
help-solve = Find and prove the strategy with the fewest calls, or the value of the race
example-solve =
    numeron solve --digits 4 --out bulls.json
    numeron solve --digits 5 --time-limit 10 --checkpoint five.ckpt
    numeron solve 012=0-1 --objective worst
    numeron solve --against minimax
    numeron solve --objective race
help-solve-objective = The least total of calls, the least worst case and then total, the fewest secrets that need the last call, or the first player's wins in the race
help-solve-checkpoint = Save the search to this file as it goes, and go on from it if it exists
help-solve-rows = Solve for the candidates that these rows leave, counting calls from there
help-solve-against = Find the fixed strategy that wins the most races against this player
help-split = Split the proof of the least total into jobs that can run anywhere, in any order
example-split =
    numeron split proof --digits 4
    numeron split proof --strategy file:best.json
    numeron split proof --job 1 --into 50
help-split-job = Split this job of a proof again, since it is too large for one machine
help-split-into = About how many jobs to split it into, from 2 to 10000
help-split-folder = A folder for the list of jobs and their checkpoints
help-split-strategy = The strategy to prove or beat, such as file:best.json. The better it is, the shorter the jobs
help-job = Run one job of a split proof, or go on with it
example-job =
    numeron job proof 1
    seq 147 | parallel numeron job proof --threads 1
help-job-number = The job's number, from 1
help-combine = Put together what the jobs of a split proof have found
example-combine = numeron combine proof --out best.json
help-verify = Play a strategy file against every secret
example-verify = numeron verify bulls.json
help-verify-file = The strategy file, or - for standard input
help-book = Show or export the shipped strategy for 3, 4 or 5 digits, or for a named game
example-book = numeron book --out sheet.txt --format sheet
help-arena = Play levels, strategies and bots against each other
example-arena =
    numeron arena master classic --games 2000
    numeron arena bots --games 100 --report class.html
    numeron arena race optimal minimax --exhaustive
    numeron arena best-reply master --exhaustive
    numeron arena "cmd:python3 bot.py" casual --games 100 --save games
help-arena-players = Two or more of: a level, a strategy, a bot's file, "cmd:PROGRAM ARGS" or file:STRATEGY. A folder stands for all bots in it
help-arena-exhaustive = Count all pairs of secrets exactly, for deterministic players or for best-reply against a player
help-arena-save = Write each game into this folder, as a record for review
help-arena-report = Write the standings, the cross table and a profile of each player as one page of HTML
help-arena-max-calls = A player that has not hit within so many calls forfeits
help-arena-calibration = Compare the chances to win that the advisor shows with the results
help-bot = Speak the bot protocol on standard input and output
example-bot = numeron arena "cmd:numeron bot --level expert" classic

## Serving and installing

help-serve = Serve the pages, to play in a browser or against a friend by link
example-serve =
    numeron serve
    numeron serve --lan
help-serve-lan = Let other devices on this network in, and print their address as a QR code
help-serve-listen = The address and port. Port 0 picks a free one
help-serve-public-url = The name under which visitors reach the server, such as https://games.example
help-serve-keep-games = Delete a visitor's games once they have played none for this many days (default: keep them for ever)
help-serve-max-storage = Refuse visitors' new games once the database has this size (default: 5GB)
help-serve-trust-proxy = Believe the visitor's address that a proxy at this address or network forwards, such as 127.0.0.1
help-manual = Print the man page, or the completions for a shell
example-manual =
    numeron manual > numeron.1
    numeron manual --shell bash
help-manual-shell = Print the completions for this shell
