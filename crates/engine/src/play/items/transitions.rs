//! What each move may make of a board, measured in steps of difficulty.

use itertools::Itertools;
use numeron_rules::{Board, Class, Clue, Code, Item, Question};
use numeron_search::Measure;
use strum::VariantArray;

use super::difficulty::{answers, call_cost, difficulty, quick_call};
use super::large_boards;
use crate::play::effort::Effort;
use crate::play::memo::total_weight;
use crate::play::order::Ordered;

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

    pub(super) fn transition(self, board: &Board, effort: Effort) -> Transition {
        Transition::of(self.outcomes(board, effort))
    }

    /// The chance and the difficulty of each board that the move may leave, a hit aside.
    pub(super) fn outcomes(self, board: &Board, effort: Effort) -> Vec<(f64, f64)> {
        if self != Move::Shuffle && board.candidates().len() > effort.largest_played_out() {
            return large_boards::outcomes(board, |secret| self.clue(secret));
        }
        if let Move::Ask(question) = self {
            let parts = answers(board, question).into_iter();
            return parts.map(|(chance, part)| (chance, difficulty(part.into_iter()))).collect();
        }
        let total = total_weight(board);
        let clues =
            board.weighted().map(|(code, weight)| (self.clue(code), weight)).into_grouping_map().sum();
        let outcome = |(clue, weight): (Clue, u64)| {
            let mut after = board.clone();
            after.push(clue);
            // A class with no free digit allows no CHANGE, and the board stays as it is.
            (
                weight as f64 / total,
                difficulty_within(if after.candidates().is_empty() { board } else { &after }, effort),
            )
        };
        clues.into_iter().ordered().map(outcome).collect()
    }
}

/// The difficulty of one whole board. It may be a few times as large as one that is split many ways.
pub(super) fn difficulty_within(board: &Board, effort: Effort) -> f64 {
    if board.candidates().len() / 4 > effort.largest_played_out() {
        large_boards::difficulty(board)
    } else {
        difficulty(board.weighted())
    }
}

/// Every move of a kind, or for calls a good candidate and the most even split.
pub(super) fn moves(board: &Board, kind: Kind, effort: Effort) -> Vec<Move> {
    let positions = 0..board.rules().digits() as u8;
    match kind {
        Kind::Call => {
            let set = board.weighted().collect_vec();
            let rules = board.rules();
            let candidate = good_candidates(board, 1).pop().unwrap_or_else(|| quick_call(&set));
            let probe =
                Measure::Entropy.top_calls_within(rules, board.candidates(), 1, effort.rough_look()).calls[0];
            [candidate, probe].map(|call| Move::Ask(Question::Call(call))).into()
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

#[cfg(test)]
#[test]
fn a_sample_tells_about_what_playing_out_does() {
    let rules = numeron_rules::Rules::new(5, 10, false).unwrap();
    let board = Board::with_clues(rules, [rules.parse_row("01234=0-2").unwrap()]);
    let call = Question::Call(rules.parse_code("12567").unwrap());
    let asks = [call, Question::HighLow, Question::Slash, Question::Target(7)].map(Move::Ask);
    for made in asks.into_iter().chain([Move::Change(0)]) {
        let [played, sampled] = [Effort::UNLIMITED, Effort::of_request(rules)]
            .map(|effort| made.transition(&board, effort).mean_step());
        assert!(played != sampled && (played - sampled).abs() < 1.5, "{made:?}: {sampled} against {played}");
    }
    let shuffled = Board::with_clues(rules, [board.clues()[0], Clue::Shuffle]);
    assert!((large_boards::difficulty(&shuffled) - difficulty(shuffled.weighted())).abs() < 0.25);
}
