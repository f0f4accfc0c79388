//! The names of games, colours and replies.

use numeron_rules::{Colour, NamedGame, Reply, Rules, Symbol};

use super::voice::{Explain, Language, Voice};
use crate::say;

/// "1 EAT 2 BITE", or "1 strike 2 balls".
impl Explain<Voice> for Reply {
    fn explain(&self, voice: Voice) -> String {
        match self.tells_bite() {
            true => say!(voice, "finding-reply", eat = self.eat(), bite = self.bite()),
            false => say!(voice, "count-eat", eat = self.eat()),
        }
    }
}

impl Explain for NamedGame {
    fn explain(&self, lang: Language) -> String {
        let voice = Voice { lang, rules: self.rules() };
        say!(voice, "game-name")
    }
}

impl Explain for Rules {
    fn explain(&self, lang: Language) -> String {
        let (voice, digits) = (Voice { lang, rules: *self }, self.digits());
        let mut shape = match self.repeats() {
            true => say!(voice, "rules-repeats", digits),
            false => say!(voice, "rules-distinct", digits),
        };
        if self.barred_first().is_some() {
            shape = say!(voice, "rules-no-leading-zero", shape);
        }
        if self.repeat_calls() {
            shape = say!(voice, "rules-repeat-calls", shape);
        }
        if self.eat_only() {
            shape = say!(voice, "rules-eat-only", shape);
        }
        if self.game() != NamedGame::default() {
            shape = say!(voice, "rules-named", shape);
        }
        if self.equalise() { say!(voice, "rules-equalise", shape) } else { shape }
    }
}

/// The name of the game, or its rules in full if they are not the usual ones.
pub fn game_title(rules: Rules, lang: Language) -> String {
    if rules == rules.game().rules() { rules.game().explain(lang) } else { rules.explain(lang) }
}

/// A colour by its name, and any other symbol by its character.
impl Explain<Voice> for Symbol {
    fn explain(&self, voice: Voice) -> String {
        match voice.rules.colours() {
            Some(colours) => colours[usize::from(self.0)].explain(voice),
            None => voice.spell(*self).to_string(),
        }
    }
}

impl Explain for Colour {
    fn explain(&self, lang: Language) -> String {
        say!(lang, "colour", colour = self.name())
    }
}
