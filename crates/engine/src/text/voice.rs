//! Who speaks: a language, and for some messages a game.

use std::sync::OnceLock;

use numeron_rules::{Rules, Spell, Spelt};
use serde::{Deserialize, Serialize};

use super::catalogue::Catalogue;

/// A language that the program speaks.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString, Serialize, Deserialize,
)]
pub enum Language {
    /// `en`.
    #[default]
    #[strum(serialize = "en")]
    #[serde(rename = "en")]
    English,
    /// `ja`.
    #[strum(serialize = "ja")]
    #[serde(rename = "ja")]
    Japanese,
}

/// A language and a game. It is all that it takes to write a code or a sentence, and is handed to
/// whoever writes one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Voice {
    /// The language.
    pub lang: Language,
    /// The game, which gives the alphabet and words such as EAT or "bulls".
    pub rules: Rules,
}

/// Something that can be put into words for a player. What knows its own game, or speaks of none, needs
/// only a [`Language`]. Anything else needs a [`Voice`].
pub trait Explain<In = Language> {
    /// The words.
    fn explain(&self, speaker: In) -> String;
}

impl<T: Explain + ?Sized> Explain<Voice> for T {
    fn explain(&self, voice: Voice) -> String {
        self.explain(voice.lang)
    }
}

/// A message from the catalogue: `say!(voice, "key", name = value, other)`, or `say!(lang, ...)` for one
/// that has no word of a game's. The key is a literal, so that a test can check all of that.
#[macro_export]
macro_rules! say {
    ($lang:expr, $key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $lang.message($key, &[$((stringify!($name), $crate::say!(@text $name $(= $value)?))),*])
    };
    (@text $name:ident) => { $name.to_string() };
    (@text $name:ident = $value:expr) => { $value.to_string() };
}

/// A file of the catalogue, in each language.
macro_rules! translations {
    ($name:literal) => {
        [
            include_str!(concat!("../../locales/en/", $name, ".ftl")),
            include_str!(concat!("../../locales/ja/", $name, ".ftl")),
        ]
    };
}

/// The files behind [`say!`]. Only the program and Python ask for the terminal's, so the static site has none of them.
const FILES: &[[&str; 2]] = &[
    translations!("words"),
    translations!("game"),
    translations!("coach"),
    translations!("errors"),
    translations!("events"),
    translations!("opponents"),
    translations!("deduction"),
    translations!("modes"),
    #[cfg(feature = "terminal")]
    translations!("terminal/play"),
    #[cfg(feature = "terminal")]
    translations!("terminal/commands"),
    #[cfg(feature = "terminal")]
    translations!("terminal/help"),
    #[cfg(feature = "terminal")]
    translations!("terminal/players"),
    #[cfg(feature = "terminal")]
    translations!("terminal/party"),
];

impl Language {
    /// The language for a locale such as `ja_JP.UTF-8`.
    pub fn of_locale(locale: &str) -> Language {
        locale.split(['_', '-', '.', ',']).next().and_then(|code| code.parse().ok()).unwrap_or_default()
    }

    fn catalogue(self) -> &'static Catalogue {
        static CATALOGUES: [OnceLock<Catalogue>; 2] = [const { OnceLock::new() }; _];
        CATALOGUES[self as usize].get_or_init(|| Catalogue::of(FILES.iter().map(|file| file[self as usize])))
    }

    /// The pages' messages in Fluent. They are served as files, whose names begin so, and are no part of what [`say!`] reads.
    #[doc(hidden)]
    pub fn page_messages(self) -> [(&'static str, &'static str); 2] {
        [("", translations!("pages")), ("party-", translations!("pages-party"))]
            .map(|(part, all)| (part, all[self as usize]))
    }

    /// Whether a message has this key.
    #[doc(hidden)]
    pub fn has_message(self, key: &str) -> bool {
        self.catalogue().has(key)
    }

    /// The message with this key, or the key if there is none. Keys are no part of the public API.
    #[doc(hidden)]
    pub fn message(self, key: &str, values: &[(&str, String)]) -> String {
        self.catalogue().message(key, values)
    }
}

impl Voice {
    /// A code, a clue or an action in the game's alphabet.
    pub fn spell<T: Spell>(self, value: T) -> Spelt<T> {
        self.rules.spell(value)
    }

    /// The message with this key, which may ask about the game.
    #[doc(hidden)]
    pub fn message(self, key: &str, values: &[(&str, String)]) -> String {
        let (rules, alphabet) = (self.rules, self.rules.alphabet());
        let symbols = match rules.colours() {
            Some(_) => "colours",
            None if alphabet.is_numeric() => "digits",
            None => "other",
        };
        let is_first_barred = rules.barred_first() == Some(0);
        let about_game = [
            ("GAME", rules.game().name().to_owned()),
            ("SYMBOLS", symbols.to_owned()),
            ("ALPHABET", alphabet.range()),
            (
                "EXAMPLE",
                alphabet
                    .characters()
                    .iter()
                    .cycle()
                    .skip(is_first_barred.into())
                    .take(rules.digits())
                    .collect(),
            ),
            ("TELLS", if rules.eat_only() { "eat" } else { "both" }.to_owned()),
        ];
        self.lang.message(key, &[values, &about_game].concat())
    }
}

#[cfg(test)]
#[test]
fn only_one_is_singular_and_a_code_keeps_its_zero() {
    let length = |lang, found: &str| {
        let voice = Voice { lang, ..Voice::default() };
        say!(voice, "code-length", found, expected = 3)
    };
    assert_eq!(length(Language::English, "1"), "That is 1 digit in a 3-digit game.");
    assert_eq!(length(Language::English, "01"), "That is 01 digits in a 3-digit game.");
    assert_eq!(length(Language::Japanese, "2"), "3 桁のゲームですが、2 桁あります。");
}

#[cfg(test)]
#[test]
fn every_message_reads_as_fluent_would_write_it() {
    let texts = ["1", "2", "01", "numeron", "mastermind", "baseball", "colours", "digits", "eat", "red"];
    for lang in [Language::English, Language::Japanese] {
        let files = Vec::from_iter(FILES.iter().map(|file| file[lang as usize]));
        super::catalogue::assert_as_fluent(&lang.to_string(), &files, &texts);
    }
}
