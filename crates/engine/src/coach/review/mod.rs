//! Where a game was won and lost: each choice against the best, and each reply against the odds.

pub(crate) mod assessment;
pub(crate) mod fault;
pub(crate) mod judgement;
mod lesson;
pub(crate) mod marks;
pub(crate) mod outlook;
pub(crate) mod recap;
mod replay;
pub(crate) mod retry;
pub(crate) mod study;

use judgement::{MoveReview, Verdict, as_chance, skill};
use numeron_rules::Rules;
use replay::Replay;
use serde::Serialize;

use crate::formats::log::Log;
use crate::formats::log::errors::LogError;
use crate::play::analysis::Analyst;
use crate::play::effort::Effort;
use crate::text::{Language, Voice};
use numeron_rules::Side;

/// The review of a game.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Review {
    /// Whether both sides are known, so that the figures are chances to win.
    pub race: bool,
    /// Every choice, in order.
    pub moves: Vec<MoveReview>,
    /// The figure for [`Side::Me`] at the start and after each move.
    pub chart: Vec<f64>,
    /// How well [`Side::Me`] chose. It starts at 100, and halves with every 20 points of winning
    /// chance that the choices lost, or with every call in a one-sided log. Without a move there is none.
    pub skill: Option<u8>,
    /// The luck of the own moves less that of the opponent's, in the same unit.
    pub luck: f64,
    /// The index in `moves` of the own move that lost most, unless all were good.
    pub turning_point: Option<usize>,
    #[serde(skip)]
    /// The game that it is about.
    pub rules: Rules,
}

impl Review {
    fn of(rules: Rules, race: bool, moves: Vec<MoveReview>) -> Review {
        let for_me = |by, figure: f64| if by == Side::Them { 1.0 - figure } else { figure };
        let start = moves.first().map(|first| for_me(first.by, first.before));
        let lost: f64 = moves.iter().filter(|made| made.by == Side::Me).map(|made| made.loss).sum();
        let slips = moves.iter().enumerate().filter(|(_, made)| made.lesson.is_some());
        Review {
            race,
            chart: start.into_iter().chain(moves.iter().map(|made| for_me(made.by, made.after))).collect(),
            skill: moves.iter().any(|made| made.by == Side::Me).then(|| skill(as_chance(lost, race))),
            luck: moves
                .iter()
                .fold(0.0, |sum, made| if made.by == Side::Me { sum + made.luck } else { sum - made.luck }),
            turning_point: slips.max_by(|a, b| a.1.loss.total_cmp(&b.1.loss)).map(|(index, _)| index),
            moves,
            rules,
        }
    }

    /// What went wrong at the turning point, in a sentence or two that do not name the best call.
    pub fn turning_sentence(&self, lang: Language) -> Option<String> {
        self.moves.get(self.turning_point?)?.cause(Voice { lang, rules: self.rules })
    }
}

/// The dear part of a review so far. It is small, so it can be kept while nobody works on the review.
#[derive(Clone, Debug, Default)]
pub struct Verdicts(Vec<Verdict>);

/// A review in the making. It works in short steps, and gives the same result however they are spread.
pub struct Reviewer {
    replay: Replay,
    race: bool,
    total: usize,
    effort: Effort,
    moves_in_a_step: usize,
    /// One for each move, and a last for how the game ends.
    verdicts: Verdicts,
    moves: Vec<MoveReview>,
}

impl Reviewer {
    /// Starts the review of a game.
    ///
    /// # Errors
    /// If the log is empty, contradicts itself or breaks the order of play.
    pub fn new(log: &Log) -> Result<Reviewer, LogError> {
        Reviewer::resume(log, Verdicts::default())
    }

    /// Goes on from the [`verdicts`](Reviewer::verdicts) of an earlier review of the same log.
    ///
    /// # Errors
    /// As for [`Reviewer::new`].
    pub fn resume(log: &Log, earlier: Verdicts) -> Result<Reviewer, LogError> {
        let replay = Replay::of(log)?;
        let total = replay.choices().count();
        let mut reviewer = Reviewer {
            replay,
            race: log.is_two_sided(),
            total,
            effort: Effort::of_reviewed_move(log.rules(), total),
            moves_in_a_step: Effort::moves_in_a_step(log.rules(), total),
            verdicts: Verdicts::default(),
            moves: Vec::new(),
        };
        earlier.0.into_iter().for_each(|verdict| reviewer.accept(verdict));
        Ok(reviewer)
    }

    /// Judges the next few moves.
    pub fn step(&mut self, analyst: &mut Analyst) {
        for _ in 0..self.moves_in_a_step.min(self.total + 1 - self.verdicts.0.len()) {
            let verdict = self.replay.verdict(analyst, self.replay.choices().next(), self.effort);
            self.accept(verdict);
        }
    }

    /// Judges all the moves that are left.
    pub fn finish(mut self, analyst: &mut Analyst) -> Review {
        while !self.is_done() {
            self.step(analyst);
        }
        self.review()
    }

    fn accept(&mut self, verdict: Verdict) {
        self.verdicts.0.push(verdict);
        // Each move ends where the next begins, and the last where the game stands.
        if let Some(made) = self.moves.last_mut() {
            made.after = if made.by == self.replay.side() { verdict.before } else { 1.0 - verdict.before };
            made.luck = if self.race {
                made.after - (made.before - made.loss)
            } else {
                made.before + made.loss - made.after
            };
        }
        let Some(choice) = self.replay.choices().next() else { return };
        let mut made = self.replay.review(choice, verdict);
        let (row, remaining) = self.replay.advance();
        made.row = row.map(|row| self.replay.boards().0.rules().spell(row));
        made.remaining = remaining.unwrap_or(made.remaining);
        self.moves.push(made);
    }

    /// The moves that are ready.
    pub fn done(&self) -> usize {
        self.verdicts.0.len().saturating_sub(1)
    }

    /// The moves of the whole game.
    pub fn total(&self) -> usize {
        self.total
    }

    /// Whether every move is ready.
    pub fn is_done(&self) -> bool {
        self.done() == self.total
    }

    /// The review of the moves that are ready.
    pub fn review(&self) -> Review {
        Review::of(self.replay.boards().0.rules(), self.race, self.moves[..self.done()].to_vec())
    }

    /// What to keep in order to [`resume`](Reviewer::resume).
    pub fn verdicts(&self) -> Verdicts {
        self.verdicts.clone()
    }
}

impl Analyst {
    /// Reviews a game.
    ///
    /// # Errors
    /// If the log is empty, contradicts itself or breaks the order of play.
    pub fn review(&mut self, log: &Log) -> Result<Review, LogError> {
        Ok(Reviewer::new(log)?.finish(self))
    }
}
