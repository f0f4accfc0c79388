//! `numeron review`.

use std::path::PathBuf;

use numeron_engine::{Analyst, Explain, LogError, Review, Reviewer, say};

use super::saved;
use crate::args::{GameChoice, named_or_saved};
use crate::context::{Context, print_prose};
use crate::failure::{Failure, Outcome};
use crate::input::{self, Word};
use crate::{files, interrupt, show};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("source"))]
#[command(group = clap::ArgGroup::new("any").required(true).multiple(true).args(["file", "last", "game_choice"]))]
pub struct ReviewArgs {
    #[arg(value_name = "LOG|RECORD", group = "source")]
    file: Option<PathBuf>,
    #[arg(long, group = "source")]
    last: bool,
    #[arg(long = "game", value_name = "N|NAME", value_parser = named_or_saved)]
    game_choice: Option<GameChoice>,
    #[arg(long, value_name = "KIT")]
    items: Option<String>,
}

pub fn run(context: &Context, args: &ReviewArgs) -> Outcome {
    let lang = context.lang;
    let mut analyst = Analyst::default();
    let mut log = match (&args.file, args.last, args.game_choice) {
        (None, false, Some(GameChoice::Saved(id))) => saved::load(context, Some(id), false)?.1.log(),
        (_, _, Some(GameChoice::Saved(_))) | (None, false, _) => {
            return Err(Failure::Refused(say!(lang, "review-one-source")));
        }
        (Some(path), ..) => files::read_log(context, path)?,
        (None, true, _) => saved::load(context, None, false)?.1.log(),
    };
    if args.items.is_some() {
        log.kits = [context.kit(args.items.as_ref())?; 2];
    }
    let reviewer = Reviewer::new(&log).map_err(|error| match &error {
        LogError::Contradiction { side, conflict } => Failure::No(
            [error.explain(lang)]
                .iter()
                .chain(&show::advice::conflict(conflict, &log.board(*side), lang)[1..])
                .cloned()
                .collect::<Vec<_>>()
                .join("\n"),
        ),
        _ => context.refuse(&error),
    })?;
    let review = print_as_ready(context, reviewer, &mut analyst)?;
    if input::is_interactive(context)
        && std::io::IsTerminal::is_terminal(&std::io::stdout())
        && review.moves.iter().any(|made| made.loss > 1e-6)
    {
        interrupt::end_dialogue()?;
        while let Some(line) =
            input::ask(context, &say!(lang, "retry-prompt"))?.filter(|line| !line.trim().is_empty())
        {
            let line = Word::starting(&line).map_or(numeron_rules::normalise(&line), |(_, rest)| rest);
            print_prose(&[
                show::review::retry(&mut analyst, &log, &line, lang).unwrap_or_else(|message| message)
            ])?;
        }
    }
    Ok(())
}

/// Works through a review. One that takes several steps prints each move as soon as it is ready.
pub fn print_as_ready(context: &Context, mut reviewer: Reviewer, analyst: &mut Analyst) -> Outcome<Review> {
    let lang = context.lang;
    let mut printed = 0;
    reviewer.step(analyst);
    while !reviewer.is_done() {
        reviewer.step(analyst);
        if !context.json {
            let table = show::review::growing_table(&reviewer.review(), reviewer.total(), lang);
            print_prose(&table[printed..])?;
            printed = table.len();
        }
    }
    let review = reviewer.review();
    let rest = if printed == 0 { show::review::lines } else { show::review::conclusion };
    context.print(&review, || rest(&review, lang))?;
    Ok(review)
}
