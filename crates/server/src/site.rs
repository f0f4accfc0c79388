//! The names under which the server may be reached.

use std::str::FromStr;

use axum::http::HeaderMap;
use axum::http::header::{HOST, ORIGIN};
use url::{Host, Url};

/// A scheme and a host, such as `https://games.example`, as a browser spells them: in lower case
/// and Punycode, and without the scheme's own port.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Site(Url);

impl FromStr for Site {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Site, Self::Err> {
        let is_bare = |url: &Url| url.as_str().trim_end_matches('/') == url.origin().ascii_serialization();
        let url =
            Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https") && is_bare(url));
        url.map(Site).ok_or("give a scheme and a host with no path, as in https://games.example")
    }
}

impl Site {
    /// The site that a request is for, unless its Host or Origin is another's. Another site can
    /// point a name of its own at this server, but not an address or `localhost`.
    pub(crate) fn of_request(headers: &HeaderMap, public: Option<&Site>) -> Option<Site> {
        let host = headers.get(HOST)?.to_str().ok()?;
        let at_host = |scheme: &str| format!("{scheme}://{host}").parse::<Site>().ok();
        let direct = at_host("http")
            .filter(|site| !matches!(site.0.host(), Some(Host::Domain(name)) if name != "localhost"));
        let public =
            public.filter(|&site| direct.is_some() || at_host(site.0.scheme()).as_ref() == Some(site));
        let mut sites = public.cloned().into_iter().chain(direct);
        match headers.get(ORIGIN) {
            Some(origin) => {
                let origin = origin.to_str().ok()?.parse().ok()?;
                sites.find(|site| *site == origin)
            }
            None => sites.next(),
        }
    }

    pub(crate) fn is_secure(&self) -> bool {
        self.0.scheme() == "https"
    }

    pub(crate) fn room_link(&self, id: &str) -> String {
        format!("{}#/room/{id}", self.0)
    }
}

#[cfg(test)]
#[test]
fn a_public_url_matches_what_a_browser_sends_for_it() {
    for (given, host, origin) in [
        ("https://games.example:443", "games.example", "https://games.example"),
        ("HTTPS://Games.Example/", "games.example:443", "https://games.example"),
        ("http://games.example:80", "games.example", "http://games.example"),
        ("https://games.example:8443", "games.example:8443", "https://games.example:8443"),
        ("https://例え.テスト", "xn--r8jz45g.xn--zckzah", "https://xn--r8jz45g.xn--zckzah"),
        ("https://例え。テスト", "127.0.0.1:7180", "https://xn--r8jz45g.xn--zckzah"),
    ] {
        let public: Site = given.parse().unwrap();
        let site = |host: &str, origin: &str| {
            let headers =
                [(HOST, host), (ORIGIN, origin)].map(|(name, value)| (name, value.parse().unwrap()));
            Site::of_request(&HeaderMap::from_iter(headers), Some(&public))
        };
        assert_eq!(site(host, origin).unwrap().room_link("a"), format!("{origin}/#/room/a"));
        assert_eq!(
            [
                site("other.example", origin),
                site("me@127.0.0.1", origin),
                site(host, "https://other.example")
            ],
            [None, None, None]
        );
    }
    for given in [
        "games.example",
        "ftp://games.example",
        "https://games.example/a",
        "https://me@games.example",
        "https://a b",
        "https://a?",
    ] {
        assert!(given.parse::<Site>().is_err(), "{given}");
    }
}
