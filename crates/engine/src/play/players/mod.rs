//! The players: the trait that they share, and those built into the engine.

mod fallible;
pub(crate) mod forfeit;
mod heuristics;
pub(crate) mod names;

use forfeit::Forfeit;
use names::{Level, Strategy, Style};
use numeron_rules::{Action, Code, Kit, Rules, Step, View};
use numeron_search::Measure;
use rand::seq::SliceRandom;

use crate::play::analysis::Analyst;
use crate::play::effort::Effort;
use crate::play::forecast::{Forecast, optimal_call};
use crate::play::items;
use crate::play::items::kits::choose_kit;
use crate::play::position::Position;
use crate::play::random::{Rng, any_code, any_relabelling, pick};

/// Anything that can play a seat. It sees a [`View`], and so cannot cheat.
pub trait Player {
    /// The action to take, when the match waits for this seat.
    ///
    /// # Errors
    /// If the player cannot go on, and so loses the game.
    fn act(&mut self, view: View<'_>, rng: &mut Rng) -> Result<Action, Forfeit>;

    /// Tells the player that a game has ended.
    fn finish(&mut self, _view: View<'_>) {}
}

/// A player built into the engine. What it remembers between moves only saves time.
pub struct Computer {
    style: Style,
    analyst: Analyst,
}

impl Player for Computer {
    fn act(&mut self, view: View<'_>, rng: &mut Rng) -> Result<Action, Forfeit> {
        Ok(Position::of(view).map_or(Action::Resign, |position| self.choose(&position, view.secret(), rng)))
    }
}

impl Computer {
    /// A player of this style.
    pub fn new(style: Style) -> Computer {
        Computer { style, analyst: Analyst::default() }
    }

    /// The kit of `size` items that it takes, not knowing the opponent's.
    pub fn choose_kit(&self, rules: Rules, size: usize, rng: &mut Rng) -> Kit {
        let kits: Vec<Kit> = Kit::all_of_size(rules, size).collect();
        match self.style {
            _ if kits.is_empty() => Kit::default(),
            Style::Level(Level::Expert | Level::Master) => choose_kit(rules, &kits, rng),
            _ => pick(&kits, rng),
        }
    }

    fn choose(&mut self, position: &Position<'_>, secret: Option<Code>, rng: &mut Rng) -> Action {
        let item = match self.style {
            Style::Level(Level::Master) if position.standing().is_none() => {
                Some(items::act(position, secret, rng))
            }
            Style::Level(Level::Beginner | Level::Casual) => heuristics::on_a_whim(position, secret, rng),
            _ => heuristics::by_thumb(position, secret, rng),
        };
        match item {
            Some(action) => action,
            None if position.turn.step == Step::Defend => Action::Pass,
            None => Action::Call(self.call(position, rng)),
        }
    }

    pub(crate) fn call(&mut self, position: &Position<'_>, rng: &mut Rng) -> Code {
        let rules = position.rules();
        let board = position.mine;
        let candidates = board.candidates();
        let effort = Effort::of_request(rules);
        match self.style {
            Style::Level(Level::Beginner) => fallible::call(board, fallible::BEGINNER_LAPSES, rng),
            Style::Level(Level::Casual) => fallible::call(board, fallible::CASUAL_LAPSES, rng),
            Style::Level(Level::Classic) if board.clues().is_empty() => any_code(rules, rng),
            Style::Level(Level::Classic) => pick(
                &Measure::LargestPart.best_calls_within(rules, candidates, effort.one_step_call()).calls,
                rng,
            ),
            Style::Level(Level::Expert) => {
                optimal_call(board, &any_relabelling(rules, rng), effort.own_call())
            }
            Style::Level(Level::Master) | Style::MasterThumb => {
                let Some(standing) = position.standing() else { return items::call(position, rng) };
                let mut calls = rules.codes();
                calls.shuffle(rng);
                let exact = self
                    .analyst
                    .race(rules, standing, effort)
                    .and_then(|race| race.best_among(standing, &calls, 1)?.pop());
                exact.unwrap_or_else(|| optimal_call(board, &any_relabelling(rules, rng), effort.own_call()))
            }
            Style::Thumb => heuristics::thumb_call(board),
            Style::Strategy(Strategy::Random) => pick(candidates, rng),
            Style::Strategy(Strategy::Race) if position.theirs.has_hit() => candidates[0],
            Style::Strategy(Strategy::Race) => self.race_call(
                rules,
                numeron_search::Standing {
                    mine: candidates,
                    theirs: position.theirs.candidates(),
                    seat: position.seat,
                },
            ),
            Style::Strategy(strategy) => fixed_call(strategy, rules, candidates, effort),
        }
    }

    /// The call of the `race` strategy, with ties going to a candidate and then to the lowest code.
    pub(crate) fn race_call(&mut self, rules: Rules, standing: numeron_search::Standing<'_>) -> Code {
        let effort = Effort::of_request(rules);
        let mut first_best = |calls: &[Code]| {
            self.analyst.race(rules, standing, effort)?.best_among(standing, calls, 1)?.pop()
        };
        first_best(&[standing.mine, &rules.codes()].concat())
            .unwrap_or_else(|| fixed_call(Strategy::Optimal, rules, standing.mine, effort))
    }
}

/// The call of a strategy that looks at nothing but its own candidates.
pub(crate) fn fixed_call(strategy: Strategy, rules: Rules, candidates: &[Code], effort: Effort) -> Code {
    match strategy.measure() {
        Some(_) if candidates.len() <= 2 => candidates[0],
        Some(measure) => measure.top_calls_within(rules, candidates, 1, effort.one_step_call()).calls[0],
        None if strategy == Strategy::First => candidates[0],
        None => Forecast::best(rules, candidates, effort.own_call()).call,
    }
}
