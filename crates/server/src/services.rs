//! What every request may call on.

use std::net::SocketAddr;
use std::sync::Arc;

use governor::DefaultKeyedRateLimiter;
use numeron_store::Store;

use crate::address::{Address, Proxies};
use crate::engine::Engine;
use crate::quota::Quota;
use crate::site::Site;
use crate::{parties, rooms};

pub struct Services {
    pub public_url: Option<Site>,
    pub listening: SocketAddr,
    /// The machine's `.local` name, unless the server is on loopback.
    pub local_name: Option<String>,
    /// Whether a browser that reaches the server as `localhost` also does as `127.0.0.1`.
    pub has_twin: bool,
    pub proxies: Proxies,
    pub request_rate: DefaultKeyedRateLimiter<Address>,
    pub file_rate: DefaultKeyedRateLimiter<Address>,
    pub sockets: Quota,
    pub incoming: Quota,
    pub outgoing: Quota,
    pub socket_buffers: Quota,

    pub store: Arc<Store>,
    pub engine: Engine,
    pub rooms: rooms::Directory,
    pub parties: parties::Directory,
}
