//! Codes, replies and rows as players write them. All typed text comes through here.

mod counts;
mod items;
mod symbols;
mod tokens;

use crate::code::{Code, CodeError};
use crate::item::{Item, KitError};
use crate::reply::{Reply, ReplyError, Row};
use crate::rules::Rules;
pub use items::names_item;
use tokens::Token;
pub(crate) use tokens::is_punctuation;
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
    /// A code holds this character, which the game's alphabet lacks.
    #[error("{} is not among the symbols", .0.escape_debug())]
    NotASymbol(char),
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
    /// Reads a code, such as `012`, `０１２` or `[0, 1, 2]`. In a game of colours it may be `RGBY`,
    /// `rgby`, `red green blue yellow` or `赤緑青黄`.
    ///
    /// # Errors
    /// If the text is not a code of these rules.
    pub fn parse_code(self, text: &str) -> Result<Code, ReadError> {
        Ok(self.code(&symbols::read(self, &tokens::split(text)?)?)?)
    }

    /// The number of symbols in a code, or in the call of a row, that may be of any length.
    #[doc(hidden)]
    pub fn written_length(self, text: &str, is_row: bool) -> Option<usize> {
        let symbols = match is_row {
            true => WrittenRow::parse(self, text).map(|row| row.digits),
            false => tokens::split(text).and_then(|tokens| symbols::read(self, &tokens)),
        };
        symbols.ok().map(|symbols| symbols.len())
    }

    /// Reads a reply, such as `1-2`, `1 2`, `1E2B` or `1イート2バイト`.
    ///
    /// # Errors
    /// If the text is not a reply of these rules.
    pub fn parse_reply(self, text: &str) -> Result<Reply, ReadError> {
        let (eat, bite) = counts::read(self.game(), &tokens::split(text)?)?;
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
        WrittenRow::parse(self, text)?.check(self)
    }
}

/// A row that has been read but not yet held against any rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrittenRow {
    /// The digits of the call, each an index into the alphabet.
    pub digits: Vec<u8>,
    /// The EAT written.
    pub eat: u8,
    /// The BITE written.
    pub bite: u8,
}

impl WrittenRow {
    /// Reads a row of any length, in the alphabet of `rules`.
    ///
    /// # Errors
    /// If the text is not symbols followed by two counts.
    pub fn parse(rules: Rules, text: &str) -> Result<WrittenRow, ReadError> {
        let tokens = tokens::split(text)?;
        match after_numbering(&tokens).map(|tokens| WrittenRow::from_tokens(rules, tokens)) {
            Some(Ok(row)) if row.digits.len() > 1 => Ok(row),
            Some(Err(error)) if !rules.alphabet().is_plain() => {
                WrittenRow::from_tokens(rules, &tokens).or(Err(error))
            }
            _ => WrittenRow::from_tokens(rules, &tokens),
        }
    }

    fn from_tokens(rules: Rules, tokens: &[Token]) -> Result<WrittenRow, ReadError> {
        let (call, reply) = tokens.split_at(reply_start(rules, tokens));
        let digits = symbols::read(rules, call)?;
        if reply.iter().all(Token::is_separator) {
            return Err(ReadError::NoReply);
        }
        let (eat, bite) = counts::read(rules.game(), reply)?;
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

/// The index of the token with which a row's reply begins.
fn reply_start(rules: Rules, tokens: &[Token]) -> usize {
    /// No reply has more tokens, with its labels and punctuation.
    const LONGEST_REPLY: usize = 16;
    if rules.alphabet().is_numeric() {
        return counts::start(tokens);
    }
    // A letter may be a symbol or a label, as W is in `BRGW W1 B2`. So the call is the longest run
    // of symbols that leaves a reply. Where none does, the split only serves to name the fault.
    let is_call =
        |token: &&Token| !token.is_arrow() && symbols::read(rules, std::slice::from_ref(token)).is_ok();
    let run = tokens.iter().take_while(is_call).count();
    let leaves_reply = |&at: &usize| counts::read(rules.game(), &tokens[at..]).is_ok();
    let first_count = || tokens.iter().skip(1).position(|token| matches!(token, Token::Number(_)));
    (1..=run)
        .rev()
        .take(LONGEST_REPLY)
        .find(leaves_reply)
        .or_else(|| tokens.iter().position(Token::is_arrow))
        .unwrap_or_else(|| first_count().map_or(tokens.len(), |at| at + 1))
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
