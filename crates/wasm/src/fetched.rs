//! The browser's games, as far as the worker has fetched them.
//!
//! IndexedDB answers only later, and the engine cannot wait. So what has not been fetched reads as empty and
//! is noted as a need. The worker then fetches all needs and asks again, and that first answer is dropped.

use std::collections::BTreeMap;

use numeron_app::Error;
use numeron_engine::history::{Filing, GameStore, Selection, Tag};
use numeron_engine::{GameSummary, Record};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is a string")
}

/// A question for the worker. `site/storage.js` answers each kind.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Need<'a> {
    /// A game's `[started, record]`, or `null`.
    Game(u32),
    /// The `[id, started, summary]` of each selected game.
    Summaries(&'a Selection),
    /// The number of games with a tag.
    Count(String),
    /// The highest number that a game has ever had.
    LastId(()),
}

/// A game as it is to be stored.
#[derive(Serialize)]
struct Saved {
    started: String,
    record: String,
    filing: Filing,
}

/// A game to write, or with no `saved` to delete.
#[derive(Serialize)]
pub struct Change {
    id: u32,
    saved: Option<Saved>,
}

pub struct FetchedGames<'a> {
    /// What was found for each need, both in JSON.
    fetched: BTreeMap<String, String>,
    needs: Vec<String>,
    /// One for each game that this request has changed. Its later reads see them.
    changes: Vec<Change>,
    added: u32,
    now: &'a str,
}

impl<'a> FetchedGames<'a> {
    pub fn new(fetched: BTreeMap<String, String>, now: &'a str) -> FetchedGames<'a> {
        FetchedGames { fetched, needs: Vec::new(), changes: Vec::new(), added: 0, now }
    }

    /// The changes to make, or else the needs to meet first.
    pub fn finish(self) -> Result<Vec<Change>, Vec<String>> {
        if self.needs.is_empty() { Ok(self.changes) } else { Err(self.needs) }
    }

    fn ask<T: DeserializeOwned + Default>(&mut self, need: &Need<'_>) -> Result<T, Error> {
        let need = json(need);
        let Some(found) = self.fetched.get(&need) else {
            self.needs.push(need);
            return Ok(T::default());
        };
        serde_json::from_str(found).map_err(|error| Error::Storage(error.to_string()))
    }

    /// A game's `started` and its record's text.
    fn stored(&mut self, id: u32) -> Result<Option<(String, String)>, Error> {
        match self.changes.iter().find(|change| change.id == id) {
            Some(Change { saved, .. }) => {
                Ok(saved.as_ref().map(|game| (game.started.clone(), game.record.clone())))
            }
            None => self.ask(&Need::Game(id)),
        }
    }

    fn change(&mut self, id: u32, saved: Option<Saved>) {
        self.changes.retain(|change| change.id != id);
        self.changes.push(Change { id, saved });
    }

    fn rows(&mut self, selection: &Selection) -> Result<Vec<(u32, String, String)>, Error> {
        let mut rows: Vec<(u32, String, String)> = self.ask(&Need::Summaries(selection))?;
        for Change { id, saved } in &self.changes {
            rows.retain(|row| row.0 != *id);
            if let Some(game) =
                saved.as_ref().filter(|game| selection.admits(&game.filing.tags, &game.started))
            {
                let at = rows.partition_point(|row| (&row.1, row.0) > (&game.started, *id));
                rows.insert(at, (*id, game.started.clone(), game.filing.summary.clone()));
            }
        }
        rows.truncate(selection.limit.unwrap_or(usize::MAX));
        Ok(rows)
    }
}

impl GameStore for FetchedGames<'_> {
    type Error = Error;

    fn load(&mut self, id: u32) -> Result<Option<Record>, Error> {
        let Some((started, text)) = self.stored(id)? else { return Ok(None) };
        Ok(Some(Record::from_stored(&text, Some(started))?))
    }

    fn save(&mut self, id: Option<u32>, record: &Record) -> Result<u32, Error> {
        let (id, kept) = match id {
            Some(id) => (id, self.stored(id)?),
            None => {
                self.added += 1;
                (self.ask::<u32>(&Need::LastId(()))? + self.added, None)
            }
        };
        // A filing takes a replay, which is wasted on an answer that will be dropped.
        if self.needs.is_empty() {
            let started = kept.map(|(started, _)| started).or(record.started.clone());
            let started = started.unwrap_or_else(|| self.now.to_owned());
            self.change(id, Some(Saved { started, record: record.to_json(), filing: Filing::of(record) }));
        }
        Ok(id)
    }

    fn refile(&mut self, id: u32, filing: &Filing) -> Result<(), Error> {
        if let Some((started, record)) = self.stored(id)? {
            self.change(id, Some(Saved { started, record, filing: filing.clone() }));
        }
        Ok(())
    }

    fn delete(&mut self, id: u32) -> Result<bool, Error> {
        let is_there = self.stored(id)?.is_some();
        self.change(id, None);
        Ok(is_there)
    }

    fn each(&mut self, selection: &Selection, visit: &mut dyn FnMut(GameSummary)) -> Result<(), Error> {
        for (id, started, summary) in self.rows(selection)? {
            let from_record = || Some(GameSummary::of(id, &self.load(id).ok()??));
            Filing::read(id, started, &summary).or_else(from_record).into_iter().for_each(&mut *visit);
        }
        Ok(())
    }

    fn now(&mut self) -> Result<String, Error> {
        Ok(self.now.to_owned())
    }

    fn count(&mut self, tag: Tag) -> Result<usize, Error> {
        self.ask(&Need::Count(tag.to_string()))
    }

    fn damaged(&mut self) -> Result<Vec<u32>, Error> {
        Ok(self.rows(&Selection::of(Tag::Damaged))?.iter().rev().map(|row| row.0).collect())
    }
}
