//! The requests that make, find and enter rooms and parties.

use std::sync::Arc;

use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::Uri;
use axum::response::Response;
use axum::{Extension, Json};
use numeron_app::{Envelope, Error, NewParty, NewRoom, PartyReport};
use numeron_engine::Language;
use numeron_store::Token;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::failure::{Failure, busy, refused};
use crate::limits::MESSAGE_BYTES;
use crate::quota::Share;
use crate::random::new_token;
use crate::services::Services;
use crate::site::parameter;
use crate::socket;
use crate::upload::Upload;
use crate::visitor::Visitor;

/// Answers with the name of what was made or found. Work that has begun is finished, also if the visitor leaves.
async fn named(
    work: impl Future<Output = Result<Token, Error>> + Send + 'static,
    lang: Option<Language>,
) -> Result<Json<Value>, Failure> {
    let id = tokio::spawn(work).await.map_err(|_| busy())?;
    Ok(Json(json!({"id": id.map_err(|error| refused(error.refusal(lang.unwrap_or_default())))?})))
}

pub async fn create_room(
    State(services): State<Arc<Services>>,
    Extension(visitor): Extension<Arc<Visitor>>,
    Upload(request, _): Upload<MESSAGE_BYTES>,
) -> Result<Json<Value>, Failure> {
    let Envelope { message: wanted, lang, .. } = Envelope::<NewRoom>::read(&request);
    let has_ticket = wanted.as_ref().is_ok_and(|wanted| wanted.ticket.is_some());
    let id = if has_ticket { visitor.token().derive(&format!("room {request}")) } else { new_token() };
    named(async move { services.rooms.create(id, &visitor, &wanted?).await }, lang).await
}

pub async fn create_party(
    State(services): State<Arc<Services>>,
    Extension(visitor): Extension<Arc<Visitor>>,
    Upload(request, _): Upload<MESSAGE_BYTES>,
) -> Result<Json<Value>, Failure> {
    let Envelope { message: wanted, lang, .. } = Envelope::<NewParty>::read(&request);
    named(async move { services.parties.create(&visitor, &wanted?, lang.unwrap_or_default()).await }, lang)
        .await
}

#[derive(Deserialize)]
struct ShortCode {
    code: String,
}

pub async fn find_party(
    State(services): State<Arc<Services>>,
    Extension(visitor): Extension<Arc<Visitor>>,
    Upload(request, _): Upload<MESSAGE_BYTES>,
) -> Result<Json<Value>, Failure> {
    let Envelope { message, lang, .. } = Envelope::<ShortCode>::read(&request);
    named(async move { services.parties.find(&message?.code, visitor.address) }, lang).await
}

fn language(uri: &Uri) -> Language {
    parameter(uri, "lang").map(Language::of_locale).unwrap_or_default()
}

/// A socket with small buffers, and its place among the visitor's neighbours'.
fn admit(
    upgrade: WebSocketUpgrade,
    services: &Services,
    visitor: &Visitor,
) -> Result<(WebSocketUpgrade, Share), Failure> {
    let upgrade = upgrade.read_buffer_size(MESSAGE_BYTES).write_buffer_size(0);
    let place = services.sockets.take(visitor.address, 1).ok_or_else(busy)?;
    Ok((upgrade.max_frame_size(MESSAGE_BYTES).max_message_size(MESSAGE_BYTES), place))
}

pub async fn enter_room(
    State(services): State<Arc<Services>>,
    Extension(visitor): Extension<Arc<Visitor>>,
    Path(id): Path<String>,
    uri: Uri,
    upgrade: WebSocketUpgrade,
) -> Result<Response, Failure> {
    let ((upgrade, place), lang) = (admit(upgrade, &services, &visitor)?, language(&uri));
    Ok(upgrade.on_upgrade(async move |socket| {
        let stay = services.rooms.enter(&id, visitor.clone()).await;
        socket::attend(socket, &services, stay, visitor, lang).await;
        drop(place);
    }))
}

pub async fn enter_party(
    State(services): State<Arc<Services>>,
    Extension(visitor): Extension<Arc<Visitor>>,
    Path(id): Path<String>,
    uri: Uri,
    upgrade: WebSocketUpgrade,
) -> Result<Response, Failure> {
    let ((upgrade, place), lang) = (admit(upgrade, &services, &visitor)?, language(&uri));
    Ok(upgrade.on_upgrade(async move |socket| {
        socket::attend(socket, &services, services.parties.enter(&id, visitor.clone()), visitor, lang).await;
        drop(place);
    }))
}

pub async fn report(
    State(services): State<Arc<Services>>,
    Extension(visitor): Extension<Arc<Visitor>>,
    Path(id): Path<String>,
    uri: Uri,
) -> Result<Json<PartyReport>, Failure> {
    let lang = language(&uri);
    let report = tokio::task::spawn_blocking(move || services.parties.report(&id, visitor, lang));
    report.await.map_err(|_| busy())?.map(Json).map_err(|error| refused(error.refusal(lang)))
}

/// The visitor's parties, and then the rooms.
pub async fn list(
    State(services): State<Arc<Services>>,
    Extension(visitor): Extension<Arc<Visitor>>,
) -> Result<Json<Value>, Failure> {
    let parties = services.parties.list(&visitor).into_iter().map(|party| json!(party));
    let rooms =
        services.rooms.list(visitor).await.map_err(|error| refused(error.refusal(Language::English)))?;
    Ok(Json(parties.chain(rooms.into_iter().map(|room| json!(room))).collect()))
}
