// Written by record-api.js.

use crate::names::*;

const _: usize = strategy_file::MAX_BYTES;
fn strategy_file_verify_error_parts(value: strategy_file::VerifyError) {
    match value {
        strategy_file::VerifyError::Truncated { line, column } => {
            let _: usize = line;
            let _: usize = column;
        }
        strategy_file::VerifyError::TooDeep { line, column } => {
            let _: usize = line;
            let _: usize = column;
        }
        strategy_file::VerifyError::Malformed(f0) => {
            let _: String = f0;
        }
        strategy_file::VerifyError::OtherFormat => {}
        strategy_file::VerifyError::UnknownVersion(f0) => {
            let _: String = f0;
        }
        strategy_file::VerifyError::Illegal { place, text, error } => {
            let _: String = place;
            let _: String = text;
            let _: ReadError = error;
        }
        strategy_file::VerifyError::BranchTwice { place } => {
            let _: String = place;
        }
        strategy_file::VerifyError::MissingBranch { place, secret } => {
            let _: String = place;
            let _: Code = secret;
        }
        _ => {}
    }
}
implements!(strategy_file::VerifyError: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, std::fmt::Debug, std::cmp::PartialEq, std::cmp::Eq, std::error::Error, std::fmt::Display, Explain, From<serde_json::Error>);
fn call_strategy_file_verify(text: &str) -> Result<(Rules, Vec<usize>), strategy_file::VerifyError> {
    strategy_file::verify(text)
}
fn call_strategy_file_json(rules: Rules, tree: &Tree) -> String {
    strategy_file::json(rules, tree)
}
fn call_strategy_file_sheet(rules: Rules, tree: &Tree, lang: Language) -> String {
    strategy_file::sheet(rules, tree, lang)
}
fn call_strategy_file_graphviz(tree: &Tree) -> String {
    strategy_file::graphviz(tree)
}
fn advice_parts(value: Advice) {
    let Advice {
        strategy,
        remaining,
        candidates,
        weights,
        memo,
        over,
        call,
        item,
        items,
        defence,
        best,
        calls,
        advised,
        win,
        conflict,
        conflict_in,
        ..
    } = value;
    let _: Strategy = strategy;
    let _: usize = remaining;
    let _: Vec<Code> = candidates;
    let _: Option<std::collections::BTreeMap<Code, f64>> = weights;
    let _: Memo = memo;
    let _: bool = over;
    let _: Option<Code> = call;
    let _: Option<ItemReport> = item;
    let _: Vec<ItemReport> = items;
    let _: Option<ItemReport> = defence;
    let _: Option<Vec<Code>> = best;
    let _: Vec<CallReport> = calls;
    let _: Option<CallReport> = advised;
    let _: Option<Chance> = win;
    let _: Option<Conflict> = conflict;
    let _: Option<Side> = conflict_in;
}
implements!(Advice: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Explain, Clone, std::fmt::Debug, std::cmp::PartialEq, serde::Serialize);
fn call_report_parts(value: CallReport) {
    let CallReport { call, possible, worst, parts, hit, expected, win, .. } = value;
    let _: Code = call;
    let _: bool = possible;
    let _: usize = worst;
    let _: std::collections::BTreeMap<Reply, usize> = parts;
    let _: f64 = hit;
    let _: Option<Expected> = expected;
    let _: Option<Chance> = win;
}
implements!(CallReport: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, std::fmt::Debug, std::cmp::PartialEq, serde::Serialize);
fn conflict_parts(value: Conflict) {
    let Conflict { rows, repairs, .. } = value;
    let _: Vec<usize> = rows;
    let _: Vec<Repair> = repairs;
}
implements!(Conflict: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, std::fmt::Debug, std::cmp::PartialEq, std::cmp::Eq, serde::Serialize, Explain);
fn conflict_of(board: &Board) -> Option<Conflict> {
    Conflict::of(board)
}
fn item_report_parts(value: ItemReport) {
    let ItemReport { win, .. } = value;
    let _: Chance = win;
}
implements!(ItemReport: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, Copy, std::fmt::Debug, std::cmp::PartialEq, serde::Serialize, Explain);
fn query_parts(value: Query) {
    let Query { strategy, top, calls, all_best, seed, .. } = value;
    let _: Option<Strategy> = strategy;
    let _: usize = top;
    let _: Vec<Code> = calls;
    let _: bool = all_best;
    let _: u64 = seed;
}
implements!(Query: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, std::fmt::Debug, Default);
fn repair_parts(value: Repair) {
    let Repair { index, clue, remaining, .. } = value;
    let _: usize = index;
    let _: Clue = clue;
    let _: usize = remaining;
}
implements!(Repair: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, Copy, std::fmt::Debug, std::cmp::PartialEq, std::cmp::Eq, serde::Serialize, Explain);
implements!(Analyst: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Default);
fn analyst_advise_alone<'this>(this: &'this mut Analyst, board: &Board, query: &Query) -> Advice {
    Analyst::advise_alone(this, board, query)
}
fn analyst_advise_log<'this>(this: &'this mut Analyst, log: &Log, query: &Query) -> Advice {
    Analyst::advise_log(this, log, query)
}
fn analyst_advise<'this>(this: &'this mut Analyst, position: &Position<'_>, query: &Query) -> Advice {
    Analyst::advise(this, position, query)
}
fn analyst_estimate(rules: Rules, standing: Standing<'_>) -> Chance {
    Analyst::estimate(rules, standing)
}
fn analyst_review<'this>(this: &'this mut Analyst, log: &Log) -> Result<Review, LogError> {
    Analyst::review(this, log)
}
fn analyst_retry<'this>(this: &'this mut Analyst, log: &Log, index: usize, call: Code) -> Option<MoveReview> {
    Analyst::retry(this, log, index, call)
}
fn chance_parts(value: Chance) {
    let Chance { chance, exact, wins, pairs, .. } = value;
    let _: f64 = chance;
    let _: bool = exact;
    let _: Option<f64> = wins;
    let _: Option<u64> = pairs;
}
implements!(Chance: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, Copy, std::fmt::Debug, std::cmp::PartialEq, serde::Serialize);
fn chance_exact(share: Share) -> Chance {
    Chance::exact(share)
}
fn chance_estimate(chance: f64) -> Chance {
    Chance::estimate(chance)
}
fn expected_parts(value: Expected) {
    let Expected { calls, proven, .. } = value;
    let _: f64 = calls;
    let _: bool = proven;
}
implements!(Expected: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, Copy, std::fmt::Debug, std::cmp::PartialEq, serde::Serialize, From<&'static Plan>);
implements!(Arena: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, Copy, std::fmt::Debug);
fn arena_new(rules: Rules, kits: [Kit; 2], seed: u64) -> Result<Arena, KitError> {
    Arena::new(rules, kits, seed)
}
fn arena_play<'this>(
    this: &'this Arena,
    number: u64,
    player: &mut dyn Player,
    opponent: &mut dyn Player,
) -> GameReport {
    Arena::play(this, number, player, opponent)
}
fn arena_exhaust(rules: Rules, player: Strategy, opponent: Strategy) -> Option<BySeat<Score>> {
    Arena::exhaust(rules, player, opponent)
}
implements!(BotSession: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe);
fn bot_session_new(style: Style, seed: u64) -> BotSession {
    BotSession::new(style, seed)
}
fn bot_session_hear<'this>(
    this: &'this mut BotSession,
    line: &str,
) -> Result<Option<String>, Box<dyn std::error::Error + Send + Sync>> {
    BotSession::hear(this, line)
}
fn forfeit_parts(value: Forfeit) {
    match value {
        Forfeit::Crashed(f0) => {
            let _: String = f0;
        }
        Forfeit::TimedOut => {}
        Forfeit::Flooded => {}
        Forfeit::NotReady(f0) => {
            let _: String = f0;
        }
        Forfeit::Unreadable(f0, f1) => {
            let _: String = f0;
            let _: ReadError = f1;
        }
        Forfeit::Illegal(f0, f1) => {
            let _: Action = f0;
            let _: MatchError = f1;
        }
        _ => {}
    }
}
implements!(Forfeit: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, std::fmt::Debug, std::cmp::PartialEq, std::cmp::Eq, std::error::Error, std::fmt::Display, Explain);
fn game_report_parts(value: GameReport) {
    let GameReport { seat, result, forfeit, record, .. } = value;
    let _: Seat = seat;
    let _: GameResult = result;
    let _: Option<Forfeit> = forfeit;
    let _: Record = record;
}
implements!(GameReport: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, std::fmt::Debug);
fn score_parts(value: Score) {
    let Score { wins, draws, losses, exact, .. } = value;
    let _: u64 = wins;
    let _: u64 = draws;
    let _: u64 = losses;
    let _: bool = exact;
}
implements!(Score: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, Copy, std::fmt::Debug, Default, std::cmp::PartialEq, std::cmp::Eq, serde::Serialize);
fn score_add<'this>(this: &'this mut Score, result: GameResult, games: u64) {
    Score::add(this, result, games)
}
fn score_plus(this: Score, other: Score) -> Score {
    Score::plus(this, other)
}
fn score_reversed(this: Score) -> Score {
    Score::reversed(this)
}
fn score_games(this: Score) -> u64 {
    Score::games(this)
}
fn score_share(this: Score) -> f64 {
    Score::share(this)
}
fn score_interval(this: Score) -> [f64; 2] {
    Score::interval(this)
}
fn call_play_alone(computer: &mut Computer, rules: Rules, seed: u64, game: u64) -> usize {
    play_alone(computer, rules, seed, game)
}
fn call_strategy_for(rules: Rules, strategy: Strategy, seed: u64) -> Plan {
    strategy_for(rules, strategy, seed)
}
fn log_parts(value: Log) {
    let Log { kits, .. } = value;
    let _: [Kit; 2] = kits;
}
implements!(Log: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, std::fmt::Debug, std::cmp::PartialEq, std::cmp::Eq, std::fmt::Display);
fn log_heading(rules: Rules) -> Option<String> {
    Log::heading(rules)
}
const _: usize = Log::MAX_BYTES;
const _: usize = Log::MAX_ROWS;
fn log_new(rules: Rules) -> Log {
    Log::new(rules)
}
fn log_of(view: View<'_>) -> Log {
    Log::of(view)
}
fn log_read(bytes: &[u8], options: LogOptions) -> Result<(Log, Vec<Notice>), LogError> {
    Log::read(bytes, options)
}
fn log_push<'this>(this: &'this mut Log, side: Side, clue: Clue) -> Result<(), LogError> {
    Log::push(this, side, clue)
}
fn log_edited<'this>(
    this: &'this Log,
    side: Side,
    index: usize,
    clue: Option<Clue>,
) -> Result<Log, LogError> {
    Log::edited(this, side, index, clue)
}
fn log_rules<'this>(this: &'this Log) -> Rules {
    Log::rules(this)
}
fn log_entries<'this>(this: &'this Log) -> &'this [(Side, Clue)] {
    Log::entries(this)
}
fn log_is_two_sided<'this>(this: &'this Log) -> bool {
    Log::is_two_sided(this)
}
fn log_board<'this>(this: &'this Log, side: Side) -> Board {
    Log::board(this, side)
}
fn log_error_parts(value: LogError) {
    match value {
        LogError::TooLarge => {}
        LogError::TooManyRows => {}
        LogError::NotText => {}
        LogError::NoRows => {}
        LogError::Rules(f0) => {
            let _: RulesError = f0;
        }
        LogError::Record(f0) => {
            let _: RecordError = f0;
        }
        LogError::Row { line, text, error } => {
            let _: usize = line;
            let _: String = text;
            let _: ReadError = error;
        }
        LogError::UnknownSide { line, label } => {
            let _: usize = line;
            let _: String = label;
        }
        LogError::UnclearHeader { line } => {
            let _: usize = line;
        }
        LogError::NoSide { line } => {
            let _: usize = line;
        }
        LogError::ZeroInDoubt { line } => {
            let _: usize = line;
        }
        LogError::Illegal { row, error } => {
            let _: usize = row;
            let _: MatchError = error;
        }
        LogError::Contradiction { side, conflict } => {
            let _: Side = side;
            let _: Conflict = conflict;
        }
        _ => {}
    }
}
implements!(LogError: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, std::fmt::Debug, std::cmp::PartialEq, std::cmp::Eq, std::error::Error, std::fmt::Display, Explain);
fn log_options_parts(value: LogOptions) {
    let LogOptions { rules, infer_digits } = value;
    let _: Rules = rules;
    let _: bool = infer_digits;
}
implements!(LogOptions: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, Copy, std::fmt::Debug);
fn notice_parts(value: Notice) {
    match value {
        Notice::ZeroRestored { line, call } => {
            let _: usize = line;
            let _: Code = call;
        }
        Notice::Skipped { line } => {
            let _: usize = line;
        }
        _ => {}
    }
}
implements!(Notice: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, Copy, std::fmt::Debug, std::cmp::PartialEq, std::cmp::Eq, Explain);
fn side_parts(value: Side) {
    match value {
        Side::Me => {}
        Side::Them => {}
    }
}
implements!(Side: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Explain, Clone, Copy, std::fmt::Debug, std::cmp::PartialEq, std::cmp::Eq, std::fmt::Display, serde::Serialize, serde::Deserialize<'static>);
fn side_split_off(line: &str) -> (Option<Side>, &str) {
    Side::split_off(line)
}
fn side_other(this: Side) -> Side {
    Side::other(this)
}
fn memo_parts(value: Memo) {
    let Memo { digits, chances, .. } = value;
    let _: Vec<Presence> = digits;
    let _: Vec<Vec<f64>> = chances;
}
implements!(Memo: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, std::fmt::Debug, std::cmp::PartialEq, serde::Serialize);
fn memo_of(board: &Board) -> Memo {
    Memo::of(board)
}
fn memo_digits_that_are<'this>(this: &'this Memo, presence: Presence) -> impl std::iter::Iterator<Item = u8> {
    Memo::digits_that_are(this, presence)
}
fn presence_parts(value: Presence) {
    match value {
        Presence::In => {}
        Presence::Out => {}
        Presence::Open => {}
    }
}
implements!(Presence: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, Copy, std::fmt::Debug, std::cmp::PartialEq, std::cmp::Eq, serde::Serialize);
implements!(Computer: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Player);
fn computer_new(style: Style) -> Computer {
    Computer::new(style)
}
fn computer_choose_kit<'this>(this: &'this Computer, rules: Rules, size: usize, rng: &mut Rng) -> Kit {
    Computer::choose_kit(this, rules, size, rng)
}
fn level_parts(value: Level) {
    match value {
        Level::Beginner => {}
        Level::Casual => {}
        Level::Classic => {}
        Level::Expert => {}
        Level::Master => {}
        _ => {}
    }
}
implements!(Level: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, Copy, std::fmt::Debug, Default, std::cmp::PartialEq, std::cmp::Eq, std::cmp::PartialOrd, std::cmp::Ord, std::fmt::Display, std::str::FromStr<Err = strum::ParseError>, std::convert::TryFrom<&'static str, Error = strum::ParseError>, strum::VariantArray, serde::Serialize, serde::Deserialize<'static>);
const _: &'static [Level] = Level::ALL;
struct OwnPlayer;
impl Player for OwnPlayer {
    fn act(self: &mut Self, _: View<'_>, _: &mut Rng) -> Result<Action, Forfeit> {
        unreachable!()
    }
}
const _: &dyn Player = &OwnPlayer;
fn player_act<'this>(this: &'this mut OwnPlayer, view: View<'_>, rng: &mut Rng) -> Result<Action, Forfeit> {
    Player::act(this, view, rng)
}
fn player_finish<'this>(this: &'this mut OwnPlayer, a1: View<'_>) {
    Player::finish(this, a1)
}
fn strategy_parts(value: Strategy) {
    match value {
        Strategy::First => {}
        Strategy::Random => {}
        Strategy::Minimax => {}
        Strategy::ExpectedSize => {}
        Strategy::Entropy => {}
        Strategy::MostParts => {}
        Strategy::Optimal => {}
        Strategy::Race => {}
        _ => {}
    }
}
implements!(Strategy: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, Copy, std::fmt::Debug, std::cmp::PartialEq, std::cmp::Eq, std::fmt::Display, std::str::FromStr<Err = strum::ParseError>, std::convert::TryFrom<&'static str, Error = strum::ParseError>, strum::VariantArray, serde::Serialize, serde::Deserialize<'static>);
const _: &'static [Strategy] = Strategy::ALL;
fn style_parts(value: Style) {
    match value {
        Style::Level(f0) => {
            let _: Level = f0;
        }
        Style::Strategy(f0) => {
            let _: Strategy = f0;
        }
        Style::Thumb => {}
        Style::MasterThumb => {}
        _ => {}
    }
}
implements!(Style: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, Copy, std::fmt::Debug, std::cmp::PartialEq, std::cmp::Eq, std::str::FromStr<Err = strum::ParseError>, std::fmt::Display);
implements!(Position<'static>: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, Copy, std::fmt::Debug);
fn position_new<'a>(mine: &'a Board, theirs: &'a Board) -> Position<'a> {
    Position::new(mine, theirs)
}
fn position_with_kits<'a>(this: Position<'a>, my_kit: Kit, their_kit: Kit) -> Position<'a> {
    Position::with_kits(this, my_kit, their_kit)
}
fn position_of<'a>(view: View<'a>) -> Option<Position<'a>> {
    Position::of(view)
}
fn difficulty_parts(value: Difficulty) {
    match value {
        Difficulty::Easy => {}
        Difficulty::Medium => {}
        Difficulty::Hard => {}
    }
}
implements!(Difficulty: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, Copy, std::fmt::Debug, Default, std::cmp::PartialEq, std::cmp::Eq, std::fmt::Display, std::str::FromStr<Err = strum::ParseError>, std::convert::TryFrom<&'static str, Error = strum::ParseError>, serde::Serialize, serde::Deserialize<'static>);
fn puzzle_parts(value: Puzzle) {
    let Puzzle { kind, difficulty, rules, rows, candidates, answers, .. } = value;
    let _: PuzzleKind = kind;
    let _: Difficulty = difficulty;
    let _: Rules = rules;
    let _: Vec<Clue> = rows;
    let _: Vec<Code> = candidates;
    let _: Vec<Code> = answers;
}
implements!(Puzzle: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, std::fmt::Debug, std::cmp::PartialEq, std::cmp::Eq, serde::Serialize, Explain);
fn puzzle_new(rules: Rules, kind: PuzzleKind, difficulty: Difficulty, seed: u64) -> Option<Puzzle> {
    Puzzle::new(rules, kind, difficulty, seed)
}
fn puzzle_daily_seed(year: u16, month: u8, day: u8) -> u64 {
    Puzzle::daily_seed(year, month, day)
}
fn puzzle_objection<'this>(this: &'this Puzzle, code: Code, lang: Language) -> Option<String> {
    Puzzle::objection(this, code, lang)
}
fn puzzle_hint<'this>(this: &'this Puzzle, lang: Language) -> String {
    Puzzle::hint(this, lang)
}
fn puzzle_solution<'this>(this: &'this Puzzle, lang: Language) -> Vec<String> {
    Puzzle::solution(this, lang)
}
fn puzzle_kind_parts(value: PuzzleKind) {
    match value {
        PuzzleKind::Secret => {}
        PuzzleKind::Force => {}
        _ => {}
    }
}
implements!(PuzzleKind: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, Copy, std::fmt::Debug, Default, std::cmp::PartialEq, std::cmp::Eq, std::fmt::Display, std::str::FromStr<Err = strum::ParseError>, std::convert::TryFrom<&'static str, Error = strum::ParseError>, serde::Serialize, serde::Deserialize<'static>);
fn rng_alias(value: Rng) -> rand::rngs::ChaCha8Rng {
    value
}
fn call_any_code(rules: Rules, rng: &mut Rng) -> Code {
    any_code(rules, rng)
}
fn call_stream(seed: u64, number: u64) -> Rng {
    stream(seed, number)
}
fn record_parts(value: Record) {
    let Record { started, .. } = value;
    let _: Option<String> = started;
}
implements!(Record: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, std::fmt::Debug, std::cmp::PartialEq, std::cmp::Eq, serde::Serialize, serde::Deserialize<'static>);
fn record_new(game: &Match, secrets: BySeat<Option<Code>>, you: Seat) -> Record {
    Record::new(game, secrets, you)
}
fn record_from_json(text: &str) -> Result<Record, RecordError> {
    Record::from_json(text)
}
fn record_to_json<'this>(this: &'this Record) -> String {
    Record::to_json(this)
}
fn record_you<'this>(this: &'this Record) -> Seat {
    Record::you(this)
}
fn record_level<'this>(this: &'this Record) -> Option<Level> {
    Record::level(this)
}
fn record_action_count<'this>(this: &'this Record) -> usize {
    Record::action_count(this)
}
fn record_secrets<'this>(this: &'this Record) -> BySeat<Option<Code>> {
    Record::secrets(this)
}
fn record_replay<'this>(this: &'this Record) -> Match {
    Record::replay(this)
}
fn record_log<'this>(this: &'this Record) -> Log {
    Record::log(this)
}
fn record_for_export<'this>(this: &'this Record) -> Record {
    Record::for_export(this)
}
fn record_error_parts(value: RecordError) {
    match value {
        RecordError::Damaged(f0) => {
            let _: String = f0;
        }
        RecordError::Newer(f0) => {
            let _: u64 = f0;
        }
        _ => {}
    }
}
implements!(RecordError: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, std::fmt::Debug, std::cmp::PartialEq, std::cmp::Eq, std::error::Error, std::fmt::Display, Explain);
fn grade_parts(value: Grade) {
    match value {
        Grade::Best => {}
        Grade::Good => {}
        Grade::Inaccuracy => {}
        Grade::Mistake => {}
        Grade::Blunder => {}
    }
}
implements!(Grade: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, Copy, std::fmt::Debug, std::cmp::PartialEq, std::cmp::Eq, std::cmp::PartialOrd, std::cmp::Ord, std::fmt::Display, serde::Serialize, Explain);
fn move_review_parts(value: MoveReview) {
    let MoveReview {
        by,
        call,
        row,
        remaining,
        best,
        before,
        loss,
        luck,
        after,
        exact,
        grade,
        ruled_out_by,
        ..
    } = value;
    let _: Side = by;
    let _: String = call;
    let _: Option<Clue> = row;
    let _: usize = remaining;
    let _: String = best;
    let _: f64 = before;
    let _: f64 = loss;
    let _: f64 = luck;
    let _: f64 = after;
    let _: bool = exact;
    let _: Grade = grade;
    let _: Option<Clue> = ruled_out_by;
}
implements!(MoveReview: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, std::fmt::Debug, std::cmp::PartialEq, serde::Serialize);
fn move_review_retry_comment<'this>(this: &'this MoveReview, is_race: bool, lang: Language) -> String {
    MoveReview::retry_comment(this, is_race, lang)
}
fn move_review_comment<'this>(this: &'this MoveReview, is_race: bool, lang: Language) -> String {
    MoveReview::comment(this, is_race, lang)
}
fn review_parts(value: Review) {
    let Review { race, moves, chart, .. } = value;
    let _: bool = race;
    let _: Vec<MoveReview> = moves;
    let _: Vec<f64> = chart;
}
implements!(Review: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, std::fmt::Debug, std::cmp::PartialEq, serde::Serialize);
implements!(Session: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe);
fn session_new(setup: Setup) -> Result<Session, MatchError> {
    Session::new(setup)
}
fn session_resume(record: &Record) -> Option<Session> {
    Session::resume(record)
}
fn session_record<'this>(this: &'this Session) -> Record {
    Session::record(this)
}
fn session_setup<'this>(this: &'this Session) -> Setup {
    Session::setup(this)
}
fn session_view<'this>(this: &'this Session) -> View<'this> {
    Session::view(this)
}
fn session_apply<'this>(this: &'this mut Session, action: Action) -> Result<Vec<Event>, MatchError> {
    Session::apply(this, action)
}
fn session_computer_acts<'this>(this: &'this mut Session) -> Option<Vec<Event>> {
    Session::computer_acts(this)
}
fn session_digests<'this>(this: &'this Session) -> Vec<String> {
    Session::digests(this)
}
fn session_openings<'this>(this: &'this Session) -> Vec<String> {
    Session::openings(this)
}
fn session_computer_secret<'this>(this: &'this Session) -> Option<Code> {
    Session::computer_secret(this)
}
fn setup_parts(value: Setup) {
    let Setup { rules, level, you, secret, computer_secret, kit, computer_kit, seed, .. } = value;
    let _: Rules = rules;
    let _: Level = level;
    let _: Seat = you;
    let _: Option<Code> = secret;
    let _: Option<Code> = computer_secret;
    let _: Kit = kit;
    let _: Kit = computer_kit;
    let _: u64 = seed;
}
implements!(Setup: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, Copy, std::fmt::Debug, std::cmp::PartialEq, std::cmp::Eq);
fn setup_new(rules: Rules, level: Level, seed: u64) -> Setup {
    Setup::new(rules, level, seed)
}
fn setup_tossed_seat<'this>(this: &'this Setup) -> Seat {
    Setup::tossed_seat(this)
}
fn setup_drawn_secret<'this>(this: &'this Setup) -> Code {
    Setup::drawn_secret(this)
}
fn setup_picked_kit<'this>(this: &'this Setup, size: usize) -> Kit {
    Setup::picked_kit(this, size)
}
fn setup_rematch<'this>(this: &'this Setup) -> Setup {
    Setup::rematch(this)
}
fn game_result_parts(value: GameResult) {
    match value {
        GameResult::Win => {}
        GameResult::Draw => {}
        GameResult::Loss => {}
    }
}
implements!(GameResult: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, Copy, std::fmt::Debug, std::cmp::PartialEq, std::cmp::Eq, std::fmt::Display, serde::Serialize);
fn game_result_of(outcome: Outcome, seat: Seat) -> GameResult {
    GameResult::of(outcome, seat)
}
fn game_summary_parts(value: GameSummary) {
    let GameSummary { id, started, rules, level, result, calls, hit, .. } = value;
    let _: u32 = id;
    let _: String = started;
    let _: Rules = rules;
    let _: Option<Level> = level;
    let _: Option<GameResult> = result;
    let _: usize = calls;
    let _: bool = hit;
}
implements!(GameSummary: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, std::fmt::Debug, std::cmp::PartialEq, serde::Serialize);
fn game_summary_of(id: u32, record: &Record) -> GameSummary {
    GameSummary::of(id, record)
}
fn stats_parts(value: Stats) {
    let Stats { total, levels, months, .. } = value;
    let _: Totals = total;
    let _: Vec<Totals> = levels;
    let _: Vec<Totals> = months;
}
implements!(Stats: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, std::fmt::Debug, std::cmp::PartialEq, serde::Serialize);
fn stats_of(games: &[GameSummary]) -> Stats {
    Stats::of(games)
}
fn totals_parts(value: Totals) {
    let Totals { group, games, wins, draws, losses, mean_calls, .. } = value;
    let _: String = group;
    let _: usize = games;
    let _: usize = wins;
    let _: usize = draws;
    let _: usize = losses;
    let _: Option<f64> = mean_calls;
}
implements!(Totals: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, std::fmt::Debug, std::cmp::PartialEq, serde::Serialize, Explain);
struct OwnExplain;
impl Explain for OwnExplain {
    fn explain(self: &Self, _: Language) -> String {
        unreachable!()
    }
}
const _: &dyn Explain = &OwnExplain;
fn explain_explain<'this>(this: &'this OwnExplain, lang: Language) -> String {
    Explain::explain(this, lang)
}
fn language_parts(value: Language) {
    match value {
        Language::English => {}
        Language::Japanese => {}
        _ => {}
    }
}
implements!(Language: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, Copy, std::fmt::Debug, Default, std::cmp::PartialEq, std::cmp::Eq, std::fmt::Display, std::str::FromStr<Err = strum::ParseError>, std::convert::TryFrom<&'static str, Error = strum::ParseError>, serde::Serialize, serde::Deserialize<'static>);
fn language_of_locale(locale: &str) -> Language {
    Language::of_locale(locale)
}
