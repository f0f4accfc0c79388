//! What taking out luck gains and costs: how much narrower the interval gets, and the CPU time of a game beside
//! that of measuring its luck. `crates/python/benches/luck.py` holds the intervals against exact scores.

use std::time::Duration;

use cpu_time::ProcessTime;
use numeron_engine::{Adjusted, Arena, Computer, LuckMeter, Score, Style};
use numeron_rules::{Kit, Rules};

/// The digits, the players, the kit of both, and the games.
const SERIES: [(usize, [&str; 2], &str, u64); 5] = [
    (3, ["classic", "expert"], "none", 10_000),
    (3, ["master", "classic"], "none", 2000),
    (3, ["master", "classic"], "highlow,target", 2000),
    (3, ["master", "master"], "double,slash,shuffle", 2000),
    (4, ["master", "expert"], "none", 2000),
];

fn timed<T>(total: &mut Duration, work: impl FnOnce() -> T) -> T {
    let started = ProcessTime::now();
    let result = work();
    *total += started.elapsed();
    result
}

fn main() {
    println!(
        "| Digits | Players | Items | Times narrower | Game, ms | Its luck, ms |\n|---|---|---|---|---|---|"
    );
    for (digits, names, items, games) in SERIES {
        let (rules, kit) = (Rules::new(digits, 10, false).unwrap(), items.parse::<Kit>().unwrap());
        let styles = names.map(|name| name.parse::<Style>().unwrap());
        assert!(LuckMeter::is_unbiased(rules, styles.map(|style| (Some(style), kit))));
        let (arena, mut meter) = (Arena::new(rules, [kit; 2], 1).unwrap(), LuckMeter::new(rules));
        let [mut player, mut opponent] = styles.map(Computer::new);
        let (mut plain, mut adjusted) = (Score::default(), Adjusted::default());
        let (mut playing, mut measuring) = (Duration::ZERO, Duration::ZERO);
        for pair in 0..games / 2 {
            let mut results = Score::default();
            let luck = [2 * pair, 2 * pair + 1].map(|number| {
                let game = timed(&mut playing, || arena.play(number, &mut player, &mut opponent));
                results.add(game.result, 1);
                timed(&mut measuring, || meter.measure(&game.record))
            });
            adjusted.add(pair, results, luck);
            plain = plain.plus(results);
        }
        let gain = plain.estimate().margin() / adjusted.estimate().expect("the luck is credible").margin();
        let [game, luck] = [playing, measuring].map(|time| 1000.0 * time.as_secs_f64() / games as f64);
        println!("| {digits} | {} | {items} | {gain:.1} | {game:.2} | {luck:.2} |", names.join(", "));
    }
}
