//! A position with a question, as the course and the daily puzzle both set it.

use numeron_reader::read_code;
use numeron_rules::{Board, Code, normalise};

use crate::coach::deduction::Step;
use crate::coach::puzzle::{Puzzle, PuzzleKind};
use crate::coach::review::retry::RetryError;
use crate::text::{Explain, Language};

/// Why an answer is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Objection {
    /// In words.
    pub sentence: String,
    /// The row, from 1, that it does not fit.
    pub row: Option<usize>,
}

impl From<String> for Objection {
    fn from(sentence: String) -> Objection {
        Objection { sentence, row: None }
    }
}

/// One of a few answers to choose from.
pub(super) struct Offer {
    /// What is typed for it.
    pub answer: String,
    pub label: String,
    pub objection: Option<String>,
}

pub(super) enum Answers {
    /// Any code, with what there is to say against it.
    Code(Box<dyn Fn(Code) -> Option<Objection>>),
    OneOf(Vec<Offer>),
}

/// A position with a question, in one language.
pub struct Exercise {
    /// The rows.
    pub board: Board,
    /// What it asks.
    pub question: String,
    /// What the rows prove, where that is the task. Each step serves as a hint.
    pub steps: Vec<Step>,
    /// The hint that follows those, if they leave something to do.
    pub hint: Option<String>,
    /// The way to the answer, a line for each step.
    pub solution: Vec<String>,
    pub(super) answers: Answers,
}

impl Exercise {
    /// The exercise of a puzzle.
    pub fn of(puzzle: Puzzle, lang: Language) -> Exercise {
        Exercise {
            board: puzzle.board(),
            question: puzzle.explain(lang),
            steps: puzzle.deduction(lang).steps,
            hint: (puzzle.kind == PuzzleKind::Force).then(|| puzzle.hint(lang)),
            solution: puzzle.solution(lang),
            answers: Answers::Code(Box::new(move |code| {
                Some(Objection { sentence: puzzle.objection(code, lang)?, row: puzzle.broken_row(code) })
            })),
        }
    }

    /// Each answer on offer with its label. There are none where the answer is a code.
    pub fn options(&self) -> Vec<(String, String)> {
        let Answers::OneOf(offers) = &self.answers else { return Vec::new() };
        offers.iter().map(|offer| (offer.answer.clone(), offer.label.clone())).collect()
    }

    /// Why an answer is wrong, or `None` if it is right.
    ///
    /// # Errors
    /// If the text is no answer at all.
    pub fn check(&self, text: &str) -> Result<Option<Objection>, RetryError> {
        match &self.answers {
            Answers::Code(judge) => {
                read_code(self.board.rules(), text).map(judge).map_err(RetryError::Unread)
            }
            Answers::OneOf(offers) => {
                let chosen = offers.iter().find(|offer| offer.answer == normalise(text).trim());
                chosen.map(|offer| offer.objection.clone().map(Objection::from)).ok_or_else(|| {
                    let options = offers.iter().map(|offer| offer.answer.clone()).collect();
                    RetryError::NotOpen { may_call: false, options }
                })
            }
        }
    }
}
