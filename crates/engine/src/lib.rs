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
//! # Ok::<(), numeron_rules::ParseError>(())
//! ```

mod arena;
mod coach;
mod formats;
mod game;
mod play;
mod text;

// Words
pub use text::{
    Explain, Language, NicknameError, Voice, game_title, headings, percent, printable, read_nickname,
};

// Players, and what they know
pub use play::analysis::{Analyst, figures::Chance, figures::Expected};
pub use play::conflict::{Conflict, Repair};
pub use play::memo::{Memo, Presence};
pub use play::players::names::{Level, Strategy, Style};
pub use play::players::{Computer, Player, forfeit::Forfeit, rival::Dossier};
pub use play::random::{Rng, any_code, stream};
pub use play::{
    evaluate::strategy_for, fixed::thumb_tree, items::training::write_item_book, position::Position,
};

// What is written down
pub use formats::link::{Challenge, GameLink, LONGEST_TOKEN, LinkError};
pub use formats::log::Taken;
pub use formats::log::{Log, errors::LogError};
pub use formats::mode::{Challenger, Mode};
pub use formats::record::{Record, RecordError};
pub use formats::records::{RecordsError, read_records};
pub use formats::{day::Day, series::Series, strategy_file};
pub use numeron_reader::LogOptions;

// A game, and a history of them
pub use game::lifecycle::{Delivery, Game, SetupError, Stage};
pub use game::lineup::{Entrant, Lineup, Secret};
pub use game::narration::{Name, Narrator, banter::Mood, banter::Quip, finding, subject};
pub use game::revealed::{Danger, Revealed, RevealedCard, progress};
pub use game::stats::{GameResult, GameSummary, Stats, Totals};
pub use game::{
    history, scorecard::Scorecard, standing::SeriesScore, starts::phone_names, study::predictability,
};

// The coach
pub use coach::advice::{Query, call_report::CallReport, report::Advice, report::ItemReport};
pub use coach::course::{
    Course, CourseError, CourseStep, StepState, exercise::Exercise, exercise::Objection, topic::Topic,
};
pub use coach::deduction::{Deduction, Step, facts::Fact, technique::Technique};
pub use coach::progress::{CostlyMove, Habit, Progress};
pub use coach::puzzle::{Difficulty, Puzzle, PuzzleKind, lock::Lock};
pub use coach::rank::{career::Career, movement::Movement, scale::Rank};
pub use coach::review::judgement::{Grade, MoveReview};
pub use coach::review::marks::{MarkedCall, Marks};
pub use coach::review::outlook::{Group, Outlook};
pub use coach::review::retry::{Retry, RetryError};
pub use coach::review::study::{Alternative, Study};
pub use coach::review::{Review, Reviewer, Verdicts, recap::Recap};
pub use coach::slip::Slip;
pub use coach::tips::Tip;

// The arena
pub use arena::bot::{BotSession, bot_lines};
pub use arena::estimate::{Estimate, Moments};
pub use arena::luck::{Adjusted, Luck, LuckMeter};
pub use arena::{
    Arena, GameReport, best_reply::BestReplyError, exhaustive::Fixed, score::Score, script::Script,
};
