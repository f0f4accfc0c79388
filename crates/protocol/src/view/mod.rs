//! A game as a page shows it, taken apart and put into words, so that a page needs neither the rules
//! nor the notation. Positions count from 1.

pub(crate) mod board;
pub(crate) mod clue;
pub(crate) mod game;
pub(crate) mod options;

use numeron_rules::Rules;
use serde::Serialize;

/// What it takes to type a code.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Keypad {
    symbols: Vec<String>,
    length: usize,
    /// Whether a symbol may stand only once.
    once: bool,
}

impl Keypad {
    /// The keypad for these rules.
    pub fn of(rules: Rules) -> Keypad {
        let symbols = (0..rules.symbols()).map(|symbol| symbol.to_string()).collect();
        Keypad { symbols, length: rules.digits(), once: !rules.repeats() }
    }
}
