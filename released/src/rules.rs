// Written by record-api.js.

use crate::names::*;

implements!(Board: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, std::fmt::Debug, std::cmp::PartialEq, std::cmp::Eq);
fn board_new(rules: Rules) -> Board {
    Board::new(rules)
}
fn board_with_clues(rules: Rules, clues: impl std::iter::IntoIterator<Item: Into<Clue>>) -> Board {
    Board::with_clues(rules, clues)
}
fn board_push<'this>(this: &'this mut Board, clue: impl Into<Clue>) {
    Board::push(this, clue)
}
fn board_rules<'this>(this: &'this Board) -> Rules {
    Board::rules(this)
}
fn board_clues<'this>(this: &'this Board) -> &'this [Clue] {
    Board::clues(this)
}
fn board_rows<'this>(this: &'this Board) -> impl std::iter::DoubleEndedIterator<Item = Row> + Clone {
    Board::rows(this)
}
fn board_remaining<'this>(this: &'this Board) -> &'this [usize] {
    Board::remaining(this)
}
fn board_candidates<'this>(this: &'this Board) -> &'this [Code] {
    Board::candidates(this)
}
fn board_is_candidate<'this>(this: &'this Board, code: Code) -> bool {
    Board::is_candidate(this, code)
}
fn board_is_uniform<'this>(this: &'this Board) -> bool {
    Board::is_uniform(this)
}
fn board_weighted<'this>(
    this: &'this Board,
) -> impl std::iter::ExactSizeIterator<Item = (Code, u64)> + Clone {
    Board::weighted(this)
}
fn board_weight_of<'this>(this: &'this Board, code: Code) -> u64 {
    Board::weight_of(this, code)
}
fn board_has_hit<'this>(this: &'this Board) -> bool {
    Board::has_hit(this)
}
fn clue_parts(value: Clue) {
    match value {
        Clue::Row(f0) => {
            let _: Row = f0;
        }
        Clue::HighLow(f0) => {
            let _: Pattern = f0;
        }
        Clue::Slash(f0) => {
            let _: u8 = f0;
        }
        Clue::Target { digit, position } => {
            let _: u8 = digit;
            let _: Option<u8> = position;
        }
        Clue::Reveal { position, digit } => {
            let _: u8 = position;
            let _: u8 = digit;
        }
        Clue::Shuffle => {}
        Clue::Change { position, class } => {
            let _: u8 = position;
            let _: Class = class;
        }
    }
}
implements!(Clue: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, Copy, std::fmt::Debug, std::cmp::PartialEq, std::cmp::Eq, std::cmp::PartialOrd, std::cmp::Ord, std::hash::Hash, From<Row>, std::fmt::Display, serde::Serialize);
fn clue_question(this: Clue) -> Option<Question> {
    Clue::question(this)
}
fn clue_item(this: Clue) -> Option<Item> {
    Clue::item(this)
}
fn clue_row(this: Clue) -> Option<Row> {
    Clue::row(this)
}
fn clue_is_hit(this: Clue) -> bool {
    Clue::is_hit(this)
}
fn clue_is_legal(this: Clue, rules: Rules) -> bool {
    Clue::is_legal(this, rules)
}
fn clue_successors(this: Clue, rules: Rules, secret: Code) -> Vec<Code> {
    Clue::successors(this, rules, secret)
}
fn clue_answer_text(this: Clue) -> String {
    Clue::answer_text(this)
}
implements!(Pattern: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, Copy, std::fmt::Debug, std::cmp::PartialEq, std::cmp::Eq, std::cmp::PartialOrd, std::cmp::Ord, std::hash::Hash);
fn pattern_classes(this: Pattern) -> impl std::iter::ExactSizeIterator<Item = Class> {
    Pattern::classes(this)
}
fn question_parts(value: Question) {
    match value {
        Question::Call(f0) => {
            let _: Code = f0;
        }
        Question::HighLow => {}
        Question::Slash => {}
        Question::Target(f0) => {
            let _: u8 = f0;
        }
        Question::Reveal(f0) => {
            let _: u8 = f0;
        }
    }
}
implements!(Question: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, Copy, std::fmt::Debug, std::cmp::PartialEq, std::cmp::Eq, std::hash::Hash, std::fmt::Display);
implements!(Action: From<Question>);
fn question_answer(this: Question, secret: Code) -> Clue {
    Question::answer(this, secret)
}
fn question_answers(this: Question, rules: Rules) -> Vec<Clue> {
    Question::answers(this, rules)
}
implements!(Code: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, Copy, std::cmp::PartialEq, std::cmp::Eq, std::cmp::PartialOrd, std::cmp::Ord, std::hash::Hash, std::fmt::Display, std::fmt::Debug, serde::Serialize);
fn code_length(this: Code) -> usize {
    Code::length(this)
}
fn code_digit(this: Code, position: usize) -> u8 {
    Code::digit(this, position)
}
fn code_digits(this: Code) -> impl std::iter::ExactSizeIterator<Item = u8> + Clone {
    Code::digits(this)
}
fn code_holds(this: Code, digit: u8) -> bool {
    Code::holds(this, digit)
}
fn code_score(this: Code, secret: Code) -> Reply {
    Code::score(this, secret)
}
fn code_error_parts(value: CodeError) {
    match value {
        CodeError::Length { found, expected } => {
            let _: usize = found;
            let _: usize = expected;
        }
        CodeError::LeadingZero { found } => {
            let _: usize = found;
        }
        CodeError::Repeated(f0) => {
            let _: u8 = f0;
        }
        CodeError::OutOfRange { digit, highest } => {
            let _: u8 = digit;
            let _: u8 = highest;
        }
        _ => {}
    }
}
implements!(CodeError: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, Copy, std::fmt::Debug, std::cmp::PartialEq, std::cmp::Eq, std::error::Error, std::fmt::Display);
implements!(ReadError: From<CodeError>);
implements!(MatchError: From<CodeError>);
implements!(Commitment: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, Copy, std::fmt::Debug, std::cmp::PartialEq, std::cmp::Eq);
fn commitment_new(secret: Code, salt: [u8; 16]) -> Commitment {
    Commitment::new(secret, salt)
}
fn commitment_opening<'this>(this: &'this Commitment) -> String {
    Commitment::opening(this)
}
fn commitment_digest<'this>(this: &'this Commitment) -> String {
    Commitment::digest(this)
}
fn class_parts(value: Class) {
    match value {
        Class::Low => {}
        Class::High => {}
    }
}
implements!(Class: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, Copy, std::fmt::Debug, std::cmp::PartialEq, std::cmp::Eq, std::cmp::PartialOrd, std::cmp::Ord, std::hash::Hash);
fn class_of(digit: u8) -> Class {
    Class::of(digit)
}
fn class_digits(this: Class) -> std::ops::Range<u8> {
    Class::digits(this)
}
fn house_rules_parts(value: HouseRules) {
    let HouseRules { any_kit, item_costs_turn, shuffle_must_move, .. } = value;
    let _: bool = any_kit;
    let _: bool = item_costs_turn;
    let _: bool = shuffle_must_move;
}
implements!(HouseRules: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, Copy, std::fmt::Debug, Default, std::cmp::PartialEq, std::cmp::Eq, std::hash::Hash, serde::Serialize, serde::Deserialize<'static>);
fn item_parts(value: Item) {
    match value {
        Item::Double => {}
        Item::HighLow => {}
        Item::Target => {}
        Item::Slash => {}
        Item::Shuffle => {}
        Item::Change => {}
    }
}
implements!(Item: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, Copy, std::fmt::Debug, std::cmp::PartialEq, std::cmp::Eq, std::cmp::PartialOrd, std::cmp::Ord, std::hash::Hash, serde::Serialize, serde::Deserialize<'static>);
implements!(Kit: std::iter::FromIterator<Item>);
const _: [Item; 6] = Item::ALL;
fn item_name(this: Item) -> &'static str {
    Item::name(this)
}
fn item_title(this: Item) -> &'static str {
    Item::title(this)
}
fn item_is_defence(this: Item) -> bool {
    Item::is_defence(this)
}
implements!(Kit: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, Copy, std::fmt::Debug, Default, std::cmp::PartialEq, std::cmp::Eq, std::hash::Hash, serde::Serialize, serde::Deserialize<'static>, std::iter::FromIterator<Item>, From<Vec<Item>>, std::fmt::Display, std::str::FromStr<Err = ReadError>);
implements!(Vec<Item>: From<Kit>);
const _: usize = Kit::TV_SIZE;
fn kit_holds(this: Kit, item: Item) -> bool {
    Kit::holds(this, item)
}
fn kit_is_empty(this: Kit) -> bool {
    Kit::is_empty(this)
}
fn kit_items(this: Kit) -> impl std::iter::Iterator<Item = Item> + Clone {
    Kit::items(this)
}
fn kit_without(this: Kit, item: Item) -> Kit {
    Kit::without(this, item)
}
fn kit_check(this: Kit, rules: Rules) -> Result<Kit, KitError> {
    Kit::check(this, rules)
}
fn kit_all_of_size(rules: Rules, size: usize) -> impl std::iter::Iterator<Item = Kit> {
    Kit::all_of_size(rules, size)
}
fn kit_error_parts(value: KitError) {
    match value {
        KitError::WrongGame => {}
        KitError::TooLarge => {}
        KitError::Exclusion => {}
        _ => {}
    }
}
implements!(KitError: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, Copy, std::fmt::Debug, std::cmp::PartialEq, std::cmp::Eq, std::error::Error, std::fmt::Display);
implements!(ReadError: From<KitError>);
implements!(MatchError: From<KitError>);
const _: usize = MAX_LINE;
fn read_error_parts(value: ReadError) {
    match value {
        ReadError::Empty => {}
        ReadError::TooLong => {}
        ReadError::NotADigit(f0) => {
            let _: char = f0;
        }
        ReadError::NoReply => {}
        ReadError::NotAReply => {}
        ReadError::AmbiguousB => {}
        ReadError::ItemRow(f0) => {
            let _: Item = f0;
        }
        ReadError::ItemUse(f0) => {
            let _: Item = f0;
        }
        ReadError::NotAnItem => {}
        ReadError::ItemTwice(f0) => {
            let _: Item = f0;
        }
        ReadError::Kit(f0) => {
            let _: KitError = f0;
        }
        ReadError::Code(f0) => {
            let _: CodeError = f0;
        }
        ReadError::Reply(f0) => {
            let _: ReplyError = f0;
        }
        _ => {}
    }
}
implements!(ReadError: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, std::fmt::Debug, std::cmp::PartialEq, std::cmp::Eq, std::error::Error, std::fmt::Display, From<KitError>, From<CodeError>, From<ReplyError>);
fn action_parts(value: Action) {
    match value {
        Action::Call(f0) => {
            let _: Code = f0;
        }
        Action::Double => {}
        Action::HighLow => {}
        Action::Slash => {}
        Action::Target(f0) => {
            let _: u8 = f0;
        }
        Action::Demand(f0) => {
            let _: u8 = f0;
        }
        Action::Shuffle(f0) => {
            let _: Code = f0;
        }
        Action::Change(f0) => {
            let _: Code = f0;
        }
        Action::Pass => {}
        Action::Report(f0) => {
            let _: Clue = f0;
        }
        Action::Correct { index, clue } => {
            let _: usize = index;
            let _: Clue = clue;
        }
        Action::Resign => {}
        _ => {}
    }
}
implements!(Action: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, std::fmt::Display, Clone, Copy, std::fmt::Debug, std::cmp::PartialEq, std::cmp::Eq, std::hash::Hash, From<Question>);
fn action_item(this: Action) -> Option<Item> {
    Action::item(this)
}
fn action_question(this: Action) -> Option<Question> {
    Action::question(this)
}
fn event_parts(value: Event) {
    match value {
        Event::Used(f0, f1) => {
            let _: Seat = f0;
            let _: Item = f1;
        }
        Event::Learnt { by, clue, remaining } => {
            let _: Seat = by;
            let _: Clue = clue;
            let _: usize = remaining;
        }
        Event::Corrected { asker, index, clue, remaining } => {
            let _: Seat = asker;
            let _: usize = index;
            let _: Clue = clue;
            let _: usize = remaining;
        }
        Event::Over(f0) => {
            let _: Outcome = f0;
        }
        _ => {}
    }
}
implements!(Event: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, Copy, std::fmt::Debug, std::cmp::PartialEq, std::cmp::Eq);
implements!(Match: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, std::fmt::Debug, std::cmp::PartialEq, std::cmp::Eq);
const _: usize = Match::MAX_ACTIONS;
fn match_new(rules: Rules, secrets: BySeat<Option<Code>>) -> Result<Match, MatchError> {
    Match::new(rules, secrets)
}
fn match_with_kits(
    rules: Rules,
    secrets: BySeat<Option<Code>>,
    kits: BySeat<Kit>,
) -> Result<Match, MatchError> {
    Match::with_kits(rules, secrets, kits)
}
fn match_rules<'this>(this: &'this Match) -> Rules {
    Match::rules(this)
}
fn match_view<'this>(this: &'this Match, seat: Seat) -> View<'this> {
    Match::view(this, seat)
}
fn match_actions<'this>(this: &'this Match) -> &'this [(Seat, Action)] {
    Match::actions(this)
}
fn match_outcome<'this>(this: &'this Match) -> Option<Outcome> {
    Match::outcome(this)
}
fn match_phase<'this>(this: &'this Match) -> Phase {
    Match::phase(this)
}
fn match_apply<'this>(this: &'this mut Match, seat: Seat, action: Action) -> Result<Vec<Event>, MatchError> {
    Match::apply(this, seat, action)
}
fn match_error_parts(value: MatchError) {
    match value {
        MatchError::Over => {}
        MatchError::OutOfTurn => {}
        MatchError::TooLong => {}
        MatchError::NotReported => {}
        MatchError::NotHeld => {}
        MatchError::NoSuchRow(f0) => {
            let _: usize = f0;
        }
        MatchError::EarlierHit => {}
        MatchError::NotAnAnswer => {}
        MatchError::OutOfRange => {}
        MatchError::NotInKit(f0) => {
            let _: Item = f0;
        }
        MatchError::Spent(f0) => {
            let _: Item = f0;
        }
        MatchError::ItemOutOfTurn(f0) => {
            let _: Item = f0;
        }
        MatchError::SecondItem => {}
        MatchError::ItemInDouble => {}
        MatchError::ShuffleDigits => {}
        MatchError::ShuffleUnmoved => {}
        MatchError::IllegalChange => {}
        MatchError::Code(f0) => {
            let _: CodeError = f0;
        }
        MatchError::Kit(f0) => {
            let _: KitError = f0;
        }
        _ => {}
    }
}
implements!(MatchError: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, Copy, std::fmt::Debug, std::cmp::PartialEq, std::cmp::Eq, std::error::Error, std::fmt::Display, From<CodeError>, From<KitError>);
fn outcome_parts(value: Outcome) {
    match value {
        Outcome::Hit(f0) => {
            let _: Seat = f0;
        }
        Outcome::Resigned(f0) => {
            let _: Seat = f0;
        }
        Outcome::Draw => {}
        _ => {}
    }
}
implements!(Outcome: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, Copy, std::fmt::Debug, std::cmp::PartialEq, std::cmp::Eq);
fn outcome_winner(this: Outcome) -> Option<Seat> {
    Outcome::winner(this)
}
fn phase_parts(value: Phase) {
    match value {
        Phase::Defend(f0) => {
            let _: Seat = f0;
        }
        Phase::Call(f0) => {
            let _: Seat = f0;
        }
        Phase::Demand(f0) => {
            let _: Seat = f0;
        }
        Phase::Answer(f0, f1) => {
            let _: Seat = f0;
            let _: Question = f1;
        }
        Phase::Correct(f0) => {
            let _: Seat = f0;
        }
        Phase::Over(f0) => {
            let _: Outcome = f0;
        }
        _ => {}
    }
}
implements!(Phase: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, Copy, std::fmt::Debug, std::cmp::PartialEq, std::cmp::Eq);
fn phase_actor(this: Phase) -> Option<Seat> {
    Phase::actor(this)
}
implements!(Relabelling: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, Copy, std::fmt::Debug, std::cmp::PartialEq, std::cmp::Eq, std::hash::Hash);
const _: Relabelling = Relabelling::IDENTITY;
fn relabelling_new(rules: Rules, sources: &[u8], names: &[u8]) -> Option<Relabelling> {
    Relabelling::new(rules, sources, names)
}
fn relabelling_apply<'this>(this: &'this Relabelling, code: Code) -> Code {
    Relabelling::apply(this, code)
}
fn relabelling_then<'this>(this: &'this Relabelling, next: &Relabelling) -> Relabelling {
    Relabelling::then(this, next)
}
fn relabelling_inverse<'this>(this: &'this Relabelling) -> Relabelling {
    Relabelling::inverse(this)
}
implements!(Reply: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, Copy, std::cmp::PartialEq, std::cmp::Eq, std::cmp::PartialOrd, std::cmp::Ord, std::hash::Hash, std::fmt::Display, std::fmt::Debug, serde::Serialize);
const fn reply_eat(this: Reply) -> u8 {
    Reply::eat(this)
}
const fn reply_bite(this: Reply) -> u8 {
    Reply::bite(this)
}
fn reply_error_parts(value: ReplyError) {
    match value {
        ReplyError::TooMany(f0) => {
            let _: usize = f0;
        }
        ReplyError::Impossible { eat, bite } => {
            let _: u8 = eat;
            let _: u8 = bite;
        }
        _ => {}
    }
}
implements!(ReplyError: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, Copy, std::fmt::Debug, std::cmp::PartialEq, std::cmp::Eq, std::error::Error, std::fmt::Display);
implements!(ReadError: From<ReplyError>);
fn row_parts(value: Row) {
    let Row { call, reply } = value;
    let _: Code = call;
    let _: Reply = reply;
}
implements!(Row: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, Copy, std::fmt::Debug, std::cmp::PartialEq, std::cmp::Eq, std::cmp::PartialOrd, std::cmp::Ord, std::hash::Hash, std::fmt::Display);
implements!(Clue: From<Row>);
fn row_scored(call: Code, secret: Code) -> Row {
    Row::scored(call, secret)
}
fn row_fits(this: Row, secret: Code) -> bool {
    Row::fits(this, secret)
}
fn row_is_hit(this: Row) -> bool {
    Row::is_hit(this)
}
const _: usize = MAX_CODES;
const _: usize = MAX_DIGITS;
const _: usize = MAX_SYMBOLS;
implements!(Rules: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, Copy, std::fmt::Debug, std::cmp::PartialEq, std::cmp::Eq, std::hash::Hash, serde::Serialize, serde::Deserialize<'static>, Default);
fn rules_parse_clue(this: Rules, text: &str) -> Result<Clue, ReadError> {
    Rules::parse_clue(this, text)
}
fn rules_parse_answer(this: Rules, question: Question, text: &str) -> Result<Clue, ReadError> {
    Rules::parse_answer(this, question, text)
}
fn rules_parse_action(this: Rules, text: &str) -> Result<Action, ReadError> {
    Rules::parse_action(this, text)
}
fn rules_parse_code(this: Rules, text: &str) -> Result<Code, ReadError> {
    Rules::parse_code(this, text)
}
fn rules_parse_reply(this: Rules, text: &str) -> Result<Reply, ReadError> {
    Rules::parse_reply(this, text)
}
fn rules_parse_row(this: Rules, text: &str) -> Result<Row, ReadError> {
    Rules::parse_row(this, text)
}
fn rules_new(digits: usize, symbols: usize, repeats: bool) -> Result<Rules, RulesError> {
    Rules::new(digits, symbols, repeats)
}
fn rules_with_equalise(this: Rules, equalise: bool) -> Rules {
    Rules::with_equalise(this, equalise)
}
fn rules_with_house(this: Rules, house: HouseRules) -> Rules {
    Rules::with_house(this, house)
}
fn rules_plain(this: Rules) -> Rules {
    Rules::plain(this)
}
fn rules_house(this: Rules) -> HouseRules {
    Rules::house(this)
}
fn rules_allows_items(this: Rules) -> bool {
    Rules::allows_items(this)
}
fn rules_digits(this: Rules) -> usize {
    Rules::digits(this)
}
fn rules_symbols(this: Rules) -> usize {
    Rules::symbols(this)
}
fn rules_repeats(this: Rules) -> bool {
    Rules::repeats(this)
}
fn rules_equalise(this: Rules) -> bool {
    Rules::equalise(this)
}
fn rules_code_count(this: Rules) -> usize {
    Rules::code_count(this)
}
fn rules_codes(this: Rules) -> Vec<Code> {
    Rules::codes(this)
}
fn rules_code(this: Rules, digits: &[u8]) -> Result<Code, CodeError> {
    Rules::code(this, digits)
}
fn rules_check(this: Rules, code: Code) -> Result<Code, CodeError> {
    Rules::check(this, code)
}
fn rules_reply(this: Rules, eat: u8, bite: u8) -> Result<Reply, ReplyError> {
    Rules::reply(this, eat, bite)
}
fn rules_replies(this: Rules) -> impl std::iter::Iterator<Item = Reply> {
    Rules::replies(this)
}
fn rules_hit(this: Rules) -> Reply {
    Rules::hit(this)
}
fn rules_error_parts(value: RulesError) {
    match value {
        RulesError::Digits(f0) => {
            let _: usize = f0;
        }
        RulesError::Symbols(f0) => {
            let _: usize = f0;
        }
        RulesError::TooFewSymbols { digits, symbols } => {
            let _: usize = digits;
            let _: usize = symbols;
        }
        RulesError::TooManyCodes(f0) => {
            let _: usize = f0;
        }
        _ => {}
    }
}
implements!(RulesError: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, Copy, std::fmt::Debug, std::cmp::PartialEq, std::cmp::Eq, std::error::Error, std::fmt::Display);
fn by_seat_parts(value: BySeat<u8>) {
    let BySeat { first, second } = value;
    let _: u8 = first;
    let _: u8 = second;
}
implements!(BySeat<u8>: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, Copy, std::fmt::Debug, Default, std::cmp::PartialEq, std::cmp::Eq, std::hash::Hash, serde::Serialize, serde::Deserialize<'static>, std::ops::Index<Seat, Output = u8>, std::ops::IndexMut<Seat>);
fn by_seat_new<T>(first: T, second: T) -> BySeat<T> {
    BySeat::new(first, second)
}
fn by_seat_seen_from<T>(seat: Seat, own: T, other: T) -> BySeat<T> {
    BySeat::seen_from(seat, own, other)
}
fn by_seat_map<T, U>(this: BySeat<T>, change: impl std::ops::FnMut(T) -> U) -> BySeat<U> {
    BySeat::map(this, change)
}
fn seat_parts(value: Seat) {
    match value {
        Seat::First => {}
        Seat::Second => {}
    }
}
implements!(Seat: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, Copy, std::fmt::Debug, std::cmp::PartialEq, std::cmp::Eq, std::hash::Hash, serde::Serialize, serde::Deserialize<'static>);
const _: [Seat; 2] = Seat::BOTH;
fn seat_other(this: Seat) -> Seat {
    Seat::other(this)
}
implements!(View<'static>: Send, Sync, Unpin, std::panic::UnwindSafe, std::panic::RefUnwindSafe, Clone, Copy, std::fmt::Debug);
fn view_rules<'this, 'a>(this: &'this View<'a>) -> Rules {
    View::rules(this)
}
fn view_seat<'this, 'a>(this: &'this View<'a>) -> Seat {
    View::seat(this)
}
fn view_secret<'this, 'a>(this: &'this View<'a>) -> Option<Code> {
    View::secret(this)
}
fn view_mine<'this, 'a>(this: &'this View<'a>) -> &'a Board {
    View::mine(this)
}
fn view_theirs<'this, 'a>(this: &'this View<'a>) -> &'a Board {
    View::theirs(this)
}
fn view_phase<'this, 'a>(this: &'this View<'a>) -> Phase {
    View::phase(this)
}
fn view_events<'this, 'a>(this: &'this View<'a>) -> &'a [Event] {
    View::events(this)
}
fn view_kit<'this, 'a>(this: &'this View<'a>, seat: Seat) -> Kit {
    View::kit(this, seat)
}
fn view_unspent<'this, 'a>(this: &'this View<'a>, seat: Seat) -> Kit {
    View::unspent(this, seat)
}
fn view_may_use<'this, 'a>(this: &'this View<'a>, item: Item) -> bool {
    View::may_use(this, item)
}
fn view_calls_twice<'this, 'a>(this: &'this View<'a>) -> bool {
    View::calls_twice(this)
}
fn view_loses_turn<'this, 'a>(this: &'this View<'a>, seat: Seat) -> bool {
    View::loses_turn(this, seat)
}
