//! What a side can ask about the secret it is after, and what it can learn.

use itertools::Itertools;

use crate::code::Code;
use crate::item::{Class, Item};
use crate::row::Row;
use crate::rules::Rules;
use crate::seat::Seat;

/// Something that the owner of a secret must answer. Positions count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Question {
    /// EAT and BITE for a call.
    Call(Code),
    /// The class at each position.
    HighLow,
    /// The largest digit minus the smallest.
    Slash,
    /// Where this digit stands.
    Target(u8),
    /// The digit at this position, as the price of a DOUBLE.
    Reveal(u8),
}

/// The class of each digit of a code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pattern {
    length: u8,
    high: u8,
}

impl Pattern {
    /// The pattern with these classes, of which there are at most eight.
    pub fn new(classes: impl IntoIterator<Item = Class>) -> Pattern {
        let add = |Pattern { length, high }, class| Pattern {
            length: length + 1,
            high: high | u8::from(class == Class::High) << length,
        };
        classes.into_iter().fold(Pattern { length: 0, high: 0 }, add)
    }

    /// The classes from left to right.
    pub fn classes(self) -> impl ExactSizeIterator<Item = Class> {
        (0..self.length).map(move |at| if self.high >> at & 1 == 1 { Class::High } else { Class::Low })
    }
}

/// Something learnt about a secret. Positions count from 0 here, and from 1 in print.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Clue {
    /// A call and its reply: `012=0-1`.
    Row(Row),
    /// `highlow=LHL`.
    HighLow(Pattern),
    /// `slash=5`.
    Slash(u8),
    /// `target:7=2` or `target:7=none`.
    Target {
        /// The digit named.
        digit: u8,
        /// Where it stands.
        position: Option<u8>,
    },
    /// `reveal:2=7`.
    Reveal {
        /// The position demanded.
        position: u8,
        /// The digit shown.
        digit: u8,
    },
    /// `shuffle`: the secret has been reordered.
    Shuffle,
    /// `change:2=H`: one digit has been replaced.
    Change {
        /// Where.
        position: u8,
        /// The class of the old digit and of the new.
        class: Class,
    },
}

impl Question {
    /// What the owner of `secret` answers.
    #[inline]
    pub fn answer(self, secret: Code) -> Clue {
        match self {
            Question::Call(call) => Clue::Row(Row::scored(call, secret)),
            Question::HighLow => Clue::HighLow(Pattern::new(secret.digits().map(Class::of))),
            Question::Slash => {
                Clue::Slash(secret.digits().max().unwrap_or(0) - secret.digits().min().unwrap_or(0))
            }
            Question::Target(digit) => Clue::Target {
                digit,
                position: secret.digits().position(|held| held == digit).map(|at| at as u8),
            },
            Question::Reveal(position) => Clue::Reveal { position, digit: secret.digit(position.into()) },
        }
    }

    /// Every answer that the rules allow, in ascending order.
    pub fn answers(self, rules: Rules) -> Vec<Clue> {
        let digits = rules.digits() as u8;

        match self {
            Question::Call(call) => rules.replies().map(|reply| Clue::Row(Row { call, reply })).collect(),
            Question::HighLow => {
                // Five digits are HIGH and five LOW, so a longer code has both.
                let is_mixed =
                    |&high: &u8| digits <= 5 || (1..u32::from(digits)).contains(&high.count_ones());
                let patterns = (0..1 << digits).filter(is_mixed).map(|high| Pattern { length: digits, high });
                patterns.map(Clue::HighLow).collect()
            }
            Question::Slash => (digits - 1..10).map(Clue::Slash).collect(),
            Question::Target(digit) => {
                let positions = [None].into_iter().chain((0..digits).map(Some));
                positions.map(|position| Clue::Target { digit, position }).collect()
            }
            Question::Reveal(position) => (0..10).map(|digit| Clue::Reveal { position, digit }).collect(),
        }
    }
}

impl Clue {
    /// The question that this answers. A defence item is announced and answers none.
    pub fn question(self) -> Option<Question> {
        match self {
            Clue::Row(row) => Some(Question::Call(row.call)),
            Clue::HighLow(_) => Some(Question::HighLow),
            Clue::Slash(_) => Some(Question::Slash),
            Clue::Target { digit, .. } => Some(Question::Target(digit)),
            Clue::Reveal { position, .. } => Some(Question::Reveal(position)),
            Clue::Shuffle | Clue::Change { .. } => None,
        }
    }

    /// The item that brought it about.
    pub fn item(self) -> Option<Item> {
        match self {
            Clue::Row(_) => None,
            Clue::HighLow(_) => Some(Item::HighLow),
            Clue::Slash(_) => Some(Item::Slash),
            Clue::Target { .. } => Some(Item::Target),
            Clue::Reveal { .. } => Some(Item::Double),
            Clue::Shuffle => Some(Item::Shuffle),
            Clue::Change { .. } => Some(Item::Change),
        }
    }

    /// Whether the owner of the secret brought it about, with a DOUBLE or a defence, and not its learner.
    pub fn is_by_owner(self) -> bool {
        matches!(self, Clue::Reveal { .. } | Clue::Shuffle | Clue::Change { .. })
    }

    /// The seat that made the move from which `learner` learnt it.
    pub fn maker(self, learner: Seat) -> Seat {
        if self.is_by_owner() { learner.other() } else { learner }
    }

    /// Whether it is a defence, after which earlier clues are about an old secret.
    pub fn moves_secret(self) -> bool {
        self.question().is_none()
    }

    /// The row, if it is one.
    pub fn row(self) -> Option<Row> {
        if let Clue::Row(row) = self { Some(row) } else { None }
    }

    /// Whether it is a call that hit.
    pub fn is_hit(self) -> bool {
        self.row().is_some_and(Row::is_hit)
    }

    /// Whether a game with these rules can give this clue.
    pub fn is_legal(self, rules: Rules) -> bool {
        let is_position = |position: u8| usize::from(position) < rules.digits();
        let is_answer = || self.question().is_none_or(|question| question.answers(rules).contains(&self));
        match self {
            Clue::Row(Row { call, reply }) => {
                rules.check(call) == Ok(call) && rules.reply(reply.eat(), reply.bite()) == Ok(reply)
            }
            _ if !rules.allows_items() => false,
            Clue::Target { digit, .. } => digit < 10 && is_answer(),
            Clue::Reveal { position, .. } | Clue::Change { position, .. } => {
                is_position(position) && is_answer()
            }
            _ => is_answer(),
        }
    }

    /// The secrets that `secret` may be once this clue has been given: itself or none for an
    /// answer, and each legal choice for a defence item.
    pub fn successors(self, rules: Rules, secret: Code) -> Vec<Code> {
        let mut codes: Vec<Code> = match self {
            Clue::Shuffle => {
                let orders = secret.digits().permutations(secret.length());
                let moved = orders.skip(rules.house().shuffle_must_move.into());
                moved.map(|digits| secret.refilled(|at| digits[at])).collect()
            }
            Clue::Change { position, class } => {
                let position = usize::from(position);
                let free = class
                    .digits()
                    .filter(|&digit| Class::of(secret.digit(position)) == class && !secret.holds(digit));
                free.map(|digit| secret.refilled(|at| if at == position { digit } else { secret.digit(at) }))
                    .collect()
            }
            _ => self
                .question()
                .filter(|question| question.answer(secret) == self)
                .map(|_| secret)
                .into_iter()
                .collect(),
        };
        codes.retain(|code| Some(code.digit(0)) != rules.barred_first());
        codes
    }
}

impl From<Row> for Clue {
    fn from(row: Row) -> Clue {
        Clue::Row(row)
    }
}
