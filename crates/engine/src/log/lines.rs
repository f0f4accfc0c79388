//! Sorts the lines of a log into rows and the rest.

use numeron_rules::{ReadError, WrittenRow, names_item, normalise};

use super::table::Table;
use super::{LogError, Notice, Side};

/// A line that holds a row, not yet held against any rules.
pub(super) struct RowLine {
    pub number: usize,
    pub side: Option<Side>,
    pub text: String,
    /// It has columns, so a spreadsheet may have saved it.
    pub is_tabular: bool,
    /// It replaces the opponent's latest row with the same question.
    pub is_correction: bool,
}

impl Side {
    pub(super) fn named(label: &str) -> Option<Side> {
        match normalise(label).as_str() {
            "me" | "you" | "mine" | "自分" | "私" | "あなた" => Some(Side::Me),
            "them"
            | "they"
            | "theirs"
            | "computer"
            | "opponent"
            | "相手"
            | "コンピュータ"
            | "コンピューター" => Some(Side::Them),
            _ => None,
        }
    }

    /// Takes a label such as `me:` off the front of a row.
    pub fn split_off(line: &str) -> (Option<Side>, &str) {
        let (label, rest) = split_label(line);
        Side::named(label).map_or((None, line), |side| (Some(side), rest))
    }
}

fn split_label(line: &str) -> (&str, &str) {
    let line = line.trim_start_matches([' ', '\t', '"', ',', ';']);
    let (label, rest) = line.split_at(line.find(|c: char| !c.is_alphabetic()).unwrap_or(line.len()));
    (label, rest.trim_start_matches([':', '：', ',', ';', '"', ' ', '\t', '　']))
}

/// A row without the count of candidates that a transcript puts after it.
fn without_count(line: &str) -> Option<&str> {
    let (row, count) = line.strip_suffix(')')?.rsplit_once('(')?;
    (count.ends_with(" left") || count.starts_with("残り")).then_some(row)
}

/// Whether the line starts with a date such as 2026-12-25, 25/12/2026 or 12月25日.
fn is_date(line: &str) -> bool {
    let head = line.split([' ', ',', ';', '\t']).next().unwrap_or_default();
    let lengths: Vec<usize> = head.split(['-', '/', '.']).map(str::len).collect();
    head.contains(['年', '月'])
        || matches!(lengths[..], [4, 2, _] | [4, _, 2] | [1 | 2, 1 | 2, 4])
        || lengths.len() == 3 && lengths[0] == 4 && head.contains('/')
}

/// Whether someone meant the line as a row: it starts with a code, or ends in a reply after one.
fn looks_like_row(line: &str) -> bool {
    let numbers: Vec<&str> =
        line.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty()).collect();
    let starts_with_digit = line
        .trim_start_matches(['[', '(', '"', '\'', ',', ';', ' ', '\t', '='])
        .starts_with(|c: char| c.is_ascii_digit());
    let names_reply = ["=", "eat", "bite", "イート", "バイト"].iter().any(|word| line.contains(word));
    let has_date = line.split_whitespace().any(is_date);
    names_item(line) && !line.contains("game")
        || starts_with_digit && !is_date(line) && (numbers.len() > 1 || numbers[0].len() > 1)
        || !has_date
            && (matches!(numbers[..], [.., eat, bite] if eat.len() == 1 && bite.len() == 1 && (numbers.len() > 2 || line.ends_with(bite) && line.contains(['-', ','])))
                || names_reply && numbers.len() > 1)
}

/// A line of `play --json` as a line of its transcript.
fn from_event(line: &str) -> Option<String> {
    let event: serde_json::Value = serde_json::from_str(line).ok()?;
    let label = if event["event"] == "correction" { "correction" } else { event["by"].as_str()? };
    let call = || Some(format!("{}={}-{}", event["call"].as_str()?, event["eat"], event["bite"]));
    Some(format!("{label}: {} (0 left)", event["row"].as_str().map(str::to_owned).or_else(call)?))
}

pub(super) fn row_lines(text: &str, notices: &mut Vec<Notice>) -> Result<Vec<RowLine>, LogError> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let is_event = |line: &str| line.starts_with("{\"event\"");
    let shown =
        |line: &str| if is_event(line) { from_event(line).unwrap_or_default() } else { line.to_owned() };
    let is_transcript = text
        .lines()
        .any(|line| without_count(shown(line).trim()).is_some_and(|row| Side::split_off(row).0.is_some()));
    let (mut rows, mut table) = (Vec::new(), None);
    for (raw, number) in text.lines().zip(1..) {
        // Leading tabs are empty columns, so they outlast the trimming.
        let indent = "\t".repeat(raw.len() - raw.trim_start_matches('\t').len());
        let whole = indent + &normalise(&shown(raw));
        let line = whole.split('#').next().unwrap_or_default().trim_end();
        let is_comment = whole.starts_with("# ") && !whole.contains(['\t', ',', ';']);
        if let Some(header) = (!is_transcript && !is_comment)
            .then(|| Table::from_header(&whole))
            .flatten()
            .filter(|_| !looks_like_row(line))
        {
            table = Some(header);
            continue;
        }
        let in_columns =
            table.as_ref().filter(|_| !whole.starts_with('#')).and_then(|table| table.read(&whole));
        let has_word = |cell: &&str| cell.contains(char::is_alphanumeric);
        let fills_columns =
            in_columns.as_ref().is_some_and(|(_, row)| row.split(' ').filter(has_word).count() > 1);
        let is_correction = is_transcript && matches!(split_label(line).0, "correction" | "訂正");
        let (side, text) = match in_columns {
            Some((_, row)) if row.trim().is_empty() => continue,
            Some((label, row)) if label.is_empty() => (None, row),
            Some((label, row)) => {
                (Some(Side::named(&label).ok_or(LogError::UnknownSide { line: number, label })?), row)
            }
            None if is_correction => (Some(Side::Them), split_label(line).1.to_owned()),
            None => {
                let (side, row) = Side::split_off(line);
                (side, row.to_owned())
            }
        };
        let text = without_count(&text).unwrap_or(&text).trim().to_owned();
        let is_labelled = side.is_some()
            && (table.is_some()
                || line.trim_start().split_once(':').is_some_and(|(label, _)| label == split_label(line).0));
        let is_row = match is_transcript {
            true => {
                is_labelled
                    || side.is_none()
                        && text.starts_with(|c: char| c.is_ascii_digit())
                        && !matches!(
                            WrittenRow::parse(&text),
                            Err(ReadError::NoReply | ReadError::NotADigit(_))
                        )
            }
            false => is_labelled || fills_columns || looks_like_row(&text),
        };
        if is_row {
            rows.push(RowLine {
                number,
                side,
                text,
                is_tabular: table.is_some() || line.contains([',', ';', '\t']),
                is_correction,
            });
        } else if !is_transcript && !rows.is_empty() && text.contains(char::is_alphanumeric) {
            notices.push(Notice::Skipped { line: number });
        }
        if rows.len() > super::Log::MAX_ROWS {
            return Err(LogError::TooManyRows);
        }
    }
    Ok(rows)
}
