//! The public state of a game, for one side that has a choice to make.

use numeron_rules::{Board, Item, Kit, Phase, Rules, Seat, View};
use numeron_search::Standing;

/// The kind of choice to be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Moment {
    /// The opponent is about to call: use a defence item or pass.
    Defend,
    /// Call, or use an attack item first.
    Attack,
    /// The opponent uses DOUBLE: demand a position.
    Demand,
    /// Make the first of two calls.
    FirstOfTwo,
    /// Make the last call of this turn.
    Call,
}

/// All that a choice may rest on, own secret aside.
#[derive(Clone, Copy, Debug)]
pub struct Position<'a> {
    pub(crate) mine: &'a Board,
    pub(crate) theirs: &'a Board,
    pub(crate) my_items: Kit,
    pub(crate) their_items: Kit,
    pub(crate) seat: Seat,
    pub(crate) moment: Moment,
    /// A defence item has cost the side that waits its next turn.
    pub(crate) waiter_loses_turn: bool,
    /// Under equalise, a hit by the opponent has not yet ended the game.
    pub(crate) has_last_turn: bool,
}

impl<'a> Position<'a> {
    /// The start of a turn in a game without items. The seat follows from the number of calls.
    pub fn new(mine: &'a Board, theirs: &'a Board) -> Position<'a> {
        let is_behind = mine.rows().count() < theirs.rows().count();
        let seat = if is_behind { Seat::Second } else { Seat::First };
        let kit = Kit::default();
        Position {
            mine,
            theirs,
            my_items: kit,
            their_items: kit,
            seat,
            moment: Moment::Attack,
            waiter_loses_turn: false,
            has_last_turn: is_behind
                && mine.rules().equalise()
                && theirs.rows().next_back().is_some_and(|row| row.is_hit()),
        }
    }

    /// The same with the kits that both sides declared, less what the boards show to be spent.
    #[must_use]
    pub fn with_kits(self, my_kit: Kit, their_kit: Kit) -> Position<'a> {
        // A DOUBLE or a defence item shows on the other side's board.
        let unspent = |kit: Kit, own: &Board, other: &Board| {
            let shows_on_other = |item: &Item| item.is_defence() || *item == Item::Double;
            let items =
                |board: &Board| board.clues().iter().filter_map(|clue| clue.item()).collect::<Vec<_>>();
            let spent = items(own).into_iter().filter(|item| !shows_on_other(item));
            spent.chain(items(other).into_iter().filter(shows_on_other)).fold(kit, Kit::without)
        };
        let just_asked = self
            .mine
            .clues()
            .last()
            .and_then(|clue| clue.item())
            .is_some_and(|item| matches!(item, Item::HighLow | Item::Slash | Item::Target));
        Position {
            my_items: unspent(my_kit, self.mine, self.theirs),
            their_items: unspent(their_kit, self.theirs, self.mine),
            moment: if just_asked && !self.rules().house().item_costs_turn {
                Moment::Call
            } else {
                self.moment
            },
            ..self
        }
    }

    /// The position of a seat, if the match waits for it to choose.
    pub fn of(view: View<'a>) -> Option<Position<'a>> {
        let seat = view.seat();
        let other = view.seat().other();
        let (moment, waiter) = match view.phase() {
            phase if phase.actor() != Some(seat) => return None,
            Phase::Defend(_) => (Moment::Defend, seat),
            Phase::Demand(_) => (Moment::Demand, seat),
            Phase::Call(_) if view.calls_twice() => (Moment::FirstOfTwo, other),
            Phase::Call(_) if Item::ALL.into_iter().any(|item| view.may_use(item)) => (Moment::Attack, other),
            Phase::Call(_) => (Moment::Call, other),
            _ => return None,
        };
        Some(Position {
            mine: view.mine(),
            theirs: view.theirs(),
            my_items: view.unspent(seat),
            their_items: view.unspent(other),
            seat,
            moment,
            waiter_loses_turn: view.loses_turn(waiter),
            has_last_turn: true,
        })
    }

    pub(crate) fn rules(&self) -> Rules {
        self.mine.rules()
    }

    pub(crate) fn is_to_call(&self) -> bool {
        !matches!(self.moment, Moment::Defend | Moment::Demand)
    }

    /// Whether the caller has hit, or the other side has and no last turn is due.
    pub(crate) fn is_over(&self) -> bool {
        self.is_to_call() && (self.mine.has_hit() || self.theirs.has_hit() && !self.has_last_turn)
    }

    /// The position as a plain race, if items play no further part in it and nobody has hit.
    pub(crate) fn standing(&self) -> Option<Standing<'a>> {
        let is_plain = |board: &Board| board.is_uniform() && !board.has_hit();
        let has_items = !self.my_items.is_empty() || !self.their_items.is_empty() || self.waiter_loses_turn;
        (matches!(self.moment, Moment::Attack | Moment::Call)
            && !has_items
            && is_plain(self.mine)
            && is_plain(self.theirs))
        .then(|| Standing { mine: self.mine.candidates(), theirs: self.theirs.candidates(), seat: self.seat })
    }
}
