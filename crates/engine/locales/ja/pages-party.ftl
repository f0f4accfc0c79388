### パーティーの画面のことば。サーバーでだけ使います。

## Before a party

page-party-way = 遊びかた
page-party-race = はやとき対決
page-party-together = みんなで相談
page-party-about-race = 全員が同じ答えを当てます。手数の少ない人が勝ちで、同じ手数なら早い人が上です。
page-party-about-together = 次のコールをみんなで提案し、いちばん人気のものをホストがコールします。
page-party-rounds = 問題の数
page-party-time = 1 問の制限時間
page-party-minutes = { $count } 分
page-party-computer = いっしょに挑戦するコンピュータ
page-party-host-hides = 答えは自分で決める
page-party-open = パーティーを開く
page-party-earlier = これまでのパーティー

## The way in

page-party-code-on-screen = 前の画面に出ているコード
page-party-next = 次へ
page-party-type-code = コードを入力する
page-party-missing = このパーティーはもうありません。
page-party-welcome = パーティーに参加しよう
page-party-is-over = このパーティーは終わりました。
page-party-door-closed = 受付は締め切りました。
page-party-name-drawn = ニックネームはおまかせで決まります。
page-party-removed = ホストによって、パーティーから外されました。
page-party-scan = QR コードを読み取って参加
page-party-or-open = 読み取れないときは
page-party-code = コード
page-party-link = 参加用のリンク
page-party-players = { $count } 人が参加

## A phone

page-party-you-are-in = 参加しました！
page-party-watch-screen = 前の画面を見てください。
page-party-round = 第 { $round } 問（全 { $rounds } 問）
page-party-fewer-wins = 手数の少ない人が勝ち。じっくりどうぞ。
page-party-calls-left = 残り { $count } 手
page-party-no-calls-left = 手数を使いきりました。
page-party-you-found = { $count } 手で正解！
page-party-covered = のぞかれないように、答え合わせまでコールはかくしておきます。
page-party-not-found = 今回は当たりませんでした
page-party-propose = 提案
page-party-propose-next = 次のコールを提案しましょう。
page-party-you-propose = { $call } を提案中。変えてもかまいません。
page-party-place = { $place } 位
page-party-thanks = おつかれさまでした！
page-party-in-history = 今日のゲームは「成績」に残っています。
page-party-review-last = 最後の問題を検討する

## The big screen

page-party-is-computer = CPU
page-party-has-found = 正解
page-party-finders = { $among } 人中 { $count } 人が正解
page-party-computer-took = { $name }は { $count } 手でした。
page-party-beaters = { $count } 人がそれより少ない手数！
page-party-no-beaters = それより少ない人はいませんでした。
page-party-our-calls = みんなのコール
page-party-proposals = { $among } 人中 { $count } 人が提案
page-party-we-found = みんなで { $count } 手で正解！
page-party-computer-won = コンピュータに先に当てられました。
page-party-we-found-of = みんなで { $rounds } 問中 { $found } 問正解！
page-party-secret-was = 答えは
page-party-this-round = この問題
page-party-overall = 総合
page-party-found-of = { $rounds } 問中 { $found } 問

## The lesson

page-party-commonest = いちばん多かったミス（{ $among } 人中 { $count } 人）
page-party-our-slip = 次に気をつけたいこと
page-party-suppose = たとえば、ここまでこう来たとします。
page-party-called = 次のコール
page-party-better = おすすめ
page-party-no-slips = ミスはひとつもありませんでした。おみごと！
page-party-no-games = この問題では、コールがありませんでした。

## The host

page-party-waiting = 参加を待っています
page-party-end-round = この問題を終える
page-party-really-end-round = この問題を終えて、答えを発表しますか？
page-party-looking = みんなのコールを調べています…
page-party-to-lesson = ワンポイント解説
page-party-next-round = 次の問題へ
page-party-to-podium = 結果発表
page-party-play = { $call } をコール
page-party-type-call = コールを入力する
page-party-hide = 答えを入力
page-party-about-hiding = カードは裏向きのままです。ポインターが見えてしまうときは、キーボードで入力してください。
page-party-player = 参加者
page-party-all-players = 参加者の一覧
page-party-rename = おまかせの名前に変える
page-party-remove = パーティーから外す
page-party-close-door = 受付を締め切る
page-party-draw-names = 名前はおまかせ
page-party-full-screen = 全画面表示
page-party-finish = パーティーを終える
page-party-really-finish = ここで結果発表に進みますか？ 残りの問題は遊べなくなります。

## The report

page-party-report = 成績表
page-party-round-number = 第 { $round } 問
page-party-deleted-on = このパーティーと名前は { $time } に削除されます。それまでに保存か印刷をしてください。
page-party-unmarked = あと { $count } ゲームを調べています…
page-party-about-skill = 実力は運に左右されない点数です。最善のコールなら 100 で、選びかたで平均 1 手を損するごとに半分になります。
page-party-save-csv = CSV で保存
page-party-delete = パーティーを削除
page-party-really-delete = このパーティーを、名前や成績表ごと削除しますか？
page-party-about-deleting = ゲームは各自の「成績」に、名前なしで残ります。
