//! What the server does about stored games, beyond answering for them.

use std::io::{self, Write};
use std::sync::Mutex;
use std::time::Duration;

use numeron_protocol::Error;
use numeron_store::{Store, StoreError};

use crate::locked;

/// How long the games of an idle visitor are kept.
pub struct Retention {
    idle: Duration,
    /// A connection of its own, so that no room waits for a sweep.
    store: Mutex<Store>,
}

impl Retention {
    pub fn start(store: Store, idle: Duration) -> Retention {
        let retention = Retention { idle, store: Mutex::new(store) };
        retention.sweep();
        retention
    }

    /// After a failure, the next sweep tries again.
    pub fn sweep(&self) {
        let _ = locked(&self.store).delete_idle_visitors(self.idle).map_err(hidden);
    }
}

/// The cause names the server's paths, so it goes to the one who runs it and not to the visitor.
pub fn hidden(error: StoreError) -> Error {
    // The log may be on the same full disk.
    let _ = writeln!(io::stderr(), "{error}");
    Error::Storage("The server cannot read or save games. サーバーが対局を読み書きできません。".to_owned())
}
