//! The shared options, resolved, and the way to standard output.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use numeron_engine::{Explain, Language, printable, say};
use numeron_rules::{CodeError, HouseRules, Kit, ReadError, Rules};
use numeron_store::Store;
use rand::TryRng;

use crate::args::{Common, HouseRule};
use crate::failure::{Failure, Outcome};
use crate::wrap::wrapped;

pub struct Context {
    pub rules: Rules,
    /// Whether `--digits` was given.
    pub has_digits: bool,
    /// Whether the program was started with no command and no choice of game.
    pub is_bare: bool,
    pub seed: u64,
    pub lang: Language,
    pub json: bool,
    data_dir: Option<PathBuf>,
}

impl Context {
    pub fn new(common: Common, lang: Language, is_bare: bool) -> Outcome<Context> {
        let mut house = HouseRules::default();
        house.any_kit = common.house.contains(&HouseRule::AnyKit);
        house.item_costs_turn = common.house.contains(&HouseRule::ItemCostsTurn);
        house.shuffle_must_move = common.house.contains(&HouseRule::ShuffleMustMove);
        let rules = Rules::new(common.digits.unwrap_or(3), common.symbols, common.repeats)
            .map_err(|error| Failure::Refused(error.explain(lang)))?;
        if let Some(threads) = common.threads {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.into());
            let pool = if threads == 1 { pool.use_current_thread() } else { pool };
            pool.build_global().map_err(io::Error::other)?;
        }
        Ok(Context {
            rules: rules.with_equalise(common.equalise).with_house(house),
            has_digits: common.digits.is_some(),
            is_bare,
            seed: common.seed.map_or_else(
                || rand::rngs::SysRng.try_next_u64().map_err(|error| io::Error::other(error.to_string())),
                Ok,
            )?,
            lang,
            json: common.json,
            data_dir: common.data_dir.or_else(|| {
                std::env::var_os("NUMERON_DATA_DIR").filter(|dir| !dir.is_empty()).map(PathBuf::from)
            }),
        })
    }

    pub fn refuse(&self, cause: &impl Explain) -> Failure {
        Failure::Refused(cause.explain(self.lang))
    }

    /// Reads an argument, and names it if that fails.
    pub fn read<T>(&self, text: &str, read: impl FnOnce(&str) -> Result<T, ReadError>) -> Outcome<T> {
        read(text).map_err(|error| {
            let message = format!("\"{}\": {}", printable(text), error.explain(self.lang));
            match error {
                ReadError::Code(CodeError::Length { found: found @ 4..=6, .. }) if !self.has_digits => {
                    Failure::Refused(say!(self.lang, "try-digits", message, found))
                }
                _ => Failure::Refused(message),
            }
        })
    }

    /// The kit that an option names, or none.
    pub fn kit(&self, text: Option<&String>) -> Outcome<Kit> {
        text.map_or(Ok(Kit::default()), |text| {
            self.read(text, |text| Ok(text.parse::<Kit>()?.check(self.rules)?))
        })
    }

    pub fn data_dir(&self) -> Result<PathBuf, String> {
        let platform =
            || directories::ProjectDirs::from("", "", "numeron").map(|dirs| dirs.data_dir().to_owned());
        self.data_dir.clone().or_else(platform).ok_or_else(|| say!(self.lang, "no-data-dir"))
    }

    pub fn store(&self) -> Result<Store, String> {
        Store::open(&self.data_dir()?).map_err(|error| error.explain(self.lang))
    }

    /// Prints a result, as JSON or as the lines of `text`.
    pub fn print(&self, json: &impl serde::Serialize, text: impl FnOnce() -> Vec<String>) -> Outcome {
        if self.json {
            print_lines(&[serde_json::to_string(json).map_err(io::Error::other)?])
        } else {
            print_prose(&text())
        }
    }
}

/// Prints lines, wrapped at words if they go to a terminal.
pub fn print_prose(lines: &[String]) -> Outcome {
    let size = io::stdout().is_terminal().then(crossterm::terminal::size);
    match size {
        Some(Ok((width @ 1.., _))) => {
            print_lines(&Vec::from_iter(lines.iter().flat_map(|line| wrapped(line, width))))
        }
        _ => print_lines(lines),
    }
}

pub fn print_lines(lines: &[String]) -> Outcome {
    let mut out = io::BufWriter::new(io::stdout().lock());
    lines.iter().try_for_each(|line| writeln!(out, "{line}"))?;
    Ok(out.flush()?)
}
