//! Requests that start a game.

use std::cmp::Ordering;

use numeron_engine::{
    Challenge, Day, Delivery, Entrant, Explain, Game, Lineup, Mode, Secret, any_code, history, phone_names,
    say, stream,
};
use numeron_rules::{BySeat, Kit, MatchError, Rules, Seat};

use super::RequestContext;
use crate::error::{Error, InGame};
use crate::pages::request::{DuelChoice, GameId, NewGame, Phone, Rematch, Solo, WrittenRules, read_kit};
use crate::pages::response::{CheckResponse, Response};
use crate::pages::view::keypad::Keypad;
use crate::pages::view::modes::Pair;
use crate::rules::read_secret;

impl DuelChoice {
    /// The rules, the person's kit, and the computer's unless it picks one.
    fn read(&self) -> Result<(Rules, Kit, Option<Kit>), Error> {
        let rules = self.rules.read()?;
        let kit = read_kit(rules, self.kit.as_deref())?;
        if self.tv == Some(true) {
            Ok((rules, Game::check_picked_kit(rules, kit).in_game(rules)?, None))
        } else {
            Ok((rules, kit, Some(kit)))
        }
    }
}

fn secret_choice(rules: Rules, text: Option<&str>, otherwise: Secret) -> Result<Secret, Error> {
    Ok(match text {
        None => otherwise,
        Some("head") => Secret::InHead,
        Some(code) => Secret::Chosen(read_secret(rules, code).in_game(rules)?),
    })
}

/// Two players on one phone hide their secrets, and the game begins.
fn hide_both(mut game: Game, secrets: &Pair) -> Result<Game, Error> {
    for (seat, text) in [(game.you(), &secrets.me), (game.you().other(), &secrets.them)] {
        let rules = game.rules();
        game.hide(seat, Secret::Chosen(read_secret(rules, text).in_game(rules)?)).in_game(rules)?;
    }
    Ok(game)
}

impl RequestContext<'_> {
    pub(super) fn check(&self, choice: &DuelChoice) -> Result<Response, Error> {
        let (rules, ..) = choice.read()?;
        Ok(Response::Check(CheckResponse {
            keypad: Keypad::of(self.client.voice(rules)),
            rules,
            allows_items: rules.allows_items(),
            drawn: rules.spell(any_code(rules, &mut stream(self.client.seed, 0))).to_string(),
            summary: rules.explain(self.client.lang),
        }))
    }

    pub(super) fn new_game(&mut self, game: &NewGame) -> Result<Response, Error> {
        let (rules, kit, computer_kit) = game.choice.read()?;
        let seed = game.seed.as_deref().map_or(Ok(self.client.seed), str::parse).map_err(Error::malformed)?;
        let person =
            Entrant::person(Some(kit)).hiding(secret_choice(rules, game.secret.as_deref(), Secret::Drawn)?);
        let computer = Entrant::computer(game.level, computer_kit);
        let lineup = Lineup::new(rules, game.seat, person, computer, seed).first_to(game.first_to)?;
        let new = Game::new(lineup).in_game(rules)?;
        if game.seed.is_some() { self.play_on(None, new, Delivery::Played) } else { self.begin(new) }
    }

    pub(super) fn solo(&mut self, request: &Solo) -> Result<Response, Error> {
        let game = match (&request.challenge, &request.daily) {
            (Some(token), _) => Game::challenged(Challenge::from_token(token)?, self.client.seed),
            (_, Some(date)) => {
                let day: Day = date.parse()?;
                if day.against(&self.store.now()?).is_some_and(Ordering::is_gt) {
                    return Err(Error::Unmet(|lang| say!(lang, "daily-not-yet")));
                }
                let mut game = Game::daily(request.game.unwrap_or_default(), day, self.client.seed);
                game.unrated = request.missed == Some(true);
                game
            }
            _ => {
                let rules = match (&request.rules, request.game) {
                    (None, Some(game)) => game.rules(),
                    (rules, _) => WrittenRules::or_default(rules.as_ref())?,
                };
                Game::solo(rules, Secret::Drawn, self.client.seed).in_game(rules)?
            }
        };
        self.begin(game)
    }

    pub(super) fn phone(&mut self, request: &Phone) -> Result<Response, Error> {
        let rules = request.rules.read()?;
        let names = phone_names([&request.names.me, &request.names.them], self.client.lang)?;
        let kit = read_kit(rules, request.kit.as_deref())?;
        let their_kit = read_kit(rules, request.their_kit.as_deref().or(request.kit.as_deref()))?;
        let [own, other] = [kit, their_kit].map(|kit| Entrant::person(Some(kit)));
        let lineup = Lineup::new(rules, Some(Seat::First), own, other, self.client.seed);
        let game = Game::on_one_phone(lineup.first_to(request.first_to)?, names).in_game(rules)?;
        self.begin(hide_both(game, &request.secrets)?)
    }

    pub(super) fn rematch(&mut self, request: &Rematch) -> Result<Response, Error> {
        let mut last = self.playable(request.id)?;
        if last.mode().is_solo() {
            return self
                .begin(Game::solo(last.rules(), Secret::Drawn, self.client.seed).in_game(last.rules())?);
        }

        let series_goes_on = last.is_in_open_series();
        if series_goes_on && !last.is_over() {
            return Err(Error::Unmet(|lang| say!(lang, "series-game-unfinished")));
        }
        // The last seed may have been exported, so it must not decide the new secret.
        let mut lineup = last.rematch(self.client.seed);
        let next = if let Some(BySeat { first, second }) =
            last.names.clone().filter(|_| last.mode() == Mode::Phone)
        {
            let secrets = request.secrets.as_ref().ok_or(Error::malformed("missing field `secrets`"))?;
            hide_both(Game::on_one_phone(lineup, BySeat::new(second, first)).in_game(lineup.rules)?, secrets)?
        } else {
            let as_before = last.first_secrets()[last.you()].map_or(Secret::InHead, |_| Secret::Drawn);
            let you = lineup.you;
            lineup.entrants[you].secret =
                Some(secret_choice(lineup.rules, request.secret.as_deref(), as_before)?);
            let computer = &mut lineup.entrants[you.other()];
            computer.level = request.level.filter(|_| !series_goes_on).or(computer.level);
            Game::new(lineup).in_game(lineup.rules)?
        };
        if let Some(id) = history::sequel(self.store, &last)? {
            let begun = self.playable(GameId::of(id))?;
            let is_dropped = |seat: Seat| {
                !matches!(next.lineup().entrants[seat].secret, Some(Secret::Drawn))
                    && next.first_secrets()[seat] != begun.first_secrets()[seat]
            };
            let delivery =
                if Seat::BOTH.into_iter().any(is_dropped) { Delivery::Stale } else { Delivery::Repeat };
            return self.play_on(Some(id), begun, delivery);
        }
        let response = self.begin(next)?;
        if series_goes_on {
            last.mark_followed();
            self.save(Some(request.id.number()?), &last)?;
        }
        Ok(response)
    }

    /// A request that comes again leads to the same game. So does a second try at a day's secret or a challenge.
    fn begin(&mut self, game: Game) -> Result<Response, Error> {
        let record = game.record().ok_or(MatchError::OutOfTurn).in_game(game.rules())?;
        match history::earlier_try(self.store, &record)?.or(history::same_set_up(self.store, &record)?) {
            Some(id) => {
                let mut earlier = self.playable(GameId::of(id))?;
                // To finish a missed day's try mends no streak either.
                let is_late = game.unrated && !earlier.unrated && !earlier.is_over();
                earlier.unrated |= is_late;
                self.play_on(Some(id), earlier, if is_late { Delivery::Played } else { Delivery::Repeat })
            }
            None => self.play_on(None, game, Delivery::Played),
        }
    }
}
