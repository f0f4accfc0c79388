//! The rival's study of a history, and what it finds there in words.

use itertools::{Itertools, chain};
use numeron_rules::{Code, Rules, Symbol};

use crate::formats::mode::Mode;
use crate::formats::record::Record;
use crate::game::history::{GameStore, Selection, Tag};
use crate::game::lifecycle::Game;
use crate::game::stats::GameSummary;
use crate::play::players::habits::{Feature, Taste};
use crate::play::players::names::Level;
use crate::play::players::rival::Dossier;
use crate::say;
use crate::text::{Explain, Language, Voice};

/// The latest games among which those to learn from are sought.
const GAMES_SEARCHED: usize = 300;
/// The rival speaks of a habit that is as likely as not.
const ODDS_TO_TELL: f64 = 1.0;
/// Progress waits for odds that random secrets seldom reach.
const ODDS_BEYOND_CHANCE: f64 = 20.0;

/// The latest finished games that the owner of the history played, newest first. On one phone anybody may
/// have played, and an arena's game is an unrated one without the computer.
fn own_games<E>(store: &mut dyn GameStore<Error = E>) -> Result<Vec<GameSummary>, E> {
    let mut games = store.list(&Selection::of(Tag::Any).latest(GAMES_SEARCHED))?;
    games.retain(|game| {
        game.result.is_some() && game.mode != Mode::Phone && !(game.mode == Mode::Friend && game.unrated)
    });
    Ok(games)
}

/// What those `games` show whose codes are written as under `rules`. One that cannot be read is passed over.
fn dossier<E>(store: &mut dyn GameStore<Error = E>, games: &[GameSummary], rules: Rules) -> Dossier {
    let codes = |rules: Rules| (rules.digits(), rules.alphabet(), rules.repeats(), rules.barred_first());
    let alike = games.iter().filter(|game| codes(game.rules) == codes(rules)).enumerate();
    // Only a duel has a secret of the person's, so duels are sought further back.
    let (recent, older): (Vec<_>, Vec<_>) = alike.partition(|&(at, _)| at < Dossier::GAMES);
    let lacking = Dossier::GAMES - recent.iter().filter(|(_, game)| game.mode.is_duel()).count();
    let older = older.into_iter().filter(|(_, game)| game.mode.is_duel()).take(lacking).collect_vec();
    let mut dossier = Dossier::default();
    for record in chain(recent, older).rev().filter_map(|(_, game)| store.load(game.id).ok()?) {
        let here = |code: Code| rules.code(&code.digits().collect_vec()).ok();
        let (secret, opening) = choices(&record);
        dossier.note(secret.and_then(here), opening.and_then(here));
    }
    dossier
}

/// The person's first secret and first call. A secret in the head is known if it was hit where it began.
fn choices(record: &Record) -> (Option<Code>, Option<Code>) {
    let game = record.replay();
    let view = game.view(record.you());
    let unmoved = view.theirs().clues().iter().take_while(|clue| !clue.moves_secret());
    let hit = unmoved.filter_map(|clue| clue.row()).find(|row| row.is_hit());
    let secret = record.secrets()[record.you()].or(hit.map(|row| row.call));
    (secret, view.mine().rows().next().map(|row| row.call))
}

impl Game {
    /// Lets the rival study the finished games in `store`, if it plays and the game is yet to begin.
    ///
    /// # Errors
    /// If the games cannot be listed.
    pub fn study<E>(&mut self, store: &mut dyn GameStore<Error = E>) -> Result<(), E> {
        if self.level() == Some(Level::Rival) {
            let games = own_games(store)?;
            self.brief(dossier(store, &games, self.rules()));
        }
        Ok(())
    }

    /// Once a game against the rival is over, what it had read beforehand.
    pub fn reading(&self, lang: Language) -> Option<String> {
        (self.level() == Some(Level::Rival) && self.is_over()).then(|| {
            let (voice, Dossier { secrets, openings }) = (Voice { lang, rules: self.rules() }, &self.dossier);
            let taste = self.dossier.taste(voice.rules);
            let hiding = taste.and_then(|taste| habit(&taste, secrets, ODDS_TO_TELL, voice));
            let has_opening = self.dossier.favourite_openings(voice.rules).odds >= ODDS_TO_TELL;
            let opening = commonest(openings).filter(|_| has_opening).map(|(call, count)| {
                say!(voice, "habit-opening", call = voice.spell(call), count, games = openings.len())
            });
            let habits = match (hiding, opening) {
                (Some(first), Some(second)) => say!(lang, "habit-both", first, second),
                (Some(one), None) | (None, Some(one)) => one,
                (None, None) if secrets.is_empty() && openings.is_empty() => say!(lang, "habit-no-games"),
                (None, None) => say!(lang, "habit-none", games = secrets.len().max(openings.len())),
            };
            say!(lang, "rival-read", habits)
        })
    }
}

/// How predictable the person's secrets are in the game of `voice`, if that is more than chance.
///
/// # Errors
/// If the games cannot be listed.
pub fn predictability<E>(store: &mut dyn GameStore<Error = E>, voice: Voice) -> Result<Option<String>, E> {
    let (games, rules) = (own_games(store)?, voice.rules);
    let dossier = dossier(store, &games, rules);
    Ok(dossier.taste(rules).and_then(|taste| {
        let habit = habit(&taste, &dossier.secrets, ODDS_BEYOND_CHANCE, voice)?;
        let chances = rules.codes().into_iter().map(|code| taste.chance(code));
        let entropy: f64 = chances.map(|chance| -chance * libm::log(chance)).sum();
        let count = libm::exp(entropy).round() as usize;
        Some(say!(voice, "predictable", habit, count, all = rules.code_count()))
    }))
}

/// The code that comes most often, the latest among equals, and how often.
fn commonest(codes: &[Code]) -> Option<(Code, usize)> {
    let counted = codes.iter().map(|&code| (code, codes.iter().filter(|&&other| other == code).count()));
    counted.max_by_key(|&(_, count)| count)
}

/// The surest habit in `secrets`, if it has at least these odds.
fn habit(taste: &Taste, secrets: &[Code], least_odds: f64, voice: Voice) -> Option<String> {
    let games = secrets.len();
    let surest = taste.leanings.iter().max_by(|one, other| one.odds.total_cmp(&other.odds));
    let Some(leaning) = surest.filter(|leaning| leaning.odds >= least_odds.max(taste.favourites.odds)) else {
        let (secret, count) = commonest(secrets).filter(|_| taste.favourites.odds >= least_odds)?;
        let distinct = secrets.iter().copied().unique().count();
        return Some(match 2 * count <= games && 2 * distinct <= games {
            true => say!(voice, "habit-few-secrets", count = distinct, games),
            false => say!(voice, "habit-secret", secret = voice.spell(secret), count, games),
        });
    };
    let count = secrets.iter().filter(|&&secret| leaning.feature.is_in(secret)).count();
    let name = |symbol| Symbol(symbol).explain(voice);
    Some(match leaning.feature {
        Feature::Holds(symbol) if count == 0 => say!(voice, "habit-never", symbol = name(symbol), games),
        Feature::Holds(symbol) if leaning.by_habit < leaning.by_chance => {
            say!(voice, "habit-seldom", symbol = name(symbol), count, games)
        }
        Feature::Holds(symbol) => say!(voice, "habit-often", symbol = name(symbol), count, games),
        Feature::At { place, symbol } => {
            say!(voice, "habit-place", symbol = name(symbol), place = place + 1, count, games)
        }
        Feature::Rises => say!(voice, "habit-rising", count, games),
    })
}

#[cfg(test)]
#[test]
fn random_secrets_are_seldom_called_predictable() {
    use crate::play::random::{any_code, stream};

    let voice = Voice::default();
    let is_accused = |&seed: &u64| {
        let secrets =
            (0..1 + seed % 30).map(|game| any_code(voice.rules, &mut stream(seed, game))).collect_vec();
        habit(&Taste::of(voice.rules, &secrets), &secrets, ODDS_BEYOND_CHANCE, voice).is_some()
    };
    assert!((0..300).filter(is_accused).count() <= 3);
}
