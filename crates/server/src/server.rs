//! A server from its start to its end.

use std::io;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use governor::RateLimiter;
use ipnet::IpNet;
use numeron_store::{ServerLock, Store};
use tokio::sync::Notify;

use crate::address::Proxies;
use crate::engine::Engine;
use crate::failure::on_store;
use crate::quota::Quota;

use crate::services::Services;
use crate::site::Site;
use crate::{connections, lan, limits, parties, rooms};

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
    _lock: ServerLock,
    store: Arc<Store>,
    options: Options,
    stop: Arc<Notify>,
}

/// The address at which the server's own machine reaches a server that listens on `listening`.
pub fn local_address(listening: SocketAddr) -> SocketAddr {
    match listening {
        _ if !listening.ip().is_unspecified() => listening,
        // Elsewhere, a socket for every IPv6 address takes IPv4 too.
        SocketAddr::V6(_) if cfg!(windows) => (Ipv6Addr::LOCALHOST, listening.port()).into(),
        _ => (Ipv4Addr::LOCALHOST, listening.port()).into(),
    }
}

impl Server {
    /// A server for the store in the folder that `lock` holds.
    pub fn new(lock: ServerLock, store: Store, options: Options) -> Server {
        Server { _lock: lock, store: Arc::new(store), options, stop: Arc::default() }
    }

    /// A function that makes [`Server::run`] return.
    pub fn stopper(&self) -> impl FnOnce() + Send + use<> {
        let stop = self.stop.clone();
        move || stop.notify_one()
    }

    /// Serves until it is stopped, and then ends the work in hand.
    ///
    /// # Errors
    /// If the runtime cannot start, or with a `StoreError` inside if the rooms cannot be read.
    pub fn run(self, listener: TcpListener) -> io::Result<()> {
        listener.set_nonblocking(true)?;
        let mut runtime = tokio::runtime::Builder::new_multi_thread();
        runtime.max_blocking_threads(limits::WAITING_THREADS).enable_all().build()?.block_on(async {
            let listening = listener.local_addr()?;
            let services = Arc::new(Services {
                listening,
                local_name: (!listening.ip().is_loopback()).then(lan::local_name),
                has_twin: self.options.public_url.is_none()
                    && local_address(listening).ip() == Ipv4Addr::LOCALHOST,
                public_url: self.options.public_url.clone(),
                proxies: Proxies(self.options.trusted_proxies.clone()),
                request_rate: RateLimiter::keyed(limits::REQUEST_RATE),
                file_rate: RateLimiter::keyed(limits::FILE_RATE),
                sockets: Quota::new(limits::SOCKETS),
                incoming: Quota::new(limits::IN_TRANSIT),
                outgoing: Quota::new(limits::IN_TRANSIT),
                socket_buffers: Quota::new(limits::IN_TRANSIT),

                engine: Engine::new(self.store.clone()),
                rooms: rooms::Directory::start(self.store.clone()).map_err(io::Error::other)?,
                parties: parties::Directory::start(self.store.clone()).map_err(io::Error::other)?,
                store: self.store.clone(),
            });
            self.sweep().await;
            let forget_rates = every(Duration::from_mins(1), async || {
                for rate in [&services.request_rate, &services.file_rate] {
                    rate.retain_recent();
                    rate.shrink_to_fit();
                }
            });
            tokio::select! {
                () = connections::accept(services.clone(), tokio::net::TcpListener::from_std(listener)?) => {}
                () = forget_rates => {}
                () = every(Duration::from_hours(1), async || self.sweep().await) => {}
                () = self.stop.notified() => {}
            }
            Ok(())
        })
    }

    /// Deletes the games of idle visitors, if the owner has asked for that. After a failure, the next time tries again.
    async fn sweep(&self) {
        if let Some(idle) = self.options.keep_games {
            let _ = on_store(&self.store, move |store| store.delete_idle_visitors(idle)).await;
        }
    }
}

async fn every(pause: Duration, chore: impl AsyncFn()) {
    loop {
        tokio::time::sleep(pause).await;
        chore().await;
    }
}
