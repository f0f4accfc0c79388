//! What the solver is asked, and its answer as JSON and as text.

use numeron_engine::{Conflict, Explain, Language, percent, printable, say};
use numeron_rules::Board;
use numeron_search::{Goal, Solver, Wins};
use serde_json::{Value, json};

use crate::error::{Error, Outcome};
use crate::evaluation::Evaluation;
use crate::players::Contender;
use crate::show::tally::{self, Counted};
use crate::terms::Terms;

/// A question for the solver. Whoever asks it runs the search.
pub struct Task {
    goal: Goal,
    has_rows: bool,
    /// If the opponent may play otherwise in a race than it did alone, the sentence that says so.
    caveat: Option<String>,
    lang: Language,
}

impl Task {
    /// The search for the candidates of a board.
    ///
    /// # Errors
    /// If its rows conflict or hold a hit.
    pub fn new(board: &Board, goal: Goal, lang: Language) -> Outcome<(Task, Solver)> {
        if let Some(conflict) = Conflict::of(board) {
            return Err(Error::No(conflict.explain(lang)));
        }
        if board.has_hit() {
            return Err(Error::Refused(say!(lang, "solve-already-hit")));
        }
        let task = Task { goal, has_rows: !board.clues().is_empty(), caveat: None, lang };
        Ok((task, Solver::new(board.rules(), board.candidates(), goal)))
    }

    /// Has `opponent` play its games alone, and turns the search to winning the most races against them.
    ///
    /// # Errors
    /// If its [evaluation](Evaluation::of) fails, or the races are too many.
    pub fn against(
        &mut self,
        solver: Solver,
        opponent: &Contender,
        terms: &Terms,
        watch: impl Fn(u64) -> Outcome + Sync,
    ) -> Outcome<Solver> {
        let evaluation = Evaluation::of(opponent, terms, None, watch)?;
        let (name, count) = (printable(opponent.name()), evaluation.tally().games());
        self.caveat = (!opponent.is_fixed()).then(|| say!(self.lang, "against-sampled", name, count));
        let too_many = || Error::Refused(say!(self.lang, "against-too-large", most = Solver::MOST_PAIRS));
        solver.against(evaluation.tally()).ok_or_else(too_many)
    }

    /// The figures, for a script.
    pub fn json(&self, solver: &Solver) -> Value {
        let feasible = (solver.best().is_some() || solver.is_done()).then_some(solver.best().is_some());
        let mut fields = json!({
            "feasible": feasible,
            "proven": solver.is_done(),
            "lower_bound": solver.lower_bound(),
            "nodes": solver.nodes(),
        });
        let Some(tree) = solver.best() else { return fields };
        fields["call"] = json!(tree.call());
        if self.goal.least_worst {
            fields["worst_proven"] = json!(solver.has_least_worst());
        }
        if let Some(Wins { best: wins, bound, games, .. }) = solver.wins() {
            fields["wins"] = json!(wins);
            fields["games"] = json!(games);
            fields["score"] = json!(wins as f64 / games as f64);
            fields["wins_bound"] = json!(bound);
            fields["sampled"] = json!(self.caveat.is_some());
        }
        tally::json(&tree.tally(), Counted::EverySecret, fields)
    }

    /// The strategy's calls and what is proven of them, or in one line why there is none.
    pub fn lines(&self, solver: &Solver) -> Vec<String> {
        let (lang, nodes) = (self.lang, solver.nodes());
        let Some(tree) = solver.best() else {
            let calls = self.goal.max_calls.unwrap_or(0);
            return vec![match solver.is_done() {
                true => say!(lang, "solve-impossible", calls),
                false => say!(lang, "solve-none-found", calls),
            }];
        };
        let counted = tree.tally();
        let mut lines = tally::lines(&counted, Counted::EverySecret, lang);
        lines.extend(self.has_rows.then(|| say!(lang, "solve-call", call = tree.call())));
        lines.extend(self.goal.least_worst.then(|| match solver.has_least_worst() {
            true => say!(lang, "solve-worst-proven", calls = counted.worst()),
            false => say!(lang, "solve-worst-unproven", calls = counted.worst()),
        }));
        if let Some(Wins { best: wins, games, .. }) = solver.wins() {
            lines.push(say!(lang, "against-wins", wins, games, score = percent(wins as f64 / games as f64)));
        }
        lines.push(match (solver.wins(), solver.is_done()) {
            (Some(_), true) => say!(lang, "against-proven", nodes),
            (Some(Wins { bound, .. }), false) => say!(lang, "against-unproven", bound, nodes),
            (None, true) => say!(lang, "solve-proven", nodes),
            (None, false) => say!(lang, "solve-unproven", bound = solver.lower_bound().unwrap_or(0), nodes),
        });
        lines.extend(self.caveat.clone());
        lines
    }
}
