//! Opens the database, and never writes to one that it does not understand.

use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, ErrorCode};

use crate::schema::{self, Found, VERSION};
use crate::{Store, StoreError};

pub(crate) fn failure(path: &Path, error: &rusqlite::Error) -> StoreError {
    match error.sqlite_error_code() {
        Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => StoreError::Damaged(path.to_owned()),
        _ => StoreError::Unavailable(path.to_owned(), error.to_string()),
    }
}

/// What a file is opened for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    Reading,
    Writing,
}

impl Store {
    /// Opens the database in the data folder, and makes or migrates it if need be.
    ///
    /// # Errors
    /// If the file is damaged, newer than this release or out of reach.
    pub fn open(folder: &Path) -> Result<Store, StoreError> {
        Store::open_for(Purpose::Writing, folder)
    }

    pub(crate) fn open_for(purpose: Purpose, folder: &Path) -> Result<Store, StoreError> {
        let path = folder.join(Store::FILE);
        std::fs::create_dir_all(folder)
            .map_err(|error| StoreError::Unavailable(path.clone(), error.to_string()))?;
        // SQLite takes a file of one byte for an empty database, and would write over it.
        if std::fs::metadata(&path).is_ok_and(|file| file.len() == 1) {
            return Err(StoreError::Damaged(path));
        }
        let mut connection = Connection::open(&path).map_err(|error| failure(&path, &error))?;
        match prepare(&mut connection, purpose).map_err(|error| failure(&path, &error))? {
            Found::Ours(_) => Ok(Store { connection, path }),
            Found::Newer => Err(StoreError::Newer(path)),
            Found::Other => Err(StoreError::Damaged(path)),
        }
    }
}

fn prepare(db: &mut Connection, purpose: Purpose) -> rusqlite::Result<Found> {
    db.busy_timeout(Duration::from_secs(5))?;
    let mut found = schema::inspect(db)?;
    let Found::Ours(version) = found else { return Ok(found) };
    // The check reads the whole file, so it is made only where something will be written.
    let will_write = purpose == Purpose::Writing || version < VERSION || crate::filing::unfiled(db)? > 0;
    if will_write && db.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0))? != "ok" {
        return Ok(Found::Other);
    }
    if version < VERSION {
        found = schema::migrate(db)?;
    }
    // With a write-ahead log a save survives a kill without waiting for the disk. The switch fails
    // while another program holds the file, and the slower default journal then does as well.
    if found == Found::Ours(VERSION) && db.pragma_update(None, "journal_mode", "WAL").is_ok() {
        db.pragma_update(None, "synchronous", "NORMAL")?;
        // On macOS a plain sync stops at the drive's cache, where a power cut could tear the file.
        db.pragma_update(None, "checkpoint_fullfsync", true)?;
    }
    Ok(found)
}

#[cfg(test)]
#[test]
fn a_checkpoint_reaches_the_disk_itself() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(folder.path()).unwrap();
    assert_eq!(store.connection.pragma_query_value(None, "checkpoint_fullfsync", |row| row.get(0)), Ok(true));
}
