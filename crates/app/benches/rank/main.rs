//! Whether the rank tells players apart and nothing else, and whether habits are named rightly, on seeded games of
//! scripted players. It fails on a missed target. Name `order`, `habits`, `levels` or `course` to run only that,
//! and give a number for other than 200 trials.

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
use numeron_rules::{NamedGame, Rules};
use scripts::{NO_ITEMS, Table, player};

const GAMES: usize = 20;
const LANG: Language = Language::English;
const TABLES: [Table; 3] =
    [Table::Solo, Table::Duel(Level::Beginner, NO_ITEMS), Table::Duel(Level::Master, NO_ITEMS)];

/// The career of each of `count` trials, and the CPU time that it took to judge a game.
fn trials(name: &str, table: Table, rules: Rules, count: usize) -> (Vec<Career>, Duration) {
    let (mut games, mut analyst, mut time) =
        (table.games(rules, player(name)), Analyst::default(), Duration::ZERO);
    let trial = |_| {
        let records: Vec<Option<Record>> = games.by_ref().take(GAMES).map(Some).collect();
        let (mut store, started) = (Games(records, String::new(), Default::default()), ProcessTime::now());
        let career = Career::read(&mut store, rules, &mut analyst, &mut |_| true).ok().unwrap();
        time += started.elapsed();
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
        let scatter = mean(&by_table[2].iter().map(|step| (step - means[2]).powi(2)).collect_vec()).sqrt();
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
    let with_items = |kits| Table::Duel(Level::Master, kits);
    let plain = ["overlooked", "late-gamble", "second-call", "uneven-split", "early-gamble", "advisor"];
    let cases = plain.into_iter().cartesian_product(TABLES).chain([
        ("item-missed", with_items(["double,shuffle", "none"])),
        ("item-early", with_items(["double", "none"])),
        ("item-aim", with_items(["target", "none"])),
        ("long-shot", with_items(["none", "shuffle,change"])),
        ("advisor", with_items(["double,highlow,target", "target,change"])),
    ]);
    let check = |(name, table): (&str, Table)| {
        let is_told = |career: &&Career| {
            let (habits, next) =
                (Progress::of(career, LANG).habits, syllabus(&mut "".parse().unwrap(), career, LANG).next);
            match habits.first() {
                Some(habit) => habit.step == name && next.as_deref() == Some(name),
                None => name == "advisor",
            }
        };
        let share = trials(name, table, Rules::default(), count).0.iter().filter(is_told).count() as f64
            / count as f64;
        let (told, target) = if name == "advisor" { ("of no habit", 1.0) } else { ("that habit", 0.9) };
        let figure = format!(
            "{name}, {}: told {told} in {:.1}% (target {}%)",
            table.name(),
            100.0 * share,
            100.0 * target
        );
        report(share >= target, figure)
    };
    cases.map(check).collect()
}

fn levels(count: usize) -> Vec<bool> {
    let check = |&game: &NamedGame| {
        let levels = [Level::Beginner, Level::Casual, Level::Classic, Level::Expert];
        let found = levels.map(|level| trials(&level.to_string(), Table::Solo, game.rules(), count));
        let (means, shipped) =
            (found.each_ref().map(|(all, _)| mean(&steps(all))), levels.map(|level| level.step(game)));
        let is_right = means.iter().zip(shipped).all(|(mean, step)| (mean - f64::from(step)).abs() <= 1.0);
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

fn main() -> ExitCode {
    let args = std::env::args().skip(1).filter(|arg| !arg.starts_with("--")).collect_vec();
    let count = args.iter().find_map(|arg| arg.parse().ok()).unwrap_or(200_usize);
    // The later parts take longer for each trial, and have targets that fewer can show.
    let parts: [(&str, fn(usize) -> Vec<bool>, usize); 4] =
        [("order", order, 1), ("habits", habits, 4), ("levels", levels, 20), ("course", course, 20)];
    let is_named = |name: &str| args.iter().any(|arg| arg == name);
    let runs_all = !parts.iter().any(|(name, ..)| is_named(name));
    let chosen = parts.iter().filter(|(name, ..)| runs_all || is_named(name));
    let missed =
        chosen.flat_map(|(_, part, fewer)| part(count.div_ceil(*fewer))).filter(|is_met| !is_met).count();
    if missed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
