//! Rates choices with the strongest method that a position allows, within a fixed amount of work.

pub(crate) mod figures;

use figures::{Chance, Expected};
use itertools::Itertools;
use numeron_rules::{Board, Code, Relabelling, Rules};
use numeron_search::{Measure, Plan, Race, Share, Standing, least_totals};

use crate::play::items::{self, Choice};
use crate::play::position::Position;

/// The work for the best strategy of a position. It proves any 4-digit one of 400 candidates.
const PLAN_WORK: u64 = 10_000_000;
/// The work for each further question about a position.
const SIDE_WORK: u64 = 3_000_000;
/// The race of two larger sets is out of reach, except in the smallest games.
const LARGEST_RACE: usize = 48;
/// The work after which a remembered race is dropped, which keeps it near 200 MB at most.
const RACE_MEMORY: u64 = 20_000_000;

/// Choices with their ratings, best first, and the ratings of others that were asked about.
pub(crate) struct Ranking<C, R> {
    pub top: Vec<(C, R)>,
    pub asked: Vec<(C, R)>,
}

/// Analyses positions. What it remembers saves time and never changes an answer.
#[derive(Default)]
pub struct Analyst {
    race: Option<(Rules, Race)>,
}

impl Analyst {
    /// A race search that is ready for the standing, unless it is hopeless.
    pub(crate) fn race(&mut self, rules: Rules, standing: Standing<'_>) -> Option<&mut Race> {
        if Race::has_book(rules) {
            self.race.take_if(|(kept, race)| *kept != rules || race.work() > RACE_MEMORY);
            return Some(&mut self.race.get_or_insert_with(|| (rules, Race::with_book(rules))).1);
        }
        // Here the work is limited, so a search starts afresh, or earlier ones would sway it.
        (rules.code_count() <= 1000 || standing.mine.len().min(standing.theirs.len()) <= LARGEST_RACE).then(
            || {
                let race = &mut self.race.insert((rules, Race::new(rules))).1;
                race.allow(SIDE_WORK);
                race
            },
        )
    }

    /// The mover's chance in a race that is too large to solve.
    pub fn estimate(rules: Rules, standing: Standing<'_>) -> Chance {
        estimated_race(rules, standing, 1, &[]).top[0].1
    }

    /// At least one and up to `count` choices by their chance to win.
    pub(crate) fn by_chance(
        &mut self,
        position: &Position<'_>,
        count: usize,
        asked: &[Choice],
    ) -> Ranking<Choice, Chance> {
        let calls = asked.iter().filter_map(|choice| choice.as_call()).collect_vec();
        let of_calls = |rated: Vec<(Code, Chance)>| {
            rated.into_iter().map(|(call, chance)| (Choice::call(call), chance)).collect()
        };
        let Ranking { top, asked } = match position.standing() {
            Some(standing) => self
                .exact_race(position.rules(), standing, count, &calls)
                .unwrap_or_else(|| estimated_race(position.rules(), standing, count, &calls)),
            None if is_plain_last_call(position) => last_call(position.mine, count, &calls),
            None => return with_items(position, asked),
        };
        Ranking { top: of_calls(top), asked: of_calls(asked) }
    }

    fn exact_race(
        &mut self,
        rules: Rules,
        standing: Standing<'_>,
        count: usize,
        asked: &[Code],
    ) -> Option<Ranking<Code, Chance>> {
        let race = self.race(rules, standing)?;
        let value = race.value(standing)?;
        let best = (race.best_among(standing, &[standing.mine, &rules.codes()].concat(), 1)?.pop()?, value);
        let asked = asked
            .iter()
            .map(|&call| Some((call, Chance::exact(race.value_of_call(standing, call)?))))
            .collect::<Option<_>>()?;
        let top = (count > 1).then(|| race.top_calls(standing, count)).flatten().unwrap_or(vec![best]);
        Some(Ranking {
            top: top.into_iter().map(|(call, share)| (call, Chance::exact(share))).collect(),
            asked,
        })
    }
}

/// What the mover scores if both sides keep to their strategies with the fewest calls.
fn estimate(rules: Rules, standing: Standing<'_>, mine: &Plan, theirs: &Plan) -> Chance {
    Chance::estimate(
        Share::of_strategies(rules, standing.seat, &mine.tree.tally(), &theirs.tree.tally()).chance(),
    )
}

fn estimated_race(
    rules: Rules,
    standing: Standing<'_>,
    count: usize,
    asked: &[Code],
) -> Ranking<Code, Chance> {
    let theirs = Plan::optimal(rules, standing.theirs, SIDE_WORK / 3);
    let Ranking { top, asked } = plans(rules, standing.mine, count, asked, SIDE_WORK);
    let rate = |plans: Vec<(Code, Plan)>| {
        plans.into_iter().map(|(call, plan)| (call, estimate(rules, standing, &plan, &theirs)))
    };
    Ranking {
        top: rate(top).sorted_by(|a, b| b.1.chance.total_cmp(&a.1.chance)).collect(),
        asked: rate(asked).collect(),
    }
}

/// The best plan found, then plans for the most even splits, and plans for the calls asked about.
fn plans(rules: Rules, candidates: &[Code], count: usize, asked: &[Code], work: u64) -> Ranking<Code, Plan> {
    let best = Plan::optimal(rules, candidates, work);
    let even = if count > 1 { Measure::Entropy.top_calls(rules, candidates, count) } else { Vec::new() };
    let top = [best.tree.call()].into_iter().chain(even).unique().take(count.max(1)).collect_vec();
    let work = work.min(SIDE_WORK) / (top.len() - 1 + asked.len()).max(1) as u64;
    let plan = |&call: &Code| {
        (
            call,
            if call == best.tree.call() {
                best.clone()
            } else {
                Plan::starting_with(rules, candidates, call, work)
            },
        )
    };
    Ranking { top: top.iter().map(plan).collect(), asked: asked.iter().map(plan).collect() }
}

fn is_plain_last_call(position: &Position<'_>) -> bool {
    let without_hit = Position { theirs: position.mine, ..*position };
    position.theirs.has_hit() && without_hit.standing().is_some()
}

/// Under equalise the opponent has hit, and only a hit now saves a draw.
fn last_call(board: &Board, count: usize, asked: &[Code]) -> Ranking<Code, Chance> {
    let rate = |&call: &Code| {
        (
            call,
            Chance::exact(Share {
                half_wins: board.is_candidate(call).into(),
                pairs: board.candidates().len() as u64,
            }),
        )
    };
    Ranking {
        top: board.candidates().iter().take(count.max(1)).map(rate).collect(),
        asked: asked.iter().map(rate).collect(),
    }
}

fn with_items(position: &Position<'_>, asked: &[Choice]) -> Ranking<Choice, Chance> {
    let choices = items::choices(position, || items::shortlist(position.mine, &Relabelling::IDENTITY));
    let weighed = items::weigh(position, &[&choices, asked].concat());
    let mut top =
        weighed.into_iter().map(|(choice, chance)| (choice, Chance::estimate(chance))).collect_vec();
    let asked = top.split_off(choices.len());
    // Rounding keeps noise in the last bits from spending an item for nothing.
    top.sort_by_key(|(_, chance)| -(chance.chance * 1e5).round() as i64);
    Ranking { top, asked }
}

/// At least one and up to `count` calls by the calls that they need.
pub(crate) fn by_calls(board: &Board, count: usize, asked: &[Code]) -> Ranking<Code, Expected> {
    let (rules, candidates) = (board.rules(), board.candidates());
    let by_need = |rated: Vec<(Code, Expected)>| {
        rated.into_iter().sorted_by(|a, b| a.1.calls.total_cmp(&b.1.calls)).collect()
    };
    if !board.is_uniform() {
        let rate =
            |calls: &[Code]| calls.iter().map(|&call| (call, expected_calls(board, call, 1))).collect();
        return Ranking {
            top: by_need(rate(&items::shortlist(board, &Relabelling::IDENTITY))),
            asked: rate(asked),
        };
    }
    let rate = |plans: Vec<(Code, Plan)>| plans.iter().map(|(call, plan)| (*call, plan.into())).collect();
    let proven =
        (candidates.len() <= 720).then(|| least_totals(rules, candidates, count, SIDE_WORK)).flatten();
    match proven {
        Some(totals) => Ranking {
            top: totals
                .into_iter()
                .map(|(call, total)| {
                    (call, Expected { calls: f64::from(total) / candidates.len() as f64, proven: true })
                })
                .collect(),
            asked: asked.iter().map(|&call| (call, expected_calls(board, call, asked.len()))).collect(),
        },
        None => {
            let Ranking { top, asked } = plans(rules, candidates, count, asked, PLAN_WORK);
            Ranking { top: by_need(rate(top)), asked: rate(asked) }
        }
    }
}

/// The calls needed if `call` comes next, as one of `questions` that share the work.
pub(crate) fn expected_calls(board: &Board, call: Code, questions: usize) -> Expected {
    if board.is_uniform() {
        (&Plan::starting_with(board.rules(), board.candidates(), call, SIDE_WORK / questions.max(1) as u64))
            .into()
    } else {
        Expected { calls: items::calls_after(board, call), proven: false }
    }
}

/// Every call that is proven to need the fewest calls, if the proof is within reach.
pub(crate) fn all_with_fewest_calls(board: &Board) -> Option<Vec<Code>> {
    let totals =
        board.is_uniform().then(|| least_totals(board.rules(), board.candidates(), 1, 3 * PLAN_WORK))??;
    Some(
        totals
            .iter()
            .take_while(|(_, total)| *total == totals[0].1)
            .map(|&(call, _)| call)
            .sorted()
            .collect(),
    )
}
