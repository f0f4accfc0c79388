//! What every request passes first: Host, Origin and rate. It also names the visitor.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use axum_extra::extract::cookie::{Cookie, CookieJar, SameSite};

use crate::address::Address;
use crate::site::Site;
use crate::{Server, is_token, new_token};

const COOKIE: &str = "numeron";
/// The longest that browsers allow.
const COOKIE_LIFE: Duration = Duration::from_hours(400 * 24);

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

/// Who sends a request.
#[derive(Clone)]
pub struct Visitor {
    /// The secret in the browser's cookie. It owns the browser's games and seats.
    pub token: String,
    pub address: Address,
}

fn cookie(token: &str, site: &Site) -> CookieJar {
    let cookie = Cookie::build((COOKIE, token.to_owned()))
        .max_age(COOKIE_LIFE.try_into().expect("400 days fit"))
        .path("/")
        .http_only(true)
        .same_site(SameSite::Lax)
        .secure(site.is_secure());
    CookieJar::new().add(cookie)
}

pub async fn check(
    State(server): State<Arc<Server>>,
    Extension(peer): Extension<IpAddr>,
    cookies: CookieJar,
    mut request: Request,
    next: Next,
) -> Response {
    let Some(site) = Site::of_request(request.headers(), server.public_url.as_ref()) else {
        let advice = "This Host or Origin is not the server's. To serve under a name, give --public-url.";
        return (StatusCode::FORBIDDEN, advice).into_response();
    };
    let address = server.proxies.of_request(peer, request.headers());
    if server.request_rate.check_key(&address).is_err() {
        return (StatusCode::TOO_MANY_REQUESTS, "Too many requests.").into_response();
    }
    let token = cookies.get(COOKIE).map(Cookie::value).filter(|token| is_token(token));
    let token = token.map_or_else(new_token, str::to_owned);
    // Only the first page and the API set it, so that files fetched at once cannot set two.
    let path = request.uri().path();
    let cookie = (path == "/" || path.starts_with("/api")).then(|| cookie(&token, &site));
    request.extensions_mut().insert(Visitor { token, address });
    request.extensions_mut().insert(site);
    (cookie, HEADERS, next.run(request).await).into_response()
}
