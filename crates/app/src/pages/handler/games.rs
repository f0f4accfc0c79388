//! Requests about a game that is kept here.

use numeron_engine::{Delivery, Game, Mode, Narrator, Query, history, say};
use numeron_reader::read_action;
use numeron_rules::{Action, MatchError, Side};

use super::RequestContext;
use crate::error::{Error, InGame};
use crate::pages::request::GameId;
use crate::pages::response::{GameResponse, HintResponse, Response, Seal};
use crate::pages::view::board::Audience;
use crate::pages::view::game::GameView;
use crate::pages::view::modes::{PhoneView, SeriesView, SoloView};

impl RequestContext<'_> {
    pub(super) fn playable(&mut self, id: GameId) -> Result<Game, Error> {
        Some(Game::resume(&self.record(id)?))
            .filter(Game::is_playable)
            .ok_or(Error::NotPlayable(id.number()?))
    }

    pub(super) fn save(&mut self, id: Option<u32>, game: &Game) -> Result<u32, Error> {
        self.store.save(id, &game.record().ok_or(MatchError::OutOfTurn).in_game(game.rules())?)
    }

    pub(super) fn game(&mut self, id: GameId) -> Result<Response, Error> {
        let game = self.playable(id)?;
        self.play_on(Some(id.number()?), game, Delivery::Repeat)
    }

    pub(super) fn act(
        &mut self,
        id: GameId,
        step: usize,
        action: &str,
        side: Option<Side>,
    ) -> Result<Response, Error> {
        let mut game = self.playable(id)?;
        let you = game.you();
        let delivery = match read_action(game.rules(), action) {
            Err(_) if step != game.actions().len() => Delivery::Stale,
            Err(error) => return Err(error).in_game(game.rules()),
            Ok(action) => {
                // A repeat is that of whoever moved at its step.
                let mover = game.actions().get(step).map(|&(seat, _)| seat).or(game.actor());
                let seat = match side.filter(|_| action == Action::Resign) {
                    _ if game.mode() != Mode::Phone => you,
                    Some(Side::Me) => you,
                    Some(Side::Them) => you.other(),
                    None => mover.unwrap_or(you),
                };
                game.deliver(seat, step, action).in_game(game.rules())?
            }
        };
        self.play_on(Some(id.number()?), game, delivery)
    }

    /// Lets the computer move, saves the game if it has changed, and shows it.
    pub(super) fn play_on(
        &mut self,
        id: Option<u32>,
        mut game: Game,
        delivery: Delivery,
    ) -> Result<Response, Error> {
        let mut is_changed = delivery == Delivery::Played;
        if id.is_none() {
            game.study(self.store)?;
        }
        let mut computer = game.computer();
        while game
            .ask_computer(&mut computer)
            .in_game(game.rules())
            .map_err(|fault| Error::Computer(Box::new(fault)))?
            .is_some()
        {
            is_changed = true;
        }
        let id = match id {
            Some(id) if !is_changed => id,
            _ => self.save(id, &game)?,
        };
        let (game, you) = (&game, game.you());
        let narrator = Narrator::of(game, self.client.lang);
        let audience = if game.mode() == Mode::Phone { Audience::Shared } else { Audience::Assisted };
        let (digests, openings) = (game.digests(), game.openings());
        let seal = |opening: &String| {
            opening
                .split_once(':')
                .map(|(secret, salt)| Seal { secret: secret.to_owned(), salt: salt.to_owned() })
        };
        Ok(Response::Game(Box::new(GameResponse {
            id,
            step: game.actions().len(),
            mode: game.mode(),
            name: digests.first().cloned().unwrap_or_default(),
            level: game.level(),
            opponent: narrator.name(you.other()),
            table: GameView::of(game, you, audience, &narrator).ok_or(Error::NotPlayable(id))?,
            quips: game.view().map(|view| narrator.quips(view)).unwrap_or_default(),
            reading: game.reading(self.client.lang),
            stale: delivery == Delivery::Stale,
            their_secret: game
                .opened_secret(you.other())
                .map(|secret| game.rules().spell(secret).to_string()),
            digests,
            seals: openings.iter().filter_map(seal).collect(),
            openings,
            hints: game.hints(),
            tv: game.lineup().entrants[you.other()].picks_kit,
            series: SeriesView::of(game, you, &narrator),
            sequel: history::sequel(self.store, game)?,

            solo: SoloView::of(game, self.client.lang),
            phone: PhoneView::of(game, you),
        })))
    }

    pub(super) fn hint(&mut self, id: GameId) -> Result<Response, Error> {
        let mut game = self.playable(id)?;
        let query = Query { top: 3, ..Query::default() };
        let view = game.view().filter(|_| game.mode() != Mode::Phone);
        let advice = view.and_then(|view| self.analyst.advise_player(view, &query));
        let advice = advice.ok_or(Error::Unmet(|lang| say!(lang, "no-hint-now")))?;
        game.count_hint();
        self.save(Some(id.number()?), &game)?;
        Ok(Response::Hint(Box::new(HintResponse::of(advice, self.client.voice(game.rules())))))
    }
}
