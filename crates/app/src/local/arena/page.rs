//! A tournament as one page of HTML, which asks nothing of any other file or host.

use itertools::Itertools;
use numeron_engine::{Estimate, Explain, Voice, headings, percent, printable, say};

use super::portrait::{CostliestMove, Portrait};
use super::standings::{Place, Standings};
use crate::local::evaluate::Evaluation;
use crate::local::players::mishaps::Mishaps;

const STYLE: &str = include_str!("page.css");
/// A chart has a bar for each number of calls up to this, and the last holds all longer games too.
const MOST_BARS: usize = 12;

/// Text as HTML. Every name and message goes through it.
fn text(words: &str) -> String {
    words.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

fn element(tag: &str, words: &str) -> String {
    format!("<{tag}>{}</{tag}>", text(words))
}

fn note(words: &str) -> String {
    format!("<p class=\"note\">{}</p>", text(words))
}

/// Why a bot failed. A row such as `012=0-1` must not break at its hyphen.
fn explanation(words: &str) -> String {
    let whole = |word: &str| if word.contains('=') { element("span", word) } else { text(word) };
    format!("<dd>{}</dd>", words.split(' ').map(whole).format(" "))
}

/// The page, with a portrait for each player.
pub fn page(standings: &Standings, portraits: &[Portrait], seed: u64) -> String {
    let (voice, places) = (standings.voice, standings.places());
    let games: u64 = standings.pairings.iter().map(|(_, pairing)| pairing.total().games()).sum();
    let (title, players, rules) =
        (say!(voice, "report-title"), standings.players.len(), voice.rules.explain(voice.lang));
    let bars =
        portraits.iter().map(|portrait| portrait.alone.tally.tally.worst()).max().unwrap_or(0).min(MOST_BARS);
    let cards = places.iter().map(|place| card(standings, place, &portraits[place.player], bars));
    let body = [
        element("h1", &title),
        note(&say!(voice, "report-terms", rules, players, games, seed)),
        if standings.stopped { element("p", &say!(voice, "run-stopped")) } else { String::new() },
        ranking(standings, &places),
        left_out(standings),
        cross_table(standings, &places),
        element("h2", &say!(voice, "report-players")),
        format!("<div class=\"cards\">{}</div>", cards.format("\n")),
    ];
    format!(
        "<!doctype html>\n<html lang=\"{}\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n\
         {}\n<style>\n{STYLE}</style>\n<main>\n{}\n</main>\n</html>\n",
        voice.lang,
        element("title", &title),
        body.join("\n")
    )
}

fn name(standings: &Standings, player: usize) -> String {
    printable(&standings.players[player])
}

fn ranking(standings: &Standings, places: &[Place]) -> String {
    let voice = standings.voice;
    let ends = places.iter().flat_map(|place| place.best().interval);
    let (least, most) = ends.fold((0.49_f64, 0.51_f64), |(least, most), end| (least.min(end), most.max(end)));
    let along = |share: f64| 3.0 + 94.0 * (share - least) / (most - least);
    let row = |place: &Place| {
        let Estimate { score, interval: [low, high] } = place.best();
        let [half, dot, from, to] = [0.5, score, low, high].map(along);
        format!(
            "<tr><td>{}</td><th><a href=\"#player-{}\">{}</a></th><td><b>{}</b> <small>±{:.1}</small>\
             <svg aria-hidden=\"true\"><line class=\"half\" x1=\"{half:.1}%\" x2=\"{half:.1}%\" y2=\"100%\"/>\
             <line x1=\"{from:.1}%\" x2=\"{to:.1}%\" y1=\"50%\" y2=\"50%\"/><circle cx=\"{dot:.1}%\" cy=\"50%\" r=\"3\"/></svg>\
             </td><td>{}</td><td>{}</td></tr>",
            place.rank,
            place.player,
            text(&name(standings, place.player)),
            percent(score),
            100.0 * place.best().margin(),
            percent(place.plain.score),
            place.mishaps.total()
        )
    };
    let legend = match places.iter().any(|place| place.adjusted.is_some() && !place.results.exact) {
        true => say!(voice, "report-adjusted-legend"),
        false => say!(voice, "report-plain-legend"),
    };
    format!(
        "{}<table class=\"ranking\"><thead><tr>{}</tr></thead><tbody>\n{}\n</tbody></table>{}",
        element("h2", &say!(voice, "report-standings")),
        headings(&say!(voice, "report-headings")).iter().map(|heading| element("th", heading)).format(""),
        places.iter().map(row).format("\n"),
        note(&legend)
    )
}

fn left_out(standings: &Standings) -> String {
    let entries = standings
        .left_out
        .iter()
        .map(|out| element("dt", &printable(&out.player)) + &explanation(&out.cause));
    match standings.left_out.is_empty() {
        true => String::new(),
        false => format!(
            "{}<dl>{}</dl>",
            element("h2", &say!(standings.voice, "report-left-out")),
            entries.format("")
        ),
    }
}

fn cross_table(standings: &Standings, places: &[Place]) -> String {
    let cell = |score: Option<Estimate>| match score {
        None => "<td></td>".to_owned(),
        Some(estimate @ Estimate { score, .. }) => format!(
            "<td class=\"{}\" style=\"--lead:{:.2}\" title=\"{} ±{:.1}\">{:.0}</td>",
            if score < 0.5 { "behind" } else { "ahead" },
            (score - 0.5).abs().sqrt(),
            percent(score),
            100.0 * estimate.margin(),
            100.0 * score
        ),
    };
    let row = |(place, number): (&Place, usize)| {
        let scores = standings.against_each(place.player);
        let cells = places.iter().map(|other| cell(scores[other.player]));
        format!("<tr><th>{number}. {}</th>{}</tr>", text(&name(standings, place.player)), cells.format(""))
    };
    format!(
        "<section>{}{}<div class=\"cross\" tabindex=\"0\" style=\"--players:{}\"><table><thead><tr><th></th>{}</tr></thead><tbody>\n{}\n</tbody></table></div></section>",
        element("h2", &say!(standings.voice, "report-cross-table")),
        note(&say!(standings.voice, "arena-table-heading")),
        places.len(),
        (1..=places.len()).map(|number| format!("<th>{number}</th>")).format(""),
        places.iter().zip(1..).map(row).format("\n")
    )
}

fn card(standings: &Standings, place: &Place, portrait: &Portrait, bars: usize) -> String {
    let voice = standings.voice;
    let (wins, draws, losses, games) =
        (place.results.wins, place.results.draws, place.results.losses, portrait.reviewed);
    let costliest = match &portrait.costliest {
        _ if games == 0 => String::new(),
        Some(slip) => element("h4", &say!(voice, "report-costliest", games)) + &costliest(standings, slip),
        None => {
            element("h4", &say!(voice, "report-costliest", games))
                + &element("p", &say!(voice, "report-no-slip"))
        }
    };
    format!(
        "<article id=\"player-{}\">{}{}{}{}{costliest}</article>",
        place.player,
        element("h3", &format!("{}. {}", place.rank, name(standings, place.player))),
        note(&say!(voice, "report-results", wins, draws, losses)),
        chart(&portrait.alone, bars),
        forfeits(&place.mishaps, voice),
    )
}

fn chart(alone: &Evaluation, bars: usize) -> String {
    let (voice, tally, games) = (alone.voice, &alone.tally.tally, alone.games());
    if games == 0 {
        return String::new();
    }
    let mut counts = vec![0; bars];
    tally.by_calls().iter().enumerate().for_each(|(at, count)| counts[at.min(bars - 1)] += count);
    let most = counts.iter().copied().max().unwrap_or(0).max(1) as f64;
    let bar = |(&count, calls): (&u64, usize)| {
        let (height, more) =
            (4.0 * count as f64 / most, if calls == bars && tally.worst() > bars { "+" } else { "" });
        let count = if count > 0 { count.to_string() } else { String::new() };
        format!("<li><small>{count}</small><i style=\"height:{height:.2}rem\"></i>{calls}{more}</li>")
    };
    // The mean of a few lucky hits would flatter a player that mostly fails.
    let mean = alone.tally.interval().filter(|_| 2 * tally.games() > games).map(|[_, high]| {
        say!(
            voice,
            "report-mean",
            mean = format!("{:.2} ±{:.2}", tally.mean(), high - tally.mean()),
            worst = tally.worst()
        )
    });
    let failures = Some(alone.mishaps.total()).filter(|&failures| failures > 0);
    let failures = failures.map(|failures| say!(voice, "eval-failures", failures, games));
    format!(
        "{}<ol class=\"chart\">{}</ol>{}",
        element("h4", &say!(voice, "report-calls", games)),
        counts.iter().zip(1..).map(bar).format(""),
        mean.iter().chain(&failures).map(|words| note(words)).format("")
    )
}

fn forfeits(mishaps: &Mishaps, voice: Voice) -> String {
    let causes = mishaps.causes().into_iter().map(|cause| {
        element("dt", &say!(voice, "report-forfeited", games = cause.games))
            + &explanation(&cause.first.cause)
    });
    match mishaps.total() {
        0 => String::new(),
        _ => format!("{}<dl>{}</dl>", element("h4", &say!(voice, "report-forfeits")), causes.format("")),
    }
}

fn costliest(standings: &Standings, slip: &CostliestMove) -> String {
    let (voice, made) = (standings.voice, &slip.review.moves[slip.at]);
    let place = say!(voice, "report-game", game = slip.number + 1, opponent = name(standings, slip.opponent));
    let rows = slip
        .earlier_rows()
        .iter()
        .map(|row| element("code", row))
        .chain([element("mark", &made.call)])
        .join(" ");
    let reasons = made.cause(voice).into_iter().chain([made.comment(slip.review.race, voice)]);
    format!("{}<p>{rows}</p>{}", note(&place), reasons.map(|reason| element("p", &reason)).format(""))
}
