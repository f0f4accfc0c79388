//! What release 0.1.0 stored opens whole. `shown.json` is what that release showed of it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::Child;

use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;

use crate::Home;

/// A folder with a copy of the fixtures, and what the release showed.
fn stored() -> (Home, Value) {
    let home = Home::new();
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../released/fixtures");
    for name in ["games.sqlite", "record.json", "checkpoint.txt", "shown.json"] {
        home.write(name, std::fs::read(fixtures.join(name)).unwrap());
    }
    let shown = serde_json::from_str(&home.read("shown.json")).unwrap();
    (home, shown)
}

/// Objects may have gained fields. Everything else is as it was.
#[track_caller]
fn assert_holds(now: &Value, released: &Value, path: &str) {
    match (now, released) {
        (Value::Object(now), Value::Object(released)) => {
            for (key, value) in released {
                assert!(now.contains_key(key), "{path}.{key} is missing");
                assert_holds(&now[key], value, &format!("{path}.{key}"));
            }
        }
        (Value::Array(now), Value::Array(released)) if now.len() == released.len() => {
            for (now, released) in now.iter().zip(released) {
                assert_holds(now, released, &format!("{path}[]"));
            }
        }
        (Value::Number(now), Value::Number(released)) => {
            assert_eq!(now.as_f64(), released.as_f64(), "{path}")
        }
        _ => assert_eq!(now, released, "{path}"),
    }
}

#[test]
fn the_terminals_games_are_listed_exported_and_resumed() {
    let (home, shown) = stored();
    for pair in shown["commands"].as_array().unwrap() {
        let command = pair[0].as_str().unwrap();
        assert_holds(&home.json(command), &pair[1], command);
    }
    for (id, call) in [(4, "4567"), (5, "678")] {
        let actions = || home.json(&format!("export {id}"))["actions"].as_array().unwrap().clone();
        let before = actions();
        home.feed(&format!("resume {id}"), format!("{call}\n"));
        assert_eq!(actions()[..=before.len()], [before, vec![json!(["first", call])]].concat());
    }
}

#[test]
fn a_record_with_items_is_reviewed_row_for_row() {
    let (home, shown) = stored();
    let review = home.json("review record.json");
    let rows: Value = review["moves"].as_array().unwrap().iter().map(|made| made["row"].clone()).collect();
    assert_eq!(rows, shown["rows"]);
}

#[test]
fn a_checkpoint_gives_its_proof_without_a_search() {
    let (home, shown) = stored();
    assert_eq!(home.json("solve --symbols 6 --time-limit 0")["proven"], false);
    let solved = home.json("solve --symbols 6 --time-limit 0 --checkpoint checkpoint.txt");
    assert_holds(&solved, &shown["solved"], "solve");
}

struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[test]
fn a_visitor_finds_their_games_and_plays_on_in_their_room() {
    let (home, shown) = stored();
    // The room would have expired since it was recorded.
    rusqlite::Connection::open(home.0.path().join("games.sqlite"))
        .and_then(|database| database.execute("UPDATE rooms SET updated = unixepoch()", []))
        .unwrap();
    let mut server = Server(home.spawn("serve --listen 127.0.0.1:0 --json"));
    let ready = BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
    let address =
        serde_json::from_str::<Value>(&ready).unwrap()["url"].as_str().unwrap().replace("http://", "");
    let connect = || {
        let stream = TcpStream::connect(&address).unwrap();
        stream.set_read_timeout(Some(std::time::Duration::from_secs(60))).unwrap();
        stream
    };
    let cookie = shown["cookie"].as_str().unwrap();

    for pair in shown["answers"].as_array().unwrap() {
        let (request, mut stream, mut response) = (pair[0].to_string(), connect(), String::new());
        let head = format!("Host: {address}\r\nCookie: {cookie}\r\nContent-Length: {}", request.len());
        write!(stream, "POST /api HTTP/1.0\r\n{head}\r\n\r\n{request}").unwrap();
        stream.read_to_string(&mut response).unwrap();
        let body = response.split_once("\r\n\r\n").unwrap().1;
        assert_holds(&serde_json::from_str(body).unwrap(), &pair[1], &request);
    }

    let id = shown["room"]["id"].as_str().unwrap();
    let mut request = format!("ws://{address}/api/rooms/{id}").into_client_request().unwrap();
    request.headers_mut().insert("cookie", cookie.parse().unwrap());
    let (mut socket, _) = tungstenite::client(request, connect()).unwrap();
    let parse =
        |message: tungstenite::Message| serde_json::from_slice::<Value>(&message.into_data()).unwrap();
    assert_holds(&parse(socket.read().unwrap()), &shown["room"]["shown"], "room");
    socket
        .send(json!({"type": "act", "round": 1, "step": 3, "action": "resign"}).to_string().into())
        .unwrap();
    let end =
        std::iter::repeat_with(|| parse(socket.read().unwrap())).find(|room| room["step"] != 3).unwrap();
    assert_eq!([&end["stage"], &end["their_secret"]], ["over", "456"]);
}
