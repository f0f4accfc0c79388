//! One person's games: what whoever keeps them must offer, and what is asked of it.
//!
//! A replay is slow, so each game is kept with its [`Filing`]: its summary, and the tags by which it is
//! found. Only an export of everything reads every record.

mod filing;
mod store;
mod transfer;

pub use filing::{Filing, Tag};
use jiff::Timestamp;
use jiff::tz::Offset;
pub use store::{GameStore, Selection};
pub use transfer::{Export, Imported, export_all, import};

use crate::game::stats::{Ladder, Stats};
use crate::play::players::names::Level;

/// The latest games against the computer that the ladder follows.
const LADDER_GAMES: usize = 100;

/// The results of all finished games. `offset_at` tells the person's local time, by which months count.
///
/// # Errors
/// If the games cannot be read.
pub fn stats<E>(
    store: &mut dyn GameStore<Error = E>,
    offset_at: impl Fn(Timestamp) -> Offset,
) -> Result<Stats, E> {
    let mut stats = Stats::of(&[]);
    store.each(&Selection::of(Tag::Any), &mut |game| stats.add(&game, &offset_at))?;
    Ok(stats)
}

/// Where the latest games lead, with the latest win over each level however old it is.
///
/// # Errors
/// If the games cannot be read.
pub fn ladder<E>(store: &mut dyn GameStore<Error = E>) -> Result<Ladder, E> {
    let mut games = store.list(&Selection::of(Tag::Ladder).latest(LADDER_GAMES))?;
    // Newest first, as the others are. Among the old wins the order makes no difference.
    for &level in Level::ALL.iter() {
        let win = store.list(&Selection::of(Tag::Beat(level)).latest(1))?.pop();
        games.extend(win.filter(|win| games.iter().all(|game| game.id != win.id)));
    }
    Ok(Ladder::of(games.iter().rev()))
}
