//! What one game did to a rank.

use std::cmp::Ordering;

use serde::Serialize;

use super::career::Career;
use super::rating::FIRST_RANK;
use super::scale::Rank;
use crate::game::lifecycle::Game;
use crate::game::rating::has_rank;
use crate::play::players::names::Level;
use crate::say;
use crate::text::Language;

/// A rank with and without one game.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Movement {
    /// The rank without the game.
    pub before: Option<Rank>,
    /// The rank with it.
    pub rank: Option<Rank>,
    /// Whether it brought the first rank, or a higher one.
    pub promoted: bool,
    /// The same in words, unless the game does not count.
    pub sentence: Option<String>,
    /// After a duel, the level that now suits the rank, if that is a harder one, or an easier one after a loss.
    pub next_level: Option<Level>,
}

impl Career {
    /// What the game that is stored as `id` did.
    pub fn movement(&self, id: u32, game: &Game, lang: Language) -> Movement {
        let [without, with] = [Some(id), None].map(|left_out| self.rating(left_out));
        let (before, rank) = (without.rank(lang), with.rank(lang));
        let counts = with.games > without.games;
        let (offered, has_lost) = (self.level(), game.winner() == Some(game.you().other()));
        let suits_better = game.level().is_some_and(|level| offered > level || offered < level && has_lost);
        Movement {
            promoted: with.step() > without.step(),
            sentence: counts.then(|| match (&before, &rank) {
                (_, None) => self.wait(lang),
                (None, Some(rank)) => say!(lang, "rank-first", rank = rank.title(lang)),
                (Some(before), Some(rank)) => moved(before, rank, lang),
            }),
            next_level: (counts && rank.is_some() && suits_better && !game.is_in_open_series())
                .then_some(offered),
            before,
            rank,
        }
    }

    /// How far off the first rank is.
    pub(crate) fn wait(&self, lang: Language) -> String {
        if !has_rank(self.rules) {
            return say!(lang, "rank-too-large");
        }
        say!(lang, "rank-wait", count = FIRST_RANK.saturating_sub(self.rating(None).games))
    }
}

fn moved(before: &Rank, now: &Rank, lang: Language) -> String {
    let (rank, next) = (now.title(lang), Rank::name_of(now.step + 1, lang));
    match (now.step.cmp(&before.step), now.percent.cmp(&before.percent)) {
        (Ordering::Greater, _) => say!(lang, "rank-up", rank),
        (Ordering::Less, _) => say!(lang, "rank-down", rank),
        (_, Ordering::Greater) => say!(lang, "rank-nearer", next),
        (_, Ordering::Less) => say!(lang, "rank-further", next),
        (_, Ordering::Equal) => say!(lang, "rank-same"),
    }
}
