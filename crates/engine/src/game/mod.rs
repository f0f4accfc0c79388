//! Whole games, from their setup to their statistics.

pub(crate) mod session;
pub(crate) mod stats;
