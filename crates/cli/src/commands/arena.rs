//! `numeron arena`.

use std::path::PathBuf;

use numeron_app::local::{Compete, arena};

use super::best_reply;
use crate::args::BotOptions;
use crate::context::Context;
use crate::failure::Result;
use crate::interrupt;
use crate::watcher::Meter;

#[derive(clap::Args)]
pub struct ArenaArgs {
    #[arg(value_name = "PLAYER", required = true)]
    players: Vec<String>,
    #[arg(long, value_name = "N")]
    games: Option<u64>,
    #[arg(long)]
    exhaustive: bool,
    #[arg(long, value_name = "KIT")]
    items: Option<String>,
    #[arg(long, value_name = "KIT")]
    their_items: Option<String>,
    #[arg(long, value_name = "FOLDER")]
    save: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
    #[arg(long, value_name = "N")]
    max_calls: Option<usize>,
    #[command(flatten)]
    bots: BotOptions,
    #[arg(long)]
    calibration: bool,
}

pub fn run(context: &Context, args: ArenaArgs) -> Result {
    if args.players.iter().any(|name| name == best_reply::NAME) {
        interrupt::exit_after(|| {}, 130)?;
        let plays =
            args.games.is_some() || args.max_calls.is_some() || args.items.or(args.their_items).is_some();
        let keeps = args.save.or(args.report).is_some() || args.calibration;
        return best_reply::run(context, &args.players, args.exhaustive && !plays && !keeps);
    }
    let request = Compete {
        rules: context.options.clone(),
        players: args.players.into_iter().map(Into::into).collect(),
        games: args.games,
        exhaustive: args.exhaustive,
        kit: args.items,
        their_kit: args.their_items,
        save: args.save,
        report: args.report,
        max_calls: args.max_calls,
        calibration: args.calibration,
        ..Compete::default()
    };
    let local = args.bots.apply(context.local());
    interrupt::run_games(&local, |stop| {
        let standings = arena(&request, &local, &Meter::new(Some(stop)))?;
        context.report(&standings)
    })
}
