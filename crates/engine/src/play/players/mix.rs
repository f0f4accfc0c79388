//! The probabilities with which players call where no item plays a part.

use numeron_rules::{Action, Code, Rules, Seat, View};
use numeron_search::{Measure, Standing};

use super::names::{Level, Strategy, Style};
use super::{Computer, fixed_call, heuristics};
use crate::play::effort::Effort;
use crate::play::position::Position;

/// A choice of call that rests on the candidates alone.
#[derive(Clone, Copy)]
pub(crate) struct PlainChoice<'a> {
    pub rules: Rules,
    pub mine: &'a [Code],
    /// `None` at the last call under equalise, when the opponent has hit.
    pub theirs: Option<&'a [Code]>,
    pub seat: Seat,
}

impl<'a> PlainChoice<'a> {
    pub fn of(position: &Position<'a>) -> Option<PlainChoice<'a>> {
        let theirs = position.standing().map(|standing| standing.theirs);
        (theirs.is_some() || position.is_plain_last_call()).then(|| PlainChoice {
            rules: position.rules(),
            mine: position.mine.candidates(),
            theirs,
            seat: position.seat,
        })
    }

    pub(super) fn standing(self) -> Option<Standing<'a>> {
        Some(Standing { mine: self.mine, theirs: self.theirs?, seat: self.seat })
    }
}

impl Computer {
    /// Each action that it may take now, with its probability. `None` if an item may still play a
    /// part or it is not this seat's turn, for the beginner, the casual player and a rival that has studied,
    /// and for the expert and the master where a game is too large for them to list their best calls.
    pub fn mix(&mut self, view: View<'_>) -> Option<Vec<(Action, f64)>> {
        let position = Position::of(view)?;
        let choice = PlainChoice::of(&position).filter(|_| self.taste.is_none())?;
        let calls = match self.style {
            Style::Thumb | Style::TunedThumb => vec![heuristics::thumb_call(position.mine)],
            _ => self.equally_likely_calls(choice)?,
        };
        Some(calls.iter().map(|&call| (Action::Call(call), 1.0 / calls.len() as f64)).collect())
    }

    /// The calls among which it draws evenly, if they follow from the candidates alone.
    pub(crate) fn equally_likely_calls(&mut self, choice: PlainChoice<'_>) -> Option<Vec<Code>> {
        let PlainChoice { rules, mine, .. } = choice;
        let effort = Effort::of_request(rules);
        Some(match self.style {
            Style::Level(Level::Classic) if mine.len() == rules.code_count() => mine.to_vec(),
            Style::Level(Level::Classic) => {
                Measure::LargestPart.best_calls_within(rules, mine, effort.one_step_call()).calls
            }
            Style::Level(Level::Expert) => self.repertoire.calls(rules, mine)?,
            Style::Level(Level::Master | Level::Rival) | Style::MasterThumb => self.master_calls(choice)?,
            Style::Strategy(Strategy::Random) => mine.to_vec(),
            Style::Strategy(Strategy::Race) => {
                vec![choice.standing().map_or(mine[0], |standing| self.race_call(rules, standing))]
            }
            Style::Strategy(strategy) => vec![fixed_call(strategy, rules, mine, effort)],
            _ => return None,
        })
    }

    /// The calls among which the master draws, where it solves the race.
    pub(super) fn master_calls(&mut self, choice: PlainChoice<'_>) -> Option<Vec<Code>> {
        let Some(standing) = choice.standing() else { return Some(choice.mine.to_vec()) };
        let is_large = standing.mine.len().max(standing.theirs.len()) > Effort::LARGEST_PLAYED_RACE;
        if is_large && self.analyst.estimator(choice.rules).is_some() {
            return None;
        }
        self.analyst.race(choice.rules, standing, Effort::of_request(choice.rules))?.calls_to_play(standing)
    }
}
