## A game

player-you = あなた
player-computer = コンピュータ
correction = 訂正
game-title = { $GAME ->
        [numeron] ヌメロン: { $rules }
       *[other] { $rules }
    }、相手は{ $level }
welcome =
    おたがいに{ word-secret }をかくし、交互にコールして相手の{ word-secret }を当てます。

    { word-eat }{ gap }は、{ means-eat }個数です。
    { $TELLS ->
        [eat] 返事はそれだけです。
       *[both] { word-bite }{ gap }は、{ means-bite }個数です。
    }

    { $example }
    先に相手の{ word-secret }を当てたほうの勝ちです。
welcome-digits = 正解が 718 なら、コール 017 は 1 EAT（1）1 BITE（7）です。
welcome-example = 正解が { $secret } なら、コール { $call } の判定は「{ $reply }」です。
you-start = あなたが先攻です。
computer-starts = コンピュータが先攻です。
kits = アイテムは、あなたが { $yours }、コンピュータが { $theirs } です。
kit-help = double、highlow、target、slash、shuffle、change から 3 つ選びます（highlow と slash は併用不可）。Enter でおまかせ、help で説明を表示します。
secret-help = かくす{ word-secret }を入力してください。Enter でおまかせです。頭の中で決めて自分で判定するなら head と入力します。
your-secret = あなたの{ word-secret }は { $secret } です。
commitment = コンピュータは{ word-secret }を封印しました。終了後に検証できます。
opening = コンピュータの{ word-secret }は { $secret } でした。封印の検証:
you-use = あなたは { $item } を使いました。
computer-uses = コンピュータは { $item } を使いました。
you-win = あなたの勝ちです！
computer-wins = コンピュータの勝ちです。
you-resign = 投了しました。コンピュータの勝ちです。
draw = 両者とも的中で、引き分けです。
prompt-kit = あなたのアイテム
prompt-secret = あなたの{ word-secret }
prompt-call = あなたのコール
prompt-call-or-item = あなたのコール、または攻撃アイテム
prompt-last-call = 最後のコール（当てれば引き分け）
prompt-defence = 防御アイテム（例 shuffle 210、change 014）、使わないなら Enter
prompt-announce = 防御アイテム（例 shuffle、change 1 H）、使わないなら Enter
prompt-demand = 公開させる桁（1-{ $digits }）
prompt-reply = コンピュータのコールは { $call }。{ word-eat }{ gap }と{ gap }{ word-bite }（例 { example-reply }）
prompt-highlow = 各桁が L（0-4）か H（5-9）か（例 LHL）
prompt-slash = 最大の数字から最小の数字を引いた値
prompt-target = { $digit } は何桁目か（なければ none）
prompt-reveal = あなたの { $position } 桁目の数字
prompt-correction = 訂正の番号、または fix 行 判定
prompt-rematch = rematch（再戦）、review（検討）、quit（終了）
after-game-help = 対局は終わりました。rematch、review、quit のどれかを入力してください。
fix-usage = 判定を訂正するには、行と正しい判定を入力します（例 fix 2 { example-reply }）。
word-resign = 投了
word-give-up = ギブアップ
play-help =
    { word-secret }をコールすると、{ word-eat }（{ word-digit }も位置も一致）{ $TELLS ->
        [eat] { "" }
       *[both] と{ gap }{ word-bite }（{ word-digit }だけ一致）
    }の個数が返ります。

    hint        推理の次の手順、その後は最善のコール（ヒント）
    memo        各{ word-places }の{ word-digit }の確率（メモ）
    resign      あきらめる（投了、ギブアップ）
    quit        終了。「numeron resume」で再開できます
    review      終わったあと: 1 手ずつふり返る（検討）
duel-help = rematch     終わったあと: 先攻と後攻を入れかえる（再戦）
solo-help = rematch     終わったあと: 別のお題をもう 1 問
head-help = fix 2 { example-reply }   頭の中の{ word-secret }で遊ぶとき、2 行目の判定を訂正
items-help =
    アイテムは各 1 回です。自分のコールの前に:
    double       相手が選んだ桁を公開するかわりに 2 回コール
    highlow      各桁が LOW（0-4）か HIGH（5-9）かを知る
    target 7     7 の有無と位置を知る
    slash        最大の数字と最小の数字の差を知る
    相手のコールの前に:
    shuffle 210  自分の数字を並べかえる（頭の中なら shuffle）
    change 014   1 桁を同じ組の数字に交換（頭の中なら change 3 L）
saved-to-resume = 対局 { $id } を保存しました。再開: numeron resume
saved-to-review = 対局 { $id } を保存しました。検討: numeron review --last
game-unsaved = { $cause }保存せずに対局を続けます。

## For a person at a terminal

form-confirm = よければ y、やめるなら Enter
form-undo = { $form }。そのままなら Enter
both-counts = { $TELLS ->
        [eat] { word-eat }
       *[both] { word-eat }{ gap }と{ gap }{ word-bite }
    }
form-reply = { both-counts }{ gap }を { example-reply } のように入力
form-highlow = 0-4 は L、5-9 は H で、{ $example } のように入力
form-target = 何枚目かを 1-{ $digits } で入力。なければ none
form-digit = 数字を 1 つ入力
form-demand = 1-{ $digits } で入力
form-defence = 使わないなら Enter。防御するなら、変えたあとの数字を添えます（例 { $examples }）
doubt-repeat = { $call } はコール済みで、{ $reply } でした。
confirm-repeat = もう一度 { $call } をコールする？
doubt-hit = { count-eat } と答えると、{ $name }の的中になります。
confirm-hit = あなたの{ word-secret }は本当に { $call }？
no-reply-to-undo = undo は、頭の中の{ word-secret }で遊ぶときに直前の判定をやり直します。
seal-intact = 正解は { $secret }。封印したとおりの{ word-secret }でした。
seal-broken = 正解は { $secret } ですが、封印した{ word-secret }と一致しません。
seal-explained = コンピュータは{ word-secret }を決めるたびに SHA-256 を見せて封印するので、あとからこっそり変えることはできません。対局後に表示されるコマンドを実行すると、同じ値になることを確かめられます。
undo-help = undo        直前の判定をやり直す
seal-help = seal        コンピュータの封印と、その確かめ方

## The menu

menu-title = ヌメロン　相手の数字を先に当てよう
menu-game = ゲーム
menu-level = 相手の強さ
menu-three = 3 桁 | 基本の対戦です。はじめての方はここから。
menu-items = 3 桁・アイテムあり | テレビ版のルール。6 つのアイテムから 3 つ選びます。
menu-four = 4 桁 | ヒット＆ブローでもおなじみの、長めの勝負です。
menu-named = { game-name } | { $GAME ->
        [mastermind] 6 色から 4 つ。同じ色も使えます。
        [hit-and-blow] 6 色から、ちがう色を 4 つ。
       *[baseball] 1-9 の 3 桁。ストライクとボールで判定します。
    }
menu-daily = 今日のお題 | みんな同じお題を、ひとりで少ない手数で当てます。
menu-saved = 対局 { $id } のつづき | 中断した対局を再開します。
about-beginner = 前の判定をよく見落とします。
about-casual = 前の判定をときどき見落とします。
about-classic = 判定をすべて覚えて、手堅くコールします。
about-expert = 最少の手数をめざしてコールします。
about-master = あなたの進み具合を見て、勝ちにきます。
about-rival = 過去の対局からクセを読みます。今回かくすものは見ません。
quoted-quip = { $name }「{ $line }」
keys-menu = ↑↓ ゲーム | ←→ 強さ | Enter 開始 | a 枠がずれるとき | Esc 終了

## The full screen

kit-choose = 3 つ選びます。HIGH&LOW と SLASH は同時に持てません。
purpose-double = カードを 1 枚見せて、2 回コールする
purpose-highlow = 各カードが LOW（0-4）か HIGH（5-9）かを知る
purpose-target = 数字を 1 つ選んで、その場所を知る
purpose-slash = 最大の数字と最小の数字の差を知る
purpose-shuffle = 防御：自分のカードを並べかえる
purpose-change = 防御：1 枚を LOW どうし、HIGH どうしで交換する
item-and-example = { $purpose }（例 { $example }）
board-headings = # | コール | { word-eat } | { word-bite } | 残り
board-headings-narrow = # | コール | { short-eat } | { short-bite } | 残り
memo-legend = + あり | x なし
keys-kit = 1-6 選ぶ | Enter 決定（空ならおまかせ） | Esc 終了
keys-secret = Enter 決定 | ? ヘルプ | Esc 終了
keys-playing = Enter 決定 | Tab ヒント | ? ヘルプ | F2 封印 | F3 投了 | Esc 終了
keys-replying = Enter 決定 | Tab ヒント | ? ヘルプ | F2 封印 | F3 投了 | F4 判定を訂正 | Esc 終了
keys-over = Tab 検討 | F2 封印 | F3 再戦 | Esc 終了
keys-solo = Enter 決定 | Tab ヒント | ? ヘルプ | F2 封印 | F3 ギブアップ | Esc 終了
keys-solved = Tab 検討 | F2 封印 | F3 もう 1 問 | Esc 終了
keys-page = ↑↓←→ スクロール | Esc 対局に戻る
screen-too-small = ウィンドウを { $width }x{ $height } 以上にするか、--plain を使ってください。

## Solo, series and the next level

solo-title = { $rules }、ひとりで
daily-title = { $rules }、{ $date } のお題
solo-start = できるだけ少ない手数で当てましょう。
daily-needs-named-game = 今日のお題があるのは、名前のあるゲームだけです。--game で選び、ルールは変えないでください。
one-try-counts = 挑戦できるのは 1 回だけです。あなたの挑戦は対局 { $id } です。
daily-streak = 連続正解は { $streak } 日、最長は { $best } 日です。
series-standing = ここまで { $me } 勝 { $them } 敗。{ $wins } 勝先取です。
prompt-next-game = Enter（次の対局）、review（検討）、quit（終了）
offer-harder = 次は{ $name }に挑戦しませんか？ next と入力すると始まります。
rank-standing = 段級位: { $rank }。{ $news }
offer-easier = { $name }と練習しませんか？ next と入力すると始まります。
example-reply = { $TELLS ->
        [eat] 1
       *[both] 1-0
    }
