//! What a report tells of each player: its calls when it plays alone, and its costliest move.

use itertools::Itertools;
use numeron_engine::{Analyst, Record, Review};
use numeron_rules::{Rules, Side};
use numeron_search::Race;

use super::standings::Standings;
use crate::error::Result;
use crate::local::evaluate::{Evaluation, Solos};
use crate::local::players::Contender;
use crate::local::players::mishaps::OnIllegal;
use crate::local::players::watched::Patience;
use crate::local::settings::{Local, Watcher};

/// The most games that each player plays alone. All get the same secrets.
const SOLO_GAMES: u64 = 200;
/// A game with more actions is not reviewed.
const LONGEST_REVIEWED: usize = 100;

pub struct Portrait {
    pub alone: Evaluation,
    /// The games that were searched for its costliest move.
    pub reviewed: usize,
    pub costliest: Option<CostliestMove>,
}

/// A game whose turning point is a player's costliest move.
pub struct CostliestMove {
    pub opponent: usize,
    /// The game's number, from 0.
    pub number: u64,
    pub review: Review,
    /// The move's index in the review.
    pub at: usize,
}

/// The games of each pairing to review, so that each of `players` gets enough. Larger games take far longer.
pub fn games_to_review(rules: Rules, players: usize) -> u64 {
    let each: u64 = if Race::is_quick(rules) { 40 } else { 6 };
    each.div_ceil(players as u64 - 1)
}

impl Portrait {
    pub fn of(
        at: usize,
        player: &Contender,
        standings: &Standings,
        analyst: &mut Analyst,
        local: &Local,
        watcher: &dyn Watcher,
    ) -> Result<Portrait> {
        let rules = standings.voice.rules;
        let patience = Patience { on_illegal: OnIllegal::Forfeit, max_calls: None };
        let alone =
            Solos { player, rules, games: Some(SOLO_GAMES), patience }
                .play(local, watcher, &|_| watcher.has_stopped())?;
        let count = games_to_review(rules, standings.players.len());
        let (mut reviewed, mut slips) = (0, Vec::new());
        for (pair, pairing) in &standings.pairings {
            let Some(side) = pair.iter().position(|&one| one == at) else { continue };
            let games = pairing
                .records
                .range(..count)
                .filter(|(_, record)| record.action_count() <= LONGEST_REVIEWED);
            for (&number, record) in games.take_while(|_| !watcher.has_stopped()) {
                let seat = if side == 0 { record.you() } else { record.you().other() };
                let Ok(review) = analyst.review(&Record::new(&record.replay(), record.secrets(), seat).log())
                else {
                    continue;
                };
                reviewed += 1;
                slips.extend(review.turning_point.map(|at| CostliestMove {
                    opponent: pair[1 - side],
                    number,
                    review,
                    at,
                }));
            }
        }
        let loss = |slip: &CostliestMove| slip.review.moves[slip.at].loss;
        let costliest = slips.into_iter().max_by(|one, other| loss(one).total_cmp(&loss(other)));
        Ok(Portrait { alone, reviewed, costliest })
    }
}

impl CostliestMove {
    /// What the player had learnt before the move.
    pub fn earlier_rows(&self) -> Vec<String> {
        let own = self.review.moves[..self.at].iter().filter(|made| made.by == Side::Me);
        own.filter_map(|made| Some(made.row?.to_string())).collect_vec()
    }
}
