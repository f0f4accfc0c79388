//! What players say to the referee, and what it says back.

use crate::clue::{Clue, Question};
use crate::code::{Code, CodeError};
use crate::item::{Item, KitError};
use crate::seat::Seat;

/// Something that a seat does. Positions count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Calls a code.
    Call(Code),
    /// Uses DOUBLE.
    Double,
    /// Uses HIGH&LOW.
    HighLow,
    /// Uses SLASH.
    Slash,
    /// Uses TARGET on this digit.
    Target(u8),
    /// Picks the position that the user of a DOUBLE must show.
    Demand(u8),
    /// Uses SHUFFLE, and makes this the secret.
    Shuffle(Code),
    /// Uses CHANGE, and makes this the secret.
    Change(Code),
    /// Uses no defence item this turn.
    Pass,
    /// For a secret kept outside the program: answers the waiting question, or announces a
    /// defence item.
    Report(Clue),
    /// Replaces an answer that this seat reported.
    Correct {
        /// The index of the opponent's clue, from 0.
        index: usize,
        /// The clue that should have been given.
        clue: Clue,
    },
    /// Gives up. Either seat may, at any time.
    Resign,
}

impl Action {
    /// The item that it spends.
    pub fn item(self) -> Option<Item> {
        match self {
            Action::Double => Some(Item::Double),
            Action::HighLow => Some(Item::HighLow),
            Action::Slash => Some(Item::Slash),
            Action::Target(_) => Some(Item::Target),
            Action::Shuffle(_) | Action::Report(Clue::Shuffle) => Some(Item::Shuffle),
            Action::Change(_) | Action::Report(Clue::Change { .. }) => Some(Item::Change),
            _ => None,
        }
    }

    /// The question that it puts to the opponent.
    pub fn question(self) -> Option<Question> {
        match self {
            Action::Call(call) => Some(Question::Call(call)),
            Action::HighLow => Some(Question::HighLow),
            Action::Slash => Some(Question::Slash),
            Action::Target(digit) => Some(Question::Target(digit)),
            Action::Demand(position) => Some(Question::Reveal(position)),
            _ => None,
        }
    }
}

impl From<Question> for Action {
    fn from(question: Question) -> Action {
        match question {
            Question::Call(call) => Action::Call(call),
            Question::HighLow => Action::HighLow,
            Question::Slash => Action::Slash,
            Question::Target(digit) => Action::Target(digit),
            Question::Reveal(position) => Action::Demand(position),
        }
    }
}

/// Something that happened. Both seats may see every event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A seat spent an item.
    Used(Seat, Item),
    /// A seat learnt something about the secret it is after.
    Learnt {
        /// The seat that learnt it.
        by: Seat,
        /// What it learnt.
        clue: Clue,
        /// Its candidates after that.
        remaining: usize,
    },
    /// A reported answer was replaced.
    Corrected {
        /// The seat that had asked.
        asker: Seat,
        /// The index of the clue, from 0.
        index: usize,
        /// The clue as it now stands.
        clue: Clue,
        /// The asker's candidates after all its clues.
        remaining: usize,
    },
    /// The match ended.
    Over(Outcome),
}

/// How a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// This seat won by calling the secret.
    Hit(Seat),
    /// This seat gave up.
    Resigned(Seat),
    /// Under equalise, both hit in the same round.
    Draw,
}

impl Outcome {
    /// The winner, or `None` for a draw.
    pub fn winner(self) -> Option<Seat> {
        match self {
            Outcome::Hit(seat) => Some(seat),
            Outcome::Resigned(seat) => Some(seat.other()),
            Outcome::Draw => None,
        }
    }
}

/// What a match waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// This seat holds a defence item, and is to use one or pass.
    Defend(Seat),
    /// This seat is to call, or to use an attack item first.
    Call(Seat),
    /// This seat faces a DOUBLE, and is to demand a position.
    Demand(Seat),
    /// This seat keeps its secret outside the program, and is to report its answer.
    Answer(Seat, Question),
    /// What this seat reported fits no code, and it is to correct an answer.
    Correct(Seat),
    /// Nothing: the match is over.
    Over(Outcome),
}

impl Phase {
    /// The seat that the match waits for.
    pub fn actor(self) -> Option<Seat> {
        match self {
            Phase::Defend(seat)
            | Phase::Call(seat)
            | Phase::Demand(seat)
            | Phase::Answer(seat, _)
            | Phase::Correct(seat) => Some(seat),
            Phase::Over(_) => None,
        }
    }
}

/// Why the referee refused an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MatchError {
    /// The match has ended.
    #[error("the game is over")]
    Over,
    /// The match waits for another seat or another kind of action.
    #[error("that is not what the game waits for")]
    OutOfTurn,
    /// The match has had [`Match::MAX_ACTIONS`](crate::Match::MAX_ACTIONS), and a seat can only resign.
    #[error("the game has reached its limit of actions")]
    TooLong,
    /// The referee holds the secret, so it gives the answers.
    #[error("the referee holds this secret and answers for it")]
    NotReported,
    /// The secret is outside the program, so a defence item is only announced.
    #[error("the referee does not hold this secret")]
    NotHeld,
    /// No clue that answers a question has this index, counted from 0.
    #[error("there is no row {}", .0.saturating_add(1))]
    NoSuchRow(usize),
    /// A hit in an earlier row would have ended the match there.
    #[error("only the latest row can be corrected to a hit")]
    EarlierHit,
    /// The clue answers another question, or the rules do not allow it.
    #[error("that is no answer to the question")]
    NotAnAnswer,
    /// A digit or position is outside the game.
    #[error("the game has no such digit or position")]
    OutOfRange,
    /// The seat never had this item.
    #[error("{} is not in the kit", .0.title())]
    NotInKit(Item),
    /// The seat has used this item.
    #[error("{} is spent", .0.title())]
    Spent(Item),
    /// An attack item goes before one's own call, and a defence item before the opponent's.
    #[error("it is not the time for {}", .0.title())]
    ItemOutOfTurn(Item),
    /// The seat has used an attack item this turn.
    #[error("only one attack item may be used in a turn")]
    SecondItem,
    /// No item may be used at the second call of a DOUBLE.
    #[error("no item may be used at the second call of a DOUBLE")]
    ItemInDouble,
    /// The new secret has other digits.
    #[error("SHUFFLE keeps the same digits")]
    ShuffleDigits,
    /// The house rules want a new order.
    #[error("SHUFFLE must change the order")]
    ShuffleUnmoved,
    /// The new secret is not the old with one digit replaced by a free one of its class.
    #[error("CHANGE replaces one digit by a free one of the same class")]
    IllegalChange,
    /// The code belongs to other rules.
    #[error(transparent)]
    Code(#[from] CodeError),
    /// The rules do not allow a kit.
    #[error(transparent)]
    Kit(#[from] KitError),
}
