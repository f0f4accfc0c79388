//! A secret or a call, and how one answers the other.

use std::fmt;

use crate::limits::{MAX_DIGITS, MAX_SYMBOLS};
use crate::reply::Reply;

/// A secret or a call. Only [`Rules`](crate::Rules) makes one. It is only indices, so it
/// takes [`Rules::spell`](crate::Rules::spell) to write it. Codes order as their digits do.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code(
    /// The length in the top nibble, then [`EAT_ONLY`], then one nibble a digit from bit 23 down.
    u32,
);

/// Marks the codes of rules that tell only EAT, so that a code alone can say how it is answered.
const EAT_ONLY: u32 = 1 << 24;

/// Why some digits are not a code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    /// Too few or too many digits.
    #[error("{found} digits in a {expected}-digit game")]
    Length {
        /// The digits given.
        found: usize,
        /// The digits that the rules ask for.
        expected: usize,
    },
    /// One digit short, and a zero in front would mend it.
    #[error("{found} digits; a leading zero may be missing")]
    LeadingZero {
        /// The digits given.
        found: usize,
    },
    /// It begins with 0, which the rules forbid.
    #[error("a code may not begin with 0")]
    ZeroFirst,
    /// A digit stands twice where the rules forbid repeats.
    #[error("the digit {0} repeats")]
    Repeated(u8),
    /// A digit is not one of the game's symbols.
    #[error("the digit {digit} is not among the symbols 0-{highest}")]
    OutOfRange {
        /// The digit given.
        digit: u8,
        /// The game's highest symbol.
        highest: u8,
    },
}

#[inline]
const fn shift(position: usize) -> usize {
    4 * (MAX_DIGITS - 1 - position)
}

impl Code {
    /// A code of zeros.
    pub(crate) fn blank(length: usize, is_eat_only: bool) -> Code {
        Code((length as u32) << 28 | if is_eat_only { EAT_ONLY } else { 0 })
    }

    /// Another code of the same rules.
    #[inline]
    pub(crate) fn refilled(self, digit: impl Fn(usize) -> u8) -> Code {
        let place = |bits, position| bits | u32::from(digit(position)) << shift(position);
        Code((0..self.length()).fold(self.0 >> 24 << 24, place))
    }

    /// Whether a reply to it tells BITE as well as EAT.
    #[inline]
    pub fn tells_bite(self) -> bool {
        self.0 & EAT_ONLY == 0
    }

    /// The code with `digit` at `position`, where it has a zero.
    #[inline]
    pub(crate) fn with_digit(self, position: usize, digit: u8) -> Code {
        Code(self.0 | u32::from(digit) << shift(position))
    }

    /// The number of digits.
    #[inline]
    pub fn length(self) -> usize {
        (self.0 >> 28) as usize
    }

    /// The digit at `position`, counted from 0 on the left. It must be less than the length.
    #[inline]
    pub fn digit(self, position: usize) -> u8 {
        (self.0 >> shift(position)) as u8 & 15
    }

    /// The digits from left to right.
    #[inline]
    pub fn digits(self) -> impl ExactSizeIterator<Item = u8> + Clone {
        (0..self.length()).map(move |position| self.digit(position))
    }

    /// Whether `digit` stands anywhere in the code.
    pub fn holds(self, digit: u8) -> bool {
        self.digits().any(|held| held == digit)
    }

    /// What the owner of `secret` replies to this call. Swapping the two changes nothing.
    #[inline]
    pub fn score(self, secret: Code) -> Reply {
        const _: () = assert!(4 * MAX_SYMBOLS <= 64);
        // One nibble a symbol: how many of the secret's copies no digit of the call has claimed.
        let mut unclaimed: u64 = secret.digits().map(|digit| 1 << (4 * digit)).sum();
        let (mut eat, mut common) = (0, 0);
        for (called, hidden) in self.digits().zip(secret.digits()) {
            let found = unclaimed >> (4 * called) & 15 != 0;
            unclaimed -= u64::from(found) << (4 * called);
            common += u8::from(found);
            eat += u8::from(called == hidden);
        }
        if self.tells_bite() { Reply::new(eat, common - eat) } else { Reply::of_eat(eat) }
    }

    /// Keeps the secrets that give `reply` to this call. It does what [`Code::score`] would, but on
    /// all digits at once and with no branch, so that the compiler takes several secrets at a time.
    pub(crate) fn keep_fitting(self, reply: Reply, secrets: &mut Vec<Code>) {
        const BATCH: usize = 256;
        let places: u32 = (0..self.length()).map(|position| 1 << shift(position)).sum();
        let equal_digits = |a: u32, b: u32| {
            let differs = (a ^ b) | (a ^ b) >> 2;
            let equal = !(differs | differs >> 1) & places;
            let halves = equal + (equal >> 12);
            ((halves + (halves >> 4) + (halves >> 8)) & 15) as i16
        };
        // Each symbol of the call, written in every place, with its number of copies.
        let symbols =
            (0..if self.tells_bite() { MAX_SYMBOLS as u32 } else { 0 }).map(|symbol| symbol * places);
        let called: Vec<(u32, i16)> =
            symbols.map(|all| (all, equal_digits(self.0, all))).filter(|&(_, copies)| copies > 0).collect();
        let wanted =
            i16::from(8 * reply.eat() + if self.tells_bite() { reply.eat() + reply.bite() } else { 0 });
        let mut kept = 0;
        for start in (0..secrets.len()).step_by(BATCH) {
            let batch = &secrets[start..secrets.len().min(start + BATCH)];
            let scores = &mut [0; BATCH][..batch.len()];
            scores
                .iter_mut()
                .zip(batch)
                .for_each(|(score, secret)| *score = 8 * equal_digits(secret.0, self.0));
            for &(all, copies) in &called {
                for (score, secret) in scores.iter_mut().zip(batch) {
                    *score += equal_digits(secret.0, all).min(copies);
                }
            }
            for (at, &score) in (start..).zip(&*scores) {
                secrets[kept] = secrets[at];
                kept += usize::from(score == wanted);
            }
        }
        secrets.truncate(kept);
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.digits().try_for_each(|digit| write!(f, "{digit}"))
    }
}
