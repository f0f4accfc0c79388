//! Games between any two players.

pub(crate) mod best_reply;
pub(crate) mod bot;
pub(crate) mod estimate;
pub(crate) mod exhaustive;
pub(crate) mod luck;
pub(crate) mod score;
pub(crate) mod script;
mod tempo;

use exhaustive::Fixed;
use numeron_rules::{Action, BySeat, Kit, KitError, Outcome, Rules, Seat};
use rand::RngExt;
use score::Score;

use crate::formats::record::Record;
use crate::game::lifecycle::Game;
use crate::game::lineup::{Entrant, Lineup, Secret};
use crate::game::stats::GameResult;
use crate::play::players::Player;
use crate::play::players::forfeit::Forfeit;

use crate::play::random::{any_code, stream};

/// One game, for the first-named player.
#[derive(Clone, Debug)]
pub struct GameReport {
    /// Its seat.
    pub seat: Seat,
    /// Its result.
    pub result: GameResult,
    /// Why the loser forfeited, if it did.
    pub forfeit: Option<Forfeit>,
    /// The whole game.
    pub record: Record,
}

/// The terms of a series of games.
#[derive(Clone, Copy, Debug)]
pub struct Arena {
    rules: Rules,
    kits: [Kit; 2],
    seed: u64,
}

impl Arena {
    /// A series in which the player and the opponent hold these kits.
    ///
    /// # Errors
    /// If the rules do not allow a kit.
    pub fn new(rules: Rules, kits: [Kit; 2], seed: u64) -> Result<Arena, KitError> {
        Ok(Arena { rules, kits: [kits[0].check(rules)?, kits[1].check(rules)?], seed })
    }

    /// Plays game number `number`. `player` calls first in the even games. Each odd game repeats
    /// the secrets of the one before with the players' seats swapped, so that luck evens out.
    pub fn play(&self, number: u64, player: &mut dyn Player, opponent: &mut dyn Player) -> GameReport {
        let mut pair_rng = stream(self.seed, number / 2);
        let own_seat = Seat::BOTH[(number % 2) as usize];
        let secrets = BySeat::new((), ()).map(|()| Secret::Chosen(any_code(self.rules, &mut pair_rng)));
        let own = Entrant::person(Some(self.kits[0])).hiding(secrets[own_seat]);
        let other = Entrant::person(Some(self.kits[1])).hiding(secrets[own_seat.other()]);
        let lineup = Lineup::new(self.rules, Some(own_seat), own, other, self.seed);
        let mut game = Game::new(lineup).expect("the kits were checked");
        let mut rng = stream(pair_rng.random(), number);
        let mut forfeit = None;
        while let Some(seat) = game.actor() {
            let played =
                if seat == own_seat { game.ask(player, &mut rng) } else { game.ask(opponent, &mut rng) };
            if let Err(cause) = played {
                forfeit = Some(cause);
                game.apply(seat, Action::Resign).expect("a seat may always resign");
            }
        }
        let (referee, mut record) = game.referee().zip(game.record()).expect("the lineup was complete");
        player.finish(referee.view(own_seat));
        opponent.finish(referee.view(own_seat.other()));
        let result = GameResult::of(referee.outcome().unwrap_or(Outcome::Draw), own_seat);
        record.unrated = true;
        GameReport { seat: own_seat, result, forfeit, record }
    }

    /// The exact results of `player` in each seat over all pairs of secrets, without items. `None`
    /// if a strategy is `random`, or is `race` in a game of over a thousand codes.
    pub fn count_all_pairs(rules: Rules, player: &Fixed, opponent: &Fixed) -> Option<BySeat<Score>> {
        let first_seat = |first, second| exhaustive::score(rules, BySeat::new(first, second));
        (player.is_countable(rules) && opponent.is_countable(rules))
            .then(|| BySeat::new(first_seat(player, opponent), first_seat(opponent, player).reversed()))
    }
}
