//! A player's own moves in one game, judged once and kept. The rank and the habits rest on them.
//!
//! A call is judged by the calls that it loses on the player's own board. Chances to win would not do, since
//! a weak opponent leaves none to lose. A change to what is worked out here needs a new `Filing::EDITION`.

use itertools::Itertools;
use numeron_rules::{Board, Clue, Code, Side};
use numeron_search::{Partition, Race};

use super::fault::Fault;
use super::judgement::{CALLS_IN_A_WIN, Grade};
use super::replay::Replay;
use crate::coach::slip::Slip;
use crate::coach::tips::follows_tip;
use crate::formats::log::Log;
use crate::play::analysis::Analyst;
use crate::play::effort::Effort;
use crate::play::forecast::Forecast;
use crate::play::items::Choice;

/// A call that loses this many calls is a slip, as in the review of a game alone.
pub(crate) const SLIP: f64 = 0.1;
/// The most moves of a game that are judged, which bounds the work.
const MOST_MOVES: usize = 24;
/// Where losses are proven, a habit shows in calls that lose as little as this.
const LEAST_PROVEN: f64 = 0.015;
/// Where the race cannot be solved, it is taken to be right to go for the hit against so few candidates.
const GAMBLE_PAYS: usize = 6;

/// The best call on a board, by which any other is measured.
pub(crate) struct Yardstick(Forecast);

impl Yardstick {
    pub fn of(board: &Board) -> Yardstick {
        let work = Effort::of_request(board.rules()).assessed_call();
        Yardstick(Forecast::best(board.rules(), board.candidates(), work))
    }

    pub fn best(&self) -> Code {
        self.0.call
    }

    /// The calls that `call` loses on that board, on average.
    pub fn loss(&self, board: &Board, call: Code) -> f64 {
        // The tips come from a book, which a brief search may not match.
        if matches!(board.clues(), &[Clue::Row(first)] if follows_tip(board.rules(), first, call)) {
            return 0.0;
        }
        let work = Effort::of_request(board.rules()).assessed_call();
        let own = Forecast::of_each(board.rules(), board.candidates(), &[call], Some(&self.0), work);
        // The last bits must not decide whether a tenth is a slip.
        ((own[0].tally.mean() - self.0.tally.mean()).max(0.0) * 1000.0).round() / 1000.0
    }
}

/// What a move says about a rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Bearing {
    /// Nothing: it was obvious, or no call, or the candidates were not equally likely.
    None,
    /// Only what it overlooked, since the opponent was sure to hit next and calls no longer mattered.
    Pressed,
    /// What it lost and what it overlooked.
    Full,
}

/// One of the player's own moves.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Assessed {
    /// Its index in the game's review.
    pub index: usize,
    /// The clues that the player had before it.
    pub clues: usize,
    pub bearing: Bearing,
    /// The calls that it lost on the player's own board.
    pub loss: f64,
    /// The clues that it went against, if it was no probe.
    pub overlooked: usize,
    pub slip: Option<Slip>,
    /// What the slip cost, in calls.
    pub cost: f64,
    /// The move, in the strict notation.
    pub played: String,
}

impl Assessed {
    fn of(replay: &Replay, choice: Choice, index: usize, analyst: &mut Analyst) -> Assessed {
        let (board, theirs) = replay.boards();
        let mut made = Assessed {
            index,
            clues: board.clues().len(),
            bearing: Bearing::None,
            loss: 0.0,
            overlooked: 0,
            slip: None,
            cost: 0.0,
            played: board.rules().spell(choice).to_string(),
        };
        let their_left = theirs.map_or(usize::MAX, |theirs| theirs.candidates().len());
        if let Some(call) = choice.as_call().filter(|_| board.is_uniform()) {
            made.weigh_call(call, board, their_left == 1);
        }
        let mut in_the_race = || replay.verdict(analyst, Some(choice), Effort::of_request(board.rules()));
        if replay.has_items_in_play() {
            // Only the race can say what was a slip here.
            let verdict = in_the_race();
            made.slip = replay.review(choice, verdict).lesson.map(|lesson| lesson.fault.slip());
            made.cost = verdict.loss * CALLS_IN_A_WIN;
        } else if made.slip.is_some() && made.overlooked == 0 && theirs.is_some() {
            // A call that the race asks for is no slip, whatever it costs in calls.
            let is_due = match Race::is_quick(board.rules()) {
                true => replay.review(choice, in_the_race()).grade == Grade::Best,
                false => {
                    their_left <= GAMBLE_PAYS && choice.as_call().is_some_and(|call| board.is_candidate(call))
                }
            };
            made.slip.take_if(|_| is_due);
        }
        made
    }

    /// `is_pressed` says that the opponent is sure to hit next.
    fn weigh_call(&mut self, call: Code, board: &Board, is_pressed: bool) {
        let (count, can_hit) = (board.candidates().len(), board.is_candidate(call));
        if count <= 2 && can_hit || self.clues == 0 && board.rules().has_alike_calls() {
            return;
        }
        let yardstick = Yardstick::of(board);
        self.loss = yardstick.loss(board, call);
        // An opening is learnt once, and counts only if it is a slip.
        if self.clues > 0 || self.loss >= SLIP {
            self.bearing = if is_pressed { Bearing::Pressed } else { Bearing::Full };
        }
        if self.loss < if Race::is_quick(board.rules()) { LEAST_PROVEN } else { SLIP } {
            return;
        }
        let slip = match Fault::of(Choice::call(call), Choice::call(yardstick.best()), board, false).slip() {
            // What lost so little was a probe of sorts.
            Slip::Overlooked if self.loss < SLIP => Slip::UnevenSplit,
            slip => slip,
        };
        if slip == Slip::Overlooked {
            let goes_against =
                |clue: &&Clue| clue.question().is_some_and(|asked| asked.answer(call) != **clue);
            self.overlooked = board.clues().iter().filter(goes_against).count();
        }
        let tells_two_apart = count == 2 && Partition::new(board.candidates(), call).largest() == 1;
        (self.slip, self.cost) = (Some(if tells_two_apart { Slip::LateGamble } else { slip }), self.loss);
    }

    fn line(&self) -> String {
        let Assessed { index, clues, bearing, loss, overlooked, slip, cost, played } = self;
        let [loss, cost] = [loss, cost].map(|calls| (calls * 1000.0).round() as usize);
        let slip = slip.map_or("-".to_owned(), |slip| slip.to_string());
        format!("{index} {clues} {bearing} {loss} {overlooked} {slip} {cost} {played}\n")
    }

    fn from_line(line: &str) -> Option<Assessed> {
        // The move comes last, since one such as `target 6` has a space of its own.
        let [index, clues, bearing, loss, overlooked, slip, cost, played] =
            line.splitn(8, ' ').collect_array()?;
        let calls = |thousandths: &str| Some(thousandths.parse::<usize>().ok()? as f64 / 1000.0);
        Some(Assessed {
            index: index.parse().ok()?,
            clues: clues.parse().ok()?,
            bearing: bearing.parse().ok()?,
            loss: calls(loss)?,
            overlooked: overlooked.parse().ok()?,
            slip: slip.parse().ok(),
            cost: calls(cost)?,
            played: played.to_owned(),
        })
    }
}

/// The assessment of a game as it is stored: a line for each of the player's moves.
pub(crate) fn assess(log: &Log, analyst: &mut Analyst) -> String {
    let Ok(mut replay) = Replay::of(log) else { return String::new() };
    let (mut lines, choices) = (Vec::new(), replay.choices().collect_vec());
    for (index, choice) in choices.into_iter().enumerate() {
        if replay.side() == Side::Me && lines.len() < MOST_MOVES {
            lines.push(Assessed::of(&replay, choice, index, analyst).line());
        }
        replay.advance();
    }
    lines.concat()
}

/// The moves of a stored assessment, unless it is damaged.
pub(crate) fn read(assessment: &str) -> Option<Vec<Assessed>> {
    assessment.lines().map(Assessed::from_line).collect()
}
