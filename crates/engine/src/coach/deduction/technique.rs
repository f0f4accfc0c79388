//! The names of the techniques, and how hard each is.

use super::reading::Interpretation;
use super::reason::{Argument, Census};
use super::tally::Count;
use crate::say;
use crate::text::{Explain, Language};

/// The kind of reason that a step gives. `docs/players/deduction.md` has an example of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Technique {
    /// A row scored nothing.
    Blank,
    /// Only so many of a row's symbols are left as it scored.
    Elimination,
    /// Known symbols explain a row's whole reply.
    Accounted,
    /// A row has no EAT left to give.
    WrongPlace,
    /// A row has no BITE left to give.
    HereOrNowhere,
    /// What a row scored has just enough places to go to.
    Landing,
    /// Two rows disagree on where a symbol can stand.
    Clash,
    /// An item's answer.
    Item,
    /// What a clue about an earlier secret still says.
    OldSecret,
    /// Some rows account for the whole code.
    HeadCount,
    /// Some rows account for so little that the rest of the code lies outside them.
    Leftover,
    /// Two rows differ in a few symbols.
    Comparison,
    /// Some places and as many symbols have only each other.
    Reserved,
    /// Some rows need more than the code has, unless they share.
    Overlap,
    /// Each symbol that could be a row's EAT leads to the same.
    EitherWay,
    /// A fact is supposed, and leads to something that cannot be.
    Supposition,
    /// The codes that fit some rows are listed, for want of a better reason.
    Cases,
}

impl Explain for Technique {
    fn explain(&self, lang: Language) -> String {
        match self {
            Technique::Blank => say!(lang, "technique-blank"),
            Technique::Elimination => say!(lang, "technique-elimination"),
            Technique::Accounted => say!(lang, "technique-accounted"),
            Technique::WrongPlace => say!(lang, "technique-wrong-place"),
            Technique::HereOrNowhere => say!(lang, "technique-here-or-nowhere"),
            Technique::Landing => say!(lang, "technique-landing"),
            Technique::Clash => say!(lang, "technique-clash"),
            Technique::Item => say!(lang, "technique-item"),
            Technique::OldSecret => say!(lang, "technique-old-secret"),
            Technique::HeadCount => say!(lang, "technique-head-count"),
            Technique::Leftover => say!(lang, "technique-leftover"),
            Technique::Comparison => say!(lang, "technique-comparison"),
            Technique::Reserved => say!(lang, "technique-reserved"),
            Technique::Overlap => say!(lang, "technique-overlap"),
            Technique::EitherWay => say!(lang, "technique-either-way"),
            Technique::Supposition => say!(lang, "technique-supposition"),
            Technique::Cases => say!(lang, "technique-cases"),
        }
    }
}

/// How much a step asks of a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Tier {
    /// Reading rows one at a time.
    Reading,
    /// Adding up rows, comparing two, or counting the places that are left.
    Combining,
    /// Counting what rows share, or following where EATs can be.
    Interlocking,
    Supposing,
    Listing,
}

impl Tier {
    /// Adding up EATs is the harder way, unless a reply tells nothing else.
    pub(super) fn of_eats(tells_bite: bool) -> Tier {
        if tells_bite { Tier::Interlocking } else { Tier::Combining }
    }
}

impl Argument {
    pub(super) fn technique(&self) -> Technique {
        match self {
            Argument::Read(Interpretation::Blank, _) => Technique::Blank,
            Argument::Read(
                Interpretation::OnlyEat | Interpretation::Elimination | Interpretation::OnlyBite,
                _,
            )
            | Argument::Glance(_) => Technique::Elimination,
            Argument::Read(Interpretation::Accounted, _) => Technique::Accounted,
            Argument::Read(Interpretation::NoBite, _) => Technique::HereOrNowhere,
            Argument::Read(Interpretation::NoEat, _) => Technique::WrongPlace,
            Argument::Read(Interpretation::BitesLand | Interpretation::ScoresLand, _) => Technique::Landing,
            Argument::Read(Interpretation::EitherWay, _) => Technique::EitherWay,
            Argument::Clash(..) => Technique::Clash,
            Argument::Compare(..) => Technique::Comparison,
            Argument::Census(Census::Filled, ..) => Technique::HeadCount,
            Argument::Census(Census::Leftover, ..) => Technique::Leftover,
            Argument::Census(Census::Overlap, ..) => Technique::Overlap,
            Argument::Reserved(_) => Technique::Reserved,
            Argument::Given(..) | Argument::Slash(..) => Technique::Item,
            Argument::Old(..) => Technique::OldSecret,
            Argument::Suppose(_) => Technique::Supposition,
            Argument::Cases { .. } => Technique::Cases,
        }
    }

    pub(super) fn tier(&self) -> Tier {
        match self {
            Argument::Cases { .. } => Tier::Listing,
            Argument::Suppose(_) => Tier::Supposing,
            Argument::Census(Census::Overlap, ..) => Tier::Interlocking,
            Argument::Census(_, Count::Eat, witnesses) => Tier::of_eats(witnesses[0].tells_bite()),
            Argument::Compare(Count::Eat, more, _) => Tier::of_eats(more.tells_bite()),
            Argument::Census(_, _, witnesses) if witnesses.len() > 1 => Tier::Combining,
            Argument::Compare(..) | Argument::Reserved(_) => Tier::Combining,
            Argument::Read(Interpretation::BitesLand | Interpretation::ScoresLand, _) => Tier::Combining,
            Argument::Read(Interpretation::EitherWay, _) => Tier::Interlocking,
            _ => Tier::Reading,
        }
    }
}
