//! `numeron arena`.

mod options;
mod report;
mod series;

use itertools::Itertools;
use numeron_engine::{Arena, Style, printable, say};
pub use options::ArenaArgs;
use series::{Entrant, Series};

use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::{bots, interrupt};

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
