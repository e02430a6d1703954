//! The project's own files, read for the tests that hold them to a rule.

use std::{
    fs,
    path::{Path, PathBuf},
};

use proc_macro2::{TokenStream, TokenTree};
use syn::{
    Expr, ExprMethodCall, ItemMod, UseName, UseRename, UseTree, Visibility,
    parse::{ParseStream, Parser},
    visit::{self, Visit},
};

pub struct File {
    /// From the project's root, with `/` between folders.
    pub name: String,
    pub text: String,
}

/// Every file in a folder of the project, at any depth. It fails rather than find none.
pub fn files(folder: &str) -> Vec<File> {
    let root = PathBuf::from(std::env::var_os("CARGO_MANIFEST_DIR").unwrap());
    let mut files = Vec::new();
    for path in paths_under(&root.join(folder)) {
        let name = path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
        files.push(File { name, text: fs::read_to_string(path).unwrap() });
    }
    assert!(!files.is_empty(), "{folder} is empty");
    files.sort_by(|a, b| a.name.cmp(&b.name));
    files
}

fn paths_under(folder: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let entry = entry.unwrap();
        if entry.path().is_dir() {
            paths.extend(paths_under(&entry.path()));
        } else if !entry.file_name().to_string_lossy().starts_with('.') {
            paths.push(entry.path());
        }
    }
    paths
}

/// One Rust file, without its tests.
pub struct Module {
    pub file: String,
    /// From the crate's root: `["web", "http", "poll"]`.
    pub path: Vec<String>,
    pub code: Code,
}

impl Module {
    pub fn new(file: &str, text: &str) -> Self {
        let path = file.trim_start_matches("src/").trim_end_matches(".rs").trim_end_matches("/mod");
        let path = path.split('/').map(str::to_owned).collect();
        Self { file: file.to_owned(), path, code: Code::new(text) }
    }
}

/// The shipped modules in a folder.
pub fn modules(folder: &str) -> Vec<Module> {
    let mut modules: Vec<Module> = files(folder)
        .iter()
        .filter(|file| file.name.ends_with(".rs"))
        .map(|file| Module::new(&file.name, &file.text))
        .collect();
    modules.retain(|module| !module.path.iter().any(|name| name == "tests"));
    modules
}

/// What some Rust names and calls.
#[derive(Default)]
pub struct Code {
    /// In the order of the source. `a::{b, c}` gives two.
    pub paths: Vec<Vec<String>>,
    pub method_calls: Vec<ExprMethodCall>,
}

impl Code {
    pub fn new(text: &str) -> Self {
        let mut code = Self::default();
        code.visit_file(&syn::parse_file(text).unwrap());
        code
    }

    /// `wanted` is a method after a dot, or else any part of a path.
    pub fn mentions(&self, wanted: &str) -> bool {
        if let Some(method) = wanted.strip_prefix('.') {
            return self.method_calls.iter().any(|call| call.method == method);
        }
        let wanted: Vec<&str> = wanted.split("::").collect();
        self.paths.iter().any(|path| path.windows(wanted.len()).any(|part| part == wanted))
    }

    fn add_imports(&mut self, prefix: &[String], tree: &UseTree) {
        let name = match tree {
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.add_imports(prefix, tree));
            }
            UseTree::Path(path) => {
                return self.add_imports(&[prefix, &[path.ident.to_string()]].concat(), &path.tree);
            }
            UseTree::Name(UseName { ident }) | UseTree::Rename(UseRename { ident, .. }) => {
                ident.to_string()
            }
            UseTree::Glob(_) => "*".to_owned(),
        };
        self.paths
            .push(prefix.iter().cloned().chain(Some(name).filter(|name| name != "self")).collect());
    }
}

impl Visit<'_> for Code {
    fn visit_item_mod(&mut self, module: &ItemMod) {
        if module.ident != "tests" {
            visit::visit_item_mod(self, module);
        }
    }

    /// `pub(in crate::web)` imports nothing.
    fn visit_visibility(&mut self, _: &Visibility) {}

    fn visit_use_tree(&mut self, tree: &UseTree) {
        self.add_imports(&[], tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.paths.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_expr_method_call(&mut self, call: &ExprMethodCall) {
        self.method_calls.push(call.clone());
        visit::visit_expr_method_call(self, call);
    }

    /// A macro has a grammar of its own, so this looks for an expression at each of its tokens.
    fn visit_token_stream(&mut self, tokens: &TokenStream) {
        let find_expressions = |input: ParseStream<'_>| {
            while !input.is_empty() {
                if input.fork().parse::<Expr>().is_ok() {
                    self.visit_expr(&input.parse()?);
                } else if let TokenTree::Group(group) = input.parse()? {
                    self.visit_token_stream(&group.stream());
                }
            }
            Ok(())
        };
        find_expressions.parse2(tokens.clone()).unwrap();
    }
}

#[test]
fn paths_are_written_out_and_comments_and_strings_hide_nothing() {
    let code = Code::new(
        r#"use crate::{a::{self, X as Y}, b}; // c::d
        pub(in crate::e) fn f<'a>() { g('"', "h::i \" //"); super::j::<u8>(); m! { => k::l.n() } }"#,
    );
    let paths: Vec<String> = code.paths.iter().map(|path| path.join("::")).collect();
    assert_eq!(paths, ["crate::a", "crate::a::X", "crate::b", "g", "super::j", "u8", "m", "k::l"]);
    assert!(code.mentions("a::X") && code.mentions("g") && code.mentions(".n"));
    assert!(!code.mentions("c::d") && !code.mentions("h::i") && !code.mentions("sup"));
}
