//! Referees a game between two players who always call their lowest candidate.
//!
//! `cargo run -p numeron-rules --example referee`

use numeron_rules::{Action, BySeat, Event, Match, Phase, Rules};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let rules = Rules::default();
    let mut game =
        Match::new(rules, BySeat::new(Some(rules.parse_code("017")?), Some(rules.parse_code("718")?)))?;
    while let Phase::Call(seat) = game.phase() {
        // A player gets a view, which has no place for the opponent's secret.
        let call = game.view(seat).mine().candidates()[0];
        for event in game.apply(seat, Action::Call(call))? {
            match event {
                Event::Learnt { by, clue, remaining } => println!("{by:?}: {clue}, {remaining} left"),
                other => println!("{other:?}"),
            }
        }
    }
    Ok(())
}
