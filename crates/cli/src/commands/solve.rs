//! `numeron solve`.

use std::path::PathBuf;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use bytesize::{ByteSize, GB, MB};
use numeron_engine::{Analyst, Chance, percent, say};
use numeron_rules::Seat;
use numeron_search::{Goal, Plan, Race, Solver, Standing, StopCheck};
use serde_json::json;

use super::checkpoint;
use super::strategy::Destination;
use crate::context::Context;
use crate::failure::{Failure, Outcome, tell};
use crate::files::Target;
use crate::show::tally::{self, Counted};
use crate::{args, interrupt};

/// What the program takes beside its table, in the largest game.
const OVERHEAD: usize = 24 * MB as usize;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Objective {
    Total,
    Race,
}

#[derive(clap::Args)]
pub struct SolveArgs {
    #[arg(long, default_value = "total")]
    objective: Objective,
    #[arg(long, value_name = "K")]
    max_calls: Option<u8>,
    #[arg(long)]
    possible_only: bool,
    #[arg(long, value_name = "SECONDS", value_parser = args::seconds)]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "MILLIONS")]
    work_limit: Option<u32>,
    #[arg(long, value_name = "MB", value_parser = memory, default_value = "1000")]
    memory: usize,
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    #[command(flatten)]
    destination: Destination,
}

/// Reads `500`, `500MB` or `2G`, in whole megabytes. `MiB` and `GiB` count in thousands too.
fn memory(text: &str) -> Result<usize, &'static str> {
    let text = text.trim().trim_start_matches('+').to_lowercase().replace("ib", "b");
    let unit = if text.ends_with(char::is_alphabetic) { "" } else { "mb" };
    match format!("{text}{unit}").parse() {
        Ok(ByteSize(bytes)) if (32 * MB..=1000 * GB).contains(&bytes) => {
            Ok(usize::try_from(bytes / MB * MB).unwrap_or(usize::MAX))
        }
        _ => Err("give a size from 32MB to 1000GB"),
    }
}

pub fn run(context: &Context, args: &SolveArgs) -> Outcome {
    let started = Instant::now();
    let interrupted = interrupt::flag()?;
    let should_stop =
        || interrupted.load(Relaxed) || args.time_limit.is_some_and(|limit| started.elapsed() >= limit);
    let work = args.work_limit.map_or(u64::MAX, |millions| 1_000_000 * u64::from(millions));
    if args.objective == Objective::Total {
        return least_total(context, args, work, &should_stop);
    }
    if args.max_calls.is_some()
        || args.possible_only
        || args.checkpoint.is_some()
        || args.destination.is_given()
    {
        return Err(Failure::Refused(say!(context.lang, "race-takes-no-limits")));
    }
    race(context, work.min((args.memory - OVERHEAD) as u64 / 10), &should_stop)
}

fn least_total(context: &Context, args: &SolveArgs, work: u64, should_stop: StopCheck<'_>) -> Outcome {
    let export = args.destination.open(context)?;
    let lang = context.lang;
    let saved = args.checkpoint.as_ref().map(|path| Target::new(context, path)).transpose()?;
    let mut goal = Goal::default();
    goal.max_calls = args.max_calls;
    goal.possible_only = args.possible_only;
    // The allocator keeps some of what a growing table frees.
    let mut solver = Solver::new(context.rules, &context.rules.codes(), goal)
        .with_memory((args.memory - OVERHEAD) / 4 * 3)
        .with_threads();
    if let Some(path) = &args.checkpoint {
        solver = checkpoint::resume(context, path, solver)?;
    }

    search(context, &mut solver, saved.as_ref(), work, should_stop);

    let (proven, nodes) = (solver.is_done(), solver.nodes());
    let feasible = (solver.best().is_some() || proven).then_some(solver.best().is_some());
    let fields =
        json!({"feasible": feasible, "proven": proven, "lower_bound": solver.lower_bound(), "nodes": nodes});
    let Some(tree) = solver.best() else {
        context.print(&fields, Vec::new)?;
        let calls = args.max_calls.unwrap_or(0);
        return Err(Failure::No(if proven {
            say!(lang, "solve-impossible", calls)
        } else {
            say!(lang, "solve-none-found", calls)
        }));
    };
    let counted = tree.tally();
    let bound = solver.lower_bound().unwrap_or(0);
    let verdict =
        if proven { say!(lang, "solve-proven", nodes) } else { say!(lang, "solve-unproven", bound, nodes) };
    let written = export.write(&Plan { tree: tree.clone(), proven: proven && goal == Goal::default() });
    context
        .print(&tally::json(&counted, Counted::EverySecret, fields), || {
            [tally::lines(&counted, Counted::EverySecret, lang), vec![verdict]].concat()
        })
        .and(written)
}

/// Searches until it is done or stopped. About once a second it saves and shows its progress.
fn search(
    context: &Context,
    solver: &mut Solver,
    saved: Option<&Target<'_>>,
    work: u64,
    should_stop: StopCheck<'_>,
) {
    let started = Instant::now();
    let mut reported = started;
    loop {
        solver.step(work.saturating_sub(solver.work()), should_stop);
        let is_last = solver.is_done() || solver.work() >= work || should_stop();
        if !is_last && reported.elapsed() < Duration::from_secs(1) {
            continue;
        }
        // A full disk must not cost the search, so it goes on without the checkpoint.
        if let Some(Err(Failure::Refused(message))) = saved.map(|target| target.replace(&solver.checkpoint()))
        {
            tell(&message);
        }
        if is_last {
            return;
        }
        let seconds = started.elapsed().as_secs();
        let best = solver.best().map_or("-".to_owned(), |tree| tree.tally().total().to_string());
        let bound = solver.lower_bound().unwrap_or(0);
        tell(&say!(context.lang, "solve-progress", seconds, best, bound, nodes = solver.nodes()));
        reported = Instant::now();
    }
}

fn race(context: &Context, work: u64, should_stop: StopCheck<'_>) -> Outcome {
    let rules = context.rules;
    let codes = context.rules.codes();
    let mut race = Race::new(context.rules);
    let start = Standing { mine: &codes, theirs: &codes, seat: Seat::First };
    let mut share = None;
    while share.is_none() && race.work() < work && !should_stop() {
        race.allow(4_000_000.min(work - race.work()));
        share = race.value(start);
    }
    let nodes = race.nodes();
    let pairs = (codes.len() as u64).pow(2);
    let win = share.map_or_else(|| Analyst::estimate(rules, start), Chance::exact);
    let mut fields = json!(win);
    if !win.exact {
        fields["wins"] = json!((win.chance * pairs as f64).round() as u64);
        fields["pairs"] = json!(pairs);
    }
    fields["nodes"] = json!(nodes);
    let wins = &fields["wins"];
    let chance = percent(win.chance);
    context.print(&fields, || {
        vec![if win.exact {
            say!(context.lang, "race-exact", wins, pairs, chance)
        } else {
            say!(context.lang, "race-estimate", chance)
        }]
    })
}

#[cfg(test)]
#[test]
fn memory_is_read_in_every_spelling() {
    for (megabytes, spellings) in [
        (500, &["500", " +500 ", "500.9", "500m", "500 MB", "500MiB", ".5G", "0.5 gib"][..]),
        (2000, &["2000", "2g", "2GB", "2GiB", "2.G"]),
        (32, &["32"]),
    ] {
        for text in spellings {
            assert_eq!(memory(text), Ok(megabytes * 1_000_000), "{text}");
        }
    }
    for text in ["", "31", "1001G", "-500", "500B", "MB", "1e3", "inf", "5 5"] {
        assert!(memory(text).is_err(), "{text}");
    }
}
