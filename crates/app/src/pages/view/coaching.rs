//! Reviews and tips.

use numeron_engine::{Alternative, MoveReview, Outlook, Step, Study, Tip, Voice};
use numeron_rules::Rules;
use serde::Serialize;

use super::clue::ClueView;
use super::keypad::Keypad;
use super::modes::Pair;
#[cfg(test)]
use crate::pages::typescript::engine as ts;

/// The moves that are reviewed, and all of them.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ReviewProgress {
    pub done: usize,
    pub total: usize,
}

/// A review.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewResponse {
    pub(crate) race: bool,
    #[cfg_attr(test, ts(as = "Vec<MoveView<ts::MoveReview>>"))]
    pub(crate) moves: Vec<MoveView>,
    pub(crate) chart: Vec<f64>,
    /// From 0 to 100. Like `luck` and `turning_point`, it is final once every move is done.
    pub(crate) skill: Option<u8>,
    /// In chance to win, where 0.18 is 18 points, or in calls if this is no race.
    pub(crate) luck: f64,
    /// The index in `moves` of the user's costliest move, unless all were good.
    pub(crate) turning_point: Option<usize>,
    /// What went wrong there. It does not name the best call.
    pub(crate) turning_sentence: Option<String>,
    pub(crate) progress: ReviewProgress,
    #[cfg_attr(test, ts(as = "ts::Rules"))]
    pub(crate) rules: Rules,
    pub(crate) keypad: Keypad,
    /// The result, if the game is over.
    pub(crate) headline: Option<String>,
    /// Why some rows are left out, if any are.
    pub(crate) notice: Option<String>,
    pub(crate) names: Pair,
    /// The secret that the user sought, if the end of the game shows it.
    pub(crate) their_secret: Option<String>,
    /// The user's own.
    pub(crate) secret: Option<String>,
    /// One for each move, if they were asked for and the review is whole.
    pub(crate) studies: Vec<StudyView>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(concrete(Figures = ts::MoveReview)))]
pub(crate) struct MoveView<Figures = MoveReview> {
    #[serde(flatten)]
    pub review: Figures,
    pub comment: String,
    pub clue: Option<ClueView>,
    /// Words for the action, for where it has no row.
    pub caption: String,
    /// Whether a walk through the game stops here.
    pub notable: bool,
}

/// One move, with the board before it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct StudyView {
    title: String,
    /// The mover's rows and candidates.
    rows: Vec<ClueView>,
    left: usize,
    /// The candidates of the side that is to call, unless they are many.
    candidates: Vec<String>,
    /// Where the user might defend, the secret that was at stake.
    secret: Option<String>,
    /// The other side's, in a race.
    other_rows: Vec<ClueView>,
    other_left: Option<usize>,
    /// The name of the slip, if it was the user's.
    fault: Option<String>,
    /// Its cause, which does not name the better call, or for any other move the verdict.
    cause: String,
    #[cfg_attr(test, ts(as = "ts::Outlook"))]
    played: Outlook,
    #[cfg_attr(test, ts(as = "Option<ts::Outlook>"))]
    best: Option<Outlook>,
    /// For an overlooked clue, the deduction up to the step that rules the call out.
    #[cfg_attr(test, ts(as = "Vec<ts::Step>"))]
    steps: Vec<Step>,
    may_call: bool,
    #[cfg_attr(test, ts(as = "Vec<ts::Alternative>"))]
    options: Vec<Alternative>,
}

impl StudyView {
    pub fn of(study: Study, voice: Voice) -> StudyView {
        let [rows, other_rows] = study.clues.map(|clues| ClueView::all(&clues, voice));
        StudyView {
            title: study.title,
            rows,
            left: study.left.0,
            candidates: study.candidates.iter().map(|&code| voice.spell(code).to_string()).collect(),
            secret: study.secret.map(|secret| voice.spell(secret).to_string()),
            other_rows,
            other_left: study.left.1,
            fault: study.fault,
            cause: study.cause,
            played: study.played,
            best: study.best,
            steps: study.steps,
            may_call: study.may_call,
            options: study.options,
        }
    }
}

/// One tip, and how many the game has.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TipResponse {
    #[cfg_attr(test, ts(as = "ts::Tip"))]
    pub(crate) tip: Tip,
    pub(crate) count: usize,
    pub(crate) keypad: Keypad,
}
