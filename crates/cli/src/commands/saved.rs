//! `numeron history`, `numeron stats` and `numeron export`.

use std::path::PathBuf;

use itertools::Itertools;
use numeron_engine::{Explain, GameSummary, Record, Stats, Totals, percent, say};
use numeron_rules::Spelling;
use numeron_store::{Games, LOCAL, Slot};
use serde_json::json;

use crate::context::{Context, print_lines};
use crate::failure::{Failure, Outcome, tell};
use crate::files::Target;
use crate::show::{bar, headings, table};

#[derive(clap::Args)]
pub struct HistoryArgs {
    #[arg(long, value_name = "N", default_value_t = 50)]
    limit: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Record,
    Log,
}

#[derive(clap::Args)]
pub struct ExportArgs {
    game: Option<u32>,
    #[arg(long, default_value = "record")]
    format: Format,
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

/// The game with this number, or else the latest, or the latest that is `unfinished`.
/// From here on the command writes in that game's alphabet.
pub fn load(context: &Context, game: Option<u32>, unfinished: bool) -> Outcome<(Slot, Record)> {
    let store = context.store().map_err(Failure::Refused)?;
    let lang = context.lang;
    let latest = || store.latest(LOCAL, unfinished).map_err(|error| context.refuse(&error));
    let none =
        || Failure::No(if unfinished { say!(lang, "no-unfinished-game") } else { say!(lang, "no-games") });
    let id = game.map_or_else(|| latest()?.ok_or_else(none), Ok)?;
    let (slot, record) = store
        .load(LOCAL, id)
        .map_err(|error| context.refuse(&error))?
        .ok_or_else(|| Failure::Refused(say!(lang, "no-such-game", id)))?;
    Spelling::switch_to(record.rules());
    Ok((slot, record))
}

fn games(context: &Context) -> Outcome<Vec<GameSummary>> {
    let store = context.store().map_err(Failure::Refused)?;
    let Games { records, unreadable } = store.games(LOCAL).map_err(|error| context.refuse(&error))?;
    if !unreadable.is_empty() {
        tell(&say!(context.lang, "unreadable-games", ids = unreadable.iter().join(", ")));
    }
    Ok(records.iter().map(|(id, record)| GameSummary::of(*id, record)).collect())
}

pub fn history(context: &Context, args: &HistoryArgs) -> Outcome {
    let mut games = games(context)?;
    let lang = context.lang;
    let total = games.len();
    games.truncate(args.limit);
    let local = |time: &str| {
        time.parse::<jiff::Timestamp>().map_or(String::new(), |time| {
            time.to_zoned(jiff::tz::TimeZone::system()).strftime("%F %R").to_string()
        })
    };
    let row = |game: &GameSummary| {
        vec![
            game.id.to_string(),
            local(&game.started),
            game.level.explain(lang),
            game.result.explain(lang),
            game.calls.to_string(),
            game.rules.explain(lang),
        ]
    };
    context.print(&json!({"games": games, "total": total}), || match total {
        0 => vec![say!(lang, "no-games")],
        _ => {
            let rows = table(
                "><<<><",
                [headings(&say!(lang, "history-headings"))].into_iter().chain(games.iter().map(row)),
            );
            rows.into_iter()
                .chain((total > games.len()).then(|| say!(lang, "history-more", count = total - games.len())))
                .collect()
        }
    })
}

pub fn stats(context: &Context) -> Outcome {
    let stats = Stats::of(&games(context)?);
    let lang = context.lang;
    let row = |totals: &Totals| {
        let score = (totals.wins as f64 + totals.draws as f64 / 2.0) / totals.games.max(1) as f64;
        let counts = [totals.games, totals.wins, totals.draws, totals.losses].map(|count| count.to_string());
        let rest = [
            totals.mean_calls.map_or("-".to_owned(), |mean| format!("{mean:.2}")),
            percent(score),
            bar(score, 20),
        ];
        [totals.explain(lang)].into_iter().chain(counts).chain(rest).collect()
    };
    let rows = stats
        .levels
        .iter()
        .chain([&stats.total])
        .map(row)
        .chain([Vec::new()])
        .chain(stats.months.iter().map(row));
    context.print(&stats, || {
        if stats.total.games == 0 {
            vec![say!(lang, "no-finished-games")]
        } else {
            table("<>>>>>><", [headings(&say!(lang, "stats-headings"))].into_iter().chain(rows))
        }
    })
}

pub fn export(context: &Context, args: &ExportArgs) -> Outcome {
    let record = load(context, args.game, false)?.1.for_export();
    let text = if args.format == Format::Log {
        record.log().to_string().trim_end().to_owned()
    } else {
        record.to_json()
    };
    match &args.out {
        Some(path) => Target::new(context, path)?.replace(&(text + "\n")),
        None if args.format == Format::Log => context.print(&json!({"log": text}), || vec![text.clone()]),
        None => print_lines(&[text]),
    }
}
