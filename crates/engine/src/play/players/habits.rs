//! What some codes say of the next one that the same person will choose.
//!
//! Each habit is weighed against chance by Bayes' rule, and starts out unlikely. So codes that were drawn at
//! random seldom show one, and then only faintly. `docs/researchers/strength.md` has the method.

use itertools::{Itertools, chain};
use numeron_rules::{Code, MAX_DIGITS, MAX_SYMBOLS, Rules};

/// How often somebody who has favourites may go back to one, and the odds of each rate before any game.
const RETURN_RATES: [f64; 4] = [0.2, 0.5, 0.9, 0.98];
const RETURN_ODDS: f64 = 0.025;
/// What a favourite keeps of its weight with each later game.
const FADING: f64 = 0.9;
/// A leaning with lower odds is not acted on.
const LEAST_ODDS: f64 = 0.25;

/// Something that a code may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Feature {
    /// This symbol, anywhere.
    Holds(u8),
    /// A symbol at one place, from 0 on the left.
    At { place: u8, symbol: u8 },
    /// Each symbol is higher than the one before.
    Rises,
}

impl Feature {
    const COUNT: usize = MAX_SYMBOLS * (1 + MAX_DIGITS) + 1;

    fn all(rules: Rules) -> impl Iterator<Item = Feature> {
        let symbols = 0..rules.symbols() as u8;
        let placed = (0..rules.digits() as u8).cartesian_product(symbols.clone());
        let placed = placed.map(|(place, symbol)| Feature::At { place, symbol });
        chain!(symbols.map(Feature::Holds), placed, [Feature::Rises])
    }

    fn index(self) -> usize {
        match self {
            Feature::Holds(symbol) => symbol.into(),
            Feature::At { place, symbol } => MAX_SYMBOLS * usize::from(1 + place) + usize::from(symbol),
            Feature::Rises => Feature::COUNT - 1,
        }
    }

    pub fn is_in(self, code: Code) -> bool {
        match self {
            Feature::Holds(symbol) => code.holds(symbol),
            Feature::At { place, symbol } => code.digit(place.into()) == symbol,
            Feature::Rises => code.digits().is_sorted_by(|one, next| one < next),
        }
    }

    /// The share of `codes` that has each feature, by its index.
    fn shares(codes: &[Code]) -> [f64; Feature::COUNT] {
        let mut counts = [0_u32; Feature::COUNT];
        for &code in codes {
            for (place, symbol) in (0..).zip(code.digits()) {
                let is_first_copy = !code.digits().take(place.into()).any(|earlier| earlier == symbol);
                counts[Feature::Holds(symbol).index()] += u32::from(is_first_copy);
                counts[Feature::At { place, symbol }.index()] += 1;
            }
            counts[Feature::Rises.index()] += u32::from(Feature::Rises.is_in(code));
        }
        counts.map(|count| f64::from(count) / codes.len() as f64)
    }

    /// The odds, before any game, that a person has a habit about it. A 0 is the easiest digit to forget.
    fn prior_odds(self, rules: Rules) -> f64 {
        match self {
            Feature::Holds(symbol) if rules.alphabet().characters()[usize::from(symbol)] == '0' => 0.1,
            Feature::Holds(_) | Feature::Rises => 0.02,
            Feature::At { .. } => 0.003,
        }
    }
}

/// A feature that a person seems to seek or to shun.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Leaning {
    pub feature: Feature,
    /// That it is a habit, and not chance.
    pub odds: f64,
    /// The share of all codes that have the feature.
    pub by_chance: f64,
    /// The share of the person's codes that will, if it is a habit.
    pub by_habit: f64,
}

impl Leaning {
    /// A habit may have any rate, by Jeffreys' prior. Only a symbol can be shunned.
    fn of(feature: Feature, by_chance: f64, rules: Rules, codes: &[Code]) -> Option<Leaning> {
        let (mut odds, mut had, mut by_habit) = (feature.prior_odds(rules), 0.5, 0.5);
        for (&code, seen) in codes.iter().zip(2..) {
            let has = feature.is_in(code);
            odds *= if has { by_habit / by_chance } else { (1.0 - by_habit) / (1.0 - by_chance) };
            had += f64::from(u8::from(has));
            by_habit = had / f64::from(seen);
        }
        let is_likely = odds >= LEAST_ODDS && (by_habit > by_chance || matches!(feature, Feature::Holds(_)));
        is_likely.then_some(Leaning { feature, odds, by_chance, by_habit })
    }

    /// By how much it makes `code` likelier.
    fn factor(self, code: Code) -> f64 {
        let if_habit = match self.feature.is_in(code) {
            true => self.by_habit / self.by_chance,
            false => (1.0 - self.by_habit) / (1.0 - self.by_chance),
        };
        (1.0 + self.odds * if_habit) / (1.0 + self.odds)
    }
}

/// How far a person goes back to codes that they chose before.
#[derive(Clone, Debug)]
pub(crate) struct Favourites {
    /// That they do, and do not only happen to.
    pub odds: f64,
    /// The chance that the next code is such a return.
    pub rate: f64,
    /// The code of each game, with the share of the returns that go to it.
    pub shares: Vec<(Code, f64)>,
}

impl Favourites {
    /// From codes in the order of their games, each one of `choices` that were open.
    pub fn of(codes: &[Code], choices: usize) -> Favourites {
        let (mut shares, mut total) = (Vec::<(Code, f64)>::new(), 0.0);
        let mut odds = RETURN_RATES.map(|_| RETURN_ODDS);
        for &code in codes {
            let lift = if shares.is_empty() { 1.0 } else { share_of(&shares, code) * choices as f64 };
            odds.iter_mut().zip(RETURN_RATES).for_each(|(odds, rate)| *odds *= 1.0 - rate + rate * lift);
            total = FADING * total + 1.0;
            shares.iter_mut().for_each(|(_, share)| *share *= 1.0 - 1.0 / total);
            shares.push((code, 1.0 / total));
        }
        let returns: f64 = odds.iter().zip(RETURN_RATES).map(|(odds, rate)| odds * rate).sum();
        let odds: f64 = odds.iter().sum();
        Favourites { odds, rate: if codes.is_empty() { 0.0 } else { returns / (1.0 + odds) }, shares }
    }
}

fn share_of(shares: &[(Code, f64)], code: Code) -> f64 {
    shares.iter().filter(|(favourite, _)| *favourite == code).map(|(_, share)| share).sum()
}

/// A person's way of choosing secrets.
#[derive(Clone, Debug)]
pub(crate) struct Taste {
    pub favourites: Favourites,
    pub leanings: Vec<Leaning>,
    /// The sum over all codes of what the leanings make of each.
    total: f64,
}

impl Taste {
    /// From secrets in the order of their games. A favourite counts once towards the leanings.
    pub fn of(rules: Rules, secrets: &[Code]) -> Taste {
        let (all, distinct) = (rules.codes(), secrets.iter().copied().unique().collect_vec());
        let shares = Feature::shares(&all);
        let leanings = Feature::all(rules)
            .map(|feature| (feature, shares[feature.index()]))
            .filter(|&(_, share)| 0.0 < share && share < 1.0)
            .filter_map(|(feature, share)| Leaning::of(feature, share, rules, &distinct))
            .collect();
        let taste = Taste { favourites: Favourites::of(secrets, all.len()), leanings, total: 1.0 };
        Taste { total: all.iter().map(|&code| taste.liking(code)).sum(), ..taste }
    }

    fn liking(&self, code: Code) -> f64 {
        self.leanings.iter().map(|leaning| leaning.factor(code)).product()
    }

    /// The chance that `code` is the next secret. It is never 0.
    pub fn chance(&self, code: Code) -> f64 {
        let Favourites { rate, shares, .. } = &self.favourites;
        rate * share_of(shares, code) + (1.0 - rate) * self.liking(code) / self.total
    }
}

#[cfg(test)]
#[test]
fn shares_are_those_of_a_plain_count_and_chances_add_up_to_one() {
    use numeron_rules::NamedGame;

    for rules in [Rules::default().without_leading_zero().unwrap(), NamedGame::Mastermind.rules()] {
        let all = rules.codes();
        let shares = Feature::shares(&all);
        for feature in Feature::all(rules) {
            let count = all.iter().filter(|&&code| feature.is_in(code)).count();
            assert_eq!(shares[feature.index()], count as f64 / all.len() as f64, "{feature:?}");
        }
        let taste = Taste::of(rules, &all[..8].repeat(2));
        assert!(!taste.leanings.is_empty() && taste.favourites.odds > 1.0);
        assert!((all.iter().map(|&code| taste.chance(code)).sum::<f64>() - 1.0).abs() < 1e-9);
    }
}
