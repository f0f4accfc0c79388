//! One visitor's connection to a room. Every change sends the whole state, so a page that
//! reconnects needs nothing but the next message.

use std::sync::Arc;

use axum::extract::ws::{self, WebSocket};
use serde_json::json;
use tokio::task::spawn_blocking;
use tokio::time::{Instant, sleep_until, timeout};

use super::room::Message;
use super::{BUSY, read};
use crate::Server;
use crate::limits::{self, Bucket};

async fn send(socket: &mut WebSocket, text: String) -> bool {
    matches!(timeout(limits::TRANSFER, socket.send(text.into())).await, Ok(Ok(())))
}

fn refusal(message: &str, is_final: bool) -> String {
    json!({"type": "error", "error": message, "final": is_final}).to_string()
}

async fn turn_away(mut socket: WebSocket, message: &str) {
    send(&mut socket, refusal(message, true)).await;
}

pub async fn attend(server: Arc<Server>, id: String, visitor: String, mut socket: WebSocket) {
    let opener = server.clone();
    let room =
        match spawn_blocking(move || opener.rooms.open(&id)).await.unwrap_or_else(|_| Err(BUSY.to_owned())) {
            Ok(room) => room,
            Err(message) => return turn_away(socket, &message).await,
        };
    let change = async |message: Option<(Message, _)>| {
        let (server, room, visitor) = (server.clone(), room.clone(), visitor.clone());
        let work = move || {
            server.rooms.change(&room, |room| {
                message.map_or(Ok(()), |(message, lang)| room.hear(&visitor, &message, lang))
            })
        };
        spawn_blocking(work).await.unwrap_or_else(|_| Err(BUSY.to_owned()))
    };
    let mut shown = room.shown.subscribe();
    let mut bucket = Bucket::new();
    let mut idle_at = Instant::now() + limits::IDLE_SOCKET;
    let mut deadline = None;
    shown.mark_changed();
    loop {
        let outcome = tokio::select! {
            biased;
            _ = shown.changed() => {
                let snapshot = shown.borrow_and_update();
                deadline = snapshot.deadline.map(Instant::from_std);
                Ok(Some(snapshot.message_for(&visitor)))
            }
            () = sleep_until(idle_at) => return,
            () = sleep_until(deadline.unwrap_or(idle_at)) => {
                deadline = None;
                change(None).await.map(|()| None)
            }
            received = socket.recv() => {
                idle_at = Instant::now() + limits::IDLE_SOCKET;
                match received {
                    _ if !bucket.admits(limits::MESSAGE_RATE) => return turn_away(socket, "too many messages").await,
                    Some(Ok(ws::Message::Text(text))) => match read::<Message>(&text) {
                        Ok((Message::Ping, _)) => Ok(Some(json!({"type": "pong"}).to_string())),
                        Ok(message) => change(Some(message)).await.map(|()| None),
                        Err(message) => Err(message),
                    },
                    Some(Ok(_)) => Ok(None),
                    Some(Err(_)) | None => return,
                }
            }
        };
        if let Some(text) = outcome.unwrap_or_else(|message| Some(refusal(&message, false)))
            && !send(&mut socket, text).await
        {
            return;
        }
    }
}
