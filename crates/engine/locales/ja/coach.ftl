## The opening of a review

recap-hit = あなたが { $calls } 手で当てました。
recap-their-hit = 相手が { $calls } 手で当てました。
left-out-after-hit = 的中のあとの行は除いています。
left-out-opponent = { $clue } の行で手番の順が合わないため、あなたのコールだけを検討します。
left-out-from = { $clue } の行が進行に合わないため、その手前までを検討します。
rows-reordered = 行が交互になっていないため、1 行ずつ交互に並べかえて検討します。

## Verdicts

grade-best = 最善
grade-good = 好手
grade-inaccuracy = 疑問手
grade-mistake = 悪手
grade-blunder = 大悪手
review-best = 最善の手です。
review-barely-better = 最善の { $best } とほぼ互角です。
review-better-chance = { $best } なら、勝率が { $loss } ポイント高くなりました。
review-better-calls = { $best } なら、平均で { $loss } 手短くなりました。
review-probe = { $call } は探りの手で、{ $clue } のあとでは当たりません。
review-fine-probe = { $call } は { $clue } のあとでは当たりませんが、よい探りの手です。
review-ruled-out = { $call } は { $clue } ですでに除外されていました。
review-cannot-hit = { $call } は { $clue } のあとでは当たりません。
review-repeated = { $call } は前にもコールしています。
review-harmless = ただ、この場面では損になっていません。
study-call = { $whose } { $number } 手目
study-item = { $whose } { $item }
study-pass = { $whose }「使わない」
study-demand = { $whose }カードの指定

## Slips. A lesson never names the better call.

lesson-item-under-threat = 相手の候補は残り { $left } 通りで、当てられる危険が迫っていました。ここが { $item } の使いどきでした。
lesson-item-missed = { $number } 手目の前が、{ $item } の使いどきでした。
lesson-item-wasted = { $number } 手目の前に使った { $item } は、あとに取っておくほうが得でした。
lesson-target = TARGET を使うのは正解でしたが、別の数字を聞けばもっと絞れました。
lesson-change = CHANGE を使うのは正解でしたが、別のカードを変えればもっと当てにくくなりました。
lesson-demand = 相手の DOUBLE には、別のカードを指定すればもっと絞れました。
lesson-repeated = { $number } 手目の { $call } は前にもコールした{ word-secret }で、新しい手がかりになりませんでした。
lesson-hasty = { $number } 手目の { $call } は当てにいく手ですが、外すと候補 { $count } 通りのうち最大 { $worst } 通りが残ります。先に絞り込む場面でした。
lesson-long-shot = { $number } 手目の { $call } は望みの薄い候補でした。もっと当たりやすい候補がありました。
lesson-uneven = { $number } 手目の { $call } では、候補 { $count } 通りのうち最大 { $worst } 通りが残ります。もっと均等に分けるコールがありました。
lesson-weak = { $number } 手目の { $call } では手がかりが足りませんでした。候補 { $count } 通りをもっとうまく分けるコールがありました。
fault-item-missed = { $item } の使いどきを逃した
fault-item-wasted = { $item } が早すぎた
fault-misaimed = アイテムの狙いちがい
fault-overlooked = 手がかりの見落とし
fault-timid = 当てにいくのが遅れた
fault-hasty = 勝負を急ぎすぎた
fault-long-shot = 望みの薄い候補
fault-uneven = 分け方のかたより
lesson-overlooked = { $number } 手目の { $call } は当たるはずがありません。これが正解なら、{ $asked } の判定は { $was } ではなく { $would } でした。
lesson-overlooked-item = { $number } 手目の { $call } は当たるはずがありません。{ $item } の結果と合いません。
lesson-no-probe = 探りの手としても、{ $count } 通りのうち最大 { $worst } 通りが残ってしまいます。
lesson-impossible = { $number } 手目の { $call } は当たるはずがありません。相手が{ word-secret }を変える前の判定も手がかりになります。
lesson-timid = { $number } 手目の { $call } は当たらない探りの手です。候補は残り { $count } 通りで、当てにいく場面でした。
lesson-timid-under-threat = { $number } 手目の { $call } は当たらない探りの手です。相手の候補は残り { $left } 通りで、当てにいく場面でした。
lesson-hasty-with-time = { $number } 手目の { $call } は当てにいく手です。相手の候補はまだ { $left } 通りあり、先に絞り込む余裕がありました。

## What a choice may bring

two-sentences = { $first }{ $second }
outlook-sure = 必ず当たります。
outlook-nothing = 新しい手がかりは得られません。
outlook-no-hit = 当たることはありません。
outlook-hit = { $count } 回に 1 回当たります。
outlook-settles = どの判定でも 1 通りに絞れます。
outlook-left = 残る候補は平均 { $mean } 通り、最大 { $worst } 通りです。
outlook-defence = 当てる側の候補が { $left } 通りから約 { $after } 通りになります。
outlook-double = カードを 1 枚見せるかわりに、2 回続けてコールできます（候補は { $count } 通り）。
outlook-pass = アイテムを温存し、残り { $left } 通りのままコールを受けます。

## A second try

retry-best = 正解です！「{ $call }」が最善です。
retry-good = 「{ $call }」で十分です。{ $cost }
retry-again = 「{ $call }」だと、{ $cost }別の手を試してみましょう。
retry-barely-lost = 最善とほぼ互角です。
retry-chance-lost = 最善より勝率が { $loss } ポイント下がります。
retry-calls-lost = 最善より平均で { $loss } 手長くなります。
retry-no-move = その番号の手はありません。
retry-any-call = コール
retry-not-open = その場面では選べません。選べるのは次のとおりです: { $options }。

## Progress

rank-kyu = { $number } 級
rank-dan = { $number ->
        [1] 初段
        [2] 二段
        [3] 三段
        [4] 四段
        [5] 五段
        [6] 六段
       *[7] 七段
    }
rank-provisional = { $rank }（仮）
rank-wait = あと { $count } 局で段級位がつきます。
rank-too-large = 5,040 通りをこえるゲームには、段級位がありません。
rank-first = はじめての段級位は { $rank }です！
rank-up = { $rank }に上がりました！
rank-down = { $rank }に下がりました。
rank-nearer = { $next }に近づきました。
rank-further = { $next }から少し遠のきました。
rank-same = 段級位は変わりません。
trend-top = これより上の段位はありません。
trend-held-back = { $next }への課題は「{ $habit }」です。
trend-clear = 目立つクセはありません。この調子で { $next }をめざしましょう。
habit-item-missed = アイテムの使いそびれ
habit-item-wasted = アイテムの早打ち
habit-count = 直近 { $played } 局のうち { $games } 局で損をしています。
habit-rut = 2 手目がワンパターン
habit-same-opening = { $played } 局のうち { $games } 局で、判定にかかわらず { $first } の次に { $second } をコールしています。
habit-sweep = { $played } 局のうち { $games } 局で、判定にかかわらず 2 手目を 1 手目と総入れ替えしています。
remedy-rut = 2 手目は最初の判定を見て選びましょう。当たりが多ければ、1 手目の一部を残して場所を動かします。
remedy-item-missed = 使わずに終わったアイテムは無駄になります。どちらかの候補が数通りまで減ったら、使いどきです。
remedy-item-wasted = アイテムは 1 回しか使えません。DOUBLE・SHUFFLE・CHANGE は、勝負が決まる場面まで取っておきましょう。
remedy-misaimed = アイテムは、候補がいちばん割れている数字や桁に使いましょう。
remedy-overlooked = コールの前に「これが正解なら、前の判定はすべて同じになるか」を 1 行ずつ確かめましょう。
remedy-timid = 自分か相手の候補がごくわずかなら、当たる可能性のあるコールを選びましょう。
remedy-hasty = 余裕があるうちは、当たらなくても、迷っている{ word-digit }をまとめて試すコールのほうが近道になりがちです。
remedy-long-shot = SHUFFLE や CHANGE のあとは、候補ごとに確率がちがいます。元の候補の多くからたどり着けるものを選びましょう。
remedy-uneven = 候補ごとに判定がばらけるコールを探しましょう。
course-no-step = そのステップはコースにありません。
course-unread = コースの進み具合を読めません（「{ $line }」）。壊れているか、新しい版で書かれています。
learn-blank = 何も当たらなかった行の{ word-digit }は、すべて消せます。まずはそこから。
learn-elimination = 消えた{ word-digit }を除いて、残りが当たりの数と同じなら、残りはすべて入っています。
learn-accounted = わかっている{ word-digit }だけで判定の説明がつくなら、その行の残りは入っていません。
learn-wrong-place = { word-eat } がない行では、どの{ word-digit }もその場所には入りません。
learn-here-or-nowhere = { word-bite } がない行の{ word-digit }は、その場所に入るか、どこにも入らないかです。
learn-clash = { word-eat } がない行と { word-bite } がない行で同じ場所にある{ word-digit }は、入っていません。
learn-head-count = いくつかの行の当たりだけで桁数がうまるなら、ほかの{ word-digit }はすべて消せます。
learn-leftover = 当たりを足しても桁数に届かないなら、足りない分はそれらの行の外にあります。
learn-comparison = よく似た 2 行の判定の差は、ちがっている{ word-digit }から生まれています。
learn-landing = 当たった{ word-digit }には行き場が必要です。場所がぎりぎりなら、ほかのものはそこに入れません。
learn-reserved = 2 つの{ word-digit }が同じ 2 か所にしか入らないなら、その場所はもう予約ずみです。
learn-cases = 残りの候補を書き出して、どれが正解でも判定がちがうコールを探しましょう。
learn-either-way = どれが { word-eat } なのかを順に試します。どの場合にも言えることは確定です。
learn-overlap = 2 行の当たりの合計が桁数をこえるなら、共通の{ word-digit }が入っています。
learn-supposition = 手詰まりになったら、1 つ仮定して進めます。どこかの行と矛盾すれば、その逆が正解です。
learn-item = アイテムの答えも手がかりです。まず、それで消せるものを消しましょう。
learn-old-secret = CHANGE で変わるのは 1 桁だけで、HIGH・LOW も同じです。ほかの桁の手がかりは、そのまま使えます。
puzzle-item-misfit = { $code } は不正解です。アイテムの結果と判定を合わせて考えると、つじつまが合いません。
exercise-fit = すべての判定に合う候補がいくつかあります。どれか 1 つをコールしてください。
exercise-call = 候補は { $codes } です。いちばん早く当てるには、何をコールしますか？
exercise-second-call = 候補は { $count } 通りです。いちばん早く当てるには、2 手目に何をコールしますか？
exercise-call-loses = { $call } だと平均で { $lost } 手長くなり、最大で { $worst } 通り残ります。
exercise-hint-candidate = 最善は当たる可能性のあるコールで、残りは多くても { $worst } 通りです。
exercise-hint-probe = 最善は当たらないコールで、残りは多くても { $worst } 通りです。
exercise-best = 最善の一例は { $call } です。
exercise-group = { $reply } なら { $codes }
exercise-large-group = { $reply } なら { $count } 通り
exercise-aim = 候補は { $codes } です。TARGET でどの数字を聞きますか？
exercise-aim-hint = 入っている候補といない候補があり、入る場所もばらばらな数字を探しましょう。
exercise-aim-leaves = { $digit } を聞くと、残りは平均 { $mean } 通りです。
exercise-aim-again = { $leaves }もっとしぼれる数字があります。
exercise-attack = 残り候補は、あなたが { $own } 通り、相手が { $their } 通り。あなたの番です。残るアイテムは、あなたの { $item } だけです。
exercise-defend = 残り候補は、あなたが { $own } 通り、相手が { $their } 通り。次は相手のコールです。残るアイテムは、あなたの { $item } だけです。
exercise-use = { $item } を使う
exercise-keep = 取っておく
exercise-timing-hint = 次の機会が来る前に、勝負がついてしまいそうですか？
exercise-timing-figures = 勝率は、今使うと約 { $used }、取っておくと約 { $kept } です。
exercise-likeliest = CHANGE の前の候補は { $before }、今の候補は { $codes } です。いちばんありそうなのは？
exercise-likeliest-hint = それぞれについて、この CHANGE でたどり着ける元の候補を数えましょう。
exercise-odds = { $code } の確率は { $chance } です。
exercise-likelier = { $odds }もっとありそうな候補があります。

## Tips

tip-second = 2 手目は最初の判定で決める
tip-second-proven = 最初に { $first } をコールした場合です。どれも平均手数が最少と証明された 2 手目で、{ $count } 通りのうち { $probes } 通りは当たらない手です。わずかな的中率より、手がかりの多さがものを言います。対局では勝率を優先するので、ヒントが別の手をすすめることもあります。
tip-second-found = 最初に { $first } をコールした場合です。見つかっている中で最善の 2 手目で、{ $count } 通りのうち { $probes } 通りは当たらない手です。わずかな的中率より、手がかりの多さがものを言います。対局では勝率を優先するので、ヒントが別の手をすすめることもあります。
tip-second-headings = 判定 | 残り | コール | 作り方
pattern-kept = { $count } つ残す
pattern-moved = { $count } つ移動
pattern-again = { $count } つ重ねる
pattern-new = { $count } つ新規
pattern-and = ＋
tip-gamble = 勝負を急がない
tip-gamble-sentence = { $rows } のあと、候補は { $count } 通りです。{ $probe } は当たらず、{ $candidate } は当たりうるのに、相手が当てる寸前になるまでは探りの手のほうが勝てます。表は厳密な勝率です。
tip-gamble-headings = 相手の残り | 探り { $probe } | 勝負 { $candidate }
tip-first = 先攻はかなり有利
tip-first-sentence = 両者が最善を尽くしたときの、先攻の厳密な勝率です。公平にするには、1 局ごとに先後を入れかえるか、後攻に最後のコールを認めます。
tip-first-headings = ルール | 先攻の勝率
tip-first-usual = 先に当てたら勝ち
tip-first-equalise = 後攻に最後のコールあり（引き分けは 0.5 勝）
tip-items = アイテムの価値には差がある
tip-items-sentence = アイテムなしの先攻の勝率は { $chance } です。表は、自分だけがアイテムを 1 つ持つときの推定勝率です。
tip-items-headings = アイテム | 勝率
tip-none = そのコツはありません。
