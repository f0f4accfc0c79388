//! A game as a page shows it, taken apart and put into words, so that a page needs neither the rules
//! nor the notation. Positions count from 1.

pub(crate) mod board;
pub(crate) mod clue;
pub(crate) mod coaching;
pub(crate) mod deduction;
pub(crate) mod game;
pub(crate) mod keypad;
pub(crate) mod modes;
pub(crate) mod options;
pub(crate) mod question;
pub(crate) mod training;
