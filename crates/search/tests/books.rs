//! The shipped strategies, played against every secret.

use numeron_rules::{Board, NamedGame, Relabelling, Row, Rules};
use numeron_search::{Goal, Plan, Solver, Tree};

fn rules(digits: usize) -> Rules {
    Rules::new(digits, 10, false).unwrap()
}

#[test]
fn each_book_hits_every_secret_in_its_documented_total() {
    for (digits, total) in [(3, 3575), (4, 26274), (5, 171_590)] {
        let book = Plan::book(rules(digits)).unwrap();
        let calls = |secret| {
            std::iter::successors(Some(&book.tree), |tree| {
                (tree.call() != secret).then(|| tree.after(tree.call().score(secret)).unwrap())
            })
            .count()
        };
        assert_eq!((rules(digits).codes().into_iter().map(calls).sum::<usize>(), book.proven), (total, true));
    }
    assert_eq!(Plan::book(Rules::new(4, 6, true).unwrap()).unwrap().tree.tally().total(), 5625);
    assert_eq!(Plan::book(Rules::new(4, 7, true).unwrap()), None);
}

/// With no work allowed, only the book can match the book.
fn assert_found_when_relabelled(tree: &Tree, board: &Board, map: &Relabelling) {
    if board.candidates().len() <= 30 {
        return;
    }
    let found = Plan::optimal(board.rules(), board.candidates(), 0).tree.tally().total();
    assert!(found <= tree.tally().total(), "{:?}", board.clues());
    for (reply, next) in tree.branches() {
        let mut board = board.clone();
        board.push(Row { call: map.apply(tree.call()), reply: *reply });
        assert_found_when_relabelled(next, &board, map);
    }
}

#[test]
fn every_large_position_of_a_book_is_found_under_another_labelling() {
    for sources in [&[2, 0, 1][..], &[3, 1, 0, 2], &[1, 4, 3, 0, 2]] {
        let rules = rules(sources.len());
        let map = Relabelling::new(rules, sources, &[7, 2, 9, 0, 4, 1, 8, 3, 6, 5]).unwrap();
        assert_found_when_relabelled(&Plan::book(rules).unwrap().tree, &Board::new(rules), &map);
    }
}

#[test]
fn each_small_named_game_has_a_book_that_the_search_proves_again() {
    for (game, total) in
        [(NamedGame::Baseball, 2337), (NamedGame::Mastermind, 5625), (NamedGame::HitAndBlow, 1446)]
    {
        let rules = game.rules();
        let book = Plan::book(rules).unwrap();
        let mut solver = Solver::new(rules, &rules.codes(), Goal::default());
        while !solver.is_done() {
            solver.step(u64::MAX, &|| false);
        }
        assert_eq!((book.tree.tally().total(), book.proven), (total, true));
        assert_eq!(solver.best().unwrap().tally().total(), total);

        let map = Relabelling::new(
            rules,
            &Vec::from_iter((0..rules.digits() as u8).rev()),
            &Vec::from_iter((0..rules.symbols() as u8).rev()),
        );
        assert_found_when_relabelled(&book.tree, &Board::new(rules), &map.unwrap());
    }
    assert!(NamedGame::ALL.iter().all(|game| Plan::book(game.rules()).is_some_and(|book| book.proven)));
}
