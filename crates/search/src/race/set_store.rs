//! Every set that the race has met, up to relabelling, with its calls and its profiles.
//!
//! None of this depends on the opponent, so it is worked out once for a set and serves all pairs.

use std::cmp::Reverse;
use std::sync::Arc;

use itertools::Itertools;
use numeron_rules::{Code, Rules};
use rustc_hash::FxHashMap;

use super::profile::{HORIZON, Profile};
use super::shape::{Shape, calls_with, shapes_of};
use crate::budget::Halt;
use crate::canonical::canonical;
use crate::partition::Partition;
use crate::space::Space;
use crate::symmetry::Symmetry;

pub(super) type SetId = u32;

/// The parts that a call leaves, the hit aside, largest first.
pub(super) type Parts = Box<[SetId]>;

/// The calls of one shape.
pub(super) struct Group {
    pub shape: Shape,
    sample: Code,
    /// The different ways in which they split the set, once asked for.
    splits: Option<Arc<[Parts]>>,
}

pub(super) struct Set {
    pub codes: Arc<[Code]>,
    /// The most even first.
    pub groups: Vec<Group>,
    /// No strategy hits more than this.
    pub limits: Profile,
    /// `limits` is the very maximum for this many calls and fewer.
    exact_calls: usize,
    /// What some strategies do hit. Empty until asked for.
    pub plans: Vec<Profile>,
}

impl Set {
    pub fn size(&self) -> u32 {
        self.codes.len() as u32
    }
}

pub(super) struct SetStore {
    space: &'static Space,
    sets: Vec<Set>,
    ids: FxHashMap<Arc<[Code]>, SetId>,
    /// By size, a set that one of its candidates splits into singles.
    perfect: FxHashMap<usize, SetId>,
    pub work: u64,
    pub work_limit: u64,
}

impl std::ops::Index<SetId> for SetStore {
    type Output = Set;

    fn index(&self, id: SetId) -> &Set {
        &self.sets[id as usize]
    }
}

impl SetStore {
    pub fn new(rules: Rules) -> SetStore {
        SetStore {
            space: Space::of(rules),
            sets: Vec::new(),
            ids: FxHashMap::default(),
            perfect: FxHashMap::default(),
            work: 0,
            work_limit: u64::MAX,
        }
    }

    pub fn charge(&mut self, work: usize) -> Result<(), Halt> {
        self.work += work as u64;
        if self.work > self.work_limit { Err(Halt) } else { Ok(()) }
    }

    pub fn id(&mut self, codes: &[Code]) -> Result<SetId, Halt> {
        if codes.len() <= 2 {
            return self.perfect_id(codes);
        }
        if let Some(&id) = self.ids.get(codes) {
            return Ok(id);
        }
        self.charge(20 + 2 * codes.len())?;
        let id = if is_perfect(codes) {
            self.perfect_id(codes)?
        } else {
            let (_, form) = canonical(self.space.rules, codes);
            self.ids.get(&*form).copied().map_or_else(|| self.add(&form), Ok)?
        };
        self.ids.insert(codes.into(), id);
        Ok(id)
    }

    /// Perfect sets of one size are all alike. Their one strategy is the fastest for every number
    /// of calls, and it shows the opponent nothing to adapt to.
    fn perfect_id(&mut self, codes: &[Code]) -> Result<SetId, Halt> {
        if let Some(&id) = self.perfect.get(&codes.len()) {
            return Ok(id);
        }
        let id = self.add(codes)?;
        self.perfect.insert(codes.len(), id);
        Ok(id)
    }

    fn add(&mut self, codes: &[Code]) -> Result<SetId, Halt> {
        self.charge_scan(codes.len(), 8)?;
        let spread = |shape: &Shape| shape.misses.iter().map(|&size| u64::from(size).pow(2)).sum::<u64>();
        let shapes =
            shapes_of(self.space, codes).into_iter().sorted_by_cached_key(|(shape, _)| spread(shape));
        let groups = shapes.map(|(shape, sample)| Group { shape, sample, splits: None }).collect();
        let limits = Profile(std::array::from_fn(|calls| if calls < 2 { calls } else { codes.len() } as u32));
        let id = self.sets.len() as SetId;
        self.sets.push(Set { codes: codes.into(), groups, limits, exact_calls: 2, plans: Vec::new() });
        self.ids.insert(self[id].codes.clone(), id);
        self.bound_by_sizes(id, 2);
        Ok(id)
    }

    fn charge_scan(&mut self, size: usize, per_vector: usize) -> Result<(), Halt> {
        self.charge(20 + self.space.codes.len() / 32 * (per_vector + size.div_ceil(8)))
    }

    /// A part is a subset, so it is hit no faster than the set.
    fn most_by_sizes(&self, id: SetId, shape: &Shape, calls: usize) -> u32 {
        let cap = self[id].limits.0[calls - 1];
        u32::from(shape.can_hit) + shape.misses.iter().map(|&size| size.min(cap)).sum::<u32>()
    }

    fn bound_by_sizes(&mut self, id: SetId, from_calls: usize) {
        for calls in from_calls..HORIZON {
            let most = self[id]
                .groups
                .iter()
                .map(|group| self.most_by_sizes(id, &group.shape, calls))
                .max()
                .unwrap_or(0);
            if most == self[id].size() {
                break;
            }
            self.sets[id as usize].limits.0[calls] = most;
        }
    }

    pub fn parts(&mut self, codes: &[Code], call: Code) -> Result<Parts, Halt> {
        self.charge(4 + codes.len() / 4)?;
        let mut parts: Parts =
            Partition::new(codes, call).misses().map(|part| self.id(part)).try_collect()?;
        parts.sort_unstable_by_key(|&part| (Reverse(self[part].size()), part));
        Ok(parts)
    }

    /// The different splits of one group. Calls that leave the same sets are the same call.
    pub fn splits(&mut self, id: SetId, group: usize) -> Result<Arc<[Parts]>, Halt> {
        let codes = self[id].codes.clone();
        let Group { shape, sample, splits } = &self[id].groups[group];
        if let Some(splits) = splits {
            return Ok(splits.clone());
        }
        // Sets of one or two are all alike, so with no larger part one call stands for the group.
        let mut calls = vec![*sample];
        if shape.misses.first().is_some_and(|&largest| largest > 2) {
            calls = calls_with(self.space, &codes, shape);
            self.charge_scan(codes.len(), 2)?;
        }
        if calls.len() > 8 {
            let symmetry = Symmetry::of(self.space, &codes);
            calls.retain(|&call| symmetry.is_representative(call));
        }
        let splits: Vec<Parts> = calls.into_iter().map(|call| self.parts(&codes, call)).try_collect()?;
        let splits: Arc<[Parts]> = splits.into_iter().unique().collect();
        self.sets[id as usize].groups[group].splits = Some(splits.clone());
        Ok(splits)
    }

    /// The very most secrets that `calls` calls can hit, by branch and bound.
    pub fn most_within(&mut self, id: SetId, calls: usize) -> Result<u32, Halt> {
        if self[id].exact_calls < calls && self.most_within(id, calls - 1)? < self[id].size() {
            let hopes = self[id].groups.iter().map(|group| self.most_by_sizes(id, &group.shape, calls));
            let hopes = hopes.enumerate().sorted_by_key(|&(_, hope)| Reverse(hope));
            let mut best = (0, None);
            for (group, hope) in hopes {
                if hope <= best.0 {
                    break;
                }
                let can_hit = self[id].groups[group].shape.can_hit;
                for parts in self.splits(id, group)?.iter() {
                    let mut hit = u32::from(can_hit)
                        + parts.iter().map(|&part| self[part].limits.0[calls - 1]).sum::<u32>();
                    for &part in parts {
                        if hit > best.0 {
                            hit -= self[part].limits.0[calls - 1] - self.most_within(part, calls - 1)?;
                        }
                    }
                    if hit > best.0 {
                        best = (hit, Some((can_hit, parts.clone())));
                    }
                }
            }
            let set = &mut self.sets[id as usize];
            set.limits.0[calls] = best.0;
            set.exact_calls = calls;
            self.bound_by_sizes(id, calls + 1);
            if let Some((can_hit, parts)) = best.1 {
                self.plan(id)?;
                self.plan_with(id, can_hit, &parts)?;
            }
        }
        Ok(self[id].limits.0[calls])
    }

    /// Gives the set its first plans: the most even call, the most even candidate, the most parts.
    pub fn plan(&mut self, id: SetId) -> Result<(), Halt> {
        if !self[id].plans.is_empty() {
            return Ok(());
        }
        let codes = self[id].codes.clone();
        let groups = &self[id].groups;
        let most_parts = groups
            .iter()
            .min_by_key(|group| Reverse(group.shape.misses.len() + usize::from(group.shape.can_hit)));
        let chosen = [groups.first(), groups.iter().find(|group| group.shape.can_hit), most_parts];
        for (can_hit, call) in chosen
            .into_iter()
            .flatten()
            .map(|group| (group.shape.can_hit, group.sample))
            .unique()
            .collect_vec()
        {
            let parts = self.parts(&codes, call)?;
            self.plan_with(id, can_hit, &parts)?;
        }
        Ok(())
    }

    /// Adds the plans that start with a call, unless others are as good for every number of calls.
    fn plan_with(&mut self, id: SetId, can_hit: bool, parts: &[SetId]) -> Result<(), Halt> {
        parts.iter().try_for_each(|&part| self.plan(part))?;
        for calls in 1..=4 {
            let fastest =
                |&part: &SetId| self[part].plans.iter().copied().max_by_key(|plan| plan.merit(calls));
            let plan = Profile::after_call(can_hit, parts.iter().filter_map(fastest));
            let plans = &mut self.sets[id as usize].plans;
            if !plans.iter().any(|known| known.covers(&plan)) {
                plans.retain(|known| !plan.covers(known));
                plans.push(plan);
            }
        }
        Ok(())
    }
}

fn is_perfect(codes: &[Code]) -> bool {
    let tells_all_apart = |call: &Code| {
        let bit = |secret: &Code| {
            let reply = call.score(*secret);
            1_u64 << (8 * reply.eat() + reply.bite())
        };
        codes.iter().map(bit).try_fold(0, |seen, bit| (seen & bit == 0).then_some(seen | bit)).is_some()
    };
    codes.len() <= crate::kernel::class_count(codes[0].length()) && codes.iter().any(tells_all_apart)
}
