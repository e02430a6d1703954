//! Where a request came from.

use std::{
    convert::Infallible,
    net::{IpAddr, SocketAddr},
    sync::Arc,
};

use axum::{
    extract::{ConnectInfo, FromRequestParts},
    http::request::Parts,
};

use super::token::Token;
use crate::{host, web::app::App};

/// The address that a request came from, as far as limits are concerned.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Client(pub IpAddr);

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
            .filter(|_| nearby && app.network.is_behind_proxy());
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
pub(crate) struct Visit;

impl FromRequestParts<Arc<App>> for Visit {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Infallible> {
        let network = &app.network;
        if !network.is_visited() {
            // Behind a proxy or in a container every peer looks alike, so the cookie has to tell.
            let other_device = if network.is_behind_proxy() || network.in_container {
                Token::from_cookie(&parts.headers, &app.teacher_cookie()).is_none()
            } else {
                let peer = parts.extensions.get::<ConnectInfo<SocketAddr>>();
                peer.is_some_and(|peer| !host::is_own_address(peer.ip()))
            };
            network.note_visit(other_device);
        }
        Ok(Self)
    }
}
