//! `numeron solve`.

use std::path::PathBuf;
use std::sync::atomic::Ordering::Relaxed;

use numeron_engine::{Analyst, Chance, Log, Side, percent, say};
use numeron_lab::error::Error;
use numeron_lab::players::Contender;
use numeron_lab::solving::Task;
use numeron_rules::{Board, Seat};
use numeron_search::{Goal, Plan, Race, Solver, Standing, StopCheck, Wins};
use serde_json::json;

use super::checkpoint;
use super::limits::{self, Limits, Restrictions};
use super::strategy::Destination;
use crate::args::BotOptions;
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::files::Target;
use crate::interrupt;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Objective {
    Total,
    Worst,
    Race,
}

#[derive(clap::Args)]
pub struct SolveArgs {
    #[arg(value_name = "ROW")]
    rows: Vec<String>,
    #[arg(long, default_value = "total")]
    objective: Objective,
    #[arg(long, value_name = "PLAYER", conflicts_with_all = ["rows", "objective"])]
    against: Option<String>,
    #[command(flatten)]
    restrictions: Restrictions,
    #[command(flatten)]
    limits: Limits,
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    #[command(flatten)]
    bots: BotOptions,
    #[command(flatten)]
    destination: Destination,
}

pub fn run(context: &Context, args: &SolveArgs) -> Outcome {
    let lang = context.lang;
    let mut goal = args.restrictions.goal();
    if args.objective == Objective::Race {
        let has_files = args.checkpoint.is_some() || args.destination.is_given();
        if goal != Goal::default() || has_files || !args.rows.is_empty() {
            return Err(Failure::Refused(say!(lang, "race-takes-no-limits")));
        }
        let work = args.limits.work().min(args.limits.table_bytes() as u64 / 10);
        return race(context, work, &args.limits.stop_check()?);
    }
    if !args.rows.is_empty() && args.destination.needs_whole_game() {
        return Err(Failure::Refused(say!(lang, "solve-rows-format")));
    }
    goal.least_worst = args.objective == Objective::Worst;

    // The rows or the opponent's file may name the game.
    let mut terms = args.bots.apply(context.terms());
    terms.rules = context.rules_fitting(args.rows.iter().map(String::as_str), [])?;
    let opponent = args.against.as_ref().map(|name| Contender::named(name, &mut terms)).transpose()?;
    let context = &context.with_rules(terms.rules);
    let export = args.destination.open(context)?;
    let saved = args.checkpoint.as_ref().map(|path| Target::new(context, path)).transpose()?;

    let (mut task, solver) = Task::new(&board(context, &args.rows)?, goal, lang)?;
    let mut solver = args.limits.equip(solver);
    if let Some(opponent) = &opponent {
        let interrupted = interrupt::flag()?;
        let watch = |_| {
            if interrupted.load(Relaxed) { Err(Error::No(say!(lang, "against-stopped"))) } else { Ok(()) }
        };
        solver = task.against(solver, opponent, &terms, watch)?;
    }
    if let Some(path) = &args.checkpoint {
        solver = checkpoint::resume(context, path, solver)?;
    }
    limits::warn(
        args.limits
            .search(&mut solver, 0, saved.as_ref(), |solver, seconds| progress(context, solver, seconds))?,
    );

    let Some(tree) = solver.best() else {
        context.print(&task.json(&solver), Vec::new)?;
        return Err(Failure::No(task.lines(&solver).concat()));
    };
    let is_least_total = solver.is_done() && goal == Goal::default() && opponent.is_none();
    let written = export.write(&Plan { tree: tree.clone(), proven: is_least_total });
    context.print(&task.json(&solver), || task.lines(&solver)).and(written)
}

fn board(context: &Context, rows: &[String]) -> Outcome<Board> {
    let mut log = Log::new(context.rules);
    for row in rows {
        let row = context.read(row, |row| context.rules.parse_row(row))?;
        log.push(Side::Me, row.into()).map_err(|error| context.refuse(&error))?;
    }
    Ok(log.board(Side::Me))
}

fn progress(context: &Context, solver: &Solver, seconds: u64) -> String {
    let nodes = solver.nodes();
    if let Some(Wins { best, bound, .. }) = solver.wins() {
        return say!(context.lang, "against-progress", seconds, best, bound, nodes);
    }
    let best = solver.best().map_or("-".to_owned(), |tree| tree.tally().total().to_string());
    say!(context.lang, "solve-progress", seconds, best, bound = solver.lower_bound().unwrap_or(0), nodes)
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
