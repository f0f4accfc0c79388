//! The seal on the opponent's secret, by which a player can check that it was never changed.

use numeron_rules::{Action, Code, Commitment, Seat};

use crate::game::lifecycle::Game;

impl Game {
    /// Each secret that `seat` has held: its first, and one for each SHUFFLE and CHANGE.
    pub(crate) fn secrets_held(&self, seat: Seat) -> impl Iterator<Item = Code> {
        let later = self.actions().iter().filter_map(move |&(by, action)| match action {
            Action::Shuffle(secret) | Action::Change(secret) if by == seat => Some(secret),
            _ => None,
        });
        self.first_secrets()[seat].into_iter().chain(later)
    }

    /// Their salts differ, so that a SHUFFLE that moved nothing does not show.
    fn commitments(&self) -> impl Iterator<Item = Commitment> {
        let salt = |number: u128| u128::from_be_bytes(self.salt).wrapping_add(number).to_be_bytes();
        let commit = move |(secret, number)| Commitment::new(self.rules(), secret, salt(number));
        self.secrets_held(self.you().other()).zip(0..).map(commit)
    }

    /// The SHA-256 of each secret that the opponent has held.
    pub fn digests(&self) -> Vec<String> {
        self.commitments().map(|commitment| commitment.digest()).collect()
    }

    /// Once the game is over, the text behind each digest.
    pub fn openings(&self) -> Vec<String> {
        self.commitments().filter(|_| self.is_over()).map(|commitment| commitment.opening()).collect()
    }

    /// Once the game is over, the last secret of `seat`.
    pub fn opened_secret(&self, seat: Seat) -> Option<Code> {
        self.referee().filter(|_| self.is_over())?.view(seat).secret()
    }
}
