//! Requests to the engine, which take turns on a few threads so that they cannot stall the rooms.

use std::sync::Arc;

use axum::http::StatusCode;
use numeron_app::Handler;
use numeron_store::{Store, Token};
use parking_lot::Mutex;
use rayon::{ThreadPool, ThreadPoolBuilder};
use tokio::sync::Semaphore;

use crate::address::Address;
use crate::failure::{Failure, busy, failure, for_visitor, refused};
use crate::limits;
use crate::quota::{Quota, Semaphores, Share};
use crate::random::fresh_seed;
use crate::visitor::Visitor;

pub struct Engine {
    store: Arc<Store>,
    turns: Turns,
    idle: Arc<Mutex<Vec<Worker>>>,
}

/// A search stays on its worker's one thread, so that it takes one core and waits for no other search.
struct Worker {
    thread: ThreadPool,
    handler: Handler,
}

/// Whose request is next. Each semaphore serves its waiters in order.
struct Turns {
    waiting: Quota,
    waiting_by_visitor: Semaphores<Token>,
    /// One each, which also keeps a move that is sent twice at once from counting twice.
    running_by_visitor: Semaphores<Token>,
    running_by_address: Semaphores<Address>,
    running: Arc<Semaphore>,
}

impl Turns {
    fn new(threads: usize) -> Turns {
        Turns {
            waiting: Quota::new(limits::QUEUE),
            waiting_by_visitor: Semaphores::new(limits::QUEUE_PER_VISITOR),
            running_by_visitor: Semaphores::new(1),
            running_by_address: Semaphores::new(threads - 1),
            running: Arc::new(Semaphore::new(threads)),
        }
    }

    /// Waits for a thread, unless too many wait already.
    async fn take(&self, visitor: &Visitor) -> Option<Share> {
        let (token, address) = (visitor.token(), visitor.address);
        let _waiting =
            (self.waiting_by_visitor.of(token).try_acquire_owned().ok()?, self.waiting.take(address, 1)?);
        let neighbours = (address != Address::LOCAL).then(|| self.running_by_address.of(address));
        let mut turn = Share::new();
        for semaphore in
            [self.running_by_visitor.of(token)].into_iter().chain(neighbours).chain([self.running.clone()])
        {
            turn.push(semaphore.acquire_owned().await.ok()?);
        }
        Some(turn)
    }
}

impl Engine {
    pub fn new(store: Arc<Store>) -> Engine {
        let cores = std::thread::available_parallelism().map_or(2, |cores| cores.get().clamp(2, 4));
        Engine { store, turns: Turns::new(cores + 1), idle: Arc::default() }
    }

    /// The response in JSON.
    pub async fn answer(&self, visitor: &Visitor, request: String) -> Result<String, Failure> {
        let turn = self.turns.take(visitor).await.ok_or_else(busy)?;
        let hire = || {
            Some(Worker {
                thread: ThreadPoolBuilder::new().num_threads(1).build().ok()?,
                handler: Handler::default(),
            })
        };
        let mut worker = self.idle.lock().pop().or_else(hire).ok_or_else(busy)?;
        let (store, idle, owner) = (self.store.clone(), self.idle.clone(), visitor.digest().to_owned());
        let work = move || {
            let answer = worker.thread.install(|| {
                let response =
                    worker.handler.answer(&request, &mut store.history(&owner, for_visitor), fresh_seed())?;
                Ok(serde_json::to_string(&response).expect("every key is a string"))
            });
            idle.lock().push(worker);
            drop(turn);
            answer.map_err(refused)
        };
        let panicked = |_| Err(failure(StatusCode::INTERNAL_SERVER_ERROR, "the engine failed"));
        tokio::task::spawn_blocking(work).await.unwrap_or_else(panicked)
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn a_visitors_second_request_takes_no_thread_and_waits_behind_the_neighbours() {
        let turns = Turns::new(3);
        let [aki, ben, chie] = ["aki", "ben", "chie"].map(|name| Visitor::named(name, 1));
        let mut requests = [&aki, &aki, &ben, &chie].map(|visitor| Box::pin(turns.take(visitor).fuse()));
        let mut started = || requests.each_mut().map(|request| request.now_or_never().flatten());
        let [Some(akis), None, Some(bens), None] = started() else { panic!("two are due") };
        drop(akis);
        let [None, None, None, Some(_chies)] = started() else { panic!("the neighbour is due") };
        drop(bens);
        assert!(started()[1].is_some());
    }

    #[test]
    fn many_cookies_at_one_address_leave_a_thread_to_others() {
        let turns = Turns::new(3);
        let crowd = (0..900).map(|number| Visitor::named(&number.to_string(), 1));
        let visitors: Vec<_> = crowd.chain((0..20).map(|_| Visitor::named("ben", 2))).collect();
        let mut requests: Vec<_> = visitors.iter().map(|visitor| Box::pin(turns.take(visitor))).collect();
        let answers: Vec<_> = requests.iter_mut().map(FutureExt::now_or_never).collect();
        let running_and_waiting = |answers: &[Option<Option<Share>>]| {
            (
                answers.iter().flatten().flatten().count(),
                answers.iter().filter(|answer| answer.is_none()).count(),
            )
        };
        assert_eq!([&answers[..900], &answers[900..]].map(running_and_waiting), [(2, 800), (1, 8)]);
    }
}
