//! Which of this machine's addresses the phones in the room are likeliest to reach.

use std::{
    net::{IpAddr, Ipv4Addr},
    path::Path,
};

/// How interfaces of containers, virtual machines and VPNs are named on Linux and macOS.
const VIRTUAL_PREFIXES: [&str; 17] = [
    "docker", "br-", "veth", "virbr", "vbox", "vmnet", "lxc", "lxd", "cni", "podman", "tun", "tap",
    "utun", "wg", "zt", "ppp", "wt",
];
/// Windows names them in words.
const VIRTUAL_WORDS: [&str; 11] = [
    "vpn",
    "virtual",
    "vmware",
    "wsl",
    "tailscale",
    "zerotier",
    "wireguard",
    "hamachi",
    "nordlynx",
    "warp",
    "bluetooth",
];

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Address {
    pub interface: String,
    pub ip: Ipv4Addr,
    point_to_point: bool,
}

impl Address {
    /// Whether it belongs to a VPN, a container or a virtual machine.
    pub fn is_virtual(&self) -> bool {
        let name = self.interface.to_lowercase();
        let virtualbox = matches!(self.ip.octets(), [192, 168, 56, _]);
        self.point_to_point
            || virtualbox
            || VIRTUAL_PREFIXES.iter().any(|prefix| name.starts_with(prefix))
            || VIRTUAL_WORDS.iter().any(|word| name.contains(word))
    }

    /// What counts against it, the worst first. Lower is likelier.
    fn rank(&self) -> impl Ord + use<> {
        let name = self.interface.to_lowercase();
        let wireless = name.starts_with("wl") || name.starts_with("wi") || name == "en0";
        (self.is_virtual(), self.ip.is_link_local(), !self.is_private(), !wireless)
    }

    /// Campuses and hotspots also hand out 100.64.0.0/10. A VPN there is known by its name.
    fn is_private(&self) -> bool {
        self.ip.is_private() || matches!(self.ip.octets(), [100, 64..128, _, _])
    }
}

/// This machine's IPv4 addresses other than loopback, the likeliest first.
pub(crate) fn addresses() -> Vec<Address> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let usable = interfaces.filter(if_addrs::Interface::is_oper_up);
    ranked(usable.filter_map(|interface| match interface.ip() {
        IpAddr::V4(ip) => {
            Some(Address { ip, point_to_point: interface.is_p2p, interface: interface.name })
        }
        IpAddr::V6(_) => None,
    }))
}

fn ranked(addresses: impl Iterator<Item = Address>) -> Vec<Address> {
    let mut addresses: Vec<Address> =
        addresses.filter(|address| !address.ip.is_loopback()).collect();
    addresses.sort_by_key(Address::rank);
    addresses
}

pub(crate) fn is_own_address(ip: IpAddr) -> bool {
    let ip = ip.to_canonical();
    ip.is_loopback() || addresses().iter().any(|own| own.ip == ip)
}

/// In a container, the machine's own addresses mean nothing to a phone.
pub(crate) fn in_container() -> bool {
    let files = ["/.dockerenv", "/run/.containerenv"];
    let variables = ["container", "KUBERNETES_SERVICE_HOST"];
    files.iter().any(|file| Path::new(file).exists())
        || variables.iter().any(|variable| std::env::var_os(variable).is_some())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn best(interfaces: &[(&str, &str)]) -> Option<String> {
        let address = |&(name, ip): &(&str, &str)| Address {
            interface: name.to_owned(),
            ip: ip.parse().unwrap(),
            point_to_point: false,
        };
        ranked(interfaces.iter().map(address)).first().map(|address| address.interface.clone())
    }

    #[test]
    fn the_real_network_beats_docker_vpns_and_virtual_machines() {
        let others = [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("br-1f2e", "172.18.0.1"),
            ("tun0", "10.8.0.2"),
            ("utun3", "10.9.0.2"),
            ("tailscale0", "100.101.1.2"),
            ("vEthernet (WSL)", "172.29.0.1"),
            ("Ethernet 2", "192.168.56.1"),
            ("VMware Network Adapter VMnet8", "192.168.80.1"),
            ("Ethernet 3", "169.254.3.4"),
        ];
        for real in [
            ("wlp3s0", "10.1.2.3"),
            ("en0", "100.70.1.2"),
            ("Wi-Fi", "172.20.10.2"),
            ("eth0", "203.0.113.9"),
        ] {
            assert_eq!(best(&[&others[..], &[real]].concat()).unwrap(), real.0);
        }
    }

    #[test]
    fn wifi_beats_a_cable_and_a_poor_address_beats_none() {
        assert_eq!(best(&[("eth0", "10.0.0.2"), ("wlan0", "10.1.0.2")]).unwrap(), "wlan0");
        assert_eq!(best(&[("eth0", "10.0.0.2"), ("Wi-Fi", "100.64.0.9")]).unwrap(), "Wi-Fi");
        assert_eq!(best(&[("lo", "127.0.0.1"), ("tun0", "10.8.0.2")]).unwrap(), "tun0");
        assert_eq!(best(&[("lo", "127.0.0.1")]), None);
    }
}
