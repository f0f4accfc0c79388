//! What a page is answered.

use numeron_engine::history::DailyResults;
use numeron_engine::{Advice, Chance, GameSummary, Level, Mode, Rank, Retry, Stats};
use numeron_rules::{Kit, Rules, Side};
use serde::Serialize;

use crate::pages::qr::QrResponse;
#[cfg(test)]
use crate::pages::typescript::engine as ts;
use crate::pages::view::board::BoardView;
use crate::pages::view::clue::{ClueView, ReplyOption};
use crate::pages::view::coaching::{ReviewResponse, TipResponse};
use crate::pages::view::deduction::{ExplainResponse, LocksResponse};
use crate::pages::view::game::GameView;
use crate::pages::view::keypad::Keypad;
use crate::pages::view::modes::{PhoneView, SeriesView, SoloView};
use crate::pages::view::question::QuestionResponse;
use crate::pages::view::training::{
    CourseResponse, ExerciseResponse, ProgressResponse, PuzzleResponse, RankResponse,
};

/// The answer to a request. The asker knows which kind is due, so it is sent without a tag.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Response {
    /// To `new`, `solo`, `phone`, `game`, `act` and `rematch`.
    Game(Box<GameResponse>),
    /// To `check`.
    Check(CheckResponse),
    /// To `hint`.
    Hint(Box<HintResponse>),
    /// To `overview`.
    Overview(Overview),
    /// To `daily`.
    Daily(DailyResults),
    /// To `link` and `challenge`.
    Link(LinkResponse),
    /// To `qr`.
    Qr(QrResponse),
    /// To `finish`.
    Finish(BoardView),
    /// To `practice`.
    Practice(Box<PracticeResponse>),
    /// To `history`.
    History(HistoryResponse),
    /// To `export`.
    Export(ExportResponse),
    /// To `import`.
    Import(ImportResponse),
    /// To `delete`.
    Delete(DeleteResponse),
    /// To `advise`.
    Advise(Box<AdviseResponse>),
    /// To `review`.
    Review(Box<ReviewResponse>),
    /// To `review` with `retry`.
    Retry(Retry),
    /// To `rank`.
    Rank(RankResponse),
    /// To `progress`.
    Progress(Box<ProgressResponse>),
    /// To `course`.
    Course(CourseResponse),
    /// To `exercise`.
    Exercise(Box<ExerciseResponse>),
    /// To `tip`.
    Tip(Box<TipResponse>),
    /// To `puzzle`.
    Puzzle(Box<PuzzleResponse>),
    /// To `explain`.
    Explain(Box<ExplainResponse>),
    /// To `question`.
    Question(QuestionResponse),
    /// To `locks`.
    Locks(LocksResponse),
    /// To `explore`.
    Explore(ExploreResponse),
    /// To `score`.
    Score(Box<ScoreResponse>),
}

/// A game that is kept here: against the computer, alone or on one phone.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameResponse {
    pub(crate) id: u32,
    /// The actions so far, which the next `act` must name.
    pub(crate) step: usize,
    #[cfg_attr(test, ts(as = "ts::Mode"))]
    pub(crate) mode: Mode,
    /// What tells this game from any other, on any device.
    pub(crate) name: String,
    #[cfg_attr(test, ts(as = "Option<ts::Level>"))]
    pub(crate) level: Option<Level>,
    /// The opponent's name, as sentences use it.
    pub(crate) opponent: String,
    pub(crate) table: GameView,
    /// What the computer has said, oldest first.
    #[cfg_attr(test, ts(as = "Vec<ts::Quip>"))]
    pub(crate) quips: Vec<numeron_engine::Quip>,
    /// What the rival had read, once the game is over.
    pub(crate) reading: Option<String>,
    /// Whether `act` named an old step at which something else was played, or `rematch` found the next
    /// game begun with other secrets, and so did nothing.
    pub(crate) stale: bool,
    pub(crate) their_secret: Option<String>,
    pub(crate) digests: Vec<String>,
    pub(crate) openings: Vec<String>,
    /// The openings, taken apart.
    pub(crate) seals: Vec<Seal>,
    pub(crate) hints: u32,
    /// Whether the computer picked its own kit, as it will again at a rematch.
    pub(crate) tv: bool,
    pub(crate) series: Option<SeriesView>,
    /// The next game of its series, once that has begun.
    pub(crate) sequel: Option<u32>,

    pub(crate) solo: Option<SoloView>,
    pub(crate) phone: Option<PhoneView>,
}

/// What a link carries, in the characters `A-Za-z0-9_-`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LinkResponse {
    pub(crate) token: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Seal {
    pub secret: String,
    pub salt: String,
}

/// Terms that make a game.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CheckResponse {
    pub(crate) keypad: Keypad,
    /// The rules in full.
    #[cfg_attr(test, ts(as = "ts::Rules"))]
    pub(crate) rules: Rules,
    pub(crate) allows_items: bool,
    /// A random secret.
    pub(crate) drawn: String,
    pub(crate) summary: String,
}

/// What home shows.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Overview {
    /// The latest game that can go on, or whose series can.
    #[cfg_attr(test, ts(as = "Option<ts::GameSummary>"))]
    pub(crate) in_progress: Option<GameSummary>,
    /// The games that are still to be judged for the rank. The same request goes on from there.
    pub(crate) waiting: usize,
    #[cfg_attr(test, ts(as = "Option<ts::Rank>"))]
    pub(crate) rank: Option<Rank>,
    /// The level that suits it.
    #[cfg_attr(test, ts(as = "ts::Level"))]
    pub(crate) level: Level,
    #[cfg_attr(test, ts(as = "Vec<ts::Level>"))]
    pub(crate) beaten: Vec<Level>,
    /// All games in the history.
    pub(crate) games: usize,
}

/// A scripted game.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PracticeResponse {
    pub(crate) table: GameView,
}

/// The games that were asked for, the latest first, and the results of all.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HistoryResponse {
    #[cfg_attr(test, ts(as = "Vec<ts::GameSummary>"))]
    pub(crate) games: Vec<GameSummary>,
    #[cfg_attr(test, ts(as = "ts::Stats"))]
    pub(crate) stats: Stats,
    /// Each group of `stats` that is a game, with its name.
    pub(crate) titles: Vec<(String, String)>,
    /// How many games there are in all, less those that are damaged or not begun.
    pub(crate) count: usize,
    /// The numbers of the games that cannot be read.
    pub(crate) damaged: Vec<u32>,
}

/// One game as a record and as a log, or the records of all, one a line.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ExportResponse {
    pub(crate) record: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub(crate) log: Option<String>,
    /// Words for the player, if a game is unfinished or was left out.
    pub(crate) notice: Option<String>,
}

/// How many games were new or played further, and how many were there already.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ImportResponse {
    pub(crate) added: usize,
    pub(crate) skipped: usize,
}

/// The number of the game that is gone.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DeleteResponse {
    pub(crate) deleted: u32,
}

/// Advice, with its words.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HintResponse {
    #[cfg_attr(test, ts(as = "ts::Advice"))]
    pub(crate) advice: Advice,
    pub(crate) sentence: String,
    pub(crate) item_name: Option<String>,
    pub(crate) defence_name: Option<String>,
    pub(crate) item_names: Vec<NamedChance>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct NamedChance {
    pub name: String,
    #[cfg_attr(test, ts(as = "ts::Chance"))]
    pub win: Chance,
}

/// Advice on a log, with all that a page needs to edit it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AdviseResponse {
    #[serde(flatten)]
    pub(crate) hint: HintResponse,
    #[cfg_attr(test, ts(as = "ts::Rules"))]
    pub(crate) rules: Rules,
    pub(crate) keypad: Keypad,
    pub(crate) notices: Vec<String>,
    /// The kits in force, which may have come with a record.
    #[cfg_attr(test, ts(as = "Vec<ts::Item>"))]
    pub(crate) kit: Kit,
    #[cfg_attr(test, ts(as = "Vec<ts::Item>"))]
    pub(crate) their_kit: Kit,
    pub(crate) rows: Vec<LogRow>,

    pub(crate) reply_options: Vec<ReplyOption>,
    pub(crate) repair_options: Vec<RepairOption>,
    /// Every row that an item can give.
    pub(crate) item_rows: Vec<ItemRow>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct LogRow {
    #[serde(flatten)]
    pub clue: ClueView,
    #[cfg_attr(test, ts(as = "ts::Side"))]
    pub side: Side,
    /// Who made the move. The other side learns from a DOUBLE or a defence.
    #[cfg_attr(test, ts(as = "ts::Side"))]
    pub by: Side,
    /// Its place among that side's rows, from 1.
    pub number: usize,
    pub remaining: usize,
    /// The row with each answer that its question can have.
    pub alternatives: Vec<ClueView>,
}

/// One change that would mend rows that contradict each other.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RepairOption {
    /// The index into `rows`.
    pub index: usize,
    /// The row to put in its place, with its side.
    pub row: String,
    pub caption: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ItemRow {
    #[serde(flatten)]
    pub clue: ClueView,
    /// Whether it is the user's opponent who learns from it.
    pub tells_opponent: bool,
    /// Whether it is played by the side whose turn it is not.
    pub by_waiter: bool,
}

/// One node of the best known strategy.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ExploreResponse {
    pub(crate) keypad: Keypad,
    pub(crate) rows: Vec<ClueView>,
    pub(crate) call: String,
    pub(crate) can_hit: bool,
    pub(crate) remaining: usize,
    pub(crate) candidates: Vec<String>,
    pub(crate) branches: Vec<Branch>,
    pub(crate) mean: f64,
    pub(crate) worst: usize,
    pub(crate) proven: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Branch {
    #[serde(flatten)]
    pub reply: ReplyOption,
    pub count: usize,
    pub next: Option<String>,
}

/// A reply, and what each digit of the call adds to it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ScoreResponse {
    #[serde(flatten)]
    pub(crate) clue: ClueView,
    pub(crate) marks: Vec<Mark>,
    pub(crate) keypad: Keypad,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Mark {
    Eat,
    Bite,
    Miss,
}
