//! EAT + BITE between every two families of calls.

use numeron_rules::Code;
use rustc_hash::FxHashMap;

use super::{LANES, Row};

/// The same number for all orders of the same digits.
pub(crate) fn family_key(code: Code) -> u32 {
    code.digits().map(|digit| 1 << (3 * digit)).sum()
}

/// Every secret is also a call, so its family's row has its EAT + BITE with any call.
pub(crate) struct Kinship {
    numbers: FxHashMap<u32, u16>,
    /// For each family, a byte for each other.
    commons: Vec<Row>,
    blocks: usize,
}

impl Kinship {
    /// The most families. Their table then takes 4 MB.
    pub const MOST_FAMILIES: usize = 2048;

    /// `heads` has one call of each family.
    pub fn new(heads: &[Code]) -> Kinship {
        let keys = Vec::from_iter(heads.iter().map(|&head| family_key(head)));
        let blocks = keys.len().div_ceil(LANES);
        let mut commons = vec![Row::ZERO; keys.len() * blocks];
        for (head, rows) in heads.iter().zip(commons.chunks_mut(blocks)) {
            let mut seen = 0;
            for shift in head.digits().map(|digit| 3 * digit) {
                for (row, others) in rows.iter_mut().zip(keys.chunks(LANES)) {
                    for (common, other) in row.0.iter_mut().zip(others) {
                        *common += u8::from(other >> shift & 7 > seen >> shift & 7);
                    }
                }
                seen += 1 << shift;
            }
        }
        Kinship { numbers: keys.into_iter().zip(0..).collect(), commons, blocks }
    }

    /// How many families there are.
    pub fn len(&self) -> usize {
        self.numbers.len()
    }

    #[inline]
    pub fn family_of(&self, code: Code) -> u16 {
        self.numbers[&family_key(code)]
    }

    /// The vectors that it takes to hold a lane for each family.
    #[inline(always)]
    pub fn blocks(&self) -> usize {
        self.blocks
    }

    #[inline(always)]
    pub(super) fn common(&self, family: usize, other: u16) -> u8 {
        self.commons[family * self.blocks + usize::from(other) / LANES].0[usize::from(other) % LANES]
    }

    /// The EAT + BITE of `family` with each family of a block. Lanes past the last family have 0.
    #[inline(always)]
    pub(super) fn row(&self, family: u16, block: usize) -> &Row {
        &self.commons[usize::from(family) * self.blocks + block]
    }
}
