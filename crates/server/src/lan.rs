//! Where other devices find this machine.

use std::net::{IpAddr, SocketAddr};

use if_addrs::Interface;

/// How the names of interfaces begin that lead to containers, virtual machines or tunnels.
const VIRTUAL: &str = "docker br- veth virbr vbox virtualbox vmnet vmware bridge lxc lxd podman cni tun tap utun wg tailscale zt";

/// The addresses at which other devices may reach a server that listens on `listening`, the likeliest first.
pub fn lan_addresses(listening: SocketAddr) -> Vec<SocketAddr> {
    let own =
        |interface: &Interface| interface.is_oper_up().then(|| (interface.name.clone(), interface.ip()));
    let addresses = match listening.ip() {
        ip if ip.is_unspecified() => {
            likeliest_first(if_addrs::get_if_addrs().iter().flatten().filter_map(own))
        }
        ip if ip.is_loopback() => Vec::new(),
        ip => vec![ip],
    };
    addresses.into_iter().map(|ip| (ip, listening.port()).into()).collect()
}

/// A phone is likeliest to be on a private network of a real interface. Nobody types an IPv6 address.
fn likeliest_first(interfaces: impl Iterator<Item = (String, IpAddr)>) -> Vec<IpAddr> {
    let rank = |(name, ip): (String, IpAddr)| {
        let IpAddr::V4(ip) = ip else { return None };
        let is_virtual = VIRTUAL.split(' ').any(|start| name.to_lowercase().starts_with(start));
        (!ip.is_loopback()).then_some((
            is_virtual,
            ip.is_link_local(),
            !ip.is_private(),
            ip.octets()[0] != 192,
            ip,
        ))
    };
    let mut ranked = Vec::from_iter(interfaces.filter_map(rank));
    ranked.sort();
    ranked.into_iter().map(|(.., ip)| ip.into()).collect()
}

/// The name that multicast DNS gives this machine, such as `classroom.local`.
pub fn local_name() -> String {
    let name = gethostname::gethostname().to_string_lossy().to_lowercase();
    format!("{}.local", name.split('.').next().unwrap_or_default())
}

#[cfg(test)]
#[test]
fn the_wifi_comes_before_containers_and_tunnels() {
    let interfaces = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("vEthernet (WSL)", "192.168.208.1"),
        ("eth0", "169.254.3.4"),
        ("wlan0", "fe80::1"),
        ("wlan0", "10.1.2.3"),
    ];
    let found =
        likeliest_first(interfaces.into_iter().map(|(name, ip)| (name.to_owned(), ip.parse().unwrap())));
    assert_eq!(
        Vec::from_iter(found.iter().map(IpAddr::to_string)),
        ["10.1.2.3", "169.254.3.4", "192.168.208.1", "172.17.0.1"]
    );
}
