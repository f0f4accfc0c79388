//! Codes, replies and rows as players write them. All typed text comes through here.

mod counts;
mod items;
mod tokens;

use crate::code::{Code, CodeError};
use crate::item::{Item, KitError};
use crate::reply::{Reply, ReplyError, Row};
use crate::rules::Rules;
pub use items::names_item;
use tokens::Token;
pub use tokens::normalise;

/// The most bytes in a code, reply or row.
pub const MAX_LINE: usize = 4096;

/// Why some text could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// There is nothing to read.
    #[error("nothing was entered")]
    Empty,
    /// The text is longer than [`MAX_LINE`].
    #[error("the line is longer than {MAX_LINE} bytes")]
    TooLong,
    /// A code holds this character.
    #[error("{} is not a digit", .0.escape_debug())]
    NotADigit(char),
    /// A row ends after its call.
    #[error("no reply")]
    NoReply,
    /// The reply is not two counts.
    #[error("the reply is not EAT and BITE, as in 1-2")]
    NotAReply,
    /// The reply has only a count marked B.
    #[error("B alone may be bulls or bites")]
    AmbiguousB,
    /// A row of this item is malformed, or the rules cannot give it.
    #[error("that is not a possible {} row", .0.title())]
    ItemRow(Item),
    /// This item is not followed by what it needs.
    #[error("that is not how {} is used", .0.title())]
    ItemUse(Item),
    /// A kit holds a word that names no item.
    #[error("the items are double, highlow, target, slash, shuffle and change")]
    NotAnItem,
    /// A kit names this item twice.
    #[error("{} is named twice", .0.title())]
    ItemTwice(Item),
    /// The rules allow no items.
    #[error(transparent)]
    Kit(#[from] KitError),
    /// The digits break the rules.
    #[error(transparent)]
    Code(#[from] CodeError),
    /// The counts break the rules.
    #[error(transparent)]
    Reply(#[from] ReplyError),
}

impl Rules {
    /// Reads a code, such as `012`, `０１２` or `[0, 1, 2]`.
    ///
    /// # Errors
    /// If the text is not a code of these rules.
    pub fn parse_code(self, text: &str) -> Result<Code, ReadError> {
        Ok(self.code(&digits(&tokens::split(text)?)?)?)
    }

    /// Reads a reply, such as `1-2`, `1 2`, `1E2B` or `1イート2バイト`.
    ///
    /// # Errors
    /// If the text is not a reply of these rules.
    pub fn parse_reply(self, text: &str) -> Result<Reply, ReadError> {
        let (eat, bite) = counts::read(&tokens::split(text)?)?;
        Ok(self.reply(eat, bite)?)
    }

    /// Reads a call and its reply, such as `012=0-1` or `3. 012 1EAT 2BITE`.
    ///
    /// # Errors
    /// If the text is not a row of these rules.
    pub fn parse_row(self, text: &str) -> Result<Row, ReadError> {
        // Spaced digits alone, as in `0 1 2 3`, would otherwise lend their last two to a reply.
        if self.parse_code(text).is_ok() && !text.contains(['-', '－']) {
            return Err(ReadError::NoReply);
        }
        WrittenRow::parse(text)?.check(self)
    }
}

/// A row that has been read but not yet held against any rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrittenRow {
    /// The digits of the call.
    pub digits: Vec<u8>,
    /// The EAT written.
    pub eat: u8,
    /// The BITE written.
    pub bite: u8,
}

impl WrittenRow {
    /// Reads a row of any number of digits.
    ///
    /// # Errors
    /// If the text is not digits followed by two counts.
    pub fn parse(text: &str) -> Result<WrittenRow, ReadError> {
        let tokens = tokens::split(text)?;
        match after_numbering(&tokens).map(WrittenRow::from_tokens) {
            Some(Ok(row)) if row.digits.len() > 1 => Ok(row),
            _ => WrittenRow::from_tokens(&tokens),
        }
    }

    fn from_tokens(tokens: &[Token]) -> Result<WrittenRow, ReadError> {
        let (call, reply) = tokens.split_at(counts::start(tokens));
        let digits = digits(call)?;
        if reply.iter().all(Token::is_separator) {
            return Err(ReadError::NoReply);
        }
        let (eat, bite) = counts::read(reply)?;
        Ok(WrittenRow { digits, eat, bite })
    }

    /// The row under `rules`.
    ///
    /// # Errors
    /// If the call or the reply breaks them.
    pub fn check(&self, rules: Rules) -> Result<Row, ReadError> {
        Ok(Row { call: rules.code(&self.digits)?, reply: rules.reply(self.eat, self.bite)? })
    }
}

/// What follows a turn number such as `3.`, `(3)` or `3回目`.
fn after_numbering(tokens: &[Token]) -> Option<&[Token]> {
    match tokens.strip_prefix(&[Token::Mark('(')]).unwrap_or(tokens) {
        [Token::Number(_), Token::Mark('.' | ')' | ':'), rest @ ..] => Some(rest),
        [Token::Number(_), Token::Word(word), rest @ ..]
            if ["回目", "手目", "ターン目"].contains(&&**word) =>
        {
            Some(rest)
        }
        // A column of turn numbers, as in `3,012,0,1`. In `1 234=0-1` the space may be a slip.
        [Token::Number(turn), Token::Mark(',' | ';'), rest @ ..] | [Token::Number(turn), rest @ ..]
            if turn.len() <= 2
                && matches!(rest, [Token::Number(call), _, _, ..] if call.len() >= 3)
                && rest[1] != Token::Mark('=') =>
        {
            Some(rest)
        }
        _ => None,
    }
}

fn without_numbering(tokens: &[Token]) -> &[Token] {
    after_numbering(tokens).unwrap_or(tokens)
}

fn digits(tokens: &[Token]) -> Result<Vec<u8>, ReadError> {
    let mut digits = Vec::new();
    for token in tokens.iter().filter(|token| !token.is_separator()) {
        match token {
            Token::Number(number) => digits.extend(number),
            Token::Word(word) => {
                return Err(word.chars().next().map_or(ReadError::Empty, ReadError::NotADigit));
            }
            Token::Mark(mark) => return Err(ReadError::NotADigit(*mark)),
        }
    }
    Ok(digits)
}
