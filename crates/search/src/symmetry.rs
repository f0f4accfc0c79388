//! The relabellings that map a set of candidates onto itself.
//!
//! Such a relabelling turns any strategy for the set into an equally good one, so a search needs
//! only one call of each orbit. They are found from the set and not from the calls that led to it,
//! which also catches digits that have been ruled out. Each is checked against every candidate,
//! and must also map the calls onto themselves.

use numeron_rules::{Code, MAX_DIGITS, MAX_SYMBOLS, Relabelling, Rules};
use rustc_hash::FxHashSet;

use crate::space::Space;

/// The most guesses checked for one set. Missing a symmetry costs time and never a result.
const MOST_GUESSES: usize = 2000;

/// How many candidates have one digit at each position. A symmetry must keep it.
type Signature = [u32; MAX_DIGITS];

pub(crate) struct Symmetry {
    /// For each digit, the mask of the digits that it can trade places with, itself included.
    peers: [u16; MAX_SYMBOLS],
    /// The symmetries that keep the order of digits within each class of peers, the identity first.
    maps: Vec<Relabelling>,
    /// Swaps of peers, and enough of `maps` to generate the rest.
    generators: Vec<Relabelling>,
    /// How many of the generators are swaps.
    swaps: usize,
}

impl Symmetry {
    pub fn of(space: &Space, set: &[Code]) -> Symmetry {
        let rules = space.rules;
        let mut signatures = [Signature::default(); MAX_SYMBOLS];
        for code in set {
            code.digits().enumerate().for_each(|(at, digit)| signatures[usize::from(digit)][at] += 1);
        }
        let same_names: [u8; MAX_SYMBOLS] = std::array::from_fn(|digit| digit as u8);
        let mut finder = Finder {
            rules,
            set,
            signatures,
            guesses: 0,
            found: Symmetry {
                peers: same_names.map(|digit| 1 << digit),
                maps: vec![relabelling(rules, &space.orderings[0], same_names)],
                generators: Vec::new(),
                swaps: 0,
            },
        };
        finder.find_peers(&space.orderings[0], same_names);
        // A position can only take the place of one whose digits are spread as evenly.
        let spread: [u64; MAX_DIGITS] =
            std::array::from_fn(|at| signatures.iter().map(|counts| u64::from(counts[at]).pow(2)).sum());
        for sources in &space.orderings {
            if sources.iter().zip(spread).all(|(&from, own)| spread[usize::from(from)] == own) {
                finder.rename_from(0, sources, same_names, 0);
            }
        }
        finder.found
    }

    pub fn is_trivial(&self) -> bool {
        self.generators.is_empty()
    }

    /// False only if some symmetry maps `call` to a lower code, so the lowest of each orbit passes.
    #[inline]
    pub fn is_representative(&self, call: Code) -> bool {
        if self.swaps == 0 {
            return self.maps[1..].iter().all(|map| map.apply(call) >= call);
        }
        let (mut seen, mut skipped) = (0, 0);
        for digit in call.digits() {
            skipped |= self.lower_peers(digit) & !seen;
            seen |= 1 << digit;
        }
        skipped == 0
            && self.maps[1..].iter().all(|map| self.lowest_among_peers(map.apply(call)).ge(call.digits()))
    }

    /// False only if no order of the digits of `call` is a representative.
    #[inline]
    pub fn has_representative_order(&self, call: Code) -> bool {
        let held = call.digits().fold(0, |held, digit| held | 1 << digit);
        call.digits().all(|digit| self.lower_peers(digit) & !held == 0)
    }

    #[inline]
    fn lower_peers(&self, digit: u8) -> u16 {
        self.peers[usize::from(digit)] & ((1 << digit) - 1)
    }

    /// The digits of the lowest code that swapping peers makes of `code`.
    #[inline]
    fn lowest_among_peers(&self, code: Code) -> impl Iterator<Item = u8> {
        let (mut renamed, mut taken) = ([0_u16; MAX_SYMBOLS], 0);
        code.digits().map(usize::from).map(move |digit| {
            if renamed[digit] == 0 {
                renamed[digit] = 1 << (self.peers[digit] & !taken).trailing_zeros();
                taken |= renamed[digit];
            }
            renamed[digit].trailing_zeros() as u8
        })
    }

    /// `calls` and all their images, in ascending order.
    pub fn orbits(&self, mut calls: Vec<Code>) -> Vec<Code> {
        let mut seen: FxHashSet<Code> = calls.iter().copied().collect();
        let mut next = 0;
        while let Some(&call) = calls.get(next) {
            calls.extend(
                self.generators.iter().map(|map| map.apply(call)).filter(|&image| seen.insert(image)),
            );
            next += 1;
        }
        calls.sort_unstable();
        calls
    }
}

struct Finder<'a> {
    rules: Rules,
    set: &'a [Code],
    signatures: [Signature; MAX_SYMBOLS],
    guesses: usize,
    found: Symmetry,
}

impl Finder<'_> {
    fn keeps_set(&self, map: &Relabelling) -> bool {
        let stays = |&code: &Code| {
            let image = map.apply(code);
            image == code || self.set.binary_search(&image).is_ok()
        };
        map.keeps(self.rules) && (self.set.len() == self.rules.code_count() || self.set.iter().all(stays))
    }

    fn find_peers(&mut self, same_places: &[u8], same_names: [u8; MAX_SYMBOLS]) {
        for digit in 1..self.rules.symbols() {
            for lower in 0..digit {
                let peers = self.found.peers[lower];
                if peers.trailing_zeros() as usize != lower
                    || self.signatures[lower] != self.signatures[digit]
                {
                    continue;
                }
                let mut names = same_names;
                names.swap(lower, digit);
                let swap = relabelling(self.rules, same_places, names);
                if self.keeps_set(&swap) {
                    self.found.generators.push(swap);
                    self.found.swaps += 1;
                    members(peers | 1 << digit).for_each(|peer| self.found.peers[peer] = peers | 1 << digit);
                    break;
                }
            }
        }
    }

    /// Tries every way to map the classes of peers from `digit` on to classes that are not
    /// `taken` and whose signatures fit once the positions are reordered by `sources`.
    fn rename_from(&mut self, digit: usize, sources: &[u8], mut names: [u8; MAX_SYMBOLS], taken: u16) {
        if self.guesses == MOST_GUESSES {
            return;
        }
        if digit == self.rules.symbols() {
            self.guesses += 1;
            return self.admit(relabelling(self.rules, sources, names));
        }
        let class = self.found.peers[digit];
        if class.trailing_zeros() as usize != digit {
            return self.rename_from(digit + 1, sources, names, taken);
        }
        let moved: Signature = std::array::from_fn(|at| {
            sources.get(at).map_or(0, |&from| self.signatures[digit][usize::from(from)])
        });
        // A barred 0 maps to itself, and nothing else maps to it.
        let zero = self.rules.barred_first().map_or(0, |zero| 1 << zero);
        let allowed = if class == zero { zero } else { ((1 << self.rules.symbols()) - 1) & !zero };
        for target in members(allowed & !taken) {
            let image = self.found.peers[target];
            if self.signatures[target] == moved
                && image.trailing_zeros() as usize == target
                && image.count_ones() == class.count_ones()
            {
                members(class).zip(members(image)).for_each(|(from, to)| names[from] = to as u8);
                self.rename_from(digit + 1, sources, names, taken | image);
            }
        }
    }

    /// Adds `map` and all that follow from it, which then need no check of their own.
    fn admit(&mut self, map: Relabelling) {
        if self.found.maps.contains(&map) || !self.keeps_set(&map) {
            return;
        }
        let Symmetry { maps, generators, swaps, .. } = &mut self.found;
        generators.push(map);
        let mut seen: FxHashSet<Relabelling> = maps.iter().copied().collect();
        let mut next = 0;
        while let Some(&known) = maps.get(next).filter(|_| maps.len() < MOST_GUESSES) {
            maps.extend(
                generators[*swaps..]
                    .iter()
                    .map(|step| known.then(step))
                    .filter(|&product| seen.insert(product)),
            );
            next += 1;
        }
    }
}

fn relabelling(rules: Rules, sources: &[u8], names: [u8; MAX_SYMBOLS]) -> Relabelling {
    Relabelling::new(rules, sources, &names[..rules.symbols()]).expect("both are built as permutations")
}

fn members(mask: u16) -> impl Iterator<Item = usize> {
    (0..MAX_SYMBOLS).filter(move |digit| mask >> digit & 1 == 1)
}

#[cfg(test)]
mod tests {
    use numeron_rules::Board;
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{config, position};

    fn representatives(rules: Rules, set: &[Code]) -> (Symmetry, Vec<Code>) {
        let symmetry = Symmetry::of(Space::of(rules), set);
        let calls = rules.calls().into_iter().filter(|&call| symmetry.is_representative(call)).collect();
        (symmetry, calls)
    }

    #[test]
    fn bulls_and_cows_has_one_first_call_and_twenty_second_calls() {
        let rules = Rules::new(4, 10, false).unwrap();
        assert_eq!(representatives(rules, &rules.codes()).1.len(), 1);
        let board = Board::with_clues(rules, [rules.parse_row("0123=0-1").unwrap()]);
        assert_eq!(representatives(rules, board.candidates()).1.len(), 20);
    }

    proptest! {
        #![proptest_config(config(200))]

        #[test]
        fn symmetries_keep_the_set_and_representatives_cover_every_call((rules, set) in position(1500, 1500)) {
            let (symmetry, calls) = representatives(rules, &set);
            for map in symmetry.maps.iter().chain(&symmetry.generators) {
                prop_assert!(set.iter().all(|&code| set.binary_search(&map.apply(code)).is_ok()));
            }
            prop_assert!(calls.iter().all(|&call| symmetry.has_representative_order(call)));
            prop_assert_eq!(symmetry.orbits(calls), rules.calls());
        }
    }
}
