//! The rank: from 20 kyu to 7 dan, by what a player's own calls lost.

pub(crate) mod career;
pub(crate) mod levels;
pub(crate) mod movement;
pub(crate) mod rating;
pub(crate) mod scale;
