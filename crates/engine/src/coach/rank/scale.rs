//! The steps of the scale, and their names.

use serde::Serialize;

use crate::say;
use crate::text::Language;

/// Step 0 is 20 kyu, and this one is 1 dan.
const FIRST_DAN: u8 = 20;
/// The cost of a call, in calls, up to which a player has the highest rank. It leaves room for the gambles
/// that a race asks for, which cost the master about half of it.
const FLAWLESS: f64 = 0.015;
/// It is added to each cost, so that the highest steps are not finer than a loss can be measured.
const FLOOR: f64 = 0.05;
/// Each step down costs about 8% more.
const STEP: f64 = 0.078;

/// A player's rank in one game.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Rank {
    /// Such as "7 kyu".
    pub name: String,
    /// From 0 for 20 kyu to [`Rank::TOP`] for 7 dan.
    pub step: u8,
    /// The games that it rests on.
    pub games: usize,
    /// Whether those are still too few for it to be steady.
    pub provisional: bool,
    /// How much of the way to the next step is done, in percent.
    pub percent: u8,
}

impl Rank {
    /// The highest step.
    pub const TOP: u8 = 26;

    /// The name of a step.
    pub fn name_of(step: u8, lang: Language) -> String {
        match step.checked_sub(FIRST_DAN) {
            Some(above) => say!(lang, "rank-dan", number = above + 1),
            None => say!(lang, "rank-kyu", number = FIRST_DAN - step),
        }
    }

    /// Its name, and whether it is provisional.
    pub fn title(&self, lang: Language) -> String {
        if self.provisional { say!(lang, "rank-provisional", rank = self.name) } else { self.name.clone() }
    }
}

/// Where a cost for each call stands, in steps and parts of a step.
pub(super) fn height(cost: f64) -> f64 {
    let top = f64::from(Rank::TOP);
    (top + libm::log((FLAWLESS + FLOOR) / (cost + FLOOR)) / STEP).clamp(0.0, top + 0.999)
}
