//! What every request and response passes through.

use std::sync::Arc;

use axum::{
    Router,
    extract::{DefaultBodyLimit, Request, State},
    http::{HeaderValue, header},
    middleware::{from_fn_with_state, map_request_with_state, map_response},
    response::Response,
};
use tower_http::{catch_panic::CatchPanicLayer, compression::CompressionLayer, csrf::CsrfLayer};

use super::{App, auth, problem, routes::routes};

/// Far above the longest form or board.
const MAX_BODY: usize = 64 * 1024;

const CONTENT_POLICY: &str = "default-src 'self'; img-src 'self' data:; object-src 'none'; \
    base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

pub(super) fn service(app: App) -> Router {
    let app = Arc::new(app);
    // A proxy may change the Host header, but the public origin is known to be ours.
    let origin = app.network.public_origin();
    let trusting = origin.and_then(|origin| CsrfLayer::new().add_trusted_origin(origin).ok());
    let routed = routes()
        .layer(DefaultBodyLimit::max(MAX_BODY))
        .layer(CatchPanicLayer::new())
        .layer(trusting.unwrap_or_default())
        .layer(from_fn_with_state(Arc::clone(&app), auth::recognise_device))
        .with_state(Arc::clone(&app));
    Router::new()
        .fallback_service(routed)
        .layer(from_fn_with_state(Arc::clone(&app), problem::present))
        .layer(map_response(protective_headers))
        .layer(CompressionLayer::new())
        .layer(map_request_with_state(app, strip_root))
}

/// Under a sub-path, a proxy may pass the whole path on or only the rest. Both work.
async fn strip_root(State(app): State<Arc<App>>, mut request: Request) -> Request {
    let (root, uri) = (app.network.root(), request.uri());
    let rest =
        uri.path().strip_prefix(root).filter(|rest| rest.is_empty() || rest.starts_with('/'));
    if let Some(rest) = rest.filter(|_| !root.is_empty()) {
        let query = uri.query().map(|query| format!("?{query}")).unwrap_or_default();
        if let Ok(stripped) = format!("/{}{query}", rest.trim_start_matches('/')).parse() {
            *request.uri_mut() = stripped;
        }
    }
    request
}

async fn protective_headers(mut response: Response) -> Response {
    let headers = response.headers_mut();
    let text = HeaderValue::from_static;
    headers.insert(header::CONTENT_SECURITY_POLICY, text(CONTENT_POLICY));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, text("nosniff"));
    // With `no-referrer`, forms would post `Origin: null` and be refused as cross-site.
    headers.insert(header::REFERRER_POLICY, text("same-origin"));
    headers.entry(header::CACHE_CONTROL).or_insert(text("no-store"));
    response
}
