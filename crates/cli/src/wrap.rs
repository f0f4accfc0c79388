//! Breaks text into lines between words. Japanese has no spaces, so it breaks between phrases.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Whether the line is a row of a table, which must stay whole.
pub fn is_table_row(line: &str) -> bool {
    line.starts_with("  ")
}

/// The lines of `text`, each at most `width` cells wide. A log must read the same afterwards, so the rows of
/// tables and `#` lines stay whole, and the bar that sets a line apart stands before each of its parts.
pub fn wrapped(text: &str, width: u16) -> Vec<String> {
    let wrap = |line: &str| match line.strip_prefix("| ") {
        Some(rest) => wrapped(rest, width.saturating_sub(2)).iter().map(|part| format!("| {part}")).collect(),
        None if is_table_row(line) || line.starts_with('#') => vec![line.to_owned()],
        None => filled(line, width.max(4).into()),
    };
    text.split('\n').flat_map(wrap).collect()
}

/// The lines of a notice, in which an indented line is a sentence too, and stays indented.
pub fn wrapped_notice(text: &str, width: u16) -> Vec<String> {
    let wrap = |line: &str| match line.strip_prefix("  ") {
        Some(rest) => wrapped(rest, width.saturating_sub(2)).iter().map(|part| format!("  {part}")).collect(),
        None => wrapped(line, width),
    };
    text.split('\n').flat_map(wrap).collect()
}

fn filled(text: &str, width: usize) -> Vec<String> {
    let indent = " ".repeat(hanging_indent(text).filter(|&indent| indent <= width / 2).unwrap_or(0));
    let mut lines = Vec::new();
    let mut line = String::new();
    for word in words(text) {
        // A word that no line can hold breaks anywhere.
        let is_too_long = indent.len() + word.trim_end().width() > width;
        for piece in word.split_inclusive(|_| is_too_long) {
            if piece != " " && line.width() + piece.trim_end().width() > width {
                lines.push(line.trim_end().to_owned());
                line.clone_from(&indent);
            }
            line.push_str(piece);
        }
    }
    lines.push(line);
    lines
}

/// Where the explanation starts, in a line such as `hint   the best call` or `- 7 is out`.
fn hanging_indent(text: &str) -> Option<usize> {
    let explanation =
        text.strip_prefix("- ").or(text.split_once("  ").map(|(_, explanation)| explanation))?;
    Some(text.width() - explanation.trim_start().width())
}

/// The pieces between which a line may break, each with the spaces after it.
fn words(text: &str) -> Vec<String> {
    let mut words = Vec::<String>::new();
    for next in text.chars() {
        match words.last_mut() {
            Some(word) if !ends_before(word, next) => word.push(next),
            _ => words.push(next.into()),
        }
    }
    words
}

/// A Japanese phrase is a word and the particles and endings after it, which are in hiragana.
fn ends_before(word: &str, next: char) -> bool {
    let is_hiragana = |letter: char| ('ぁ'..='ゖ').contains(&letter);
    let is_stop = |mark: char| "、。！？：・".contains(mark);
    let is_counted = word.trim_end().ends_with(|last: char| last.is_ascii_digit()) && next.width() == Some(2);
    match next {
        _ if is_stop(next) || " ー）」".contains(next) => false,
        '（' | '「' => true,
        _ if word.ends_with(is_stop) => true,
        _ if is_hiragana(next) || is_counted => false,
        _ => word.ends_with(' ') || word.ends_with(is_hiragana),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn english_breaks_at_spaces_and_an_explanation_hangs() {
        assert_eq!(wrapped("Type 012=0-1 or use --plain.", 12), ["Type 012=0-1", "or use", "--plain."]);
        assert_eq!(wrapped("hint  the best call\n\nend", 14), ["hint  the best", "      call", "", "end"]);
        assert_eq!(wrapped("- 7 is out", 8), ["- 7 is", "  out"]);
        assert_eq!(wrapped("  a row of a table", 8), ["  a row of a table"]);
        assert_eq!(wrapped("| Call 012 next", 8), ["| Call", "| 012", "| next"]);
        assert_eq!(wrapped_notice("It is out\n  It was sent", 8), ["It is", "out", "  It was", "  sent"]);
    }

    #[test]
    fn japanese_breaks_between_phrases() {
        assert_eq!(
            wrapped("名人が自分の 3 枚目を、別の HIGH（5-9）の数字に交換しました。", 14),
            ["名人が自分の", "3 枚目を、別の", "HIGH（5-9）の", "数字に", "交換しました。"]
        );
        assert_eq!(wrapped("先攻はコンピュータです。", 20), ["先攻は", "コンピュータです。"]);
    }

    #[test]
    fn every_line_fits_and_nothing_is_lost() {
        let text =
            "fix 2 1-0   おたがいに数字をかくし、printf %s 718:0123456789abcdef0123456789abcdef | sha256sum";
        for width in 4..100 {
            let lines = wrapped(text, width);
            assert!(lines.iter().all(|line| line.width() <= width.into()), "{lines:?}");
            assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
        }
    }
}
