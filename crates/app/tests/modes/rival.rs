//! What the rival learns from a history.

use serde_json::{Value, json};

use crate::page::Page;

impl Page {
    fn duel(&mut self, level: &str, secret: &str, actions: &[&str]) -> Value {
        let game = self.ask(json!({"type": "new", "level": level, "seat": "first", "secret": secret}));
        self.play(game, actions)
    }

    fn predictability(&mut self) -> Value {
        self.ask(json!({"type": "progress"}))["predictable"].take()
    }
}

#[test]
fn the_rival_reads_finished_games_and_keeps_to_what_it_knew_at_the_start() {
    let mut page = Page::default();
    assert_eq!(page.predictability(), Value::Null);
    for _ in 0..3 {
        page.duel("beginner", "017", &["123", "resign"]);
    }
    let sentence = page.predictability();
    assert!(sentence.as_str().unwrap().starts_with("You hid 017 in 3 of your last 3 games. To somebody"));

    let other_game = json!({"type": "progress", "rules": {"game": "baseball"}});
    assert_eq!(page.ask(other_game)["predictable"], Value::Null);

    let begun = page.duel("rival", "954", &[]);
    assert_eq!(begun["reading"], Value::Null);
    for _ in 0..8 {
        page.duel("beginner", "954", &["456", "resign"]);
    }
    let over = page.play(begun, &["345", "resign"]);
    assert_eq!(over["table"]["theirs"]["rows"][0]["call"], "017");
    assert_eq!(
        over["reading"],
        "What Rival read before this game: You hid 017 in 3 of your last 3 games. \
         You opened with 123 in 3 of your last 3 games."
    );
}

#[test]
fn it_learns_nothing_from_one_phone_an_arena_other_rules_or_an_unfinished_game() {
    let mut page = Page::default();
    for call in ["123", "124", "125"] {
        page.duel("beginner", "017", &[call]);
        let (names, secrets) = (json!({"me": "A", "them": "B"}), json!({"me": "017", "them": call}));
        let phone = page.ask(json!({"type": "phone", "names": names, "secrets": secrets}));
        assert_eq!(page.play(phone, &[call])["table"]["result"], "win");
        let arena = json!({
            "format": "numeron-record", "version": 2, "rules": {"digits": 3, "symbols": 10, "repeats": false},
            "you": "first", "secrets": {"first": "017", "second": call}, "actions": [["first", "resign"]],
        });
        assert_eq!(page.ask(json!({"type": "import", "text": arena.to_string()}))["added"], 1);
        let baseball =
            json!({"type": "new", "level": "beginner", "secret": "128", "rules": {"game": "baseball"}});
        let baseball = page.ask(baseball);
        page.play(baseball, &["resign"]);
    }
    let over = page.duel("rival", "017", &["resign"]);
    assert!(over["reading"].as_str().unwrap().contains("Nothing yet"), "{}", over["reading"]);
}
