//! `numeron review`.

use std::io::IsTerminal;
use std::path::PathBuf;

use itertools::Itertools;
use numeron_engine::{Analyst, Explain, LogError, Recap, Review, Reviewer, say};
use numeron_rules::normalise;

use super::saved;
use crate::args::{GameChoice, named_or_saved};
use crate::context::{Context, print_prose};
use crate::failure::{Failure, Outcome, tell};
use crate::walk::Walk;
use crate::{files, input, interrupt, show};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("source"))]
#[command(group = clap::ArgGroup::new("any").required(true).multiple(true).args(["file", "last", "game_choice"]))]
pub struct ReviewArgs {
    #[arg(value_name = "LOG|RECORD|N", group = "source")]
    file: Option<PathBuf>,
    #[arg(long, group = "source")]
    last: bool,
    #[arg(long = "game", value_name = "N|NAME", value_parser = named_or_saved)]
    game_choice: Option<GameChoice>,
    #[arg(long, value_name = "KIT")]
    items: Option<String>,
    #[arg(long = "move", value_name = "N", value_parser = clap::value_parser!(u32).range(1..), conflicts_with = "json")]
    move_number: Option<u32>,
}

pub fn run(context: &Context, args: &ReviewArgs) -> Outcome {
    let lang = context.lang;
    let saved = |id| saved::load(context, id, false).map(|(_, record)| (record.log(), Some(record)));
    let (mut log, record) = match (&args.file, args.last, args.game_choice) {
        (None, false, Some(GameChoice::Saved(id))) => saved(Some(id))?,
        (_, _, Some(GameChoice::Saved(_))) | (None, false, _) => {
            return Err(Failure::Refused(say!(lang, "review-one-source")));
        }
        (Some(path), ..)
            if let Some(Ok(id)) =
                path.to_str().filter(|_| !path.exists()).map(|text| normalise(text).parse()) =>
        {
            saved(Some(id))?
        }
        (Some(path), ..) => files::read_game(context, path)?,
        (None, true, _) => saved(None)?,
    };
    if args.items.is_some() {
        log.kits = [context.kit(args.items.as_ref())?; 2];
    }
    let refuse = |error: LogError| match &error {
        LogError::Contradiction { side, conflict } => {
            let details = show::advice::conflict(conflict, &log.board(*side), lang).into_iter().skip(1);
            Failure::No([error.explain(lang)].into_iter().chain(details).join("\n"))
        }
        _ => context.refuse(&error),
    };
    let game = match record.filter(|_| args.items.is_none()) {
        Some(record) => Recap::of_record(&record, lang),
        None => Recap::of_log(&log, lang).map_err(refuse)?,
    };
    let (mut analyst, reviewer) = (Analyst::default(), Reviewer::new(&game.log).map_err(refuse)?);
    if let Some(number) = args.move_number {
        let walk = Walk::new(&game, &reviewer.finish(&mut analyst), lang);
        return print_prose(&walk.page(number as usize - 1).map_err(Failure::Refused)?);
    }
    let review = print_as_ready(context, &game, reviewer, &mut analyst)?;
    if input::is_interactive(context) && std::io::stdout().is_terminal() {
        interrupt::end_dialogue()?;
        let mut walk = Walk::new(&game, &review, lang);
        while let Some(line) = input::ask(context, &walk.prompt())? {
            match walk.hear(&mut analyst, &line) {
                Ok(Some(page)) => print_prose(&page)?,
                Ok(None) => break,
                Err(message) => tell(&message),
            }
        }
    }
    Ok(())
}

/// Works through a review. One that takes several steps prints each move as soon as it is ready.
pub fn print_as_ready(
    context: &Context,
    game: &Recap,
    mut reviewer: Reviewer,
    analyst: &mut Analyst,
) -> Outcome<Review> {
    let lang = context.lang;
    game.notice.iter().for_each(|notice| tell(notice));
    let mut printed = 0;
    reviewer.step(analyst);
    while !reviewer.is_done() {
        reviewer.step(analyst);
        if !context.json {
            let table = show::review::growing_table(&reviewer.review(), reviewer.total(), lang);
            let lines = [show::review::result(game, lang), table].concat();
            print_prose(&lines[printed..])?;
            printed = lines.len();
        }
    }
    let review = reviewer.review();
    context.print(&review, || match printed {
        0 => show::review::lines(game, &review, lang),
        _ => [show::review::remarks(&review, lang), show::review::summary(&review, lang)].concat(),
    })?;
    Ok(review)
}
