//! Two deterministic strategies over every pair of secrets.

use itertools::iproduct;
use numeron_rules::{BySeat, Code, Rules, Seat};
use numeron_search::{Partition, Standing, Tree};

use super::score::Score;
use super::script::Script;
use crate::game::stats::GameResult;
use crate::play::evaluate::strategy_for;
use crate::play::players::Computer;
use crate::play::players::names::{Strategy, Style};

/// A side's candidates, and its strategy for them unless it watches the opponent.
type Progress<'a> = (&'a [Code], Option<&'a Script>);

/// A player whose calls follow from the rows.
pub enum Fixed {
    /// One of the engine's strategies.
    Strategy(Strategy),
    /// A strategy that is written out.
    Tree(Tree),
    /// The calls that a player was seen to make.
    Script(Script),
}

impl Fixed {
    pub(super) fn is_countable(&self, rules: Rules) -> bool {
        match self {
            Fixed::Strategy(Strategy::Random) => false,
            Fixed::Strategy(Strategy::Race) => rules.call_count() <= 1000,
            _ => true,
        }
    }
}

/// The results of the first seat.
pub(super) fn score(rules: Rules, players: BySeat<&Fixed>) -> Score {
    let scripts = players.map(|player| match player {
        Fixed::Strategy(Strategy::Race) => None,
        Fixed::Strategy(strategy) => Some(Script::from(&strategy_for(rules, *strategy, 0).tree)),
        Fixed::Tree(tree) => Some(tree.into()),
        Fixed::Script(script) => Some(script.clone()),
    });
    let mut walk = Walk {
        rules,
        racer: Computer::new(Style::Strategy(Strategy::Race)),
        score: Score { exact: true, ..Score::default() },
    };
    if let (Some(first), Some(second)) = (&scripts.first, &scripts.second) {
        let (first, second) = (first.tally(), second.tally());
        for ((own, own_games), (other, other_games)) in
            iproduct!(first.by_calls().iter().enumerate(), second.by_calls().iter().enumerate())
        {
            let tie = if rules.equalise() { GameResult::Draw } else { GameResult::Win };
            walk.score.add(
                if own == other {
                    tie
                } else if own < other {
                    GameResult::Win
                } else {
                    GameResult::Loss
                },
                own_games * other_games,
            );
        }
    } else {
        let codes = rules.codes();
        walk.turn(Seat::First, (&codes, scripts.first.as_ref()), (&codes, scripts.second.as_ref()));
    }
    walk.score
}

struct Walk {
    rules: Rules,
    racer: Computer,
    score: Score,
}

impl Walk {
    fn turn(&mut self, seat: Seat, (mine, script): Progress<'_>, waiter: Progress<'_>) {
        let call = script.map_or_else(
            || self.racer.race_call(self.rules, Standing { mine, theirs: waiter.0, seat }),
            |script| script.call,
        );
        for (reply, part) in Partition::new(mine, call).parts() {
            if reply != self.rules.hit() {
                self.turn(seat.other(), waiter, (part, script.and_then(|script| script.after(reply))));
            } else if seat == Seat::First {
                let draws = u64::from(self.rules.equalise() && waiter.1.is_none_or(|script| script.can_hit));
                self.score.add(GameResult::Draw, draws);
                self.score.add(GameResult::Win, waiter.0.len() as u64 - draws);
            } else {
                self.score.add(GameResult::Loss, waiter.0.len() as u64);
            }
        }
    }
}
