//! The results of an arena, and the ranking that follows from them.

use itertools::Itertools;
use numeron_engine::{Estimate, Score, Voice};
use serde::{Serialize, Serializer};
use serde_json::json;

use super::entry::LeftOut;
use crate::local::pairing::Pairing;
use crate::local::players::mishaps::Mishaps;

/// The results of an arena.
pub struct Standings {
    /// The names of those who played.
    pub players: Vec<String>,
    /// The results of each two who have met, by their indices.
    pub pairings: Vec<([usize; 2], Pairing)>,
    /// For each player, whether it failed too often to go on. The ranking then gives all of its games to its
    /// opponents, so that those who met it early are no worse off than the rest.
    pub are_withdrawn: Vec<bool>,
    /// Those who could not play.
    pub left_out: Vec<LeftOut>,
    /// Whether it is shown as a ranking, and not as its one pairing.
    pub is_tournament: bool,
    /// Whether it was stopped before its end.
    pub stopped: bool,
    /// The language and the game.
    pub voice: Voice,
}

/// One player's results against all others. Each opponent counts the same.
pub struct Place {
    /// From 1. Equal scores share a rank.
    pub rank: usize,
    /// Its index among the players.
    pub player: usize,
    /// Its games.
    pub results: Score,
    /// Its score.
    pub plain: Estimate,
    /// The same without luck, in those pairings in which that can be had, if there are any.
    pub adjusted: Option<Estimate>,
    /// Its forfeits.
    pub mishaps: Mishaps,
}

impl Place {
    /// The score by which it is ranked.
    pub fn best(&self) -> Estimate {
        self.adjusted.unwrap_or(self.plain)
    }
}

/// One pairing as one of its players sees it.
struct Meeting<'a> {
    opponent: usize,
    results: Score,
    adjusted: Option<Estimate>,
    mishaps: &'a Mishaps,
}

impl Meeting<'_> {
    fn best(&self) -> Estimate {
        self.adjusted.unwrap_or(self.results.estimate())
    }
}

impl Standings {
    fn meetings(&self, player: usize) -> impl Iterator<Item = Meeting<'_>> {
        self.pairings.iter().filter_map(move |(pair, pairing)| {
            let side = pair.iter().position(|&one| one == player)?;
            let games = pairing.total().games();
            let (results, adjusted) = match pair.map(|one| self.are_withdrawn[one]) {
                [false, true] => (Score { wins: games, ..Score::default() }, None),
                [true, false] => (Score { losses: games, ..Score::default() }, None),
                _ => (pairing.total(), pairing.adjusted()),
            };
            let (results, adjusted) = match side {
                0 => (results, adjusted),
                _ => (results.reversed(), adjusted.map(Estimate::reversed)),
            };
            let meeting =
                Meeting { opponent: pair[1 - side], results, adjusted, mishaps: &pairing.mishaps[side] };
            (results.games() > 0).then_some(meeting)
        })
    }

    fn row<T: Clone>(&self, player: usize, cell: impl Fn(&Meeting<'_>) -> T) -> Vec<Option<T>> {
        let mut row = vec![None; self.players.len()];
        self.meetings(player).for_each(|meeting| row[meeting.opponent] = Some(cell(&meeting)));
        row
    }

    /// A player's score against each other one, without luck where that can be had.
    pub fn against_each(&self, player: usize) -> Vec<Option<Estimate>> {
        self.row(player, |meeting| meeting.best())
    }

    /// Those who have played a game, best first.
    pub fn places(&self) -> Vec<Place> {
        let place = |player| {
            let meetings = self.meetings(player).collect_vec();
            let mean = |estimate: fn(&Meeting<'_>) -> Estimate| {
                Estimate::mean_of(&meetings.iter().map(estimate).collect_vec())
            };
            let mut mishaps = Mishaps::default();
            meetings.iter().for_each(|meeting| mishaps.append(meeting.mishaps));
            Some(Place {
                rank: 0,
                player,
                results: meetings.iter().map(|meeting| meeting.results).reduce(Score::plus)?,
                plain: mean(|meeting| meeting.results.estimate())?,
                adjusted: mean(|meeting| meeting.best())
                    .filter(|_| meetings.iter().any(|meeting| meeting.adjusted.is_some())),
                mishaps,
            })
        };
        let places = (0..self.players.len()).filter_map(place).collect_vec();
        let scores = places.iter().map(|place| place.best().score).collect_vec();
        let ahead =
            |place: &Place| scores.iter().filter(|&&score| score > place.best().score + 1e-12).count();
        places
            .into_iter()
            .map(|place| Place { rank: ahead(&place) + 1, ..place })
            .sorted_by_key(|place| place.rank)
            .collect()
    }
}

/// Two players give their one pairing, and a tournament its tables.
impl Serialize for Standings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let pairings = self.pairings.iter().map(|(_, pairing)| pairing).collect_vec();
        if !self.is_tournament {
            return pairings[0].serialize(serializer);
        }
        let place = |place: &Place| {
            let Score { wins, draws, losses, .. } = place.results;
            json!({
                "rank": place.rank, "player": self.players[place.player],
                "games": place.results.games(), "wins": wins, "draws": draws, "losses": losses,
                "score": place.plain.score, "interval": place.plain.interval, "adjusted": place.adjusted,
                "forfeits": place.mishaps.total(), "causes": place.mishaps.causes(),
            })
        };
        let table = (0..self.players.len()).map(|player| self.row(player, |meeting| meeting.results.share()));
        json!({
            "players": self.players, "table": table.collect_vec(), "pairings": pairings,
            "standings": self.places().iter().map(place).collect_vec(),
            "left_out": self.left_out, "stopped": self.stopped,
        })
        .serialize(serializer)
    }
}
