//! Players, the coach and the formats under a barred zero, repeating calls and replies without BITE.

use itertools::{Itertools, iproduct};
use numeron_engine::strategy_file::{self, Playbook};
use numeron_engine::{
    Analyst, Arena, Challenge, Challenger, Computer, Difficulty, Game, GameLink, GameSummary, Language,
    Level, Lock, Puzzle, PuzzleKind, Query, Record, Secret, Stats, Strategy, Style, any_code, history,
    strategy_for, stream,
};
use numeron_rules::{Action, Board, Kit, Row, Rules, Seat, Variant};

/// Each choice of the three rules but none, in an alphabet whose 0 comes last.
fn variants(digits: usize, alphabet: &str, repeats: bool) -> Vec<Rules> {
    let on = [false, true];
    let rules = |(no_leading_zero, repeat_calls, eat_only)| {
        let (digits, repeats, alphabet) = (Some(digits), Some(repeats), Some(alphabet.to_owned()));
        Variant { digits, repeats, alphabet, no_leading_zero, repeat_calls, eat_only, ..Variant::default() }
            .rules()
            .unwrap()
    };
    iproduct!(on, on, on).map(rules).unique().skip(1).collect()
}

fn styles() -> impl Iterator<Item = Style> {
    let (levels, strategies) = (Level::ALL.iter().copied(), Strategy::ALL.iter().copied());
    levels.map(Style::Level).chain(strategies.map(Style::Strategy)).chain([Style::Thumb, Style::Playout])
}

#[test]
fn every_player_finishes_games_that_are_stored_linked_and_reviewed() {
    for (rules, number) in variants(3, "12340", false).into_iter().chain(variants(2, "120", true)).zip(0..) {
        let arena = Arena::new(rules.with_equalise(number % 2 == 0), [Kit::default(); 2], number).unwrap();
        for (style, game) in styles().zip(0..) {
            let report =
                arena.play(game, &mut Computer::new(style), &mut Computer::new(Style::Level(Level::Casual)));
            assert_eq!(report.forfeit, None, "{rules:?} {style}");
            let record = report.record;
            assert_eq!(Record::from_json(&record.to_json()).as_ref(), Ok(&record));
            let link = GameLink::from_token(&GameLink::token(&record, None).unwrap()).unwrap();
            assert_eq!(link.log, record.log());
            if game == number % 4 {
                let review = Analyst::default().review(&link.log).unwrap();
                assert!(review.chart.iter().all(|chance| (0.0..=1.0).contains(chance)));
            }
        }
    }
}

#[test]
fn no_player_with_items_calls_or_hides_a_leading_zero() {
    let rules = Rules::new(2, 10, false).unwrap().without_leading_zero().unwrap();
    let kits = ["shuffle,double", "change,target"].map(|kit| kit.parse().unwrap());
    let arena = Arena::new(rules, kits, 1).unwrap();
    for (game, other) in
        (0..12).zip([Style::Level(Level::Master), Style::Thumb, Style::Playout].iter().cycle())
    {
        let mut master = Computer::new(Style::Level(Level::Master));
        assert_eq!(arena.play(game, &mut master, &mut Computer::new(*other)).forfeit, None);
    }
}

#[test]
fn secrets_are_drawn_evenly_and_never_from_the_other_calls() {
    for rules in variants(2, "120", false) {
        let rng = &mut stream(1, 0);
        let counts = (0..200 * rules.code_count()).map(|_| any_code(rules, rng)).counts();
        assert_eq!(counts.keys().copied().sorted().collect_vec(), rules.codes());
        assert!(counts.values().all(|count| (150..250).contains(count)));
    }
    let rules = Rules::default().with_repeat_calls().unwrap();
    for (text, is_secret) in [("123", true), ("112", false)] {
        let code = rules.parse_code(text).unwrap();
        let challenge = Challenge::new(rules, code, Challenger { name: None, calls: None });
        assert_eq!(Challenge::from_token(&challenge.token().unwrap()).ok(), is_secret.then_some(challenge));
        assert_eq!(Game::solo(rules, Secret::Chosen(code), 1).is_ok(), is_secret);
    }
}

#[test]
fn a_strategy_file_verifies_with_its_own_rules_and_total() {
    for rules in variants(3, "1230", false) {
        let tree = strategy_for(rules, Strategy::Optimal, 0).tree;
        let book = Playbook::read(&strategy_file::json(rules, &tree)).unwrap();
        assert_eq!((book.rules(), book.tally()), (rules, &tree.tally()));
        assert_eq!(book.tree(), Some(tree));
    }
}

#[test]
fn advice_lists_every_call_with_the_least_worst_part() {
    for rules in variants(3, "12340", false) {
        let board = Board::with_clues(rules, [Row::scored(rules.calls()[0], rules.codes()[29])]);
        let query = Query { strategy: Some(Strategy::Minimax), all_best: true, ..Query::default() };
        let best = rules.calls().into_iter().min_set_by_key(|&call| {
            (
                board.candidates().iter().counts_by(|&secret| call.score(secret)).into_values().max(),
                !board.is_candidate(call),
            )
        });
        assert_eq!(Analyst::default().advise_alone(&board, &query).best, Some(rules.spell_all(&best)));
    }
}

#[test]
fn puzzles_and_locks_have_one_answer_and_a_solo_game_has_a_par() {
    for rules in variants(3, "1234560", false) {
        let puzzle = Puzzle::new(rules, PuzzleKind::Secret, Difficulty::Medium, 1).unwrap();
        assert_eq!(puzzle.board().candidates(), [*puzzle.answers[0]]);
        assert!(!rules.eat_only() || !puzzle.solution(Language::English).concat().contains("BITE"));
        let force = Puzzle::new(rules, PuzzleKind::Force, Difficulty::Easy, 1).unwrap();
        for answer in &force.answers {
            assert!(force.board().candidates().iter().map(|&secret| answer.score(secret)).all_unique());
        }
        let lock = Lock::series(rules, None, 1).next().unwrap();
        assert_eq!(Board::with_clues(rules, lock.rows).candidates(), [lock.secret]);

        let mut game = Game::solo(rules, Secret::Chosen(lock.secret), 1).unwrap();
        game.apply(Seat::First, Action::Call(lock.secret)).unwrap();
        assert!(game.scorecard().unwrap().par >= 1);
    }
}

#[test]
fn results_under_other_rules_are_kept_apart() {
    let win = |rules: Rules| {
        let arena = Arena::new(rules, [Kit::default(); 2], 1).unwrap();
        let mut record =
            arena.play(0, &mut Computer::new(Style::Thumb), &mut Computer::new(Style::Thumb)).record;
        record.unrated = false;
        record
    };
    let records = [Rules::default(), Rules::default().with_eat_only(true)].map(win);
    let stats = Stats::of(&records.each_ref().map(|record| GameSummary::of(1, record)));
    assert_eq!(stats.games.iter().map(|totals| &totals.group).join(" "), "numeron numeron-3-of-10+eat-only");

    let is_in_usual_rank = |record| history::Filing::of(record).has(&history::Tag::ranked(Rules::default()));
    assert_eq!(records.each_ref().map(is_in_usual_rank), [true, false]);
}
