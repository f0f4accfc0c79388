//! Lines from a person or a program, with a limit on their length.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use numeron_engine::{Explain, Language, say};
use numeron_rules::{Clue, MAX_LINE, Question, ReadError, Rules, normalise};

use crate::context::Context;
use crate::failure::{Outcome, tell};

/// Why a line is no text to read.
pub enum BadLine {
    TooLong,
    NotText,
}

impl Explain for BadLine {
    fn explain(&self, lang: Language) -> String {
        match self {
            BadLine::TooLong => ReadError::TooLong.explain(lang),
            BadLine::NotText => say!(lang, "read-not-utf8"),
        }
    }
}

/// The next line, or `None` at the end. Of a line that is too long, the rest is left unread.
pub fn read_line(reader: &mut impl BufRead) -> io::Result<Option<Result<String, BadLine>>> {
    let mut bytes = Vec::new();
    reader.take(MAX_LINE as u64 + 2).read_until(b'\n', &mut bytes)?;
    Ok(match bytes.last() {
        None => None,
        Some(&last) if last != b'\n' && bytes.len() > MAX_LINE => Some(Err(BadLine::TooLong)),
        _ => Some(
            String::from_utf8(bytes)
                .map(|line| line.trim_end_matches(['\r', '\n']).to_owned())
                .map_err(|_| BadLine::NotText),
        ),
    })
}

/// The next line of standard input.
pub fn next_line() -> io::Result<Option<Result<String, BadLine>>> {
    let line = read_line(&mut io::stdin().lock())?;
    if matches!(line, Some(Err(BadLine::TooLong))) {
        io::stdin().lock().skip_until(b'\n')?;
    }
    Ok(line)
}

/// Shows a prompt, unless the output is JSON, and reads the answer.
pub fn prompted(context: &Context, prompt: &str) -> Outcome<Option<Result<String, BadLine>>> {
    if !context.json {
        write!(io::stdout(), "{prompt}> ")?;
        io::stdout().flush()?;
    }
    let line = next_line()?;
    // Only a terminal echoes the end of the line.
    if !context.json && (line.is_none() || !io::stdin().is_terminal() || !io::stdout().is_terminal()) {
        writeln!(io::stdout())?;
    }
    Ok(line)
}

/// Asks until the answer is text. `None` if the input ends or the user quits.
pub fn ask(context: &Context, prompt: &str) -> Outcome<Option<String>> {
    loop {
        match prompted(context, prompt)? {
            Some(Err(bad)) => tell(&bad.explain(context.lang)),
            line => {
                return Ok(line
                    .and_then(Result::ok)
                    .filter(|line| Word::starting(line).is_none_or(|(word, _)| word != Word::Quit)));
            }
        }
    }
}

/// Whether a person is at the keyboard.
pub fn is_interactive(context: &Context) -> bool {
    io::stdin().is_terminal() && !context.json
}

/// A command typed at a prompt, in either language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Help,
    Hint,
    Memo,
    Quit,
    Fix,
    Undo,
    Delete,
    Try,
    Rematch,
    Next,
    Review,
    Retry,
    Head,
    Random,
    Answer,
    Seal,
}

impl Word {
    /// The command that a line starts with, and the rest of the line.
    pub fn starting(line: &str) -> Option<(Word, String)> {
        let line = normalise(line);
        let (first, rest) =
            line.split_at(line.find(|c: char| !c.is_alphabetic() && c != '?').unwrap_or(line.len()));
        let word = match first {
            "help" | "?" | "ヘルプ" => Word::Help,
            "hint" | "ヒント" => Word::Hint,
            "memo" | "メモ" => Word::Memo,
            "quit" | "q" | "exit" | "終了" => Word::Quit,
            "fix" | "edit" | "訂正" | "修正" => Word::Fix,
            "undo" | "戻す" => Word::Undo,
            "delete" | "削除" => Word::Delete,
            "try" | "試す" => Word::Try,
            "rematch" | "r" | "再戦" => Word::Rematch,
            "next" | "次" => Word::Next,
            "review" | "v" | "検討" => Word::Review,
            "retry" | "やり直し" => Word::Retry,
            "head" | "頭" => Word::Head,
            "random" | "おまかせ" => Word::Random,
            "answer" | "答え" => Word::Answer,
            "seal" | "封印" => Word::Seal,
            _ => return None,
        };
        Some((word, rest.trim().to_owned()))
    }
}

/// Splits `2 1-0` into the index of row 2 and the rest.
pub fn numbered(text: &str) -> Option<(usize, &str)> {
    let (number, rest) = text.split_once([' ', ':']).unwrap_or((text, ""));
    Some((number.parse::<usize>().ok()?.checked_sub(1)?, rest.trim()))
}

/// Reads the answer to `question` alone, as in `1-0`, or a whole row, as in `012=1-0`.
pub fn answer_or_row(rules: Rules, question: Option<Question>, text: &str) -> Result<Clue, ReadError> {
    let Some(question) = question else { return rules.parse_clue(text) };
    rules.parse_answer(question, text).or_else(|as_answer| {
        rules.parse_clue(text).map_err(|as_row| if text.contains('=') { as_row } else { as_answer })
    })
}
