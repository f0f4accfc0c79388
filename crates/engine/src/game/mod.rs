//! Whole games: their flow from the kits to the rematch, their story in words, and their statistics.

pub(crate) mod ending;
pub(crate) mod flow;
pub mod history;
pub(crate) mod known;
pub(crate) mod lineup;
pub(crate) mod modes;
pub(crate) mod narration;
pub(crate) mod scorecard;
pub(crate) mod session;
pub(crate) mod standing;
pub(crate) mod stats;
pub(crate) mod story;
