//! One move of a review: its figures, its grade and the words for them.

use numeron_rules::{Board, Clue, Code, Spelt};
use serde::Serialize;

use super::fault::splits_well;
use super::lesson::Lesson;
use crate::play::items::Choice;
use crate::say;
use crate::text::{Explain, Language, Voice};
use numeron_rules::Side;

/// How good a choice was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, Serialize)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    /// Nothing lost.
    Best,
    /// Under 2 points of winning chance, or a tenth of a call.
    Good,
    /// Under 6 points, or three tenths.
    Inaccuracy,
    /// Under 15 points, or three quarters.
    Mistake,
    /// More.
    Blunder,
}

/// A call of a one-sided log counts as 20 points of winning chance.
pub(super) const CALLS_IN_A_WIN: f64 = 5.0;
/// Skill halves with each loss of this much winning chance.
const HALF_THE_SKILL: f64 = 0.2;

/// A loss as a chance to win.
pub(crate) fn as_chance(loss: f64, is_race: bool) -> f64 {
    if is_race { loss } else { loss / CALLS_IN_A_WIN }
}

/// The skill of choices that lost so much winning chance in all.
pub(crate) fn skill(lost: f64) -> u8 {
    (100.0 * libm::exp2(-lost / HALF_THE_SKILL)).round() as u8
}

impl Grade {
    fn of(loss: f64, is_race: bool) -> Grade {
        match as_chance(loss, is_race) {
            ..1e-6 => Grade::Best,
            ..0.02 => Grade::Good,
            ..0.06 => Grade::Inaccuracy,
            ..0.15 => Grade::Mistake,
            _ => Grade::Blunder,
        }
    }
}

/// One choice. In a race its figures are the mover's chance to win, and `after` is `before` less
/// `loss` plus `luck`. In a one-sided log they are the calls that the game takes in all, and `after`
/// is `before` plus `loss` less `luck`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct MoveReview {
    /// Who chose.
    pub by: Side,
    /// The call, or the item or other action.
    pub call: String,
    /// What came of it.
    pub row: Option<Spelt<Clue>>,
    /// The mover's candidates afterwards.
    pub remaining: usize,
    /// The best choice, which is this one if it lost nothing.
    pub best: String,
    /// The figure before the choice.
    pub before: f64,
    /// What the choice cost.
    pub loss: f64,
    /// What the reply gave, beyond the average.
    pub luck: f64,
    /// The figure after the reply.
    pub after: f64,
    /// Whether the loss is proven, and not an estimate.
    pub exact: bool,
    /// The grade of the loss.
    pub grade: Grade,
    /// The mover's earlier clue that had ruled the call out.
    pub ruled_out_by: Option<Spelt<Clue>>,
    #[serde(skip)]
    pub(crate) choice: Choice,
    #[serde(skip)]
    pub(crate) best_choice: Choice,
    #[serde(skip)]
    probe: Option<Probe>,
    #[serde(skip)]
    pub(crate) lesson: Option<Lesson>,
}

/// A call that cannot hit, and sorts the candidates about as well as the best one.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Probe {
    /// It lost little, and no candidate was as good as the best call.
    Fine,
    Plain,
}

/// A choice against the best one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Verdict {
    pub best: Choice,
    pub before: f64,
    pub loss: f64,
    pub exact: bool,
}

impl MoveReview {
    /// A choice with nothing yet come of it. In a race, `theirs` is the opponent's board.
    pub(super) fn new(
        by: Side,
        choice: Choice,
        board: &Board,
        theirs: Option<&Board>,
        verdict: Verdict,
    ) -> MoveReview {
        let Verdict { best, before, loss, exact } = verdict;
        let grade = Grade::of(loss, theirs.is_some());
        let since_defence = board.clues().rsplit(|clue| clue.question().is_none()).next().unwrap_or_default();
        let rules_out = |call: Code| {
            since_defence
                .iter()
                .copied()
                .find(|clue| clue.question().is_some_and(|question| question.answer(call) != *clue))
        };
        let ruled_out_by =
            choice.as_call().filter(|&call| board.rules().check_secret(call).is_ok()).and_then(rules_out);
        let calls = choice.as_call().zip(best.as_call());
        let probing = calls.filter(|&(call, best)| ruled_out_by.is_some() && splits_well(call, best, board));
        // Ties go to a candidate, so a best call that cannot hit is better than any that can.
        let probe = probing.map(|(_, best)| {
            if grade <= Grade::Good && !board.is_candidate(best) { Probe::Fine } else { Probe::Plain }
        });
        let is_slip = by == Side::Me && grade > Grade::Good;
        MoveReview {
            by,
            call: board.rules().spell(choice).to_string(),
            row: None,
            remaining: board.candidates().len(),
            best: board.rules().spell(if grade == Grade::Best { choice } else { best }).to_string(),
            before,
            loss,
            luck: 0.0,
            after: before,
            exact,
            grade,
            choice,
            best_choice: best,
            probe,
            ruled_out_by: ruled_out_by.map(|clue| board.rules().spell(clue)),
            lesson: is_slip.then(|| Lesson::of(choice, best, ruled_out_by, board, theirs)),
        }
    }

    /// Whether a walk through the game stops here. A pass that lost little is no event.
    pub fn is_notable(&self) -> bool {
        self.choice != Choice::Pass || self.grade > Grade::Good
    }

    /// The cause of a slip by the keeper of the log, which does not name the better call.
    pub fn cause(&self, voice: Voice) -> Option<String> {
        self.lesson.map(|lesson| lesson.explain(voice))
    }

    /// The verdict on a second try. It accepts any call near the best, and gives no answer away.
    pub fn retry_comment(&self, is_race: bool, voice: Voice) -> String {
        let call = self.choice.explain(voice);
        let cost = match self.loss_in_words(is_race) {
            _ if self.grade == Grade::Best => return say!(voice, "retry-best", call),
            None => say!(voice, "retry-barely-lost"),
            Some(loss) if is_race => say!(voice, "retry-chance-lost", loss),
            Some(loss) => say!(voice, "retry-calls-lost", loss),
        };
        if self.grade == Grade::Good {
            say!(voice, "retry-good", call, cost)
        } else {
            say!(voice, "retry-again", call, cost)
        }
    }

    /// In points or in calls. `None` if it would read as nothing.
    fn loss_in_words(&self, is_race: bool) -> Option<String> {
        match is_race {
            true => (self.loss >= 0.001).then(|| format!("{:.1}", 100.0 * self.loss)),
            false => (self.loss >= 0.01).then(|| format!("{:.2}", self.loss)),
        }
    }

    /// Its verdict in a sentence or two.
    pub fn comment(&self, is_race: bool, voice: Voice) -> String {
        let (call, best) = (&self.call, self.best_choice.explain(voice));
        let verdict = match self.loss_in_words(is_race) {
            _ if self.grade == Grade::Best => say!(voice, "review-best"),
            None => say!(voice, "review-barely-better", best),
            Some(loss) if is_race => say!(voice, "review-better-chance", best, loss),
            Some(loss) => say!(voice, "review-better-calls", best, loss),
        };
        let remark = match (self.ruled_out_by, self.probe) {
            (None, _) => return verdict,
            (Some(clue), Some(Probe::Fine)) => say!(voice, "review-fine-probe", call, clue),
            (Some(clue), Some(Probe::Plain)) => say!(voice, "review-probe", call, clue),
            (Some(clue), None) if clue.row().map(|row| row.call) == self.choice.as_call() => {
                say!(voice, "review-repeated", call)
            }
            (Some(clue), None) if self.grade <= Grade::Good => say!(voice, "review-cannot-hit", call, clue),
            (Some(clue), None) => say!(voice, "review-ruled-out", call, clue),
        };
        let is_harmless = self.probe.is_none() && self.grade == Grade::Best;
        say!(
            voice,
            "two-sentences",
            first = remark,
            second = if is_harmless { say!(voice, "review-harmless") } else { verdict }
        )
    }
}

impl Explain for Grade {
    fn explain(&self, lang: Language) -> String {
        match self {
            Grade::Best => say!(lang, "grade-best"),
            Grade::Good => say!(lang, "grade-good"),
            Grade::Inaccuracy => say!(lang, "grade-inaccuracy"),
            Grade::Mistake => say!(lang, "grade-mistake"),
            Grade::Blunder => say!(lang, "grade-blunder"),
        }
    }
}
