//! `numeron eval`.

use clap::value_parser;
use numeron_engine::{Computer, Level, Strategy, Style, play_alone, say, strategy_for};
use numeron_search::Tally;
use serde_json::json;

use super::strategy::Destination;
use crate::args::{self, MAX_GAMES};
use crate::context::Context;
use crate::failure::Outcome;
use crate::show::progress_bar;
use crate::show::tally::{self, Counted};

#[derive(clap::Args)]
pub struct EvalArgs {
    #[arg(long, value_parser = args::strategy(), required_unless_present = "level", conflicts_with = "level")]
    strategy: Option<Strategy>,
    #[arg(long, value_parser = args::level(), conflicts_with = "out")]
    level: Option<Level>,
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=MAX_GAMES), conflicts_with = "out")]
    games: Option<u64>,
    #[command(flatten)]
    destination: Destination,
}

pub fn run(context: &Context, args: &EvalArgs) -> Outcome {
    let (Some(strategy), None) = (args.strategy, args.games) else {
        let style = args.strategy.map_or(Style::Level(args.level.unwrap_or_default()), Style::Strategy);
        let sampled = sample(context, style, args.games.unwrap_or(1000));
        return context.print(&tally::json(&sampled, Counted::SampledGames, json!({})), || {
            tally::lines(&sampled, Counted::SampledGames, context.lang)
        });
    };
    let export = args.destination.open(context)?;
    let plan = strategy_for(context.rules, strategy, context.seed);
    export.write(&plan)?;
    let counted = plan.tree.tally();
    let is_optimal = strategy == Strategy::Optimal;
    let more = if is_optimal { json!({"proven": plan.proven}) } else { json!({}) };
    let caveat = (is_optimal && !plan.proven).then(|| say!(context.lang, "not-proven"));
    context.print(&tally::json(&counted, Counted::EverySecret, more), || {
        tally::lines(&counted, Counted::EverySecret, context.lang).into_iter().chain(caveat).collect()
    })
}

fn sample(context: &Context, style: Style, games: u64) -> Tally {
    let progress = progress_bar(games);
    let lengths = rayon::broadcast(|thread| {
        let mut computer = Computer::new(style);
        let own_games =
            (thread.index() as u64..games).step_by(thread.num_threads()).inspect(|_| progress.inc(1));
        own_games
            .map(|game| play_alone(&mut computer, context.rules, context.seed, game) as u8)
            .collect::<Vec<u8>>()
    });
    progress.finish_and_clear();
    lengths.into_iter().flatten().map(usize::from).collect()
}
