//! Compressing a whole reply at once.
//!
//! A streaming compressor is set up afresh for each reply, which costs more than an update does.

use std::cell::RefCell;

use axum::{
    body::{Bytes, HttpBody, to_bytes},
    http::{HeaderMap, HeaderValue, header},
    response::{IntoResponse, Response},
};
use libdeflater::{CompressionLvl, Compressor};

/// A reply of fewer bytes than this is sent as it is. Anything shorter is not worth compressing.
const SHORTEST_COMPRESSED: u64 = 256;

pub(crate) fn is_accepted(headers: &HeaderMap) -> bool {
    let Some(offers) = headers.get(header::ACCEPT_ENCODING) else { return false };
    offers.to_str().unwrap_or_default().split(',').any(offers_gzip)
}

/// An offer is `gzip` or `gzip;q=0.5`. A weight of zero is a refusal.
fn offers_gzip(offer: &str) -> bool {
    let (coding, parameter) = offer.split_once(';').unwrap_or((offer, ""));
    let weight = parameter.trim().strip_prefix("q=").and_then(|weight| weight.parse().ok());
    coding.trim() == "gzip" && weight != Some(0.0)
}

fn pack(bytes: &[u8]) -> Option<Bytes> {
    thread_local! {
        // The next levels up save a few bytes in a hundred, for twice the time.
        static QUICK: RefCell<Compressor> =
            RefCell::new(Compressor::new(CompressionLvl::new(1).unwrap_or_default()));
    }
    QUICK.with_borrow_mut(|compressor| pack_with(compressor, bytes))
}

fn pack_with(compressor: &mut Compressor, bytes: &[u8]) -> Option<Bytes> {
    let mut packed = vec![0; compressor.gzip_compress_bound(bytes.len())];
    let length = compressor.gzip_compress(bytes, &mut packed).ok()?;
    packed.truncate(length);
    Some(packed.into())
}

/// A body that has been compressed already, because it will be sent to many viewers.
#[derive(Clone)]
pub(crate) struct Packed {
    plain: Bytes,
    packed: Option<Bytes>,
}

impl Packed {
    pub fn new(text: String) -> Self {
        Self { packed: pack(text.as_bytes()), plain: text.into() }
    }

    /// For what never changes, so that the time is spent once.
    pub fn tightly(text: &'static str) -> Self {
        let mut thorough = Compressor::new(CompressionLvl::default());
        Self { packed: pack_with(&mut thorough, text.as_bytes()), plain: text.into() }
    }
}

impl IntoResponse for Packed {
    fn into_response(self) -> Response {
        let mut response = Response::new(self.plain.clone().into());
        response.extensions_mut().insert(self);
        response
    }
}

/// Leaves alone what is small, streamed, or not text.
pub(crate) async fn compress(response: Response) -> Response {
    let kind = response.headers().get(header::CONTENT_TYPE).map_or(&[][..], HeaderValue::as_bytes);
    let is_text = kind.starts_with(b"text/") || kind.starts_with(b"application/json");
    let length = response.body().size_hint().exact();
    let is_long = length.is_some_and(|length| length >= SHORTEST_COMPRESSED);
    if !is_text || !is_long {
        return response;
    }
    let (mut head, body) = response.into_parts();
    let Packed { plain, packed } = match head.extensions.remove() {
        Some(ready) => ready,
        None => {
            let plain = to_bytes(body, usize::MAX).await.unwrap_or_default();
            Packed { packed: pack(&plain), plain }
        }
    };
    head.headers.append(header::VARY, header::ACCEPT_ENCODING.into());
    if packed.is_some() {
        head.headers.insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
        head.headers.remove(header::CONTENT_LENGTH);
    }
    Response::from_parts(head, packed.unwrap_or(plain).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_client_that_asks_for_gzip_gets_it() {
        let accepts = |offers: &'static str| {
            is_accepted(&HeaderMap::from_iter([(
                header::ACCEPT_ENCODING,
                HeaderValue::from_static(offers),
            )]))
        };
        assert_eq!(
            ["gzip", "br, gzip;q=0.5", "gzip; q=0", "identity", ""].map(accepts),
            [true, true, false, false, false]
        );
    }
}
