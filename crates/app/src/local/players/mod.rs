//! Every kind of player: those of the engine, programs, strategy files and functions.

pub mod bot;
pub mod bot_files;
mod consulting;
pub mod mishaps;
pub mod seated;
pub mod watched;

use std::path::Path;
use std::sync::Arc;

use itertools::Itertools;
use numeron_engine::strategy_file::Playbook;
use numeron_engine::{Explain, Level, Strategy, Style, printable, say, strategy_for, thumb_tree};
use numeron_rules::{Code, Rules, Variant};
use numeron_search::{Partition, Plan};

use crate::client::PlayerName;
use crate::error::{Error, Result};
use crate::local::files;
use crate::local::settings::{Function, Local};
use crate::rules::{fitting_rules, or_game_of};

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
    /// The player that a name stands for.
    ///
    /// # Errors
    /// If there is no such player, or its file is unreadable.
    pub fn named(name: &PlayerName, local: &Local) -> Result<Contender> {
        if let Some(path) = path_of(name).filter(|path| path.is_file()) {
            let kind = if bot_files::is_strategy(path) {
                strategy_in(path, local)?
            } else {
                Kind::Program(bot_files::command(path))
            };
            return Ok(Contender { name: bot_files::player_name(path), kind });
        }
        let name = match *name {
            PlayerName::Named(ref name) => name,
            PlayerName::Function(index) => {
                let (name, function) =
                    local.functions.get(index).ok_or(Error::malformed("no such function"))?.clone();
                return Ok(Contender { name, kind: Kind::Function(function) });
            }
        };
        let kind = if let Some(command) = name.strip_prefix("cmd:") {
            let words = split(command, cfg!(windows)).filter(|words| !words.is_empty());
            let unfit = || Error::refused(say!(local.lang, "player-no-program", name = printable(name)));
            Kind::Program(words.ok_or_else(unfit)?)
        } else if let Some(path) = name.strip_prefix("file:") {
            strategy_in(Path::new(path), local)?
        } else {
            Kind::BuiltIn(name.parse().map_err(|_| unknown(name, local))?)
        };
        Ok(Contender { name: name.to_owned(), kind })
    }

    /// The same player under another name, if one is given.
    pub(crate) fn called(self, name: Option<String>) -> Contender {
        Contender { name: name.unwrap_or(self.name), kind: self.kind }
    }

    /// The game of a strategy file.
    pub fn game(&self) -> Option<Rules> {
        if let Kind::File(playbook) = &self.kind { Some(playbook.rules()) } else { None }
    }

    /// A strategy file serves every game of its shape, whatever the alphabet, and no other. A bot plays the
    /// rules that it says it knows.
    ///
    /// # Errors
    /// If it is not for this game.
    pub fn check_game(&self, rules: Rules, local: &Local) -> Result {
        let lang = local.lang;
        if let Kind::Program(words) = &self.kind
            && !bot::knows(words, rules, local)
        {
            let (name, rules) = (printable(&self.name), rules.further().join(" "));
            return Err(Error::refused(say!(lang, "bot-lacks-rules", name, rules)));
        }
        let Some(own) = self.game().filter(|own| own.plain() != rules.plain()) else { return Ok(()) };
        let (path, own) = (printable(self.name.trim_start_matches("file:")), own.explain(lang));
        Err(Error::refused(say!(lang, "player-other-game", path, own, asked = rules.explain(lang))))
    }

    /// The name as it was given, or that of its file.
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
    pub fn plan(&self, rules: Rules, seed: u64) -> Option<Plan> {
        let tree = match &self.kind {
            Kind::BuiltIn(Style::Strategy(strategy)) => {
                return Some(strategy_for(rules, *strategy, seed));
            }
            Kind::BuiltIn(Style::Thumb) => thumb_tree(rules),
            Kind::File(playbook) => playbook.tree(),
            _ => None,
        };
        Some(Plan { tree: tree?, proven: false })
    }
}

/// The rules that the options ask for. If they leave the game open, the first strategy file sets it.
///
/// # Errors
/// If there is no such game, or a strategy file is for another.
pub fn rules_for_players(options: &Variant, players: &[Contender], local: &Local) -> Result<Rules> {
    let rules = rules_by_players(options, players)?;
    players.iter().try_for_each(|player| player.check_game(rules, local)).map(|()| rules)
}

/// The same, whether or not each player knows them.
pub(super) fn rules_by_players(options: &Variant, players: &[Contender]) -> Result<Rules> {
    fitting_rules(&or_game_of(options, players.iter().find_map(Contender::game)), [], [])
}

/// The path that a name may be. A level or a strategy is never taken for one.
pub(super) fn path_of(name: &PlayerName) -> Option<&Path> {
    match name {
        PlayerName::Named(name) if name.parse::<Style>().is_err() => Some(Path::new(name)),
        _ => None,
    }
}

fn strategy_in(path: &Path, local: &Local) -> Result<Kind> {
    let playbook = files::read_strategy(path, local.lang);
    Ok(Kind::File(Arc::new(playbook.map_err(|error| Error::refused(error.words(local.lang)))?)))
}

/// A candidate of which `call` tells the least.
pub(super) fn least_told(candidates: &[Code], call: Code) -> Code {
    Partition::new(candidates, call).misses().max_by_key(|part| part.len()).map_or(call, |part| part[0])
}

fn unknown(name: &str, local: &Local) -> Error {
    let (levels, strategies) = (Level::ALL.iter().join(", "), Strategy::ALL.iter().join(", "));
    Error::refused(say!(local.lang, "arena-unknown-player", name = printable(name), levels, strategies))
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
