//! The routes.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::State;
use axum::http::header::{CONTENT_TYPE, ETAG, IF_NONE_MATCH};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{AppendHeaders, IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Extension, Router, middleware};
use numeron_app::Handler;
use tower_http::timeout::RequestBodyDeadlineLayer;

use crate::failure::{Failure, busy};
use crate::lan::lan_addresses;
use crate::limits::TRANSFER;
use crate::quota::Share;
use crate::services::Services;
use crate::site::Site;
use crate::upload::Upload;
use crate::visitor::Visitor;
use crate::{carrying, gathering, guard};

pub fn router(services: Arc<Services>) -> Router {
    Router::new()
        .route("/", get(home))
        .route("/join", get(Redirect::temporary("/#/join")))
        .route("/build.json", get(build))
        .route("/healthz", get("ok"))
        .route("/api", post(ask))
        .route("/api/carry", post(carrying::carry))
        .route("/api/twin", get(carrying::twin))
        .route("/api/rooms", post(gathering::create_room))
        .route("/api/rooms/{id}", get(gathering::enter_room))
        .route("/api/parties", post(gathering::create_party))
        .route("/api/parties/{id}", get(gathering::enter_party).post(gathering::report))
        .route("/api/code", post(gathering::find_party))
        .route("/api/seats", post(gathering::list))
        .fallback(get(async |uri: Uri, headers: HeaderMap| {
            file(uri.path().trim_start_matches('/'), &headers)
        }))
        .layer(RequestBodyDeadlineLayer::new(TRANSFER))
        .layer(middleware::from_fn_with_state(services.clone(), guard::check))
        .with_state(services)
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

async fn ask(
    State(services): State<Arc<Services>>,
    Extension(visitor): Extension<Arc<Visitor>>,
    Upload(request, _share): Upload<{ Handler::MAX_REQUEST }>,
) -> Result<impl IntoResponse, Failure> {
    let text = services.engine.answer(&visitor, request).await?;
    let share = services.outgoing.take(visitor.address, text.len()).ok_or_else(busy)?;
    Ok(([(CONTENT_TYPE, "application/json")], Bytes::from_owner(Outgoing { text, _share: share })))
}

/// Also names the address that links are to carry, if that is not the one in the request.
async fn build(
    State(services): State<Arc<Services>>,
    Extension(site): Extension<Site>,
) -> Result<impl IntoResponse, StatusCode> {
    // A laptop's address changes from room to room, so it is looked up each time.
    let on_lan = || Some(format!("http://{}", lan_addresses(services.listening).first()?));
    let links = services
        .public_url
        .as_ref()
        .map(Site::to_string)
        .or_else(|| (!site.is_for_any_device()).then(on_lan)?);
    Ok((AppendHeaders(links.map(|links| ("numeron-site", links))), file("build.json", &HeaderMap::new())?))
}

async fn home(
    State(services): State<Arc<Services>>,
    Extension(visitor): Extension<Arc<Visitor>>,
    Extension(site): Extension<Site>,
    headers: HeaderMap,
) -> Result<Response, StatusCode> {
    match carrying::trip_to_twin(&services, &visitor, &site, &headers) {
        Some(trip) => Ok(trip.into_response()),
        None => file("index.html", &headers),
    }
}

fn file(name: &str, headers: &HeaderMap) -> Result<Response, StatusCode> {
    let file = numeron_web::files().get(name).ok_or(StatusCode::NOT_FOUND)?;
    let version = format!("\"{}\"", file.version);
    if headers.get(IF_NONE_MATCH).is_some_and(|known| known == version.as_str()) {
        return Ok(StatusCode::NOT_MODIFIED.into_response());
    }
    Ok(([(CONTENT_TYPE, file.media_type.clone()), (ETAG, version)], &*file.bytes).into_response())
}
