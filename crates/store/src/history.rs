//! One visitor's games, as the engine asks for them.

use std::collections::{BTreeSet, HashMap};

use numeron_engine::history::{Filing, GameStore, Selection, Tag};
use numeron_engine::{GameSummary, Record};
use rusqlite::{Connection, Row, params};

use crate::database::Store;
use crate::error::StoreError;
use crate::filing::text;
use crate::games::{GameRow, Slot};
use crate::visitors::owner;

/// The summaries that are read in one turn at the database, so that a long history holds nobody up.
const BATCH: usize = 2000;

/// One visitor's games. Its errors are of type `E`.
pub struct History<'a, E = StoreError> {
    store: &'a Store,
    visitor: &'a str,
    fail: fn(StoreError) -> E,
    /// The games that were loaded or saved, as they were then.
    slots: HashMap<u32, Slot>,
    /// The games whose summary and record both turned out to be unreadable.
    unreadable: BTreeSet<u32>,
}

impl Store {
    /// The games of `visitor`, with `fail` to turn each error into the caller's own.
    pub fn history<'a, E>(&'a self, visitor: &'a str, fail: fn(StoreError) -> E) -> History<'a, E> {
        History { store: self, visitor, fail, slots: HashMap::new(), unreadable: BTreeSet::new() }
    }
}

impl<E> History<'_, E> {
    /// Runs a query for the games' owner, once every game is filed.
    fn query<T>(&self, work: impl FnOnce(&Connection, &str) -> rusqlite::Result<T>) -> Result<T, E> {
        let work = |db: &Connection| work(db, &owner(db, self.visitor)?);
        self.store.file_games(&mut |_, _| {}).and_then(|()| self.store.run(work)).map_err(self.fail)
    }
}

impl<E> GameStore for History<'_, E> {
    type Error = E;

    fn load(&mut self, id: u32) -> Result<Option<Record>, E> {
        let (slot, record) = self.store.load(self.visitor, id).map_err(self.fail)?.unzip();
        self.slots.extend(slot.map(|slot| (id, slot)));
        Ok(record)
    }

    fn save(&mut self, id: Option<u32>, record: &Record) -> Result<u32, E> {
        let slot = id.and_then(|id| self.slots.remove(&id));
        let slot = self.store.save(self.visitor, slot, record).map_err(self.fail)?;
        self.slots.insert(slot.id, slot);
        Ok(slot.id)
    }

    fn refile(&mut self, id: u32, filing: &Filing) -> Result<(), E> {
        self.slots.get(&id).map_or(Ok(()), |&slot| self.store.refile(slot, filing)).map_err(self.fail)
    }

    fn delete(&mut self, id: u32) -> Result<bool, E> {
        const DELETE: &str = "DELETE FROM games WHERE id = ? AND owner = ?";
        self.store
            .write(|db| Ok(db.execute(DELETE, params![id, owner(db, self.visitor)?])? > 0))
            .map_err(self.fail)
    }

    fn save_all(&mut self, games: &[(Option<u32>, &Record)]) -> Result<(), E> {
        let row = |&(id, record): &(Option<u32>, _)| {
            (id.and_then(|id| self.slots.remove(&id)), GameRow::of(record))
        };
        let rows: Vec<_> = games.iter().map(row).collect();
        let save = |(slot, row): &(_, _)| self.store.save_within_limits(self.visitor, *slot, row).map(drop);
        self.store.transaction(|| rows.iter().try_for_each(save)).map_err(self.fail)
    }

    fn each(&mut self, selection: &Selection, visit: &mut dyn FnMut(GameSummary)) -> Result<(), E> {
        const SELECT: &str = "SELECT started, id, summary FROM tags CROSS JOIN summaries USING (id)
                              WHERE owner = ? AND tag = ? AND started >= ? AND (started, id) < (?, ?)
                              ORDER BY started DESC, id DESC LIMIT ? OFFSET ?";
        let Selection { tag, started: from, offset, limit, .. } = selection;
        let (mut left, mut offset) =
            (limit.unwrap_or(usize::MAX), i64::try_from(*offset).unwrap_or(i64::MAX));
        let mut before = (format!("{from}{}", char::MAX), 0);
        while left > 0 {
            let rows: Vec<(String, u32, String)> = self.query(|db, owner| {
                let values = params![owner, tag, from, before.0, before.1, left.min(BATCH) as u32, offset];
                let read = |row: &Row<'_>| Ok((text(row, 0), row.get(1)?, text(row, 2)));
                db.prepare_cached(SELECT)?.query_map(values, read)?.collect()
            })?;
            (left, offset) = (if rows.len() < BATCH { 0 } else { left - BATCH }, 0);
            for (started, id, summary) in rows {
                before = (started.clone(), id);
                let from_record = || Some(GameSummary::of(id, &self.store.load(self.visitor, id).ok()??.1));
                match Filing::read(id, started, &summary).or_else(from_record) {
                    Some(summary) => visit(summary),
                    None => drop(self.unreadable.insert(id)),
                }
            }
        }
        Ok(())
    }

    fn now(&mut self) -> Result<String, E> {
        let ask =
            |db: &Connection| db.query_row("SELECT strftime('%Y-%m-%dT%H:%M:%SZ')", [], |row| row.get(0));
        self.store.run(ask).map_err(self.fail)
    }

    fn count(&mut self, tag: Tag) -> Result<usize, E> {
        const COUNT: &str = "SELECT count(*) FROM tags WHERE owner = ? AND tag = ?";
        let tag = tag.to_string();
        let count: u32 = self.query(|db, owner| db.query_row(COUNT, [owner, &tag], |row| row.get(0)))?;
        Ok((count as usize).saturating_sub(self.unreadable.len()))
    }

    fn damaged(&mut self) -> Result<Vec<u32>, E> {
        const SELECT: &str = "SELECT id FROM tags WHERE owner = ? AND tag = ?";
        let tag = Tag::Damaged.to_string();
        let ids: BTreeSet<u32> = self
            .query(|db, owner| db.prepare(SELECT)?.query_map([owner, &tag], |row| row.get(0))?.collect())?;
        Ok(ids.union(&self.unreadable).copied().collect())
    }
}
