//! What a player's latest games show together.

use numeron_engine::history::{self, CalendarDay, GameStore};
use numeron_engine::{Career, Day, Language, Progress, Voice};
use serde::Serialize;

/// A player's form in one game.
#[derive(Serialize)]
pub struct Form {
    /// The rank and the habits.
    #[serde(flatten)]
    pub progress: Progress,
    /// The latest four weeks.
    pub days: Vec<CalendarDay>,
    /// The language and the game of its sentences.
    #[serde(skip)]
    pub voice: Voice,
}

/// The form that a career shows. At a Unix time the player's clocks are `offset_at` seconds ahead of UTC.
///
/// # Errors
/// If the games cannot be listed.
pub fn progress<E>(
    store: &mut dyn GameStore<Error = E>,
    career: &Career,
    offset_at: &dyn Fn(i64) -> i32,
    lang: Language,
) -> Result<Form, E> {
    let today = Day::of(&store.now()?, offset_at);
    let days = today.map(|today| history::calendar(store, career.rules.game(), today, offset_at));
    Ok(Form {
        progress: Progress::of(career, lang),
        days: days.transpose()?.unwrap_or_default(),
        voice: Voice { lang, rules: career.rules },
    })
}
