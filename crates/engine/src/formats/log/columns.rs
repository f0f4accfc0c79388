//! Logs kept in columns under a header.

use numeron_rules::normalise;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    Side,
    Call,
    Eat,
    Bite,
    Reply,
    Other,
}

fn column(name: &str) -> Column {
    // Of "EAT (イート)", either name will do.
    let named = |word: &str| match word {
        "side" | "who" | "by" | "player" | "caller" | "プレイヤー" | "プレーヤー" | "手番" | "側" => {
            Some(Column::Side)
        }
        "call" | "calls" | "guess" | "code" | "コール" | "予想" | "予測" | "推測" | "数字" | "宣言" => {
            Some(Column::Call)
        }
        "eat" | "eats" | "hit" | "hits" | "bull" | "bulls" | "イート" | "ヒット" => Some(Column::Eat),
        "bite" | "bites" | "byte" | "blow" | "blows" | "cow" | "cows" | "バイト" | "ブロー" => {
            Some(Column::Bite)
        }
        "reply" | "result" | "answer" | "response" | "結果" | "判定" | "返答" | "回答" => {
            Some(Column::Reply)
        }
        _ => None,
    };
    let name = normalise(name);
    let words: Vec<Column> = name
        .split(|c: char| !c.is_alphabetic() || c == '数' && !name.contains("数字"))
        .filter_map(named)
        .collect();
    match (&words[..], &*name) {
        ([Column::Eat, Column::Bite], _) => Column::Reply,
        ([first, ..], _) => *first,
        (_, "e") => Column::Eat,
        (_, "b") => Column::Bite,
        _ => Column::Other,
    }
}

/// The cells of a line, as a spreadsheet would show them.
pub(super) fn cells(line: &str, delimiter: u8) -> Vec<String> {
    if delimiter == b' ' {
        return line.split_whitespace().map(str::to_owned).collect();
    }
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .delimiter(delimiter)
        .buffer_capacity(256)
        .from_reader(line.as_bytes());
    let record = reader.records().next().and_then(Result::ok).unwrap_or_default();
    // `'012` and `="012"` keep a zero in a spreadsheet, and `1.0` is how some write 1.
    let shown = |cell: &str| {
        let cell = cell.trim().trim_start_matches(['\'', '=']).trim_matches('"');
        [".0", ".00", ",0", ",00"]
            .iter()
            .filter(|zeros| zeros.starts_with('.') || cell.len() > 3)
            .find_map(|zeros| cell.strip_suffix(zeros))
            .unwrap_or(cell)
            .to_owned()
    };
    record.iter().map(shown).collect()
}

/// A header: what each column holds.
pub(super) struct Columns {
    delimiter: u8,
    columns: Vec<Column>,
}

impl Columns {
    /// Reads a line that names the columns of a reply. The inner `None` is for a header that does
    /// not show which one column is the call, or that names a column twice.
    pub fn from_header(line: &str) -> Option<Option<Columns>> {
        let is_wordy = line.len() < 400 && line.contains(char::is_alphabetic);
        b"\t,;| ".iter().filter(|&&delimiter| is_wordy && line.contains(char::from(delimiter))).find_map(
            |&delimiter| {
                let mut columns: Vec<Column> =
                    cells(line, delimiter).iter().map(|name| column(name)).collect();
                let count = |wanted| columns.iter().filter(|&&column| column == wanted).count();
                let [calls, eats, bites, replies, others] =
                    [Column::Call, Column::Eat, Column::Bite, Column::Reply, Column::Other].map(count);
                // Between spaces, words such as EAT and BITE may as well be a title.
                let names_counts = eats > 0 && bites > 0 && delimiter != b' ';
                let is_clear = match (calls, eats, bites, replies) {
                    (1, 1, 1, _) | (1, 0, 0, 1) => true,
                    (0, 1, 1, _) if others == 1 && names_counts => {
                        columns
                            .iter_mut()
                            .filter(|column| **column == Column::Other)
                            .for_each(|column| *column = Column::Call);
                        true
                    }
                    _ => false,
                };
                (is_clear || names_counts).then(|| is_clear.then_some(Columns { delimiter, columns }))
            },
        )
    }

    /// A line's side and its row in the notation, or `None` if the line is not in columns.
    pub fn read(&self, line: &str) -> Option<(String, String)> {
        let cells = Some(cells(line, self.delimiter)).filter(|cells| cells.len() > 1)?;
        // With spaces as the delimiter, only a full line shows which cell is which.
        if self.delimiter == b' ' && cells.len() != self.columns.len() {
            return None;
        }
        let cell = |wanted| {
            self.columns
                .iter()
                .zip(&cells)
                .find(|(column, _)| **column == wanted)
                .map_or("", |(_, cell)| cell)
        };
        let reply = match (cell(Column::Eat), cell(Column::Bite)) {
            ("", "") => cell(Column::Reply).to_owned(),
            (eat, bite) if [eat, bite].iter().all(|count| count.chars().all(char::is_numeric)) => {
                format!("{eat} eat {bite} bite")
            }
            (eat, bite) => format!("{eat} {bite}"),
        };
        // A side counts under any heading, or one player's rows would pass for the other's.
        let side = cells
            .iter()
            .find(|cell| super::Side::named(cell).is_some())
            .map_or(cell(Column::Side), |side| side);
        Some((side.to_owned(), format!("{} {}", cell(Column::Call), reply)))
    }
}
