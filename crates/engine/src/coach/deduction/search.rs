//! Finds a line of argument from an empty pad to all that is true, the simplest reasons first.

use std::rc::Rc;

use itertools::Itertools;
use numeron_rules::{Board, Clue, Code, Rules};
use numeron_search::ranked;

use super::argument::{drop_facts, drop_links};
use super::evidence::{Evidence, board_of};
use super::facts::{Facts, column, each, symbols_of};
use super::pad::Pad;
use super::reading::Interpretation;
use super::reason::{Argument, Link, Trial};
use super::technique::{Technique, Tier};

/// The most clues that reasons are sought in. Any more count only in a last list of cases.
const MOST_CLUES: usize = 16;
/// The codes that may be sifted to keep lists of cases small. After that one list ends the argument.
const WORK: usize = 6_000_000;

/// How far some steps get. More is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Headway {
    pub is_solved: bool,
    marks: usize,
}

/// How far the techniques up to `tier` get with a few clues, short of supposing.
pub(crate) fn progress(rules: Rules, clues: &[Clue], tier: Tier) -> Headway {
    let evidence = Evidence::new(rules, clues, &(0..clues.len()).collect_vec(), tier);
    let pad = reach(&evidence, Pad::new(rules), tier);
    Headway { is_solved: pad.code().is_some(), marks: pad.known.iter().count() }
}

/// How hard each step of a board's deduction is.
pub(crate) fn tiers(board: &Board) -> impl Iterator<Item = Tier> + use<> {
    Search::argue(board).into_iter().map(|link| link.reason.tier())
}

/// The technique of each step.
pub(crate) fn techniques(board: &Board) -> Vec<Technique> {
    Search::argue(board).iter().map(|link| link.reason.technique()).collect()
}

fn reach(evidence: &Evidence, mut pad: Pad, tier: Tier) -> Pad {
    loop {
        let reasons = evidence.reasons.iter().take_while(|reason| reason.tier() <= tier);
        let next = reasons.fold(pad, |pad, reason| pad.with(reason.facts(pad))).settled();
        if next == pad {
            return pad;
        }
        pad = next;
    }
}

pub(super) struct Search<'a> {
    board: &'a Board,
    indices: Vec<usize>,
    evidence: Evidence,
    truth: Facts,
    work: usize,
}

impl Search<'_> {
    /// The argument for a board that has candidates.
    pub fn argue(board: &Board) -> Vec<Link> {
        let (rules, left) = (board.rules(), board.remaining());
        let is_idle = |&at: &usize| at > 0 && left[at] == left[at - 1] && board.clues()[at].row().is_some();
        let distinct =
            (0..left.len()).filter(|at| !(is_idle(at) && board.clues()[at - 1] == board.clues()[*at]));
        let telling = ranked(distinct, |at| is_idle(at).into()).into_iter().take(MOST_CLUES);
        let indices = ranked(telling, |&at| at as i64);
        let evidence = Evidence::new(rules, board.clues(), &indices, Tier::Interlocking);
        let truth = Facts::common_to(rules, board.candidates().iter().copied());
        let mut search = Search { board, indices, evidence, truth, work: WORK };
        let mut links = search.forward();
        search.shorten(&mut links);
        links
    }

    fn start(&self) -> Pad {
        Pad::new(self.board.rules())
    }

    fn forward(&mut self) -> Vec<Link> {
        // Where reading the rows one at a time is enough, no step is harder, even if it were shorter.
        let is_easy = reach(&self.evidence, self.start(), Tier::Reading).known == self.truth;
        let usual = if is_easy { Tier::Reading } else { Tier::Combining };
        let (mut pad, mut links) = (self.start().settled(), Vec::new());
        while pad.known != self.truth {
            let link = (self.named(pad, usual))
                .or_else(|| self.named(pad, Tier::Interlocking))
                .or_else(|| self.supposition(pad))
                .unwrap_or_else(|| self.cases(pad));
            pad = pad.with(link.found).settled();
            links.push(link);
        }
        links
    }

    /// The simplest reason that settles something, or else the simplest that yields anything.
    fn named(&self, pad: Pad, tier: Tier) -> Option<Link> {
        let reasons = self.evidence.reasons.iter().take_while(|reason| reason.tier() <= tier);
        reasons
            .filter_map(|reason| Link::new(reason, pad))
            .find_or_first(|link| pad.is_settled_by(link.found))
    }

    fn supposition(&self, pad: Pad) -> Option<Link> {
        let Evidence { simple_reasons, jury, .. } = &self.evidence;
        let unknown = self.truth - pad.known;
        let trials =
            unknown.iter().filter_map(|fact| Trial::hold(fact.opposite(), pad, simple_reasons, jury));
        let lightest =
            trials.map(|trial| trial.widened(unknown, pad)).min_by_key(|trial| trial.burden(pad))?;
        Link::new(&Argument::Suppose(lightest), pad)
    }

    /// A list of the codes that fit a few clues, none of which can be spared.
    fn cases(&mut self, pad: Pad) -> Link {
        let listing = |indices: Vec<usize>, codes: &[Code]| {
            let most = codes.iter().filter(|&&code| pad.admits(code)).count();
            Link::new(&Argument::Cases { indices, codes: Rc::from(codes), most }, pad)
        };
        let (rules, clues) = (self.board.rules(), self.board.clues());
        let mut kept = self.indices.clone();
        let mut best = listing((0..clues.len()).collect(), self.board.candidates());
        for index in self.indices.iter().rev() {
            let Some(work) = self.work.checked_sub(2 * rules.code_count()) else { break };
            self.work = work;
            let fewer = kept.iter().copied().filter(|other| other != index).collect_vec();
            if let Some(link) = listing(fewer.clone(), board_of(rules, clues, &fewer).candidates()) {
                (kept, best) = (fewer, Some(link));
            }
        }
        best.expect("the candidates show all that is true")
    }

    /// Cuts what the end does not need, and joins neighbours that give the same reason.
    fn shorten(&mut self, links: &mut Vec<Link>) {
        let listed =
            |link: &Link| if let Argument::Cases { codes, .. } = &link.reason { codes.len() } else { 0 };
        let (start, truth, mut work) = (self.start().settled(), self.truth, WORK);
        let mut works = |links: &[Link]| {
            work = work.saturating_sub(links.iter().map(listed).sum());
            work > 0
                && links.iter().fold(start, |pad, link| pad.with(link.facts(pad)).settled()).known == truth
        };
        drop_links(links, &mut works);
        drop_facts(links, optional_facts, &mut works);
        drop_links(links, &mut works);
        let mut pad = start;
        for link in links.iter_mut() {
            link.found = link.reason.facts(pad);
            pad = pad.with(link.facts(pad)).settled();
        }
        for at in (1..links.len()).rev() {
            if let Some(both) = joined(&links[at - 1], &links[at]) {
                let shorter = [&links[..at - 1], &[both], &links[at + 1..]].concat();
                if works(&shorter) {
                    *links = shorter;
                }
            }
        }
    }
}

/// The parts of a link that may go unsaid: each place that a symbol is barred from, or all of them at
/// once where the sentence would say which place is left to it.
fn optional_facts(link: &Link) -> Vec<Facts> {
    let barred = |cells| Facts { not_at: link.found.not_at & cells, ..Facts::NONE };
    match link.reason {
        Argument::Read(Interpretation::Elimination | Interpretation::OnlyBite, _) | Argument::Given(..) => {
            Vec::new()
        }
        Argument::Read(Interpretation::NoBite, _) => {
            each(symbols_of(link.found.not_at)).map(|(symbol, _)| barred(column(symbol))).collect()
        }
        _ => barred(!0).iter().map(Facts::from).collect(),
    }
}

/// One link for two whose rows all scored nothing, or all had no EAT, or all had no BITE.
fn joined(first: &Link, second: &Link) -> Option<Link> {
    let (Argument::Read(reading, these), Argument::Read(other, those)) = (&first.reason, &second.reason)
    else {
        return None;
    };
    let witnesses = ranked(these.iter().chain(those).copied(), |one| one.index as i64).into_iter();
    let witnesses = witnesses.dedup_by(|one, other| one.index == other.index).collect_vec();
    let is_shared = witnesses.iter().all(|witness| match reading {
        Interpretation::Blank => true,
        Interpretation::NoEat => witness.eat() == 0,
        Interpretation::NoBite => witness.bite() == 0,
        _ => false,
    });
    let said = (first.found - first.unsaid) | (second.found - second.unsaid);
    (reading == other && is_shared).then(|| Link {
        reason: Argument::Read(*reading, witnesses),
        found: first.found | second.found,
        unsaid: (first.unsaid | second.unsaid) - said,
    })
}
