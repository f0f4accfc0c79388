//! Whether the rank tells players apart and nothing else, and whether habits are named rightly, on seeded games of
//! scripted players. It fails on a missed target. Name `order`, `habits`, `levels` or `course` to run only that,
//! and give a number for other than 100 trials. Parts that are slow take a fraction of those.

#[path = "../../tests/page/memory.rs"]
mod memory;
mod scripts;

use std::process::ExitCode;
use std::time::Duration;

use cpu_time::ProcessTime;
use itertools::{Itertools, izip};
use memory::Games;
use numeron_app::syllabus;
use numeron_engine::{Analyst, Career, Language, Level, Progress, Record, Topic, Voice};
use numeron_rules::{NamedGame, Rules, Seat};
use scripts::{NO_ITEMS, Table, player};

const GAMES: usize = 20;
const LANG: Language = Language::English;
const TABLES: [Table; 5] = [
    Table::Solo,
    Table::Seated(Level::Beginner, Seat::First),
    Table::Seated(Level::Beginner, Seat::Second),
    Table::Seated(Level::Master, Seat::First),
    Table::Seated(Level::Master, Seat::Second),
];

/// The career of each of `count` trials, and the CPU time that it took to judge a game.
fn trials(name: &str, table: Table, rules: Rules, count: usize) -> (Vec<Career>, Duration) {
    let (mut games, mut analyst, mut time) =
        (table.games(rules, player(name)), Analyst::default(), Duration::ZERO);
    let trial = |_| {
        let records: Vec<Option<Record>> = games.by_ref().take(GAMES).map(Some).collect();
        let (mut store, started) = (Games(records, String::new(), Default::default()), ProcessTime::now());
        let career = Career::read(&mut store, rules, &mut analyst, &mut |_| true).ok().unwrap();
        time += started.elapsed();
        Career::read(&mut store, rules, &mut analyst, &mut |_| panic!("a game is judged twice")).ok();
        career
    };
    ((0..count).map(trial).collect(), time / (count * GAMES) as u32)
}

fn steps(careers: &[Career]) -> Vec<f64> {
    careers.iter().map(|career| career.rank(LANG).unwrap().step.into()).collect()
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// Prints a figure, and says whether it meets its target.
fn report(is_met: bool, figure: String) -> bool {
    println!("{} {figure}", if is_met { "ok    " } else { "MISSED" });
    is_met
}

fn order(count: usize) -> Vec<bool> {
    let names = ["beginner", "casual", "random", "expert", "master"];
    let ranks = names.map(|name| TABLES.map(|table| steps(&trials(name, table, Rules::default(), count).0)));
    let in_order = TABLES.iter().enumerate().map(|(at, table)| {
        let each = izip!(&ranks[0][at], &ranks[1][at], &ranks[2][at], &ranks[3][at]);
        let share = each.filter(|(a, b, c, d)| a < b && b < c && c < d).count() as f64 / count as f64;
        report(share >= 0.95, format!("in order, {}: {:.1}% (target 95%)", table.name(), 100.0 * share))
    });
    let alike = names.iter().zip(&ranks).map(|(name, by_table)| {
        let means = by_table.each_ref().map(|steps| mean(steps));
        let (low, high) = means.into_iter().minmax().into_option().unwrap();
        let squares = by_table
            .iter()
            .zip(means)
            .flat_map(|(steps, mean)| steps.iter().map(move |step| (step - mean).powi(2)));
        let scatter = mean(&squares.collect_vec()).sqrt();
        let each =
            TABLES.iter().zip(means).map(|(table, mean)| format!("{} {mean:.1}", table.name())).join(", ");
        report(
            high - low <= 1.0,
            format!("{name}: {each}; apart {:.2} (target 1); scatter {scatter:.1}", high - low),
        )
    });
    in_order.chain(alike).collect()
}

fn habits(count: usize) -> Vec<bool> {
    let tables = [Table::Solo, Table::Duel(Level::Beginner, NO_ITEMS), Table::Duel(Level::Master, NO_ITEMS)];
    let plain = ["overlooked", "late-gamble", "second-call", "uneven-split", "early-gamble", "advisor"];
    let with_items = [
        ("item-missed", ["double,shuffle", "none"]),
        ("item-early", ["double", "none"]),
        ("item-aim", ["target", "none"]),
        ("long-shot", ["none", "shuffle,change"]),
        ("advisor", ["double,highlow,target", "target,change"]),
    ];
    let plain = plain.into_iter().cartesian_product(tables).map(|(name, table)| habit(name, table, count));
    let with_items = with_items.map(|(name, kits)| (name, Table::Duel(Level::Master, kits)));
    plain.chain(with_items.into_iter().map(|(name, table)| habit(name, table, count.div_ceil(5)))).collect()
}

/// Whether a script's own habit is the first that it is told, and the step that it is sent to.
fn habit(name: &str, table: Table, count: usize) -> bool {
    let told = |career: &Career| {
        let habit = Progress::of(career, LANG).habits.into_iter().next()?.step;
        let next = syllabus(&mut "".parse().unwrap(), career, LANG).next;
        Some(if next.as_ref() == Some(&habit) { habit } else { format!("{habit} but sent to {next:?}") })
    };
    let (due, target) = if name == "advisor" { (None, 1.0) } else { (Some(name.to_owned()), 0.9) };
    let tally = trials(name, table, Rules::default(), count).0.iter().map(told).counts();
    let share = tally.get(&due).map_or(0.0, |&right| right as f64 / count as f64);
    let each =
        tally.iter().sorted().map(|(told, times)| format!("{} {times}", told.as_deref().unwrap_or("none")));
    let figure =
        format!("{name}, {}: {} of {count} (target {}%)", table.name(), each.format(", "), 100.0 * target);
    report(share >= target, figure)
}

fn levels(count: usize) -> Vec<bool> {
    let check = |&game: &NamedGame| {
        let found =
            Level::ALL.iter().map(|level| trials(&level.to_string(), Table::Solo, game.rules(), count));
        let found = found.collect_vec();
        let means = found.iter().map(|(careers, _)| mean(&steps(careers))).collect_vec();
        let shipped = Level::ALL.iter().map(|level| level.step(game)).collect_vec();
        let is_right = means.iter().zip(&shipped).all(|(mean, &step)| (mean - f64::from(step)).abs() <= 1.0);
        report(
            is_right,
            format!(
                "{game}: {means:.1?}, shipped {shipped:?}; a casual game is judged in {:.1?}",
                found[1].1
            ),
        )
    };
    NamedGame::ALL.iter().map(check).collect()
}

/// Every step sets every position, and soon.
fn course(count: usize) -> Vec<bool> {
    let check = |(&game, topic): (&NamedGame, Topic)| {
        let (voice, started) = (Voice { lang: LANG, rules: game.rules() }, ProcessTime::now());
        let set = (0..count as u32).filter_map(|position| topic.exercise(position, voice)).collect_vec();
        let (time, own) =
            (started.elapsed() / count as u32, set.iter().filter(|it| it.board.rules() == voice.rules));
        let figure = format!(
            "{game}, {topic}: {} of {count} in its own rules, {time:.0?} each (target 250ms)",
            own.count()
        );
        report(set.len() == count && time <= Duration::from_millis(250), figure)
    };
    NamedGame::ALL.iter().cartesian_product(Topic::all().collect_vec()).map(check).collect()
}

/// Runs so many trials, and says of each target whether it is met.
type Part = fn(usize) -> Vec<bool>;

fn main() -> ExitCode {
    let args = std::env::args().skip(1).filter(|arg| !arg.starts_with("--")).collect_vec();
    let count = args.iter().find_map(|arg| arg.parse().ok()).unwrap_or(100_usize);
    let parts: [(&str, Part, usize); 4] =
        [("order", order, 1), ("habits", habits, 1), ("levels", levels, 10), ("course", course, 10)];
    let is_named = |name: &str| args.iter().any(|arg| arg == name);
    let runs_all = !parts.iter().any(|(name, ..)| is_named(name));
    let chosen = parts.iter().filter(|(name, ..)| runs_all || is_named(name));
    let missed =
        chosen.flat_map(|(_, part, fewer)| part(count.div_ceil(*fewer))).filter(|is_met| !is_met).count();
    if missed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
