//! The part of a match that both seats know: the boards, the kits and the order of play.

use super::{MatchError, Outcome, Phase};
use crate::{Board, BySeat, Clue, Item, Kit, Question, Rules, Seat};

/// How far a turn has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Defend,
    Attack,
    Demand,
    /// An attack item has been used, and one call is to come.
    Call,
    FirstOfTwo,
    SecondOfTwo,
}

/// Whose turn it is, and how far it has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Progress {
    caller: Seat,
    step: Step,
    loses_turn: BySeat<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Public {
    pub boards: BySeat<Board>,
    pub kits: BySeat<Kit>,
    pub unspent: BySeat<Kit>,
    pub caller: Seat,
    pub step: Step,
    /// Under the house rule, a defence item has cost this seat its next turn.
    pub loses_turn: BySeat<bool>,
    /// A seat that is to report its answer.
    pub unanswered: Option<(Seat, Question)>,
    pub resigned: Option<Seat>,
    /// Kept because a correction may make the latest call a hit, or a miss after all.
    before_latest_call: Option<Progress>,
}

impl Public {
    pub fn new(rules: Rules, kits: BySeat<Kit>) -> Public {
        let board = Board::new(rules);
        let mut public = Public {
            boards: BySeat::new(board.clone(), board),
            kits,
            unspent: kits,
            caller: Seat::First,
            step: Step::Attack,
            loses_turn: BySeat::default(),
            unanswered: None,
            resigned: None,
            before_latest_call: None,
        };
        public.begin_turn(Seat::First);
        public
    }

    fn rules(&self) -> Rules {
        self.boards.first.rules()
    }

    pub fn phase(&self) -> Phase {
        if let Some(seat) = self.resigned {
            return Phase::Over(Outcome::Resigned(seat));
        }
        if let Some(asker) = Seat::BOTH.into_iter().find(|&seat| self.boards[seat].candidates().is_empty()) {
            return Phase::Correct(asker.other());
        }
        let last_turn_is_due = self.rules().equalise() && self.caller == Seat::Second;
        match (self.boards.first.has_hit(), self.boards.second.has_hit(), self.unanswered, self.step) {
            (true, true, ..) => Phase::Over(Outcome::Draw),
            (true, false, ..) if !last_turn_is_due => Phase::Over(Outcome::Hit(Seat::First)),
            (false, true, ..) => Phase::Over(Outcome::Hit(Seat::Second)),
            (_, _, Some((owner, question)), _) => Phase::Answer(owner, question),
            (.., Step::Defend) => Phase::Defend(self.caller.other()),
            (.., Step::Demand) => Phase::Demand(self.caller.other()),
            _ => Phase::Call(self.caller),
        }
    }

    pub fn may_use(&self, seat: Seat, item: Item) -> Result<(), MatchError> {
        let its_phase = if item.is_defence() { Phase::Defend(seat) } else { Phase::Call(seat) };
        match self.step {
            _ if !self.kits[seat].holds(item) => Err(MatchError::NotInKit(item)),
            _ if !self.unspent[seat].holds(item) => Err(MatchError::Spent(item)),
            Step::SecondOfTwo => Err(MatchError::ItemInDouble),
            _ if self.phase() != its_phase => Err(MatchError::ItemOutOfTurn(item)),
            Step::Call | Step::FirstOfTwo => Err(MatchError::SecondItem),
            _ => Ok(()),
        }
    }

    /// Adds a clue to a board and moves the turn on.
    pub fn learn(&mut self, by: Seat, clue: Clue) {
        self.unanswered = None;
        self.boards[by].push(clue);
        let costs_turn = self.rules().house().item_costs_turn;
        match clue {
            Clue::Row(row) => {
                self.before_latest_call =
                    Some(Progress { caller: self.caller, step: self.step, loses_turn: self.loses_turn });
                self.after_call(row.is_hit());
            }
            Clue::Shuffle | Clue::Change { .. } => {
                (self.step, self.loses_turn[by.other()]) = (Step::Attack, costs_turn)
            }
            Clue::Reveal { .. } => self.step = Step::FirstOfTwo,
            _ if costs_turn => self.begin_turn(by.other()),
            _ => self.step = Step::Call,
        }
    }

    pub fn redo_latest_call(&mut self, is_hit: bool) {
        if let Some(Progress { caller, step, loses_turn }) = self.before_latest_call {
            self.caller = caller;
            self.step = step;
            self.loses_turn = loses_turn;
            self.after_call(is_hit);
        }
    }

    fn after_call(&mut self, is_hit: bool) {
        if self.step == Step::FirstOfTwo && !is_hit {
            self.step = Step::SecondOfTwo;
        } else {
            self.begin_turn(self.caller.other());
        }
    }

    fn begin_turn(&mut self, seat: Seat) {
        self.caller = if std::mem::take(&mut self.loses_turn[seat]) { seat.other() } else { seat };
        let may_defend = self.unspent[self.caller.other()].items().any(Item::is_defence);
        self.step = if may_defend { Step::Defend } else { Step::Attack };
    }
}
