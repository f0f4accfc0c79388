//! From assessed games to a rank.
//!
//! Later calls lose more, and a strong opponent ends the game before they come. So the second, third, fourth
//! and later calls each have an average of their own, and those are mixed in fixed shares. How often a stage
//! was reached then makes no difference, and to leave a game early pushes out no slip of a later stage.

use super::scale::{Rank, height};
use crate::coach::review::assessment::{Assessed, Bearing};
use crate::text::Language;

/// The games that a first rank takes.
pub(crate) const FIRST_RANK: usize = 5;
/// A rank is steady after so many games, if that many of its calls came at the third stage.
const STEADY: (usize, f64) = (15, 4.0);
/// The share of each stage. The third call tells most, since even a short duel shows it.
const SHARES: [f64; 4] = [0.2, 0.4, 0.3, 0.1];
/// What is left of a game's weight after each later game that reached the same stage.
const FADE: f64 = 0.97;
/// A loss counts up to this many calls. A larger one comes of overlooked clues, which are charged as such.
const MOST_LOST: f64 = 0.15;
/// The charge for each overlooked clue, in calls. What it really lost is mostly luck, and tells far less.
const OVERLOOKED: f64 = 0.45;
const MOST_OVERLOOKED: f64 = 3.0;
/// A steady rank is lost only this far below its step, so that it does not flicker.
const GRACE: f64 = 0.3;

impl Assessed {
    /// What its slip cost, with the charge that a rank adds for overlooked clues.
    pub(crate) fn burden(&self) -> f64 {
        self.cost + OVERLOOKED * self.charged_clues()
    }

    /// The overlooked clues that are charged. A long game has more clues to overlook than a strong opponent
    /// would have left time for, so after the fifth call they count as a share of four.
    fn charged_clues(&self) -> f64 {
        let share = SHARES.len() as f64 / self.clues.max(SHARES.len()) as f64;
        (self.overlooked as f64 * share).min(MOST_OVERLOOKED)
    }
}

/// An average in which earlier games count less and less.
#[derive(Clone, Copy, Default)]
struct Fading {
    sum: f64,
    weight: f64,
}

impl Fading {
    fn add_game(&mut self, values: &mut dyn Iterator<Item = f64>) {
        let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
        if count > 0.0 {
            *self = Fading { sum: FADE * self.sum + sum, weight: FADE * self.weight + count };
        }
    }
}

/// The stages mixed. One that was never reached is taken to be like the one before.
fn mixed(stages: &[Fading; 4]) -> f64 {
    let mut mean = 0.0;
    let share = |(stage, share): (&Fading, f64)| {
        mean = if stage.weight > 0.0 { stage.sum / stage.weight } else { mean };
        share * mean
    };
    stages.iter().zip(SHARES).map(share).sum()
}

/// What a player's games come to, as they are added one by one.
#[derive(Clone, Default)]
pub(crate) struct Rating {
    lost: [Fading; 4],
    overlooked: [Fading; 4],
    pub games: usize,
    height: f64,
    step: u8,
}

impl Rating {
    /// Adds the next game, and says whether it had a call that counts.
    pub fn add(&mut self, moves: &[Assessed]) -> bool {
        let counted = moves.iter().filter(|made| made.bearing != Bearing::None);
        if counted.clone().next().is_none() {
            return false;
        }
        for stage in 0..SHARES.len() {
            let calls = counted.clone().filter(|made| made.clues.clamp(1, SHARES.len()) == stage + 1);
            let free = calls.clone().filter(|made| made.bearing == Bearing::Full);
            self.lost[stage].add_game(&mut free.map(|made| made.loss.min(MOST_LOST)));
            self.overlooked[stage].add_game(&mut calls.map(Assessed::charged_clues));
        }
        self.height = height(mixed(&self.lost) + OVERLOOKED * mixed(&self.overlooked));
        let grace = if self.is_steady() { GRACE } else { 0.0 };
        self.step = self.step.clamp(self.height as u8, Rank::TOP.min((self.height + grace) as u8));
        self.games += 1;
        true
    }

    fn is_steady(&self) -> bool {
        self.games >= STEADY.0 && self.overlooked[2].weight >= STEADY.1
    }

    /// The step, once there are enough games for a rank.
    pub fn step(&self) -> Option<u8> {
        (self.games >= FIRST_RANK).then_some(self.step)
    }

    pub fn rank(&self, lang: Language) -> Option<Rank> {
        self.step().map(|step| Rank {
            name: Rank::name_of(step, lang),
            step,
            games: self.games,
            provisional: !self.is_steady(),
            percent: if step == Rank::TOP { 100 } else { (100.0 * (self.height - f64::from(step))) as u8 },
        })
    }
}
