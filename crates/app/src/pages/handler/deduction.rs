//! Requests for deductions, and for locks to use them on.

use numeron_engine::{Lock, Record};
use numeron_rules::{MatchError, Reply};

use super::{LISTED, RequestContext};
use crate::error::{Error, InGame};
use crate::jobs::explain::{Explained, explain};
use crate::jobs::locks::{Locks, MakeLocks, locks};
use crate::pages::request::{ExplainOf, GameId};
use crate::pages::response::Response;
use crate::pages::view::deduction::{ExplainResponse, LockView, LocksResponse, WordedClue, WordedReply};
use crate::pages::view::keypad::Keypad;
use crate::pages::view::question::{QuestionResponse, QuestionView};
use crate::source::Source;

impl RequestContext<'_> {
    pub(super) fn explain(&mut self, request: ExplainOf) -> Result<Response, Error> {
        let source = Source { record: request.id.map(|id| self.hinted(id)).transpose()?, ..request.source };
        let Explained { deduction, read, board, notices, voice } = explain(&source, &self.client)?;
        let worded = |reply: Reply| WordedReply { reply: reply.into(), words: Lock::words(reply, voice) };
        Ok(Response::Explain(Box::new(ExplainResponse {
            rules: voice.rules,
            keypad: Keypad::of(voice),
            rows: board.clues().iter().map(|&clue| WordedClue::of(clue, voice)).collect(),
            notices: [read.around(Vec::new(), voice.lang).unwrap_or_default(), notices].concat(),
            remaining: deduction.remaining,
            candidates: deduction.candidates.iter().take(LISTED).map(|code| code.to_string()).collect(),
            fresh: deduction.first_use_of(board.clues().len()),
            steps: deduction.steps,
            conclusion: deduction.conclusion,
            conflict: deduction.conflict.map(|conflict| conflict.rows).unwrap_or_default(),
            reply_options: voice.rules.replies().map(worded).collect(),
        })))
    }

    pub(super) fn question(&self, source: &Source) -> Response {
        let question =
            source.questions(&self.client).map(|all| QuestionView::first_of(&all, self.client.lang));
        Response::Question(QuestionResponse { question })
    }

    /// A game that is looked into. While it is in play, that counts as a hint.
    fn hinted(&mut self, id: GameId) -> Result<Record, Error> {
        let mut game = self.playable(id)?;
        if !game.is_over() {
            game.count_hint();
            self.save(Some(id.number()?), &game)?;
        }
        game.record().ok_or(MatchError::OutOfTurn).in_game(game.rules())
    }

    pub(super) fn locks(&self, request: &MakeLocks) -> Result<Response, Error> {
        let Locks { locks, voice, .. } = locks(request, &self.client)?;
        let shown = |lock: Lock| LockView {
            rows: lock.rows.iter().map(|&row| WordedClue::of(row.into(), voice)).collect(),
            secret: voice.spell(lock.secret).to_string(),
        };
        Ok(Response::Locks(LocksResponse {
            keypad: Keypad::of(voice),
            puzzles: locks.into_iter().map(shown).collect(),
        }))
    }
}
