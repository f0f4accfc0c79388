//! Solo games, the daily secret, one phone, series and the ladder, as a page asks for them.

mod links;
#[path = "../page/mod.rs"]
mod page;
mod rival;
mod training;

use numeron_engine::{Day, Game, Record, Secret, Strategy, any_code, strategy_for, stream};
use numeron_rules::{Action, Code, NamedGame, Rules, Seat};
use page::Page;
use serde_json::{Value, json};

impl Page {
    fn play(&mut self, mut game: Value, actions: &[&str]) -> Value {
        for action in actions {
            game = self.ask(json!({"type": "act", "id": game["id"], "step": game["step"], "action": action}));
        }
        game
    }

    fn daily(&mut self, date: &str, actions: &[&str]) -> Value {
        let game = self.ask(json!({"type": "solo", "game": "numeron", "daily": date}));
        self.play(game, actions)
    }

    /// Wins a game against the computer, whose secret the store gives away.
    fn win(&mut self, game: Value) -> Value {
        let record = self.games.0[game["id"].as_u64().unwrap() as usize].clone().unwrap();
        self.play(game, &[&record.rules().spell(record.secrets()[record.you().other()].unwrap()).to_string()])
    }

    fn in_progress(&mut self) -> Value {
        self.ask(json!({"type": "overview"}))["in_progress"]["id"].take()
    }
}

/// The values at these paths.
fn at(value: &Value, paths: &str) -> Value {
    paths
        .split(' ')
        .map(|path| value.pointer(&format!("/{path}")).unwrap_or_else(|| panic!("{path}: {value}")).clone())
        .collect()
}

#[test]
fn the_daily_secrets_never_change() {
    let day: Day = "2026-12-25".parse().unwrap();
    let secrets = NamedGame::ALL.iter().map(|&game| game.rules().spell(day.secret(game)).to_string());
    assert_eq!(Vec::from_iter(secrets), ["458", "0418", "821", "RBPO", "WBGR"]);
    assert_eq!(" ２０２６/12/25".parse(), Ok(day));
    for text in ["", "2026-02-30", "26-12-25", "2026-12-25-1", "12/25/2026", "2026-12"] {
        assert!(text.parse::<Day>().is_err(), "{text}");
    }
}

fn par(rules: Rules, secret: Code, first_call: Code) -> u32 {
    let mut game = Game::solo(rules, Secret::Chosen(secret), 0).unwrap();
    game.apply(Seat::First, Action::Call(first_call)).unwrap();
    game.deliver(Seat::First, 0, Action::Resign).unwrap();
    game.scorecard().unwrap().par
}

#[test]
fn par_is_the_optimal_strategy_from_any_first_call_that_it_can_be_relabelled_to() {
    for (game, other_call) in [
        (NamedGame::Numeron, "905"),
        (NamedGame::Baseball, "731"),
        (NamedGame::HitAndBlow, "WYBG"),
        (NamedGame::Mastermind, "POYO"),
    ] {
        let rules = game.rules();
        let tree = strategy_for(rules, Strategy::Optimal, 0).tree;
        for secret in (0..20).map(|seed| any_code(rules, &mut stream(seed, 0))) {
            let walk = std::iter::successors(Some(&tree), |node| node.after(node.call().score(secret)));
            assert_eq!(par(rules, secret, tree.call()) as usize, walk.count(), "{game} {secret:?}");
        }
        let call = rules.parse_code(other_call).unwrap();
        let total: u32 = rules.codes().into_iter().map(|secret| par(rules, secret, call)).sum();
        assert_eq!((par(rules, call, call), u64::from(total)), (1, tree.tally().total()), "{game}");
    }
    let rules = NamedGame::Mastermind.rules();
    let same = rules.parse_code("RRRR").unwrap();
    assert!(par(rules, same, same) > 1);
    let bookless = Rules::new(3, 5, false).unwrap();
    assert!(bookless.codes().into_iter().all(|secret| par(bookless, secret, secret) == 1));
}

#[test]
fn a_solo_game_hides_its_secret_and_ends_with_par_and_a_one_sided_review() {
    let mut page = Page::default();
    let game = page.daily("2026-12-25", &["012", "485"]);
    assert_eq!(
        at(&game, "mode level their_secret table/theirs/rows table/prompt solo/par solo/date"),
        json!(["daily", null, null, [], "Your call", null, "2026-12-25"])
    );
    let export = page.ask(json!({"type": "export", "id": game["id"]}))["record"].take();
    assert!(!export.as_str().unwrap().contains("458"), "{export}");
    assert_eq!(Record::from_json(export.as_str().unwrap()).unwrap().log().entries().len(), 2);
    assert!(page.ask(json!({"type": "hint", "id": game["id"]}))["advice"]["win"].is_null());

    let over = page.play(game, &["458"]);
    let share =
        format!("Numer0n 2026-12-25\n3 calls, par {}, 1 hint\n⬜⬜⬜\n🟩🟨🟨\n🟩🟩🟩", over["solo"]["par"]);
    assert_eq!(
        at(&over, "their_secret table/result table/ending/headline solo/share"),
        json!(["458", "win", "3 EAT. You found it!", share])
    );
    assert_eq!(page.daily("2026-12-25", &[]), over);
    assert_eq!(
        at(&page.ask(json!({"type": "review", "id": over["id"]})), "race progress/total"),
        json!([false, 3])
    );
    assert_eq!(page.ask(json!({"type": "challenge", "id": over["id"]}))["code"], "invalid");

    let colours = page.ask(json!({"type": "solo", "game": "mastermind", "daily": "2026-12-25"}));
    let over = page.play(colours, &["RPBG", "resign"]);
    assert_eq!(at(&over, "their_secret table/ending/headline"), json!(["RBPO", "You gave up."]));
    assert!(over["solo"]["share"].as_str().unwrap().ends_with("\n●○○·"), "{over}");
}

#[test]
fn a_daily_secret_waits_for_its_day_and_stays_until_that_is_over() {
    let mut page = Page::default();
    page.games.1 = "2026-12-25T09:00:00Z".to_owned();
    assert_eq!(page.daily("2026-12-26", &[])["error"], "That day has not come yet.");
    let delete = json!({"type": "delete", "id": page.daily("2026-12-25", &["resign"])["id"]});
    assert_eq!(page.ask(delete.clone())["code"], "invalid");
    page.games.1 = "2026-12-26T12:00:00Z".to_owned();
    assert_eq!(page.ask(delete)["deleted"], 0);

    page.daily("2026-12-24", &["951"]);
    page.games.0[1].as_mut().unwrap().started = Some(page.games.1.clone());
    assert_eq!(page.ask(json!({"type": "daily", "game": "numeron", "today": "2026-12-25"}))["streak"], 0);
}

#[test]
fn a_streak_lasts_while_today_is_open_and_solo_games_are_no_duels() {
    let mut page = Page::default();
    page.daily("2026-12-22", &["461"]);
    page.daily("2026-12-23", &["012", "834"]);
    page.daily("2026-12-24", &["951"]);
    let results = |page: &mut Page, game: &str, today: &str| {
        at(
            &page.ask(json!({"type": "daily", "game": game, "today": today})),
            "streak best_streak played by_calls",
        )
    };
    assert_eq!(results(&mut page, "numeron", "2026-12-25"), json!([3, 3, 3, [2, 1]]));
    assert_eq!(results(&mut page, "numeron", "2026-12-26"), json!([0, 3, 3, [2, 1]]));
    assert_eq!(results(&mut page, "baseball", "2026-12-25"), json!([0, 0, 0, []]));
    page.daily("2026-12-25", &["012", "resign"]);
    assert_eq!(results(&mut page, "numeron", "2026-12-25"), json!([0, 3, 4, [2, 1]]));
    page.daily("2026-12-26", &["903"]);
    assert_eq!(
        page.ask(json!({"type": "daily", "game": "numeron", "today": "2026-12-26"})),
        json!({"streak": 1, "best_streak": 3, "played": 5, "by_calls": [3, 1], "today": {"id": 4, "result": "win", "calls": 1}})
    );
    assert_eq!(
        at(
            &page.ask(json!({"type": "history"}))["stats"],
            "total/games levels modes/0/group modes/0/wins solo/0/group solo/0/losses"
        ),
        json!([0, [], "daily", 4, "numeron", 1])
    );
}

#[test]
fn two_players_share_a_phone_with_items_over_a_series() {
    let mut page = Page::default();
    let start = page.ask(json!({
        "type": "phone", "names": {"me": "Ken", "them": " "}, "secrets": {"me": "017", "them": "718"},
        "kit": "double,target,shuffle", "first_to": 2,
    }));
    assert_eq!(
        at(&start, "table/secret table/my_move table/mine/remaining table/prompt"),
        json!([null, false, null, "Player 2: Defend before Ken calls?"])
    );
    assert!(start["table"]["options"].as_array().unwrap().iter().any(|option| option["secret"] == "871"));
    let moved = page.play(start.clone(), &["shuffle 871"]);
    assert_eq!(at(&moved, "phone/secrets table/my_move"), json!([{"me": "017", "them": "871"}, true]));
    assert_eq!(page.play(start, &["shuffle 871"]), moved);
    assert_eq!(page.ask(json!({"type": "hint", "id": 0}))["code"], "invalid");
    let rematch = |id: u32| json!({"type": "rematch", "id": id, "secrets": {"me": "123", "them": "456"}});
    assert_eq!(page.ask(rematch(0))["code"], "invalid");

    let over = page.play(moved, &["871"]);
    assert_eq!(
        at(&over, "table/ending/headline table/secret series/me series/result"),
        json!(["3 EAT. Ken wins!", "017", 1, null])
    );
    assert_eq!(page.in_progress(), 0);
    let second = page.ask(rematch(0));
    assert_eq!(
        at(&second, "phone table/prompt series/me"),
        json!([{"names": {"me": "Ken", "them": "Player 2"}, "secrets": {"me": "123", "them": "456"}}, "Ken: Defend before Player 2 calls?", 1])
    );
    assert_eq!((page.ask(rematch(0)), page.in_progress()), (second, json!(1)));
    let over = page.ask(json!({"type": "act", "id": 1, "step": 0, "action": "resign", "side": "them"}));
    assert_eq!(at(&over, "series/result series/sentence"), json!(["win", "Ken takes the series 2–0."]));
    assert!(page.in_progress().is_null());
    assert_eq!(at(&page.ask(rematch(1)), "series/first_to series/me"), json!([2, 0]));
}

#[test]
fn a_series_keeps_its_level_to_the_end() {
    let mut page = Page::default();
    let new = |level: &str, first_to: Option<u32>| json!({"type": "new", "level": level, "seat": "first", "seed": "1", "first_to": first_to});
    for first_to in [0, 100] {
        assert_eq!(page.ask(new("beginner", Some(first_to)))["code"], "invalid");
    }
    let first = page.ask(new("beginner", Some(2)));
    assert_eq!(page.win(first)["series"]["me"], 1);
    let second = page.ask(json!({"type": "rematch", "id": 0, "level": "master"}));
    assert_eq!(at(&second, "level table/events/0/by"), json!(["beginner", "them"]));
    assert_eq!(page.win(second)["series"]["sentence"], "You take the series 2–0!");
}

#[test]
fn records_of_version_2_open_whole_and_a_mode_that_does_not_fit_is_refused() {
    let lines = Vec::from_iter(include_str!("../../../engine/tests/fixtures/records-2-modes.jsonl").lines());
    for line in &lines {
        assert_eq!(Record::from_json(line).unwrap().to_json(), *line);
    }
    let mut page = Page::default();
    assert_eq!(page.ask(json!({"type": "import", "text": lines.join("\n")}))["added"], 4);
    let shown =
        [(0, "table/mine/rows/1/text"), (1, "solo/par"), (2, "solo/challenger/name"), (3, "series/them")];
    let shown =
        shown.map(|(id, path)| at(&page.ask(json!({"type": "game", "id": id})), &format!("mode {path}")));
    assert_eq!(json!(shown), json!([["solo", "345=0-0"], ["daily", 1], ["challenge", "Ken"], ["phone", 1]]));
    for (line, sound, unsound) in [
        (0, r#""you":"first""#, r#""you":"second""#),
        (0, r#"["first","345"]"#, r#"["second","resign"]"#),
        (1, r#""par":1"#, r#""par":0"#),
        (1, r#"2026-12-25"}"#, r#"2026-13-25"}"#),
        (2, "Ken", r"\u001b"),
        (3, r#""first_to":3"#, r#""first_to":1"#),
    ] {
        assert!(Record::from_json(&lines[line].replace(sound, unsound)).is_err(), "{unsound}");
    }
}

#[test]
fn a_start_that_comes_twice_makes_one_game_which_is_listed_once_it_is_begun() {
    let pair = |me, them| json!({"me": me, "them": them});
    for start in [
        json!({"type": "new", "level": "master", "seat": "second", "secret": "017", "kit": "slash,change", "first_to": 2}),
        json!({"type": "phone", "names": pair("Aki", "Ben"), "secrets": pair("017", "718")}),
        json!({"type": "solo"}),
    ] {
        let mut page = Page::default();
        let game = page.ask(start.clone());
        assert_eq!(page.ask(start.clone()), game);
        assert_eq!(at(&page.ask(json!({"type": "history"})), "count games"), json!([0, []]));
        assert_eq!(page.in_progress().is_null(), start["type"] == "solo");
        let action = if game["table"]["phase"] == "defend" { "pass" } else { "345" };
        page.play(game, &[action]);
        assert_eq!(page.ask(start)["id"], 1);
        assert_eq!(page.ask(json!({"type": "history"}))["count"], 1);
    }
}

#[test]
fn other_secrets_for_a_game_of_a_series_that_has_begun_are_turned_down() {
    let (mut page, pair) = (Page::default(), |me, them| json!({"me": me, "them": them}));
    let game = page.ask(
        json!({"type": "phone", "names": pair("Aki", "Ben"), "secrets": pair("017", "718"), "first_to": 2}),
    );
    page.play(game, &["718"]);
    for (secrets, is_stale) in
        [(pair("789", "012"), false), (pair("789", "012"), false), (pair("246", "135"), true)]
    {
        let next = page.ask(json!({"type": "rematch", "id": 0, "secrets": secrets}));
        assert_eq!(at(&next, "id stale phone/secrets"), json!([1, is_stale, pair("789", "012")]));
    }
    assert_eq!(page.ask(json!({"type": "game", "id": 0}))["sequel"], 1);
}

#[test]
fn a_choice_that_has_no_answer_has_no_luck() {
    let mut choices = Vec::new();
    for (seed, digits) in [(5, 3), (6, 3), (7, 3), (8, 4)] {
        let mut page = Page::default();
        let (rules, secret) = (json!({"digits": digits}), &"5839"[..digits]);
        let terms = json!({"type": "new", "rules": rules, "level": "master", "seat": "first", "secret": secret,
            "kit": "double,highlow,shuffle", "seed": seed.to_string()});
        let mut game = page.ask(terms);
        let mut script =
            [&"0124"[..digits], "highlow", &"3457"[..digits], "double", &"6789"[..digits]].into_iter();
        while game["table"]["result"].is_null() {
            let action = match game["table"]["phase"].as_str().unwrap() {
                "call" => script.next().unwrap_or("resign").to_owned(),
                _ => game["table"]["options"].as_array().unwrap().last().unwrap()["action"]
                    .as_str()
                    .unwrap()
                    .to_owned(),
            };
            game = page.play(game, &[&action]);
        }
        for made in page.ask(json!({"type": "review", "id": 0}))["moves"].as_array().unwrap().windows(2) {
            if ["pass", "double", "shuffle"].contains(&made[0]["call"].as_str().unwrap()) {
                assert!(made[0]["luck"].as_f64().unwrap().abs() < 1e-9, "{}", made[0]);
                choices.push(made[0]["call"].to_string());
            }
        }
    }
    choices.sort();
    choices.dedup();
    assert_eq!(choices.len(), 3, "{choices:?}");
}
