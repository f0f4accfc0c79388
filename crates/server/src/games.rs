//! One visitor's games in the store.

use std::io::{self, Write};

use numeron_engine::Record;
use numeron_protocol::{Error, GameStore};
use numeron_store::{Slot, Store, StoreError};

pub struct Games<'a> {
    store: &'a Store,
    owner: &'a str,
    slot: Option<Slot>,
}

impl<'a> Games<'a> {
    pub fn of(store: &'a Store, owner: &'a str) -> Games<'a> {
        Games { store, owner, slot: None }
    }
}

/// The cause names the server's paths, so it goes to the one who runs it and not to the visitor.
pub fn hidden(error: StoreError) -> Error {
    // The log may be on the same full disk.
    let _ = writeln!(io::stderr(), "{error}");
    Error::Storage("The server cannot read or save games. サーバーが対局を読み書きできません。".to_owned())
}

impl GameStore for Games<'_> {
    fn load(&mut self, id: u32) -> Result<Option<Record>, Error> {
        let (slot, record) = self.store.load(self.owner, id).map_err(hidden)?.unzip();
        self.slot = slot;
        Ok(record)
    }

    fn save(&mut self, id: Option<u32>, record: &Record) -> Result<u32, Error> {
        Ok(self.store.save(self.owner, id.and(self.slot), record).map_err(hidden)?.id)
    }

    fn games(&mut self) -> Result<Vec<(u32, Record)>, Error> {
        Ok(self.store.games(self.owner).map_err(hidden)?.records)
    }
}
