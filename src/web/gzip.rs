//! Compressing a whole reply at once.
//!
//! A streaming compressor is set up afresh for each reply, which costs more than an update does.

use std::cell::RefCell;

use axum::{
    body::{Body, HttpBody, to_bytes},
    http::{HeaderMap, HeaderValue, header},
    response::Response,
};
use libdeflater::{CompressionLvl, Compressor};

const WORTHWHILE: u64 = 256;

pub(super) fn is_accepted(headers: &HeaderMap) -> bool {
    let offers = headers
        .get(header::ACCEPT_ENCODING)
        .and_then(|value| value.to_str().ok())
        .unwrap_or_default();
    let is_refusal =
        |weight: &str| weight.trim().strip_prefix("q=").and_then(|q| q.parse().ok()) == Some(0.0);
    offers
        .split(',')
        .map(|offer| offer.split_once(';').unwrap_or((offer, "")))
        .any(|(coding, weight)| coding.trim() == "gzip" && !is_refusal(weight))
}

fn pack(bytes: &[u8], compressor: &mut Compressor) -> Option<Vec<u8>> {
    let mut packed = vec![0; compressor.gzip_compress_bound(bytes.len())];
    let length = compressor.gzip_compress(bytes, &mut packed).ok()?;
    packed.truncate(length);
    Some(packed)
}

/// Leaves alone what is small, streamed, or not text.
pub(super) async fn compress(response: Response) -> Response {
    thread_local! {
        // The next levels up save a few bytes in a hundred, for twice the time.
        static QUICK: RefCell<Compressor> = RefCell::new(Compressor::new(CompressionLvl::new(1).unwrap_or_default()));
    }
    let kind = response.headers().get(header::CONTENT_TYPE).map_or(&[][..], HeaderValue::as_bytes);
    let is_text = kind.starts_with(b"text/") || kind.starts_with(b"application/json");
    if !is_text || response.body().size_hint().exact() < Some(WORTHWHILE) {
        return response;
    }
    let (mut head, body) = response.into_parts();
    let plain = to_bytes(body, usize::MAX).await.unwrap_or_default();
    head.headers.append(header::VARY, header::ACCEPT_ENCODING.into());
    let Some(packed) = QUICK.with_borrow_mut(|compressor| pack(&plain, compressor)) else {
        return Response::from_parts(head, Body::from(plain));
    };
    head.headers.insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
    head.headers.remove(header::CONTENT_LENGTH);
    Response::from_parts(head, Body::from(packed))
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
