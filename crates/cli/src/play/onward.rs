//! What a finished game leads to: the score of its series, the streak, the rank, or another level.

use numeron_engine::{Analyst, Career, Game, Level, Movement, Name, Narrator, history, say};
use numeron_rules::Seat;

use super::note::Note;
use super::saver::Saver;
use crate::context::Context;
use crate::input;

/// The notes that follow the end, and the level that they offer.
pub fn after(context: &Context, game: &Game, saver: &mut Saver) -> (Vec<Note>, Option<Level>) {
    let (you, lang) = (game.you(), context.lang);
    let mut notes = Vec::from_iter(game.series_score(you).map(|score| {
        let standing = say!(lang, "series-standing", me = score.me, them = score.them, wins = score.first_to);
        Note::Series(score, Narrator::of(game, lang).series_sentence(score, you).unwrap_or(standing))
    }));
    if let Some(date) = game.date
        && let Some(mut games) = saver.history(context)
        && let Ok(results) = history::daily(&mut games, game.rules().game(), date)
        && results.best_streak > 0
    {
        notes.push(Note::Remark(say!(
            lang,
            "daily-streak",
            streak = results.streak,
            best = results.best_streak
        )));
    }
    // A script's game ends here, so only a person waits for the rank.
    let movement = input::is_interactive(context).then(|| movement(context, game, saver)).flatten();
    // A guest may have sat in for the level.
    let level = movement.as_ref().and_then(|moved| moved.next_level).filter(|_| game.names.is_none());
    notes.extend(movement.and_then(|Movement { before, rank, sentence, .. }| {
        // A new rank names itself.
        let held = rank.filter(|rank| before.is_some_and(|before| before.step == rank.step));
        Some(Note::Remark(match held {
            Some(rank) => say!(lang, "rank-standing", rank = rank.title(lang), news = sentence?),
            None => sentence?,
        }))
    }));
    notes.extend(level.map(|level| {
        let name =
            Narrator::new(context.voice(), Seat::First, Name::Computer(level), Name::You).name(Seat::First);
        Note::Remark(match Some(level) > game.level() {
            true => say!(lang, "offer-harder", name),
            false => say!(lang, "offer-easier", name),
        })
    }));
    (notes, level)
}

fn movement(context: &Context, game: &Game, saver: &mut Saver) -> Option<Movement> {
    let (id, mut games) = (saver.id()?, saver.history(context)?);
    let career = Career::read(&mut games, game.rules(), &mut Analyst::default(), &mut |_| true).ok()?;
    Some(career.movement(id, game, context.lang))
}
