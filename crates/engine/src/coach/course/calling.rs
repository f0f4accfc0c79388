//! Exercises in choosing a call. They are judged as the calls of a game are.

use itertools::chain;
use numeron_rules::{Board, Code, Reply};
use numeron_search::Partition;

use super::exercise::{Answers, Exercise};
use crate::coach::puzzle::force::narrowed;
use crate::coach::puzzle::secret::any_row;
use crate::coach::puzzle::{Difficulty, listed};
use crate::coach::review::assessment::{SLIP, Yardstick};
use crate::coach::slip::Slip;

use crate::play::random::{Rng, any_code};
use crate::say;
use crate::text::{Explain, Voice};

const MOST_TRIES: usize = 400;
/// The most rows of a position, which must fit on a phone.
pub(super) const MOST_ROWS: usize = 5;
/// The most candidates that a question names.
const MOST_NAMED: usize = 12;
/// Second calls differ by little, so one is right only if it loses less than this.
const FINE: f64 = 0.04;

/// A few candidates, at which the call that `slip` would make loses.
pub(super) fn endgame(slip: Slip, difficulty: Difficulty, voice: Voice, rng: &mut Rng) -> Option<Exercise> {
    let sizes = match slip {
        Slip::LateGamble => [3..=3, 4..=4, 5..=6],
        Slip::EarlyGamble => [4..=4, 5..=6, 7..=9],
        _ => [4..=5, 6..=8, 9..=MOST_NAMED],
    };
    let sizes = &sizes[difficulty as usize];
    (0..MOST_TRIES).find_map(|_| {
        let board = narrowed(voice.rules, *sizes.end(), rng)?;
        let (candidates, count) = (board.candidates(), board.candidates().len());
        let yardstick =
            (sizes.contains(&count) && board.clues().len() <= MOST_ROWS).then(|| Yardstick::of(&board))?;
        let (best, mut good) =
            (yardstick.best(), candidates.iter().filter(|&&call| yardstick.loss(&board, call) < SLIP));
        let suits = match slip {
            Slip::LateGamble => board.is_candidate(best) && Partition::new(candidates, best).largest() == 1,
            Slip::EarlyGamble => !board.is_candidate(best) && good.next().is_none(),
            _ => board.is_candidate(best) && 2 * good.count() <= count,
        };
        let question = say!(voice, "exercise-call", codes = listed(&voice.rules.spell_all(candidates)));
        suits.then(|| best_call(board.clone(), yardstick, question, SLIP, voice))
    })
}

/// One row, after which the best call keeps something of the first.
pub(super) fn second_call(difficulty: Difficulty, voice: Voice, rng: &mut Rng) -> Option<Exercise> {
    let rules = voice.rules;
    // The more a first reply has found, the less there is to think through.
    let found = rules.digits().saturating_sub(1 + usize::from(difficulty == Difficulty::Hard)).max(1);
    (0..MOST_TRIES).find_map(|_| {
        let row = any_row(rules, any_code(rules, rng), |_| true, rng)?.row()?;
        let board = Board::with_clues(rules, [row]);
        let yardstick =
            (usize::from(row.reply.eat() + row.reply.bite()) == found).then(|| Yardstick::of(&board))?;
        let question = say!(voice, "exercise-second-call", count = board.candidates().len());
        let keeps_some = yardstick.best().digits().any(|symbol| row.call.holds(symbol));
        keeps_some.then(|| best_call(board, yardstick, question, FINE, voice))
    })
}

/// Any call is right that loses less than `allowed`.
fn best_call(board: Board, yardstick: Yardstick, question: String, allowed: f64, voice: Voice) -> Exercise {
    let (best, judged) = (yardstick.best(), board.clone());
    let groups = Partition::new(board.candidates(), best);
    let worst = groups.largest();
    let group = |(reply, codes): (Reply, &[Code])| match reply.explain(voice) {
        reply if codes.len() > MOST_NAMED => say!(voice, "exercise-large-group", reply, count = codes.len()),
        reply => say!(voice, "exercise-group", reply, codes = listed(&voice.rules.spell_all(codes))),
    };
    let objection = move |call: Code| {
        let (loss, worst) =
            (yardstick.loss(&judged, call), Partition::new(judged.candidates(), call).largest());
        let (call, lost) = (voice.spell(call), format!("{loss:.2}"));
        (loss >= allowed).then(|| say!(voice, "exercise-call-loses", call, lost, worst).into())
    };
    Exercise {
        question,
        steps: Vec::new(),
        hint: Some(match board.is_candidate(best) {
            true => say!(voice, "exercise-hint-candidate", worst),
            false => say!(voice, "exercise-hint-probe", worst),
        }),
        solution: chain!([say!(voice, "exercise-best", call = voice.spell(best))], groups.parts().map(group))
            .collect(),
        answers: Answers::Code(Box::new(objection)),
        board,
    }
}
