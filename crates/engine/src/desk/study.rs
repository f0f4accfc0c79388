//! Requests for advice, reviews, puzzles, the explorer and the lesson.

use itertools::{Itertools, chain};
use numeron_rules::{Board, Clue, Item, Kit, Question, Row, Rules};
use numeron_search::{Partition, Plan};
use serde::Deserialize;
use serde_json::{Value, json};

use super::table::{changes, clue_fields};
use super::{Answer, Visit, read_rules};
use crate::coach::advice::Query;
use crate::coach::advice::report::Advice;
use crate::coach::puzzle::{Difficulty, Puzzle, PuzzleKind};
use crate::formats::log::errors::LogError;
use crate::formats::log::{Log, LogOptions, Side};
use crate::say;
use crate::text::{Explain, Language};

/// The most candidates that a response lists.
const LISTED: usize = 120;
/// The most rows that a page may have reviewed, since each may take a second.
const MOST_REVIEWED: usize = 100;

/// Rows typed on a page, or the bytes of a file.
#[derive(Deserialize)]
pub(super) struct Rows {
    rules: Option<Value>,
    #[serde(default)]
    rows: Vec<String>,
    /// In hexadecimal.
    file: Option<String>,
    kit: Option<String>,
    /// Left out, it is the same.
    their_kit: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct Advise {
    #[serde(flatten)]
    rows: Rows,
    call: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct ReviewOf {
    /// A game that is kept, in place of the rows.
    id: Option<u32>,
    #[serde(flatten)]
    rows: Rows,
    /// The index of a move, and a call to try in its place.
    retry: Option<(usize, String)>,
}

#[derive(Deserialize)]
pub(super) struct PuzzleOf {
    rules: Value,
    kind: PuzzleKind,
    difficulty: Difficulty,
    seed: u32,
    answer: Option<String>,
}

pub(super) fn advice_fields(mut advice: Advice, lang: Language) -> Value {
    advice.candidates.truncate(LISTED);
    advice.weights.iter_mut().for_each(|weights| weights.retain(|code, _| advice.candidates.contains(code)));
    let items =
        advice.items.iter().map(|item| json!({"name": item.explain(lang), "win": item.win})).collect_vec();
    let (item, defence) =
        (advice.item.map(|item| item.explain(lang)), advice.defence.map(|item| item.explain(lang)));
    json!({
        "sentence": advice.explain(lang),
        "item_name": item,
        "defence_name": defence,
        "item_names": items,
        "advice": advice,
    })
}

/// Every row that an item can give, and whether it is the user's opponent who learns from it.
fn item_rows(rules: Rules) -> Value {
    if !rules.allows_items() {
        return json!([]);
    }
    let questions = chain!(
        (0..rules.digits() as u8).map(Question::Reveal),
        [Question::HighLow],
        (0..10).map(Question::Target),
        [Question::Slash]
    );
    let answers = questions.flat_map(|question| question.answers(rules));
    let row = |clue: Clue| {
        let mut fields = clue_fields(clue);
        fields["tells_opponent"] =
            json!(clue.item().is_some_and(|item| item.is_defence() || item == Item::Double));
        fields
    };
    chain!(answers, [Clue::Shuffle], changes(rules)).map(row).collect()
}

impl Visit<'_> {
    fn log(&self, rows: &Rows) -> Result<(Log, Vec<String>), String> {
        let rules = rows.rules.as_ref().map_or(Ok(Rules::default()), |rules| read_rules(rules, self.lang))?;
        let file = hex::decode(rows.file.as_deref().unwrap_or_default())
            .map_err(|cause| say!(self.lang, "bad-request", cause))?;
        let (mut log, notices) = self.worded(Log::read(&file, LogOptions { rules, infer_digits: true }))?;
        if rows.file.is_some() && log.entries().is_empty() {
            return Err(LogError::NoRows.explain(self.lang));
        }
        for (side, row) in rows.rows.iter().map(|row| Side::split_off(row)) {
            // A page puts a side before every row, and one that was typed may have its own.
            let (typed_side, row) = Side::split_off(row);
            let clue = self.worded(log.rules().parse_clue(row))?;
            self.worded(log.push(typed_side.or(side).unwrap_or(Side::Me), clue))?;
        }
        let kits = [
            self.kit(log.rules(), rows.kit.as_deref())?,
            self.kit(log.rules(), rows.their_kit.as_deref().or(rows.kit.as_deref()))?,
        ];
        if kits != [Kit::default(); 2] {
            log.kits = kits;
        }
        Ok((log, notices.iter().map(|notice| notice.explain(self.lang)).collect()))
    }

    pub(super) fn advise(&mut self, request: &Advise) -> Answer {
        let (log, notices) = self.log(&request.rows)?;
        let rules = log.rules();
        let boards = [Side::Me, Side::Them].map(|side| log.board(side));
        let mut counts = [0; 2];
        let calls = Vec::from_iter(
            self.worded(request.call.as_ref().map(|call| rules.parse_code(call)).transpose())?,
        );
        let row = |&(side, clue): &(Side, Clue)| {
            let mut fields = clue_fields(clue);
            let count = &mut counts[side as usize];
            fields["side"] = json!(side);
            fields["remaining"] = json!(boards[side as usize].remaining()[*count]);
            fields["number"] = json!(*count + 1);
            fields["answers"] = clue
                .question()
                .iter()
                .flat_map(|question| question.answers(rules))
                .map(|clue| clue.answer_text())
                .collect();
            *count += 1;
            fields
        };
        let mut fields = advice_fields(
            self.analyst.advise_log(&log, &Query { top: 5, calls, ..Query::default() }),
            self.lang,
        );
        fields["rules"] = json!(rules);
        fields["notices"] = json!(notices);
        fields["rows"] = log.entries().iter().map(row).collect();
        fields["replies"] = json!(rules.replies().collect_vec());
        fields["item_rows"] = item_rows(rules);
        Ok(fields)
    }

    pub(super) fn review(&mut self, request: &ReviewOf) -> Answer {
        let log = if let Some(id) = request.id { self.record(id)?.log() } else { self.log(&request.rows)?.0 };
        let lang = self.lang;
        if log.entries().len() > MOST_REVIEWED {
            return Err(say!(lang, "log-too-many-rows", limit = MOST_REVIEWED));
        }
        if let Some((index, call)) = &request.retry {
            let tried = self
                .analyst
                .retry(&log, *index, self.worded(log.rules().parse_code(call))?)
                .ok_or_else(|| say!(lang, "no-hint-now"))?;
            return Ok(
                json!({"grade": tried.grade, "comment": tried.retry_comment(log.is_two_sided(), lang)}),
            );
        }
        let review = self.analyst.review(&log).map_err(|error| error.explain(lang))?;
        let mut fields = json!(review);
        for (at, made) in review.moves.iter().enumerate() {
            let shown = &mut fields["moves"][at];
            shown["comment"] = json!(made.comment(review.race, lang));
            shown["clue"] = json!(made.row.map(clue_fields));
        }
        fields["rules"] = json!(log.rules());
        Ok(fields)
    }

    pub(super) fn puzzle(&self, request: &PuzzleOf) -> Answer {
        let rules = read_rules(&request.rules, self.lang)?;
        let lang = self.lang;
        let puzzle = Puzzle::new(rules, request.kind, request.difficulty, request.seed.into())
            .ok_or_else(|| say!(lang, "puzzle-none"))?;
        let answer =
            self.worded(request.answer.as_ref().map(|answer| rules.parse_code(answer)).transpose())?;
        Ok(json!({
            "rows": puzzle.rows.iter().copied().map(clue_fields).collect_vec(),
            "question": puzzle.explain(lang),
            "hint": puzzle.hint(lang),
            "solution": puzzle.solution(lang),
            "objection": answer.and_then(|answer| puzzle.objection(answer, lang)),
        }))
    }

    pub(super) fn explore(&self, digits: usize, replies: &[String]) -> Answer {
        let rules = self.worded(Rules::new(digits, 10, false))?;
        let book = Plan::book(rules).ok_or_else(|| say!(self.lang, "no-book"))?;
        let mut tree = &book.tree;
        let mut board = Board::new(rules);
        for reply in replies {
            let reply = self.worded(rules.parse_reply(reply))?;
            board.push(Row { call: tree.call(), reply });
            tree = tree
                .after(reply)
                .ok_or_else(|| say!(self.lang, "reply-impossible", eat = reply.eat(), bite = reply.bite()))?;
        }
        let partition = Partition::new(board.candidates(), tree.call());
        let branch = |(reply, part): (_, &[_])| {
            json!({
                "reply": reply,
                "count": part.len(),
                "next": tree.after(reply).map(|next| next.call()),
            })
        };
        let tally = tree.tally();
        Ok(json!({
            "rows": board.clues().iter().copied().map(clue_fields).collect_vec(),
            "call": tree.call(),
            "can_hit": tree.can_hit(),
            "remaining": board.candidates().len(),
            "candidates": board.candidates().iter().take(LISTED).collect_vec(),
            "branches": partition.parts().sorted_by_key(|&(reply, _)| reply).map(branch).collect_vec(),
            "mean": tally.mean(),
            "worst": tally.worst(),
            "proven": book.proven,
        }))
    }

    /// The reply, and for the lesson what each digit of the call adds to it.
    pub(super) fn score(&self, call: &str, secret: &str) -> Answer {
        let call = self.worded(Rules::default().parse_code(call))?;
        let secret = self.worded(Rules::default().parse_code(secret))?;
        let mark = |(called, hidden)| {
            if called == hidden {
                "eat"
            } else if secret.holds(called) {
                "bite"
            } else {
                "miss"
            }
        };
        let mut fields = clue_fields(Question::Call(call).answer(secret));
        fields["marks"] = call.digits().zip(secret.digits()).map(mark).collect();
        Ok(fields)
    }
}
