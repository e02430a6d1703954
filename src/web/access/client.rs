//! Where a request came from.

use std::{
    convert::Infallible,
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr},
    sync::Arc,
};

use axum::{
    extract::{ConnectInfo, FromRequestParts},
    http::{HeaderMap, request::Parts},
};

use super::token::Token;
use crate::{host, web::app::App};

/// The address that a request came from, as far as limits are concerned.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Client(pub IpAddr);

impl Client {
    pub fn of(parts: &Parts, app: &App) -> Self {
        let peer = peer_address(parts).unwrap_or(Ipv4Addr::UNSPECIFIED.into()).to_canonical();
        let is_from_proxy = app.network.is_behind_proxy() && is_local(peer);
        let forwarded = if is_from_proxy { forwarded_address(&parts.headers) } else { None };
        match forwarded.unwrap_or(peer).to_canonical() {
            IpAddr::V4(address) => Self(address.into()),
            IpAddr::V6(address) => Self(household(address).into()),
        }
    }
}

/// The other end of the connection.
fn peer_address(parts: &Parts) -> Option<IpAddr> {
    parts.extensions.get::<ConnectInfo<SocketAddr>>().map(|peer| peer.ip())
}

fn is_local(address: IpAddr) -> bool {
    match address {
        IpAddr::V4(address) => address.is_loopback() || address.is_private(),
        IpAddr::V6(address) => address.is_loopback() || address.is_unique_local(),
    }
}

/// Only the last address was written by the proxy. Any before it came from the client.
fn forwarded_address(headers: &HeaderMap) -> Option<IpAddr> {
    let last_header = headers.get_all("x-forwarded-for").iter().next_back()?;
    let last_address = last_header.to_str().ok()?.rsplit(',').next()?;
    address_in(last_address.trim())
}

/// Some proxies add the port, and put an IPv6 address in brackets.
fn address_in(text: &str) -> Option<IpAddr> {
    let with_port = text.parse::<SocketAddr>().map(|socket| socket.ip());
    with_port.or_else(|_| text.trim_matches(['[', ']']).parse()).ok()
}

/// One household has a whole /64 to choose from, so only the first 64 bits count.
fn household(address: Ipv6Addr) -> Ipv6Addr {
    Ipv6Addr::from_bits(address.to_bits() & (u128::MAX << 64))
}

impl FromRequestParts<Arc<App>> for Client {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Infallible> {
        Ok(Self::of(parts, app))
    }
}

/// Whether the request came straight from the computer that runs the server.
pub(crate) fn is_from_this_machine(parts: &Parts, app: &App) -> bool {
    // A proxy on this machine speaks for others, whether or not we were told of it.
    let is_forwarded =
        app.network.is_behind_proxy() || parts.headers.contains_key("x-forwarded-for");
    !is_forwarded && peer_address(parts).is_some_and(host::is_own_address)
}

/// Named by the handlers that a phone reaches first, to note that one has got through.
pub(crate) struct Visit;

impl FromRequestParts<Arc<App>> for Visit {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Infallible> {
        if !app.network.is_visited() && is_from_other_device(parts, app) {
            app.network.note_visit();
        }
        Ok(Self)
    }
}

/// Whether the request came from anything but the teacher's laptop.
fn is_from_other_device(parts: &Parts, app: &App) -> bool {
    if app.network.is_behind_proxy() || app.network.in_container {
        // Every peer looks alike there, so the cookie has to tell.
        Token::from_cookie(&parts.headers, &app.teacher_cookie()).is_none()
    } else {
        peer_address(parts).is_some_and(|peer| !host::is_own_address(peer))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_forwarded_address_may_have_a_port() {
        for (header, address) in [
            ("10.0.0.1, 192.0.2.7", "192.0.2.7"),
            ("192.0.2.7:51234", "192.0.2.7"),
            ("2001:db8::7", "2001:db8::7"),
            ("[2001:db8::7]", "2001:db8::7"),
            ("[2001:db8::7]:443", "2001:db8::7"),
        ] {
            let mut headers = HeaderMap::new();
            headers.insert("x-forwarded-for", header.parse().unwrap());
            assert_eq!(forwarded_address(&headers), Some(address.parse().unwrap()), "{header}");
        }
    }
}
