//! What the database and the browser both offer.

use serde::Serialize;

use super::filing::{Filing, Tag};
use crate::formats::record::Record;
use crate::game::stats::GameSummary;

/// The games that have a tag, the one that began last first, and among equals the highest number.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Selection {
    /// The tag, as it is stored.
    pub tag: String,
    /// What their `started` begins with.
    pub started: String,
    /// How many to pass over.
    pub offset: usize,
    /// The most to take.
    pub limit: Option<usize>,
}

impl Selection {
    /// All games with this tag.
    pub fn of(tag: Tag) -> Selection {
        Selection { tag: tag.to_string(), started: String::new(), offset: 0, limit: None }
    }

    /// Only the first `limit`.
    #[must_use]
    pub fn latest(self, limit: usize) -> Selection {
        self.page(0, Some(limit))
    }

    /// Only those from `offset` on, and at most `limit`.
    #[must_use]
    pub fn page(self, offset: usize, limit: Option<usize>) -> Selection {
        Selection { offset, limit, ..self }
    }

    /// Only those that began in the same second as `time`, which is in RFC 3339 and UTC.
    #[must_use]
    pub fn begun_at(self, time: &str) -> Selection {
        Selection { started: time.chars().take("2026-12-25T09:30:00".len()).collect(), ..self }
    }

    /// Whether a game belongs to it, on whichever page.
    pub fn admits(&self, tags: &[String], started: &str) -> bool {
        tags.contains(&self.tag) && started.starts_with(&self.started)
    }
}

/// One person's games.
pub trait GameStore {
    /// Why games cannot be read or written.
    type Error;

    /// A game, if the person has one with this number.
    ///
    /// # Errors
    /// If it cannot be read.
    fn load(&mut self, id: u32) -> Result<Option<Record>, Self::Error>;

    /// Saves the game that was loaded as `id`, or a new one, and returns its number.
    ///
    /// # Errors
    /// If it cannot be written.
    fn save(&mut self, id: Option<u32>, record: &Record) -> Result<u32, Self::Error>;

    /// Replaces the filing of the game that was loaded as `id`, unless that has been saved or deleted since.
    ///
    /// # Errors
    /// If it cannot be written.
    fn refile(&mut self, id: u32, filing: &Filing) -> Result<(), Self::Error>;

    /// Deletes a game, readable or not, and says whether there was one. No later game gets its number.
    ///
    /// # Errors
    /// If it cannot be written.
    fn delete(&mut self, id: u32) -> Result<bool, Self::Error>;

    /// Saves several games, each as [`GameStore::save`] would. A store that can fail midway must keep all or none.
    ///
    /// # Errors
    /// If they cannot be written.
    fn save_all(&mut self, games: &[(Option<u32>, &Record)]) -> Result<(), Self::Error> {
        games.iter().try_for_each(|&(id, record)| self.save(id, record).map(drop))
    }

    /// Shows `visit` the summary of each selected game, in order.
    ///
    /// # Errors
    /// If they cannot be read.
    fn each(&mut self, selection: &Selection, visit: &mut dyn FnMut(GameSummary)) -> Result<(), Self::Error>;

    /// The time that a new game would be given, in RFC 3339.
    ///
    /// # Errors
    /// If the store cannot be asked.
    fn now(&mut self) -> Result<String, Self::Error>;

    /// The number of games with this tag.
    ///
    /// # Errors
    /// If they cannot be counted.
    fn count(&mut self, tag: Tag) -> Result<usize, Self::Error>;

    /// The numbers of the games that are known to be unreadable.
    ///
    /// # Errors
    /// If they cannot be listed.
    fn damaged(&mut self) -> Result<Vec<u32>, Self::Error>;

    /// The summaries of the selected games, in order.
    ///
    /// # Errors
    /// If they cannot be read.
    fn list(&mut self, selection: &Selection) -> Result<Vec<GameSummary>, Self::Error> {
        let mut games = Vec::new();
        self.each(selection, &mut |game| games.push(game))?;
        Ok(games)
    }
}
