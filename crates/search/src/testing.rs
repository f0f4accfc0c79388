//! Seeded random positions for property tests.

use numeron_rules::{Board, Code, Row, Rules};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

pub fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn rules(most_codes: usize) -> impl Strategy<Value = Rules> {
    let shapes = itertools::iproduct!(2..=6, 2..=10, [false, true]);
    let all = shapes.filter_map(|(digits, symbols, repeats)| Rules::new(digits, symbols, repeats).ok());
    proptest::sample::select(all.filter(|rules| rules.code_count() <= most_codes).collect::<Vec<_>>())
}

/// The candidates after some random calls, thinned to `most_candidates`.
pub fn candidates(rules: Rules, most_candidates: usize) -> impl Strategy<Value = Vec<Code>> {
    (any::<Index>(), proptest::collection::vec(any::<Index>(), 0..4)).prop_map(move |(secret, calls)| {
        let codes = rules.codes();
        let rows = calls.iter().map(|call| Row::scored(*call.get(&codes), *secret.get(&codes)));
        let board = Board::with_clues(rules, rows);
        board
            .candidates()
            .iter()
            .copied()
            .step_by(board.candidates().len().div_ceil(most_candidates))
            .collect()
    })
}

pub fn position(most_codes: usize, most_candidates: usize) -> impl Strategy<Value = (Rules, Vec<Code>)> {
    rules(most_codes).prop_flat_map(move |rules| (Just(rules), candidates(rules, most_candidates)))
}
