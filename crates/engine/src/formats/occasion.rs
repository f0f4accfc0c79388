//! The ways to play other than against the computer or in a room.

use numeron_rules::Match;
use serde::{Deserialize, Serialize};

use crate::formats::day::Day;
use crate::text::nickname::read_nickname;

/// What a game is played as.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Occasion {
    /// Two people share one device.
    Phone,
    /// One person is after a secret.
    Solo,
    /// One person is after the secret of a day.
    Daily {
        /// The day.
        date: Day,
    },
    /// One person is after a secret that came in a link.
    Challenge(Challenger),
}

/// Who sent a challenge.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenger {
    /// The nickname, if one was given.
    pub name: Option<String>,
    /// The calls in which the sender found the same secret.
    pub calls: Option<u32>,
}

impl Occasion {
    /// Whether there is no opponent.
    pub fn is_solo(&self) -> bool {
        *self != Occasion::Phone
    }

    /// The day, for a daily secret.
    pub fn date(&self) -> Option<Day> {
        if let Occasion::Daily { date } = *self { Some(date) } else { None }
    }

    /// The sender, for a challenge.
    pub fn challenger(&self) -> Option<&Challenger> {
        if let Occasion::Challenge(challenger) = self { Some(challenger) } else { None }
    }
}

/// Whether a game can take this many calls.
pub(crate) fn is_score(calls: u32) -> bool {
    (1..=Match::MAX_ACTIONS).contains(&(calls as usize))
}

impl Challenger {
    pub(crate) fn is_sound(&self) -> bool {
        self.name.as_deref().is_none_or(|name| read_nickname(name) == Ok(name))
            && self.calls.is_none_or(is_score)
    }
}
