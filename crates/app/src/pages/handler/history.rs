//! Requests about the games that are kept.

use numeron_engine::history::{self, DailyResults, Export, Imported, Selection, Tag};
use numeron_engine::{Explain, Totals, read_records};
use numeron_rules::{NamedGame, Rules};

use super::RequestContext;
use crate::error::Error;
use crate::jobs::delete::delete;
use crate::pages::request::{GameId, HistoryPage, Import, read_utc_offset};
use crate::pages::response::{
    DeleteResponse, ExportResponse, HistoryResponse, ImportResponse, Overview, Response,
};

/// The most records in one request, since each is replayed.
const MOST_IMPORTED: usize = 200;

impl RequestContext<'_> {
    pub(super) fn overview(&mut self, rules: Rules) -> Result<Response, Error> {
        let (in_progress, beaten) = (history::in_progress(self.store)?, history::beaten(self.store, rules)?);
        let career = self.career(rules)?;
        Ok(Response::Overview(Overview {
            in_progress,
            waiting: career.waiting,
            rank: career.rank(self.client.lang),
            level: career.level(),
            beaten,
            games: self.store.count(Tag::Begun)?,
        }))
    }

    pub(super) fn daily(&mut self, game: NamedGame, today: &str) -> Result<DailyResults, Error> {
        history::daily(self.store, game, today.parse()?)
    }

    pub(super) fn history(&mut self, page: &HistoryPage) -> Result<Response, Error> {
        let utc_offset = read_utc_offset(page.utc_offset)?;
        let (offset, limit) = (page.offset.unwrap_or(0) as usize, page.limit.map(|limit| limit as usize));
        let stats = history::stats(self.store, |_| utc_offset)?;
        let title = |totals: &Totals| (totals.group.clone(), totals.explain(self.client.lang));
        Ok(Response::History(HistoryResponse {
            titles: stats.games.iter().chain(&stats.solo).map(title).collect(),
            games: self.store.list(&Selection::of(Tag::Begun).page(offset, limit))?,
            stats,
            count: self.store.count(Tag::Begun)?,
            damaged: self.store.damaged()?,
        }))
    }

    /// One game, or the records of all, one a line and the oldest first.
    pub(super) fn export(&mut self, id: Option<GameId>) -> Result<Response, Error> {
        let Some(id) = id else {
            let export = history::export_all(self.store)?;
            let notice = export.notice(self.client.lang);
            return Ok(Response::Export(ExportResponse { record: export.text, log: None, notice }));
        };
        let record = self.record(id)?;
        let export = Export::of(&record);
        Ok(Response::Export(ExportResponse {
            record: export.text.trim_end().to_owned(),
            log: Some(record.log().to_string()),
            notice: export.notice(self.client.lang),
        }))
    }

    /// Keeps the games that are not here yet. If any record is damaged, it keeps none.
    pub(super) fn import(&mut self, request: &Import) -> Result<Response, Error> {
        let records = read_records(&request.text, request.line.unwrap_or(1) as usize, MOST_IMPORTED)?;
        let kept = if request.only_check == Some(true) { &[] } else { &records[..] };
        let Imported { added, skipped } = history::import(self.store, kept)?;
        Ok(Response::Import(ImportResponse { added, skipped }))
    }

    pub(super) fn delete(&mut self, id: GameId) -> Result<Response, Error> {
        let id = id.number()?;
        delete(self.store, id)??;
        Ok(Response::Delete(DeleteResponse { deleted: id }))
    }
}
