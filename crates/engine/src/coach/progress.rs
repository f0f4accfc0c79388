//! What a player's latest games show together: the rank over time, and the slips that recur.

use itertools::Itertools;
use numeron_search::{rank_of, ranked};
use serde::Serialize;
use strum::VariantArray;

use super::rank::career::{Career, Played};
use super::rank::scale::Rank;
use super::review::assessment::{Assessed, SLIP};
use super::review::judgement::{as_chance, skill};
use super::slip::Slip;
use crate::play::players::names::Level;
use crate::say;
use crate::text::{Explain, Language, Voice};

/// The latest games in which habits are sought.
const MOST_GAMES: usize = 20;
const MOST_HABITS: usize = 3;
const MOST_COSTLY: usize = 6;
/// A slip is a habit once it came in two games, and in one of every so many.
const OFTEN: usize = 7;
/// A second call is a rut once it was played so often, and in half of the games.
const RUT: usize = 3;

/// A player's form in one game.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Progress {
    /// The rank, once there are enough games.
    pub rank: Option<Rank>,
    /// Its step after each game, oldest first.
    pub steps: Vec<u8>,
    /// The step of each of the computer's levels, weakest first.
    pub levels: Vec<(Level, u8)>,
    /// Where the rank stands and what keeps it there, in a sentence.
    pub trend: String,
    /// The recurring slips, the costliest first.
    pub habits: Vec<Habit>,
    /// The numbers of the latest finished games, oldest first.
    pub games: Vec<u32>,
    /// The skill of the player's calls in each.
    pub skills: Vec<u8>,
    /// The costliest moves.
    #[serde(rename = "drills")]
    pub costliest: Vec<CostlyMove>,
}

/// A slip that recurs.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Habit {
    /// Its name.
    pub name: String,
    /// How often it came.
    pub sentence: String,
    /// What to do about it.
    pub remedy: String,
    /// The step of the course that trains it.
    pub step: String,
    /// Its costliest case.
    pub example: CostlyMove,
}

/// One of the player's slips.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct CostlyMove {
    /// The game's number.
    pub game: u32,
    /// The move's index in that game's review.
    pub index: usize,
    /// The name of the slip.
    pub name: String,
    /// The choice that was made.
    pub played: String,
}

/// A slip in the light of the games around it.
#[derive(Clone, Copy)]
struct Case<'a> {
    slip: Slip,
    game: &'a Played,
    made: &'a Assessed,
}

impl Case<'_> {
    fn shown(&self, lang: Language) -> CostlyMove {
        let (game, index) = (self.game.summary.id, self.made.index);
        CostlyMove { game, index, name: self.slip.explain(lang), played: self.made.played.clone() }
    }
}

/// The slips of the latest games.
pub(super) struct Slips<'a> {
    games: &'a [Played],
    /// The costliest first.
    cases: Vec<Case<'a>>,
    rut: Option<Rut<'a>>,
}

/// Second calls that take no notice of the first reply.
struct Rut<'a> {
    /// The two calls, if they are always the same. Otherwise the second never keeps anything of the first.
    calls: Option<[&'a str; 2]>,
    /// The numbers of the games that opened so.
    games: Vec<u32>,
}

impl<'a> Rut<'a> {
    fn of(games: &'a [Played]) -> Option<Rut<'a>> {
        let opening = |game: &'a Played| {
            let is_call = |made: &&Assessed| game.summary.rules.parse_code(&made.played).is_ok();
            let (first, second) = game.moves.iter().filter(is_call).next_tuple()?;
            (second.clues == 1).then_some((game.summary.id, [&*first.played, &*second.played]))
        };
        let openings = games.iter().filter_map(opening).collect_vec();
        let rut = |calls: Option<[&'a str; 2]>| {
            let is_sweep = |[first, second]: [&str; 2]| !second.chars().any(|symbol| first.contains(symbol));
            let alike = openings
                .iter()
                .filter(|&&(_, own)| calls.map_or_else(|| is_sweep(own), |calls| calls == own));
            let games = alike.map(|&(id, _)| id).collect_vec();
            (games.len() >= RUT && 2 * games.len() >= openings.len()).then_some(Rut { calls, games })
        };
        openings.iter().find_map(|&(_, calls)| rut(Some(calls))).or_else(|| rut(None))
    }
}

impl<'a> Slips<'a> {
    pub fn of(career: &'a Career) -> Slips<'a> {
        let games = &career.games[career.games.len().saturating_sub(MOST_GAMES)..];
        let in_game = |game: &'a Played| {
            game.moves.iter().filter_map(move |made| Some(Case { slip: made.slip?, game, made }))
        };
        let (mut cases, rut) = (games.iter().flat_map(in_game).collect_vec(), Rut::of(games));
        let count = |slip| cases.iter().filter(|case| case.slip == slip).count();
        // From a player who overlooks clues, a call that cannot hit is seldom meant as a probe.
        let overlooks = 3 * count(Slip::Overlooked) >= count(Slip::LateGamble);
        for case in &mut cases {
            let is_in_rut = case.made.clues == 1
                && rut.as_ref().is_some_and(|rut| rut.games.contains(&case.game.summary.id));
            case.slip = match case.slip {
                Slip::Overlooked | Slip::UnevenSplit | Slip::EarlyGamble if is_in_rut => Slip::SecondCall,
                Slip::LateGamble if overlooks => Slip::Overlooked,
                slip => slip,
            };
        }
        Slips { games, cases: ranked(cases, |case| !rank_of(case.made.cost)), rut }
    }

    fn of_kind(&self, slip: Slip) -> impl Iterator<Item = &Case<'a>> {
        self.cases.iter().filter(move |case| case.slip == slip)
    }

    /// The number of `games` in which it came at a cost of `least` or more.
    fn games_with(&self, slip: Slip, games: &[Played], least: f64) -> usize {
        let cases = || self.of_kind(slip).filter(|case| case.made.cost >= least);
        games.iter().filter(|game| cases().any(|case| case.game.summary.id == game.summary.id)).count()
    }

    fn is_often(&self, slip: Slip, games: &[Played], least: f64) -> bool {
        self.games_with(slip, games, least) >= games.len().div_ceil(OFTEN).max(2)
    }

    /// Whether it has been a habit since a time in RFC 3339. Trifles do not count, except in a rut.
    pub fn is_back(&self, slip: Slip, since: &str) -> bool {
        let later = &self.games[self.games.partition_point(|game| *game.summary.started < *since)..];
        self.is_often(slip, later, if slip == Slip::SecondCall { 0.0 } else { SLIP })
    }

    /// The habits that hold the rank back most, in that order.
    pub fn habits(&self) -> Vec<Slip> {
        let burden = |&slip: &Slip| !rank_of(self.of_kind(slip).map(|case| case.made.burden()).sum());
        let often = Slip::VARIANTS.iter().copied().filter(|&slip| self.is_often(slip, self.games, 0.0));
        ranked(often, burden).into_iter().take(MOST_HABITS).collect()
    }

    fn habit(&self, slip: Slip, voice: Voice) -> Option<Habit> {
        let played = self.games.len();
        let sentence = match self.rut.as_ref().filter(|_| slip == Slip::SecondCall) {
            Some(Rut { calls: Some([first, second]), games }) => {
                say!(voice, "habit-same-opening", first, second, games = games.len(), played)
            }
            Some(Rut { games, .. }) => say!(voice, "habit-sweep", games = games.len(), played),
            None => say!(voice, "habit-count", games = self.games_with(slip, self.games, 0.0), played),
        };
        Some(Habit {
            name: slip.explain(voice.lang),
            sentence,
            remedy: slip.remedy(voice),
            step: slip.to_string(),
            example: self.of_kind(slip).next()?.shown(voice.lang),
        })
    }
}

impl Progress {
    /// What a career shows.
    pub fn of(career: &Career, lang: Language) -> Progress {
        let (slips, rank, voice) =
            (Slips::of(career), career.rank(lang), Voice { lang, rules: career.rules });
        let habits = slips.habits().into_iter().filter_map(|slip| slips.habit(slip, voice)).collect_vec();
        let finished = slips.games.iter().filter(|game| game.summary.result.is_some());
        let skill_in = |game: &Played| skill(as_chance(game.moves.iter().map(|made| made.loss).sum(), false));
        Progress {
            trend: rank.as_ref().map_or_else(|| career.wait(lang), |rank| trend(rank, habits.first(), lang)),
            rank,
            steps: career.steps(),
            levels: Level::ALL.iter().map(|&level| (level, level.step(career.rules.game()))).collect(),
            habits,
            games: finished.clone().map(|game| game.summary.id).collect(),
            skills: finished.map(skill_in).collect(),
            costliest: slips
                .cases
                .iter()
                .take(MOST_COSTLY)
                .filter(|case| case.made.cost >= SLIP)
                .map(|case| case.shown(lang))
                .collect(),
        }
    }
}

fn trend(rank: &Rank, habit: Option<&Habit>, lang: Language) -> String {
    let next = Rank::name_of(rank.step + 1, lang);
    match habit {
        _ if rank.step == Rank::TOP => say!(lang, "trend-top"),
        Some(habit) => say!(lang, "trend-held-back", next, habit = habit.name),
        None => say!(lang, "trend-clear", next),
    }
}
