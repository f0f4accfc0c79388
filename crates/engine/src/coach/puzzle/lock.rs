//! Lock puzzles: the "crack the code" picture, whose clues are in words.

use numeron_rules::{Board, Code, Reply, Row, Rules};

use super::secret::{any_row, solvable_rows};
use crate::coach::deduction::technique::Tier;
use crate::coach::deduction::words::{Words, capitalised};
use crate::play::random::{Rng, any_code, pick, stream};
use crate::say;
use crate::text::Voice;

/// The replies of the locks that people pass around, as EAT and BITE, for 3 and for 4 digits.
const CLASSIC: [[(u8, u8); 5]; 2] =
    [[(1, 0), (0, 1), (0, 2), (0, 0), (0, 1)], [(0, 1), (0, 2), (1, 0), (0, 0), (0, 2)]];

/// Clues that one code alone fits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lock {
    /// The clues. None of them is the code.
    pub rows: Vec<Row>,
    /// The code that opens it.
    pub secret: Code,
}

impl Lock {
    /// The endless series of locks of a seed. With `secret`, which must follow the rules, that opens each.
    pub fn series(rules: Rules, secret: Option<Code>, seed: u64) -> impl Iterator<Item = Lock> {
        (0..).map(move |number| {
            let rng = &mut stream(seed, number);
            let secret = secret.unwrap_or_else(|| any_code(rules, rng));
            Lock { rows: rows_for(rules, secret, rng), secret }
        })
    }

    /// A reply as a lock words it: "One digit is right and well placed".
    pub fn words(reply: Reply, voice: Voice) -> String {
        let words = Words { voice };
        let (eat, bite) = (i32::from(reply.eat()), i32::from(reply.bite()));
        let (count, number, symbols) = (eat + bite, words.count(eat + bite), words.unit(eat + bite));
        capitalised(&words.text([match (eat, bite) {
            (0, 0) if !reply.tells_bite() => say!(voice, "lock-none-placed"),
            (0, 0) => say!(voice, "lock-nothing"),
            (_, 0) => say!(voice, "lock-placed", count, number, symbols),
            (0, _) => say!(voice, "lock-misplaced", count, number, symbols),
            _ => say!(
                voice,
                "lock-mixed",
                count,
                number,
                symbols,
                eat = words.count(eat),
                bite = words.count(bite)
            ),
        }]))
    }
}

/// Five clues with the classic replies where those can do, or else as few others as can.
fn rows_for(rules: Rules, secret: Code, rng: &mut Rng) -> Vec<Row> {
    let classic =
        rules.digits().checked_sub(3).and_then(|at| CLASSIC.get(at)).filter(|_| !rules.eat_only()).and_then(
            |replies| {
                let has_reply = |at: usize, row: Row| (row.reply.eat(), row.reply.bite()) == replies[at];
                let draw = |at, rng: &mut Rng| any_row(rules, secret, |row| has_reply(at, row), rng);
                solvable_rows(rules, replies.len(), Tier::Combining, &draw, rng)
            },
        );
    let with_count = |count| {
        solvable_rows(rules, count, Tier::Combining, &|_, rng| any_row(rules, secret, |_| true, rng), rng)
    };
    let clues = classic.or_else(|| (rules.digits().max(5)..=rules.digits() + 3).find_map(with_count));
    // The smallest games have too few calls for that. A rival code, when called, rules itself out.
    let mut board = Board::with_clues(rules, clues.unwrap_or_default());
    while board.candidates().len() > 1 {
        let rivals: Vec<Code> = board.candidates().iter().copied().filter(|&code| code != secret).collect();
        board.push(Row::scored(pick(&rivals, rng), secret));
    }
    board.rows().collect()
}
