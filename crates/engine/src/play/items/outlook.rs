//! The chance to win a game with items, by expectimax to the end of the game.
//!
//! The next move on each real board is worked out from its candidates. After that a board is known
//! only by its difficulty, and moves do what the book says they typically do. That leaves few
//! enough states to search them all.

use std::cell::RefCell;
use std::rc::Rc;

use numeron_rules::{Board, Item, Kit, Rules, Seat};
use rustc_hash::FxHashMap;

use super::model::Model;
use super::prospects::{Kind, Move, STEPS, Spread, moves};
use crate::play::position::{Moment, Position};

/// What is known of one side's board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Progress {
    Step(u8),
    /// One of the position's two real boards.
    Real(u8),
    Hit,
}

/// A game during the turn of `seat`. In each pair the caller comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct State {
    pub boards: [Progress; 2],
    pub turn: Turn,
}

/// A state apart from its boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Turn {
    pub items: [Kit; 2],
    pub seat: Seat,
    pub moment: Moment,
    pub waiter_loses_turn: bool,
}

/// The values of states without a real board: for each turn, by both steps. They hold for any
/// position, so each thread keeps those of the rules that it last met.
#[derive(Default)]
struct Typical {
    rules: Option<Rules>,
    values: FxHashMap<Turn, Box<[[f32; STEPS]; STEPS]>>,
}

thread_local!(static TYPICAL: RefCell<Typical> = RefCell::default());

pub(super) struct Outlook<'a> {
    rules: Rules,
    model: &'static Model,
    boards: [&'a Board; 2],
    real_spreads: FxHashMap<(u8, u8), Rc<[Spread]>>,
    real_values: FxHashMap<State, f32>,
    typical: Typical,
}

impl Drop for Outlook<'_> {
    fn drop(&mut self) {
        TYPICAL.set(std::mem::take(&mut self.typical));
    }
}

impl<'a> Outlook<'a> {
    /// The outlook and the state of a position.
    pub fn of(position: &Position<'a>) -> (Outlook<'a>, State) {
        let rules = position.rules();
        let typical = Some(TYPICAL.take())
            .filter(|kept| kept.rules == Some(rules))
            .unwrap_or(Typical { rules: Some(rules), ..Typical::default() });
        let mut boards = [position.mine, position.theirs];
        let mut items = [position.my_items, position.their_items];
        let mut seat = position.seat;
        if !position.is_to_call() {
            boards = [boards[1], boards[0]];
            items = [items[1], items[0]];
            seat = seat.other();
        }
        // Without equalise the seats are alike.
        let seat = if rules.equalise() { seat } else { Seat::First };
        let turn =
            Turn { items, seat, moment: position.moment, waiter_loses_turn: position.waiter_loses_turn };
        let state = State {
            boards: [0, 1].map(|side| {
                if boards[usize::from(side)].has_hit() { Progress::Hit } else { Progress::Real(side) }
            }),
            turn,
        };
        (
            Outlook {
                rules,
                model: Model::of(rules),
                boards,
                real_spreads: FxHashMap::default(),
                real_values: FxHashMap::default(),
                typical,
            },
            state,
        )
    }

    /// The caller's chance to win, a draw counting half.
    pub fn value(&mut self, state: State) -> f32 {
        let [Progress::Step(own), Progress::Step(other)] = state.boards else {
            let value = self.real_values.get(&state).copied().unwrap_or_else(|| self.best(state));
            self.real_values.insert(state, value);
            return value;
        };
        let (own, other) = (usize::from(own), usize::from(other));
        let known = self
            .typical
            .values
            .get(&state.turn)
            .map(|values| values[own][other])
            .filter(|value| !value.is_nan());
        known.unwrap_or_else(|| {
            let value = self.best(state);
            self.typical.values.entry(state.turn).or_insert_with(|| Box::new([[f32::NAN; STEPS]; STEPS]))
                [own][other] = value;
            value
        })
    }

    fn best(&mut self, state: State) -> f32 {
        let [own, other] = state.turn.items;
        let mut values = |kinds: &[(Kind, bool)], pick: fn(f32, f32) -> f32, start: f32| {
            kinds
                .iter()
                .filter(|(_, allowed)| *allowed)
                .fold(start, |best, &(kind, _)| pick(best, self.best_of_kind(state, kind, pick)))
        };
        match state.turn.moment {
            Moment::Defend => {
                let defended = values(
                    &[(Kind::Shuffle, other.holds(Item::Shuffle)), (Kind::Change, other.holds(Item::Change))],
                    f32::min,
                    1.0,
                );
                defended.min(self.value(state.at(Moment::Attack)))
            }
            Moment::Attack => {
                let asked = values(
                    &[
                        (Kind::HighLow, own.holds(Item::HighLow)),
                        (Kind::Slash, own.holds(Item::Slash)),
                        (Kind::Target, own.holds(Item::Target)),
                    ],
                    f32::max,
                    0.0,
                );
                let doubled = if own.holds(Item::Double) { self.value(state.doubled()) } else { 0.0 };
                asked.max(doubled).max(self.value(state.at(Moment::Call)))
            }
            Moment::Demand if state.boards[1] == Progress::Hit => self.value(state.at(Moment::FirstOfTwo)),
            Moment::Demand => values(&[(Kind::Reveal, true)], f32::min, 1.0),
            Moment::FirstOfTwo | Moment::Call => values(&[(Kind::Call, true)], f32::max, 0.0),
        }
    }

    fn best_of_kind(&mut self, state: State, kind: Kind, pick: fn(f32, f32) -> f32) -> f32 {
        let (real, model);
        let spreads = match state.boards[usize::from(kind == Kind::Reveal)] {
            Progress::Real(side) => {
                let board = self.boards[usize::from(side)];
                let spreads = || moves(board, kind).into_iter().map(|made| made.spread(board)).collect();
                real = self.real_spreads.entry((side, kind as u8)).or_insert_with(spreads).clone();
                &real[..]
            }
            Progress::Step(step) => {
                model = self.model;
                model.spreads(step, kind)
            }
            Progress::Hit => unreachable!("a side that has hit makes no move"),
        };
        spreads
            .iter()
            .map(|spread| self.after(state, kind, spread))
            .reduce(pick)
            .expect("every kind has a move")
    }

    /// The caller's chance after a move on a real board.
    pub fn after_move(&mut self, state: State, made: Move) -> f32 {
        let spread = made.spread(self.boards[usize::from(made.kind() == Kind::Reveal)]);
        self.after(state, made.kind(), &spread)
    }

    fn after(&mut self, mut state: State, kind: Kind, spread: &Spread) -> f32 {
        let costs_turn = self.rules.house().item_costs_turn;
        let mut spend = |side: usize, item| state.turn.items[side] = state.turn.items[side].without(item);
        match kind {
            Kind::HighLow => spend(0, Item::HighLow),
            Kind::Slash => spend(0, Item::Slash),
            Kind::Target => spend(0, Item::Target),
            Kind::Shuffle => spend(1, Item::Shuffle),
            Kind::Change => spend(1, Item::Change),
            Kind::Call | Kind::Reveal => {}
        }
        let next = match kind {
            Kind::Call => (state.turn.moment == Moment::FirstOfTwo).then_some(Moment::Call),
            Kind::Reveal => Some(Moment::FirstOfTwo),
            Kind::Shuffle | Kind::Change => Some(Moment::Attack),
            _ => (!costs_turn).then_some(Moment::Call),
        };
        state.turn.waiter_loses_turn |= costs_turn && matches!(kind, Kind::Shuffle | Kind::Change);
        let hit = if kind == Kind::Call {
            spread.chance_to_hit()
                * self.end_turn(State { boards: [Progress::Hit, state.boards[1]], ..state })
        } else {
            0.0
        };
        spread.0.iter().fold(hit, |sum, &(step, chance)| {
            state.boards[usize::from(kind == Kind::Reveal)] = Progress::Step(step);
            sum + chance
                * if let Some(moment) = next { self.value(state.at(moment)) } else { self.end_turn(state) }
        })
    }

    fn end_turn(&mut self, state: State) -> f32 {
        let State { boards: [own, other], turn: Turn { items, seat, waiter_loses_turn, .. } } = state;
        let last_turn_is_due = self.rules.equalise() && seat == Seat::First && !waiter_loses_turn;
        let turn = Turn { moment: Moment::Defend, waiter_loses_turn: false, ..state.turn };
        match (own, other) {
            (Progress::Hit, Progress::Hit) => 0.5,
            (_, Progress::Hit) => 0.0,
            (Progress::Hit, _) if !last_turn_is_due => 1.0,
            _ if waiter_loses_turn => self.value(State { turn, ..state }),
            _ => {
                let seat = if self.rules.equalise() { seat.other() } else { seat };
                1.0 - self.value(State {
                    boards: [other, own],
                    turn: Turn { items: [items[1], items[0]], seat, ..turn },
                })
            }
        }
    }
}

impl State {
    pub fn at(mut self, moment: Moment) -> State {
        self.turn.moment = moment;
        self
    }

    pub fn doubled(mut self) -> State {
        self.turn.items[0] = self.turn.items[0].without(Item::Double);
        self.at(Moment::Demand)
    }
}
