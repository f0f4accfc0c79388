//! What calls cost, and the bound by size: a strategy can hit only so many secrets in so many calls.

use numeron_rules::Rules;

use super::{CallsLeft, Cost};
use crate::partition::Partition;

/// A cost above any real one: no strategy meets the limit on calls. Many can be added safely.
pub(super) const IMPOSSIBLE: Cost = 1 << 56;

/// Upper bounds on the secrets hit within 1, 2, 3... calls. A call hits at most one secret, and
/// each other reply leads to a strategy with one call fewer.
pub(super) struct SizeBound {
    within: Vec<u32>,
    /// What each secret that is not yet hit pays for a call, by the calls left before it. If this is
    /// empty every call costs 1, and the cost of a strategy is its total.
    pub prices: Vec<u32>,
}

impl SizeBound {
    pub fn new(rules: Rules) -> SizeBound {
        let misses = rules.replies().count() as u32 - 1;
        let next = |&hit: &u32| (hit < rules.code_count() as u32).then(|| 1 + misses * hit);
        SizeBound { within: std::iter::successors(Some(1), next).collect(), prices: Vec::new() }
    }

    pub fn is_priced(&self) -> bool {
        !self.prices.is_empty()
    }

    /// The price of the next call, or of one that comes so much `later`.
    #[inline]
    pub fn price(&self, calls: CallsLeft, later: usize) -> Cost {
        self.prices.get(usize::from(calls.0).saturating_sub(later)).map_or(1, |&price| price.into())
    }

    /// The highest price of the next `count` calls, and at least 1.
    pub fn dearest(&self, calls: CallsLeft, count: usize) -> Cost {
        (0..count).map(|later| self.price(calls, later)).fold(1, Cost::max)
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

    #[inline]
    pub fn within_two_calls(&self) -> u32 {
        self.capacity(CallsLeft(2))
    }

    /// A lower bound on the cost for any `size` secrets, and the very cost for one or two. Every
    /// secret pays for a first call, and each that the first t calls have not hit pays for one more.
    #[inline]
    pub fn least_cost(&self, size: usize, calls: CallsLeft) -> Cost {
        if size as u32 > self.capacity(calls) {
            return IMPOSSIBLE;
        }
        let late = |(&hit, later): (&u32, usize)| (size as Cost - Cost::from(hit)) * self.price(calls, later);
        size as Cost * self.price(calls, 0) + self.below(size).iter().zip(1..).map(late).sum::<Cost>()
    }

    /// The like for the strategies that start with the call that has split `size` secrets.
    #[inline]
    pub fn least_cost_of_split(&self, size: usize, split: &Partition, calls: CallsLeft) -> Cost {
        let later = split.misses().map(|part| self.least_cost(part.len(), calls.after_call()));
        size as Cost * self.price(calls, 0) + later.sum::<Cost>()
    }
}
