//! What every request and response passes through.

use std::sync::Arc;

use axum::{
    Router,
    extract::{DefaultBodyLimit, Request},
    http::{HeaderMap, HeaderValue, header},
    response::Response,
};
use tower::{Layer, ServiceExt, util::BoxCloneSyncService};
use tower_http::{
    catch_panic::CatchPanicLayer,
    csrf::{CsrfLayer, ProtectionError},
};

use super::gzip;
use crate::web::{App, access::auth, problem::Asker, routes::routes};

/// Far above the longest form or board.
const MAX_BODY: usize = 64 * 1024;

const CONTENT_POLICY: &str = "default-src 'self'; img-src 'self' data:; object-src 'none'; \
    base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

#[derive(Clone)]
pub(crate) struct Site {
    app: Arc<App>,
    routed: BoxCloneSyncService<Request, Response, std::convert::Infallible>,
}

impl Site {
    pub fn new(app: App) -> Self {
        let app = Arc::new(app);
        // A proxy may change the Host header, but the public origin is known to be ours.
        let origin = app.network.public_origin();
        let trusting = origin.and_then(|origin| CsrfLayer::new().add_trusted_origin(origin).ok());
        let router: Router = routes().with_state(Arc::clone(&app));
        let guarded =
            (trusting.unwrap_or_default(), CatchPanicLayer::new(), DefaultBodyLimit::max(MAX_BODY))
                .layer(router);
        let routed = ServiceExt::<Request>::map_response(guarded, |response| {
            response.map(axum::body::Body::new)
        });
        Self { app, routed: BoxCloneSyncService::new(routed) }
    }

    /// Plain steps and not a layer each, since every held poll would keep every layer's future.
    pub async fn answer(self, mut request: Request) -> Response {
        strip_root(&self.app, &mut request);
        let (asker, takes_gzip) =
            (Asker::of(&self.app, &request), gzip::is_accepted(request.headers()));
        let new_cookie = auth::recognise_device(&self.app, &mut request);
        let Ok(response) = self.routed.oneshot(request).await;
        // Another site's form is sent without our cookie, and a new one would replace it.
        let new_cookie =
            new_cookie.filter(|_| response.extensions().get::<ProtectionError>().is_none());
        let is_document = !asker.page.scripted;
        let mut response = asker.present(response);
        protect(response.headers_mut(), is_document);
        if let Some(cookie) = new_cookie {
            response.headers_mut().append(header::SET_COOKIE, cookie);
        }
        if takes_gzip { gzip::compress(response).await } else { response }
    }
}

/// Under a sub-path, a proxy may pass the whole path on or only the rest. Both work.
fn strip_root(app: &App, request: &mut Request) {
    let (root, uri) = (app.network.root(), request.uri());
    let rest =
        uri.path().strip_prefix(root).filter(|rest| rest.is_empty() || rest.starts_with('/'));
    if let Some(rest) = rest.filter(|_| !root.is_empty()) {
        let query = uri.query().map(|query| format!("?{query}")).unwrap_or_default();
        if let Ok(stripped) = format!("/{}{query}", rest.trim_start_matches('/')).parse() {
            *request.uri_mut() = stripped;
        }
    }
}

/// An update becomes part of a page that has its policies already, so it is spared them.
fn protect(headers: &mut HeaderMap, is_document: bool) {
    let text = HeaderValue::from_static;
    if is_document {
        headers.insert(header::CONTENT_SECURITY_POLICY, text(CONTENT_POLICY));
        // With `no-referrer`, forms would post `Origin: null` and be refused as cross-site.
        headers.insert(header::REFERRER_POLICY, text("same-origin"));
    }
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, text("nosniff"));
    headers.entry(header::CACHE_CONTROL).or_insert(text("no-store"));
}
