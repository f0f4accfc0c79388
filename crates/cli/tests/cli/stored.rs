//! What earlier releases stored opens whole. They wrote the folders `fixtures/database-*`, which never change.

use std::fmt::Write as _;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::Child;
use std::time::Duration;

use insta::assert_snapshot;
use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;

use crate::Home;

const CHALLENGE_LINK: &str = "AdZXihegqXyZbLjy3Ofzh9P-Mf0ivhGH0vIJeP2H377L5tkuPJfnTA";
const GAME_LINKS: [&str; 2] = [
    "Aa58ye7aYEI8jfpvMxNVOzfbU4oQ2gsulkQJ98hT_B4yNYm7QqNuDWOn3FoGQw14YtsijA",
    "AV89bWaLPmvhu-VWHo28BqgSaj4gN_pjUeUieYvi9HZXH4SSBvJvbeGw5kgUwcMGqGssNTog9GoW6ywziuz7clQH0ZwIo3Rw8rDsQVO-wwaoa39rd3-rIgTlUwY",
];

fn copy_of(folder: &str) -> Home {
    let home = Home::new();
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cli/fixtures");
    for file in std::fs::read_dir(fixtures.join(folder)).unwrap().map(Result::unwrap) {
        std::fs::copy(file.path(), home.0.path().join(file.file_name())).unwrap();
    }
    home
}

/// Records as they are exported. An export may have a later version than what was stored.
fn exported(home: &Home) -> Vec<Value> {
    records(&home.run("export --all").out)
}

fn records(lines: &str) -> Vec<Value> {
    let parse = |line| {
        let mut record: Value = serde_json::from_str(line).unwrap();
        record.as_object_mut().unwrap().remove("version").unwrap();
        record.as_object_mut().unwrap().remove("veiled");
        record.sort_all_objects();
        record
    };
    lines.lines().map(parse).collect()
}

#[test]
fn the_terminal_opens_database_1() {
    let home = copy_of("database-1");
    let records = String::from_iter(exported(&home).iter().map(|record| format!("{record}\n")));
    let script = "history
        stats
        resume 4 < 4567
        resume 5 < 678
        review record.json
        solve --symbols 6 --time-limit 0 --checkpoint checkpoint.txt";
    assert_snapshot!(records + &home.transcript("--json", script));
}

#[test]
fn the_terminal_opens_database_2() {
    let home = copy_of("database-2");
    assert_eq!(exported(&home), records(&home.read("records.jsonl"))[..9]);
    let script = format!(
        "history
         stats
         progress
         resume 4 < RGWP
         resume 8 < 689
         resume 9 < 4567
         solo --date 2026-12-25
         solo --challenge {CHALLENGE_LINK} --seed 1 < yopp
         solve --symbols 6 --time-limit 0 --checkpoint checkpoint.txt
         combine .
         job . 2 --threads 1"
    );
    assert_snapshot!(home.transcript("--json", &script));
}

#[test]
fn records_of_every_mode_are_imported_and_exported_as_they_were() {
    let (home, text) = (Home::new(), include_str!("fixtures/database-2/records.jsonl"));
    assert_eq!(home.feed("import -", text).status, 0);
    assert_eq!(exported(&home), records(text));
}

/// The server on a copy of a database, as one visitor meets it.
struct Visit {
    server: Child,
    address: String,
    cookie: String,
    _home: Home,
}

impl Drop for Visit {
    fn drop(&mut self) {
        let _ = self.server.kill().and_then(|()| self.server.wait());
    }
}

impl Visit {
    fn new(folder: &str, visitor: &str) -> Visit {
        // The rooms would have expired, and their clocks run out, since they were stored.
        const REFRESH: &str = "UPDATE rooms SET updated = unixepoch(),
            state = json_replace(state, '$.move_began', strftime('%Y-%m-%dT%H:%M:%SZ'))";
        let home = copy_of(folder);
        rusqlite::Connection::open(home.0.path().join("games.sqlite")).unwrap().execute(REFRESH, []).unwrap();
        let mut server = home.spawn("serve --listen 127.0.0.1:0 --json");
        let ready = BufReader::new(server.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        let address =
            serde_json::from_str::<Value>(&ready).unwrap()["url"].as_str().unwrap().replace("http://", "");
        Visit { server, address, cookie: format!("numeron={visitor}"), _home: home }
    }

    fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        stream
    }

    fn ask(&self, request: Value) -> Value {
        let (Visit { address, cookie, .. }, request) = (self, request.to_string());
        let (mut stream, mut response) = (self.connect(), String::new());
        let head = format!("Host: {address}\r\nCookie: {cookie}\r\nContent-Length: {}", request.len());
        write!(stream, "POST /api HTTP/1.0\r\n{head}\r\n\r\n{request}").unwrap();
        stream.read_to_string(&mut response).unwrap();
        serde_json::from_str(response.split_once("\r\n\r\n").unwrap().1).unwrap()
    }

    /// Each of the visitor's games.
    fn games(&self) -> String {
        let history = self.ask(json!({"type": "history"}));
        let ids = history["games"].as_array().unwrap().iter().map(|game| &game["id"]);
        let shown = |id| match self.ask(json!({"type": "game", "id": id})) {
            // A game from a room can only be reviewed or exported.
            refused if refused["error"].is_string() => self.ask(json!({"type": "export", "id": id})),
            game => game,
        };
        ids.map(|id| outline(&shown(id))).collect()
    }

    /// A room as it stands, and after the visitor has made this move, if any.
    fn room(&self, id: &str, action: Option<&str>) -> String {
        let mut request = format!("ws://{}/api/rooms/{id}", self.address).into_client_request().unwrap();
        request.headers_mut().insert("cookie", self.cookie.parse().unwrap());
        let (mut socket, _) = tungstenite::client(request, self.connect()).unwrap();
        let parse =
            |message: tungstenite::Message| serde_json::from_slice::<Value>(&message.into_data()).unwrap();
        let before = parse(socket.read().unwrap());
        let Some(action) = action else { return outline(&before) };
        let act = json!({"type": "act", "round": before["round"], "step": before["step"], "action": action});
        socket.send(act.to_string().into()).unwrap();
        let mut updates = std::iter::repeat_with(|| parse(socket.read().unwrap()));
        outline(&before) + &outline(&updates.find(|room| room["step"] != before["step"]).unwrap())
    }
}

/// What a game or a room shows of all that was stored, with its story.
fn outline(view: &Value) -> String {
    const FIELDS: &str = "error log id mode level opponent stage round step clock me/name me/kit them/name \
        series/first_to series/me series/them solo/date solo/par solo/challenger/name phone/names/me phone/names/them \
        table/secret their_secret table/result";
    let mut text = String::from("\n");
    for field in FIELDS.split(' ') {
        if let Some(value) = view.pointer(&format!("/{field}")).filter(|value| !value.is_null()) {
            write!(text, "{field}={value} ").unwrap();
        }
    }
    let story = view["table"]["events"].as_array().into_iter().flatten();
    story.fold(text.trim_end().to_owned() + "\n", |text, event| format!("{text}  {}\n", event["sentence"]))
}

#[test]
fn a_visitor_plays_on_in_database_1() {
    let visit = Visit::new("database-1", "b496bf67fdd748f690935700a6a46b2a");
    assert_snapshot!(visit.games() + &visit.room("88f64aa5ed4deb1d4ab5a2d37f56be23", Some("resign")));
}

#[test]
fn a_visitor_plays_on_in_database_2() {
    let visit = Visit::new("database-2", "0a57afa268e5454294e8a3a27935f934");
    let mut seen = visit.games();
    seen += &outline(&visit.ask(json!({"type": "act", "id": 13, "step": 3, "action": "OOPP"})));
    seen += &visit.room("668e8a249671bb7f99be84d16be187ba", Some("resign"));
    seen += &visit.room("b0d714bca94d97891b286624b12bd3f5", Some("YOPP"));
    seen += &visit.room("f638427e1a69ea29b94724940fdc9850", None);
    for link in GAME_LINKS {
        let review = visit.ask(json!({"type": "review", "link": link}));
        let moves = review["moves"].as_array().unwrap().iter();
        write!(seen, "\n{}", Value::from_iter(moves.map(|made| json!([made["by"], made["row"]])))).unwrap();
    }
    assert_snapshot!(seen);
}
