//! The server's routes, read from its source, so that tests cover a new one without being told.

use reqwest::Method;

use crate::sources::{Code, is_word, modules};

/// With fewer than this, the source is no longer being understood.
const FEWEST_ROUTES: usize = 75;
/// Each of these adds routes whose addresses cannot be read off a `.route(`.
const NOT_FOLLOWED: [&str; 5] =
    [".nest(", ".nest_service(", ".merge(", ".route_service(", ".fallback_service("];

/// Every route that the router has.
pub fn routes() -> Vec<(Method, String)> {
    let mut routes = Vec::new();
    for module in modules("src/web") {
        match routes_in(&module.code) {
            Ok(found) => routes.extend(found),
            Err(what) => panic!("{} has {what}, which the tests cannot follow", module.file),
        }
    }
    assert!(routes.len() >= FEWEST_ROUTES, "only {} routes were found", routes.len());
    routes
}

/// A route's address in this room, with the first of everything else.
pub fn filled(route: &str, code: &str) -> String {
    let part = |part| match part {
        "{code}" => code,
        "{name}" => "app.css",
        "{file}" if route.contains("{list}") => "class.csv",
        "{file}" => "games.csv",
        "{board}" if route.starts_with("/play") => "21-coins",
        _ if part.starts_with('{') => "1",
        _ => part,
    };
    route.split('/').map(part).collect::<Vec<_>>().join("/")
}

fn routes_in(code: &Code) -> Result<Vec<(Method, String)>, String> {
    if let Some(call) = NOT_FOLLOWED.into_iter().find(|call| code.mentions(call)) {
        return Err(call.to_owned());
    }
    let mut routes = Vec::new();
    for start in 0..code.tokens.len() {
        let rest = &code.tokens[start..];
        if !rest.starts_with(&[".", "route", "("].map(String::from)) {
            continue;
        }
        let arguments = &rest[3..];
        if !arguments[0].starts_with('"') {
            return Err(format!("the address {}", arguments[0]));
        }
        let address = arguments[0].trim_matches('"');
        for name in outermost_names(arguments) {
            match name {
                "get" | "post" | "put" | "patch" | "delete" => {
                    routes.push((name.to_uppercase().parse().unwrap(), address.to_owned()));
                }
                "layer" => {}
                _ => return Err(format!("{name} in the route {address}")),
            }
        }
    }
    Ok(routes)
}

/// For `"/", get(show).post(act))`, these are `get` and `post`.
fn outermost_names(arguments: &[String]) -> Vec<&str> {
    let mut names = Vec::new();
    let mut depth = 0;
    for token in arguments {
        match token.as_str() {
            "(" => depth += 1,
            ")" if depth == 0 => break,
            ")" => depth -= 1,
            name if depth == 0 && is_word(name) => names.push(name),
            _ => {}
        }
    }
    names
}

#[test]
fn a_route_is_either_understood_or_refused() {
    let found = routes_in(&Code::new(r#"router.route("/a", get(list::delete).post(b).layer(C))"#));
    assert_eq!(found.unwrap(), [(Method::GET, "/a".into()), (Method::POST, "/a".into())]);
    for code in [
        r#"router.nest("/a", others)"#,
        r#"router.merge(others)"#,
        r#"router.route_service("/a", service)"#,
        r#"router.route(ADDRESS, get(show))"#,
        r#"router.route("/a", any(show))"#,
        r#"router.route("/a", handlers)"#,
    ] {
        assert!(routes_in(&Code::new(code)).is_err(), "{code}");
    }
}
