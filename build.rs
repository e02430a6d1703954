//! Embeds the messages in `locales`, and writes a method of `Language` for each English one.
//!
//! So a missing message, a missing argument or an argument of the wrong sort fails the build, and
//! the compiler warns of a message that nothing uses. docs/developers/text.md has the rules.

use std::{
    collections::{BTreeMap, BTreeSet},
    env,
    error::Error,
    fmt::Write,
    fs,
    path::{Path, PathBuf},
};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Message, Pattern, PatternElement, Variant, VariantKey,
};

type Failure = Box<dyn Error>;
type Messages<'a> = BTreeMap<&'a str, Message<&'a str>>;

fn main() -> Result<(), Failure> {
    println!("cargo::rerun-if-changed=locales");
    let locales = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("locales");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("locales.rs"), locale_table(&locales)?)?;

    let mut english = String::new();
    for file in message_files(&locales.join("en"))? {
        english += &fs::read_to_string(file)?;
        english += "\n";
    }
    fs::write(out.join("messages.rs"), methods(&parse(&english)?)?)?;
    Ok(())
}

fn sorted_entries(folder: &Path) -> Result<Vec<PathBuf>, Failure> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        paths.push(entry?.path());
    }
    paths.sort();
    Ok(paths)
}

fn message_files(folder: &Path) -> Result<Vec<PathBuf>, Failure> {
    let mut files = sorted_entries(folder)?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "ftl"));
    Ok(files)
}

/// A Rust expression that holds each language's tag and the text of its files.
fn locale_table(locales: &Path) -> Result<String, Failure> {
    let mut code = String::from("&[\n");
    for folder in sorted_entries(locales)?.iter().filter(|path| path.is_dir()) {
        write!(code, "({:?}, &[", folder.file_name().unwrap_or_default())?;
        for file in message_files(folder)? {
            let source = fs::read_to_string(&file)?;
            parse(&source).map_err(|error| format!("{}: {error}", file.display()))?;
            write!(code, "include_str!({file:?}),")?;
        }
        code += "]),\n";
    }
    Ok(code + "]")
}

fn parse(source: &str) -> Result<Messages<'_>, Failure> {
    let resource = fluent_syntax::parser::parse(source).map_err(|(_, errors)| {
        let line = source[..errors[0].pos.start].lines().count();
        format!("line {line}: {}", errors[0])
    })?;
    let mut messages = Messages::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        if let Some(earlier) = messages.insert(message.id.name, message) {
            return Err(format!("two messages are called {}", earlier.id.name).into());
        }
    }
    Ok(messages)
}

/// The trait that a message needs of an argument.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sort {
    Argument,
    Number,
    Keyword,
    HasKind,
}

/// What a message refers to, itself or through other messages.
#[derive(Default)]
struct References<'a> {
    arguments: BTreeMap<&'a str, Sort>,
    messages: BTreeSet<&'a str>,
}

impl<'a> References<'a> {
    fn add_message(&mut self, id: &'a str, all: &Messages<'a>) -> Result<(), Failure> {
        let message = all.get(id).ok_or(format!("no message is called {id}"))?;
        let pattern = message.value.as_ref().ok_or(format!("{id} has no words"))?;
        self.add_pattern(pattern, all)
    }

    fn add_pattern(
        &mut self,
        pattern: &Pattern<&'a str>,
        all: &Messages<'a>,
    ) -> Result<(), Failure> {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { .. } => {}
                PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                    self.add_inline(inline, Sort::Argument, all)?;
                }
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    let is_plural = variants.iter().any(is_for_a_number);
                    let sort = if is_plural { Sort::Number } else { Sort::Keyword };
                    self.add_inline(selector, sort, all)?;
                    for variant in variants {
                        self.add_pattern(&variant.value, all)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn add_inline(
        &mut self,
        inline: &InlineExpression<&'a str>,
        sort: Sort,
        all: &Messages<'a>,
    ) -> Result<(), Failure> {
        match inline {
            InlineExpression::VariableReference { id } => self.add_argument(id.name, sort),
            InlineExpression::MessageReference { id, .. } => {
                if self.messages.insert(id.name) {
                    self.add_message(id.name, all)?;
                }
            }
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
            other => return Err(format!("English messages cannot hold {other:?}").into()),
        }
        Ok(())
    }

    /// `$winner-kind` is no argument of its own. It comes with `$winner`.
    fn add_argument(&mut self, variable: &'a str, sort: Sort) {
        let (name, sort) = match variable.strip_suffix("-kind") {
            Some(name) => (name, Sort::HasKind),
            None => (variable, sort),
        };
        let known = self.arguments.entry(name).or_insert(sort);
        *known = sort.max(*known);
    }
}

fn is_for_a_number(variant: &Variant<&str>) -> bool {
    matches!(variant.key, VariantKey::NumberLiteral { .. } | VariantKey::Identifier { name: "one" })
}

/// The arguments of a message's method, in the order in which its comment first names them.
///
/// So rewording a message cannot swap them, and English can offer one that it does not use.
fn parameters<'a>(
    message: &Message<&'a str>,
    references: &References<'a>,
) -> Result<Vec<&'a str>, Failure> {
    let mut names = Vec::new();
    let comment_lines = message.comment.iter().flat_map(|comment| &comment.content);
    for after_dollar in comment_lines.flat_map(|line| line.split('$').skip(1)) {
        let mut words = after_dollar.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
        let name = words.next().unwrap_or_default().trim_end_matches("-kind");
        if !names.contains(&name) {
            names.push(name);
        }
    }
    if names.is_empty() && references.arguments.len() == 1 {
        names.extend(references.arguments.keys());
    }
    match references.arguments.keys().find(|name| !names.contains(name)) {
        Some(name) => Err(format!("the comment on {} must name ${name}", message.id.name).into()),
        None => Ok(names),
    }
}

fn methods(messages: &Messages<'_>) -> Result<String, Failure> {
    let mut references_of = BTreeMap::new();
    for &id in messages.keys() {
        let mut references = References::default();
        references.add_message(id, messages)?;
        references_of.insert(id, references);
    }
    // A message inside another is a fragment, which code must not glue to anything.
    let fragments: BTreeSet<&str> =
        references_of.values().flat_map(|references| references.messages.clone()).collect();

    let mut code = String::from("impl Language {\n");
    for (id, references) in references_of.iter().filter(|(id, _)| !fragments.contains(*id)) {
        let mut signature = String::new();
        let mut arguments = String::new();
        for name in parameters(&messages[id], references)? {
            let sort = references.arguments.get(name).unwrap_or(&Sort::Argument);
            let variable = name.replace('-', "_");
            write!(signature, ", r#{variable}: impl {sort:?}")?;
            write!(arguments, "(\"{name}\", \"{name}-kind\", &r#{variable}),")?;
        }
        writeln!(code, "pub fn r#{}(&self{signature}) -> Text {{", id.replace('-', "_"))?;
        writeln!(code, "    self.format({id:?}, &[{arguments}])\n}}")?;
    }
    Ok(code + "}\n")
}
