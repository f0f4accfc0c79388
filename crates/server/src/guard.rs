//! What every request passes first: Host, Origin and rate. It also names the visitor.

use std::net::IpAddr;
use std::sync::Arc;

use axum::Extension;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::http::header::SET_COOKIE;
use axum::middleware::Next;
use axum::response::{AppendHeaders, IntoResponse, Response};

use crate::failure::on_store;
use crate::services::Services;
use crate::site::Site;
use crate::visitor::Visitor;

const HEADERS: [(&str, &str); 5] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
         manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cache-control", "private, no-cache"),
];

pub async fn check(
    State(services): State<Arc<Services>>,
    Extension(peer): Extension<IpAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    let Some(site) =
        Site::of_request(request.headers(), services.public_url.as_ref(), services.local_name.as_deref())
    else {
        let advice = "This Host or Origin is not the server's. To serve under a name, give --public-url.";
        return (StatusCode::FORBIDDEN, advice).into_response();
    };
    let address = services.proxies.of_request(peer, request.headers());
    let is_api = request.uri().path().starts_with("/api");
    if if is_api { &services.request_rate } else { &services.file_rate }.check_key(&address).is_err() {
        return (StatusCode::TOO_MANY_REQUESTS, "Too many requests.").into_response();
    }
    let visitor = Arc::new(Visitor::of(request.headers(), address));
    let mut cookies = Vec::new();
    // Only the first page and the API set one, so that files fetched at once do not each set another.
    if is_api || request.uri().path() == "/" {
        let united = visitor.cookies.len() > 1 && unite(&services, visitor.clone()).await;
        cookies = visitor.renewals(&site, united);
    }
    request.extensions_mut().insert(visitor);
    request.extensions_mut().insert(site);
    let cookies = AppendHeaders(cookies.into_iter().map(|cookie| (SET_COOKIE, cookie)));
    (cookies, HEADERS, [("numeron-build", numeron_web::build())], next.run(request).await).into_response()
}

/// Gives all of a visitor's cookies one history, and says whether it could. If not, the next request tries again.
async fn unite(services: &Services, visitor: Arc<Visitor>) -> bool {
    let unite = move |store: &numeron_store::Store| {
        visitor.cookies[1..].iter().try_for_each(|cookie| store.unite(visitor.digest(), &cookie.digest))
    };
    on_store(&services.store, unite).await.is_ok()
}
