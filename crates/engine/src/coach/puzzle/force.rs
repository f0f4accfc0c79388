//! Makes rows after which some call is sure to lead to a hit.

use numeron_rules::{Board, Code, Row, Rules};
use numeron_search::{Measure, Partition, ranked};

use super::Difficulty;
use crate::play::random::{Rng, any_call, any_code, pick};

/// The candidates that the maker of one puzzle may sift.
const WORK: usize = 30_000_000;

/// The board, and every call that works.
pub(super) fn make(rules: Rules, difficulty: Difficulty, rng: &mut Rng) -> Option<(Board, Vec<Code>)> {
    (0..(WORK / rules.call_count()).min(20_000)).find_map(|_| forced_hit(rules, difficulty, rng))
}

/// Adds random rows until at most `size` candidates are left.
pub(crate) fn narrowed(rules: Rules, size: usize, rng: &mut Rng) -> Option<Board> {
    let secret = any_code(rules, rng);
    let mut board = Board::new(rules);
    for _ in 0..100 {
        let row = Row::scored(any_call(rules, rng), secret);
        if !row.is_hit() && !board.candidates().iter().all(|&code| row.fits(code)) {
            board.push(row);
        }
        if board.candidates().len() <= size {
            return Some(board);
        }
    }
    None
}

fn forced_hit(rules: Rules, difficulty: Difficulty, rng: &mut Rng) -> Option<(Board, Vec<Code>)> {
    let size = pick(&[[3, 4], [5, 5], [6, 7]][difficulty as usize], rng);
    // EAT alone tells fewer candidates apart, and takes more rows to get there.
    let (size, most_rows) = match rules.eat_only() {
        true => (size.min(rules.digits().max(3)), rules.symbols()),
        false => (size, rules.digits() + 1),
    };
    let board = narrowed(rules, size, rng)
        .filter(|board| board.candidates().len() == size && board.clues().len() <= most_rows)?;
    let forces = |&call: &Code| Partition::new(board.candidates(), call).largest() == 1;
    let best = Measure::LargestPart.lowest_best_call(rules, board.candidates()).filter(forces)?;
    let answers =
        ranked(rules.calls().into_iter().filter(forces), |&call| (!board.is_candidate(call)).into());
    let are_few = answers.len() <= (rules.call_count() / [12, 30, 60][difficulty as usize]).max(2);
    (are_few && (difficulty != Difficulty::Hard || !board.is_candidate(best))).then_some((board, answers))
}
