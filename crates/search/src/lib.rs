//! Chooses calls. Nothing here prints, reads a clock or sees a secret.
//!
//! A position is a slice of candidates: distinct codes of one [`Rules`](numeron_rules::Rules), in
//! ascending order, as [`Board::candidates`](numeron_rules::Board::candidates) gives them.
//!
//! ```
//! use numeron_rules::{Board, Rules};
//! use numeron_search::{Measure, Partition};
//!
//! let rules = Rules::default();
//! let board = Board::with_clues(rules, [rules.parse_row("012=0-1")?]);
//! let best = Measure::LargestPart.best_calls(rules, board.candidates());
//! assert_eq!(best.len(), 21);
//! assert_eq!(Partition::new(board.candidates(), best[0]).largest(), 72);
//! # Ok::<(), numeron_rules::ParseError>(())
//! ```

mod best_reply;
mod book;
mod budget;
mod canonical;
mod entropy;
mod exact;
mod kernel;
mod likeness;
mod one_step;
mod order;
mod parallel;
mod partition;
mod plan;
mod race;
mod shortlist;
mod space;
mod split;
mod symmetry;
mod tally;
#[cfg(test)]
mod testing;
mod tree;

pub use best_reply::{Mix, Policy, best_reply};
pub use budget::{StopCheck, scan_work};
pub use canonical::canonical;
pub use exact::{
    CallShare, Calls, CheckpointError, Goal, Job, Longest, Proof, Solver, Wins, least_distinct_totals,
};
pub use likeness::Likeness;
pub use one_step::Measure;
pub use order::{rank_of, ranked};
pub use partition::Partition;
pub use plan::Plan;
pub use race::{Race, RaceEstimator, Share, Standing};
pub use shortlist::{Shortlist, sample};
pub use split::Split;
pub use tally::Tally;
pub use tree::Tree;
