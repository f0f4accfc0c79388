//! `numeron arena`.

mod report;
mod series;

use std::time::Duration;

use clap::value_parser;
use itertools::Itertools;
use numeron_engine::{Arena, Style, printable, say};
use series::{Entrant, Series};

use crate::args::{self, MAX_GAMES};
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::{bots, interrupt};

#[derive(clap::Args)]
pub struct ArenaArgs {
    #[arg(value_name = "PLAYER", num_args = 2..=32, required = true)]
    players: Vec<String>,
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u64).range(1..=MAX_GAMES))]
    games: u64,
    #[arg(long, conflicts_with_all = ["games", "items", "calibration"])]
    exhaustive: bool,
    #[arg(long, value_name = "KIT")]
    items: Option<String>,
    #[arg(long, value_name = "KIT", conflicts_with = "exhaustive")]
    their_items: Option<String>,
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = args::seconds)]
    move_time: Duration,
    #[arg(long)]
    calibration: bool,
}

pub fn run(context: &Context, args: &ArenaArgs) -> Outcome {
    let entrant = |name: &String| {
        let command = name.strip_prefix("cmd:").and_then(shlex::split).filter(|words| !words.is_empty());
        let entrant = command.map(Entrant::Program).or_else(|| name.parse().ok().map(Entrant::BuiltIn));
        entrant.ok_or_else(|| {
            Failure::Refused(say!(context.lang, "arena-unknown-player", name = printable(name)))
        })
    };
    let entrants: Vec<Entrant> = args.players.iter().map(entrant).try_collect()?;
    let kits =
        [context.kit(args.items.as_ref())?, context.kit(args.their_items.as_ref().or(args.items.as_ref()))?];
    let arena = Arena::new(context.rules, kits, context.seed).map_err(|error| context.refuse(&error))?;
    interrupt::exit_after(bots::stop_all, 130)?;

    let play = |pair: [usize; 2]| match (args.exhaustive, pair.map(|at| &entrants[at])) {
        (false, entrants) => {
            Series::play(context, args, &arena, entrants, pair.map(|at| printable(&args.players[at])))
        }
        (true, entrants) => {
            let counted = match entrants {
                [Entrant::BuiltIn(Style::Strategy(player)), Entrant::BuiltIn(Style::Strategy(opponent))] => {
                    Arena::exhaust(context.rules, *player, *opponent)
                }
                _ => None,
            };
            counted
                .map(|by_seat| Series { by_seat, ..Series::default() })
                .ok_or_else(|| Failure::Refused(say!(context.lang, "arena-not-countable")))
        }
    };
    let pairs = (0..entrants.len()).tuple_combinations().map(|(player, opponent)| [player, opponent]);
    let results: Vec<([usize; 2], Series)> =
        pairs.map(|pair| play(pair).map(|series| (pair, series))).try_collect()?;
    report::print(context, &args.players, &results)
}
