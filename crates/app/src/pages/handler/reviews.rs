//! Reviews, whole or a step at a time.

use numeron_engine::{MoveReview, Narrator, Study};
use numeron_rules::{Action, Side};

use super::RequestContext;
use crate::error::{Error, InGame};

use crate::jobs::review::{Reviewed, recap_of, review};
use crate::pages::request::ReviewOf;
use crate::pages::response::Response;
use crate::pages::view::clue::ClueView;
use crate::pages::view::coaching::{MoveView, ReviewProgress, ReviewResponse, StudyView};
use crate::pages::view::keypad::Keypad;
use crate::pages::view::modes::Pair;
use crate::source::Source;

impl RequestContext<'_> {
    pub(super) fn review(&mut self, request: ReviewOf) -> Result<Response, Error> {
        let source = Source { record: request.id.map(|id| self.record(id)).transpose()?, ..request.source };
        if let Some((index, action)) = &request.retry {
            let log = recap_of(&source, &self.client)?.0.log;
            let tried = self.analyst.retry(&log, *index, action, self.client.lang);
            return Ok(Response::Retry(tried.in_game(log.rules())?));
        }
        let reviewed = review(&source, &self.client, self.analyst, |_| request.in_steps != Some(true))?;
        Ok(Response::Review(Box::new(shown(reviewed, request.studies == Some(true)))))
    }
}

fn shown(reviewed: Reviewed, with_studies: bool) -> ReviewResponse {
    let (is_studied, voice) = (with_studies && reviewed.is_whole(), reviewed.recap.voice());
    let Reviewed { review, total, recap, .. } = reviewed;
    let studies = Study::of_each(&recap, if is_studied { &review.moves } else { &[] });
    let shown = |made: MoveReview| {
        let action = voice.rules.parse_action(&made.call).ok().or(made.row.map(|row| Action::Report(*row)));
        MoveView {
            comment: made.comment(review.race, voice),
            clue: made.row.map(|clue| ClueView::of(*clue, voice)),
            caption: action.map(|action| Narrator::for_log(voice).caption(action, None)).unwrap_or_default(),
            notable: made.is_notable(),
            review: made,
        }
    };
    let [secret, their_secret] = recap.secrets.map(|secret| Some(voice.spell(secret?).to_string()));
    ReviewResponse {
        race: review.race,
        skill: review.skill,
        luck: review.luck,
        turning_point: review.turning_point,
        turning_sentence: review.turning_sentence(voice.lang),
        progress: ReviewProgress { done: review.moves.len(), total },
        moves: review.moves.into_iter().map(shown).collect(),
        chart: review.chart,
        rules: voice.rules,
        keypad: Keypad::of(voice),
        names: Pair { me: recap.name(Side::Me), them: recap.name(Side::Them) },
        headline: recap.headline,
        notice: recap.notice,
        secret,
        their_secret,
        studies: studies.into_iter().map(|study| StudyView::of(study, voice)).collect(),
    }
}
