//! Every limit of the server. `docs/players/server.md` lists them for those who run one.

use std::num::NonZeroU32;
use std::time::Duration;

use crate::quota::Limit;

pub const CONNECTIONS: Limit = Limit { all: 8000, per_address: 4000, free: 0 };
pub const SOCKETS: Limit = Limit { all: 16_000, per_address: 6000, free: 0 };
/// Bytes on their way in, as many on their way out, and as many in the buffers of sockets.
pub const IN_TRANSIT: Limit = Limit { all: 64_000_000, per_address: 8_000_000, free: 32_000 };
pub const HEADER_BYTES: usize = 32_768;
pub const MESSAGE_BYTES: usize = 2048;

/// Requests that wait for the engine.
pub const QUEUE: Limit = Limit { all: 1200, per_address: 800, free: 0 };
pub const QUEUE_PER_VISITOR: usize = 8;

/// Rooms that are stored, in use or not.
pub const ROOMS: usize = 20_000;
pub const ROOMS_PER_ADDRESS: usize = 1000;
pub const ROOMS_PER_VISITOR: usize = 20;
/// The latest of a visitor's rooms that are listed, as host or guest.
pub const LISTED_ROOMS: usize = 50;
pub const SPECTATORS: usize = 50;
pub const SOCKETS_PER_SEAT: usize = 16;
pub const BROWSERS_PER_SEAT: usize = 8;
pub const CLOCK_SECONDS: std::ops::RangeInclusive<u32> = 1..=3600;

pub const PARTIES: usize = 500;
pub const PARTIES_PER_ADDRESS: usize = 200;
pub const PARTIES_PER_VISITOR: usize = 30;
pub const PARTY_PLAYERS: usize = 200;
pub const PARTY_ROUNDS: std::ops::RangeInclusive<usize> = 1..=10;
pub const PARTY_SECONDS: std::ops::RangeInclusive<u32> = 10..=1800;
/// The calls of one player in one round.
pub const PARTY_CALLS: usize = 30;
/// The time from the making of a party to its deletion.
pub const PARTY_KEPT: Duration = Duration::from_hours(7 * 24);
/// Short codes that were typed wrongly, each of which counts for a while.
pub const WRONG_CODES: Limit = Limit { all: 1000, per_address: 200, free: 0 };
pub const WRONG_CODE_COUNTS: Duration = Duration::from_mins(5);

/// The threads that may wait for the database, and so the most moves that share a commit.
pub const WAITING_THREADS: usize = 128;
/// The cookies that a browser keeps. It gets another with each request that it sends without them.
pub const COOKIES: usize = 8;

/// A proxy must give up an idle connection sooner, or it may send a request into one that closes.
pub const IDLE_CONNECTION: Duration = Duration::from_secs(20);
pub const IDLE_SOCKET: Duration = Duration::from_secs(150);
/// A page speaks every 8 s. After this long without a word, its player is away.
pub const SILENCE: Duration = Duration::from_secs(20);
pub const IDLE_ROOM: Duration = Duration::from_hours(7 * 24);
/// The time to send the body of a request, or to take something of what the server sends.
pub const TRANSFER: Duration = Duration::from_secs(30);

/// Requests from one address, which may be a whole school.
pub const REQUEST_RATE: governor::Quota = rate(200, 4000);
/// The same for the pages' own files, of which a first visit takes some hundred.
pub const FILE_RATE: governor::Quota = rate(2000, 60_000);
pub const MESSAGE_RATE: governor::Quota = rate(10, 60);

const fn rate(per_second: u32, burst: u32) -> governor::Quota {
    governor::Quota::per_second(NonZeroU32::new(per_second).unwrap())
        .allow_burst(NonZeroU32::new(burst).unwrap())
}
