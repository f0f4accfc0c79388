//! One module for each command, or for a few that belong together.

mod advise;
mod advise_repl;
mod arena;
mod backup;
mod best_reply;
mod bot;
mod converse;
mod course;
mod eval;
mod explain;
mod history;
mod limits;
mod manual;
mod play;
mod progress;
mod proof;
mod puzzle;
mod review;
mod saved;
mod score;
mod serve;
mod solo;
mod solve;
mod strategy;

use clap::{Parser, Subcommand};

use numeron_engine::{Language, say};
use numeron_rules::Variant;

use crate::args::Common;
use crate::context::Context;
use crate::failure::{Failure, Result};
use crate::help;

#[derive(Parser)]
#[command(name = "numeron", version, arg_required_else_help = false)]
struct Cli {
    #[command(flatten)]
    common: Common,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Play(play::PlayArgs),
    Solo(solo::SoloArgs),
    Resume(play::ResumeArgs),
    Advise(advise::AdviseArgs),
    Explain(explain::ExplainArgs),
    Review(review::ReviewArgs),
    Progress(progress::ProgressArgs),
    Course(course::CourseArgs),
    Tips,
    Puzzle(puzzle::PuzzleArgs),
    History(history::HistoryArgs),
    Stats,
    Export(saved::ExportArgs),
    Import(saved::ImportArgs),
    Delete(saved::DeleteArgs),
    Backup(backup::BackupArgs),
    Serve(serve::ServeArgs),
    Score(score::ScoreArgs),
    Eval(eval::EvalArgs),
    Solve(solve::SolveArgs),
    Split(proof::SplitArgs),
    Job(proof::JobArgs),
    Combine(proof::CombineArgs),
    Verify(strategy::VerifyArgs),
    Book(strategy::OutOptions),
    Arena(arena::ArenaArgs),
    Bot(bot::BotArgs),
    Manual(manual::ManualArgs),
}

impl Command {
    /// Whether it heeds the options that choose a game. The others are about all games, or are told theirs.
    fn takes_rules(&self) -> bool {
        use Command::*;
        if let Export(args) = self {
            return !args.all;
        }
        !matches!(
            self,
            History(_) | Stats | Import(_) | Delete(_) | Backup(_) | Serve(_) | Bot(_) | Manual(_)
        )
    }
}

/// Runs the command that the arguments name.
pub fn run(lang: Language) -> Result {
    let (cli, is_bare) = help::parse::<Cli>(lang)?;
    let context = &Context::new(cli.common, lang, is_bare)?;
    if !cli.command.takes_rules() && context.options != Variant::default() {
        return Err(Failure::Refused(say!(lang, "rules-not-taken")));
    }
    match cli.command {
        Command::Play(args) => play::start(context, args),
        Command::Solo(args) => solo::start(context, &args),
        Command::Resume(args) => play::resume(context, &args),
        Command::Advise(args) => advise::run(context, args),
        Command::Explain(args) => explain::run(context, args),
        Command::Review(args) => review::run(context, args),
        Command::Progress(args) => progress::run(context, &args),
        Command::Course(args) => course::run(context, &args),
        Command::Tips => progress::tips(context),
        Command::Puzzle(args) => puzzle::run(context, &args),
        Command::History(args) => history::list(context, &args),
        Command::Stats => history::stats(context),
        Command::Export(args) => saved::export(context, &args),
        Command::Import(args) => saved::import(context, &args),
        Command::Delete(args) => saved::delete(context, &args),
        Command::Backup(args) => backup::run(context, &args),
        Command::Serve(args) => serve::run(context, &args),
        Command::Manual(args) => manual::run::<Cli>(context.lang, &args),
        Command::Score(args) => score::run(context, args),
        Command::Eval(args) => eval::run(context, args),
        Command::Solve(args) => solve::run(context, args),
        Command::Split(args) => proof::split(context, &args),
        Command::Job(args) => proof::job(context, &args),
        Command::Combine(args) => proof::combine(context, &args),
        Command::Verify(args) => strategy::verify(context, &args),
        Command::Book(args) => strategy::book(context, &args),
        Command::Arena(args) => arena::run(context, args),
        Command::Bot(args) => bot::run(context, &args),
    }
}

#[cfg(test)]
#[test]
fn every_command_and_option_has_help_and_no_help_is_unused() {
    let lang = Language::Japanese;
    let root = help::command::<Cli>(lang);
    let mut wanted = std::collections::BTreeSet::new();
    for command in root.get_subcommands().chain([&root]) {
        assert!(command.get_after_help().unwrap().to_string().contains("numeron"), "{command}");
        wanted.extend(help::command_keys(command.get_name()));
        wanted.extend(command.get_arguments().map(|arg| help::option_key(command.get_name(), arg, lang)));
    }
    let written = include_str!("../../../engine/locales/ja/terminal/help.ftl")
        .lines()
        .filter(|line| line.starts_with(char::is_alphabetic))
        .map(|line| line.split(' ').next().unwrap().to_owned())
        .collect();
    let missing_or_unused = Vec::from_iter(wanted.symmetric_difference(&written));
    assert!(missing_or_unused.is_empty(), "{missing_or_unused:?}");
    root.debug_assert();
}
