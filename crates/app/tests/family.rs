//! Every request in the games that are not written in plain digits.

mod page;

use std::collections::BTreeSet;

use page::Page;
use serde_json::{Value, json};

/// A game, and four of its codes. The last is the secret that the rows are scored against.
const GAMES: [(&str, [&str; 4]); 3] = [
    ("mastermind", ["RRGG", "RGBY", "OOPB", "PRRO"]),
    ("hit-and-blow", ["BRGY", "RGPW", "YBWP", "WBRP"]),
    ("baseball", ["123", "456", "178", "914"]),
];

fn leaves<'a>(value: &'a Value, texts: &mut Vec<&'a str>, counts: &mut BTreeSet<String>) {
    match value {
        Value::String(text) => texts.push(text),
        Value::Number(count) => drop(counts.insert(count.to_string())),
        Value::Array(items) => items.iter().for_each(|item| leaves(item, texts, counts)),
        Value::Object(fields) => fields.values().for_each(|field| leaves(field, texts, counts)),
        _ => {}
    }
}

/// Fails on a code in the program's own digits, and on another game's words.
#[track_caller]
fn assert_spelt(game: &str, response: &Value) {
    let (mut texts, mut counts) = (Vec::new(), BTreeSet::new());
    leaves(response, &mut texts, &mut counts);
    let is_stray = |word: &str| match game {
        _ if counts.contains(word) || !word.bytes().all(|byte| byte.is_ascii_digit()) => false,
        "baseball" => word.len() == 3 && word.contains('0'),
        _ => word.len() == 4 && word.bytes().all(|digit| digit < b'6'),
    };
    let foreign: &[&str] =
        if game == "baseball" { &["EAT", "BITE"] } else { &["EAT", "BITE", "digit", "数字", "桁"] };
    for text in texts.into_iter().map(|text| text.replace("\"digits\"", "")) {
        assert!(!foreign.iter().any(|word| text.contains(word)), "{game}: {text}");
        assert!(!text.split(|c: char| !c.is_ascii_alphanumeric()).any(is_stray), "{game}: {text}");
    }
}

#[test]
fn no_response_has_a_stray_digit_or_another_games_words() {
    for ((game, [first, second, third, secret]), lang) in itertools::iproduct!(GAMES, ["en", "ja"]) {
        let mut page = Page::default();
        let mut ask = |mut request: Value, is_met: bool| {
            (request["rules"], request["lang"]) = (json!({"game": game}), json!(lang));
            let response = page.ask(request.clone());
            assert_eq!(response["error"].is_null(), is_met, "{request}: {response}");
            assert_spelt(game, &response);
            response
        };
        let act = |at: &Value, action: &str| json!({"type": "act", "id": at["id"], "step": at["step"], "action": action});
        let rows = [first, second, third]
            .map(|call| ask(json!({"type": "score", "call": call, "secret": secret}), true)["text"].take());
        let file = hex::encode(format!("{}\n{}", rows[0].as_str().unwrap(), rows[1].as_str().unwrap()));
        let misfit = format!("{first}=0-3");
        for request in [
            json!({"type": "check"}),
            json!({"type": "advise"}),
            json!({"type": "advise", "rows": rows[..2], "call": third}),
            json!({"type": "advise", "file": file}),
            json!({"type": "advise", "rows": [rows[0], misfit]}),
            json!({"type": "explain", "rows": rows}),
            json!({"type": "locks", "count": 2, "seed": 1}),
            json!({"type": "review", "rows": rows, "studies": true}),
            json!({"type": "advise", "rows": rows[..1], "to_move": "next"}),
            json!({"type": "review", "rows": rows, "retry": [1, third]}),
            json!({"type": "finish", "rows": rows, "secret": secret, "calls": [secret]}),
            json!({"type": "practice", "secret": first, "their_secret": secret, "actions": [first, secret], "their_actions": [third]}),
            json!({"type": "puzzle", "seed": 1, "answer": first}),
            json!({"type": "exercise", "kept": "", "step": "cases", "answer": first}),
            json!({"type": "exercise", "kept": "", "step": "late-gamble", "answer": first}),
            json!({"type": "explore", "game": game, "replies": ["1-1"]}),
        ] {
            ask(request, true);
        }
        ask(json!({"type": "check", "kit": "slash"}), false);
        ask(json!({"type": "advise", "rows": [first]}), false);
        ask(json!({"type": "advise", "rows": [format!("{first}=4-4")]}), false);
        ask(json!({"type": "explore", "game": game, "replies": [format!("{}-1", first.len() - 1)]}), false);

        let mut at = ask(json!({"type": "new", "level": "expert", "seat": "first", "secret": secret}), true);
        ask(act(&at, &first[1..]), false);
        while at["table"]["ending"].is_null() {
            let hint = ask(json!({"type": "hint", "id": at["id"]}), true);
            at = ask(act(&at, hint["advice"]["call"].as_str().unwrap()), true);
        }
        assert_eq!(at["seals"][0]["secret"], at["their_secret"]);
        for kind in ["game", "review", "rank", "progress", "history", "overview"] {
            ask(json!({"type": kind, "id": at["id"]}), true);
        }
        let record = ask(json!({"type": "export", "id": at["id"]}), true)["record"].take();
        assert_eq!(ask(json!({"type": "import", "text": record}), true)["added"], 0);

        let asked = ask(json!({"type": "rematch", "id": at["id"], "secret": "head"}), true);
        let answer = asked["table"]["options"][1]["action"].as_str().unwrap();
        ask(act(&asked, answer), true);
    }
}

#[test]
fn a_keypad_has_the_games_symbols_and_words() {
    let mut page = Page::default();
    let checked = page.ask(json!({"type": "check", "lang": "ja", "rules": {"game": "hit-and-blow"}}));
    let rules =
        json!({"digits": 4, "symbols": 6, "repeats": false, "game": "hit-and-blow", "alphabet": "BRGYPW"});
    assert_eq!((&checked["rules"], &checked["allows_items"]), (&rules, &json!(false)));
    let keypad = &checked["keypad"];
    assert_eq!([&keypad["symbols"][4], &keypad["colours"][4], &keypad["names"][4]], ["P", "pink", "ピンク"]);
    let counts = Vec::from_iter((0..=4).map(|count| format!("{count} ヒット")));
    assert_eq!(
        keypad["eat"],
        json!({"word": "ヒット", "short": "H", "means": "色も位置も合っている", "counts": counts})
    );

    let plain = page.ask(json!({"type": "check", "rules": {"game": "numeron"}}));
    assert_eq!(plain["rules"], json!({"digits": 3, "symbols": 10, "repeats": false}));
    assert_eq!(
        [&plain["keypad"]["colours"], &plain["keypad"]["bite"]["word"]],
        [&Value::Null, &json!("BITE")]
    );
}

#[test]
fn refusals_and_replies_speak_the_game() {
    let mut page = Page::default();
    let mut score = |game: &str, call: &str, secret: &str| {
        page.ask(json!({"type": "score", "rules": {"game": game}, "call": call, "secret": secret}))
    };
    assert_eq!(score("hit-and-blow", "RRGB", "BRGY")["error"], "\"RRGB\": The colour R repeats.");
    assert_eq!(score("baseball", "012", "123")["error"], "\"012\": 0 is not among the digits 1-9.");
    assert_eq!(score("baseball", "132", "123")["finding"], "1 strike 2 balls");
    assert_eq!(score("bulls-and-cows", "0124", "0132")["finding"], "2 bulls 1 cow");
    let scored = score("mastermind", "RRRG", "RBGR");
    assert_eq!(scored["finding"], "1 black peg 2 white pegs");
    assert_eq!(scored["marks"], json!(["eat", "bite", "miss", "bite"]));

    let file = hex::encode("# rules: --game hit-and-blow\nBRGY=1-1\nRRGY=1-1");
    let refusal = page.ask(json!({"type": "advise", "file": file}));
    assert!(refusal["error"].as_str().unwrap().ends_with("The colour R repeats."), "{refusal}");
}
