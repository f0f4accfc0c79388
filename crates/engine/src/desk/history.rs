//! Requests about the games that are kept.

use std::collections::HashSet;

use itertools::Itertools;
use serde_json::json;

use super::{Answer, Visit};
use crate::formats::record::Record;
use crate::game::stats::{GameSummary, Stats};
use crate::say;

/// The most records in one request, since each is replayed.
const MOST_IMPORTED: usize = 200;

impl Visit<'_> {
    pub(super) fn history(&mut self) -> Answer {
        let records = self.archive.games()?;
        let summaries = records.iter().map(|(id, record)| GameSummary::of(*id, record));
        let games = summaries.sorted_by(|a, b| b.started.cmp(&a.started)).collect_vec();
        Ok(json!({"stats": Stats::of(&games), "games": games}))
    }

    /// One game, or the records of all, one a line and the oldest first.
    pub(super) fn export(&mut self, id: Option<u32>) -> Answer {
        let Some(id) = id else {
            let games = self.archive.games()?;
            let lines = games.iter().rev().map(|(_, record)| record.for_export().to_json() + "\n");
            return Ok(json!({"record": lines.collect::<String>()}));
        };
        let record = self.record(id)?.for_export();
        Ok(json!({"record": record.to_json(), "log": record.log().to_string()}))
    }

    /// Keeps the games that are not here yet. If any record is damaged, it keeps none.
    pub(super) fn import(&mut self, texts: &[String]) -> Answer {
        if texts.len() > MOST_IMPORTED {
            return Err(say!(self.lang, "too-many-records", limit = MOST_IMPORTED));
        }
        let read = |text: &String| self.worded(Record::from_json(text.trim_start_matches('\u{feff}')));
        let records: Vec<Record> = texts.iter().map(read).try_collect()?;
        let mut known = HashSet::new();
        for (_, record) in self.archive.games()? {
            // It may come back without its date.
            let mut record = record.for_export();
            known.insert(record.to_json());
            record.started = None;
            known.insert(record.to_json());
        }
        let mut added = 0;
        for record in records.iter().filter(|record| known.insert(record.for_export().to_json())) {
            self.archive.save(None, record)?;
            added += 1;
        }
        Ok(json!({"added": added}))
    }
}
