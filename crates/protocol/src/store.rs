//! Where the handler keeps games.

use numeron_engine::{GameSummary, Record};

use crate::error::Error;

/// One person's games.
pub trait GameStore {
    /// A game, if the person has one with this number.
    ///
    /// # Errors
    /// If it cannot be read.
    fn load(&mut self, id: u32) -> Result<Option<Record>, Error>;

    /// Saves the game last loaded as `id`, or a new one, and returns its number.
    ///
    /// # Errors
    /// If it cannot be written.
    fn save(&mut self, id: Option<u32>, record: &Record) -> Result<u32, Error>;

    /// Every game with its number, the highest first.
    ///
    /// # Errors
    /// If they cannot be read.
    fn games(&mut self) -> Result<Vec<(u32, Record)>, Error>;

    /// The summary of every game, the one that began last first.
    ///
    /// # Errors
    /// If they cannot be read.
    fn summaries(&mut self) -> Result<Vec<GameSummary>, Error> {
        let mut games: Vec<_> =
            self.games()?.iter().map(|(id, record)| GameSummary::of(*id, record)).collect();
        games.sort_by(|a, b| b.started.cmp(&a.started));
        Ok(games)
    }
}
