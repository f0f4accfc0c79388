//! Reads the command line, with help in the user's language.

use std::ffi::OsString;

use clap::error::ErrorKind;
use clap::{Arg, Command, CommandFactory, FromArgMatches};
use numeron_engine::{Language, say};

use crate::args::Cli;
use crate::failure::{Failure, Outcome};
use crate::usage;

/// The arguments and the language. With no command, the command is `play`.
pub fn parse() -> Outcome<(Cli, Language)> {
    let mut words: Vec<OsString> = std::env::args_os().collect();
    let lang = language(&words);
    let matches = command(lang).try_get_matches_from(&words).or_else(|error| {
        let lacks_command = match error.kind() {
            ErrorKind::MissingSubcommand => true,
            ErrorKind::UnknownArgument => {
                !words.iter().any(|word| Cli::command().find_subcommand(word).is_some())
            }
            _ => false,
        };
        words.insert(1.min(words.len()), "play".into());
        if lacks_command { command(lang).try_get_matches_from(&words) } else { Err(error) }
    });
    match matches.and_then(|matches| Cli::from_arg_matches(&matches)) {
        Ok(cli) => Ok((cli, lang)),
        Err(error) => Err(Failure::Refused(usage::explain(&error, lang).unwrap_or_else(|| error.exit()))),
    }
}

/// Help needs the language before the arguments are parsed.
fn language(words: &[OsString]) -> Language {
    let words: Vec<&str> = words.iter().filter_map(|word| word.to_str()).collect();
    let asked = words
        .windows(2)
        .rev()
        .find_map(|pair| if pair[0] == "--lang" { Some(pair[1]) } else { pair[1].strip_prefix("--lang=") });
    let from_environment = || {
        ["LC_ALL", "LC_MESSAGES", "LANG"]
            .iter()
            .find_map(|name| std::env::var(name).ok().filter(|value| !value.is_empty()))
    };
    Language::of_locale(
        &asked
            .map(str::to_owned)
            .or_else(from_environment)
            .or_else(sys_locale::get_locale)
            .unwrap_or_default(),
    )
}

pub fn command(lang: Language) -> Command {
    let shared = say!(lang, "help-shared-options");
    described(Cli::command(), lang)
        .mut_args(|arg| arg.help_heading(shared.clone()))
        .mut_subcommands(|command| described(command, lang))
}

fn described(command: Command, lang: Language) -> Command {
    let name = command.get_name().to_owned();
    let example = format!(
        "{}\n  {}",
        say!(lang, "help-examples"),
        lang.message(&format!("example-{name}"), &[]).replace('\n', "\n  ")
    );
    let with_help = |arg: Arg| {
        // An option may have a text for this command, or one for all.
        let id = arg.get_id().as_str().replace('_', "-");
        let texts = [format!("help-{name}-{id}"), format!("option-{id}")]
            .map(|key| Some(lang.message(&key, &[])).filter(|text| *text != key));
        arg.help(texts.into_iter().flatten().next().unwrap_or_default())
    };
    command
        .about(lang.message(&format!("help-{name}"), &[]))
        .long_about(None)
        .after_help(example)
        .mut_args(with_help)
}

#[cfg(test)]
#[test]
fn every_command_and_option_has_help_and_an_example() {
    let root = command(Language::Japanese);
    for command in root.get_subcommands().chain([&root]) {
        assert!(!command.get_about().unwrap().to_string().starts_with("help-"), "{command}");
        assert!(command.get_after_help().unwrap().to_string().contains("numeron"), "{command}");
        for arg in command.get_arguments() {
            assert!(!arg.get_help().unwrap().to_string().is_empty(), "{command} {}", arg.get_id());
        }
    }
    root.debug_assert();
}
