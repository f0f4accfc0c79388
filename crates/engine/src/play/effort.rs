//! Every limit on work, with its reason.
//!
//! A request gets one [`Effort`], and each search that it runs takes a fixed part of it. Work is
//! counted and not timed, so an answer is the same on any machine. The unit is that of
//! [`Solver::work`](numeron_search::Solver::work): a core does some 20 million a second.

use numeron_rules::Rules;
use numeron_search::{Race, scan_work};

/// A review may take the work of this many requests for advice.
const REQUESTS_IN_A_REVIEW: f64 = 7.0;
/// One step of a review may take this part of one request, so that a page hears news often.
const REQUESTS_IN_A_STEP: f64 = 0.5;
/// The moves in one step where the book of the race answers for each in milliseconds.
const BOOK_MOVES_IN_A_STEP: usize = 64;

/// The work that one request may do, as a share of what a 4-digit request may.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Effort(f64);

impl Effort {
    /// For whole strategies and books, which must be exact and which nobody waits for.
    pub const UNLIMITED: Effort = Effort(f64::INFINITY);
    /// The work for an optimal strategy of a whole game that no book holds: some ten seconds.
    pub const WHOLE_GAME: u64 = 200_000_000;
    /// The work after which a remembered race is dropped, which keeps it near 200 MB at most.
    pub const RACE_MEMORY: u64 = 20_000_000;
    /// The race of two larger sets is out of reach, except in games of up to [`Effort::SMALL_GAME`] calls.
    pub const LARGEST_RACE: usize = 48;
    /// Where races can be estimated, the master solves none with a larger set. That can take all
    /// the time of a move, and the estimated call gives away very little.
    pub const LARGEST_PLAYED_RACE: usize = 16;
    /// The calls of a game in which any race is worth a try.
    pub const SMALL_GAME: usize = 1000;
    /// The most candidates for which to try to prove the order of the best calls.
    pub const LARGEST_RANKING: usize = 720;
    /// The candidates that the search for a smallest conflict may sift: a tenth of a second.
    pub const CONFLICT_CANDIDATES: usize = 40_000_000;
    /// The most candidates of the opponent at which the master asks what its own secret tells.
    pub const LARGEST_FORESEEN: usize = 48;
    /// The candidates that the quick games of one option of `playout` may start from, in all. That
    /// allows every game up to 4 digits.
    pub const PLAYOUT_CANDIDATES: usize = 4_100_000;
    /// The pairs of call and candidate that a rule of thumb scores. More gain nothing.
    pub const THUMB_PAIRS: u64 = 4_000_000;

    /// For one piece of advice, one move or one kit. Longer codes get less, because a unit of
    /// search takes some three times as long at 5 digits, and eight times at 6. EAT alone leaves many small
    /// parts to search, which is slower too.
    pub fn of_request(rules: Rules) -> Effort {
        Effort(match rules.digits() {
            ..=4 if rules.eat_only() => 0.4,
            ..=4 => 1.0,
            5 => 0.14,
            _ => 0.045,
        })
    }

    /// For each of the `moves` of one review.
    pub fn of_reviewed_move(rules: Rules, moves: usize) -> Effort {
        Effort(Effort::of_request(rules).0 * if Race::has_book(rules) { 1.0 } else { review_share(moves) })
    }

    /// How many of a review's `moves` make one step.
    pub fn moves_in_a_step(rules: Rules, moves: usize) -> usize {
        if Race::has_book(rules) {
            BOOK_MOVES_IN_A_STEP
        } else {
            (REQUESTS_IN_A_STEP / review_share(moves)) as usize
        }
    }

    fn share_of(self, work: u64) -> u64 {
        (self.0 * work as f64) as u64
    }

    /// The advised call. It proves any 4-digit position of 400 candidates.
    pub fn best_call(self) -> u64 {
        self.share_of(10_000_000)
    }

    /// The call of a one-step strategy. It only scans, which is quicker than a search for each unit.
    pub fn one_step_call(self) -> u64 {
        self.share_of(20_000_000)
    }

    /// The computer's call off the book. It is less than for advice, since a race may be tried first.
    pub fn own_call(self) -> u64 {
        self.share_of(4_000_000)
    }

    /// Each further question about a position: its race, a proven order of its calls, or the
    /// figures of all other calls together. Advice asks at most three.
    pub fn side_question(self) -> u64 {
        self.share_of(3_000_000)
    }

    /// A call or a forecast that only feeds an estimate: the opponent's progress, or a call to
    /// weigh against an item. It still scans all calls of any 4-digit position.
    pub fn rough_look(self) -> u64 {
        self.share_of(1_000_000)
    }

    /// Each of the two searches that weigh a call for a rank. It proves any position of the standard game, and
    /// is small enough for dozens of games to be judged while a player waits.
    pub fn assessed_call(self) -> u64 {
        self.share_of(500_000)
    }

    /// The calls whose parts are scanned for the estimate of a race. Each takes a few milliseconds.
    pub fn calls_looked_into(self) -> usize {
        self.share_of(20).try_into().unwrap_or(usize::MAX)
    }

    /// The proof that a list holds every best call. Who asks for that is ready to wait a second more.
    pub fn all_best(self) -> u64 {
        self.share_of(30_000_000)
    }

    /// The search of a game with items, in pairs of a call and a candidate: a few milliseconds.
    pub fn item_search(self) -> usize {
        self.share_of(1_000_000).try_into().unwrap_or(usize::MAX)
    }

    /// The scan for the calls that the item search weighs, in the same pairs. It tries every call
    /// on 200 candidates at 3 digits, and on 20 at 4.
    pub fn call_scan(self) -> usize {
        self.share_of(170_000).try_into().unwrap_or(usize::MAX)
    }

    /// The most weighted candidates that are played out one by one, to count the calls that they take.
    pub fn largest_played_out(self) -> usize {
        self.share_of(20_000).try_into().unwrap_or(usize::MAX)
    }

    /// The least work with which a search gives any strategy for `size` candidates: it tries every
    /// call on them, and then on their parts.
    pub fn least_search(rules: Rules, size: usize) -> u64 {
        if size <= 2 { 0 } else { 2 * scan_work(rules.call_count(), size) }
    }
}

fn review_share(moves: usize) -> f64 {
    (REQUESTS_IN_A_REVIEW / moves as f64).min(REQUESTS_IN_A_STEP)
}
