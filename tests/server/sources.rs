//! The project's own files, read for the tests that hold them to a rule.

use std::{
    fs,
    path::{Path, PathBuf},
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

/// One Rust file, without its comments and its tests.
pub struct Module {
    pub file: String,
    /// From the crate's root: `["web", "http", "poll"]`.
    pub path: Vec<String>,
    pub code: Code,
}

impl Module {
    pub fn new(file: &str, text: &str) -> Self {
        let path = file.trim_start_matches("src/").trim_end_matches(".rs").trim_end_matches("/mod");
        let shipped = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        Self {
            file: file.to_owned(),
            path: path.split('/').map(str::to_owned).collect(),
            code: Code::new(shipped),
        }
    }
}

/// The shipped modules in a folder.
pub fn modules(folder: &str) -> Vec<Module> {
    let mut modules: Vec<Module> =
        files(folder).iter().map(|file| Module::new(&file.name, &file.text)).collect();
    modules.retain(|module| !module.path.iter().any(|name| name == "tests"));
    modules
}

/// Rust, or the inside of a template's tag, as words, literals and punctuation.
pub struct Code {
    pub tokens: Vec<String>,
    /// Every path with a `::` in it. `a::{b, c}` gives two.
    pub paths: Vec<Vec<String>>,
}

impl Code {
    pub fn new(text: &str) -> Self {
        let tokens = tokens(text);
        let mut paths = Vec::new();
        let mut rest = &tokens[..];
        while !rest.is_empty() {
            rest = match rest {
                // `pub(in crate::web)` imports nothing.
                [open, keyword, ..] if open == "(" && keyword == "in" => after(")", rest),
                [name, colons, ..] if is_word(name) && colons == "::" => {
                    read_paths(&[], rest, &mut paths)
                }
                _ => &rest[1..],
            };
        }
        Self { tokens, paths }
    }

    /// Whether it has these very tokens in a row, counting a path in braces as written out.
    pub fn mentions(&self, phrase: &str) -> bool {
        let wanted = tokens(phrase);
        let has_wanted = |tokens: &[String]| tokens.windows(wanted.len()).any(|run| run == wanted);
        has_wanted(&self.tokens)
            || self.paths.iter().any(|path| has_wanted(&tokens(&path.join("::"))))
    }
}

fn after<'a>(wanted: &str, tokens: &'a [String]) -> &'a [String] {
    &tokens[tokens.iter().position(|token| token == wanted).unwrap() + 1..]
}

/// Reads the path or the tree of paths at the front of `tokens`, and gives what follows it.
fn read_paths<'a>(
    prefix: &[String],
    tokens: &'a [String],
    paths: &mut Vec<Vec<String>>,
) -> &'a [String] {
    let (first, mut rest) = tokens.split_first().unwrap();
    if first == "{" {
        while rest[0] != "}" {
            rest = match rest[0].as_str() {
                "," => &rest[1..],
                "as" => &rest[2..],
                _ => read_paths(prefix, rest, paths),
            };
        }
        return &rest[1..];
    }
    let mut path = prefix.to_vec();
    if is_word(first) && (first != "self" || prefix.is_empty()) {
        path.push(first.clone());
    }
    if rest.first().is_some_and(|next| next == "::") {
        return read_paths(&path, &rest[1..], paths);
    }
    paths.push(path);
    rest
}

pub fn is_word(token: &str) -> bool {
    token.chars().all(is_in_word)
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

fn tokens(text: &str) -> Vec<String> {
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();
    while !rest.is_empty() {
        let (token, later) = rest.split_at(token_length(rest));
        if !token.starts_with("//") {
            tokens.push(token.to_owned());
        }
        rest = later.trim_start();
    }
    tokens
}

/// The length in bytes of the comment, literal, word or punctuation that `text` begins with.
fn token_length(text: &str) -> usize {
    let first = text.chars().next().unwrap();
    if text.starts_with("//") {
        text.find('\n').unwrap_or(text.len())
    } else if text.starts_with("::") {
        2
    } else if let Some(inside) = text.strip_prefix("r#\"") {
        3 + inside.find("\"#").unwrap() + 2
    } else if first == '"' || starts_with_character_literal(text) {
        quoted_length(text, first)
    } else if is_in_word(first) {
        text.find(|character| !is_in_word(character)).unwrap_or(text.len())
    } else {
        first.len_utf8()
    }
}

/// As opposed to a lifetime.
fn starts_with_character_literal(text: &str) -> bool {
    text.starts_with("'\\") || (text.starts_with('\'') && text.chars().nth(2) == Some('\''))
}

fn quoted_length(text: &str, quote: char) -> usize {
    let mut characters = text.char_indices().skip(1);
    while let Some((index, character)) = characters.next() {
        if character == '\\' {
            characters.next();
        } else if character == quote {
            return index + 1;
        }
    }
    panic!("a quotation is not closed: {text}");
}

/// What is inside each `{{ }}` and `{% %}` of a template.
pub fn tags(template: &str) -> Vec<Code> {
    let mut tags = Vec::new();
    let mut rest = template;
    while let Some((_, after_brace)) = rest.split_once('{') {
        rest = after_brace;
        let close = match rest.chars().next() {
            Some('{') => "}}",
            Some('%') => "%}",
            Some('#') => "#}",
            _ => continue,
        };
        let (inside, after_tag) = rest[1..].split_once(close).unwrap();
        if close != "#}" {
            tags.push(Code::new(inside.trim_matches(['-', '+', '~'])));
        }
        rest = after_tag;
    }
    tags
}

#[test]
fn paths_are_written_out_and_comments_and_strings_hide_nothing() {
    let code = Code::new(
        r#"use crate::{a::{self, X as Y}, b}; // c::d
        pub(in crate::e) fn f<'a>() { g('"', "h::i \" //"); super::j::<u8>() }"#,
    );
    let paths: Vec<String> = code.paths.iter().map(|path| path.join("::")).collect();
    assert_eq!(paths, ["crate::a", "crate::a::X", "crate::b", "super::j"]);
    assert!(code.mentions("a::X") && code.mentions("g("));
    assert!(!code.mentions("c::d") && !code.mentions("h::i") && !code.mentions("sup"));
}
