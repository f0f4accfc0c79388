//! The one course of a game, whoever plays it and whatever shows it: kits, secrets, play and the end.

use numeron_rules::{
    Action, BySeat, Clue, Code, Commitment, Event, Kit, KitError, Match, MatchError, Rules, Seat,
};
use serde::Serialize;

use crate::formats::occasion::Occasion;
use crate::formats::record::{Opponent, Record, Salt};
use crate::game::ending::Ending;
use crate::game::lineup::{Entrant, Lineup, Secret, move_stream, salt_and_rest};
use crate::play::par::par;
use crate::play::players::Player;
use crate::play::players::forfeit::Forfeit;
use crate::play::random::Rng;
use crate::say;
use crate::text::{Explain, Language};

/// What a game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    /// A kit.
    Kits,
    /// A secret, now that both kits are known.
    Secrets,
    /// An action.
    Playing,
    /// Nothing.
    Over,
}

/// Why a kit or a secret is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.explain(Language::English))]
#[non_exhaustive]
pub enum SetupError {
    /// The rules forbid it, or it is not what the game waits for.
    Illegal(#[from] MatchError),
    /// A kit that is picked as on TV has too few items.
    KitTooSmall,
}

impl Explain for SetupError {
    fn explain(&self, lang: Language) -> String {
        match self {
            SetupError::Illegal(error) => error.explain(lang),
            SetupError::KitTooSmall => say!(lang, "kit-too-small"),
        }
    }
}

/// What became of an action that names the step at which it was chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// It was played.
    Played,
    /// It has had its effect already.
    Repeat,
    /// Something else was played at that step, so it was not.
    Stale,
}

/// One game. A front end asks for whatever the [`Stage`] names, and hands the answer in. The flow
/// makes the computer's choices of kit and secret itself, and begins the match once all is settled.
#[derive(Clone, Debug)]
pub struct Flow {
    pub(super) lineup: Lineup,
    pub(super) occasion: Option<Occasion>,
    /// The nicknames, on one phone.
    pub(super) names: Option<BySeat<String>>,
    /// Known once a solo game is over.
    pub(super) par: Option<u32>,
    salt: [u8; 16],
    game: Option<Match>,
    timed_out: bool,
    hints: u32,
}

impl Flow {
    /// Starts a game, and takes it as far as the lineup settles.
    ///
    /// # Errors
    /// If a secret or a kit breaks the rules.
    pub fn new(lineup: Lineup) -> Result<Flow, MatchError> {
        Flow::begin(lineup, None)
    }

    pub(super) fn begin(lineup: Lineup, occasion: Option<Occasion>) -> Result<Flow, MatchError> {
        for Entrant { kit, secret, .. } in Seat::BOTH.map(|seat| lineup.entrants[seat]) {
            if let Some(Secret::Chosen(code)) = secret {
                lineup.rules.check(code)?;
            }
            match kit {
                Some(kit) => drop(kit.check(lineup.rules)?),
                None if !lineup.rules.allows_items() => return Err(KitError::WrongGame.into()),
                None => {}
            }
        }
        let salt = salt_and_rest(lineup.seed).0;
        let mut flow =
            Flow { lineup, occasion, names: None, par: None, salt, game: None, timed_out: false, hints: 0 };
        flow.advance();
        Ok(flow)
    }

    /// Goes on with a stored game.
    pub fn resume(record: &Record) -> Flow {
        let game = record.replay();
        let entrants = BySeat::new(Seat::First, Seat::Second).map(|seat| Entrant {
            level: record.level().filter(|_| seat != record.you()),
            picks_kit: record.tv,
            kit: Some(game.view(seat).kit(seat)),
            secret: Some(record.secrets()[seat].into()),
        });
        let seed = record.computer.map_or(0, |computer| u64::from_be_bytes(computer.seed));
        let mut flow = Flow {
            lineup: Lineup { rules: game.rules(), entrants, seed, series: record.series },
            occasion: record.mode.clone(),
            names: record.names.clone(),
            par: record.par,
            salt: record
                .computer
                .map(|computer| Salt(computer.salt))
                .or(record.salt)
                .map_or([0; 16], |salt| salt.0),
            game: Some(game),
            timed_out: record.timed_out,
            hints: record.hints,
        };
        flow.settle_par();
        flow
    }

    /// The game so far as the person at `you` stores it, once the match has begun.
    pub fn record(&self, you: Seat) -> Option<Record> {
        let mut record =
            Record::new(self.game.as_ref()?, self.first_secrets(), you).played_as(self.occasion.clone());
        let opponent = self.lineup.entrants[you.other()];
        let seed = self.lineup.seed.to_be_bytes();
        record.computer = opponent.level.map(|level| Opponent { level, seed, salt: self.salt });
        record.salt = self.occasion.as_ref().map(|_| Salt(self.salt));
        record.par = self.par;
        record.series = self.lineup.series;
        record.names.clone_from(&self.names);
        record.tv = opponent.picks_kit;
        record.timed_out = self.timed_out;
        record.hints = self.hints;
        Some(record)
    }

    /// The rules.
    pub fn rules(&self) -> Rules {
        self.lineup.rules
    }

    /// Whether the first seat plays without an opponent.
    pub fn is_solo(&self) -> bool {
        self.occasion.as_ref().is_some_and(Occasion::is_solo)
    }

    /// The choices so far.
    pub fn lineup(&self) -> &Lineup {
        &self.lineup
    }

    /// The secrets that the referee holds for the start of the match.
    pub fn first_secrets(&self) -> BySeat<Option<Code>> {
        BySeat::new(Seat::First, Seat::Second).map(|seat| self.lineup.held_secret(seat))
    }

    /// The match, once it has begun. It holds both secrets, so show a player only a view of it.
    pub fn game(&self) -> Option<&Match> {
        self.game.as_ref()
    }

    /// What the game waits for.
    pub fn stage(&self) -> Stage {
        match &self.game {
            Some(game) if game.outcome().is_some() => Stage::Over,
            Some(_) => Stage::Playing,
            None if self.kits().is_some() => Stage::Secrets,
            None => Stage::Kits,
        }
    }

    /// Whether it waits for `seat`. Before the match it may wait for both.
    pub fn waits_for(&self, seat: Seat) -> bool {
        match self.stage() {
            Stage::Kits => self.lineup.entrants[seat].kit.is_none(),
            Stage::Secrets => self.lineup.entrants[seat].secret.is_none(),
            Stage::Playing | Stage::Over => self.actor() == Some(seat),
        }
    }

    /// The seat whose move it is.
    pub fn actor(&self) -> Option<Seat> {
        self.game.as_ref()?.phase().actor()
    }

    /// The actions so far.
    pub fn actions(&self) -> &[(Seat, Action)] {
        self.game.as_ref().map_or(&[], Match::actions)
    }

    /// How the game ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        Some(Ending::of(self.game.as_ref()?.outcome()?, self.timed_out))
    }

    /// Takes the kit that `seat` picks.
    ///
    /// # Errors
    /// If none is due, or it is no kit to pick under these rules.
    pub fn declare_kit(&mut self, seat: Seat, kit: Kit) -> Result<(), SetupError> {
        self.expect(Stage::Kits, seat)?;
        self.lineup.entrants[seat].kit = Some(Flow::check_picked_kit(self.rules(), kit)?);
        self.advance();
        Ok(())
    }

    /// Checks a kit that is picked as on TV.
    ///
    /// # Errors
    /// If it is no kit to pick under these rules.
    pub fn check_picked_kit(rules: Rules, kit: Kit) -> Result<Kit, SetupError> {
        match kit.check(rules).map_err(MatchError::from)? {
            _ if !rules.allows_items() => Err(MatchError::from(KitError::WrongGame).into()),
            _ if kit.items().count() < Kit::TV_SIZE && !rules.house().any_kit => Err(SetupError::KitTooSmall),
            _ => Ok(kit),
        }
    }

    /// Takes the secret of `seat`.
    ///
    /// # Errors
    /// If none is due, or it breaks the rules.
    pub fn hide(&mut self, seat: Seat, secret: Secret) -> Result<(), SetupError> {
        self.expect(Stage::Secrets, seat)?;
        if let Secret::Chosen(code) = secret {
            self.rules().check(code).map_err(MatchError::from)?;
        }
        self.lineup.entrants[seat].secret = Some(secret);
        self.advance();
        Ok(())
    }

    fn expect(&self, stage: Stage, seat: Seat) -> Result<(), MatchError> {
        if self.stage() == stage && self.waits_for(seat) { Ok(()) } else { Err(MatchError::OutOfTurn) }
    }

    fn kits(&self) -> Option<BySeat<Kit>> {
        Some(BySeat::new(self.lineup.entrants.first.kit?, self.lineup.entrants.second.kit?))
    }

    fn advance(&mut self) {
        for seat in Seat::BOTH {
            let kit = self.lineup.entrants[seat].kit.or_else(|| self.lineup.computer_kit(seat));
            self.lineup.entrants[seat].kit = kit;
        }
        if let Some(kits) = self.kits()
            && !Seat::BOTH.into_iter().any(|seat| self.waits_for(seat))
        {
            let game = match self.is_solo() {
                true => Match::solo(self.rules(), self.first_secrets().second),
                false => Match::with_kits(self.rules(), self.first_secrets(), kits),
            };
            self.game = Some(game.expect("each secret and kit was checked as it came"));
        }
    }

    /// Judges an action.
    ///
    /// # Errors
    /// If the rules forbid it. The game is then unchanged.
    pub fn apply(&mut self, seat: Seat, action: Action) -> Result<Vec<Event>, MatchError> {
        let events = self.game.as_mut().ok_or(MatchError::OutOfTurn)?.apply(seat, action)?;
        self.settle_par();
        Ok(events)
    }

    fn settle_par(&mut self) {
        if let Some(secret) =
            self.opened_secret(Seat::Second).filter(|_| self.is_solo() && self.par.is_none())
        {
            let first_call =
                if let Some(&(_, Action::Call(call))) = self.actions().first() { Some(call) } else { None };
            self.par = Some(par(self.rules(), secret, first_call));
        }
    }

    /// Judges an action that was chosen after `step` actions, and may come late or twice. A
    /// resignation holds whatever has happened since.
    ///
    /// # Errors
    /// If it is on time and the rules forbid it.
    pub fn deliver(&mut self, seat: Seat, step: usize, action: Action) -> Result<Delivery, MatchError> {
        if step == self.actions().len() || action == Action::Resign && self.stage() == Stage::Playing {
            self.apply(seat, action).map(|_| Delivery::Played)
        } else if action == Action::Resign || self.actions().get(step) == Some(&(seat, action)) {
            Ok(Delivery::Repeat)
        } else {
            Ok(Delivery::Stale)
        }
    }

    /// Asks `player` for the action that is due, and plays it.
    ///
    /// # Errors
    /// If it gives none, or one that the rules forbid. The game is then unchanged.
    pub fn ask(&mut self, player: &mut dyn Player, rng: &mut Rng) -> Result<Vec<Event>, Forfeit> {
        let (Some(seat), Some(game)) = (self.actor(), &self.game) else { return Ok(Vec::new()) };
        let action = player.act(game.view(seat), rng)?;
        self.apply(seat, action).map_err(|error| Forfeit::Illegal(action, error))
    }

    /// Lets `computer` take one action, if the game waits for a seat of the computer's.
    ///
    /// # Errors
    /// If its action is illegal, which is a fault in the computer. The game is then unchanged.
    pub fn computer_acts(&mut self, computer: &mut dyn Player) -> Result<Option<Vec<Event>>, Forfeit> {
        let Some(seat) = self.actor().filter(|&seat| self.lineup.entrants[seat].level.is_some()) else {
            return Ok(None);
        };
        let step = self.actions().len();
        if step >= Match::MAX_ACTIONS {
            // Nothing else is legal any more.
            return Ok(self.apply(seat, Action::Resign).ok());
        }
        self.ask(computer, &mut move_stream(self.lineup.seed, step)).map(Some)
    }

    /// The clock of `seat` has run out, and it loses unless the game is over.
    pub fn time_out(&mut self, seat: Seat) {
        self.timed_out |= self.apply(seat, Action::Resign).is_ok();
    }

    /// The hints that were asked for.
    pub fn hints(&self) -> u32 {
        self.hints
    }

    /// Notes that a hint was given.
    pub fn count_hint(&mut self) {
        self.hints = self.hints.saturating_add(1);
    }

    /// The latest answer that `seat` reported for a secret in its head, and each action that would
    /// correct it. `None` once the game is over.
    pub fn corrections(&self, seat: Seat) -> Option<(Clue, Vec<Action>)> {
        let view = self.game.as_ref().filter(|game| game.outcome().is_none())?.view(seat);
        let clues = view.secret().is_none().then(|| view.theirs().clues())?;
        let (index, &given) = clues.iter().enumerate().rfind(|(_, clue)| clue.question().is_some())?;
        let corrects_it = |action: &Action| matches!(*action, Action::Correct { index: at, clue } if at == index && clue != given);
        Some((given, view.legal_actions().filter(corrects_it).collect()))
    }

    /// One commitment for the first secret of `seat`, and one for each SHUFFLE and CHANGE. Their
    /// salts differ, so that a SHUFFLE that moved nothing does not show.
    pub fn commitments(&self, seat: Seat) -> Vec<Commitment> {
        let later = self.actions().iter().filter_map(|&(by, action)| match action {
            Action::Shuffle(secret) | Action::Change(secret) if by == seat => Some(secret),
            _ => None,
        });
        let salt = |number: u128| u128::from_be_bytes(self.salt).wrapping_add(number).to_be_bytes();
        let secrets = self.lineup.held_secret(seat).into_iter().chain(later);
        secrets
            .zip(0..)
            .map(|(secret, number)| Commitment::new(secret, salt(number)).spelt(self.rules()))
            .collect()
    }

    /// Once the game is over, the last secret of `seat`.
    pub fn opened_secret(&self, seat: Seat) -> Option<Code> {
        self.game.as_ref().filter(|game| game.outcome().is_some())?.view(seat).secret()
    }
}
