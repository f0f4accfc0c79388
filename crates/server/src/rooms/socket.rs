//! One visitor's connection to a room. Every change sends the whole state, so a page that
//! reconnects needs nothing but the next message.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use governor::RateLimiter;
use hyper::upgrade::Upgraded;
use jiff::Timestamp;
use numeron_engine::Language;
use numeron_protocol::{Envelope, Error, RoomMessage, RoomUpdate};
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until};
use tokio_tungstenite::tungstenite::Message;

use super::Rooms;
use super::open::{Snapshot, Stay};
use super::wire::{Closed, Wire, to_text};
use crate::guard::Visitor;
use crate::{Server, limits};

struct Connection {
    server: Arc<Server>,
    wire: Wire,
    stay: Arc<Stay>,
    shown: watch::Receiver<Snapshot>,
    lang: Language,
}

async fn turn_away(wire: &mut Wire, error: Error, lang: Language) -> Closed {
    let _ = wire
        .send(to_text(&RoomUpdate::Error { refusal: error.refusal(lang), is_final: true, reference: None }))
        .await;
    Closed
}

async fn enter(server: &Arc<Server>, id: String, visitor: Visitor) -> Result<Stay, Error> {
    let door = server.rooms.door(&id)?;
    let opener = server.clone();
    door.run(&server.rooms.large_room_threads, move || opener.rooms.enter(&id, &visitor, Timestamp::now()))
        .await
}

pub async fn attend(server: Arc<Server>, id: String, visitor: Visitor, lang: Language, stream: Upgraded) {
    let mut wire = Wire::new(stream).await;
    match enter(&server, id, visitor).await {
        Ok(stay) => {
            let shown = stay.room.shown.subscribe();
            let _ = Connection { server, wire, stay: Arc::new(stay), shown, lang }.run().await;
        }
        Err(error) => {
            turn_away(&mut wire, error, lang).await;
        }
    }
}

impl Connection {
    async fn run(&mut self) -> Result<(), Closed> {
        let rate = RateLimiter::direct(limits::MESSAGE_RATE);
        let mut idle_at = Instant::now() + limits::IDLE_SOCKET;
        self.show().await?;
        loop {
            let time_left = self.stay.room.current().time_left(Timestamp::now());
            let clock_at = time_left.map_or(idle_at, |left| Instant::now() + left);
            tokio::select! {
                biased;
                _ = self.shown.changed() => self.show().await?,
                () = sleep_until(clock_at.min(idle_at)) => {
                    if idle_at <= clock_at {
                        return Ok(());
                    }
                    let check = |rooms: &Rooms, stay: &Stay, now| {
                        rooms.check_clock(&stay.room, now);
                        Ok(())
                    };
                    self.off_thread(check).await.map_err(|_| Closed)?;
                }
                received = self.wire.receive() => {
                    idle_at = Instant::now() + limits::IDLE_SOCKET;
                    if rate.check().is_err() {
                        return Err(turn_away(&mut self.wire, Error::TooManyMessages, self.lang).await);
                    }
                    if let Message::Text(text) = received? {
                        self.answer(&text).await?;
                    }
                }
            }
        }
    }

    async fn off_thread<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Rooms, &Stay, Timestamp) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        let (server, stay) = (self.server.clone(), self.stay.clone());
        let work = move || work(&server.rooms, &stay, Timestamp::now());
        self.stay.room.door.run(&self.server.rooms.large_room_threads, work).await
    }

    async fn show(&mut self) -> Result<(), Closed> {
        let (snapshot, lang) = (self.shown.borrow_and_update().clone(), self.lang);
        let write = move |stay: &Stay, now| {
            to_text(&RoomUpdate::Room(Box::new(snapshot.shown_to(&stay.visitor, lang, now))))
        };
        let text = if self.stay.room.door.is_large.load(Relaxed) {
            self.off_thread(move |_, stay, now| Ok(write(stay, now))).await.map_err(|_| Closed)?
        } else {
            write(&self.stay, Timestamp::now())
        };
        match self.server.outgoing.take(self.stay.address, text.len()) {
            Some(_share) => self.wire.send(text).await,
            None => Err(turn_away(&mut self.wire, Error::Busy, lang).await),
        }
    }

    async fn refuse(
        &mut self,
        error: Error,
        lang: Language,
        reference: Option<String>,
    ) -> Result<(), Closed> {
        self.wire
            .send(to_text(&RoomUpdate::Error { refusal: error.refusal(lang), is_final: false, reference }))
            .await
    }

    async fn answer(&mut self, text: &str) -> Result<(), Closed> {
        let Envelope { message, lang, reference } = Envelope::<RoomMessage>::read(text);
        let lang = lang.unwrap_or(self.lang);
        match message {
            Ok(RoomMessage::Ping) => self.wire.send(to_text(&RoomUpdate::Pong)).await?,
            Ok(message) => {
                match self.off_thread(move |rooms, stay, now| rooms.hear(stay, &message, now)).await {
                    Ok(()) => self.show().await?,
                    Err(error) => return self.refuse(error, lang, reference).await,
                }
            }
            Err(error) => return self.refuse(error, lang, reference).await,
        }
        match reference {
            Some(reference) => self.wire.send(to_text(&RoomUpdate::Ack { reference })).await,
            None => Ok(()),
        }
    }
}
