//! The results of one player against another, and the standings of many.

use itertools::Itertools;
use numeron_engine::{Estimate, Language, Score, headings, percent, printable, say};
use unicode_width::UnicodeWidthStr;

use super::layout::table;
use super::report::Report;
use crate::local::{Mishaps, Pairing, Place, Standings};

/// The columns of a terminal.
const WIDTH: usize = 80;
/// The most columns for a name in the standings, and in the cross table.
const NAME_WIDTHS: [usize; 2] = [24, 12];

impl Report for Standings {
    fn lines(&self) -> Vec<String> {
        let (lang, places) = (self.voice.lang, self.places());
        let stopped = Vec::from_iter(self.stopped.then(|| say!(lang, "run-stopped")));
        match self.is_tournament {
            true => [stopped, cross_table(self, &places), ranking(self, &places)].concat(),
            false => [by_seat(&self.pairings[0].1, lang), stopped].concat(),
        }
    }
}

/// A name within `room` columns. Commands and paths differ at their ends, so of those it is the start that goes.
fn short_name(standings: &Standings, place: &Place, room: usize) -> String {
    let name = printable(&standings.players[place.player]);
    let cut = |at: usize, back: usize| match name.contains([':', '/']) {
        true => format!("..{}", &name[at..]),
        false => format!("{}..", &name[..back]),
    };
    let cuts = name.char_indices().zip(name.char_indices().rev()).map(|((at, _), (back, _))| cut(at, back));
    [name.clone()].into_iter().chain(cuts).find(|short| short.width() <= room).unwrap_or_default()
}

fn with_margin(estimate: Estimate) -> String {
    let margin = Some(100.0 * estimate.margin()).filter(|&margin| margin > 0.0);
    percent(estimate.score) + &margin.map_or(String::new(), |margin| format!(" ±{margin:.1}"))
}

/// The cross table, if it fits a terminal.
fn cross_table(standings: &Standings, places: &[Place]) -> Vec<String> {
    let cell =
        |score: Option<Estimate>| score.map_or("-".to_owned(), |score| format!("{:.1}", 100.0 * score.score));
    let row = |(place, number): (&Place, usize)| {
        let scores = standings.against_each(place.player);
        let start = [number.to_string(), short_name(standings, place, NAME_WIDTHS[1])];
        start.into_iter().chain(places.iter().map(|other| cell(scores[other.player]))).collect()
    };
    let heading = vec![String::new(); 2]
        .into_iter()
        .chain((1..=places.len()).map(|number| number.to_string()))
        .collect();
    let rows = table(
        &format!("><{}", ">".repeat(places.len())),
        [heading].into_iter().chain(places.iter().zip(1..).map(row)),
    );
    match !places.is_empty() && rows.iter().all(|row| row.width() <= WIDTH) {
        true => [vec![say!(standings.voice, "arena-table-heading")], rows, vec![String::new()]].concat(),
        false => Vec::new(),
    }
}

fn ranking(standings: &Standings, places: &[Place]) -> Vec<String> {
    let lang = standings.voice.lang;
    let is_adjusted = places.iter().any(|place| place.adjusted.is_some() && !place.results.exact);
    let row = |place: &Place| {
        vec![
            place.rank.to_string(),
            short_name(standings, place, NAME_WIDTHS[0]),
            place.adjusted.filter(|_| is_adjusted).map(with_margin).unwrap_or_default(),
            with_margin(place.plain),
            place.results.games().to_string(),
            place.mishaps.total().to_string(),
        ]
    };
    let mut heading = headings(&say!(lang, "standings-headings"));
    if !is_adjusted {
        heading[2].clear();
    }
    let title = if is_adjusted { say!(lang, "standings-adjusted") } else { say!(lang, "standings-plain") };
    [vec![title], table("><>>>>", [heading].into_iter().chain(places.iter().map(row)))].concat()
}

/// A line for each kind of failure, with the first of its kind.
pub(super) fn causes(mishaps: &Mishaps, lang: Language) -> impl Iterator<Item = String> {
    mishaps
        .causes()
        .into_iter()
        .map(move |kind| say!(lang, "fault-count", games = kind.games, cause = kind.first.cause))
}

/// A table by seat, the score without luck, the forfeits and any calibration.
fn by_seat(pairing: &Pairing, lang: Language) -> Vec<String> {
    let names = pairing.names.each_ref().map(|name| printable(name));
    let row = |label: String, score: Score| {
        let interval =
            if score.exact { say!(lang, "arena-exact") } else { score.interval().map(percent).join(" - ") };
        let counts = [score.games(), score.wins, score.draws, score.losses].map(|count| count.to_string());
        [label].into_iter().chain(counts).chain([percent(score.share()), interval]).collect()
    };
    let rows = [
        row(say!(lang, "arena-first"), pairing.by_seat.first),
        row(say!(lang, "arena-second"), pairing.by_seat.second),
        row(say!(lang, "all"), pairing.total()),
    ];
    let mut lines = vec![say!(lang, "arena-heading", player = names[0], opponent = names[1])];
    lines.extend(table("<>>>>><", [headings(&say!(lang, "arena-headings"))].into_iter().chain(rows)));
    lines.extend(pairing.adjusted().filter(|_| !pairing.total().exact).map(|adjusted| {
        let [low, high] = adjusted.interval.map(percent);
        say!(lang, "arena-adjusted", score = percent(adjusted.score), low, high)
    }));
    lines.extend(
        names
            .iter()
            .zip(pairing.mishaps.iter().map(Mishaps::total))
            .filter(|&(_, count)| count > 0)
            .map(|(name, count)| say!(lang, "arena-forfeits", name, count)),
    );
    let bins = pairing
        .bins()
        .map(|bin| {
            vec![bin.results.games().to_string(), percent(bin.mean_chance()), percent(bin.results.share())]
        })
        .collect_vec();
    if !bins.is_empty() {
        lines.push(String::new());
        lines.extend(table(">>>", [headings(&say!(lang, "calibration-headings"))].into_iter().chain(bins)));
    }
    lines
}
