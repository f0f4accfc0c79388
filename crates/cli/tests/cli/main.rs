//! The program as people and scripts run it.

#[cfg(unix)]
mod bots;
mod coach;
mod commands;
mod deduction;
mod family;
mod further_rules;
mod history;
mod keeping;
mod modes;
mod options;
mod play;
mod players;
mod rating;
mod reading;
#[cfg(unix)]
mod screen;
#[cfg(unix)]
mod signals;
mod snapshots;
mod solve;
#[cfg(unix)]
mod storage;
mod stored;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod tournament;
mod transcript;

use std::io::Write;
use std::process::{Child, Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

/// A working folder, which is also the data folder.
struct Home(TempDir);

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Home {
    fn new() -> Home {
        // Tests that run in the background ignore Ctrl-C, and so would the program. A handler is not passed on.
        #[cfg(unix)]
        signal_hook::flag::register_conditional_default(
            signal_hook::consts::SIGINT,
            std::sync::Arc::new(true.into()),
        )
        .unwrap();
        Home(TempDir::new().unwrap())
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_numeron"));
        command
            .args(shlex::split(arguments).unwrap())
            .current_dir(self.0.path())
            .env("NUMERON_DATA_DIR", self.0.path())
            .env("LC_ALL", "C");
        command
    }

    fn spawn(&self, arguments: &str) -> Child {
        self.command(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap()
    }

    fn feed(&self, arguments: &str, input: impl AsRef<[u8]>) -> Run {
        let mut child = self.spawn(arguments);
        let input = input.as_ref().to_vec();
        let mut stdin = child.stdin.take().unwrap();
        std::thread::spawn(move || stdin.write_all(&input));
        let output = child.wait_with_output().unwrap();
        Run {
            status: output.status.code().unwrap(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }

    fn run(&self, arguments: &str) -> Run {
        self.feed(arguments, "")
    }

    #[track_caller]
    fn json(&self, arguments: &str) -> Value {
        let run = self.run(&format!("{arguments} --json"));
        serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{arguments}: {}", run.err))
    }

    /// The review of a game, less the lines at which its rows were found.
    #[track_caller]
    fn review(&self, source: &str) -> Value {
        let mut review = self.json(&format!("review {source}"));
        review["read"]["skipped"].take();
        review["read"]["rows"].as_array_mut().unwrap().iter_mut().for_each(|row| drop(row["line"].take()));
        review
    }

    #[track_caller]
    fn fails(&self, arguments: &str, status: i32, cause: &str) {
        let run = self.run(arguments);
        assert!(run.status == status && run.err.contains(cause), "{arguments}: {} {}", run.status, run.err);
    }

    fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        std::fs::write(self.0.path().join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

impl Run {
    fn events(&self, kind: &str) -> Vec<Value> {
        self.out
            .lines()
            .map(|line| serde_json::from_str::<Value>(line).unwrap())
            .filter(|event| event["event"] == kind)
            .collect()
    }
}
