//! Who is ahead: by the secrets found, then by fewer calls, and only then by time.

use std::cmp::Reverse;
use std::ops::Range;

use numeron_app::Placing;
use numeron_engine::{Explain, Language, say};

use super::state::{Attempt, Party};

impl Party {
    /// The standings over these rounds, each line with its player's digest. The computer and the one board have none.
    pub fn standings(&self, rounds: Range<usize>, lang: Language) -> Vec<(&str, Placing)> {
        let evening = &self.evening;
        let mut lines = Vec::new();
        if evening.is_race() {
            for (key, player) in &self.players {
                let attempts = player.attempts.range(rounds.clone()).map(|(_, attempt)| attempt);
                lines.push((key.as_str(), total(player.name.clone(), attempts)));
            }
            if let Some(level) = evening.plan.level {
                let attempts = Vec::from_iter(rounds.map(|at| evening.computers_attempt(at)));
                lines
                    .push(("", Placing { is_computer: true, ..total(Some(level).explain(lang), &attempts) }));
            }
        } else {
            let attempts = evening.rounds[rounds].iter().map(|round| &round.shared);
            lines.push(("", total(say!(lang, "party-everybody"), attempts)));
        }
        let result = |line: &Placing| (Reverse(line.found), line.calls, line.seconds.to_bits());
        lines.sort_by(|(_, one), (_, other)| (result(one), &one.name).cmp(&(result(other), &other.name)));
        for at in 0..lines.len() {
            let is_tied = at > 0 && result(&lines[at].1) == result(&lines[at - 1].1);
            lines[at].1.place = if is_tied { lines[at - 1].1.place } else { at + 1 };
        }
        lines
    }
}

fn total<'a>(name: String, attempts: impl IntoIterator<Item = &'a Attempt>) -> Placing {
    let found = attempts.into_iter().filter_map(|attempt| Some((attempt.calls.len(), attempt.found_after?)));
    let (found, calls, time) =
        found.fold((0, 0, 0), |sum, (calls, time)| (sum.0 + 1, sum.1 + calls, sum.2 + time));
    Placing { place: 0, name, is_computer: false, found, calls, seconds: f64::from(time) / 1000.0 }
}
