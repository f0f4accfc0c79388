//! Players, advice, reviews, puzzles and tournaments for Numer0n and its relatives.
//!
//! Nothing here prints, reads a clock or opens a file, so that it runs alike in a terminal, a server
//! and a browser. The `examples` folder shows how to advise and how to write a player.
//!
//! ```
//! use numeron_engine::{Analyst, Explain, Language, Query};
//! use numeron_rules::{Board, Rules};
//!
//! let rules = Rules::default();
//! let board = Board::with_clues(rules, [rules.parse_row("012=1-1")?, rules.parse_row("034=0-1")?]);
//! let advice = Analyst::default().advise_alone(&board, &Query::default());
//! assert_eq!(advice.remaining, 12);
//! println!("{}", advice.explain(Language::Japanese));
//! # Ok::<(), numeron_rules::ReadError>(())
//! ```

mod advice;
mod analysis;
mod arena;
mod desk;
mod evaluate;
mod log;
mod memo;
mod players;
mod position;
mod puzzle;
mod random;
mod record;
mod review;
mod session;
mod stats;
pub mod strategy_file;
mod tactics;
mod text;

pub use advice::{Advice, CallReport, Conflict, ItemReport, Query, Repair};
pub use analysis::{Analyst, Chance, Expected};
pub use arena::{Arena, BotSession, Forfeit, GameReport, Score};
pub use evaluate::{play_alone, strategy_for};
pub use log::{Log, LogError, LogOptions, Notice, Side};
pub use memo::{Memo, Presence};
pub use players::{Computer, Level, Player, Strategy, Style};
pub use position::Position;
pub use puzzle::{Difficulty, Puzzle, PuzzleKind};
pub use random::{Rng, any_code, stream};
pub use record::{Record, RecordError};
pub use review::{Grade, MoveReview, Review};
pub use session::{Session, Setup};
pub use stats::{GameResult, GameSummary, Stats, Totals};
pub use text::{Explain, Language};

// Shared with the front ends of this workspace, and no part of the public API.
#[doc(hidden)]
pub use crate::{
    arena::bot_lines,
    desk::{Archive, Audience, Desk, Table, read_kit, read_rules},
    log::decode,
    tactics::write_item_book,
    text::{percent, printable},
};
