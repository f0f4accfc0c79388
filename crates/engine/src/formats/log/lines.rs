//! Sorts the lines of a log into rows and the rest.

use numeron_rules::{Rules, WrittenRow, names_item, normalise};

use super::columns::Columns;
use super::errors::{LogError, Notice};
use super::{Log, Side, heading};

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

impl RowLine {
    pub fn fault(&self, error: numeron_rules::ReadError) -> LogError {
        LogError::Row { line: self.number, text: self.text.clone(), error }
    }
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

/// Whether someone meant the line as a row: it starts with a code or an item, or ends in a reply.
fn looks_like_row(line: &str) -> bool {
    let numbers: Vec<&str> =
        line.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty()).collect();
    let starts_with_digit = line
        .trim_start_matches(['[', '(', '"', '\'', ',', ';', ' ', '\t', '='])
        .starts_with(|c: char| c.is_ascii_digit());
    let names_reply = ["=", "eat", "bite", "イート", "バイト"].iter().any(|word| line.contains(word));
    let has_date = line.split_whitespace().any(is_date);
    let ends_in_counts = match numbers[..] {
        [_, .., eat, bite] => eat.len() == 1 && bite.len() == 1,
        [eat, bite] => eat.len() == 1 && bite.len() == 1 && line.ends_with(bite) && line.contains(['-', ',']),
        _ => false,
    };
    let is_equation = line
        .split_once('=')
        .is_some_and(|(asked, _)| !["", "sep"].contains(&asked) && !asked.contains([' ', '=']));
    is_equation
        || names_item(line) && !line.contains("game")
        || starts_with_digit && !is_date(line) && (numbers.len() > 1 || numbers[0].len() > 1)
        || !has_date && (ends_in_counts || names_reply && numbers.len() > 1)
}

/// A line of `play --json` as a line of its transcript.
fn from_event(line: &str) -> Option<String> {
    let event: serde_json::Value = serde_json::from_str(line).ok()?;
    if event["event"] == "start" {
        return Log::heading(serde_json::from_value(event["rules"].clone()).ok()?);
    }
    let label = if event["event"] == "correction" { "correction" } else { event["by"].as_str()? };
    let call = || Some(format!("{}={}-{}", event["call"].as_str()?, event["eat"], event["bite"]));
    Some(format!("{label}: {} (0 left)", event["row"].as_str().map(str::to_owned).or_else(call)?))
}

/// Reads lines in order, since a header or a heading tells how to read those below it.
pub(super) struct Reader {
    columns: Option<Columns>,
    /// The side that a line holding nothing else has named.
    section: Option<Side>,
    pub rules: Rules,
    pub rows: Vec<RowLine>,
    pub notices: Vec<Notice>,
}

impl Reader {
    pub fn read(text: &str, rules: Rules) -> Result<Reader, LogError> {
        let shown = |line: &str| {
            if line.starts_with("{\"event\"") {
                from_event(line).unwrap_or_default()
            } else {
                line.to_owned()
            }
        };
        let lines: Vec<String> = text.replace("\r\n", "\n").split(['\n', '\r']).map(shown).collect();
        let is_transcript = lines
            .iter()
            .any(|line| without_count(line.trim()).is_some_and(|row| Side::split_off(row).0.is_some()));
        let mut reader =
            Reader { columns: None, section: None, rules, rows: Vec::new(), notices: Vec::new() };
        for (line, number) in lines.iter().zip(1..).filter(|(line, _)| !line.is_empty()) {
            reader.rules = heading::read(line, reader.rules).unwrap_or(reader.rules);
            // Leading tabs are empty columns, so they outlast the trimming.
            let line = "\t".repeat(line.len() - line.trim_start_matches('\t').len()) + &normalise(line);
            let row = if is_transcript {
                transcript_row(&line, number)
            } else {
                reader.written_row(&line, number)?
            };
            reader.rows.extend(row);
            if reader.rows.len() > Log::MAX_ROWS {
                return Err(LogError::TooManyRows);
            }
        }
        Ok(reader)
    }

    fn written_row(&mut self, whole: &str, number: usize) -> Result<Option<RowLine>, LogError> {
        let line = whole.split('#').next().unwrap_or_default().trim_end();
        let is_comment = whole.starts_with("# ") && !whole.contains(['\t', ',', ';']);
        if let Some(columns) = Columns::from_header(whole).filter(|_| !is_comment && !looks_like_row(line)) {
            self.columns = Some(columns.ok_or(LogError::UnclearHeader { line: number })?);
            return Ok(None);
        }
        let (side, text, is_row) = match self
            .columns
            .as_ref()
            .filter(|_| !whole.starts_with('#'))
            .and_then(|columns| columns.read(whole))
        {
            Some(_) if matches!(split_label(line).0, "total" | "合計") => return Ok(None),
            Some((label, row)) => {
                let side = (!label.is_empty())
                    .then(|| Side::named(&label).ok_or(LogError::UnknownSide { line: number, label }));
                let is_row = row.split(' ').filter(|cell| cell.contains(char::is_alphanumeric)).count() > 1;
                (side.transpose()?, row, is_row)
            }
            None => {
                let (side, row) = Side::split_off(line);
                (side, row.to_owned(), has_label(line) && !row.is_empty())
            }
        };
        let has_words = text.contains(char::is_alphanumeric);
        if is_row || looks_like_row(text.trim()) {
            let is_tabular = self.columns.is_some() || line.contains([',', ';', '\t']);
            let side = side.or(self.section);
            let text = self.without_turn(text.trim(), side).to_owned();
            return Ok(Some(RowLine { number, side, text, is_tabular, is_correction: false }));
        }
        self.section = side.filter(|_| !has_words).or(self.section);
        self.notices.extend((has_words && !self.rows.is_empty()).then_some(Notice::Skipped { line: number }));
        Ok(None)
    }

    /// A bare number before the call, as in `2 012=0-1`, is no part of it if it counts the rows.
    fn without_turn<'a>(&self, row: &'a str, side: Option<Side>) -> &'a str {
        let turns = [self.rows.len(), self.rows.iter().filter(|row| row.side == side).count()];
        let is_turn = |first: &str| turns.iter().any(|earlier| first == (earlier + 1).to_string());
        let is_call = |rest: &str| rest.trim_start().bytes().take_while(u8::is_ascii_digit).count() >= 3;
        row.split_once([' ', '\t', ',', ';'])
            .filter(|&(first, rest)| is_turn(first) && is_call(rest))
            .map_or(row, |(_, rest)| rest)
    }
}

/// Whether the line starts with a side and a colon.
fn has_label(line: &str) -> bool {
    line.split_once(':').is_some_and(|(label, _)| Side::named(label).is_some())
}

/// A transcript holds prompts, hints and much else, and its rows have labels.
fn transcript_row(line: &str, number: usize) -> Option<RowLine> {
    let (label, text) = split_label(line);
    let is_correction = matches!(label, "correction" | "訂正");
    let is_bare_row = label.is_empty()
        && text.starts_with(|c: char| c.is_ascii_digit())
        && WrittenRow::parse(Rules::default(), text).is_ok();
    (is_correction || is_bare_row || has_label(line)).then(|| RowLine {
        number,
        side: if is_correction { Some(Side::Them) } else { Side::named(label) },
        text: without_count(text).unwrap_or(text).trim().to_owned(),
        is_tabular: false,
        is_correction,
    })
}
