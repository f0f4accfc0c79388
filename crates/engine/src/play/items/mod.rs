//! Choices in a game with items, by their effect on the chance to win. All of it is an estimate.
//! `docs/items.md` explains the method.

pub(crate) mod book;
mod difficulty;
mod expectimax;
pub(crate) mod kits;
mod large_boards;
pub(crate) mod transitions;

use expectimax::{Expectimax, State};
use itertools::Itertools;
use numeron_rules::{Action, Board, Clue, Code, Item, Question, Relabelling, Seat};
use numeron_search::Measure;
use transitions::{Move, good_candidates};

use crate::play::effort::Effort;
use crate::play::forecast::optimal_call;
use crate::play::order::Ordered;
use crate::play::position::Position;
use crate::play::random::{Rng, any_relabelling, pick, pick_weighted};
use crate::say;
use crate::text::{Explain, Language};

/// Choices this close to the best are as good as the estimate can tell, and are mixed.
const AS_GOOD: f64 = 0.001;
/// Above this size the end is far off, and the call with the fewest calls is as good as any.
const FAR_FROM_THE_END: usize = 40;

/// Something that a side may do, as far as it shows in public.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Make(Move),
    Double,
    Pass,
}

impl Choice {
    pub fn call(call: Code) -> Choice {
        Choice::Make(Move::Ask(Question::Call(call)))
    }

    pub fn as_call(self) -> Option<Code> {
        if let Choice::Make(Move::Ask(Question::Call(call))) = self { Some(call) } else { None }
    }

    /// The choice behind an action of a game whose secrets are outside the program.
    pub fn of(action: Action) -> Option<Choice> {
        match action {
            Action::Double => Some(Choice::Double),
            Action::Pass => Some(Choice::Pass),
            Action::Report(Clue::Shuffle) => Some(Choice::Make(Move::Shuffle)),
            Action::Report(Clue::Change { position, .. }) => Some(Choice::Make(Move::Change(position))),
            _ => action.question().map(|question| Choice::Make(Move::Ask(question))),
        }
    }
}

impl std::fmt::Display for Choice {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match *self {
            Choice::Make(Move::Ask(question)) => Action::from(question).fmt(f),
            Choice::Make(Move::Shuffle) => f.pad("shuffle"),
            Choice::Make(Move::Change(position)) => f.pad(&format!("change:{}", position + 1)),
            Choice::Double => Action::Double.fmt(f),
            Choice::Pass => Action::Pass.fmt(f),
        }
    }
}

impl Explain for Choice {
    fn explain(&self, lang: Language) -> String {
        match *self {
            Choice::Make(Move::Ask(Question::Call(call))) => call.to_string(),
            Choice::Make(Move::Ask(Question::HighLow)) => "HIGH&LOW".to_owned(),
            Choice::Make(Move::Ask(Question::Reveal(position))) => {
                say!(lang, "choice-demand", position = position + 1)
            }
            Choice::Make(Move::Change(position)) => say!(lang, "choice-change", position = position + 1),
            Choice::Pass => say!(lang, "choice-pass"),
            _ => self.to_string().to_uppercase(),
        }
    }
}

impl serde::Serialize for Choice {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// The calls worth weighing.
pub(crate) fn shortlist(board: &Board, map: &Relabelling, effort: Effort) -> Vec<Code> {
    let (rules, candidates) = (board.rules(), board.candidates());
    let mut calls = vec![optimal_call(board, map, effort.rough_look())];
    if candidates.len() <= FAR_FROM_THE_END || !board.is_uniform() {
        calls.extend(good_candidates(board, 6));
        calls.extend(board.weighted().max_by_key(|&(_, weight)| weight).map(|(likeliest, _)| likeliest));
        let top = |measure: Measure, count| {
            measure.top_calls_within(rules, candidates, count, effort.rough_look()).calls
        };
        calls.extend(top(Measure::MostParts, 1));
        calls.extend(top(Measure::Entropy, 3));
    }
    calls.into_iter().unique().collect()
}

/// The calls that the board would still take if `call` came next, on average.
pub(crate) fn calls_after(board: &Board, call: Code, effort: Effort) -> f64 {
    let misses = Move::Ask(Question::Call(call)).outcomes(board, effort);
    1.0 + misses.into_iter().map(|(chance, difficulty)| chance * difficulty).sum::<f64>()
}

/// What may be done in the position, with `calls` as the calls. Keeping an item comes before using it.
pub(crate) fn choices(position: &Position<'_>, calls: impl FnOnce() -> Vec<Code>) -> Vec<Choice> {
    let calls = if position.is_to_call() { calls() } else { Vec::new() };
    let options = position.turn.options(position.rules(), None).into_iter().filter_map(Choice::of).dedup();
    let rank = |choice: &Choice| match choice {
        Choice::Pass => 0,
        Choice::Make(made) => made.kind() as usize,
        Choice::Double => usize::MAX,
    };
    calls.into_iter().map(Choice::call).chain(options.ordered_by_key(rank)).collect()
}

/// Each choice with the chance to win after it.
pub(crate) fn weigh(position: &Position<'_>, choices: &[Choice], effort: Effort) -> Vec<(Choice, f64)> {
    let mut search = Expectimax::of(position, effort);
    let house = position.rules().house();
    let state = search.start(position.turn);
    let mut chance = |choice| match choice {
        Choice::Pass => search.value(State { turn: state.turn.after_pass(), ..state }),
        Choice::Double => search.value(State { turn: state.turn.after_item(Item::Double, house), ..state }),
        Choice::Make(made) => search.after_move(state, made),
    };
    let for_me = |first: f32| f64::from(if position.seat == Seat::First { first } else { 1.0 - first });
    choices.iter().map(|&choice| (choice, for_me(chance(choice)).clamp(0.0, 1.0))).collect()
}

/// One of the best choices. It spends no item that gains nothing.
fn one_of_the_best(position: &Position<'_>, choices: &[Choice], rng: &mut Rng) -> Choice {
    let weighed = weigh(position, choices, Effort::of_request(position.rules()));
    let best = weighed.iter().map(|&(_, chance)| chance).fold(0.0, f64::max);
    let within = |margin| {
        weighed.iter().filter(move |(_, chance)| *chance >= best - margin).map(|&(choice, _)| choice)
    };
    let plain =
        within(1e-6).filter(|choice| *choice == Choice::Pass || choice.as_call().is_some()).collect_vec();
    pick(&if plain.is_empty() { within(AS_GOOD).collect_vec() } else { plain }, rng)
}

/// The master's call, with items left aside for this turn.
pub(crate) fn call(position: &Position<'_>, rng: &mut Rng) -> Code {
    let rules = position.rules();
    let calls = shortlist(position.mine, &any_relabelling(rules, rng), Effort::of_request(rules));
    one_of_the_best(position, &calls.iter().copied().map(Choice::call).collect_vec(), rng)
        .as_call()
        .unwrap_or(calls[0])
}

/// The master's action.
pub(crate) fn act(position: &Position<'_>, secret: Option<Code>, rng: &mut Rng) -> Action {
    let rules = position.rules();
    let map = any_relabelling(position.rules(), rng);
    let mut choices = choices(position, || shortlist(position.mine, &map, Effort::of_request(rules)));
    choices.retain(|&choice| match choice {
        Choice::Make(made @ (Move::Shuffle | Move::Change(_))) => {
            secret.is_some_and(|secret| !made.clue(secret).successors(rules, secret).is_empty())
        }
        _ => true,
    });
    match (one_of_the_best(position, &choices, rng), secret) {
        (Choice::Make(Move::Ask(question)), _) => question.into(),
        (Choice::Make(Move::Shuffle), Some(secret)) => {
            Action::Shuffle(hide(position.theirs, Move::Shuffle, secret, rng))
        }
        (Choice::Make(change), Some(secret)) => Action::Change(hide(position.theirs, change, secret, rng)),
        (Choice::Double, _) => Action::Double,
        _ => Action::Pass,
    }
}

/// The new secret. Each legal one has a chance, the feint of an unchanged order included, and
/// those that the opponent will find likely have less, which evens out what it can expect.
fn hide(theirs: &Board, defence: Move, secret: Code, rng: &mut Rng) -> Code {
    let clue = defence.clue(secret);
    let mut after = theirs.clone();
    after.push(clue);
    let choices = clue
        .successors(theirs.rules(), secret)
        .into_iter()
        .map(|code| (code, 1.0 / after.weight_of(code).max(1) as f64));
    pick_weighted(&choices.collect_vec(), rng)
}
