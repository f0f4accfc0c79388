//! The players: the trait that they share, and those built into the engine.

mod expert;
mod fallible;
pub(crate) mod forfeit;
pub(crate) mod habits;
mod heuristics;
pub(crate) mod mix;
pub(crate) mod names;
mod playout;
mod quick_games;
pub(crate) mod rival;

use expert::Repertoire;
use forfeit::Forfeit;
use habits::Taste;
use mix::PlainChoice;
use names::{Level, Strategy, Style};
use numeron_rules::{Action, Code, Kit, Rules, TurnStep, View};
use numeron_search::{Measure, Standing};
use rival::Dossier;

use crate::play::analysis::{Analyst, lowest_best_call};
use crate::play::effort::Effort;
use crate::play::forecast::{Forecast, optimal_call, relabelled};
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
    repertoire: Repertoire,
    /// What the rival expects of its opponent's secret.
    taste: Option<Taste>,
}

impl Player for Computer {
    fn act(&mut self, view: View<'_>, rng: &mut Rng) -> Result<Action, Forfeit> {
        Ok(Position::of(view).map_or(Action::Resign, |position| self.choose(&position, view.secret(), rng)))
    }
}

impl Computer {
    /// A player of this style.
    pub fn new(style: Style) -> Computer {
        Computer { style, analyst: Analyst::default(), repertoire: Repertoire::default(), taste: None }
    }

    /// Tells the rival whom it plays next, under these rules. Until then it plays as the master.
    pub fn brief(&mut self, rules: Rules, dossier: &Dossier) {
        self.taste = dossier.taste(rules).filter(|_| self.style == Style::Level(Level::Rival));
    }

    /// The kit of `size` items that it takes, not knowing the opponent's.
    pub fn choose_kit(&self, rules: Rules, size: usize, rng: &mut Rng) -> Kit {
        let kits: Vec<Kit> = Kit::all_of_size(rules, size).collect();
        match self.style {
            _ if kits.is_empty() => Kit::default(),
            Style::Level(Level::Expert | Level::Master | Level::Rival) | Style::Playout => {
                choose_kit(rules, &kits, rng)
            }
            _ => pick(&kits, rng),
        }
    }

    fn choose(&mut self, position: &Position<'_>, secret: Option<Code>, rng: &mut Rng) -> Action {
        let item = match self.style {
            Style::Level(Level::Master | Level::Rival) if PlainChoice::of(position).is_none() => {
                Some(match items::master::act(position, secret, rng) {
                    Action::Call(call) => Action::Call(self.aimed_call(position, rng).unwrap_or(call)),
                    item => item,
                })
            }
            Style::Level(Level::Beginner | Level::Casual) => heuristics::on_a_whim(position, secret, rng),
            Style::Playout if position.rules().allows_items() => Some(playout::act(position, secret, rng)),
            Style::TunedThumb => heuristics::TUNED.item(position, secret, rng),
            _ => heuristics::STOCK.item(position, secret, rng),
        };
        match item {
            Some(action) => action,
            None if position.turn.step == TurnStep::Defend => Action::Pass,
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
                match PlainChoice::of(position).and_then(|_| self.repertoire.calls(rules, candidates)) {
                    Some(calls) => pick(&calls, rng),
                    None => optimal_call(board, &any_relabelling(rules, rng), effort.own_call()),
                }
            }
            Style::Level(Level::Master) | Style::MasterThumb => self.master_call(position, rng),
            Style::Level(Level::Rival) => {
                self.aimed_call(position, rng).unwrap_or_else(|| self.master_call(position, rng))
            }
            Style::Thumb | Style::TunedThumb | Style::Playout => heuristics::thumb_call(board),
            Style::Strategy(Strategy::Random) => pick(candidates, rng),
            Style::Strategy(Strategy::Race) if position.theirs.has_hit() => candidates[0],
            Style::Strategy(Strategy::Race) => self.race_call(
                rules,
                Standing { mine: candidates, theirs: position.theirs.candidates(), seat: position.seat },
            ),
            Style::Strategy(strategy) => fixed_call(strategy, rules, candidates, effort),
        }
    }

    /// Where the race is not solved, a random relabelling keeps any secret from being a weak spot.
    fn master_call(&mut self, position: &Position<'_>, rng: &mut Rng) -> Code {
        let Some(choice) = PlainChoice::of(position) else { return items::master::call(position, rng) };
        if let Some(calls) = self.master_calls(choice) {
            return pick(&calls, rng);
        }
        let (rules, map) = (choice.rules, any_relabelling(choice.rules, rng));
        let Some((estimator, standing)) = self.analyst.estimator(rules).zip(choice.standing()) else {
            return optimal_call(position.mine, &map, Effort::of_request(rules).own_call());
        };
        let mine = relabelled(standing.mine, &map);
        map.inverse().apply(estimator.best_call(rules, Standing { mine: &mine, ..standing }))
    }

    /// The rival's call where some candidates stand out. It plays as if there were no others: the race if they
    /// are few, and else for the most information. Of equal calls it prefers the likelier secret.
    fn aimed_call(&mut self, position: &Position<'_>, rng: &mut Rng) -> Option<Code> {
        let (rules, suspects) = (position.rules(), self.taste.as_ref()?.suspects(position.mine)?);
        let race = PlainChoice::of(position).filter(|_| suspects.len() <= Effort::LARGEST_RACE);
        let calls = race.and_then(|choice| self.master_calls(PlainChoice { mine: &suspects, ..choice }));
        let work = Effort::of_request(rules).own_call();
        let calls = calls.unwrap_or_else(|| Measure::Entropy.best_calls_within(rules, &suspects, work).calls);
        Some(self.taste.as_ref()?.pick(&calls, position.mine, rng))
    }

    /// The call of the `race` strategy, with ties going to a candidate and then to the lowest code.
    pub(crate) fn race_call(&mut self, rules: Rules, standing: Standing<'_>) -> Code {
        let effort = Effort::of_request(rules);
        let mut first_best = |calls: &[Code]| {
            self.analyst.race(rules, standing, effort)?.best_among(standing, calls, 1)?.pop()
        };
        first_best(&[standing.mine, &rules.calls()].concat())
            .or_else(|| Some(lowest_best_call(self.analyst.estimator(rules)?, rules, standing)))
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
