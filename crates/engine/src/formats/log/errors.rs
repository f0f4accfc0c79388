//! What can be wrong with a log.

use numeron_rules::{Code, MatchError, ReadError, RulesError};

use super::{Log, Side};
use crate::play::conflict::Conflict;
use crate::say;
use crate::text::{Explain, Language, printable};

/// Why a log cannot be read or reviewed. Lines and rows count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.explain(Language::English))]
#[non_exhaustive]
#[expect(missing_docs, reason = "the catalogue words each one")]
pub enum LogError {
    TooLarge,
    TooManyRows,
    NotText,
    NoRows,
    Rules(RulesError),
    Record(crate::formats::record::RecordError),
    Row { line: usize, text: String, error: ReadError },
    UnknownSide { line: usize, label: String },
    UnclearHeader { line: usize },
    NoSide { line: usize },
    ZeroInDoubt { line: usize },
    Illegal { row: usize, error: MatchError },
    Contradiction { side: Side, conflict: Conflict },
}

/// Something that a reader did with a log, and that its owner should know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice {
    /// A leading zero was put back.
    ZeroRestored {
        /// The line, from 1.
        line: usize,
        /// The call as it was read.
        call: Code,
    },
    /// A line of words among the rows was taken as a remark.
    Skipped {
        /// The line, from 1.
        line: usize,
    },
}

impl Explain for LogError {
    fn explain(&self, lang: Language) -> String {
        match self {
            LogError::TooLarge => say!(lang, "log-too-large"),
            LogError::TooManyRows => say!(lang, "log-too-many-rows", limit = Log::MAX_ROWS),
            LogError::NotText => say!(lang, "log-not-text"),
            LogError::NoRows => say!(lang, "log-no-rows"),
            LogError::Record(error) => error.explain(lang),
            LogError::Rules(error) => error.explain(lang),
            LogError::Row { line, text, error } => {
                say!(lang, "log-row", line, text = printable(text), cause = error.explain(lang))
            }
            LogError::UnknownSide { line, label } => {
                say!(lang, "log-unknown-side", line, label = printable(label))
            }
            LogError::UnclearHeader { line } => say!(lang, "log-unclear-header", line),
            LogError::NoSide { line } => say!(lang, "log-no-side", line),
            LogError::ZeroInDoubt { line } => say!(lang, "log-zero-in-doubt", line),
            LogError::Illegal { row, error } => say!(lang, "log-illegal", row, cause = error.explain(lang)),
            LogError::Contradiction { side, conflict } => {
                say!(lang, "log-contradiction", side = side.explain(lang), conflict = conflict.explain(lang))
            }
        }
    }
}

impl Explain for Notice {
    fn explain(&self, lang: Language) -> String {
        match self {
            Notice::ZeroRestored { line, call } => say!(lang, "log-zero-restored", line, call),
            Notice::Skipped { line } => say!(lang, "log-skipped", line),
        }
    }
}

impl Explain for Side {
    fn explain(&self, lang: Language) -> String {
        if *self == Side::Me { say!(lang, "side-me") } else { say!(lang, "side-them") }
    }
}
