//! Holds the modules to the table in docs/architecture.md.

use std::collections::{BTreeMap, BTreeSet};

use crate::sources::{Module, modules};

const PURE: &[&str] =
    &["class", "view", "insight", "room", "path", "robot", "map", "bracket", "nim"];

const FRAMEWORKS: &[&str] = &["tokio", "sqlx", "axum", "askama"];
/// A language's `date` and `time` read the machine's time zone.
const CLOCKS: &[&str] = &[
    "jiff",
    "time::Instant",
    "Instant::now",
    "SystemTime",
    "UNIX_EPOCH",
    ".date",
    ".day",
    ".weekday",
    ".time",
    "Language::date",
    "Language::time",
];
/// Every way to get chance that is not passed in or made from a seed.
const OUTSIDE_CHANCE: &[&str] = &[
    "make_rng",
    "rand::rng",
    "rand::random",
    "rand::random_bool",
    "rand::random_iter",
    "rand::random_range",
    "rand::random_ratio",
    "rand::fill",
    "rand::*",
    "ThreadRng",
    "SysRng",
    "getrandom",
    "new_v4",
];

/// One row of the table.
struct Layer {
    /// What of ours it may import.
    imports: Vec<&'static str>,
    /// What it must not mention.
    banned: Vec<&'static str>,
}

impl Layer {
    fn of(module: &str) -> Option<Self> {
        Some(match module {
            "cli" => Self::above_pure(
                &["demo", "web", "upkeep", "live", "store", "sheets", "say", "text", "host"],
                &["sqlx"],
            ),
            "demo" => Self::above_pure(&["live", "text"], &["sqlx", "axum"]),
            "web" => Self::above_pure(
                &["upkeep", "live", "store", "sheets", "say", "text", "host"],
                &["sqlx"],
            ),
            "upkeep" => Self::above_pure(&["live", "store", "text"], &["sqlx", "axum", "askama"]),
            "live" => Self::above_pure(&["store", "text"], &["sqlx", "axum", "askama"]),
            "store" => Self::above_pure(&[], &["axum", "askama"]),
            "say" => Self::above_pure(&["sheets", "text"], FRAMEWORKS),
            "sheets" => Self::above_pure(&[], FRAMEWORKS),
            "host" => Self { imports: Vec::new(), banned: vec!["sqlx", "axum"] },
            "text" => Self { imports: Vec::new(), banned: FRAMEWORKS.to_vec() },
            "view" => Self::pure(&[
                "class", "insight", "room", "path", "robot", "map", "bracket", "nim", "text",
            ]),
            "class" => Self::pure(&["insight", "room", "map", "nim"]),
            "insight" => Self::pure(&["room", "map", "nim"]),
            "room" => Self::pure(&["path", "robot", "map", "bracket", "nim", "text"]),
            "path" => Self::pure(&["map", "nim"]),
            "map" | "robot" => Self::pure(&["nim"]),
            "bracket" | "nim" => Self::pure(&[]),
            _ => return None,
        })
    }

    fn above_pure(imports: &[&'static str], banned: &[&'static str]) -> Self {
        Self { imports: [imports, PURE].concat(), banned: banned.to_vec() }
    }

    fn pure(imports: &[&'static str]) -> Self {
        Self { imports: imports.to_vec(), banned: [FRAMEWORKS, CLOCKS, OUTSIDE_CHANCE].concat() }
    }
}

/// The paths into this crate that a module names, each from the crate's root.
fn own_paths(module: &Module, all: &[Module]) -> Vec<Vec<String>> {
    let mut own: Vec<Vec<String>> = Vec::new();
    for path in module.code.paths.iter().filter(|path| path.len() > 1) {
        let child = [&module.path[..], &path[..1]].concat();
        let imported = own.iter().find(|earlier| earlier.last() == path.first());
        let from_root = match path[0].as_str() {
            "crate" => path[1..].to_vec(),
            "self" => [&module.path[..], &path[1..]].concat(),
            "super" => {
                let steps = path.iter().take_while(|name| *name == "super").count();
                [&module.path[..module.path.len() - steps], &path[steps..]].concat()
            }
            _ if all.iter().any(|other| other.path == child) => [&module.path[..], path].concat(),
            _ => match imported {
                Some(imported) => [imported, &path[1..]].concat(),
                None => continue,
            },
        };
        own.push(from_root);
    }
    own
}

fn breaches_of_the_table(module: &Module) -> BTreeSet<String> {
    let name = module.path[0].as_str();
    let Some(layer) = Layer::of(name) else {
        return BTreeSet::from([format!("{name} has no row in the table")]);
    };
    let mut breaches = BTreeSet::new();
    for path in own_paths(module, &[]) {
        let import = path.first().map_or("the whole crate", String::as_str);
        // The crate's root has no types. One that seems to be there is from an inline module's `super`.
        let is_module = !import.starts_with(char::is_uppercase);
        if is_module && import != name && !layer.imports.contains(&import) {
            breaches.insert(format!("{} imports {import}", module.file));
        }
    }
    for phrase in layer.banned.iter().filter(|phrase| module.code.mentions(phrase)) {
        breaches.insert(format!("{} uses {phrase}", module.file));
    }
    breaches
}

/// For each file, the others among them that it imports.
type Imports<'a> = BTreeMap<&'a str, BTreeSet<&'a str>>;

fn imports_among(modules: &[Module]) -> Imports<'_> {
    let mut imports = Imports::new();
    for module in modules {
        let imported = imports.entry(&module.file).or_default();
        for path in own_paths(module, modules) {
            let around = modules.iter().filter(|other| path.starts_with(&other.path));
            if let Some(innermost) = around.max_by_key(|other| other.path.len()) {
                imported.insert(&innermost.file);
            }
        }
        imported.remove(module.file.as_str());
    }
    imports
}

/// Files that each import the next, where the last imports the first. Empty if there are none.
fn circle(mut imports: Imports<'_>) -> Vec<&str> {
    // A file that imports nothing is in no circle, and the same may then be true of its importers.
    while let Some((&leaf, _)) = imports.iter().find(|(_, imported)| imported.is_empty()) {
        imports.remove(leaf);
        for imported in imports.values_mut() {
            imported.remove(leaf);
        }
    }
    // Each file that is left imports another, so any walk comes back on itself.
    let mut walk = Vec::new();
    let Some(mut file) = imports.keys().next().copied() else { return walk };
    while !walk.contains(&file) {
        walk.push(file);
        file = imports[file].first().unwrap();
    }
    walk.into_iter().skip_while(|&earlier| earlier != file).collect()
}

fn pages_imported_by_http(imports: &Imports<'_>) -> Vec<String> {
    let is_http = |file: &str| file.starts_with("src/web/http/");
    let mut breaches = Vec::new();
    for (file, imported) in imports.iter().filter(|(file, _)| is_http(file)) {
        for &other in imported {
            if !is_http(other) && other != "src/web/problem.rs" {
                breaches.push(format!("{file} imports {other}"));
            }
        }
    }
    breaches
}

#[test]
fn imports_point_down_the_table() {
    let mut modules = modules("src");
    modules.retain(|module| !["lib", "main", "seeded"].contains(&module.path[0].as_str()));
    let breaches: Vec<String> = modules.iter().flat_map(breaches_of_the_table).collect();
    assert!(breaches.is_empty(), "{breaches:#?}");
}

#[test]
fn the_files_of_the_web_and_of_the_readers_import_each_other_without_a_circle() {
    for folder in ["src/web", "src/sheets"] {
        let modules = modules(folder);
        let imports = imports_among(&modules);
        assert!(imports.values().flatten().count() > 50, "the imports were not found");
        assert_eq!(circle(imports), [""; 0]);
    }
}

#[test]
fn the_http_plumbing_imports_no_page() {
    let modules = modules("src/web");
    assert!(modules.iter().any(|module| module.path == ["web", "http"]));
    assert_eq!(pages_imported_by_http(&imports_among(&modules)), [""; 0]);
}

#[test]
fn a_pure_module_that_reaches_outside_is_caught() {
    let is_caught = |code| {
        let module = Module::new("src/room/a.rs", &format!("fn f() {{ {code} }}"));
        !breaches_of_the_table(&module).is_empty()
    };
    for code in [
        "use crate::{nim::Board, store::Store};",
        "use super::super::live;",
        "let rng: StdRng = rand::make_rng();",
        "use rand::{Rng, rng};",
        "use rand::*;",
        "rand::random::<u8>()",
        "rand::random_range(0..6)",
        "rand::fill(&mut bytes)",
        "ThreadRng::default()",
        "StdRng::try_from_rng(&mut SysRng)",
        "use std::time::{Duration, Instant};",
        "t.date(&at)",
        "t\n    .time(&at)",
    ] {
        assert!(is_caught(code), "{code}");
    }
    for code in ["use crate::text::Language;", "rng.random_range(0..6)", "Pace::Instant"] {
        assert!(!is_caught(code), "{code}");
    }
}

#[test]
fn a_circle_and_a_page_in_the_plumbing_are_caught() {
    let modules = [
        Module::new("src/web/http/poll.rs", "use crate::web::{problem::Problem, ui::board};"),
        Module::new("src/web/problem.rs", ""),
        Module::new("src/web/ui/mod.rs", "mod board; pub use board::draw;"),
        Module::new("src/web/ui/board.rs", "use super::Badge;"),
    ];
    let imports = imports_among(&modules);
    assert_eq!(
        pages_imported_by_http(&imports),
        ["src/web/http/poll.rs imports src/web/ui/board.rs"]
    );
    assert_eq!(circle(imports), ["src/web/ui/board.rs", "src/web/ui/mod.rs"]);
}
