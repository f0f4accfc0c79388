//! A match as one seat sees it.

use crate::{Board, BySeat, Code, Phase, Rules, Seat};

/// All that one seat may know. It has no place for the opponent's secret.
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    pub(crate) seat: Seat,
    pub(crate) secret: Option<Code>,
    pub(crate) boards: &'a BySeat<Board>,
    pub(crate) phase: Phase,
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

    /// This seat's own secret, unless it is kept outside the program.
    pub fn secret(&self) -> Option<Code> {
        self.secret
    }

    /// This seat's calls, and what they show of the opponent's secret.
    pub fn mine(&self) -> &'a Board {
        &self.boards[self.seat]
    }

    /// The opponent's calls, and what they show of this seat's secret.
    pub fn theirs(&self) -> &'a Board {
        &self.boards[self.seat.other()]
    }

    /// What the match waits for.
    pub fn phase(&self) -> Phase {
        self.phase
    }
}
