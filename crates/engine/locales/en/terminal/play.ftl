## A game

player-you = You
player-computer = Computer
correction = Correction
game-title = { $GAME ->
        [numeron] Numeron: { $rules }
       *[other] { $rules }
    }, against { $level }
welcome =
    Each of you hides a { word-secret }. Take turns to call a guess at the other's.

    { $GAME ->
        [numeron] EAT counts
       *[other] The { word-eat } count
    } the { word-digits } that are in the right place.
    { $TELLS ->
        [eat] That is all that a reply tells.
       *[both] { $GAME ->
            [numeron] BITE counts
           *[other] The { word-bite } count
        } those that are in the { word-secret }, but elsewhere.
    }

    { $example }
    The first to call the other's { word-secret } wins.
welcome-digits = If the secret is 718, the call 017 gets 1 EAT (the 1) and 1 BITE (the 7).
welcome-example = If the secret is { $secret }, the call { $call } gets { $reply }.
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
prompt-kit = Your items
prompt-secret = Your secret
prompt-call = Your call
prompt-call-or-item = Your call, or an attack item
prompt-last-call = Your last call, to draw
prompt-defence = Defend (as in shuffle 210 or change 014), or Enter to pass
prompt-announce = Defend (as in shuffle or change 1 H), or Enter to pass
prompt-demand = Which position must the computer show (1-{ $digits })
prompt-reply = The computer calls { $call }. { both-counts }, as in { example-reply }
prompt-highlow = L (0-4) or H (5-9) for each of your digits, as in LHL
prompt-slash = Your largest digit minus your smallest
prompt-target = The position of your { $digit }, or none
prompt-reveal = Your digit at position { $position }
prompt-correction = The number of a correction, or fix ROW REPLY
prompt-rematch = rematch, review or quit
after-game-help = The game is over. Type rematch, review or quit.
fix-usage = To correct a reply, give its row and the right reply, as in fix 2 { example-reply }.
word-resign = resign
word-give-up = resign
play-help =
    Call a { word-secret }, and hear { word-eat } ({ word-digits } in the right place){ $TELLS ->
        [eat] { "." }
       *[both] { " " }and { word-bite }
            ({ word-digits } that are in the secret, but elsewhere).
    }

    hint        the next step of deduction, and then the best call
    memo        how likely each { word-digit } is at each position
    resign      give up
    quit        leave; "numeron resume" goes on with the game
    review      after the game: see where it was won and lost
duel-help = rematch     after the game: play again, with the other side starting
solo-help = rematch     after the game: find another secret
head-help = fix 2 { example-reply }   correct your reply in row 2, if your secret is in your head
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
game-unsaved = { $cause } The game goes on unsaved.

## For a person at a terminal

form-confirm = y for yes, Enter for no
form-undo = { $form }. Enter keeps it
both-counts = { $TELLS ->
        [eat] { $GAME ->
            [numeron] EAT
           *[other] The { word-eat }
        }
       *[both] { $GAME ->
            [numeron] EAT and BITE
           *[other] The { word-eat } and { word-bite }
        }
    }
form-reply = { both-counts }, as in { example-reply }
form-highlow = L for 0-4 and H for 5-9, as in { $example }
form-target = A card from 1 to { $digits }, or none
form-digit = One digit
form-demand = A card from 1 to { $digits }
form-defence = Enter passes. Or type, for example, { $examples }
doubt-repeat = You have called { $call } already, and got { $reply }.
confirm-repeat = Call { $call } again?
doubt-hit = { count-eat } means that { $name } has cracked your secret.
confirm-hit = Is your secret really { $call }?
no-reply-to-undo = Undo takes back your latest reply, when your secret is in your head.
seal-intact = The secret was { $secret }, and its seal is intact.
seal-broken = The secret was { $secret }, but that is not what was sealed.
seal-explained = The computer seals each secret that it holds by showing its SHA-256, so it cannot change one unseen. After the game, the command under each seal must print that seal.
undo-help = undo        give your latest reply again
seal-help = seal        the computer's seal, and how to check it

## The menu

menu-title = Numeron: crack the other's number first
menu-game = Game
menu-level = Level
menu-three = 3 digits | The classic duel, and the best place to start.
menu-items = 3 digits with items | As on TV: each side picks three of six items.
menu-four = 4 digits | Bulls and Cows: a longer hunt.
menu-named = { game-name } | { $GAME ->
        [mastermind] 4 of 6 colours, and they may repeat.
        [hit-and-blow] 4 different colours out of 6.
       *[baseball] 3 digits from 1-9, with strikes and balls.
    }
menu-daily = Today's secret | The same for everybody. Find it alone, in few calls.
menu-saved = Go on with game { $id } | The game that you left unfinished.
about-beginner = Forgets most of what it has heard.
about-casual = Forgets about half of what it has heard.
about-classic = Forgets nothing, and calls with care.
about-expert = Plays for the fewest calls.
about-master = Watches how close you are, and plays to win the race.
about-rival = Studies your past games, but never sees this secret.
quoted-quip = { $name }: “{ $line }”
keys-menu = ↑↓ game | ←→ level | Enter start | a ASCII, if lines look broken | Esc quit

## The full screen

kit-choose = Pick three. HIGH&LOW and SLASH do not go together.
purpose-double = Call twice, but show one of your cards
purpose-highlow = See which cards are LOW (0-4) and which HIGH (5-9)
purpose-target = Name a digit, and learn where it is
purpose-slash = Learn the largest digit minus the smallest
purpose-shuffle = Defence: reorder your cards
purpose-change = Defence: swap a card, LOW for LOW or HIGH for HIGH
item-and-example = { $purpose }, as in { $example }
board-headings = # | Call | { word-eat } | { word-bite } | Left
board-headings-narrow = # | Call | { short-eat } | { short-bite } | Left
memo-legend = + in | x out
keys-kit = 1-6 tick | Enter done, or auto-pick | Esc quit
keys-secret = Enter send | ? help | Esc quit
keys-playing = Enter send | Tab hint | ? help | F2 seal | F3 resign | Esc quit
keys-replying = Enter send | Tab hint | ? help | F2 seal | F3 resign | F4 undo reply | Esc quit
keys-over = Tab review | F2 seal | F3 rematch | Esc quit
keys-solo = Enter send | Tab hint | ? help | F2 seal | F3 give up | Esc quit
keys-solved = Tab review | F2 seal | F3 another secret | Esc quit
keys-page = ↑↓←→ scroll | Esc back to the game
screen-too-small = Make the window at least { $width }x{ $height }, or use --plain.

## Solo, series and the next level

solo-title = { $rules }, solo
daily-title = { $rules }, the secret of { $date }
solo-start = Find the secret in as few calls as you can.
daily-needs-named-game = Only the named games have a daily secret. Choose one with --game, and leave its rules as they are.
one-try-counts = Only one try counts, and yours is game { $id }.
daily-streak = Your streak of solved days is { $streak }, and your best is { $best }.
series-standing = You have won { $me } and lost { $them }. First to { $wins } takes the series.
prompt-next-game = Enter for the next game, review or quit
offer-harder = Ready for more? Type next to play { $name }.
rank-standing = Your rank: { $rank }. { $news }
offer-easier = For an easier game, type next to play { $name }.
example-reply = { $TELLS ->
        [eat] 1
       *[both] 1-0
    }
