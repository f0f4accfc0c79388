//! The time at which a game began, which is written in RFC 3339.

use time::format_description::well_known::Rfc3339;
use time::{OffsetDateTime, UtcOffset};

pub(super) fn read(text: &str) -> Option<OffsetDateTime> {
    OffsetDateTime::parse(text, &Rfc3339).ok()
}

fn month_of(time: OffsetDateTime) -> String {
    format!("{:04}-{:02}", time.year(), u8::from(time.month()))
}

/// The same time in UTC, to the second or the millisecond, so that times sort as their texts do.
pub(crate) fn in_utc(text: &str) -> Option<String> {
    let time = read(text)?.checked_to_offset(UtcOffset::UTC).filter(|time| time.year() >= 0)?;
    let fraction = if text.contains('.') { format!(".{:03}", time.millisecond()) } else { String::new() };
    let (day, (hour, minute, second)) = (time.day(), time.to_hms());
    Some(format!("{}-{day:02}T{hour:02}:{minute:02}:{second:02}{fraction}Z", month_of(time)))
}

/// The time where the clocks at a Unix time are `offset_at` seconds ahead of UTC.
pub(super) fn local(text: &str, offset_at: &dyn Fn(i64) -> i32) -> Option<OffsetDateTime> {
    let time = read(text)?;
    time.checked_to_offset(UtcOffset::from_whole_seconds(offset_at(time.unix_timestamp())).ok()?)
}

/// Its month there, as `2026-12`.
pub(crate) fn local_month(text: &str, offset_at: &dyn Fn(i64) -> i32) -> Option<String> {
    local(text, offset_at).map(month_of)
}
