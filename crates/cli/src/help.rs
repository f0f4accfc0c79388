//! Reads the command line, with help in the user's language.

use std::ffi::OsString;
use std::io::IsTerminal;

use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Command, Id, Parser};
use itertools::Itertools;
use numeron_app::local::locale_language;
use numeron_engine::{Language, say};
use numeron_rules::normalise;

use crate::failure::{Failure, Result};
use crate::usage;
use crate::wrap::wrapped;

/// The options that choose nothing about a game.
const NEUTRAL: [&str; 4] = ["lang", "data_dir", "threads", "ascii"];

/// The most cells that stand before the text about a command, and about an option.
const COMMAND_COLUMN: u16 = 12;
const OPTION_COLUMN: u16 = 36;
/// The longest line of help, as clap has it.
const WIDEST: u16 = 100;

/// The arguments, and whether the start is bare: no command, and only neutral options. With no
/// command, the command is `play`.
pub fn parse<Cli: Parser>(lang: Language) -> Result<(Cli, bool)> {
    let mut words: Vec<OsString> = std::env::args_os().collect();

    let mut lacks_command = false;
    // Wording the help takes longer than a small proof, so it waits until it may be shown.
    let read = |words: &[OsString]| {
        let again = |_| {
            grouped(for_help::<Cli>(lang), lang).try_get_matches_from(words.iter().cloned().map(half_width))
        };
        Cli::command().try_get_matches_from(words).or_else(again)
    };
    let matches = read(&words).or_else(|error| {
        lacks_command = match error.kind() {
            ErrorKind::MissingSubcommand => true,
            ErrorKind::UnknownArgument => {
                !words.iter().any(|word| Cli::command().find_subcommand(word).is_some())
            }
            _ => false,
        };
        words.insert(1.min(words.len()), "play".into());
        if lacks_command { read(&words) } else { Err(error) }
    });
    let is_bare = lacks_command && matches.as_ref().is_ok_and(has_only_neutral_options);
    match matches.and_then(|matches| Cli::from_arg_matches(&matches)) {
        Ok(cli) => Ok((cli, is_bare)),
        Err(error) => Err(Failure::Refused(usage::explain(&error, lang).unwrap_or_else(|| error.exit()))),
    }
}

/// A number that was typed with Japanese input still on. It is mended only in a line that fails as it is.
fn half_width(word: OsString) -> OsString {
    let number = word.to_str().filter(|word| word.chars().all(|digit| ('０'..='９').contains(&digit)));
    number.map(normalise).map_or(word, OsString::from)
}

fn has_only_neutral_options(matches: &ArgMatches) -> bool {
    let Some((_, options)) = matches.subcommand() else { return false };
    // Only an option has a place on the command line. The groups that hold them have none.
    let is_typed = |id: &&str| {
        options.value_source(id) == Some(ValueSource::CommandLine) && options.index_of(id).is_some()
    };
    options.ids().map(Id::as_str).filter(is_typed).all(|id| NEUTRAL.contains(&id))
}

/// Help needs the language before the arguments are parsed.
pub fn language() -> Language {
    let words = Vec::from_iter(std::env::args_os());
    let words: Vec<&str> = words.iter().filter_map(|word| word.to_str()).collect();
    let asked = words
        .windows(2)
        .rev()
        .find_map(|pair| if pair[0] == "--lang" { Some(pair[1]) } else { pair[1].strip_prefix("--lang=") });
    asked.map_or_else(locale_language, Language::of_locale)
}

/// The commands and options of `Cli`, each with its help.
pub fn command<Cli: Parser>(lang: Language) -> Command {
    let shared = say!(lang, "help-shared-options");
    described(Cli::command(), lang)
        .mut_args(|arg| arg.help_heading(shared.clone()))
        .mut_subcommands(|command| described(command, lang))
}

/// The same with the words that clap adds in `lang` too: its headings, its own options and its notes on values.
pub fn for_help<Cli: Parser>(lang: Language) -> Command {
    let mut root = command::<Cli>(lang);
    root.build();
    let root = framed(root, lang).mut_subcommands(|command| framed(without_shared(command, lang), lang));
    root.mut_subcommand("help", |help| help.about(say!(lang, "help-help-command")))
}

/// The commands by who needs them, a player's first.
fn groups(lang: Language) -> [(String, &'static str); 6] {
    [
        (say!(lang, "help-for-playing"), "play solo resume puzzle serve"),
        (say!(lang, "help-for-improving"), "advise explain review progress course tips score"),
        (say!(lang, "help-for-saved-games"), "history stats export import delete backup"),
        (say!(lang, "help-for-research"), "eval solve verify book split job combine"),
        (say!(lang, "help-for-bots"), "arena bot"),
        (say!(lang, "help-for-help"), "help manual"),
    ]
}

/// clap has one heading for all commands, so their groups are laid out here.
fn grouped(root: Command, lang: Language) -> Command {
    let column = usize::from(COMMAND_COLUMN);
    let entry = |name| {
        let about = root.find_subcommand(name).and_then(Command::get_about).expect("every command has help");
        let lines = wrapped(&about.to_string(), room_after(COMMAND_COLUMN));
        format!("{:column$}{}\n", format!("  {name}"), lines.join(&format!("\n{:column$}", "")))
    };
    let group = |(heading, names): (String, &'static str)| {
        format!("{heading}:\n{}\n", names.split(' ').map(entry).join(""))
    };
    let template = template(&groups(lang).map(group).concat(), lang);
    root.help_template(template)
        .override_usage("numeron [OPTIONS] [COMMAND]")
        .mut_subcommands(|command| command.hide(true))
}

/// The options of every command are listed once, by `numeron --help`.
fn without_shared(command: Command, lang: Language) -> Command {
    let examples = command.get_after_help().map(|examples| format!("{examples}\n\n")).unwrap_or_default();
    command
        .after_help(examples + &fitted(&say!(lang, "help-more-options"), 0))
        .mut_args(|option| if option.is_global_set() { option.hide(true) } else { option })
}

/// The cells of a line of help that are left after `indent`.
fn room_after(indent: u16) -> u16 {
    let size = std::io::stdout().is_terminal().then(crossterm::terminal::size).and_then(Result::ok);
    let width = size.map(|(width, _)| width).filter(|&width| width > 0).unwrap_or(WIDEST);
    width.min(WIDEST).saturating_sub(indent).max(28)
}

/// clap breaks lines only at spaces, so Japanese is broken beforehand, for a column after `indent` cells.
fn fitted(text: &str, indent: u16) -> String {
    if std::io::stdout().is_terminal() && !text.is_ascii() {
        wrapped(text, room_after(indent)).join("\n")
    } else {
        text.to_owned()
    }
}

fn template(commands: &str, lang: Language) -> String {
    let usage = say!(lang, "help-usage");
    format!("{{about-with-newline}}\n{usage} {{usage}}\n\n{commands}{{all-args}}{{after-help}}")
}

fn framed(command: Command, lang: Language) -> Command {
    let noted = |option: Arg| {
        let heading = match option.get_help_heading() {
            Some(heading) => heading.to_owned(),
            None if option.is_positional() => say!(lang, "help-arguments"),
            None => say!(lang, "help-options"),
        };
        let text = match option.get_id().as_str() {
            "help" => say!(lang, "help-help-option"),
            "version" => say!(lang, "help-version-option"),
            _ => option.get_help().map(ToString::to_string).unwrap_or_default(),
        };
        let text = [text].into_iter().chain(value_notes(&option, lang)).join(" ");
        let has_values = option.get_action().takes_values();
        let option = option.help(fitted(&text, OPTION_COLUMN)).long_help(None).help_heading(heading);
        option.hide_default_value(has_values).hide_possible_values(has_values)
    };
    command
        .help_template(template("", lang))
        .subcommand_help_heading(say!(lang, "help-commands"))
        .mut_args(noted)
}

fn value_notes(option: &Arg, lang: Language) -> Vec<String> {
    let value = option.get_default_values().iter().map(|value| value.to_string_lossy()).join(", ");
    let choices = option
        .get_possible_values()
        .iter()
        .filter(|value| !value.is_hide_set())
        .map(|value| value.get_name())
        .join(", ");
    let notes = [
        (!value.is_empty()).then(|| say!(lang, "help-default", value)),
        (!choices.is_empty()).then(|| say!(lang, "help-choices", choices)),
    ];
    notes.into_iter().flatten().filter(|_| option.get_action().takes_values()).collect()
}

/// The keys of a command's summary and of its examples in `help.ftl`.
pub fn command_keys(command: &str) -> [String; 2] {
    [format!("help-{command}"), format!("example-{command}")]
}

/// The key of an option's help: its text for this command if it has one, or else the text for all.
pub fn option_key(command: &str, option: &Arg, lang: Language) -> String {
    let id = option.get_id().as_str().replace('_', "-");
    Some(format!("help-{command}-{id}")).filter(|key| lang.has_message(key)).unwrap_or(format!("option-{id}"))
}

fn described(command: Command, lang: Language) -> Command {
    let name = command.get_name().to_owned();
    let [about, examples] = command_keys(&name).map(|key| lang.message(&key, &[]));
    command
        .about(fitted(&about, COMMAND_COLUMN))
        .long_about(None)
        .after_help(format!("{}\n  {}", say!(lang, "help-examples"), examples.replace('\n', "\n  ")))
        .mut_args(|option| {
            let text = lang.message(&option_key(&name, &option, lang), &[]);
            option.help(text)
        })
}
