//! The routes.

use std::sync::Arc;

use axum::body::{Body, to_bytes};
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::header::{CONTENT_TYPE, ETAG, IF_NONE_MATCH};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Json, Router, middleware};
use numeron_engine::Language;
use numeron_protocol::{Envelope, Error, Handler, NewRoom};
use qrcode::render::svg;
use serde_json::{Value, json};

use crate::guard::{self, Site, Visitor};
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

type Refusal = (StatusCode, Json<Value>);

fn refusal(status: StatusCode, message: &str) -> Refusal {
    (status, Json(json!({"error": message})))
}

fn refused(refusal: numeron_protocol::Refusal) -> Refusal {
    (StatusCode::from_u16(refusal.code.status()).unwrap_or(StatusCode::BAD_REQUEST), Json(json!(refusal)))
}

fn busy() -> Refusal {
    refused(Error::Busy.refusal(Language::English))
}

async fn text_of(body: Body, limit: usize) -> Result<String, Refusal> {
    let bytes = tokio::time::timeout(limits::TRANSFER, to_bytes(body, limit))
        .await
        .map_err(|_| refusal(StatusCode::REQUEST_TIMEOUT, "too slow"))?;
    let bytes = bytes.map_err(|_| {
        refusal(StatusCode::PAYLOAD_TOO_LARGE, &format!("too large: the limit is {limit} bytes"))
    })?;
    String::from_utf8(bytes.into()).map_err(|_| refusal(StatusCode::BAD_REQUEST, "not UTF-8"))
}

async fn ask(
    State(server): State<Arc<Server>>,
    Extension(Visitor(visitor)): Extension<Visitor>,
    body: Body,
) -> Result<Response, Refusal> {
    let request = text_of(body, Handler::MAX_REQUEST).await?;
    let answer = server.queue.submit(visitor, request).ok_or_else(busy)?;
    let answer = answer.await.map_err(|_| refusal(StatusCode::INTERNAL_SERVER_ERROR, "the engine failed"))?;
    Ok(Json(answer.map_err(refused)?).into_response())
}

async fn create_room(
    State(server): State<Arc<Server>>,
    Extension(Visitor(visitor)): Extension<Visitor>,
    body: Body,
) -> Result<Response, Refusal> {
    let request = text_of(body, limits::MESSAGE_BYTES).await?;
    let Envelope { message: terms, lang, .. } = Envelope::<NewRoom>::read(&request);
    let created = tokio::task::spawn_blocking(move || server.rooms.create(&visitor, &terms?)).await;
    let id =
        created.map_err(|_| busy())?.map_err(|error| refused(error.refusal(lang.unwrap_or_default())))?;
    Ok(Json(json!({"id": id})).into_response())
}

async fn enter_room(
    State(server): State<Arc<Server>>,
    Extension(Visitor(visitor)): Extension<Visitor>,
    Path(id): Path<String>,
    uri: Uri,
    upgrade: WebSocketUpgrade,
) -> Response {
    let lang = uri.query().and_then(|query| query.split('&').find_map(|pair| pair.strip_prefix("lang=")));
    let lang = lang.map(Language::of_locale).unwrap_or_default();
    let Ok(place) = server.rooms.sockets.clone().try_acquire_owned() else {
        return busy().into_response();
    };
    let upgrade = upgrade
        .read_buffer_size(limits::MESSAGE_BYTES)
        .write_buffer_size(0)
        .max_frame_size(limits::MESSAGE_BYTES)
        .max_message_size(limits::MESSAGE_BYTES);
    upgrade.on_upgrade(move |socket| async move {
        rooms::attend(server, id, visitor, lang, socket).await;
        drop(place);
    })
}

async fn qr_code(
    Extension(Site(site)): Extension<Site>,
    Path(id): Path<String>,
) -> Result<Response, StatusCode> {
    let code = qrcode::QrCode::new(format!("{site}/#/room/{id}"))
        .ok()
        .filter(|_| is_token(&id))
        .ok_or(StatusCode::NOT_FOUND)?;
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
