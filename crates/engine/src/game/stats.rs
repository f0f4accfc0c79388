//! Results over many games.

use itertools::Itertools;
use numeron_rules::{Outcome, Rules, Seat};
use serde::Serialize;

use crate::formats::record::Record;
use crate::play::players::names::Level;
use crate::say;
use crate::text::{Explain, Language};

/// How a game ended for one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, Serialize)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum GameResult {
    /// It won.
    Win,
    /// Both hit in the same round.
    Draw,
    /// It lost.
    Loss,
}

impl GameResult {
    /// The result for `seat`.
    pub fn of(outcome: Outcome, seat: Seat) -> GameResult {
        outcome.winner().map_or(GameResult::Draw, |winner| {
            if winner == seat { GameResult::Win } else { GameResult::Loss }
        })
    }
}

impl Explain for Option<GameResult> {
    fn explain(&self, lang: Language) -> String {
        match self {
            Some(GameResult::Win) => say!(lang, "result-win"),
            Some(GameResult::Draw) => say!(lang, "result-draw"),
            Some(GameResult::Loss) => say!(lang, "result-loss"),
            None => say!(lang, "result-unfinished"),
        }
    }
}

impl Explain for Option<Level> {
    fn explain(&self, lang: Language) -> String {
        match self {
            Some(Level::Beginner) => say!(lang, "level-beginner"),
            Some(Level::Casual) => say!(lang, "level-casual"),
            Some(Level::Classic) => say!(lang, "level-classic"),
            Some(Level::Expert) => say!(lang, "level-expert"),
            Some(Level::Master) => say!(lang, "level-master"),
            None => say!(lang, "level-friend"),
        }
    }
}

/// One line of a history.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct GameSummary {
    /// The game's number.
    pub id: u32,
    /// When it began, in RFC 3339.
    pub started: String,
    /// The rules.
    pub rules: Rules,
    /// The computer's level, unless two people played.
    pub level: Option<Level>,
    /// The result, once the game is over.
    pub result: Option<GameResult>,
    /// The person's calls.
    pub calls: usize,
    /// Whether the last of them hit.
    pub hit: bool,
}

impl GameSummary {
    /// The summary of a stored game.
    pub fn of(id: u32, record: &Record) -> GameSummary {
        let game = record.replay();
        let board = game.view(record.you()).mine();
        let result = game.outcome().map(|outcome| GameResult::of(outcome, record.you()));
        GameSummary {
            id,
            started: record.started.clone().unwrap_or_default(),
            rules: game.rules(),
            level: record.level(),
            result,
            calls: board.rows().count(),
            hit: board.has_hit(),
        }
    }
}

/// The finished games of one level or month.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Totals {
    /// The level, `friend`, the month as `2026-12`, or `all`.
    pub group: String,
    /// The games.
    pub games: usize,
    /// Those won.
    pub wins: usize,
    /// Those drawn.
    pub draws: usize,
    /// Those lost.
    pub losses: usize,
    /// The average calls in the games with a hit.
    pub mean_calls: Option<f64>,
}

/// The name of the group.
impl Explain for Totals {
    fn explain(&self, lang: Language) -> String {
        match &*self.group {
            "all" => say!(lang, "all"),
            month if month.starts_with(|c: char| c.is_ascii_digit()) => month.to_owned(),
            level => level.parse::<Level>().ok().explain(lang),
        }
    }
}

impl Totals {
    fn of<'a>(group: String, games: impl Iterator<Item = &'a GameSummary>) -> Totals {
        let games = games.collect_vec();
        let count = |result| games.iter().filter(|game| game.result == Some(result)).count();
        let hits = games.iter().filter(|game| game.hit).map(|game| game.calls as f64).collect_vec();
        let mean_calls = (!hits.is_empty()).then(|| hits.iter().sum::<f64>() / hits.len() as f64);
        Totals {
            group,
            games: games.len(),
            wins: count(GameResult::Win),
            draws: count(GameResult::Draw),
            losses: count(GameResult::Loss),
            mean_calls,
        }
    }
}

/// Results by level and over time.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Stats {
    /// All finished games.
    pub total: Totals,
    /// By level, weakest first.
    pub levels: Vec<Totals>,
    /// By month, oldest first.
    pub months: Vec<Totals>,
}

impl Stats {
    /// The results of the finished games among `games`.
    pub fn of(games: &[GameSummary]) -> Stats {
        let finished = || games.iter().filter(|game| game.result.is_some());
        let month = |game: &GameSummary| game.started.chars().take(7).collect::<String>();
        let of_level = |level: Option<Level>| {
            Totals::of(
                level.map_or("friend".to_owned(), |level| level.to_string()),
                finished().filter(|game| game.level == level),
            )
        };
        Stats {
            total: Totals::of("all".to_owned(), finished()),
            levels: finished().map(|game| game.level).sorted().dedup().map(of_level).collect(),
            months: finished()
                .map(month)
                .sorted()
                .dedup()
                .map(|name| Totals::of(name.clone(), finished().filter(|game| month(game) == name)))
                .collect(),
        }
    }
}
