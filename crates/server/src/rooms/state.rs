//! Two seats at a game, and what a visitor's message does to them. It knows nothing of sockets or timers.

use jiff::Timestamp;
use numeron_app::read_secret;
use numeron_app::{Error, InGame, NewRoom, RoomMessage, RoomStage, read_kit};
use numeron_engine::{Delivery, Entrant, Game, Lineup, Record, Secret, Stage, say};
use numeron_reader::read_action;
use numeron_rules::{BySeat, Kit, Seat};
use numeron_store::{Holder, Player, Token};

use crate::limits::{BROWSERS_PER_SEAT, CLOCK_SECONDS};
use crate::nickname;
use crate::random::{fresh_seed, new_token};
use crate::visitor::Visitor;

#[derive(Clone)]
pub struct RoomState {
    pub id: Token,
    /// The seconds for each action.
    pub clock: Option<u32>,
    /// The games before this one. The host calls first in the even ones.
    pub round: u32,
    /// The host, then the guest.
    pub players: Vec<Player>,
    pub game: Game,
    /// When this round's match began.
    pub started: Option<String>,
}

/// What a message did to a room.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    Nothing,
    Changed,
    Closed,
}

impl RoomState {
    pub fn new(id: Token, host: &Visitor, wanted: &NewRoom) -> Result<RoomState, Error> {
        let (rules, clock) = (wanted.rules.read()?, wanted.clock);
        if clock.is_some_and(|seconds| !CLOCK_SECONDS.contains(&seconds)) {
            return Err(Error::Unmet(|lang| say!(lang, "room-clock", limit = CLOCK_SECONDS.end())));
        }
        let kit = (wanted.tv != Some(true)).then(|| read_kit(rules, wanted.kit.as_deref())).transpose()?;
        let entrant = Entrant::person(kit);
        let lineup = Lineup::new(rules, Some(Seat::First), entrant, entrant, fresh_seed());
        let game = Game::new(lineup.first_to(wanted.first_to)?).in_game(rules)?;
        let mut room = RoomState { id, clock, round: 0, players: Vec::new(), game, started: None };
        room.join(host, &wanted.name)?;
        Ok(room)
    }

    pub fn seat_of(&self, player: usize) -> Seat {
        Seat::BOTH[(player + self.round as usize) % 2]
    }

    /// The player whose seat a visitor holds, the holder, and the cookie by which.
    pub fn holder(&self, visitor: &Visitor) -> Option<(usize, &Holder, Token)> {
        let mut holders = self
            .players
            .iter()
            .enumerate()
            .flat_map(|(at, player)| player.holders.iter().map(move |one| (at, one)));
        holders.find_map(|(at, holder)| Some((at, holder, visitor.cookie_of(&holder.visitor)?)))
    }

    pub fn player_of(&self, visitor: &Visitor) -> Option<usize> {
        self.holder(visitor).map(|(player, ..)| player)
    }

    /// The kit of both players, unless each picks one.
    pub fn shared_kit(&self) -> Option<Kit> {
        let entrant = self.game.lineup().entrants.first;
        entrant.kit.filter(|_| !entrant.picks_kit)
    }

    pub fn stage(&self) -> RoomStage {
        if self.players.len() < 2 { RoomStage::Waiting } else { self.game.stage().into() }
    }

    /// The number of the action that is due, while the game is in play.
    pub fn step_due(&self) -> Option<usize> {
        (self.game.stage() == Stage::Playing).then(|| self.game.actions().len())
    }

    /// The player whose move it is.
    pub fn player_due(&self) -> Option<usize> {
        (0..2).find(|&player| self.game.actor() == Some(self.seat_of(player)))
    }

    pub fn has_moved(&self, player: usize) -> bool {
        self.game.actions().iter().any(|&(seat, _)| seat == self.seat_of(player))
    }

    /// Whether its game is over, and neither a series nor an offer leads to another.
    pub fn is_spent(&self) -> bool {
        self.game.is_over()
            && !self.game.is_in_open_series()
            && !self.players.iter().any(|player| player.wants_rematch)
    }

    /// Until the room's first move the guest's seat can be freed. This tells one guest from the next.
    pub fn guest_to_free(&self) -> Option<&str> {
        self.players.get(1).filter(|_| self.round == 0 && self.game.actions().is_empty())?.key_digest.get(..8)
    }

    /// A game in play ends only by its rules, and a guest who can just leave takes nobody's room away.
    pub fn may_close(&self, player: usize) -> bool {
        self.step_due().is_none() && (player == 0 || self.guest_to_free().is_none())
    }

    /// The player whose move it is loses on time.
    pub fn time_out(&mut self) {
        if let Some(seat) = self.game.actor() {
            self.game.time_out(seat);
        }
    }

    /// The game as one player's history will hold it, once it has begun.
    pub fn record(&self, player: usize) -> Option<Record> {
        let mut record = self.game.record_for(self.seat_of(player))?;
        let name = |player: usize| self.players[player].name.clone();
        record.names = Some(BySeat::seen_from(self.seat_of(0), name(0), name(1)));
        record.started.clone_from(&self.started);
        Some(record)
    }

    /// Does what a visitor asks. A message that has already had its effect does nothing.
    pub fn hear(&mut self, visitor: &Visitor, message: &RoomMessage) -> Result<Effect, Error> {
        let is_guest =
            |guest: &str| self.players.get(1).is_some_and(|one| one.key_digest.get(..8) == Some(guest));
        let is_changed = match (message, self.player_of(visitor)) {
            (RoomMessage::Claim { key }, _) => self.claim(visitor, key)?,
            (RoomMessage::Join { name }, None) if self.stage() == RoomStage::Waiting => {
                self.join(visitor, name).map(|()| true)?
            }
            (RoomMessage::Free { guest }, _) if !is_guest(guest) => false,
            (_, None) => return Err(Error::NotSeated),
            (RoomMessage::Free { .. }, _) => self.free_seat().map(|()| true)?,
            (RoomMessage::Close { round }, Some(player)) => {
                return (*round == self.round && self.may_close(player))
                    .then_some(Effect::Closed)
                    .ok_or(Error::Stale);
            }
            (_, Some(player)) => self.hear_player(player, message)?,
        };
        Ok(if is_changed { Effect::Changed } else { Effect::Nothing })
    }

    fn hear_player(&mut self, player: usize, message: &RoomMessage) -> Result<bool, Error> {
        let (seat, rules) = (self.seat_of(player), self.game.rules());
        let is_due = |round: &u32, stage| {
            *round == self.round && self.game.stage() == stage && self.game.waits_for(seat)
        };
        match message {
            RoomMessage::Kit { round, kit } if is_due(round, Stage::Kits) => {
                self.game.declare_kit(seat, read_kit(rules, Some(kit))?).in_game(rules)?
            }
            RoomMessage::Secret { round, secret }
                if is_due(round, Stage::Secrets) && self.players.len() == 2 =>
            {
                let chosen =
                    secret.as_ref().map(|code| read_secret(rules, code)).transpose().in_game(rules)?;
                self.game.hide(seat, chosen.map_or(Secret::Drawn, Secret::Chosen)).in_game(rules)?;
                self.started = self.game.referee().map(|_| format!("{:.0}", Timestamp::now()));
            }
            RoomMessage::Act { round, .. } if *round != self.round => return Err(Error::Stale),
            RoomMessage::Act { step, action, .. } => {
                let action = read_action(rules, action).in_game(rules)?;
                match self.game.deliver(seat, *step, action).in_game(rules)? {
                    Delivery::Played => {}
                    Delivery::Repeat => return Ok(false),
                    Delivery::Stale => return Err(Error::Stale),
                }
            }
            RoomMessage::Rematch { round } if *round == self.round && self.game.stage() == Stage::Over => {
                self.offer_rematch(player)?
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn join(&mut self, visitor: &Visitor, name: &str) -> Result<(), Error> {
        let name = nickname::read(name, self.players.first().map(|host| host.name.as_str()))?;
        let key = new_token();
        let holders = vec![Holder::new(self.id, visitor.token(), key)];
        self.players.push(Player { name, key_digest: key.digest(), holders, wants_rematch: false });
        Ok(())
    }

    /// What the host has chosen stays.
    fn free_seat(&mut self) -> Result<(), Error> {
        self.guest_to_free().ok_or(Error::Stale)?;
        let mut lineup = Lineup { seed: fresh_seed(), ..*self.game.lineup() };
        lineup.entrants.first.secret = self.game.first_secrets().first.map(Secret::Chosen);
        lineup.entrants.second = Entrant::person(self.shared_kit());
        (self.game, self.started) = (Game::new(lineup).in_game(lineup.rules)?, None);
        self.players.truncate(1);
        Ok(())
    }

    fn claim(&mut self, visitor: &Visitor, key: &str) -> Result<bool, Error> {
        let seat_with =
            |key: Token| Some((self.players.iter().position(|one| one.key_digest == key.digest())?, key));
        let Some((claimed, key)) = key.parse().ok().and_then(seat_with) else {
            return Err(Error::Unmet(|lang| say!(lang, "room-wrong-key")));
        };
        match self.player_of(visitor) {
            Some(held) if held == claimed => Ok(false),
            Some(_) => Err(Error::Unmet(|lang| say!(lang, "room-other-seat"))),
            None if self.players[claimed].holders.len() >= BROWSERS_PER_SEAT => {
                Err(Error::Unmet(|lang| say!(lang, "room-seat-shared", limit = BROWSERS_PER_SEAT)))
            }
            None => {
                self.players[claimed].holders.push(Holder::new(self.id, visitor.token(), key));
                Ok(true)
            }
        }
    }

    fn offer_rematch(&mut self, player: usize) -> Result<(), Error> {
        self.players[player].wants_rematch = true;
        if self.players.iter().all(|player| player.wants_rematch) {
            self.game = Game::new(self.game.rematch(fresh_seed())).in_game(self.game.rules())?;
            self.round += 1;
            self.started = None;
            for player in &mut self.players {
                player.wants_rematch = false;
                player.holders.iter_mut().for_each(|holder| holder.game_id = None);
            }
        }
        Ok(())
    }
}
