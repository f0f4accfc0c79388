//! Where a game was won and lost: each choice against the best, and each reply against the odds.

pub(crate) mod judgement;

use itertools::Itertools;
use judgement::{MoveReview, Verdict};
use numeron_rules::{Board, BySeat, Code, Event, Match, MatchError, Row, Seat};
use serde::Serialize;

use crate::formats::log::errors::LogError;
use crate::formats::log::{Log, Side};
use crate::play::analysis::{self, Analyst, Ranking};
use crate::play::items::Choice;
use crate::play::position::Position;

/// The review of a game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Review {
    /// Whether both sides are known, so that the figures are chances to win.
    pub race: bool,
    /// Every choice, in order.
    pub moves: Vec<MoveReview>,
    /// The figure for [`Side::Me`] at the start and after each move.
    pub chart: Vec<f64>,
}

impl Analyst {
    /// Reviews a game.
    ///
    /// # Errors
    /// If the log is empty, contradicts itself or breaks the order of play.
    pub fn review(&mut self, log: &Log) -> Result<Review, LogError> {
        if log.entries().is_empty() {
            return Err(LogError::NoRows);
        }
        let race = log.is_two_sided();
        let moves = if race { self.review_race(log)? } else { review_alone(log)? };
        let for_me = |by, figure: f64| if race && by == Side::Them { 1.0 - figure } else { figure };
        let start = moves.first().map(|first| for_me(first.by, first.before));
        Ok(Review {
            race,
            chart: start.into_iter().chain(moves.iter().map(|made| for_me(made.by, made.after))).collect(),
            moves,
        })
    }

    /// How `call` would have done in place of the move with this index in the log's review. `None`
    /// if no call was due there.
    pub fn retry(&mut self, log: &Log, index: usize, call: Code) -> Option<MoveReview> {
        let choice = Choice::call(call);
        if !log.is_two_sided() {
            let earlier = log.entries().iter().positions(|(_, clue)| clue.row().is_some()).nth(index)?;
            let board =
                Board::with_clues(log.rules(), log.entries()[..earlier].iter().map(|&(_, clue)| clue));
            let is_open = !board.candidates().is_empty();
            return is_open
                .then(|| MoveReview::new(Side::Me, choice, &board, verdict_alone(&board, call), false));
        }
        let (whole, me) = log.replay().ok()?;
        let (earlier, &(seat, _)) = whole
            .actions()
            .iter()
            .enumerate()
            .filter(|(_, (_, action))| Choice::of(*action).is_some())
            .nth(index)?;
        let mut game = restarted(&whole);
        whole.actions()[..earlier]
            .iter()
            .try_for_each(|&(seat, action)| game.apply(seat, action).map(drop))
            .ok()?;
        let position = Position::of(game.view(seat)).filter(Position::is_to_call)?;
        let by = if seat == me { Side::Me } else { Side::Them };
        Some(MoveReview::new(by, choice, position.mine, self.verdict(&position, Some(choice)), true))
    }

    fn verdict(&mut self, position: &Position<'_>, choice: Option<Choice>) -> Verdict {
        let Ranking { top, asked } = self.by_chance(position, 1, choice.as_slice());
        let (best, win) = top[0];
        let (_, chosen) = *asked.first().unwrap_or(&top[0]);
        let before = win.chance.max(chosen.chance);
        Verdict { best, before, loss: before - chosen.chance, exact: win.exact && chosen.exact }
    }

    fn review_race(&mut self, log: &Log) -> Result<Vec<MoveReview>, LogError> {
        let (whole, me) = log.replay()?;
        let mut game = restarted(&whole);
        let mut moves = Vec::<MoveReview>::new();
        let side = |seat| if seat == me { Side::Me } else { Side::Them };
        for &(seat, action) in whole.actions() {
            if let Some((position, choice)) = Position::of(game.view(seat)).zip(Choice::of(action)) {
                let verdict = self.verdict(&position, Some(choice));
                moves.push(MoveReview::new(side(seat), choice, position.mine, verdict, true));
            }
            let events =
                game.apply(seat, action).map_err(|error| LogError::Illegal { row: moves.len(), error })?;
            for event in events {
                if let (Event::Learnt { by, clue, remaining }, Some(made)) = (event, moves.last_mut()) {
                    made.row = Some(clue);
                    made.remaining = if side(by) == made.by { remaining } else { made.remaining };
                }
            }
        }
        // Each move ends where the next begins, and the last where the game stands.
        let mut next = match game.phase().actor().and_then(|seat| Position::of(game.view(seat))) {
            Some(position) => (side(position.seat), self.verdict(&position, None).before),
            None => {
                let winner = game.outcome().and_then(|outcome| outcome.winner());
                (Side::Me, winner.map_or(0.5, |winner| f64::from(winner == me)))
            }
        };
        for made in moves.iter_mut().rev() {
            made.after = if next.0 == made.by { next.1 } else { 1.0 - next.1 };
            made.luck = made.after - (made.before - made.loss);
            next = (made.by, made.before);
        }
        Ok(moves)
    }
}

fn restarted(game: &Match) -> Match {
    let kits = BySeat::new(Seat::First, Seat::Second).map(|seat| game.view(seat).kit(seat));
    Match::with_kits(game.rules(), BySeat::default(), kits).expect("these kits began the match")
}

fn verdict_alone(board: &Board, call: Code) -> Verdict {
    let Ranking { top, asked } = analysis::by_calls(board, 1, &[call]);
    let ((best, least), (_, chosen)) = (top[0], asked[0]);
    let before = least.calls.min(chosen.calls);
    Verdict {
        best: Choice::call(best),
        before: board.rows().count() as f64 + before,
        loss: chosen.calls - before,
        exact: least.proven && chosen.proven,
    }
}

/// Items are not graded here. What they bring counts as the luck of the call before.
fn review_alone(log: &Log) -> Result<Vec<MoveReview>, LogError> {
    log.check_for_conflicts()?;
    let mut board = Board::new(log.rules());
    let mut moves = Vec::new();
    for (earlier, &(_, clue)) in log.entries().iter().enumerate() {
        if board.has_hit() {
            return Err(LogError::Illegal { row: earlier + 1, error: MatchError::Over });
        }
        let made = clue.row().map(|Row { call, .. }| {
            MoveReview::new(Side::Me, Choice::call(call), &board, verdict_alone(&board, call), false)
        });
        board.push(clue);
        moves.extend(made.map(|made| MoveReview {
            row: Some(clue),
            remaining: board.candidates().len(),
            ..made
        }));
    }
    let to_come = if board.has_hit() { 0.0 } else { analysis::by_calls(&board, 1, &[]).top[0].1.calls };
    let mut next = moves.len() as f64 + to_come;
    for made in moves.iter_mut().rev() {
        made.after = next;
        made.luck = made.before + made.loss - next;
        next = made.before;
    }
    Ok(moves)
}
