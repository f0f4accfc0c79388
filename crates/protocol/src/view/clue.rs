//! One row.

use numeron_engine::{Language, finding, subject};
use numeron_rules::{Clue, Item};
use serde::Serialize;

#[cfg(test)]
use crate::typescript::engine as ts;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Class {
    Low,
    High,
}

impl From<numeron_rules::Class> for Class {
    fn from(class: numeron_rules::Class) -> Class {
        if class == numeron_rules::Class::Low { Class::Low } else { Class::High }
    }
}

/// A row in its parts.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ClueView {
    text: String,
    question: String,
    answer: String,
    #[cfg_attr(test, ts(as = "Option<ts::Item>"))]
    item: Option<Item>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    call: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    eat: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    bite: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    hit: Option<bool>,
    /// Where a TARGET's digit is, which card a DOUBLE showed, or which a CHANGE replaced.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    position: Option<u8>,
    /// The digit that a TARGET named or a DOUBLE showed.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    symbol: Option<String>,
    /// Each card's for HIGH&LOW, and the one for CHANGE.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    classes: Option<Vec<Class>>,
    /// Words for what was asked.
    subject: String,
    /// Words for the answer.
    finding: String,
}

impl ClueView {
    pub fn of(clue: Clue, lang: Language) -> ClueView {
        let (position, digit, classes) = match clue {
            Clue::HighLow(pattern) => (None, None, Some(pattern.classes().map(Class::from).collect())),
            Clue::Target { digit, position } => (position, Some(digit), None),
            Clue::Reveal { position, digit } => (Some(position), Some(digit), None),
            Clue::Change { position, class } => (Some(position), None, Some(vec![class.into()])),
            Clue::Row(_) | Clue::Slash(_) | Clue::Shuffle => (None, None, None),
        };
        let row = clue.row();
        ClueView {
            text: clue.to_string(),
            question: clue.question().map_or_else(|| clue.to_string(), |question| question.to_string()),
            answer: clue.answer_text(),
            item: clue.item(),
            call: row.map(|row| row.call.to_string()),
            eat: row.map(|row| row.reply.eat()),
            bite: row.map(|row| row.reply.bite()),
            hit: row.map(|row| row.is_hit()),
            position: position.map(|position| position + 1),
            symbol: digit.map(|digit| digit.to_string()),
            classes,
            subject: subject(clue, lang),
            finding: finding(clue, lang),
        }
    }

    pub fn all(clues: &[Clue], lang: Language) -> Vec<ClueView> {
        clues.iter().map(|&clue| ClueView::of(clue, lang)).collect()
    }
}
