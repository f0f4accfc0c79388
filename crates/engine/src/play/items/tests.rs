//! The quick forms against the rules' own, and the search against brute force.

use itertools::Itertools;
use numeron_rules::{
    Board, BySeat, Class, Clue, Code, HouseRules, Kit, Question, Rules, Seat, Turn, TurnStep,
};
use rand::RngExt;

use super::book::network_for;
use super::candidates::{Candidate, Packed, candidates_of, log2, weight_of};
use super::learning::{Learner, error};
use super::training::{Schedule, lessons, train};
use super::transitions::{Move, Ply, learner, parts};
use super::{Choice, choices, shortlist, weigh};
use crate::play::effort::Effort;
use crate::play::position::Position;
use crate::play::random::{Rng, any_code, pick, stream};

fn rules(digits: usize) -> Rules {
    Rules::new(digits, 10, false).unwrap()
}

/// A board after random calls, with at most `size` candidates.
fn narrowed(mut board: Board, size: usize, rng: &mut Rng) -> Board {
    let secret = pick(board.candidates(), rng);
    while board.candidates().len() > size {
        let clue = Question::Call(any_code(board.rules(), rng)).answer(secret);
        if !clue.is_hit() {
            board.push(clue);
        }
    }
    board
}

fn clue_of(made: Move, secret: Code) -> Clue {
    match made {
        Move::Ask(question) => question.answer(secret),
        Move::Shuffle => Clue::Shuffle,
        Move::Change(position) => Clue::Change { position, class: Class::of(secret.digit(position.into())) },
    }
}

fn shares(set: &[Candidate], rules: Rules) -> Vec<(Code, f32)> {
    let shares = set.iter().map(|candidate| (candidate.code.code(rules), candidate.weight / weight_of(set)));
    shares.sorted_by_key(|&(code, _)| code).collect()
}

#[test]
fn every_move_leaves_the_weighted_candidates_that_a_board_would() {
    let mut rng = stream(1, 0);
    for (digits, round) in (2..=6).cartesian_product(0..4) {
        let house = HouseRules { shuffle_must_move: round % 2 == 1, ..HouseRules::default() };
        let rules = rules(digits).with_house(house);
        let rules = if round % 4 < 2 { rules } else { rules.without_leading_zero().unwrap() };
        let mut board = narrowed(Board::new(rules), 30, &mut rng);
        if round >= 2 {
            board.push(Clue::Shuffle);
            board = narrowed(board, 30, &mut rng);
        }
        let position = rng.random_range(0..digits as u8);
        let calls = [any_code(rules, &mut rng), board.candidates()[0]].map(Question::Call);
        let others = [Question::HighLow, Question::Slash, Question::Reveal(position)];
        let questions = calls.into_iter().chain(others).chain((0..10).map(Question::Target));
        for made in questions.map(Move::Ask).chain([Move::Shuffle, Move::Change(position)]) {
            let (ply, before) = (Ply::from(Choice::Make(made)), candidates_of(&board));
            parts(
                &if ply.is_defence() { ply.spread(&before, rules) } else { before },
                ply,
                |answer, part| {
                    let clue = clue_of(made, part[0].code.code(rules));
                    let mut after = board.clone();
                    after.push(clue);
                    assert_eq!(ply.hits(answer), clue.is_hit());
                    for (found, wanted) in
                        shares(part, rules).iter().zip_eq(shares(&candidates_of(&after), rules))
                    {
                        assert!(found.0 == wanted.0 && (found.1 - wanted.1).abs() < 1e-5, "{clue}");
                    }
                },
            );
        }
    }
    assert_eq!(Packed::of(rules(6).parse_code("905172").unwrap()).length(), 6);
}

#[test]
fn the_plain_logarithm_is_close() {
    for value in (1..5000).map(|step| step as f32 / 7.0) {
        assert!((log2(value) - value.log2()).abs() < 0.002, "{value}");
    }
}

/// The actor's chance after `choice`, by trying everything on the rules' own boards.
fn by_brute_force(boards: &BySeat<Board>, turn: Turn, choice: Choice) -> f64 {
    let (seat, rules) = (learner(turn), boards.first.rules());
    let value = |boards: &BySeat<Board>, is_hit| {
        let next = Ply::from(choice).advance(turn, rules.house(), is_hit);
        if is_hit {
            return 1.0;
        }
        let (actor, board) = (next.actor(), &boards[next.caller]);
        let position = Position {
            mine: &boards[actor],
            theirs: &boards[actor.other()],
            seat: actor,
            turn: next,
            has_last_turn: true,
        };
        let replies =
            |&call: &Code| board.candidates().iter().map(|&secret| call.score(secret)).collect_vec();
        let groups = |call: &Code| {
            let replies = replies(call);
            let groups = replies.iter().map(|reply| {
                (*reply != rules.hit()).then(|| replies.iter().position(|other| other == reply))
            });
            groups.collect_vec()
        };
        let tells = |call: &Code| board.is_candidate(*call) || !replies(call).iter().all_equal();
        let calls = || {
            if board.candidates().len() <= 2 {
                board.candidates().to_vec()
            } else {
                rules.codes().into_iter().filter(tells).unique_by(groups).collect()
            }
        };
        let chances =
            choices(&position, calls).into_iter().map(|choice| by_brute_force(boards, next, choice));
        let best = chances.fold(0.0, f64::max);
        if actor == turn.actor() { best } else { 1.0 - best }
    };
    let Choice::Make(made) = choice else { return value(boards, false) };
    let weights = boards[seat].weighted().map(|(code, weight)| (clue_of(made, code), weight as f64));
    let weights = weights.into_grouping_map().sum();
    let outcome = |(&clue, weight): (&Clue, &f64)| {
        let mut boards = boards.clone();
        boards[seat].push(clue);
        weight * value(&boards, clue.is_hit())
    };
    weights.iter().map(outcome).sum::<f64>() / weights.values().sum::<f64>()
}

#[test]
fn in_small_endings_the_search_finds_what_brute_force_does() {
    let (rules, mut rng) = (rules(3), stream(2, 0));
    let kits = [
        ("double", "none"),
        ("target", "double"),
        ("slash", "highlow"),
        ("none", "shuffle"),
        ("change", "none"),
    ];
    for ((own, other), size) in kits.into_iter().cartesian_product([2, 3, 4]) {
        let unspent = BySeat::new(own, other).map(|kit| kit.parse::<Kit>().unwrap());
        let sizes = if other == "shuffle" { BySeat::new(2, size) } else { BySeat::new(size + 1, 2) };
        let boards = sizes.map(|size| narrowed(Board::new(rules), size, &mut rng));
        let turn = Turn { step: TurnStep::Attack, ..Turn::begin(Seat::First, unspent) };
        let position = Position {
            mine: &boards.first,
            theirs: &boards.second,
            seat: Seat::First,
            turn,
            has_last_turn: true,
        };
        let effort = Effort::of_request(rules);
        let choices =
            choices(&position, || shortlist(&boards.first, &numeron_rules::Relabelling::IDENTITY, effort));
        let (best, chance) =
            weigh(&position, &choices, effort).into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap();
        let exact = choices.iter().map(|&choice| by_brute_force(&boards, turn, choice)).fold(0.0, f64::max);
        assert!((chance - exact).abs() < 0.005, "{own} against {other}: {best:?} at {chance}, for {exact}");
    }
}

const SHORT: Schedule = Schedule { rounds: 6, games: 20, lessons: 10, rate: 0.004 };

#[test]
fn learning_is_seeded_and_lessens_the_error() {
    let untaught = Learner::untaught(&mut stream(0, 0));
    let [taught, again] = [(); 2].map(|()| train(rules(3), untaught.clone(), SHORT));
    assert_eq!(taught.0, again.0);
    let lessons = lessons(rules(3), network_for(rules(3)), SHORT, &mut stream(1, 0));
    assert!(error(&taught, &lessons) < 0.75 * error(&untaught, &lessons));
}

/// It fails if the features change and the books are not learnt again.
#[test]
fn each_book_sees_at_a_glance_what_it_finds_a_move_ahead() {
    for rules in (3..=5).map(rules) {
        let lessons = lessons(rules, network_for(rules), Schedule { games: 12, ..SHORT }, &mut stream(1, 0));
        let error = error(network_for(rules), &lessons);
        assert!(error < 0.03, "{error} at {} digits", rules.digits());
    }
}
