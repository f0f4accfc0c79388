## Names

rules-distinct = { $ALPHABET } の異なる { $digits } { word-places }
rules-repeats = { $ALPHABET } の { $digits } { word-places }（重複あり）
rules-no-leading-zero = { $shape }・先頭の 0 なし
rules-repeat-calls = { $shape }・コールは重複可
rules-eat-only = { $shape }・返事は{ gap }{ word-eat }{ gap }のみ
rules-named = { game-name }：{ $shape }
rules-equalise = { $shape }・後攻に最後のコールあり
level-beginner = 入門
level-casual = 初級
level-classic = 標準
level-expert = 上級
level-master = 名人
level-rival = ライバル
level-friend = 友達
side-me = 自分
side-them = 相手
result-win = 勝ち
result-draw = 引き分け
result-loss = 負け
result-unfinished = 中断中
all = 合計

## Advice

no-hint-now = ヒントは、手を選ぶ場面で使えます。
choice-demand = { $position } 枚目の指定
choice-change = { $position } 枚目の CHANGE
choice-pass = 使わない
reason-hit = 的中しています。対局は終わりです。
reason-opponent-hit = 相手が的中しています。対局は終わりです。
reason-opening = まだ手がかりがないので、最初のコールはどれも { $call } と同じ価値です。
reason-only-candidate = すべての判定に合うのは { $call } だけなので、必ず当たります。
reason-last-chance = 相手はもう正解がわかっているので、{ $call } のように今すぐ当たりうるコールにしか意味がありません。
reason-last-call = 相手はすでに的中しています。{ $call } のような候補で今すぐ当てれば引き分け（0.5 勝）です。
reason-candidate = { $call } は今すぐ当たるかもしれません。判定は { $parts } 種類。どの判定でも、候補は { $count } 通りから { $worst } 通り以下に減ります。
reason-probe = { $call } は当たりませんが、{ $count } 通りの候補を最大 { $worst } 通りの { $parts } 組に分けるので、今すぐ当たる可能性を捨てる価値があります。
reason-fillers = { $call } は当たりませんが、除外済みの { $digits } で{ word-places }をうめると判定が残りの{ word-digit }だけの情報になり、{ $count } 通りの候補を最大 { $worst } 通りの { $parts } 組に分けられます。
reason-attack = 今 { $item } を使うと、温存してコールするより勝率が推定 { $gain } 上がります。
reason-defend = 今 { $item } を使うと相手の推理が後退し、温存するより勝率が推定 { $gain } 上がります。
reason-pass = 防御アイテムは後で使うほうが有効です。今使うと勝率が推定 { $gain } 下がります。
reason-demand = { $position } 枚目の数字がいちばん役に立つと推定されます。
reason-waiting = 次は相手のコールです（相手の候補は残り { $theirs } 通り）。そのあと最少手数で当てるなら { $call } です。
reason-waiting-known = 相手はもう正解がわかっていて、次は相手のコールです。
reason-waiting-last-call = あなたは的中しました。相手には最後のコールが残っています（候補は残り { $theirs } 通り）。
conflict-mine = あなたのコールの { $rows } 行目が矛盾しています。
conflict-theirs = 相手のコールの { $rows } 行目が矛盾しています。
conflict = { $rows } 行目を同時に満たす{ word-secret }はありません。
repair = { $row } 行目は { $clue }（残り { $count }）

## Puzzles

puzzle-secret-question = これらの判定に合う{ word-secret }は 1 つだけです。何でしょう？
puzzle-force-question = 候補は { $count } 通りです。2 手以内に必ず当てるには、何をコールしますか？
puzzle-misfit = { $code } は不正解です。{ $number } 行目に合いません。{ $call } の判定が { $was } ではなく { $would } になってしまいます。
puzzle-ambiguous = { $code } は不正解です。判定が { $reply } だと、候補が { $codes } のまま残ります。
puzzle-candidates = 候補は { $codes } です。
puzzle-force-answer = 候補は { $codes } で、{ $answer } への判定はすべて異なります:
puzzle-reply-means = 判定が { $reply } なら { $secret }。
puzzle-all-answers = 正解となるコール: { $codes }。
puzzle-none = このルールでは問題を作れませんでした。種類か難易度を変えてください。

## Strategies

no-book = 定跡があるのは、追加ルールのない 0-9 の異なる 3、4、5 桁と、名前のある各ゲームです。ほかのゲームには solve を使います。
sheet-heading =
    # { $rules }の戦略
    # 最初の行をコールします。1 段下から判定（{ $reply }）を探し、その右をコールします。
    # ! の付いたコールは必ず当たります。
numbered-row = { $row } 行目: { $clue }
repairs-none = 1 つの訂正では直りません。少なくとも 2 行がまちがっています。
repairs-heading = 次のどれか 1 つを訂正すると、矛盾がなくなります:
sheet-reply = { word-eat }-{ word-bite }
