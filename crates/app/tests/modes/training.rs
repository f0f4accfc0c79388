//! The rank and the course, through a page's requests.

use itertools::Itertools;
use numeron_engine::history::Filing;
use numeron_engine::{Computer, Game, Language, Level, Record, Secret, Topic, Voice, stream};
use numeron_rules::{Action, NamedGame, Rules, Seat};
use serde_json::{Value, json};

use crate::at;
use crate::page::Page;

/// The secret of the scripted games, and calls at it.
const SECRET: &str = "718";
const SOUND: [&str; 4] = ["012", "034", "156", "718"];
const CARELESS: [&str; 5] = ["012", "034", "012", "034", "718"];

fn solo(calls: &[&str]) -> Record {
    let rules = Rules::default();
    let mut game = Game::solo(rules, Secret::Chosen(rules.parse_code(SECRET).unwrap()), 1).unwrap();
    for call in calls {
        game.apply(Seat::First, rules.parse_action(call).unwrap()).unwrap();
    }
    game.unrated = false;
    game.record().unwrap()
}

impl Page {
    /// Keeps so many copies of a game, a minute apart, and returns the number of the last.
    fn keep(&mut self, count: usize, record: &Record) -> usize {
        for _ in 0..count {
            let (mut record, minute) = (record.clone(), self.games.0.len());
            record.started = Some(format!("2026-12-20T{:02}:{:02}:00Z", minute / 60, minute % 60));
            self.games.0.push(Some(record));
        }
        self.games.1 =
            format!("2026-12-20T{:02}:{:02}:00Z", self.games.0.len() / 60, self.games.0.len() % 60);
        self.games.0.len() - 1
    }

    fn played_by(&mut self, name: &str, count: u64) {
        let mut player = Computer::new(name.parse().unwrap());
        for seed in 0..count {
            let (mut game, rng) =
                (Game::solo(Rules::default(), Secret::Drawn, seed).unwrap(), &mut stream(seed, 99));
            while !game.is_over() {
                game.ask(&mut player, rng).unwrap();
            }
            self.keep(1, &game.record().unwrap());
        }
    }

    /// Asks until no game is waiting to be judged.
    fn judged(&mut self, request: Value) -> Value {
        (0..100).map(|_| self.ask(request.clone())).find(|answer| answer["waiting"] == 0).unwrap()
    }

    fn form(&mut self) -> Value {
        self.judged(json!({"type": "progress"}))["form"].take()
    }

    fn rank_step(&mut self) -> u64 {
        self.form()["rank"]["step"].as_u64().unwrap()
    }
}

#[test]
fn a_first_rank_comes_after_five_games_and_is_steady_after_fifteen() {
    let mut page = Page::default();
    let id = page.keep(4, &solo(&CARELESS));
    let moved = |page: &mut Page, id| page.judged(json!({"type": "rank", "id": id}))["movement"].take();
    assert_eq!(
        at(&moved(&mut page, id), "rank sentence"),
        json!([null, "One more game, and you have a rank."])
    );
    let id = page.keep(1, &solo(&CARELESS));
    assert_eq!(at(&moved(&mut page, id), "promoted rank/games rank/provisional"), json!([true, 5, true]));
    page.keep(10, &solo(&CARELESS));
    assert_eq!(page.form()["rank"]["provisional"], false);
    assert_eq!(page.form()["steps"].as_array().unwrap().len(), 11);
    let other = json!({"type": "progress", "rules": {"game": "baseball"}});
    assert_eq!(page.ask(other)["form"]["rank"], json!(null));

    let promotion = (0..15).map(|_| page.keep(1, &solo(&SOUND))).last().unwrap();
    let Value::Array(ranks) = at(&moved(&mut page, promotion), "before rank") else { panic!() };
    let height = |rank: &Value| (rank["step"].as_u64(), rank["percent"].as_u64());
    assert!(height(&ranks[0]) < height(&ranks[1]));
}

#[test]
fn old_games_are_judged_a_few_at_a_time_and_once() {
    let mut page = Page::default();
    page.keep(12, &solo(&SOUND));
    let waiting = [0, 1].map(|_| page.ask(json!({"type": "overview"}))["waiting"].take());
    assert_eq!(waiting, [2, 0]);
    // Were a record read again, this would change the rank.
    let rank = page.form()["rank"].take();
    page.games.0.fill(Some(solo(&CARELESS)));
    assert_eq!(page.form()["rank"], rank);
}

#[test]
fn a_stored_judgement_opens_and_changes_only_with_its_edition() {
    let stored = include_str!("../../../engine/tests/fixtures/summary-5.json").trim_end();
    let mut page = Page::default();
    page.keep(5, &solo(&SOUND));
    for id in 0..5 {
        page.games.2.insert(id, Filing { summary: stored.to_owned(), ..Filing::of(&solo(&CARELESS)) });
    }
    assert_eq!(at(&page.form(), "rank/name habits/0/step"), json!(["20 kyu", "overlooked"]));
    let id = page.keep(1, &solo(&CARELESS)) as u32;
    page.form();
    assert_eq!((Filing::EDITION, page.games.2[&id].summary.as_str()), (5, stored));
}

#[test]
fn a_game_with_items_is_judged_once_and_counts_whatever_was_played() {
    let mut page = Page::default();
    for seed in 0..12 {
        let seed = seed.to_string();
        let game = page.ask(json!({"type": "new", "level": "beginner", "seat": "first", "secret": "017", "kit": "target", "seed": seed}));
        page.play(game, &["012", "target 6", "012"]);
    }
    assert_eq!(page.form()["rank"]["games"], 12);
}

#[test]
fn leaving_hides_no_slip_and_neither_obvious_calls_nor_unrated_games_count() {
    let rank_after = |more: Record| {
        let mut page = Page::default();
        page.keep(5, &solo(&SOUND));
        page.keep(5, &more);
        at(&page.form(), "rank/step rank/percent")
    };
    let clean = rank_after(solo(&[SECRET]));
    let mut unrated = solo(&CARELESS);
    unrated.unrated = true;
    assert_eq!(rank_after(unrated), clean);
    let left = rank_after(solo(&CARELESS[..4]));
    assert!(left[0].as_u64() < clean[0].as_u64());
    assert_eq!(rank_after(solo(&[&CARELESS[..4], &["resign"]].concat())), left);
    // After these only the secret is left, so to call it adds nothing.
    let cornered = ["012", "345", "678", "781", "817"];
    assert_eq!(rank_after(solo(&cornered)), rank_after(solo(&[&cornered[..], &[SECRET]].concat())));
}

#[test]
fn the_levels_stand_where_they_are_shown_and_the_opponent_follows_the_rank() {
    for level in [Level::Beginner, Level::Classic, Level::Expert] {
        let mut page = Page::default();
        page.played_by(&level.to_string(), 20);
        assert!(page.rank_step().abs_diff(level.step(NamedGame::Numeron).into()) <= 2, "{level}");
        let offered = if level == Level::Expert { Level::ALL[Level::ALL.len() - 1] } else { level };
        assert_eq!(page.ask(json!({"type": "overview"}))["level"], json!(offered));
        assert_eq!(page.form()["habits"] == json!([]), level == Level::Expert);
    }
}

#[test]
fn a_result_offers_the_level_of_the_rank_but_not_inside_a_series() {
    let mut page = Page::default();
    page.played_by("casual", 20);
    for (level, first_to, offered) in
        [("beginner", None, Some("casual")), ("beginner", Some(2), None), ("casual", None, None)]
    {
        let game = page
            .ask(json!({"type": "new", "level": level, "seat": "first", "seed": "1", "first_to": first_to}));
        let id = page.play(game, &["012", "345", "resign"])["id"].take();
        assert_eq!(page.judged(json!({"type": "rank", "id": id}))["movement"]["next_level"], json!(offered));
    }
}

#[test]
fn a_player_who_follows_the_tips_loses_nothing_and_has_no_habit() {
    let (mut page, rules) = (Page::default(), Rules::default());
    let (tip, secret) = (page.ask(json!({"type": "tip", "index": 0})), rules.parse_code(SECRET).unwrap());
    for first in ["012", "710", "871", "781", "180", "734", "701", "345"] {
        let reply = rules.parse_code(first).unwrap().score(secret).to_string();
        let advised = tip["tip"]["rows"].as_array().unwrap().iter().find(|row| row[0] == reply).unwrap();
        // The tips are for a first call of 012.
        let names = first.chars().chain("0123456789".chars()).unique().collect_vec();
        let second =
            advised[2].as_str().unwrap().bytes().map(|digit| names[usize::from(digit - b'0')]).join("");
        page.keep(1, &solo(&[first, &second]));
    }
    assert_eq!(at(&page.form(), "rank/name habits"), json!(["7 dan", []]));
}

#[test]
fn a_rut_is_named_with_its_calls() {
    let mut page = Page::default();
    page.keep(3, &solo(&["781", "456", "718"]));
    let habit = at(&page.form()["habits"][0], "step sentence example/index");
    assert_eq!(
        habit,
        json!(["second-call", "You followed 781 with 456 in 3 of 3 games, whatever the reply.", 1])
    );
}

#[test]
fn the_calendar_shows_the_days_played_and_a_missed_secret_mends_no_streak() {
    let mut page = Page::default();
    page.keep(2, &solo(&SOUND));
    // Somewhere on earth it is still the 19th, and the try was begun in time.
    page.daily("2026-12-19", &[]);
    let game = page.ask(json!({"type": "solo", "daily": "2026-12-19", "missed": true}));
    page.win(game);
    assert_eq!(page.ask(json!({"type": "daily", "game": "numeron", "today": "2026-12-20"}))["streak"], 0);
    let mut days =
        |utc_offset| page.ask(json!({"type": "progress", "utc_offset": utc_offset}))["days"].take();
    assert_eq!(
        at(&days(0), "27/date 27/games 26/games 26/secret 26/rated"),
        json!(["2026-12-20", 2, 0, "win", false])
    );
    assert_eq!(at(&days(-60), "27/date 27/games"), json!(["2026-12-19", 2]));
}

/// An answer that the exercise takes, and one that it does not.
fn right_and_wrong(topic: Topic, position: u32) -> [String; 2] {
    let exercise = topic.exercise(position, Voice::default()).unwrap();
    let (rules, board) = (exercise.board.rules(), &exercise.board);
    let mut answers = exercise.options().into_iter().map(|(answer, _)| answer).collect_vec();
    if answers.is_empty() {
        let named = exercise.solution[0].split([' ', ':']).filter_map(|word| rules.parse_code(word).ok());
        let calls = named.chain(board.candidates().iter().copied()).chain(rules.calls());
        answers = calls.map(|call| rules.spell(Action::Call(call)).to_string()).collect();
    }
    let find = |is_right| answers.iter().find(|answer| exercise.check(answer).unwrap().is_none() == is_right);
    [true, false].map(|is_right| find(is_right).unwrap_or_else(|| panic!("{topic} {position}")).clone())
}

#[test]
fn every_step_sets_a_position_that_uses_its_technique_and_can_be_got_right_and_wrong() {
    for (topic, position) in Topic::all().zip(0..) {
        right_and_wrong(topic, position);
        let exercise =
            topic.exercise(position, Voice { lang: Language::Japanese, ..Voice::default() }).unwrap();
        if exercise.hint.is_none() {
            assert!(
                exercise.steps.iter().any(|step| step.technique.to_string() == topic.to_string()),
                "{topic}"
            );
        }
    }
}

#[test]
fn a_step_is_passed_unaided_and_comes_back_with_its_slip() {
    let mut page = Page::default();
    page.keep(2, &solo(&CARELESS));
    let topic = Topic::named("overlooked").unwrap();
    let mut kept = json!("");
    let mut ask = |page: &mut Page, mut request: Value| {
        (request["kept"], request["step"]) = (kept.clone(), json!("overlooked"));
        let answer = page.ask(request);
        kept = answer["kept"].clone();
        answer
    };
    let standing = format!("syllabus/next syllabus/steps/{}/state", topic.index());
    assert_eq!(at(&ask(&mut page, json!({"type": "course"})), &standing), json!(["overlooked", "habit"]));

    // Each is what comes before the right answer, and the run after it.
    let mut positions = Vec::new();
    for (first, run) in [("", 1), ("hint", 0), ("", 1), ("wrong", 0), ("", 1), ("right", 2), ("", 3)] {
        let position = ask(&mut page, json!({"type": "exercise"}))["position"].as_u64().unwrap() as u32;
        assert_eq!(ask(&mut page, json!({"type": "exercise"}))["position"], position);
        let [right, wrong] = right_and_wrong(topic, position);
        let answer =
            [("right", &right), ("wrong", &wrong)].iter().find(|it| it.0 == first).map(|it| it.1.clone());
        ask(
            &mut page,
            json!({"type": "exercise", "position": position, "answer": answer, "helped": first == "hint"}),
        );
        let solved = ask(&mut page, json!({"type": "exercise", "position": position, "answer": right}));
        assert_eq!(at(&solved, "puzzle/objection step/run"), json!([null, run]), "{first}");
        positions.push(position);
    }
    assert!(positions.iter().all_unique());
    assert_eq!(at(&ask(&mut page, json!({"type": "course"})), &standing), json!(["early-gamble", "passed"]));
    page.keep(2, &solo(&CARELESS));
    assert_eq!(at(&ask(&mut page, json!({"type": "course"})), &standing), json!(["overlooked", "back"]));
}

#[test]
fn a_kept_course_opens_whole_and_a_damaged_one_is_refused() {
    let (mut page, kept) = (Page::default(), include_str!("../../../engine/tests/fixtures/course-1.txt"));
    let course = page.ask(json!({"type": "course", "kept": kept}));
    assert_eq!(at(&course, "kept syllabus/steps/0/state syllabus/steps/1/run"), json!([kept, "passed", 2]));
    assert_eq!(page.ask(json!({"type": "exercise", "kept": kept, "step": "elimination"}))["position"], 41);
    for damaged in
        [kept.replace("course 1", "course 2"), kept.replace(" 2 ", " 9 "), kept.replace("blank", "x")]
    {
        assert_eq!(page.ask(json!({"type": "course", "kept": damaged}))["code"], "invalid");
    }
    assert_eq!(page.ask(json!({"type": "exercise", "kept": "", "step": "27"}))["code"], "invalid");
}
