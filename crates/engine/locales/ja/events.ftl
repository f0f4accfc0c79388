## Who and what

name-you = あなた
name-beginner = 入門CPU
name-casual = 初級CPU
name-classic = 標準CPU
name-expert = 上級CPU
name-master = 名人
name-rival = ライバル
name-coach = コーチ
name-opponent = 相手
own-you = 自分の
own-computer = 自分の
own-person = 自分の
whose-you = あなたの
whose = { $name }の
card-1 = 1 枚目
card-2 = 2 枚目
card-3 = 3 枚目
card-4 = 4 枚目
card-5 = 5 枚目
card-6 = 6 枚目
finding-reply = { count-eat } { count-bite }
finding-absent = なし
finding-class = { $class }（{ $range }）

## Events

event-call-you = あなたのコール { $call } は { $reply }。
event-call = { $name }のコール { $call } は { $reply }。
event-highlow = { $name }が HIGH&LOW を使いました。{ $whose }カードは { $classes } です。
event-slash = { $name }が SLASH を使いました。{ $whose }数字は、最大と最小の差が { $span } です。
event-target = { $name }が TARGET を使いました。{ $digit } は{ $whose } { $card }です。
event-target-absent = { $name }が TARGET を使いました。{ $whose }数字に { $digit } はありません。
event-double = { $name }が DOUBLE を使いました。
event-shown = { $name }が{ $own } { $card }を公開しました。{ $digit } です。
event-shuffle = { $name }が{ $own }カードをシャッフルしました。
event-change = { $name }が{ $own } { $card }を、別の { $class }（{ $range }）の数字に交換しました。
event-lost-turn-you = 防御したので、あなたは 1 回休みです。
event-lost-turn = 防御したので、{ $name }は 1 回休みです。
event-corrected = { $name }が { $question } への答えを「{ $answer }」に訂正しました。
note-double-you = カードを 1 枚公開するかわりに、2 回続けてコールできます。
note-double-against-you = { $name }は 2 回続けてコールします。かわりに、カードを 1 枚公開させられます。
note-double = { $name }はカードを 1 枚公開して、2 回続けてコールします。
note-moved-you = ここまでのあなたのコールは、変わる前の数字への判定です。
note-moved = ここまでの{ $name }のコールは、変わる前の数字への判定です。
note-replaces-call = アイテムを使ったので、この番のコールはありません。
brief-item = { $name }の { $item }
brief-shuffle = { $name }がシャッフル
brief-change = { $name }が { $position } 枚目を交換

## What a game waits for

ask-call = あなたの番です
ask-call-again = 続けてあなたのコール
ask-first-of-two = DOUBLE：1 回目のコール
ask-second-of-two = DOUBLE：2 回目のコール
ask-last-call = 最後のコール。当てれば引き分け
ask-defend = { $name }のコールの前に防御しますか？
ask-defend-again = 1 回休み。{ $name }の次のコールを防ぎますか？
ask-demand = { $name }の何枚目を公開させますか？
ask-reply = { $name }のコールは { $call }。判定は？
ask-highlow = HIGH&LOW：各カードは LOW？ HIGH？
ask-slash = SLASH：最大と最小の差は？
ask-target = TARGET：{ $digit } は何枚目？
ask-reveal = DOUBLE：あなたの { $card }は？
ask-correct = 判定が矛盾しています。訂正しましょう
ask-undo = { $question } に「{ $answer }」と答えました。正しくは？
ask-waiting = { $name }が考えています…
ask-over = 対局は終わりました。
caption-pass = 使わない
caption-shuffle = { $secret } に並べかえる
caption-feint = { $secret } のまま（ブラフ）
caption-change = { $card }の { $old } を { $new } に
caption-announce = { $card }：{ $class }
caption-repair = { $row } 行目の { $question } は「{ $answer }」

## The end

ending-hit-won = { count-eat }！ あなたの勝ち！
ending-hit-lost = { $winner }に当てられました
ending-hit = { count-eat }！ { $winner }の勝ち！
ending-resigned-won = { $loser }が投了。あなたの勝ち！
ending-resigned-lost = 投了しました。{ $winner }の勝ちです。
ending-resigned = { $loser }が投了。{ $winner }の勝ちです。
ending-clock-won = { $loser }が時間切れ。あなたの勝ち！
ending-clock-lost = 時間切れです。{ $winner }の勝ちです。
ending-clock = { $loser }が時間切れ。{ $winner }の勝ちです。
ending-draw = 両者的中で、引き分けです。
detail-hit = { $calls } 手で的中。{ $name }の候補は残り { $left } 通りでした。
detail-hit-narrow = { $calls } 手で的中。{ $name }も残り 1 通りで、あと一歩でした。
detail-hit-narrow-won = { $calls } 手で的中。{ $name }も残り 1 通りで、間一髪でした。
detail-draw = { $calls } 手目、最後のコールで追いつきました。
detail-cut-short = 残りの候補は、{ $name }が { $left } 通り、{ $other }が { $other_left } 通りでした。
