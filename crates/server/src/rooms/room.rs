//! One room: its terms, its two players and their game. It knows nothing of sockets or clocks.

use numeron_engine::{
    Audience, Explain, Language, Record, Table, any_code, read_kit, read_rules, say, stream,
};
use numeron_rules::{Action, BySeat, Kit, KitError, Match, MatchError, Rules, Seat};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{limits, random_bytes};

const VERSION: u32 = 1;

/// What a visitor asks for in making a room.
#[derive(Deserialize)]
pub struct Terms {
    name: String,
    rules: Value,
    /// The kit of both players, unless each picks one.
    kit: Option<String>,
    #[serde(default)]
    tv: bool,
    /// The seconds for each action.
    clock: Option<u32>,
}

/// What a page sends. `round` and `step` say what its sender had seen.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Message {
    Ping,
    Join { name: String },
    Kit { round: u32, kit: String },
    Secret { round: u32, secret: Option<String> },
    Act { round: u32, step: usize, action: String },
    Rematch { round: u32 },
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Player {
    pub visitor: String,
    name: String,
    kit: Option<Kit>,
    secret: Option<String>,
    wants_rematch: bool,
    /// The number of the finished game in this player's history.
    pub game_id: Option<u32>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Room {
    version: u32,
    pub rules: Rules,
    /// The kit of both players, unless each picks one.
    kit: Option<Kit>,
    pub clock: Option<u32>,
    /// The games before this one. The host calls first in the even ones.
    round: u32,
    pub players: Vec<Player>,
    timed_out: bool,
    actions: Vec<(Seat, String)>,
    #[serde(skip)]
    game: Option<Match>,
}

impl Room {
    pub fn new(visitor: &str, terms: &Terms, lang: Language) -> Result<Room, String> {
        let rules = read_rules(&terms.rules, lang)?;
        if terms.clock.is_some_and(|seconds| !limits::CLOCK_SECONDS.contains(&seconds)) {
            return Err(say!(lang, "room-clock", limit = limits::CLOCK_SECONDS.end()));
        }
        if terms.tv && !rules.allows_items() {
            return Err(KitError::WrongGame.explain(lang));
        }
        let kit = (!terms.tv)
            .then(|| read_kit(rules, terms.kit.as_deref().unwrap_or_default(), lang))
            .transpose()?;
        let mut room = Room {
            version: VERSION,
            rules,
            kit,
            clock: terms.clock,
            round: 0,
            players: Vec::new(),
            timed_out: false,
            actions: Vec::new(),
            game: None,
        };
        room.join(visitor, &terms.name, lang)?;
        Ok(room)
    }

    /// Reads a stored room, and replays its game.
    pub fn from_json(text: &str) -> Option<Room> {
        let mut room = serde_json::from_str::<Room>(text).ok().filter(|room| room.version == VERSION)?;
        room.game = room.new_match();
        for (seat, action) in &room.actions {
            room.game.as_mut()?.apply(*seat, room.rules.parse_action(action).ok()?).ok()?;
        }
        Some(room)
    }

    fn seat_of(&self, player: usize) -> Seat {
        Seat::BOTH[(player + self.round as usize) % 2]
    }

    fn secrets(&self) -> Option<BySeat<Option<numeron_rules::Code>>> {
        let secret = |player: usize| self.rules.parse_code(self.players.get(player)?.secret.as_ref()?).ok();
        Some(BySeat::seen_from(self.seat_of(0), Some(secret(0)?), Some(secret(1)?)))
    }

    fn new_match(&self) -> Option<Match> {
        Match::with_kits(
            self.rules,
            self.secrets()?,
            BySeat::seen_from(self.seat_of(0), self.players[0].kit?, self.players[1].kit?),
        )
        .ok()
    }

    fn stage(&self) -> &'static str {
        match &self.game {
            Some(game) if game.outcome().is_some() => "over",
            Some(_) => "playing",
            None if self.players.len() < 2 => "waiting",
            None if self.players.iter().any(|player| player.kit.is_none()) => "kits",
            None => "secrets",
        }
    }

    /// The round and step that the clock runs for, while it runs.
    pub fn turn(&self) -> Option<(u32, usize)> {
        (self.stage() == "playing").then_some((self.round, self.actions.len()))
    }

    /// The finished game, for one player's history.
    pub fn record(&self, player: usize) -> Option<Record> {
        Some(Record::new(
            self.game.as_ref().filter(|game| game.outcome().is_some())?,
            self.secrets()?,
            self.seat_of(player),
        ))
    }

    fn join(&mut self, visitor: &str, name: &str, lang: Language) -> Result<(), String> {
        let name = name.trim();
        if !(1..=limits::NICKNAME_CHARACTERS).contains(&name.chars().count())
            || numeron_engine::printable(name) != name
        {
            return Err(say!(lang, "room-nickname", limit = limits::NICKNAME_CHARACTERS));
        }
        self.players.push(Player {
            visitor: visitor.to_owned(),
            name: name.to_owned(),
            kit: self.kit,
            secret: None,
            wants_rematch: false,
            game_id: None,
        });
        Ok(())
    }

    /// Does what a visitor asks. A message that has already had its effect does nothing.
    pub fn hear(&mut self, visitor: &str, message: &Message, lang: Language) -> Result<(), String> {
        let player = self.players.iter().position(|player| player.visitor == visitor);
        let stage = self.stage();
        let now = self.round;
        match (message, player) {
            (Message::Ping, _) | (Message::Join { .. }, Some(_)) => {}
            (Message::Join { name }, None) if stage == "waiting" => self.join(visitor, name, lang)?,
            (_, None) => return Err(say!(lang, "room-not-seated")),
            (Message::Kit { round, kit }, Some(at)) if *round == now && self.players[at].kit.is_none() => {
                self.players[at].kit = Some(read_kit(self.rules, kit, lang)?)
            }
            (Message::Secret { round, secret }, Some(at))
                if *round == now && stage == "secrets" && self.players[at].secret.is_none() =>
            {
                let drawn = || Ok(any_code(self.rules, &mut stream(u64::from_ne_bytes(random_bytes()), 0)));
                let secret = secret
                    .as_ref()
                    .map_or_else(drawn, |code| self.rules.parse_code(code))
                    .map_err(|error| error.explain(lang))?;
                self.players[at].secret = Some(secret.to_string());
                self.game = self.new_match();
            }
            (Message::Act { round, step, action }, Some(at)) => {
                let seat = self.seat_of(at);
                let action = self.rules.parse_action(action).map_err(|error| error.explain(lang))?;
                let is_repeat = self.actions.get(*step) == Some(&(seat, action.to_string()));
                if *round != now || *step != self.actions.len() && !is_repeat {
                    return Err(say!(lang, "room-stale"));
                }
                if !is_repeat {
                    self.apply(seat, action).map_err(|error| error.explain(lang))?;
                }
            }
            (Message::Rematch { round }, Some(at)) if *round == now && stage == "over" => {
                self.offer_rematch(at)
            }
            _ => {}
        }
        Ok(())
    }

    fn apply(&mut self, seat: Seat, action: Action) -> Result<(), MatchError> {
        self.game.as_mut().ok_or(MatchError::OutOfTurn)?.apply(seat, action)?;
        self.actions.push((seat, action.to_string()));
        Ok(())
    }

    /// The player whose move it is loses.
    pub fn time_out(&mut self) {
        let late = self.game.as_ref().and_then(|game| game.phase().actor());
        self.timed_out = late.is_some_and(|seat| self.apply(seat, Action::Resign).is_ok());
    }

    fn offer_rematch(&mut self, player: usize) {
        self.players[player].wants_rematch = true;
        if self.players.iter().all(|player| player.wants_rematch) {
            self.round += 1;
            self.game = None;
            self.actions = Vec::new();
            self.timed_out = false;
            for player in &mut self.players {
                player.kit = self.kit;
                player.secret = None;
                player.wants_rematch = false;
                player.game_id = None;
            }
        }
    }

    /// What a player may see, or with `None` a spectator, who looks over the host's shoulder.
    pub fn shown_to(&self, viewer: Option<usize>) -> Value {
        let near = viewer.unwrap_or(0);
        let stage = self.stage();
        let player = |at: usize| {
            self.players.get(at).map(|player| {
                // Kits are declared at once, so neither shows before both are in.
                let kit = player.kit.filter(|_| viewer == Some(at) || !matches!(stage, "waiting" | "kits"));
                json!({
                    "name": player.name,
                    "kit": kit,
                    "has_secret": player.secret.is_some(),
                    "wants_rematch": player.wants_rematch,
                })
            })
        };
        let finished = self.game.as_ref().filter(|_| stage == "over");
        let audience = if viewer.is_some() { Audience::Unassisted } else { Audience::Spectator };
        json!({
            "type": "room",
            "stage": stage,
            "seated": viewer.is_some(),
            "rules": self.rules,
            "kit": self.kit,
            "clock": self.clock,
            "round": self.round,
            "step": self.actions.len(),
            "me": player(near),
            "them": player(1 - near),
            "table": self.game.as_ref().map(|game| Table::of(game.view(self.seat_of(near)), audience)),
            "their_secret": finished.and_then(|game| game.view(self.seat_of(1 - near)).secret()),
            "timed_out": self.timed_out,
            "game_id": viewer.and_then(|at| self.players.get(at)?.game_id),
        })
    }
}

#[cfg(test)]
#[test]
fn a_room_of_version_1_opens_whole() {
    let text = include_str!("../../tests/fixtures/room-1.json").trim();
    let room = Room::from_json(text).unwrap();
    assert_eq!((json!(room), room.turn()), (serde_json::from_str(text).unwrap(), Some((1, 1))));
    assert_eq!(room.shown_to(Some(1))["table"]["mine"]["rows"][0]["text"], "012=2-0");
}
