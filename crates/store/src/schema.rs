//! The tables, and the way from each version to the next.

use rusqlite::{Connection, TransactionBehavior};

/// "NMRN", which marks the file as this program's.
const APPLICATION_ID: i32 = 0x4E4D_524E;

/// The statements at index `n` lead from version `n` to the next. A new file goes through them all.
const MIGRATIONS: [&str; 2] = [include_str!("migrations/1.sql"), include_str!("migrations/2.sql")];
pub(crate) const VERSION: u32 = MIGRATIONS.len() as u32;

/// What a file holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Found {
    /// This version of the tables. An empty file has version 0.
    Ours(u32),
    Newer,
    Other,
}

pub(crate) fn inspect(db: &Connection) -> rusqlite::Result<Found> {
    const MARKS: &str = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
                         FROM pragma_application_id, pragma_user_version";
    let marks: (i32, i64, i32) = db.query_row(MARKS, [], |row| row.try_into())?;
    Ok(match marks {
        (0, 0, 0) => Found::Ours(0),
        (APPLICATION_ID, version, _) if version > VERSION.into() => Found::Newer,
        (APPLICATION_ID, version @ 1.., _) => Found::Ours(version as u32),
        _ => Found::Other,
    })
}

/// Brings the tables to this release's version in one transaction, which a kill undoes.
pub(crate) fn migrate(db: &mut Connection) -> rusqlite::Result<Found> {
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Another program may have done it meanwhile, so look again under the lock.
    let found = inspect(&transaction)?;
    let Found::Ours(version @ ..VERSION) = found else { return Ok(found) };
    MIGRATIONS[version as usize..].iter().try_for_each(|step| transaction.execute_batch(step))?;
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", VERSION)?;
    transaction.commit()?;
    Ok(Found::Ours(VERSION))
}
