//! What went wrong in a costly move, in a player's words. It never names the better call, since the
//! player may want to look for it.

use numeron_rules::{Action, Board, Clue, Code, Item, Question};
use numeron_search::Partition;

use crate::play::items::Choice;
use crate::play::items::transitions::Move;
use crate::say;
use crate::text::{Explain, Language};

/// With this many candidates or fewer, a side hits within about two calls.
const CLOSE: usize = 10;

/// The fault in one move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Lesson {
    /// The number of the mover's next call, from 1.
    number: usize,
    /// The mover's candidates.
    count: usize,
    /// The opponent's candidates, if it was about to hit.
    threat: Option<usize>,
    fault: Fault,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fault {
    MissedItem(Item),
    WastedItem(Item),
    /// The right item, on the wrong digit or position.
    Misaimed(Item),
    WrongDemand,
    Repeated(Code),
    /// It could not hit, where a candidate was best.
    RuledOut(Code, Option<Clue>),
    /// It went for the hit, where a probe was best.
    Hasty(Code, usize),
    /// A likelier candidate was best.
    LongShot(Code),
    /// It could leave this many, and the best call fewer.
    Uneven(Code, usize),
    Weak(Code),
}

fn item_of(choice: Choice) -> Option<Item> {
    match choice {
        Choice::Make(Move::Ask(question)) => Action::from(question).item(),
        Choice::Make(Move::Shuffle) => Some(Item::Shuffle),
        Choice::Make(Move::Change(_)) => Some(Item::Change),
        Choice::Double => Some(Item::Double),
        Choice::Pass => None,
    }
}

impl Lesson {
    /// Why `chosen` fell short of `best`.
    pub fn of(
        chosen: Choice,
        best: Choice,
        ruled_out_by: Option<Clue>,
        mine: &Board,
        theirs: Option<&Board>,
    ) -> Lesson {
        let fault = match (item_of(chosen), item_of(best), chosen.as_call().zip(best.as_call())) {
            (Some(used), Some(due), _) if used == due => Fault::Misaimed(used),
            (_, Some(due), _) => Fault::MissedItem(due),
            (Some(used), ..) => Fault::WastedItem(used),
            (.., Some((call, best))) => Fault::of_call(call, best, ruled_out_by, mine),
            (.., None) => Fault::WrongDemand,
        };
        let threat = theirs
            .filter(|theirs| !theirs.has_hit())
            .map(|theirs| theirs.candidates().len())
            .filter(|&left| left <= CLOSE);
        Lesson { number: mine.rows().count() + 1, count: mine.candidates().len(), threat, fault }
    }
}

impl Fault {
    fn of_call(call: Code, best: Code, ruled_out_by: Option<Clue>, board: &Board) -> Fault {
        let [worst, least_worst] =
            [call, best].map(|call| Partition::new(board.candidates(), call).largest());
        let mut about_this_secret = board.clues().iter().rev().map_while(|clue| clue.question());
        match (board.is_candidate(call), board.is_candidate(best)) {
            _ if about_this_secret.any(|asked| asked == Question::Call(call)) => Fault::Repeated(call),
            (false, true) => Fault::RuledOut(call, ruled_out_by),
            (true, false) if worst > least_worst => Fault::Hasty(call, worst),
            _ if board.weight_of(call) < board.weight_of(best) => Fault::LongShot(call),
            _ if worst > least_worst => Fault::Uneven(call, worst),
            _ => Fault::Weak(call),
        }
    }
}

impl Explain for Lesson {
    fn explain(&self, lang: Language) -> String {
        let Lesson { number, count, threat, fault } = *self;
        match (fault, threat) {
            (Fault::MissedItem(item), Some(left)) => {
                say!(lang, "lesson-item-under-threat", left, item = item.title())
            }
            (Fault::MissedItem(item), None) => say!(lang, "lesson-item-missed", number, item = item.title()),
            (Fault::WastedItem(item), _) => say!(lang, "lesson-item-wasted", number, item = item.title()),
            (Fault::Misaimed(Item::Target), _) => say!(lang, "lesson-target"),
            (Fault::Misaimed(_), _) => say!(lang, "lesson-change"),
            (Fault::WrongDemand, _) => say!(lang, "lesson-demand"),
            (Fault::Repeated(call), _) => say!(lang, "lesson-repeated", number, call),
            (Fault::RuledOut(call, Some(clue)), _) => match clue.item() {
                Some(item) => say!(lang, "lesson-ruled-out", number, call, clue = item.title()),
                None => say!(lang, "lesson-ruled-out", number, call, clue),
            },
            (Fault::RuledOut(call, None), _) => say!(lang, "lesson-impossible", number, call),
            (Fault::Hasty(call, worst), _) => say!(lang, "lesson-hasty", number, call, count, worst),
            (Fault::LongShot(call), _) => say!(lang, "lesson-long-shot", number, call),
            (Fault::Uneven(call, worst), _) => say!(lang, "lesson-uneven", number, call, count, worst),
            (Fault::Weak(call), _) => say!(lang, "lesson-weak", number, call, count),
        }
    }
}
