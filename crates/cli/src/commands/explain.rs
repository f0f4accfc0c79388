//! `numeron explain`.

use std::path::PathBuf;

use itertools::{Itertools, chain};
use numeron_engine::{Conflict, Deduction, Explain, Log, ShownStep, Side};

use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::{files, show};

#[derive(clap::Args)]
pub struct ExplainArgs {
    #[arg(value_name = "ROW", required_unless_present = "file")]
    rows: Vec<String>,
    #[arg(long, value_name = "LOG")]
    file: Option<PathBuf>,
}

#[derive(serde::Serialize)]
struct Report<'a> {
    remaining: usize,
    candidates: Vec<String>,
    steps: Vec<ShownStep>,
    conclusion: &'a str,
    #[serde(flatten)]
    conflict: Option<&'a Conflict>,
}

pub fn run(context: &Context, args: &ExplainArgs) -> Outcome {
    let lang = context.lang;
    let mut log = match &args.file {
        Some(path) => files::read_log(context, path)?,
        None => Log::new(context.rules_fitting(args.rows.iter().map(|row| Side::split_off(row).1), [])?),
    };
    let rules = log.rules();
    for (side, row) in args.rows.iter().map(|row| Side::split_off(row)) {
        let clue = context.read(row, |row| rules.parse_clue(row))?;
        log.push(side.unwrap_or(Side::Me), clue).map_err(|error| context.refuse(&error))?;
    }
    let board = log.board(Side::Me);
    let Deduction { remaining, candidates, steps, conclusion, conflict, .. } = Deduction::of(&board, lang);
    let report = Report {
        remaining,
        candidates: candidates.iter().map(|code| code.to_string()).collect(),
        steps: steps.iter().map(|step| ShownStep::of(step, lang)).collect(),
        conclusion: &conclusion,
        conflict: conflict.as_ref(),
    };
    context.print(&report, || match &conflict {
        Some(conflict) => show::advice::conflict(conflict, &board, lang),
        None => {
            let listed = (2..=show::deduction::MOST_LISTED).contains(&remaining);
            let codes = listed.then(|| format!("  {}", report.candidates.iter().join(" ")));
            let rows = show::deduction::rows(board.clues(), lang);
            let steps = show::deduction::steps(&steps, lang);
            chain!(rows, [String::new()], steps, [conclusion.clone()], codes).collect()
        }
    })?;
    conflict.map_or(Ok(()), |conflict| Err(Failure::No(conflict.explain(lang))))
}
