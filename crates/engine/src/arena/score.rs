//! A player's results against one opponent.

use serde::Serialize;
use serde::ser::SerializeStruct;

use super::estimate::Estimate;
use crate::game::stats::GameResult;

/// Wins, draws and losses. Its JSON adds `games`, `score` and `interval`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// The games won.
    pub wins: u64,
    /// The games drawn.
    pub draws: u64,
    /// The games lost.
    pub losses: u64,
    /// Whether every pair of secrets was played, which leaves no doubt.
    pub exact: bool,
}

impl Score {
    /// Counts `games` with one result.
    pub fn add(&mut self, result: GameResult, games: u64) {
        *[&mut self.wins, &mut self.draws, &mut self.losses][result as usize] += games;
    }

    /// Both sets of games together.
    #[must_use]
    pub fn plus(self, other: Score) -> Score {
        Score {
            wins: self.wins + other.wins,
            draws: self.draws + other.draws,
            losses: self.losses + other.losses,
            exact: self.exact,
        }
    }

    /// The same games for the opponent.
    #[must_use]
    pub fn reversed(self) -> Score {
        Score { wins: self.losses, losses: self.wins, ..self }
    }

    /// The number of games.
    pub fn games(self) -> u64 {
        self.wins + self.draws + self.losses
    }

    /// The share of the points, a draw counting half.
    pub fn share(self) -> f64 {
        (self.wins as f64 + self.draws as f64 / 2.0) / self.games().max(1) as f64
    }

    /// The share with its interval.
    pub fn estimate(self) -> Estimate {
        Estimate { score: self.share(), interval: self.interval() }
    }

    /// Wilson's 95% interval for the share. It ignores that paired secrets and draws lessen the
    /// spread, so it errs on the wide side.
    pub fn interval(self) -> [f64; 2] {
        let share = self.share();
        let games = self.games() as f64;
        let z_squared = 1.959_964_f64.powi(2);
        let margin = (z_squared * (games * share * (1.0 - share) + z_squared / 4.0)).sqrt();
        [-margin, margin].map(|margin| {
            if self.exact {
                share
            } else {
                ((games * share + z_squared / 2.0 + margin) / (games + z_squared)).clamp(0.0, 1.0)
            }
        })
    }
}

impl Serialize for Score {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Score", 6)?;
        for (name, count) in
            [("games", self.games()), ("wins", self.wins), ("draws", self.draws), ("losses", self.losses)]
        {
            fields.serialize_field(name, &count)?;
        }
        fields.serialize_field("score", &self.share())?;
        fields.serialize_field("interval", &self.interval())?;
        fields.end()
    }
}
