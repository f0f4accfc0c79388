// Generated from crates/app by `UPDATE_TYPES=1 cargo test -p numeron-app typescript`.

/**
 * A legal action.
 */
export type ActionOption = {
/**
 * What to send in `act`.
 */
action: string, kind: OptionKind,
/**
 * The item that it spends.
 */
item: Item | null,
/**
 * The last part of its notation.
 */
label: string,
/**
 * Words for its button.
 */
caption: string,
/**
 * An answer, or a defence that is announced for a secret in the head.
 */
clue?: ClueView,
/**
 * The card that is demanded, or that a CHANGE of a held secret replaces.
 */
position?: number,
/**
 * The digit that a TARGET names, or that a CHANGE brings in.
 */
symbol?: string,
/**
 * The secret after this SHUFFLE or CHANGE.
 */
secret?: string, ends_game: boolean, };

export type Advice = { strategy: string, remaining: number, candidates: Array<string>, memo: Memo, over: boolean, call: string | null, estimate: boolean, calls: Array<CallReport>, distinct: Array<CallReport>, to_move: Side, reason: Reason, weights?: { [key in string]: number }, item?: ItemReport, items?: Array<ItemReport>, defence?: ItemReport, best?: Array<string>, advised?: CallReport, win?: Chance, conflict?: Array<number>, repairs?: Array<Repair>, conflict_in?: Side, };

/**
 * A request for advice.
 */
export type Advise = {
/**
 * The strategy to advise by, or any other player whose call is wanted.
 */
strategy?: PlayerName,
/**
 * Calls to compare with the advice.
 */
calls?: Array<string>,
/**
 * How many of the best calls to report. Left out, it is 5.
 */
top?: number,
/**
 * Whether to list every call that ties with the advice.
 */
all_best?: boolean,
/**
 * Left out, it is `me`.
 */
to_move?: Mover,
/**
 * The options that choose the game.
 */
rules?: Variant,
/**
 * Whether a log or record with other rules is refused. If not, `rules` are only what is assumed.
 */
insist?: boolean,
/**
 * The token of a game's link.
 */
link?: string,
/**
 * The bytes of a log or record, in hexadecimal. Beside `path`, they are what was read from it.
 */
file?: string,
/**
 * The text of a log, a lock puzzle or a record.
 */
text?: string,
/**
 * Answers to the reader's questions: some words, and what they mean.
 */
means?: Array<[string, string]>,
/**
 * Rows, which are one's own unless they name a side.
 */
rows?: Array<WrittenRow>,
/**
 * The opponent's rows.
 */
theirs?: Array<WrittenRow>,
/**
 * One's own items.
 */
kit?: string,
/**
 * Left out, it is the same. `none` is no items.
 */
their_kit?: string, };

/**
 * Advice on a log, with all that a page needs to edit it.
 */
export type AdviseResponse = { rules: Rules, keypad: Keypad, notices: Array<string>,
/**
 * The kits in force, which may have come with a record.
 */
kit: Array<Item>, their_kit: Array<Item>, rows: Array<LogRow>, reply_options: Array<ReplyOption>, repair_options: Array<RepairOption>,
/**
 * Every row that an item can give.
 */
item_rows: Array<ItemRow>, advice: Advice, sentence: string, item_name: string | null, defence_name: string | null, item_names: Array<NamedChance>, };

export type Alternative = { action: string, item: Item | null, name: string, };

export type BoardName = "mine" | "theirs";

/**
 * One side's rows and items. The counts and the memo are only for a player who is assisted.
 */
export type BoardView = { rows: Array<RowView>, remaining: number | null,
/**
 * The candidates before any row.
 */
codes: number | null,
/**
 * For each symbol, whether the secret holds it.
 */
memo: Array<Presence> | null,
/**
 * For each position and symbol, whether it stands there.
 */
places: Array<Array<Presence>> | null, items: Array<HeldItem>, };

export type Branch = { count: number, next: string | null, reply: string, eat: number, bite: number, };

export type CalendarDay = { date: string, games: number, secret: GameResult | null, rated: boolean, };

export type CallReport = { call: string, possible: boolean, worst: number, parts: { [key in string]: number }, hit: number, alike: number, expected?: Expected, win?: Chance, };

export type CardView = { symbol: string | null, class: Class | null, };

export type Challenger = { name: string | null, calls: number | null, };

export type Chance = { chance: number, exact: boolean, wins?: number, pairs?: number, };

/**
 * Terms that make a game.
 */
export type CheckResponse = { keypad: Keypad,
/**
 * The rules in full.
 */
rules: Rules, allows_items: boolean,
/**
 * A random secret.
 */
drawn: string, summary: string, };

export type Class = "low" | "high";

/**
 * A row in its parts.
 */
export type ClueView = { text: string, question: string, answer: string, item: Item | null, call?: string, eat?: number, bite?: number, hit?: boolean,
/**
 * Where a TARGET's digit is, which card a DOUBLE showed, or which a CHANGE replaced.
 */
position?: number,
/**
 * The digit that a TARGET named or a DOUBLE showed.
 */
symbol?: string,
/**
 * Each card's for HIGH&LOW, and the one for CHANGE.
 */
classes?: Array<Class>,
/**
 * Words for what was asked.
 */
subject: string,
/**
 * Words for the answer.
 */
finding: string, };

export type Colour = "red" | "green" | "blue" | "yellow" | "orange" | "purple" | "pink" | "white" | "black" | "brown" | "grey" | "cyan" | "blank";

export type CostlyMove = { game: number, index: number, name: string, played: string, };

export type CourseOf = { rules?: WrittenRules,
/**
 * What the last response gave to keep, or nothing at first.
 */
kept: string,
/**
 * The step of an exercise.
 */
step?: string,
/**
 * Left out, it is the position that is due.
 */
position?: number, answer?: string,
/**
 * Whether a hint or the answer is about to be shown.
 */
helped?: boolean, };

/**
 * The steps of the course.
 */
export type CourseResponse = { syllabus: Syllabus,
/**
 * What to keep, and to send with the next request.
 */
kept: string, };

export type CourseStep = { step: string, title: string, state: StepState, run: number, };

export type DailyResponse = { streak: number, best_streak: number, played: number, today: DailyTry | null, by_calls: Array<number>, };

export type DailyTry = { id: number, result: GameResult | null, calls: number, };

export type Danger = "safe" | "close" | "critical";

/**
 * The number of the game that is gone.
 */
export type DeleteResponse = { deleted: number, };

/**
 * The rules and the items of a game against the computer.
 */
export type DuelChoice = { rules: WrittenRules, kit?: string,
/**
 * Whether the computer picks its own kit, and does not take the same.
 */
tv?: boolean, };

export type EndReason = "hit" | "resignation" | "clock" | "draw";

export type EndingView = { reason: EndReason, headline: string, detail: string, };

/**
 * The kind of a refusal, for a program to act on.
 */
export type ErrorCode = "malformed" | "invalid" | "missing" | "not_seated" | "stale" | "busy" | "storage" | "internal";

export type EventKind = "call" | "item" | "shown" | "lost_turn" | "corrected" | "over";

/**
 * Who did what.
 */
export type EventView = { kind: EventKind,
/**
 * At the end it is the winner, or whoever hit last in a draw.
 */
by: Side, item: Item | null,
/**
 * The row that it added or corrected.
 */
row: RowPlace | null, sentence: string, note: string | null, };

/**
 * A position of one step.
 */
export type ExerciseResponse = { puzzle: PuzzleResponse, step: CourseStep, to_pass: number, lesson: string,
/**
 * The number that an answer must name.
 */
position: number,
/**
 * What to keep, and to send with the next request.
 */
kept: string, };

export type Expected = { calls: number, proven: boolean, };

export type ExplainOf = {
/**
 * A game in play, in place of the rows. It counts as a hint.
 */
id?: GameId,
/**
 * The options that choose the game.
 */
rules?: Variant,
/**
 * Whether a log or record with other rules is refused. If not, `rules` are only what is assumed.
 */
insist?: boolean,
/**
 * The token of a game's link.
 */
link?: string,
/**
 * The bytes of a log or record, in hexadecimal. Beside `path`, they are what was read from it.
 */
file?: string,
/**
 * The text of a log, a lock puzzle or a record.
 */
text?: string,
/**
 * Answers to the reader's questions: some words, and what they mean.
 */
means?: Array<[string, string]>,
/**
 * Rows, which are one's own unless they name a side.
 */
rows?: Array<WrittenRow>,
/**
 * The opponent's rows.
 */
theirs?: Array<WrittenRow>,
/**
 * One's own items.
 */
kit?: string,
/**
 * Left out, it is the same. `none` is no items.
 */
their_kit?: string, };

/**
 * What some rows prove.
 */
export type ExplainResponse = { rules: Rules, keypad: Keypad, rows: Array<WordedClue>,
/**
 * What the reader has to say of a pasted text or a file.
 */
notices: Array<string>, remaining: number, candidates: Array<string>, steps: Array<Step>,
/**
 * The code, how many still fit, or which rows conflict.
 */
conclusion: string,
/**
 * The rows, from 1, that conflict.
 */
conflict: Array<number>,
/**
 * The index of the first step that uses the latest row, or the number of steps if none does.
 */
fresh: number, reply_options: Array<WordedReply>, };

/**
 * One node of the best known strategy.
 */
export type ExploreResponse = { keypad: Keypad, rows: Array<ClueView>, call: string, can_hit: boolean, remaining: number, candidates: Array<string>, branches: Array<Branch>, mean: number, worst: number, proven: boolean, };

/**
 * One game as a record and as a log, or the records of all, one a line.
 */
export type ExportResponse = { record: string, log?: string,
/**
 * Words for the player, if a game is unfinished or was left out.
 */
notice: string | null, };

export type Fact = { symbol: string, is: FactKind, position?: number, };

export type FactKind = "in" | "out" | "at" | "not-at";

/**
 * The number of a game. It comes from a link, so anything else is a game that is not there.
 */
export type GameId = number;

export type GameName = "numeron" | "bulls-and-cows" | "baseball" | "mastermind" | "hit-and-blow";

/**
 * A game that is kept here: against the computer, alone or on one phone.
 */
export type GameResponse = { id: number,
/**
 * The actions so far, which the next `act` must name.
 */
step: number, mode: Mode,
/**
 * What tells this game from any other, on any device.
 */
name: string, level: Level | null,
/**
 * The opponent's name, as sentences use it.
 */
opponent: string, table: GameView,
/**
 * What the computer has said, oldest first.
 */
quips: Array<Quip>,
/**
 * What the rival had read, once the game is over.
 */
reading: string | null,
/**
 * Whether `act` named an old step at which something else was played, or `rematch` found the next
 * game begun with other secrets, and so did nothing.
 */
stale: boolean, their_secret: string | null, digests: Array<string>, openings: Array<string>,
/**
 * The openings, taken apart.
 */
seals: Array<Seal>, hints: number,
/**
 * Whether the computer picked its own kit, as it will again at a rematch.
 */
tv: boolean, series: Series | null,
/**
 * The next game of its series, once that has begun.
 */
sequel: number | null, solo: SoloView | null, phone: PhoneView | null, };

export type GameResult = "win" | "draw" | "loss";

export type GameSummary = { id: number, started: string, rules: Rules, level: Level | null, opponent: string | null, result: GameResult | null, ending: EndReason | null, calls: number, hit: boolean, hints: number, items: boolean, unrated: boolean, resumable: boolean, mode: Mode, par: number | null, date: string | null, series: SeriesScore | null, rows: number, name: string | null, awaits_next: boolean, };

/**
 * Both boards, what has happened, and what may be done now.
 */
export type GameView = { rules: Rules, keypad: Keypad, secret: string | null,
/**
 * Who has the first turn.
 */
first: Side, mine: BoardView, theirs: BoardView,
/**
 * The whole game, oldest first. The list only ever grows.
 */
events: Array<EventView>, phase: PhaseName,
/**
 * Whether the phase waits for this seat.
 */
my_move: boolean,
/**
 * What the game waits for, in words.
 */
prompt: string, question: string | null,
/**
 * The call that waits for this seat's answer.
 */
asked_call: string | null,
/**
 * Every legal action other than a call, a correction or resigning.
 */
options: Array<ActionOption>,
/**
 * For a secret in the head, the ways to correct the latest answer.
 */
undo: UndoView | null,
/**
 * The numbers of reported rows that no secret fits.
 */
conflict?: Array<number>, repairs?: Array<RepairView>, result: GameResult | null, ending: EndingView | null, };

export type Grade = "best" | "good" | "inaccuracy" | "mistake" | "blunder";

export type Group = { answer: string, hit: boolean, came: boolean, count: number, codes: Array<string>, };

/**
 * What one player has done.
 */
export type GuestView = {
/**
 * The nickname.
 */
name: string,
/**
 * The player's own calls in the latest round.
 */
rows: Array<PartyRow>,
/**
 * The calls that the player may still make in it.
 */
calls_left: number,
/**
 * On one board, the player's proposal for the next call.
 */
proposal: string | null,
/**
 * In the latest round of a race, once it is revealed, if the player found the secret.
 */
in_round: Placing | null,
/**
 * Over the revealed rounds of a race.
 */
overall: Placing | null,
/**
 * The latest round's number in the player's history, once it is there.
 */
game_id: number | null, };

export type Habit = { name: string, sentence: string, remedy: string, step: string, example: CostlyMove, };

export type HeldItem = { item: Item, spent: boolean, };

/**
 * Advice, with its words.
 */
export type HintResponse = { advice: Advice, sentence: string, item_name: string | null, defence_name: string | null, item_names: Array<NamedChance>, };

export type HistoryPage = {
/**
 * The most games to list. Left out, all are.
 */
limit?: number,
/**
 * How many of the latest to pass over.
 */
offset?: number,
/**
 * The person's time zone, in minutes east of UTC, by which months count.
 */
utc_offset?: number, };

/**
 * The games that were asked for, the latest first, and the results of all.
 */
export type HistoryResponse = { games: Array<GameSummary>, stats: Stats,
/**
 * Each group of `stats` that is a game, with its name.
 */
titles: Array<[string, string]>,
/**
 * How many games there are in all, less those that are damaged or not begun.
 */
count: number,
/**
 * The numbers of the games that cannot be read.
 */
damaged: Array<number>, };

export type HouseRules = { any_kit?: boolean, item_costs_turn?: boolean, shuffle_must_move?: boolean, };

/**
 * At most 200 records, in either form.
 */
export type Import = {
/**
 * Whether to keep nothing. A page checks all pieces of a file before it sends the first to be kept.
 */
only_check?: boolean,
/**
 * A file of records, or a piece of one that ends where a record does.
 */
text: string,
/**
 * The line of the file on which `text` begins, from 1, for a refusal to name the right one.
 */
line?: number, };

/**
 * How many games were new or played further, and how many were there already.
 */
export type ImportResponse = { added: number, skipped: number, };

export type Item = "double" | "highlow" | "target" | "slash" | "shuffle" | "change";

export type ItemReport = { action: string, win: Chance, };

export type ItemRow = {
/**
 * Whether it is the user's opponent who learns from it.
 */
tells_opponent: boolean,
/**
 * Whether it is played by the side whose turn it is not.
 */
by_waiter: boolean, text: string, question: string, answer: string, item: Item | null, call?: string, eat?: number, bite?: number, hit?: boolean,
/**
 * Where a TARGET's digit is, which card a DOUBLE showed, or which a CHANGE replaced.
 */
position?: number,
/**
 * The digit that a TARGET named or a DOUBLE showed.
 */
symbol?: string,
/**
 * Each card's for HIGH&LOW, and the one for CHANGE.
 */
classes?: Array<Class>,
/**
 * Words for what was asked.
 */
subject: string,
/**
 * Words for the answer.
 */
finding: string, };

/**
 * What it takes to type a code, and to show it with its reply.
 */
export type Keypad = { symbols: Array<string>, length: number,
/**
 * Whether a symbol may stand only once in a call.
 */
once: boolean,
/**
 * The same for a secret.
 */
once_in_secret: boolean,
/**
 * The symbol that no code begins with.
 */
never_first: string | null,
/**
 * The colour of each symbol, in a game of colours.
 */
colours: Array<Colour> | null,
/**
 * Each symbol as a screen reader says it.
 */
names: Array<string>, eat: ReplyWord,
/**
 * Some rules do not tell it.
 */
bite: ReplyWord | null,
/**
 * Whether a reply is drawn as black and white pegs.
 */
pegs: boolean, };

/**
 * A player on the big screen. It holds no call and no reply.
 */
export type Lane = {
/**
 * What tells the player from every other.
 */
number: number,
/**
 * The nickname.
 */
name: string,
/**
 * The calls in the latest round.
 */
calls: number,
/**
 * Whether the last of them hit.
 */
hit: boolean, };

export type Level = "beginner" | "casual" | "classic" | "expert" | "master" | "rival";

/**
 * What a link carries, in the characters `A-Za-z0-9_-`.
 */
export type LinkResponse = { token: string, };

export type LockView = { rows: Array<WordedClue>, secret: string, };

/**
 * Lock puzzles with their answers.
 */
export type LocksResponse = { keypad: Keypad, puzzles: Array<LockView>, };

export type LogRow = { side: Side,
/**
 * Who made the move. The other side learns from a DOUBLE or a defence.
 */
by: Side,
/**
 * Its place among that side's rows, from 1.
 */
number: number, remaining: number,
/**
 * The row with each answer that its question can have.
 */
alternatives: Array<ClueView>, text: string, question: string, answer: string, item: Item | null, call?: string, eat?: number, bite?: number, hit?: boolean,
/**
 * Where a TARGET's digit is, which card a DOUBLE showed, or which a CHANGE replaced.
 */
position?: number,
/**
 * The digit that a TARGET named or a DOUBLE showed.
 */
symbol?: string,
/**
 * Each card's for HIGH&LOW, and the one for CHANGE.
 */
classes?: Array<Class>,
/**
 * Words for what was asked.
 */
subject: string,
/**
 * Words for the answer.
 */
finding: string, };

/**
 * A request for locks.
 */
export type MakeLocks = {
/**
 * The options that choose the game.
 */
rules: Variant,
/**
 * How many.
 */
count: number,
/**
 * The same seed gives the same locks.
 */
seed: number,
/**
 * Left out, each lock has its own.
 */
secret?: string, };

export type Mark = "eat" | "bite" | "miss";

export type MeaningOption = {
/**
 * What to send in `means`.
 */
meaning: string, caption: string,
/**
 * The EAT and BITE of a reply.
 */
counts: [number, number] | null, };

export type Memo = { digits: Array<Presence>, chances: Array<Array<number>>, };

export type Mode = "computer" | "friend" | "phone" | "solo" | "daily" | "challenge";

export type Mood = "calm" | "glad" | "worried";

export type MoveView = { comment: string, clue: ClueView | null,
/**
 * Words for the action, for where it has no row.
 */
caption: string,
/**
 * Whether a walk through the game stops here.
 */
notable: boolean, by: Side, call: string, row: string | null, remaining: number, best: string, before: number, loss: number, luck: number, after: number, exact: boolean, grade: Grade, ruled_out_by: string | null, };

export type Movement = { before: Rank | null, rank: Rank | null, promoted: boolean, sentence: string | null, next_level: Level | null, };

/**
 * Who moves next.
 */
export type Mover = "me" | "them" | "next" | "any";

export type NamedChance = { name: string, win: Chance, };

/**
 * The secret and the score of a finished game, or else a `secret` under `rules`.
 */
export type NewChallenge = { id?: GameId, rules?: WrittenRules, secret?: string, name?: string, };

export type NewGame = { level: Level,
/**
 * Left out, a coin decides.
 */
seat?: Seat,
/**
 * A code, or `head`. Left out, it is drawn.
 */
secret?: string,
/**
 * In text, since JavaScript would round it as a number.
 */
seed?: string,
/**
 * The wins that take a series. Left out, it is a single game.
 */
first_to?: number, rules: WrittenRules, kit?: string,
/**
 * Whether the computer picks its own kit, and does not take the same.
 */
tv?: boolean, };

/**
 * What a host asks for in making a party.
 */
export type NewParty = {
/**
 * Anything that the host has not used before. The same request twice makes one party.
 */
ticket: string,
/**
 * The rules.
 */
rules: WrittenRules,
/**
 * The number of secrets.
 */
rounds: number,
/**
 * The time for each, in a race. Without it the party plays together, on one board.
 */
seconds: number | null,
/**
 * The computer that plays along.
 */
level: Level | null,
/**
 * Whether the host is asked for each secret.
 */
host_hides: boolean, };

/**
 * What a visitor asks for in making a room.
 */
export type NewRoom = {
/**
 * The host's nickname.
 */
name: string,
/**
 * The rules.
 */
rules: WrittenRules,
/**
 * The kit of both players, unless each picks one.
 */
kit?: string,
/**
 * Whether each picks a kit.
 */
tv?: boolean,
/**
 * The seconds for each action.
 */
clock?: number | null,
/**
 * The wins that take a series. Left out, each game stands alone.
 */
first_to?: number,
/**
 * Anything that the visitor has not used before. With it, the same request twice makes one room.
 */
ticket?: string, };

export type OptionKind = "use" | "pass" | "demand" | "answer";

export type Outlook = { name: string, call: string | null, figure: number, groups: Array<Group>, sentence: string, };

/**
 * What home shows.
 */
export type Overview = {
/**
 * The latest game that can go on, or whose series can.
 */
in_progress: GameSummary | null,
/**
 * The games that are still to be judged for the rank. The same request goes on from there.
 */
waiting: number, rank: Rank | null,
/**
 * The level that suits it.
 */
level: Level, beaten: Array<Level>,
/**
 * All games in the history.
 */
games: number, };

/**
 * One value for each of two players. On one phone `me` is the one who was named first.
 */
export type Pair = { me: string, them: string, };

/**
 * The slip that most players made in a round, with one example and no name.
 */
export type PartyLesson = {
/**
 * The games that were looked at.
 */
among: number,
/**
 * Nothing if all of them were sound.
 */
slip: SlipView | null, };

/**
 * What a page sends to a party. Any `round` is the number of rounds that the sender has seen begin.
 */
export type PartyMessage = { "type": "ping" } | { "type": "join", name: string | null, } | { "type": "call", round: number, step: number, call: string, } | { "type": "start", round: number, secret: string | null, } | { "type": "advance", round: number, from: PartyStage, } | { "type": "finish" } | { "type": "remove", player: number, } | { "type": "rename", player: number, } | { "type": "door", is_open: boolean, draws_names: boolean, } | { "type": "delete" };

/**
 * How a party is played.
 */
export type PartyPlan = {
/**
 * The number of secrets.
 */
rounds: number,
/**
 * The time for each, in a race. Without it the party plays together, on one board.
 */
seconds: number | null,
/**
 * The computer that plays along.
 */
level: Level | null,
/**
 * Whether the host is asked for each secret.
 */
host_hides: boolean, };

/**
 * What the host is told of the revealed rounds.
 */
export type PartyReport = {
/**
 * The rules in words.
 */
summary: string,
/**
 * What it takes to show a code.
 */
keypad: Keypad,
/**
 * When the party was made, in RFC 3339.
 */
made: string,
/**
 * When it is deleted.
 */
deleted: string,
/**
 * The games that are yet to be looked at, and so have no skill or slips.
 */
unmarked: number,
/**
 * Best first.
 */
players: Array<PlayerReport>,
/**
 * The same for a spreadsheet.
 */
csv: string, };

/**
 * A call with its reply.
 */
export type PartyRow = { call: string, eat: number, bite: number, hit: boolean, };

/**
 * Where a party stands. The middle three repeat for each round.
 */
export type PartyStage = "lobby" | "playing" | "reveal" | "lesson" | "podium";

/**
 * One of a visitor's parties.
 */
export type PartySummary = {
/**
 * Its name.
 */
party: string,
/**
 * The rules.
 */
rules: Rules,
/**
 * When it was made, in RFC 3339.
 */
made: string,
/**
 * Whether the visitor made it.
 */
is_host: boolean,
/**
 * Whether it is over, or was left long ago.
 */
is_past: boolean, };

/**
 * A party as one visitor sees it. Only the host's part grows with the number of players.
 */
export type PartyView = {
/**
 * Where it stands.
 */
stage: PartyStage,
/**
 * How it is played.
 */
plan: PartyPlan,
/**
 * The rules in words.
 */
summary: string,
/**
 * What it takes to type a code.
 */
keypad: Keypad,
/**
 * The rounds that have begun.
 */
round: number,
/**
 * While a race runs. During the count to its start, that is more than the plan's.
 */
seconds_left: number | null,
/**
 * Whether anybody may join.
 */
is_open: boolean,
/**
 * Whether nicknames are drawn.
 */
draws_names: boolean,
/**
 * The latest secret, once it is revealed.
 */
secret: string | null,
/**
 * The one board of a party that plays together.
 */
board: SharedBoard | null,
/**
 * From its stage on.
 */
lesson: PartyLesson | null,
/**
 * For a player.
 */
me: GuestView | null,
/**
 * For the host.
 */
screen: ScreenView | null, };

export type PhaseName = "defend" | "call" | "demand" | "answer" | "correct" | "over";

/**
 * A game between two people on one device, in which `me` calls first.
 */
export type Phone = { rules: WrittenRules, names: Pair, secrets: Pair, kit?: string,
/**
 * Left out, it is the same.
 */
their_kit?: string, first_to?: number, };

export type PhoneView = { names: Pair,
/**
 * As they now stand, for each player to peek at.
 */
secrets: Pair, };

/**
 * A line of the standings.
 */
export type Placing = {
/**
 * From 1. Equal results share one.
 */
place: number,
/**
 * The nickname, or the computer's level.
 */
name: string,
/**
 * Whether it is the computer's.
 */
is_computer: boolean,
/**
 * The secrets that were found.
 */
found: number,
/**
 * The calls that those took.
 */
calls: number,
/**
 * The time that they took.
 */
seconds: number, };

/**
 * A player, as a request names it.
 */
export type PlayerName = string | number;

/**
 * One player's line of the report.
 */
export type PlayerReport = {
/**
 * The mean of the games' skills.
 */
skill: number | null,
/**
 * Each kind of slip with its count, in words.
 */
slips: string,
/**
 * The rows of each round.
 */
games: Array<Array<PartyRow>>,
/**
 * From 1. Equal results share one.
 */
place: number,
/**
 * The nickname, or the computer's level.
 */
name: string,
/**
 * Whether it is the computer's.
 */
is_computer: boolean,
/**
 * The secrets that were found.
 */
found: number,
/**
 * The calls that those took.
 */
calls: number,
/**
 * The time that they took.
 */
seconds: number, };

/**
 * A player in a room.
 */
export type PlayerView = {
/**
 * The nickname.
 */
name: string,
/**
 * The kit, once the viewer may know it.
 */
kit: Array<Item> | null,
/**
 * Whether the secret is hidden yet.
 */
has_secret: boolean,
/**
 * Whether the player has offered another game.
 */
wants_rematch: boolean,
/**
 * Whether the player has the room on a screen, and was heard from lately.
 */
present: boolean, };

/**
 * A scripted game. Each side's actions are played whenever it is that side's move.
 */
export type Practice = { rules: WrittenRules, secret: string, their_secret: string, kit?: string, their_kit?: string, actions: Array<string>, their_actions: Array<string>, };

/**
 * A scripted game.
 */
export type PracticeResponse = { table: GameView, };

export type Presence = "in" | "out" | "open";

export type Progress = { rank: Rank | null, steps: Array<number>, levels: Array<[Level, number]>, trend: string, habits: Array<Habit>, games: Array<number>, skills: Array<number>, drills: Array<CostlyMove>, };

/**
 * The user's form in one game.
 */
export type ProgressResponse = {
/**
 * The games that are still to be judged. The same request goes on from there.
 */
waiting: number, form: Progress, days: Array<CalendarDay>,
/**
 * How predictable the player's secrets are, if that is more than chance.
 */
predictable: string | null,
/**
 * The name of each step of the scale.
 */
scale: Array<string>, keypad: Keypad, };

export type PuzzleOf = { rules: WrittenRules, seed: number, answer?: string, };

/**
 * A position with a question.
 */
export type PuzzleResponse = { keypad: Keypad, rows: Array<ClueView>, question: string,
/**
 * Each answer on offer with its label, unless the answer is a code.
 */
options: Array<[string, string]>,
/**
 * What the rows prove, to be shown one hint at a time.
 */
steps: Array<Step>,
/**
 * The hint that follows those, if they leave something to do.
 */
hint: string | null, solution: Array<string>,
/**
 * Why the answer that was sent is wrong, if it is.
 */
objection: string | null,
/**
 * The row, from 1, that the answer does not fit.
 */
broken_row: number | null, };

/**
 * A QR code.
 */
export type QrResponse = {
/**
 * Its lines, with `1` for each dark square. There are none for a text that is too long.
 */
lines: Array<string>, };

/**
 * The first question that the reader has about a text, if any.
 */
export type QuestionResponse = { question: QuestionView | null, };

/**
 * What some words of a text mean.
 */
export type QuestionView = { keypad: Keypad, words: string,
/**
 * The first line that has them.
 */
line: number,
/**
 * The questions that are left, this one included.
 */
left: number, options: Array<MeaningOption>, };

export type Quip = { after: number, mood: Mood, line: string, };

export type Rank = { name: string, step: number, games: number, provisional: boolean, percent: number, };

/**
 * What a game did to the rank.
 */
export type RankResponse = {
/**
 * The games that are still to be judged. The same request goes on from there.
 */
waiting: number, movement: Movement, };

/**
 * Its other fields depend on the kind. The pages show the sentence that is made of them.
 */
export type Reason = { kind: string, };

/**
 * A refusal as it is sent.
 */
export type Refusal = {
/**
 * The cause, in the request's language.
 */
error: string,
/**
 * Its kind.
 */
code: ErrorCode, };

export type Rematch = { id: GameId,
/**
 * A code, or `head`. Left out, it is in the head if the last one was, and else drawn.
 */
secret?: string, level?: Level,
/**
 * Both secrets, on one phone.
 */
secrets?: Pair, };

export type Repair = { row: number, reply: string, clue: string, remaining: number, };

/**
 * One change that would mend rows that contradict each other.
 */
export type RepairOption = {
/**
 * The index into `rows`.
 */
index: number,
/**
 * The row to put in its place, with its side.
 */
row: string, caption: string, };

/**
 * Another answer in one row, with which all rows would agree.
 */
export type RepairView = {
/**
 * The row's number, from 1.
 */
row: number, reply: string, clue: string, remaining: number,
/**
 * What to send in `act`.
 */
action: string, caption: string, };

export type ReplyOption = { reply: string, eat: number, bite: number, };

/**
 * What the game calls one count of a reply.
 */
export type ReplyWord = { word: string,
/**
 * A character for where the word does not fit.
 */
short: string, means: string,
/**
 * Each count in words, from 0.
 */
counts: Array<string>, };

/**
 * A request to the engine.
 */
export type Request = { "type": "new" } & NewGame | { "type": "check" } & DuelChoice | { "type": "solo" } & Solo | { "type": "phone" } & Phone | { "type": "game", id: GameId, } | { "type": "act", id: GameId, step: number, action: string,
/**
 * On one phone, who resigns. Left out, it is whoever is to move.
 */
side?: Side, } | { "type": "rematch" } & Rematch | { "type": "hint", id: GameId, } | { "type": "overview",
/**
 * The game whose rank is wanted.
 */
rules?: WrittenRules, } | { "type": "daily", game: GameName, today: string, } | { "type": "link", id: GameId,
/**
 * The sender's nickname.
 */
name?: string, } | { "type": "qr", text: string, } | { "type": "challenge" } & NewChallenge | { "type": "finish", rules: WrittenRules, rows: Array<string>, secret: string, calls: Array<string>, } | { "type": "practice" } & Practice | { "type": "history" } & HistoryPage | { "type": "export", id?: GameId, } | { "type": "import" } & Import | { "type": "delete", id: GameId, } | { "type": "advise" } & Advise | { "type": "review" } & ReviewOf | { "type": "rank", id: GameId, } | { "type": "progress", rules?: WrittenRules,
/**
 * The person's time zone, in minutes east of UTC, by which days count.
 */
utc_offset?: number, } | { "type": "course" } & CourseOf | { "type": "exercise" } & CourseOf | { "type": "tip", game?: GameName, index: number, } | { "type": "puzzle" } & PuzzleOf | { "type": "explain" } & ExplainOf | { "type": "question" } & ExplainOf | { "type": "locks" } & MakeLocks | { "type": "explore", game?: GameName, digits?: number, replies: Array<string>, } | { "type": "score" } & ScoreCall;

export type Retry = { grade: Grade, comment: string, outlook: Outlook, };

/**
 * What items have shown of a secret and is still true.
 */
export type RevealedView = { cards: Array<CardView>, span: number | null, };

export type ReviewOf = {
/**
 * A game that is kept, in place of the rows.
 */
id?: GameId,
/**
 * The index of a move, and an action to try in its place.
 */
retry?: [number, string],
/**
 * Work only briefly, and give the moves that are ready. The same request then goes on from there.
 */
in_steps?: boolean,
/**
 * Whether a whole review comes with a study of each move.
 */
studies?: boolean,
/**
 * The options that choose the game.
 */
rules?: Variant,
/**
 * Whether a log or record with other rules is refused. If not, `rules` are only what is assumed.
 */
insist?: boolean,
/**
 * The token of a game's link.
 */
link?: string,
/**
 * The bytes of a log or record, in hexadecimal. Beside `path`, they are what was read from it.
 */
file?: string,
/**
 * The text of a log, a lock puzzle or a record.
 */
text?: string,
/**
 * Answers to the reader's questions: some words, and what they mean.
 */
means?: Array<[string, string]>,
/**
 * Rows, which are one's own unless they name a side.
 */
rows?: Array<WrittenRow>,
/**
 * The opponent's rows.
 */
theirs?: Array<WrittenRow>,
/**
 * One's own items.
 */
kit?: string,
/**
 * Left out, it is the same. `none` is no items.
 */
their_kit?: string, };

/**
 * The moves that are reviewed, and all of them.
 */
export type ReviewProgress = { done: number, total: number, };

/**
 * A review.
 */
export type ReviewResponse = { race: boolean, moves: Array<MoveView>, chart: Array<number>,
/**
 * From 0 to 100. Like `luck` and `turning_point`, it is final once every move is done.
 */
skill: number | null,
/**
 * In chance to win, where 0.18 is 18 points, or in calls if this is no race.
 */
luck: number,
/**
 * The index in `moves` of the user's costliest move, unless all were good.
 */
turning_point: number | null,
/**
 * What went wrong there. It does not name the best call.
 */
turning_sentence: string | null, progress: ReviewProgress, rules: Rules, keypad: Keypad,
/**
 * The result, if the game is over.
 */
headline: string | null,
/**
 * Why some rows are left out, if any are.
 */
notice: string | null, names: Pair,
/**
 * The secret that the user sought, if the end of the game shows it.
 */
their_secret: string | null,
/**
 * The user's own.
 */
secret: string | null,
/**
 * One for each move, if they were asked for and the review is whole.
 */
studies: Array<StudyView>, };

/**
 * What a page sends to a room.
 */
export type RoomMessageBody = { "type": "ping" } | { "type": "away" } | { "type": "join",
/**
 * The guest's nickname.
 */
name: string, } | { "type": "free",
/**
 * The `guest` that the sender has seen.
 */
guest: string, } | { "type": "close",
/**
 * The round that the sender has seen.
 */
round: number, } | { "type": "claim",
/**
 * The seat's key.
 */
key: string, } | { "type": "kit",
/**
 * The round that the sender has seen.
 */
round: number,
/**
 * The items.
 */
kit: string, } | { "type": "secret",
/**
 * The round that the sender has seen.
 */
round: number,
/**
 * Left out, it is drawn.
 */
secret?: string | null, } | { "type": "act",
/**
 * The round that the sender has seen.
 */
round: number,
/**
 * The actions that the sender has seen.
 */
step: number,
/**
 * The action.
 */
action: string, } | { "type": "rematch",
/**
 * The round that the sender has seen.
 */
round: number, };

/**
 * What a room waits for.
 */
export type RoomStage = "waiting" | "kits" | "secrets" | "playing" | "over";

/**
 * One of a visitor's rooms.
 */
export type RoomSummary = {
/**
 * Its name.
 */
id: string,
/**
 * The rules.
 */
rules: Rules,
/**
 * What it waits for.
 */
stage: RoomStage,
/**
 * The other player's nickname, once there is one.
 */
opponent: string | null,
/**
 * Whether it waits for the visitor. After a game, that is for an answer to a rematch or for the next of a series.
 */
my_turn: boolean,
/**
 * How the series stands, while one is open.
 */
series: SeriesScore | null, };

/**
 * What a room or a party sends to a page.
 */
export type RoomUpdate = { "type": "room" } & RoomView | { "type": "party" } & PartyView | { "type": "pong" } | { "type": "ack",
/**
 * The message's `ref`.
 */
ref: string, } | { "type": "error",
/**
 * Whether the socket now closes.
 */
final: boolean,
/**
 * The message's `ref`.
 */
ref?: string,
/**
 * The cause, in the request's language.
 */
error: string,
/**
 * Its kind.
 */
code: ErrorCode, };

/**
 * A room as one visitor sees it. A spectator looks over the host's shoulder.
 */
export type RoomView = {
/**
 * What it waits for.
 */
stage: RoomStage,
/**
 * Whether the visitor plays.
 */
seated: boolean,
/**
 * Whether the visitor made the room.
 */
is_host: boolean,
/**
 * Whether `me` calls first in this round.
 */
calls_first: boolean,
/**
 * While the guest's seat can be freed, what tells this guest from another.
 */
guest: string | null,
/**
 * Whether the visitor may close the room now.
 */
may_close: boolean,
/**
 * The seconds for which the room is kept if nothing happens in it.
 */
seconds_open: number,
/**
 * The rules.
 */
rules: Rules,
/**
 * The rules in words.
 */
summary: string,
/**
 * What it takes to type a code.
 */
keypad: Keypad,
/**
 * The kit of both players, unless each picks one.
 */
kit: Array<Item> | null,
/**
 * The seconds for each action.
 */
clock: number | null,
/**
 * What is left of them, while the clock runs.
 */
seconds_left: number | null,
/**
 * How the series stands, if the room plays one.
 */
series: Series | null,
/**
 * The games before this one.
 */
round: number,
/**
 * The actions so far.
 */
step: number,
/**
 * The visitor, or the host.
 */
me: PlayerView,
/**
 * The other player, once there is one.
 */
them: PlayerView | null,
/**
 * For a player, the key with which another browser can `claim` the seat.
 */
seat_key: string | null,
/**
 * For a player, the secret that it has hidden, until the match begins.
 */
my_secret: string | null,
/**
 * The match, once it has begun.
 */
table: GameView | null,
/**
 * The other player's secret, once the game is over.
 */
their_secret: string | null,
/**
 * The number of the finished game in the visitor's history.
 */
game_id: number | null, };

export type RowPlace = { board: BoardName, index: number, };

/**
 * A row, and how the board stood after it.
 */
export type RowView = {
/**
 * Who made the call or played the item.
 */
by: Side,
/**
 * An item's row in a few words, with its subject.
 */
brief: string,
/**
 * Whether the earlier rows are now about an old secret.
 */
moves_secret: boolean, known: RevealedView, danger: Danger, remaining: number | null,
/**
 * From 0 with every code left to 1 with one.
 */
progress: number | null, text: string, question: string, answer: string, item: Item | null, call?: string, eat?: number, bite?: number, hit?: boolean,
/**
 * Where a TARGET's digit is, which card a DOUBLE showed, or which a CHANGE replaced.
 */
position?: number,
/**
 * The digit that a TARGET named or a DOUBLE showed.
 */
symbol?: string,
/**
 * Each card's for HIGH&LOW, and the one for CHANGE.
 */
classes?: Array<Class>,
/**
 * Words for what was asked.
 */
subject: string,
/**
 * Words for the answer.
 */
finding: string, };

export type Rules = { digits: number, symbols: number, repeats: boolean, equalise?: boolean, house?: HouseRules, game?: GameName, alphabet?: string, no_leading_zero?: boolean, repeat_calls?: boolean, eat_only?: boolean, colours?: Array<Colour>, };

/**
 * A call and a secret.
 */
export type ScoreCall = {
/**
 * The options that choose the game.
 */
rules?: Variant,
/**
 * The call.
 */
call: string,
/**
 * The secret.
 */
secret: string, };

/**
 * A reply, and what each digit of the call adds to it.
 */
export type ScoreResponse = { marks: Array<Mark>, keypad: Keypad, text: string, question: string, answer: string, item: Item | null, call?: string, eat?: number, bite?: number, hit?: boolean,
/**
 * Where a TARGET's digit is, which card a DOUBLE showed, or which a CHANGE replaced.
 */
position?: number,
/**
 * The digit that a TARGET named or a DOUBLE showed.
 */
symbol?: string,
/**
 * Each card's for HIGH&LOW, and the one for CHANGE.
 */
classes?: Array<Class>,
/**
 * Words for what was asked.
 */
subject: string,
/**
 * Words for the answer.
 */
finding: string, };

/**
 * What only the big screen shows.
 */
export type ScreenView = {
/**
 * The short code.
 */
code: string,
/**
 * Every player, in the order of joining.
 */
lanes: Array<Lane>,
/**
 * The computer in a race.
 */
computer: Lane | null,
/**
 * On one board, the calls that are proposed most, with how often.
 */
tally: Array<[string, number]>,
/**
 * How many have proposed one.
 */
proposals: number,
/**
 * The first five of the latest round, once it is revealed.
 */
in_round: Array<Placing>,
/**
 * The first five over the revealed rounds.
 */
overall: Array<Placing>,
/**
 * The games that are yet to be looked at before there is a lesson.
 */
lesson_waits_for: number,
/**
 * All the games of the latest round that are yet to be looked at.
 */
unmarked: number, };

export type Seal = { secret: string, salt: string, };

export type Seat = "first" | "second";

/**
 * How a series stands. It counts the present game once that is over.
 */
export type Series = { first_to: number, me: number, them: number,
/**
 * Like the sentence, it comes once the series is decided.
 */
result: GameResult | null, sentence: string | null, };

export type SeriesScore = { first_to: number, me: number, them: number, };

/**
 * The game that everybody plays together.
 */
export type SharedBoard = {
/**
 * The calls that the host has played.
 */
rows: Array<PartyRow>,
/**
 * The secret that the computer is after, if it plays.
 */
own_secret: string | null,
/**
 * The computer's calls so far.
 */
their_rows: Array<PartyRow>,
/**
 * The calls that found each revealed secret, or nothing for one that was not found.
 */
results: Array<number | null>, };

export type Side = "me" | "them";

/**
 * A kind of slip, and an example.
 */
export type SlipView = {
/**
 * Its name.
 */
name: string,
/**
 * The games that had it.
 */
made_by: number,
/**
 * The rows before the example.
 */
rows: Array<PartyRow>,
/**
 * The call that was made.
 */
call: string,
/**
 * The best one.
 */
best: string,
/**
 * What was wrong with it.
 */
cause: string,
/**
 * How to avoid its kind.
 */
remedy: string, };

/**
 * A game alone: for a `challenge`, or else for the `daily` secret of a `game`, or else under `rules`.
 */
export type Solo = { rules?: WrittenRules, game?: GameName,
/**
 * The person's own date, as `2026-12-25`.
 */
daily?: string,
/**
 * Whether that day is over for the person, so that the game is unrated and mends no streak.
 */
missed?: boolean,
/**
 * The token of a link.
 */
challenge?: string, };

export type SoloView = { date: string | null, challenger: Challenger | null,
/**
 * That of the challenge's link.
 */
token: string | null,
/**
 * Like the text to share, it comes once the game is over.
 */
par: number | null, share: string | null, };

export type Stats = { total: Totals, levels: Array<Totals>, months: Array<Totals>, games: Array<Totals>, modes: Array<Totals>, solo: Array<Totals>, unrated: number, };

export type Step = { technique: string, rows: Array<number>, sentence: string, facts: Array<Fact>, places: Array<Array<Presence>>, memo: Array<Presence>, };

export type StepState = "open" | "habit" | "passed" | "back";

/**
 * One move, with the board before it.
 */
export type StudyView = { title: string,
/**
 * The mover's rows and candidates.
 */
rows: Array<ClueView>, left: number,
/**
 * The candidates of the side that is to call, unless they are many.
 */
candidates: Array<string>,
/**
 * Where the user might defend, the secret that was at stake.
 */
secret: string | null,
/**
 * The other side's, in a race.
 */
other_rows: Array<ClueView>, other_left: number | null,
/**
 * The name of the slip, if it was the user's.
 */
fault: string | null,
/**
 * Its cause, which does not name the better call, or for any other move the verdict.
 */
cause: string, played: Outlook, best: Outlook | null,
/**
 * For an overlooked clue, the deduction up to the step that rules the call out.
 */
steps: Array<Step>, may_call: boolean, options: Array<Alternative>, };

/**
 * Every step, and the one to take.
 */
export type Syllabus = {
/**
 * The steps in order.
 */
steps: Array<CourseStep>,
/**
 * The name of the step to take, unless all are passed.
 */
next: string | null,
/**
 * The positions in a row that pass a step.
 */
to_pass: number, };

export type Tip = { title: string, sentence: string, headings: Array<string>, rows: Array<Array<string>>, calls_in: number | null, };

/**
 * One tip, and how many the game has.
 */
export type TipResponse = { tip: Tip, count: number, keypad: Keypad, };

export type Totals = { group: string, games: number, wins: number, draws: number, losses: number, mean_calls: number | null, };

export type UndoView = { prompt: string, options: Array<ActionOption>, };

export type Variant = { digits?: number, symbols?: number, repeats?: boolean, equalise?: boolean, house?: HouseRules, game?: GameName, alphabet?: string, no_leading_zero?: boolean, repeat_calls?: boolean, eat_only?: boolean, colours?: Array<Colour>, };

export type WordedClue = { words: string, text: string, question: string, answer: string, item: Item | null, call?: string, eat?: number, bite?: number, hit?: boolean,
/**
 * Where a TARGET's digit is, which card a DOUBLE showed, or which a CHANGE replaced.
 */
position?: number,
/**
 * The digit that a TARGET named or a DOUBLE showed.
 */
symbol?: string,
/**
 * Each card's for HIGH&LOW, and the one for CHANGE.
 */
classes?: Array<Class>,
/**
 * Words for what was asked.
 */
subject: string,
/**
 * Words for the answer.
 */
finding: string, };

export type WordedReply = { words: string, reply: string, eat: number, bite: number, };

/**
 * A row in the notation, or in its parts.
 */
export type WrittenRow = string | { side: Side, text: string, } | { side: Side, call: string, reply: string, };

/**
 * Rules that are yet to be checked, so that a refusal can be in a player's words.
 */
export type WrittenRules = Variant;

export type RoomMessage = RoomMessageBody & { ref?: string };
