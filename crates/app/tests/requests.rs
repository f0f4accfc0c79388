//! The requests, as a page makes them.

mod page;

use page::Page;
use serde_json::{Value, json};

impl Page {
    fn act(&mut self, game: &Value, action: &str) -> Value {
        self.ask(json!({"type": "act", "id": game["id"], "step": game["step"], "action": action}))
    }

    fn practice(&mut self, kit: &str, actions: &[&str], their_actions: &[&str]) -> Value {
        let request = json!({
            "type": "practice", "secret": "017", "their_secret": "718",
            "kit": kit, "their_kit": kit, "actions": actions, "their_actions": their_actions,
        });
        self.ask(request)["table"].take()
    }
}

/// One field of each entry of a list.
fn each(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|entry| entry[field].clone()).collect()
}

#[test]
fn a_refusal_has_a_code_and_a_players_words() {
    let mut page = Page::default();
    for id in [json!(null), json!("abc"), json!(-1), json!(1.5), json!(1_u64 << 32)] {
        let refusal = page.ask(json!({"type": "game", "id": id}));
        assert_eq!(refusal, json!({"error": "This link leads to no game.", "code": "missing"}));
    }
    assert_eq!(page.ask(json!({"type": "game", "id": 7}))["error"], "There is no game 7.");
    assert_eq!(page.ask(json!({"type": "dance"}))["code"], "malformed");
    for kind in ["check", "new"] {
        let refusal = page
            .ask(json!({"type": kind, "level": "classic", "kit": "double,target", "tv": true, "lang": "ja"}));
        assert!(
            refusal["code"] == "invalid" && refusal["error"].as_str().unwrap().contains("アイテム"),
            "{refusal}"
        );
    }
    let checked = page.ask(json!({"type": "check", "rules": {"digits": 4, "symbols": 3, "repeats": true}}));
    assert_eq!(
        json!(["symbols", "length", "once"].map(|field| &checked["keypad"][field])),
        json!([["0", "1", "2"], 4, false])
    );
    assert_eq!(checked["drawn"].as_str().unwrap().len(), 4);
}

#[test]
fn a_repeat_counts_once_a_stale_call_says_so_and_resigning_always_holds() {
    let mut page = Page::default();
    let start = page.ask(json!({"type": "new", "level": "beginner", "seat": "first", "seed": "1"}));
    let played = page.act(&start, "012");
    assert_eq!((&played["stale"], &played["opponent"]), (&json!(false), &json!("Beginner")));
    assert_eq!(page.act(&start, "012"), played);
    let stale = page.act(&start, "345");
    assert_eq!((&stale["stale"], &stale["table"]), (&json!(true), &played["table"]));

    page.ask(json!({"type": "hint", "id": start["id"]}));
    let overview = page.ask(json!({"type": "overview"}));
    assert_eq!((&overview["in_progress"]["hints"], &overview["level"]), (&json!(1), &json!("beginner")));
    let over = page.act(&start, "resign");
    assert_eq!(
        json!([over["stale"], over["hints"], over["table"]["ending"]["reason"]]),
        json!([false, 1, "resignation"])
    );
    assert_eq!(over["seals"][0]["secret"], over["their_secret"]);
    assert_eq!(page.ask(json!({"type": "overview"}))["in_progress"], json!(null));
}

#[test]
fn a_rematch_swaps_the_seats_and_takes_a_secret_and_a_level() {
    let mut page = Page::default();
    let kit = "double,target,slash";
    let first = page.ask(
        json!({"type": "new", "level": "casual", "seat": "second", "secret": "head", "kit": kit, "tv": true}),
    );
    let rematches = [0; 4].map(|_| page.ask(json!({"type": "rematch", "id": first["id"]})));
    assert!(rematches.iter().all(|game| game["table"]["secret"].is_null() && game["tv"] == true));
    assert!(
        rematches.iter().any(|game| game["table"]["theirs"]["items"] != first["table"]["theirs"]["items"])
    );
    let next = page.ask(json!({"type": "rematch", "id": first["id"], "secret": "017", "level": "expert"}));
    assert_eq!(
        json!([next["level"], next["table"]["secret"], next["table"]["prompt"]]),
        json!(["expert", "017", "Your call"])
    );
}

#[test]
fn an_answer_for_a_secret_in_the_head_can_be_undone() {
    let mut page = Page::default();
    let asked = page.ask(json!({"type": "new", "level": "classic", "seat": "second", "secret": "head"}));
    let (call, options) = (asked["table"]["asked_call"].as_str().unwrap(), &asked["table"]["options"]);
    assert_eq!(asked["table"]["prompt"], format!("Classic calls {call}. Your reply?"));
    assert_eq!(
        each(options, "ends_game"),
        json!([false, false, false, false, false, false, false, false, true])
    );
    let answered = page.act(&asked, options[0]["action"].as_str().unwrap());
    let undo = &answered["table"]["undo"]["options"];
    assert_eq!((undo.as_array().unwrap().len(), &undo[0]["caption"]), (8, &json!("0 EAT 1 BITE")));
    let mended = page.act(&answered, undo[0]["action"].as_str().unwrap());
    assert_eq!(each(&mended["table"]["events"], "kind"), json!(["call", "corrected"]));
    assert_eq!(each(&mended["table"]["theirs"]["rows"], "bite"), json!([1]));
}

#[test]
fn rows_say_who_played_and_what_is_still_known() {
    let table = Page::default().practice(
        "double,highlow,change",
        &["highlow", "012", "pass", "demand 2"],
        &["pass", "double", "345", "678", "change 719"],
    );
    let rows = &table["mine"]["rows"];
    assert_eq!(each(rows, "brief"), json!(["You: HIGH&LOW", "", "Coach: DOUBLE", "Coach changed card 3"]));
    assert_eq!(each(rows, "by"), json!(["me", "me", "them", "them"]));
    assert_eq!(each(rows, "moves_secret"), json!([false, false, false, true]));
    assert_eq!(each(&rows[3]["known"]["cards"], "symbol"), json!([null, "1", null]));
    assert_eq!(each(&rows[3]["known"]["cards"], "class"), json!(["high", "low", "high"]));
    assert_eq!(
        json!([table["mine"]["places"][1][1], table["mine"]["places"][0][0], table["mine"]["places"][0][7]]),
        json!(["in", "out", "open"])
    );
    assert_eq!(
        each(&table["events"], "kind"),
        json!(["item", "call", "item", "shown", "call", "call", "item"])
    );
    assert_eq!(table["events"][6]["row"], json!({"board": "mine", "index": 3}));
    assert_eq!(table["events"][6]["note"], "Your earlier calls were about the old secret.");

    let table = Page::default().practice("change", &["012"], &["pass"]);
    assert_eq!(table["prompt"], "Defend before Coach calls?");
    let change =
        table["options"].as_array().unwrap().iter().find(|option| option["secret"] == "047").unwrap();
    assert_eq!(
        json!([change["caption"], change["position"], change["symbol"]]),
        json!(["Second card: 1 to 4", 2, "4"])
    );
}

#[test]
fn a_guess_is_finished_off_the_record() {
    let mut page = Page::default();
    let mut finish = |secret: &str, calls: &[&str]| {
        page.ask(json!({"type": "finish", "rows": ["012=1-0"], "secret": secret, "calls": calls}))
    };
    let board = finish("718", &["178", "718"]);
    assert_eq!(each(&board["rows"], "text"), json!(["012=1-0", "178=1-2", "718=3-0"]));
    assert_eq!(each(&board["rows"], "danger"), json!(["safe", "critical", "critical"]));
    assert_eq!(board["rows"][2]["progress"], 1.0);
    assert_eq!(finish("345", &[])["error"], "That number does not fit the rows.");
    assert_eq!(finish("718", &["718", "718"])["error"], "The game is over.");
    assert!(page.games.0.is_empty());
}

#[test]
fn the_advisor_takes_rows_in_parts_and_offers_repairs_that_work() {
    let mut page = Page::default();
    let rows = json!([
        {"side": "them", "call": "012", "reply": "0-0"},
        {"side": "me", "text": "345=0-1"},
        "them: 013=2-0",
    ]);
    let advice = page.ask(json!({"type": "advise", "rows": rows}));
    assert_eq!(each(&advice["rows"][0]["alternatives"], "answer"), each(&advice["reply_options"], "reply"));
    let repairs = advice["repair_options"].as_array().unwrap();
    assert!(repairs.iter().any(|repair| repair["index"] == 2));
    for repair in repairs {
        let mut rows = rows.clone();
        rows[repair["index"].as_u64().unwrap() as usize] = repair["row"].clone();
        assert_eq!(page.ask(json!({"type": "advise", "rows": rows}))["repair_options"], json!([]));
    }
    let review = page.ask(json!({"type": "review", "rows": ["them: reveal:1=0", "me: 012=1-0"]}));
    assert_eq!(each(&review["moves"], "caption"), json!(["DOUBLE", "First card", "012"]));
}

#[test]
fn a_review_in_steps_goes_on_from_handler_to_handler() {
    let rows = ["me: 0123=0-2", "them: 0123=1-2", "me: 1045=1-1", "them: 0134=2-1", "me: 1045=1-1"];
    let rules = json!({"digits": 4, "symbols": 6, "repeats": true});
    let request = json!({"type": "review", "rules": rules, "rows": rows, "in_steps": true});
    let steps: Vec<Value> = (0..=rows.len()).map(|_| Page::default().ask(request.clone())).collect();
    let last = &steps[rows.len()];
    for (done, step) in steps.iter().enumerate() {
        assert_eq!(step["progress"], json!({"done": done, "total": 5}));
        assert_eq!(step["moves"].as_array().unwrap()[..], last["moves"].as_array().unwrap()[..done]);
    }
    assert_eq!(*last, Page::default().ask(json!({"type": "review", "rules": rules, "rows": rows})));
}

#[test]
fn a_three_digit_review_takes_one_step_and_names_its_turning_point() {
    let rows = ["me: 012=1-0", "them: 273=0-1", "me: 012=1-0"];
    let review = Page::default().ask(json!({"type": "review", "rows": rows, "in_steps": true}));
    assert_eq!(review["progress"], json!({"done": 3, "total": 3}));
    assert_eq!(review["turning_point"], 2);
    assert_eq!(review["turning_sentence"], "Your call 2 told you nothing new: you had called 012 before.");
    assert!(review["skill"].as_u64().unwrap() < 60 && review["luck"].is_f64());
}

#[test]
fn rows_are_explained_whether_typed_or_pasted_and_a_conflict_is_named() {
    let mut page = Page::default();
    let typed = page.ask(json!({"type": "explain", "rows": ["738=0-0", "780=0-1"]}));
    let mut pasted = page.ask(json!({"type": "explain", "text": "738 0-0\n780 0-1"}));
    assert_eq!(
        std::mem::replace(&mut pasted["notices"], json!([])),
        json!(["Read as 3 distinct digits from 0-9."])
    );
    assert_eq!(typed, pasted);
    assert_eq!((&typed["fresh"], &typed["conclusion"]), (&json!(1), &json!("60 codes still fit.")));
    assert_eq!(typed["rows"][1]["words"], "One digit is right but wrongly placed");
    let step = &typed["steps"][1];
    assert_eq!(
        step["facts"],
        json!([{"symbol": "0", "is": "in"}, {"symbol": "0", "is": "not-at", "position": 3}])
    );
    assert_eq!([&step["memo"][0], &step["places"][2][0], &step["places"][0][0]], ["in", "out", "open"]);
    let conflict = page.ask(json!({"type": "explain", "rows": ["738=0-0", "837=0-1"]}));
    assert_eq!((&conflict["conflict"], &conflict["steps"]), (&json!([1, 2]), &json!([])));
}

#[test]
fn explaining_a_game_in_play_shows_the_players_board_and_counts_as_a_hint() {
    let mut page = Page::default();
    let game = page.ask(json!({"type": "new", "level": "beginner", "seat": "first"}));
    page.act(&game, "012");
    let explained = page.ask(json!({"type": "explain", "id": game["id"]}));
    assert_eq!(
        (explained["rows"].as_array().unwrap().len(), &explained["rows"][0]["call"]),
        (1, &json!("012"))
    );
    assert_eq!(page.ask(json!({"type": "history"}))["games"][0]["hints"], 1);
}

#[test]
fn a_wrong_answer_names_its_row_and_locks_come_within_a_limit() {
    let mut page = Page::default();
    let mut request = json!({"type": "puzzle", "seed": 1});
    let puzzle = page.ask(request.clone());
    assert_eq!(puzzle["steps"][0]["sentence"], puzzle["solution"][0]);
    request["answer"] = puzzle["rows"][0]["call"].clone();
    assert_eq!(page.ask(request)["broken_row"], 1);

    let locks = page.ask(json!({"type": "locks", "count": 50, "seed": 1, "secret": "042"}));
    assert_eq!(locks["puzzles"][49]["secret"], "042");
    assert_eq!(locks["puzzles"][0]["rows"][0]["words"], "One digit is right and well placed");
    assert_eq!(
        page.ask(json!({"type": "locks", "count": 51, "seed": 1}))["error"],
        "The option \"count\" takes 1 to 50, not 51."
    );
}

#[test]
fn a_history_is_imported_as_text_listed_by_the_page_and_deleted_from() {
    let mut page = Page::default();
    let record = include_str!("../../engine/tests/fixtures/record-1.json");
    let dated = |day: u32| {
        let mut record: Value = serde_json::from_str(record).unwrap();
        (record["actions"], record["computer"]) = (json!([["first", "resign"]]), Value::Null);
        record["started"] = json!(format!("2026-01-{day}T20:00:00Z"));
        format!("{record}\r\n")
    };
    let text = [29, 31, 30, 31].map(dated).concat();
    assert_eq!(page.ask(json!({"type": "import", "text": text})), json!({"added": 3, "skipped": 1}));
    let refusal = page.ask(json!({"type": "import", "text": dated(28) + "{", "line": 201}));
    assert!(refusal["error"].as_str().unwrap().starts_with("Line 202: "), "{refusal}");

    let history = page.ask(json!({"type": "history", "limit": 1, "offset": 1, "utc_offset": 540}));
    assert_eq!((&history["count"], &history["games"][0]["id"]), (&json!(3), &json!(2)));
    assert_eq!(history["games"].as_array().unwrap().len(), 1);
    assert_eq!(history["stats"]["months"][1]["group"], "2026-02");
    assert_eq!(page.ask(json!({"type": "history"}))["stats"]["months"][0]["games"], 3);
    assert_eq!(page.ask(json!({"type": "history", "utc_offset": 9000}))["code"], "malformed");

    assert_eq!(page.ask(json!({"type": "export", "id": 1}))["notice"], Value::Null);
    assert_eq!(page.ask(json!({"type": "delete", "id": 1})), json!({"deleted": 1}));
    assert_eq!(page.ask(json!({"type": "delete", "id": 1}))["code"], "missing");
    let game = page.ask(json!({"type": "new", "level": "casual"}));
    let export = page.ask(json!({"type": "export", "id": game["id"]}));
    assert!(export["notice"].as_str().unwrap().contains("unfinished"));
}
