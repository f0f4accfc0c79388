//! Proves the best strategy for Mastermind, and shows the bounds as they meet.
//!
//! `cargo run --release -p numeron-search --example solve`

use numeron_rules::Rules;
use numeron_search::{Goal, Solver};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let rules = Rules::new(4, 6, true)?;
    let mut solver = Solver::new(rules, &rules.codes(), Goal::default());
    while !solver.is_done() {
        solver.step(u64::MAX, &|| false);
        println!(
            "at least {:?}, best so far {:?}",
            solver.lower_bound(),
            solver.best().map(|tree| tree.tally().total())
        );
    }
    Ok(())
}
