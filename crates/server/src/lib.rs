//! One process that serves the pages, answers their requests and referees rooms.
//! `docs/server.md` describes its routes and limits.

mod guard;
mod limits;
mod queue;
mod rooms;
mod routes;

use std::io;
use std::net::TcpListener;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::Extension;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use numeron_store::{Store, StoreError};
use rand::TryRng;
use tokio::sync::Semaphore;

/// A server that is ready to run.
pub struct Server {
    queue: queue::Queue,
    rooms: rooms::Rooms,
    guard: guard::Guard,
}

impl Server {
    /// A server whose games are kept in the data folder. `public_url`, such as
    /// `https://games.example`, is a name under which visitors reach it, other than an address.
    ///
    /// # Errors
    /// If the store cannot be opened.
    pub fn new(data_dir: &Path, public_url: Option<&str>) -> Result<Server, StoreError> {
        Ok(Server {
            queue: queue::Queue::start(data_dir)?,
            rooms: rooms::Rooms::new(Store::open(data_dir)?),
            guard: guard::Guard::new(public_url),
        })
    }

    /// Serves until the process ends.
    ///
    /// # Errors
    /// If the runtime cannot start.
    pub fn run(self, listener: TcpListener) -> io::Result<()> {
        listener.set_nonblocking(true)?;
        let runtime = tokio::runtime::Builder::new_multi_thread()
            .max_blocking_threads(limits::ROOM_THREADS)
            .enable_all()
            .build()?;
        runtime.block_on(async {
            let listener = tokio::net::TcpListener::from_std(listener)?;
            let router = routes::router(Arc::new(self));
            let places = Arc::new(Semaphore::new(limits::CONNECTIONS));
            loop {
                let Ok((stream, peer)) = listener.accept().await else {
                    // Out of file descriptors, most likely, until some connection ends.
                    tokio::time::sleep(Duration::from_millis(50)).await;
                    continue;
                };
                let Ok(place) = places.clone().try_acquire_owned() else {
                    let _ = stream
                        .try_write(b"HTTP/1.1 503 Service Unavailable\r\nContent-Length: 4\r\n\r\nbusy");
                    continue;
                };
                let _ = stream.set_nodelay(true);
                let service =
                    TowerToHyperService::new(tower::Layer::layer(&Extension(peer.ip()), router.clone()));
                tokio::spawn(async move {
                    let mut http = hyper::server::conn::http1::Builder::new();
                    http.timer(TokioTimer::new())
                        .header_read_timeout(limits::IDLE_CONNECTION)
                        .max_buf_size(limits::HEADER_BYTES);
                    // A connection that breaks concerns nobody else.
                    let _ = http.serve_connection(TokioIo::new(stream), service).with_upgrades().await;
                    drop(place);
                });
            }
        })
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
