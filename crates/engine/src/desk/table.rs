//! A match as a page shows it. It is made from a view, so it cannot hold the opponent's secret.

use numeron_rules::{Action, Board, Class, Clue, Code, Kit, Phase, Rules, View};
use serde::Serialize;
use serde_json::{Value, json};

use crate::game::stats::GameResult;
use crate::play::conflict::Conflict;
use crate::play::memo::Memo;

/// Who looks at a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// A player against the computer, who is shown the candidates and the memo.
    Assisted,
    /// A player against a person, who gets no help.
    Unassisted,
    /// Somebody who may not see the secret of the view's seat either.
    Spectator,
}

/// Both boards, and what may be done now.
#[derive(Clone, Debug, Serialize)]
pub struct Table {
    rules: Rules,
    secret: Option<Code>,
    mine: Value,
    theirs: Value,
    phase: &'static str,
    /// Whether the phase waits for this seat.
    my_move: bool,
    question: Option<String>,
    /// Every legal action other than a call, a correction or resigning, by the item that it spends.
    options: Vec<Value>,
    #[serde(flatten)]
    conflict: Option<Conflict>,
    result: Option<GameResult>,
    resigned: bool,
}

/// A clue with its parts taken apart, so that a page need not read the notation.
pub(super) fn clue_fields(clue: Clue) -> Value {
    let question = clue.question().map_or_else(|| clue.to_string(), |question| question.to_string());
    let mut fields =
        json!({"text": clue, "question": question, "answer": clue.answer_text(), "item": clue.item()});
    if let Some(row) = clue.row() {
        fields["call"] = json!(row.call);
        fields["eat"] = json!(row.reply.eat());
        fields["bite"] = json!(row.reply.bite());
        fields["hit"] = json!(row.is_hit());
    }
    fields
}

fn board_fields(board: &Board, kit: Kit, unspent: Kit, audience: Audience) -> Value {
    let help = |value: Value| if audience == Audience::Assisted { value } else { Value::Null };
    let row = |(&clue, &remaining): (&Clue, &usize)| {
        let mut fields = clue_fields(clue);
        fields["remaining"] = help(json!(remaining));
        fields
    };
    json!({
        "rows": board.clues().iter().zip(board.remaining()).map(row).collect::<Value>(),
        "remaining": help(json!(board.candidates().len())),
        "memo": (audience == Audience::Assisted).then(|| Memo::of(board).digits),
        "items": kit.items().map(|item| json!({
            "item": item,
            "spent": !unspent.holds(item),
        })).collect::<Value>(),
    })
}

/// Every announcement of a CHANGE.
pub(super) fn changes(rules: Rules) -> impl Iterator<Item = Clue> {
    itertools::iproduct!(0..rules.digits() as u8, [Class::Low, Class::High])
        .map(|(position, class)| Clue::Change { position, class })
}

impl Table {
    /// The table for the seat of `view`, or for a spectator behind it.
    pub fn of(view: View<'_>, audience: Audience) -> Table {
        let seat = view.seat();
        let phase = view.phase();
        let is_seated = audience != Audience::Spectator;
        let my_move = phase.actor() == Some(seat);
        let outcome = if let Phase::Over(outcome) = phase { Some(outcome) } else { None };
        let option = |action: Action| {
            let text = action.to_string();
            json!({
                "item": action.item(),
                "label": text.rsplit([' ', if action.item().is_some() { ':' } else { '=' }]).next(),
                "action": text,
            })
        };
        Table {
            rules: view.rules(),
            secret: view.secret().filter(|_| is_seated || outcome.is_some()),
            mine: board_fields(view.mine(), view.kit(seat), view.unspent(seat), audience),
            theirs: board_fields(view.theirs(), view.kit(seat.other()), view.unspent(seat.other()), audience),
            phase: match phase {
                Phase::Defend(_) => "defend",
                Phase::Demand(_) => "demand",
                Phase::Answer(..) => "answer",
                Phase::Correct(_) => "correct",
                Phase::Over(_) => "over",
                _ => "call",
            },
            my_move,
            question: if let Phase::Answer(_, question) = phase { Some(question.to_string()) } else { None },
            options: if my_move && is_seated {
                view.options().into_iter().map(option).collect()
            } else {
                Vec::new()
            },
            conflict: Conflict::of(view.theirs()),
            result: outcome.map(|outcome| GameResult::of(outcome, seat)),
            resigned: matches!(outcome, Some(numeron_rules::Outcome::Resigned(_))),
        }
    }
}
