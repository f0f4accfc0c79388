//! A store in memory.

use std::collections::HashMap;

use numeron_app::Error;
use numeron_engine::history::{Filing, GameStore, Selection, Tag};
use numeron_engine::{GameSummary, Record};

/// The games by number, with `None` for a deleted one; the time; and each filing that was replaced.
#[derive(Default)]
pub struct Games(pub Vec<Option<Record>>, pub String, pub HashMap<u32, Filing>);

impl GameStore for Games {
    type Error = Error;

    fn load(&mut self, id: u32) -> Result<Option<Record>, Error> {
        Ok(self.0.get(id as usize).cloned().flatten())
    }

    fn save(&mut self, id: Option<u32>, record: &Record) -> Result<u32, Error> {
        id.and_then(|id| self.2.remove(&id));
        match id {
            Some(id) => self.0[id as usize] = Some(record.clone()),
            None => self.0.push(Some(record.clone())),
        }
        Ok(id.unwrap_or(self.0.len() as u32 - 1))
    }

    fn refile(&mut self, id: u32, filing: &Filing) -> Result<(), Error> {
        self.2.insert(id, filing.clone());
        Ok(())
    }

    fn delete(&mut self, id: u32) -> Result<bool, Error> {
        Ok(self.0.get_mut(id as usize).and_then(Option::take).is_some())
    }

    fn each(&mut self, selection: &Selection, visit: &mut dyn FnMut(GameSummary)) -> Result<(), Error> {
        let select = |(id, record): (u32, &Option<Record>)| {
            let record = record.as_ref()?;
            let filing = self.2.get(&id).cloned().unwrap_or_else(|| Filing::of(record));
            Filing::read(id, record.started.clone().unwrap_or_default(), &filing.summary)
                .filter(|game| selection.admits(&filing.tags, &game.started))
        };
        let mut games: Vec<_> = (0..).zip(&self.0).filter_map(select).collect();
        games.sort_by_key(|game| game.started.clone());
        games
            .into_iter()
            .rev()
            .skip(selection.offset)
            .take(selection.limit.unwrap_or(usize::MAX))
            .for_each(visit);
        Ok(())
    }

    fn now(&mut self) -> Result<String, Error> {
        Ok(self.1.clone())
    }

    fn count(&mut self, tag: Tag) -> Result<usize, Error> {
        Ok(self.list(&Selection::of(tag))?.len())
    }

    fn damaged(&mut self) -> Result<Vec<u32>, Error> {
        Ok(Vec::new())
    }
}
