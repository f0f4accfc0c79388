//! Work without the GIL, which Ctrl-C can stop.
//!
//! Nothing here uses rayon's global pool, whose threads a process forked by `multiprocessing` would lack.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use numeron_app::local::{Local, Watcher};
use pyo3::exceptions::{PyOSError, PyRuntimeError};
use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// How often a waiting thread lets Python handle its signals.
const HEARTBEAT: Duration = Duration::from_millis(50);
/// The time that stopped work has to dismiss its bots and give what it has. Any longer, and it ends unwatched.
const GRACE: Duration = Duration::from_secs(2);

/// Lets Python handle its signals, and says whether the work may go on.
type Heed<'a> = &'a (dyn Fn() -> bool + Sync);

/// Gathers a job's warnings, and tells it when the caller has been interrupted.
pub struct Listener<'a> {
    interrupted: &'a AtomicBool,
    told: Mutex<Vec<String>>,
    /// For a job on the caller's own thread, which must heed the signals itself.
    heed: Option<Heed<'a>>,
    last_heeded: Mutex<Instant>,
}

pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<'a> Listener<'a> {
    pub fn new(local: &'a Local, heed: Option<Heed<'a>>) -> Listener<'a> {
        Listener {
            interrupted: &local.interrupted,
            told: Mutex::default(),
            heed,
            last_heeded: Instant::now().into(),
        }
    }

    pub fn told(&self) -> Vec<String> {
        locked(&self.told).clone()
    }
}

impl Watcher for Listener<'_> {
    fn has_stopped(&self) -> bool {
        if let Some(heed) = self.heed.filter(|_| locked(&self.last_heeded).elapsed() >= HEARTBEAT) {
            *locked(&self.last_heeded) = Instant::now();
            heed();
        }
        self.interrupted.load(Relaxed)
    }

    fn tell(&self, message: &str) {
        locked(&self.told).push(message.to_owned());
    }
}

/// Works on the caller's thread alone: for what is short, and for what calls back into Python.
pub fn here<T: Send>(py: Python<'_>, work: impl FnOnce() -> T + Send) -> T {
    thread_local! {
        static ALONE: Option<ThreadPool> = ThreadPoolBuilder::new().num_threads(1).use_current_thread().build().ok();
    }
    ALONE.with(|_| py.detach(work))
}

/// Works on threads of its own, while the caller's thread watches for Ctrl-C. Work that does not end soon
/// after one has no result.
pub fn aside<T: Send + 'static>(
    py: Python<'_>,
    threads: usize,
    goes_on: Heed<'_>,
    work: impl FnOnce() -> T + Send + 'static,
) -> PyResult<Option<T>> {
    let pool = ThreadPoolBuilder::new().num_threads(threads).build();
    let pool = pool.map_err(|error| PyOSError::new_err(error.to_string()))?;
    let (finish, finished) = channel();
    thread::Builder::new().spawn(move || _ = finish.send(pool.install(work)))?;
    py.detach(move || {
        loop {
            match finished.recv_timeout(HEARTBEAT) {
                Ok(result) => return Ok(Some(result)),
                Err(RecvTimeoutError::Timeout) if goes_on() => {}
                Err(RecvTimeoutError::Timeout) => return Ok(finished.recv_timeout(GRACE).ok()),
                Err(lost) => return Err(PyRuntimeError::new_err(lost.to_string())),
            }
        }
    })
}
