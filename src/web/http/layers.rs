//! What every request and response passes through.

use std::convert::Infallible;

use axum::{
    Router,
    body::Body,
    extract::{DefaultBodyLimit, Request},
    http::{HeaderMap, HeaderValue, header},
    response::Response,
};
use tower::{Layer, ServiceExt, util::BoxCloneSyncService};
use tower_http::{
    catch_panic::CatchPanicLayer,
    csrf::{CsrfLayer, ProtectionError},
};

/// Far above the longest form or board.
pub(crate) const MAX_BODY: usize = 64 * 1024;

const CONTENT_POLICY: &str = "default-src 'self'; img-src 'self' data:; object-src 'none'; \
    base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

pub(crate) type Guarded = BoxCloneSyncService<Request, Response, Infallible>;

/// Refuses posts from other sites and bodies that are too large, and survives a panic.
pub(crate) fn guard(router: Router, public_origin: Option<String>) -> Guarded {
    // A proxy may change the Host header, but the public origin is known to be ours.
    let trusting =
        public_origin.and_then(|origin| CsrfLayer::new().add_trusted_origin(origin).ok());
    let csrf = trusting.unwrap_or_default();
    let guarded = (csrf, CatchPanicLayer::new(), DefaultBodyLimit::max(MAX_BODY)).layer(router);
    let with_plain_body =
        ServiceExt::<Request>::map_response(guarded, |response| response.map(Body::new));
    BoxCloneSyncService::new(with_plain_body)
}

pub(crate) fn was_refused_as_cross_site(response: &Response) -> bool {
    response.extensions().get::<ProtectionError>().is_some()
}

/// Under a sub-path, a proxy may pass the whole path on or only the rest. Both work.
pub(crate) fn strip_root(root: &str, request: &mut Request) {
    let uri = request.uri();
    let Some(rest) = uri.path().strip_prefix(root) else { return };
    let is_under_root = rest.is_empty() || rest.starts_with('/');
    if root.is_empty() || !is_under_root {
        return;
    }
    let query = uri.query().map(|query| format!("?{query}")).unwrap_or_default();
    if let Ok(stripped) = format!("/{}{query}", rest.trim_start_matches('/')).parse() {
        *request.uri_mut() = stripped;
    }
}

/// Adds the security headers. Only a whole document needs the policies: a live update becomes part
/// of a page that has them already.
pub(crate) fn protect(headers: &mut HeaderMap, is_document: bool) {
    let text = HeaderValue::from_static;
    if is_document {
        headers.insert(header::CONTENT_SECURITY_POLICY, text(CONTENT_POLICY));
        // With `no-referrer`, forms would post `Origin: null` and be refused as cross-site.
        headers.insert(header::REFERRER_POLICY, text("same-origin"));
    }
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, text("nosniff"));
    headers.entry(header::CACHE_CONTROL).or_insert(text("no-store"));
}
