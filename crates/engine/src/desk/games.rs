//! Requests about games against the computer.

use numeron_rules::Seat;
use serde::Deserialize;
use serde_json::{Value, json};

use super::study::advice_fields;
use super::{Answer, Audience, Table, Visit, read_rules};
use crate::coach::advice::Query;
use crate::game::session::{Session, Setup};
use crate::play::players::names::Level;
use crate::play::position::Position;
use crate::say;

#[derive(Deserialize)]
pub(super) struct NewGame {
    rules: Value,
    level: Level,
    /// Left out, a coin decides.
    seat: Option<Seat>,
    /// A code, or `head`. Left out, it is drawn.
    secret: Option<String>,
    kit: Option<String>,
    /// Whether the computer picks its own kit, and does not take the same.
    #[serde(default)]
    tv: bool,
    /// In text, since JavaScript would round it as a number.
    seed: Option<String>,
}

impl Visit<'_> {
    pub(super) fn new_game(&mut self, game: &NewGame) -> Answer {
        let rules = read_rules(&game.rules, self.lang)?;
        let seed = game
            .seed
            .as_ref()
            .map_or(Ok(self.seed), |seed| seed.parse())
            .map_err(|cause| say!(self.lang, "bad-request", cause))?;
        let mut setup = Setup::new(rules, game.level, seed);
        setup.you = game.seat.unwrap_or_else(|| setup.tossed_seat());
        setup.secret = match game.secret.as_deref() {
            None => Some(setup.drawn_secret()),
            Some("head") => None,
            Some(code) => Some(self.worded(rules.parse_code(code))?),
        };
        setup.kit = self.kit(rules, game.kit.as_deref())?;
        setup.computer_kit = if game.tv { setup.picked_kit(setup.kit.items().count()) } else { setup.kit };
        self.play_on(None, self.worded(Session::new(setup))?, true)
    }

    pub(super) fn rematch(&mut self, id: u32) -> Answer {
        let last = self.session(id)?.setup();
        let mut setup = Setup { seed: self.seed, ..last.rematch() };
        setup.secret = last.secret.map(|_| setup.drawn_secret());
        self.play_on(None, self.worded(Session::new(setup))?, true)
    }

    fn session(&mut self, id: u32) -> Result<Session, String> {
        Session::resume(&self.record(id)?).ok_or_else(|| say!(self.lang, "not-playable", id))
    }

    /// An action names the step that it was chosen at. One that is late or sent twice does nothing.
    pub(super) fn act(&mut self, id: u32, action: Option<(usize, &str)>) -> Answer {
        let mut session = self.session(id)?;
        let action = action.filter(|&(step, _)| step == session.record().action_count());
        if let Some((_, text)) = action {
            let action = self.worded(session.view().rules().parse_action(text))?;
            self.worded(session.apply(action))?;
        }
        self.play_on(Some(id), session, action.is_some())
    }

    /// Lets the computer move, saves the game if it has changed, and shows it.
    fn play_on(&mut self, id: Option<u32>, mut session: Session, is_changed: bool) -> Answer {
        let has_moved = std::iter::from_fn(|| session.computer_acts()).count() > 0;
        let record = session.record();
        let id = match id {
            Some(id) if !is_changed && !has_moved => id,
            _ => self.archive.save(id, &record)?,
        };
        Ok(json!({
            "id": id,
            "step": record.action_count(),
            "level": record.level(),
            "table": Table::of(session.view(), Audience::Assisted),
            "their_secret": session.computer_secret(),
            "digests": session.digests(),
            "openings": session.openings(),
        }))
    }

    pub(super) fn hint(&mut self, id: u32) -> Answer {
        let session = self.session(id)?;
        let position = Position::of(session.view()).ok_or_else(|| say!(self.lang, "no-hint-now"))?;
        Ok(advice_fields(self.analyst.advise(&position, &Query { top: 3, ..Query::default() }), self.lang))
    }
}
