//! Sorting off the hot paths. The standard sort is compiled anew for every caller, which the static
//! site would have to download, so these callers share one copy.

use std::cmp::Ordering;

fn stable_order(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order = Vec::from_iter(0..length);
    order.sort_by(|&one, &other| compare(one, other));
    order
}

/// As `sorted`, `sorted_by` and `sorted_by_key` of itertools.
pub(crate) trait Ordered: Iterator + Sized {
    fn ordered_by(
        self,
        compare: impl Fn(&Self::Item, &Self::Item) -> Ordering,
    ) -> impl Iterator<Item = Self::Item> {
        let items = Vec::from_iter(self);
        let order = stable_order(items.len(), &|one, other| compare(&items[one], &items[other]));
        let mut items = Vec::from_iter(items.into_iter().map(Some));
        order.into_iter().filter_map(move |at| items[at].take())
    }

    fn ordered_by_key<K: Ord>(self, key: impl Fn(&Self::Item) -> K) -> impl Iterator<Item = Self::Item> {
        self.ordered_by(move |one, other| key(one).cmp(&key(other)))
    }

    fn ordered(self) -> impl Iterator<Item = Self::Item>
    where
        Self::Item: Ord,
    {
        self.ordered_by(Ord::cmp)
    }
}

impl<I: Iterator> Ordered for I {}
