//! The life of a game, whoever plays it and whatever shows it: kits, secrets, play and the end.

use numeron_rules::{
    Action, BySeat, Clue, Code, Event, Kit, KitError, Match, MatchError, Outcome, Rules, Seat, View,
};
use serde::Serialize;

use crate::formats::day::Day;
use crate::formats::mode::{Challenger, Mode};
use crate::game::lineup::{Entrant, Lineup, Secret, move_stream, salt_and_rest};
use crate::play::par::par;
use crate::play::players::forfeit::Forfeit;
use crate::play::players::names::{Level, Style};
use crate::play::players::rival::Dossier;
use crate::play::players::{Computer, Player};
use crate::play::random::Rng;
use crate::say;
use crate::text::{Explain, Voice};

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
#[error("{}", self.explain(Voice::default()))]
pub enum SetupError {
    /// The rules forbid it, or it is not what the game waits for.
    Illegal(#[from] MatchError),
    /// A kit that is picked as on TV has too few items.
    KitTooSmall,
}

impl Explain<Voice> for SetupError {
    fn explain(&self, voice: Voice) -> String {
        match self {
            SetupError::Illegal(error) => error.explain(voice),
            SetupError::KitTooSmall => say!(voice, "kit-too-small"),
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

/// One game. A front end asks for whatever the [`Stage`] names, and hands the answer in. The game
/// makes the computer's choices of kit and secret itself, and begins the match once all is settled.
#[derive(Clone, Debug)]
pub struct Game {
    pub(super) lineup: Lineup,
    pub(super) mode: Mode,
    /// The day of a daily secret.
    pub date: Option<Day>,
    /// The sender of a challenge.
    pub challenger: Option<Challenger>,
    /// The nicknames, unless a level of the computer plays.
    pub names: Option<BySeat<String>>,
    /// Whether it is to be left out of its owner's results. A secret that they gave the program makes it so.
    pub unrated: bool,
    /// Known once a solo game is over.
    pub(super) par: Option<u32>,
    pub(super) salt: [u8; 16],
    pub(super) referee: Option<Match>,
    pub(super) hints: u32,
    /// What the rival knew when the game began. It is stored with the game, and so never changes.
    pub(super) dossier: Dossier,
}

impl Game {
    /// Starts a duel, and takes it as far as the lineup settles.
    ///
    /// # Errors
    /// If a secret or a kit breaks the rules.
    pub fn new(lineup: Lineup) -> Result<Game, MatchError> {
        let has_computer = lineup.entrants[lineup.you.other()].level.is_some();
        Game::begin(lineup, if has_computer { Mode::Computer } else { Mode::Friend })
    }

    pub(super) fn begin(lineup: Lineup, mode: Mode) -> Result<Game, MatchError> {
        for Entrant { kit, secret, .. } in Seat::BOTH.map(|seat| lineup.entrants[seat]) {
            if let Some(Secret::Chosen(code)) = secret {
                lineup.rules.check_secret(code)?;
            }
            match kit {
                Some(kit) => drop(kit.check(lineup.rules)?),
                None if !lineup.rules.allows_items() => return Err(KitError::WrongGame.into()),
                None => {}
            }
        }
        let opponent = lineup.entrants[lineup.you.other()];
        let is_program = mode.is_solo() || opponent.level.is_some();
        let mut game = Game {
            unrated: is_program && matches!(opponent.secret, Some(Secret::Chosen(_))),
            lineup,
            mode,
            date: None,
            challenger: None,
            names: None,
            par: None,
            salt: salt_and_rest(lineup.seed).0,
            referee: None,
            hints: 0,
            dossier: Dossier::default(),
        };
        game.advance();
        Ok(game)
    }

    /// Hands the rival what it is to know, under this game's rules. Another level ignores it, and so does a
    /// game in which somebody has moved.
    pub fn brief(&mut self, dossier: Dossier) {
        if self.level() == Some(Level::Rival) && self.actions().is_empty() {
            self.lineup.hide_from(&dossier);
            (self.dossier, self.referee) = (dossier, None);
            self.advance();
        }
    }

    /// The rules.
    pub fn rules(&self) -> Rules {
        self.lineup.rules
    }

    /// How it is played.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The seat of its owner. On one phone that is whoever was named first, and in a room the host.
    pub fn you(&self) -> Seat {
        self.lineup.you
    }

    /// The computer's level, if it plays.
    pub fn level(&self) -> Option<Level> {
        self.lineup.entrants[self.you().other()].level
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
    pub fn referee(&self) -> Option<&Match> {
        self.referee.as_ref()
    }

    /// What its owner may know, once the match has begun.
    pub fn view(&self) -> Option<View<'_>> {
        Some(self.referee()?.view(self.you()))
    }

    /// What the game waits for.
    pub fn stage(&self) -> Stage {
        match self.referee {
            Some(_) if self.is_over() => Stage::Over,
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
        self.referee()?.phase().actor()
    }

    /// The actions so far.
    pub fn actions(&self) -> &[(Seat, Action)] {
        self.referee().map_or(&[], Match::actions)
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.referee()?.outcome()
    }

    /// Whether it has ended.
    pub fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// The seat that has won, if one has.
    pub fn winner(&self) -> Option<Seat> {
        self.outcome()?.winner()
    }

    /// Takes the kit that `seat` picks.
    ///
    /// # Errors
    /// If none is due, or it is no kit to pick under these rules.
    pub fn declare_kit(&mut self, seat: Seat, kit: Kit) -> Result<(), SetupError> {
        self.expect(Stage::Kits, seat)?;
        self.lineup.entrants[seat].kit = Some(Game::check_picked_kit(self.rules(), kit)?);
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
            self.rules().check_secret(code).map_err(MatchError::from)?;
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
            let referee = match self.mode.is_solo() {
                true => Match::solo(self.rules(), self.first_secrets().second),
                false => Match::with_kits(self.rules(), self.first_secrets(), kits),
            };
            self.referee = Some(referee.expect("each secret and kit was checked as it came"));
        }
    }

    /// Puts something to the referee.
    fn refer<T>(&mut self, ask: impl FnOnce(&mut Match) -> Result<T, MatchError>) -> Result<T, MatchError> {
        let answer = ask(self.referee.as_mut().ok_or(MatchError::OutOfTurn)?)?;
        self.settle_par();
        Ok(answer)
    }

    /// Judges an action, and tells what came of it with the candidates that are left.
    ///
    /// # Errors
    /// If the rules forbid it. The game is then unchanged.
    pub fn apply(&mut self, seat: Seat, action: Action) -> Result<Vec<Event>, MatchError> {
        self.refer(|referee| referee.apply(seat, action))
    }

    pub(super) fn settle_par(&mut self) {
        if let Some(secret) =
            self.opened_secret(Seat::Second).filter(|_| self.mode.is_solo() && self.par.is_none())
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
            self.refer(|referee| referee.judge(seat, action)).map(|()| Delivery::Played)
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
        let Some((seat, referee)) = self.actor().zip(self.referee()) else { return Ok(Vec::new()) };
        let action = player.act(referee.view(seat), rng)?;
        self.apply(seat, action).map_err(|error| Forfeit::Illegal(action, error))
    }

    /// A player of the level that has the computer's seat.
    pub fn computer(&self) -> Computer {
        let mut computer = Computer::new(Style::Level(self.level().unwrap_or_default()));
        computer.brief(self.rules(), &self.dossier);
        computer
    }

    /// Lets `computer` take one action, if the game waits for a seat of the computer's.
    ///
    /// # Errors
    /// If its action is illegal, which is a fault in the computer. The game is then unchanged.
    pub fn ask_computer(&mut self, computer: &mut dyn Player) -> Result<Option<Vec<Event>>, Forfeit> {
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
        let _ = self.refer(|referee| referee.time_out(seat));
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
        let view = self.referee().filter(|_| !self.is_over())?.view(seat);
        let clues = view.secret().is_none().then(|| view.theirs().clues())?;
        let (index, &given) = clues.iter().enumerate().rfind(|(_, clue)| clue.question().is_some())?;
        let corrects_it = |action: &Action| matches!(*action, Action::Correct { index: at, clue } if at == index && clue != given);
        Some((given, view.legal_actions().filter(corrects_it).collect()))
    }
}
