//! The body of a script's request.

use axum::extract::{FromRequest, Request};
use serde::de::DeserializeOwned;

use crate::web::{http::body, problem::Problem};

/// A JSON body, whatever its content type says. An empty one counts as `{}`.
pub(crate) struct Body<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequest<S> for Body<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, _: &S) -> Result<Self, Problem> {
        let bytes = body::read(request).await?;
        let json = if bytes.trim_ascii().is_empty() { b"{}" } else { &bytes[..] };
        serde_json::from_slice(json)
            .map(Self)
            .map_err(|error| Problem::Malformed(error.to_string()))
    }
}
