//! Every language has exactly the English messages, with their arguments, links and own plural forms.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Message, Pattern, PatternElement, Variant, VariantKey,
};
use intl_pluralrules::{PluralRuleType, PluralRules};

use crate::sources::files;

const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

type Names = BTreeSet<String>;

/// The text of each language's files, by its tag.
pub fn locales() -> BTreeMap<String, String> {
    let mut locales = BTreeMap::<String, String>::new();
    for file in files("locales").iter().filter(|file| file.name.ends_with(".ftl")) {
        let tag = file.name.split('/').nth(1).unwrap();
        *locales.entry(tag.to_owned()).or_default() += &format!("{}\n", file.text);
    }
    locales
}

struct Catalogue<'a>(BTreeMap<&'a str, Message<&'a str>>);

/// What a message holds, itself or through the messages that it refers to.
#[derive(Default)]
struct Contents {
    /// The arguments that a reader sees.
    shown: Names,
    /// Each selector's argument, and its keys that are words.
    selectors: Vec<(String, Names)>,
    unknown_references: Vec<String>,
}

impl<'a> Catalogue<'a> {
    fn parse(source: &'a str) -> Self {
        let resource = fluent_syntax::parser::parse(source).unwrap_or_else(|(_, errors)| {
            let near: String = source[errors[0].pos.start..].chars().take(80).collect();
            panic!("{}, at: {near}", errors[0]);
        });
        let mut messages = BTreeMap::new();
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            assert!(messages.insert(id, message).is_none(), "two messages are called {id}");
        }
        Self(messages)
    }

    fn pattern(&self, id: &str, attribute: Option<&str>) -> Option<&Pattern<&'a str>> {
        let message = self.0.get(id)?;
        let Some(attribute) = attribute else { return message.value.as_ref() };
        message.attributes.iter().find(|one| one.id.name == attribute).map(|one| &one.value)
    }

    fn contents(&self, id: &str) -> Contents {
        let mut contents = Contents::default();
        self.gather_message(id, None, &mut contents);
        contents
    }

    fn gather_message(&self, id: &str, attribute: Option<&str>, into: &mut Contents) {
        match self.pattern(id, attribute) {
            Some(pattern) => self.gather(pattern, into),
            None => into.unknown_references.push(format!("{id}.{}", attribute.unwrap_or(""))),
        }
    }

    fn gather(&self, pattern: &Pattern<&str>, into: &mut Contents) {
        use InlineExpression::{MessageReference, StringLiteral, VariableReference};
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            match expression {
                Expression::Inline(VariableReference { id }) => {
                    into.shown.extend([id.name.to_owned()])
                }
                Expression::Inline(MessageReference { id, attribute }) => {
                    self.gather_message(id.name, attribute.as_ref().map(|one| one.name), into);
                }
                Expression::Inline(StringLiteral { .. }) => {}
                Expression::Select { selector: VariableReference { id }, variants } => {
                    into.selectors
                        .push((id.name.into(), variants.iter().filter_map(word_key).collect()));
                    variants.iter().for_each(|variant| self.gather(&variant.value, into));
                }
                other => into.unknown_references.push(format!("{other:?}")),
            }
        }
    }

    /// Those that the code passes: all that English uses, and any more that the comment names.
    fn arguments(&self, id: &str) -> Names {
        let contents = self.contents(id);
        let mut names = contents.shown;
        names.extend(contents.selectors.into_iter().map(|(name, _)| name));
        for line in self.0[id].comment.iter().flat_map(|comment| &comment.content) {
            let is_in_name = |c: char| c.is_ascii_alphanumeric() || c == '-';
            let named =
                line.split('$').skip(1).filter_map(|rest| rest.split(|c| !is_in_name(c)).next());
            names.extend(named.map(str::to_owned));
        }
        names
    }

    /// In the default wording.
    fn tags(&self, id: &str) -> Vec<String> {
        fn text(pattern: &Pattern<&str>) -> String {
            let piece = |element: &PatternElement<&str>| match element {
                PatternElement::TextElement { value } => (*value).to_owned(),
                PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
                    variants.iter().filter(|one| one.default).map(|one| text(&one.value)).collect()
                }
                PatternElement::Placeable { .. } => String::new(),
            };
            pattern.elements.iter().map(piece).collect()
        }
        let text = self.pattern(id, None).map(text).unwrap_or_default();
        let mut tags: Vec<String> = text
            .split('<')
            .skip(1)
            .filter_map(|rest| rest.split([' ', '>', '\n']).next())
            .map(str::to_owned)
            .collect();
        // A language may need to isolate something that English does not.
        tags.retain(|tag| !["bdi", "/bdi"].contains(&tag.as_str()));
        tags.sort();
        tags
    }

    /// The messages that are only used inside others.
    fn fragments(source: &str) -> Names {
        let placeables = source.split("{ ").skip(1).filter_map(|rest| rest.split_once(" }"));
        placeables.map(|(inside, _)| inside.to_owned()).collect()
    }
}

fn word_key(variant: &Variant<&str>) -> Option<String> {
    match variant.key {
        VariantKey::Identifier { name } => Some(name.to_owned()),
        VariantKey::NumberLiteral { .. } => None,
    }
}

/// Those that whole numbers take in a language, and the default.
fn plural_forms(tag: &str) -> Names {
    let language: unic_langid::LanguageIdentifier = tag.split('-').next().unwrap().parse().unwrap();
    let rules = PluralRules::create(language, PluralRuleType::CARDINAL).unwrap();
    let forms = (0..1000usize).map(|number| format!("{:?}", rules.select(number).unwrap()));
    forms.map(|form| form.to_lowercase()).chain(["other".to_owned()]).collect()
}

fn faults(english_source: &str, tag: &str, source: &str) -> Vec<String> {
    let (english, theirs) = (Catalogue::parse(english_source), Catalogue::parse(source));
    let fragments = Catalogue::fragments(english_source);
    let selectors = english.0.keys().flat_map(|id| english.contents(id).selectors);
    let mut keywords: Names = selectors.flat_map(|(_, keys)| keys).collect();
    keywords.extend(["yes", "no", "team", "student", "teacher", "computer"].map(str::to_owned));
    let forms = plural_forms(tag);

    let mut faults = Vec::new();
    for id in theirs.0.keys().filter(|id| !english.0.contains_key(*id)) {
        faults.push(format!("{id} is spare"));
    }
    for id in english.0.keys() {
        let mut fault = |what: String| faults.push(format!("{id} {what}"));
        if !theirs.0.contains_key(id) {
            fault("is missing".into());
            continue;
        }
        if fragments.contains(*id) {
            // It is checked inside each message that uses it.
            continue;
        }
        let (offered, contents) = (english.arguments(id), theirs.contents(id));
        for name in english.contents(id).shown.difference(&contents.shown) {
            fault(format!("does not show ${name}"));
        }
        for name in contents.shown.iter().chain(contents.selectors.iter().map(|(name, _)| name)) {
            if !offered.contains(name) {
                fault(format!("is not given ${name}"));
            }
        }
        for (name, keys) in &contents.selectors {
            let is_plural =
                keys.iter().any(|key| key != "other" && PLURAL_FORMS.contains(&key.as_str()));
            if is_plural && *keys != forms {
                fault(format!("needs the forms {forms:?} of ${name}"));
            } else if !is_plural && !keys.is_subset(&keywords) {
                fault(format!("has an unknown key among {keys:?}"));
            }
        }
        for reference in &contents.unknown_references {
            fault(format!("cannot use {reference}"));
        }
        if english.tags(id) != theirs.tags(id) {
            fault(format!("needs the tags {:?}", english.tags(id)));
        }
    }
    faults
}

#[test]
fn every_language_matches_english() {
    let locales = locales();
    let mut all = Vec::new();
    for (tag, source) in &locales {
        all.extend(
            faults(&locales["en"], tag, source).iter().map(|fault| format!("{tag}: {fault}")),
        );
    }
    assert!(all.is_empty(), "{}", all.join("\n"));
}

#[test]
fn each_fault_is_caught() {
    let english = "a = <a>{ $n }</a> { $n ->\n [one] coin\n *[other] coins\n}\n";
    let ukrainian = |source: &str| faults(english, "uk", source).join("; ");
    let right = "a = <a>{ $n }</a> { $n ->\n [one] x\n [few] x\n [many] x\n *[other] x\n}\n";
    assert_eq!(ukrainian(right), "");
    assert_eq!(ukrainian("b = x"), "b is spare; a is missing");
    assert_eq!(ukrainian("a = <a>{ $m }</a>"), "a does not show $n; a is not given $m");
    assert!(ukrainian(english).contains("needs the forms"));
    assert!(ukrainian("a = { $n }").contains("needs the tags"));
    assert!(ukrainian("a = <a>{ $n }</a> { b.c }").contains("cannot use b.c"));
}
