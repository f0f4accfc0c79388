use std::convert::identity;
use std::net::{TcpListener, TcpStream};
use std::sync::Arc;
use std::time::Duration;

use numeron_app::{Envelope, Error, ErrorCode};
use numeron_engine::history::{GameStore, Selection, Tag};
use numeron_engine::{GameResult, GameSummary, Language};
use numeron_rules::EndReason;
use numeron_store::{ServerLock, Store, StoredRoom, Token};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::time::{Instant, advance, sleep};

use super::directory::Directory;
use super::state::RoomState;
use super::stay::Stay;
use super::view::Snapshot;
use crate::limits::{BROWSERS_PER_SEAT, ROOMS_PER_ADDRESS, ROOMS_PER_VISITOR};
use crate::nickname;
use crate::random::new_token;
use crate::server::{Options, Server};
use crate::venue::{Attention, Venue};
use crate::visitor::Visitor;

const SECOND: Duration = Duration::from_secs(1);

fn local(name: &str) -> Visitor {
    Visitor::named(name, 0)
}

fn code(error: Error) -> ErrorCode {
    error.refusal(Language::English).code
}

/// One room. Time passes only while a test sleeps.
struct Scene {
    folder: TempDir,
    store: Arc<Store>,
    rooms: Directory,
    id: Token,
}

impl Scene {
    async fn new(mut terms: Value) -> Scene {
        terms["name"] = json!("Ken");
        if terms["rules"].is_null() {
            terms["rules"] = json!({"game": "numeron"});
        }
        let folder = TempDir::new().unwrap();
        let store = Arc::new(Store::open(folder.path()).unwrap());
        let rooms = Directory::start(store.clone()).unwrap();
        let id =
            rooms.create(new_token(), &local("host"), &serde_json::from_value(terms).unwrap()).await.unwrap();
        Scene { folder, store, rooms, id }
    }

    /// The host holds 017 and calls first, and the guest holds 718.
    async fn playing(terms: Value) -> Scene {
        let scene = Scene::new(terms).await;
        scene.send("guest", json!({"type": "join", "name": "Mei"})).await.unwrap();
        scene.send("host", json!({"type": "secret", "round": 0, "secret": "017"})).await.unwrap();
        scene.send("guest", json!({"type": "secret", "round": 0, "secret": "718"})).await.unwrap();
        scene
    }

    fn restart(&mut self) {
        self.rooms = Directory::start(self.store.clone()).unwrap();
    }

    fn sql(&self, statement: &str) {
        rusqlite::Connection::open(self.folder.path().join(Store::FILE))
            .unwrap()
            .execute_batch(statement)
            .unwrap();
    }

    fn fill_disk(&self) {
        self.sql("CREATE TRIGGER full BEFORE INSERT ON rooms BEGIN SELECT RAISE(ABORT, 'disk is full'); END");
    }

    async fn create(&self, host: &Visitor) -> Result<(), ErrorCode> {
        let terms = json!({"name": "Ken", "rules": {"game": "numeron"}});
        self.rooms
            .create(new_token(), host, &serde_json::from_value(terms).unwrap())
            .await
            .map(drop)
            .map_err(code)
    }

    fn is_stored(&self) -> bool {
        self.store.load_room(self.id).unwrap().is_some()
    }

    async fn enter(&self, visitor: &str) -> Stay {
        self.rooms.enter(&self.id.to_string(), Arc::new(local(visitor))).await.unwrap()
    }

    /// Connects for one message, so that the room goes through the store each time.
    async fn send(&self, visitor: &str, message: Value) -> Result<(), ErrorCode> {
        self.enter(visitor)
            .await
            .say(Envelope::read(&message.to_string()).message.unwrap())
            .await
            .map_err(code)
    }

    async fn act(&self, visitor: &str, step: usize, action: &str) -> Result<(), ErrorCode> {
        self.send(visitor, json!({"type": "act", "round": 0, "step": step, "action": action})).await
    }

    async fn seen_by(&self, visitor: &str) -> Value {
        let stay = self.enter(visitor).await;
        json!(stay.shown.borrow().shown_to(&local(visitor), Language::English))
    }

    /// For each of a visitor's rooms, the opponent, the stage and whether it waits for the visitor.
    async fn listed(&self, visitor: &str) -> Value {
        let rooms = self.rooms.list(Arc::new(local(visitor))).await.unwrap();
        rooms.iter().map(|room| json!([room.opponent, room.stage, room.my_turn])).collect()
    }

    fn history(&self, visitor: &str) -> Vec<GameSummary> {
        self.store.history(local(visitor).digest(), identity).list(&Selection::of(Tag::Any)).unwrap()
    }
}

/// What the host and the guest see of a stored room. It is the same once the room has been saved again.
fn views_of(text: &str) -> [Value; 2] {
    let open = |text: &str| {
        let id = Token([7; 16]);
        let state = Arc::new(RoomState::from_stored(id, StoredRoom::from_json(id, text).unwrap()).unwrap());
        let snapshot = Snapshot { state, deadline: None, expires: Instant::now(), connected: Vec::new() };
        let views = [1, 2]
            .map(|player| json!(snapshot.shown_to(&local(&format!("{player:032}")), Language::English)));
        (views, snapshot.state.to_stored().to_json())
    };
    let (views, saved) = open(text);
    assert!(saved.starts_with(r#"{"version":3,"#) && !saved.contains(&"0".repeat(31)));
    assert_eq!(open(&saved).0, views);
    views
}

#[test]
fn a_room_of_version_1_opens_whole() {
    let [host, guest] = views_of(include_str!("../../tests/fixtures/room-1.json"));
    assert_eq!(
        json!([guest["stage"], guest["round"], guest["clock"], guest["kit"], guest["me"]["name"]]),
        json!(["playing", 1, 60, ["target"], "ゲスト"])
    );
    assert_eq!(guest["table"]["mine"]["rows"][0]["text"], "012=2-0");
    assert!(host["table"]["secret"] == "017" && host["seat_key"] != guest["seat_key"]);
}

#[test]
fn a_room_of_version_2_opens_whole_in_its_colours_or_with_its_series() {
    let [host, _] = views_of(include_str!("../../tests/fixtures/room-2.json"));
    assert_eq!(host["table"]["events"][0]["sentence"], "You call WRBG: 1 hit 2 blows.");
    let [host, _] = views_of(include_str!("../../tests/fixtures/room-2-series.json"));
    assert_eq!(json!([host["series"]["me"], host["series"]["them"]]), json!([1, 0]));
}

#[test]
fn a_room_of_version_1_opens_at_every_stage_with_its_keys_and_holders() {
    let changed = |change: &dyn Fn(&mut Value)| {
        let mut room: Value = include_str!("../../tests/fixtures/room-1.json").parse().unwrap();
        room["actions"] = json!([]);
        change(&mut room);
        views_of(&room.to_string())
    };
    let [host, guest] = changed(&|room| room["players"][1]["secret"] = Value::Null);
    assert_eq!(
        json!([host["stage"], host["my_secret"], guest["my_secret"]]),
        json!(["secrets", "017", null])
    );

    let [host, guest] = changed(&|room| {
        (room["kit"], room["players"][0]["secret"]) = (Value::Null, Value::Null);
        room["players"].as_array_mut().unwrap().pop();
    });
    assert_eq!(
        json!([host["stage"], host["kit"], host["me"]["kit"], guest["seated"]]),
        json!(["waiting", null, ["target"], false])
    );

    let key = "ab".repeat(16);
    let [host, carried] = changed(&|room| {
        (room["actions"], room["timed_out"]) = (json!([["first", "resign"]]), json!(true));
        room["players"][0]["later_holders"] =
            json!([{"visitor": room["players"][1]["visitor"], "game_id": 5}]);
        (room["players"][0]["key"], room["players"][1]["visitor"]) = (json!(key), json!("cd".repeat(16)));
    });
    assert_eq!(json!([host["seat_key"], carried["seat_key"], carried["game_id"]]), json!([key, key, 5]));
    assert_eq!(host["table"]["ending"]["headline"], "ゲスト ran out of time. You win!");
}

#[test]
fn a_room_of_version_3_opens_whole_before_its_game_and_during_it() {
    let [host, _] = views_of(include_str!("../../tests/fixtures/room-3-lineup.json"));
    assert_eq!(json!([host["stage"], host["my_secret"], host["clock"]]), json!(["secrets", "017", 60]));
    assert_eq!(
        views_of(include_str!("../../tests/fixtures/room-3.json")),
        views_of(include_str!("../../tests/fixtures/room-2-series.json"))
    );
}

#[tokio::test(start_paused = true)]
async fn a_room_reads_and_refuses_in_its_games_alphabet() {
    let scene = Scene::new(json!({"rules": {"game": "baseball"}})).await;
    scene.send("guest", json!({"type": "join", "name": "Mei"})).await.unwrap();
    let hide = |secret: &str| json!({"type": "secret", "round": 0, "secret": secret});
    let message = Envelope::read(&hide("991").to_string()).message.unwrap();
    let refused = scene.enter("host").await.say(message).await.unwrap_err();
    assert_eq!(refused.refusal(Language::English).error, "The digit 9 repeats.");
    scene.send("host", hide("912")).await.unwrap();
    assert_eq!(scene.seen_by("host").await["my_secret"], "912");
    scene.send("guest", hide("789")).await.unwrap();
    scene.act("host", 0, "789").await.unwrap();
    assert_eq!(scene.seen_by("host").await["table"]["ending"]["headline"], "3 strikes. You win!");
    assert_eq!(scene.seen_by("guest").await["their_secret"], "912");
}

#[tokio::test(start_paused = true)]
async fn a_series_keeps_its_score_over_the_rounds_and_then_starts_anew() {
    let scene = Scene::playing(json!({"first_to": 2})).await;
    for (round, (loser, score)) in
        [("guest", [1, 0]), ("host", [1, 1]), ("guest", [2, 1])].into_iter().enumerate()
    {
        scene
            .send(loser, json!({"type": "act", "round": round, "step": 0, "action": "resign"}))
            .await
            .unwrap();
        let series = &scene.seen_by("host").await["series"];
        assert_eq!(json!([series["me"], series["them"]]), json!(score));
        let sentence = (round == 2).then_some("Ken takes the series 2–1.");
        assert_eq!(scene.seen_by("guest").await["series"]["sentence"], json!(sentence));
        for (kind, round) in [("rematch", round), ("secret", round + 1)] {
            for visitor in ["host", "guest"] {
                scene.send(visitor, json!({"type": kind, "round": round})).await.unwrap();
            }
        }
    }
    let fresh = json!({"first_to": 2, "me": 0, "them": 0, "result": null, "sentence": null});
    assert_eq!(scene.seen_by("host").await["series"], fresh);
}

#[tokio::test(start_paused = true)]
async fn a_late_call_is_stale_but_a_resignation_holds_until_the_next_round() {
    let scene = Scene::playing(json!({})).await;
    scene.act("host", 0, "345").await.unwrap();
    assert_eq!(scene.act("host", 0, "345").await, Ok(()));
    assert_eq!(scene.act("host", 0, "346").await, Err(ErrorCode::Stale));
    scene.act("guest", 0, "resign").await.unwrap();
    assert_eq!(scene.act("guest", 0, "resign").await, Ok(()));
    assert_eq!(scene.seen_by("host").await["table"]["ending"]["headline"], "Mei resigned. You win!");
    assert_eq!(scene.seen_by("somebody").await["table"]["ending"]["headline"], "Mei resigned. Ken wins.");

    for visitor in ["host", "guest"] {
        scene.send(visitor, json!({"type": "rematch", "round": 0})).await.unwrap();
    }
    for visitor in ["host", "guest"] {
        scene.send(visitor, json!({"type": "secret", "round": 1})).await.unwrap();
    }
    assert_eq!(scene.act("guest", 0, "resign").await, Err(ErrorCode::Stale));
    assert_eq!(scene.seen_by("guest").await["table"]["prompt"], "Your call");
}

#[tokio::test(start_paused = true)]
async fn a_clock_waits_until_its_player_has_seen_the_board() {
    let scene = Scene::playing(json!({"clock": 60})).await;
    sleep(600 * SECOND).await;
    assert_eq!(scene.seen_by("guest").await["seconds_left"], Value::Null);
    assert_eq!(scene.seen_by("host").await["seconds_left"], 60.0);

    // Here the host hides last, and the guest's line has died unnoticed.
    let scene = Scene::new(json!({"clock": 60})).await;
    scene.send("guest", json!({"type": "join", "name": "Mei"})).await.unwrap();
    scene.send("guest", json!({"type": "secret", "round": 0})).await.unwrap();
    let (mut dead, last_heard) = (scene.enter("guest").await, Instant::now());
    sleep(SECOND).await;
    scene.send("host", json!({"type": "secret", "round": 0})).await.unwrap();
    scene.act("host", 0, "345").await.unwrap();
    sleep(19 * SECOND).await;
    dead.attend(Attention::SilentSince(last_heard));
    sleep(600 * SECOND).await;
    let seen = scene.seen_by("host").await;
    assert_eq!(
        json!([seen["stage"], seen["seconds_left"], seen["them"]["present"]]),
        json!(["playing", null, false])
    );
    dead.attend(Attention::Present);
    assert_eq!(scene.seen_by("host").await["seconds_left"], 60.0);
}

#[tokio::test(start_paused = true)]
async fn a_server_that_has_slept_gives_the_move_its_time_afresh() {
    for asleep in [30, 3600] {
        let scene = Scene::playing(json!({"clock": 60})).await;
        scene.seen_by("host").await;
        sleep(20 * SECOND).await;
        advance(asleep * SECOND).await;
        assert_eq!(scene.seen_by("guest").await["seconds_left"], 60.0);
    }
}

#[tokio::test(start_paused = true)]
async fn the_clock_runs_out_while_nobody_is_there_and_a_restart_refills_it() {
    let mut scene = Scene::playing(json!({"clock": 60})).await;
    scene.seen_by("host").await;
    sleep(45 * SECOND).await;
    assert_eq!(scene.seen_by("host").await["seconds_left"], 15.0);
    for (step, visitor) in ["host", "guest", "host"].into_iter().enumerate() {
        scene.act(visitor, step, "345").await.unwrap();
    }
    sleep(50 * SECOND).await;
    scene.restart();
    sleep(59 * SECOND).await;
    assert_eq!(scene.seen_by("guest").await["seconds_left"], 1.0);

    sleep(2 * SECOND).await;
    let [[lost], [won]] =
        ["guest", "host"].map(|visitor| <[_; 1]>::try_from(scene.history(visitor)).unwrap());
    assert_eq!((lost.ending, lost.opponent.as_deref()), (Some(EndReason::Clock), Some("Ken")));
    assert_eq!([lost.result, won.result], [Some(GameResult::Loss), Some(GameResult::Win)]);
    assert_eq!(scene.act("guest", 3, "017").await, Err(ErrorCode::Stale));
    let seen = scene.seen_by("host").await;
    assert_eq!((&seen["table"]["ending"]["reason"], &seen["seconds_left"]), (&json!("clock"), &Value::Null));
    assert_eq!(seen["table"]["ending"]["headline"], "Mei ran out of time. You win!");
}

#[tokio::test(start_paused = true)]
async fn on_a_full_disk_a_refused_move_costs_no_time_and_a_loss_on_time_outlasts_a_restart() {
    let mut scene = Scene::playing(json!({"clock": 60})).await;
    scene.fill_disk();
    sleep(50 * SECOND).await;
    assert_eq!(scene.act("host", 0, "345").await, Err(ErrorCode::Storage));
    assert_eq!(scene.seen_by("host").await["seconds_left"], 60.0);
    sleep(61 * SECOND).await;
    assert_eq!(
        (&scene.seen_by("guest").await["table"]["ending"]["reason"], scene.history("guest")),
        (&json!("clock"), vec![])
    );

    scene.restart();
    scene.sql("DROP TRIGGER full");
    assert_eq!(scene.act("host", 0, "718").await, Err(ErrorCode::Stale));
    assert_eq!(scene.history("guest")[0].result, Some(GameResult::Win));
    for (kind, round) in [("rematch", 0), ("secret", 1)] {
        for visitor in ["host", "guest"] {
            scene.send(visitor, json!({"type": kind, "round": round})).await.unwrap();
        }
    }
    assert_eq!(scene.seen_by("guest").await["stage"], "playing");
}

#[tokio::test(start_paused = true)]
async fn a_full_history_ends_its_game_and_begins_no_other() {
    let scene = Scene::playing(json!({})).await;
    scene.sql(&format!("INSERT INTO usage VALUES ('{}', 50000000)", local("host").digest()));
    scene.act("host", 0, "718").await.unwrap();
    assert_eq!(scene.history("host").len(), 1);
    let rematch = json!({"type": "rematch", "round": 0});
    assert_eq!(scene.send("guest", rematch.clone()).await, Ok(()));
    assert_eq!(
        [scene.send("host", rematch).await, scene.create(&local("host")).await],
        [Err(ErrorCode::Invalid); 2]
    );
}

#[tokio::test(start_paused = true)]
async fn the_others_are_told_when_a_player_comes_or_goes() {
    let scene = Scene::playing(json!({})).await;
    let mut host = scene.enter("host").await;
    let mut news = async || {
        sleep(SECOND).await;
        host.shown.has_changed().unwrap().then(|| host.shown.borrow_and_update().presence())
    };
    let tab = scene.enter("guest").await;
    assert_eq!(news().await, Some([true, true]));
    drop((scene.enter("guest").await, scene.enter("somebody").await));
    assert_eq!(news().await, None);
    drop(tab);
    assert_eq!(news().await, Some([true, false]));
    assert_eq!(scene.seen_by("host").await["them"]["present"], false);
}

#[tokio::test(start_paused = true)]
async fn a_seat_is_taken_along_by_its_key_and_each_history_keeps_the_game_once() {
    let scene = Scene::playing(json!({})).await;
    let key = scene.seen_by("host").await["seat_key"].as_str().unwrap().to_owned();
    for visitor in ["guest", "somebody"] {
        assert!(!scene.seen_by(visitor).await.to_string().contains(&key));
    }
    let claim =
        async |visitor: &str, key: &str| scene.send(visitor, json!({"type": "claim", "key": key})).await;
    assert_eq!([claim("phone", "wrong").await, claim("guest", &key).await], [Err(ErrorCode::Invalid); 2]);
    assert_eq!(scene.act("phone", 0, "718").await, Err(ErrorCode::NotSeated));
    for visitor in ["phone", "phone", "tablet"] {
        claim(visitor, &key).await.unwrap();
    }
    assert_eq!(scene.seen_by("phone").await["seat_key"], key);
    scene.store.unite(local("phone").digest(), local("tablet").digest()).unwrap();
    scene.act("phone", 0, "718").await.unwrap();
    for visitor in ["host", "phone", "tablet", "guest"] {
        assert_eq!(scene.seen_by(visitor).await["game_id"], scene.history(visitor)[0].id);
        assert_eq!(scene.history(visitor).len(), 1);
    }
    for number in 3..=BROWSERS_PER_SEAT {
        assert_eq!(claim(&number.to_string(), &key).await.is_ok(), number < BROWSERS_PER_SEAT);
    }
    let file = std::fs::read(scene.folder.path().join(Store::FILE)).unwrap();
    for secret in [key, local("host").token().to_string()] {
        assert!(!String::from_utf8_lossy(&file).contains(&secret));
    }
}

#[tokio::test(start_paused = true)]
async fn kits_and_secrets_stay_hidden_until_they_may_be_known() {
    let scene = Scene::new(json!({"tv": true})).await;
    let declare =
        async |visitor, kit: &str| scene.send(visitor, json!({"type": "kit", "round": 0, "kit": kit})).await;
    assert_eq!(declare("host", "double,target").await, Err(ErrorCode::Invalid));
    declare("host", "double,target,slash").await.unwrap();
    scene.send("guest", json!({"type": "join", "name": "ＫＥＮ"})).await.unwrap();
    let seen = scene.seen_by("guest").await;
    assert_eq!(
        json!([seen["stage"], seen["me"]["name"], seen["them"]["kit"]]),
        json!(["kits", "ＫＥＮ 2", null])
    );
    declare("guest", "double,target,change").await.unwrap();
    scene.send("host", json!({"type": "secret", "round": 0})).await.unwrap();
    let drawn = scene.seen_by("host").await["my_secret"].clone();
    for visitor in ["guest", "somebody"] {
        assert!(scene.seen_by(visitor).await["my_secret"].is_null());
    }
    scene.send("guest", json!({"type": "secret", "round": 0})).await.unwrap();
    assert!(drawn.is_string() && scene.seen_by("host").await["table"]["secret"] == drawn);
}

#[tokio::test(start_paused = true)]
async fn an_invitation_or_a_game_lasts_a_week_and_a_game_then_goes_into_both_histories() {
    for has_game in [false, true] {
        let scene = if has_game { Scene::playing(json!({})).await } else { Scene::new(json!({})).await };
        assert_eq!(scene.act("host", 0, "345").await.is_ok(), has_game);
        assert_eq!(scene.seen_by("host").await["seconds_open"], 7.0 * 86_400.0);
        for (hours, is_stored) in [(7 * 24 - 1, true), (2, false)] {
            sleep(Duration::from_hours(hours)).await;
            assert_eq!(scene.is_stored(), is_stored);
        }
        let kept =
            |visitor| Vec::from_iter(scene.history(visitor).iter().map(|game| (game.result, game.rows)));
        assert_eq!([kept("host"), kept("guest")], [(); 2].map(|()| vec![(None, 1); has_game.into()]));
    }
    let mut scene = Scene::playing(json!({})).await;
    scene.act("host", 0, "345").await.unwrap();
    scene.sql("UPDATE rooms SET updated = updated - 8 * 86400");
    scene.restart();
    sleep(SECOND).await;
    assert_eq!((scene.is_stored(), scene.history("guest").len()), (false, 1));
}

#[tokio::test(start_paused = true)]
async fn at_a_hosts_limit_only_an_empty_room_in_which_nothing_is_due_gives_way() {
    for (terms, action, is_offered) in [
        (json!({}), "345", false),
        (json!({"first_to": 2}), "718", false),
        (json!({}), "718", true),
        (json!({}), "718", false),
    ] {
        let is_spent = terms == json!({}) && action == "718" && !is_offered;
        let mut scene = Scene::playing(terms).await;
        scene.act("host", 0, action).await.unwrap();
        if is_offered {
            scene.send("guest", json!({"type": "rematch", "round": 0})).await.unwrap();
        }
        scene.restart();
        sleep(Duration::from_hours(48)).await;
        let stay = scene.enter("guest").await;
        for rooms in 1..=ROOMS_PER_VISITOR {
            assert_eq!(scene.create(&local("host")).await.is_ok(), rooms < ROOMS_PER_VISITOR);
        }
        drop(stay);
        assert_eq!((scene.create(&local("host")).await.is_ok(), scene.is_stored()), (is_spent, !is_spent));
    }
}

#[tokio::test(start_paused = true)]
async fn a_visitors_rooms_are_listed_with_whose_turn_it_is_for_as_long_as_something_is_due() {
    let mut scene = Scene::playing(json!({})).await;
    scene.create(&local("host")).await.unwrap();
    scene.restart();
    assert_eq!(scene.listed("host").await, json!([["Mei", "playing", true], [null, "waiting", false]]));
    assert_eq!(scene.listed("guest").await, json!([["Ken", "playing", false]]));
    assert_eq!(scene.listed("somebody").await, json!([]));
    scene.act("host", 0, "718").await.unwrap();
    assert_eq!(scene.listed("guest").await, json!([]));
    scene.send("host", json!({"type": "rematch", "round": 0})).await.unwrap();
    assert_eq!(scene.listed("guest").await, json!([["Ken", "over", true]]));
}

#[tokio::test(start_paused = true)]
async fn until_the_first_move_either_side_frees_the_guests_seat() {
    for freer in ["host", "guest"] {
        let scene = Scene::playing(json!({})).await;
        let free = json!({"type": "free", "guest": scene.seen_by(freer).await["guest"]});
        assert_eq!(scene.send("somebody", free.clone()).await, Err(ErrorCode::NotSeated));
        scene.send(freer, free.clone()).await.unwrap();
        assert_eq!(scene.listed("guest").await, json!([]));
        scene.send("friend", json!({"type": "join", "name": "Ren"})).await.unwrap();
        // It comes twice, and is not about the new guest.
        scene.send(freer, free).await.unwrap();
        scene.send("friend", json!({"type": "secret", "round": 0, "secret": "952"})).await.unwrap();
        let seen = scene.seen_by("host").await;
        assert_eq!(json!([seen["them"]["name"], seen["table"]["secret"]]), json!(["Ren", "017"]));

        scene.act("host", 0, "718").await.unwrap();
        for late in [json!({"type": "free", "guest": seen["guest"]}), json!({"type": "close", "round": 0})] {
            assert_eq!(scene.send("host", late).await, Err(ErrorCode::Stale));
        }
        scene.act("friend", 1, "017").await.unwrap();
        scene.send("friend", json!({"type": "close", "round": 0})).await.unwrap();
        assert_eq!((scene.is_stored(), scene.history("host").len()), (false, 1));
    }
}

#[tokio::test(start_paused = true)]
async fn fresh_cookies_do_not_get_one_address_more_rooms() {
    let scene = Scene::new(json!({})).await;
    let create = async |number: usize, last| scene.create(&Visitor::named(&number.to_string(), last)).await;
    for number in 0..ROOMS_PER_ADDRESS {
        create(number, 1).await.unwrap();
    }
    assert_eq!(
        [create(ROOMS_PER_ADDRESS, 1).await, create(ROOMS_PER_ADDRESS, 2).await],
        [Err(ErrorCode::Busy), Ok(())]
    );
}

#[test]
fn nicknames_are_visible_and_differ() {
    for blank in [
        "",
        " \u{3000}",
        "\u{200b}",
        "\u{3164}",
        "\u{ffa0}",
        "\u{115f}",
        "\u{2800}",
        "\u{fe0f}\u{301}",
        "\u{ad}",
    ] {
        assert!(nickname::read(blank, None).is_err(), "{blank:?}");
    }
    for (name, taken) in [("ken", "Ken"), ("ｹﾝ", "ケン"), ("K\u{200b}en", "Ken"), ("STRASSE", "Straße")]
    {
        assert_eq!(nickname::read(name, Some(taken)).unwrap(), format!("{name} 2"));
    }
    for name in ["Kenji", "けん", "👩‍🚀"] {
        assert_eq!(nickname::read(name, Some("Ken")).unwrap(), name);
    }
}

#[test]
fn a_message_is_acknowledged_after_the_state_that_shows_it_and_a_refusal_names_it() {
    let folder = TempDir::new().unwrap();
    let (lock, store) = (ServerLock::take(folder.path()).unwrap(), Store::open(folder.path()).unwrap());
    let terms = serde_json::from_value(json!({"name": "Ken", "rules": {"game": "numeron"}})).unwrap();
    let id = RoomState::new(new_token(), &local("host"), &terms).unwrap().save(&store).unwrap().0.id;
    let server = Server::new(lock, store, Options::default());
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    let stop = server.stopper();
    let serving = std::thread::spawn(|| server.run(listener));

    let stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
    let (mut socket, _) =
        tungstenite::client(format!("ws://{address}/api/rooms/{id}?lang=ja"), stream).unwrap();
    let join = json!({"type": "join", "name": "Mei", "ref": "a"});
    for message in [&join, &join, &json!({"type": "claim", "key": "wrong", "ref": "b"}), &json!({"ref": "c"})]
    {
        socket.send(message.to_string().into()).unwrap();
    }
    let heard =
        [0; 7].map(|_| serde_json::from_str::<Value>(socket.read().unwrap().to_text().unwrap()).unwrap());
    assert_eq!(
        heard.each_ref().map(|update| json!([
            update["type"],
            update["stage"],
            update["ref"],
            update["code"]
        ])),
        [
            json!(["room", "waiting", null, null]),
            json!(["room", "secrets", null, null]),
            json!(["ack", null, "a", null]),
            json!(["room", "secrets", null, null]),
            json!(["ack", null, "a", null]),
            json!(["error", null, "b", "invalid"]),
            json!(["error", null, "c", "malformed"]),
        ]
    );
    assert!(heard[5]["error"].as_str().unwrap().contains("リンク") && heard[5]["final"] == false);
    stop();
    serving.join().unwrap().unwrap();
}
