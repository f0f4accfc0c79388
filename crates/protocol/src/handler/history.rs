//! Requests about the games that are kept.

use std::collections::HashSet;

use itertools::Itertools;
use numeron_engine::{Ladder, Record, Stats, say};

use super::RequestContext;
use crate::error::Error;
use crate::request::GameId;
use crate::response::{ExportResponse, HistoryResponse, ImportResponse, Overview, Response};

/// The most records in one request, since each is replayed.
const MOST_IMPORTED: usize = 200;
/// The most games in progress that home lists.
const MOST_IN_PROGRESS: usize = 5;

impl RequestContext<'_> {
    pub(super) fn overview(&mut self) -> Result<Response, Error> {
        let games = self.store.summaries()?;
        let Ladder { next, beaten, .. } = Ladder::of(games.iter().rev());
        let in_progress = games.into_iter().filter(|game| game.resumable).take(MOST_IN_PROGRESS).collect();
        Ok(Response::Overview(Overview { in_progress, level: next, beaten }))
    }

    pub(super) fn history(&mut self) -> Result<Response, Error> {
        let games = self.store.summaries()?;
        Ok(Response::History(HistoryResponse { stats: Stats::of(&games), games }))
    }

    /// One game, or the records of all, one a line and the oldest first.
    pub(super) fn export(&mut self, id: Option<GameId>) -> Result<Response, Error> {
        let Some(id) = id else {
            let games = self.store.games()?;
            let lines = games.iter().rev().map(|(_, record)| record.for_export().to_json() + "\n");
            return Ok(Response::Export(ExportResponse { record: lines.collect(), log: None }));
        };
        let record = self.record(id)?.for_export();
        Ok(Response::Export(ExportResponse { record: record.to_json(), log: Some(record.log().to_string()) }))
    }

    /// Keeps the games that are not here yet. If any record is damaged, it keeps none.
    pub(super) fn import(&mut self, texts: &[String]) -> Result<Response, Error> {
        if texts.len() > MOST_IMPORTED {
            return Err(Error::Unmet(|lang| say!(lang, "too-many-records", limit = MOST_IMPORTED)));
        }
        let read = |text: &String| Record::from_json(text.trim_start_matches('\u{feff}'));
        let records: Vec<Record> = texts.iter().map(read).try_collect()?;
        let mut known = HashSet::new();
        for (_, record) in self.store.games()? {
            // It may come back without its date.
            let mut record = record.for_export();
            known.insert(record.to_json());
            record.started = None;
            known.insert(record.to_json());
        }
        let mut added = 0;
        for record in records.iter().filter(|record| known.insert(record.for_export().to_json())) {
            self.store.save(None, record)?;
            added += 1;
        }
        Ok(Response::Import(ImportResponse { added }))
    }
}
