//! `numeron eval`.

use numeron_app::local::{Evaluate, OnIllegal, evaluate};
use numeron_engine::Level;

use super::strategy::OutOptions;
use crate::args::{self, BotOptions};
use crate::context::Context;
use crate::failure::Result;
use crate::interrupt;
use crate::watcher::Meter;

#[derive(clap::Args)]
pub struct EvalArgs {
    #[arg(long, value_name = "PLAYER", required_unless_present = "level", conflicts_with = "level")]
    strategy: Option<String>,
    #[arg(long, value_parser = args::level(), conflicts_with = "out")]
    level: Option<Level>,
    #[arg(long, value_name = "N")]
    games: Option<u64>,
    #[arg(long, value_name = "WHAT", value_parser = args::one_of(&[OnIllegal::Raise, OnIllegal::Forfeit]))]
    on_illegal: Option<OnIllegal>,
    #[arg(long, value_name = "N")]
    max_calls: Option<usize>,
    #[command(flatten)]
    bots: BotOptions,
    #[command(flatten)]
    out: OutOptions,
}

pub fn run(context: &Context, args: EvalArgs) -> Result {
    let player = args.strategy.unwrap_or(args.level.unwrap_or_default().to_string()).into();
    let request = Evaluate {
        rules: context.options.clone(),
        player,
        games: args.games,
        on_illegal: args.on_illegal,
        max_calls: args.max_calls,
        counts_only: true,
        out: args.out.destination(),
    };
    let local = args.bots.apply(context.local());
    interrupt::run_games(&local, |stop| {
        let evaluation = evaluate(&request, &local, &Meter::new(Some(stop)))?;
        context.report(&evaluation)
    })
}
