//! Reading a request's body, within the limits on its size and on stalling.

use axum::{
    body::Bytes,
    extract::{FromRequest, Request},
    http::StatusCode,
};

use super::connections::STALL;
use crate::web::problem::Problem;

pub(crate) async fn read(request: Request) -> Result<Bytes, Problem> {
    let arrived = tokio::time::timeout(STALL, Bytes::from_request(request, &())).await;
    arrived.map_err(|_| Problem::TooSlow)?.map_err(|refusal| match refusal.status() {
        StatusCode::PAYLOAD_TOO_LARGE => Problem::TooLarge,
        _ => Problem::Malformed(refusal.body_text()),
    })
}
