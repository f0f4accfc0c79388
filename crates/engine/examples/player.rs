//! Writes a player, and measures it against the classic computer.
//!
//! `cargo run -p numeron-engine --example player`

use numeron_engine::{Arena, Computer, Forfeit, Level, Player, Rng, Score, Style};
use numeron_rules::{Action, Kit, Rules, View};

/// Calls the middle one of its candidates.
struct Middle;

impl Player for Middle {
    fn act(&mut self, view: View<'_>, _: &mut Rng) -> Result<Action, Forfeit> {
        let candidates = view.mine().candidates();
        Ok(Action::Call(candidates[candidates.len() / 2]))
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arena = Arena::new(Rules::default(), [Kit::default(); 2], 1)?;
    let mut classic = Computer::new(Style::Level(Level::Classic));
    let mut score = Score::default();
    for number in 0..1000 {
        score.add(arena.play(number, &mut Middle, &mut classic).result, 1);
    }
    println!("score {:.3}, 95% interval {:.3?}", score.share(), score.interval());
    Ok(())
}
