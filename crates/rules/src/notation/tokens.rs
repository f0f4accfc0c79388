//! Cuts typed text into numbers, words and marks.

use unicode_normalization::UnicodeNormalization;

use super::{MAX_LINE, ReadError};

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// A run of digits, each as its value.
    Number(Vec<u8>),
    Word(String),
    Mark(char),
}

impl Token {
    /// Whether this only stands between the things that matter.
    pub(super) fn is_separator(&self) -> bool {
        matches!(self, Token::Mark(mark) if "-,;:=>→⇒/|()[]{}「」【】、・\"'".contains(*mark))
    }

    /// Whether this points from a call to its reply.
    pub(super) fn is_arrow(&self) -> bool {
        matches!(self, Token::Mark('=' | '>' | '→' | '⇒'))
    }

    pub(super) fn text(&self) -> String {
        match self {
            Token::Number(digits) => digits.iter().map(|digit| char::from(b'0' + digit)).collect(),
            Token::Word(word) => word.clone(),
            Token::Mark(mark) => mark.to_string(),
        }
    }
}

/// Typed text in the form that the notation reads: trimmed, in lower case, with full-width and
/// half-width characters made ordinary and without a byte-order mark or zero-width characters.
pub fn normalise(text: &str) -> String {
    let visible =
        text.nfkc().filter(|c| !matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}'));
    visible.flat_map(char::to_lowercase).collect::<String>().trim().to_owned()
}

/// Whether rows and logs need this character for themselves.
pub(crate) fn is_punctuation(c: char) -> bool {
    c.is_ascii_punctuation() || Token::Mark(c).is_separator() || matches!(c, '‐'..='―' | '−' | 'ー' | '。')
}

pub(super) fn split(text: &str) -> Result<Vec<Token>, ReadError> {
    if text.len() > MAX_LINE {
        return Err(ReadError::TooLong);
    }
    let mut tokens = Vec::new();
    let mut previous = ' ';
    for mut c in normalise(text).chars() {
        // A Japanese keyboard types the long-vowel mark for a hyphen. After kana it is a letter.
        let after_kana = matches!(previous, 'ぁ'..='ヺ');
        if matches!(c, '‐'..='―' | '−') || (c == 'ー' && !after_kana) {
            c = '-';
        }
        match tokens.last_mut() {
            Some(Token::Number(number)) if c.is_ascii_digit() && previous.is_ascii_digit() => {
                number.push(c as u8 - b'0')
            }
            Some(Token::Word(word)) if c.is_alphabetic() && previous.is_alphabetic() => word.push(c),
            _ if c.is_ascii_digit() => tokens.push(Token::Number(vec![c as u8 - b'0'])),
            _ if c.is_alphabetic() => tokens.push(Token::Word(c.into())),
            _ if c.is_whitespace() => {}
            _ => tokens.push(Token::Mark(c)),
        }
        previous = c;
    }
    if tokens.is_empty() { Err(ReadError::Empty) } else { Ok(tokens) }
}
