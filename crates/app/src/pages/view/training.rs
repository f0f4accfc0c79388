//! The rank, the course and their exercises.

use numeron_engine::history::CalendarDay;
use numeron_engine::{CourseStep, Exercise, Language, Movement, Objection, Progress, Step, Voice};
use serde::Serialize;

use super::clue::ClueView;
use super::keypad::Keypad;
use crate::jobs::course::Syllabus;
#[cfg(test)]
use crate::pages::typescript::engine as ts;

/// What a game did to the rank.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RankResponse {
    /// The games that are still to be judged. The same request goes on from there.
    pub(crate) waiting: usize,
    #[cfg_attr(test, ts(as = "ts::Movement"))]
    pub(crate) movement: Movement,
}

/// The user's form in one game.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ProgressResponse {
    /// The games that are still to be judged. The same request goes on from there.
    pub(crate) waiting: usize,
    #[cfg_attr(test, ts(as = "ts::Progress"))]
    pub(crate) form: Progress,
    #[cfg_attr(test, ts(as = "Vec<ts::CalendarDay>"))]
    pub(crate) days: Vec<CalendarDay>,
    /// How predictable the player's secrets are, if that is more than chance.
    pub(crate) predictable: Option<String>,
    /// The name of each step of the scale.
    pub(crate) scale: Vec<String>,
    pub(crate) keypad: Keypad,
}

/// The steps of the course.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CourseResponse {
    pub(crate) syllabus: Syllabus,
    /// What to keep, and to send with the next request.
    pub(crate) kept: String,
}

/// A position of one step.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ExerciseResponse {
    pub(crate) puzzle: PuzzleResponse,
    #[cfg_attr(test, ts(as = "ts::CourseStep"))]
    pub(crate) step: CourseStep,
    pub(crate) to_pass: usize,
    pub(crate) lesson: String,
    /// The number that an answer must name.
    pub(crate) position: u32,
    /// What to keep, and to send with the next request.
    pub(crate) kept: String,
}

/// A position with a question.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PuzzleResponse {
    keypad: Keypad,
    rows: Vec<ClueView>,
    question: String,
    /// Each answer on offer with its label, unless the answer is a code.
    options: Vec<(String, String)>,
    /// What the rows prove, to be shown one hint at a time.
    #[cfg_attr(test, ts(as = "Vec<ts::Step>"))]
    steps: Vec<Step>,
    /// The hint that follows those, if they leave something to do.
    hint: Option<String>,
    solution: Vec<String>,
    /// Why the answer that was sent is wrong, if it is.
    objection: Option<String>,
    /// The row, from 1, that the answer does not fit.
    broken_row: Option<usize>,
}

impl PuzzleResponse {
    pub(crate) fn of(exercise: Exercise, objection: Option<Objection>, lang: Language) -> PuzzleResponse {
        let voice = Voice { lang, rules: exercise.board.rules() };
        PuzzleResponse {
            keypad: Keypad::of(voice),
            rows: ClueView::all(exercise.board.clues(), voice),
            options: exercise.options(),
            question: exercise.question,
            steps: exercise.steps,
            hint: exercise.hint,
            solution: exercise.solution,
            broken_row: objection.as_ref().and_then(|objection| objection.row),
            objection: objection.map(|objection| objection.sentence),
        }
    }
}
