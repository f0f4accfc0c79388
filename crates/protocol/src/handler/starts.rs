//! Requests that start a game.

use numeron_engine::{
    Challenge, Delivery, Entrant, Explain, Flow, Lineup, Mode, Secret, Session, Stage, any_code, history,
    phone_names, say, stream,
};
use numeron_rules::{BySeat, Kit, MatchError, Rules, Seat, Spelling};

use super::RequestContext;
use crate::error::Error;
use crate::request::{GameId, NewGame, Pair, Phone, Rematch, Solo, Terms, WrittenRules, read_kit};
use crate::response::{CheckResponse, Response};
use crate::view::Keypad;

impl Terms {
    /// The rules, the person's kit, and the computer's unless it picks one.
    fn read(&self) -> Result<(Rules, Kit, Option<Kit>), Error> {
        let rules = self.rules.read()?;
        let kit = read_kit(rules, self.kit.as_deref())?;
        if self.tv == Some(true) {
            Ok((rules, Flow::check_picked_kit(rules, kit)?, None))
        } else {
            Ok((rules, kit, Some(kit)))
        }
    }
}

fn read_secret(rules: Rules, text: Option<&str>, otherwise: Secret) -> Result<Secret, Error> {
    Ok(match text {
        None => otherwise,
        Some("head") => Secret::InHead,
        Some(code) => Secret::Chosen(rules.parse_code(code)?),
    })
}

/// Two players on one phone hide their secrets, and the game begins.
fn hide_both(mut flow: Flow, me: Seat, secrets: &Pair) -> Result<Flow, Error> {
    for (seat, text) in [(me, &secrets.me), (me.other(), &secrets.them)] {
        flow.hide(seat, Secret::Chosen(flow.rules().parse_code(text)?))?;
    }
    Ok(flow)
}

impl RequestContext<'_> {
    pub(super) fn check(&self, terms: &Terms) -> Result<Response, Error> {
        let (rules, ..) = terms.read()?;
        Ok(Response::Check(CheckResponse {
            keypad: Keypad::of(rules, self.lang),
            rules,
            allows_items: rules.allows_items(),
            drawn: any_code(rules, &mut stream(self.seed, 0)).to_string(),
            summary: rules.explain(self.lang),
        }))
    }

    pub(super) fn new_game(&mut self, game: &NewGame) -> Result<Response, Error> {
        let (rules, kit, computer_kit) = game.terms.read()?;
        let seed = game.seed.as_deref().map_or(Ok(self.seed), str::parse).map_err(Error::malformed)?;
        let person =
            Entrant::person(Some(kit)).hiding(read_secret(rules, game.secret.as_deref(), Secret::Drawn)?);
        let computer = Entrant::computer(game.level, computer_kit);
        let (lineup, you) = Lineup::new(rules, game.seat, person, computer, seed);
        self.begin(Flow::new(lineup.first_to(game.first_to)?)?, you)
    }

    /// Only one try at a day's secret or a challenge counts, so a second request leads to the first.
    pub(super) fn solo(&mut self, request: &Solo) -> Result<Response, Error> {
        let flow = match (&request.challenge, &request.daily) {
            (Some(token), _) => Flow::challenged(Challenge::from_token(token)?, self.seed)?,
            (_, Some(date)) => Flow::daily(request.game.unwrap_or_default(), date.parse()?, self.seed),
            _ => {
                let rules = match (&request.rules, request.game) {
                    (None, Some(game)) => game.rules(),
                    (rules, _) => WrittenRules::or_default(rules.as_ref())?,
                };
                Flow::solo(rules, Secret::Drawn, self.seed)?
            }
        };
        Spelling::switch_to(flow.rules());
        match history::earlier_try(self.store, &flow.record(Seat::First).ok_or(MatchError::OutOfTurn)?)? {
            Some(id) => self.game(GameId::of(id)),
            None => self.begin(flow, Seat::First),
        }
    }

    pub(super) fn phone(&mut self, request: &Phone) -> Result<Response, Error> {
        let rules = request.rules.read()?;
        let names = phone_names([&request.names.me, &request.names.them], self.lang)?;
        let kit = read_kit(rules, request.kit.as_deref())?;
        let their_kit = read_kit(rules, request.their_kit.as_deref().or(request.kit.as_deref()))?;
        let [own, other] = [kit, their_kit].map(|kit| Entrant::person(Some(kit)));
        let (lineup, me) = Lineup::new(rules, Some(Seat::First), own, other, self.seed);
        let flow = Flow::on_one_phone(lineup.first_to(request.first_to)?, names)?;
        self.begin(hide_both(flow, me, &request.secrets)?, me)
    }

    pub(super) fn rematch(&mut self, request: &Rematch) -> Result<Response, Error> {
        let mut last = self.session(request.id)?;
        let (flow, seat) = (last.flow(), last.view().seat());
        if flow.is_solo() {
            return self.begin(Flow::solo(flow.rules(), Secret::Drawn, self.seed)?, seat);
        }
        if let Some(id) = history::sequel(self.store, flow)? {
            return self.game(GameId::of(id));
        }
        let series_goes_on = flow.series_score(seat).is_some_and(|score| !score.is_decided());
        if series_goes_on && flow.stage() != Stage::Over {
            return Err(Error::Unmet(|lang| say!(lang, "series-game-unfinished")));
        }
        // The last seed may have been exported, so it must not decide the new secret.
        let (mut lineup, you) = (flow.rematch(Some(self.seed)), seat.other());
        let next = if let Some(BySeat { first, second }) =
            flow.names().filter(|_| flow.mode() == Mode::Phone).cloned()
        {
            let secrets = request.secrets.as_ref().ok_or(Error::malformed("missing field `secrets`"))?;
            hide_both(Flow::on_one_phone(lineup, BySeat::new(second, first))?, you, secrets)?
        } else {
            let as_before = last.view().secret().map_or(Secret::InHead, |_| Secret::Drawn);
            lineup.entrants[you].secret =
                Some(read_secret(lineup.rules, request.secret.as_deref(), as_before)?);
            let computer = &mut lineup.entrants[you.other()];
            computer.level = request.level.filter(|_| !series_goes_on).or(computer.level);
            Flow::new(lineup)?
        };
        let response = self.begin(next, you)?;
        if series_goes_on {
            last.flow_mut().mark_followed();
            self.store.save(Some(request.id.number()?), &last.record())?;
        }
        Ok(response)
    }

    fn begin(&mut self, flow: Flow, you: Seat) -> Result<Response, Error> {
        self.play_on(None, Session::of(flow, you).ok_or(MatchError::OutOfTurn)?, Delivery::Played)
    }
}
