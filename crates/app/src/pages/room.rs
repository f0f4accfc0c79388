//! What passes between a page and a room. Any message may carry a `ref`, which its `ack` or `error` repeats.

use numeron_engine::{SeriesScore, Stage};
use numeron_rules::{Kit, Rules};
use serde::{Deserialize, Serialize};

use crate::error::Refusal;
use crate::pages::party::PartyView;
use crate::pages::request::WrittenRules;
#[cfg(test)]
use crate::pages::typescript::engine as ts;
use crate::pages::view::game::GameView;
use crate::pages::view::keypad::Keypad;
use crate::pages::view::modes::SeriesView;

/// What a visitor asks for in making a room.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct NewRoom {
    /// The host's nickname.
    pub name: String,
    /// The rules.
    pub rules: WrittenRules,
    /// The kit of both players, unless each picks one.
    pub kit: Option<String>,
    /// Whether each picks a kit.
    pub tv: Option<bool>,
    /// The seconds for each action.
    #[cfg_attr(test, ts(optional = nullable))]
    pub clock: Option<u32>,
    /// The wins that take a series. Left out, each game stands alone.
    pub first_to: Option<u32>,
    /// Anything that the visitor has not used before. With it, the same request twice makes one room.
    pub ticket: Option<String>,
}

/// What a page sends to a room.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "RoomMessageBody"))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum RoomMessage {
    /// Asks for a `pong`.
    Ping,
    /// The same from a page that is out of sight. Its player is away until the next message of another kind.
    Away,
    /// Takes the free seat.
    Join {
        /// The guest's nickname.
        name: String,
    },
    /// Frees the guest's seat, before the first move.
    Free {
        /// The `guest` that the sender has seen.
        guest: String,
    },
    /// Ends the room, unless a game is in play.
    Close {
        /// The round that the sender has seen.
        round: u32,
    },
    /// Takes a seat along to this browser.
    Claim {
        /// The seat's key.
        key: String,
    },
    /// Declares a kit.
    Kit {
        /// The round that the sender has seen.
        round: u32,
        /// The items.
        kit: String,
    },
    /// Hides a secret.
    Secret {
        /// The round that the sender has seen.
        round: u32,
        /// Left out, it is drawn.
        #[cfg_attr(test, ts(optional = nullable))]
        secret: Option<String>,
    },
    /// Plays.
    Act {
        /// The round that the sender has seen.
        round: u32,
        /// The actions that the sender has seen.
        step: usize,
        /// The action.
        action: String,
    },
    /// Offers another game, or accepts one.
    Rematch {
        /// The round that the sender has seen.
        round: u32,
    },
}

/// What a room or a party sends to a page.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum RoomUpdate {
    /// The whole room, after every change.
    Room(Box<RoomView>),
    /// All that the visitor may see of a party, after every change to that.
    Party(Box<PartyView>),
    /// The answer to `ping`.
    Pong,
    /// A message was handled. It follows the state that shows the effect.
    Ack {
        /// The message's `ref`.
        #[serde(rename = "ref")]
        reference: String,
    },
    /// A message, or the connection, was refused.
    Error {
        /// Why.
        #[serde(flatten)]
        refusal: Refusal,
        /// Whether the socket now closes.
        #[serde(rename = "final")]
        is_final: bool,
        /// The message's `ref`.
        #[serde(rename = "ref")]
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        reference: Option<String>,
    },
}

/// What a room waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum RoomStage {
    /// A guest.
    Waiting,
    /// A kit.
    Kits,
    /// A secret.
    Secrets,
    /// An action.
    Playing,
    /// A rematch.
    Over,
}

impl From<Stage> for RoomStage {
    fn from(stage: Stage) -> RoomStage {
        match stage {
            Stage::Kits => RoomStage::Kits,
            Stage::Secrets => RoomStage::Secrets,
            Stage::Playing => RoomStage::Playing,
            Stage::Over => RoomStage::Over,
        }
    }
}

/// A room as one visitor sees it. A spectator looks over the host's shoulder.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoomView {
    /// What it waits for.
    pub stage: RoomStage,
    /// Whether the visitor plays.
    pub seated: bool,
    /// Whether the visitor made the room.
    pub is_host: bool,
    /// Whether `me` calls first in this round.
    pub calls_first: bool,
    /// While the guest's seat can be freed, what tells this guest from another.
    pub guest: Option<String>,
    /// Whether the visitor may close the room now.
    pub may_close: bool,
    /// The seconds for which the room is kept if nothing happens in it.
    pub seconds_open: f64,
    /// The rules.
    #[cfg_attr(test, ts(as = "ts::Rules"))]
    pub rules: Rules,
    /// The rules in words.
    pub summary: String,
    /// What it takes to type a code.
    pub keypad: Keypad,
    /// The kit of both players, unless each picks one.
    #[cfg_attr(test, ts(as = "Option<Vec<ts::Item>>"))]
    pub kit: Option<Kit>,
    /// The seconds for each action.
    pub clock: Option<u32>,
    /// What is left of them, while the clock runs.
    pub seconds_left: Option<f64>,
    /// How the series stands, if the room plays one.
    pub series: Option<SeriesView>,
    /// The games before this one.
    pub round: u32,
    /// The actions so far.
    pub step: usize,
    /// The visitor, or the host.
    pub me: PlayerView,
    /// The other player, once there is one.
    pub them: Option<PlayerView>,
    /// For a player, the key with which another browser can `claim` the seat.
    pub seat_key: Option<String>,
    /// For a player, the secret that it has hidden, until the match begins.
    pub my_secret: Option<String>,
    /// The match, once it has begun.
    pub table: Option<GameView>,
    /// The other player's secret, once the game is over.
    pub their_secret: Option<String>,

    /// The number of the finished game in the visitor's history.
    pub game_id: Option<u32>,
}

/// A player in a room.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayerView {
    /// The nickname.
    pub name: String,
    /// The kit, once the viewer may know it.
    #[cfg_attr(test, ts(as = "Option<Vec<ts::Item>>"))]
    pub kit: Option<Kit>,
    /// Whether the secret is hidden yet.
    pub has_secret: bool,
    /// Whether the player has offered another game.
    pub wants_rematch: bool,
    /// Whether the player has the room on a screen, and was heard from lately.
    pub present: bool,
}

/// One of a visitor's rooms.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoomSummary {
    /// Its name.
    pub id: String,
    /// The rules.
    #[cfg_attr(test, ts(as = "ts::Rules"))]
    pub rules: Rules,
    /// What it waits for.
    pub stage: RoomStage,
    /// The other player's nickname, once there is one.
    pub opponent: Option<String>,
    /// Whether it waits for the visitor. After a game, that is for an answer to a rematch or for the next of a series.
    pub my_turn: bool,
    /// How the series stands, while one is open.
    #[cfg_attr(test, ts(as = "Option<ts::SeriesScore>"))]
    pub series: Option<SeriesScore>,
}
