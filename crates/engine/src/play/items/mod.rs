//! Choices in a game with items, by their effect on the chance to win. All of it is an estimate.
//! `docs/researchers/item-search.md` explains the method.

pub(crate) mod book;
mod calls;
pub(crate) mod candidates;
mod features;
pub(crate) mod kits;
mod learning;
pub(crate) mod luck;
pub(crate) mod master;
mod network;
mod search;
mod secret;
mod sets;
#[cfg(test)]
mod tests;
pub(crate) mod training;
pub(crate) mod transitions;

use book::network_for;
use calls::{Aim, Scan, mean_calls};
use candidates::{Packed, candidates_of, likeliest_first, sample};
use itertools::Itertools;
use numeron_rules::{Action, Alphabet, Board, BySeat, Clue, Code, Question, Relabelling, Spell};
use numeron_search::ranked;
use search::{ItemSearch, State};
use sets::Sets;
use transitions::{Move, Ply};

use crate::play::effort::Effort;
use crate::play::position::Position;
use crate::say;
use crate::text::{Explain, Voice};

/// The candidates that stand for a larger set when calls are shortlisted.
const SHORTLIST_SAMPLE: usize = 1500;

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

impl Spell for Choice {
    fn spelt_in(self, alphabet: Alphabet) -> String {
        match self {
            Choice::Make(Move::Ask(question)) => Action::from(question).spelt_in(alphabet),
            Choice::Make(Move::Shuffle) => "shuffle".to_owned(),
            Choice::Make(Move::Change(position)) => format!("change:{}", position + 1),
            Choice::Double => Action::Double.spelt_in(alphabet),
            Choice::Pass => Action::Pass.spelt_in(alphabet),
        }
    }
}

impl Explain<Voice> for Choice {
    fn explain(&self, voice: Voice) -> String {
        match *self {
            Choice::Make(Move::Ask(Question::Call(call))) => voice.spell(call).to_string(),
            Choice::Make(Move::Ask(Question::HighLow)) => "HIGH&LOW".to_owned(),
            Choice::Make(Move::Ask(Question::Reveal(position))) => {
                say!(voice, "choice-demand", position = position + 1)
            }
            Choice::Make(Move::Change(position)) => say!(voice, "choice-change", position = position + 1),
            Choice::Pass => say!(voice, "choice-pass"),
            _ => voice.spell(*self).to_string().to_uppercase(),
        }
    }
}

/// The calls worth weighing. Of calls that are alike, `map` decides which are taken.
pub(crate) fn shortlist(board: &Board, map: &Relabelling, effort: Effort) -> Vec<Code> {
    let rules = board.rules();
    if board.clues().is_empty() {
        return vec![map.apply(board.candidates()[0])];
    }
    let salt = Packed::of(map.apply(board.candidates()[0])).scrambled(0) as u32;
    let set = likeliest_first(&candidates_of(board), salt);
    let set = sample(&set, SHORTLIST_SAMPLE);
    let affordable = (effort.call_scan() / (set.len() + 12)).max(8);
    let mut scan = Scan::new(&set, affordable / 4);
    if !scan.is_settled() {
        let codes = rules.codes();
        let spaced = codes.iter().step_by(codes.len().div_ceil(affordable));
        spaced.for_each(|&call| scan.try_call(Packed::of(map.apply(call))));
        scan.climb(Aim::Learn, if affordable < codes.len() { 3 } else { 0 }, rules.barred_first());
    }
    let aims = [(Aim::Hit, 8), (Aim::Learn, 8), (Aim::HitSoon, 4), (Aim::LearnDigits, 6)];
    let alike = if set.len() > sets::ALIKE_ABOVE { 1 } else { 2 };
    scan.shortlist(aims, alike).into_iter().map(|call| call.code(rules)).collect()
}

/// The calls that the board would still take if `call` came next, on average.
pub(crate) fn calls_after(board: &Board, call: Code, effort: Effort) -> f64 {
    mean_calls(&likeliest_first(&candidates_of(board), 0), Packed::of(call), effort.largest_played_out())
        .into()
}

/// What may be done in the position, with `calls` as the calls. Keeping an item comes before using it.
pub(crate) fn choices(position: &Position<'_>, calls: impl FnOnce() -> Vec<Code>) -> Vec<Choice> {
    let calls = if position.is_to_call() { calls() } else { Vec::new() };
    let options = position.turn.options(position.rules(), None).into_iter().filter_map(Choice::of).dedup();
    let rank = |&choice: &Choice| match choice {
        Choice::Double => i64::MAX,
        _ => Ply::from(choice).item().map_or(-1, |item| item as i64),
    };
    calls.into_iter().map(Choice::call).chain(ranked(options, rank)).collect()
}

/// Each choice with the chance to win after it, as far as the public can tell.
pub(crate) fn weigh(position: &Position<'_>, choices: &[Choice], effort: Effort) -> Vec<(Choice, f64)> {
    let (mut search, state) = search_from(position, 0);
    let plies = choices.iter().map(|&choice| Ply::from(choice)).collect_vec();
    let ratings = search.deepen(state, &plies, effort.item_search());
    choices.iter().zip(ratings).map(|(&choice, rating)| (choice, f64::from(rating).clamp(0.0, 1.0))).collect()
}

fn search_from(position: &Position<'_>, salt: u32) -> (ItemSearch<'static>, State) {
    let mut sets = Sets::new(position.rules(), network_for(position.rules()), salt);
    let boards =
        BySeat::seen_from(position.seat, position.mine, position.theirs).map(|board| sets.of_board(board));
    (ItemSearch::new(sets), State { boards, turn: position.turn })
}
