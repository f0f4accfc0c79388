//! Where the computer's levels stand on the scale, and which of them suits a rank.

use numeron_rules::NamedGame;

use super::scale::Rank;
use crate::play::players::names::Level;

/// For each named game, the average step of each level when it plays alone.
/// `cargo bench -p numeron-app --bench rank -- levels` measures them, and fails if one is off by more than a step.
const STEPS: [[u8; Level::ALL.len()]; NamedGame::ALL.len()] = [
    [2, 7, 20, 26, 26, 26],
    [1, 6, 19, 26, 26, 26],
    [1, 6, 19, 26, 26, 26],
    [0, 4, 20, 26, 26, 26],
    [0, 4, 24, 26, 26, 26],
];
/// The steps that are left to each level which the scale cannot tell from the one above.
const ROOM: usize = 2;

impl Level {
    /// The step at which its calls stand in a named game.
    pub fn step(self, game: NamedGame) -> u8 {
        STEPS[game as usize][self as usize]
    }

    /// The level that stands nearest to a step. Those at the top share the highest steps between them.
    pub(super) fn for_step(step: u8, game: NamedGame) -> Level {
        let is_reached = |&at: &usize| {
            let halfway = (Level::ALL[at - 1].step(game) + Level::ALL[at].step(game)).div_ceil(2);
            step >= halfway.min(Rank::TOP - (ROOM * (Level::ALL.len() - 1 - at)) as u8)
        };
        Level::ALL[(1..Level::ALL.len()).take_while(is_reached).count()]
    }
}

#[cfg(test)]
#[test]
fn every_level_is_offered_at_some_rank_and_a_higher_rank_never_gets_a_weaker_one() {
    use itertools::Itertools;

    for &game in NamedGame::ALL {
        let offered = (0..=Rank::TOP).map(|step| Level::for_step(step, game)).dedup().collect_vec();
        assert_eq!(offered, Level::ALL, "{game}");
    }
}
