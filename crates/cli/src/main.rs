//! The `numeron` program: arguments in, and text, JSON or a full screen out.

mod args;
mod bots;
mod commands;
mod context;
mod failure;
mod files;
mod help;
mod input;
mod interrupt;
mod play;
mod show;
mod usage;

use std::process::ExitCode;

use args::Command;
use context::Context;
use failure::Outcome;

fn main() -> ExitCode {
    let outcome = help::parse().and_then(|(cli, lang)| run(&Context::new(cli.common, lang)?, cli.command));
    outcome.map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS)
}

fn run(context: &Context, command: Command) -> Outcome {
    match command {
        Command::Play(args) => play::start(context, &args),
        Command::Resume(args) => play::resume(context, &args),
        Command::Advise(args) => commands::advise::run(context, &args),
        Command::Review(args) => commands::review::run(context, &args),
        Command::Puzzle(args) => commands::puzzle::run(context, &args),
        Command::History(args) => commands::saved::history(context, &args),
        Command::Stats => commands::saved::stats(context),
        Command::Export(args) => commands::saved::export(context, &args),
        Command::Serve(args) => commands::serve::run(context, &args),
        Command::Manual(args) => commands::manual::run(context, &args),
        Command::Score(args) => commands::score::run(context, &args),
        Command::Eval(args) => commands::eval::run(context, &args),
        Command::Solve(args) => commands::solve::run(context, &args),
        Command::Verify(args) => commands::strategy::verify(context, &args),
        Command::Book(args) => commands::strategy::book(context, &args),
        Command::Arena(args) => commands::arena::run(context, &args),
        Command::Bot(args) => commands::bot::run(context, &args),
    }
}
