//! One look at every call for a set: the bound that the sizes of its parts give.

use std::ops::Range;

use numeron_rules::Code;

use super::bounds_table::Key;
use super::size_bound::IMPOSSIBLE;
use super::{CallsLeft, Cost, Problem};
use crate::kernel::{
    By, COMMON_OF, COMMONS, CallList, Columns, Kinship, LANES, NARROW, Reach, Size, Sliced, fold_lanes,
    lanes_below, scan, vectorised,
};
use crate::symmetry::Symmetry;

/// A part of m candidates costs about m + m·log2(m)/3 calls, and a hit saves one.
const MISS_PENALTY: u64 = 3 << crate::entropy::FRACTION_BITS;
/// From this many candidates on, looking for symmetry costs less than trying the calls that it spares.
const SYMMETRY_FROM: usize = 5;
/// From this many candidates on, parts are large enough for their [`Reach`] to matter.
const REACH_FROM: usize = 60;
/// The work of a reach grows as the square of the families, so it pays only where they have so many calls each.
const CALLS_TO_A_FAMILY: usize = 30;
/// A scan for the least bound takes the families in rounds, each of which spans so much of their own bounds.
const ROUND: Cost = 2;

/// A call worth trying.
#[derive(Clone, Copy, Debug)]
pub(super) struct BoundedCall {
    /// Lower is likelier to be best. It depends on the split alone, so the order is repeatable.
    /// Bookmarks and shares that users have stored rest on its very value.
    pub estimate: u64,
    pub call: Code,
    /// No strategy that starts with the call has a lower cost.
    pub bound: Cost,
    /// For each value of EAT + BITE, how many secrets of a part the bound takes two more calls to hit.
    pub reach: [u8; COMMONS],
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
    reach: Reach,
    /// The reach of each of `calls`.
    reaches: Columns,
    /// The families that are worth a scan, each after the least cost of its late hits.
    hopeful: Vec<(Cost, usize)>,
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
    /// Set if parts are bounded by their [`Reach`], and not by their size alone.
    kinship: Option<&'a Kinship>,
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
        CallScanner {
            problem,
            sliced: Sliced::default(),
            calls,
            reach: Reach::default(),
            hopeful: Vec::new(),
            reaches: Columns::new(problem.space.codes.len()),
        }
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
        // Where BITE is not told, a part has candidates of several layers.
        let is_reach_wanted = !space.rules.eat_only()
            && !goal.possible_only
            && set.len() >= REACH_FROM
            && space.codes.len() >= CALLS_TO_A_FAMILY * space.families.len();
        let kinship = self.problem.kinship().filter(|_| is_reach_wanted);
        let terms = Terms { calls_left, two_calls, levels, largest, wanted, symmetry, is_large, kinship };
        let mut findings = Findings { calls: Vec::new(), limit, settled: None, work: 0 };
        let reach_work =
            kinship.map_or(0, |kinship| self.reach.load(kinship, set, &space.replies_by_common) / 200);
        self.sliced.load(space.rules, set);
        if is_large || size_bound.is_priced() {
            self.scan_as::<u32>(set, &terms, &mut findings);
        } else {
            self.scan_as::<u8>(set, &terms, &mut findings);
        }
        findings.calls.sort_unstable_by_key(|bounded| (bounded.estimate, bounded.call));
        findings.work = 8 + reach_work + findings.work * set.len().div_ceil(8) / 32 + findings.calls.len();
        findings
    }

    fn scan_as<T: Size>(&mut self, set: &[Code], terms: &Terms<'_>, findings: &mut Findings) {
        self.calls.clear();
        for &call in set.iter().filter(|&&call| !terms.is_large || terms.admits(call)) {
            if let Some(kinship) = terms.kinship {
                let at = self.calls.len();
                self.reaches.fill(at..at + 1, self.reach.of(kinship.family_of(call).into()));
            }
            self.calls.push(call);
        }
        self.rate::<T>(terms, true, findings);
        // A call that cannot hit costs every secret at least two calls.
        if !self.problem.goal.possible_only && findings.limit > terms.two_calls {
            self.list_hopeful_families::<T>(terms, findings.limit - terms.two_calls);
            findings.work += self.problem.space.heads.len() / 2;
            // Each round may lower the limit, and so spare the later ones.
            let has_rounds = terms.wanted == Wanted::Least && terms.kinship.is_some();
            let round = if has_rounds {
                ROUND * self.problem.size_bound.dearest(terms.calls_left, 4)
            } else {
                IMPOSSIBLE
            };
            let mut least = self.hopeful.iter().map(|&(late, _)| late).min();
            while let Some(from) = least.filter(|&late| terms.two_calls + late < findings.limit) {
                let to = (from + round).min(findings.limit - terms.two_calls);
                least = vectorised(
                    #[inline(always)]
                    || self.list_calls(terms, from..to),
                );
                self.rate::<T>(terms, false, findings);
            }
        }
    }

    /// Lists the families in which a call that cannot hit might cost less than `slack` above two
    /// calls a secret. The candidates with one value of EAT + BITE go to at most as many parts as
    /// there are replies with that value, so at most that many times `level` are hit in time.
    fn list_hopeful_families<T: Size>(&mut self, terms: &Terms<'_>, slack: Cost) {
        let CallScanner { problem, sliced, reach, hopeful, .. } = self;
        hopeful.clear();
        scan::<T>(
            sliced,
            &problem.space.heads,
            By::Common,
            #[inline(always)]
            |first, lanes, sizes| {
                let bounds = terms.kinship.map(|_| reach.block(first / LANES));
                let late = cost_of_late_hits(problem, terms, sizes, bounds, |common| {
                    (common, problem.misses_by_common[common])
                });
                hopeful.extend(
                    lanes_below(&late, lanes, narrowed(slack))
                        .map(|lane| (Cost::from(late[lane].into()), first + lane)),
                );
            },
        );
    }

    /// Lists the calls of the hopeful families with a cost in `late`, and returns the next cost above that.
    #[inline(always)]
    fn list_calls(&mut self, terms: &Terms<'_>, late: Range<Cost>) -> Option<Cost> {
        let CallScanner { problem, calls, reach, reaches, hopeful, .. } = self;
        let space = problem.space;
        calls.clear();
        for &(_, number) in hopeful.iter().filter(|(cost, _)| late.contains(cost)) {
            let (family, start) = (space.families[number].clone(), calls.len());
            match &terms.symmetry {
                Some(symmetry) if !symmetry.has_representative_order(space.codes[family.start]) => {}
                Some(symmetry) if terms.is_large => space.codes[family]
                    .iter()
                    .filter(|&&call| symmetry.is_representative(call))
                    .for_each(|&call| calls.push(call)),
                _ => calls.extend_from(&space.calls, family),
            }
            if terms.kinship.is_some() {
                reaches.fill(start..calls.len(), reach.of(number));
            }
        }
        hopeful.iter().map(|&(cost, _)| cost).filter(|&cost| cost >= late.end).min()
    }

    /// Rates the listed calls that are candidates, or those that are not.
    fn rate<T: Size>(&self, terms: &Terms<'_>, candidates: bool, findings: &mut Findings) {
        let base =
            terms.two_calls - Cost::from(candidates) * self.problem.size_bound.price(terms.calls_left, 1);
        let by_size = u8::clamped(self.problem.size_bound.within_two_calls());
        findings.work += self.calls.len() + 32;
        scan::<T>(
            &self.sliced,
            &self.calls,
            By::Reply,
            #[inline(always)]
            |first, lanes, sizes| {
                let (hits, misses) = sizes.split_last().expect("the hit has a row");
                let reach = terms.kinship.map(|_| self.reaches.batch(first));
                let late = cost_of_late_hits(self.problem, terms, misses, reach, |class| {
                    (COMMON_OF[class].into(), 1)
                });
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
                            reach: reach.map_or([by_size; _], |reach| reach.map(|column| column[lane])),
                        });
                    }
                }
            },
        );
    }
}

/// For each lane, the least cost of the calls after the second. The candidates of a part beyond a level pay
/// for one more call. `meaning` gives the EAT + BITE of each row of `sizes`, and the parts that it stands for.
#[inline(always)]
fn cost_of_late_hits<T: Size>(
    problem: &Problem,
    terms: &Terms<'_>,
    sizes: &[[T; LANES]],
    reach: Option<[&[u8; LANES]; COMMONS]>,
    meaning: impl Fn(usize) -> (usize, u32),
) -> [T; LANES] {
    let mut cost = [T::default(); LANES];
    for (level, later) in terms.levels.iter().zip(2..) {
        let mut late = [T::default(); LANES];
        for (index, row) in sizes.iter().enumerate() {
            let (common, parts) = meaning(index);
            if let Some(reach) = reach.filter(|_| later == 3) {
                for ((late, size), &most) in late.iter_mut().zip(row).zip(reach[common]) {
                    *late = late.plus(size.excess(T::from(most * parts as u8)));
                }
            } else {
                let in_time = T::clamped(parts * level);
                for (late, size) in late.iter_mut().zip(row) {
                    *late = late.plus(size.excess(in_time));
                }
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
