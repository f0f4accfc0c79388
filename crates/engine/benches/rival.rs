//! The rival's score against scripted people, beside the master's in the same seeded games. It fails on a missed target.
//!
//! Each person starts with no history and plays a run of games, in both seats by turns, so the games in which the
//! rival is still learning count too. Past the opening they call for the most information, or with items play as
//! the master.

use std::process::ExitCode;
use std::time::Duration;

use cpu_time::ProcessTime;

use numeron_engine::{
    Computer, Dossier, Entrant, Forfeit, Game, Level, Lineup, Player, Rng, Secret, Style, any_code, stream,
};
use numeron_rules::{Action, Code, Kit, Rules, Seat, View};
use numeron_search::Measure;
use rand::RngExt;
use rand::seq::IndexedRandom;

const GAMES_IN_A_RUN: u64 = 60;
const KIT: &str = "double,highlow,target";

/// What a person chooses for one game.
struct Plan {
    secret: Code,
    opening: Option<Code>,
    /// A call from which they take the rival to be hiding.
    bait: Option<Code>,
}

impl Player for Plan {
    fn act(&mut self, view: View<'_>, rng: &mut Rng) -> Result<Action, Forfeit> {
        let (board, rules) = (view.mine(), view.rules());
        if let Some(opening) = self.opening.filter(|_| board.clues().is_empty() && view.may_call()) {
            return Ok(Action::Call(opening));
        }
        if !view.kit(view.seat()).is_empty() {
            return Computer::new(Style::Level(Level::Master)).act(view, rng);
        }
        let is_hidden = |secret: &Code| {
            self.bait
                .map(|bait| bait.score(*secret))
                .is_some_and(|reply| reply.eat() == 0 && reply.bite() < 2)
        };
        let hidden = Vec::from_iter(board.candidates().iter().copied().filter(is_hidden));
        let believed = if hidden.is_empty() { board.candidates() } else { &hidden };
        let calls = Measure::Entropy.best_calls_within(rules, believed, u64::MAX).calls;
        Ok(Action::Call(*calls.choose(rng).unwrap()))
    }
}

/// A person's plan for a game, from the number of their run, the number of the game in it, and dice.
type Person<'a> = &'a dyn Fn(u64, u64, &mut Rng) -> Plan;

fn code(text: &str) -> Code {
    Rules::default().parse_code(text).unwrap()
}

fn any_such(rng: &mut Rng, fits: impl Fn(Code) -> bool) -> Code {
    std::iter::repeat_with(|| any_code(Rules::default(), rng)).find(|&code| fits(code)).unwrap()
}

fn rotating(run: u64, game: u64, rng: &mut Rng) -> Plan {
    Plan { secret: any_code(Rules::default(), &mut stream(run, game % 3)), ..random(run, game, rng) }
}

fn habitual(_: u64, _: u64, rng: &mut Rng) -> Plan {
    Plan { secret: any_such(rng, |code| !code.holds(0)), opening: Some(code("123")), bait: None }
}

fn random(_: u64, _: u64, rng: &mut Rng) -> Plan {
    Plan { secret: any_such(rng, |_| true), opening: Some(any_such(rng, |_| true)), bait: None }
}

/// The game in which a baiter drops the habits: a 0 is hidden, and the calls go where the rival hides from 123.
fn strike(rng: &mut Rng) -> Plan {
    Plan { secret: any_such(rng, |code| code.holds(0)), opening: None, bait: Some(code("123")) }
}

/// The level's score in each game.
fn scores(level: Level, person: Person<'_>, runs: u64, kit: Kit) -> Vec<f64> {
    let (rules, mut scores) = (Rules::default(), Vec::new());
    let mut computer = Computer::new(Style::Level(level));
    for run in 0..runs {
        let mut dossier = Dossier::default();
        for number in 0..GAMES_IN_A_RUN {
            let mut rng = stream(1 << 32 | run, number);
            let (mut plan, seat) = (person(run, number, &mut rng), Seat::BOTH[((run + number) % 2) as usize]);
            // Whoever baits knows that the master does not hide.
            plan.bait.take_if(|_| level == Level::Master);
            let own = Entrant::person(Some(kit)).hiding(Secret::Chosen(plan.secret));
            let lineup =
                Lineup::new(rules, Some(seat), own, Entrant::computer(level, Some(kit)), rng.random());
            let mut game = Game::new(lineup).unwrap();
            game.brief(dossier.clone());
            computer.brief(rules, &dossier);
            while !game.is_over() {
                if game.ask_computer(&mut computer).unwrap().is_none() {
                    game.ask(&mut plan, &mut rng).unwrap();
                }
            }
            dossier.note(Some(plan.secret), game.view().unwrap().mine().rows().next().map(|row| row.call));
            scores.push(game.winner().map_or(50.0, |winner| if winner == seat { 0.0 } else { 100.0 }));
        }
    }
    scores
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// Prints both scores and the rival's lead, and returns the rival's score and that lead. The interval is taken
/// over runs, since the games of one are not independent.
fn report(name: &str, [rival, master]: &[Vec<f64>; 2], runs: u64) -> (f64, f64) {
    let by_run = |scores: &[f64]| Vec::from_iter(scores.chunks(scores.len() / runs as usize).map(mean));
    let leads =
        Vec::from_iter(by_run(rival).iter().zip(by_run(master)).map(|(rival, master)| rival - master));
    let lead = mean(&leads);
    let variance = leads.iter().map(|one| (one - lead).powi(2)).sum::<f64>() / (runs - 1) as f64;
    let margin = 1.96 * (variance / runs as f64).sqrt();
    println!(
        "{name:<40} {:>6} {:>6.1} {:>6.1} {lead:>+6.1} ± {margin:.1}",
        rival.len(),
        mean(rival),
        mean(master)
    );
    (mean(rival), lead)
}

/// The most CPU time that a move takes with nothing remembered, against people with 2 to 20 favourites.
fn slowest_move(rules: Rules, games: u64) -> Duration {
    let mut slowest = Duration::ZERO;
    for number in 0..games {
        let favourite = |game: u64| any_code(rules, &mut stream(number, game % (2 + number % 19)));
        let mut dossier = Dossier::default();
        (0..30).for_each(|game| dossier.note(Some(favourite(game)), Some(favourite(0))));
        let own = Entrant::person(Some(Kit::default())).hiding(Secret::Chosen(favourite(number)));
        let rival = Entrant::computer(Level::Rival, Some(Kit::default()));
        let mut game = Game::new(Lineup::new(rules, None, own, rival, number)).unwrap();
        game.brief(dossier);
        while !game.is_over() {
            let started = ProcessTime::now();
            let has_moved = game.ask_computer(&mut game.computer()).unwrap().is_some();
            slowest = slowest.max(started.elapsed());
            if !has_moved {
                game.ask(&mut Computer::new(Style::Level(Level::Casual)), &mut stream(number, 99)).unwrap();
            }
        }
    }
    slowest
}

fn main() -> ExitCode {
    for (digits, games) in [(3, 200), (4, 40), (6, 20)] {
        let slowest = slowest_move(Rules::default().with_digits(digits).unwrap(), games);
        println!("The slowest move at {digits} digits took {} ms", slowest.as_millis());
    }
    let both = |person: Person<'_>, runs, kit| {
        [Level::Rival, Level::Master].map(|level| scores(level, person, runs, kit))
    };
    let compare = |name, person: Person<'_>, runs, kit| report(name, &both(person, runs, kit), runs);
    let (none, kit) = (Kit::default(), KIT.parse().unwrap());
    println!("{:<40} {:>6} {:>6} {:>6} {:>6}", "Against", "Games", "Rival", "Master", "Lead");
    let (rotated, _) = compare("Three secrets in turn", &rotating, 20, none);
    let (_, read) = compare("Never a 0, always 123", &habitual, 50, none);
    let (_, unread) = compare("Random secrets and openings", &random, 100, none);
    compare("Never a 0, always 123, with items", &habitual, 30, kit);
    compare("Random, with items", &random, 30, kit);
    for every in [2, 3, 5, 15] {
        let is_strike = |number: u64| number % every == every - 1;
        let baiter = |run, number, rng: &mut Rng| {
            if is_strike(number) { strike(rng) } else { habitual(run, number, rng) }
        };
        let all = both(&baiter, 50, none);
        report(&format!("A baiter who strikes one game in {every}"), &all, 50);
        let strikes =
            all.map(|scores| scores.into_iter().skip(every as usize - 1).step_by(every as usize).collect());
        report("  in those games alone", &strikes, 50);
    }
    let targets = [
        (rotated >= 80.0, "80% against three secrets"),
        (read >= 5.0, "5 points more than the master against the two habits"),
        (unread.abs() <= 1.0, "within 1 point of the master against random choices"),
    ];
    let missed =
        targets.iter().filter(|(is_met, _)| !is_met).inspect(|(_, target)| eprintln!("Missed: {target}"));
    if missed.count() == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
