//! Finds the rows of a damaged database by their shape, on whichever page they lie.

mod cells;
mod pages;

use std::path::Path;

use pages::Pages;
use rusqlite::types::Value::{Integer, Null, Real, Text};
use rusqlite::{Connection, ToSql, params};

use crate::old_rows;
use crate::schema::{self, APPLICATION_ID};
use crate::visitors::LOCAL;

/// Fills the empty database `db` with the games, rooms and parties that the file still holds, and says whether the
/// file was ours. A game that only an index names gets an empty record, so that it is listed as damaged.
pub(crate) fn rescue(path: &Path, db: &Connection) -> rusqlite::Result<bool> {
    // Of two forms of one row, the later stays.
    const GAME: &str = "INSERT OR IGNORE INTO games VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
                        SET (started, updated, revision, is_over, record) = (?3, ?4, ?5, ?6, ?7)
                        WHERE ?5 > revision";
    const ROOM: &str = "INSERT INTO rooms VALUES (?, ?, ?) ON CONFLICT DO UPDATE
                        SET (updated, state) = (?2, ?3) WHERE ?2 > updated";
    const PARTY: &str = "INSERT OR IGNORE INTO parties VALUES (?, ?, ?)";
    const ALIAS: &str = "INSERT OR IGNORE INTO aliases VALUES (?, ?)";
    const DELETED: &str = "UPDATE deleted SET highest_id = max(highest_id, ?)";
    let Ok(pages) = Pages::open(path) else { return Ok(false) };
    let execute = |sql, values: &[&dyn ToSql]| db.prepare_cached(sql)?.execute(values).map(drop);
    let mut named = Vec::new();
    for (id, row) in pages.in_use().flat_map(|page| cells::rows(&pages, &page)) {
        match (id.and_then(|id| u32::try_from(id).ok()), &row[..]) {
            (
                Some(id),
                [Null, Text(owner), Text(started), updated, Integer(revision), over, Text(record)],
            ) => {
                execute(GAME, params![id, owner, started, updated, *revision as u32, over, record])?;
            }
            (Some(_), [Text(id), Integer(updated), Text(state)]) => {
                execute(ROOM, params![id, updated, state])?
            }
            (Some(_), [Text(visitor), Text(owner)]) => execute(ALIAS, params![visitor, owner])?,
            (Some(_), [Integer(highest)]) => execute(DELETED, params![*highest as u32])?,
            (None, [Text(id), Text(part), Text(state)]) => execute(PARTY, params![id, part, state])?,
            (None, [Text(owner), Real(_) | Integer(_), Integer(id)]) => named.push((owner.clone(), *id)),
            // Version 1 had an index of owners alone, whose rows look like those of other indexes.
            (None, [Text(owner), Integer(id)]) if owner == LOCAL => named.push((owner.clone(), *id)),
            _ => {}
        }
    }
    for (owner, id) in named.iter().filter(|(_, id)| u32::try_from(*id).is_ok()) {
        execute("INSERT OR IGNORE INTO games VALUES (?, ?, '', 0, 0, 1, '')", params![id, owner])?;
    }
    old_rows::rewrite(db)?;
    Ok(match pages.marks() {
        Some((id, version)) => id == APPLICATION_ID as u32 && version <= schema::VERSION,
        None => db.prepare("SELECT 1 FROM games WHERE record LIKE '%numeron-record%'")?.exists([])?,
    })
}
