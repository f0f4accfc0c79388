//! Mistakes on the command line, in the user's language.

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
            match std::error::Error::source(error) {
                Some(cause) => format!("{message} ({})", printable(&cause.to_string())),
                None => message,
            }
        }
        (ErrorKind::ArgumentConflict, _) => match (argument?, detail(ContextKind::PriorArg)?) {
            (argument, other) if argument == other => say!(lang, "usage-twice", argument),
            (argument, other) => say!(lang, "usage-conflict", argument, other),
        },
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
