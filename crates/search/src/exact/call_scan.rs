//! One look at every call for a set: the bound that the sizes of its parts give.

use numeron_rules::Code;

use super::Problem;
use super::bounds_table::Key;
use crate::kernel::{By, CallList, LANES, NARROW, Size, Sliced, fold_lanes, lanes_below, scan};
use crate::symmetry::Symmetry;

/// A part of m candidates costs about m + m·log2(m)/3 calls, and a hit saves one.
const MISS_PENALTY: u64 = 3 << crate::entropy::FRACTION_BITS;
/// With more calls than this, looking for symmetry costs less than trying them all.
const FEW_CALLS: usize = 8;

/// A call worth trying.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct BoundedCall {
    /// Lower is likelier to be best. It depends on the split alone, so the order is repeatable.
    pub estimate: u64,
    pub call: Code,
    /// No strategy that starts with the call has a lower total.
    pub bound: u32,
}

/// What a scan is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    /// Only the call with the least bound.
    Least,
    /// Every call with a bound below the limit.
    All,
}

pub(super) struct Findings {
    pub calls: Vec<BoundedCall>,
    /// Calls that are not listed have a bound of this or more.
    pub limit: u32,
    /// A strategy that is known outright, because no part has more than two candidates.
    pub settled: Option<(u32, Code)>,
    pub work: usize,
}

/// Scratch space for scans.
pub(super) struct CallScanner<'a> {
    problem: &'a Problem,
    sliced: Sliced,
    calls: CallList,
}

/// The terms of one scan.
struct Terms<'a> {
    size: u32,
    /// The secrets that one, two... further calls can hit, while that is less than `size`.
    levels: &'a [u32],
    /// The largest part allowed: one that the remaining calls can finish, and less than the set.
    largest: u32,
    wanted: Wanted,
    /// Found before the scan for large sets, where that is cheaper than scanning every call.
    symmetry: Option<Symmetry>,
}

impl Terms<'_> {
    #[inline]
    fn admits(&self, call: Code) -> bool {
        self.symmetry.as_ref().is_none_or(|symmetry| symmetry.is_representative(call))
    }
}

impl<'a> CallScanner<'a> {
    pub fn new(problem: &'a Problem) -> CallScanner<'a> {
        let calls = CallList::with_capacity(problem.space.rules, problem.space.codes.len());
        CallScanner { problem, sliced: Sliced::default(), calls }
    }

    /// Finds calls whose bound is below `limit`. The most promising come first.
    pub fn scan(&mut self, key: Key<'_>, limit: u32, wanted: Wanted) -> Findings {
        let set = key.set;
        let Problem { size_bound, space, .. } = self.problem;
        let size = set.len() as u32;
        let largest = size_bound.capacity(key.calls_left.after_call()).min(size - 1);
        let symmetry = || Some(Symmetry::of(space, set)).filter(|found| !found.is_trivial());
        // Bytes must hold the sizes of the parts and the sum of their late hits.
        let levels = size_bound.below(set.len());
        let is_large = set.len() > NARROW || levels.iter().map(|level| size - level).sum::<u32>() > 255;
        let early_symmetry = is_large.then(symmetry).flatten();
        let terms = Terms { size, levels, largest, wanted, symmetry: early_symmetry };
        let mut findings = Findings { calls: Vec::new(), limit, settled: None, work: 0 };
        self.sliced.load(space.rules, set);
        if is_large {
            self.scan_as::<u32>(set, &terms, &mut findings);
        } else {
            self.scan_as::<u8>(set, &terms, &mut findings);
            if let Some(symmetry) = (findings.calls.len() > FEW_CALLS).then(symmetry).flatten() {
                findings.calls.retain(|bounded| symmetry.is_representative(bounded.call));
            }
        }
        findings.calls.sort_unstable();
        findings.work = 8 + findings.work * set.len().div_ceil(8) / 32 + findings.calls.len();
        findings
    }

    fn scan_as<T: Size>(&mut self, set: &[Code], terms: &Terms<'_>, findings: &mut Findings) {
        self.calls.clear();
        set.iter().filter(|&&call| terms.admits(call)).for_each(|&call| self.calls.push(call));
        self.rate::<T>(terms, true, findings);
        // A call that cannot hit costs every secret at least two calls.
        if !self.problem.goal.possible_only && findings.limit > 2 * terms.size {
            self.list_hopeful_families::<T>(terms, findings.limit - 2 * terms.size);
            findings.work += self.problem.space.heads.len() / 2;
            self.rate::<T>(terms, false, findings);
        }
    }

    /// Lists the families in which a call that cannot hit might cost less than `slack` above two
    /// calls a secret. The candidates with one value of EAT + BITE go to at most as many parts as
    /// there are replies with that value, so at most that many times `level` are hit in time.
    fn list_hopeful_families<T: Size>(&mut self, terms: &Terms<'_>, slack: u32) {
        let space = self.problem.space;
        let calls = &mut self.calls;
        calls.clear();
        scan::<T>(
            &self.sliced,
            &space.heads,
            By::Common,
            #[inline(always)]
            |first, lanes, sizes| {
                let mut late = [T::default(); LANES];
                for (row, replies) in sizes.iter().zip(&self.problem.misses_by_common) {
                    for level in terms.levels {
                        add_excess(&mut late, row, replies * level);
                    }
                }
                for lane in lanes_below(&late, lanes, slack) {
                    let family = space.families[first + lane].clone();
                    if terms.symmetry.is_none() {
                        calls.extend_from(&space.calls, family);
                    } else {
                        space.codes[family]
                            .iter()
                            .filter(|&&call| terms.admits(call))
                            .for_each(|&call| calls.push(call));
                    }
                }
            },
        );
    }

    /// Rates the listed calls that are candidates, or those that are not.
    fn rate<T: Size>(&self, terms: &Terms<'_>, candidates: bool, findings: &mut Findings) {
        let base = 2 * terms.size - u32::from(candidates);
        findings.work += self.calls.len() + 32;
        scan::<T>(
            &self.sliced,
            &self.calls,
            By::Reply,
            #[inline(always)]
            |first, lanes, sizes| {
                let (hits, misses) = sizes.split_last().expect("the hit has a row");
                let mut late = [T::default(); LANES];
                for &level in terms.levels {
                    misses.iter().for_each(|row| add_excess(&mut late, row, level));
                }
                let mut hopeful = lanes_below(&late, lanes, findings.limit.saturating_sub(base)).peekable();
                if hopeful.peek().is_none() {
                    return;
                }
                let largest = fold_lanes(misses, T::max);
                for lane in hopeful {
                    let bound = base + late[lane].into();
                    let largest = largest[lane].into();
                    let improves = bound < findings.limit || (bound == findings.limit && largest <= 2);
                    if !improves || largest > terms.largest || candidates != (hits[lane].into() == 1) {
                        continue;
                    }
                    let call = self.calls.code(first + lane);
                    if terms.wanted == Wanted::All {
                        let spread: u64 = misses
                            .iter()
                            .map(|row| self.problem.weighted_logs[row[lane].into() as usize])
                            .sum();
                        findings.calls.push(BoundedCall {
                            estimate: spread + if candidates { 0 } else { MISS_PENALTY },
                            call,
                            bound,
                        });
                    } else {
                        findings.limit = bound;
                        findings.settled = (largest <= 2).then_some((bound, call));
                    }
                }
            },
        );
    }
}

/// Adds to each lane the candidates of its part beyond `level`.
#[inline(always)]
fn add_excess<T: Size>(late: &mut [T; LANES], sizes: &[T; LANES], level: u32) {
    let level = T::clamped(level);
    for (late, size) in late.iter_mut().zip(sizes) {
        *late = late.plus(size.excess(level));
    }
}
