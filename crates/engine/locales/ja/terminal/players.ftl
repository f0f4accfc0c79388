## Players

player-no-program = 「{ $name }」にはプログラム名がないか、引用符が閉じていません。"cmd:python3 bot.py" のように書いてください。
player-other-game = { $path } は「{ $own }」の戦略ですが、このゲームは「{ $asked }」です。
player-calls = { $name } のコールは { $call } です。
player-failed = { $name } からコールが返りませんでした: { $cause }
player-needs-turns = プレイヤーにたずねられるのは、双方が交互にコールし、アイテムは 1 手番に 1 つまでの対局だけです。この記録はそうなっていません。
eval-failed = { $name } は { $secret } を当てられませんでした: { $cause }
eval-no-tree = --out で書き出せるのは、戦略と、無駄なコールのない戦略ファイルだけです。
guest-forfeits = { $name } の反則負け: { $cause }

## Forfeits

forfeit-resigned = 投了しました
forfeit-unasked = 求められていない出力「{ $text }」がありました（答え以外を標準出力に書いていませんか）
asked-bot = 「{ $line }」を送り、{ $wanted }を求めていました。
asked-player = 求めていたのは{ $wanted }です。
asked-after = { $asked }それまでの結果: { $rows }
wanted-call = コール
wanted-defence = 「pass」か、「shuffle { $EXAMPLE }」のような防御アイテムと新しい数字
wanted-demand = 「demand 2」のような、DOUBLE で開示させる桁
forfeit-stuck = { $call } を { $times } 回続けてコールし、先に進みません
forfeit-max-calls = { $most } 手以内に当てられませんでした
forfeit-cut-off = 時間切れや反則が続いたため、不戦敗としました
fault-count = { $games } 局（最初の例）: { $cause }

## Results

run-stopped = 途中で中断しました。終わった対局だけの結果です。
run-stopped-python = ここまでの結果は、この例外の result に入っています。対話モードやノートブックでは sys.last_value.result で取り出せます。
eval-interval = 平均の 95% 区間は { $low }〜{ $high } 手です。
eval-failures = { $games } 局のうち { $failures } 局は当てられず、手数には含めていません。
arena-adjusted = 運を除いた得点率: { $score }（95% 区間 { $low }〜{ $high }）
arena-player-count = プレイヤーは 2 つ以上、{ $most } 以下で指定してください（指定は { $count }）。
arena-empty-folder = { $path } にボットがありません。使えるのは、実行ファイルと、.py、.js、.mjs、.rb、.sh、.json のファイルです。
arena-left-out = { $name } は参加できません: { $cause }
arena-withdrawn = { $name } は時間切れや失敗が多すぎて続けられないため、全局を負けとします。
arena-too-few = 対戦できるプレイヤーが 2 つに足りません。
arena-not-deterministic = すべての組を数えるには決定的なプレイヤーが必要ですが、{ $name } は同じ結果に対して違うコールをしました。
arena-watches = すべての組を数えるには、自分の結果だけでコールを決めるプレイヤーが必要ですが、{ $name } は対戦になると、ひとりのときと違う手を選びました。
arena-count-stopped = 数え始める前に中断しました。
standings-adjusted = 順位表（運を除いた得点率の順、± は 95% 区間）
standings-plain = 順位表（± は推定値の 95% 区間）
standings-headings = # | プレイヤー | 運を除くと | 得点率 | 局数 | 反則

## The report, pictures and tables

report-over-player = { $path } はプレイヤーのファイルのようなので、上書きしません。report.html のような名前を指定してください。
report-title = 総当たり戦の結果
report-terms = { $rules }。参加 { $players }、全 { $games } 局、シード { $seed }。
report-standings = 順位表
report-headings = # | プレイヤー | 得点率 | 実際の 成績 | 反則
report-adjusted-legend = 得点率は、勝った割合から判定の運不運を除いた値で、引き分けは半分と数えます。横線は 95% 区間、縦線は 50% です。横線が重なるプレイヤーどうしは、局数を増やすと順位が入れ替わることがあります。
report-plain-legend = 得点率は勝った割合で、引き分けは半分と数えます。横線は 95% 区間、縦線は 50% です。横線が重なるプレイヤーどうしは、局数を増やすと順位が入れ替わることがあります。
report-left-out = 参加できなかったプレイヤー
report-cross-table = 対戦表
report-players = プレイヤー別の成績
report-results = { $wins } 勝 { $losses } 敗 { $draws } 分
report-calls = 当てるまでの手数（ひとりで { $games } 局）
report-mean = 平均 { $mean } 手、最大 { $worst } 手
report-forfeits = 反則負け
report-forfeited = { $games } 局（最初の例）
report-costliest = いちばん損をした手（{ $games } 局を検討）
report-no-slip = 勝率を 2 ポイント以上下げた手はありません。
report-game = { $opponent } との第 { $game } 局
plot-labels = 手 | 勝率 | 見込みの手数 | 平均 | 失敗 | 勝負の分かれ目
needs-extra = { $module } が必要です。pip install "numeron[{ $extra }]" でインストールしてください。

## Files

not-a-strategy = { $path } は戦略ファイルではありません。読めるのは numeron solve --out FILE が書き出す、"format" が "numeron-strategy" の JSON です。
not-a-strategy-record = { not-a-strategy }これは対局の記録なので、numeron review で開けます。
not-a-strategy-checkpoint = { not-a-strategy }これはチェックポイントなので、numeron solve --checkpoint で再開できます。
archive-too-many = 保存できるのは { $limit } 局までです。局数を減らしてください。
archive-in-use = { $path } には以前の対戦の記録があります。別のフォルダーを指定するか、記録を削除してください。
