//! What is known about each set met so far.
//!
//! An entry keeps the whole set as its key, so a hash collision costs a comparison and can never
//! change a result.

use std::hash::BuildHasher;
use std::sync::{Mutex, MutexGuard, PoisonError};

use hashbrown::HashTable;
use numeron_rules::{Code, Relabelling};
use rustc_hash::FxBuildHasher;

use super::{CallsLeft, Cost};

const SHARDS: usize = 64;

/// Bounds on the least cost of a set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct CostBounds {
    /// No strategy has a lower cost. Always proven.
    pub lower: Cost,
    /// Some strategy that starts with `call` has this cost or less.
    pub upper: Cost,
    pub call: Code,
    /// Whether `call` is proven best, and the first such in the order of a scan.
    pub is_first_best: bool,
    /// A search that tries `beam_width` calls a set found nothing below `beam_lower`.
    pub beam_lower: Cost,
    pub beam_width: u16,
    pub bookmark: Bookmark,
}

/// How far the last halted search of a set had come: no call with a lower `estimate` costs less than `lower`.
/// An estimate depends on the split alone, so this holds under any labelling.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(super) struct Bookmark {
    pub estimate: u64,
    pub lower: Cost,
}

impl CostBounds {
    /// What is known before any beam.
    pub fn new(lower: Cost, upper: Cost, call: Code) -> CostBounds {
        let bookmark = Bookmark::default();
        CostBounds { lower, upper, call, is_first_best: false, beam_lower: 0, beam_width: 0, bookmark }
    }

    /// The same for the relabelled set, whose calls come in another order.
    pub fn relabelled(self, map: &Relabelling) -> CostBounds {
        CostBounds { call: map.apply(self.call), is_first_best: false, ..self }
    }

    pub fn merge(&mut self, new: CostBounds) {
        self.lower = self.lower.max(new.lower);
        if new.upper < self.upper || new.is_first_best {
            self.upper = new.upper;
            self.call = new.call;
            self.is_first_best = new.is_first_best;
        }
        if new.bookmark != Bookmark::default() {
            self.bookmark = new.bookmark;
        }
        (self.beam_width, self.beam_lower) =
            (self.beam_width, self.beam_lower).max((new.beam_width, new.beam_lower));
    }
}

struct Entry {
    hash: u32,
    /// Where the set lies in the shard's `codes`.
    start: u32,
    len: u32,
    calls_left: CallsLeft,
    known: CostBounds,
}

impl Entry {
    fn set<'a>(&self, codes: &'a [Code]) -> &'a [Code] {
        &codes[self.start as usize..][..self.len as usize]
    }
}

/// Spreads a stored hash over the 64 bits that `HashTable` draws on.
fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

/// Aligned so that threads in different shards share no cache line.
#[derive(Default)]
#[repr(align(128))]
struct Shard {
    entries: HashTable<Entry>,
    codes: Vec<Code>,
}

impl Shard {
    /// The memory after one more insertion, which may double either allocation.
    fn bytes_with(&self, len: usize) -> usize {
        let doubled = |full: bool, bytes: usize| if full { 2 * bytes } else { bytes };
        doubled(self.entries.len() == self.entries.capacity(), self.entries.allocation_size())
            + size_of::<Code>()
                * doubled(self.codes.len() + len > self.codes.capacity(), self.codes.capacity().max(len))
    }

    /// Keeps the larger sets, which took the most work, in at most half the room.
    fn evict(&mut self) {
        let mut entries: Vec<Entry> = self.entries.drain().collect();
        entries.sort_unstable_by_key(|entry| std::cmp::Reverse((entry.len, entry.start)));
        let mut room = self.codes.len() / 2;
        let most = entries.len() / 2;
        entries.retain(|entry| room.checked_sub(entry.len as usize).map(|left| room = left).is_some());
        entries.truncate(most);
        entries.sort_unstable_by_key(|entry| entry.start);
        let mut end = 0;
        for entry in entries {
            self.codes.copy_within(entry.start as usize..(entry.start + entry.len) as usize, end as usize);
            let moved = Entry { start: end, ..entry };
            end += moved.len;
            self.entries.insert_unique(spread(moved.hash), moved, |entry| spread(entry.hash));
        }
        self.codes.truncate(end as usize);
    }
}

/// A set with its limit on calls, hashed once.
#[derive(Clone, Copy)]
pub(super) struct Key<'a> {
    pub set: &'a [Code],
    pub calls_left: CallsLeft,
    hash: u64,
}

impl<'a> Key<'a> {
    #[inline]
    pub fn new(set: &'a [Code], calls_left: CallsLeft) -> Key<'a> {
        Key { set, calls_left, hash: FxBuildHasher.hash_one(set) }
    }

    #[inline]
    fn matches(&self, entry: &Entry, codes: &[Code]) -> bool {
        entry.hash == self.hash as u32 && entry.calls_left == self.calls_left && entry.set(codes) == self.set
    }
}

/// A table that threads share, within a cap on memory.
pub(super) struct BoundsTable {
    shards: Vec<Mutex<Shard>>,
    shard_bytes: usize,
}

impl BoundsTable {
    pub fn new(bytes: usize) -> BoundsTable {
        BoundsTable {
            shards: (0..SHARDS).map(|_| Mutex::default()).collect(),
            shard_bytes: (bytes / SHARDS).min(1 << 31),
        }
    }

    fn shard(&self, index: usize) -> MutexGuard<'_, Shard> {
        self.shards[index % SHARDS].lock().unwrap_or_else(PoisonError::into_inner)
    }

    #[inline]
    pub fn get(&self, key: Key<'_>) -> Option<CostBounds> {
        let shard = self.shard((key.hash >> 32) as usize);
        shard
            .entries
            .find(spread(key.hash as u32), |entry| key.matches(entry, &shard.codes))
            .map(|entry| entry.known)
    }

    /// Adds `known` to what the table holds about the set.
    pub fn learn(&self, key: Key<'_>, known: CostBounds) {
        let hash = key.hash as u32;
        let shard = &mut *self.shard((key.hash >> 32) as usize);
        if let Some(entry) = shard.entries.find_mut(spread(hash), |entry| key.matches(entry, &shard.codes)) {
            return entry.known.merge(known);
        }
        if shard.bytes_with(key.set.len()) > self.shard_bytes {
            shard.evict();
            if shard.bytes_with(key.set.len()) > self.shard_bytes {
                return;
            }
        }
        let start = shard.codes.len() as u32;
        let len = key.set.len() as u32;
        shard.codes.extend_from_slice(key.set);
        let entry = Entry { hash, start, len, calls_left: key.calls_left, known };
        shard.entries.insert_unique(spread(hash), entry, |entry| spread(entry.hash));
    }

    /// Calls `visit(set, calls_left, known)` for every entry.
    pub fn for_each(&self, mut visit: impl FnMut(&[Code], CallsLeft, CostBounds)) {
        for shard in (0..SHARDS).map(|index| self.shard(index)) {
            shard
                .entries
                .iter()
                .for_each(|entry| visit(entry.set(&shard.codes), entry.calls_left, entry.known));
        }
    }
}

#[cfg(test)]
mod tests {
    use numeron_rules::Rules;

    use super::*;

    fn known(lower: Cost, call: Code) -> CostBounds {
        CostBounds::new(lower, 99, call)
    }

    #[test]
    fn sets_with_the_same_hash_stay_apart() {
        let table = BoundsTable::new(1 << 20);
        let codes = Rules::default().codes();
        let colliding = |at: usize| Key { set: &codes[at..at + 3], calls_left: CallsLeft(9), hash: 7 };
        table.learn(colliding(0), known(5, codes[0]));
        assert_eq!(table.get(colliding(1)), None);
        table.learn(colliding(1), known(6, codes[1]));
        assert_eq!([0, 1].map(|at| table.get(colliding(at)).unwrap().lower), [5, 6]);
    }

    #[test]
    fn eviction_keeps_the_cap_and_the_right_values() {
        let table = BoundsTable::new(200_000);
        let codes = Rules::default().codes();
        for set in (3..40).flat_map(|len| codes.windows(len)) {
            table.learn(Key::new(set, CallsLeft(9)), known(set.len() as Cost, set[0]));
        }
        let bytes = |shard: MutexGuard<Shard>| shard.entries.allocation_size() + 4 * shard.codes.capacity();
        assert!(
            (50_000..=200_000).contains(&(0..SHARDS).map(|index| bytes(table.shard(index))).sum::<usize>())
        );
        table.for_each(|set, _, found| assert_eq!(found, known(set.len() as Cost, set[0])));
    }
}
