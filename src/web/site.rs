//! The way of a request, from its connection to its handler and back.

use std::sync::Arc;

use axum::{extract::Request, http::header, response::Response};
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use tower::ServiceExt;

use super::{
    access::auth,
    app::App,
    http::{
        connections, gzip,
        layers::{self, Guarded},
    },
    problem_page::Asker,
    routes::routes,
};

/// Returns once it has been told to stop and the replies under way have gone.
pub(crate) async fn serve(
    listener: TcpListener,
    app: App,
    most_connections: usize,
    stop: CancellationToken,
) {
    let app = Arc::new(app);
    let router = routes().with_state(Arc::clone(&app));
    let router = layers::guard(router, app.network.public_origin());
    let handle = move |request| answer(Arc::clone(&app), router.clone(), request);
    connections::serve(listener, most_connections, stop, handle).await;
}

/// These are plain steps and not a layer each, since every held poll would keep every layer's future.
async fn answer(app: Arc<App>, router: Guarded, mut request: Request) -> Response {
    layers::strip_root(app.network.root(), &mut request);
    let asker = Asker::of(&app, &request);
    let takes_gzip = gzip::is_accepted(request.headers());
    let new_cookie = auth::recognise_device(&app, &mut request);

    let Ok(response) = router.oneshot(request).await;

    // Another site's form is sent without our cookie, and a new one would replace it.
    let new_cookie = new_cookie.filter(|_| !layers::was_refused_as_cross_site(&response));
    let is_document = !asker.page.scripted;
    let mut response = asker.present(response);
    layers::protect(response.headers_mut(), is_document);
    if let Some(cookie) = new_cookie {
        response.headers_mut().append(header::SET_COOKIE, cookie);
    }
    if takes_gzip { gzip::compress(response).await } else { response }
}
