//! A day of the player's own calendar, and its secret.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use numeron_rules::{Code, NamedGame, normalise};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use time::{Date, Duration, UtcOffset};

use crate::formats::moment;
use crate::say;
use crate::text::{Explain, Language, printable};

/// A date in no time zone, written as `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Day(Date);

/// A text that is no date.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.explain(Language::English))]
pub struct NotADay(String);

impl Explain for NotADay {
    fn explain(&self, lang: Language) -> String {
        say!(lang, "not-a-day", found = printable(&self.0))
    }
}

impl Day {
    /// The daily secret. It comes from a hash and no random generator, so that it is the same in
    /// every release and on every machine.
    pub fn secret(self, game: NamedGame) -> Code {
        let digest = Sha256::digest(format!("numeron daily {game} {self}"));
        let number = u64::from_be_bytes(std::array::from_fn(|at| digest[at]));
        let codes = game.rules().codes();
        codes[(number % codes.len() as u64) as usize]
    }

    /// Whether at `time`, in RFC 3339, this day is over everywhere on earth, is today somewhere, or has begun
    /// nowhere.
    pub fn against(self, time: &str) -> Option<Ordering> {
        let time = moment::read(time)?.checked_to_offset(UtcOffset::UTC)?;
        let [earliest, latest] = [-12, 14].map(|hours| time.saturating_add(Duration::hours(hours)).date());
        Some(self.0.cmp(&self.0.clamp(earliest, latest)))
    }

    /// The day of `time`, in RFC 3339, where the clocks at a Unix time are `offset_at` seconds ahead of UTC.
    pub fn of(time: &str, offset_at: &dyn Fn(i64) -> i32) -> Option<Day> {
        Some(Day(moment::local(time, offset_at)?.date()))
    }

    pub(crate) fn before(self) -> Option<Day> {
        self.0.previous_day().map(Day)
    }
}

impl FromStr for Day {
    type Err = NotADay;

    fn from_str(text: &str) -> Result<Day, NotADay> {
        let read = |plain: String| {
            let mut parts = plain.split(['-', '/']);
            let year = parts.next().filter(|year| year.len() == 4)?.parse().ok()?;
            let month = parts.next()?.parse::<u8>().ok()?.try_into().ok()?;
            let date = Date::from_calendar_date(year, month, parts.next()?.parse().ok()?).ok()?;
            parts.next().is_none().then_some(Day(date))
        };
        read(normalise(text)).ok_or_else(|| NotADay(text.to_owned()))
    }
}

impl TryFrom<String> for Day {
    type Error = NotADay;

    fn try_from(text: String) -> Result<Day, NotADay> {
        text.parse()
    }
}

impl From<Day> for String {
    fn from(day: Day) -> String {
        day.to_string()
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.0.year(), u8::from(self.0.month()), self.0.day())
    }
}
