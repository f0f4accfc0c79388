//! One game into the database, and out of it.

use numeron_engine::Record;
use numeron_engine::history::{Filing, Tag};
use rusqlite::{OptionalExtension, params};

use crate::database::Store;
use crate::error::StoreError;
use crate::filing;
use crate::visitors::owner;

/// Where a game is kept, and which saving of it a program has seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    /// The game's number.
    pub id: u32,
    revision: u32,
}

/// A game that is ready to be written. Making one replays the game, so it is made before a transaction
/// is begun, which every other thread waits for.
pub struct GameRow {
    json: String,
    filing: Filing,
    started: Option<String>,
}

impl GameRow {
    /// The row of a record.
    pub fn of(record: &Record) -> GameRow {
        GameRow { json: record.to_json(), filing: Filing::of(record), started: record.started.clone() }
    }
}

impl Store {
    /// Saves a game in `slot`, or as a new game. If another program has saved to the slot since,
    /// this one's game gets a new number, so that both are kept.
    ///
    /// # Errors
    /// If the file cannot be written, or a visitor is at a limit. Games in play may pass one by a tenth.
    pub fn save(&self, visitor: &str, slot: Option<Slot>, record: &Record) -> Result<Slot, StoreError> {
        self.save_within_limits(visitor, slot, &GameRow::of(record))
    }

    pub(crate) fn save_within_limits(
        &self,
        visitor: &str,
        slot: Option<Slot>,
        row: &GameRow,
    ) -> Result<Slot, StoreError> {
        self.transaction(|| {
            self.check_share(visitor, if slot.is_some() { 110 } else { 100 })?;
            self.save_row(visitor, slot, row)
        })
    }

    /// As [`Store::save`], for a game that is ready to be written and whatever the limits.
    ///
    /// # Errors
    /// If the file cannot be written.
    pub fn save_row(&self, visitor: &str, slot: Option<Slot>, row: &GameRow) -> Result<Slot, StoreError> {
        const UPDATE: &str = "UPDATE games
                              SET record = ?, is_over = ?, revision = revision + 1, updated = unixepoch('subsec')
                              WHERE id = ? AND revision = ? AND owner = ?";
        const INSERT: &str = "INSERT INTO games (id, owner, record, is_over, started)
                              SELECT 1 + max(highest_id, coalesce((SELECT max(id) FROM games), 0)),
                                     ?, ?, ?, coalesce(?, strftime('%Y-%m-%dT%H:%M:%SZ'))
                              FROM deleted";
        let GameRow { json, filing, started } = row;
        // An imported copy that cannot go on must not be what `resume` finds.
        let is_over = !filing.has(&Tag::Resumable);
        self.write(|db| {
            let owner = owner(db, visitor)?;
            let slot = if let Some(Slot { id, revision }) = slot
                && db.prepare_cached(UPDATE)?.execute(params![json, is_over, id, revision, owner])? == 1
            {
                Slot { id, revision: revision + 1 }
            } else {
                db.prepare_cached(INSERT)?.execute(params![owner, json, is_over, started])?;
                Slot { id: db.last_insert_rowid() as u32, revision: 0 }
            };
            filing::write(db, slot.id, filing).map(|()| slot)
        })
    }

    /// Replaces the filing of a game, unless another program has saved or deleted it since.
    pub(crate) fn refile(&self, Slot { id, revision }: Slot, filing: &Filing) -> Result<(), StoreError> {
        self.write(|db| filing::write_if_unchanged(db, id, &revision, filing))
    }

    /// One of a visitor's games.
    ///
    /// # Errors
    /// If the file or the game cannot be read.
    pub fn load(&self, visitor: &str, id: u32) -> Result<Option<(Slot, Record)>, StoreError> {
        const SELECT: &str = "SELECT revision, started, record FROM games WHERE id = ? AND owner = ?";
        let read = |row: &rusqlite::Row<'_>| Ok((row.get(0)?, filing::text(row, 1), filing::text(row, 2)));
        let found = self.run(|db| {
            db.prepare_cached(SELECT)?.query_row(params![id, owner(db, visitor)?], read).optional()
        })?;
        let Some((revision, started, json)) = found else { return Ok(None) };
        let record =
            Record::from_stored(&json, Some(started)).map_err(|cause| StoreError::Record(id, cause))?;
        Ok(Some((Slot { id, revision }, record)))
    }

    /// The number of a visitor's game that was played last, or of the last that can go on.
    ///
    /// # Errors
    /// If the file cannot be read.
    pub fn latest(&self, visitor: &str, unfinished: bool) -> Result<Option<u32>, StoreError> {
        // A game that was written once and well after it began is an imported one, and is as old as its start.
        const SELECT: &str = "SELECT id FROM games WHERE owner = ? AND NOT (? AND is_over)
                              ORDER BY iif(revision = 0 AND updated > unixepoch(started) + 2, unixepoch(started), updated) DESC,
                                       id DESC";
        self.run(|db| {
            db.query_row(SELECT, params![owner(db, visitor)?, unfinished], |row| row.get(0)).optional()
        })
    }
}
