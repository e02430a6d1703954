//! A form that comes with a file.

use axum::{
    extract::{FromRequest, Multipart, Request, multipart::MultipartError},
    http::StatusCode,
};

use super::form::Form;
use crate::{
    sheets::roster::RosterError,
    web::{http::connections::STALL, problem::Problem},
};

pub(crate) struct Upload {
    /// Every field but the file.
    pub form: Form,
    /// Empty if none was chosen.
    pub file: Vec<u8>,
}

impl<S: Send + Sync> FromRequest<S> for Upload {
    type Rejection = Problem;

    async fn from_request(request: Request, state: &S) -> Result<Self, Problem> {
        let multipart = Multipart::from_request(request, state).await;
        let multipart = multipart.map_err(|refusal| Problem::Malformed(refusal.body_text()))?;
        let received = tokio::time::timeout(STALL, receive(multipart)).await;
        received.map_err(|_| Problem::TooSlow)?.map_err(not_received)
    }
}

async fn receive(mut multipart: Multipart) -> Result<Upload, MultipartError> {
    let mut fields = Vec::new();
    let mut file = Vec::new();
    while let Some(field) = multipart.next_field().await? {
        let name = field.name().unwrap_or_default().to_owned();
        if name == "file" {
            file = field.bytes().await?.into();
        } else {
            fields.push((name, field.text().await?));
        }
    }
    Ok(Upload { form: Form::from_iter(fields), file })
}

fn not_received(error: MultipartError) -> Problem {
    match error.status() {
        StatusCode::PAYLOAD_TOO_LARGE => RosterError::TooLarge.into(),
        _ => Problem::Malformed(error.body_text()),
    }
}
