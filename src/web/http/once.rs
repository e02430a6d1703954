//! Makes a form that is sent twice act once, and gives both requests the same answer.
//!
//! Every form that posts has the field `once`. Templates leave it blank, so that live updates and
//! shared drawings stay the same for everyone, and a whole page gets a random value as it is sent.

use std::sync::{Arc, Weak};

use axum::{
    body::{Body, Bytes, to_bytes},
    extract::Request,
    http::{HeaderMap, Method, StatusCode, header},
    response::{IntoResponse, Response},
};
use foldhash::HashMap;
use moka::sync::Cache;
use parking_lot::Mutex;
use sha2::{Digest, Sha256};
use url::form_urlencoded;

use super::{connections::STALL, hour_cache};
use crate::{room::TokenHash, web::problem::Problem};

pub(crate) const FIELD: &str = "once";
/// The blank field, as templates spell it. Escaping keeps it out of anything that a user typed.
const BLANK: &str = r#"<input type="hidden" name="once">"#;

/// Gives the forms of a whole page a value that no other page has.
pub(crate) fn fill_in(html: &str) -> String {
    let value: u64 = rand::random();
    html.replace(BLANK, &format!(r#"<input type="hidden" name="{FIELD}" value="{value:x}">"#))
}

/// The length of the request's body, if it is a form as a browser posts one. A form with a file is
/// not, and none of ours changes anything.
pub(crate) fn form_length(request: &Request) -> Option<usize> {
    let text = |name| request.headers().get(name)?.to_str().ok();
    let is_form = text(header::CONTENT_TYPE)?.starts_with("application/x-www-form-urlencoded");
    if request.method() != Method::POST || !is_form {
        return None;
    }
    text(header::CONTENT_LENGTH)?.parse().ok()
}

pub(crate) struct Sender {
    pub device: TokenHash,
    /// The teacher's cookie, if the browser has one.
    pub sign_in: Option<TokenHash>,
    pub language: &'static str,
}

/// Stands for who sent a form, where to, and all its fields.
type Key = [u8; 32];
/// Held while a form is being handled, so that a copy of it waits.
type Turn = tokio::sync::Mutex<()>;

pub(crate) struct SentForms {
    under_way: Mutex<HashMap<Key, Weak<Turn>>>,
    answered: Cache<Key, Answer>,
}

impl Default for SentForms {
    fn default() -> Self {
        Self {
            under_way: Mutex::default(),
            answered: hour_cache::new(|answer: &Answer| answer.body.len()),
        }
    }
}

#[derive(Clone)]
struct Answer {
    status: StatusCode,
    headers: HeaderMap,
    body: Bytes,
    sign_in: Option<TokenHash>,
}

impl SentForms {
    /// Has `handle` answer a form of this length, unless the same form has been answered before.
    pub async fn answer<F: Future<Output = Response> + Send + 'static>(
        self: Arc<Self>,
        sender: Sender,
        request: Request,
        length: usize,
        handle: impl FnOnce(Request) -> F,
    ) -> Result<Response, Problem> {
        let (head, body) = request.into_parts();
        let arrived = tokio::time::timeout(STALL, to_bytes(body, length)).await;
        let body = arrived.map_err(|_| Problem::TooSlow)?;
        let body = body.map_err(|error| Problem::Malformed(error.to_string()))?;

        let key = has_value(&body).then(|| sender.key(head.uri.path(), &body));
        let handling = handle(Request::from_parts(head, body.into()));
        let Some(key) = key else { return Ok(handling.await) };
        // A second click makes the browser drop the first request, which has to finish all the same.
        let task = tokio::spawn(async move { self.at_most_once(key, sender, handling).await });
        task.await.map_err(|_| Problem::Internal)?
    }

    async fn at_most_once(
        &self,
        key: Key,
        sender: Sender,
        handling: impl Future<Output = Response>,
    ) -> Result<Response, Problem> {
        let turn = self.turn_of(key);
        let _held = turn.lock().await;
        if let Some(answer) = self.answered.get(&key) {
            return answer.repeat_for(&sender);
        }

        let response = handling.await;
        let status = response.status();
        // A refused form may work on the next try.
        if status.is_client_error() || status.is_server_error() {
            return Ok(response);
        }
        let (head, body) = response.into_parts();
        let body = to_bytes(body, usize::MAX).await.map_err(|_| Problem::Internal)?;
        let answer = Answer { status, headers: head.headers, body, sign_in: sender.sign_in };
        self.answered.insert(key, answer.clone());
        Ok(answer.into_response())
    }

    fn turn_of(&self, key: Key) -> Arc<Turn> {
        let mut under_way = self.under_way.lock();
        under_way.retain(|_, turn| turn.strong_count() > 0);
        let turn = under_way.get(&key).and_then(Weak::upgrade).unwrap_or_default();
        under_way.insert(key, Arc::downgrade(&turn));
        turn
    }
}

fn has_value(body: &[u8]) -> bool {
    form_urlencoded::parse(body).any(|(name, value)| name == FIELD && !value.is_empty())
}

impl Sender {
    fn key(&self, path: &str, body: &[u8]) -> Key {
        let mut hash = Sha256::new();
        hash.update(self.device.0);
        hash.update(format!("{} {path} ", self.language));
        hash.update(body);
        hash.finalize().into()
    }
}

impl Answer {
    /// A page may hold an invitation, which is not for whoever has the browser after a sign-out.
    /// A redirect is safe, and signing in or out changes the cookie between one click and the next.
    fn repeat_for(self, sender: &Sender) -> Result<Response, Problem> {
        if self.sign_in != sender.sign_in && !self.status.is_redirection() {
            return Err(Problem::SignIn);
        }
        Ok(self.into_response())
    }
}

impl IntoResponse for Answer {
    fn into_response(self) -> Response {
        (self.status, self.headers, Body::from(self.body)).into_response()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use tokio::sync::Notify;

    use super::*;

    #[tokio::test]
    async fn a_form_that_the_browser_drops_finishes_and_answers_its_copy() {
        let forms = Arc::new(SentForms::default());
        let runs = Arc::new(AtomicUsize::new(0));
        let may_finish = Arc::new(Notify::new());
        let send = || {
            let sender = Sender { device: TokenHash([0; 32]), sign_in: None, language: "en" };
            let runs = Arc::clone(&runs);
            let may_finish = Arc::clone(&may_finish);
            let handle = move |_| async move {
                let run = runs.fetch_add(1, Ordering::SeqCst);
                may_finish.notified().await;
                format!("run {run}").into_response()
            };
            let request = Request::new(Body::from("once=1"));
            tokio::spawn(Arc::clone(&forms).answer(sender, request, 6, handle))
        };

        let first = send();
        while runs.load(Ordering::SeqCst) == 0 {
            tokio::task::yield_now().await;
        }
        first.abort();
        let second = send();
        tokio::task::yield_now().await;
        may_finish.notify_one();

        let answer = second.await.unwrap().unwrap();
        assert_eq!(to_bytes(answer.into_body(), 100).await.unwrap(), "run 0");
        assert_eq!(runs.load(Ordering::SeqCst), 1);
    }
}
