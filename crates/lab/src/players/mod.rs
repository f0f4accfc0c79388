//! Every kind of player: those of the engine, programs, strategy files and functions.

pub mod bot;
pub mod seated;

use std::path::Path;
use std::sync::Arc;

use itertools::Itertools;
use numeron_engine::strategy_file::Playbook;
use numeron_engine::{Explain, Level, Strategy, Style, printable, say, strategy_for, thumb_tree};
use numeron_rules::{Rules, View};
use numeron_search::Plan;

use crate::error::{Error, Outcome};
use crate::files;
use crate::terms::Terms;

/// A player in the caller's own code. It gives its action as text, or `None` if it has failed.
pub type Function = Arc<dyn Fn(View<'_>) -> Option<String> + Send + Sync>;

/// A player that can take a seat, as often as it is needed.
#[derive(Clone)]
pub struct Contender {
    name: String,
    kind: Kind,
}

#[derive(Clone)]
enum Kind {
    BuiltIn(Style),
    /// A program and its arguments.
    Program(Vec<String>),
    File(Arc<Playbook>),
    Function(Function),
}

impl Contender {
    /// The player that a name stands for. A strategy file sets the game, if the terms leave it open.
    ///
    /// # Errors
    /// If there is no such player, or its file is unreadable or for another game.
    pub fn named(name: &str, terms: &mut Terms) -> Outcome<Contender> {
        let kind = if let Some(command) = name.strip_prefix("cmd:") {
            let words = split(command, cfg!(windows)).filter(|words| !words.is_empty());
            let unfit = || Error::Refused(say!(terms.lang, "player-no-program", name = printable(name)));
            Kind::Program(words.ok_or_else(unfit)?)
        } else if let Some(path) = name.strip_prefix("file:") {
            Kind::File(Arc::new(playbook(Path::new(path), terms)?))
        } else {
            Kind::BuiltIn(name.parse().map_err(|_| unknown(name, terms))?)
        };
        Ok(Contender { name: name.to_owned(), kind })
    }

    /// A player in the caller's own code.
    pub fn function(name: String, function: Function) -> Contender {
        Contender { name, kind: Kind::Function(function) }
    }

    /// The name, as it was given.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The name, short and fit for a record or a title.
    pub fn nickname(&self) -> String {
        printable(&self.name).chars().take(60).collect()
    }

    /// Its style, if the engine plays it.
    pub fn style(&self) -> Option<Style> {
        if let Kind::BuiltIn(style) = self.kind { Some(style) } else { None }
    }

    /// Whether it is known to make the same calls in every race as it does alone.
    pub(crate) fn is_fixed(&self) -> bool {
        match self.kind {
            Kind::BuiltIn(Style::Strategy(strategy)) => {
                !matches!(strategy, Strategy::Race | Strategy::Random)
            }
            Kind::BuiltIn(Style::Thumb) | Kind::File(_) => true,
            _ => false,
        }
    }

    /// Whether it is another program.
    pub fn is_program(&self) -> bool {
        matches!(self.kind, Kind::Program(_))
    }

    /// Whether it is in the caller's own code.
    pub fn is_function(&self) -> bool {
        matches!(self.kind, Kind::Function(_))
    }

    /// Its whole strategy, where that can be had without playing. A file has none if it wastes a call.
    pub fn plan(&self, terms: &Terms) -> Option<Plan> {
        let tree = match &self.kind {
            Kind::BuiltIn(Style::Strategy(strategy)) => {
                return Some(strategy_for(terms.rules, *strategy, terms.seed));
            }
            Kind::BuiltIn(Style::Thumb) => thumb_tree(terms.rules),
            Kind::File(playbook) => playbook.tree(),
            _ => None,
        };
        Some(Plan { tree: tree?, proven: false })
    }
}

impl From<Style> for Contender {
    fn from(style: Style) -> Contender {
        Contender { name: style.to_string(), kind: Kind::BuiltIn(style) }
    }
}

fn unknown(name: &str, terms: &Terms) -> Error {
    let (levels, strategies) = (Level::ALL.iter().join(", "), Strategy::ALL.iter().join(", "));
    Error::Refused(say!(terms.lang, "arena-unknown-player", name = printable(name), levels, strategies))
}

/// A strategy serves every game of its shape, whatever the alphabet.
fn playbook(path: &Path, terms: &mut Terms) -> Outcome<Playbook> {
    let lang = terms.lang;
    let read = terms.rules.spelling(|| files::read_strategy(path, lang));
    let playbook = read.map_err(|error| Error::Refused(error.to_string()))?;
    terms.adopt(playbook.rules());
    let shape = |rules: Rules| (rules.digits(), rules.symbols(), rules.repeats());
    if shape(playbook.rules()) != shape(terms.rules) {
        let (own, asked) = (playbook.rules().explain(lang), terms.rules.explain(lang));
        return Err(Error::Refused(say!(lang, "player-other-game", path = files::name(path), own, asked)));
    }
    Ok(playbook)
}

/// The words of a command, as a shell splits them. On Windows a backslash is part of a path, and
/// escapes nothing.
fn split(command: &str, is_windows: bool) -> Option<Vec<String>> {
    if !is_windows {
        return shlex::split(command);
    }
    // No command can hold a NUL, so it stands in for the backslash.
    let words = shlex::split(&command.replace('\\', "\0"))?;
    Some(words.iter().map(|word| word.replace('\0', "\\")).collect())
}

#[cfg(test)]
#[test]
fn a_backslash_escapes_except_on_windows() {
    let windows = split(r#".\bots\my.exe "C:\My Bots\" \\server\share 'a\b c'"#, true).unwrap();
    assert_eq!(windows, [r".\bots\my.exe", r"C:\My Bots\", r"\\server\share", r"a\b c"]);
    assert_eq!(split(r"./my\ bot 'a b'", false).unwrap(), ["./my bot", "a b"]);
    assert_eq!(split("bot \"open", true), None);
}
