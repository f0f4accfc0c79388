//! The interactive advisor, for a game across a table.

use std::sync::{Mutex, MutexGuard, PoisonError};

use itertools::Itertools;
use numeron_engine::{Analyst, Explain, Language, Log, Query, Recap, Reviewer, Side, say};
use numeron_lab::counsel::Counsel;
use numeron_lab::lines::numbered;
use numeron_lab::players::Contender;
use numeron_lab::terms::Terms;
use numeron_rules::normalise;

use crate::context::{Context, print_lines};
use crate::failure::{Outcome, tell};
use crate::input::{self, Word, answer_or_row};
use crate::{interrupt, show};

struct Advisor {
    lang: Language,
    analyst: Analyst,
    query: Query,
    log: Log,
    /// The logs that `undo` goes back to.
    earlier: Vec<Log>,
    /// Whose calls are advised, if not the advisor's own.
    player: Option<Contender>,
    terms: Terms,
    counsel: Counsel,
}

pub fn run(
    context: &Context,
    log: Log,
    mut query: Query,
    player: Option<Contender>,
    terms: Terms,
) -> Outcome {
    let print_on_a_new_line = || {
        tell("");
        let _ = print_rows();
    };
    interrupt::exit_after(print_on_a_new_line, 0)?;
    let lang = context.lang;
    let mut analyst = Analyst::default();
    query.to_move = query.to_move.or(next_side(&log));
    let counsel = Counsel::of(&mut analyst, &log, &query, player.as_ref(), &terms)?;
    let mut advisor = Advisor { lang, analyst, query, log, earlier: Vec::new(), player, terms, counsel };
    context.print(&advisor.counsel.json(), || {
        [vec![say!(lang, "advisor-help"), String::new()], advisor.lines()].concat()
    })?;
    loop {
        *rows() = if context.json { String::new() } else { advisor.log.to_string() };
        let Some(line) = input::ask(context, &say!(lang, "advisor-prompt"))? else { break };
        match Word::starting(&line) {
            Some((Word::Help, _)) => tell(&say!(lang, "advisor-help")),
            Some((Word::Review, _)) => {
                match Recap::of_log(&advisor.log, lang).and_then(|game| Ok((Reviewer::new(&game.log)?, game)))
                {
                    Ok((reviewer, game)) => {
                        drop(super::review::print_as_ready(context, &game, reviewer, &mut advisor.analyst)?)
                    }
                    Err(error) => tell(&error.explain(lang)),
                }
            }
            _ => match advisor.hear(&line) {
                Ok(()) => context.print(&advisor.counsel.json(), || advisor.lines())?,
                Err(message) => tell(&message),
            },
        }
    }
    print_rows()
}

fn print_rows() -> Outcome {
    print_lines(&rows().lines().map(str::to_owned).collect_vec())
}

/// The rows, ready to be saved as a log. They are printed at the end, also after Ctrl-C.
fn rows() -> MutexGuard<'static, String> {
    static ROWS: Mutex<String> = Mutex::new(String::new());
    ROWS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Whose turn it is, once the log is a race.
fn next_side(log: &Log) -> Option<Side> {
    log.is_two_sided().then(|| log.next_side())
}

impl Advisor {
    fn hear(&mut self, line: &str) -> Result<(), String> {
        let lang = self.lang;
        let rules = self.log.rules();
        self.query.calls.clear();
        match (Word::starting(line), rules.parse_code(line)) {
            (Some((Word::Undo, _)), _) => {
                self.log = self.earlier.pop().ok_or_else(|| say!(lang, "nothing-to-undo"))?;
                self.query.to_move = next_side(&self.log);
            }
            (Some((Word::Turn, side)), _) => {
                self.query.to_move =
                    Some(Side::split_off(&side).0.ok_or_else(|| say!(lang, "advisor-turn-usage"))?);
            }
            (Some((Word::Try, call)), _) => {
                self.query.calls.push(rules.parse_code(&call).map_err(|error| error.explain(lang))?)
            }
            (Some((Word::Hint | Word::Memo, _)), _) => {}
            (None, Ok(call)) if !line.contains(['-', '=']) => self.query.calls.push(call),
            (word, _) => {
                let changed = self.changed(word, line)?;
                self.earlier.push(std::mem::replace(&mut self.log, changed));
                self.query.to_move = next_side(&self.log);
            }
        }
        let counsel =
            Counsel::of(&mut self.analyst, &self.log, &self.query, self.player.as_ref(), &self.terms);
        // A player that fails leaves the advisor's own answer, so that the rows are not lost.
        self.counsel = counsel.unwrap_or_else(|failure| {
            tell(&failure.to_string());
            self.analyst.advise_log(&self.log, &self.query).into()
        });
        Ok(())
    }

    /// The log after a new row, an edit or a repair.
    fn changed(&self, word: Option<(Word, String)>, line: &str) -> Result<Log, String> {
        let lang = self.lang;
        let rules = self.log.rules();
        let mut log = self.log.clone();
        let repair = normalise(line)
            .parse::<usize>()
            .ok()
            .and_then(|number| self.counsel.advice.conflict.as_ref()?.repairs.get(number.checked_sub(1)?));
        let edited = match (word, repair.zip(self.counsel.advice.conflict_in)) {
            (_, Some((repair, side))) => log.edited(side, repair.index, Some(repair.clue)),
            (Some((word @ (Word::Fix | Word::Delete), rest)), _) => {
                let (side, rest) = Side::split_off(&rest);
                let side = side.unwrap_or(Side::Me);
                let (index, text) = numbered(rest).ok_or_else(|| say!(lang, "advisor-edit-usage"))?;
                let question = log.board(side).clues().get(index).and_then(|clue| clue.question());
                let clue = (word == Word::Fix).then(|| answer_or_row(rules, question, text)).transpose();
                log.edited(side, index, clue.map_err(|error| error.explain(lang))?)
            }
            _ => {
                let (side, row) = Side::split_off(line);
                log.push(
                    side.unwrap_or(Side::Me),
                    rules.parse_clue(row).map_err(|error| error.explain(lang))?,
                )
                .map(|()| log)
            }
        };
        edited.map_err(|error| error.explain(lang))
    }

    fn lines(&self) -> Vec<String> {
        let rows = [Side::Me, Side::Them].into_iter().flat_map(|side| {
            let board = self.log.board(side);
            let row = |((clue, count), number): ((_, &usize), u32)| {
                vec![
                    side.explain(self.lang),
                    number.to_string(),
                    format!("{clue}"),
                    say!(self.lang, "left", count),
                ]
            };
            board.clues().iter().zip(board.remaining()).zip(1..).map(row).collect_vec()
        });
        let prompt = self.counsel.advice.conflict.is_some().then(|| say!(self.lang, "advisor-take-repair"));
        [
            show::table("<><>", rows),
            vec![String::new()],
            self.counsel.lines(&self.log, self.lang),
            prompt.into_iter().collect(),
        ]
        .concat()
    }
}
