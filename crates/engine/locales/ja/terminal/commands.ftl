## The interactive advisor

advisor-help =
    コールと判定を順に入力すると、最善のコールを表示します。

    { $EXAMPLE }={ example-reply }         自分のコールと判定
    相手 { $EXAMPLE }={ example-reply }    相手のコールと判定
    { $EXAMPLE }             自分の考えたコールと比較
    edit 2 { example-reply }      自分の 2 行目を修正（相手なら edit 相手 2 { $EXAMPLE }={ example-reply }）
    delete 2        自分の 2 行目を削除（相手なら delete 相手 2）
    手番 相手       次にコールする側を直す（自分なら 手番 自分）
    undo            直前の変更を取り消す
    review          ここまでの手を検討
    quit            終了して記録を表示
advisor-prompt = 入力
advisor-edit-usage = edit 2 { example-reply } や delete 相手 2 のように、行の番号を指定します。
advisor-turn-usage = どちらの手番かを入力します: 手番 自分、または 手番 相手。
advisor-take-repair = 訂正の番号を入力するか、edit や undo で直してください。
nothing-to-undo = 取り消す変更はありません。

## Strategies

tally-secrets = { $count } 通りの合計は { $total } 手、平均 { $mean } 手、最大 { $worst } 手です。
tally-games = ランダムな { $count } 局の合計は { $total } 手、平均 { $mean } 手（推定値）、最大 { $worst } 手です。
tally-headings = 手数 | 件数
proven = 証明済み: これより合計の少ない戦略はありません。
not-proven = 未証明: これより合計の少ない戦略があるかもしれません。
verified = この戦略は { $rules }のすべてを当てます。
solve-progress = { $seconds } 秒: 最良 { $best }、下界 { $bound }、{ $nodes } ノード
solve-proven = 最小であることを証明しました（{ $nodes } ノード）。
solve-unproven = 未証明です。合計が { $bound } 未満の戦略はありません（{ $nodes } ノード）。
solve-impossible = 証明済み: すべてを { $calls } 手以内に当てる戦略はありません。
solve-none-found = { $calls } 手以内の戦略も、存在しないことの証明も得られないまま終了しました。
solve-call = 次は { $call } をコールします。
solve-worst-proven = 証明済み: 最悪の手数を { $calls } 手より少なくできる戦略はありません。
solve-worst-unproven = 最悪の手数を { $calls } 手より少なくできるかどうかは、わからないまま終了しました。
solve-already-hit = すでに当たっている行があるので、解くものがありません。
solve-rows-format = 途中の局面からの戦略は、--format sheet か --format dot でのみ書き出せます。
longest-progress = { $seconds } 秒: { $calls } 手かかる答えは { $secrets } 個、下界 { $bound }、{ $nodes } ノード
longest-proven = { $calls } 手かかる答えは { $secrets } 個です。最少であることを証明しました（{ $nodes } ノード）。
longest-unproven = { $calls } 手かかる答えは { $secrets } 個です。未証明ですが、{ $bound } 個未満にできる戦略はありません（{ $nodes } ノード）。
against-progress = { $seconds } 秒: 最良 { $best } 勝、上界 { $bound }、{ $nodes } ノード
against-wins = 先攻と後攻を合わせて { $games } 戦中 { $wins } 勝します: { $score }。
against-proven = 証明済み: これより多く勝てる固定戦略はありません（{ $nodes } ノード）。
against-unproven = 未証明です。{ $bound } 勝を超える固定戦略はありません（{ $nodes } ノード）。
against-stopped = 相手の手数を数え終える前に中断しました。
against-too-large = --against には大きすぎるゲームです。答えの数と相手のゲーム数の積は { $most } までです。
split-done = { $jobs } 個のジョブを { $path } に書き出しました。合計 { $total } が最小であることを証明するか、よりよい戦略を見つけます。1 から順に各番号で numeron job を実行し、最後に numeron combine を実行してください。
split-exists = { $path } にはすでに証明があります。numeron job で続けるか、別のフォルダーを指定してください。
split-job-done = ジョブ { $number } を { $first } 番から { $last } 番に分けました。各番号で numeron job を実行し、最後に numeron combine を実行してください。
split-job-is-done = ジョブ { $number } は完了しているので、分けるものがありません。
split-job-is-proven = ジョブ { $number } の各部分は証明済みです。numeron job で実行すると完了します。
split-too-many = ひとつの証明のジョブは { $most } 個までです。--into を小さくしてください。
split-no-strategy = 証明を始めるには、条件を満たし、むだなコールのない固定戦略が必要です。numeron solve --out FILE で書き出し、--strategy file:FILE を指定してください。
job-unknown = ジョブ { $number } はありません。この証明のジョブは 1 番から { $jobs } 個です。
job-progress = { $seconds } 秒: ジョブ { $number } の下界は { $bound }（目標 { $limit }）
job-refuted = ジョブ { $number }（{ $calls }）が完了しました。合計は { $limit } を下回りません。
job-improved = ジョブ { $number }（{ $calls }）が完了しました。最小の合計は { $total } で、{ $limit } を下回ります。
job-open = ジョブ { $number }（{ $calls }）は下界 { $bound }（目標 { $limit }）で中断しました。もう一度実行すると再開します。
combine-open = { $jobs } 個のうち { $open } 個のジョブが未完了です。番号の小さい順に: { $first }
race-takes-no-limits = --objective race は行、--max-calls、--possible-only、--checkpoint、--out と併用できません。
race-exact = 両者が判定だけを見て最善を尽くすと、先攻の勝率は { $chance } です（{ $pairs } 組中 { $wins } 勝、証明済み）。
race-estimate = 証明の前に探索を終えました。両者が最少手数をめざす場合、先攻の勝率は約 { $chance } です（推定値）。

## The arena

arena-unknown-player = 「{ $name }」というプレイヤーはいません。レベル（{ $levels }）、戦略（{ $strategies }）、ボットのファイル、"cmd:PROGRAM ARGS"、file:STRATEGY のどれかを指定してください。
arena-not-countable = すべての組を数えるには、決定的なプレイヤーが必要です。使えるのは、ボット、戦略ファイル、random 以外の戦略で、race は 1000 通り以下に限ります。
arena-cannot-start = { $program } を起動できません: { $cause }
arena-forfeit = 第 { $game } 局: { $loser } の反則負け: { $cause }
arena-forfeits = { $name } の反則負け: { $count } 局
arena-heading = { $player } の成績（対 { $opponent }）
arena-headings = 手番 | 局数 | 勝ち | 分け | 負け | 得点率 | 95% 区間
arena-first = 先攻
arena-second = 後攻
arena-exact = 厳密値
arena-table-heading = 各行の、各列に対する得点率（%）
best-reply-heading = { $name } に対して取れる得点率の上限（数字のすべての組で厳密に計算）
best-reply-headings = 手番 | 得点率
best-reply-usage = best-reply は対局せず、1 人のプレイヤーへの最善の応手を計算します。次のように書いてください: numeron arena best-reply master --exhaustive
best-reply-too-large = このゲームは { $codes } 通りあります。最善の応手を計算できるのは、重複なしの 3 桁と、125 通り以下のゲームです。
best-reply-no-probabilities = { $name } がどのコールを選ぶかの確率は、候補だけでは決まりません。classic、expert、master、戦略、無駄なコールのない戦略ファイルのどれかを指定してください。
calibration-headings = 局面数 | 表示した勝率 | 実際の得点率

## Saved games

history-headings = 対局 | 開始 | 相手 | 結果 | 手数 | ルール | 備考
history-more = ほかに { $count } 局あります。--limit を増やすと表示します。
stats-headings = | 局数 | 勝ち | 分け | 負け | 的中までの手数 | 得点率
no-data-dir = データフォルダーがありません。--data-dir を指定してください。
no-games = 保存された対局はまだありません。
no-finished-games = 終了した対局はまだありません。
no-unfinished-game = 中断中の対局はありません。
game-is-finished = 対局 { $id } は終了しています。検討: numeron review --game { $id }
history-par = パー { $par }
history-series = シリーズ { $me }–{ $them }
stats-alone = { $game }（ひとり）
history-unknown-opponent = 不明
history-copy = 途中まで（読み込み）
history-won-on-time = 時間切れ勝ち
history-lost-on-time = 時間切れ負け
history-items = アイテムあり
history-hints = ヒント { $count } 回
history-filing = 保存した対局の索引を作っています（初回のみ）: { $done } / { $total } 局。途中で止めても大丈夫です。
history-filing-copy = 保存した対局を読んでいます: { $done } / { $total } 局
store-migrated = 保存した対局を新しい形式に移行しました。移行前のコピーは { $path } にあります。問題がなければ削除してかまいません。
backup-written = { $path } に対局 { $games } 局と部屋 { $rooms } 個を保存しました。
backup-lost = ファイルがこわれていて取り出せなかった対局: { $lost } 局
history-rescued = { $cause }読める分だけを表示します。
imported = { $added } 局を読み込みました。{ $skipped } 局はすでにあります。
deleted = 対局 { $id } を削除しました。

## The server

serve-ready = ヌメロンを { $url } で起動しました
serve-loopback = このマシンからだけ接続できます。同じネットワークのスマートフォンや友達と遊ぶには --lan を付けます。
serve-lan = 同じネットワークのスマートフォンで QR コードを読み取ってください。つながらないときは、ファイアウォールで Numeron を許可するか、次のアドレスをお試しください: { $urls }
serve-no-network = このマシンはネットワークにつながっていないため、ほかの端末からは接続できません。接続するか、--lan を外してください。
serve-network = 同じネットワークからは、次のアドレスで接続できます: { $urls }
serve-cannot-listen = { $address } で待ち受けできません: { $cause }

## Advice

candidates = 候補 { $count } 通り
left = 残り { $count }
position = { $position } { word-places }目
memo-heading = { word-digit }の確率 %
memo-line = ふくまれる: { $sure }   ふくまれない: { $out }
call-headings = コール | 的中率 | 最大の残り | 平均手数 | 勝率 | 判定ごとの候補数 |
item-headings = 選択 | 勝率
estimate-legend = ~ は推定値です。ほかは証明済みの値です。
advice-best = おすすめ: { $choice }
advice-win-exact = 勝率: { $chance }（厳密値: { $pairs } 組中 { $wins }）
advice-win-estimate = 勝率: 約 { $chance }（推定値）
advice-defence = 次が相手のコールなら: { $choice }（{ $chance }）
calls-alike = 同じ価値の手がほかに { $count } 通り
advice-assumes-turn = 次が自分のコールだとした結果です。行の並びでは相手の手番です。その場合は --to-move them を付けます。
advice-best-found = 見つかった最善のコール（{ $count } 通り、推定）: { $codes }
advice-sampled = コールが多すぎてすべては試せないため、この助言は推定です。
advice-all-best = 最善のコール（{ $count } 通り）: { $codes }

## Reviews

review-race-headings = # | 手番 | コール | 残り | 評価 | 損失 | 運 | 勝率 | 推移
review-solo-headings = # | 手番 | コール | 残り | 評価 | 損失 | 運 | 手数 | 推移
review-race-legend = 損失と運は、その手番の側の勝率の増減です。勝率の列は自分の値です。
review-solo-legend = 損失と運の単位は手数です。手数の列は、見込みの手数です。
review-race-summary = 実力 { $skill } / 100、運 { $luck } ポイント
review-solo-summary = 実力 { $skill } / 100、運 { $luck } 手
review-secret = 正解: { $secret }
review-secret-of = { $name }の{ word-secret }: { $secret }
review-turning-point = いちばん損した手（{ $number } 番）: { $sentence }
review-remark = { $number } 番: { $comment }
walk-start = Enter で 1 手ずつ見る（使い方は help）
walk-on = Enter で次の手、別の手を入力すると採点
walk-end = Enter で終了、別の手を入力すると採点
walk-help = Enter で次の手、back で前の手、番号でその手を表示します。別のコールやアイテム、pass を試すには、{ $EXAMPLE } のように入力します。3 { $EXAMPLE } のように手の番号も付けられます。
walk-in-game = review で次の手、番号でその手を詳しく表示します。別の手を試すには、番号に続けて入力します: 3 { $EXAMPLE }
walk-move = { $number } 番（全 { $total } 手）
walk-options = 選べるもの: { $options }
study-left = { $name }: 残り { $count }
study-played = 実戦:
study-best = 最善:
study-calls = 全体で平均 { $calls } 手
study-hit = 的中
progress-rank = 段級位は { $rank }です（{ $games } 局から算出）。
progress-you = あなた
progress-example = 実例: numeron review --game { $id } --move { $number }
progress-step = 練習: numeron course { $step }
progress-calendar = この 4 週間（o は対局した日、* はお題を当てた日）:
progress-missed = 逃したお題（連続記録には入りません）: numeron solo --game { $game } --date { $date }
course-habit = あなたのクセ
course-passed = 合格
course-back = ミスが再発
course-go-on = 印のステップを始めるには: numeron course next
course-done = 全ステップに合格しました。同じミスが再発すると、そのステップが戻ってきます。
course-unknown = そのステップはありません。numeron course の一覧にある名前か番号、または next を指定してください。
course-step = ステップ { $number }: { $title }
course-run = ヒントなしの一発正解: { $run } / { $total } 問連続
course-step-passed = 「{ $title }」合格です！ 次のステップへは: numeron course next
puzzle-choice-prompt = { $options }（hint、answer、quit も可）

## Puzzles

explain-step = 手順 { $number }: { $technique }
explain-step-rows = 手順 { $number }: { $technique }（{ $rows } { $count ->
       *[other] 行目
    }）
hint-then-step = もう一度ヒントを使うと、次の手順を示します。
hint-then-call = もう一度ヒントを使うと、最善のコールを示します。
puzzle-daily = { $date } のパズル
puzzle-seeded = 問題（--seed { $seed }）
puzzle-prompt = 解答（hint、answer、quit も可）
puzzle-right = 正解です！
puzzle-no-more-hints = ヒントはここまでです。解答を入力するか、answer で答えを見てください。
puzzle-confirm = 答えを見ると、この問題は終わりです。よければもう一度 answer と入力してください。
lock-title = 暗証番号を当てよう（--seed { $seed }）
lock-number = 第 { $number } 問
lock-key = 答え

## Files and lines

read-not-utf8 = 行が UTF-8 のテキストではありません。
file-unreadable = { $path } を読めません: { $cause }
file-missing = { $path } というファイルはありません。
file-unwritable = { $path } に書き込めません: { $cause }
file-too-large = { $path } は大きすぎます。上限は { $limit } です。
file-is-database = { $path } はデータベースなので、上書きしません。
checkpoint-other-search = { $path } は別のルールか条件のチェックポイントです。同じオプションか別のファイルを指定してください。
checkpoint-newer = { $path } は新しい Numeron のチェックポイントです。
checkpoint-damaged = { $path } はこわれているか、チェックポイントではありません。ファイルは変更していません。

## The command line

help-examples = 例:
help-shared-options = 共通オプション
help-more-options = --game、--digits、--lang、--json などの共通オプションは、numeron --help で表示します。
help-usage = 使い方:
help-commands = コマンド
help-for-playing = 遊ぶ
help-for-improving = 強くなる
help-for-saved-games = 保存した対局を管理する
help-for-research = 戦略を測る・証明する
help-for-bots = ボットを作る・試す
help-for-help = 使い方を調べる
help-arguments = 引数
help-options = オプション
help-default = [既定: { $value }]
help-choices = [選べる値: { $choices }]
help-help-command = この説明か、各コマンドの説明を表示する
help-help-option = 説明を表示する
help-version-option = バージョンを表示する
nine-symbols = --symbols 9 で使う数字は 0-8 です。1-9 で遊ぶには --game baseball か --alphabet 123456789 を指定します。
review-one-source = 検討する対局を 1 つ指定します。ファイル、--last、--game と履歴の番号のどれかです。
try-digits = { $message }その桁数で遊ぶには --digits { $found } を付けます。
usage-unknown-command = 「{ $name }」というコマンドはありません。
usage-unknown-argument = 「{ $argument }」はここでは使えません。
usage-missing = { $argument } を指定してください。
usage-too-few = { $argument } は { $least } つ以上指定してください。
usage-no-value = { $argument } には値が必要です。
usage-bad-value = 「{ $value }」は { $argument } の値として使えません。
usage-twice = { $argument } が2回指定されています。
usage-conflict = { $argument } と { $other } は同時に使えません。
usage-choices = 選べる値: { $choices }
usage-similar = もしかして: { $name }
usage-see-help = 詳しくは --help を付けてください。
wanted-number = 0 以上の整数を半角で指定してください。
wanted-smaller = 数が大きすぎます。
wanted-range = { $least } から { $most } までの数を指定してください。
wanted-at-least = { $least } 以上の数を指定してください。
wanted-seconds = 0 から 32000000 までの秒数を指定してください。
wanted-memory = 32MB から 1000GB までの大きさを指定してください。
wanted-storage = 20GB のように、1MB 以上の大きさを指定してください。
wanted-network = 127.0.0.1 や 172.16.0.0/12 のように、アドレスかネットワークを指定してください。
wanted-game = 履歴の番号か、次のどれかを指定してください: { $games }。
wanted-colours = 次のうち 2〜10 個を、カンマで区切って指定してください: { $colours }。
wanted-meaning = 「Rien n'est bon=0-0」のように、言葉と意味を = でつないで指定してください。
read-line = { $line } 行目
meanings-ask = { $line } 行目の「{ $words }」はどういう意味ですか。
meanings-pick = 答えの前にある英字か、quit を入力してください。
meanings-kept = 答えは { $path } に保存しました。変えるときは --means で指定します。
meanings-option = それぞれ --means "言葉=意味" で答えてください。
meanings-keyword = それぞれ means={"{"}"言葉": "意味"{"}"} で答えてください。
bot-lacks-rules = { $name } は、次のルールに対応していると答えませんでした: { $rules }。対応しているボットは、最初の行に「ready { $rules }」と答えます。
file-is-other-kind = { $path } には別の種類のデータが入っているので、上書きしません。別の名前を指定してください。
file-twice = { $path } が 2 つの出力先に指定されています。それぞれ別のファイルにしてください。
file-holds-more = { $path } のほうが内容が多いか優れているので、そのまま残しました。今回の内容は { $other } に保存しました。
solve-weighted = この SHUFFLE や CHANGE のあとは候補の確率が等しくないため、ソルバーでは解けません。アドバイスなら確率を考慮します。
only-possible = これは候補だけをコールする戦略に限った結果です。ほかの戦略のほうが良い場合があります。
only-within = これは必ず { $calls } 手以内に当てる戦略に限った結果です。
against-estimate = 先攻と後攻を合わせた勝率は推定 { $score } です（95% 区間 { $low } - { $high }）。
against-cut-short = 探索を途中で終えたので、もっと勝てる戦略があるかもしれません（{ $nodes } ノード）。
against-sampled = { $name } がひとりで解いた { $count } ゲームにもとづく値です。実際の対局では別の手を選ぶことがあります。
rules-not-taken = このコマンドには、--game や --digits などゲームを選ぶオプションは使えません。
combine-trusts = この結果は各ジョブのチェックポイントに基づきます。探索はやり直していません。
export-leaves-visitors = サーバーの訪問者の対局（{ $count } 局）は書き出しません。numeron backup ならすべて保存できます。
export-nothing = { $path } にあなたの対局がないので、何も書き出していません。
history-unrated = 成績対象外
stats-unrated = 成績対象外の対局: { $count } 局（ヒントあり、答えが既知か自己申告、または他者どうしの対局）
