//! The way of a request, from its connection to its handler and back.

use std::sync::Arc;

use axum::{
    extract::{FromRequestParts, Request},
    http::{HeaderValue, header},
    response::{IntoResponse, Response},
};
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use tower::ServiceExt;

use super::{
    access::{
        auth::{self, Device, Teacher},
        language,
        token::Token,
    },
    app::App,
    http::{
        connections, gzip,
        layers::{self, Guarded, MAX_BODY},
        once::{self, Sender},
    },
    page::{Page, TAG_HEADER},
    problem::Problem,
    problem_page::Asker,
    routes::{MAX_UPLOAD, routes},
};

/// Returns once it has been told to stop and the replies under way have gone.
pub(crate) async fn serve(
    listener: TcpListener,
    app: App,
    most_connections: usize,
    stop: CancellationToken,
) {
    let app = Arc::new(app);
    tokio::spawn(Arc::clone(&app.upkeep).run(stop.clone()));
    let router = routes().with_state(Arc::clone(&app));
    let router = layers::guard(router, app.network.public_origin());
    // Unboxed, the answer's large future is copied several times on its way into the connection.
    let handle = move |request| Box::pin(answer(Arc::clone(&app), router.clone(), request));
    connections::serve(listener, most_connections, stop, handle).await;
}

/// These are plain steps and not a layer each, since every held poll would keep every layer's future.
async fn answer(app: Arc<App>, router: Guarded, mut request: Request) -> Response {
    layers::strip_root(app.network.root(), &mut request);
    let (mut head, body) = request.into_parts();
    let language = language::of_request(&app, &head).await;
    head.extensions.insert(language);
    auth::recognise_teacher(&app, &mut head).await;
    let asker = Asker::of(&app, &head);
    let mut request = Request::from_parts(head, body);
    let takes_gzip = gzip::is_accepted(request.headers());
    let new_cookie = auth::recognise_device(&app, &mut request);

    let response = match posted_form(&app, &asker.page, &request) {
        // Boxed, so that a held poll does not keep room for it.
        Some((sender, length)) => {
            Box::pin(route_form(&app, router, request, sender, length)).await.into_response()
        }
        None => route(router, request).await,
    };

    // Another site's form is sent without our cookie, and a new one would replace it.
    let new_cookie = new_cookie.filter(|_| !layers::was_refused_as_cross_site(&response));
    let is_document = !asker.page.scripted;
    let mut response = asker.present(response);
    layers::protect(response.headers_mut(), is_document);
    if response.headers().contains_key(TAG_HEADER) {
        // By this the script learns that the whole page has to be loaded again.
        response
            .headers_mut()
            .insert(header::CONTENT_LANGUAGE, HeaderValue::from_static(language.tag()));
    }
    if let Some(cookie) = new_cookie {
        response.headers_mut().append(header::SET_COOKIE, cookie);
    }
    if takes_gzip { gzip::compress(response).await } else { response }
}

async fn route(router: Guarded, request: Request) -> Response {
    let Ok(response) = router.oneshot(request).await;
    response
}

/// Who sent the form and how long it is, if a browser has posted one by itself. The pages' script
/// does not send a form twice.
fn posted_form(app: &App, page: &Page, request: &Request) -> Option<(Sender, usize)> {
    if page.scripted {
        return None;
    }
    let length = once::form_length(request)?;
    let Device(device) = *request.extensions().get::<Device>()?;
    let cookie = Token::from_cookie(request.headers(), &app.teacher_cookie());
    let sign_in = cookie.map(|cookie| cookie.hash());
    Some((Sender { device, sign_in, language: page.t.tag() }, length))
}

async fn route_form(
    app: &Arc<App>,
    router: Guarded,
    request: Request,
    sender: Sender,
    length: usize,
) -> Result<Response, Problem> {
    let (mut head, body) = request.into_parts();
    // Only a teacher has a long form to send. Any other is left unread, for its route to refuse.
    let may_be_read = length <= MAX_BODY
        || (length <= MAX_UPLOAD && Teacher::from_request_parts(&mut head, app).await.is_ok());
    let request = Request::from_parts(head, body);
    if !may_be_read {
        return Ok(route(router, request).await);
    }
    let sent_forms = Arc::clone(&app.sent_forms);
    sent_forms.answer(sender, request, length, |request| route(router, request)).await
}
