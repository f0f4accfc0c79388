//! Requests about games against the computer.

use numeron_engine::{
    Delivery, Entrant, Explain, Flow, Lineup, Name, Narrator, Position, Query, Secret, Session, any_code,
    say, stream,
};
use numeron_rules::{Kit, MatchError, Rules, Seat};

use super::RequestContext;
use crate::error::Error;
use crate::request::{GameId, NewGame, Rematch, Terms, read_kit};
use crate::response::{CheckResponse, GameResponse, Response, Seal};
use crate::view::Keypad;
use crate::view::game::{Audience, GameView};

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
        self.begin(lineup, you)
    }

    pub(super) fn rematch(&mut self, request: &Rematch) -> Result<Response, Error> {
        let last = self.session(request.id)?;
        let as_before = last.view().secret().map_or(Secret::InHead, |_| Secret::Drawn);
        let you = last.view().seat().other();
        let mut lineup = last.flow().lineup().rematch();
        // The last seed may have been exported, so it must not decide the new secret.
        lineup.seed = self.seed;
        lineup.entrants[you].secret = Some(read_secret(lineup.rules, request.secret.as_deref(), as_before)?);
        let computer = &mut lineup.entrants[you.other()];
        computer.level = request.level.or(computer.level);
        self.begin(lineup, you)
    }

    fn begin(&mut self, lineup: Lineup, you: Seat) -> Result<Response, Error> {
        let session = Session::of(Flow::new(lineup)?, you).ok_or(MatchError::OutOfTurn)?;
        self.play_on(None, session, Delivery::Played)
    }

    pub(super) fn session(&mut self, id: GameId) -> Result<Session, Error> {
        Session::resume(&self.record(id)?).ok_or(Error::NotPlayable(id.number()?))
    }

    pub(super) fn game(&mut self, id: GameId) -> Result<Response, Error> {
        let session = self.session(id)?;
        self.play_on(Some(id.number()?), session, Delivery::Repeat)
    }

    pub(super) fn act(&mut self, id: GameId, step: usize, action: &str) -> Result<Response, Error> {
        let mut session = self.session(id)?;
        let you = session.view().seat();
        let flow = session.flow_mut();
        let delivery = match flow.rules().parse_action(action) {
            Err(_) if step != flow.actions().len() => Delivery::Stale,
            action => flow.deliver(you, step, action?)?,
        };
        self.play_on(Some(id.number()?), session, delivery)
    }

    /// Lets the computer move, saves the game if it has changed, and shows it.
    fn play_on(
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
        let (flow, you, level) = (session.flow(), session.view().seat(), session.setup().level);
        let narrator = Narrator::new(self.lang, you, Name::You, Name::Computer(level));
        let openings = session.openings();
        let seal = |opening: &String| {
            opening
                .split_once(':')
                .map(|(secret, salt)| Seal { secret: secret.to_owned(), salt: salt.to_owned() })
        };
        Ok(Response::Game(Box::new(GameResponse {
            id,
            step: flow.actions().len(),
            level,
            opponent: narrator.name(you.other()),
            table: GameView::of(flow, you, Audience::Assisted, &narrator).ok_or(Error::NotPlayable(id))?,
            stale: delivery == Delivery::Stale,
            their_secret: session.computer_secret().map(|secret| secret.to_string()),
            digests: session.digests(),
            seals: openings.iter().filter_map(seal).collect(),
            openings,
            hints: flow.hints(),
            tv: flow.lineup().entrants[you.other()].picks_kit,
        })))
    }

    pub(super) fn hint(&mut self, id: GameId) -> Result<Response, Error> {
        let mut session = self.session(id)?;
        let position = Position::of(session.view()).ok_or(Error::Unmet(|lang| say!(lang, "no-hint-now")))?;
        let mut query = Query::default();
        query.top = 3;
        let advice = self.analyst.advise(&position, &query);
        session.flow_mut().count_hint();
        self.store.save(Some(id.number()?), &session.record())?;
        Ok(Response::Hint(Box::new(self.worded(advice))))
    }
}
