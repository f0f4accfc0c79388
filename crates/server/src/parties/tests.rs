use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use numeron_app::Error;
use numeron_engine::Language;
use numeron_store::{Store, Token};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::time::sleep;

use super::directory::Directory;
use super::state::Party;
use super::stay::Stay;
use crate::address::Address;
use crate::limits::{
    PARTIES_PER_VISITOR, PARTY_CALLS, PARTY_KEPT, PARTY_PLAYERS, WRONG_CODE_COUNTS, WRONG_CODES,
};
use crate::venue::Venue;
use crate::visitor::Visitor;

const SECOND: Duration = Duration::from_secs(1);

fn visitor(name: &str) -> Arc<Visitor> {
    Arc::new(Visitor::named(name, 1))
}

fn words(error: Error) -> String {
    error.words(Language::English)
}

/// One party. Time passes only while a test sleeps.
struct Scene {
    folder: TempDir,
    store: Arc<Store>,
    parties: Directory,
    id: Token,
}

impl Scene {
    async fn new(plan: Value, players: &[&str]) -> Scene {
        let folder = TempDir::new().unwrap();
        let store = Arc::new(Store::open(folder.path()).unwrap());
        let parties = Directory::start(store.clone()).unwrap();
        let mut scene = Scene { folder, store, parties, id: Token([0; 16]) };
        scene.id = scene.create(plan).await.unwrap();
        for name in players {
            scene.send(name, json!({"type": "join", "name": name})).await.unwrap();
        }
        scene
    }

    async fn create(&self, mut plan: Value) -> Result<Token, String> {
        for (field, usual) in
            [("ticket", json!("")), ("rules", json!({"game": "numeron"})), ("rounds", json!(2))]
        {
            plan.as_object_mut().unwrap().entry(field).or_insert(usual);
        }
        let wanted = serde_json::from_value(plan).unwrap();
        self.parties.create(&visitor("host"), &wanted, Language::Japanese).await.map_err(words)
    }

    fn restart(&mut self) {
        self.parties = Directory::start(self.store.clone()).unwrap();
    }

    fn stay(&self, name: &str) -> Stay {
        self.parties.enter(&self.id.to_string(), visitor(name)).unwrap()
    }

    async fn send(&self, name: &str, message: Value) -> Result<(), String> {
        self.stay(name).say(serde_json::from_value(message).unwrap()).await.map_err(words)
    }

    async fn view(&self, name: &str) -> Value {
        json!(self.stay(name).view(Language::English).await.unwrap())
    }

    async fn start(&self, secret: &str) {
        let round = self.view("host").await["round"].clone();
        self.send("host", json!({"type": "start", "round": round, "secret": secret})).await.unwrap();
    }

    async fn advance(&self) {
        let view = self.view("host").await;
        self.send("host", json!({"type": "advance", "round": view["round"], "from": view["stage"]}))
            .await
            .unwrap();
    }

    async fn play(&self, name: &str, calls: &str) {
        for call in calls.split(' ') {
            let view = self.view(name).await;
            let step = view["board"]["rows"].as_array().or(view["me"]["rows"].as_array()).unwrap().len();
            self.send(name, json!({"type": "call", "round": view["round"], "step": step, "call": call}))
                .await
                .unwrap();
        }
    }

    async fn finish_chores(&self) {
        self.stay("host").shown.wait_for(|shown| !shown.party.has_chore()).await.unwrap();
    }

    fn report(&self, name: &str) -> Result<Value, String> {
        let report = self.parties.report(&self.id.to_string(), visitor(name), Language::Japanese);
        report.map(|report| json!(report)).map_err(words)
    }
}

fn names(lines: &Value) -> Vec<String> {
    let line = |line: &Value| format!("{} {}", line["place"], line["name"].as_str().unwrap());
    lines.as_array().unwrap().iter().map(line).collect()
}

#[tokio::test(start_paused = true)]
async fn fewer_calls_win_time_breaks_ties_and_finding_more_comes_first() {
    let scene = Scene::new(json!({"seconds": 60}), &["aki", "ben", "chie", "dan"]).await;
    scene.start("719").await;
    sleep(5 * SECOND).await;
    scene.play("aki", "012 345 719").await;
    scene.play("dan", "012").await;
    sleep(SECOND).await;
    scene.play("ben", "012 345 719").await;
    sleep(50 * SECOND).await;
    scene.play("chie", "012 719").await;
    assert_eq!(scene.view("host").await["stage"], "playing");
    sleep(8 * SECOND).await;
    assert_eq!(names(&scene.view("host").await["screen"]["in_round"]), ["1 chie", "2 aki", "3 ben"]);
    assert_eq!(scene.view("aki").await["me"]["in_round"]["seconds"], 2.0);
    let late = scene.send("dan", json!({"type": "call", "round": 1, "step": 1, "call": "719"})).await;
    assert!(late.unwrap_err().contains("round was over"));

    scene.start("408").await;
    scene.play("dan", "408").await;
    scene.play("ben", "012 345 678 408").await;
    scene.advance().await;
    let overall = &scene.view("host").await["screen"]["overall"];
    assert_eq!(names(overall), ["1 ben", "2 dan", "3 chie", "4 aki"]);
    for line in overall.as_array().unwrap() {
        assert_eq!(&scene.view(line["name"].as_str().unwrap()).await["me"]["overall"], line);
    }
}

#[tokio::test(start_paused = true)]
async fn nobody_is_sent_the_secret_or_anothers_call_before_the_reveal() {
    let scene = Scene::new(json!({"seconds": 60, "level": "expert"}), &["aki", "ben", "chie"]).await;
    scene.start("719").await;
    scene.play("aki", "345 719").await;
    scene.play("ben", "682").await;
    sleep(60 * SECOND).await;
    scene.finish_chores().await;
    for (name, own) in [("host", ""), ("stranger", ""), ("chie", ""), ("ben", "682")] {
        let seen = format!(
            "{} {:?}",
            scene.view(name).await,
            scene.report(name).map(|report| report["players"].to_string())
        );
        let codes = seen.split('"').filter(|text| text.len() == 3 && text.parse::<u32>().is_ok());
        assert_eq!(String::from_iter(codes), own, "{seen}");
    }
    assert!(!scene.report("host").unwrap().to_string().contains("719="));
    assert_eq!(scene.store.visitors_games().unwrap(), 0);
    assert!(scene.report("ben").is_err() && scene.send("ben", json!({"type": "finish"})).await.is_err());
    scene.advance().await;
    assert_eq!(
        [&scene.view("ben").await["secret"], &scene.view("stranger").await["secret"]],
        [&json!("719"), &Value::Null]
    );
}

#[tokio::test(start_paused = true)]
async fn a_phone_is_not_woken_by_what_the_others_do() {
    let scene = Scene::new(json!({"seconds": 60}), &["aki", "ben"]).await;
    scene.start("719").await;
    let mut phone = scene.stay("aki");
    phone.view(Language::English).await;
    scene.send("chie", json!({"type": "join"})).await.unwrap();
    scene.play("ben", "012 719").await;
    sleep(5 * SECOND).await;
    assert!(!phone.shown.has_changed().unwrap());
    scene.send("host", json!({"type": "remove", "player": 1})).await.unwrap();
    assert!(phone.shown.has_changed().unwrap() && scene.view("aki").await["me"].is_null());
}

#[tokio::test(start_paused = true)]
async fn a_restart_loses_nothing_and_a_message_counts_once() {
    let mut scene = Scene::new(json!({"seconds": 60, "level": "casual"}), &["aki", "ben"]).await;
    let start = json!({"type": "start", "round": 0, "secret": "７１９"});
    let call = json!({"type": "call", "round": 1, "step": 0, "call": "012"});
    for (name, message) in [("host", &start), ("aki", &call), ("host", &start), ("aki", &call)] {
        scene.send(name, message.clone()).await.unwrap();
    }
    sleep(20 * SECOND + SECOND / 2).await;
    scene.restart();
    let view = scene.view("aki").await;
    assert_eq!((&view["round"], &view["seconds_left"]), (&json!(1), &json!(43.0)));
    assert_eq!(view["me"]["rows"], json!([{"call": "012", "eat": 1, "bite": 0, "hit": false}]));

    scene.play("aki", "719").await;
    scene.play("ben", &["345"; PARTY_CALLS].join(" ")).await;
    assert_eq!(scene.view("aki").await["stage"], "reveal");
    scene.finish_chores().await;
    scene.restart();
    scene.send("host", json!({"type": "delete"})).await.unwrap();
    assert_eq!(scene.store.visitors_games().unwrap(), 2);
}

#[tokio::test(start_paused = true)]
async fn the_lesson_is_the_slip_that_most_players_made_and_the_report_has_each_ones() {
    let scene = Scene::new(json!({"seconds": 60}), &["=aki", "ben", "chie"]).await;
    scene.start("719").await;
    // 012 and 345 rule out 034, and 345 rules out 435.
    scene.play("=aki", "012 345 034 719").await;
    scene.play("ben", "345 435").await;
    scene.play("chie", "719").await;
    scene.advance().await;
    scene.finish_chores().await;
    scene.advance().await;
    let lesson = &scene.view("host").await["lesson"];
    let slip = &lesson["slip"];
    assert_eq!(
        json!([lesson["among"], slip["made_by"], slip["name"], slip["call"]]),
        json!([3, 2, "A clue overlooked", "435"])
    );
    assert!(slip["cause"].as_str().unwrap().contains("345 would have got"), "{slip}");

    let report = scene.report("host").unwrap();
    let lines = Vec::from_iter(report["csv"].as_str().unwrap().split("\r\n"));
    assert!(lines[0].starts_with("\u{feff}順位,ニックネーム,"));
    assert_eq!(lines[1], "1,chie,1,1,0.0,100,,1,100,719=3-0");
    assert!(
        lines[2].starts_with("2,'=aki,1,4,") && lines[2].contains("手がかりの見落とし ×1"),
        "{}",
        lines[2]
    );
    let id = scene.view("=aki").await["me"]["game_id"].as_u64().unwrap() as u32;
    let (_, record) = scene.store.load(visitor("=aki").digest(), id).unwrap().unwrap();
    assert_eq!((record.log().entries().len(), record.unrated), (4, false));
}

#[tokio::test(start_paused = true)]
async fn the_lessons_example_is_not_the_gamble_that_won() {
    let scene = Scene::new(json!({"seconds": 60}), &["aki", "ben"]).await;
    scene.start("396").await;
    scene.play("aki", "596 804 396").await;
    scene.play("ben", "596 804 048 196").await;
    scene.advance().await;
    scene.finish_chores().await;
    scene.advance().await;
    let slip = &scene.view("host").await["lesson"]["slip"];
    assert_eq!(json!([slip["made_by"], slip["name"], slip["call"]]), json!([2, "A gamble too early", "196"]));
}

#[tokio::test(start_paused = true)]
async fn together_the_host_plays_the_favourite_and_the_computer_answers() {
    let scene = Scene::new(json!({"level": "expert"}), &["aki", "ben", "chie"]).await;
    scene.start("719").await;
    for (name, calls) in [("aki", "012 345"), ("ben", "345"), ("chie", "012")] {
        scene.play(name, calls).await;
    }
    assert_eq!(scene.view("host").await["screen"]["tally"], json!([["345", 2], ["012", 1]]));
    scene.play("host", "345").await;
    let (screen, board) = (scene.view("host").await, scene.view("aki").await["board"].clone());
    assert_eq!((&screen["screen"]["tally"], board["their_rows"].as_array().unwrap().len()), (&json!([]), 1));
    while scene.view("host").await["stage"] == "playing" {
        scene.play("host", "345").await;
    }
    assert_eq!(
        scene.view("aki").await["board"]["their_rows"].as_array().unwrap().last().unwrap()["hit"],
        true
    );
    scene.start("408").await;
    scene.play("host", "408").await;
    assert_eq!(scene.view("ben").await["board"]["results"], json!([null, 1]));
}

#[tokio::test(start_paused = true)]
async fn the_door_the_names_and_the_limits() {
    let scene = Scene::new(json!({"seconds": 60}), &["Aki", "ａｋｉ", "AKI"]).await;
    assert_eq!(scene.view("AKI").await["me"]["name"], "AKI 3");
    let door = |is_open| json!({"type": "door", "is_open": is_open, "draws_names": true});
    let join =
        async |name: usize| scene.send(&name.to_string(), json!({"type": "join", "name": "rude"})).await;
    scene.send("host", door(false)).await.unwrap();
    assert!(join(0).await.unwrap_err().contains("closed"));
    scene.send("host", door(true)).await.unwrap();
    let refusals = futures_util::future::join_all((3..=PARTY_PLAYERS).map(join)).await;
    assert_eq!(
        Vec::from_iter(refusals.into_iter().filter_map(Result::err)),
        ["This party is full. It takes 200 players at most."]
    );
    let lanes = scene.view("host").await["screen"]["lanes"].clone();
    let names =
        HashSet::<_>::from_iter(lanes.as_array().unwrap().iter().map(|lane| lane["name"].as_str().unwrap()));
    assert!(names.len() == PARTY_PLAYERS && !names.contains("rude") && !names.contains(""));

    assert_eq!(scene.create(json!({"seconds": 60})).await.map(|id| id == scene.id), Ok(true));
    for plan in [json!({"seconds": 9}), json!({"rounds": 0}), json!({"rounds": 11})] {
        assert!(scene.create(plan).await.is_err_and(|words| words.contains("1 to 10 rounds")));
    }
    for ticket in 1..=PARTIES_PER_VISITOR {
        assert_eq!(
            scene.create(json!({"ticket": ticket.to_string()})).await.is_ok(),
            ticket < PARTIES_PER_VISITOR
        );
    }
}

#[tokio::test(start_paused = true)]
async fn a_code_is_read_as_it_is_typed_and_guessing_runs_out() {
    let scene = Scene::new(json!({}), &[]).await;
    let code = scene.view("host").await["screen"]["code"].as_str().unwrap().to_owned();
    let [school, other] = [1, 2].map(|last| Address::of([192, 0, 2, last].into()));
    let finds = |typed: &str, address| scene.parties.find(typed, address).is_ok_and(|id| id == scene.id);
    let wide = String::from_iter(code.chars().filter_map(|digit| char::from_u32(digit as u32 + 0xfee0)));
    assert!(
        (0..=WRONG_CODES.all).all(|_| finds(&wide, school))
            && finds(&format!(" {}-{}", &code[..3], &code[3..]), school)
    );
    assert!((0..WRONG_CODES.per_address).all(|_| !finds("000000", school)));
    assert_eq!([school, other].map(|address| finds(&code, address)), [false, true]);
    sleep(WRONG_CODE_COUNTS + SECOND).await;
    assert!(finds(&code, school));
}

#[tokio::test(start_paused = true)]
async fn an_old_party_is_wiped_from_the_file_and_its_games_stay() {
    let mut scene = Scene::new(json!({"seconds": 60}), &["Featherstonehaugh"]).await;
    scene.start("719").await;
    scene.play("Featherstonehaugh", "012").await;
    let mut party = Party::clone(&scene.stay("host").shown.borrow().party);
    party.evening.made = Timestamp::now() - PARTY_KEPT;
    scene.store.transaction(|| party.save(None, &scene.store)).unwrap();
    scene.restart();
    while scene.report("host").is_ok() {
        sleep(SECOND).await;
    }
    let file = std::fs::read(scene.folder.path().join(Store::FILE)).unwrap();
    assert!(!String::from_utf8_lossy(&file).contains("Featherstone"));
    assert_eq!(scene.store.visitors_games().unwrap(), 1);
}

#[test]
fn a_party_of_version_1_opens_whole() {
    let parts: BTreeMap<String, Value> =
        serde_json::from_str(include_str!("../../tests/fixtures/party-1.json")).unwrap();
    let party = Party::from_parts(
        Token([0; 16]),
        parts.iter().map(|(key, part)| (key.clone(), part.to_string())).collect(),
    );
    let party = party.unwrap();
    assert_eq!(json!(party.evening.rounds), parts[""]["rounds"]);
    assert!(
        party.players.len() == 2 && party.players.iter().all(|(key, player)| json!(**player) == parts[key])
    );
}
