//! Engine work, on threads of its own behind a short queue, so that it cannot stall the rooms.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::sync::{Arc, Condvar, Mutex, PoisonError};

use numeron_engine::Record;
use numeron_protocol::{Error, GameStore, Handler, Refusal, Response};
use numeron_store::{Slot, Store, StoreError};
use tokio::sync::oneshot;

use crate::{limits, locked, random_bytes};

struct Job {
    visitor: String,
    request: String,
    reply: oneshot::Sender<Result<Response, Refusal>>,
}

pub struct Queue(SyncSender<Job>);

/// The visitors whose requests are being answered. One at a time for each keeps a move that is
/// sent twice at once from counting twice.
#[derive(Default)]
struct Serving {
    visitors: Mutex<Vec<String>>,
    changed: Condvar,
}

impl Serving {
    fn alone<T>(&self, visitor: &String, work: impl FnOnce() -> T) -> T {
        let waited = self.changed.wait_while(locked(&self.visitors), |visitors| visitors.contains(visitor));
        waited.unwrap_or_else(PoisonError::into_inner).push(visitor.clone());
        let result = work();
        locked(&self.visitors).retain(|other| other != visitor);
        self.changed.notify_all();
        result
    }
}

impl Queue {
    pub fn start(data_dir: &Path) -> Result<Queue, StoreError> {
        let (sender, receiver) = sync_channel::<Job>(limits::QUEUE);
        let shared = Arc::new((Mutex::new(receiver), Serving::default()));
        for _ in 0..std::thread::available_parallelism().map_or(2, |cores| cores.get().clamp(2, 4)) {
            let store = Store::open(data_dir)?;
            let shared = shared.clone();
            let mut handler = Handler::default();
            std::thread::spawn(move || {
                let next = || locked(&shared.0).recv().ok();
                // Nobody waits for the answer to a request that was given up.
                for Job { visitor, request, reply } in
                    std::iter::from_fn(next).filter(|job| !job.reply.is_closed())
                {
                    let mut games = Games { store: &store, owner: &visitor, slot: None };
                    let answer = || handler.answer(&request, &mut games, u64::from_ne_bytes(random_bytes()));
                    match shared.1.alone(&visitor, || catch_unwind(AssertUnwindSafe(answer))) {
                        Ok(answer) => drop(reply.send(answer)),
                        Err(_) => handler = Handler::default(),
                    }
                }
            });
        }
        Ok(Queue(sender))
    }

    /// Where the answer will come, or `None` if the queue is full.
    pub fn submit(
        &self,
        visitor: String,
        request: String,
    ) -> Option<oneshot::Receiver<Result<Response, Refusal>>> {
        let (reply, answer) = oneshot::channel();
        self.0.try_send(Job { visitor, request, reply }).ok().map(|()| answer)
    }
}

/// One visitor's games.
struct Games<'a> {
    store: &'a Store,
    owner: &'a str,
    slot: Option<Slot>,
}

/// The cause names the server's paths, so it goes to the one who runs it and not to the visitor.
pub fn hidden(error: StoreError) -> Error {
    eprintln!("{error}");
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
