//! CSV as Excel opens it, in any of its languages.

use numeron_rules::nfkc;

/// What may stand among digits and still leave a number, a date or a time.
const UNITS: &str = "e a p am pm 年 月 日 時 分 秒 令和 平成 昭和 r h s january february march april may june july august \
                     september october november december jan feb mar apr jun jul aug sep sept oct nov dec";

/// The byte order mark tells Excel that the file is not in Shift JIS.
pub fn csv(lines: &[Vec<String>]) -> String {
    let mut writer =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from("\u{feff}"));
    lines.iter().for_each(|line| writer.write_record(line).expect("the lines are of one length"));
    String::from_utf8(writer.into_inner().expect("it writes to memory")).expect("every cell is text")
}

/// A cell that stays text. What would be taken for a formula, a number or a date gets an apostrophe.
pub fn as_text(text: &str) -> String {
    let seen = nfkc(text).trim().to_lowercase();
    let mut words = seen.split(|c: char| !c.is_alphabetic() && c != '=').filter(|word| !word.is_empty());
    let is_value = seen.contains(|c: char| c.is_ascii_digit())
        && words.all(|word| UNITS.split(' ').any(|unit| unit == word));
    if is_value || seen.starts_with(['=', '+', '-', '@', '#']) || ["true", "false"].contains(&&*seen) {
        format!("'{text}")
    } else {
        text.to_owned()
    }
}

#[cfg(test)]
#[test]
fn only_what_a_spreadsheet_would_change_gets_an_apostrophe() {
    for text in [
        "=1+1", "＝A1", "+81", "-x", "@SUM(A1)", "007", "1-2", "１２", "1e5", "Jun 2", "3月4日", "TRUE",
        "#N/A",
    ] {
        assert_eq!(as_text(text), format!("'{text}"));
    }
    for text in ["Aki 2", "1班", "あき", "May", "🐱", "012=3-0", ""] {
        assert_eq!(as_text(text), text);
    }
    assert_eq!(csv(&[vec!["あ,\"き\"".to_owned(), "1".to_owned()]]), "\u{feff}\"あ,\"\"き\"\"\",1\r\n");
}
