//! Ctrl-C and the other requests to stop.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use numeron_app::local::{Local, stop_all_bots};

use crate::failure::Result;

/// Stops every bot, runs `clean_up` and ends the program with `status`.
pub fn exit_after(clean_up: fn(), status: i32) -> Result {
    on_request(move |_| exit(clean_up, status))
}

fn exit(clean_up: fn(), status: i32) -> ! {
    let _no_new_bots = stop_all_bots();
    clean_up();
    std::process::exit(status)
}

/// Ends a dialogue quietly, on a line of its own.
pub fn end_dialogue() -> Result {
    exit_after(|| crate::failure::tell(""), 0)
}

/// Runs `stop` at the first request. After that only Ctrl-C ends the program, since a terminal that
/// closes hangs up twice, and what `stop` has begun must be finished.
pub fn stop_with(stop: impl FnOnce() + Send + 'static) -> Result {
    let mut stop = Some(stop);
    on_request(move |is_ctrl_c| match stop.take() {
        Some(stop) => stop(),
        None if is_ctrl_c => exit(|| (), 130),
        None => {}
    })
}

/// Plays a run of games and shows its result. At a request to stop, the run ends with the games that it has, and
/// the status is 130. If it is in the middle of something long, the program ends without it.
pub fn run_games(local: &Local, run: impl FnOnce(&'static AtomicBool) -> Result) -> Result {
    static ASKED: AtomicBool = AtomicBool::new(false);
    let bots = local.interrupted.clone();
    stop_with(move || {
        [&ASKED, &*bots].iter().for_each(|flag| flag.store(true, Relaxed));
        std::thread::spawn(|| {
            std::thread::sleep(Duration::from_secs(5));
            exit(|| (), 130)
        });
    })?;
    let result = run(&ASKED);
    if ASKED.load(Relaxed) { exit(|| (), 130) } else { result }
}

/// A flag that the first request sets. A later Ctrl-C ends the program.
pub fn flag() -> Result<&'static AtomicBool> {
    static ASKED: AtomicBool = AtomicBool::new(false);
    stop_with(|| ASKED.store(true, Relaxed))?;
    Ok(&ASKED)
}

#[cfg(not(unix))]
fn on_request(mut handler: impl FnMut(bool) + Send + 'static) -> Result {
    Ok(ctrlc::set_handler(move || handler(true)).map_err(std::io::Error::other)?)
}

/// A signal that the program was started to ignore, as by `nohup`, stays ignored.
#[cfg(unix)]
fn on_request(mut handler: impl FnMut(bool) + Send + 'static) -> Result {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    let heeded = [SIGHUP, SIGINT, SIGTERM].into_iter().filter(|&signal| !is_ignored(signal));
    let mut signals = signal_hook::iterator::Signals::new(heeded)?;
    std::thread::spawn(move || signals.forever().for_each(|signal| handler(signal == SIGINT)));
    Ok(())
}

#[cfg(target_os = "linux")]
fn is_ignored(signal: i32) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask =
        status.lines().find_map(|line| u128::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    mask.is_some_and(|mask| mask >> (signal - 1) & 1 == 1)
}

/// Safe Rust cannot ask the system. A child ignores what we ignore, and so outlives that signal.
#[cfg(all(unix, not(target_os = "linux")))]
fn is_ignored(signal: i32) -> bool {
    let child = std::process::Command::new("sh").args(["-c", &format!("kill -{signal} $$")]).status();
    child.is_ok_and(|status| status.success())
}
