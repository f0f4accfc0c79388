//! Candidates turned on their side: one bit each, eight to a byte.

use numeron_rules::{Code, MAX_DIGITS, Rules};

/// Eight candidates. Each table is indexed by a digit and sized for a byte shuffle.
#[derive(Clone, Copy, Default)]
pub(super) struct Octet {
    /// `at[position][digit]`: the candidates with that digit there.
    pub at: [[u8; 16]; MAX_DIGITS],
    /// `holds[copies][digit]`: the candidates with more than that many copies of the digit.
    pub holds: [[u8; 16]; MAX_DIGITS],
}

/// Up to [`NARROW`](super::NARROW) consecutive candidates.
#[derive(Clone, Copy)]
pub(super) struct Run<'a> {
    pub octets: &'a [Octet],
    pub len: u8,
}

/// A set of candidates as the kernel reads it.
#[derive(Default)]
pub(crate) struct Sliced {
    octets: Vec<Octet>,
    len: usize,
}

impl Sliced {
    pub fn new(rules: Rules, set: &[Code]) -> Sliced {
        let mut sliced = Sliced::default();
        sliced.load(rules, set);
        sliced
    }

    /// Replaces the set and keeps the memory.
    pub fn load(&mut self, rules: Rules, set: &[Code]) {
        self.len = set.len();
        self.octets.clear();
        self.octets.resize(set.len().div_ceil(8), Octet::default());
        for (octet, codes) in self.octets.iter_mut().zip(set.chunks(8)) {
            for (position, at) in octet.at.iter_mut().enumerate().take(rules.digits()) {
                for (bit, code) in codes.iter().enumerate() {
                    at[usize::from(code.digit(position))] |= 1 << bit;
                }
            }
            let most_copies = if rules.repeats() { rules.digits() } else { 1 };
            for at in &octet.at[..rules.digits()] {
                for copies in (0..most_copies).rev() {
                    let fewer = if copies == 0 { [u8::MAX; 16] } else { octet.holds[copies - 1] };
                    octet.holds[copies] =
                        std::array::from_fn(|digit| octet.holds[copies][digit] | fewer[digit] & at[digit]);
                }
            }
        }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// `len` candidates from `start`, which is a multiple of 8.
    #[inline(always)]
    pub(super) fn run(&self, start: usize, len: usize) -> Run<'_> {
        debug_assert!(len <= super::NARROW);
        Run { octets: &self.octets[start / 8..(start + len).div_ceil(8)], len: len as u8 }
    }
}
