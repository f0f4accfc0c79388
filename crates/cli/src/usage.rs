//! Mistakes on the command line, in the user's language.

use std::fmt;
use std::num::{IntErrorKind, ParseIntError, TryFromIntError};

use clap::error::{ContextKind, Error, ErrorKind};
use numeron_engine::{Language, printable, say};

/// The cause and what may help, or `None` where clap has the better words, as for help itself.
pub fn explain(error: &Error, lang: Language) -> Option<String> {
    let detail = |kind| Some(printable(&error.get(kind)?.to_string())).filter(|text| !text.is_empty());
    let argument = detail(ContextKind::InvalidArg);
    let cause = match (error.kind(), detail(ContextKind::InvalidValue)) {
        (ErrorKind::InvalidSubcommand, _) => {
            say!(lang, "usage-unknown-command", name = detail(ContextKind::InvalidSubcommand)?)
        }
        (ErrorKind::UnknownArgument, _) => say!(lang, "usage-unknown-argument", argument = argument?),
        (ErrorKind::MissingRequiredArgument, _) => say!(lang, "usage-missing", argument = argument?),
        (ErrorKind::InvalidValue, None) => say!(lang, "usage-no-value", argument = argument?),
        (ErrorKind::InvalidValue | ErrorKind::ValueValidation, Some(value)) => {
            let message = say!(lang, "usage-bad-value", argument = argument?, value);
            let wanted = std::error::Error::source(error).map(|cause| wanted(cause, lang));
            [message].into_iter().chain(wanted).collect::<Vec<_>>().join("\n")
        }
        (ErrorKind::ArgumentConflict, _) => match (argument?, detail(ContextKind::PriorArg)?) {
            (argument, other) if argument == other => say!(lang, "usage-twice", argument),
            (argument, other) => say!(lang, "usage-conflict", argument, other),
        },
        (ErrorKind::TooFewValues, _) => {
            say!(lang, "usage-too-few", argument = argument?, least = detail(ContextKind::MinValues)?)
        }
        (ErrorKind::TooManyValues, Some(value)) => say!(lang, "usage-bad-value", argument = argument?, value),
        _ => return None,
    };
    let choices = detail(ContextKind::ValidValue).map(|choices| say!(lang, "usage-choices", choices));
    let similar = [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue]
        .into_iter()
        .find_map(detail)
        .map(|name| say!(lang, "usage-similar", name));
    let lines = [Some(cause), choices, similar, Some(say!(lang, "usage-see-help"))];
    Some(lines.into_iter().flatten().collect::<Vec<_>>().join("\n"))
}

/// What an option takes, as the error of its parser.
#[derive(Debug)]
pub struct Wanted(pub fn(Language) -> String);

impl fmt::Display for Wanted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0(Language::English))
    }
}

impl std::error::Error for Wanted {}

/// Why a parser refused a value.
fn wanted(cause: &(dyn std::error::Error + 'static), lang: Language) -> String {
    let text = cause.to_string();
    // clap gives a range only in words, as in "0 is not in 1..=1000".
    let range = text.split_once(" is not in ").and_then(|(_, range)| range.split_once(".."));
    match (cause.downcast_ref::<ParseIntError>().map(ParseIntError::kind), range) {
        _ if let Some(Wanted(words)) = cause.downcast_ref() => words(lang),
        _ if cause.is::<TryFromIntError>() => say!(lang, "wanted-smaller"),
        (Some(IntErrorKind::PosOverflow), _) => say!(lang, "wanted-smaller"),
        (Some(_), _) => say!(lang, "wanted-number"),
        (_, Some((least, most))) => match most.strip_prefix('=') {
            Some(most) => say!(lang, "wanted-range", least, most),
            None => say!(lang, "wanted-at-least", least),
        },
        _ => printable(&text),
    }
}
