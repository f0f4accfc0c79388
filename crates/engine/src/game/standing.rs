//! How a series stands.

use numeron_rules::Seat;
use serde::{Deserialize, Serialize};

use crate::formats::series::Series;
use crate::game::flow::Flow;

/// The score of a series for one side. It counts the present game once that is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SeriesScore {
    /// The wins that take the series.
    pub first_to: u32,
    /// This side's wins.
    pub me: u32,
    /// The other side's.
    pub them: u32,
}

impl SeriesScore {
    pub(super) fn of(series: Series, winner: Option<Seat>, seat: Seat) -> SeriesScore {
        let wins = series.wins_with(winner);
        SeriesScore { first_to: series.first_to, me: wins[seat], them: wins[seat.other()] }
    }

    /// Whether a side has taken the series.
    pub fn is_decided(&self) -> bool {
        self.me.max(self.them) >= self.first_to
    }
}

impl Flow {
    /// The score for `seat`, if the game belongs to a series.
    pub fn series_score(&self, seat: Seat) -> Option<SeriesScore> {
        Some(SeriesScore::of(self.lineup.series?, self.ending().and_then(|ending| ending.winner), seat))
    }
}
