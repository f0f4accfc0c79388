//! The results of an arena: one series in detail, or a cross table.

use itertools::Itertools;
use numeron_engine::{Language, Score, percent, printable, say};
use serde_json::{Value, json};

use super::series::{Bin, Series};
use crate::context::Context;
use crate::failure::Outcome;
use crate::show::{headings, table};

pub fn print(context: &Context, players: &[String], results: &[([usize; 2], Series)]) -> Outcome {
    let names = players.iter().map(|name| printable(name)).collect_vec();
    let pairings =
        results.iter().map(|(pair, series)| fields(pair.map(|at| &players[at]), series)).collect_vec();
    if let [(_, series)] = results {
        return context.print(&pairings[0], || details(&names, series, context.lang));
    }
    let score = |player: usize, opponent: usize| {
        results.iter().find_map(|(pair, series)| {
            (*pair == [player, opponent])
                .then(|| series.total())
                .or((*pair == [opponent, player]).then(|| series.total().reversed()))
        })
    };
    let scores = (0..names.len())
        .map(|player| (0..names.len()).map(|opponent| score(player, opponent)).collect_vec())
        .collect_vec();
    let shares =
        scores.iter().map(|row| row.iter().map(|score| score.map(Score::share)).collect_vec()).collect_vec();
    context.print(&json!({"players": players, "table": shares, "pairings": pairings}), || {
        cross_table(&names, &scores, context.lang)
    })
}

fn mean_chance(bin: &Bin) -> f64 {
    bin.predicted as f64 / 1e6 / bin.results.games() as f64
}

fn fields([player, opponent]: [&String; 2], series: &Series) -> Value {
    let mut fields = json!(series.total());
    fields["player"] = json!(player);
    fields["opponent"] = json!(opponent);
    fields["exact"] = json!(series.total().exact);
    fields["by_seat"] = json!(series.by_seat);
    fields["forfeits"] = json!(series.forfeits);
    let bins = series.calibration.iter().filter(|bin| bin.results.games() > 0);
    let bins = bins
        .map(|bin| {
            json!({
                "positions": bin.results.games(),
                "predicted": mean_chance(bin),
                "score": bin.results.share(),
            })
        })
        .collect_vec();
    if !bins.is_empty() {
        fields["calibration"] = json!(bins);
    }
    fields
}

fn details(names: &[String], series: &Series, lang: Language) -> Vec<String> {
    let row = |label: String, score: Score| {
        let interval =
            if score.exact { say!(lang, "arena-exact") } else { score.interval().map(percent).join(" - ") };
        let counts = [score.games(), score.wins, score.draws, score.losses].map(|count| count.to_string());
        [label].into_iter().chain(counts).chain([percent(score.share()), interval]).collect()
    };
    let rows = [
        row(say!(lang, "arena-first"), series.by_seat.first),
        row(say!(lang, "arena-second"), series.by_seat.second),
        row(say!(lang, "all"), series.total()),
    ];
    let mut lines = vec![say!(lang, "arena-heading", player = names[0], opponent = names[1])];
    lines.extend(table("<>>>>><", [headings(&say!(lang, "arena-headings"))].into_iter().chain(rows)));
    lines.extend(
        names
            .iter()
            .zip(series.forfeits)
            .filter(|&(_, count)| count > 0)
            .map(|(name, count)| say!(lang, "arena-forfeits", name, count)),
    );
    let bins = series.calibration.iter().filter(|bin| bin.results.games() > 0);
    let bins = bins
        .map(|bin| {
            vec![bin.results.games().to_string(), percent(mean_chance(bin)), percent(bin.results.share())]
        })
        .collect_vec();
    if !bins.is_empty() {
        lines.push(String::new());
        lines.extend(table(">>>", [headings(&say!(lang, "calibration-headings"))].into_iter().chain(bins)));
    }
    lines
}

fn cross_table(names: &[String], scores: &[Vec<Option<Score>>], lang: Language) -> Vec<String> {
    let cell = |score: &Option<Score>| match score.map(|score| (score, score.interval())) {
        None => "-".to_owned(),
        Some((score, _)) if score.exact => percent(score.share()),
        Some((score, [low, high])) => format!("{} ±{:.1}", percent(score.share()), 50.0 * (high - low)),
    };
    let heading = [String::new()].into_iter().chain(names.iter().cloned()).collect();
    let rows = names
        .iter()
        .zip(scores)
        .map(|(name, row)| [name.clone()].into_iter().chain(row.iter().map(cell)).collect());
    [
        vec![say!(lang, "arena-table-heading")],
        table(&format!("<{}", ">".repeat(names.len())), [heading].into_iter().chain(rows)),
    ]
    .concat()
}
