//! The way to a room. Work for a room waits here, and not on a thread that other rooms need.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, Weak};

use numeron_protocol::Error;
use tokio::sync::Semaphore;

use super::open::OpenRoom;

pub struct Door {
    /// The room, while somebody is in it. The lock is held while it is read from the store.
    pub open: Mutex<Weak<OpenRoom>>,
    /// Whether it takes milliseconds to copy, replay or show.
    pub is_large: AtomicBool,
    turn: tokio::sync::Mutex<()>,
}

impl Door {
    pub fn new(is_large: bool) -> Door {
        Door { open: Mutex::default(), is_large: is_large.into(), turn: tokio::sync::Mutex::new(()) }
    }

    /// Runs work that may be long, or wait for the disk. A room does one piece at a time, and large
    /// rooms take turns on a few of the threads.
    pub async fn run<T: Send + 'static>(
        &self,
        large_room_threads: &Semaphore,
        work: impl FnOnce() -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        let _turn = self.turn.lock().await;
        let _thread =
            if self.is_large.load(Relaxed) { Some(large_room_threads.acquire().await) } else { None };
        tokio::task::spawn_blocking(work).await.unwrap_or(Err(Error::Busy))
    }
}

#[cfg(test)]
#[test]
fn large_rooms_that_never_finish_leave_threads_to_a_small_one() {
    use std::sync::{Arc, RwLock};
    use std::time::Duration;

    use crate::limits::{LARGE_ROOM_THREADS, ROOM_THREADS};

    let mut runtime = tokio::runtime::Builder::new_current_thread();
    let runtime = runtime.max_blocking_threads(ROOM_THREADS).enable_time().build().unwrap();
    let (threads, gate) = (Arc::new(Semaphore::new(LARGE_ROOM_THREADS)), Arc::new(RwLock::new(())));
    let _shut = gate.write().unwrap();
    let crowded = Arc::new(Door::new(false));
    for door in (0..20).flat_map(|_| [Arc::new(Door::new(true)), crowded.clone()]) {
        let (threads, gate) = (threads.clone(), gate.clone());
        runtime.spawn(async move { door.run(&threads, move || Ok(gate.read().is_ok())).await });
    }
    let small = runtime.block_on(async {
        tokio::task::yield_now().await;
        tokio::time::timeout(Duration::from_secs(60), Door::new(false).run(&threads, || Ok(7))).await
    });
    assert_eq!(small.unwrap().unwrap(), 7);
}
