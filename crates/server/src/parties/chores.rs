//! The slow work that follows a game: putting it into its player's history, and marking it.

use numeron_engine::{Game, Marks, Secret};
use numeron_rules::{Action, Seat};
use numeron_store::{GameRow, Store, StoreError};

use super::state::{Attempt, Party};
use crate::random::fresh_seed;

/// The games that one chore gets ready for their histories.
const FILED_AT_ONCE: usize = 25;

/// A game, by its player's digest and the index of its round.
type Place = (String, usize);

/// What came of a chore.
pub enum Done {
    /// A game without a call has no row.
    Prepared(Vec<(Place, Option<GameRow>)>),
    Marked(Place, Marks),
}

impl Party {
    /// The revealed games that are not yet in their players' histories.
    pub fn unfiled(&self) -> impl Iterator<Item = (&str, usize)> {
        self.players.iter().flat_map(|(key, player)| {
            let due =
                player.attempts.range(..self.evening.revealed()).filter(|(_, attempt)| !attempt.is_filed);
            due.map(move |(&at, _)| (key.as_str(), at))
        })
    }

    /// The games that have ended and have no marks. The latest round's come first, since its lesson waits for them.
    pub fn unmarked(&self) -> impl Iterator<Item = (&str, usize, &Attempt)> {
        let all = (0..self.evening.rounds.len())
            .rev()
            .flat_map(|at| self.attempts(at).map(move |(key, game)| (key, at, game)));
        all.filter(|&(_, at, game)| game.marks.is_none() && (game.is_ended() || at < self.evening.revealed()))
    }

    pub fn has_chore(&self) -> bool {
        self.unfiled().next().is_some() || self.unmarked().next().is_some()
    }

    pub fn do_chore(&self) -> Done {
        match self.unmarked().next().filter(|_| self.unfiled().next().is_none()) {
            Some((key, at, game)) => {
                let rows = self.evening.rows(&game.calls, &self.evening.rounds[at].secret);
                Done::Marked((key.to_owned(), at), Marks::of(self.evening.rules, &rows))
            }
            None => self.prepare_for_histories(FILED_AT_ONCE),
        }
    }

    pub fn prepare_for_histories(&self, most: usize) -> Done {
        Done::Prepared(
            self.unfiled().take(most).map(|(key, at)| ((key.to_owned(), at), self.row(key, at))).collect(),
        )
    }

    /// A round as a game alone. What was played together says nothing of one player, and is unrated.
    fn row(&self, key: &str, at: usize) -> Option<GameRow> {
        let (evening, round) = (&self.evening, &self.evening.rounds[at]);
        let played = if evening.is_race() { &self.players[key].attempts[&at] } else { &round.shared };
        let secret = evening.rules.parse_code(&round.secret).ok().filter(|_| !played.calls.is_empty())?;
        let mut game = Game::solo(evening.rules, Secret::Chosen(secret), fresh_seed()).ok()?;
        game.unrated = !evening.is_race();
        for (step, row) in evening.rows(&played.calls, &round.secret).into_iter().enumerate() {
            game.deliver(Seat::First, step, Action::Call(row.call)).ok()?;
        }
        game.time_out(Seat::First);
        Some(GameRow::of(&game.record()?))
    }

    /// Takes in what came of a chore. This writes to histories, so the party must be saved in the same transaction.
    pub fn accept(&mut self, done: Done, store: &Store) -> Result<(), StoreError> {
        match done {
            Done::Marked((key, at), marks) => {
                self.attempt_mut(&key, at).into_iter().for_each(|game| game.marks = Some(marks.clone()));
            }
            Done::Prepared(games) => {
                for ((key, at), row) in games {
                    let Some(game) = self.attempt_mut(&key, at).filter(|game| !game.is_filed) else {
                        continue;
                    };
                    let row = row.filter(|_| store.check_space(&key).is_ok());
                    game.game_id =
                        row.map(|row| store.save_row(&key, None, &row)).transpose()?.map(|slot| slot.id);
                    game.is_filed = true;
                }
            }
        }
        Ok(())
    }
}
