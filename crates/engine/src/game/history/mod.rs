//! One person's games: what whoever keeps them must offer, and what is asked of it.
//!
//! A replay is slow, so each game is kept with its [`Filing`]: its summary, and the tags by which it is
//! found. Only an export of everything reads every record.

mod calendar;
mod daily;
mod filing;
mod migration;
mod store;
mod transfer;

pub use calendar::{CalendarDay, calendar};
pub use daily::{DailyResults, DailyTry, daily};
pub use filing::{Filing, Tag};
pub use migration::respelt;
use numeron_rules::Rules;
pub use store::{GameStore, Selection};
pub use transfer::{Export, Imported, export_all, import};

use crate::formats::mode::Mode;
use crate::formats::record::Record;
use crate::game::lifecycle::Game;
use crate::game::stats::{GameSummary, Stats};
use crate::play::players::names::Level;

/// The results of all finished games. Months count by the person's clocks, which at a Unix time are
/// `offset_at` seconds ahead of UTC.
///
/// # Errors
/// If the games cannot be read.
pub fn stats<E>(store: &mut dyn GameStore<Error = E>, offset_at: impl Fn(i64) -> i32) -> Result<Stats, E> {
    let mut stats = Stats::of(&[]);
    store.each(&Selection::of(Tag::Any), &mut |game| stats.add(&game, &offset_at))?;
    Ok(stats)
}

/// The levels that have been beaten, weakest first. Each set of [further rules](Rules::further) has its own.
///
/// # Errors
/// If the games cannot be read.
pub fn beaten<E>(store: &mut dyn GameStore<Error = E>, rules: Rules) -> Result<Vec<Level>, E> {
    let mut beaten = Vec::new();
    for &level in Level::ALL {
        beaten.extend((store.count(Tag::Beat(level).under(rules))? > 0).then_some(level));
    }
    Ok(beaten)
}

/// The number of the first try at the same daily secret or challenge as `record`, if there was one.
///
/// # Errors
/// If the games cannot be read.
pub fn earlier_try<E>(store: &mut dyn GameStore<Error = E>, record: &Record) -> Result<Option<u32>, E> {
    let Some(tag) = Tag::of_try(record) else { return Ok(None) };
    Ok(store.list(&Selection::of(tag))?.pop().map(|game| game.id))
}

/// The number of a game that was set up just as `record`, and is not begun. To go to that one in place of
/// another makes it safe to ask for a game twice.
///
/// # Errors
/// If the games cannot be read.
pub fn same_set_up<E>(store: &mut dyn GameStore<Error = E>, record: &Record) -> Result<Option<u32>, E> {
    let Some(tag) = Tag::of_set_up(record, &record.replay()) else { return Ok(None) };
    Ok(store.list(&Selection::of(tag).latest(1))?.pop().map(|game| game.id))
}

/// The game to offer for going on: the latest that is in progress, or one that has just been set up.
///
/// # Errors
/// If the games cannot be read.
pub fn in_progress<E>(store: &mut dyn GameStore<Error = E>) -> Result<Option<GameSummary>, E> {
    let mut latest = |tag| store.list(&Selection::of(tag).latest(1)).map(|mut games| games.pop());
    // A solo game or a daily secret that is not begun is reached as it was the first time.
    let set_up =
        latest(Tag::Any)?.filter(|game| game.resumable && !matches!(game.mode, Mode::Solo | Mode::Daily));
    Ok(set_up.or(latest(Tag::InProgress)?))
}

/// Whether a stored game came from the same seed as `record`, and so has shown its secret.
///
/// # Errors
/// If the games cannot be read.
pub fn repeats_a_seed<E>(store: &mut dyn GameStore<Error = E>, record: &Record) -> Result<bool, E> {
    let Some(mark) = record.seed_mark().filter(|_| Tag::of_try(record).is_none()) else { return Ok(false) };
    Ok(!store.list(&Selection::of(Tag::Seed(mark)).latest(1))?.is_empty())
}

/// The number of the game that followed this one in its series, if one did.
///
/// # Errors
/// If the games cannot be read.
pub fn sequel<E>(store: &mut dyn GameStore<Error = E>, game: &Game) -> Result<Option<u32>, E> {
    let Some(series) = game.lineup().series.filter(|series| series.followed) else { return Ok(None) };
    let tag = Tag::Series(hex::encode(series.mark), series.played.saturating_add(1));
    Ok(store.list(&Selection::of(tag).latest(1))?.pop().map(|game| game.id))
}
