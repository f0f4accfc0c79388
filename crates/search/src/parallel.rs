//! Work on all threads, or on one without the `threads` feature.

#[cfg(feature = "threads")]
use rayon::prelude::*;

/// `work` applied to every item, in order. Threads take part only if it is `worthwhile`.
pub(crate) fn map<T: Sync, R: Send>(
    items: &[T],
    worthwhile: bool,
    work: impl Fn(&T) -> R + Sync + Send,
) -> Vec<R> {
    match worthwhile {
        #[cfg(feature = "threads")]
        true => items.par_iter().with_max_len(1).map(work).collect(),
        _ => items.iter().map(work).collect(),
    }
}

/// Runs `worker` once for each thread. Workers share out a job among themselves.
pub(crate) fn on_each_thread<R: Send>(worker: impl Fn() -> R + Sync + Send) -> Vec<R> {
    map(&vec![(); threads()], true, |()| worker())
}

#[cfg(feature = "threads")]
pub(crate) use rayon::current_num_threads as threads;

#[cfg(not(feature = "threads"))]
pub(crate) fn threads() -> usize {
    1
}
