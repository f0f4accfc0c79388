//! The advisor's view of the turn, and what a review teaches.

use itertools::Itertools;
use numeron_engine::Language::{English, Japanese};
use numeron_engine::{
    Advice, Analyst, Arena, Computer, Explain, Grade, Level, Log, LogOptions, Query, Recap, RetryError,
    Strategy, Study, Style, Tip, Voice,
};
use numeron_rules::{NamedGame, Rules, Side};
use numeron_search::Partition;

fn english() -> Voice {
    Voice { lang: English, rules: Rules::default() }
}

fn log(rows: &str) -> Log {
    let options = LogOptions { rules: Rules::default(), infer_digits: true };
    Log::read(rows.replace(',', "\n").as_bytes(), options).unwrap().0
}

fn with_kits(rows: &str, kits: [&str; 2]) -> Log {
    let mut log = log(rows);
    log.kits = kits.map(|kit| kit.parse().unwrap());
    log
}

fn advise(log: &Log, change: impl Fn(&mut Query)) -> Advice {
    let mut query = Query::default();
    change(&mut query);
    Analyst::default().advise_log(log, &query)
}

fn studies(log: &Log) -> Vec<Study> {
    let game = Recap::of_log(log, English).unwrap();
    Study::of_each(&game, &Analyst::default().review(&game.log).unwrap().moves)
}

#[test]
fn the_chance_follows_the_turn() {
    let game = log("them 345=0-3,me 012=0-3,them 453=0-3,me 120=0-3");
    let chance = |log: &Log, side| advise(log, |query| query.to_move = side).win.unwrap();
    assert_eq!(game.next_side(), Side::Them);
    assert_eq!(
        [None, Some(Side::Me), Some(Side::Them)].map(|side| chance(&game, side).chance),
        [1.0, 1.0, 0.0]
    );

    let own = chance(&log("me 012=1-1,them 012=2-0,me 034=0-1,them 345=0-0"), None);
    let waiting = chance(&log("them 012=1-1,me 012=2-0,them 034=0-1,me 345=0-0"), Some(Side::Them));
    assert_eq!((own.wins, waiting.wins, waiting.exact), (Some(100.0), Some(44.0), true));
}

#[test]
fn a_waiter_with_a_defence_is_told_to_use_it() {
    let game = with_kits("them 345=0-3,me 012=0-3,them 453=0-3,me 120=0-3", ["change", "none"]);
    let advice = advise(&game, |query| query.to_move = Some(Side::Them));
    assert!(advice.item.unwrap().explain(english()).starts_with("CHANGE"));
    assert!(advice.win.unwrap().chance > 0.5);
}

#[test]
fn the_next_side_is_the_referees() {
    let mut turns = 0;
    for (number, kit) in (0..24).zip(["none", "double,slash,change", "double,target,shuffle"].iter().cycle())
    {
        let mut house = Rules::default().house();
        house.item_costs_turn = number % 2 == 1;
        let arena = Arena::new(Rules::default().with_house(house), [kit.parse().unwrap(); 2], 1).unwrap();
        let [mut one, mut other] = [Level::Casual; 2].map(|level| Computer::new(Style::Level(level)));
        let whole = arena.play(number, &mut one, &mut other).record.log();
        let mut so_far = Log::new(whole.rules());
        for &(side, clue) in whole.entries() {
            // The other side learns from a DOUBLE, and the first row cannot be foreseen.
            let mover = if clue.item() == Some(numeron_rules::Item::Double) { side.other() } else { side };
            if so_far.is_two_sided() {
                assert_eq!(so_far.next_side(), mover, "{so_far}");
                turns += 1;
            }
            so_far.push(side, clue).unwrap();
        }
    }
    assert!(turns > 200);
    assert_eq!(["012=0-1", "012=0-1,345=0-1"].map(|rows| log(rows).next_side()), [Side::Them, Side::Me]);
}

#[test]
fn calls_that_are_alike_are_listed_once_and_spelt_out_for_scripts() {
    for (rows, strategy) in [
        ("012=0-1", Strategy::Optimal),
        ("012=0-1", Strategy::Entropy),
        ("me 012=0-1,them 012=1-1", Strategy::Race),
        ("0123=0-1", Strategy::Optimal),
    ] {
        let game = log(rows);
        let advice = advise(&game, |query| (query.top, query.strategy) = (4, Some(strategy)));
        assert_eq!((advice.distinct.len(), advice.calls.len()), (4, 4), "{rows}");
        assert_eq!(advice.calls[0].call, advice.distinct[0].call);
        assert!(advice.calls.iter().map(|report| report.call).all_unique());
        let (first, board) = (game.entries()[0].1.row().unwrap().call, game.board(Side::Me));
        // Calls that are alike have the same reply to the first call, and the same parts.
        for report in &advice.distinct {
            let parts = |call| {
                Partition::new(board.candidates(), call)
                    .parts()
                    .map(|(reply, part)| (reply, part.len()))
                    .sorted()
                    .collect_vec()
            };
            if game.rules().digits() == 3 {
                let same = |&&call: &&_| {
                    first.score(call) == first.score(*report.call) && parts(call) == parts(*report.call)
                };
                assert!(report.alike < game.rules().codes().iter().filter(same).count(), "{rows}");
            }
            assert!(report.alike > 0);
        }
    }
    let advice = advise(&log("012=0-1"), |query| query.top = 3);
    assert_eq!(advice.calls.iter().map(|report| report.call).join(" "), "134 135 136");
    assert_eq!(advice.distinct[0].alike + 1, 252);
}

#[test]
fn a_conflict_says_whose_rows_it_means() {
    let told = |rows| advise(&log(rows), |_| {}).explain(english());
    assert!(told("me 012=0-1,them 012=0-0,them 013=2-0").contains("your opponent's rows"));
    assert!(told("them 012=0-1,me 012=0-0,me 013=2-0").contains("of your rows"));
}

#[test]
fn rows_after_a_hit_or_out_of_turn_are_left_out_and_the_rest_reviewed() {
    for (rows, kept, is_race, notice) in [
        ("012=1-1,031=3-0,567=1-0", 2, false, "after the hit"),
        ("me 012=1-1,them 012=0-0,me 031=3-0,them 345=1-0", 3, true, "after the hit"),
        ("me 012=1-1,them 012=0-0,me 034=0-1,me 506=0-0,me 142=3-0", 4, false, "506=0-0 is out of turn"),
    ] {
        let game = Recap::of_log(&log(rows), English).unwrap();
        let review = Analyst::default().review(&game.log).unwrap();
        assert_eq!((review.moves.len(), review.race), (kept, is_race), "{rows}");
        assert!(game.notice.unwrap().contains(notice));
        assert!(game.headline.unwrap().starts_with("You hit") && game.secrets[1].is_some());
    }
    let mixed = Recap::of_log(&log("me 012=0-0,me 345=0-1,them 012=0-0,me 467=0-1,them 345=0-0"), English);
    assert!(mixed.unwrap().notice.unwrap().contains("taken in turn"));
    assert!(Recap::of_log(&log("me 012=0-0,them 012=0-0,me 013=2-0,me 345=0-0"), English).is_err());
}

#[test]
fn a_slip_has_its_cause_and_both_calls_groups() {
    let hasty = &studies(&log("me 012=1-1,them 012=2-0,me 034=0-1,them 345=0-0,me 502=2-0"))[4];
    assert_eq!((hasty.title.as_str(), hasty.fault.as_deref()), ("Your call 3", Some("A gamble too early")));
    assert!(hasty.cause.contains("still had 12 left"), "{}", hasty.cause);
    let best = hasty.best.as_ref().unwrap();
    let counts =
        [&hasty.played, best].map(|outlook| outlook.groups.iter().map(|group| group.count).collect_vec());
    assert_eq!(counts, [vec![5, 4, 1, 1, 1], vec![3, 3, 2, 2, 1, 1]]);
    assert_eq!([hasty.played.figure, best.figure].map(|chance| (144.0 * chance).round()), [83.0, 100.0]);
    assert_eq!(hasty.played.groups.iter().positions(|group| group.came).collect_vec(), [1]);

    let timid = &studies(&log("me 012=1-1,them 012=0-3,me 034=0-1,them 120=0-3,me 506=0-1"))[4];
    assert_eq!(timid.fault.as_deref(), Some("A gamble too late"));

    let overlooked = &studies(&log("012=0-0,345=1-1,305=1-0"))[2];
    assert_eq!(overlooked.fault.as_deref(), Some("A clue overlooked"));
    assert_eq!(overlooked.steps.last().unwrap().sentence, "012 scored nothing, so 0, 1 and 2 are out.");
}

#[test]
fn a_forgotten_clue_is_no_fine_probe_even_where_it_costs_nothing() {
    let mut analyst = Analyst::default();
    let arena = Arena::new(Rules::default(), Default::default(), 2).unwrap();
    let (mut praised, mut spared) = (0, 0);
    for number in 0..30 {
        let [mut one, mut other] = [Level::Beginner; 2].map(|level| Computer::new(Style::Level(level)));
        let log = arena.play(number, &mut one, &mut other).record.log();
        let moves = analyst.review(&log).unwrap().moves;
        for (made, study) in moves.iter().zip(Study::of_each(&Recap::of_log(&log, English).unwrap(), &moves))
        {
            let is_praised = made.comment(true, english()).contains("fine probe");
            assert!(
                !is_praised || study.left.0 > 2 && study.played.groups.len() > 2 && study.left.1 != Some(1)
            );
            praised += usize::from(is_praised);
            spared += usize::from(!is_praised && made.ruled_out_by.is_some() && made.grade <= Grade::Good);
            assert!(!made.comment(true, english()).contains("by 0.0 "));
        }
    }
    assert!(praised > 0 && spared > 0, "{praised} {spared}");
}

#[test]
fn every_move_of_a_game_with_items_can_be_retried_with_the_best_action() {
    let mut analyst = Analyst::default();
    let mut actions = Vec::new();
    for (number, kit) in (0..).zip(["double,highlow,shuffle", "target,slash,change"]) {
        let arena = Arena::new(Rules::default(), [kit.parse().unwrap(); 2], 1).unwrap();
        let [mut one, mut other] =
            [Level::Casual, Level::Classic].map(|level| Computer::new(Style::Level(level)));
        let log = arena.play(number, &mut one, &mut other).record.log();
        for (index, made) in analyst.review(&log).unwrap().moves.iter().enumerate() {
            let retry = analyst.retry(&log, index, &made.best, Japanese).unwrap();
            assert!(retry.grade <= Grade::Good, "{} at {index}", made.best);
            actions.push(made.best.clone());
        }
    }
    assert!(actions.iter().any(|action| action == "pass") && actions.iter().any(|action| action.len() > 4));

    let game = with_kits("them 012=0-3,me 012=1-2,them 120=0-3", ["shuffle", "none"]);
    let refusal = analyst.retry(&game, 0, "345", English).unwrap_err();
    assert_eq!(refusal.explain(english()), "That was not open there. These were: pass, shuffle.");
    assert_eq!(analyst.retry(&game, 99, "345", English), Err(RetryError::NoMove));
}

#[test]
fn the_tips_bear_out_their_titles() {
    let mut analyst = Analyst::default();
    let [second, gamble, first, items] =
        [0, 1, 2, 3].map(|index| Tip::of(&mut analyst, index, english()).unwrap());
    assert_eq!(second.rows[0][..2], ["0-1", "252"]);
    assert_eq!(second.rows[0][3], "move 1, 2 new");
    assert_eq!(gamble.rows[0], ["12", "69.4%", "57.6%"]);
    assert_eq!(gamble.rows[3], ["1", "0.0%", "8.3%"]);
    assert_eq!(first.rows.iter().map(|row| row[1].as_str()).collect_vec(), ["67.1%", "49.8%"]);
    assert!(items.rows.len() == 6 && items.rows[0][1] != items.rows[5][1]);
    for rules in NamedGame::ALL.iter().map(|game| game.rules()) {
        assert!(Tip::of(&mut analyst, 0, Voice { lang: Japanese, rules }).is_some());
        assert!(Tip::of(&mut analyst, Tip::count(rules), Voice { lang: Japanese, rules }).is_none());
    }
}
