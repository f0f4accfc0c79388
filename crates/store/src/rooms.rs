//! What a server needs beside games: rooms, whose format is its own, transactions and a clean stop.

use rusqlite::{OptionalExtension, Transaction, TransactionBehavior};

use crate::{Store, StoreError};

impl Store {
    /// Keeps all that `work` writes, or none of it.
    ///
    /// # Errors
    /// If `work` fails, or the file cannot be written.
    pub fn transaction<T>(&self, work: impl FnOnce() -> Result<T, StoreError>) -> Result<T, StoreError> {
        let transaction =
            self.run(|_| Transaction::new_unchecked(&self.connection, TransactionBehavior::Immediate))?;
        let result = work()?;
        self.run(|_| transaction.commit())?;
        Ok(result)
    }

    /// Moves the write-ahead log into the file, which then holds everything by itself.
    ///
    /// # Errors
    /// If the file cannot be written, or another program is in the middle of reading it.
    pub fn checkpoint(&self) -> Result<(), StoreError> {
        match self.run(|db| db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0)))? {
            true => Err(StoreError::Unavailable(self.path.clone(), "database is locked".to_owned())),
            false => Ok(()),
        }
    }

    /// Saves the state of a room.
    ///
    /// # Errors
    /// If the file cannot be written.
    pub fn save_room(&self, id: &str, state: &str) -> Result<(), StoreError> {
        const UPSERT: &str = "INSERT INTO rooms (id, state) VALUES (?1, ?2)
                              ON CONFLICT DO UPDATE SET state = ?2, updated = unixepoch()";
        self.run(|db| db.prepare_cached(UPSERT)?.execute([id, state]).map(drop))
    }

    /// The state of a room.
    ///
    /// # Errors
    /// If the file cannot be read.
    pub fn load_room(&self, id: &str) -> Result<Option<String>, StoreError> {
        const SELECT: &str = "SELECT state FROM rooms WHERE id = ?";
        self.run(|db| db.prepare_cached(SELECT)?.query_row([id], |row| row.get(0)).optional())
    }

    /// Shows `visit` each room that can be read: its id, the Unix time of its last use, and its state.
    ///
    /// # Errors
    /// If the file cannot be read.
    pub fn each_room(&self, mut visit: impl FnMut(String, i64, String)) -> Result<(), StoreError> {
        self.run(|db| {
            let mut select = db.prepare("SELECT id, updated, state FROM rooms")?;
            let mut rows = select.query([])?;
            while let Some(row) = rows.next()? {
                if let Ok((id, updated, state)) = row.try_into() {
                    visit(id, updated, state);
                }
            }
            Ok(())
        })
    }

    /// Notes that a room is in use.
    ///
    /// # Errors
    /// If the file cannot be written.
    pub fn touch_room(&self, id: &str) -> Result<(), StoreError> {
        const UPDATE: &str = "UPDATE rooms SET updated = unixepoch() WHERE id = ?";
        self.run(|db| db.prepare_cached(UPDATE)?.execute([id]).map(drop))
    }

    /// Deletes a room. Its finished games stay.
    ///
    /// # Errors
    /// If the file cannot be written.
    pub fn delete_room(&self, id: &str) -> Result<(), StoreError> {
        self.run(|db| db.prepare_cached("DELETE FROM rooms WHERE id = ?")?.execute([id]).map(drop))
    }
}

#[cfg(test)]
#[test]
fn a_transaction_that_fails_keeps_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(folder.path()).unwrap();
    store.transaction(|| store.save_room("a", "before")).unwrap();
    let failure = || Err::<(), _>(StoreError::Damaged(folder.path().to_owned()));
    assert!(store.transaction(|| store.save_room("a", "after").and_then(|()| failure())).is_err());
    assert_eq!(store.load_room("a").unwrap().unwrap(), "before");
}
