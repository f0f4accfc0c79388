//! The limits of a long search, and the loop that runs it within them.

use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use bytesize::{ByteSize, GB, MB};
use numeron_engine::say;
use numeron_search::{Goal, Solver};

use crate::failure::{Failure, Outcome, tell};
use crate::files::Target;
use crate::usage::Wanted;
use crate::{args, interrupt};

/// What the program takes beside its table, in the largest game.
const OVERHEAD: usize = 24 * MB as usize;

/// Limits on the strategies that count.
#[derive(clap::Args)]
pub struct Restrictions {
    #[arg(long, value_name = "K")]
    max_calls: Option<u8>,
    #[arg(long)]
    possible_only: bool,
}

impl Restrictions {
    pub fn goal(&self) -> Goal {
        let mut goal = Goal::default();
        goal.max_calls = self.max_calls;
        goal.possible_only = self.possible_only;
        goal
    }
}

/// Limits on the search itself.
#[derive(clap::Args)]
pub struct Limits {
    #[arg(long, value_name = "SECONDS", value_parser = args::seconds)]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "MILLIONS")]
    work_limit: Option<u32>,
    #[arg(long, value_name = "MB", value_parser = memory, default_value = "1000")]
    memory: usize,
}

/// Reads `500`, `500MB` or `2G`, in whole megabytes. `MiB` and `GiB` count in thousands too.
fn memory(text: &str) -> Result<usize, Wanted> {
    let text = text.trim().trim_start_matches('+').to_lowercase().replace("ib", "b");
    let unit = if text.ends_with(char::is_alphabetic) { "" } else { "mb" };
    match format!("{text}{unit}").parse() {
        Ok(ByteSize(bytes)) if (32 * MB..=1000 * GB).contains(&bytes) => {
            Ok(usize::try_from(bytes / MB * MB).unwrap_or(usize::MAX))
        }
        _ => Err(Wanted(|lang| say!(lang, "wanted-memory"))),
    }
}

impl Limits {
    pub fn work(&self) -> u64 {
        self.work_limit.map_or(u64::MAX, |millions| 1_000_000 * u64::from(millions))
    }

    /// The memory that is left for a search's table.
    pub fn table_bytes(&self) -> usize {
        self.memory - OVERHEAD
    }

    /// Starts the clock. The check is true once the time is up or the user has pressed Ctrl-C.
    pub fn stop_check(&self) -> Outcome<impl Fn() -> bool + Sync + use<>> {
        let (started, limit, interrupted) = (Instant::now(), self.time_limit, interrupt::flag()?);
        Ok(move || interrupted.load(Relaxed) || limit.is_some_and(|limit| started.elapsed() >= limit))
    }

    pub fn equip(&self, solver: Solver) -> Solver {
        // The allocator keeps some of what a growing table frees.
        solver.with_memory(self.table_bytes() / 4 * 3).with_threads()
    }

    /// Searches until it is done or stopped, and counts only the work after `uncounted`. About once a
    /// second it saves, and tells its `progress` after so many seconds. A full disk must not cost the search,
    /// so it goes on without the checkpoint. The inner result is that of the last save.
    pub fn search(
        &self,
        solver: &mut Solver,
        uncounted: u64,
        saved: Option<&Target<'_>>,
        progress: impl Fn(&Solver, u64) -> String,
    ) -> Outcome<Outcome> {
        let (should_stop, most_work) = (self.stop_check()?, self.work().saturating_add(uncounted));
        let started = Instant::now();
        let mut reported = started;
        loop {
            solver.step(most_work.saturating_sub(solver.work()), &should_stop);
            let is_last = solver.is_done() || solver.work() >= most_work || should_stop();
            if !is_last && reported.elapsed() < Duration::from_secs(1) {
                continue;
            }
            let written = saved.map_or(Ok(()), |target| target.replace(&solver.checkpoint()));
            if is_last {
                return Ok(written);
            }
            warn(written);
            tell(&progress(solver, started.elapsed().as_secs()));
            reported = Instant::now();
        }
    }
}

/// Tells why a checkpoint was not saved.
pub fn warn(written: Outcome) {
    if let Err(Failure::Refused(message)) = written {
        tell(&message);
    }
}

#[cfg(test)]
#[test]
fn memory_is_read_in_every_spelling() {
    for (megabytes, spellings) in [
        (500, &["500", " +500 ", "500.9", "500m", "500 MB", "500MiB", ".5G", "0.5 gib"][..]),
        (2000, &["2000", "2g", "2GB", "2GiB", "2.G"]),
        (32, &["32"]),
    ] {
        for text in spellings {
            assert_eq!(memory(text).ok(), Some(megabytes * 1_000_000), "{text}");
        }
    }
    for text in ["", "31", "1001G", "-500", "500B", "MB", "1e3", "inf", "5 5"] {
        assert!(memory(text).is_err(), "{text}");
    }
}
