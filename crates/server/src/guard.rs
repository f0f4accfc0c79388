//! What every request passes first: Host, Origin and rate. It also names the visitor.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};

use axum::Extension;
use axum::extract::{Request, State};
use axum::http::header::{COOKIE, HOST, ORIGIN, SET_COOKIE};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use crate::limits::{Bucket, REQUEST_RATE};
use crate::{Server, is_token, locked, new_token};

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

/// The secret in a browser's cookie. It owns the browser's games and seats.
#[derive(Clone)]
pub struct Visitor(pub String);

/// The scheme and host under which the visitor reached the server.
#[derive(Clone)]
pub struct Site(pub String);

pub struct Guard {
    public_url: Option<String>,
    buckets: Mutex<HashMap<IpAddr, Bucket>>,
}

impl Guard {
    pub fn new(public_url: Option<&str>) -> Guard {
        Guard {
            public_url: public_url.map(|url| url.trim_end_matches('/').to_lowercase()),
            buckets: Mutex::default(),
        }
    }

    /// Another site can point a name of its own at this server, but not an address or `localhost`.
    fn site(&self, headers: &HeaderMap) -> Option<String> {
        let host: Authority = headers
            .get(HOST)?
            .to_str()
            .ok()
            .filter(|host| !host.contains('@'))?
            .to_lowercase()
            .parse()
            .ok()?;
        let is_own =
            host.host() == "localhost" || host.host().trim_matches(['[', ']']).parse::<IpAddr>().is_ok();
        let public = self
            .public_url
            .clone()
            .filter(|url| is_own || url.split_once("://").is_some_and(|(_, name)| name == host.as_str()));
        let direct = is_own.then(|| format!("http://{host}"));
        match headers.get(ORIGIN) {
            Some(origin) => [public, direct].into_iter().flatten().find(|site| origin == site.as_str()),
            None => public.or(direct),
        }
    }

    fn admits(&self, peer: IpAddr) -> bool {
        let mut buckets = locked(&self.buckets);
        if buckets.len() >= 10_000 {
            buckets.retain(|_, bucket| bucket.is_spent(REQUEST_RATE));
        }
        buckets.entry(peer).or_insert_with(Bucket::new).admits(REQUEST_RATE)
    }
}

pub async fn check(
    State(server): State<Arc<Server>>,
    Extension(peer): Extension<IpAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    let Some(site) = server.guard.site(request.headers()) else {
        return (
            StatusCode::FORBIDDEN,
            "This Host or Origin is not the server's. To serve under a name, give --public-url.",
        )
            .into_response();
    };
    if !server.guard.admits(peer) {
        return (StatusCode::TOO_MANY_REQUESTS, "Too many requests.").into_response();
    }
    let cookies = request
        .headers()
        .get_all(COOKIE)
        .iter()
        .filter_map(|header| header.to_str().ok())
        .flat_map(|header| header.split(';'));
    let visitor = cookies
        .filter_map(|cookie| cookie.trim().strip_prefix("numeron="))
        .find(|token| is_token(token))
        .map_or_else(new_token, str::to_owned);
    let secure = if site.starts_with("https:") { "; Secure" } else { "" };
    // Only the first page and the API set it, so that files fetched at once cannot set two.
    let sets_cookie = request.uri().path() == "/" || request.uri().path().starts_with("/api");
    let cookie = HeaderValue::try_from(format!(
        "numeron={visitor}; Max-Age=34560000; Path=/; HttpOnly; SameSite=Lax{secure}"
    ))
    .ok()
    .filter(|_| sets_cookie);
    request.extensions_mut().insert(Visitor(visitor));
    request.extensions_mut().insert(Site(site));

    let mut response = next.run(request).await;
    response.headers_mut().extend(cookie.map(|cookie| (SET_COOKIE, cookie)));
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
