//! One process that serves the pages, answers their requests and referees rooms.
//! `docs/players/server.md` describes its limits.

mod address;
mod connections;
mod games;
mod guard;
mod limits;
mod queue;
mod quota;
mod rooms;
mod routes;
mod site;

use std::io;
use std::net::TcpListener;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use governor::{DefaultKeyedRateLimiter, RateLimiter};
use ipnet::IpNet;
use jiff::Timestamp;
use numeron_store::{Store, StoreError};
use rand::TryRng;
pub use site::Site;
use tokio::sync::Notify;

use crate::address::{Address, Proxies};
use crate::games::Retention;
use crate::quota::Quota;

/// What a server's owner may choose.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// A name under which visitors reach the server, other than an address.
    pub public_url: Option<Site>,
    /// The proxies whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<IpNet>,
    /// How long a visitor's games are kept after the last one was saved. `None` is for ever.
    pub keep_games: Option<Duration>,
}

/// A server that is ready to run.
pub struct Server {
    public_url: Option<Site>,
    proxies: Proxies,
    request_rate: DefaultKeyedRateLimiter<Address>,
    sockets: Quota,
    incoming: Quota,
    outgoing: Quota,
    queue: queue::Queue,
    rooms: rooms::Rooms,
    retention: Option<Retention>,
    stop: Arc<Notify>,
}

impl Server {
    /// A server whose games are kept in the data folder.
    ///
    /// # Errors
    /// If the store cannot be opened.
    pub fn new(data_dir: &Path, options: Options) -> Result<Server, StoreError> {
        let retention = |idle| Store::open(data_dir).map(|store| Retention::start(store, idle));
        Ok(Server {
            public_url: options.public_url,
            proxies: Proxies(options.trusted_proxies),
            request_rate: RateLimiter::keyed(limits::REQUEST_RATE),
            sockets: Quota::new(limits::SOCKETS),
            incoming: Quota::new(limits::IN_TRANSIT),
            outgoing: Quota::new(limits::IN_TRANSIT),
            rooms: rooms::Rooms::new(Store::open(data_dir)?)?,
            queue: queue::Queue::start(data_dir)?,
            retention: options.keep_games.map(retention).transpose()?,
            stop: Arc::default(),
        })
    }

    /// A function that makes [`Server::run`] return.
    pub fn stopper(&self) -> impl FnOnce() + Send + use<> {
        let stop = self.stop.clone();
        move || stop.notify_one()
    }

    /// Serves until it is stopped. It then ends the work in hand, and leaves every game in the
    /// database's one file.
    ///
    /// # Errors
    /// If the runtime cannot start, or with a [`StoreError`] inside if that file cannot be written.
    pub fn run(self, listener: TcpListener) -> io::Result<()> {
        listener.set_nonblocking(true)?;
        let server = Arc::new(self);
        let runtime = tokio::runtime::Builder::new_multi_thread()
            .max_blocking_threads(limits::ROOM_THREADS)
            .enable_all()
            .build()?;
        runtime.block_on(async {
            let listener = tokio::net::TcpListener::from_std(listener)?;
            tokio::select! {
                () = connections::accept(server.clone(), listener) => {}
                () = server.every(Duration::from_secs(1), |server| server.rooms.save_pending()) => {}
                () = server.every(Duration::from_secs(60), Server::tidy) => {}
                () = server.stop.notified() => {}
            }
            io::Result::Ok(())
        })?;
        server.queue.stop();
        drop(runtime);
        server.rooms.close().map_err(io::Error::other)
    }

    async fn every(self: &Arc<Self>, pause: Duration, chore: fn(&Server)) {
        loop {
            tokio::time::sleep(pause).await;
            let server = self.clone();
            let _ = tokio::task::spawn_blocking(move || chore(&server)).await;
        }
    }

    /// Forgets what has been idle.
    fn tidy(&self) {
        self.request_rate.retain_recent();
        self.request_rate.shrink_to_fit();
        self.rooms.tidy(Timestamp::now());
        self.retention.iter().for_each(Retention::sweep);
    }
}

/// Bytes from the system's generator, which nobody can guess.
fn random_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    rand::rngs::SysRng.try_fill_bytes(&mut bytes).expect("the system has a random generator");
    bytes
}

/// A name for a room or a visitor: 128 random bits.
fn new_token() -> String {
    hex::encode(random_bytes::<16>())
}

fn is_token(text: &str) -> bool {
    text.len() == 32 && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// State is only ever replaced whole, so it is sound even after a panic under the lock.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
