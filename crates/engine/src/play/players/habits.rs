//! Items used without search: on a whim, or by rules of thumb.

use itertools::Itertools;
use numeron_rules::{Action, Board, Class, Clue, Code, Item, Question, Rules};
use rand::RngExt;

use crate::play::position::{Moment, Position};
use crate::play::random::{Rng, pick};

/// The chance that a player without a plan uses an item when one could be used.
const WHIM: f64 = 0.3;

/// The item to use, or `None` to call or pass.
pub(super) fn on_a_whim(position: &Position<'_>, secret: Option<Code>, rng: &mut Rng) -> Option<Action> {
    match position.moment {
        Moment::Demand => Some(Action::Demand(rng.random_range(0..position.rules().digits() as u8))),
        Moment::Defend if !position.theirs.clues().is_empty() && rng.random_bool(WHIM) => {
            any_defence(position, secret?, rng)
        }
        Moment::Attack
            if position.mine.candidates().len() > 1
                && !position.my_items.is_empty()
                && rng.random_bool(WHIM) =>
        {
            let attacks =
                [Action::Double, Action::HighLow, Action::Slash, Action::Target(rng.random_range(0..10))];
            let held = attacks
                .into_iter()
                .filter(|attack| attack.item().is_some_and(|item| position.my_items.holds(item)))
                .collect_vec();
            (!held.is_empty()).then(|| pick(&held, rng))
        }
        _ => None,
    }
}

/// The item to use, or `None` to call or pass.
pub(super) fn by_thumb(position: &Position<'_>, secret: Option<Code>, rng: &mut Rng) -> Option<Action> {
    let mine = position.mine;
    let holds = |item| position.my_items.holds(item);
    match position.moment {
        Moment::Demand => {
            Some(most_even(mine, (0..position.rules().digits() as u8).map(Question::Reveal)).into())
        }
        Moment::Defend if position.theirs.candidates().len() <= 10 => any_defence(position, secret?, rng),
        Moment::Attack if holds(Item::HighLow) => Some(Action::HighLow),
        Moment::Attack if holds(Item::Slash) => Some(Action::Slash),
        Moment::Attack if holds(Item::Target) => Some(most_even(mine, (0..10).map(Question::Target)).into()),
        Moment::Attack if holds(Item::Double) && (2..=4).contains(&mine.candidates().len()) => {
            Some(Action::Double)
        }
        _ => None,
    }
}

/// The candidate that leaves the fewest candidates, on average.
pub(super) fn thumb_call(board: &Board) -> Code {
    // Trying every one of a huge set takes seconds and gains nothing.
    let tried = board.candidates().iter().step_by(board.candidates().len().pow(2).div_ceil(4_000_000));
    *tried.min_by_key(|&&call| expected_size(board, Question::Call(call))).expect("there is a candidate")
}

fn most_even(board: &Board, questions: impl Iterator<Item = Question>) -> Question {
    questions.min_by_key(|&question| expected_size(board, question)).expect("there is a question")
}

/// In proportion to the expected number of candidates after the answer.
fn expected_size(board: &Board, question: Question) -> u64 {
    let mut parts: Vec<(Clue, u64, u64)> = Vec::new();
    for (code, weight) in board.weighted() {
        let answer = question.answer(code);
        match parts.iter_mut().find(|part| part.0 == answer) {
            Some(part) => *part = (answer, part.1 + weight, part.2 + 1),
            None => parts.push((answer, weight, 1)),
        }
    }
    parts.iter().map(|(_, weight, size)| weight * size).sum()
}

fn any_defence(position: &Position<'_>, secret: Code, rng: &mut Rng) -> Option<Action> {
    let held = position.my_items.items().filter(|item| item.is_defence()).collect_vec();
    let choices = defences(position.rules(), secret, pick(&held, rng));
    (!choices.is_empty()).then(|| pick(&choices, rng))
}

/// Every legal use of a defence item.
pub(crate) fn defences(rules: Rules, secret: Code, item: Item) -> Vec<Action> {
    if item == Item::Shuffle {
        return Clue::Shuffle.successors(rules, secret).into_iter().map(Action::Shuffle).collect();
    }
    let changes =
        secret.digits().zip(0..).map(|(digit, position)| Clue::Change { position, class: Class::of(digit) });
    changes.flat_map(|change| change.successors(rules, secret)).map(Action::Change).collect()
}
