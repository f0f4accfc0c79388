//! Which kit to declare.

use itertools::Itertools;
use numeron_rules::{Board, BySeat, Kit, Rules, Seat, Turn};

use super::expectimax::{Expectimax, Progress, State};
use super::transitions::{difficulty_within, step_of};
use crate::play::effort::Effort;
use crate::play::position::Position;
use crate::play::random::{Rng, pick_weighted};

const ROUNDS: usize = 2000;

/// Both sides declare at once, so this is a matrix game. Fictitious play finds a mix of kits that
/// no kit does well against: each round adds the best answer to the rounds before.
pub(crate) fn choose_kit(rules: Rules, kits: &[Kit], rng: &mut Rng) -> Kit {
    let board = Board::new(rules);
    let effort = Effort::of_request(rules);
    let mut search = Expectimax::of(&Position::new(&board, &board), effort);
    let start = Progress::Typical(step_of(difficulty_within(&board, effort)).round() as u8);
    let mut first_wins = |first, second| {
        let turn = Turn::begin(Seat::First, BySeat::new(first, second));
        search.value(State { boards: BySeat::new(start, start), turn })
    };
    // Few kits are ever a best answer, so only the games against those are searched.
    let mut edges_over = vec![None; kits.len()];
    let mut gains = vec![0.0_f32; kits.len()];
    let mut mix = kits.iter().map(|&kit| (kit, 0.0)).collect_vec();
    let mut answer = 0;
    for _ in 0..ROUNDS {
        let other = kits[answer];
        let edge = |&own: &Kit| first_wins(own, other) - first_wins(other, own);
        let edges = edges_over[answer].get_or_insert_with(|| kits.iter().map(edge).collect_vec());
        gains.iter_mut().zip(edges).for_each(|(gain, edge)| *gain += *edge);
        answer = gains.iter().position_max_by(|a, b| a.total_cmp(b)).unwrap_or(0);
        mix[answer].1 += 1.0;
    }
    pick_weighted(&mix, rng)
}
