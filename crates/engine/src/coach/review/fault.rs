//! The cause of a costly move.

use numeron_rules::{Action, Board, Code, Item, Question};
use numeron_search::Partition;

use crate::coach::slip::Slip;
use crate::play::items::Choice;
use crate::play::items::transitions::Move;
use crate::say;
use crate::text::{Explain, Voice};

/// With this many candidates or fewer, a side hits within about two calls.
pub(super) const CLOSE: usize = 10;
/// A call that leaves at most this many times what the best call leaves, on average, splits well.
const ABOUT_AS_EVEN: f64 = 1.15;

/// What went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// It was the time for this item.
    MissedItem(Item),
    /// This item was worth more kept.
    WastedItem(Item),
    /// The right item, on the wrong digit or position.
    Misaimed(Item),
    /// Against a DOUBLE, another position would have told more.
    WrongDemand,
    /// It had been called before.
    Repeated,
    /// It could not hit, and was no probe either.
    Overlooked,
    /// It was a probe, where it was time to go for the hit.
    Timid,
    /// It went for the hit, where a probe was best.
    Hasty,
    /// A likelier candidate was best.
    LongShot,
    /// The best call left fewer.
    Uneven,
}

pub(crate) fn item_of(choice: Choice) -> Option<Item> {
    match choice {
        Choice::Make(Move::Ask(question)) => Action::from(question).item(),
        Choice::Make(Move::Shuffle) => Some(Item::Shuffle),
        Choice::Make(Move::Change(_)) => Some(Item::Change),
        Choice::Double => Some(Item::Double),
        Choice::Pass => None,
    }
}

/// Whether `call` sorts the candidates about as well as `best` does. Two or fewer need no sorting.
pub(super) fn splits_well(call: Code, best: Code, board: &Board) -> bool {
    let [own, least] = [call, best].map(|call| {
        Partition::new(board.candidates(), call).parts().map(|(_, part)| part.len().pow(2)).sum::<usize>()
    });
    board.candidates().len() > 2 && own as f64 <= ABOUT_AS_EVEN * least as f64
}

impl Fault {
    /// Why `chosen` fell short of `best`. `is_urgent` says that the opponent is about to hit.
    pub(super) fn of(chosen: Choice, best: Choice, board: &Board, is_urgent: bool) -> Fault {
        match (item_of(chosen), item_of(best), chosen.as_call().zip(best.as_call())) {
            (Some(used), Some(due), _) if used == due => Fault::Misaimed(used),
            (_, Some(due), _) => Fault::MissedItem(due),
            (Some(used), ..) => Fault::WastedItem(used),
            (.., Some((call, best))) => Fault::of_call(call, best, board, is_urgent),
            (.., None) => Fault::WrongDemand,
        }
    }

    fn of_call(call: Code, best: Code, board: &Board, is_urgent: bool) -> Fault {
        let mut about_this_secret = board.clues().iter().rev().map_while(|clue| clue.question());
        let count = board.candidates().len();
        // Whoever calls only untried symbols, with much left to find, does not mean to hit.
        let is_sweep =
            count > CLOSE && board.rows().all(|row| call.digits().all(|digit| !row.call.holds(digit)));
        // Nor does a call that could be no secret.
        let is_probe = is_sweep || board.rules().check_secret(call).is_err();
        match (board.is_candidate(call), board.is_candidate(best)) {
            _ if about_this_secret.any(|asked| asked == Question::Call(call)) => Fault::Repeated,
            (false, _) if !is_probe && !splits_well(call, best, board) => Fault::Overlooked,
            (false, true) if is_urgent || count <= CLOSE => Fault::Timid,
            (true, false) => Fault::Hasty,
            (true, true) if board.weight_of(call) < board.weight_of(best) => Fault::LongShot,
            _ => Fault::Uneven,
        }
    }

    /// Its kind.
    pub fn slip(self) -> Slip {
        match self {
            Fault::MissedItem(_) => Slip::ItemMissed,
            Fault::WastedItem(_) => Slip::ItemEarly,
            Fault::Misaimed(_) | Fault::WrongDemand => Slip::ItemAim,
            Fault::Repeated | Fault::Overlooked => Slip::Overlooked,
            Fault::Timid => Slip::LateGamble,
            Fault::Hasty => Slip::EarlyGamble,
            Fault::LongShot => Slip::LongShot,
            Fault::Uneven => Slip::UnevenSplit,
        }
    }
}

/// Its name.
impl Explain<Voice> for Fault {
    fn explain(&self, voice: Voice) -> String {
        match self {
            Fault::MissedItem(item) => say!(voice, "fault-item-missed", item = item.title()),
            Fault::WastedItem(item) => say!(voice, "fault-item-wasted", item = item.title()),
            _ => self.slip().explain(voice.lang),
        }
    }
}
