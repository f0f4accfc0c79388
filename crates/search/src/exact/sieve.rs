//! A quick refutation of the calls for one set, before the table or a scan is asked.
//!
//! Most calls that pass the bound by size miss the limit by little, and nearly all would be dropped
//! after one look at their largest parts. The sieve bounds those parts from the replies within the
//! set, which it works out once for all the calls.

use super::bounds_table::Key;
use super::call_scan::BoundedCall;

use super::{Cost, Problem};
use crate::kernel::{COMMON_OF, Kinship, LANES, MAX_CLASSES, Parts, Subsets, class_count};

/// Smaller parts can nearly always be split into single candidates.
const SMALLEST_PART: u32 = 4;
/// Larger parts nearly always give as many replies as the call's bound assumes.
const LARGEST_PART: u32 = 40;
/// With fewer calls to try, the set is not worth loading. A large set needs more.
const FEWEST_CALLS: usize = 6;

/// For each reply class, what the sieve has shown its part to cost beyond the call's own bound.
pub(super) type Gains = [Cost; MAX_CLASSES];

#[derive(Default)]
pub(super) struct Sieve {
    subsets: Subsets,
    parts: Parts,
    members: Vec<u16>,
    /// The work that the meter has not yet heard of.
    pub work: usize,
}

impl Sieve {
    /// Whether it pays to load a set that has so many calls to try.
    pub fn is_worthwhile(key: Key<'_>, calls: usize) -> bool {
        calls >= FEWEST_CALLS.max(key.set.len() / 16) && Subsets::can_hold(key.set)
    }

    /// True only if no strategy that starts with the call costs less than `beta`. If not, `gains` has what it found.
    #[inline(always)]
    pub fn refutes(
        &mut self,
        problem: &Problem,
        kinship: &Kinship,
        key: Key<'_>,
        bounded: &BoundedCall,
        beta: Cost,
        gains: &mut Gains,
    ) -> bool {
        if self.subsets.set() != key.set {
            self.subsets.load(key.set, kinship);
            self.work += key.set.len() * (4 + key.set.len() / 32) / 8;
        }
        let mut sizes = [0; 32];
        let sizes = &mut sizes[..class_count(bounded.call.length()) - 1];
        self.subsets.split(bounded.call, &mut self.parts, sizes);
        self.work += 1 + key.set.len() / 128;

        // With its class in the low byte, the largest number names the largest part.
        sizes.iter_mut().zip(0..).for_each(|(size, class)| *size = *size << 8 | class);
        let [second, third] = [2, 3].map(|later| problem.size_bound.price(key.calls_left, later));
        let mut bound = bounded.bound;
        while bound < beta {
            let largest = sizes.iter().copied().max().unwrap_or(0);
            let (size, class) = (largest >> 8, largest as usize & 255);
            if size < SMALLEST_PART {
                return false;
            }
            sizes[class] = 0;
            if size > LARGEST_PART {
                continue;
            }

            // The call's bound has the part's first call hit, and its second hit all it can.
            let Sieve { subsets, parts, members, .. } = self;
            let members = subsets.list(&parts[class], members);
            let assumed = size.min(bounded.reach[usize::from(COMMON_OF[class])].into());
            let shortfall = |parts: u32| third * Cost::from(assumed.saturating_sub(parts));
            let mut gain = shortfall(subsets.most_parts_with_a_hit(&parts[class], members));
            self.work += 1 + members.len() * key.set.len().div_ceil(LANES) / 16;
            // Any other call loses the hit, which is often enough. If not, its family bounds its parts.
            if gain > second && bound + second < beta && !problem.goal.possible_only {
                let parts = subsets.most_parts_without_a_hit(members, kinship, &problem.misses_by_common);
                gain = gain.min(second + shortfall(parts));
                self.work += 1 + members.len() * kinship.blocks() / 16;
            }
            bound += gain;
            gains[class] = gain;
        }
        true
    }
}
