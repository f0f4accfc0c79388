//! How the rival departs from the master: it aims at the secrets that a person likes, and hides from their opening.

use itertools::Itertools;
use numeron_rules::{Board, Code, Rules};
use numeron_search::Partition;
use rand::RngExt;

use super::habits::{Favourites, Taste};
use crate::play::random::{Rng, pick, pick_weighted};

/// How much more of the chance than of the candidates the suspects must hold. Less does not make up for
/// leaving the master's call.
const LEAST_EDGE: f64 = 0.1;

/// What the rival knows of a person: the secrets and the first calls of their finished games, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dossier {
    pub(crate) secrets: Vec<Code>,
    pub(crate) openings: Vec<Code>,
}

impl Dossier {
    /// The most secrets, and the most openings, that it holds.
    pub const GAMES: usize = 30;

    /// Adds what one more game has shown, and forgets the oldest.
    pub fn note(&mut self, secret: Option<Code>, opening: Option<Code>) {
        for (codes, code) in [(&mut self.secrets, secret), (&mut self.openings, opening)] {
            codes.extend(code);
            codes.drain(..codes.len().saturating_sub(Dossier::GAMES));
        }
    }

    pub(crate) fn taste(&self, rules: Rules) -> Option<Taste> {
        (!self.secrets.is_empty()).then(|| Taste::of(rules, &self.secrets))
    }

    pub(crate) fn favourite_openings(&self, rules: Rules) -> Favourites {
        Favourites::of(&self.openings, rules.call_count())
    }

    /// As often as it expects a favourite opening, a secret of which that call tells little. Every code stays
    /// possible, in proportion to the square of the candidates that the call would leave with it.
    pub(crate) fn hiding_place(&self, rules: Rules, rng: &mut Rng) -> Option<Code> {
        let favourites = self.favourite_openings(rules);
        rng.random_bool(favourites.rate).then(|| {
            let partition = Partition::new(&rules.codes(), pick_weighted(&favourites.shares, rng));
            let weighed = partition.parts().map(|(_, part)| (part, (part.len() as u64).pow(3) as f64));
            pick(pick_weighted(&weighed.collect_vec(), rng), rng)
        })
    }
}

impl Taste {
    /// The candidates that stand out, if the rival gains by going after them alone. A SHUFFLE or a CHANGE
    /// makes a secret of which the person's habits say nothing.
    pub(super) fn suspects(&self, board: &Board) -> Option<Vec<Code>> {
        if board.clues().iter().any(|clue| clue.moves_secret()) {
            return None;
        }
        let chances = board.candidates().iter().map(|&code| (code, self.chance(code))).collect_vec();
        let total: f64 = chances.iter().map(|(_, chance)| chance).sum();
        // The chance that the true secret has, on average.
        let typical = chances.iter().map(|(_, chance)| chance * chance).sum::<f64>() / total;
        let likely = chances.iter().filter(|(_, chance)| *chance >= typical / 2.0);
        let held = likely.clone().map(|(_, chance)| chance).sum::<f64>() / total;
        let suspects = likely.map(|&(code, _)| code).collect_vec();
        (held - suspects.len() as f64 / chances.len() as f64 >= LEAST_EDGE).then_some(suspects)
    }

    /// One of `calls`, in proportion to its chance to hit, or any if none can.
    pub(super) fn pick(&self, calls: &[Code], board: &Board, rng: &mut Rng) -> Code {
        let possible = calls.iter().filter(|&&call| board.is_candidate(call));
        let possible = possible.map(|&call| (call, self.chance(call))).collect_vec();
        if possible.is_empty() { pick(calls, rng) } else { pick_weighted(&possible, rng) }
    }
}
