//! The routes.

use std::sync::Arc;

use axum::body::{Body, Bytes, HttpBody};
use axum::extract::{Path, Request, State};
use axum::http::header::{CONTENT_TYPE, ETAG, IF_NONE_MATCH};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Json, Router, middleware};
use bytesize::ByteSize;
use futures_util::TryStreamExt;
use jiff::Timestamp;
use numeron_engine::Language;
use numeron_protocol::{Envelope, Error, Handler, NewRoom, Refusal};
use qrcode::render::svg;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;
use url::form_urlencoded;

use crate::guard::{self, Visitor};
use crate::quota::Share;
use crate::site::Site;
use crate::{Server, is_token, limits, rooms};

pub fn router(server: Arc<Server>) -> Router {
    Router::new()
        .route("/healthz", get("ok"))
        .route("/api", post(ask))
        .route("/api/rooms", post(create_room))
        .route("/api/rooms/{id}", get(enter_room))
        .route("/api/rooms/{id}/qr.svg", get(qr_code))
        .fallback(get(page))
        .layer(middleware::from_fn_with_state(server.clone(), guard::check))
        .with_state(server)
}

type Failure = (StatusCode, Json<Value>);

fn failure(status: StatusCode, message: &str) -> Failure {
    (status, Json(json!({"error": message})))
}

fn refused(refusal: Refusal) -> Failure {
    (StatusCode::from_u16(refusal.code.status()).unwrap_or(StatusCode::BAD_REQUEST), Json(json!(refusal)))
}

fn busy() -> Failure {
    refused(Error::Busy.refusal(Language::English))
}

/// A response's text, which counts against its visitor until it is sent.
struct Outgoing {
    text: String,
    _share: Share,
}

impl AsRef<[u8]> for Outgoing {
    fn as_ref(&self) -> &[u8] {
        self.text.as_bytes()
    }
}

/// A request's body, which counts against its visitor for as long as the share is kept.
async fn text_of(
    server: &Server,
    visitor: &Visitor,
    body: Body,
    limit: usize,
) -> Result<(String, Share), Failure> {
    let announced = body.size_hint().exact().map_or(limit, |length| length.min(limit as u64) as usize);
    let receive = async {
        let mut share = server.incoming.take(visitor.address, 0).ok_or_else(busy)?;
        let (mut bytes, mut chunks) = (Vec::new(), body.into_data_stream());
        while let Some(chunk) =
            chunks.try_next().await.map_err(|_| failure(StatusCode::BAD_REQUEST, "cut short"))?
        {
            let length = bytes.len() + chunk.len();
            if length > limit {
                let limit = ByteSize(limit as u64).display().si();
                return Err(failure(
                    StatusCode::PAYLOAD_TOO_LARGE,
                    &format!("too large: the limit is {limit}"),
                ));
            }
            if length as u64 > limits::IN_TRANSIT.free && !share.resize(announced) {
                return Err(busy());
            }
            bytes.extend_from_slice(&chunk);
        }
        Ok((String::from_utf8(bytes).map_err(|_| failure(StatusCode::BAD_REQUEST, "not UTF-8"))?, share))
    };
    tokio::time::timeout(limits::TRANSFER, receive)
        .await
        .map_err(|_| failure(StatusCode::REQUEST_TIMEOUT, "too slow"))?
}

async fn ask(
    State(server): State<Arc<Server>>,
    Extension(visitor): Extension<Visitor>,
    body: Body,
) -> Result<impl IntoResponse, Failure> {
    let (request, _share) = text_of(&server, &visitor, body, Handler::MAX_REQUEST).await?;
    let address = visitor.address;
    let answer = server.queue.submit(visitor, request).ok_or_else(busy)?.await;
    let text = answer
        .map_err(|_| failure(StatusCode::INTERNAL_SERVER_ERROR, "the engine failed"))?
        .map_err(refused)?;
    let share = server.outgoing.take(address, text.len()).ok_or_else(busy)?;
    Ok(([(CONTENT_TYPE, "application/json")], Bytes::from_owner(Outgoing { text, _share: share })))
}

async fn create_room(
    State(server): State<Arc<Server>>,
    Extension(visitor): Extension<Visitor>,
    body: Body,
) -> Result<Json<Value>, Failure> {
    let (request, _) = text_of(&server, &visitor, body, limits::MESSAGE_BYTES).await?;
    let Envelope { message: terms, lang, .. } = Envelope::<NewRoom>::read(&request);
    let created =
        tokio::task::spawn_blocking(move || server.rooms.create(&visitor, &terms?, Timestamp::now())).await;
    let id =
        created.map_err(|_| busy())?.map_err(|error| refused(error.refusal(lang.unwrap_or_default())))?;
    Ok(Json(json!({"id": id})))
}

async fn enter_room(
    State(server): State<Arc<Server>>,
    Extension(visitor): Extension<Visitor>,
    Path(id): Path<String>,
    request: Request,
) -> Result<Response, Failure> {
    let accepted = create_response_with_body(&request, Body::empty)
        .map_err(|cause| failure(StatusCode::BAD_REQUEST, &cause.to_string()))?;
    let mut query = form_urlencoded::parse(request.uri().query().unwrap_or_default().as_bytes());
    let lang = query
        .find(|(name, _)| name == "lang")
        .map(|(_, lang)| Language::of_locale(&lang))
        .unwrap_or_default();
    let place = server.sockets.take(visitor.address, 1).ok_or_else(busy)?;
    let upgrade = hyper::upgrade::on(request);
    tokio::spawn(async move {
        if let Ok(stream) = upgrade.await {
            rooms::attend(server, id, visitor, lang, stream).await;
        }
        drop(place);
    });
    Ok(accepted)
}

async fn qr_code(Extension(site): Extension<Site>, Path(id): Path<String>) -> Result<Response, StatusCode> {
    let code = is_token(&id).then(|| qrcode::QrCode::new(site.room_link(&id)).ok());
    let code = code.flatten().ok_or(StatusCode::NOT_FOUND)?;
    Ok(([(CONTENT_TYPE, "image/svg+xml")], code.render::<svg::Color<'_>>().build()).into_response())
}

async fn page(uri: Uri, headers: HeaderMap) -> Result<Response, StatusCode> {
    let file = numeron_web::files()
        .get(if uri.path() == "/" { "index.html" } else { uri.path().trim_start_matches('/') })
        .ok_or(StatusCode::NOT_FOUND)?;
    let version = format!("\"{}\"", file.version);
    if headers.get(IF_NONE_MATCH).is_some_and(|known| known == version.as_str()) {
        return Ok(StatusCode::NOT_MODIFIED.into_response());
    }
    Ok(([(CONTENT_TYPE, file.media_type.clone()), (ETAG, version)], &*file.bytes).into_response())
}
