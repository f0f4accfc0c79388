//! Other people's programs as players.

use std::io::{self, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use numeron_engine::{Forfeit, Player, Rng, bot_lines, printable};
use numeron_rules::{Action, View};

use crate::failure::tell;
use crate::input::{BadLine, read_line};

/// The lines of a bot's standard error that are passed on. The rest are dropped.
const DEBUG_LINES: usize = 50;

/// Every bot that runs, so that an interrupt can stop them all.
fn children() -> MutexGuard<'static, Vec<Child>> {
    static CHILDREN: Mutex<Vec<Child>> = Mutex::new(Vec::new());
    CHILDREN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Stops every bot, and keeps the lock so that no other can start.
pub fn stop_all() {
    let mut children = children();
    children.iter_mut().for_each(stop);
    std::mem::forget(children);
}

/// Stops a bot and whatever it has started.
fn stop(child: &mut Child) {
    #[cfg(unix)]
    let _ = rustix::process::kill_process_group(
        rustix::process::Pid::from_child(child),
        rustix::process::Signal::KILL,
    );
    let _ = child.kill();
    let _ = child.wait();
}

/// A running bot. Threads serve its pipes, so that it can never block the arena.
struct Process {
    id: u32,
    to_bot: Sender<String>,
    from_bot: Receiver<Result<String, BadLine>>,
}

impl Process {
    fn start(words: &[String]) -> io::Result<Process> {
        let (program, arguments) = words.split_first().ok_or(io::ErrorKind::NotFound)?;
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut children = children();
        let mut child = command.spawn()?;
        let (Some(mut stdin), Some(stdout), Some(stderr)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            unreachable!("all three are piped")
        };
        let (to_bot, outgoing) = channel::<String>();
        let (incoming, from_bot) = sync_channel(4);
        let id = child.id();
        children.push(child);

        let (mut stdout, mut stderr) = (BufReader::new(stdout), BufReader::new(stderr));
        thread::spawn(move || outgoing.iter().try_for_each(|text| stdin.write_all(text.as_bytes())));
        thread::spawn(move || {
            std::iter::from_fn(|| read_line(&mut stdout).ok()?).try_for_each(|line| incoming.send(line))
        });
        thread::spawn(move || {
            let lines = std::iter::from_fn(|| read_line(&mut stderr).ok()?).take(DEBUG_LINES);
            lines.flatten().for_each(|line| tell(&format!("bot: {}", printable(&line))));
            io::copy(&mut stderr, &mut io::sink())
        });
        Ok(Process { id, to_bot, from_bot })
    }

    fn send(&self, lines: &[String]) {
        // If the bot has gone, the missing answer shows it.
        let _ = self.to_bot.send(lines.join("\n") + "\n");
    }

    fn ask(&self, lines: &[String], patience: Duration) -> Result<String, Forfeit> {
        if self.from_bot.try_recv().is_ok() {
            return Err(Forfeit::Flooded);
        }
        self.send(lines);
        self.answer(patience)
    }

    fn answer(&self, patience: Duration) -> Result<String, Forfeit> {
        match self.from_bot.recv_timeout(patience) {
            Ok(Ok(line)) => Ok(line),
            Ok(Err(BadLine::TooLong)) => Err(Forfeit::Flooded),
            Ok(Err(BadLine::NotText)) => Ok(char::REPLACEMENT_CHARACTER.to_string()),
            Err(RecvTimeoutError::Timeout) => Err(Forfeit::TimedOut),
            Err(RecvTimeoutError::Disconnected) => {
                Err(Forfeit::Crashed(io::ErrorKind::UnexpectedEof.to_string()))
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // A moment to write its files and leave by itself.
        self.send(&["quit".to_owned()]);
        let _ = self.from_bot.recv_timeout(Duration::from_millis(200));
        children().extract_if(.., |child| child.id() == self.id).for_each(|mut child| stop(&mut child));
    }
}

/// A player behind the bot protocol. One process plays game after game until it fails.
pub struct Bot {
    words: Vec<String>,
    patience: Duration,
    /// Started, and not yet greeted.
    fresh: Option<Process>,
    process: Option<Process>,
    /// The events that it has heard of, once it knows of the game.
    told: Option<usize>,
}

impl Bot {
    pub fn start(words: &[String], patience: Duration) -> io::Result<Bot> {
        Ok(Bot {
            words: words.to_vec(),
            patience,
            fresh: Some(Process::start(words)?),
            process: None,
            told: None,
        })
    }

    fn greeted(&mut self) -> Result<Process, Forfeit> {
        let process = self
            .fresh
            .take()
            .map_or_else(|| Process::start(&self.words), Ok)
            .map_err(|error| Forfeit::Crashed(error.to_string()))?;
        process.send(&[bot_lines::GREETING.to_owned()]);
        let answer = process.answer(self.patience)?;
        if answer.split_whitespace().next() == Some("ready") {
            Ok(process)
        } else {
            Err(Forfeit::NotReady(answer))
        }
    }

    fn news(&mut self, view: View<'_>) -> Vec<String> {
        let told = self.told.replace(view.events().len());
        told.is_none()
            .then(|| bot_lines::game(view))
            .into_iter()
            .chain(bot_lines::news(view, told.unwrap_or(0)))
            .collect()
    }
}

impl Player for Bot {
    fn act(&mut self, view: View<'_>, _: &mut Rng) -> Result<Action, Forfeit> {
        let process = self.process.take().map_or_else(|| self.greeted(), Ok)?;
        let answer = process.ask(&self.news(view), self.patience)?;
        let action =
            view.rules().plain().parse_action(&answer).map_err(|error| Forfeit::Unreadable(answer, error))?;
        self.process = Some(process);
        Ok(action)
    }

    fn finish(&mut self, view: View<'_>) {
        let news = self.news(view);
        self.process.iter().for_each(|process| process.send(&news));
        self.told = None;
    }
}
