//! The tables, and the way from each version to the next.

use rusqlite::Connection;

use crate::old_rows;

/// "NMRN", which marks the file as this program's.
pub(crate) const APPLICATION_ID: i32 = 0x4E4D_524E;

/// The statements at index `n` lead from version `n` to the next. A new file goes through them all.
const MIGRATIONS: [&str; 4] = [
    include_str!("migrations/1.sql"),
    include_str!("migrations/2.sql"),
    include_str!("migrations/3.sql"),
    include_str!("migrations/4.sql"),
];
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

/// Brings the tables from `version` to this release's.
pub(crate) fn migrate(db: &Connection, version: u32) -> rusqlite::Result<()> {
    MIGRATIONS[version as usize..].iter().try_for_each(|step| db.execute_batch(step))?;
    if version < 3 {
        old_rows::rewrite(db)?;
    }
    db.pragma_update(None, "application_id", APPLICATION_ID)?;
    db.pragma_update(None, "user_version", VERSION)
}
