//! The bound by size: a strategy can hit only so many secrets in so many calls.

use numeron_rules::Rules;

use super::CallsLeft;

/// A total above any real one: no strategy meets the limit on calls. Many can be added safely.
pub(super) const IMPOSSIBLE: u32 = 1 << 26;

/// Upper bounds on the secrets hit within 1, 2, 3... calls. A call hits at most one secret, and
/// each other reply leads to a strategy with one call fewer.
pub(super) struct SizeBound {
    within: Vec<u32>,
}

impl SizeBound {
    pub fn new(rules: Rules) -> SizeBound {
        let misses = rules.replies().count() as u32 - 1;
        let next = |&hit: &u32| (hit < rules.code_count() as u32).then(|| 1 + misses * hit);
        SizeBound { within: std::iter::successors(Some(1), next).collect() }
    }

    /// The bounds that fall short of `size`, for one call and more.
    #[inline]
    pub fn below(&self, size: usize) -> &[u32] {
        &self.within[..self.within.iter().take_while(|&&hit| (hit as usize) < size).count()]
    }

    /// The most secrets that the calls can hit.
    #[inline]
    pub fn capacity(&self, calls: CallsLeft) -> u32 {
        let last = usize::from(calls.0).checked_sub(1);
        last.map_or(0, |at| self.within.get(at).copied().unwrap_or(u32::MAX))
    }

    /// A lower bound on the total for any `size` secrets, and the very total for one or two. Every
    /// secret costs a first call, and each that the first t calls have not hit costs one more.
    #[inline]
    pub fn least_total(&self, size: usize, calls: CallsLeft) -> u32 {
        if size as u32 > self.capacity(calls) {
            return IMPOSSIBLE;
        }
        self.below(size).iter().fold(size as u32, |total, hit| total + size as u32 - hit)
    }
}
