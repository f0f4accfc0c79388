//! Logs: the rows of a game as people keep them.

mod columns;
mod context;
mod dates;
mod doubts;
pub(crate) mod errors;
mod heading;
mod length;
mod line;
mod of_record;
mod reader;
pub(crate) mod replay;
mod transcript;
pub(crate) mod turns;
mod words;

use std::fmt;

use errors::{LogError, Notice};
use itertools::Itertools;
use length::{rules_for, with_zeros};
use line::Told;
use numeron_rules::{Board, Clue, Event, Kit, MatchError, Rules, Spelling, View};
use reader::Reader;

use crate::formats::decode::decode;

/// Who learnt a clue: the keeper of the log or the opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, serde::Serialize, serde::Deserialize)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// `me:`.
    Me,
    /// `them:`.
    Them,
}

impl Side {
    /// Takes a label such as `me:` off the front of a row.
    pub fn split_off(line: &str) -> (Option<Side>, &str) {
        let text = line.trim_start_matches([' ', '\t', '"', ',', ';']);
        let (label, rest) = text.split_at(text.find(|c: char| !c.is_alphabetic()).unwrap_or(text.len()));
        let rest = rest.trim_start_matches([':', '：', ',', ';', '"', ' ', '\t', '　']);
        Side::named(label).map_or((None, line), |side| (Some(side), rest))
    }

    /// The opponent.
    #[must_use]
    pub fn other(self) -> Side {
        if self == Side::Me { Side::Them } else { Side::Me }
    }
}

/// How to read a log.
#[derive(Clone, Copy, Debug)]
pub struct LogOptions {
    /// The rules of the game.
    pub rules: Rules,
    /// Whether the rows decide the number of digits.
    pub infer_digits: bool,
}

/// What both sides have learnt, in order. It prints as a log file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Log {
    rules: Rules,
    entries: Vec<(Side, Clue)>,
    /// The kits of [`Side::Me`] and of [`Side::Them`], where known.
    pub kits: [Kit; 2],
}

impl Log {
    /// The most bytes in a log.
    pub const MAX_BYTES: usize = 1_000_000;
    /// The most rows in a log.
    pub const MAX_ROWS: usize = 1000;

    /// A log with no rows.
    pub fn new(rules: Rules) -> Log {
        Log { rules, entries: Vec::new(), kits: Default::default() }
    }

    /// A match as one seat saw it, with corrected answers in their places.
    pub fn of(view: View<'_>) -> Log {
        let mut clues = [view.mine().clues().iter(), view.theirs().clues().iter()];
        let sides = view.events().iter().filter_map(|event| match *event {
            Event::Learnt { by, .. } => Some(if by == view.seat() { Side::Me } else { Side::Them }),
            _ => None,
        });
        let entries = sides.filter_map(|side| Some((side, *clues[side as usize].next()?))).collect();
        Log { rules: view.rules(), entries, kits: [view.kit(view.seat()), view.kit(view.seat().other())] }
    }

    /// Reads a record, or a log in any of the forms that `docs/players/logs.md` lists.
    ///
    /// # Errors
    /// If it passes a limit, a line that holds a call or a reply cannot be read, or it has text but no row.
    pub fn read(bytes: &[u8], options: LogOptions) -> Result<(Log, Vec<Notice>), LogError> {
        if bytes.len() > Log::MAX_BYTES {
            return Err(LogError::TooLarge);
        }
        // The static site leaves `decode` and its tables to a second module, which hands on UTF-8.
        let text = if cfg!(late_decoder) { String::from_utf8(bytes.to_vec()).ok() } else { decode(bytes) };
        let text = text.filter(|text| !text.contains('\0')).ok_or(LogError::NotText)?;
        if text.trim_start().starts_with('{') && !text.contains("\"event\"") {
            let record = crate::formats::record::Record::from_json(&text).map_err(LogError::Record)?;
            Spelling::switch_to(record.rules());
            return Ok((record.log(), Vec::new()));
        }
        let lines = text.replace("\r\n", "\n").split(['\n', '\r']).map(transcript::shown).collect_vec();
        let reader = Reader::read(&lines, options.rules)?;
        Spelling::switch_to(reader.rules);
        if reader.rows.is_empty() && reader.has_text {
            return Err(LogError::NoRows);
        }
        doubts::check_order(&reader.rows)?;
        let mut notices = reader.notices.clone();
        let log = Log::of_rows(&reader, options.infer_digits, &mut notices);
        // A fault in a row is the likelier cause of whatever else seems wrong.
        if !matches!(log, Err(LogError::Row { .. })) {
            doubts::check_sides(&reader)?;
        }
        Ok((log?, notices))
    }

    fn of_rows(reader: &Reader, infer_digits: bool, notices: &mut Vec<Notice>) -> Result<Log, LogError> {
        let calls = reader.rows.iter().filter_map(|found| Some((found, found.call()?))).collect_vec();
        // A spreadsheet drops every leading zero or none.
        let drops_zeros = calls.iter().all(|(_, row)| row.digits.first() != Some(&0));
        let rules = if infer_digits { rules_for(reader.rules, &calls, drops_zeros)? } else { reader.rules };
        let either = doubts::either(&reader.rows);
        let mut log = Log::new(rules);
        for found in &reader.rows {
            let clue = match &found.row.told {
                Told::Item(tokens) => rules.item_clue(tokens),
                Told::Call(row) => row.check(rules, either).map(Clue::Row).or_else(|error| {
                    let whole = with_zeros(rules, row).filter(|_| drops_zeros && found.is_tabular);
                    let row = whole.and_then(|row| row.check(rules, either).ok()).ok_or(error)?;
                    notices.push(Notice::ZeroRestored { line: found.source.number, call: row.call });
                    Ok(row.into())
                }),
            };
            let clue = clue.map_err(|error| found.source.fault(error))?;
            let corrected = log.entries.iter_mut().rfind(|entry| {
                found.is_correction && entry.0 == Side::Them && entry.1.question() == clue.question()
            });
            match corrected {
                Some(entry) => entry.1 = clue,
                None => log.push(found.row.label.side.unwrap_or(Side::Me), clue)?,
            }
        }
        Ok(log)
    }

    /// Adds a clue.
    ///
    /// # Errors
    /// If the log is full, or the rules rule the clue out.
    pub fn push(&mut self, side: Side, clue: Clue) -> Result<(), LogError> {
        let repeated =
            clue.item().filter(|&item| self.clues(side).any(|earlier| earlier.item() == Some(item)));
        let error = if clue.is_legal(self.rules) {
            repeated.map(MatchError::Spent)
        } else {
            Some(MatchError::NotAnAnswer)
        };
        match error {
            _ if self.entries.len() >= Log::MAX_ROWS => return Err(LogError::TooManyRows),
            Some(error) => return Err(LogError::Illegal { row: self.entries.len() + 1, error }),
            None => self.entries.push((side, clue)),
        }
        Ok(())
    }

    /// The log with one side's clue number `index`, from 0, replaced or removed.
    ///
    /// # Errors
    /// If there is no such clue, or the rules rule the new one out.
    pub fn edited(&self, side: Side, index: usize, clue: Option<Clue>) -> Result<Log, LogError> {
        let missing = LogError::Illegal { row: index.saturating_add(1), error: MatchError::NoSuchRow(index) };
        let at = self.entries.iter().positions(|entry| entry.0 == side).nth(index).ok_or(missing)?;
        let mut log = Log { entries: Vec::new(), ..*self };
        let new = clue.map(|clue| (side, clue));
        self.entries[..at]
            .iter()
            .chain(&new)
            .chain(&self.entries[at + 1..])
            .try_for_each(|&(side, clue)| log.push(side, clue))?;
        Ok(log)
    }

    /// The rules of the game.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Every clue with the side that learnt it, oldest first.
    pub fn entries(&self) -> &[(Side, Clue)] {
        &self.entries
    }

    /// Whether anything is known of the opponent's progress or of items to come.
    pub fn is_two_sided(&self) -> bool {
        self.clues(Side::Them).next().is_some() || self.kits != [Kit::default(); 2]
    }

    fn clues(&self, side: Side) -> impl Iterator<Item = Clue> {
        self.entries.iter().filter(move |entry| entry.0 == side).map(|entry| entry.1)
    }

    /// What one side has learnt.
    pub fn board(&self, side: Side) -> Board {
        Board::with_clues(self.rules, self.clues(side))
    }
}

impl fmt::Display for Log {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Log::heading(self.rules).iter().try_for_each(|heading| writeln!(f, "{heading}"))?;
        self.entries.iter().try_for_each(|(side, clue)| writeln!(f, "{side}: {}", self.rules.spell(clue)))
    }
}
