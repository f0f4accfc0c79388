//! A WebSocket that holds little memory, however long its messages were.

use futures_util::{SinkExt, StreamExt};
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use numeron_protocol::RoomUpdate;
use tokio::time::timeout;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::frame::Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Bytes, Message};

use crate::limits;

/// A socket keeps a buffer as large as the largest frame that it ever sent.
const FRAME_BYTES: usize = 4096;

/// The socket is of no more use.
pub struct Closed;

pub struct Wire(WebSocketStream<TokioIo<Upgraded>>);

pub fn to_text(update: &RoomUpdate) -> String {
    serde_json::to_string(update).expect("every key is a string")
}

impl Wire {
    pub async fn new(stream: Upgraded) -> Wire {
        let config = WebSocketConfig::default()
            .read_buffer_size(limits::MESSAGE_BYTES)
            .write_buffer_size(0)
            .max_frame_size(Some(limits::MESSAGE_BYTES))
            .max_message_size(Some(limits::MESSAGE_BYTES));
        Wire(WebSocketStream::from_raw_socket(TokioIo::new(stream), Role::Server, Some(config)).await)
    }

    pub async fn receive(&mut self) -> Result<Message, Closed> {
        self.0.next().await.and_then(Result::ok).ok_or(Closed)
    }

    pub async fn send(&mut self, text: String) -> Result<(), Closed> {
        let mut rest = Bytes::from(text);
        let mut kind = Data::Text;
        let send = async {
            while !rest.is_empty() {
                let part = rest.split_to(rest.len().min(FRAME_BYTES));
                let frame = Frame::message(part, OpCode::Data(kind), rest.is_empty());
                self.0.send(Message::Frame(frame)).await.map_err(|_| Closed)?;
                kind = Data::Continue;
            }
            Ok(())
        };
        timeout(limits::TRANSFER, send).await.map_err(|_| Closed)?
    }
}
