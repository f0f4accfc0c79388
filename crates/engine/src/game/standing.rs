//! How a series stands.

use numeron_rules::Seat;
use serde::{Deserialize, Serialize};

use crate::formats::series::Series;
use crate::game::lifecycle::Game;

/// The score of a series for one side. It counts the present game once that is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

impl Game {
    /// The score for `seat`, if the game belongs to a series.
    pub fn series_score(&self, seat: Seat) -> Option<SeriesScore> {
        Some(SeriesScore::of(self.lineup.series?, self.winner(), seat))
    }

    /// Whether the game belongs to a series that nobody has taken yet.
    pub fn is_in_open_series(&self) -> bool {
        self.series_score(self.you()).is_some_and(|score| !score.is_decided())
    }

    /// Whether the game is over, and the next one of its series has yet to begin.
    pub fn awaits_next_game(&self) -> bool {
        self.is_over()
            && self.is_in_open_series()
            && self.lineup.series.is_some_and(|series| !series.followed)
    }

    /// Notes that the next game of its series has begun.
    pub fn mark_followed(&mut self) {
        self.lineup.series.iter_mut().for_each(|series| series.followed = true);
    }
}
