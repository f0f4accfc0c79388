//! The inner loop: the sizes of the parts into which each of many calls splits a set.
//!
//! Each byte lane of a vector stands for one call and each of its bits for one candidate, so an
//! instruction works on 256 pairs with AVX2 and 512 with AVX-512. A byte shuffle fetches, for every
//! call at once, which candidates match one of its digits. Boolean adders turn those into a mask
//! for each reply, and the masks' bits are counted.

mod call_list;
mod kinship;
mod reach;
mod sliced;
mod subsets;
mod vector;

pub(crate) use call_list::CallList;
use fearless_simd::prelude::*;
use fearless_simd::u8x64;
pub(crate) use kinship::{Kinship, family_key};
use numeron_rules::MAX_DIGITS;
pub(crate) use reach::{COMMONS, Columns, Reach};
pub(crate) use sliced::Sliced;
pub(crate) use subsets::{Parts, Subsets};
pub(crate) use vector::{classify, vectorised};

/// The calls in a batch.
pub(crate) const LANES: usize = 64;
/// The reply classes of the longest codes.
pub(crate) const MAX_CLASSES: usize = class_count(MAX_DIGITS);
/// The most candidates whose part sizes fit a `u8`, in whole octets.
pub(crate) const NARROW: usize = 248;

/// Numbers the replies by EAT + BITE and then by EAT, which puts the hit last. A reply that tells no
/// BITE has the number of the one with none.
#[inline(always)]
pub(crate) const fn class(common: usize, eat: usize) -> usize {
    common * (common + 1) / 2 + eat
}

pub(crate) const fn class_count(digits: usize) -> usize {
    class(digits, digits) + 1
}

/// The EAT + BITE of each [`class`].
pub(crate) const COMMON_OF: [u8; MAX_CLASSES] =
    [0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 4, 5, 5, 5, 5, 5, 5, 6, 6, 6, 6, 6, 6, 6];

/// One byte for each of [`LANES`] codes.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Row(pub [u8; LANES]);

impl Row {
    pub const ZERO: Row = Row([0; LANES]);

    #[inline(always)]
    fn load<S: Simd>(&self, simd: S) -> u8x64<S> {
        u8x64::from_slice(simd, &self.0)
    }
}

/// What the candidates are grouped by. It gives the rows of a batch their meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum By {
    /// One row for each reply [`class`].
    Reply,
    /// One row for each value of EAT + BITE, which does not depend on the order of a call's digits.
    Common,
}

/// The type of a part's size: `u8` for up to [`NARROW`] candidates and `u32` for any number.
pub(crate) trait Size: Copy + Default + Ord + From<u8> + Into<u32> {
    /// `value`, or the largest size if it does not fit.
    fn clamped(value: u32) -> Self;
    /// The sum, or the largest size if it does not fit.
    fn plus(self, other: Self) -> Self;
    /// The product, which must fit.
    fn times(self, factor: Self) -> Self;
    /// By how much this exceeds `limit`, if it does.
    fn excess(self, limit: Self) -> Self;
    /// A bit for each lane whose value is at most `most`.
    fn at_most(values: &[Self; LANES], most: Self) -> u64;
    /// Fills `sizes[row][lane]` for the batch of calls that begins at `first`.
    fn count(set: &Sliced, calls: &CallList, first: usize, by: By, sizes: &mut [[Self; LANES]]);
}

impl Size for u8 {
    #[inline(always)]
    fn clamped(value: u32) -> u8 {
        value.min(u8::MAX.into()) as u8
    }

    #[inline(always)]
    fn plus(self, other: u8) -> u8 {
        self.saturating_add(other)
    }

    #[inline(always)]
    fn times(self, factor: u8) -> u8 {
        self.wrapping_mul(factor)
    }

    #[inline(always)]
    fn excess(self, limit: u8) -> u8 {
        self.saturating_sub(limit)
    }

    #[inline(always)]
    fn at_most(values: &[u8; LANES], most: u8) -> u64 {
        vector::at_most(values, most)
    }

    #[inline(always)]
    fn count(set: &Sliced, calls: &CallList, first: usize, by: By, sizes: &mut [[u8; LANES]]) {
        vector::count(set.run(0, set.len()), calls, first, by, sizes);
    }
}

impl Size for u32 {
    #[inline(always)]
    fn clamped(value: u32) -> u32 {
        value
    }

    #[inline(always)]
    fn plus(self, other: u32) -> u32 {
        self.saturating_add(other)
    }

    #[inline(always)]
    fn times(self, factor: u32) -> u32 {
        self.wrapping_mul(factor)
    }

    #[inline(always)]
    fn excess(self, limit: u32) -> u32 {
        self.saturating_sub(limit)
    }

    #[inline(always)]
    fn at_most(values: &[u32; LANES], most: u32) -> u64 {
        values.iter().rfold(0, |mask, &value| mask << 1 | u64::from(value <= most))
    }

    #[inline(always)]
    fn count(set: &Sliced, calls: &CallList, first: usize, by: By, sizes: &mut [[u32; LANES]]) {
        let narrow = &mut [[0; LANES]; MAX_CLASSES][..sizes.len()];
        sizes.fill([0; LANES]);
        for start in (0..set.len()).step_by(NARROW) {
            vector::count(set.run(start, NARROW.min(set.len() - start)), calls, first, by, narrow);
            for (total, &more) in sizes.as_flattened_mut().iter_mut().zip(narrow.as_flattened()) {
                *total += u32::from(more);
            }
        }
    }
}

/// Calls `visit(first, lanes, sizes)` for each batch of `calls`, where `sizes[row][lane]` belongs
/// to the call at `first + lane`. Lanes from `lanes` on hold no call.
///
/// Mark `visit` `#[inline(always)]`, and its loops over lanes become vector code too.
#[inline(always)]
pub(crate) fn scan<T: Size>(
    set: &Sliced,
    calls: &CallList,
    by: By,
    mut visit: impl FnMut(usize, usize, &[[T; LANES]]),
) {
    let digits = calls.rules().digits();
    let rows = if by == By::Reply { class_count(digits) } else { digits + 1 };
    vectorised(
        #[inline(always)]
        || {
            let sizes = &mut [[T::default(); LANES]; MAX_CLASSES][..rows];
            for first in (0..calls.len()).step_by(LANES) {
                T::count(set, calls, first, by, sizes);
                visit(first, LANES.min(calls.len() - first), sizes);
            }
        },
    );
}

/// Folds each lane's sizes into one value.
#[inline(always)]
pub(crate) fn fold_lanes<T: Copy, A: Copy + Default>(
    sizes: &[[T; LANES]],
    step: impl Fn(A, T) -> A,
) -> [A; LANES] {
    let mut folded = [A::default(); LANES];
    for row in sizes {
        for (value, &size) in folded.iter_mut().zip(row) {
            *value = step(*value, size);
        }
    }
    folded
}

/// Those of the first `lanes` lanes whose value is less than `limit`.
#[inline(always)]
pub(crate) fn lanes_below<T: Size>(
    values: &[T; LANES],
    lanes: usize,
    limit: u32,
) -> impl Iterator<Item = usize> + use<T> {
    let mut mask = limit.checked_sub(1).map_or(0, |most| T::at_most(values, T::clamped(most)))
        & u64::MAX >> (LANES - lanes);
    std::iter::from_fn(move || {
        let lane = (mask != 0).then_some(mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lane
    })
}

#[cfg(test)]
mod tests {
    use numeron_rules::{Code, Reply};
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{config, position};

    fn class_of(reply: Reply) -> usize {
        class((reply.eat() + reply.bite()).into(), reply.eat().into())
    }

    /// The scalar twin of the kernel.
    fn sizes_one_by_one(set: &[Code], call: Code, by: By) -> [u32; MAX_CLASSES] {
        let mut sizes = [0; MAX_CLASSES];
        for reply in set.iter().map(|&secret| call.score(secret)) {
            sizes[if by == By::Reply { class_of(reply) } else { (reply.eat() + reply.bite()).into() }] += 1;
        }
        sizes
    }

    proptest! {
        #![proptest_config(config(150))]

        #[test]
        fn every_instruction_set_counts_as_the_scalar_twin((rules, set) in position(20_000, 600)) {
            let calls: Vec<Code> = rules.calls().into_iter().step_by(1 + rules.call_count() / 100).collect();
            let sliced = Sliced::new(rules, &set);
            let list = CallList::of(rules, &calls);
            for by in [By::Reply, By::Common].into_iter().filter(|&by| by == By::Reply || !rules.eat_only()) {
                scan::<u32>(&sliced, &list, by, |first, lanes, sizes| {
                    for lane in 0..lanes {
                        let wide: Vec<u32> = sizes.iter().map(|row| row[lane]).collect();
                        assert_eq!(list.code(first + lane), calls[first + lane]);
                        assert_eq!(wide, sizes_one_by_one(&set, calls[first + lane], by)[..sizes.len()]);
                    }
                });
                let head = &set[..set.len().min(NARROW)];
                for level in vector::supported_levels() {
                    let mut sizes = [[0; LANES]; MAX_CLASSES];
                    vector::count_at(level, sliced.run(0, head.len()), &list, 0, by, &mut sizes);
                    for (lane, &call) in calls.iter().take(LANES).enumerate() {
                        prop_assert_eq!(sizes.map(|row| u32::from(row[lane])), sizes_one_by_one(head, call, by));
                    }
                }
            }
            let mut classes = vec![0; set.len()];
            classify(&set, calls[calls.len() / 2], &mut classes);
            for (&secret, class) in set.iter().zip(classes) {
                prop_assert_eq!(class_of(calls[calls.len() / 2].score(secret)), usize::from(class));
            }
        }
    }
}
