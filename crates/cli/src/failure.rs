//! How a command can end, other than well.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use numeron_app::Error;
use numeron_engine::{Language, say};
use numeron_reader::ReadError;
use numeron_rules::CodeError;

use crate::wrap::wrapped_notice;

pub type Result<T = (), E = Failure> = std::result::Result<T, E>;

pub enum Failure {
    /// A job has failed.
    Job(Box<Error>),
    /// The input was understood, and the answer is no.
    No(String),
    /// Bad usage, unreadable input or a limit passed.
    Refused(String),
    /// Nobody reads the output any more.
    ClosedPipe,
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        if error.kind() == io::ErrorKind::BrokenPipe {
            Failure::ClosedPipe
        } else {
            Failure::Refused(error.to_string())
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        Failure::Job(Box::new(error))
    }
}

impl Failure {
    pub fn words(&self, lang: Language) -> String {
        match self {
            Failure::Job(error) => match **error {
                Error::Unread {
                    error: ReadError::Code(CodeError::LeadingZero { found: found @ 2.. }),
                    ..
                } => {
                    say!(lang, "try-digits", message = error.words(lang), found)
                }
                Error::Unclear(_) => format!("{}\n{}", error.words(lang), say!(lang, "meanings-option")),
                _ => error.words(lang),
            },
            Failure::No(message) | Failure::Refused(message) => message.clone(),
            Failure::ClosedPipe => String::new(),
        }
    }

    pub fn report(self, lang: Language) -> ExitCode {
        let status = match &self {
            Failure::ClosedPipe => return ExitCode::SUCCESS,
            Failure::No(_) => 1,
            Failure::Job(error) if matches!(**error, Error::No(_)) => 1,
            Failure::Job(_) | Failure::Refused(_) => 2,
        };
        tell(&format!("numeron: {}", self.words(lang)));
        ExitCode::from(status)
    }
}

/// Writes sentences to standard error, wrapped at words if that is a terminal.
pub fn tell_wrapped(message: &str) {
    match io::stderr().is_terminal().then(crossterm::terminal::size) {
        Some(Ok((width @ 1.., _))) => tell(&wrapped_notice(message, width).join("\n")),
        _ => tell(message),
    }
}

/// Writes a message to standard error. If that is closed there is nobody to tell.
pub fn tell(message: &str) {
    let _ = writeln!(io::stderr(), "{message}");
}
