//! Finds and reads the reply in a row: two counts, bare or with the labels of many communities.

use super::{ReadError, Token};
use crate::game::Game;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Label {
    Eat,
    Bite,
    /// Bulls or blacks beside cows or whites; bites, blows or balls beside anything else.
    B,
    Nothing,
}

const EAT: &str = "e eat eats h hit hits a s strike strikes bull bulls black blacks \
    イート いーと ヒット ひっと ストライク ブル 黒 黒ピン 스트라이크";
const BITE: &str = "bite bites byte bytes blow blows c cow cows w white whites ball balls \
    バイト ばいと ブロー ぶろー ボール カウ 白 白ピン 볼";
const NOTHING: &str = "nothing out 낫싱 아웃";

fn label(token: &Token) -> Option<Label> {
    let Token::Word(word) = token else { return None };
    let is_in = |words: &str| {
        words.split(' ').any(|known| known.trim_end_matches('ー') == word.trim_end_matches('ー'))
    };
    [(EAT, Label::Eat), (BITE, Label::Bite), ("b", Label::B), (NOTHING, Label::Nothing)]
        .into_iter()
        .find_map(|(words, label)| is_in(words).then_some(label))
}

fn is_filler(token: &Token) -> bool {
    token.is_separator()
        || matches!(token, Token::Mark('.' | '。' | '!' | '&'))
        || matches!(token, Token::Word(word) if ["and", "peg", "pegs"].contains(&&**word))
}

/// The index of the token with which a row's reply begins.
pub(super) fn start(tokens: &[Token]) -> usize {
    if let Some(arrow) = tokens.iter().position(Token::is_arrow)
        && !tokens[..arrow].iter().any(|token| label(token).is_some())
    {
        return arrow;
    }
    let numbers: Vec<usize> =
        (0..tokens.len()).filter(|&at| matches!(tokens[at], Token::Number(_))).collect();
    if let Some(first_label) = tokens.iter().position(|token| label(token).is_some()) {
        let ends_with_label = tokens.iter().rfind(|token| !is_filler(token)).and_then(label);
        let count = numbers.iter().skip(1).rfind(|&&at| at < first_label);
        return match (ends_with_label, count) {
            (Some(Label::Eat | Label::Bite | Label::B), Some(&count)) => count,
            _ => first_label,
        };
    }
    match numbers[..] {
        [_, .., eat, _] | [_, eat] => eat,
        _ => tokens.len(),
    }
}

/// EAT and BITE. Only the game can tell what a B alone stands for.
pub(super) fn read(game: Game, tokens: &[Token]) -> Result<(u8, u8), ReadError> {
    let tokens: Vec<&Token> = tokens.iter().filter(|token| !is_filler(token)).collect();
    let labelled = match tokens[..] {
        [Token::Number(eat), Token::Number(bite)] => return Ok((value(eat), value(bite))),
        [Token::Number(both)] if both.len() == 2 => return Ok((both[0], both[1])),
        [word] if label(word) == Some(Label::Nothing) => return Ok((0, 0)),
        [a, b] => (labelled(a, b)?, None),
        [a, b, c, d] => (labelled(a, b)?, Some(labelled(c, d)?)),
        _ => return Err(ReadError::NotAReply),
    };
    match labelled {
        ((Label::B, count), None) => match game {
            Game::BullsAndCows | Game::Mastermind => Ok((count, 0)),
            Game::Baseball | Game::HitAndBlow => Ok((0, count)),
            Game::Numeron => Err(ReadError::AmbiguousB),
        },
        ((Label::Eat, eat), None) => Ok((eat, 0)),
        ((Label::Bite, bite), None) => Ok((0, bite)),
        ((Label::Eat, eat), Some((Label::Bite | Label::B, bite)))
        | ((Label::Bite | Label::B, bite), Some((Label::Eat, eat)))
        | ((Label::B, eat), Some((Label::Bite, bite)))
        | ((Label::Bite, bite), Some((Label::B, eat))) => Ok((eat, bite)),
        _ => Err(ReadError::NotAReply),
    }
}

/// A count with its label before or after it.
fn labelled(a: &Token, b: &Token) -> Result<(Label, u8), ReadError> {
    match (a, b) {
        (Token::Number(count), word) | (word, Token::Number(count)) => {
            label(word).map(|label| (label, value(count)))
        }
        _ => None,
    }
    .ok_or(ReadError::NotAReply)
}

fn value(digits: &[u8]) -> u8 {
    digits.iter().fold(0, |value: u8, &digit| value.saturating_mul(10).saturating_add(digit))
}
