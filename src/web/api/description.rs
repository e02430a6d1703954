//! The OpenAPI description, gathered from the handlers and their types.

use axum::Json;
use utoipa::{
    Modify, OpenApi,
    openapi::{
        self, Content, Ref, ResponseBuilder, Server,
        security::{HttpAuthScheme, HttpBuilder, SecurityScheme},
    },
};

use super::{export, gradebook, robots, rooms, rosters, seats, turns};
use crate::web::{page::Page, problem_page::Refusal};

#[derive(OpenApi)]
#[openapi(
    info(title = "Last Coin"),
    paths(
        rooms::open_room, seats::take_seat, rooms::start, rooms::check, seats::view, turns::order,
        turns::propose, turns::play, rooms::games, export::download, rosters::preview_roster,
        gradebook::add_marks,
        robots::trial, describe,
    ),
    components(schemas(Refusal)),
    modifiers(&Common),
)]
struct Api;

/// What all the routes share: their tokens, and the shape of a refusal.
struct Common;

impl Modify for Common {
    fn modify(&self, api: &mut openapi::OpenApi) {
        let components = api.components.get_or_insert_default();
        components.add_security_scheme("teacher", bearer_token("The owner's token"));
        components.add_security_scheme("seat", bearer_token("The token that came with the seat"));

        let refusal = ResponseBuilder::new()
            .description(
                "Refused: 401 or 403 not yours, 409 not now, 422 illegal or malformed, \
                 503 not saved",
            )
            .content("application/json", Content::new(Some(Ref::from_schema_name("Refusal"))))
            .build();
        let paths = api.paths.paths.values_mut();
        for operation in paths.flat_map(|path| path.get.iter_mut().chain(&mut path.post)) {
            // utoipa tags each operation with its Rust module, which means nothing to a caller.
            operation.tags = None;
            operation.responses.responses.insert("default".to_owned(), refusal.clone().into());
        }
    }
}

fn bearer_token(description: &str) -> SecurityScheme {
    let bearer = HttpBuilder::new().scheme(HttpAuthScheme::Bearer).description(Some(description));
    SecurityScheme::Http(bearer.build())
}

/// Describes these routes.
#[utoipa::path(
    get, path = "/openapi.json",
    responses((status = 200, description = "OpenAPI 3.1", body = Object)),
)]
pub(crate) async fn describe(page: Page) -> Json<openapi::OpenApi> {
    let mut api = Api::openapi();
    api.servers = Some(vec![Server::new(page.url("/api/v1"))]);
    Json(api)
}
