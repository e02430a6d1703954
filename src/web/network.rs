//! The address that phones are given, and whether any has got through.

use std::{
    convert::Infallible,
    net::{IpAddr, SocketAddr},
    str::FromStr,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use axum::{
    extract::{ConnectInfo, FromRequestParts},
    http::{HeaderMap, header, request::Parts},
};
use parking_lot::RwLock;
use url::{Host, Url};

use super::{App, Secret};
use crate::host;

/// An http or https address with no query, such as `https://school.example/nim`.
#[derive(Debug, Clone)]
pub(crate) struct PublicUrl(Url);

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        let scheme = if typed.contains("://") { "" } else { "http://" };
        let usable = |url: &Url| {
            let plain_path =
                url.path().chars().all(|c| c.is_ascii_alphanumeric() || "/-_.~".contains(c));
            ["http", "https"].contains(&url.scheme())
                && url.username().is_empty()
                && (url.query(), url.fragment()) == (None, None)
                && plain_path
                && !url.path().contains("//")
                && typed.len() <= 200
        };
        let url = Url::parse(&format!("{scheme}{}", typed.trim())).ok().filter(usable);
        url.map(Self).ok_or("expected an address such as https://school.example/nim")
    }
}

impl PublicUrl {
    pub(super) fn base(&self) -> &str {
        self.0.as_str().trim_end_matches('/')
    }

    /// Gives an address that was typed without a port or a scheme the port that we listen on.
    pub(super) fn or_port(mut self, typed: &str, port: u16) -> Self {
        if !typed.contains(':') {
            let _ = self.0.set_port(Some(port));
        }
        self
    }

    fn is_loopback(&self) -> bool {
        match self.0.host() {
            Some(Host::Ipv4(ip)) => ip.is_loopback() || ip.is_unspecified(),
            Some(Host::Ipv6(ip)) => ip.is_loopback(),
            _ => self.0.host_str().is_some_and(|name| name.rsplit('.').next() == Some("localhost")),
        }
    }
}

/// Why the address for phones may not work.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Doubt {
    /// The server listens on loopback only, or the machine is on no network.
    LocalOnly,
    Container,
}

#[derive(Debug, Clone, Hash)]
pub(super) struct PhoneAddress {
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
    in_container: bool,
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
            chosen: chosen.into(),
            browsed_to,
            visited,
        }
    }

    pub(super) fn root(&self) -> &str {
        self.public.as_ref().map_or("", |url| url.0.path().trim_end_matches('/'))
    }

    pub(super) fn port(&self) -> u16 {
        self.bound.port()
    }

    pub(super) fn public_origin(&self) -> Option<String> {
        self.public.as_ref().map(|url| url.0.origin().ascii_serialization())
    }

    pub(super) fn is_https(&self) -> bool {
        self.public.as_ref().is_some_and(|url| url.0.scheme() == "https")
    }

    pub(super) fn chosen(&self) -> Option<String> {
        self.chosen.read().clone()
    }

    pub(super) fn choose(&self, chosen: Option<String>) {
        *self.chosen.write() = chosen;
    }

    /// The link that signs the owner in, on this machine or at the public address.
    pub fn sign_in_link(&self, token: &Secret) -> String {
        let token: String = url::form_urlencoded::byte_serialize(token.0.as_bytes()).collect();
        let base = match &self.public {
            Some(url) => url.base().to_owned(),
            None if self.bound.ip().is_unspecified() => format!("http://localhost:{}", self.port()),
            None => format!("http://{}", self.bound),
        };
        format!("{base}/teacher/sign-in?token={token}")
    }

    pub fn phone_url(&self) -> String {
        self.phone_address().base
    }

    pub(super) fn phone_address(&self) -> PhoneAddress {
        let at = |ip: IpAddr| format!("http://{}", SocketAddr::new(ip, self.port()));
        let sure = |base: &str| PhoneAddress { base: base.to_owned(), doubt: None };
        if let Some(public) = &self.public {
            return sure(public.base());
        }
        let (chosen, addresses) = (self.chosen(), host::addresses());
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
    pub(super) fn note_teacher(&self, headers: &HeaderMap) {
        let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
        let url =
            host.filter(|_| self.in_container).and_then(|host| host.parse::<PublicUrl>().ok());
        if let Some(url) = url.filter(|url| !url.is_loopback()) {
            *self.browsed_to.write() = Some(url);
        }
    }

    /// Whether a device other than the teacher's laptop has reached the server since it started.
    pub(super) fn is_visited(&self) -> bool {
        self.visited.load(Ordering::Relaxed)
    }
}

/// The address that a request came from, as far as limits are concerned.
#[derive(Debug, Clone, Copy)]
pub(super) struct Client(pub IpAddr);

impl Client {
    pub fn of(parts: &Parts, app: &App) -> Self {
        let peer = parts
            .extensions
            .get::<ConnectInfo<SocketAddr>>()
            .map_or([0; 4].into(), |peer| peer.ip().to_canonical());
        let nearby = match peer {
            IpAddr::V4(ip) => ip.is_loopback() || ip.is_private(),
            IpAddr::V6(ip) => ip.is_loopback() || ip.is_unique_local(),
        };
        // Only the last address was written by the proxy. Any before it came from the client.
        let header = parts
            .headers
            .get_all("x-forwarded-for")
            .iter()
            .next_back()
            .filter(|_| nearby && app.network.public.is_some());
        let forwarded = header.and_then(|value| {
            value.to_str().ok()?.rsplit(',').next()?.trim().parse::<IpAddr>().ok()
        });
        Self(match forwarded.unwrap_or(peer).to_canonical() {
            // One household has a whole /64 to choose from.
            IpAddr::V6(ip) => IpAddr::V6((ip.to_bits() >> 64 << 64).into()),
            v4 => v4,
        })
    }
}

impl FromRequestParts<Arc<App>> for Client {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Infallible> {
        Ok(Self::of(parts, app))
    }
}

/// Taken by the pages that a phone opens first, to note that one has got through.
pub(super) struct Visit;

impl FromRequestParts<Arc<App>> for Visit {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Infallible> {
        let network = &app.network;
        if !network.is_visited() {
            // Behind a proxy or in a container every peer looks alike, so the cookie has to tell.
            let other_device = if network.public.is_some() || network.in_container {
                Secret::from_cookie(&parts.headers, &app.teacher_cookie()).is_none()
            } else {
                let peer = parts.extensions.get::<ConnectInfo<SocketAddr>>();
                peer.is_some_and(|peer| !host::is_own_address(peer.ip()))
            };
            network.visited.fetch_or(other_device, Ordering::Relaxed);
        }
        Ok(Self)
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

    #[test]
    fn a_public_url_is_plain_http_or_https() {
        assert_eq!(
            "HTTPS://School.example/nim/".parse::<PublicUrl>().unwrap().base(),
            "https://school.example/nim"
        );
        for bad in [
            "",
            "ftp://a.example",
            "http://a.example/?x",
            "http://u@a.example",
            "a b",
            "http://a.example/x;y",
        ] {
            assert!(bad.parse::<PublicUrl>().is_err(), "{bad}");
        }
    }
}
