//! The flow as one person sees it who plays against the computer, alone, or with a friend at one phone.

use numeron_rules::{Action, Code, Commitment, Event, Kit, MatchError, Rules, Seat, View};

use crate::formats::record::Record;
use crate::game::flow::{Flow, Stage};
use crate::game::lineup::{self, Entrant, Lineup, Secret};
use crate::play::players::Computer;
use crate::play::players::forfeit::Forfeit;
use crate::play::players::names::{Level, Style};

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

    /// The choices so far in a flow in which the person at `you` faces the computer, its secret aside.
    #[doc(hidden)]
    pub fn of(flow: &Flow, you: Seat) -> Setup {
        let Lineup { rules, entrants, seed, .. } = *flow.lineup();
        Setup {
            you,
            secret: flow.first_secrets()[you],
            kit: entrants[you].kit.unwrap_or_default(),
            computer_kit: entrants[you.other()].kit.unwrap_or_default(),
            ..Setup::new(rules, entrants[you.other()].level.unwrap_or_default(), seed)
        }
    }

    /// The seat that a coin gives the person.
    pub fn tossed_seat(&self) -> Seat {
        lineup::tossed_seat(self.seed)
    }

    /// A secret drawn for the person.
    pub fn drawn_secret(&self) -> Code {
        lineup::drawn_secret(self.rules, self.seed)
    }

    /// The kit of `size` items that the computer picks, without a look at the person's.
    pub fn picked_kit(&self, size: usize) -> Kit {
        lineup::picked_kit(self.rules, self.level, size, self.seed)
    }

    /// The next game: seats swapped, and new secrets to be set.
    #[must_use]
    pub fn rematch(&self) -> Setup {
        let seed = lineup::next_seed(self.seed);
        Setup { you: self.you.other(), secret: None, computer_secret: None, seed, ..*self }
    }
}

/// A game that one device plays to its end: against the computer, or with nobody or a friend in its seat.
pub struct Session {
    flow: Flow,
    you: Seat,
    computer: Computer,
}

impl Session {
    /// Starts a game.
    ///
    /// # Errors
    /// If a secret or a kit breaks the rules.
    pub fn new(setup: Setup) -> Result<Session, MatchError> {
        let person = Entrant::person(Some(setup.kit)).hiding(setup.secret.into());
        let computer = Entrant::computer(setup.level, Some(setup.computer_kit))
            .hiding(setup.computer_secret.map_or(Secret::Drawn, Secret::Chosen));
        let (lineup, you) = Lineup::new(setup.rules, Some(setup.you), person, computer, setup.seed);
        Session::of(Flow::new(lineup)?, you).ok_or(MatchError::OutOfTurn)
    }

    /// Goes on with a game, unless it was played in a room or the record lacks a secret that it needs.
    pub fn resume(record: &Record) -> Option<Session> {
        Session::of(Flow::resume(record), record.you())
    }

    /// The session of a flow, if its match has begun and can go on without another device.
    #[doc(hidden)]
    pub fn of(flow: Flow, you: Seat) -> Option<Session> {
        flow.record(you).filter(Record::is_playable)?;
        let level = flow.lineup().entrants[you.other()].level.unwrap_or_default();
        Some(Session { flow, you, computer: Computer::new(Style::Level(level)) })
    }

    #[doc(hidden)]
    pub fn flow(&self) -> &Flow {
        &self.flow
    }

    #[doc(hidden)]
    pub fn flow_mut(&mut self) -> &mut Flow {
        &mut self.flow
    }

    /// Whether the game is over, and the next one of its series has yet to begin.
    #[doc(hidden)]
    pub fn awaits_next_game(&self) -> bool {
        self.flow.stage() == Stage::Over
            && self.flow.lineup().series.is_some_and(|series| !series.followed)
            && self.flow.series_score(self.you).is_some_and(|score| !score.is_decided())
    }

    /// The game so far, to store.
    pub fn record(&self) -> Record {
        self.flow.record(self.you).expect("a session's match has begun")
    }

    /// The choices that the game began with, the computer's secret aside.
    pub fn setup(&self) -> Setup {
        Setup::of(&self.flow, self.you)
    }

    /// What the person may know.
    pub fn view(&self) -> View<'_> {
        self.flow.game().expect("a session's match has begun").view(self.you)
    }

    /// Judges an action of the person.
    ///
    /// # Errors
    /// If the rules forbid it. The game is then unchanged.
    pub fn apply(&mut self, action: Action) -> Result<Vec<Event>, MatchError> {
        self.flow.apply(self.you, action)
    }

    /// Lets the computer take one action, if the game waits for it.
    ///
    /// # Errors
    /// If its action is illegal, which is a fault in this library. The game is then unchanged.
    pub fn try_computer_acts(&mut self) -> Result<Option<Vec<Event>>, Forfeit> {
        self.flow.computer_acts(&mut self.computer)
    }

    /// Lets the computer take one action, if the game waits for it.
    ///
    /// # Panics
    /// Where [`Session::try_computer_acts`] fails.
    pub fn computer_acts(&mut self) -> Option<Vec<Event>> {
        self.try_computer_acts().expect("the computer plays by the rules")
    }

    /// The SHA-256 of each secret that the computer has held.
    pub fn digests(&self) -> Vec<String> {
        self.flow.commitments(self.you.other()).iter().map(Commitment::digest).collect()
    }

    /// Once the game is over, the text behind each digest.
    pub fn openings(&self) -> Vec<String> {
        if self.flow.stage() != Stage::Over {
            return Vec::new();
        }
        self.flow.commitments(self.you.other()).iter().map(Commitment::opening).collect()
    }

    /// Once the game is over, the computer's last secret.
    pub fn computer_secret(&self) -> Option<Code> {
        self.flow.opened_secret(self.you.other())
    }
}
