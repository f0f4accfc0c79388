//! Keeps each game's summary and tags in step with its record.

use numeron_engine::history::Filing;
use rusqlite::{Connection, Row, ToSql, params};

use crate::database::Store;
use crate::error::StoreError;

/// The games that are filed in one transaction, and so the most work that a kill undoes.
const BATCH: u32 = 250;

/// The number of games whose filing is missing or out of date.
pub(crate) fn unfiled(db: &Connection) -> rusqlite::Result<u32> {
    const COUNT: &str = "SELECT count(*) FROM summaries WHERE edition < ?";
    db.prepare_cached(COUNT)?.query_row([Filing::EDITION], |row| row.get(0))
}

/// Writes the filing of a game that is stored.
pub(crate) fn write(db: &Connection, id: u32, filing: &Filing) -> rusqlite::Result<()> {
    const SUMMARY: &str = "UPDATE summaries SET edition = ?, summary = ? WHERE id = ?";
    const TAG: &str = "INSERT INTO tags SELECT id, ?, owner, started FROM games WHERE id = ?";
    db.prepare_cached(SUMMARY)?.execute(params![Filing::EDITION, filing.summary, id])?;
    db.prepare_cached("DELETE FROM tags WHERE id = ?")?.execute([id])?;
    let mut insert = db.prepare_cached(TAG)?;
    filing.tags.iter().try_for_each(|tag| insert.execute(params![tag, id]).map(drop))
}

/// The same for a game that was read at `revision`. Another program may have saved or deleted it since.
pub(crate) fn write_if_unchanged(
    db: &Connection,
    id: u32,
    revision: &dyn ToSql,
    filing: &Filing,
) -> rusqlite::Result<()> {
    const IS_UNCHANGED: &str = "SELECT 1 FROM games WHERE id = ? AND revision IS ?";
    if db.prepare_cached(IS_UNCHANGED)?.exists(params![id, revision])? {
        write(db, id, filing)
    } else {
        Ok(())
    }
}

/// The text in a column. Anything else there reads as empty, which is no record and no summary.
pub(crate) fn text(row: &Row<'_>, column: usize) -> String {
    row.get(column).unwrap_or_default()
}

impl Store {
    /// Files the games that an earlier release stored, which takes a replay of each. It tells `progress`
    /// how many are done and of how many, before each batch. After a kill it goes on where it was.
    ///
    /// # Errors
    /// If the file cannot be written.
    pub fn file_games(&self, progress: &mut dyn FnMut(u32, u32)) -> Result<(), StoreError> {
        const NEXT: &str = "SELECT id, revision, record FROM summaries CROSS JOIN games USING (id)
                            WHERE edition < ? LIMIT ?";

        let total = self.run(unfiled)?;
        for done in (0..total).step_by(BATCH as usize) {
            progress(done, total);
            let batch: Vec<(u32, rusqlite::types::Value, Filing)> = self.run(|db| {
                let file = |row: &Row<'_>| Ok((row.get(0)?, row.get(1)?, Filing::of_json(&text(row, 2))));
                db.prepare_cached(NEXT)?.query_map([Filing::EDITION, BATCH], file)?.collect()
            })?;
            self.write(|db| {
                batch
                    .iter()
                    .try_for_each(|(id, revision, filing)| write_if_unchanged(db, *id, revision, filing))
            })?;
        }
        Ok(())
    }
}
