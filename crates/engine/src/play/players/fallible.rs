//! Players who reason soundly from the replies that they remember.

use numeron_rules::{Board, Code};
use rand::RngExt;

use crate::play::random::{Rng, pick};

/// The chance that the beginner overlooks a reply other than the latest.
pub(super) const BEGINNER_LAPSES: f64 = 0.82;
/// The same for the casual player.
pub(super) const CASUAL_LAPSES: f64 = 0.49;
/// After this many calls a player checks more and more carefully, and from twice as many on fully.
const PATIENCE: f64 = 10.0;

/// A code that fits the clues which the player has in mind, and has not been tried on this secret.
pub(super) fn call(board: &Board, lapses: f64, rng: &mut Rng) -> Code {
    let clues = board.clues();
    let lapses = lapses * (2.0 - clues.len() as f64 / PATIENCE).clamp(0.0, 1.0);
    let in_mind = clues
        .iter()
        .enumerate()
        .filter(|&(at, clue)| at + 1 == clues.len() || clue.question().is_none() || !rng.random_bool(lapses));
    let believed = Board::with_clues(board.rules(), in_mind.map(|(_, &clue)| clue));
    let tried: Vec<Code> = clues
        .iter()
        .rev()
        .take_while(|clue| clue.question().is_some())
        .filter_map(|clue| Some(clue.row()?.call))
        .collect();
    // The true candidates are among these, so there is always one.
    let untried: Vec<Code> =
        believed.candidates().iter().copied().filter(|code| !tried.contains(code)).collect();
    pick(&untried, rng)
}
