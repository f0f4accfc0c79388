//! `numeron solve`.

use std::path::PathBuf;

use numeron_app::local::{Limits, Objective, Solve, Watcher, solve};
use numeron_engine::{Analyst, Chance, percent, say};
use numeron_rules::Seat;
use numeron_search::{Goal, Race, Standing};
use serde_json::json;

use super::limits::{LimitOptions, RestrictionOptions};
use super::strategy::OutOptions;
use crate::args::BotOptions;
use crate::context::Context;
use crate::failure::{Failure, Result};
use crate::interrupt;
use crate::watcher::Meter;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Aim {
    Total,
    Worst,
    FewestLongest,
    Race,
}

#[derive(clap::Args)]
pub struct SolveArgs {
    #[arg(value_name = "ROW")]
    rows: Vec<String>,
    #[arg(long, default_value = "total")]
    objective: Aim,
    #[arg(long, value_name = "PLAYER")]
    against: Option<String>,
    #[command(flatten)]
    restrictions: RestrictionOptions,
    #[command(flatten)]
    limits: LimitOptions,
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    #[command(flatten)]
    bots: BotOptions,
    #[command(flatten)]
    out: OutOptions,
}

pub fn run(context: &Context, args: SolveArgs) -> Result {
    let (goal, limits, out) = (args.restrictions.goal(), args.limits.start(), args.out.destination());
    let meter = Meter::new(Some(interrupt::flag()?));
    let has_more =
        args.checkpoint.is_some() || out.is_some() || args.against.is_some() || !args.rows.is_empty();
    let objective = match args.objective {
        Aim::Total => Objective::Total,
        Aim::Worst => Objective::Worst,
        Aim::FewestLongest => Objective::FewestLongest,
        Aim::Race if goal == Goal::default() && !has_more => return race(context, &limits, &meter),
        Aim::Race => return Err(Failure::Refused(say!(context.lang, "race-takes-no-limits"))),
    };
    let request = Solve {
        source: context.source(None, args.rows),
        objective,
        against: args.against.map(Into::into),
        max_calls: goal.max_calls,
        possible_only: goal.possible_only,
        limits,
        checkpoint: args.checkpoint,
        out,
    };
    let solved = solve(&request, &args.bots.apply(context.local()), &meter)?;
    drop(meter);
    context.with_rules(solved.voice.rules).report(&solved)?;
    solved.unwritten.map_or(Ok(()), |error| Err(error.into()))
}

fn race(context: &Context, limits: &Limits, meter: &Meter) -> Result {
    let work = limits.work().min(limits.table_bytes() as u64 / 10);
    let should_stop = || meter.has_stopped() || limits.has_spent(1.0);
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
