//! Reading what can be read of a database that is damaged, read-only or on a full disk.

use std::path::Path;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags, OptionalExtension, Row, params};

use crate::filing::text;
use crate::open::{Purpose, failure};
use crate::schema::{self, Found};
use crate::{Store, StoreError};

impl Store {
    /// Runs `work`, which only reads the games of `owner`. If the file fails it, `work` runs again on a
    /// copy in memory of what can be read, and the file's fault comes with the result.
    ///
    /// # Errors
    /// If the file is newer than this release, or nothing can be read.
    pub fn read<T>(
        folder: &Path,
        owner: &str,
        mut work: impl FnMut(&Store) -> Result<T, StoreError>,
    ) -> Result<(T, Option<StoreError>), StoreError> {
        match Store::open_for(Purpose::Reading, folder).and_then(|store| work(&store)) {
            Err(fault @ (StoreError::Damaged(_) | StoreError::Unavailable(..))) => {
                let path = folder.join(Store::FILE);
                match Store::copy_of(&path, owner) {
                    Err(newer @ StoreError::Newer(_)) => Err(newer),
                    Err(_) => Err(fault),
                    Ok(copy) => Ok((work(&copy)?, Some(fault))),
                }
            }
            result => result.map(|found| (found, None)),
        }
    }

    /// Whether this is such a copy, which will not last.
    pub fn is_copy(&self) -> bool {
        self.connection.path().is_none_or(str::is_empty)
    }

    fn copy_of(path: &Path, owner: &str) -> Result<Store, StoreError> {
        let failed = |error| failure(path, &error);
        let mut connection = Connection::open_in_memory().map_err(failed)?;
        schema::migrate(&mut connection).map_err(failed)?;
        // Where there is no file yet, and none can be made, there are no games.
        if !matches!(path.try_exists(), Ok(false)) {
            let file = open_untouched(path).map_err(failed)?;
            match schema::inspect(&file).map_err(failed)? {
                Found::Ours(1..) => copy_games(&file, &connection, owner).map_err(failed)?,
                Found::Newer => return Err(StoreError::Newer(path.to_owned())),
                _ => return Err(StoreError::Damaged(path.to_owned())),
            }
        }
        Ok(Store { connection, path: path.to_owned() })
    }
}

/// Opens a file without making or changing any. Readers of a write-ahead log share memory through a
/// file beside it, so where that cannot be made, this reads alone and without locks.
fn open_untouched(path: &Path) -> rusqlite::Result<Connection> {
    let escaped: String =
        path.as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02X}")).collect();
    let open = |options: &str, locking: &str| {
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
        let db = Connection::open_with_flags(format!("file:{escaped}?{options}"), flags)?;
        db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
        // With this SQLite reads a file that is shorter than its header says.
        db.set_db_config(DbConfig::SQLITE_DBCONFIG_WRITABLE_SCHEMA, true)?;
        db.pragma_update(None, "locking_mode", locking)?;
        schema::inspect(&db).map(|_| db)
    };
    if !path.with_file_name(format!("{}-wal", Store::FILE)).exists() {
        return open("immutable=1", "NORMAL");
    }
    let lockless = if cfg!(windows) { "vfs=win32-none" } else { "vfs=unix-none" };
    open("readonly_shm=1", "NORMAL").or_else(|_| open(lockless, "EXCLUSIVE"))
}

/// Copies row by row, so that a damaged page costs only its own games. Those get an empty record.
fn copy_games(file: &Connection, copy: &Connection, owner: &str) -> rusqlite::Result<()> {
    const SELECT: &str = "SELECT started, updated, is_over, record FROM games WHERE id = ? AND +owner = ?";
    const INSERT: &str =
        "INSERT INTO games (id, owner, started, updated, is_over, record) VALUES (?, ?, ?, ?, ?, ?)";
    let snapshot = file.unchecked_transaction()?;
    let indexed = snapshot.prepare("SELECT id FROM games WHERE owner = ?").and_then(|mut select| {
        select.query_map([owner], |row| row.get(0))?.collect::<rusqlite::Result<Vec<u32>>>()
    });
    // Without the index, try every number.
    let ids = indexed.or_else(|_| {
        snapshot.query_row("SELECT max(id) FROM games", [], |row| row.get(0)).map(|last| (1..=last).collect())
    })?;
    let (mut select, mut insert) = (snapshot.prepare(SELECT)?, copy.prepare(INSERT)?);
    let read =
        |row: &Row<'_>| Ok((text(row, 0).to_owned(), row.get(1)?, row.get(2)?, text(row, 3).to_owned()));
    for id in ids {
        let lost = |_| Some((String::new(), 0.0, true, String::new()));
        let found = select.query_row(params![id, owner], read).optional().unwrap_or_else(lost);
        if let Some((started, updated, is_over, record)) = found {
            insert.execute(params![id, owner, started, updated, is_over, record])?;
        }
    }
    Ok(())
}
