//! A whole match. Its boards come from one seat's view, so it cannot hold the opponent's secret.

use numeron_engine::{Conflict, Deed, EndReason, Explain, Flow, GameEvent, GameResult, Narrator, Side};
use numeron_rules::{Action, Item, Outcome, Phase, Question, Rules, Seat};
use serde::Serialize;

#[cfg(test)]
use crate::typescript::engine as ts;
use crate::view::Keypad;
use crate::view::board::BoardView;
use crate::view::options::{ActionOption, RepairView};

/// Who looks at a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// A player against the computer, who is shown the candidates and the memo.
    Assisted,
    /// A player against a person, who gets no help.
    Unassisted,
    /// Both players at once, on one phone. They see what is public, and the choices of whoever is to move.
    Shared,
    /// Somebody who stands behind a seat, and may not see its secret either.
    Spectator,
}

/// Who looks, from which seat, and in what words.
pub(crate) struct Viewpoint<'a> {
    pub seat: Seat,
    pub audience: Audience,
    pub narrator: &'a Narrator,
}

impl Viewpoint<'_> {
    pub fn side(&self, seat: Seat) -> Side {
        if seat == self.seat { Side::Me } else { Side::Them }
    }

    pub fn is_assisted(&self) -> bool {
        self.audience == Audience::Assisted
    }
}

/// Both boards, what has happened, and what may be done now.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameView {
    #[cfg_attr(test, ts(as = "ts::Rules"))]
    rules: Rules,
    keypad: Keypad,
    secret: Option<String>,
    mine: BoardView,
    theirs: BoardView,
    /// The whole game, oldest first. The list only ever grows.
    events: Vec<EventView>,
    phase: PhaseName,
    /// Whether the phase waits for this seat.
    my_move: bool,
    /// What the game waits for, in words.
    prompt: String,
    question: Option<String>,
    /// The call that waits for this seat's answer.
    asked_call: Option<String>,
    /// Every legal action other than a call, a correction or resigning.
    options: Vec<ActionOption>,
    /// For a secret in the head, the ways to correct the latest answer.
    undo: Option<UndoView>,
    /// The numbers of reported rows that no secret fits.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    conflict: Option<Vec<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    repairs: Option<Vec<RepairView>>,
    #[cfg_attr(test, ts(as = "Option<ts::GameResult>"))]
    result: Option<GameResult>,
    /// Whether it ended without a hit, by resignation or on time.
    resigned: bool,
    ending: Option<EndingView>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum PhaseName {
    Defend,
    Call,
    Demand,
    Answer,
    Correct,
    Over,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct UndoView {
    prompt: String,
    options: Vec<ActionOption>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct EndingView {
    #[cfg_attr(test, ts(as = "ts::EndReason"))]
    reason: EndReason,
    headline: String,
    detail: String,
}

/// Who did what.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct EventView {
    kind: EventKind,
    /// At the end it is the winner, or whoever hit last in a draw.
    #[cfg_attr(test, ts(as = "ts::Side"))]
    by: Side,
    #[cfg_attr(test, ts(as = "Option<ts::Item>"))]
    item: Option<Item>,
    /// The row that it added or corrected.
    row: Option<RowPlace>,
    sentence: String,
    note: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum EventKind {
    Call,
    Item,
    Shown,
    LostTurn,
    Corrected,
    Over,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RowPlace {
    board: BoardName,
    index: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum BoardName {
    Mine,
    Theirs,
}

impl EventView {
    fn of(event: &GameEvent, rules: Rules, viewpoint: &Viewpoint<'_>) -> EventView {
        let board = |seat| if seat == viewpoint.seat { BoardName::Mine } else { BoardName::Theirs };
        EventView {
            kind: match event.deed {
                Deed::Call(_) => EventKind::Call,
                Deed::Item(_) | Deed::Double => EventKind::Item,
                Deed::Shown(_) => EventKind::Shown,
                Deed::LostTurn => EventKind::LostTurn,
                Deed::Corrected(_) => EventKind::Corrected,
                Deed::Over(_) => EventKind::Over,
            },
            by: viewpoint.side(event.by),
            item: event.item(),
            row: event.row.map(|(seat, index)| RowPlace { board: board(seat), index }),
            sentence: viewpoint.narrator.sentence(rules, event),
            note: viewpoint.narrator.note(rules, event),
        }
    }
}

impl GameView {
    /// The game as `audience` sees it from `seat`, once its match has begun.
    pub fn of(flow: &Flow, seat: Seat, audience: Audience, narrator: &Narrator) -> Option<GameView> {
        let game = flow.game()?;
        let (view, rules, outcome) = (game.view(seat), game.rules(), game.outcome());
        let viewpoint = Viewpoint { seat, audience, narrator };
        let is_seated = matches!(audience, Audience::Assisted | Audience::Unassisted);
        let mover = flow.actor().filter(|_| audience == Audience::Shared).map(|actor| game.view(actor));
        let chooser = mover.unwrap_or(view);
        let my_move = flow.waits_for(seat);
        let story = flow.story();
        let board = |board, caller| {
            BoardView::of(board, caller, [view.kit(caller), view.unspent(caller)], &viewpoint)
        };
        let options = |actions: Vec<Action>| -> Vec<_> {
            actions.into_iter().map(|action| ActionOption::of(action, chooser, narrator)).collect()
        };
        let question = if let Phase::Answer(_, question) = view.phase() { Some(question) } else { None };
        let (conflict, repairs) =
            Conflict::of(view.theirs()).map(|found| (found.rows, found.repairs)).unzip();
        Some(GameView {
            rules,
            keypad: Keypad::of(rules, narrator.lang()),
            secret: view.secret().filter(|_| is_seated || outcome.is_some()).map(|secret| secret.to_string()),
            mine: board(view.mine(), seat),
            theirs: board(view.theirs(), seat.other()),
            events: story.iter().map(|event| EventView::of(event, rules, &viewpoint)).collect(),
            phase: match view.phase() {
                Phase::Defend(_) => PhaseName::Defend,
                Phase::Demand(_) => PhaseName::Demand,
                Phase::Answer(..) => PhaseName::Answer,
                Phase::Correct(_) => PhaseName::Correct,
                Phase::Over(_) => PhaseName::Over,
                _ => PhaseName::Call,
            },
            my_move,
            prompt: mover.map_or_else(
                || narrator.prompt(view, &story),
                |mover| narrator.prompt_by_name(mover, &story),
            ),
            question: question.map(|question| question.to_string()),
            asked_call: match question {
                Some(Question::Call(call)) if my_move => Some(call.to_string()),
                _ => None,
            },
            options: if audience == Audience::Spectator { Vec::new() } else { options(chooser.options()) },
            undo: flow.corrections(seat).map(|(given, actions)| UndoView {
                prompt: narrator.undo_prompt(given),
                options: options(actions),
            }),
            conflict,
            repairs: repairs
                .map(|repairs| repairs.iter().map(|repair| RepairView::of(repair, narrator)).collect()),
            result: outcome.map(|outcome| GameResult::of(outcome, seat)),
            resigned: matches!(outcome, Some(Outcome::Resigned(_))),
            ending: flow.ending().map(|ending| EndingView {
                reason: ending.reason,
                headline: narrator.headline(rules, ending),
                detail: flow
                    .scorecard()
                    .map_or_else(|| narrator.detail(view, ending), |card| card.explain(narrator.lang())),
            }),
        })
    }
}
