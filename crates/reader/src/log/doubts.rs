//! What only the rows together can show: how long the codes are, how replies are meant, and whose they are.

use std::collections::HashSet;

use itertools::Itertools;
use numeron_rules::{MAX_DIGITS, NamedGame, Rules, Side};

use super::faults::{Doubt, LineFault};
use super::line::Draft;
use super::meaning::Meaning;
use super::sheet::Sheet;
use crate::error::ReadError;
use crate::parts::{Part, holds, undated};
use crate::reply::{Counts, Form};
use crate::roles::Role;

/// The rules with the number of digits that the calls show.
pub(super) fn with_length(given: Rules, rows: &[Draft], drops_zeros: bool) -> Result<Rules, LineFault> {
    let rows = rows.iter().filter(|row| row.item.is_none()).collect_vec();
    // With a cell for each digit, a column of turns looks like one more.
    let starts_with_turn =
        |(row, turn): (&&Draft, u8)| row.is_spaced && row.call.len() > 3 && row.call[0] == turn;
    if rows.len() > 1 && given.alphabet().is_plain() && rows.iter().zip(1..10).all(starts_with_turn) {
        return Err(rows[0].source.doubt(Doubt::Turn));
    }
    let usual = given.digits();
    let count = |length: usize| rows.iter().filter(|row| row.call.len() == length).count();
    let lengths = (2..=MAX_DIGITS).filter(|&length| count(length) > 0);
    let rank = |&length: &usize| (count(length), length == usual && !drops_zeros, length);
    let Some(commonest) = lengths.max_by_key(rank) else { return Ok(given) };
    // Rows in columns that are one digit short of the usual game, or of another row, may have lost a zero.
    let mut short = rows.iter().filter(|row| row.call.len() == commonest);
    let lacks_zero = |row: &&Draft| row.is_tabular && (given.calls_repeat() || !row.call.contains(&0));
    let may_be_short = drops_zeros && given.alphabet().is_plain() && short.clone().all(lacks_zero);
    let digits = match short.next() {
        // Two digits make an unusual game, and a likelier slip.
        _ if commonest + 1 == usual && (count(usual) > 0 || rows.len() == 1 && !may_be_short) => usual,
        Some(row) if may_be_short && (commonest + 1 == usual || count(commonest + 1) > 0) => {
            return Err(LineFault::ZeroInDoubt { line: row.source.number });
        }
        _ => commonest,
    };
    given.with_digits(digits).map_err(LineFault::Rules)
}

/// Takes back the reading of replies that the log as a whole leaves in doubt, so that they are asked about.
pub(super) fn reopen(rows: &mut [Draft]) {
    let has_plus = rows.iter().any(|row| row.has_form(Form::Signs));
    // Russian players of four digits write `2:1` for the total and then those in place.
    let may_be_total = |row: &Draft| {
        let descends = row.counts.is_some_and(|counts| counts.stated[0] >= counts.stated[1]);
        row.has_form(Form::Bare) && row.call.len() > 3 && row.wording.contains([':', '：']) && descends
    };
    let are_totals = rows.len() > 1 && rows.iter().all(may_be_total);
    let has_whole =
        rows.iter().filter_map(|row| row.counts).any(|counts| counts.is_whole() && !counts.is_win());
    for row in rows {
        let Some(counts @ Counts { stated, form, .. }) = row.counts else { continue };
        // Where other rows give both counts, what follows a single one may be the second, misspelt.
        let is_single = form == Form::Labelled && !counts.is_whole() && stated[..3] != [None; 3];
        let is_hit = stated[0] == Some(row.call.len() as u8);
        if has_whole && is_single && !is_hit && row.remark.starts_with(char::is_alphanumeric) {
            (row.counts, row.wording) = (None, format!("{} {}", row.wording, row.remark));
        } else if are_totals && stated[0] != Some(0) || form == Form::Dashes && !has_plus {
            row.counts = None;
        }
    }
}

/// Asks about a title whose game has other secrets than the rules allow, unless the log settles that.
pub(super) fn ask_about_game(sheet: &mut Sheet) {
    let rules = sheet.rules;
    let Some((game, title)) = sheet.game.filter(|named| named.0 != rules.game()) else { return };
    let has_zero = sheet.rows.iter().any(|row| row.call.contains(&0));
    let differs = match game {
        NamedGame::Mastermind => !rules.repeats() && !sheet.has_repeats,
        NamedGame::Baseball => rules.alphabet().is_plain() && !has_zero,
        // In digits, Hit and Blow is Numer0n.
        _ => rules.colours().is_some(),
    };
    if differs && !sheet.questions.skips(title.text) {
        sheet.questions.ask(title.text.trim(), title.number, &[Meaning::Skip], None);
    }
}

/// Refuses unknown clues that may stand above their codes, as they may if the words below the last are no clue.
pub(super) fn check_direction(sheet: &Sheet) -> Result<(), LineFault> {
    let (Some(first), Some(last)) = (sheet.rows.first(), sheet.rows.last()) else { return Ok(()) };
    let is_below = first.counts.is_none() && !first.source.text.contains(&first.wording);
    let has_title = sheet.skipped.first().is_some_and(|title| title.number < first.source.number);
    let is_unanswered = last.counts.is_none() && sheet.questions.skips(&last.wording);
    if is_below && has_title && is_unanswered { Err(last.source.fault(ReadError::NoReply)) } else { Ok(()) }
}

/// The parts with each run of numbers as `0` and each run of pegs as `+`, and without punctuation.
fn shape(parts: &[Part]) -> String {
    let pieces = parts.iter().filter_map(|part| match &*part.text {
        _ if part.is_mark("+-") || !part.is_word() && part.names_count() => Some("+"),
        _ if part.is_punctuation() => None,
        _ if part.is_number() => Some("0"),
        text if text.chars().all(|c| "bwr".contains(c)) => Some("+"),
        text => Some(text),
    });
    pieces.dedup().collect()
}

/// Refuses a skipped line that ends as a row does, since it may be one whose call is past recognition.
pub(super) fn check_skipped(sheet: &Sheet) -> Result<(), LineFault> {
    let replies = sheet.rows.iter().filter(|row| !row.counts.is_some_and(|counts| counts.is_win()));
    let shapes: HashSet<String> = replies
        .map(|row| shape(&undated(sheet.rules, &row.wording)))
        .filter(|shape| !["", "0", "0+0"].contains(&&**shape) && !sheet.is_transcript)
        .collect();
    for source in sheet.skipped.iter().chain(&sheet.headers) {
        let parts = undated(sheet.rules, source.text);
        let is_known = |parts: &[Part]| shapes.contains(&shape(parts));
        let is_decorated = parts.first().is_some_and(|first| first.is_mark("-+")) || parts.len() > 60;
        let is_row = |at| is_known(&parts[at..]) || is_known(&parts[..parts.len() - at]);
        if !is_decorated && (0..parts.len().min(6)).any(is_row) {
            return Err(source.fault(ReadError::NotARow));
        }
    }
    Ok(())
}

/// Refuses rows that may be those of two players, unless their sides are given.
pub(super) fn check_sides(sheet: &Sheet) -> Result<(), LineFault> {
    let rows = &sheet.rows[..];
    let has = |wanted: &dyn Fn(&Draft) -> bool| rows.iter().find(|row| wanted(row));
    let has_them = has(&|row| row.label.side == Some(Side::Them)).is_some();

    // A name that not all rows have. The clues of a lock puzzle may be lettered.
    let name = |row: &Draft| {
        let is_seat = holds(&undated(sheet.rules, &row.remark), &[Role::Seat, Role::Who]);
        row.label.name.clone() + if is_seat && row.label.side.is_none() { &row.remark } else { "" }
    };
    let is_lettered = |(row, letter): (&Draft, char)| {
        row.label.name.ends_with(letter) && (row.has_form(Form::Sentence) || row.counts.is_none())
    };
    let differ = !rows.iter().map(name).all_equal() && !rows.iter().zip('a'..).all(is_lettered);
    let named = has(&|row| differ && !name(row).is_empty());

    let has_me = has(&|row| row.label.side.is_some() && !row.label.is_you).is_some();
    let you_and_me = has(&|row| row.label.is_you && has_me && !has_them);

    // Two remarks that take turns, as two names would.
    let take_turns = rows.iter().map(|row| &row.remark).tuple_windows().all(|(a, b, c)| a == c && a != b);
    let is_unmarked = |row: &Draft| row.label.side.is_some() || !row.remark.contains(char::is_alphabetic);
    let alternating = rows.first().filter(|_| rows.len() > 2 && take_turns && has(&is_unmarked).is_none());

    // A second call of one side in turn 1, unless every row is numbered so, as Markdown allows.
    let firsts = rows.iter().filter(|row| row.item.is_none() && row.label.turn == Some(1));
    let second_of = |side| firsts.clone().filter(|row| row.side() == side).nth(1);
    let is_numbered = has(&|row| row.label.turn > Some(1)).is_some();
    let second_first = second_of(Side::Me).or(second_of(Side::Them)).filter(|_| is_numbered);
    if let Some(row) = named.or(you_and_me).or(alternating).or(second_first) {
        return Err(row.source.doubt(Doubt::Whose));
    }

    // Several rows on a line without sides, unless the whole log is that one line of prose.
    let is_one_line = rows.iter().map(|row| row.source.number).all_equal() && !sheet.context.has_two_columns;
    let shares_line =
        |(a, b): &(&Draft, &Draft)| std::ptr::eq(a.source.text, b.source.text) && b.label.side.is_none();
    if let Some((row, _)) = rows.iter().tuple_windows().find(shares_line).filter(|_| !is_one_line) {
        return Err(row.source.doubt(Doubt::SideBySide));
    }
    has(&|row| has_them && row.label.side.is_none())
        .map_or(Ok(()), |row| Err(LineFault::NoSide { line: row.source.number }))
}
