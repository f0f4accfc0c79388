//! The names under which the server may be reached.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::str::FromStr;

use axum::http::header::{HOST, ORIGIN};
use axum::http::{HeaderMap, Uri};
use numeron_rules::nfkc;

/// A scheme and a host, such as `https://games.example`, as a browser spells them: in lower case
/// and Punycode, and without the scheme's own port.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Site {
    is_secure: bool,
    host: String,
    port: Option<u16>,
}

impl FromStr for Site {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Site, Self::Err> {
        Site::parse(text).ok_or("give a scheme and a host with no path, as in https://games.example")
    }
}

impl Site {
    fn parse(text: &str) -> Option<Site> {
        let text = nfkc(text.trim()).to_lowercase().replace('。', ".");
        let (is_secure, own_port, rest) = match text.trim_end_matches('/').split_once("://")? {
            ("http", rest) => (false, 80, rest),
            ("https", rest) => (true, 443, rest),
            _ => return None,
        };
        let (host, port) = match rest.rsplit_once(':').filter(|_| !rest.ends_with(']')) {
            Some((host, port)) => (host, port.parse().ok()?),
            None => (rest, own_port),
        };
        let host = match host.strip_prefix('[') {
            Some(address) => format!("[{}]", address.strip_suffix(']')?.parse::<Ipv6Addr>().ok()?),
            None => host.split('.').map(in_ascii).collect::<Option<Vec<_>>>()?.join("."),
        };
        (!host.is_empty()).then(|| Site {
            is_secure,
            host,
            port: Some(port).filter(|&port| port != own_port),
        })
    }

    /// The site that a request is for, unless its Host or Origin is another's. Another site can
    /// point a name of its own at this server, but not an address, `localhost` or the machine's `local_name`.
    pub(crate) fn of_request(
        headers: &HeaderMap,
        public: Option<&Site>,
        local_name: Option<&str>,
    ) -> Option<Site> {
        let host = headers.get(HOST)?.to_str().ok()?;
        let at_host = |scheme: &str| Site::parse(&format!("{scheme}://{host}"));
        let direct = at_host("http")
            .filter(|site| site.is_localhost() || site.ip().is_some() || Some(&*site.host) == local_name);
        let public = public.filter(|&site| direct.is_some() || at_host(site.scheme()).as_ref() == Some(site));
        let mut sites = public.cloned().into_iter().chain(direct);
        match headers.get(ORIGIN) {
            Some(origin) => {
                let origin = Site::parse(origin.to_str().ok()?)?;
                sites.find(|site| *site == origin)
            }
            None => sites.next(),
        }
    }

    fn ip(&self) -> Option<IpAddr> {
        self.host.trim_matches(['[', ']']).parse().ok()
    }

    /// Whether it is an address that means the same on another device. Not every phone finds a `.local` name.
    pub(crate) fn is_for_any_device(&self) -> bool {
        self.ip().is_some_and(|ip| !ip.is_loopback() && !ip.is_unspecified())
    }

    fn scheme(&self) -> &'static str {
        if self.is_secure { "https" } else { "http" }
    }

    pub(crate) fn is_secure(&self) -> bool {
        self.is_secure
    }

    pub(crate) fn is_localhost(&self) -> bool {
        self.host == "localhost"
    }

    /// The same site at `127.0.0.1` for one at `localhost`, and the other way round.
    pub(crate) fn twin(&self) -> Option<Site> {
        let names = ["localhost".to_owned(), Ipv4Addr::LOCALHOST.to_string()];
        let own = names.iter().position(|name| *name == self.host)?;
        Some(Site { host: names[1 - own].clone(), ..*self })
    }
}

/// A value in an address's query. None of ours is ever escaped.
pub fn parameter<'a>(uri: &'a Uri, name: &str) -> Option<&'a str> {
    uri.query()?.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
}

/// One label of a name, as it is sent.
fn in_ascii(label: &str) -> Option<String> {
    let label =
        if label.is_ascii() { label.to_owned() } else { format!("xn--{}", punycode::encode(label).ok()?) };
    label.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c)).then_some(label)
}

impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}://{}", self.scheme(), self.host)?;
        self.port.map_or(Ok(()), |port| write!(f, ":{port}"))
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
        ("http://[2001:DB8:0::1]:81", "[2001:db8::1]:81", "http://[2001:db8::1]:81"),
        ("https://ｹﾞｰﾑ1.example", "xn--1-bfusgle.example", "https://xn--1-bfusgle.example"),
        ("https://例え。テスト", "127.0.0.1:7180", "https://xn--r8jz45g.xn--zckzah"),
    ] {
        let public: Site = given.parse().unwrap();
        let site = |host: &str, origin: &str| {
            let headers =
                [(HOST, host), (ORIGIN, origin)].map(|(name, value)| (name, value.parse().unwrap()));
            Site::of_request(&HeaderMap::from_iter(headers), Some(&public), None)
        };
        assert_eq!(site(host, origin).unwrap().to_string(), origin);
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
        "https://a:65536",
        "https://:1",
        "https://[a]",
    ] {
        assert!(given.parse::<Site>().is_err(), "{given}");
    }
}
