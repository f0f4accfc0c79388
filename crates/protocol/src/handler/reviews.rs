//! Reviews, whole or a step at a time.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};

use numeron_engine::{Log, MoveReview, Reviewer, Verdicts, say};
use numeron_rules::{Action, Spelling};

use super::RequestContext;
use crate::error::Error;
use crate::request::ReviewOf;
use crate::response::{MoveView, Response, RetryResponse, ReviewProgress, ReviewResponse};
use crate::view::Keypad;
use crate::view::clue::ClueView;

/// The most rows that a page may have reviewed.
pub(super) const MOST_REVIEWED: usize = 100;
/// The most reviews that are remembered, at a few kilobytes each.
const MOST_REMEMBERED: usize = 512;

/// The reviews last worked on, the latest first. All handlers share them, since any may get the
/// next step. A review follows from its log alone, so nobody learns another's game from them.
fn remembered() -> MutexGuard<'static, VecDeque<(Log, Verdicts)>> {
    static REVIEWS: Mutex<VecDeque<(Log, Verdicts)>> = Mutex::new(VecDeque::new());
    REVIEWS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn recall(log: &Log) -> Verdicts {
    remembered()
        .iter()
        .find(|(kept, _)| kept == log)
        .map(|(_, verdicts)| verdicts.clone())
        .unwrap_or_default()
}

fn remember(log: Log, verdicts: Verdicts) {
    let mut reviews = remembered();
    reviews.retain(|(kept, _)| *kept != log);
    reviews.push_front((log, verdicts));
    reviews.truncate(MOST_REMEMBERED);
}

impl RequestContext<'_> {
    pub(super) fn review(&mut self, request: &ReviewOf) -> Result<Response, Error> {
        let lang = self.lang;
        let log = match (request.id, &request.link) {
            (Some(id), _) => self.record(id)?.log(),
            (_, Some(token)) => Log::from_token(token)?,
            _ => request.log.read(lang)?.0,
        };
        let rules = log.rules();
        Spelling::switch_to(rules);
        if log.entries().len() > MOST_REVIEWED {
            return Err(Error::Unmet(|lang| say!(lang, "log-too-many-rows", limit = MOST_REVIEWED)));
        }
        if let Some((index, call)) = &request.retry {
            let tried = self
                .analyst
                .retry(&log, *index, rules.parse_code(call)?)
                .ok_or(Error::Unmet(|lang| say!(lang, "no-hint-now")))?;
            let comment = tried.retry_comment(log.is_two_sided(), lang);
            return Ok(Response::Retry(RetryResponse { grade: tried.grade, comment }));
        }
        let mut reviewer = Reviewer::resume(&log, recall(&log))?;
        reviewer.step(self.analyst);
        while !reviewer.is_done() && request.in_steps != Some(true) {
            reviewer.step(self.analyst);
        }
        remember(log, reviewer.verdicts());

        let review = reviewer.review();
        let narrator = self.keeper_narrator();
        let shown = |made: MoveReview| {
            let action = rules.parse_action(&made.call).ok().or(made.row.map(Action::Report));
            MoveView {
                comment: made.comment(review.race, lang),
                clue: made.row.map(|clue| ClueView::of(clue, lang)),
                caption: action.map(|action| narrator.caption(action, None)).unwrap_or_default(),
                review: made,
            }
        };
        Ok(Response::Review(ReviewResponse {
            race: review.race,
            skill: review.skill,
            luck: review.luck,
            turning_point: review.turning_point,
            turning_sentence: review.turning_sentence(lang),
            progress: ReviewProgress { done: reviewer.done(), total: reviewer.total() },
            moves: review.moves.into_iter().map(shown).collect(),
            chart: review.chart,
            rules,
            keypad: Keypad::of(rules, self.lang),
        }))
    }
}
