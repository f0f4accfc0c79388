//! How many calls a strategy takes, and what is proven of that.

use numeron_engine::{Language, headings, percent, printable, say};
use numeron_search::{Goal, Longest};

use super::arena::causes;
use super::layout::{bar, table};
use super::report::Report;
use crate::local::{Counted, Evaluation, Solved, TallyReport};

/// A summary and a histogram.
pub fn tally(TallyReport { tally, counted }: &TallyReport, lang: Language) -> Vec<String> {
    let (count, total, worst) = (tally.games(), tally.total(), tally.worst());
    let mean = format!("{:.4}", tally.mean());
    let summary = match counted {
        Counted::EverySecret => say!(lang, "tally-secrets", count, total, mean, worst),
        Counted::SampledGames => say!(lang, "tally-games", count, total, mean, worst),
    };
    let most = tally.by_calls().iter().copied().max().unwrap_or(1) as f64;
    let rows = tally.by_calls().iter().zip(1..).map(|(&games, calls): (_, u32)| {
        vec![calls.to_string(), games.to_string(), bar(games as f64 / most, 40)]
    });
    [vec![summary], table(">><", [headings(&say!(lang, "tally-headings"))].into_iter().chain(rows))].concat()
}

/// A sentence for each restriction under which a proof or a bound holds.
pub fn restrictions(goal: Goal, lang: Language) -> impl Iterator<Item = String> {
    let possible_only = goal.possible_only.then(|| say!(lang, "only-possible"));
    possible_only.into_iter().chain(goal.max_calls.map(|calls| say!(lang, "only-within", calls)))
}

impl Report for Evaluation {
    fn lines(&self) -> Vec<String> {
        let lang = self.voice.lang;
        let caveat = (self.proven == Some(false)).then(|| say!(lang, "not-proven"));
        let (failures, games) = (self.mishaps.total(), self.games());
        let mut lines = if games > failures { tally(&self.tally, lang) } else { Vec::new() };
        let interval = self.tally.interval().map(|ends| ends.map(|end| format!("{end:.3}")));
        lines.extend(interval.map(|[low, high]| say!(lang, "eval-interval", low, high)));
        lines.extend((failures > 0).then(|| say!(lang, "eval-failures", failures, games)));
        lines.extend(causes(&self.mishaps, lang).chain(caveat));
        lines.extend(self.stopped.then(|| say!(lang, "run-stopped")));
        lines
    }
}

impl Report for Solved {
    fn lines(&self) -> Vec<String> {
        let (lang, nodes) = (self.voice.lang, self.nodes);
        let Some(counted) = &self.tally else { return Vec::new() };
        let (mut lines, calls) = (tally(counted, lang), counted.tally.worst());
        lines.extend(self.call.filter(|_| self.has_rows).map(|call| say!(lang, "solve-call", call)));
        lines.extend(self.worst_proven.map(|is_proven| match is_proven {
            true => say!(lang, "solve-worst-proven", calls),
            false => say!(lang, "solve-worst-unproven", calls),
        }));
        match &self.races {
            Some(races) if let Some([low, high]) = races.interval.map(|ends| ends.map(percent)) => {
                let (name, count) = (printable(&races.opponent.0), races.opponent.1);
                lines.push(say!(lang, "against-estimate", score = percent(races.score), low, high));
                lines.push(say!(lang, "against-sampled", name, count));
                lines.extend((!self.is_done).then(|| say!(lang, "against-cut-short", nodes)));
            }
            Some(races) => {
                let (wins, games, bound) = (races.wins, races.games, races.wins_bound);
                lines.push(say!(lang, "against-wins", wins, games, score = percent(races.score)));
                lines.push(match self.is_done {
                    true => say!(lang, "against-proven", nodes),
                    false => say!(lang, "against-unproven", bound, nodes),
                });
            }
            None if let Some(Longest { calls, secrets, bound }) = self.longest => {
                lines.push(match self.is_done {
                    true => say!(lang, "longest-proven", secrets, calls, nodes),
                    false => say!(lang, "longest-unproven", secrets, calls, bound, nodes),
                })
            }
            None if self.is_done => lines.push(say!(lang, "solve-proven", nodes)),
            None => lines.push(say!(lang, "solve-unproven", bound = self.lower_bound.unwrap_or(0), nodes)),
        }
        lines.into_iter().chain(restrictions(self.goal, lang)).collect()
    }

    fn objection(&self) -> Option<String> {
        let (lang, calls) = (self.voice.lang, self.goal.max_calls.unwrap_or(0));
        let verdict = match self.is_done {
            _ if self.plan.is_some() => return None,
            true => say!(lang, "solve-impossible", calls),
            false => say!(lang, "solve-none-found", calls),
        };
        let restricted = restrictions(Goal { max_calls: None, ..self.goal }, lang);
        Some(Vec::from_iter([verdict].into_iter().chain(restricted)).join("\n"))
    }
}
