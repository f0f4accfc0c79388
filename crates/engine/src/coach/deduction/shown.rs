//! A step as JSON gives it, to scripts and to the pages alike.

use numeron_rules::Symbol;
use serde::Serialize;

use super::Step;
use super::facts::Fact;
use crate::play::memo::Presence;
use crate::text::{Explain, Language};

/// A step with its technique in words. Its symbols are written in the spelling in force.
#[derive(Clone, Debug, Serialize)]
pub struct ShownStep {
    technique: String,
    rows: Vec<usize>,
    sentence: String,
    facts: Vec<ShownFact>,
    places: Vec<Vec<Presence>>,
    memo: Vec<Presence>,
}

#[derive(Clone, Debug, Serialize)]
struct ShownFact {
    symbol: Symbol,
    is: &'static str,
    /// From 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<usize>,
}

impl ShownStep {
    /// The step as it is shown.
    pub fn of(step: &Step, lang: Language) -> ShownStep {
        let shown = |fact: Fact| ShownFact {
            symbol: Symbol(fact.symbol()),
            is: match fact {
                Fact::In(_) => "in",
                Fact::Out(_) => "out",
                Fact::At(..) => "at",
                Fact::NotAt(..) => "not-at",
            },
            position: fact.position().map(|position| position + 1),
        };
        let Step { technique, rows, sentence, facts, places, memo } = step.clone();
        let facts = facts.into_iter().map(shown).collect();
        ShownStep { technique: technique.explain(lang), rows, sentence, facts, places, memo }
    }
}
