//! The ways to start a game other than a duel, and to start the next one.

use numeron_rules::{BySeat, Kit, MatchError, NamedGame, Rules, Seat, normalise};

use crate::formats::day::Day;
use crate::formats::link::Challenge;
use crate::formats::mode::Mode;
use crate::game::lifecycle::Game;
use crate::game::lineup::{Entrant, Lineup, Secret};
use crate::say;
use crate::text::Language;
use crate::text::{NicknameError, read_nickname};

/// The names of two players on one phone. An empty one is numbered, and so is the second of two alike.
///
/// # Errors
/// If one is no nickname.
pub fn phone_names(typed: [&str; 2], lang: Language) -> Result<BySeat<String>, NicknameError> {
    let name = |number: usize| match typed[number - 1].trim() {
        "" => Ok(say!(lang, "name-player", number)),
        name => read_nickname(name).map(str::to_owned),
    };
    let (first, second) = (name(1)?, name(2)?);
    let second = if normalise(&first) == normalise(&second) { second + " 2" } else { second };
    Ok(BySeat::new(first, second))
}

impl Game {
    /// Starts a game in which the first seat is after `secret`, and nobody calls back.
    ///
    /// # Errors
    /// If the secret breaks the rules.
    pub fn solo(rules: Rules, secret: Secret, seed: u64) -> Result<Game, MatchError> {
        let entrant = Entrant::person(Some(Kit::default()));
        let (player, holder) = (entrant.hiding(Secret::InHead), entrant.hiding(secret));
        Game::begin(Lineup::new(rules, Some(Seat::First), player, holder, seed), Mode::Solo)
    }

    /// Starts the try at a day's secret.
    pub fn daily(named: NamedGame, date: Day, seed: u64) -> Game {
        let solo = Game::solo(named.rules(), Secret::Chosen(date.secret(named)), seed);
        Game {
            mode: Mode::Daily,
            date: Some(date),
            unrated: false,
            ..solo.expect("the secret is a code of the game")
        }
    }

    /// Starts the try at a challenge.
    pub fn challenged(challenge: Challenge, seed: u64) -> Game {
        let solo = Game::solo(challenge.rules, Secret::Chosen(challenge.secret), seed);
        let solo = solo.expect("the secret is a code of the challenge's rules");
        Game { mode: Mode::Challenge, challenger: Some(challenge.challenger), unrated: false, ..solo }
    }

    /// Starts a game between two people who share a device.
    ///
    /// # Errors
    /// If a secret or a kit breaks the rules.
    pub fn on_one_phone(lineup: Lineup, names: BySeat<String>) -> Result<Game, MatchError> {
        Ok(Game { names: Some(names), ..Game::begin(lineup, Mode::Phone)? })
    }

    /// What the next game between the same two starts from: the seats are swapped, and a series goes on.
    pub fn rematch(&self, seed: u64) -> Lineup {
        self.lineup.rematch(self.winner(), seed)
    }
}
