//! Opens the database, and never writes to one that it does not understand.

use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, TransactionBehavior};

use crate::{Store, StoreError};

/// "NMRN", which marks the file as this program's.
const APPLICATION_ID: i32 = 0x4E4D_524E;
const VERSION: i32 = 1;
const SCHEMA: &str = "
    CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        owner TEXT NOT NULL,
        started TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
        updated REAL NOT NULL DEFAULT (unixepoch('subsec')),
        revision INTEGER NOT NULL DEFAULT 0,
        is_over INTEGER NOT NULL,
        record TEXT NOT NULL
    );
    CREATE INDEX games_by_owner ON games (owner);
    CREATE TABLE rooms (id TEXT PRIMARY KEY, updated INTEGER NOT NULL DEFAULT (unixepoch()), state TEXT NOT NULL);";

enum Found {
    Nothing,
    Ours,
    Newer,
    Other,
}

pub(crate) fn failure(path: &Path, error: &rusqlite::Error) -> StoreError {
    match error.sqlite_error_code() {
        Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => StoreError::Damaged(path.to_owned()),
        _ => StoreError::Unavailable(path.to_owned(), error.to_string()),
    }
}

impl Store {
    /// Opens the database in the data folder, and makes both if need be.
    ///
    /// # Errors
    /// If the file is damaged, newer than this release or out of reach.
    pub fn open(folder: &Path) -> Result<Store, StoreError> {
        let path = folder.join(Store::FILE);
        std::fs::create_dir_all(folder)
            .map_err(|error| StoreError::Unavailable(path.clone(), error.to_string()))?;
        // SQLite takes a file of one byte for an empty database, and would write over it.
        if std::fs::metadata(&path).is_ok_and(|file| file.len() == 1) {
            return Err(StoreError::Damaged(path));
        }
        let mut connection = Connection::open(&path).map_err(|error| failure(&path, &error))?;
        match prepare(&mut connection).map_err(|error| failure(&path, &error))? {
            Found::Nothing | Found::Ours => Ok(Store { connection, path }),
            Found::Newer => Err(StoreError::Newer(path)),
            Found::Other => Err(StoreError::Damaged(path)),
        }
    }
}

fn inspect(db: &Connection) -> rusqlite::Result<Found> {
    const MARKS: &str = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
                         FROM pragma_application_id, pragma_user_version";
    Ok(match db.query_row(MARKS, [], |row| Ok((row.get(0)?, row.get(1)?, row.get::<_, i32>(2)?)))? {
        (0, 0, 0) => Found::Nothing,
        (APPLICATION_ID, VERSION, _)
            if db.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0))? == "ok" =>
        {
            Found::Ours
        }
        (APPLICATION_ID, version, _) if version > VERSION => Found::Newer,
        _ => Found::Other,
    })
}

fn prepare(db: &mut Connection) -> rusqlite::Result<Found> {
    db.busy_timeout(Duration::from_secs(5))?;
    let mut found = inspect(db)?;
    if matches!(found, Found::Nothing) {
        // Another program may be making the tables too, so look again under the lock.
        let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
        found = inspect(&transaction)?;
        if matches!(found, Found::Nothing) {
            transaction.execute_batch(&format!(
                "{SCHEMA} PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {VERSION};"
            ))?;
        }
        transaction.commit()?;
    }
    // With a write-ahead log a save survives a kill without waiting for the disk. The switch fails
    // while another program holds the file, and the slower default journal then does as well.
    if matches!(found, Found::Nothing | Found::Ours) && db.pragma_update(None, "journal_mode", "WAL").is_ok()
    {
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
