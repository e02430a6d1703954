use std::collections::BTreeSet;

use crate::{routes::routes, server::Server};

#[tokio::test]
async fn the_openapi_description_has_every_json_route_and_no_other() {
    let api = Server::start().get("", "/api/v1/openapi.json").await.expect(200).json();
    let base = api["servers"][0]["url"].as_str().unwrap();
    let mut described = BTreeSet::new();
    for (path, operations) in api["paths"].as_object().unwrap() {
        let methods = operations.as_object().unwrap().keys();
        described.extend(methods.map(|method| format!("{} {base}{path}", method.to_uppercase())));
    }
    let served = routes().into_iter().filter(|(_, path)| path.starts_with("/api/"));
    assert_eq!(described, served.map(|(method, path)| format!("{method} {path}")).collect());
}
