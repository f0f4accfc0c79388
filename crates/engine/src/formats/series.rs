//! Several games between the same two, until one has won enough.

use numeron_rules::{BySeat, Seat};
use serde::{Deserialize, Serialize};

use crate::say;
use crate::text::{Explain, Language};

/// A series as it stands before one of its games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    /// The wins that take it.
    pub first_to: u32,
    /// The earlier wins, by the seats of this game.
    wins: BySeat<u32>,
    /// The earlier games, draws included.
    pub(crate) played: u32,
    /// What tells this series from others.
    #[serde(with = "hex")]
    pub(crate) mark: [u8; 8],
    /// Whether the game after this one has begun.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) followed: bool,
}

/// A number of wins that makes no series.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.explain(Language::English))]
pub struct SeriesLength;

impl Explain for SeriesLength {
    fn explain(&self, lang: Language) -> String {
        say!(lang, "series-length", limit = Series::MOST_WINS)
    }
}

impl Series {
    const MOST_WINS: u32 = 99;

    pub(crate) fn new(first_to: u32, mark: [u8; 8]) -> Result<Series, SeriesLength> {
        let series = Series { first_to, wins: BySeat::default(), played: 0, mark, followed: false };
        Some(series).filter(Series::is_sound).ok_or(SeriesLength)
    }

    /// Whether a game can be due in it.
    pub fn is_sound(&self) -> bool {
        self.first_to <= Series::MOST_WINS && self.wins.first.max(self.wins.second) < self.first_to
    }

    /// The wins of each seat, with this game's if it has a `winner`.
    pub(crate) fn wins_with(&self, winner: Option<Seat>) -> BySeat<u32> {
        BySeat::new(Seat::First, Seat::Second).map(|seat| self.wins[seat] + u32::from(winner == Some(seat)))
    }

    /// The series before the next game, in which the seats are swapped. `None` if this game decides it.
    pub(crate) fn after(&self, winner: Option<Seat>) -> Option<Series> {
        let BySeat { first, second } = self.wins_with(winner);
        let (wins, played) = (BySeat::new(second, first), self.played.saturating_add(1));
        Some(Series { wins, played, followed: false, ..*self }).filter(Series::is_sound)
    }
}
