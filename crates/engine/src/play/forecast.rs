//! The calls that a board will still take.

use numeron_rules::{Board, Code, Relabelling};
use numeron_search::Plan;

/// The optimal call as a player sees it who has relabelled the game. With a random relabelling
/// every secret takes equally long, on average.
pub(crate) fn optimal_call(board: &Board, map: &Relabelling, work: u64) -> Code {
    let relabelled: Vec<Code> =
        itertools::sorted_unstable(board.candidates().iter().map(|&code| map.apply(code))).collect();
    map.inverse().apply(Plan::optimal(board.rules(), &relabelled, work).tree.call())
}
