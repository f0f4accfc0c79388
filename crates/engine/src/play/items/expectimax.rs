//! The chance to win a game with items, by expectimax to the end of the game.
//!
//! The next move on each real board is worked out from its candidates. After that a board is known
//! only by its difficulty, and moves do what the book says they typically do. That leaves few
//! enough states to search them all.

use std::cell::RefCell;
use std::rc::Rc;

use numeron_rules::{Board, BySeat, Item, Rules, Seat, Step, Turn};
use rustc_hash::FxHashMap;

use super::book::Book;
use super::transitions::{Kind, Move, STEPS, Transition, moves};
use crate::play::effort::Effort;
use crate::play::position::Position;

/// What is known of one side's board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Progress {
    /// Only its step on the scale of difficulty.
    Typical(u8),
    /// It is the board that this seat has in the position.
    Real(Seat),
    Hit,
}

/// A game as the search sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct State {
    pub boards: BySeat<Progress>,
    pub turn: Turn,
}

impl State {
    /// The seat whose board a move of this kind changes.
    fn learner(self, kind: Kind) -> Seat {
        if kind == Kind::Reveal { self.turn.caller.other() } else { self.turn.caller }
    }
}

/// The values of states without a real board. They hold for any position, so each thread keeps those
/// of the rules that it last met.
#[derive(Default)]
struct TypicalValues {
    rules: Option<Rules>,
    grid_of_turn: FxHashMap<Turn, GridView>,
    /// For one turn each, the values by both seats' difficulties, or NaN where none is known yet.
    grids: Vec<(Turn, Box<[[f32; STEPS]; STEPS]>)>,
}

/// Where the values of a turn are kept. Turns that play alike share a grid.
#[derive(Clone, Copy)]
struct GridView {
    index: usize,
    /// The grid is for the same game with the seats' names swapped.
    is_mirrored: bool,
}

impl TypicalValues {
    fn view(&mut self, rules: Rules, turn: Turn) -> GridView {
        if let Some(&view) = self.grid_of_turn.get(&turn) {
            return view;
        }
        // The seats differ only under equalise, and every last call of a turn is like any other.
        let view = if !rules.equalise() && turn.caller == Seat::Second {
            let unspent = BySeat::new(turn.unspent.second, turn.unspent.first);
            GridView { is_mirrored: true, ..self.view(rules, Turn { caller: Seat::First, unspent, ..turn }) }
        } else if matches!(turn.step, Step::Attack | Step::SecondOfTwo) && turn.usable_items().is_empty() {
            self.view(rules, Turn { step: Step::Call, ..turn })
        } else {
            self.grids.push((turn, Box::new([[f32::NAN; STEPS]; STEPS])));
            GridView { index: self.grids.len() - 1, is_mirrored: false }
        };
        self.grid_of_turn.insert(turn, view);
        view
    }
}

thread_local!(static TYPICAL: RefCell<TypicalValues> = RefCell::default());

/// The search from one position. Every value is the first seat's chance, a draw counting half.
pub(super) struct Expectimax<'a> {
    rules: Rules,
    effort: Effort,
    book: &'static Book,
    boards: BySeat<&'a Board>,
    real_transitions: FxHashMap<(Seat, Kind), Rc<[Transition]>>,
    real_values: FxHashMap<State, f32>,
    typical: TypicalValues,
}

impl Drop for Expectimax<'_> {
    fn drop(&mut self) {
        TYPICAL.set(std::mem::take(&mut self.typical));
    }
}

impl<'a> Expectimax<'a> {
    pub fn of(position: &Position<'a>, effort: Effort) -> Expectimax<'a> {
        let rules = position.rules();
        let kept = Some(TYPICAL.take()).filter(|kept| kept.rules == Some(rules));
        Expectimax {
            rules,
            effort,
            book: Book::of(rules),
            boards: BySeat::seen_from(position.seat, position.mine, position.theirs),
            real_transitions: FxHashMap::default(),
            real_values: FxHashMap::default(),
            typical: kept.unwrap_or(TypicalValues { rules: Some(rules), ..TypicalValues::default() }),
        }
    }

    /// The state of the real boards in `turn`.
    pub fn start(&self, turn: Turn) -> State {
        let progress = |seat| if self.boards[seat].has_hit() { Progress::Hit } else { Progress::Real(seat) };
        State { boards: BySeat::new(Seat::First, Seat::Second).map(progress), turn }
    }

    /// The value with best play by both.
    pub fn value(&mut self, state: State) -> f32 {
        if let Some(outcome) =
            state.turn.outcome(self.rules, state.boards.map(|board| board == Progress::Hit))
        {
            return outcome.winner().map_or(0.5, |winner| f32::from(winner == Seat::First));
        }
        if let BySeat { first: Progress::Typical(first), second: Progress::Typical(second) } = state.boards {
            let view = self.typical.view(self.rules, state.turn);
            return self.typical_value(view, BySeat::new(first, second));
        }
        let value = self.real_values.get(&state).copied().unwrap_or_else(|| self.best(state));
        self.real_values.insert(state, value);
        value
    }

    #[inline]
    fn typical_value(&mut self, view: GridView, steps: BySeat<u8>) -> f32 {
        let steps = if view.is_mirrored { BySeat::new(steps.second, steps.first) } else { steps };
        let BySeat { first, second } = steps.map(usize::from);
        let (turn, grid) = &self.typical.grids[view.index];
        let mut value = grid[first][second];
        if value.is_nan() {
            value = self.best(State { boards: steps.map(Progress::Typical), turn: *turn });
            self.typical.grids[view.index].1[first][second] = value;
        }
        if view.is_mirrored { 1.0 - value } else { value }
    }

    /// The value of the actor's best choice: to go on without an item, or to use one.
    fn best(&mut self, state: State) -> f32 {
        let turn = state.turn;
        let without_item = match turn.step {
            Step::Defend => self.value(State { turn: turn.after_pass(), ..state }),
            Step::Attack => self.value(State { turn: Turn { step: Step::Call, ..turn }, ..state }),
            Step::Demand => self.best_of_kind(state, Kind::Reveal),
            Step::FirstOfTwo | Step::SecondOfTwo | Step::Call => self.best_of_kind(state, Kind::Call),
        };
        let with_item = |item| match Kind::of(item) {
            Some(kind) => self.best_of_kind(state, kind),
            None => self.value(State { turn: turn.after_item(Item::Double, self.rules.house()), ..state }),
        };
        turn.usable_items().items().map(with_item).fold(without_item, better_for(turn.actor()))
    }

    fn best_of_kind(&mut self, state: State, kind: Kind) -> f32 {
        let real;
        let transitions = match state.boards[state.learner(kind)] {
            Progress::Real(seat) => {
                let (board, effort) = (self.boards[seat], self.effort);
                let work_out = || {
                    moves(board, kind, effort)
                        .into_iter()
                        .map(|made| made.transition(board, effort))
                        .collect()
                };
                real = self.real_transitions.entry((seat, kind)).or_insert_with(work_out).clone();
                &real[..]
            }
            Progress::Typical(step) => self.book.transitions(step, kind),
            Progress::Hit => return self.after_idle_demand(state),
        };
        let values = transitions.iter().map(|transition| self.after(state, kind, transition));
        values.reduce(better_for(state.turn.actor())).expect("every kind has a move")
    }

    /// The value after a move on a real board.
    pub fn after_move(&mut self, state: State, made: Move) -> f32 {
        let board = self.boards[state.learner(made.kind())];
        if board.has_hit() {
            return self.after_idle_demand(state);
        }
        self.after(state, made.kind(), &made.transition(board, self.effort))
    }

    /// A side that has hit learns only by a demand, under equalise, and has no use for the digit.
    fn after_idle_demand(&mut self, state: State) -> f32 {
        self.value(State { turn: state.turn.after_demand(), ..state })
    }

    fn after(&mut self, state: State, kind: Kind, transition: &Transition) -> f32 {
        let learner = state.learner(kind);
        let other = state.boards[learner.other()];
        let with = |progress, turn| State { boards: BySeat::seen_from(learner, progress, other), turn };
        let (hit, next) = match kind.item() {
            Some(item) => (0.0, state.turn.after_item(item, self.rules.house())),
            None if kind == Kind::Reveal => (0.0, state.turn.after_demand()),
            None => {
                let after_hit = self.value(with(Progress::Hit, state.turn.after_call(true)));
                (transition.chance_to_hit() * after_hit, state.turn.after_call(false))
            }
        };
        let misses = transition.0.iter();
        // Nearly all the time goes here, so the grid is looked up once for all outcomes.
        if let Progress::Typical(other) = other {
            let view = self.typical.view(self.rules, next);
            let value = |&(step, chance): &(u8, f32)| {
                chance * self.typical_value(view, BySeat::seen_from(learner, step, other))
            };
            return hit + misses.map(value).sum::<f32>();
        }
        hit + misses
            .map(|&(step, chance)| chance * self.value(with(Progress::Typical(step), next)))
            .sum::<f32>()
    }
}

fn better_for(seat: Seat) -> fn(f32, f32) -> f32 {
    if seat == Seat::First { f32::max } else { f32::min }
}
