//! How long a person waits, over whole seeded games. Each game starts with nothing remembered.

use std::time::{Duration, Instant};

use numeron_engine::{Analyst, Arena, Computer, Forfeit, Level, Player, Query, Rng, Style, any_code, stream};
use numeron_rules::{Action, Board, Row, Rules, View};

struct Timed<'a>(Computer, &'a mut Vec<Duration>);

impl Player for Timed<'_> {
    fn act(&mut self, view: View<'_>, rng: &mut Rng) -> Result<Action, Forfeit> {
        timed(self.1, || self.0.act(view, rng))
    }
}

fn timed<T>(times: &mut Vec<Duration>, work: impl FnOnce() -> T) -> T {
    let started = Instant::now();
    let result = work();
    times.push(started.elapsed());
    result
}

fn report(name: &str, mut times: Vec<Duration>) {
    times.sort();
    let at = |share: f64| 1000.0 * times[((times.len() - 1) as f64 * share) as usize].as_secs_f64();
    println!("{name:<52} {:>6} {:>9.2} {:>9.2} {:>9.2}", times.len(), at(0.5), at(0.99), at(1.0));
}

fn rules(digits: usize) -> Rules {
    Rules::new(digits, 10, false).unwrap()
}

/// Plays `games` against each level in turn.
fn moves(level: Level, rules: Rules, kit: &str, games: u64) {
    let arena = Arena::new(rules, [kit.parse().unwrap(); 2], 1).unwrap();
    let mut times = Vec::new();
    for number in 0..games {
        let opponent = Style::Level(Level::ALL[number as usize % Level::ALL.len()]);
        arena.play(
            number,
            &mut Timed(Computer::new(Style::Level(level)), &mut times),
            &mut Computer::new(opponent),
        );
    }
    report(
        &format!(
            "{level} move, {} digits{}, items: {kit}",
            rules.digits(),
            if rules.equalise() { ", equalise" } else { "" }
        ),
        times,
    );
}

/// Advises after random calls, which leave positions off the book.
fn advice(digits: usize, sizes: std::ops::RangeInclusive<usize>, count: usize) {
    let mut rng = stream(1, 0);
    let mut times = Vec::new();
    let mut proven = 0;
    while times.len() < count {
        let secret = any_code(rules(digits), &mut rng);
        let mut board = Board::new(rules(digits));
        while board.clues().len() < 2 || board.candidates().len() > *sizes.end() {
            board.push(Row::scored(any_code(rules(digits), &mut rng), secret));
        }
        if sizes.contains(&board.candidates().len()) {
            let advice = timed(&mut times, || Analyst::default().advise_alone(&board, &Query::default()));
            proven += usize::from(advice.calls[0].expected.unwrap().proven);
        }
    }
    report(&format!("optimal advice, {digits} digits, {sizes:?}, {proven} proven"), times);
}

fn reviews(games: u64) {
    let arena = Arena::new(rules(3), Default::default(), 1).unwrap();
    let mut times = Vec::new();
    for number in 0..games {
        let [mut player, mut opponent] =
            [Level::Beginner, Level::Casual].map(|level| Computer::new(Style::Level(level)));
        let log = arena.play(number, &mut player, &mut opponent).record.log();
        timed(&mut times, || Analyst::default().review(&log).unwrap());
    }
    report("review, 3 digits", times);
}

fn main() {
    println!("{:<52} {:>6} {:>9} {:>9} {:>9}", "milliseconds", "count", "median", "99%", "worst");
    moves(Level::Classic, rules(5), "none", 20);
    moves(Level::Expert, rules(5), "none", 20);
    moves(Level::Master, rules(3), "none", 200);
    moves(Level::Master, rules(3).with_equalise(true), "none", 50);
    moves(Level::Master, rules(4), "none", 20);
    moves(Level::Master, rules(5), "none", 10);
    moves(Level::Master, rules(3), "double,target,change", 50);
    moves(Level::Master, rules(5), "double,highlow,shuffle", 5);
    advice(3, 20..=720, 100);
    advice(4, 250..=400, 100);
    advice(5, 500..=5000, 5);
    reviews(30);
}
