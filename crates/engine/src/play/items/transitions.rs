//! What each move may make of a board, measured in steps of difficulty.

use itertools::Itertools;
use numeron_rules::{Board, Class, Clue, Code, Item, Question};
use strum::VariantArray;

use super::difficulty::{answers, call_cost, difficulty, quick_call};

/// The steps in one call of difficulty. Step 0 is a known secret, which takes one call.
const STEPS_PER_CALL: f64 = 6.0;
/// The steps of the scale, which reaches past the hardest start.
pub(super) const STEPS: usize = 42;

/// The kinds of move that change a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Kind {
    Call,
    HighLow,
    Slash,
    Target,
    Reveal,
    Shuffle,
    Change,
}

impl Kind {
    /// The move that using `item` makes. A DOUBLE makes none until a position is demanded.
    pub fn of(item: Item) -> Option<Kind> {
        Kind::VARIANTS.iter().copied().find(|kind| kind.item() == Some(item))
    }

    /// The item that the move spends.
    pub fn item(self) -> Option<Item> {
        match self {
            Kind::Call | Kind::Reveal => None,
            Kind::HighLow => Some(Item::HighLow),
            Kind::Slash => Some(Item::Slash),
            Kind::Target => Some(Item::Target),
            Kind::Shuffle => Some(Item::Shuffle),
            Kind::Change => Some(Item::Change),
        }
    }
}

/// One move on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Ask(Question),
    Shuffle,
    /// At this position.
    Change(u8),
}

/// The chance of each step after a move. What is missing from 1 is the chance of a hit.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Transition(pub Vec<(u8, f32)>);

impl Transition {
    /// Each difficulty is shared between the two steps beside it.
    fn of(outcomes: impl IntoIterator<Item = (f64, f64)>) -> Transition {
        let mut chances = [0.0; STEPS];
        for (chance, difficulty) in outcomes {
            let exact = step_of(difficulty);
            let below = (exact as usize).min(STEPS - 2);
            chances[below] += chance * (below as f64 + 1.0 - exact);
            chances[below + 1] += chance * (exact - below as f64);
        }
        Transition(
            (0..)
                .zip(chances)
                .filter(|&(_, chance)| chance > 1e-9)
                .map(|(step, chance)| (step, chance as f32))
                .collect(),
        )
    }

    pub fn mean_step(&self) -> f32 {
        self.0.iter().map(|&(step, chance)| f32::from(step) * chance).sum()
    }

    pub fn chance_to_hit(&self) -> f32 {
        (1.0 - self.0.iter().map(|(_, chance)| chance).sum::<f32>()).max(0.0)
    }
}

pub(super) fn step_of(difficulty: f64) -> f64 {
    ((difficulty - 1.0) * STEPS_PER_CALL).clamp(0.0, (STEPS - 1) as f64)
}

impl Move {
    pub(super) fn kind(self) -> Kind {
        match self {
            Move::Ask(Question::Call(_)) => Kind::Call,
            Move::Ask(Question::HighLow) => Kind::HighLow,
            Move::Ask(Question::Slash) => Kind::Slash,
            Move::Ask(Question::Target(_)) => Kind::Target,
            Move::Ask(Question::Reveal(_)) => Kind::Reveal,
            Move::Shuffle => Kind::Shuffle,
            Move::Change(_) => Kind::Change,
        }
    }

    /// The clue that the move gives if the secret is `secret`.
    pub(super) fn clue(self, secret: Code) -> Clue {
        match self {
            Move::Ask(question) => question.answer(secret),
            Move::Shuffle => Clue::Shuffle,
            Move::Change(position) => {
                Clue::Change { position, class: Class::of(secret.digit(position.into())) }
            }
        }
    }

    pub(super) fn transition(self, board: &Board) -> Transition {
        if let Move::Ask(question) = self {
            return Transition::of(
                answers(board, question)
                    .into_iter()
                    .map(|(chance, part)| (chance, difficulty(part.into_iter()))),
            );
        }
        let total = crate::play::memo::total_weight(board);
        let clues =
            board.weighted().map(|(code, weight)| (self.clue(code), weight)).into_grouping_map().sum();
        Transition::of(clues.into_iter().sorted().map(|(clue, weight)| {
            let mut after = board.clone();
            after.push(clue);
            // A class with no free digit allows no CHANGE, and the board stays as it is.
            (
                weight as f64 / total,
                difficulty(if after.candidates().is_empty() { board } else { &after }.weighted()),
            )
        }))
    }
}

/// Every move of a kind, or for calls a good candidate and the most even split.
pub(super) fn moves(board: &Board, kind: Kind) -> Vec<Move> {
    let positions = 0..board.rules().digits() as u8;
    match kind {
        Kind::Call => {
            let set = board.weighted().collect_vec();
            let rules = board.rules();
            let candidate = good_candidates(board, 1).pop().unwrap_or_else(|| quick_call(&set));
            let probe = numeron_search::Measure::Entropy.lowest_best_call(rules, board.candidates());
            [candidate, probe.unwrap_or(candidate)].map(|call| Move::Ask(Question::Call(call))).into()
        }
        Kind::HighLow => vec![Move::Ask(Question::HighLow)],
        Kind::Slash => vec![Move::Ask(Question::Slash)],
        Kind::Target => (0..10).map(|digit| Move::Ask(Question::Target(digit))).collect(),
        Kind::Reveal => positions.map(|position| Move::Ask(Question::Reveal(position))).collect(),
        Kind::Shuffle => vec![Move::Shuffle],
        Kind::Change => positions.map(Move::Change).collect(),
    }
}

/// The `count` best candidates by weight, or none if the set is too large to try them all.
pub(super) fn good_candidates(board: &Board, count: usize) -> Vec<Code> {
    let set = board.weighted().collect_vec();
    let costs = set.iter().filter(|_| set.len() <= 300).map(|&(call, _)| (call_cost(&set, call), call));
    costs.k_smallest_by(count, |a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1))).map(|(_, call)| call).collect()
}
