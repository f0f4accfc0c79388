//! Requests about a game that is kept here.

use numeron_engine::{Delivery, Mode, Narrator, Query, Session, Side, history, say};
use numeron_rules::Action;

use super::RequestContext;
use crate::error::Error;
use crate::request::GameId;
use crate::response::{GameResponse, Response, Seal};
use crate::view::game::{Audience, GameView};
use crate::view::modes::{PhoneView, SeriesView, SoloView};

impl RequestContext<'_> {
    pub(super) fn session(&mut self, id: GameId) -> Result<Session, Error> {
        Session::resume(&self.record(id)?).ok_or(Error::NotPlayable(id.number()?))
    }

    pub(super) fn game(&mut self, id: GameId) -> Result<Response, Error> {
        let session = self.session(id)?;
        self.play_on(Some(id.number()?), session, Delivery::Repeat)
    }

    pub(super) fn act(
        &mut self,
        id: GameId,
        step: usize,
        action: &str,
        side: Option<Side>,
    ) -> Result<Response, Error> {
        let mut session = self.session(id)?;
        let you = session.view().seat();
        let flow = session.flow_mut();
        let delivery = match flow.rules().parse_action(action) {
            Err(_) if step != flow.actions().len() => Delivery::Stale,
            Err(error) => return Err(error.into()),
            Ok(action) => {
                // A repeat is that of whoever moved at its step.
                let mover = flow.actions().get(step).map(|&(seat, _)| seat).or(flow.actor());
                let seat = match side.filter(|_| action == Action::Resign) {
                    _ if flow.mode() != Mode::Phone => you,
                    Some(Side::Me) => you,
                    Some(Side::Them) => you.other(),
                    None => mover.unwrap_or(you),
                };
                flow.deliver(seat, step, action)?
            }
        };
        self.play_on(Some(id.number()?), session, delivery)
    }

    /// Lets the computer move, saves the game if it has changed, and shows it.
    pub(super) fn play_on(
        &mut self,
        id: Option<u32>,
        mut session: Session,
        delivery: Delivery,
    ) -> Result<Response, Error> {
        let mut is_changed = delivery == Delivery::Played;
        while session.try_computer_acts().map_err(Error::Computer)?.is_some() {
            is_changed = true;
        }
        let id = match id {
            Some(id) if !is_changed => id,
            _ => self.store.save(id, &session.record())?,
        };
        let (flow, you) = (session.flow(), session.view().seat());
        let narrator = Narrator::of(flow, you, self.lang);
        let audience = if flow.mode() == Mode::Phone { Audience::Shared } else { Audience::Assisted };
        let (digests, openings) = (session.digests(), session.openings());
        let seal = |opening: &String| {
            opening
                .split_once(':')
                .map(|(secret, salt)| Seal { secret: secret.to_owned(), salt: salt.to_owned() })
        };
        Ok(Response::Game(Box::new(GameResponse {
            id,
            step: flow.actions().len(),
            mode: flow.mode(),
            name: digests.first().cloned().unwrap_or_default(),
            level: flow.lineup().entrants[you.other()].level,
            opponent: narrator.name(you.other()),
            table: GameView::of(flow, you, audience, &narrator).ok_or(Error::NotPlayable(id))?,
            stale: delivery == Delivery::Stale,
            their_secret: session.computer_secret().map(|secret| secret.to_string()),
            digests,
            seals: openings.iter().filter_map(seal).collect(),
            openings,
            hints: flow.hints(),
            tv: flow.lineup().entrants[you.other()].picks_kit,
            series: SeriesView::of(flow, you, &narrator),
            next_level: history::next_level(self.store, flow, you)?,
            solo: SoloView::of(flow, self.lang),
            phone: PhoneView::of(flow, you),
        })))
    }

    pub(super) fn hint(&mut self, id: GameId) -> Result<Response, Error> {
        let mut session = self.session(id)?;
        let mut query = Query::default();
        query.top = 3;
        let view = Some(session.view()).filter(|_| session.flow().mode() != Mode::Phone);
        let advice = view.and_then(|view| self.analyst.advise_player(view, &query));
        let advice = advice.ok_or(Error::Unmet(|lang| say!(lang, "no-hint-now")))?;
        session.flow_mut().count_hint();
        self.store.save(Some(id.number()?), &session.record())?;
        Ok(Response::Hint(Box::new(self.worded(advice))))
    }
}
