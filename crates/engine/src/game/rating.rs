//! Which games count. The rank, statistics and the streak all ask here, and take only a person's
//! own play against a secret that they did not know.

use std::cmp::Ordering;

use numeron_rules::Rules;

use crate::formats::mode::Mode;
use crate::formats::record::Record;
use crate::game::lineup::salt_and_rest;
use crate::game::stats::GameSummary;
use crate::play::players::names::{Level, Style};
use crate::play::random::any_code;

/// Games with more calls than this take too long to judge. It allows 4 digits.
const MOST_RANKED_CALLS: usize = 5040;

/// Whether a game is small enough to have a rank.
pub(crate) fn has_rank(rules: Rules) -> bool {
    rules.call_count() <= MOST_RANKED_CALLS
}

impl Record {
    /// Whether the game is left out of a person's results. Whoever set it up may have said so. The other
    /// reasons show in the record itself, and so hold for games of any age.
    pub(crate) fn is_unrated(&self) -> bool {
        let (secrets, you) = (self.secrets(), self.you());
        let is_in_head = self.mode().is_duel() && secrets[you].is_none() && secrets[you.other()].is_some();
        let was_given = self.computer.zip(secrets[you.other()]).is_some_and(|(computer, secret)| {
            // The rival does more than draw its secret, and one that it is given always sets `unrated`.
            computer.level != Level::Rival
                && secret != any_code(self.rules(), &mut salt_and_rest(u64::from_be_bytes(computer.seed)).1)
        });
        let is_between_players_of_ours = self.mode() == Mode::Friend
            && self.names.as_ref().is_some_and(|names| {
                [&names.first, &names.second].iter().all(|name| name.parse::<Style>().is_ok())
            });
        self.unrated || self.hints > 0 || is_in_head || was_given || is_between_players_of_ours
    }

    /// The record as it joins a history. A duel without the computer and without a date was played in
    /// an arena, since a history dates all that it exports.
    pub(crate) fn as_imported(&self) -> Record {
        let mut record = self.unveiled().unwrap_or_else(|| self.clone());
        record.unrated |= record.mode() == Mode::Friend && record.started.is_none();
        record
    }
}

impl GameSummary {
    /// Whether its calls bear on a rank, finished or not. On one phone either player may be the owner.
    pub(crate) fn is_ranked(&self) -> bool {
        !self.unrated && self.mode != Mode::Phone && self.calls > 0 && has_rank(self.rules)
    }

    /// The summary of a game that began at `started`. A daily secret counts only on its day.
    pub(crate) fn begun_at(self, started: String) -> GameSummary {
        let is_other_day = self.date.and_then(|day| day.against(&started)).is_some_and(Ordering::is_ne);
        GameSummary { started, unrated: self.unrated || is_other_day, ..self }
    }
}
