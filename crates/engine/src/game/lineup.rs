//! Who sits down to a game, what they bring, and what its seed draws for them.

use numeron_rules::{BySeat, Code, Kit, Rules, Seat};
use rand::RngExt;

use crate::formats::series::{Series, SeriesLength};
use crate::play::players::Computer;
use crate::play::players::names::{Level, Style};
use crate::play::players::rival::Dossier;
use crate::play::random::{Rng, any_code, stream};

/// The streams of a seed. Each of the computer's moves has its own from `MOVES` on, so that a
/// resumed game goes on as it would have.
const COIN: u64 = 0;
const PERSON_SECRET: u64 = 1;
const COMPUTER_SECRET: u64 = 2;
const REMATCH: u64 = 3;
const SECOND_OF_A_KIND: u64 = 4;
const SERIES_MARK: u64 = 5;
const HIDING_PLACE: u64 = 6;
const COMPUTER_KIT: u64 = 7;
const MOVES: u64 = 8;

/// Where a secret comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Secret {
    /// Its owner chose it, and the referee holds it.
    Chosen(Code),
    /// The seed draws it, and the referee holds it.
    Drawn,
    /// Its owner keeps it outside the program, and reports each answer.
    InHead,
}

impl From<Option<Code>> for Secret {
    fn from(held: Option<Code>) -> Secret {
        held.map_or(Secret::InHead, Secret::Chosen)
    }
}

/// Whoever takes a seat, with the choices made so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entrant {
    /// The computer's level, or `None` where the choices come from outside: a person or a bot.
    pub level: Option<Level>,
    /// Whether it picks its own kit, as on TV.
    pub picks_kit: bool,
    /// Its kit, once that is settled.
    pub kit: Option<Kit>,
    /// Its secret, once that is settled.
    pub secret: Option<Secret>,
}

impl Entrant {
    /// A person or a bot who is given `kit`, or with `None` picks one.
    pub fn person(kit: Option<Kit>) -> Entrant {
        Entrant { level: None, picks_kit: kit.is_none(), kit, secret: None }
    }

    /// The computer, which is given `kit`, or with `None` picks one.
    pub fn computer(level: Level, kit: Option<Kit>) -> Entrant {
        Entrant { level: Some(level), secret: Some(Secret::Drawn), ..Entrant::person(kit) }
    }

    /// The entrant with its secret settled.
    #[must_use]
    pub fn hiding(self, secret: Secret) -> Entrant {
        Entrant { secret: Some(secret), ..self }
    }

    /// A new secret is due. Whoever picked a kit picks again, but a person keeps it against the computer.
    fn at_rematch(self, opponent: Entrant) -> Entrant {
        let picks_again = self.picks_kit && (self.level.is_some() || opponent.level.is_none());
        Entrant {
            kit: self.kit.filter(|_| !picks_again),
            secret: self.level.and(Some(Secret::Drawn)),
            ..self
        }
    }
}

/// All that a game starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lineup {
    /// The rules.
    pub rules: Rules,
    /// Who calls first, and who second.
    pub entrants: BySeat<Entrant>,
    /// The seat of whoever owns the game.
    pub you: Seat,
    /// The same seed gives the same game.
    pub seed: u64,
    /// The series that it belongs to.
    pub series: Option<Series>,
}

impl Lineup {
    /// A game in which `own` takes `seat`, or with `None` the seat that a coin gives.
    pub fn new(rules: Rules, seat: Option<Seat>, own: Entrant, other: Entrant, seed: u64) -> Lineup {
        let you =
            seat.unwrap_or_else(|| if stream(seed, COIN).random() { Seat::First } else { Seat::Second });
        Lineup { rules, entrants: BySeat::seen_from(you, own, other), you, seed, series: None }
    }

    /// A seed for the next game that follows from this one's, so that a seeded series can be repeated.
    pub fn next_seed(&self) -> u64 {
        stream(self.seed, REMATCH).random()
    }

    /// A kit for an owner who leaves the choice to the program. The computer draws its own from another seed.
    pub fn drawn_kit(&self) -> Kit {
        let level = self.entrants[self.you.other()].level.unwrap_or_default();
        picked_kit(self.rules, level, Kit::TV_SIZE, self.next_seed())
    }

    /// The lineup as the first game of a series, which `wins` wins take, or with `None` as a single game.
    ///
    /// # Errors
    /// If no series is that long.
    pub fn first_to(self, wins: Option<u32>) -> Result<Lineup, SeriesLength> {
        let mark = stream(self.seed, SERIES_MARK).random();
        Ok(Lineup { series: wins.map(|wins| Series::new(wins, mark)).transpose()?, ..self })
    }

    /// The next game between the same two, with the seats swapped. A series that `winner` has decided
    /// gives way to another.
    pub(super) fn rematch(&self, winner: Option<Seat>, seed: u64) -> Lineup {
        let BySeat { first, second } = self.entrants;
        let next = Lineup {
            rules: self.rules,
            entrants: BySeat::new(second.at_rematch(first), first.at_rematch(second)),
            you: self.you.other(),
            seed,
            series: self.series.and_then(|series| series.after(winner)),
        };
        match next.series {
            Some(_) => next,
            None => next.first_to(self.series.map(|series| series.first_to)).unwrap_or(next),
        }
    }

    /// Two people, or two computers, must not draw alike.
    fn seed_of(&self, seat: Seat) -> u64 {
        let are_alike = self.entrants.first.level.is_some() == self.entrants.second.level.is_some();
        if are_alike && seat == Seat::Second {
            stream(self.seed, SECOND_OF_A_KIND).random()
        } else {
            self.seed
        }
    }

    /// The secret of `seat` for the referee to hold, if it is settled and not in somebody's head.
    pub(super) fn held_secret(&self, seat: Seat) -> Option<Code> {
        let entrant = self.entrants[seat];
        match entrant.secret? {
            Secret::Chosen(code) => Some(code),
            Secret::Drawn if entrant.level.is_none() => {
                Some(any_code(self.rules, &mut stream(self.seed_of(seat), PERSON_SECRET)))
            }
            Secret::Drawn => Some(any_code(self.rules, &mut salt_and_rest(self.seed_of(seat)).1)),
            Secret::InHead => None,
        }
    }

    /// Lets the computer hide from the opening that `dossier` foretells, unless it was given its secret.
    pub(super) fn hide_from(&mut self, dossier: &Dossier) {
        let computer = &mut self.entrants[self.you.other()];
        if computer.secret == Some(Secret::Drawn)
            && let Some(code) = dossier.hiding_place(self.rules, &mut stream(self.seed, HIDING_PLACE))
        {
            computer.secret = Some(Secret::Chosen(code));
        }
    }

    /// The kit that the computer at `seat` picks. It may know how many items the opponent has, but not which.
    pub(super) fn computer_kit(&self, seat: Seat) -> Option<Kit> {
        let level = self.entrants[seat].level?;
        let opponent = self.entrants[seat.other()];
        let size = match opponent.kit {
            Some(kit) if self.rules.house().any_kit => kit.items().count(),
            None if opponent.level.is_none() => return None,
            _ => Kit::TV_SIZE,
        };
        Some(picked_kit(self.rules, level, size, self.seed_of(seat)))
    }
}

fn picked_kit(rules: Rules, level: Level, size: usize, seed: u64) -> Kit {
    Computer::new(Style::Level(level)).choose_kit(rules, size, &mut stream(seed, COMPUTER_KIT))
}

/// The salt of the computer's seal, and the rest of the stream, which draws its secret.
pub(super) fn salt_and_rest(seed: u64) -> ([u8; 16], Rng) {
    let mut rng = stream(seed, COMPUTER_SECRET);
    (rng.random(), rng)
}

/// The randomness for the computer's move after `step` actions.
pub(super) fn move_stream(seed: u64, step: usize) -> Rng {
    stream(seed, MOVES + step as u64)
}
