//! Whole matches through the referee.

use numeron_rules::Seat::{First, Second};
use numeron_rules::{Action, BySeat, Event, Match, MatchError, Outcome, Phase, Rules};

fn start(rules: Rules, first: &str, second: &str) -> Match {
    Match::new(rules, BySeat::new(first, second).map(|secret| rules.parse_code(secret).ok())).unwrap()
}

fn action(text: &str) -> Action {
    Rules::default().parse_action(text).unwrap()
}

fn play(game: &mut Match, actions: &[Action]) {
    for &action in actions {
        game.apply(game.phase().actor().unwrap(), action).unwrap();
    }
}

#[test]
fn the_sample_game() {
    let mut game = start(Rules::default(), "017", "718");
    let rows = [
        ("012=1-0", 126),
        ("273=0-1", 252),
        ("034=0-0", 40),
        ("537=1-0", 72),
        ("567=0-1", 16),
        ("067=2-0", 8),
        ("618=2-0", 2),
        ("041=1-1", 1),
        ("718=3-0", 1),
    ];
    for (by, (text, remaining)) in [First, Second].into_iter().cycle().zip(rows) {
        let row = Rules::default().parse_row(text).unwrap();
        assert_eq!(
            game.apply(by, Action::Call(row.call)).unwrap()[0],
            Event::Learnt { by, clue: row.into(), remaining }
        );
    }
    assert_eq!(game.outcome(), Some(Outcome::Hit(First)));
    assert_eq!(game.apply(Second, action("017")), Err(MatchError::Over));
}

#[test]
fn equalise_gives_the_second_seat_a_last_call() {
    for (calls, outcome) in [
        (["718", "017"], Outcome::Draw),
        (["718", "018"], Outcome::Hit(First)),
        (["719", "017"], Outcome::Hit(Second)),
    ] {
        let mut game = start(Rules::default().with_equalise(true), "017", "718");
        play(&mut game, &calls.map(action));
        assert_eq!(game.outcome(), Some(outcome));
    }
}

#[test]
fn a_refused_action_changes_nothing() {
    let mut game = start(Rules::default(), "017", "718");
    play(&mut game, &[action("012"), action("345")]);
    let before = game.clone();
    let four_digits = Rules::new(4, 10, false).unwrap().parse_code("7180").unwrap();
    for (seat, action) in [
        (Second, action("017")),
        (First, action("345=0-0")),
        (First, action("correct 1 345=1-0")),
        (First, Action::Call(four_digits)),
    ] {
        assert!(game.apply(seat, action).is_err());
        assert_eq!(game, before);
    }
}

#[test]
fn contradictory_reports_hold_the_game_until_corrected() {
    let mut game = start(Rules::default(), "in the head", "718");
    play(
        &mut game,
        &[action("012"), action("345"), action("345=0-0"), action("013"), action("543"), action("543=3-0")],
    );
    assert_eq!(game.phase(), Phase::Correct(First));
    assert_eq!(game.apply(First, action("718")), Err(MatchError::OutOfTurn));
    assert_eq!(game.apply(First, action("correct 1 345=3-0")), Err(MatchError::EarlierHit));
    assert_eq!(game.apply(First, action("correct 3 345=1-0")), Err(MatchError::NoSuchRow(2)));
    play(&mut game, &[action("correct 1 345=0-1"), action("correct 1 345=1-2")]);
    assert_eq!(game.outcome(), Some(Outcome::Hit(Second)));
}

#[test]
fn a_view_is_the_same_whatever_the_other_secret_is() {
    let views = ["718", "719"].map(|secret| {
        let mut game = start(Rules::default(), "017", secret);
        play(&mut game, &[action("012"), action("345")]);
        format!("{:?}", game.view(First))
    });
    assert_eq!(views[0], views[1]);
}

#[test]
fn either_seat_may_resign_out_of_turn() {
    let mut game = start(Rules::default(), "017", "718");
    assert_eq!(game.apply(Second, Action::Resign), Ok(vec![Event::Over(Outcome::Resigned(Second))]));
    assert_eq!(game.outcome().unwrap().winner(), Some(First));
}

#[test]
fn in_a_solo_game_the_turn_never_passes() {
    let rules = Rules::default().with_equalise(true);
    let code = |text| rules.parse_code(text).unwrap();
    let mut game = Match::solo(rules, Some(code("718"))).unwrap();
    for call in ["012", "345", "718"] {
        assert_eq!(game.phase(), Phase::Call(First));
        assert_eq!(game.apply(Second, Action::Resign), Err(MatchError::OutOfTurn));
        game.apply(First, Action::Call(code(call))).unwrap();
    }
    assert_eq!(game.outcome(), Some(Outcome::Hit(First)));
}
