//! The options that all work shares.

use std::time::Duration;

use numeron_engine::strategy_file::for_one_player;
use numeron_engine::{Explain, Language};
use numeron_rules::{MAX_DIGITS, Rules, Spelling, Variant};

use crate::error::{Error, Outcome};

/// The most games that one request plays.
pub const MAX_GAMES: u64 = 100_000_000;

/// What the user has asked for, whatever the work.
#[derive(Clone, Copy, Debug)]
pub struct Terms {
    /// The rules.
    pub rules: Rules,
    /// Whether the length of a code was given. If not, rows, codes and strategy files may set it.
    pub has_digits: bool,
    /// Whether the game or its symbols were given. If not, a strategy file may set them.
    pub has_game: bool,
    /// The same seed gives the same games.
    pub seed: u64,
    /// The language of every message.
    pub lang: Language,
    /// A bot's time for each answer.
    pub move_time: Duration,
    /// Whether a bot's standard error is passed on.
    pub shows_stderr: bool,
}

impl Terms {
    /// The usual terms for the rules that the user has `asked` for.
    ///
    /// # Errors
    /// If there is no such game.
    pub fn new(asked: &Variant, seed: u64, lang: Language) -> Outcome<Terms> {
        let refuse =
            |error| Error::Refused(asked.game.unwrap_or_default().rules().spell(error).explain(lang));
        Ok(Terms {
            rules: asked.rules().map_err(refuse)?,
            has_digits: asked.digits.is_some(),
            has_game: asked.game.is_some()
                || asked.symbols.is_some()
                || asked.alphabet.is_some()
                || asked.repeats.is_some(),
            seed,
            lang,
            move_time: Duration::from_secs(5),
            shows_stderr: true,
        })
    }

    /// A refusal with this cause.
    pub fn refuse(&self, cause: &impl Explain) -> Error {
        Error::Refused(cause.explain(self.lang))
    }

    /// The rules with the length of these rows and codes, unless one was given.
    ///
    /// # Errors
    /// If the game cannot have that length.
    pub fn rules_fitting<'a>(
        &self,
        rows: impl IntoIterator<Item = &'a str>,
        codes: impl IntoIterator<Item = &'a str>,
    ) -> Outcome<Rules> {
        let (given, usual) = (self.rules, self.rules.digits());
        let rows = rows.into_iter().filter_map(|row| given.written_length(row, true));
        let lengths = Vec::from_iter(
            rows.chain(codes.into_iter().filter_map(|code| given.written_length(code, false))),
        );
        let may_lack_zero = |length: usize| length + 1 == usual && given.alphabet().is_plain();
        let sure =
            lengths.iter().filter(|&&length| (3..=MAX_DIGITS).contains(&length) && !may_lack_zero(length));
        let Some(&digits) = sure.max().filter(|_| !self.has_digits && !lengths.contains(&usual)) else {
            return Ok(given);
        };
        let rules = given.with_digits(digits).map_err(|error| self.refuse(&error))?;
        Spelling::switch_to(rules);
        Ok(rules)
    }

    /// Takes on the game that a file names, unless another was asked for.
    pub(crate) fn adopt(&mut self, named: Rules) {
        if !self.has_digits && !self.has_game && for_one_player(self.rules) == Rules::default() {
            self.rules = named.with_equalise(self.rules.equalise()).with_house(self.rules.house());
            self.has_digits = true;
            Spelling::switch_to(self.rules);
        }
    }
}

/// The language of the user's locale.
pub fn local_language() -> Language {
    let set = |name: &&str| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].iter().find_map(set).or_else(sys_locale::get_locale);
    Language::of_locale(&locale.unwrap_or_default())
}
