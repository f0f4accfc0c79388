//! What only a client on this machine can have: files, other people's programs, all threads and a clock.

mod archive;
mod arena;
pub mod checkpoint;
mod conflicts;
mod evaluate;
pub mod files;
mod limits;
pub mod lines;
mod pairing;
mod players;
mod settings;
mod sharing;
mod solve;
mod strategy_out;
mod target;

pub use arena::{Compete, LeftOut, Place, Standings, arena};
pub use evaluate::{Counted, Evaluate, Evaluation, Hunt, TallyReport, evaluate};
pub use limits::Limits;
pub use pairing::{Bin, Pairing};
pub use players::bot::stop_all as stop_all_bots;
pub use players::mishaps::{Cause, Mishap, MishapKind, Mishaps, OnIllegal};
pub use players::seated::Seated;
pub use players::{Contender, rules_for_players};
pub use settings::{Function, Local, Watcher, locale_language};
pub use solve::{Objective, Restrictions, Solve, Solved, solve};
pub use strategy_out::{Destination, StrategyFormat, StrategyOut, save_strategy};
pub use target::{Contents, Target};
