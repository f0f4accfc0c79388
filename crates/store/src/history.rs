//! One owner's games, as the engine asks for them.

use std::collections::{BTreeSet, HashMap};

use numeron_engine::history::{Filing, GameStore, Selection, Tag};
use numeron_engine::{GameSummary, Record};
use rusqlite::{Connection, params};

use crate::filing::text;
use crate::{Slot, Store, StoreError};

/// One owner's games. Its errors are of type `E`.
pub struct History<'a, E = StoreError> {
    store: &'a Store,
    owner: &'a str,
    fail: fn(StoreError) -> E,
    /// The games that were loaded or saved, as they were then.
    slots: HashMap<u32, Slot>,
    /// The games whose summary and record both turned out to be unreadable.
    unreadable: BTreeSet<u32>,
}

impl Store {
    /// The games of `owner`, with `fail` to turn each error into the caller's own.
    pub fn history<'a, E>(&'a self, owner: &'a str, fail: fn(StoreError) -> E) -> History<'a, E> {
        History { store: self, owner, fail, slots: HashMap::new(), unreadable: BTreeSet::new() }
    }
}

impl<E> History<'_, E> {
    /// Runs a query once every game is filed.
    fn query<T>(&self, work: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T, E> {
        self.store.file_games(&mut |_, _| {}).and_then(|()| self.store.run(work)).map_err(self.fail)
    }
}

impl<E> GameStore for History<'_, E> {
    type Error = E;

    fn load(&mut self, id: u32) -> Result<Option<Record>, E> {
        let (slot, record) = self.store.load(self.owner, id).map_err(self.fail)?.unzip();
        self.slots.extend(slot.map(|slot| (id, slot)));
        Ok(record)
    }

    fn save(&mut self, id: Option<u32>, record: &Record) -> Result<u32, E> {
        let slot = id.and_then(|id| self.slots.remove(&id));
        let slot = self.store.save(self.owner, slot, record).map_err(self.fail)?;
        self.slots.insert(slot.id, slot);
        Ok(slot.id)
    }

    fn delete(&mut self, id: u32) -> Result<bool, E> {
        const DELETE: &str = "DELETE FROM games WHERE id = ? AND owner = ?";
        self.store.run(|db| Ok(db.execute(DELETE, params![id, self.owner])? > 0)).map_err(self.fail)
    }

    fn each(&mut self, selection: &Selection, visit: &mut dyn FnMut(GameSummary)) -> Result<(), E> {
        // No text comes after the last character of Unicode.
        const SELECT: &str = "SELECT id, started, summary FROM tags CROSS JOIN summaries USING (id)
                              WHERE owner = ?1 AND tag = ?2 AND started >= ?3 AND started < ?3 || char(0x10FFFF)
                              ORDER BY started DESC, id DESC LIMIT ?4 OFFSET ?5";
        let Selection { tag, started, offset, limit, .. } = selection;
        let [limit, offset] =
            [limit.unwrap_or(usize::MAX), *offset].map(|n| n.try_into().unwrap_or(i64::MAX));
        let mut unreadable = Vec::new();
        self.query(|db| {
            let mut select = db.prepare_cached(SELECT)?;
            let mut rows = select.query(params![self.owner, tag, started, limit, offset])?;
            while let Some(row) = rows.next()? {
                let id = row.get(0)?;
                let from_record = || Some(GameSummary::of(id, &self.store.load(self.owner, id).ok()??.1));
                match Filing::read(id, text(row, 1).to_owned(), text(row, 2)).or_else(from_record) {
                    Some(summary) => visit(summary),
                    None => unreadable.push(id),
                }
            }
            Ok(())
        })?;
        self.unreadable.extend(unreadable);
        Ok(())
    }

    fn count(&mut self) -> Result<usize, E> {
        const COUNT: &str = "SELECT count(*) FROM tags WHERE owner = ? AND tag = ?";
        let tag = Tag::Any.to_string();
        let count: u32 = self.query(|db| db.query_row(COUNT, [self.owner, &tag], |row| row.get(0)))?;
        Ok((count as usize).saturating_sub(self.unreadable.len()))
    }

    fn damaged(&mut self) -> Result<Vec<u32>, E> {
        const SELECT: &str = "SELECT id FROM tags WHERE owner = ? AND tag = ?";
        let tag = Tag::Damaged.to_string();
        let ids: BTreeSet<u32> =
            self.query(|db| db.prepare(SELECT)?.query_map([self.owner, &tag], |row| row.get(0))?.collect())?;
        Ok(ids.union(&self.unreadable).copied().collect())
    }
}
