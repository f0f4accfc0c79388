//! The rival, and what any computer says across the table.

use numeron_engine::{
    Dossier, Entrant, Game, GameSummary, Language, Level, Lineup, Mood, Narrator, Record, Secret, any_code,
    stream,
};
use numeron_rules::{Action, Code, Kit, NamedGame, Rules, Seat};

fn code(text: &str) -> Code {
    Rules::default().parse_code(text).unwrap()
}

fn dossier(secrets: &[Code], opening: Code) -> Dossier {
    let mut dossier = Dossier::default();
    secrets.iter().cycle().take(12).for_each(|&secret| dossier.note(Some(secret), Some(opening)));
    dossier
}

/// A game in which the computer calls first.
fn game(rules: Rules, level: Level, secret: Code, kit: Kit, dossier: &Dossier, seed: u64) -> Game {
    let person = Entrant::person(Some(kit)).hiding(Secret::Chosen(secret));
    let lineup = Lineup::new(rules, Some(Seat::Second), person, Entrant::computer(level, Some(kit)), seed);
    let mut game = Game::new(lineup).unwrap();
    game.brief(dossier.clone());
    game
}

/// Plays one action. The person passes or gives way where it can, and else repeats a call that cannot hit.
fn step(game: &mut Game) {
    if game.ask_computer(&mut game.computer()).unwrap().is_none() {
        let (view, theirs) = (game.view().unwrap(), game.first_secrets()[game.you().other()]);
        let miss = game.rules().codes().into_iter().find(|&call| Some(call) != theirs).unwrap();
        let action = if view.may_call() { Action::Call(miss) } else { view.options()[0] };
        game.apply(game.you(), action).unwrap();
    }
}

fn played(mut game: Game) -> Game {
    while !game.is_over() {
        step(&mut game);
    }
    game
}

#[test]
fn without_a_history_it_is_the_master() {
    for (seed, kit) in (0..).zip(["none", "double,target,change"]) {
        let [rival, master] = [Level::Rival, Level::Master].map(|level| {
            played(game(
                Rules::default(),
                level,
                code("017"),
                kit.parse().unwrap(),
                &Dossier::default(),
                seed,
            ))
        });
        assert_eq!((rival.actions(), rival.first_secrets()), (master.actions(), master.first_secrets()));
    }
}

#[test]
fn it_goes_straight_for_a_favourite_under_any_rules() {
    let plain = Rules::default();
    let variants = [
        plain.with_eat_only(true),
        plain.with_equalise(true),
        plain.without_leading_zero().unwrap(),
        plain.with_repeat_calls().unwrap(),
        plain.with_digits(5).unwrap(),
        Rules::new(2, 2, false).unwrap(),
    ];
    let without_items =
        NamedGame::ALL.iter().map(|game| game.rules()).chain(variants).map(|rules| (rules, "none"));
    for (rules, kit) in without_items.chain([(plain, "double,highlow,target")]) {
        let [secret, other, opening] = [0, 1, 2].map(|number| any_code(rules, &mut stream(5, number)));
        let known = dossier(&[secret, other], opening);
        let game = played(game(rules, Level::Rival, secret, kit.parse().unwrap(), &known, 1));
        let board = game.view().unwrap().theirs();
        assert!(board.has_hit() && board.rows().count() <= 2, "{rules:?}: {:?}", board.clues());
    }
}

#[test]
fn a_secret_that_it_does_not_expect_is_found_all_the_same() {
    let known = dossier(&[code("017"), code("718")], code("123"));
    for (seed, kit) in (0..).zip(["none", "double,slash,shuffle"]) {
        let game =
            played(game(Rules::default(), Level::Rival, code("954"), kit.parse().unwrap(), &known, seed));
        assert!(game.view().unwrap().theirs().rows().count() <= 9);
    }
}

#[test]
fn it_never_sees_the_present_secret() {
    let known = dossier(&[code("017"), code("718"), code("345")], code("123"));
    for seed in 0..6 {
        let start = |secret| game(Rules::default(), Level::Rival, secret, Kit::default(), &known, seed);
        let one = played(start(code("962")));
        let clues = one.view().unwrap().theirs().clues();
        // Any secret that gives the same first replies gets the same next call, from the same hiding place.
        for count in 0..clues.len().min(3) {
            let alike = numeron_rules::Board::with_clues(one.rules(), clues[..count].iter().copied());
            let mut other = start(alike.candidates()[0]);
            (0..=2 * count).for_each(|_| step(&mut other));
            assert_eq!(other.actions(), &one.actions()[..=2 * count]);
            assert_eq!(other.first_secrets().first, one.first_secrets().first);
        }
    }
}

#[test]
fn it_hides_from_a_favourite_opening_and_its_games_still_count() {
    let (opening, known) = (code("123"), dossier(&[code("017")], code("123")));
    let start = |seed| game(Rules::default(), Level::Rival, code("017"), Kit::default(), &known, seed);
    let replies = (0..200).map(|seed| opening.score(start(seed).first_secrets().first.unwrap()));
    // By chance 64% of secrets give one of these two replies.
    assert!(replies.filter(|reply| reply.eat() == 0 && reply.bite() < 2).count() > 165);
    assert!(!GameSummary::of(1, &played(start(0)).record().unwrap()).unrated);
}

#[test]
fn a_stored_game_goes_on_the_same_and_a_damaged_dossier_is_refused() {
    let known = dossier(&[code("017"), code("718"), code("345")], code("123"));
    let mut resumed = game(Rules::default(), Level::Rival, code("962"), Kit::default(), &known, 3);
    let whole = played(resumed.clone());
    while !resumed.is_over() {
        resumed = Game::resume(&Record::from_json(&resumed.record().unwrap().to_json()).unwrap());
        step(&mut resumed);
    }
    assert_eq!(resumed.record(), whole.record());

    let json = whole.record().unwrap().to_json();
    let many = format!("[[{}", r#""017","#.repeat(Dossier::GAMES));
    for damage in [r#"[["011","#, &many] {
        let error = Record::from_json(&json.replace(r#""dossier":[["#, &format!(r#""dossier":{damage}"#)));
        assert!(error.unwrap_err().to_string().contains("dossier is not"));
    }
}

#[test]
fn a_stored_game_opens_with_what_the_rival_knew() {
    let stored = include_str!("fixtures/record-2-rival.json").trim_end();
    let game = Game::resume(&Record::from_json(stored).unwrap());
    assert!(game.reading(Language::English).unwrap().contains("You hid 017 in 3 of your last 3 games."));
    assert_eq!(Record::from_json(stored).unwrap().to_json(), stored);
}

#[test]
fn it_tells_what_it_read_only_once_the_game_is_over() {
    let told = |secrets: &str, opening: Option<&str>| {
        let mut known = Dossier::default();
        secrets.split_whitespace().for_each(|secret| known.note(Some(code(secret)), opening.map(code)));
        let mut game = game(Rules::default(), Level::Rival, code("962"), Kit::default(), &known, 0);
        assert_eq!(game.reading(Language::English), None);
        game.apply(game.you(), Action::Resign).unwrap();
        game.reading(Language::English).unwrap().split_once(": ").unwrap().1.to_owned()
    };
    assert_eq!(told("", None), "Nothing yet. It learns from each game that you finish.");
    assert_eq!(told("017 952 386 420", None), "Your last 4 games showed no habit.");
    assert_eq!(
        told("123 564 978 241 836 795 319 682 457 174 928 563", Some("123")),
        "You have not hidden any 0 in 12 games. You opened with 123 in 12 of your last 12 games."
    );
    assert_eq!(told("017 952 017 017", None), "You hid 017 in 3 of your last 4 games.");
    assert_eq!(told("017 952 386 017 952 386", None), "You hid only 3 different codes in your last 6 games.");
    assert_eq!(told("710 752 738 764 790", None), "You put 7 in place 1 in 5 of your last 5 games.");
}

#[test]
fn what_the_computer_says_is_the_same_for_every_secret_that_fits_the_table() {
    let rules = Rules::default();
    let calls = ["012", "345", "678"].map(code);
    let quips = |level, hidden: Code| {
        let person = Entrant::person(Some(Kit::default())).hiding(Secret::Chosen(code("962")));
        let computer = Entrant::computer(level, Some(Kit::default())).hiding(Secret::Chosen(hidden));
        let mut game = Game::new(Lineup::new(rules, Some(Seat::First), person, computer, 1)).unwrap();
        for (call, theirs) in calls.into_iter().zip(["926", "269", "692"].map(code)) {
            game.apply(Seat::First, Action::Call(call)).unwrap();
            game.apply(Seat::Second, Action::Call(theirs)).unwrap();
        }
        Narrator::of(&game, Language::Japanese).quips(game.view().unwrap())
    };
    let fits = |hidden: &Code| calls.iter().all(|call| call.score(*hidden) == call.score(code("359")));
    let alike = Vec::from_iter(rules.codes().into_iter().filter(fits));
    assert!(alike.len() > 1);
    let mut lines = std::collections::HashSet::new();
    for &level in Level::ALL {
        let said = quips(level, alike[0]);
        assert!(alike.iter().all(|&hidden| quips(level, hidden) == said));
        let moods = Vec::from_iter(said.iter().map(|quip| (quip.after, quip.mood)));
        assert_eq!(moods[..4], [(0, Mood::Calm), (1, Mood::Glad), (2, Mood::Glad), (4, Mood::Worried)]);
        assert!(said.into_iter().all(|quip| lines.insert(quip.line)));
    }
}
