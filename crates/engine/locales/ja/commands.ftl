## The interactive advisor

companion-help =
    コールと判定を順に入力すると、最善のコールを表示します。

    012=0-1         自分のコールと判定
    相手 345=1-0    相手のコールと判定
    456             自分の考えたコールと比較
    edit 2 1-0      自分の 2 行目を修正（相手なら edit 相手 2 345=1-1）
    delete 2        自分の 2 行目を削除（相手なら delete 相手 2）
    undo            直前の変更を取り消す
    review          ここまでの手を検討
    quit            終了して記録を表示
companion-prompt = 入力
companion-edit-usage = edit 2 1-0 や delete 相手 2 のように、行の番号を指定します。
companion-take-repair = 訂正の番号を入力するか、edit や undo で直してください。
nothing-to-undo = 取り消す変更はありません。

## Strategies

tally-secrets = { $count } 通りの合計は { $total } 手、平均 { $mean } 手、最大 { $worst } 手です。
tally-games = ランダムな { $count } 局の合計は { $total } 手、平均 { $mean } 手（推定値）、最大 { $worst } 手です。
tally-headings = 手数 | 件数
proven = 証明済み: これより合計の少ない戦略はありません。
not-proven = 未証明: これより合計の少ない戦略があるかもしれません。
verified = この戦略は { $rules }のすべてを当てます。
no-book = 定跡があるのは 0-9 の異なる 3、4、5 桁です。ほかのルールには solve を使います。
solve-progress = { $seconds } 秒: 最良 { $best }、下界 { $bound }、{ $nodes } ノード
solve-proven = 最小であることを証明しました（{ $nodes } ノード）。
solve-unproven = 未証明です。合計が { $bound } 未満の戦略はありません（{ $nodes } ノード）。
solve-impossible = 証明済み: すべてを { $calls } 手以内に当てる戦略はありません。
solve-none-found = { $calls } 手以内の戦略も、存在しないことの証明も得られないまま終了しました。
race-takes-no-limits = --objective race は --max-calls、--possible-only、--checkpoint、--out と併用できません。
race-exact = 公開情報での競争では、先攻が { $pairs } 組中 { $wins } 勝します: { $chance }（証明済み）。
race-estimate = 証明の前に探索を終えました。両者が最少手数をめざす場合、先攻の勝率は約 { $chance } です（推定値）。
sheet-heading =
    # { $rules }の戦略
    # 最初の行をコールします。1 段下から判定（EAT-BITE）を探し、その右をコールします。
    # ! の付いたコールは必ず当たります。

## The arena

arena-unknown-player = 「{ $name }」はレベル、戦略、thumb、master-thumb、cmd:PROGRAM のどれでもありません。
arena-not-countable = --exhaustive には決定的な戦略が必要です。レベル、プログラム、random は使えず、race は 1000 通り以下に限ります。
arena-cannot-start = { $program } を起動できません: { $cause }
arena-forfeit = 第 { $game } 局: { $loser } の反則負け: { $cause }
arena-forfeits = { $name } の反則負け: { $count } 局
arena-heading = { $player } の対 { $opponent } 成績
arena-headings = 手番 | 局数 | 勝ち | 分け | 負け | 得点率 | 95% 区間
arena-first = 先攻
arena-second = 後攻
arena-exact = 厳密値
arena-table-heading = 各行の、各列に対する得点率と 95% 区間
calibration-headings = 局面数 | 表示した勝率 | 実際の得点率

## Saved games

history-headings = 対局 | 開始 | レベル | 結果 | 手数 | ルール
history-more = ほかに { $count } 局あります。--limit を増やすと表示します。
stats-headings = | 局数 | 勝ち | 分け | 負け | 的中までの手数 | 得点率

## The server

serve-ready = ヌメロンを { $url } で起動しました
serve-loopback = このマシンからだけ接続できます。同じネットワークのスマートフォンや友達と遊ぶには --listen 0.0.0.0:{ $port } を付けます。
serve-network = 同じネットワークからは、このマシンのアドレスとポート { $port } で接続できます。
serve-cannot-listen = { $address } で待ち受けできません: { $cause }
