//! The time that the classic rule takes for one move.

use numeron_rules::{Board, Rules};
use numeron_search::Measure;

fn main() {
    divan::main();
}

#[divan::bench(args = ["012=0-1", "0123=0-1", "01234=0-2", "01234=0-2 15067=0-3", "01234=0-2 15067=0-3 56718=1-2"])]
fn classic_move(bencher: divan::Bencher, rows: &str) {
    let rules = Rules::new(rows.find('=').unwrap(), 10, false).unwrap();
    let board = Board::with_clues(rules, rows.split(' ').map(|row| rules.parse_row(row).unwrap()));
    bencher
        .counter(board.candidates().len())
        .bench(|| Measure::LargestPart.best_calls(rules, board.candidates()));
}
