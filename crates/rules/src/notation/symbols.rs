//! The symbols of a code: digits, the characters of an alphabet, or the names of colours.

use super::ReadError;
use super::tokens::Token;
use crate::rules::Rules;

/// The index of each symbol that the tokens hold.
pub(super) fn read(rules: Rules, tokens: &[Token]) -> Result<Vec<u8>, ReadError> {
    let mut symbols = Vec::new();
    for token in tokens.iter().filter(|token| !token.is_separator()) {
        match token {
            // A digit that is too high is kept, so that the length is judged first.
            Token::Number(digits) if rules.alphabet().is_plain() => symbols.extend(digits),
            _ => {
                let text = token.text();
                let mut rest = text.as_str();
                while let Some(first) = rest.chars().next() {
                    let by_character = || Some((rules.alphabet().symbol(first)?, &rest[first.len_utf8()..]));
                    let (symbol, after) =
                        by_name(rules, rest).or_else(by_character).ok_or_else(|| stranger(rules, first))?;
                    symbols.push(symbol);
                    rest = after;
                }
            }
        }
    }
    Ok(symbols)
}

/// The colour whose name begins the text, and what follows the name.
fn by_name(rules: Rules, text: &str) -> Option<(u8, &str)> {
    rules.colours()?.into_iter().zip(0..).find_map(|(colour, symbol)| {
        colour.names().split(' ').find_map(|name| Some((symbol, text.strip_prefix(name)?)))
    })
}

fn stranger(rules: Rules, found: char) -> ReadError {
    let alphabet = rules.alphabet();
    let has_capitals = alphabet.characters().iter().any(char::is_ascii_uppercase);
    match found {
        _ if alphabet.is_numeric() && !found.is_ascii_digit() => ReadError::NotADigit(found),
        _ if has_capitals => ReadError::NotASymbol(found.to_ascii_uppercase()),
        _ => ReadError::NotASymbol(found),
    }
}
