//! Which kit to declare.

use itertools::Itertools;
use numeron_rules::{Board, Kit, Rules, Seat};

use super::knowledge::difficulty;
use super::outlook::{Outlook, Progress, State, Turn};
use super::prospects::step_of;
use crate::play::position::{Moment, Position};
use crate::play::random::{Rng, pick_weighted};

const ROUNDS: usize = 2000;

/// Both sides declare at once, so this is a matrix game. Fictitious play finds a mix of kits that
/// no kit does well against: each round adds the best answer to the rounds before.
pub(crate) fn choose_kit(rules: Rules, kits: &[Kit], rng: &mut Rng) -> Kit {
    let board = Board::new(rules);
    let (mut outlook, _) = Outlook::of(&Position::new(&board, &board));
    let boards = [Progress::Step(step_of(difficulty(board.weighted())).round() as u8); 2];
    let mut first_wins = |items| {
        outlook.value(State {
            boards,
            turn: Turn { items, seat: Seat::First, moment: Moment::Defend, waiter_loses_turn: false },
        })
    };
    let edges = kits
        .iter()
        .map(|&own| {
            kits.iter().map(|&other| first_wins([own, other]) - first_wins([other, own])).collect_vec()
        })
        .collect_vec();

    let mut mix = kits.iter().map(|&kit| (kit, 0.0)).collect_vec();
    let mut gains = edges.iter().map(|row| row.iter().sum::<f32>()).collect_vec();
    for _ in 0..ROUNDS {
        let answer = gains.iter().position_max_by(|a, b| a.total_cmp(b)).unwrap_or(0);
        mix[answer].1 += 1.0;
        gains.iter_mut().zip(&edges).for_each(|(gain, row)| *gain += row[answer]);
    }
    pick_weighted(&mix, rng)
}
