//! The luck of an answer in a game with items.

use numeron_rules::{Code, Question};

use super::candidates::Packed;
use super::search::for_seat;
use super::transitions::{Move, Ply};
use super::{Choice, search_from};
use crate::play::position::Position;

/// The asker's learnt chance after the answer that `secret` gives, less its mean over the weighted candidates.
pub(crate) fn of_answer(position: &Position<'_>, question: Question, secret: Code) -> f64 {
    let (mut search, state) = search_from(position, 0);
    let ply = Ply::from(Choice::Make(Move::Ask(question)));
    let (answer, mean) = (ply.answer(Packed::of(secret)), search.rating(state, ply, 0));
    let branch = search.branches(state, ply).iter().copied().find(|branch| branch.answer == answer);
    let after = branch.map(|branch| search.after(state, ply, branch));
    after.map_or(0.0, |after| for_seat(search.value(after, 0), position.seat) - mean).into()
}
