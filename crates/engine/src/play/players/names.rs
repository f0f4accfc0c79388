//! The strategies, the levels and the other players that the engine can be.

use std::fmt;
use std::str::FromStr;

use numeron_search::Measure;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

/// A rule for choosing calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Strategy {
    /// The lowest candidate.
    First,
    /// Any candidate.
    Random,
    /// The smallest largest part.
    Minimax,
    /// The fewest candidates left, on average.
    ExpectedSize,
    /// The most information.
    Entropy,
    /// The most parts.
    MostParts,
    /// The fewest calls, on average.
    Optimal,
    /// The best chance to hit before the opponent.
    Race,
}

impl Strategy {
    /// Every strategy.
    pub const ALL: &[Strategy] = Strategy::VARIANTS;

    pub(crate) fn measure(self) -> Option<Measure> {
        match self {
            Strategy::Minimax => Some(Measure::LargestPart),
            Strategy::ExpectedSize => Some(Measure::ExpectedSize),
            Strategy::Entropy => Some(Measure::Entropy),
            Strategy::MostParts => Some(Measure::MostParts),
            _ => None,
        }
    }
}

/// How well the computer plays, weakest first.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Display,
    EnumString,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Often overlooks earlier replies.
    Beginner,
    /// Sometimes overlooks earlier replies.
    Casual,
    /// Minimax with random ties.
    #[default]
    Classic,
    /// The optimal strategy, relabelled at random.
    Expert,
    /// The race strategy, with a search for its items.
    Master,
    /// The master, with what it has learnt from a person's earlier games.
    Rival,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Level] = Level::VARIANTS;
}

/// A player built into the engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// A level of the computer.
    Level(Level),
    /// A strategy, with ties going to a candidate and then to the lowest code.
    Strategy(Strategy),
    /// The candidate with the least expected size, and items by fixed rules of thumb.
    Thumb,
    /// The calls of the master with the items of [`Style::Thumb`].
    MasterThumb,
    /// [`Style::Thumb`] with an earlier DOUBLE and a later defence.
    TunedThumb,
    /// Whichever choice wins the most of some hundred quick games.
    Playout,
}

impl FromStr for Style {
    type Err = strum::ParseError;

    fn from_str(name: &str) -> Result<Style, strum::ParseError> {
        match name {
            "thumb" => Ok(Style::Thumb),
            "master-thumb" => Ok(Style::MasterThumb),
            "tuned-thumb" => Ok(Style::TunedThumb),
            "playout" => Ok(Style::Playout),
            _ => name.parse().map(Style::Level).or_else(|_| name.parse().map(Style::Strategy)),
        }
    }
}

impl fmt::Display for Style {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Style::Level(level) => level.fmt(f),
            Style::Strategy(strategy) => strategy.fmt(f),
            Style::Thumb => f.pad("thumb"),
            Style::MasterThumb => f.pad("master-thumb"),
            Style::TunedThumb => f.pad("tuned-thumb"),
            Style::Playout => f.pad("playout"),
        }
    }
}
