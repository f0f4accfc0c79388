//! The latest days, with what was played on each.

use std::iter::successors;

use itertools::Itertools;
use numeron_rules::NamedGame;
use serde::Serialize;

use super::filing::Tag;
use super::store::{GameStore, Selection};
use crate::formats::day::Day;
use crate::game::stats::GameResult;

const DAYS: usize = 28;

/// One day of a person's calendar.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct CalendarDay {
    /// The day.
    pub date: Day,
    /// The games that were begun on it, of any kind.
    pub games: usize,
    /// How the try at its secret ended, if one has.
    pub secret: Option<GameResult>,
    /// Whether that try counts for the streak, which one made on a later day or with hints does not.
    pub rated: bool,
}

/// The four weeks up to today, with the daily secrets of `game`. At a Unix time the person's clocks are
/// `offset_at` seconds ahead of UTC.
///
/// # Errors
/// If the games cannot be read.
pub fn calendar<E>(
    store: &mut dyn GameStore<Error = E>,
    game: NamedGame,
    today: Day,
    offset_at: &dyn Fn(i64) -> i32,
) -> Result<Vec<CalendarDay>, E> {
    let dates = successors(Some(today), |day| day.before());
    let blank = |date| CalendarDay { date, games: 0, secret: None, rated: false };
    let mut days = dates.take(DAYS).map(blank).collect_vec();
    days.reverse();
    // Games come latest first, so the pages end with the first that reaches past the calendar.
    for page in 0.. {
        const PAGE: usize = 500;
        let games = store.list(&Selection::of(Tag::Begun).page(page * PAGE, Some(PAGE)))?;
        let begun = games.iter().filter_map(|game| Day::of(&game.started, offset_at)).collect_vec();
        for day in &mut days {
            day.games += begun.iter().filter(|&&date| date == day.date).count();
        }
        if games.len() < PAGE || begun.last().is_none_or(|&oldest| oldest < days[0].date) {
            break;
        }
    }
    // The earliest try comes last, and so is the one that stays.
    store.each(&Selection::of(Tag::Daily(game)), &mut |tried| {
        if let Some(day) = days.iter_mut().find(|day| Some(day.date) == tried.date) {
            (day.secret, day.rated) = (tried.result, !tried.unrated);
        }
    })?;
    Ok(days)
}
