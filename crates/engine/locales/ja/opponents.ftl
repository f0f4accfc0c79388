## What the rival has read

rival-read = 対局前のライバルの読み：{ $habits }
habit-no-games = まだ何もありません。対局を終えるたびに、あなたのクセを覚えます。
habit-none = 直近 { $games } 局からは、クセが見つかりませんでした。
habit-both = { $first }{ $second }
habit-secret = 直近 { $games } 局のうち { $count } 局で、{ $secret } をかくしています。
habit-few-secrets = 直近 { $games } 局で、かくした{ word-secret }は { $count } 通りだけです。
habit-never = 直近 { $games } 局で、{ $symbol } を一度もかくしていません。
habit-seldom = 直近 { $games } 局のうち、{ $symbol } をかくしたのは { $count } 局だけです。
habit-often = 直近 { $games } 局のうち { $count } 局で、{ $symbol } を使っています。
habit-place = 直近 { $games } 局のうち { $count } 局で、左から { $place } 番目が { $symbol } です。
habit-rising = 直近 { $games } 局のうち { $count } 局で、{ word-digit }が昇順に並んでいます。
habit-opening = 直近 { $games } 局のうち { $count } 局で、初手が { $call } です。
predictable = { $habit }クセを知る相手には、{ $all } 通りが約 { $count } 通りに見えます。

## What the computer says across the table. A line must fit two short rows on a phone.

quip-start = { $level ->
        [beginner] よろしく！がんばるぴよ！
        [casual] のんびりいこうにゃ。
        [classic] 準備完了。すべて記憶します。
        [expert] 5 手ほどで十分でしょう。
        [master] さあ、参られよ。
       *[rival] 見るのは過去の対局だけ。
    }
quip-blank = { $level ->
        [beginner] はずれ！ぼく、ついてる？
        [casual] かすりもしないにゃ。
        [classic] 一致なし。それも情報です。
        [expert] 空振りも立派な手がかりです。
        [master] 空の網も、海を教える。
       *[rival] 空振りだね。次はどう来る？
    }
quip-item = { $level ->
        [beginner] えっ、そんなのあり？
        [casual] おっ、何か出たにゃ。
        [classic] アイテムを確認。再計算中。
        [expert] いい頃合いで使いますね。
        [master] ほう、ここで抜くか。
       *[rival] へえ、そこで使うんだ。
    }
quip-cornered = { $level ->
        [beginner] わわっ、ばれちゃいそう！
        [casual] まずい。目が覚めたにゃ。
        [classic] 警告。残りわずかです。
        [expert] ふむ、見事な絞り込みです。
        [master] ほう、ここまで来たか。
       *[rival] くっ、読まれてる……。
    }
quip-closing = { $level ->
        [beginner] あっ、わかってきたかも！
        [casual] においがするにゃ。
        [classic] 目標をほぼ特定しました。
        [expert] 証明まであと一歩です。
        [master] 終わりが見えてきたのう。
       *[rival] もう逃がさないよ。
    }
quip-missed = { $level ->
        [beginner] あれれ、ちがった？
        [casual] あちゃー、逃げられたにゃ。
        [classic] 不一致。候補を 1 つ除外。
        [expert] 確率は悪くなかったのですが。
        [master] 弘法も筆の誤りじゃ。
       *[rival] へえ、そう来たか。
    }
quip-won = { $level ->
        [beginner] 勝っちゃった！やったぴよ！
        [casual] 勝ったし、お昼寝にゃ。
        [classic] 解読完了。対局に感謝します。
        [expert] 計算どおりです。
        [master] よい勝負じゃった。
       *[rival] この一局も覚えておくよ。
    }
quip-lost = { $level ->
        [beginner] わあ、つよいね！
        [casual] やられたにゃ。もう 1 回？
        [classic] 敗北を記録。お見事です。
        [expert] 計算を見直さなくては。
        [master] あっぱれ。参りました。
       *[rival] 次はもっと読んでみせるよ。
    }
