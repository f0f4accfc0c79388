//! Messages in English and Japanese, from the Fluent catalogues in `locales`.

mod catalogue;
mod errors;
mod nickname;
mod plain;
mod voice;
mod words;

pub use nickname::{NicknameError, read_nickname};
pub use plain::{headings, percent, printable};
pub use voice::{Explain, Language, Voice};
pub use words::game_title;
