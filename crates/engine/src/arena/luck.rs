//! The luck in a game, and the score once it is taken out. `docs/researchers/strength.md` explains it.
//!
//! The luck of an answer is the chance to win after it, less the mean of that chance over all answers
//! that could have come. That has a mean of zero however rough the chances are, so long as the
//! opponent's choices have told nothing of its secret.

use numeron_rules::{Action, BySeat, Code, Item, Kit, Match, Rules, Seat};
use numeron_search::Partition;

use super::estimate::{Estimate, Moments};
use super::score::Score;
use super::tempo::{Tempo, Tempos};
use crate::formats::record::Record;
use crate::play::items;
use crate::play::players::names::{Level, Style};
use crate::play::position::Position;

/// A player calls any candidate, or what tells most, or is forgetful.
const MODELS: usize = 3;
/// The ways to value a game: one for each model of each player.
const VALUATIONS: usize = MODELS * MODELS;
/// Most pairs of games score alike and a few far off, so a sample is taken to have missed one this far off.
const UNSEEN: f64 = 0.25;
/// Luck of more than so many standard errors is no luck: somebody knows more than the rows tell.
const INCREDIBLE: f64 = 5.0;

/// The luck of one player in one game, by each valuation.
#[derive(Clone, Copy, Debug, Default)]
pub struct Luck([f64; VALUATIONS]);

/// Finds the luck in games. What it remembers saves time and never changes an answer.
pub struct LuckMeter {
    rules: Rules,
    codes: Vec<Code>,
    tempos: Tempos,
}

impl LuckMeter {
    /// A meter for games with these rules.
    pub fn new(rules: Rules) -> LuckMeter {
        LuckMeter { rules, codes: rules.codes(), tempos: Tempos::new(rules) }
    }

    /// Whether luck can be taken out without bias for two players with their kits. A style of `None` is a player
    /// from outside, which is taken to choose its calls without regard to its own secret.
    pub fn is_unbiased(rules: Rules, players: [(Option<Style>, Kit); 2]) -> bool {
        let tells_nothing = |&(style, kit): &(Option<Style>, Kit)| match style {
            Some(Style::Playout) => !rules.allows_items(),
            // Rules of thumb draw evenly from all changes, of which some secrets have more.
            Some(
                Style::Level(Level::Beginner | Level::Casual | Level::Classic | Level::Expert)
                | Style::Strategy(_)
                | Style::Thumb
                | Style::TunedThumb
                | Style::MasterThumb,
            ) => !kit.holds(Item::Change),
            _ => !kit.items().any(|item| item.is_defence() || item == Item::Double),
        };
        // Between twins, whatever one is wrongly credited with, so is the other.
        let are_twins = players[0].0.is_some() && players[0] == players[1];
        are_twins || players.iter().all(tells_nothing)
    }

    /// The luck of a record's owner, in a game of the arena.
    pub fn measure(&mut self, record: &Record) -> Luck {
        let game = record.replay();
        let kits = BySeat::new(Seat::First, Seat::Second).map(|seat| game.view(seat).kit(seat));
        if kits == BySeat::default() {
            self.in_a_race(&game, record.you())
        } else {
            let start =
                Match::with_kits(self.rules, record.secrets(), kits).expect("the game has been played");
            Luck([with_items(start, game.actions(), record.you()); VALUATIONS])
        }
    }

    fn in_a_race(&mut self, game: &Match, you: Seat) -> Luck {
        let mut luck = Luck::default();
        let mut sets = BySeat::new((), ()).map(|()| self.codes.clone());
        let mut tempos = BySeat::new((), ()).map(|()| self.tempos.of(&self.codes));
        for &(seat, action) in game.actions() {
            let (Action::Call(call), Some(secret)) = (action, game.view(seat.other()).secret()) else {
                continue;
            };
            let (split, each) = (Partition::new(&sets[seat], call), 1.0 / sets[seat].len() as f32);
            let mut surprise = [Tempo::default(); 2];
            for (reply, part) in split.parts() {
                let after = if part == [call] { [Tempo::HIT; 2] } else { self.tempos.of(part) };
                let has_come = reply == call.score(secret);
                let weight = f32::from(has_come) - each * part.len() as f32;
                surprise = [0, 1].map(|manner| surprise[manner].plus(weight, after[manner]));
                if has_come {
                    (sets[seat], tempos[seat]) = (part.to_vec(), after);
                }
            }
            let [movers, waiters] =
                [surprise, tempos[seat.other()]].map(|[any, best]| [any, best, any.with_lapses()]);
            for (mover, waiter) in itertools::iproduct!(0..MODELS, 0..MODELS) {
                let gain = f64::from(self.chance(seat, movers[mover], waiters[waiter]));
                let (at, sign) = if seat == you {
                    (mover * MODELS + waiter, 1.0)
                } else {
                    (waiter * MODELS + mover, -1.0)
                };
                luck.0[at] += sign * gain;
            }
        }
        luck
    }

    /// The chance of `seat`, which has just called. It is linear in `own`, which may so be a difference of tempos.
    fn chance(&self, seat: Seat, own: Tempo, other: Tempo) -> f32 {
        let (mut chance, mut not_yet_hit) = (0.0, 1.0);
        for (calls, &hit) in own.0.iter().enumerate() {
            not_yet_hit -= other.0[calls];
            let draws = match seat {
                _ if !self.rules.equalise() => 0.0,
                Seat::First => -other.0.get(calls + 1).unwrap_or(&0.0),
                Seat::Second => other.0[calls],
            };
            chance += hit * (not_yet_hit + draws / 2.0);
        }
        chance
    }
}

fn with_items(mut game: Match, actions: &[(Seat, Action)], you: Seat) -> f64 {
    let mut luck = 0.0;
    for &(seat, action) in actions {
        let asked = action.question().zip(game.view(seat.other()).secret());
        if let Some((position, (question, secret))) = Position::of(game.view(seat)).zip(asked) {
            luck +=
                if seat == you { 1.0 } else { -1.0 } * items::luck::of_answer(&position, question, secret);
        }
        game.judge(seat, action).expect("the game has been played");
    }
    luck
}

/// One player's points less its luck, over pairs of games. The even pairs are valued in the way that suits
/// the odd ones best, and the odd ones likewise, so the choice brings no bias.
#[derive(Clone, Debug, Default)]
pub struct Adjusted {
    halves: [[Moments; VALUATIONS]; 2],
    points: Moments,
}

impl Adjusted {
    /// Counts the pair of games with this number: their results, and the luck in each.
    pub fn add(&mut self, pair: u64, results: Score, luck: [Luck; 2]) {
        self.points.add(results.share(), 1);
        for (at, sample) in self.halves[(pair % 2) as usize].iter_mut().enumerate() {
            sample.add(results.share() - (luck[0].0[at] + luck[1].0[at]) / 2.0, 1);
        }
    }

    /// The score without luck. There is none from a single pair, or if the luck is beyond belief.
    pub fn estimate(&self) -> Option<Estimate> {
        let [even, odd] = self.halves.each_ref().map(|half| {
            (0..VALUATIONS)
                .min_by(|&one, &other| half[one].scatter().total_cmp(&half[other].scatter()))
                .unwrap_or(0)
        });
        let sample = self.halves[0][odd].plus(self.halves[1][even]);
        let plain_error = (0.125 / sample.count() as f64).sqrt();
        let is_credible = (sample.mean() - self.points.mean()).abs() <= INCREDIBLE * plain_error;
        Some(Estimate::around(sample.mean(), sample.margin(UNSEEN).filter(|_| is_credible)?))
    }
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;

    use super::*;

    /// A game in which the first seat calls its lowest candidate and the second its middle one, after any item.
    fn played(rules: Rules, secrets: [Code; 2], kit: Kit, rounds: usize) -> Record {
        let secrets = BySeat::new(Some(secrets[0]), Some(secrets[1]));
        let mut game = Match::with_kits(rules, secrets, BySeat::new(kit, kit)).unwrap();
        while let Some(seat) = game.phase().actor().filter(|_| game.actions().len() < 2 * rounds) {
            let (view, options) = (game.view(seat), game.view(seat).options());
            let left = view.mine().candidates();
            let call = Action::Call(left[seat as usize * left.len() / 2]);
            game.judge(seat, options.first().copied().unwrap_or(call)).unwrap();
        }
        Record::new(&game, secrets, Seat::First)
    }

    #[test]
    fn over_all_secrets_luck_sums_to_nothing_and_explains_most_of_each_result() {
        let small = Rules::new(3, 4, false).unwrap();
        for rules in [small, small.with_equalise(true), small.with_eat_only(true)] {
            let (mut meter, mut total) = (LuckMeter::new(rules), Luck::default());
            let (mut plain, mut adjusted) = (Moments::default(), Moments::default());
            for secrets in iproduct!(rules.codes(), rules.codes()) {
                let record = played(rules, secrets.into(), Kit::default(), 100);
                let (luck, winner) = (meter.measure(&record), record.replay().outcome().unwrap().winner());
                let points = winner.map_or(0.5, |winner| f64::from(winner == Seat::First));
                total.0.iter_mut().zip(luck.0).for_each(|(sum, luck)| *sum += luck);
                plain.add(points, 1);
                adjusted.add(points - luck.0[0], 1);
            }
            assert!(total.0.iter().all(|sum| sum.abs() < 1e-3), "{total:?}");
            assert!(adjusted.scatter() < plain.scatter() / 5.0, "{adjusted:?} {plain:?}");
        }
    }

    #[test]
    fn with_items_the_luck_of_a_turn_sums_to_nothing() {
        let rules = Rules::new(2, 10, false).unwrap();
        let (mut meter, codes) = (LuckMeter::new(rules), rules.codes());
        let luck =
            |&secret| meter.measure(&played(rules, [codes[0], secret], "slash".parse().unwrap(), 1)).0[0];
        let all: Vec<f64> = codes.iter().map(luck).collect();
        assert!(all.iter().sum::<f64>().abs() < 1e-3 && all.iter().any(|&luck| luck > 0.2), "{all:?}");
    }
}
