//! One module for each command, or for a few that belong together.

pub mod advise;
pub mod arena;
pub mod bot;
mod checkpoint;
mod companion;
pub mod eval;
pub mod manual;
pub mod puzzle;
pub mod review;
pub mod saved;
pub mod score;
pub mod serve;
pub mod solve;
pub mod strategy;
