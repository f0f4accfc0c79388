//! The games between two entrants, on all threads.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use numeron_engine::{
    Analyst, Arena, Computer, Explain, GameReport, GameResult, Player, Review, Score, Side, Style, printable,
    say,
};
use numeron_rules::BySeat;

use super::options::ArenaArgs;
use crate::bots::Bot;
use crate::context::Context;
use crate::failure::{Failure, Outcome, tell};
use crate::show::progress_bar;

/// The forfeits of a series that are told one by one.
const FORFEITS_TOLD: u64 = 10;

pub enum Entrant {
    BuiltIn(Style),
    Program(Vec<String>),
}

/// The positions whose chance to win lay in one tenth of the scale.
#[derive(Clone, Copy, Default)]
pub struct Bin {
    /// The sum of their chances, in millionths, which adds up alike in any order.
    pub predicted: u64,
    pub results: Score,
}

/// The results of the first entrant.
#[derive(Default)]
pub struct Series {
    pub by_seat: BySeat<Score>,
    /// The games that each entrant forfeited.
    pub forfeits: [u64; 2],
    pub calibration: [Bin; 10],
}

impl Series {
    pub fn play(
        context: &Context,
        args: &ArenaArgs,
        arena: &Arena,
        entrants: [&Entrant; 2],
        names: [String; 2],
    ) -> Outcome<Series> {
        let seat = |entrant: &Entrant| -> Outcome<Box<dyn Player>> {
            Ok(match entrant {
                Entrant::BuiltIn(style) => Box::new(Computer::new(*style)),
                Entrant::Program(words) => {
                    let failed = |cause: std::io::Error| {
                        Failure::Refused(say!(
                            context.lang,
                            "arena-cannot-start",
                            program = printable(&words[0]),
                            cause
                        ))
                    };
                    Box::new(Bot::start(words, args.move_time).map_err(failed)?)
                }
            })
        };
        let series = Mutex::new(Series::default());
        let next = AtomicU64::new(0);
        let progress = progress_bar(args.games).with_prefix(names.join(" - "));
        let outcomes: Vec<Outcome> = rayon::broadcast(|_| {
            let mut player = seat(entrants[0])?;
            let mut opponent = seat(entrants[1])?;
            let mut analyst = Analyst::default();
            for number in std::iter::repeat_with(|| next.fetch_add(1, Relaxed))
                .take_while(|&number| number < args.games)
            {
                let game = arena.play(number, &mut *player, &mut *opponent);
                let review: Option<Review> =
                    args.calibration.then(|| analyst.review(&game.record.log()).ok()).flatten();
                let mut series = series.lock().unwrap_or_else(PoisonError::into_inner);
                series.count(&game, review.as_ref());
                if let Some(cause) =
                    game.forfeit.filter(|_| series.forfeits.iter().sum::<u64>() <= FORFEITS_TOLD)
                {
                    let loser = &names[usize::from(game.result == GameResult::Win)];
                    progress.suspend(|| {
                        tell(&say!(
                            context.lang,
                            "arena-forfeit",
                            game = number + 1,
                            loser,
                            cause = cause.explain(context.lang)
                        ))
                    });
                }
                progress.inc(1);
            }
            Ok(())
        });
        progress.finish_and_clear();
        outcomes.into_iter().collect::<Outcome>()?;
        Ok(series.into_inner().unwrap_or_else(PoisonError::into_inner))
    }

    fn count(&mut self, game: &GameReport, review: Option<&Review>) {
        self.by_seat[game.seat].add(game.result, 1);
        self.forfeits[usize::from(game.result == GameResult::Win)] += u64::from(game.forfeit.is_some());
        for made in review.iter().flat_map(|review| &review.moves).filter(|made| made.by == Side::Me) {
            let bin = &mut self.calibration[((10.0 * made.before) as usize).min(9)];
            bin.predicted += (1e6 * made.before) as u64;
            bin.results.add(game.result, 1);
        }
    }

    pub fn total(&self) -> Score {
        self.by_seat.first.plus(self.by_seat.second)
    }
}
