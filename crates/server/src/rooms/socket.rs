//! One visitor's connection to a room. Every change sends the whole state, so a page that
//! reconnects needs nothing but the next message.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{self, WebSocket};
use jiff::Timestamp;
use numeron_engine::Language;
use numeron_protocol::{Envelope, Error, RoomMessage, RoomUpdate};
use tokio::sync::watch;
use tokio::task::spawn_blocking;
use tokio::time::{Instant, sleep_until, timeout};

use super::{Rooms, Snapshot, Stay};
use crate::Server;
use crate::limits::{self, Bucket};

/// The wait before a loss on time that could not be saved is tried again.
const CLOCK_RETRY: Duration = Duration::from_secs(2);

/// The socket is of no more use.
struct Closed;

struct Connection {
    server: Arc<Server>,
    socket: WebSocket,
    stay: Arc<Stay>,
    shown: watch::Receiver<Snapshot>,
    lang: Language,
}

async fn send(socket: &mut WebSocket, update: RoomUpdate) -> Result<(), Closed> {
    let text = serde_json::to_string(&update).expect("every key is a string");
    drop(update);
    timeout(limits::TRANSFER, socket.send(text.into())).await.map_err(|_| Closed)?.map_err(|_| Closed)
}

async fn turn_away(socket: &mut WebSocket, error: Error, lang: Language) -> Closed {
    let _ = send(socket, RoomUpdate::Error { refusal: error.refusal(lang), is_final: true, reference: None })
        .await;
    Closed
}

/// Work that may wait for a lock or the disk.
async fn off_thread<T: Send + 'static>(
    server: &Arc<Server>,
    work: impl FnOnce(&Rooms, Timestamp) -> Result<T, Error> + Send + 'static,
) -> Result<T, Error> {
    let server = server.clone();
    spawn_blocking(move || work(&server.rooms, Timestamp::now())).await.unwrap_or(Err(Error::Busy))
}

pub async fn attend(server: Arc<Server>, id: String, visitor: String, lang: Language, mut socket: WebSocket) {
    match off_thread(&server, move |rooms, now| rooms.enter(&id, &visitor, now)).await {
        Ok(stay) => {
            let shown = stay.room.shown.subscribe();
            let _ = Connection { server, socket, stay: Arc::new(stay), shown, lang }.run().await;
        }
        Err(error) => drop(turn_away(&mut socket, error, lang).await),
    }
}

impl Connection {
    async fn run(&mut self) -> Result<(), Closed> {
        let mut bucket = Bucket::new();
        let mut idle_at = Instant::now() + limits::IDLE_SOCKET;
        let mut retry_at = Instant::now();
        self.show().await?;
        loop {
            let time_left = self.stay.room.current().time_left(Timestamp::now());
            let clock_at = time_left.map_or(idle_at, |left| retry_at.max(Instant::now() + left));
            tokio::select! {
                biased;
                _ = self.shown.changed() => self.show().await?,
                () = sleep_until(idle_at) => return Ok(()),
                () = sleep_until(clock_at) => {
                    let stay = self.stay.clone();
                    let checked = off_thread(&self.server, move |rooms, now| rooms.check_clock(&stay.room, now));
                    if let Err(error) = checked.await {
                        retry_at = Instant::now() + CLOCK_RETRY;
                        self.refuse(error, self.lang, None).await?;
                    }
                }
                received = self.socket.recv() => {
                    idle_at = Instant::now() + limits::IDLE_SOCKET;
                    match received {
                        _ if !bucket.admits(limits::MESSAGE_RATE) => {
                            return Err(turn_away(&mut self.socket, Error::TooManyMessages, self.lang).await);
                        }
                        Some(Ok(ws::Message::Text(text))) => self.answer(&text).await?,
                        Some(Ok(_)) => {}
                        Some(Err(_)) | None => return Ok(()),
                    }
                }
            }
        }
    }

    async fn show(&mut self) -> Result<(), Closed> {
        let snapshot = self.shown.borrow_and_update().clone();
        let view = Box::new(snapshot.shown_to(&self.stay.visitor, self.lang, Timestamp::now()));
        drop(snapshot);
        send(&mut self.socket, RoomUpdate::Room(view)).await
    }

    async fn refuse(
        &mut self,
        error: Error,
        lang: Language,
        reference: Option<String>,
    ) -> Result<(), Closed> {
        send(&mut self.socket, RoomUpdate::Error { refusal: error.refusal(lang), is_final: false, reference })
            .await
    }

    async fn answer(&mut self, text: &str) -> Result<(), Closed> {
        let Envelope { message, lang, reference } = Envelope::<RoomMessage>::read(text);
        let lang = lang.unwrap_or(self.lang);
        match message {
            Ok(RoomMessage::Ping) => send(&mut self.socket, RoomUpdate::Pong).await?,
            Ok(message) => {
                let stay = self.stay.clone();
                match off_thread(&self.server, move |rooms, now| rooms.hear(&stay, &message, now)).await {
                    Ok(()) => self.show().await?,
                    Err(error) => return self.refuse(error, lang, reference).await,
                }
            }
            Err(error) => return self.refuse(error, lang, reference).await,
        }
        match reference {
            Some(reference) => send(&mut self.socket, RoomUpdate::Ack { reference }).await,
            None => Ok(()),
        }
    }
}
