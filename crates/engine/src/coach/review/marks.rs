//! What is kept of the review of a game alone, where many games are compared.

use numeron_rules::{Board, Row, Rules, Side};
use serde::{Deserialize, Serialize};

use super::Reviewer;
use super::judgement::{MoveReview, Verdict};
use crate::coach::slip::Slip;
use crate::formats::log::Log;
use crate::play::analysis::Analyst;
use crate::play::items::Choice;
use crate::text::Voice;

/// How well one player went after one secret.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Marks {
    /// As in a [`Review`](super::Review).
    pub skill: Option<u8>,
    /// The calls that lost a tenth of a call or more, in order.
    pub slips: Vec<MarkedCall>,
}

/// A costly call, with enough to tell its cause again without a search.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MarkedCall {
    /// The calls before it.
    pub step: usize,
    /// What went wrong.
    pub fault: Slip,
    /// The calls that it lost, on average.
    pub loss: f64,
    /// The best call.
    pub best: String,
}

impl Marks {
    /// Reviews the rows of a game alone.
    pub fn of(rules: Rules, rows: &[Row]) -> Marks {
        let mut log = Log::new(rules);
        let reviewer = rows.iter().try_for_each(|&row| log.push(Side::Me, row.into()));
        let Ok(reviewer) = reviewer.and_then(|()| Reviewer::new(&log)) else { return Marks::default() };
        let review = reviewer.finish(&mut Analyst::default());
        let slip = |(step, made): (usize, MoveReview)| {
            Some(MarkedCall { step, fault: made.lesson?.fault.slip(), loss: made.loss, best: made.best })
        };
        Marks { skill: review.skill, slips: review.moves.into_iter().enumerate().filter_map(slip).collect() }
    }

    /// The kind of slip that is in the most games. It gives their number, and as the plainest example the
    /// slip that has the fewest rows before it, with the index of its game.
    pub fn commonest_slip<'a>(
        games: &[&'a Marks],
        has_hit: impl Fn(usize, &MarkedCall) -> bool,
    ) -> Option<(usize, usize, &'a MarkedCall)> {
        let slips =
            || games.iter().enumerate().flat_map(|(at, game)| game.slips.iter().map(move |slip| (at, slip)));
        let made_by =
            |fault| games.iter().filter(|game| game.slips.iter().any(|slip| slip.fault == fault)).count();
        let ranked = slips().map(|(at, slip)| (made_by(slip.fault), at, slip));
        // An opening has no row to reason from, and a gamble that came off convinces nobody.
        let order = |&(made_by, at, slip): &(usize, usize, &MarkedCall)| {
            (made_by, slip.step > 0, !has_hit(at, slip), usize::MAX - slip.step)
        };
        ranked.max_by(|a, b| order(a).cmp(&order(b)).then(a.2.loss.total_cmp(&b.2.loss)))
    }
}

impl MarkedCall {
    /// Why it was one, in the game that had these rows.
    pub fn cause(&self, rows: &[Row], voice: Voice) -> Option<String> {
        let (call, best) = (rows.get(self.step)?.call, voice.rules.parse_code(&self.best).ok()?);
        let board = Board::with_clues(voice.rules, rows[..self.step].iter().copied());
        let verdict = Verdict { best: Choice::call(best), before: 0.0, loss: self.loss, exact: false };
        MoveReview::new(Side::Me, Choice::call(call), &board, None, verdict).cause(voice)
    }
}
