//! Saved games and rooms, in one SQLite file that several programs may share.

mod open;
mod rooms;

use std::path::{Path, PathBuf};

use numeron_engine::{Explain, Language, Record, RecordError, printable, say};
use rusqlite::{Connection, OptionalExtension, params};

/// The owner of the games played in the terminal. No visitor's name is this short.
pub const LOCAL: &str = "local";

/// Why the store cannot be used. The file is left as it is.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.explain(Language::English))]
#[non_exhaustive]
pub enum StoreError {
    /// The file is not this program's database, or is damaged.
    Damaged(PathBuf),
    /// A later release wrote the file.
    Newer(PathBuf),
    /// The file cannot be read or written, for this reason.
    Unavailable(PathBuf, String),
    /// One game cannot be opened.
    Record(#[from] RecordError),
}

impl Explain for StoreError {
    fn explain(&self, lang: Language) -> String {
        let shown = |path: &Path| printable(&path.to_string_lossy());
        match self {
            StoreError::Damaged(path) => say!(lang, "store-damaged", path = shown(path)),
            StoreError::Newer(path) => say!(lang, "store-newer", path = shown(path)),
            StoreError::Unavailable(path, cause) => {
                say!(lang, "store-unavailable", path = shown(path), cause)
            }
            StoreError::Record(error) => error.explain(lang),
        }
    }
}

/// Where a game is kept, and which saving of it a program has seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    /// The game's number.
    pub id: u32,
    revision: u32,
}

/// One owner's games, newest first.
#[derive(Debug, Default)]
pub struct Games {
    /// Each with its number.
    pub records: Vec<(u32, Record)>,
    /// The numbers of those that cannot be opened.
    pub unreadable: Vec<u32>,
}

/// A game that is ready to be written. Making one replays the game, so it is made before any lock or
/// transaction is taken: every room waits for the one writer.
pub struct GameRow {
    json: String,
    is_over: bool,
    started: Option<String>,
}

impl GameRow {
    /// The row of a record.
    pub fn of(record: &Record) -> GameRow {
        GameRow {
            json: record.to_json(),
            is_over: record.replay().outcome().is_some(),
            started: record.started.clone(),
        }
    }
}

/// Reads a number, `started` and `record`.
fn game(row: &rusqlite::Row<'_>) -> rusqlite::Result<(u32, Result<Record, RecordError>)> {
    Ok((row.get(0)?, Record::from_stored(&row.get::<_, String>(2)?, row.get(1)?)))
}

/// An open database.
pub struct Store {
    connection: Connection,
    path: PathBuf,
}

impl Store {
    /// The file's name in the data folder.
    pub const FILE: &str = "games.sqlite";

    fn run<T>(&self, work: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T, StoreError> {
        work(&self.connection).map_err(|error| open::failure(&self.path, &error))
    }

    /// Saves a game in `slot`, or as a new game. If another program has saved to the slot since,
    /// this one's game gets a new number, so that both are kept.
    ///
    /// # Errors
    /// If the file cannot be written.
    pub fn save(&self, owner: &str, slot: Option<Slot>, record: &Record) -> Result<Slot, StoreError> {
        self.save_row(owner, slot, &GameRow::of(record))
    }

    /// As [`Store::save`], for a game that is ready to be written.
    ///
    /// # Errors
    /// If the file cannot be written.
    pub fn save_row(&self, owner: &str, slot: Option<Slot>, row: &GameRow) -> Result<Slot, StoreError> {
        let GameRow { json, is_over, started } = row;
        const UPDATE: &str = "UPDATE games
                              SET record = ?, is_over = ?, revision = revision + 1, updated = unixepoch('subsec')
                              WHERE id = ? AND revision = ? AND owner = ?";
        const INSERT: &str = "INSERT INTO games (owner, record, is_over, started)
                              VALUES (?, ?, ?, coalesce(?, strftime('%Y-%m-%dT%H:%M:%SZ')))";
        self.run(|db| {
            if let Some(Slot { id, revision }) = slot
                && db.prepare_cached(UPDATE)?.execute(params![json, is_over, id, revision, owner])? == 1
            {
                return Ok(Slot { id, revision: revision + 1 });
            }
            db.prepare_cached(INSERT)?.execute(params![owner, json, is_over, started])?;
            Ok(Slot { id: db.last_insert_rowid() as u32, revision: 0 })
        })
    }

    /// One of the owner's games.
    ///
    /// # Errors
    /// If the file or the game cannot be read.
    pub fn load(&self, owner: &str, id: u32) -> Result<Option<(Slot, Record)>, StoreError> {
        const SELECT: &str = "SELECT revision, started, record FROM games WHERE id = ? AND owner = ?";
        let found =
            self.run(|db| db.prepare_cached(SELECT)?.query_row(params![id, owner], game).optional())?;
        found.map(|(revision, record)| Ok((Slot { id, revision }, record?))).transpose()
    }

    /// The number of the owner's game that was played last, or of the last unfinished one.
    ///
    /// # Errors
    /// If the file cannot be read.
    pub fn latest(&self, owner: &str, unfinished: bool) -> Result<Option<u32>, StoreError> {
        const SELECT: &str =
            "SELECT id FROM games WHERE owner = ? AND NOT (? AND is_over) ORDER BY updated DESC, id DESC";
        self.run(|db| db.query_row(SELECT, params![owner, unfinished], |row| row.get(0)).optional())
    }

    /// The owner's games.
    ///
    /// # Errors
    /// If the file cannot be read.
    pub fn games(&self, owner: &str) -> Result<Games, StoreError> {
        const SELECT: &str = "SELECT id, started, record FROM games WHERE owner = ? ORDER BY id DESC";
        self.run(|db| {
            let mut games = Games::default();
            for row in db.prepare_cached(SELECT)?.query_map([owner], game)? {
                match row? {
                    (id, Ok(record)) => games.records.push((id, record)),
                    (id, Err(_)) => games.unreadable.push(id),
                }
            }
            Ok(games)
        })
    }
}
