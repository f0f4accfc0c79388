//! The best reply to a built-in player or to a fixed strategy.

use itertools::Itertools;
use numeron_rules::{BySeat, Code, Rules, Seat};
use numeron_search::{Mix, Policy, Race, Tree, best_reply};

use super::Arena;
use crate::play::fixed::thumb_tree;
use crate::play::players::Computer;
use crate::play::players::mix::PlainChoice;
use crate::play::players::names::{Level, Strategy, Style};

/// Why a best reply cannot be worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BestReplyError {
    /// The races of the game are not [quick](Race::is_quick) to solve.
    #[error("the game is too large for a best reply")]
    TooLarge,
    /// The player's calls do not follow from the candidates with known probabilities.
    #[error("the player's probabilities are not known")]
    NoProbabilities,
}

impl Arena {
    /// The most that anybody can score against `player` in each seat, without items, a draw counting
    /// half. That takes an opponent who knows the player's rule and also uses its own secret.
    ///
    /// # Errors
    /// If the game is too large, or the player is one that forgets.
    pub fn best_reply(rules: Rules, player: Style) -> Result<BySeat<f64>, BestReplyError> {
        check_size(rules)?;
        if matches!(player, Style::Thumb | Style::TunedThumb) {
            return Arena::best_reply_to_tree(
                rules,
                &thumb_tree(rules).ok_or(BestReplyError::NoProbabilities)?,
            );
        }
        let (mut computer, codes) = (Computer::new(player), rules.codes());
        let start = PlainChoice { rules, mine: &codes, theirs: Some(&codes), seat: Seat::First };
        computer.equally_likely_calls(start).ok_or(BestReplyError::NoProbabilities)?;
        Ok(best_reply(rules, &mut BuiltIn { rules, style: player, computer }))
    }

    /// The same against a fixed strategy for all codes of the game.
    ///
    /// # Errors
    /// If the game is too large.
    pub fn best_reply_to_tree(rules: Rules, tree: &Tree) -> Result<BySeat<f64>, BestReplyError> {
        check_size(rules)?;
        Ok(best_reply(rules, &mut Following(tree)))
    }
}

fn check_size(rules: Rules) -> Result<(), BestReplyError> {
    Race::is_quick(rules).then_some(()).ok_or(BestReplyError::TooLarge)
}

struct BuiltIn {
    rules: Rules,
    style: Style,
    computer: Computer,
}

impl Policy for BuiltIn {
    fn mix(&mut self, mine: &[Code], theirs: Option<&[Code]>, seat: Seat) -> Mix {
        let calls = self.computer.equally_likely_calls(PlainChoice { rules: self.rules, mine, theirs, seat });
        let calls = calls.expect("a player that lists its first calls in a small game lists them all");
        calls.iter().map(|&call| (call, 1.0 / calls.len() as f64)).collect()
    }

    /// The strategies give ties to the lowest code.
    fn ignores_labels(&self) -> bool {
        !matches!(self.style, Style::Strategy(strategy) if strategy != Strategy::Random)
    }

    fn ignores_opponent(&self) -> bool {
        !matches!(
            self.style,
            Style::Level(Level::Master | Level::Rival) | Style::MasterThumb | Style::Strategy(Strategy::Race)
        )
    }
}

struct Following<'a>(&'a Tree);

impl Policy for Following<'_> {
    /// The node of a set is the first whose call hits or splits it.
    fn mix(&mut self, mine: &[Code], _: Option<&[Code]>, _: Seat) -> Mix {
        let mut node = self.0;
        while let Ok(reply) = mine.iter().map(|&secret| node.call().score(secret)).all_equal_value()
            && let Some(next) = node.after(reply)
        {
            node = next;
        }
        vec![(node.call(), 1.0)]
    }

    fn ignores_labels(&self) -> bool {
        false
    }

    fn ignores_opponent(&self) -> bool {
        true
    }
}
