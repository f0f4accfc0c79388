//! The words of the game, from which every sentence is built: symbols, codes, replies and places.

use itertools::Itertools;
use numeron_rules::{Clue, Code, Reply, Symbol};

use crate::say;
use crate::text::{Explain, Voice};

/// One half of a reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Half {
    Eat,
    Bite,
}

/// How one game is spoken of in one language.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Words {
    pub voice: Voice,
}

impl Words {
    pub fn symbol(self, symbol: u8) -> String {
        Symbol(symbol).explain(self.voice)
    }

    pub fn code(self, code: Code) -> String {
        self.voice.rules.spell(code).to_string()
    }

    /// What this half of a reply is called, where there are `count` of them.
    pub fn score(self, score: Half, count: i32) -> String {
        match (score, count) {
            (Half::Eat, 1) => say!(self.voice, "one-eat"),
            (Half::Eat, _) => say!(self.voice, "some-eat"),
            (Half::Bite, 1) => say!(self.voice, "one-bite"),
            (Half::Bite, _) => say!(self.voice, "some-bite"),
        }
    }

    /// A whole reply, as it is announced.
    pub fn reply(self, reply: Reply) -> String {
        reply.explain(self.voice)
    }

    /// What a symbol is called, where there are `count` of them.
    pub fn unit(self, count: i32) -> String {
        if count == 1 { say!(self.voice, "word-digit") } else { say!(self.voice, "some-digits") }
    }

    /// A row by its call, and an item by its name.
    pub fn clue(self, clue: Clue) -> String {
        let item = || clue.item().map(|item| item.title().to_owned());
        clue.row().map(|row| self.code(row.call)).or_else(item).unwrap_or_default()
    }

    /// A number in words, so that it is not taken for a symbol.
    pub fn count(self, count: i32) -> String {
        nth(&say!(self.voice, "counts"), count as usize).unwrap_or_else(|| count.to_string())
    }

    pub fn place(self, position: usize) -> String {
        let place = nth(&say!(self.voice, "places"), position).unwrap_or_default();
        if position + 1 == self.voice.rules.digits() { say!(self.voice, "last-place", place) } else { place }
    }

    /// "1, 2 and 3".
    pub fn all(self, items: impl IntoIterator<Item = String>) -> String {
        match &items.into_iter().collect_vec()[..] {
            [first, last] => say!(self.voice, "list-two", first, last),
            items => self.list(items, |first, last| say!(self.voice, "list-last", first, last)),
        }
    }

    /// "1, 2 or 3".
    pub fn any(self, items: impl IntoIterator<Item = String>) -> String {
        self.list(&items.into_iter().collect_vec(), |first, last| say!(self.voice, "list-or", first, last))
    }

    /// The list that follows a "not".
    pub fn none(self, items: impl IntoIterator<Item = String>) -> String {
        self.list(&items.into_iter().collect_vec(), |first, last| say!(self.voice, "list-nor", first, last))
    }

    fn list(self, items: &[String], end: impl Fn(String, &str) -> String) -> String {
        let Some((last, others)) = items.split_last() else { return String::new() };
        let others = others.iter().cloned().reduce(|first, last| say!(self.voice, "list-more", first, last));
        others.map_or(last.clone(), |first| end(first, last))
    }

    /// Finished sentences as one text. Japanese gets a space wherever it meets a number or a Latin word.
    pub fn text(self, sentences: impl IntoIterator<Item = String>) -> String {
        // The name of a colour takes a capital, but the character of an alphabet must stay as it is.
        let opened = |sentence: String| {
            if self.voice.rules.colours().is_some() { capitalised(&sentence) } else { sentence }
        };
        let text = sentences
            .into_iter()
            .map(opened)
            .reduce(|first, last| say!(self.voice, "sentences", first, last));
        let is_japanese = |letter: char| letter >= 'ぁ' && letter.is_alphabetic();
        let meet = |one: char, other: char| one.is_ascii_graphic() && is_japanese(other);
        let mut spaced = String::new();
        for letter in text.unwrap_or_default().chars() {
            if spaced.chars().next_back().is_some_and(|last| meet(last, letter) || meet(letter, last)) {
                spaced.push(' ');
            }
            spaced.push(letter);
        }
        spaced
    }
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn nth(list: &str, index: usize) -> Option<String> {
    list.split(", ").nth(index).map(str::to_owned)
}
