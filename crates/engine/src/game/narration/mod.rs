//! A game in a player's words, from `locales/*/events.ftl`. The terminal and the pages say the same.

pub(crate) mod banter;
mod endings;
mod events;
mod prompts;

use numeron_rules::{BySeat, Class, Clue, Seat};

use crate::formats::mode::Mode;
use crate::game::lifecycle::Game;
use crate::play::players::names::Level;
use crate::say;
use crate::text::{Explain, Language, Voice};

/// Who sits at a seat, as sentences name it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Name {
    /// The one who is spoken to.
    You,
    /// The computer, by its level.
    Computer(Level),
    /// The opponent in a lesson.
    Coach,
    /// An opponent of whom nothing is known.
    Opponent,
    /// The holder of the secret in a solo game.
    Nobody,
    /// Somebody with this nickname.
    Person(String),
}

/// Puts a game into words for one listener.
#[derive(Clone, Debug)]
pub struct Narrator {
    voice: Voice,
    names: BySeat<Name>,
}

impl Narrator {
    /// A narrator who calls the player at `seat` by `own`, and its opponent by `other`.
    pub fn new(voice: Voice, seat: Seat, own: Name, other: Name) -> Narrator {
        Narrator { voice, names: BySeat::seen_from(seat, own, other) }
    }

    /// The narrator for the keeper of a log, who takes the first seat.
    pub fn for_log(voice: Voice) -> Narrator {
        Narrator::new(voice, Seat::First, Name::You, Name::Opponent)
    }

    /// The narrator for the owner of a game. On one phone it names both players.
    pub fn of(game: &Game, lang: Language) -> Narrator {
        let voice = Voice { lang, rules: game.rules() };
        let other = match (&game.names, game.level()) {
            (Some(names), _) if game.mode() == Mode::Computer => {
                Name::Person(names[game.you().other()].clone())
            }
            (Some(names), _) => return Narrator { voice, names: names.clone().map(Name::Person) },
            (_, Some(level)) => Name::Computer(level),
            _ if game.mode().is_solo() => Name::Nobody,
            _ => Name::Opponent,
        };
        Narrator::new(voice, game.you(), Name::You, other)
    }

    /// The language and the game in which it speaks.
    pub fn voice(&self) -> Voice {
        self.voice
    }

    /// The player at `seat`, as the subject of a sentence.
    pub fn name(&self, seat: Seat) -> String {
        match &self.names[seat] {
            Name::You => say!(self.voice, "name-you"),
            Name::Computer(Level::Beginner) => say!(self.voice, "name-beginner"),
            Name::Computer(Level::Casual) => say!(self.voice, "name-casual"),
            Name::Computer(Level::Classic) => say!(self.voice, "name-classic"),
            Name::Computer(Level::Expert) => say!(self.voice, "name-expert"),
            Name::Computer(Level::Master) => say!(self.voice, "name-master"),
            Name::Computer(Level::Rival) => say!(self.voice, "name-rival"),
            Name::Coach => say!(self.voice, "name-coach"),
            Name::Opponent | Name::Nobody => say!(self.voice, "name-opponent"),
            Name::Person(nickname) => nickname.clone(),
        }
    }

    fn is_you(&self, seat: Seat) -> bool {
        self.names[seat] == Name::You
    }

    /// "your", "its" or "their", for something of the sentence's own subject.
    fn own(&self, seat: Seat) -> String {
        match self.names[seat] {
            Name::You => say!(self.voice, "own-you"),
            Name::Computer(_) | Name::Coach => say!(self.voice, "own-computer"),
            Name::Opponent | Name::Nobody | Name::Person(_) => say!(self.voice, "own-person"),
        }
    }

    /// "your" or "Ken's".
    pub(crate) fn whose(&self, seat: Seat) -> String {
        if self.is_you(seat) {
            say!(self.voice, "whose-you")
        } else {
            say!(self.voice, "whose", name = self.name(seat))
        }
    }
}

/// Words for what a row asked about, where its item or call does not say it all.
pub fn subject(clue: Clue, voice: Voice) -> String {
    match clue {
        Clue::Target { digit, .. } => digit.to_string(),
        Clue::Reveal { position, .. } | Clue::Change { position, .. } => card(position, voice),
        _ => String::new(),
    }
}

/// Words for a row's answer.
pub fn finding(clue: Clue, voice: Voice) -> String {
    match clue {
        Clue::Row(row) => row.reply.explain(voice),
        Clue::HighLow(pattern) => pattern.classes().map(class_name).collect::<Vec<_>>().join(" "),
        Clue::Slash(digit) | Clue::Reveal { digit, .. } => digit.to_string(),
        Clue::Target { position: Some(position), .. } => card(position, voice),
        Clue::Target { position: None, .. } => say!(voice, "finding-absent"),
        Clue::Shuffle => String::new(),
        Clue::Change { class, .. } => {
            say!(voice, "finding-class", class = class_name(class), range = range(class))
        }
    }
}

/// "second card", for the position 1.
fn card(position: u8, voice: Voice) -> String {
    match position {
        0 => say!(voice, "card-1"),
        1 => say!(voice, "card-2"),
        2 => say!(voice, "card-3"),
        3 => say!(voice, "card-4"),
        4 => say!(voice, "card-5"),
        _ => say!(voice, "card-6"),
    }
}

fn class_name(class: Class) -> &'static str {
    if class == Class::Low { "LOW" } else { "HIGH" }
}

fn range(class: Class) -> String {
    format!("{}–{}", class.digits().start, class.digits().end - 1)
}

/// The words with a capital at the start, as a button or a sentence has.
pub(crate) fn capitalised(mut words: String) -> String {
    if let Some(first) = words.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    words
}
