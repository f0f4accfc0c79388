## Names

rules-distinct = 0-{ $highest } の異なる { $digits } 桁
rules-repeats = 0-{ $highest } の { $digits } 桁（重複あり）
rules-equalise = { $shape }・後攻に最終コールあり
level-beginner = 入門
level-casual = 初級
level-classic = 標準
level-expert = 上級
level-master = 名人
level-friend = 友達
side-me = 自分
side-them = 相手
player-you = あなた
player-computer = コンピュータ
correction = 訂正
result-win = 勝ち
result-draw = 引き分け
result-loss = 負け
result-unfinished = 中断中
all = 合計
candidates = 候補 { $count } 通り
left = 残り { $count }
position = { $position } 桁目
numbered-row = { $row } 行目: { $clue }

## A game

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
no-hint-now = ヒントは、手を選ぶ場面で使えます。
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

## Advice

memo-heading = 数字の確率 %
memo-line = ふくまれる: { $sure }   ふくまれない: { $out }
call-headings = コール | 的中率 | 最悪の残り | 平均手数 | 勝率 | 判定ごとの候補数
item-headings = 選択 | 勝率
estimate-legend = ~ は推定値です。ほかは証明済みの値です。
advice-best = おすすめ: { $choice }
advice-win-exact = 勝率: { $chance }（厳密値: { $pairs } 組中 { $wins }）
advice-win-estimate = 勝率: 約 { $chance }（推定値）
advice-defence = 次が相手のコールなら: { $choice }（{ $chance }）
advice-all-best = 最善のコール（{ $count } 通り）: { $codes }
choice-demand = { $position } 桁目を指定
choice-change = { $position } 桁目を CHANGE
choice-pass = パス
reason-hit = 的中しています。対局は終わりです。
reason-opponent-hit = 相手が的中しています。対局は終わりです。
reason-opening = まだ手がかりがないので、最初のコールはどれも { $call } と同じ価値です。
reason-only-candidate = すべての判定に合うのは { $call } だけなので、必ず当たります。
reason-last-chance = 相手はもう正解がわかっているので、{ $call } のように今すぐ当たりうるコールにしか意味がありません。
reason-last-call = 相手はすでに的中しています。{ $call } のような候補で今すぐ当てれば引き分け（0.5 勝）です。
reason-candidate = { $call } は今すぐ当たる可能性があり、{ $count } 通りの候補を最大 { $worst } 通りの { $parts } 組に分けます。
reason-probe = { $call } は当たりませんが、{ $count } 通りの候補を最大 { $worst } 通りの { $parts } 組に分けるので、今すぐ当たる可能性を捨てる価値があります。
reason-fillers = { $call } は当たりませんが、除外済みの { $digits } で桁をうめると判定が残りの数字だけの情報になり、{ $count } 通りの候補を最大 { $worst } 通りの { $parts } 組に分けられます。
reason-attack = 今 { $item } を使うと、温存してコールするより勝率が推定 { $gain } 上がります。
reason-defend = 今 { $item } を使うと相手の推理が後退し、温存するより勝率が推定 { $gain } 上がります。
reason-pass = 防御アイテムは後で使うほうが有効です。今使うと勝率が推定 { $gain } 下がります。
reason-demand = { $position } 桁目の数字がいちばん役に立つと推定されます。
conflict = 次の行を同時に満たす数字はありません: { $rows }。
repairs-heading = 次のどれか 1 つを訂正すると、矛盾がなくなります:
repairs-none = 1 つの訂正では直りません。少なくとも 2 行がまちがっています。
repair = { $row } 行目は { $clue }（残り { $count }）

## Review

grade-best = 最善
grade-good = 好手
grade-inaccuracy = 疑問手
grade-mistake = 悪手
grade-blunder = 大悪手
review-race-headings = # | 手番 | コール | 残り | 評価 | 損失 | 運 | 勝率 | 推移
review-solo-headings = # | 手番 | コール | 残り | 評価 | 損失 | 運 | 手数 | 推移
review-race-legend = 損失と運は、その手番の側の勝率の増減です。勝率の列は自分の値です。
review-solo-legend = 損失と運の単位は手数です。手数の列は、対局全体の平均手数です。
review-remark = { $number } 手目（{ $side }）: { $comment }
review-chance-lost = 勝率 { $loss } ポイント
review-calls-lost = { $loss } 手
review-best = 最善でした。
review-better = { $best } のほうが { $loss }ぶん有利でした。
review-probe = { $call } は { $clue } により当たりませんが、よい探りの手です。{ $verdict }
review-ruled-out = { $call } は { $clue } ですでに除外されていました。{ $verdict }
retry-prompt = やり直す手とコール（例 3 456）、終了は Enter
retry-usage = 別のコールを試すには、手の番号とコールを入力します: retry 3 456
retry-best = 正解です！ { $call } は最善手です。
retry-good = { $call } で十分です。最善との差は { $loss }だけです。
retry-again = { $call } は { $loss }の損です。別の手を試してみましょう。

## Puzzles

puzzle-daily = { $date }（UTC）の問題
puzzle-seeded = 問題（--seed { $seed }）
puzzle-secret-question = これらの判定に合う数字は 1 つだけです。何でしょう？
puzzle-force-question = 候補は { $count } 通りです。2 手以内に必ず当てるには、何をコールしますか？
puzzle-prompt = 解答（hint、answer、quit も可）
puzzle-right = 正解です！
puzzle-misfit = 正解が { $code } なら、{ $call } の判定は { $was } ではなく { $would } になります。
puzzle-ambiguous = { $code } の判定が { $reply } だと、候補が { $codes } のまま残ります。
puzzle-step = { $row } で候補は { $count } 通りです（ふくまれる: { $sure }、ふくまれない: { $out }）。
puzzle-no-digit = まだ不明
puzzle-short-step = { $row } で、残りは { $codes } です。
puzzle-last-step = そのうち { $row } となるのは { $answer } だけです。
puzzle-candidates = 候補は { $codes } です。
puzzle-force-answer = 候補は { $codes } で、{ $answer } への判定はすべて異なります:
puzzle-reply-means = 判定が { $reply } なら { $secret }。
puzzle-all-answers = 正解となるコール: { $codes }。
puzzle-none = このルールでは問題を作れませんでした。種類か難易度を変えてください。
