//! A match as one seat sees it.

use crate::referee::{Public, Step};
use crate::{Board, Code, Event, Item, Kit, Phase, Rules, Seat};

/// All that one seat may know. It has no place for the opponent's secret.
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    pub(crate) seat: Seat,
    pub(crate) secret: Option<Code>,
    pub(crate) public: &'a Public,
    pub(crate) events: &'a [Event],
}

impl<'a> View<'a> {
    /// The rules of the game.
    pub fn rules(&self) -> Rules {
        self.mine().rules()
    }

    /// Whose view this is.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// This seat's own secret as it now stands, unless it is kept outside the program.
    pub fn secret(&self) -> Option<Code> {
        self.secret
    }

    /// What this seat has learnt about the opponent's secret.
    pub fn mine(&self) -> &'a Board {
        &self.public.boards[self.seat]
    }

    /// What the opponent has learnt about this seat's secret.
    pub fn theirs(&self) -> &'a Board {
        &self.public.boards[self.seat.other()]
    }

    /// What the match waits for.
    pub fn phase(&self) -> Phase {
        self.public.phase()
    }

    /// All that has happened, oldest first.
    pub fn events(&self) -> &'a [Event] {
        self.events
    }

    /// The items that `seat` declared.
    pub fn kit(&self, seat: Seat) -> Kit {
        self.public.kits[seat]
    }

    /// The items that `seat` has yet to use.
    pub fn unspent(&self, seat: Seat) -> Kit {
        self.public.unspent[seat]
    }

    /// Whether this seat may use `item` now.
    pub fn may_use(&self, item: Item) -> bool {
        self.public.may_use(self.seat, item).is_ok()
    }

    /// Whether the coming call is the first of a DOUBLE's two.
    pub fn calls_twice(&self) -> bool {
        matches!(self.public.step, Step::Demand | Step::FirstOfTwo)
    }

    /// Whether a defence item has cost `seat` its next turn, under that house rule.
    pub fn loses_turn(&self, seat: Seat) -> bool {
        self.public.loses_turn[seat]
    }
}
