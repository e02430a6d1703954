//! The server's routes, read from its source, so that tests cover a new one without being told.

use reqwest::Method;

use syn::{Expr, ExprLit, Lit};

use crate::sources::{Code, modules};

/// With fewer than this, the source is no longer being understood.
const FEWEST_ROUTES: usize = 75;
/// Each of these adds routes whose addresses cannot be read off a `.route(`.
const NOT_FOLLOWED: [&str; 5] =
    [".nest", ".nest_service", ".merge", ".route_service", ".fallback_service"];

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
        "{level}" => "coins-5",
        "{lesson}" => "the-mirror",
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
    for call in code.method_calls.iter().filter(|call| call.method == "route") {
        let Expr::Lit(ExprLit { lit: Lit::Str(address), .. }) = &call.args[0] else {
            return Err("an address that is not written out".to_owned());
        };
        let address = address.value();
        for name in chained_calls(&call.args[1]) {
            match name.as_str() {
                "get" | "post" | "put" | "patch" | "delete" => {
                    routes.push((name.to_uppercase().parse().unwrap(), address.clone()));
                }
                "layer" => {}
                _ => return Err(format!("{name} in the route {address}")),
            }
        }
    }
    Ok(routes)
}

/// For `get(show).post(act)`, these are `get` and `post`.
fn chained_calls(handlers: &Expr) -> Vec<String> {
    match handlers {
        Expr::MethodCall(call) => {
            [chained_calls(&call.receiver), vec![call.method.to_string()]].concat()
        }
        Expr::Call(call) => chained_calls(&call.func),
        Expr::Path(name) => name.path.segments.iter().map(|part| part.ident.to_string()).collect(),
        _ => vec!["an expression".to_owned()],
    }
}

#[test]
fn a_route_is_either_understood_or_refused() {
    let routes_in = |code| routes_in(&Code::new(&format!("fn f() {{ {code} }}")));
    let found = routes_in(r#"router.route("/a", get(list::delete).post(b).layer(C))"#);
    assert_eq!(found.unwrap(), [(Method::GET, "/a".into()), (Method::POST, "/a".into())]);
    for code in [
        r#"router.nest("/a", others)"#,
        r#"router.merge(others)"#,
        r#"router.route_service("/a", service)"#,
        r#"router.route(ADDRESS, get(show))"#,
        r#"router.route("/a", any(show))"#,
        r#"router.route("/a", handlers)"#,
    ] {
        assert!(routes_in(code).is_err(), "{code}");
    }
}
