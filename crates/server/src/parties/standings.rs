//! Who is ahead: by the secrets found, then by fewer calls, and only then by time.

use std::cmp::Reverse;
use std::ops::Range;

use numeron_app::Placing;
use numeron_engine::{Explain, Language, say};

use super::state::{Attempt, Party, Player};

/// What some games come to. The better score is the lesser.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    found: Reverse<usize>,
    calls: usize,
    milliseconds: u32,
}

impl Score {
    fn of<'a>(attempts: impl IntoIterator<Item = &'a Attempt>) -> Score {
        let mut score = Score::default();
        for attempt in attempts {
            if let Some(time) = attempt.found_after {
                score.found.0 += 1;
                score.calls += attempt.calls.len();
                score.milliseconds += time;
            }
        }
        score
    }

    fn of_player(player: &Player, rounds: Range<usize>) -> Score {
        Score::of(player.attempts.range(rounds).map(|(_, attempt)| attempt))
    }

    fn placing(self, place: usize, name: String, is_computer: bool) -> Placing {
        let seconds = f64::from(self.milliseconds) / 1000.0;
        Placing { place, name, is_computer, found: self.found.0, calls: self.calls, seconds }
    }
}

impl Party {
    /// The standings over these rounds, each line with its player's digest. The computer and the one board have none.
    pub fn standings(&self, rounds: Range<usize>, lang: Language) -> Vec<(&str, Placing)> {
        let (evening, mut lines) = (&self.evening, Vec::new());
        if evening.is_race() {
            for (key, player) in &self.players {
                lines.push((Score::of_player(player, rounds.clone()), player.name.clone(), key.as_str()));
            }
            lines.extend(
                self.computers_score(rounds).map(|score| (score, evening.plan.level.explain(lang), "")),
            );
        } else {
            let attempts = evening.rounds[rounds].iter().map(|round| &round.shared);
            lines.push((Score::of(attempts), say!(lang, "party-everybody"), ""));
        }
        lines.sort();
        let scores = Vec::from_iter(lines.iter().map(|line| line.0));
        let placed = lines.into_iter().map(|(score, name, key)| {
            let ahead = scores.partition_point(|&other| other < score);
            (key, score.placing(ahead + 1, name, evening.is_race() && key.is_empty()))
        });
        placed.collect()
    }

    /// One player's line of a race's standings. Every phone asks for its own at once, so this orders nobody.
    pub fn placing_of(&self, player: &Player, rounds: Range<usize>) -> Placing {
        let score = Score::of_player(player, rounds.clone());
        let others = self.players.values().map(|other| Score::of_player(other, rounds.clone()));
        let ahead = others.chain(self.computers_score(rounds.clone())).filter(|&other| other < score).count();
        score.placing(ahead + 1, player.name.clone(), false)
    }

    fn computers_score(&self, rounds: Range<usize>) -> Option<Score> {
        let attempts = rounds.map(|at| self.evening.computers_attempt(at));
        self.evening.plan.level.map(|_| Score::of(&Vec::from_iter(attempts)))
    }
}
