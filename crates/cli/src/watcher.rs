//! How a long job shows on standard error.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use numeron_app::local::Watcher;

use crate::failure::{tell, tell_wrapped};

/// A bar that shows only on a terminal, and is gone with the job.
pub struct Meter {
    bar: ProgressBar,
    /// Set once the job is to end with what it has.
    interrupted: Option<&'static AtomicBool>,
}

impl Meter {
    pub fn new(interrupted: Option<&'static AtomicBool>) -> Meter {
        let style = ProgressStyle::with_template("{prefix} {wide_bar} {pos}/{len} {eta}");
        let bar = ProgressBar::no_length().with_style(style.expect("the template is valid"));
        Meter { bar: bar.with_finish(ProgressFinish::AndClear), interrupted }
    }

    pub fn show(&self, done: usize, total: usize) {
        self.bar.set_length(total as u64);
        self.bar.set_position(done as u64);
    }
}

impl Watcher for Meter {
    fn has_stopped(&self) -> bool {
        self.interrupted.is_some_and(|flag| flag.load(Relaxed))
    }

    fn played(&self, players: &str, of: u64) {
        if self.bar.length() != Some(of) || self.bar.prefix() != players {
            self.bar.reset();
            self.bar.set_length(of);
            self.bar.set_prefix(players.to_owned());
        }
        self.bar.inc(1);
    }

    fn report(&self, progress: &str) {
        self.bar.finish_and_clear();
        tell(progress);
    }

    fn tell(&self, message: &str) {
        self.bar.suspend(|| tell_wrapped(message));
    }
}
