//! Results over many games.

use itertools::Itertools;
use numeron_rules::{Outcome, Rules, Seat};
use serde::Serialize;

use crate::formats::record::Record;
use crate::game::ending::{EndReason, Ending};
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
    /// Why it ended, once it is over.
    pub ending: Option<EndReason>,
    /// The opponent's nickname, if it was a person whose name is known.
    pub opponent: Option<String>,
    /// The hints that the person asked for.
    pub hints: u32,
    /// Whether either side had items.
    pub items: bool,
    /// Whether it can go on: it is unfinished, and the record holds the computer and its secret.
    pub resumable: bool,
}

impl GameSummary {
    /// The summary of a stored game.
    pub fn of(id: u32, record: &Record) -> GameSummary {
        let game = record.replay();
        let board = game.view(record.you()).mine();
        let opponent = record.you().other();
        let result = game.outcome().map(|outcome| GameResult::of(outcome, record.you()));
        GameSummary {
            id,
            started: record.started.clone().unwrap_or_default(),
            rules: game.rules(),
            level: record.level(),
            result,
            calls: board.rows().count(),
            hit: board.has_hit(),
            ending: game.outcome().map(|outcome| Ending::of(outcome, record.timed_out).reason),
            opponent: record.names.as_ref().map(|names| names[opponent].clone()),
            hints: record.hints,
            items: Seat::BOTH.into_iter().any(|seat| !game.view(seat).kit(seat).is_empty()),
            resumable: result.is_none() && record.level().is_some() && record.secrets()[opponent].is_some(),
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

/// The levels as opponents to beat in turn.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ladder {
    /// The level to play next.
    pub next: Level,
    /// The levels that have been beaten, weakest first.
    pub beaten: Vec<Level>,
}

impl Ladder {
    /// The losses in a row after which an easier level is offered.
    const PATIENCE: usize = 3;

    /// Where these games lead, taken oldest first. It starts at the weakest level, and a win moves it
    /// above the level that was beaten.
    pub fn of<'a>(games: impl IntoIterator<Item = &'a GameSummary>) -> Ladder {
        let (mut rung, mut losses) = (0, 0);
        let mut is_beaten = [false; Level::ALL.len()];
        for (level, result) in games.into_iter().filter_map(|game| game.level.zip(game.result)) {
            losses = if result == GameResult::Loss { losses + 1 } else { 0 };
            if result == GameResult::Win {
                is_beaten[level as usize] = true;
                rung = rung.max(level as usize + 1).min(Level::ALL.len() - 1);
            } else if losses == Ladder::PATIENCE {
                (rung, losses) = (rung.saturating_sub(1), 0);
            }
        }
        let beaten = Level::ALL.iter().copied().filter(|&level| is_beaten[level as usize]).collect();
        Ladder { next: Level::ALL[rung], beaten }
    }
}
