//! Nicknames that can be seen and told apart.

use std::collections::HashSet;

use itertools::Itertools;
use numeron_app::Error;
use numeron_engine::{Language, NicknameError, read_nickname, say, stream};
use numeron_rules::nfkc;
use rand::seq::SliceRandom;
use unicode_width::UnicodeWidthChar;

use crate::random::fresh_seed;

/// These take up room, and are no spaces to Unicode, but show nothing: a Hangul filler and the blank Braille cell.
const BLANKS: [char; 2] = ['\u{115f}', '\u{2800}'];

/// The nickname as it was typed, with a number if it looks like one that is `taken`.
pub fn read<'a>(typed: &str, taken: impl IntoIterator<Item = &'a str>) -> Result<String, Error> {
    let name = read_nickname(typed)?;
    if looks(name).is_empty() {
        return Err(NicknameError::Invisible.into());
    }
    Ok(first_free([name.to_owned()].into_iter().chain((2..).map(|number| format!("{name} {number}"))), taken))
}

/// A harmless nickname, such as "Brave Otter". There are more of them than a party has places.
pub fn draw<'a>(lang: Language, taken: impl IntoIterator<Item = &'a str>) -> String {
    let [traits, animals] = [say!(lang, "party-name-traits"), say!(lang, "party-name-animals")];
    let pairs = traits.split(' ').cartesian_product(animals.split(' '));
    let mut names = Vec::from_iter(pairs.map(|(quality, animal)| say!(lang, "party-name", quality, animal)));
    names.shuffle(&mut stream(fresh_seed(), 0));
    first_free(names, taken)
}

fn first_free<'a>(
    names: impl IntoIterator<Item = String>,
    taken: impl IntoIterator<Item = &'a str>,
) -> String {
    let taken = HashSet::<_>::from_iter(taken.into_iter().map(looks));
    names.into_iter().find(|name| !taken.contains(&looks(name))).unwrap_or_default()
}

/// What can be seen of a name, whatever its widths and case.
fn looks(name: &str) -> String {
    let is_visible = |&c: &char| !c.is_whitespace() && c.width() != Some(0) && !BLANKS.contains(&c);
    nfkc(name).chars().filter(is_visible).flat_map(char::to_lowercase).flat_map(char::to_uppercase).collect()
}
