//! The address that phones are given, and whether any has got through.

use std::{
    net::{IpAddr, Ipv4Addr, SocketAddr},
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

use axum::http::{HeaderMap, header};
use parking_lot::{Mutex, RwLock};

use super::public_url::PublicUrl;
use crate::host::{self, Address};

/// Listing the machine's addresses is slow on some systems, and the projector asks at every move.
const ADDRESSES_KEPT_FOR: Duration = Duration::from_secs(3);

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
    fn certain(base: &str) -> Self {
        Self { base: base.to_owned(), doubt: None }
    }

    /// The address as a student would type it.
    pub fn short(&self) -> &str {
        self.base.strip_prefix("http://").unwrap_or(&self.base)
    }
}

/// The machine's addresses, the likeliest first, as they were last listed.
#[derive(Debug)]
struct Listing {
    addresses: Vec<Address>,
    made_at: Instant,
}

impl Listing {
    fn new() -> Self {
        Self { addresses: host::addresses(), made_at: Instant::now() }
    }
}

#[derive(Debug)]
pub(crate) struct Network {
    bound: SocketAddr,
    public: Option<PublicUrl>,
    pub(crate) in_container: bool,
    listing: Mutex<Listing>,
    /// The owner's choice: an address, or the name of an interface, whose address can change from
    /// day to day.
    chosen: RwLock<Option<String>>,
    /// In a container, the address at which the teacher's browser reached the server.
    browsed_to: RwLock<Option<PublicUrl>>,
    visited: AtomicBool,
}

impl Network {
    pub fn new(bound: SocketAddr, public: Option<PublicUrl>, chosen: Option<String>) -> Self {
        Self {
            bound,
            public,
            in_container: host::in_container(),
            listing: Mutex::new(Listing::new()),
            chosen: RwLock::new(chosen),
            browsed_to: RwLock::new(None),
            visited: AtomicBool::new(false),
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

    /// Whether it has an address that stays the same, and that works from home.
    pub(crate) fn is_on_the_internet(&self) -> bool {
        self.public.as_ref().is_some_and(|url| !url.is_local())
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
        let mut listing = self.listing.lock();
        if listing.made_at.elapsed() > ADDRESSES_KEPT_FOR {
            *listing = Listing::new();
        }
        listing.addresses.clone()
    }

    pub fn phone_url(&self) -> String {
        self.phone_address().base
    }

    pub(crate) fn phone_address(&self) -> PhoneAddress {
        if let Some(public) = &self.public {
            return PhoneAddress::certain(public.base());
        }
        let browsed_to = || self.browsed_to.read().as_ref().map(|url| url.base().to_owned());
        let Some(base) = self.chosen_url().or_else(browsed_to) else {
            return self.guess_phone_address();
        };
        // No choice of address helps a server that listens to this machine alone.
        let is_local = self.bound.ip().is_loopback()
            || base.parse::<PublicUrl>().is_ok_and(|url| url.is_loopback());
        PhoneAddress { base, doubt: is_local.then_some(Doubt::LocalOnly) }
    }

    /// `None` if the owner has chosen nothing, or an interface that has since gone.
    fn chosen_url(&self) -> Option<String> {
        let chosen = self.chosen()?;
        if chosen.starts_with("http") {
            return Some(chosen);
        }
        let address = self.addresses().into_iter().find(|address| address.interface == chosen)?;
        Some(self.url_at(address.ip.into()))
    }

    fn guess_phone_address(&self) -> PhoneAddress {
        let ip = if self.bound.ip().is_unspecified() {
            self.addresses().first().map_or(Ipv4Addr::LOCALHOST, |likeliest| likeliest.ip).into()
        } else {
            self.bound.ip()
        };
        let doubt = if ip.is_loopback() {
            Some(Doubt::LocalOnly)
        } else if self.in_container {
            Some(Doubt::Container)
        } else {
            None
        };
        PhoneAddress { base: self.url_at(ip), doubt }
    }

    fn url_at(&self, ip: IpAddr) -> String {
        format!("http://{}", SocketAddr::new(ip, self.port()))
    }

    /// A container cannot see its host's address, but the teacher's browser has just used it.
    pub(crate) fn note_teacher(&self, headers: &HeaderMap) {
        if self.in_container
            && let Some(host) = headers.get(header::HOST)
            && let Ok(host) = host.to_str()
            && let Ok(url) = host.parse::<PublicUrl>()
            && !url.is_loopback()
        {
            *self.browsed_to.write() = Some(url);
        }
    }

    pub(crate) fn note_visit(&self) {
        self.visited.store(true, Ordering::Relaxed);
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
    fn a_chosen_address_is_doubted_while_only_this_machine_can_connect() {
        let doubt = |bound: &str, chosen: &str| {
            Network::new(bound.parse().unwrap(), None, Some(chosen.into())).phone_address().doubt
        };
        assert_eq!(doubt("127.0.0.1:8021", "http://192.0.2.7:8021"), Some(Doubt::LocalOnly));
        assert_eq!(doubt("0.0.0.0:8021", "http://localhost:8021"), Some(Doubt::LocalOnly));
        assert_eq!(doubt("0.0.0.0:8021", "http://192.0.2.7:8021"), None);
    }

    #[test]
    fn a_chosen_interface_that_has_gone_is_passed_over() {
        let network = Network::new("192.0.2.1:8021".parse().unwrap(), None, Some("gone0".into()));
        assert_eq!(network.phone_url(), "http://192.0.2.1:8021");
    }
}
