//! Holds the modules to the table in docs/architecture.md.

use std::{fs, path::Path};

const PURE: &[&str] = &["view", "insight", "room", "bracket", "nim"];
const EFFECTS: &[&str] = &[
    "tokio",
    "sqlx",
    "axum",
    "askama",
    "jiff",
    "Instant",
    "SystemTime",
    "rand::rng()",
    "rand::random",
    "new_v4",
];

/// Each module, what of ours it may import, and what it must not mention.
fn table() -> Vec<(&'static str, Vec<&'static str>, &'static [&'static str])> {
    let with_pure = |others: &[&'static str]| [others, PURE].concat();
    vec![
        (
            "cli",
            with_pure(&["demo", "web", "live", "store", "sheets", "words", "say", "text", "host"]),
            &["sqlx"],
        ),
        ("demo", with_pure(&["live"]), &["sqlx", "axum"]),
        ("web", with_pure(&["live", "store", "sheets", "words", "say", "text", "host"]), &["sqlx"]),
        ("live", with_pure(&["store"]), &["sqlx", "axum", "askama"]),
        ("store", with_pure(&[]), &["axum", "askama"]),
        ("sheets", with_pure(&[]), &["sqlx", "axum", "tokio"]),
        ("words", with_pure(&["say", "text"]), &["sqlx", "axum", "tokio"]),
        ("say", with_pure(&["sheets", "text"]), &["sqlx", "axum", "tokio", "askama"]),
        ("text", vec![], &["sqlx", "axum", "tokio", "askama"]),
        ("host", vec![], &["sqlx", "axum"]),
        ("view", vec!["insight", "room", "bracket", "nim"], EFFECTS),
        ("insight", vec!["room", "nim"], EFFECTS),
        ("room", vec!["bracket", "nim"], EFFECTS),
        ("bracket", vec![], EFFECTS),
        ("nim", vec![], EFFECTS),
    ]
}

/// The shipped code under a path, without its tests and comments.
fn source(path: &Path) -> String {
    if path.file_stem().is_some_and(|name| name == "tests" || name == ".DS_Store") {
        return String::new();
    }
    if path.is_dir() {
        return fs::read_dir(path).unwrap().map(|entry| source(&entry.unwrap().path())).collect();
    }
    let text = fs::read_to_string(path).unwrap();
    let shipped = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    shipped
        .lines()
        .filter(|line| !line.trim().starts_with("//"))
        .map(|line| format!("{line}\n"))
        .collect()
}

/// The first name of each path after `crate::`, inside braces too.
fn imports(source: &str) -> Vec<String> {
    let mut names = Vec::new();
    for after in source.split("crate::").skip(1) {
        let (mut depth, mut name, mut wanted) = (0, String::new(), true);
        for c in after.chars() {
            if c.is_alphanumeric() || c == '_' {
                name.extend(wanted.then_some(c));
                continue;
            }
            if !name.is_empty() {
                names.push(std::mem::take(&mut name));
                wanted = false;
            }
            depth += i32::from(c == '{') - i32::from(c == '}');
            wanted |= c == ',' && depth == 1;
            if depth <= 0 {
                break;
            }
        }
    }
    names
}

#[test]
fn imports_point_down_the_table() {
    assert_eq!(imports("use crate::{\n a::{X, Y},\n b,\n}; crate::c::d()"), ["a", "b", "c"]);
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src")).unwrap() {
        let path = entry.unwrap().path();
        let module = path.file_stem().unwrap().to_str().unwrap();
        if ["lib", "main", "seeded", ".DS_Store"].contains(&module) {
            continue;
        }
        let row = table().into_iter().find(|row| row.0 == module);
        let (_, allowed, banned) = row.unwrap_or_else(|| panic!("{module} has no row"));
        let source = source(&path).replace("Pace::Instant", "").replace("    Instant,", "");
        for import in imports(&source) {
            assert!(
                import == module || allowed.contains(&import.as_str()),
                "{module} imports {import}"
            );
        }
        for word in banned {
            assert!(!source.contains(word), "{module} uses {word}");
        }
    }
}
