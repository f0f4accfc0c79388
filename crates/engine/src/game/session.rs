//! A game between a person and the computer, whatever shows it.

use numeron_rules::{Action, BySeat, Code, Commitment, Event, Kit, Match, MatchError, Rules, Seat, View};
use rand::RngExt;

use crate::formats::record::{Opponent, Record};
use crate::play::players::names::{Level, Style};
use crate::play::players::{Computer, Player};
use crate::play::random::{any_code, stream};

/// The streams of a seed. Each of the computer's moves has its own from `MOVES` on, so that a
/// resumed game goes on as it would have.
const COIN: u64 = 0;
const OWN_SECRET: u64 = 1;
const COMPUTER_SETUP: u64 = 2;
const REMATCH: u64 = 3;
const MOVES: u64 = 8;

/// The choices before a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The rules.
    pub rules: Rules,
    /// The computer's level.
    pub level: Level,
    /// The person's seat.
    pub you: Seat,
    /// The person's secret, or `None` if it is kept in the head.
    pub secret: Option<Code>,
    /// The computer's secret, or `None` to draw it.
    pub computer_secret: Option<Code>,
    /// The person's items.
    pub kit: Kit,
    /// The computer's items.
    pub computer_kit: Kit,
    /// The same seed gives the same game.
    pub seed: u64,
}

impl Setup {
    /// A game without items in which the person calls first and keeps the secret in the head.
    pub fn new(rules: Rules, level: Level, seed: u64) -> Setup {
        let kit = Kit::default();
        Setup {
            rules,
            level,
            you: Seat::First,
            secret: None,
            computer_secret: None,
            kit,
            computer_kit: kit,
            seed,
        }
    }

    /// The seat that a coin gives the person.
    pub fn tossed_seat(&self) -> Seat {
        if stream(self.seed, COIN).random() { Seat::First } else { Seat::Second }
    }

    /// A secret drawn for the person.
    pub fn drawn_secret(&self) -> Code {
        any_code(self.rules, &mut stream(self.seed, OWN_SECRET))
    }

    /// The kit of `size` items that the computer picks, without a look at the person's.
    pub fn picked_kit(&self, size: usize) -> Kit {
        Computer::new(Style::Level(self.level)).choose_kit(
            self.rules,
            size,
            &mut stream(self.seed, MOVES - 1),
        )
    }

    /// The next game: seats swapped, and new secrets to be set.
    #[must_use]
    pub fn rematch(&self) -> Setup {
        Setup {
            you: self.you.other(),
            secret: None,
            computer_secret: None,
            seed: stream(self.seed, REMATCH).random(),
            ..*self
        }
    }
}

/// A game against the computer.
pub struct Session {
    game: Match,
    you: Seat,
    first_secrets: BySeat<Option<Code>>,
    opponent: Opponent,
    computer: Computer,
}

impl Session {
    /// Starts a game.
    ///
    /// # Errors
    /// If a secret or a kit breaks the rules.
    pub fn new(setup: Setup) -> Result<Session, MatchError> {
        let mut rng = stream(setup.seed, COMPUTER_SETUP);
        let opponent = Opponent { level: setup.level, seed: setup.seed.to_be_bytes(), salt: rng.random() };
        let secrets = BySeat::seen_from(
            setup.you,
            setup.secret,
            Some(setup.computer_secret.unwrap_or_else(|| any_code(setup.rules, &mut rng))),
        );
        let game = Match::with_kits(
            setup.rules,
            secrets,
            BySeat::seen_from(setup.you, setup.kit, setup.computer_kit),
        )?;
        Ok(Session {
            game,
            you: setup.you,
            first_secrets: secrets,
            opponent,
            computer: Computer::new(Style::Level(setup.level)),
        })
    }

    /// Goes on with a game, if it was against the computer and the record holds its secret.
    pub fn resume(record: &Record) -> Option<Session> {
        let opponent = record.computer?;
        let you = record.you();
        let first_secrets = record.secrets();
        first_secrets[you.other()]?;
        Some(Session {
            game: record.try_replay().ok()?,
            you,
            first_secrets,
            opponent,
            computer: Computer::new(Style::Level(opponent.level)),
        })
    }

    /// The game so far, to store.
    pub fn record(&self) -> Record {
        let mut record = Record::new(&self.game, self.first_secrets, self.you);
        record.computer = Some(self.opponent);
        record
    }

    /// The choices that the game began with, the computer's secret aside.
    pub fn setup(&self) -> Setup {
        let view = self.view();
        let setup =
            Setup::new(self.game.rules(), self.opponent.level, u64::from_be_bytes(self.opponent.seed));
        Setup {
            you: self.you,
            secret: self.first_secrets[self.you],
            kit: view.kit(self.you),
            computer_kit: view.kit(self.you.other()),
            ..setup
        }
    }

    /// What the person may know.
    pub fn view(&self) -> View<'_> {
        self.game.view(self.you)
    }

    /// Judges an action of the person.
    ///
    /// # Errors
    /// If the rules forbid it. The game is then unchanged.
    pub fn apply(&mut self, action: Action) -> Result<Vec<Event>, MatchError> {
        self.game.apply(self.you, action)
    }

    /// Lets the computer take one action, if the game waits for it.
    pub fn computer_acts(&mut self) -> Option<Vec<Event>> {
        let seat = self.game.phase().actor().filter(|&seat| seat != self.you)?;
        let mut rng =
            stream(u64::from_be_bytes(self.opponent.seed), MOVES + self.game.actions().len() as u64);
        let action = self.computer.act(self.game.view(seat), &mut rng).unwrap_or(Action::Resign);
        self.game.apply(seat, action).or_else(|_| self.game.apply(seat, Action::Resign)).ok()
    }

    /// One commitment for the computer's first secret, and one for each SHUFFLE and CHANGE. Their
    /// salts differ, so that a SHUFFLE that moved nothing does not show.
    fn commitments(&self) -> impl Iterator<Item = Commitment> {
        let later = self.game.actions().iter().filter_map(|&(seat, action)| match action {
            Action::Shuffle(secret) | Action::Change(secret) if seat != self.you => Some(secret),
            _ => None,
        });
        let salt = |number: u128| u128::from_be_bytes(self.opponent.salt).wrapping_add(number).to_be_bytes();
        self.first_secrets[self.you.other()]
            .into_iter()
            .chain(later)
            .zip(0..)
            .map(move |(secret, number)| Commitment::new(secret, salt(number)))
    }

    /// The SHA-256 of each secret that the computer has held.
    pub fn digests(&self) -> Vec<String> {
        self.commitments().map(|commitment| commitment.digest()).collect()
    }

    /// Once the game is over, the text behind each digest.
    pub fn openings(&self) -> Vec<String> {
        self.commitments()
            .filter(|_| self.game.outcome().is_some())
            .map(|commitment| commitment.opening())
            .collect()
    }

    /// Once the game is over, the computer's last secret.
    pub fn computer_secret(&self) -> Option<Code> {
        self.game.outcome().and(self.game.view(self.you.other()).secret())
    }
}
