//! Whole games: their life from the kits to the rematch, their story in words, and their history.

pub mod history;
pub(crate) mod lifecycle;
pub(crate) mod lineup;
pub(crate) mod narration;
pub(crate) mod rating;
pub(crate) mod revealed;
pub(crate) mod scorecard;
mod seal;
pub(crate) mod standing;
pub(crate) mod starts;
pub(crate) mod stats;
mod stored;
pub(crate) mod study;
