//! The tables that every search of one game shares.

use std::ops::Range;
use std::sync::OnceLock;

use itertools::Itertools;
use numeron_rules::{Code, MAX_DIGITS, MAX_SYMBOLS, Rules};

use crate::kernel::{CallList, Kinship, family_key};

/// All calls of a game, in families.
///
/// A family is the calls that order the same digits in different ways. They agree on EAT + BITE
/// for every secret, so one cheap scan of a member bounds how well any of them can split a set.
pub(crate) struct Space {
    pub rules: Rules,
    /// Every call, family by family.
    pub codes: Vec<Code>,
    /// The same calls for the kernel.
    pub calls: CallList,
    /// Where each family lies in `codes` and `calls`.
    pub families: Vec<Range<usize>>,
    /// The first call of each family.
    pub heads: CallList,
    kinship: OnceLock<Kinship>,
    /// For each value of EAT + BITE, the number of replies that have it, and at least 1. Where BITE is not
    /// told they are counted as if it were: parts that join only cost more, so the bounds hold.
    pub replies_by_common: Vec<u32>,
    /// Every ordering of the positions that the rules allow, the identity first.
    pub orderings: Vec<Vec<u8>>,
    /// The tables of another game with as many digits and symbols.
    next: OnceLock<Box<Space>>,
}

impl Space {
    /// The tables for `rules`, built on first use.
    pub fn of(rules: Rules) -> &'static Space {
        type BySymbols = [OnceLock<Box<Space>>; MAX_SYMBOLS + 1];
        static SPACES: [BySymbols; MAX_DIGITS + 1] = [const { [const { OnceLock::new() }; _] }; _];
        let (rules, mut slot) = (rules.plain(), &SPACES[rules.digits()][rules.symbols()]);
        loop {
            let space = slot.get_or_init(|| Box::new(Space::new(rules)));
            if space.rules == rules {
                return space;
            }
            slot = &space.next;
        }
    }

    /// How the families are related, unless they are too many.
    pub fn kinship(&self) -> Option<&Kinship> {
        let heads = || self.families.iter().map(|family| self.codes[family.start]).collect_vec();
        let fits = self.families.len() <= Kinship::MOST_FAMILIES;
        fits.then(|| self.kinship.get_or_init(|| Kinship::new(&heads())))
    }

    fn new(rules: Rules) -> Space {
        let keyed: Vec<(u32, Code)> =
            rules.calls().into_iter().map(|code| (family_key(code), code)).sorted_unstable().collect();
        let codes: Vec<Code> = keyed.iter().map(|&(_, code)| code).collect();
        let starts = (0..keyed.len()).filter(|&at| at == 0 || keyed[at - 1].0 != keyed[at].0);
        let families: Vec<Range<usize>> =
            starts.chain([codes.len()]).tuple_windows().map(|(from, to)| from..to).collect();
        let heads: Vec<Code> = families.iter().map(|family| codes[family.start]).collect();
        let digits = rules.digits() as u8;
        let replies_with = |common| {
            rules.with_eat_only(false).replies().filter(|reply| reply.eat() + reply.bite() == common).count()
        };
        Space {
            rules,
            calls: CallList::of(rules, &codes),
            heads: CallList::of(rules, &heads),
            kinship: OnceLock::new(),
            replies_by_common: (0..=digits).map(|common| replies_with(common).max(1) as u32).collect(),
            orderings: (0..digits)
                .permutations(rules.digits())
                .filter(|order| order[0] == 0 || rules.barred_first().is_none())
                .collect(),
            next: OnceLock::new(),
            codes,
            families,
        }
    }
}
