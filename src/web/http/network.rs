//! The address that phones are given, and whether any has got through.

use std::{
    net::{IpAddr, SocketAddr},
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

use axum::http::{HeaderMap, header};
use parking_lot::{Mutex, RwLock};

use super::public_url::PublicUrl;
use crate::host::{self, Address};

/// Listing the machine's addresses is slow on some systems, and the projector asks at every move.
const ADDRESSES_LAST: Duration = Duration::from_secs(3);

/// Why the address for phones may not work.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Doubt {
    /// The server listens on loopback only, or the machine is on no network.
    LocalOnly,
    Container,
}

#[derive(Debug, Clone, Hash)]
pub(crate) struct PhoneAddress {
    pub base: String,
    pub doubt: Option<Doubt>,
}

impl PhoneAddress {
    /// As a student would type it.
    pub fn short(&self) -> &str {
        self.base.strip_prefix("http://").unwrap_or(&self.base)
    }
}

#[derive(Debug)]
pub(crate) struct Network {
    bound: SocketAddr,
    public: Option<PublicUrl>,
    pub(crate) in_container: bool,
    addresses: Mutex<(Instant, Vec<Address>)>,
    /// An address, or the name of an interface, whose address can change from day to day.
    chosen: RwLock<Option<String>>,
    browsed_to: RwLock<Option<PublicUrl>>,
    visited: AtomicBool,
}

impl Network {
    pub fn new(bound: SocketAddr, public: Option<PublicUrl>, chosen: Option<String>) -> Self {
        let (browsed_to, visited) = Default::default();
        Self {
            bound,
            public,
            in_container: host::in_container(),
            addresses: Mutex::new((Instant::now(), host::addresses())),
            chosen: chosen.into(),
            browsed_to,
            visited,
        }
    }

    pub(crate) fn root(&self) -> &str {
        self.public.as_ref().map_or("", PublicUrl::root)
    }

    pub(crate) fn port(&self) -> u16 {
        self.bound.port()
    }

    pub(crate) fn public_origin(&self) -> Option<String> {
        self.public.as_ref().map(PublicUrl::origin)
    }

    pub(crate) fn is_behind_proxy(&self) -> bool {
        self.public.is_some()
    }

    pub(crate) fn is_https(&self) -> bool {
        self.public.as_ref().is_some_and(PublicUrl::is_https)
    }

    pub(crate) fn chosen(&self) -> Option<String> {
        self.chosen.read().clone()
    }

    pub(crate) fn choose(&self, chosen: Option<String>) {
        *self.chosen.write() = chosen;
    }

    /// The link that signs the owner in, on this machine or at the public address.
    pub fn sign_in_link(&self, token: &str) -> String {
        let token: String = url::form_urlencoded::byte_serialize(token.as_bytes()).collect();
        let base = match &self.public {
            Some(url) => url.base().to_owned(),
            None if self.bound.ip().is_unspecified() => format!("http://localhost:{}", self.port()),
            None => format!("http://{}", self.bound),
        };
        format!("{base}/teacher/sign-in?token={token}")
    }

    fn addresses(&self) -> Vec<Address> {
        let mut known = self.addresses.lock();
        if known.0.elapsed() > ADDRESSES_LAST {
            *known = (Instant::now(), host::addresses());
        }
        known.1.clone()
    }

    pub fn phone_url(&self) -> String {
        self.phone_address().base
    }

    pub(crate) fn phone_address(&self) -> PhoneAddress {
        let at = |ip: IpAddr| format!("http://{}", SocketAddr::new(ip, self.port()));
        let sure = |base: &str| PhoneAddress { base: base.to_owned(), doubt: None };
        if let Some(public) = &self.public {
            return sure(public.base());
        }
        let (chosen, addresses) = (self.chosen(), self.addresses());
        if let Some(typed) = chosen.as_ref().filter(|chosen| chosen.starts_with("http")) {
            return sure(typed);
        }
        if let Some(picked) = addresses.iter().find(|a| Some(&a.interface) == chosen.as_ref()) {
            return sure(&at(picked.ip.into()));
        }
        if let Some(browsed_to) = self.browsed_to.read().as_ref() {
            return sure(browsed_to.base());
        }
        let likeliest = addresses.first().map_or([127, 0, 0, 1], |best| best.ip.octets());
        let ip = if self.bound.ip().is_unspecified() { likeliest.into() } else { self.bound.ip() };
        let doubt = ip.is_loopback().then_some(Doubt::LocalOnly);
        PhoneAddress {
            base: at(ip),
            doubt: doubt.or(self.in_container.then_some(Doubt::Container)),
        }
    }

    /// A container cannot see its host's address, but the teacher's browser has just used it.
    pub(crate) fn note_teacher(&self, headers: &HeaderMap) {
        let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
        let url =
            host.filter(|_| self.in_container).and_then(|host| host.parse::<PublicUrl>().ok());
        if let Some(url) = url.filter(|url| !url.is_loopback()) {
            *self.browsed_to.write() = Some(url);
        }
    }

    pub(crate) fn note_visit(&self, from_other_device: bool) {
        self.visited.fetch_or(from_other_device, Ordering::Relaxed);
    }

    /// Whether a device other than the teacher's laptop has reached the server since it started.
    pub(crate) fn is_visited(&self) -> bool {
        self.visited.load(Ordering::Relaxed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn container() -> Network {
        Network { in_container: true, ..Network::new("0.0.0.0:8021".parse().unwrap(), None, None) }
    }

    fn browse(network: &Network, host: &str) {
        network.note_teacher(&HeaderMap::from_iter([(header::HOST, host.parse().unwrap())]));
    }

    #[test]
    fn a_container_asks_until_the_teacher_browses_to_a_real_address() {
        let network = container();
        for local in ["localhost:8021", "127.0.0.1:8021", "[::1]:8021", "0.0.0.0:8021"] {
            browse(&network, local);
            assert!(network.phone_address().doubt.is_some(), "{local}");
        }
        browse(&network, "192.0.2.7:9000");
        assert_eq!(network.phone_url(), "http://192.0.2.7:9000");
        assert_eq!(network.phone_address().doubt, None);
    }

    #[test]
    fn a_chosen_interface_that_has_gone_is_passed_over() {
        let network = Network::new("192.0.2.1:8021".parse().unwrap(), None, Some("gone0".into()));
        assert_eq!(network.phone_url(), "http://192.0.2.1:8021");
    }
}
