//! One look at every call for a set: the bound that the sizes of its parts give.

use numeron_rules::Code;

use super::bounds_table::Key;
use super::{CallsLeft, Cost, Problem};
use crate::kernel::{By, CallList, LANES, NARROW, Size, Sliced, fold_lanes, lanes_below, scan};
use crate::symmetry::Symmetry;

/// A part of m candidates costs about m + m·log2(m)/3 calls, and a hit saves one.
const MISS_PENALTY: u64 = 3 << crate::entropy::FRACTION_BITS;
/// From this many candidates on, looking for symmetry costs less than trying the calls that it spares.
const SYMMETRY_FROM: usize = 5;

/// A call worth trying.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct BoundedCall {
    /// Lower is likelier to be best. It depends on the split alone, so the order is repeatable.
    pub estimate: u64,
    pub call: Code,
    /// No strategy that starts with the call has a lower cost.
    pub bound: Cost,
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
    pub limit: Cost,
    /// A strategy that is known outright, because no part has more than two candidates.
    pub settled: Option<(Cost, Code)>,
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
    calls_left: CallsLeft,
    /// The cost if a call hits nothing and the next one everything.
    two_calls: Cost,
    /// The secrets that one, two... further calls can hit, while that is less than the set.
    levels: &'a [u32],
    /// The largest part allowed: one that the remaining calls can finish, and less than the set.
    largest: u32,
    wanted: Wanted,
    symmetry: Option<Symmetry>,
    /// Whether testing a call for symmetry is cheaper than scanning it.
    is_large: bool,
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
    pub fn scan(&mut self, key: Key<'_>, limit: Cost, wanted: Wanted) -> Findings {
        let set = key.set;
        let Problem { size_bound, space, goal, .. } = self.problem;
        let size = set.len() as u32;
        let largest = size_bound.capacity(key.calls_left.after_call()).min(size - 1);
        // Bytes must hold the sizes of the parts and the sum of their late hits.
        let levels = size_bound.below(set.len());
        let is_large = set.len() > NARROW || levels.iter().map(|level| size - level).sum::<u32>() > 255;
        let smallest = if goal.possible_only { 5 * SYMMETRY_FROM } else { SYMMETRY_FROM };
        let is_symmetry_wanted = is_large || (wanted == Wanted::All && set.len() >= smallest);
        let symmetry =
            is_symmetry_wanted.then(|| Symmetry::of(space, set)).filter(|found| !found.is_trivial());
        let calls_left = key.calls_left;
        let two_calls =
            Cost::from(size) * (size_bound.price(calls_left, 0) + size_bound.price(calls_left, 1));
        let terms = Terms { calls_left, two_calls, levels, largest, wanted, symmetry, is_large };
        let mut findings = Findings { calls: Vec::new(), limit, settled: None, work: 0 };
        self.sliced.load(space.rules, set);
        if is_large || size_bound.is_priced() {
            self.scan_as::<u32>(set, &terms, &mut findings);
        } else {
            self.scan_as::<u8>(set, &terms, &mut findings);
        }
        findings.calls.sort_unstable();
        findings.work = 8 + findings.work * set.len().div_ceil(8) / 32 + findings.calls.len();
        findings
    }

    fn scan_as<T: Size>(&mut self, set: &[Code], terms: &Terms<'_>, findings: &mut Findings) {
        self.calls.clear();
        set.iter()
            .filter(|&&call| !terms.is_large || terms.admits(call))
            .for_each(|&call| self.calls.push(call));
        self.rate::<T>(terms, true, findings);
        // A call that cannot hit costs every secret at least two calls.
        if !self.problem.goal.possible_only && findings.limit > terms.two_calls {
            self.list_hopeful_families::<T>(terms, findings.limit - terms.two_calls);
            findings.work += self.problem.space.heads.len() / 2;
            self.rate::<T>(terms, false, findings);
        }
    }

    /// Lists the families in which a call that cannot hit might cost less than `slack` above two
    /// calls a secret. The candidates with one value of EAT + BITE go to at most as many parts as
    /// there are replies with that value, so at most that many times `level` are hit in time.
    fn list_hopeful_families<T: Size>(&mut self, terms: &Terms<'_>, slack: Cost) {
        let problem = self.problem;
        let space = problem.space;
        let calls = &mut self.calls;
        calls.clear();
        scan::<T>(
            &self.sliced,
            &space.heads,
            By::Common,
            #[inline(always)]
            |first, lanes, sizes| {
                let late =
                    cost_of_late_hits(problem, terms, sizes, |common| problem.misses_by_common[common]);
                for lane in lanes_below(&late, lanes, narrowed(slack)) {
                    let family = space.families[first + lane].clone();
                    match &terms.symmetry {
                        Some(symmetry) if !symmetry.has_representative_order(space.codes[family.start]) => {}
                        Some(symmetry) if terms.is_large => space.codes[family]
                            .iter()
                            .filter(|&&call| symmetry.is_representative(call))
                            .for_each(|&call| calls.push(call)),
                        _ => calls.extend_from(&space.calls, family),
                    }
                }
            },
        );
    }

    /// Rates the listed calls that are candidates, or those that are not.
    fn rate<T: Size>(&self, terms: &Terms<'_>, candidates: bool, findings: &mut Findings) {
        let base =
            terms.two_calls - Cost::from(candidates) * self.problem.size_bound.price(terms.calls_left, 1);
        findings.work += self.calls.len() + 32;
        scan::<T>(
            &self.sliced,
            &self.calls,
            By::Reply,
            #[inline(always)]
            |first, lanes, sizes| {
                let (hits, misses) = sizes.split_last().expect("the hit has a row");
                let late = cost_of_late_hits(self.problem, terms, misses, |_| 1);
                let mut hopeful =
                    lanes_below(&late, lanes, narrowed(findings.limit.saturating_sub(base))).peekable();
                if hopeful.peek().is_none() {
                    return;
                }
                let largest = fold_lanes(misses, T::max);
                for lane in hopeful {
                    let bound = base + Cost::from(late[lane].into());
                    let largest = largest[lane].into();
                    let settles = largest <= 2 && findings.settled.is_none();
                    let improves = bound < findings.limit || (bound == findings.limit && settles);
                    if !improves || largest > terms.largest || candidates != (hits[lane].into() == 1) {
                        continue;
                    }
                    let call = self.calls.code(first + lane);
                    if terms.wanted == Wanted::Least {
                        findings.limit = bound;
                        findings.settled = (largest <= 2).then_some((bound, call));
                    } else if terms.is_large || terms.admits(call) {
                        let spread: u64 = misses
                            .iter()
                            .map(|row| self.problem.weighted_logs[row[lane].into() as usize])
                            .sum();
                        findings.calls.push(BoundedCall {
                            estimate: spread + if candidates { 0 } else { MISS_PENALTY },
                            call,
                            bound,
                        });
                    }
                }
            },
        );
    }
}

/// For each lane, the least cost of the calls after the second. Each row of `sizes` stands for so
/// many `parts`, and the candidates of a part beyond a level pay for one more call.
#[inline(always)]
fn cost_of_late_hits<T: Size>(
    problem: &Problem,
    terms: &Terms<'_>,
    sizes: &[[T; LANES]],
    parts: impl Fn(usize) -> u32,
) -> [T; LANES] {
    let mut cost = [T::default(); LANES];
    for (level, later) in terms.levels.iter().zip(2..) {
        let mut late = [T::default(); LANES];
        for (index, row) in sizes.iter().enumerate() {
            let in_time = T::clamped(parts(index) * level);
            for (late, size) in late.iter_mut().zip(row) {
                *late = late.plus(size.excess(in_time));
            }
        }
        let price = T::clamped(problem.size_bound.price(terms.calls_left, later) as u32);
        for (cost, late) in cost.iter_mut().zip(late) {
            *cost = cost.plus(late.times(price));
        }
    }
    cost
}

/// A limit for lanes, in which every cost fits 32 bits.
#[inline(always)]
fn narrowed(limit: Cost) -> u32 {
    limit.min(u32::MAX.into()) as u32
}
