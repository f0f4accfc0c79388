//! One visitor's connection to a room or a party. Every change sends the whole state, so a page that
//! reconnects needs nothing but the next message.

use std::sync::Arc;

use axum::extract::ws::{Message, WebSocket};
use governor::RateLimiter;
use numeron_app::{Envelope, Error, RoomUpdate};
use numeron_engine::Language;
use tokio::time::{Instant, timeout_at};

use crate::limits;
use crate::quota::Share;
use crate::services::Services;
use crate::venue::{Attention, Venue};
use crate::visitor::Visitor;

struct Connection<'a> {
    socket: WebSocket,
    services: &'a Services,
    visitor: Arc<Visitor>,
    lang: Language,
    /// The longest message so far. A socket keeps a buffer of that size, which this share pays for.
    buffer: (usize, Share),
}

/// Why a connection ends, if the visitor is to be told.
type End = Option<Error>;

pub async fn attend(
    socket: WebSocket,
    services: &Services,
    stay: Result<impl Venue, Error>,
    visitor: Arc<Visitor>,
    lang: Language,
) {
    let mut connection = Connection { socket, services, visitor, lang, buffer: (0, Share::new()) };
    if let Err(Some(error)) = connection.run(stay).await {
        let refusal = error.refusal(lang);
        let _ = connection.send(text(&RoomUpdate::Error { refusal, is_final: true, reference: None })).await;
    }
}

fn text(update: &RoomUpdate) -> String {
    serde_json::to_string(update).expect("every key is a string")
}

impl Connection<'_> {
    async fn run(&mut self, stay: Result<impl Venue, Error>) -> Result<(), End> {
        let mut stay = stay?;
        let rate = RateLimiter::direct(limits::MESSAGE_RATE);
        let mut heard = Instant::now();
        self.show(&mut stay).await?;
        loop {
            let patience = if stay.is_present() { limits::SILENCE } else { limits::IDLE_SOCKET };
            tokio::select! {
                biased;
                changed = stay.changed() => {
                    changed.ok_or(None)?;
                    self.show(&mut stay).await?;
                }
                received = timeout_at(heard + patience, self.socket.recv()) => {
                    if received.is_err() && stay.is_present() {
                        stay.attend(Attention::SilentSince(heard));
                        continue;
                    }
                    let Ok(Some(Ok(message))) = received else { return Ok(()) };
                    heard = Instant::now();
                    rate.check().map_err(|_| Error::TooManyMessages)?;
                    if let Message::Text(message) = message {
                        self.answer(&mut stay, &message).await?;
                    }
                }
            }
        }
    }

    async fn send(&mut self, text: String) -> Result<(), End> {
        if text.len() > self.buffer.0 {
            self.buffer.1.clear();
            let share = self.services.socket_buffers.take(self.visitor.address, text.len());
            self.buffer = (text.len(), share.ok_or(Error::Busy)?);
        }
        let sent = timeout_at(Instant::now() + limits::TRANSFER, self.socket.send(text.into())).await;
        sent.ok().and_then(Result::ok).ok_or(None)
    }

    async fn show(&mut self, stay: &mut impl Venue) -> Result<(), End> {
        let view = text(&stay.view(self.lang).await.ok_or(None)?);
        self.send(view).await
    }

    async fn answer<V: Venue>(&mut self, stay: &mut V, message: &str) -> Result<(), End> {
        let Envelope { message, lang, reference } = Envelope::<V::Message>::read(message);
        let pulse = message.as_ref().ok().and_then(V::pulse);
        stay.attend(pulse.unwrap_or(Attention::Present));
        let heard = match message {
            Ok(_) if pulse.is_some() => Ok(self.send(text(&RoomUpdate::Pong)).await?),
            Ok(message) => match stay.say(message).await {
                Ok(()) => Ok(self.show(stay).await?),
                // Another tab of the same player may have moved.
                Err(Error::Stale) => self.show(stay).await.map(|()| Err(Error::Stale))?,
                refused => refused,
            },
            Err(error) => Err(error),
        };
        let update = match (heard, reference) {
            (Ok(()), None) => return Ok(()),
            (Ok(()), Some(reference)) => RoomUpdate::Ack { reference },
            (Err(error), reference) => RoomUpdate::Error {
                refusal: error.refusal(lang.unwrap_or(self.lang)),
                is_final: false,
                reference,
            },
        };
        self.send(text(&update)).await
    }
}
