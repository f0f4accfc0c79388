//! What the advisor answers.

use std::collections::BTreeMap;

use numeron_rules::{Board, Code, Rules, Spelt};
use serde::Serialize;

use super::call_report::{CallReport, map_of};
use super::reason::Reason;
use crate::play::analysis::figures::Chance;
use crate::play::conflict::Conflict;
use crate::play::items::Choice;
use crate::play::memo::{Memo, total_weight};
use crate::play::players::names::Strategy;
use crate::text::{Explain, Language, Voice};
use numeron_rules::Side;

/// An item, a demand or a pass, with the chance to win after it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct ItemReport {
    pub(super) action: Spelt<Choice>,
    /// The chance to win.
    pub win: Chance,
}

impl Explain<Voice> for ItemReport {
    fn explain(&self, voice: Voice) -> String {
        self.action.explain(voice)
    }
}

/// The advisor's answer. [`Explain`] gives its reason.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Advice {
    /// The strategy behind it.
    pub strategy: Strategy,
    /// The number of candidates.
    pub remaining: usize,
    /// The candidates.
    pub candidates: Vec<Spelt<Code>>,
    /// The chance of each candidate, when they differ.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub weights: Option<BTreeMap<Spelt<Code>, f64>>,
    /// What the candidates say about each digit.
    pub memo: Memo,
    /// Whether a hit has ended the game.
    pub over: bool,
    /// The call to make, unless there is none to make.
    pub call: Option<Spelt<Code>>,
    /// Whether the limit on work left the advice unproven: a better call may exist, or `best` may lack one.
    pub estimate: bool,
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
    pub best: Option<Vec<Spelt<Code>>>,
    /// The best calls, or those asked about.
    pub calls: Vec<CallReport>,
    /// A list like `calls` for people, in which one call stands for all that are relabellings of it.
    pub distinct: Vec<CallReport>,
    /// The advised call's report, to compare those asked about with.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub advised: Option<CallReport>,
    /// The side that was taken to move next.
    pub to_move: Side,
    /// The chance to win, in a race.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win: Option<Chance>,
    /// What is wrong, if one side's rows contradict each other.
    #[serde(flatten)]
    pub conflict: Option<Conflict>,
    /// Whose rows those are.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub conflict_in: Option<Side>,
    pub(super) reason: Reason,
    /// The game that it is about.
    #[serde(skip)]
    pub rules: Rules,
}

impl Advice {
    /// What the board says, with no advice yet.
    pub(super) fn facts(board: &Board, strategy: Strategy) -> Advice {
        let (rules, total) = (board.rules(), total_weight(board));
        Advice {
            strategy,
            remaining: board.candidates().len(),
            candidates: rules.spell_all(board.candidates()),
            weights: (!board.is_uniform()).then(|| {
                map_of(board.weighted().map(|(code, weight)| (rules.spell(code), weight as f64 / total)))
            }),
            memo: Memo::of(board),
            over: false,
            call: None,
            estimate: false,
            item: None,
            defence: None,
            items: Vec::new(),
            best: None,
            calls: Vec::new(),
            distinct: Vec::new(),
            advised: None,
            to_move: Side::Me,
            win: None,
            conflict: None,
            conflict_in: None,
            reason: Reason::Opening,
            rules,
        }
    }
}

impl Explain for Advice {
    fn explain(&self, lang: Language) -> String {
        let call = self.call.map(|call| call.to_string());
        self.reason.explain(&call.unwrap_or_default(), self.remaining, Voice { lang, rules: self.rules })
    }
}
