//! Every job of Numeron, once. A job is one request type, one function and one result type.
//!
//! The terminal's flags, Python's keywords and a page's JSON all become the same request, and the result
//! is the `--json`, the Python object and what the page is sent. So the front ends cannot disagree.
//!
//! ```
//! use numeron_app::{Advise, Client, Source, advise};
//!
//! let source = Source { rows: vec!["012=0-1".to_owned().into()], ..Source::default() };
//! let advised = advise(&Advise { source, ..Advise::default() }, &Client::default(), &mut Default::default());
//! assert_eq!(advised.unwrap().advice.remaining, 252);
//! ```

mod client;
mod error;
mod jobs;
#[cfg(feature = "local")]
pub mod local;
mod pages;
mod questions;
mod reading;
mod rules;
mod source;
#[cfg(feature = "local")]
pub mod text;

pub use client::{Client, PlayerName};
pub use error::{Error, ErrorCode, InGame, Refusal, Result};
pub use jobs::advise::{Advise, Advised, Mover, advise};
pub use jobs::course::{Syllabus, syllabus};
pub use jobs::delete::delete;
pub use jobs::explain::{Explained, explain};
pub use jobs::locks::{Locks, MakeLocks, locks};
pub use jobs::progress::{Form, progress};
pub use jobs::review::{Reviewed, review};
pub use jobs::score::{ScoreCall, Scored, score};
pub use pages::*;
pub use questions::Questions;
pub use reading::Read;
pub use rules::{check_agreement, fitting_rules, read_kits, read_quoted, read_secret};
pub use source::{Given, Source, WrittenRow};
