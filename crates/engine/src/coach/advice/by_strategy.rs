//! The calls that each kind of strategy advises. Each also fills in what only it knows.

use itertools::Itertools;
use numeron_rules::{Board, Code};

use super::Query;
use super::call_report::CallReport;
use super::reason::Reason;
use super::report::{Advice, ItemReport};
use crate::play::analysis::figures::{Chance, Expected};
use crate::play::analysis::{self, Analyst, Ranking};
use crate::play::items::Choice;
use crate::play::players::names::Strategy;
use crate::play::position::Position;
use crate::play::random::{pick, stream};

/// Reports on the best calls, best first, and on those asked about.
pub(super) struct Reports {
    pub top: Vec<CallReport>,
    pub asked: Vec<CallReport>,
}

pub(super) fn race(
    analyst: &mut Analyst,
    position: &Position<'_>,
    count: usize,
    query: &Query,
    advice: &mut Advice,
) -> Reports {
    let board = position.mine;
    let asked = query.calls.iter().filter(|_| position.is_to_call()).copied().map(Choice::call).collect_vec();
    let Ranking { top, asked } = analyst.by_chance(position, count, &asked);
    advice.win = Some(top[0].1);
    advise_items(&top, advice);
    advice.best = query.all_best.then(|| all_with_best_chance(analyst, position, &top));

    let reports = |rated: &[(Choice, Chance)], count: usize| {
        let report = |(call, win)| CallReport {
            win: Some(win),
            expected: Some(analysis::expected_calls(board, call, 2 * (count + query.calls.len()))),
            ..CallReport::of(board, call)
        };
        calls_among(rated).take(count).map(report).collect()
    };
    Reports { top: reports(&top, count), asked: reports(&asked, asked.len()) }
}

fn calls_among(rated: &[(Choice, Chance)]) -> impl Iterator<Item = (Code, Chance)> {
    rated.iter().filter_map(|&(choice, win)| Some((choice.as_call()?, win)))
}

/// Each item's best use, and what the best choice gains if it is no call.
fn advise_items(ranked: &[(Choice, Chance)], advice: &mut Advice) {
    let verb = |choice: Choice| choice.to_string().split([' ', ':']).next().map(str::to_owned);
    advice.items = ranked
        .iter()
        .filter(|(choice, _)| choice.as_call().is_none())
        .unique_by(|(choice, _)| verb(*choice))
        .map(|&(action, win)| ItemReport { action, win })
        .collect();
    let (choice, win) = ranked[0];
    if choice.as_call().is_none() {
        let keeps_items = |choice: Choice| choice == Choice::Pass || choice.as_call().is_some();
        let rival = ranked.iter().find(|(other, _)| keeps_items(*other) != keeps_items(choice));
        let gain = rival.map_or(0.0, |(_, rival)| (win.chance - rival.chance).max(0.0));
        advice.reason = Reason::Item { choice, gain };
        advice.item = Some(ItemReport { action: choice, win });
    }
}

/// Every call that is proven to be best, or with no proof in reach, the best of those ranked.
fn all_with_best_chance(
    analyst: &mut Analyst,
    position: &Position<'_>,
    ranked: &[(Choice, Chance)],
) -> Vec<Code> {
    let rules = position.rules();
    if let Some(standing) = position.standing()
        && let Some(race) = analyst.race(rules, standing)
        && let Some(proven) = race.best_among(standing, &rules.codes(), usize::MAX)
    {
        return proven;
    }
    // At the last call under equalise, any candidate is as good as another.
    if ranked[0].1.exact && position.theirs.has_hit() {
        return position.mine.candidates().to_vec();
    }
    let found = calls_among(ranked).max_set_by(|a, b| a.1.chance.total_cmp(&b.1.chance));
    found.into_iter().map(|(call, _)| call).sorted().collect()
}

pub(super) fn optimal(board: &Board, count: usize, query: &Query, advice: &mut Advice) -> Reports {
    let Ranking { top, asked } = analysis::by_calls(board, count, &query.calls);
    let ties = top.iter().filter(|(_, expected)| expected.calls == top[0].1.calls);
    let found = || ties.map(|&(call, _)| call).sorted().collect();
    advice.best = query.all_best.then(|| analysis::all_with_fewest_calls(board).unwrap_or_else(found));
    let report = |&(call, expected): &(Code, Expected)| CallReport {
        expected: Some(expected),
        ..CallReport::of(board, call)
    };
    Reports { top: top.iter().take(count).map(report).collect(), asked: asked.iter().map(report).collect() }
}

pub(super) fn one_step(board: &Board, count: usize, query: &Query, advice: &mut Advice) -> Reports {
    let rules = board.rules();
    let candidates = board.candidates();
    let (best, top) = match advice.strategy.measure() {
        Some(measure) => {
            let best = measure.best_calls(rules, candidates);
            let top = if count > 1 { measure.top_calls(rules, candidates, count) } else { best.clone() };
            (best, top)
        }
        None if advice.strategy == Strategy::First => (candidates[..1].to_vec(), candidates.to_vec()),
        None => {
            let drawn = pick(candidates, &mut stream(query.seed, 0));
            (candidates.to_vec(), [drawn].iter().chain(candidates).copied().unique().collect())
        }
    };
    advice.best = query.all_best.then_some(best);
    let report = |&call: &Code| CallReport::of(board, call);
    Reports {
        top: top.iter().take(count).map(report).collect(),
        asked: query.calls.iter().map(report).collect(),
    }
}
