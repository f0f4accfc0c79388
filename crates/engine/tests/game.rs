//! The course of a game, its story and its record.

use numeron_engine::{
    Computer, Danger, Entrant, Forfeit, Game, GameSummary, Language, Level, Lineup, Name, Narrator, Player,
    Record, Revealed, Rng, Secret, SetupError, Stage, Style, Voice, stream,
};
use numeron_rules::{Action, EndReason, Event, HouseRules, Kit, Phase, Rules, Seat, View};
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

fn any_kit(item_costs_turn: bool) -> Rules {
    let house = HouseRules { any_kit: true, item_costs_turn, ..HouseRules::default() };
    Rules::default().with_house(house)
}

fn start(rules: Rules, first: Entrant, second: Entrant, seed: u64) -> Game {
    Game::new(Lineup::new(rules, Some(Seat::First), first, second, seed)).unwrap()
}

#[test]
fn kits_come_before_secrets_and_the_computer_picks_again_at_a_rematch() {
    let kit: Kit = "double,target,slash".parse().unwrap();
    let mut game = start(Rules::default(), Entrant::person(None), Entrant::computer(Level::Classic, None), 1);
    assert!(game.hide(Seat::First, Secret::Drawn).is_err());
    assert_eq!(game.declare_kit(Seat::First, "double,target".parse().unwrap()), Err(SetupError::KitTooSmall));
    game.declare_kit(Seat::First, kit).unwrap();
    assert_eq!(game.stage(), Stage::Secrets);
    game.hide(Seat::First, Secret::InHead).unwrap();

    let mut picked = std::collections::HashSet::new();
    for you in [Seat::First, Seat::Second].repeat(4) {
        let stored = Record::from_json(&game.record().unwrap().to_json()).unwrap();
        let resumed = Game::resume(&stored);
        game = Game::new(resumed.rematch(resumed.lineup().next_seed())).unwrap();
        game.hide(you.other(), Secret::Drawn).unwrap();
        let view = game.view().unwrap();
        assert_eq!(
            (view.seat(), view.kit(view.seat()), view.kit(you).items().count()),
            (you.other(), kit, 3)
        );
        picked.insert(view.kit(you));
    }
    assert!(picked.len() > 1);
}

#[test]
fn two_people_draw_their_own_secrets_and_both_pick_again() {
    let drawing = Entrant::person(None).hiding(Secret::Drawn);
    let mut game = start(Rules::default(), drawing, drawing, 1);
    for seat in Seat::BOTH {
        game.declare_kit(seat, "double,target,slash".parse().unwrap()).unwrap();
    }
    assert_ne!(game.first_secrets().first, game.first_secrets().second);
    let next = Game::new(game.rematch(2)).unwrap();
    assert_eq!((next.stage(), Seat::BOTH.map(|seat| next.waits_for(seat))), (Stage::Kits, [true; 2]));
}

#[test]
fn an_illegal_move_by_the_computer_is_an_error_and_changes_nothing() {
    struct Broken;
    impl Player for Broken {
        fn act(&mut self, _: View<'_>, _: &mut Rng) -> Result<Action, Forfeit> {
            Ok(Action::Double)
        }
    }
    let kit = Some(Kit::default());
    let person = Entrant::person(kit).hiding(Secret::Drawn);
    let mut game = start(Rules::default(), Entrant::computer(Level::Classic, kit), person, 1);
    assert!(matches!(game.ask_computer(&mut Broken), Err(Forfeit::Illegal(Action::Double, _))));
    assert_eq!((game.stage(), game.actions().len()), (Stage::Playing, 0));
}

#[test]
fn every_level_plays_whole_games_by_the_rules() {
    let kit = Some("double,highlow,target,slash,shuffle,change".parse().unwrap());
    for (seed, &level) in (0..).zip(Level::ALL.iter().cycle().take(10)) {
        let entrant = Entrant::computer(level, kit);
        let mut game = start(any_kit(seed % 2 == 1), entrant, entrant, seed);
        let mut computer = Computer::new(Style::Level(level));
        while game.ask_computer(&mut computer).unwrap().is_some() {}
        assert_eq!(game.outcome().unwrap().reason(), EndReason::Hit);
    }
}

/// Random legal actions, corrections included, with the referee as the judge of whose turn it is.
#[test]
fn the_story_only_grows_names_who_acted_and_tells_each_lost_turn() {
    let kit = Some("double,highlow,target,slash,shuffle,change".parse().unwrap());
    let mut lost_turns = 0;
    for seed in 0..150 {
        let mut rng = stream(seed, 0);
        let rules = any_kit(seed % 3 != 0);
        let second = if seed % 2 == 0 { Secret::InHead } else { Secret::Drawn };
        let mut game = start(
            rules,
            Entrant::person(kit).hiding(Secret::Drawn),
            Entrant::person(kit).hiding(second),
            seed,
        );
        let mut known = [Revealed::new(rules), Revealed::new(rules)];
        while let Some(seat) = game.actor().filter(|_| game.actions().len() < 30) {
            let (before, view) = (game.view().unwrap().events().to_vec(), game.referee().unwrap().view(seat));
            let owed = Seat::BOTH.map(|seat| view.loses_turn(seat));
            let mut actions = view.options();
            actions.extend(view.may_call().then(|| Action::Call(*rules.codes().choose(&mut rng).unwrap())));
            if matches!(view.phase(), Phase::Correct(_)) {
                actions = game.corrections(seat).unwrap().1;
            }
            let action = *actions.choose(&mut rng).unwrap();
            game.apply(seat, action).unwrap();

            let (story, view) = (game.view().unwrap().events(), game.referee().unwrap().view(seat));
            assert!(story.starts_with(&before));
            for event in &story[before.len()..] {
                lost_turns += usize::from(matches!(event, Event::LostTurn(_)));
                let &Event::Learnt { by: board, clue, .. } = event else { continue };
                assert!(clue.item().is_none_or(|item| !view.unspent(clue.maker(board)).holds(item)));
                if second == Secret::Drawn {
                    let referee = game.referee().unwrap();
                    let (known, secret) =
                        (&mut known[board as usize], referee.view(board.other()).secret().unwrap());
                    known.learn(clue);
                    for (card, digit) in known.cards.iter().zip(secret.digits()) {
                        assert!(card.digit.is_none_or(|shown| shown == digit));
                        assert!(card.class.is_none_or(|class| class.digits().contains(&digit)));
                    }
                    let span = secret.digits().max().unwrap() - secret.digits().min().unwrap();
                    assert!(known.span.is_none_or(|shown| shown == span));
                    assert!(
                        known.danger != Danger::Critical
                            || referee.view(board).mine().candidates().len() <= 3
                    );
                }
            }
            if !matches!(action, Action::Correct { .. }) && !view.mine().has_hit() && !view.theirs().has_hit()
            {
                let paid =
                    Seat::BOTH.into_iter().filter(|&seat| owed[seat as usize] && !view.loses_turn(seat));
                let told =
                    story[before.len()..].iter().copied().filter(|event| matches!(event, Event::LostTurn(_)));
                assert!(paid.map(Event::LostTurn).eq(told), "seed {seed}");
            }
        }
    }
    assert!(lost_turns > 100, "{lost_turns}");
}

#[test]
fn a_game_between_people_is_played_told_and_stored_without_its_candidates() {
    let rules = Rules::new(6, 10, false).unwrap();
    let entrant = Entrant::person("change".parse().ok()).hiding(Secret::Drawn);
    let mut game = start(rules, entrant, entrant, 1);
    let call = Action::Call(rules.parse_code("012345").unwrap());
    while let Some(seat) = game.actor().filter(|_| game.actions().len() < 6) {
        let action = game.referee().unwrap().view(seat).options().first().copied().unwrap_or(call);
        game.deliver(seat, game.actions().len(), action).unwrap();
    }
    game.time_out(Seat::First);
    let game = Game::resume(&game.record().unwrap());
    let (view, outcome) = (game.view().unwrap(), game.outcome().unwrap());
    assert!(Narrator::of(&game, Language::English).detail(view, outcome).contains("You"));
    assert_eq!(outcome.reason(), EndReason::Clock);
    assert!(!view.mine().holds_candidates() && !view.theirs().holds_candidates());
}

#[test]
fn each_event_is_a_sentence_with_its_subject() {
    let rules = any_kit(true);
    let entrant = |kit: &str, secret| {
        Entrant::person(kit.parse().ok()).hiding(Secret::Chosen(rules.parse_code(secret).unwrap()))
    };
    let mut game = start(rules, entrant("double", "017"), entrant("change", "718"), 0);
    let narrator =
        |lang| Narrator::new(Voice { lang, rules }, Seat::First, Name::You, Name::Computer(Level::Master));
    let mut prompts = Vec::new();
    for action in ["change 719", "double", "demand 2", "012", "345", "719"] {
        prompts.push(narrator(Language::English).prompt(game.referee().unwrap().view(Seat::First)));
        game.apply(game.actor().unwrap(), rules.parse_action(action).unwrap()).unwrap();
    }
    assert_eq!(
        prompts,
        [
            "Master is thinking…",
            "Your call",
            "Master is thinking…",
            "DOUBLE: first of two calls",
            "DOUBLE: second call",
            "Your call again"
        ]
    );
    let told = |lang| {
        Vec::from_iter(
            game.view().unwrap().events().iter().filter_map(|&event| narrator(lang).sentence(event)),
        )
    };
    assert_eq!(
        told(Language::English),
        [
            "Master changed its third card to another HIGH digit (5–9).",
            "You used DOUBLE.",
            "You showed your second card: it is 1.",
            "You call 012: 1 EAT 0 BITE.",
            "You call 345: 0 EAT 0 BITE.",
            "Master loses a turn for defending.",
            "You call 719: 3 EAT 0 BITE.",
            "3 EAT. You win!"
        ]
    );
    assert_eq!(told(Language::Japanese)[0], "名人が自分の 3 枚目を、別の HIGH（5–9）の数字に交換しました。");
}

fn fixture_with(field: &str, value: Value) -> Value {
    let mut record: Value = serde_json::from_str(include_str!("fixtures/record-1.json")).unwrap();
    record[field] = value;
    record
}

#[test]
fn a_record_is_checked_however_it_is_read() {
    for (field, value) in [
        ("actions", json!([["second", "012"], ["second", "012"]])),
        ("secrets", json!({"first": "011", "second": null})),
        ("version", json!(3)),
        ("started", json!("2026-99-25T09:30:00Z")),
        ("started", json!("2026-02-30T09:30:00Z")),
        ("started", json!("2026-12-25T09:30:00")),
        ("timed_out", json!(true)),
        ("names", json!({"first": "\u{1b}[2J", "second": "Mei"})),
    ] {
        let record = fixture_with(field, value);
        assert!(Record::from_json(&record.to_string()).is_err(), "{record}");
        assert!(serde_json::from_value::<Record>(record).is_err());
    }
    for (written, kept) in [
        ("2027-01-01T06:30:00+09:00", "2026-12-31T21:30:00Z"),
        ("2026-12-25T09:30:00.120Z", "2026-12-25T09:30:00.120Z"),
        ("2026-12-25T09:30:00.000Z", "2026-12-25T09:30:00.000Z"),
    ] {
        let record: Record = serde_json::from_value(fixture_with("started", json!(written))).unwrap();
        assert_eq!(record.started.as_deref(), Some(kept));
    }
}

#[test]
fn a_stored_game_opens_with_a_time_that_an_earlier_release_let_in() {
    let started = Some("2026-99-25T09:30:00Z".to_owned());
    let text = fixture_with("started", json!(started)).to_string();
    assert_eq!(Record::from_stored(&text, started.clone()).unwrap().started, started);
}

#[test]
fn a_record_of_a_room_keeps_its_names_and_its_loss_on_time() {
    let text = include_str!("fixtures/record-1-room.json").trim();
    let record = Record::from_json(text).unwrap();
    assert_eq!(record.to_json(), text.replace("\"version\":1", "\"version\":2"));
    let summary = GameSummary::of(1, &record);
    assert_eq!(
        (summary.ending, summary.opponent.as_deref(), summary.items),
        (Some(EndReason::Clock), Some("Ken"), true)
    );
}
