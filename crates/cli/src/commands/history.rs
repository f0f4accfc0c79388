//! `numeron history` and `numeron stats`.

use itertools::Itertools;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use numeron_engine::history::{self, GameStore, Selection, Tag};
use numeron_engine::{
    Explain, GameResult, GameSummary, Language, Mode, Totals, game_title, headings, percent, say,
};
use numeron_rules::EndReason;
use serde_json::json;

use super::saved;
use crate::context::Context;
use crate::failure::Result;
use numeron_app::text::{bar, table};

#[derive(clap::Args)]
pub struct HistoryArgs {
    #[arg(long, value_name = "N", default_value_t = 50)]
    limit: usize,
}

pub fn list(context: &Context, args: &HistoryArgs) -> Result {
    let lang = context.lang;
    let (games, total, damaged) = saved::read_all(context, |games| {
        Ok((
            games.list(&Selection::of(Tag::Any).latest(args.limit))?,
            games.count(Tag::Any)?,
            games.damaged()?,
        ))
    })?;
    context.print(&json!({"games": games, "total": total, "damaged": damaged}), || {
        if total == 0 {
            return vec![say!(lang, "no-games")];
        }
        let zone = TimeZone::system();
        let rows = games.iter().map(|game| row(game, &zone, lang));
        let mut lines = table("><<<><<", [headings(&say!(lang, "history-headings"))].into_iter().chain(rows));
        lines.extend((total > games.len()).then(|| say!(lang, "history-more", count = total - games.len())));
        lines
    })
}

fn row(game: &GameSummary, zone: &TimeZone, lang: Language) -> Vec<String> {
    let local = |time: Timestamp| zone.to_datetime(time).strftime("%F %R").to_string();
    // An imported copy has lost its opponent's name, and a game against a bot has not.
    let is_guests = game.mode == Mode::Friend && game.opponent.is_some();
    let is_copy = game.result.is_none() && !game.resumable && !is_guests;
    let opponent = match &game.opponent {
        _ if !game.mode.is_duel() => game.mode.explain(lang),
        Some(nickname) => nickname.clone(),
        None if is_copy && game.level.is_none() => say!(lang, "history-unknown-opponent"),
        None => game.level.explain(lang),
    };
    let result = match (game.result, game.ending) {
        (Some(GameResult::Win), Some(EndReason::Clock)) => say!(lang, "history-won-on-time"),
        (_, Some(EndReason::Clock)) => say!(lang, "history-lost-on-time"),
        _ if is_copy => say!(lang, "history-copy"),
        (result, _) => result.explain(lang),
    };
    let aids = [
        game.par.map(|par| say!(lang, "history-par", par)),
        game.series.map(|score| say!(lang, "history-series", me = score.me, them = score.them)),
        game.items.then(|| say!(lang, "history-items")),
        (game.hints > 0).then(|| say!(lang, "history-hints", count = game.hints)),
        game.unrated.then(|| say!(lang, "history-unrated")),
    ];
    vec![
        game.id.to_string(),
        game.started.parse().map(local).unwrap_or_default(),
        opponent,
        result,
        game.calls.to_string(),
        game_title(game.rules, lang),
        aids.iter().flatten().join(", "),
    ]
}

/// The seconds by which this machine's clocks are ahead of UTC at a Unix time.
pub fn offset_at() -> impl Fn(i64) -> i32 {
    let zone = TimeZone::system();
    move |time| Timestamp::from_second(time).map_or(0, |time| zone.to_offset(time).seconds())
}

pub fn stats(context: &Context) -> Result {
    let stats = saved::read_all(context, |games| history::stats(games, offset_at()))?;
    let lang = context.lang;
    let row = |totals: &Totals| {
        let score = (totals.wins as f64 + totals.draws as f64 / 2.0) / totals.games.max(1) as f64;
        let counts = [totals.games, totals.wins, totals.draws, totals.losses].map(|count| count.to_string());
        let rest = [
            totals.mean_calls.map_or("-".to_owned(), |mean| format!("{mean:.2}")),
            percent(score),
            bar(score, 10),
        ];
        [totals.explain(lang)].into_iter().chain(counts).chain(rest).collect()
    };
    // A section with one group would only repeat the total.
    let sections = [&stats.games, &stats.months].into_iter().filter(|groups| groups.len() > 1);
    let sections = sections.flat_map(|groups| [Vec::new()].into_iter().chain(groups.iter().map(row)));
    let rows = stats.levels.iter().chain([&stats.total]).map(row).chain(sections);
    // The duels come first, and then the modes that they leave out.
    let rows = rows.filter(|_| stats.total.games > 0).collect_vec();
    let is_duel = |totals: &&Totals| matches!(totals.group.parse(), Ok(Mode::Computer | Mode::Friend));
    let modes = stats.modes.iter().filter(|totals| !is_duel(totals)).map(row);
    let solo = stats.solo.iter().filter(|_| stats.solo.len() > 1).map(|totals| {
        let mut cells: Vec<String> = row(totals);
        cells[0] = say!(lang, "stats-alone", game = cells[0]);
        cells
    });
    let parts = [rows, modes.collect(), solo.collect()].into_iter().filter(|part| !part.is_empty());
    let rows = parts.collect_vec().join(&Vec::new());
    context.print(&stats, || {
        let count = stats.unrated;
        let mut lines = match stats.modes.is_empty() {
            true => Vec::from_iter((count == 0).then(|| say!(lang, "no-finished-games"))),
            false => table("<>>>>>><", [headings(&say!(lang, "stats-headings"))].into_iter().chain(rows)),
        };
        lines.extend((count > 0).then(|| say!(lang, "stats-unrated", count)));
        lines
    })
}
