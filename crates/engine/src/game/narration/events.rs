//! Each event as a sentence with a subject.

use numeron_rules::{Clue, Item, Rules, Seat};

use super::{Narrator, card, class_name, finding, range, subject};
use crate::game::story::{Deed, GameEvent};
use crate::say;

impl Narrator {
    /// Who did what, and what came of it.
    pub fn sentence(&self, rules: Rules, event: &GameEvent) -> String {
        let (lang, by) = (self.lang, event.by);
        let name = self.name(by);
        match event.deed {
            Deed::Call(row) if self.is_you(by) => {
                say!(lang, "event-call-you", call = row.call, reply = finding(row.into(), lang))
            }
            Deed::Call(row) => {
                say!(lang, "event-call", name, call = row.call, reply = finding(row.into(), lang))
            }
            Deed::Item(clue) | Deed::Shown(clue) => self.item_sentence(by, clue),
            Deed::Double => say!(lang, "event-double", name),
            Deed::LostTurn if self.is_you(by) => say!(lang, "event-lost-turn-you"),
            Deed::LostTurn => say!(lang, "event-lost-turn", name),
            Deed::Corrected(clue) => {
                say!(
                    lang,
                    "event-corrected",
                    name,
                    question = self.question(clue),
                    answer = finding(clue, lang)
                )
            }
            Deed::Over(ending) => self.headline(rules, ending),
        }
    }

    fn item_sentence(&self, by: Seat, clue: Clue) -> String {
        let lang = self.lang;
        let (name, own, whose) = (self.name(by), self.own(by), self.whose(by.other()));
        match clue {
            Clue::HighLow(_) => say!(lang, "event-highlow", name, whose, classes = finding(clue, lang)),
            Clue::Slash(span) => say!(lang, "event-slash", name, whose, span),
            Clue::Target { digit, position: Some(position) } => {
                say!(lang, "event-target", name, whose, digit, card = card(position, lang))
            }
            Clue::Target { digit, position: None } => say!(lang, "event-target-absent", name, whose, digit),
            Clue::Reveal { position, digit } => {
                say!(lang, "event-shown", name, own, digit, card = card(position, lang))
            }
            Clue::Shuffle => say!(lang, "event-shuffle", name, own),
            Clue::Change { position, class } => {
                let card = card(position, lang);
                say!(lang, "event-change", name, own, card, class = class_name(class), range = range(class))
            }
            Clue::Row(_) => String::new(),
        }
    }

    /// What `clue` answers: "012", "TARGET 7" or "DOUBLE".
    pub(super) fn question(&self, clue: Clue) -> String {
        match (clue, clue.item().map(Item::title).unwrap_or_default()) {
            (Clue::Row(row), _) => row.call.to_string(),
            (Clue::Target { .. }, title) => format!("{title} {}", subject(clue, self.lang)),
            (_, title) => title.to_owned(),
        }
    }

    /// What follows from an event, where a player might miss it.
    pub fn note(&self, rules: Rules, event: &GameEvent) -> Option<String> {
        let (lang, by) = (self.lang, event.by);
        let moves_secret = event.item().is_some_and(Item::is_defence);
        Some(match event.deed {
            Deed::Double if self.is_you(by) => say!(lang, "note-double-you"),
            Deed::Double if self.is_you(by.other()) => {
                say!(lang, "note-double-against-you", name = self.name(by))
            }
            Deed::Double => say!(lang, "note-double", name = self.name(by)),
            _ if moves_secret && self.is_you(by.other()) => say!(lang, "note-moved-you"),
            _ if moves_secret => say!(lang, "note-moved", name = self.name(by.other())),
            Deed::Item(_) if rules.house().item_costs_turn => say!(lang, "note-replaces-call"),
            _ => return None,
        })
    }

    /// An item's row in a few words, with its subject. A call's row needs none.
    pub fn brief(&self, event: &GameEvent) -> String {
        let (lang, name) = (self.lang, self.name(event.by));
        match event.deed {
            Deed::Item(Clue::Shuffle) => say!(lang, "brief-shuffle", name),
            Deed::Item(Clue::Change { position, .. }) => {
                say!(lang, "brief-change", name, position = position + 1)
            }
            Deed::Item(clue) | Deed::Shown(clue) => {
                say!(lang, "brief-item", name, item = self.question(clue))
            }
            _ => String::new(),
        }
    }
}
