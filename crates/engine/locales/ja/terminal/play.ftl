## A game

player-you = あなた
player-computer = コンピュータ
correction = 訂正
game-title = ヌメロン: { $rules }、相手は{ $level }
welcome =
    おたがいに数字をかくし、交互にコールして相手の数字を当てます。

    EAT は、数字も位置も合っている個数です。
    BITE は、数字は合っているが位置がちがう個数です。

    正解が 718 なら、コール 017 は 1 EAT（1）1 BITE（7）です。
    先に相手の数字を当てたほうの勝ちです。
you-start = あなたが先攻です。
computer-starts = コンピュータが先攻です。
kits = アイテムは、あなたが { $yours }、コンピュータが { $theirs } です。
kit-help = double、highlow、target、slash、shuffle、change から 3 つ選びます（highlow と slash は併用不可）。Enter でおまかせ、help で説明を表示します。
secret-help = かくす数字を入力してください。Enter でおまかせです。頭の中で決めて自分で判定するなら head と入力します。
your-secret = あなたの数字は { $secret } です。
commitment = コンピュータは数字を封印しました。終了後に検証できます。
opening = コンピュータの数字は { $secret } でした。封印の検証:
you-use = あなたは { $item } を使いました。
computer-uses = コンピュータは { $item } を使いました。
you-win = あなたの勝ちです！
computer-wins = コンピュータの勝ちです。
you-resign = 投了しました。コンピュータの勝ちです。
draw = 両者とも的中で、引き分けです。
thinking = コンピュータが考えています
prompt-kit = あなたのアイテム
prompt-secret = あなたの数字
prompt-call = あなたのコール
prompt-call-or-item = あなたのコール、または攻撃アイテム
prompt-last-call = 最後のコール（当てれば引き分け）
prompt-defence = 防御アイテム（例 shuffle 210、change 014）、パスは Enter
prompt-announce = 防御アイテム（例 shuffle、change 1 H）、パスは Enter
prompt-demand = 公開させる桁（1-{ $digits }）
prompt-reply = コンピュータのコールは { $call }。EAT と BITE（例 1-2）
prompt-highlow = 各桁が L（0-4）か H（5-9）か（例 LHL）
prompt-slash = 最大の数字から最小の数字を引いた値
prompt-target = { $digit } は何桁目か（なければ none）
prompt-reveal = あなたの { $position } 桁目の数字
prompt-correction = 訂正の番号、または fix 行 判定
prompt-rematch = rematch（再戦）、review（検討）、quit（終了）
after-game-help = 対局は終わりました。rematch、review、quit のどれかを入力してください。
fix-usage = 判定を訂正するには、行と正しい判定を入力します（例 fix 2 1-0）。
word-resign = 投了
play-help =
    数字をコールすると、EAT（数字も位置も一致）と BITE（数字だけ一致）の
    個数が返ります。先に当てたほうの勝ちです。

    hint        最善のコールとその理由（ヒント）
    memo        各桁の数字の確率（メモ）
    fix 2 1-0   頭の中の数字で遊ぶとき、2 行目の判定を訂正
    resign      投了
    quit        終了。「numeron resume」で再開できます
    rematch     対局後: 先攻と後攻を入れかえて再戦
    review      対局後: 勝敗を分けた手を検討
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

## The full screen

board-yours = あなた → { $secret }
board-theirs = コンピュータ → { $secret }
in-your-head = 頭の中の数字
board-headings = # | コール | EAT | BITE | 残り
items-left = アイテム: { $items }
memo-legend = + あり | x なし
keys-playing = Enter 決定   Tab ヒント   ? ヘルプ   F3 投了   Esc 終了
keys-over = Tab 検討   F3 再戦   Esc 終了
keys-page = ↑ ↓ スクロール   Esc 対局に戻る
screen-too-small = ウィンドウを { $width }x{ $height } 以上にするか、--plain を使ってください。
