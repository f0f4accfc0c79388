//! Every limit of the server. `docs/server.md` lists them for those who run one.

use std::time::{Duration, Instant};

pub const CONNECTIONS: usize = 2000;
pub const SOCKETS: usize = 4000;
pub const SOCKETS_PER_ROOM: usize = 50;
/// Rooms that are stored, in use or not.
pub const ROOMS: u32 = 10_000;
/// The codes, summed over the games in all open rooms, each of which takes about 8 bytes.
pub const OPEN_ROOM_CODES: usize = 20_000_000;
pub const HEADER_BYTES: usize = 32_768;
pub const MESSAGE_BYTES: usize = 2048;
pub const NICKNAME_CHARACTERS: usize = 24;
pub const BROWSERS_PER_SEAT: usize = 8;
pub const CLOCK_SECONDS: std::ops::RangeInclusive<u32> = 1..=3600;
/// Requests that wait for the engine.
pub const QUEUE: usize = 16;
pub const ROOM_THREADS: usize = 8;

pub const IDLE_CONNECTION: Duration = Duration::from_secs(20);
pub const IDLE_SOCKET: Duration = Duration::from_secs(150);
pub const IDLE_ROOM_SECONDS: u32 = 7 * 24 * 3600;
/// The time to send the body of a request, or to take a message off a socket.
pub const TRANSFER: Duration = Duration::from_secs(30);

/// Requests from one address. A classroom or a proxy is one address.
pub const REQUEST_RATE: Rate = Rate { per_second: 200.0, burst: 4000.0 };
pub const MESSAGE_RATE: Rate = Rate { per_second: 10.0, burst: 60.0 };

#[derive(Clone, Copy)]
pub struct Rate {
    per_second: f64,
    burst: f64,
}

/// What one sender has used of a rate.
pub struct Bucket {
    used: f64,
    at: Instant,
}

impl Bucket {
    pub fn new() -> Bucket {
        Bucket { used: 0.0, at: Instant::now() }
    }

    /// Counts one use, unless it is one too many.
    pub fn admits(&mut self, rate: Rate) -> bool {
        self.used = (self.used
            - std::mem::replace(&mut self.at, Instant::now()).elapsed().as_secs_f64() * rate.per_second)
            .max(0.0);
        let admits = self.used < rate.burst;
        self.used += f64::from(admits);
        admits
    }

    pub fn is_spent(&self, rate: Rate) -> bool {
        self.at.elapsed().as_secs_f64() * rate.per_second < self.used
    }
}
