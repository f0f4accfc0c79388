//! What a player's latest games show together.

use numeron_engine::history::{self, CalendarDay, GameStore};
use numeron_engine::{Career, Day, Language, Progress, Voice, predictability};
use serde::Serialize;

/// A player's form in one game.
#[derive(Serialize)]
pub struct Form {
    /// The rank and the habits.
    #[serde(flatten)]
    pub progress: Progress,
    /// The latest four weeks.
    pub days: Vec<CalendarDay>,
    /// How predictable the player's secrets are, if that is more than chance.
    pub predictable: Option<String>,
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
    let (today, voice) = (Day::of(&store.now()?, offset_at), Voice { lang, rules: career.rules });
    let days = today.map(|today| history::calendar(store, career.rules.game(), today, offset_at));
    Ok(Form {
        progress: Progress::of(career, lang),
        days: days.transpose()?.unwrap_or_default(),
        predictable: predictability(store, voice)?,
        voice,
    })
}
