//! How fast a side can hit, and what that guarantees in a race.

use numeron_rules::{Rules, Seat};

/// The calls that a profile looks ahead.
pub(super) const HORIZON: usize = 8;

/// For t from 0, a number of secrets hit within t calls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Profile(pub [u32; HORIZON]);

impl Profile {
    /// A call, and then each of `parts`.
    pub fn after_call(can_hit: bool, parts: impl IntoIterator<Item = Profile>) -> Profile {
        let mut within = [u32::from(can_hit); HORIZON];
        within[0] = 0;
        for part in parts {
            within[1..].iter_mut().zip(part.0).for_each(|(sum, hit)| *sum += hit);
        }
        Profile(within)
    }

    /// The same limits for a subset of `size`.
    pub fn capped(self, size: u32) -> Profile {
        Profile(self.0.map(|hit| hit.min(size)))
    }

    pub fn covers(&self, other: &Profile) -> bool {
        self.0.iter().zip(other.0).all(|(&own, other)| own >= other)
    }

    /// Higher is better for a side that has only `calls` left, and among equals for a longer race.
    pub fn merit(&self, calls: usize) -> (u32, u32) {
        (self.0[calls], self.0.iter().sum())
    }
}

/// Whose move it is, as far as the scoring cares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Turn {
    /// The first hit wins. A pair of secrets is worth one point.
    Plain,
    /// Under equalise, the first seat's. A pair is worth two points, or one each in a draw.
    Leading,
    /// Under equalise, the second seat's.
    Trailing,
}

impl Turn {
    pub const ALL: [Turn; 3] = [Turn::Plain, Turn::Leading, Turn::Trailing];

    pub fn of(rules: Rules, seat: Seat) -> Turn {
        match (rules.equalise(), seat) {
            (false, _) => Turn::Plain,
            (true, Seat::First) => Turn::Leading,
            (true, Seat::Second) => Turn::Trailing,
        }
    }

    pub fn next(self) -> Turn {
        match self {
            Turn::Plain => Turn::Plain,
            Turn::Leading => Turn::Trailing,
            Turn::Trailing => Turn::Leading,
        }
    }

    pub fn points_per_pair(self) -> i64 {
        if self == Turn::Plain { 1 } else { 2 }
    }

    /// What the opponent scores when this call hits: one draw, if a last call is due.
    pub fn hit_concedes(self) -> i64 {
        (self == Turn::Leading).into()
    }

    /// For each point, a side that hits at its call t loses it if the other hits within t + lag.
    pub fn lags(self, moves: bool) -> &'static [isize] {
        match (self, moves) {
            (Turn::Plain, true) => &[-1],
            (Turn::Plain, false) => &[0],
            (Turn::Leading, _) => &[-1, 0],
            (Turn::Trailing, true) => &[-2, -1],
            (Turn::Trailing, false) => &[0, 1],
        }
    }

    /// The points that a side is sure of with the best of some fixed `plans`, against `size` secrets
    /// of which no strategy hits more than `limits`. The opponent may watch this side's replies,
    /// but for each of its secrets that is still one strategy, so the limits hold.
    pub fn assured(self, moves: bool, plans: &[Profile], limits: &Profile, size: u32) -> i64 {
        let not_hit_within =
            |calls: isize| limits.0.get(calls.max(0) as usize).map_or(0, |hit| i64::from(size - hit));
        let worth: [i64; HORIZON] = std::array::from_fn(|call| {
            self.lags(moves).iter().map(|lag| not_hit_within(call as isize + lag)).sum()
        });
        let points = |plan: &Profile| {
            (1..HORIZON).map(|call| i64::from(plan.0[call] - plan.0[call - 1]) * worth[call]).sum()
        };
        plans.iter().map(points).max().unwrap_or(0)
    }
}
