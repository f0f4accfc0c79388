//! The games that a player has failed to play out, by their causes.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// A bot is asked no more once it has timed out this often, and once more for each hundred games.
const MOST_TIMEOUTS: u64 = 3;
/// Or once it has failed in so many games in a row.
const MOST_IN_A_ROW: u64 = 50;

/// What follows when a player fails to make a legal move.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize, strum::Display)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum OnIllegal {
    /// The run ends with an error.
    Raise,
    /// It loses that game, and the run goes on.
    Forfeit,
}

/// The kinds of failure.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum MishapKind {
    /// Its program ended, or its function raised an exception.
    Crashed,
    /// It did not answer in time.
    TimedOut,
    /// It wrote what was not asked for.
    Output,
    /// Its move was unreadable or against the rules.
    Illegal,
    /// It made one call again and again.
    Stuck,
    /// It had made all the calls that it may.
    MaxCalls,
    /// It gave up a game without an opponent.
    Resigned,
    /// It had failed too often to be asked again.
    CutOff,
}

/// One failure.
#[derive(Clone, Serialize)]
pub struct Mishap {
    /// Its kind.
    pub kind: MishapKind,
    /// What happened, in words.
    pub cause: String,
}

/// The failures of one kind.
#[derive(Clone, Serialize)]
pub struct Cause {
    /// The games that they cost.
    pub games: u64,
    /// The first of them.
    #[serde(flatten)]
    pub first: Mishap,
    #[serde(skip)]
    number: u64,
}

/// One player's failures in a series of games.
#[derive(Clone, Default)]
pub struct Mishaps {
    causes: BTreeMap<MishapKind, Cause>,
    games: u64,
    in_a_row: u64,
    is_hopeless: bool,
}

impl Mishaps {
    /// Counts the game with this number.
    pub(in crate::local) fn count(&mut self, number: u64, mishap: Option<&Mishap>) {
        self.games += 1;
        self.in_a_row = if mishap.is_some_and(|mishap| mishap.kind <= MishapKind::Illegal) {
            self.in_a_row + 1
        } else {
            0
        };
        if let Some(mishap) = mishap {
            self.add(&Cause { games: 1, first: mishap.clone(), number });
        }
        let timeouts = self.causes.get(&MishapKind::TimedOut).map_or(0, |cause| cause.games);
        self.is_hopeless |= timeouts >= MOST_TIMEOUTS + self.games / 100 || self.in_a_row >= MOST_IN_A_ROW;
    }

    /// Adds those of a later series.
    pub(in crate::local) fn append(&mut self, later: &Mishaps) {
        later.causes.values().for_each(|cause| self.add(&Cause { number: u64::MAX, ..cause.clone() }));
    }

    fn add(&mut self, more: &Cause) {
        let cause = self.causes.entry(more.first.kind).or_insert_with(|| Cause { games: 0, ..more.clone() });
        cause.games += more.games;
        if more.number < cause.number {
            (cause.number, cause.first) = (more.number, more.first.clone());
        }
    }

    /// Whether a bot with this record is not worth the wait for more games.
    pub(in crate::local) fn is_hopeless(&self) -> bool {
        self.is_hopeless
    }

    /// The games that failed.
    pub fn total(&self) -> u64 {
        self.causes.values().map(|cause| cause.games).sum()
    }

    /// Each kind that has occurred.
    pub fn causes(&self) -> Vec<&Cause> {
        self.causes.values().collect()
    }
}
