//! Engine work, on threads of its own behind a short queue, so that it cannot stall the rooms.

mod schedule;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::thread::{self, JoinHandle};

use numeron_protocol::{Handler, Refusal};
use numeron_store::{Store, StoreError};
use schedule::Schedule;
use tokio::sync::oneshot;

use crate::games::hidden;
use crate::guard::Visitor;
use crate::quota::{Quota, Share};
use crate::{limits, locked, random_bytes};

/// A response in JSON, or a refusal.
pub type Answer = Result<String, Refusal>;

struct Job {
    request: String,
    reply: oneshot::Sender<Answer>,
    place: Share,
}

struct Jobs {
    /// `None` once the server stops.
    schedule: Mutex<Option<Schedule<Job>>>,
    changed: Condvar,
}

pub struct Queue {
    jobs: Arc<Jobs>,
    places: Quota,
    threads: Mutex<Vec<JoinHandle<()>>>,
}

impl Queue {
    pub fn start(data_dir: &Path) -> Result<Queue, StoreError> {
        // One more than any address may use.
        let count = 1 + thread::available_parallelism().map_or(2, |cores| cores.get().clamp(2, 4));
        let stores: Vec<Store> = (0..count).map(|_| Store::open(data_dir)).collect::<Result<_, _>>()?;
        let jobs =
            Arc::new(Jobs { schedule: Mutex::new(Some(Schedule::new(count))), changed: Condvar::new() });
        let spawn = |store| {
            let jobs = jobs.clone();
            thread::spawn(move || jobs.work(&store))
        };
        let threads = Mutex::new(stores.into_iter().map(spawn).collect());
        Ok(Queue { jobs, places: Quota::new(limits::QUEUE), threads })
    }

    /// Where the answer will come, or `None` if the queue has no room for this visitor.
    pub fn submit(&self, visitor: Visitor, request: String) -> Option<oneshot::Receiver<Answer>> {
        let mut schedule = locked(&self.jobs.schedule);
        let schedule = schedule.as_mut()?;
        schedule.retain(Job::is_awaited);
        let (reply, answer) = oneshot::channel();
        let job = Job { request, reply, place: self.places.take(visitor.address, 1)? };
        self.jobs.changed.notify_one();
        schedule.add(visitor, job).then_some(answer)
    }

    /// Drops the jobs that wait, and waits for those that run.
    pub fn stop(&self) {
        *locked(&self.jobs.schedule) = None;
        self.jobs.changed.notify_all();
        locked(&self.threads).drain(..).for_each(|thread| drop(thread.join()));
    }
}

impl Job {
    fn is_awaited(&self) -> bool {
        !self.reply.is_closed()
    }
}

impl Jobs {
    fn next(&self) -> Option<(Visitor, Job)> {
        let mut schedule = locked(&self.schedule);
        loop {
            schedule.as_mut()?.retain(Job::is_awaited);
            if let Some(started) = schedule.as_mut()?.start() {
                return Some(started);
            }
            schedule = self.changed.wait(schedule).unwrap_or_else(PoisonError::into_inner);
        }
    }

    fn work(&self, store: &Store) {
        // A search stays on this thread, so that it takes one core and waits for no other search.
        let _pool = rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build();
        let mut handler = Handler::default();
        while let Some((visitor, Job { request, reply, place })) = self.next() {
            drop(place);
            let answer = || {
                let seed = u64::from_ne_bytes(random_bytes());
                let response = handler.answer(&request, &mut store.history(&visitor.token, hidden), seed)?;
                Ok(serde_json::to_string(&response).expect("every key is a string"))
            };
            match catch_unwind(AssertUnwindSafe(answer)) {
                Ok(answer) => drop(reply.send(answer)),
                Err(_) => handler = Handler::default(),
            }
            locked(&self.schedule).iter_mut().for_each(|schedule| schedule.finish(&visitor));
            self.changed.notify_all();
        }
    }
}
