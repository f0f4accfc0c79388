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
    /// The same game with the seats' names swapped.
    fn mirrored(self) -> State {
        let State { boards, turn } = self;
        let unspent = BySeat::new(turn.unspent.second, turn.unspent.first);
        State {
            boards: BySeat::new(boards.second, boards.first),
            turn: Turn { caller: turn.caller.other(), unspent, ..turn },
        }
    }

    /// The seat whose board a move of this kind changes.
    fn learner(self, kind: Kind) -> Seat {
        if kind == Kind::Reveal { self.turn.caller.other() } else { self.turn.caller }
    }
}

/// The values of states without a real board: for each turn, by both difficulties. They hold for
/// any position, so each thread keeps those of the rules that it last met.
#[derive(Default)]
struct TypicalValues {
    rules: Option<Rules>,
    by_turn: FxHashMap<Turn, Box<[[f32; STEPS]; STEPS]>>,
}

thread_local!(static TYPICAL: RefCell<TypicalValues> = RefCell::default());

/// The search from one position. Every value is the first seat's chance, a draw counting half.
pub(super) struct Expectimax<'a> {
    rules: Rules,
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
    pub fn of(position: &Position<'a>) -> Expectimax<'a> {
        let rules = position.rules();
        let kept = Some(TYPICAL.take()).filter(|kept| kept.rules == Some(rules));
        Expectimax {
            rules,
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
    pub fn value(&mut self, mut state: State) -> f32 {
        if let Some(outcome) =
            state.turn.outcome(self.rules, state.boards.map(|board| board == Progress::Hit))
        {
            return outcome.winner().map_or(0.5, |winner| f32::from(winner == Seat::First));
        }
        // States that play alike are searched once. The seats differ only under equalise, and
        // every last call of a turn is like any other.
        if !self.rules.equalise() && state.turn.caller == Seat::Second {
            return 1.0 - self.value(state.mirrored());
        }
        if matches!(state.turn.step, Step::Attack | Step::SecondOfTwo) && state.turn.usable_items().is_empty()
        {
            state.turn.step = Step::Call;
        }
        let BySeat { first: Progress::Typical(first), second: Progress::Typical(second) } = state.boards
        else {
            let value = self.real_values.get(&state).copied().unwrap_or_else(|| self.best(state));
            self.real_values.insert(state, value);
            return value;
        };
        let (first, second) = (usize::from(first), usize::from(second));
        let known = self.typical.by_turn.get(&state.turn).map(|values| values[first][second]);
        known.filter(|value| !value.is_nan()).unwrap_or_else(|| {
            let value = self.best(state);
            let unknown = || Box::new([[f32::NAN; STEPS]; STEPS]);
            self.typical.by_turn.entry(state.turn).or_insert_with(unknown)[first][second] = value;
            value
        })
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
                let board = self.boards[seat];
                let work_out = || moves(board, kind).into_iter().map(|made| made.transition(board)).collect();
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
        self.after(state, made.kind(), &made.transition(board))
    }

    /// A side that has hit learns only by a demand, under equalise, and has no use for the digit.
    fn after_idle_demand(&mut self, state: State) -> f32 {
        self.value(State { turn: state.turn.after_demand(), ..state })
    }

    fn after(&mut self, state: State, kind: Kind, transition: &Transition) -> f32 {
        let house = self.rules.house();
        let mut value = |progress, turn| {
            let mut boards = state.boards;
            boards[state.learner(kind)] = progress;
            self.value(State { boards, turn })
        };
        let (hit, next) = match kind.item() {
            Some(item) => (0.0, state.turn.after_item(item, house)),
            None if kind == Kind::Reveal => (0.0, state.turn.after_demand()),
            None => (
                transition.chance_to_hit() * value(Progress::Hit, state.turn.after_call(true)),
                state.turn.after_call(false),
            ),
        };
        transition
            .0
            .iter()
            .fold(hit, |sum, &(step, chance)| sum + chance * value(Progress::Typical(step), next))
    }
}

fn better_for(seat: Seat) -> fn(f32, f32) -> f32 {
    if seat == Seat::First { f32::max } else { f32::min }
}
