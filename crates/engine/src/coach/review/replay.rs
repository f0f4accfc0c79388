//! A logged game, played again one choice at a time.

use std::collections::VecDeque;

use numeron_rules::{Action, Board, BySeat, Clue, Event, Match, MatchError, Seat};

use super::judgement::{MoveReview, Verdict};
use super::outlook::Outlook;
use crate::formats::log::Log;
use crate::formats::log::errors::LogError;
use crate::play::analysis::{self, Analyst, Ranking};
use crate::play::effort::Effort;
use crate::play::items::{self, Choice};
use crate::play::position::Position;
use crate::text::Voice;
use numeron_rules::Side;

/// A game that stands before a choice, or at its end.
pub(super) enum Replay {
    Race {
        game: Box<Match>,
        me: Seat,
        to_come: VecDeque<(Seat, Action)>,
    },
    /// Items are not graded here. What they bring counts as the luck of the call before.
    Alone {
        board: Board,
        to_come: VecDeque<Clue>,
    },
}

impl Replay {
    /// The game before its first choice.
    pub fn of(log: &Log) -> Result<Replay, LogError> {
        if log.entries().is_empty() {
            return Err(LogError::NoRows);
        }
        let mut replay = if log.is_two_sided() {
            let (whole, me) = log.replay()?;
            let kits = BySeat::new(Seat::First, Seat::Second).map(|seat| whole.view(seat).kit(seat));
            let game =
                Match::with_kits(whole.rules(), BySeat::default(), kits).expect("these kits began the match");
            Replay::Race { game: Box::new(game), me, to_come: whole.actions().iter().copied().collect() }
        } else {
            log.check_for_conflicts()?;
            let to_come: VecDeque<Clue> = log.entries().iter().map(|&(_, clue)| clue).collect();
            if let Some(hit) =
                to_come.iter().position(|clue| clue.is_hit()).filter(|hit| hit + 1 < to_come.len())
            {
                return Err(LogError::Illegal { row: hit + 2, error: MatchError::Over });
            }
            Replay::Alone { board: Board::new(log.rules()), to_come }
        };
        replay.play_to_choice();
        Ok(replay)
    }

    /// For each action to come, the choice that it is, if it is one.
    fn to_come(&self) -> Box<dyn Iterator<Item = Option<Choice>> + '_> {
        match self {
            Replay::Race { to_come, .. } => Box::new(to_come.iter().map(|&(_, action)| Choice::of(action))),
            Replay::Alone { to_come, .. } => {
                Box::new(to_come.iter().map(|clue| Some(Choice::call(clue.row()?.call))))
            }
        }
    }

    /// The choices to come.
    pub fn choices(&self) -> impl Iterator<Item = Choice> {
        self.to_come().flatten()
    }

    /// Makes the next choice, and goes on to the one after. Returns the clue that came of it, and
    /// the chooser's candidates then if they changed.
    pub fn advance(&mut self) -> (Option<Clue>, Option<usize>) {
        let chooser = self.side();
        let learnt = [self.play_one(), self.play_to_choice()];
        let learnt = if matches!(self, Replay::Race { .. }) { learnt[0].or(learnt[1]) } else { learnt[0] };
        (
            learnt.map(|(_, clue, _)| clue),
            learnt.filter(|&(by, ..)| by == chooser).map(|(.., remaining)| remaining),
        )
    }

    fn play_to_choice(&mut self) -> Option<(Side, Clue, usize)> {
        let mut learnt = None;
        while self.to_come().next() == Some(None) {
            learnt = self.play_one();
        }
        learnt
    }

    /// Plays the next action, and returns who learnt what, and how many candidates that left.
    fn play_one(&mut self) -> Option<(Side, Clue, usize)> {
        match self {
            Replay::Race { game, me, to_come } => {
                let (seat, action) = to_come.pop_front()?;
                let events = game.apply(seat, action).expect("the referee has accepted it before");
                events.into_iter().find_map(|event| match event {
                    Event::Learnt { by, clue, remaining } => Some((Side::of(by, *me), clue, remaining)),
                    _ => None,
                })
            }
            Replay::Alone { board, to_come } => {
                let clue = to_come.pop_front()?;
                board.push(clue);
                Some((Side::Me, clue, board.candidates().len()))
            }
        }
    }

    /// The side that has the choice, or [`Side::Me`] once the game is over.
    pub fn side(&self) -> Side {
        match self {
            Replay::Race { game, me, .. } => Side::of(game.phase().actor().unwrap_or(*me), *me),
            Replay::Alone { .. } => Side::Me,
        }
    }

    /// Whether the choice may be a call.
    pub fn is_call_due(&self) -> bool {
        match self {
            Replay::Race { game, .. } => position(game).is_some_and(|position| position.is_to_call()),
            Replay::Alone { board, .. } => !board.has_hit(),
        }
    }

    /// Whether the choice is made in a race that items have not left plain.
    pub fn has_items_in_play(&self) -> bool {
        matches!(self, Replay::Race { game, .. } if position(game).is_some_and(|position| position.standing().is_none()))
    }

    /// Weighs `choice` against the best one. With no choice, it tells only how the game stands.
    pub fn verdict(&self, analyst: &mut Analyst, choice: Option<Choice>, effort: Effort) -> Verdict {
        let settled = |figure| Verdict { best: Choice::Pass, before: figure, loss: 0.0, exact: true };
        match self {
            Replay::Race { game, me, .. } => {
                let Some(position) = position(game) else {
                    let winner = game.outcome().and_then(|outcome| outcome.winner());
                    return settled(winner.map_or(0.5, |winner| f64::from(winner == *me)));
                };
                let Ranking { top, asked } = analyst.by_chance(&position, 1, choice.as_slice(), effort);
                let ((best, win), (_, chosen)) = (top[0], *asked.first().unwrap_or(&top[0]));
                let loss = (win.chance - chosen.chance).max(0.0);
                Verdict { best, before: win.chance, loss, exact: win.exact && chosen.exact }
            }
            Replay::Alone { board, .. } if board.has_hit() => settled(board.rows().count() as f64),
            Replay::Alone { board, .. } => {
                let call = choice.and_then(Choice::as_call);
                let Ranking { top, asked } = analysis::by_calls(board, 1, call.as_slice(), effort);
                let ((best, least), (_, chosen)) = (top[0], *asked.first().unwrap_or(&top[0]));
                let to_come = least.calls.min(chosen.calls);
                Verdict {
                    best: Choice::call(best),
                    before: board.rows().count() as f64 + to_come,
                    loss: chosen.calls - to_come,
                    exact: least.proven && chosen.proven,
                }
            }
        }
    }

    /// The choices other than calls that are open here.
    pub fn options(&self) -> Vec<Choice> {
        match self {
            Replay::Race { game, .. } => {
                position(game).map_or_else(Vec::new, |position| items::choices(&position, Vec::new))
            }
            Replay::Alone { .. } => Vec::new(),
        }
    }

    /// The board of the side that has the choice, and in a race the other side's.
    pub fn boards(&self) -> (&Board, Option<&Board>) {
        match self {
            Replay::Race { game, me, .. } => {
                let view = game.view(game.phase().actor().unwrap_or(*me));
                (view.mine(), Some(view.theirs()))
            }
            Replay::Alone { board, .. } => (board, None),
        }
    }

    /// The review of `choice` here, with nothing yet come of it.
    pub fn review(&self, choice: Choice, verdict: Verdict) -> MoveReview {
        let (mine, theirs) = self.boards();
        MoveReview::new(self.side(), choice, mine, theirs, verdict)
    }

    /// The outlook of a choice that was made here.
    pub fn outlook(&self, made: &MoveReview, voice: Voice) -> Outlook {
        let boards = self.boards();
        let figure = if boards.1.is_some() { made.before - made.loss } else { made.before + made.loss };
        Outlook::of(made.choice, figure, boards, made.row.map(|row| *row), voice)
    }
}

fn position(game: &Match) -> Option<Position<'_>> {
    Position::of(game.view(game.phase().actor()?))
}
