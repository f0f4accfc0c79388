//! The steps of the course, from easy to hard.

use std::fmt;

use crate::coach::deduction::technique::Technique::{self, *};
use crate::coach::slip::Slip;
use crate::say;
use crate::text::{Explain, Language, Voice};

/// What a step trains.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Subject {
    Uses(Technique),
    Avoids(Slip),
}

use Subject::{Avoids, Uses};

/// The steps in order. Those with items come last.
const STEPS: [Subject; 26] = [
    Uses(Blank),
    Uses(Elimination),
    Uses(Accounted),
    Uses(WrongPlace),
    Uses(HereOrNowhere),
    Avoids(Slip::Overlooked),
    Uses(Clash),
    Uses(HeadCount),
    Uses(Leftover),
    Avoids(Slip::LateGamble),
    Uses(Comparison),
    Uses(Landing),
    Uses(Reserved),
    Avoids(Slip::SecondCall),
    Avoids(Slip::UnevenSplit),
    Uses(Cases),
    Avoids(Slip::EarlyGamble),
    Uses(EitherWay),
    Uses(Overlap),
    Uses(Supposition),
    Uses(Item),
    Avoids(Slip::ItemAim),
    Avoids(Slip::ItemMissed),
    Avoids(Slip::ItemEarly),
    Uses(OldSecret),
    Avoids(Slip::LongShot),
];

/// A step of the course: a technique to use, or a slip to avoid. It prints as its name, such as `head-count`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Topic(pub(super) Subject);

impl Topic {
    /// Every step, in order.
    pub fn all() -> impl Iterator<Item = Topic> {
        STEPS.into_iter().map(Topic)
    }

    /// The step of this name, or of this number from 1.
    pub fn named(name: &str) -> Option<Topic> {
        Topic::all().find(|topic| topic.to_string() == name || name.parse() == Ok(topic.index() + 1))
    }

    /// Its place in the course, from 0.
    pub fn index(self) -> usize {
        STEPS.iter().take_while(|&&subject| subject != self.0).count()
    }

    pub(super) fn needs_items(self) -> bool {
        self.index() >= Topic(Uses(Item)).index()
    }

    /// What there is to learn.
    pub fn lesson(self, voice: Voice) -> String {
        match self.0 {
            Avoids(slip) => slip.remedy(voice),
            Uses(Blank) => say!(voice, "learn-blank"),
            Uses(Elimination) => say!(voice, "learn-elimination"),
            Uses(Accounted) => say!(voice, "learn-accounted"),
            Uses(WrongPlace) => say!(voice, "learn-wrong-place"),
            Uses(HereOrNowhere) => say!(voice, "learn-here-or-nowhere"),
            Uses(Clash) => say!(voice, "learn-clash"),
            Uses(HeadCount) => say!(voice, "learn-head-count"),
            Uses(Leftover) => say!(voice, "learn-leftover"),
            Uses(Comparison) => say!(voice, "learn-comparison"),
            Uses(Landing) => say!(voice, "learn-landing"),
            Uses(Reserved) => say!(voice, "learn-reserved"),
            Uses(Cases) => say!(voice, "learn-cases"),
            Uses(EitherWay) => say!(voice, "learn-either-way"),
            Uses(Overlap) => say!(voice, "learn-overlap"),
            Uses(Supposition) => say!(voice, "learn-supposition"),
            Uses(Item) => say!(voice, "learn-item"),
            Uses(OldSecret) => say!(voice, "learn-old-secret"),
        }
    }
}

impl fmt::Display for Topic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Uses(technique) => technique.fmt(f),
            Avoids(slip) => slip.fmt(f),
        }
    }
}

/// Its title.
impl Explain for Topic {
    fn explain(&self, lang: Language) -> String {
        match self.0 {
            Uses(technique) => technique.explain(lang),
            Avoids(slip) => slip.explain(lang),
        }
    }
}

#[cfg(test)]
#[test]
fn each_technique_and_each_kind_of_slip_has_one_step() {
    use itertools::Itertools;
    use strum::VariantArray;

    let all = Technique::VARIANTS.iter().copied().map(Uses).chain(Slip::VARIANTS.iter().copied().map(Avoids));
    assert!(all.map(|subject| Topic(subject).index()).sorted().eq(0..STEPS.len()));
    assert!(Topic::all().all(|topic| Topic::named(&topic.to_string()) == Some(topic)));
}
