//! The lists of legal actions against the referee, and boards against plain scoring.

use std::collections::HashSet;

use itertools::iproduct;
use numeron_rules::{
    Action, Board, BySeat, Class, Clue, HouseRules, Item, Kit, Match, Question, Row, Rules, Seat,
};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

/// Every action that might be legal, and many that never are.
fn conceivable(game: &Match, seat: Seat) -> Vec<Action> {
    let rules = game.rules();
    let codes = rules.codes();
    let clues = game.view(seat).theirs().clues();
    let items = (0..11).flat_map(|n| [Question::Target(n), Question::Reveal(n)]);
    let questions: Vec<Question> = (codes.iter().copied().map(Question::Call))
        .chain(items)
        .chain([Question::HighLow, Question::Slash])
        .collect();
    let changes =
        iproduct!(0..4, [Class::Low, Class::High]).map(|(position, class)| Clue::Change { position, class });
    let reports =
        questions.iter().flat_map(|question| question.answers(rules)).chain(changes).chain([Clue::Shuffle]);
    let corrected =
        clues.iter().filter_map(|clue| clue.question()).flat_map(|question| question.answers(rules));
    let corrections =
        iproduct!(0..=clues.len(), corrected).map(|(index, clue)| Action::Correct { index, clue });
    (questions.iter().map(|&question| question.into()))
        .chain(codes.iter().flat_map(|&code| [Action::Shuffle(code), Action::Change(code)]))
        .chain(reports.map(Action::Report))
        .chain(corrections)
        .chain([Action::Double, Action::Pass, Action::Resign])
        .collect()
}

fn accepted(game: &Match, seat: Seat) -> HashSet<Action> {
    let mut trial = game.clone();
    let mut accepts = |&action: &Action| {
        let is_accepted = trial.apply(seat, action).is_ok();
        if is_accepted {
            trial = game.clone();
        }
        is_accepted
    };
    conceivable(game, seat).into_iter().filter(&mut accepts).collect()
}

#[test]
fn the_legal_actions_are_those_that_the_referee_accepts() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut kinds = HashSet::new();
    for _ in 0..60 {
        let mut house = HouseRules::default();
        (house.any_kit, house.item_costs_turn, house.shuffle_must_move) = (true, rng.random(), rng.random());
        let rules = Rules::new(2, 10, false).unwrap().with_equalise(rng.random()).with_house(house);
        let codes = rules.codes();
        let secrets = BySeat::new((), ()).map(|()| codes.choose(&mut rng).copied().filter(|_| rng.random()));
        let kits =
            BySeat::new((), ()).map(|()| Item::ALL.into_iter().filter(|_| rng.random()).collect::<Kit>());
        let mut game = Match::with_kits(rules, secrets, kits).unwrap();
        for _ in 0..30 {
            for seat in Seat::BOTH {
                let listed: Vec<Action> = game.view(seat).legal_actions().collect();
                let accepted = accepted(&game, seat);
                assert_eq!(listed.len(), accepted.len(), "{:?}", game.actions());
                assert_eq!(HashSet::from_iter(listed), accepted, "{:?}", game.actions());
            }
            let Some(seat) = game.phase().actor() else { break };
            let view = game.view(seat);
            let mut choices = view.options();
            choices.extend(
                view.mine()
                    .candidates()
                    .iter()
                    .take(4)
                    .map(|&call| Action::Call(call))
                    .filter(|_| view.may_call()),
            );
            if choices.is_empty() || rng.random_bool(0.2) {
                choices = view.legal_actions().collect();
            }
            let action = *choices.choose(&mut rng).unwrap();
            kinds.insert(std::mem::discriminant(&action));
            game.apply(seat, action).unwrap();
        }
    }
    assert_eq!(kinds.len(), 12, "the games make every kind of action");
}

#[test]
fn a_full_match_leaves_only_resigning() {
    let rules = Rules::default();
    let [secret, call] = ["012", "345"].map(|code| rules.parse_code(code).unwrap());
    let mut game = Match::new(rules, BySeat::new(Some(secret), Some(secret))).unwrap();
    for seat in Seat::BOTH.into_iter().cycle().take(Match::MAX_ACTIONS) {
        game.apply(seat, Action::Call(call)).unwrap();
    }
    assert_eq!(game.view(Seat::First).legal_actions().collect::<Vec<_>>(), [Action::Resign]);
}

#[test]
fn a_board_keeps_the_codes_that_fit_its_rows() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for (digits, symbols, repeats) in iproduct!(2..=6, [6, 8, 10], [false, true]) {
        let Ok(rules) = Rules::new(digits, symbols, repeats) else { continue };
        let mut fitting = rules.codes();
        assert!(fitting.len() == rules.code_count() && fitting.is_sorted_by(|a, b| a < b));
        let [secret, calls @ ..] = [(); 4].map(|()| *fitting.choose(&mut rng).unwrap());
        let mut board = Board::new(rules);
        for row in [0, 1, 0, 2].map(|at| Row::scored(calls[at], secret)) {
            board.push(row);
            fitting.retain(|&code| row.fits(code));
            assert_eq!(board.candidates(), fitting);
        }
    }
}
