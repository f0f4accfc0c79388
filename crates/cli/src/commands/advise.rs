//! `numeron advise`.

use std::path::PathBuf;

use clap::value_parser;
use numeron_engine::{Analyst, Explain, Log, Query, Side, say};
use numeron_lab::counsel::Counsel;
use numeron_lab::players::Contender;
use numeron_lab::terms::Terms;

use super::advise_repl;
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::{args, files, input};

#[derive(clap::Args)]
pub struct AdviseArgs {
    #[arg(value_name = "ROW")]
    rows: Vec<String>,
    #[arg(long, value_name = "LOG")]
    file: Option<PathBuf>,
    #[arg(long, value_name = "ROW")]
    theirs: Vec<String>,
    #[arg(long, value_name = "PLAYER")]
    strategy: Option<String>,
    #[arg(long, value_name = "CODE")]
    call: Vec<String>,
    #[arg(long, value_name = "K", default_value_t = 5, value_parser = value_parser!(u32).range(1..=1000))]
    top: u32,
    #[arg(long)]
    all_best: bool,
    #[arg(long, value_name = "KIT")]
    items: Option<String>,
    #[arg(long, value_name = "KIT")]
    their_items: Option<String>,
    #[arg(long, value_name = "SIDE", value_parser = args::side())]
    to_move: Option<Side>,
    #[arg(long, short)]
    interactive: bool,
    #[command(flatten)]
    bots: args::BotOptions,
}

pub fn run(context: &Context, args: &AdviseArgs) -> Outcome {
    let rows = args.rows.iter().chain(&args.theirs).map(|row| Side::split_off(row).1);
    let mut log = match &args.file {
        Some(path) => files::read_log(context, path)?,
        None => Log::new(context.rules_fitting(rows, args.call.iter().map(String::as_str))?),
    };
    let has_digits = context.terms().has_digits || args.file.is_some();
    let mut terms = Terms { rules: log.rules(), has_digits, ..args.bots.apply(context.terms()) };
    let player = args.strategy.as_ref().map(|name| Contender::named(name, &mut terms)).transpose()?;
    let rules = terms.rules;
    if rules != log.rules() {
        // A strategy file has named the game.
        log = Log::new(rules);
    }
    let own =
        args.rows.iter().map(|row| Side::split_off(row)).map(|(side, row)| (side.unwrap_or(Side::Me), row));
    for (side, row) in own.chain(args.theirs.iter().map(|row| (Side::Them, row.as_str()))) {
        log.push(side, context.read(row, |row| rules.parse_clue(row))?)
            .map_err(|error| context.refuse(&error))?;
    }
    if args.items.is_some() || args.their_items.is_some() {
        log.kits = [
            context.kit(args.items.as_ref())?,
            context.kit(args.their_items.as_ref().or(args.items.as_ref()))?,
        ];
    }
    let mut query = Query::default();
    query.top = args.top as usize;
    query.all_best = args.all_best;
    query.to_move = args.to_move;
    query.seed = context.seed;
    query.calls = args
        .call
        .iter()
        .map(|call| context.read(call, |call| rules.parse_code(call)))
        .collect::<Outcome<_>>()?;

    let has_question =
        args.file.is_some() || !log.entries().is_empty() || !query.calls.is_empty() || args.all_best;
    if args.interactive || !has_question && input::is_interactive(context) {
        return advise_repl::run(context, log, query, player, terms);
    }
    let counsel = Counsel::of(&mut Analyst::default(), &log, &query, player.as_ref(), &terms)?;
    let advice = &counsel.advice;
    let is_doubtful = args.to_move.is_none() && advice.win.is_some() && log.next_side() == Side::Them;
    let caveat = is_doubtful.then(|| say!(context.lang, "advice-assumes-turn"));
    context
        .print(&counsel.json(), || counsel.lines(&log, context.lang).into_iter().chain(caveat).collect())?;
    if advice.conflict.is_some() { Err(Failure::No(advice.explain(context.lang))) } else { Ok(()) }
}
