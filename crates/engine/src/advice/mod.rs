//! The advisor: what is known, what to call, and why.

mod conflict;
mod reason;

use std::collections::BTreeMap;

pub use conflict::{Conflict, Repair};
use itertools::Itertools;
use numeron_rules::{Board, Clue, Code, Item, Reply};
use numeron_search::Partition;
use reason::Reason;
use serde::Serialize;

use crate::analysis::{self, Analyst, Chance, Expected, Ranking};
use crate::memo::total_weight;
use crate::position::{Moment, Position};
use crate::random::{pick, stream};
use crate::tactics::Choice;
use crate::text::{Explain, Language};
use crate::{Memo, Side, Strategy};

/// What to ask the advisor for.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Query {
    /// By default `race` if the opponent's rows are known, and else `optimal`.
    pub strategy: Option<Strategy>,
    /// How many of the best calls to report, at least one.
    pub top: usize,
    /// Calls to report in place of the best.
    pub calls: Vec<Code>,
    /// Whether to list every call that ties with the advice.
    pub all_best: bool,
    /// The seed of the `random` strategy.
    pub seed: u64,
}

/// How one call would do.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CallReport {
    /// The call.
    pub call: Code,
    /// Whether it is a candidate.
    pub possible: bool,
    /// The most candidates that it may leave.
    pub worst: usize,
    /// The candidates that give each reply.
    pub parts: BTreeMap<Reply, usize>,
    /// The chance that it hits.
    pub hit: f64,
    /// The calls needed, this one included. Left out for one-step strategies.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expected: Option<Expected>,
    /// The chance to win with it, in a race.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win: Option<Chance>,
}

/// An item, a demand or a pass, with the chance to win after it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ItemReport {
    action: Choice,
    /// The chance to win.
    pub win: Chance,
}

impl Explain for ItemReport {
    fn explain(&self, lang: Language) -> String {
        self.action.explain(lang)
    }
}

/// The advisor's answer. [`Explain`] gives its reason.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Advice {
    /// The strategy behind it.
    pub strategy: Strategy,
    /// The number of candidates.
    pub remaining: usize,
    /// The candidates.
    pub candidates: Vec<Code>,
    /// The chance of each candidate, when they differ.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub weights: Option<BTreeMap<Code, f64>>,
    /// What the candidates say about each digit.
    pub memo: Memo,
    /// Whether a hit has ended the game.
    pub over: bool,
    /// The call to make, unless there is none to make.
    pub call: Option<Code>,
    /// The item to use before the call, or the choice to make in place of one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub item: Option<ItemReport>,
    /// The best use of each item that may be used now.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub items: Vec<ItemReport>,
    /// If the opponent is in fact to call first, whether to defend before that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub defence: Option<ItemReport>,
    /// Every call that ties with the advice, if asked for. Where no proof is in reach, those found.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best: Option<Vec<Code>>,
    /// The best calls, or those asked about.
    pub calls: Vec<CallReport>,
    /// The advised call's report, to compare those asked about with.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub advised: Option<CallReport>,
    /// The chance to win, in a race.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win: Option<Chance>,
    /// What is wrong, if one side's rows contradict each other.
    #[serde(flatten)]
    pub conflict: Option<Conflict>,
    /// Whose rows those are.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub conflict_in: Option<Side>,
    reason: Reason,
}

impl Analyst {
    /// Advice for a side that knows only its own rows.
    pub fn advise_alone(&mut self, board: &Board, query: &Query) -> Advice {
        let query = Query { strategy: Some(query.strategy.unwrap_or(Strategy::Optimal)), ..query.clone() };
        self.advise(&Position::new(board, &Board::new(board.rules())), &query)
    }

    /// Advice for the keeper of a log, whose turn it is.
    pub fn advise_log(&mut self, log: &crate::Log, query: &Query) -> Advice {
        let (mine, theirs) = (log.board(Side::Me), log.board(Side::Them));
        if !log.is_two_sided() {
            return self.advise_alone(&mine, query);
        }
        let position = Position::new(&mine, &theirs).with_kits(log.kits[0], log.kits[1]);
        // A DOUBLE is under way if the opponent has seen a digit, and fewer than two calls followed.
        let since_double = log
            .entries()
            .rsplit(|(side, clue)| *side == Side::Them && clue.item() == Some(Item::Double))
            .next();
        let moment = match since_double.filter(|since| since.len() < log.entries().len()) {
            Some([]) => Moment::FirstOfTwo,
            Some([(Side::Me, _)]) => Moment::Call,
            _ => position.moment,
        };
        let mut advice = self.advise(&Position { moment, ..position }, query);
        // After an own call, the next choice may be whether to defend.
        let may_defend = position.my_items.items().any(Item::is_defence)
            && advice.call.is_some()
            && moment == Moment::Attack;
        if may_defend && matches!(log.entries().last(), Some((Side::Me, Clue::Row(_)))) {
            advice.defence =
                self.advise(&Position { moment: Moment::Defend, ..position }, &Query::default()).item;
        }
        advice
    }

    /// Advice for a side that knows both boards.
    pub fn advise(&mut self, position: &Position<'_>, query: &Query) -> Advice {
        let (board, theirs) = (position.mine, position.theirs);
        let mut advice = Advice::facts(board, query.strategy.unwrap_or(Strategy::Race));
        let conflicts = [(Side::Me, board), (Side::Them, theirs)]
            .into_iter()
            .find_map(|(side, board)| Some((side, Conflict::of(board)?)));
        if let Some((side, conflict)) = conflicts {
            return Advice {
                conflict: Some(conflict),
                conflict_in: Some(side),
                reason: Reason::Conflict,
                ..advice
            };
        }
        if position.is_over() {
            return Advice {
                over: true,
                reason: if board.has_hit() { Reason::Hit } else { Reason::OpponentHit },
                ..advice
            };
        }
        let count = if query.calls.is_empty() { query.top.max(1) } else { 1 };
        let (mut top, asked) = match advice.strategy {
            Strategy::Race => self.race_reports(position, count, query, &mut advice),
            Strategy::Optimal => optimal_reports(board, count, query, &mut advice),
            _ => one_step_reports(board, count, query, &mut advice),
        };
        top.truncate(count);
        if let Some(first) = top.first() {
            advice.call = Some(first.call);
            if advice.item.is_none() {
                let opponent = (advice.strategy == Strategy::Race).then_some(theirs);
                advice.reason = Reason::for_call(first, board, &advice.memo, opponent);
            }
        }
        if query.calls.is_empty() {
            Advice { calls: top, ..advice }
        } else {
            Advice { calls: asked, advised: top.pop(), ..advice }
        }
    }

    fn race_reports(
        &mut self,
        position: &Position<'_>,
        count: usize,
        query: &Query,
        advice: &mut Advice,
    ) -> (Vec<CallReport>, Vec<CallReport>) {
        let board = position.mine;
        let rules = position.rules();
        let asked =
            query.calls.iter().filter(|_| position.is_to_call()).copied().map(Choice::call).collect_vec();
        let Ranking { top, asked } = self.by_chance(position, count, &asked);
        let (choice, win) = top[0];
        advice.win = Some(win);
        let others = top
            .iter()
            .filter(|(choice, _)| choice.as_call().is_none())
            .map(|&(action, win)| ItemReport { action, win });
        advice.items = others
            .unique_by(|report| report.action.to_string().split([' ', ':']).next().map(str::to_owned))
            .collect();
        if choice.as_call().is_none() {
            let keeps_items = |choice: Choice| choice == Choice::Pass || choice.as_call().is_some();
            let rival = top.iter().find(|(other, _)| keeps_items(*other) != keeps_items(choice));
            advice.reason = Reason::Item {
                choice,
                gain: rival.map_or(0.0, |(_, rival)| (win.chance - rival.chance).max(0.0)),
            };
            advice.item = Some(ItemReport { action: choice, win });
        }
        advice.best = query.all_best.then(|| {
            let proven = position.standing().and_then(|standing| {
                self.race(rules, standing)?.best_among(standing, &rules.codes(), usize::MAX)
            });
            let found = top
                .iter()
                .filter_map(|(choice, win)| Some((choice.as_call()?, win.chance)))
                .max_set_by(|a, b| a.1.total_cmp(&b.1));
            let is_last_call = win.exact && position.theirs.has_hit();
            proven.unwrap_or_else(|| {
                if is_last_call {
                    board.candidates().to_vec()
                } else {
                    found.into_iter().map(|(call, _)| call).sorted().collect()
                }
            })
        });
        let reports = |rated: &[(Choice, Chance)], count: usize| {
            let calls = rated.iter().filter_map(|&(choice, win)| Some((choice.as_call()?, win))).take(count);
            let expected =
                |call| Some(analysis::expected_calls(board, call, 2 * (count + query.calls.len())));
            calls
                .map(|(call, win)| CallReport {
                    win: Some(win),
                    expected: expected(call),
                    ..CallReport::of(board, call)
                })
                .collect()
        };
        (reports(&top, count), reports(&asked, asked.len()))
    }
}

fn optimal_reports(
    board: &Board,
    count: usize,
    query: &Query,
    advice: &mut Advice,
) -> (Vec<CallReport>, Vec<CallReport>) {
    let Ranking { top, asked } = analysis::by_calls(board, count, &query.calls);
    let found = || {
        top.iter()
            .filter(|(_, expected)| expected.calls == top[0].1.calls)
            .map(|&(call, _)| call)
            .sorted()
            .collect()
    };
    advice.best = query.all_best.then(|| analysis::all_with_fewest_calls(board).unwrap_or_else(found));
    let report = |&(call, expected): &(Code, Expected)| CallReport {
        expected: Some(expected),
        ..CallReport::of(board, call)
    };
    (top.iter().take(count).map(report).collect(), asked.iter().map(report).collect())
}

fn one_step_reports(
    board: &Board,
    count: usize,
    query: &Query,
    advice: &mut Advice,
) -> (Vec<CallReport>, Vec<CallReport>) {
    let (rules, candidates) = (board.rules(), board.candidates());
    let (best, top) = match advice.strategy.measure() {
        Some(measure) if count > 1 => {
            (measure.best_calls(rules, candidates), measure.top_calls(rules, candidates, count))
        }
        Some(measure) => {
            let best = measure.best_calls(rules, candidates);
            (best.clone(), best)
        }
        None if advice.strategy == Strategy::First => (candidates[..1].to_vec(), candidates.to_vec()),
        None => (
            candidates.to_vec(),
            [pick(candidates, &mut stream(query.seed, 0))]
                .iter()
                .chain(candidates)
                .copied()
                .unique()
                .collect(),
        ),
    };
    advice.best = query.all_best.then_some(best);
    let report = |&call: &Code| CallReport::of(board, call);
    (top.iter().take(count).map(report).collect(), query.calls.iter().map(report).collect())
}

impl Advice {
    fn facts(board: &Board, strategy: Strategy) -> Advice {
        let total = total_weight(board);
        Advice {
            strategy,
            remaining: board.candidates().len(),
            candidates: board.candidates().to_vec(),
            weights: (!board.is_uniform())
                .then(|| board.weighted().map(|(code, weight)| (code, weight as f64 / total)).collect()),
            memo: Memo::of(board),
            over: false,
            call: None,
            item: None,
            defence: None,
            items: Vec::new(),
            best: None,
            calls: Vec::new(),
            advised: None,
            win: None,
            conflict: None,
            conflict_in: None,
            reason: Reason::Opening,
        }
    }
}

impl CallReport {
    fn of(board: &Board, call: Code) -> CallReport {
        let partition = Partition::new(board.candidates(), call);
        CallReport {
            call,
            possible: partition.can_hit(),
            worst: partition.largest(),
            parts: partition.parts().map(|(reply, part)| (reply, part.len())).collect(),
            hit: board.weight_of(call) as f64 / total_weight(board),
            expected: None,
            win: None,
        }
    }
}
