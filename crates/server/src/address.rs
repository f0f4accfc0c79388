//! Where a request comes from, also behind a proxy.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use axum::http::HeaderMap;
use ipnet::IpNet;

/// An IPv4 address, or the first 64 bits of an IPv6 one, since a household may use all the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Address(IpAddr);

impl Address {
    /// The server's own machine. That is its owner or a proxy for everybody, so it is held to no share.
    pub const LOCAL: Address = Address(IpAddr::V4(Ipv4Addr::LOCALHOST));

    pub fn of(ip: IpAddr) -> Address {
        match ip.to_canonical() {
            IpAddr::V6(Ipv6Addr::LOCALHOST) => Address::LOCAL,
            IpAddr::V6(ip) => Address(Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into()),
            ip => Address(ip),
        }
    }
}

/// The proxies whose `X-Forwarded-For` is believed.
pub struct Proxies(pub Vec<IpNet>);

impl Proxies {
    fn trusts(&self, ip: IpAddr) -> bool {
        self.0.iter().any(|network| network.contains(&ip.to_canonical()))
    }

    /// Whom a connection counts against. A proxy's connections serve everybody.
    pub fn of_connection(&self, peer: IpAddr) -> Address {
        if self.trusts(peer) { Address::LOCAL } else { Address::of(peer) }
    }

    /// Each proxy appends the address that it heard from. Whatever stands before the last one that
    /// is no proxy's was written by the visitor.
    pub fn of_request(&self, peer: IpAddr, headers: &HeaderMap) -> Address {
        let lines = headers.get_all("x-forwarded-for").into_iter();
        let mut hops =
            lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b',')).rev().map_while(|hop| {
                let hop = str::from_utf8(hop).ok()?.trim();
                hop.parse().or_else(|_| hop.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
            });
        let mut sender = peer;
        while self.trusts(sender)
            && let Some(hop) = hops.next()
        {
            sender = hop;
        }
        Address::of(sender)
    }
}

#[cfg(test)]
#[test]
fn only_what_a_trusted_proxy_wrote_is_believed() {
    let proxies = Proxies(vec!["10.0.0.0/8".parse().unwrap()]);
    for (peer, forwarded, sender) in [
        ("192.0.2.1", "192.0.2.2", "192.0.2.1"),
        ("10.0.0.1", "192.0.2.2", "192.0.2.2"),
        ("::ffff:10.0.0.1", "192.0.2.3, 192.0.2.2:4711, 10.0.0.2", "192.0.2.2"),
        ("10.0.0.1", "anything, 192.0.2.2", "192.0.2.2"),
        ("10.0.0.1", "192.0.2.2, unknown", "10.0.0.1"),
        ("10.0.0.1", "2001:db8::1:2:3:4", "2001:db8::"),
    ] {
        let headers =
            HeaderMap::from_iter([("x-forwarded-for".parse().unwrap(), forwarded.parse().unwrap())]);
        assert_eq!(proxies.of_request(peer.parse().unwrap(), &headers), Address(sender.parse().unwrap()));
    }
}
