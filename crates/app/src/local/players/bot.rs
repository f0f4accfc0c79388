//! Other people's programs as players.

use std::io::{self, BufReader, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use itertools::Itertools;
use numeron_engine::{Forfeit, Log, Player, Rng, bot_lines, printable};
use numeron_reader::read_action;
use numeron_rules::{Action, Event, Rules, View};

use crate::local::lines::{BadLine, read_line};
use crate::local::settings::Local;

/// The lines of a bot's standard error that are passed on. The rest are dropped.
const DEBUG_LINES: usize = 50;
/// The least time that a bot has to start and say that it is ready, however short the time for a move.
const START_TIME: Duration = Duration::from_secs(5);
/// The time that a bot has to leave by itself, and that its last words have to arrive.
const GRACE: Duration = Duration::from_millis(200);

/// How often the wait for an answer looks for an interrupt.
const HEARTBEAT: Duration = Duration::from_millis(50);

/// Every bot that runs, so that an interrupt can stop them all.
fn children() -> MutexGuard<'static, Vec<Child>> {
    static CHILDREN: Mutex<Vec<Child>> = Mutex::new(Vec::new());
    CHILDREN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Stops every bot. No other can start while the result is held.
pub fn stop_all() -> impl Sized {
    let mut children = children();
    children.drain(..).for_each(|mut child| _ = stop(&mut child));
    children
}

/// Stops a bot and whatever it has started.
fn stop(child: &mut Child) -> Option<ExitStatus> {
    #[cfg(unix)]
    let _ = rustix::process::kill_process_group(
        rustix::process::Pid::from_child(child),
        rustix::process::Signal::KILL,
    );
    let _ = child.kill();
    child.wait().ok()
}

/// A running bot. Threads serve its pipes, so that it can never block the arena.
struct Process {
    id: u32,
    to_bot: Sender<String>,
    from_bot: Receiver<Result<String, BadLine>>,
    /// Once its standard error has ended, the last words there that were not passed on.
    last_words: Receiver<Option<String>>,
}

impl Process {
    fn start(words: &[String], lines_left: Arc<AtomicUsize>) -> io::Result<Process> {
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
        let (relaying, last_words) = channel();
        let id = child.id();
        children.push(child);

        let (mut stdout, mut stderr) = (BufReader::new(stdout), BufReader::new(stderr));
        thread::spawn(move || outgoing.iter().try_for_each(|text| stdin.write_all(text.as_bytes())));
        thread::spawn(move || {
            std::iter::from_fn(|| read_line(&mut stdout).ok()?).try_for_each(|line| incoming.send(line))
        });
        thread::spawn(move || {
            // An interpreter names the error before any closing remarks.
            let mut last: Option<String> = None;
            for line in std::iter::from_fn(|| read_line(&mut stderr).ok()?).flatten() {
                if lines_left.fetch_update(Relaxed, Relaxed, |left| left.checked_sub(1)).is_ok() {
                    let _ = writeln!(io::stderr(), "bot: {}", printable(&line));
                } else if line.contains("Error")
                    || !line.trim().is_empty() && last.as_ref().is_none_or(|last| !last.contains("Error"))
                {
                    last = Some(line);
                }
            }
            relaying.send(last)
        });
        Ok(Process { id, to_bot, from_bot, last_words })
    }

    fn send(&self, lines: &[String]) {
        // If the bot has gone, the missing answer shows it.
        let _ = self.to_bot.send(lines.join("\n") + "\n");
    }

    fn answer(&self, patience: Duration, interrupted: &AtomicBool) -> Result<String, Forfeit> {
        let asked = Instant::now();
        let heard = loop {
            match self.from_bot.recv_timeout(patience.saturating_sub(asked.elapsed()).min(HEARTBEAT)) {
                Err(RecvTimeoutError::Timeout)
                    if asked.elapsed() < patience && !interrupted.load(Relaxed) => {}
                heard => break heard,
            }
        };
        match heard {
            Ok(Ok(line)) => Ok(line),
            Ok(Err(BadLine::TooLong)) => Err(Forfeit::Flooded),
            Ok(Err(BadLine::NotText)) => Ok(char::REPLACEMENT_CHARACTER.to_string()),
            Err(RecvTimeoutError::Timeout) => Err(Forfeit::TimedOut),
            Err(RecvTimeoutError::Disconnected) => {
                let last_words = self.last_words.recv_timeout(GRACE).ok().flatten();
                let status = self.stop().map(|status| status.to_string());
                Err(Forfeit::Crashed(status.into_iter().chain(last_words).join("; ")))
            }
        }
    }

    fn stop(&self) -> Option<ExitStatus> {
        stop(&mut children().extract_if(.., |child| child.id() == self.id).next()?)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // A moment to write its files and leave by itself.
        self.send(&["quit".to_owned()]);
        let _ = self.from_bot.recv_timeout(GRACE);
        self.stop();
    }
}

/// Whether a bot knows the game. It is asked only about further rules, and any other failure shows in play.
pub(super) fn knows(words: &[String], rules: Rules, local: &Local) -> bool {
    let is_refused = || Bot::start(words, local).is_ok_and(|mut bot| bot.greeted(rules).is_err());
    rules.further().is_empty() || !is_refused()
}

/// A player behind the bot protocol. One process plays game after game until it fails.
pub(super) struct Bot {
    words: Vec<String>,
    move_time: Duration,
    interrupted: Arc<AtomicBool>,
    /// The lines of standard error that may still be passed on, however often it is started.
    lines_left: Arc<AtomicUsize>,
    /// Started, and not yet greeted.
    fresh: Option<Process>,
    process: Option<Process>,
    /// The events that it has heard of, once it knows of the game.
    told: Option<usize>,
    /// The latest line that it was to answer.
    last_sent: String,
    /// What it had written before it was asked.
    unasked: Option<String>,
}

impl Bot {
    pub fn start(words: &[String], local: &Local) -> io::Result<Bot> {
        let lines_left = Arc::new(AtomicUsize::new(if local.shows_stderr { DEBUG_LINES } else { 0 }));
        Ok(Bot {
            words: words.to_vec(),
            move_time: local.move_time,
            interrupted: local.interrupted.clone(),
            fresh: Some(Process::start(words, lines_left.clone())?),
            lines_left,
            process: None,
            told: None,
            last_sent: String::new(),
            unasked: None,
        })
    }

    pub fn last_sent(&self) -> &str {
        &self.last_sent
    }

    pub fn is_being_greeted(&self) -> bool {
        self.last_sent.starts_with(bot_lines::GREETING)
    }

    pub fn unasked_line(&self) -> Option<&str> {
        self.unasked.as_deref()
    }

    fn greeted(&mut self, rules: Rules) -> Result<Process, Forfeit> {
        self.last_sent = bot_lines::greeting(rules);
        let process = self
            .fresh
            .take()
            .map_or_else(|| Process::start(&self.words, self.lines_left.clone()), Ok)
            .map_err(|error| Forfeit::Crashed(error.to_string()))?;
        process.send(std::slice::from_ref(&self.last_sent));
        let answer = process.answer(self.move_time.max(START_TIME), &self.interrupted)?;
        if bot_lines::is_ready(&answer, rules) { Ok(process) } else { Err(Forfeit::NotReady(answer)) }
    }

    fn ask(&mut self, process: &Process, lines: &[String]) -> Result<String, Forfeit> {
        if let Ok(line) = process.from_bot.try_recv() {
            self.unasked = line.ok();
            return Err(Forfeit::Flooded);
        }
        self.last_sent = lines.last().cloned().unwrap_or_default();
        process.send(lines);
        process.answer(self.move_time, &self.interrupted)
    }

    /// The protocol has no word for a corrected reply, so after one the game is told afresh.
    fn news(&mut self, view: View<'_>) -> Vec<String> {
        let events = view.events();
        let is_correction = |event: &Event<()>| matches!(event, Event::Corrected { .. });
        match self.told.replace(events.len()) {
            Some(told) if !events.iter().skip(told).any(is_correction) => bot_lines::news(view, told),
            _ => {
                let (log, plain) = (Log::of(view), view.rules().plain());
                let rows = log.entries().iter().map(|(side, clue)| format!("{side} {}", plain.spell(*clue)));
                let in_play = events.iter().take_while(|event| !matches!(event, Event::Over(_))).count();
                [bot_lines::game(view)]
                    .into_iter()
                    .chain(rows)
                    .chain(bot_lines::news(view, in_play))
                    .collect()
            }
        }
    }
}

impl Player for Bot {
    fn act(&mut self, view: View<'_>, _: &mut Rng) -> Result<Action, Forfeit> {
        self.unasked = None;
        let process = match self.process.take() {
            Some(process) => process,
            None => {
                self.told = None;
                self.greeted(view.rules())?
            }
        };
        let news = self.news(view);
        let answer = self.ask(&process, &news)?;
        let action =
            read_action(view.rules().plain(), &answer).map_err(|error| Forfeit::Unreadable(answer, error))?;
        self.process = Some(process);
        Ok(action)
    }

    fn finish(&mut self, view: View<'_>) {
        let news = self.news(view);
        self.process.iter().for_each(|process| process.send(&news));
        self.told = None;
    }
}
