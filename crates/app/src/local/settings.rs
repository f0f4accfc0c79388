//! What a client on this machine has chosen, whatever the job, and how it follows a long one.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use numeron_engine::{Language, Voice};
use numeron_rules::{Rules, View};

/// A player in the client's own code. It gives its action as text, or says why it has failed.
pub type Function = Arc<dyn Fn(View<'_>) -> Result<String, String> + Send + Sync>;

/// The terminal or Python.
#[derive(Clone)]
pub struct Local {
    /// The language of every sentence.
    pub lang: Language,
    /// The same seed gives the same games.
    pub seed: u64,
    /// A bot's time for each answer.
    pub move_time: Duration,
    /// Whether a bot's standard error is passed on.
    pub shows_stderr: bool,
    /// Once it is set, nobody waits for a bot any more.
    pub interrupted: Arc<AtomicBool>,
    /// The functions that a request may name by their index, each with its name.
    pub functions: Vec<(String, Function)>,
}

impl Local {
    /// The usual settings.
    pub fn new(lang: Language, seed: u64) -> Local {
        Local {
            lang,
            seed,
            move_time: Duration::from_secs(5),
            shows_stderr: true,
            interrupted: Arc::default(),
            functions: Vec::new(),
        }
    }

    /// Its language, for one game.
    pub fn voice(&self, rules: Rules) -> Voice {
        Voice { lang: self.lang, rules }
    }
}

/// Whoever waits for a long job. It may be asked from any thread.
pub trait Watcher: Sync {
    /// Whether the job is to end now, with what it has.
    fn has_stopped(&self) -> bool;

    /// One more game has been played of so many, between these players.
    fn played(&self, _players: &str, _of: u64) {}

    /// How far a search has got.
    fn report(&self, _progress: &str) {}

    /// A warning that should not wait for the end, such as a forfeit.
    fn tell(&self, message: &str);
}

/// The language of the user's locale.
pub fn locale_language() -> Language {
    let set = |name: &&str| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].iter().find_map(set).or_else(sys_locale::get_locale);
    Language::of_locale(&locale.unwrap_or_default())
}
