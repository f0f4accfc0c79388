//! Seeded randomness, which draws the same on every platform.

use numeron_rules::{Code, Relabelling, Rules};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};

/// A source of random choices.
pub type Rng = ChaCha8Rng;

/// One of the independent streams that a seed holds.
pub fn stream(seed: u64, number: u64) -> Rng {
    let mut rng = Rng::seed_from_u64(seed);
    rng.set_stream(number);
    rng
}

/// Any code, each equally likely.
pub fn any_code(rules: Rules, rng: &mut Rng) -> Code {
    let mut symbols: Vec<u8> = (0..rules.symbols() as u8).collect();
    if rules.repeats() {
        symbols = (0..rules.digits()).map(|_| pick(&symbols, rng)).collect();
    }
    symbols.shuffle(rng);
    rules.code(&symbols[..rules.digits()]).expect("the digits follow the rules")
}

pub(crate) fn any_relabelling(rules: Rules, rng: &mut Rng) -> Relabelling {
    let [sources, names] = [rules.digits(), rules.symbols()].map(|count| {
        let mut order: Vec<u8> = (0..count as u8).collect();
        order.shuffle(rng);
        order
    });
    Relabelling::new(rules, &sources, &names).expect("a shuffle permutes")
}

/// One of `items`, which may not be empty.
pub(crate) fn pick<T: Copy>(items: &[T], rng: &mut Rng) -> T {
    *items.choose(rng).expect("there is something to choose from")
}

/// One of `items`, in proportion to its weight. Some weight must be above zero.
pub(crate) fn pick_weighted<T: Clone>(items: &[(T, f64)], rng: &mut Rng) -> T {
    items.choose_weighted(rng, |item| item.1).expect("some item has weight").0.clone()
}
