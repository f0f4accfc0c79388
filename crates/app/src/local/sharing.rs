//! Numbered games, shared out among the threads.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::error::Result;

/// Plays each of `games` once. A thread seats its players when it takes its first game, and keeps them.
/// The first failure stops all threads, and each stops at a game whose number `is_too_late`.
pub(crate) fn share_out<Table>(
    games: u64,
    is_too_late: &(dyn Fn(u64) -> bool + Sync),
    seat: impl Fn() -> Result<Table> + Sync,
    play: impl Fn(&mut Table, u64) -> Result + Sync,
) -> Result {
    let next = AtomicU64::new(0);
    let own_share = || {
        let mut numbers = std::iter::repeat_with(|| next.fetch_add(1, Relaxed))
            .take_while(|&number| number < games && !is_too_late(number));
        let Some(first) = numbers.next() else { return Ok(()) };
        let mut table = seat()?;
        [first].into_iter().chain(numbers).try_for_each(|number| play(&mut table, number))
    };
    rayon::broadcast(|_| own_share().inspect_err(|_| next.store(games, Relaxed))).into_iter().collect()
}
