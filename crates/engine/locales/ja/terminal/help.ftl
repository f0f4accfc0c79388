## Every command

help-numeron = ヌメロンの対局、助言、検討と、ブルズ＆カウズやマスターマインドの解析ができます。コマンドを省くと対局を始めます。
example-numeron =
    numeron
    numeron --level beginner
    numeron advise 012=0-1
option-digits = 桁数。2 から 6（省くと、ゲームや入力したコールの桁数）
option-game-choice = 遊ぶゲーム。ほかのオプションで一部を変えられる
option-symbols = 数字や色の種類。2 から 10。ゲームを指定しなければ 0 から N-1
option-alphabet = 使う記号。123456 のように、異なる 2 から 10 文字
option-repeats = マスターマインドのように重複を認める
option-colours = 手元の盤の色をカンマ区切りで指定します（例: red,blue,black,blank）
option-no-leading-zero = 答えもコールも、先頭に 0 を使いません
option-repeat-calls = 答えに重複がなくても、コールでは同じ数字を使えます
option-eat-only = 返事は EAT だけです（例: 123=1）
option-means = ログの言葉の意味を、1-0 のような返事か eat、bite、skip で指定します。複数指定できます
option-equalise = 後攻に最後のコールを認め、両者的中は引き分けにする
option-house = アイテムのハウスルール（コンマ区切り）
option-seed = 乱数の種。同じ種なら同じ対局になる
option-lang = 言語（既定はロケールによる）
option-json = JSON だけを出力する
option-threads = スレッド数（既定は全コア）
option-data-dir = 対局の保存先（既定は NUMERON_DATA_DIR か OS のデータフォルダー）
option-level = コンピュータの強さ
option-strategy = コールを選ぶ戦略
option-items = 両者のアイテム。double、highlow、target、slash、shuffle、change からコンマ区切りで
option-their-items = 相手のアイテム（異なる場合）
option-plain = 全画面にせず、1 行ずつ対局する
option-ascii = 罫線や丸が全角になる端末向けに、ASCII だけで描く（NUMERON_ASCII=1 でも可）
option-no-banter = 対局中のコンピュータのひとことを出さない（NUMERON_NO_BANTER=1 でも可）
option-game = 履歴の対局番号（既定は最新）
option-games = 対局数（既定は 1000）
option-move-time = ボットの 1 手の持ち時間
option-max-calls = すべてをこの手数以内に当てる
option-possible-only = 候補だけをコールする
option-time-limit = この時間で止め、その時点の最良を出す。Ctrl-C も同じ
option-work-limit = この計算量で止める。--threads 1 なら再現できる
option-memory = メモリの上限（例 200、4GB）
option-folder = split で作ったフォルダー
option-out = このファイルに書き出す（丸ごと置きかえる）
option-format = ファイルの形式。検証用 JSON、早見表、Graphviz、組み込み用定跡

## Playing

help-play = コンピュータと対局する
example-play =
    numeron play --level master --first coin
    numeron play --secret head --digits 4
    numeron play --rules tv
help-play-against = 対局の相手。レベル、戦略、"cmd:PROGRAM ARGS"、file:STRATEGY
help-play-first = 先攻
help-play-secret = あなたの数字。random はおまかせ、head は自分で判定する
help-play-computer-secret = コンピュータの数字（成績対象外になる）
help-play-rules = tv では、両者がアイテムを選ぶ
help-play-computer-items = コンピュータのアイテム（異なる場合）
help-play-first-to = 先攻を交代しながら、どちらかがこの数だけ勝つまで対局する
help-solo = ひとりで答えを当てて、手数をパーと比べる
example-solo =
    numeron solo
    numeron solo --daily --game mastermind
help-solo-computer-secret = 当てる答え（成績対象外になる）
help-solo-daily = みんなと同じ「今日のお題」を解く
help-solo-date = この日の「今日のお題」を解く（過去の日は成績対象外）
help-solo-challenge = このリンクの挑戦状を解く
help-resume = 中断した対局を再開する
example-resume = numeron resume
help-advise = 実戦で最善のコールを調べる。端末で行を省くと対話形式になる
example-advise =
    numeron advise
    numeron advise 012=1-1 034=0-1 --theirs 012=2-0 --theirs 345=0-0
    numeron advise 012=0-1 --call 345
help-advise-rows = 自分のコールと判定（例 012=0-1、highlow=LHL）
help-advise-file = 記録ファイルから読む。- は標準入力
help-advise-theirs = 相手のコールと判定。1 行ごとに指定する
help-advise-strategy = minimax などの戦略、レベル、"cmd:PROGRAM ARGS"、file:STRATEGY（既定は、相手の行があれば race、なければ optimal）
help-advise-call = このコールを最善と比較する（複数可）
help-advise-top = 表示する上位のコール数（1000 まで）
help-advise-all-best = 最善と同点のコールをすべて表示する
help-advise-interactive = 行を指定した場合や端末以外でも対話形式にする
help-advise-to-move = 次にコールする側（既定は me）。勝率は常に自分の値
help-review = 対局を検討する
example-review =
    numeron review --last
    numeron review game.txt
help-review-file = 記録ファイル。- は標準入力
help-review-last = 最新の対局を検討する
help-review-game-choice = 履歴のこの番号の対局を検討する。ゲームの名前なら、棋譜をそのゲームとして読む
help-review-move-number = この番号の手だけを、直前の盤面や最善手との比較つきで表示する
help-progress = 段級位、上達をさまたげているクセ、対局した日を見る
example-progress =
    numeron progress
    numeron progress --game mastermind
help-progress-drill = コースの次のステップを解く
help-course = 解き方とミスの直し方を、1 ステップずつ練習する
example-course =
    numeron course
    numeron course next
    numeron course head-count
help-course-step = 解くステップの名前か番号、または next。省くと一覧を表示する
help-tips = エンジンが計算した、勝つためのコツを見る
example-tips =
    numeron tips
    numeron tips --game mastermind
help-explain = 判定からわかることを、人が考える順に 1 手ずつ説明する
example-explain =
    numeron explain 682=1-0 614=0-1 206=0-2 738=0-0 780=0-1
    numeron explain --file game.txt
help-explain-rows = コールと判定（例 012=0-1、highlow=LHL）
help-explain-file = 記録ファイルから読む。- は標準入力
help-puzzle = 問題を解く
example-puzzle =
    numeron puzzle --daily
    numeron puzzle --kind force --difficulty hard
    numeron puzzle --lock --secret 042
help-puzzle-kind = 唯一の正解を探すか（secret）、2 手以内に必ず当てるコールを探すか（force）
help-puzzle-difficulty = 難易度
help-puzzle-lock = ヒントを言葉で書いた暗証番号クイズを、答えつきで出力する
help-puzzle-secret = 暗証番号クイズの正解にする番号
help-puzzle-count = 出力する問題の数（1000 まで）
help-puzzle-daily = 全員共通の、今日のパズル
help-history = 保存した対局の一覧
example-history = numeron history --limit 10
help-history-limit = 表示する対局数の上限
help-stats = レベル別、月別の成績
example-stats = numeron stats
help-export = 保存した対局を書き出す
example-export =
    numeron export --out game.json
    numeron export 1 --format log
help-export-format = 対局全体の JSON（record）か、行の記録（log）
help-export-all = すべての対局を 1 行に 1 局ずつ書き出す
help-import = 書き出したファイルの対局を履歴に加える
example-import = numeron import numeron-games.jsonl
help-import-file = 1 局または全履歴の対局データ（- は標準入力）
help-delete = 保存した対局を削除する
example-delete = numeron delete 3
help-delete-game = 履歴にある対局の番号
help-backup = データベース全体を新しいファイルにバックアップする（サーバーの稼働中も可）
example-backup = numeron backup games-2027-01-31.sqlite
help-backup-file = 書き出すファイル（まだ存在しない名前）

## Studying

help-score = コールを判定する
example-score = numeron score 017 718
help-score-call = コール
help-score-secret = 正解の数字
help-eval = 戦略、レベル、自作のボットの手数を調べる
example-eval =
    numeron eval --strategy minimax --game mastermind
    numeron eval --level casual --games 2000
    numeron eval --strategy "cmd:python3 bot.py"
help-eval-strategy = プレイヤー。戦略（first、random、minimax、expected-size、entropy、most-parts、optimal、race）、レベル、"cmd:PROGRAM ARGS"、file:STRATEGY
help-eval-on-illegal = 反則があったとき。raise は終了コード 1 で止め、forfeit は失敗として数えて続ける（既定は raise）
help-eval-max-calls = この手数以内に当てられなかった局を失敗として数える
help-eval-games = この局数を抽出して調べる（レベルの既定は 1000）。省くと、戦略、ボット、ファイルはすべての数字を 1 回ずつ当てる
help-solve = 最少手数の戦略や競争の勝率を求め、証明する
example-solve =
    numeron solve --digits 4 --out bulls.json
    numeron solve --digits 5 --time-limit 10 --checkpoint five.ckpt
    numeron solve 012=0-1 --objective worst
    numeron solve --against minimax
    numeron solve --objective race
help-solve-objective = 合計手数の最小化（total）、最悪の手数を最小にしたうえでの合計の最小化（worst）、最後の一手までかかる答えの数の最小化（fewest-longest）、先攻の勝ち数（race）
help-solve-checkpoint = 探索をこのファイルに保存し、あれば続きから再開する
help-solve-rows = これらの行で残る候補について、そこから手数を数えて解く
help-solve-against = このプレイヤーとの競争で最も多く勝つ固定戦略を求める
help-split = 最小の合計手数の証明を、どこでどの順に実行してもよいジョブに分割する
example-split =
    numeron split proof --digits 4
    numeron split proof --strategy file:best.json
    numeron split proof --job 1 --into 50
help-split-job = 1 台では大きすぎるジョブを、さらに分ける
help-split-into = およそいくつのジョブに分けるか（2〜10000）
help-split-folder = ジョブの一覧とチェックポイントを置くフォルダー
help-split-strategy = 証明または改良の出発点にする戦略（例 file:best.json）。よい戦略ほどジョブが短くなる
help-job = 分割した証明のジョブをひとつ実行する。途中なら再開する
example-job =
    numeron job proof 1
    seq 147 | parallel numeron job proof --threads 1
help-job-number = ジョブの番号（1 から）
help-combine = 分割した証明の各ジョブの結果をまとめる
example-combine = numeron combine proof --out best.json
help-verify = 戦略ファイルをすべての数字で検証する
example-verify = numeron verify bulls.json
help-verify-file = 戦略ファイル。- は標準入力
help-book = 3、4、5 桁と各ゲームの内蔵戦略を表示、または書き出す
example-book = numeron book --out sheet.txt --format sheet
help-arena = レベル、戦略、ボットを対戦させる
example-arena =
    numeron arena master classic --games 2000
    numeron arena bots --games 100 --report class.html
    numeron arena race optimal minimax --exhaustive
    numeron arena best-reply master --exhaustive
    numeron arena "cmd:python3 bot.py" casual --games 100 --save games
help-arena-players = レベル、戦略、ボットのファイル、"cmd:PROGRAM ARGS"、file:STRATEGY から 2 つ以上。フォルダーなら中のボットすべて
help-arena-exhaustive = 決定的なプレイヤーどうし、または best-reply とプレイヤーの対戦を、数字のすべての組で厳密に数える
help-arena-save = 各局をこのフォルダーに書き出す。review で検討できる
help-arena-report = 順位表、対戦表、プレイヤー別の成績を 1 枚の HTML に書き出す
help-arena-max-calls = この手数以内に当てられなければ反則負けにする
help-arena-calibration = 助言が示す勝率と実際の結果を比べる
help-bot = 標準入出力でボットとして動く
example-bot = numeron arena "cmd:numeron bot --level expert" classic

## Serving and installing

help-serve = ブラウザ版と、リンクで友達と対局するためのサーバーを起動する
example-serve =
    numeron serve
    numeron serve --lan
help-serve-lan = 同じネットワークの端末から接続できるようにし、そのアドレスを QR コードで表示する
help-serve-listen = アドレスとポート。ポート 0 は空きを自動で選ぶ
help-serve-public-url = 利用者がアクセスする URL（例 https://games.example）
help-serve-keep-games = この日数のあいだ対局していない利用者の履歴を削除する（既定: 削除しない）
help-serve-max-storage = データベースがこの大きさになったら、利用者の新しい対局を受け付けない（既定: 5GB）
help-serve-trust-proxy = このアドレスやネットワークのプロキシが伝える利用者のアドレスを信頼する（例 127.0.0.1）
help-manual = man ページか、シェルの補完を出力する
example-manual =
    numeron manual > numeron.1
    numeron manual --shell bash
help-manual-shell = このシェルの補完を出力する
