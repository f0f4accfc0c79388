## What the rival has read

rival-read = What Rival read before this game: { $habits }
habit-no-games = Nothing yet. It learns from each game that you finish.
habit-none = { $games ->
        [one] One game is too few to show a habit.
       *[other] Your last { $games } games showed no habit.
    }
habit-both = { $first } { $second }
habit-secret = You hid { $secret } in { $count } of your last { $games } games.
habit-few-secrets = You hid only { $count } different codes in your last { $games } games.
habit-never = You have not hidden any { $symbol } in { $games } games.
habit-seldom = You hid { $symbol } in only { $count } of your last { $games } games.
habit-often = You hid { $symbol } in { $count } of your last { $games } games.
habit-place = You put { $symbol } in place { $place } in { $count } of your last { $games } games.
habit-rising = Your { word-digits } were in rising order in { $count } of your last { $games } games.
habit-opening = You opened with { $call } in { $count } of your last { $games } games.
predictable = { $habit } To somebody who knows you, that is like choosing among about { $count } of the { $all } codes.

## What the computer says across the table. A line must fit two short rows on a phone.

quip-start = { $level ->
        [beginner] Hello! I will try my best!
        [casual] Let’s take it easy.
        [classic] Ready. I forget nothing.
        [expert] Five calls or so should do.
        [master] Come. Show me your game.
       *[rival] I see old games, never this secret.
    }
quip-blank = { $level ->
        [beginner] Nothing! Is that good for me?
        [casual] Not a nibble.
        [classic] No match. That is data too.
        [expert] Nothing, yet you learnt much.
        [master] An empty net still maps the sea.
       *[rival] Nothing at all. What next?
    }
quip-item = { $level ->
        [beginner] Wait, you can do that?
        [casual] Ooh, a new toy.
        [classic] Item noted. Recalculating.
        [expert] A well-timed item.
        [master] So you draw your blade.
       *[rival] So that is when you use it.
    }
quip-cornered = { $level ->
        [beginner] Eek! You are so close!
        [casual] Uh-oh. I am awake now.
        [classic] Warning: few codes remain.
        [expert] Hm. A tidy deduction.
        [master] Oh? You have come far.
       *[rival] Tch. You are reading me.
    }
quip-closing = { $level ->
        [beginner] Oh! I think I am close!
        [casual] Mm, I can smell it.
        [classic] Target almost located.
        [expert] It is nearly proven.
        [master] I can see the end from here.
       *[rival] I have you now.
    }
quip-missed = { $level ->
        [beginner] Huh? That was not it?
        [casual] Oops. It got away.
        [classic] Missed. One code fewer.
        [expert] The odds were fair, you know.
        [master] Even a master misses.
       *[rival] You surprised me there.
    }
quip-won = { $level ->
        [beginner] I won? I won!
        [casual] That was fun. Nap time.
        [classic] Solved. Thank you for playing.
        [expert] Just as calculated.
        [master] A good game. Come again.
       *[rival] I will remember this one too.
    }
quip-lost = { $level ->
        [beginner] Wow, you are good!
        [casual] You got me. One more?
        [classic] Defeat recorded. Well played.
        [expert] I must check my sums.
        [master] Splendid. I bow to you.
       *[rival] Next time I will know you better.
    }
