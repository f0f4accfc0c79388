//! The games on which one rank rests, each with its assessment.

use numeron_rules::Rules;

use super::rating::Rating;
use super::scale::Rank;
use crate::coach::review::assessment::{self, Assessed, assess};
use crate::game::history::{Filing, GameStore, Selection, Tag};
use crate::game::stats::GameSummary;
use crate::play::analysis::Analyst;
use crate::play::players::names::Level;
use crate::text::Language;

/// The latest games that are read. Earlier ones have faded to nothing.
const MOST_READ: usize = 300;
/// The latest games that are judged if they are not yet. They carry five sixths of a rank's weight.
const MOST_JUDGED: usize = 60;
/// Until a player has a rank, the level of the latest duel among so many games is on offer.
const MOST_SOUGHT: usize = 10;

/// A game with the player's own moves in it.
pub(crate) struct Played {
    pub summary: GameSummary,
    pub moves: Vec<Assessed>,
}

/// One person's latest games under one set of rules, finished or not.
pub struct Career {
    /// The rules.
    pub rules: Rules,
    /// How many of its games are still to be judged. Until none is, it tells only part of the story.
    pub waiting: usize,
    /// The oldest first.
    pub(crate) games: Vec<Played>,
    last_level: Option<Level>,
}

impl Career {
    /// Reads the games, judges those that are not judged yet, and has the store keep that. Before each of
    /// them `goes_on` hears how many are waiting, and says whether to take it.
    ///
    /// # Errors
    /// If the games cannot be listed.
    pub fn read<E>(
        store: &mut dyn GameStore<Error = E>,
        rules: Rules,
        analyst: &mut Analyst,
        goes_on: &mut dyn FnMut(usize) -> bool,
    ) -> Result<Career, E> {
        let latest = store.list(&Selection::of(Tag::Begun).latest(MOST_SOUGHT))?;
        let mut summaries = store.list(&Selection::of(Tag::ranked(rules)).latest(MOST_READ))?;
        summaries.retain(|game| !game.unrated);
        let stored = |game: &GameSummary| assessment::read(game.assessment.as_ref()?);
        let mut waiting = summaries.iter().take(MOST_JUDGED).filter(|game| stored(game).is_none()).count();
        // Where nothing can be kept, as on a full disk, a later request could not go on from here.
        let mut is_keeping = true;
        for game in summaries.iter_mut().take(MOST_JUDGED).filter(|game| stored(game).is_none()) {
            // A game that cannot be read counts for nothing.
            if let Ok(Some(record)) = store.load(game.id) {
                if is_keeping && !goes_on(waiting) {
                    break;
                }
                game.assessment = Some(assess(&record.log(), analyst));
                is_keeping = is_keeping
                    && store.refile(game.id, &Filing::with(&record, game.assessment.as_deref())).is_ok();
            }
            waiting -= 1;
        }
        let played = |summary| Some(Played { moves: stored(&summary)?, summary });
        let games = summaries.into_iter().rev().filter_map(played).collect();
        Ok(Career { rules, waiting, games, last_level: latest.iter().find_map(|game| game.level) })
    }

    /// The rules whose rank a person most likely means: the standard game's, unless they have never played it.
    ///
    /// # Errors
    /// If the games cannot be listed.
    pub fn usual_rules<E>(store: &mut dyn GameStore<Error = E>) -> Result<Rules, E> {
        if store.count(Tag::ranked(Rules::default()))? > 0 {
            return Ok(Rules::default());
        }
        Ok(store
            .list(&Selection::of(Tag::Begun).latest(1))?
            .pop()
            .map_or(Rules::default(), |game| game.rules))
    }

    /// The rating from all games, or from all but one.
    pub(super) fn rating(&self, without: Option<u32>) -> Rating {
        let mut rating = Rating::default();
        for game in self.games.iter().filter(|game| Some(game.summary.id) != without) {
            rating.add(&game.moves);
        }
        rating
    }

    /// The rank, once there are enough games.
    pub fn rank(&self, lang: Language) -> Option<Rank> {
        self.rating(None).rank(lang)
    }

    /// The step after each game that counted, from the first rank on.
    pub fn steps(&self) -> Vec<u8> {
        let mut rating = Rating::default();
        self.games.iter().filter_map(|game| rating.add(&game.moves).then(|| rating.step())?).collect()
    }

    /// The opponent on offer.
    pub fn level(&self) -> Level {
        let by_rank = self.rating(None).step().map(|step| Level::for_step(step, self.rules.game()));
        by_rank.or(self.last_level).unwrap_or(Level::ALL[0])
    }
}
