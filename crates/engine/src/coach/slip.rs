//! The kinds of slip that can become a habit. Each has a step in the course.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use crate::say;
use crate::text::{Explain, Language, Voice};

/// A kind of slip. Its name is stored in assessments and parties, and is that of its step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Slip {
    /// A call that could not hit, and was no probe either.
    Overlooked,
    /// A probe, where it was time to go for the hit.
    LateGamble,
    /// A second call that takes no notice of the first reply. Only several games show it.
    SecondCall,
    /// Another call would have left fewer.
    UnevenSplit,
    /// A try for the hit, where a probe was best.
    EarlyGamble,
    /// The right item, on the wrong digit or position.
    ItemAim,
    /// It was the time for an item.
    ItemMissed,
    /// An item was worth more kept.
    ItemEarly,
    /// Another candidate was likelier.
    LongShot,
}

impl Slip {
    /// How to avoid it.
    pub fn remedy(self, voice: Voice) -> String {
        match self {
            Slip::Overlooked => say!(voice, "remedy-overlooked"),
            Slip::LateGamble => say!(voice, "remedy-timid"),
            Slip::SecondCall => say!(voice, "remedy-rut"),
            Slip::UnevenSplit => say!(voice, "remedy-uneven"),
            Slip::EarlyGamble => say!(voice, "remedy-hasty"),
            Slip::ItemAim => say!(voice, "remedy-misaimed"),
            Slip::ItemMissed => say!(voice, "remedy-item-missed"),
            Slip::ItemEarly => say!(voice, "remedy-item-wasted"),
            Slip::LongShot => say!(voice, "remedy-long-shot"),
        }
    }
}

/// Its name.
impl Explain for Slip {
    fn explain(&self, lang: Language) -> String {
        match self {
            Slip::Overlooked => say!(lang, "fault-overlooked"),
            Slip::LateGamble => say!(lang, "fault-timid"),
            Slip::SecondCall => say!(lang, "habit-rut"),
            Slip::UnevenSplit => say!(lang, "fault-uneven"),
            Slip::EarlyGamble => say!(lang, "fault-hasty"),
            Slip::ItemAim => say!(lang, "fault-misaimed"),
            Slip::ItemMissed => say!(lang, "habit-item-missed"),
            Slip::ItemEarly => say!(lang, "habit-item-wasted"),
            Slip::LongShot => say!(lang, "fault-long-shot"),
        }
    }
}
