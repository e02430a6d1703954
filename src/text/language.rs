//! Loading each language's messages, choosing a language, and filling a message in.

use std::{fmt, sync::LazyLock};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use unic_langid::{CharacterDirection, LanguageIdentifier};

use super::{Argument, Recent, Text, Value, pseudo};

/// Each language's tag, and the text of its files.
const LOCALES: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));
const ENGLISH_TAG: &str = "en";

static LANGUAGES: LazyLock<Vec<Language>> =
    LazyLock::new(|| LOCALES.iter().map(|&(tag, files)| Language::new(tag, files)).collect());

static PSEUDO: LazyLock<Language> = LazyLock::new(|| {
    let mut language = Language::new(pseudo::TAG, LOCALES[english_index()].1);
    language.bundle.set_transform(Some(pseudo::disguise));
    language
});

/// The build fails without English.
fn english_index() -> usize {
    LOCALES.iter().position(|&(tag, _)| tag == ENGLISH_TAG).unwrap_or_default()
}

/// An argument's name, the name for its kind, and the argument.
type Named<'a> = (&'static str, &'static str, &'a dyn Argument);

pub(crate) struct Language {
    tag: &'static str,
    bundle: FluentBundle<FluentResource>,
}

impl Language {
    pub(super) fn new(tag: &'static str, files: &[&str]) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
        // Fluent's isolation marks would reach JSON and the terminal. Names get a `<bdi>` instead.
        bundle.set_use_isolating(false);
        for &file in files {
            // The build has refused any file that does not parse.
            if let Ok(resource) = FluentResource::try_new(file.to_owned()) {
                bundle.add_resource_overriding(resource);
            }
        }
        Self { tag, bundle }
    }

    pub fn english() -> &'static Self {
        &LANGUAGES[english_index()]
    }

    pub fn all() -> &'static [Self] {
        &LANGUAGES
    }

    /// The best that we have for the value of an `Accept-Language` header.
    pub fn negotiate(accepted: &str) -> &'static Self {
        if accepted.starts_with(pseudo::TAG) {
            return &PSEUDO;
        }
        let mut by_preference = accept_language::parse_with_quality(accepted);
        // A quality of 0 means "anything but this".
        by_preference.retain(|&(_, quality)| quality > 0.0);
        // A region or a script that we lack still gets its language: pt-PT gets pt-BR.
        let wanted: Vec<LanguageIdentifier> =
            by_preference.iter().filter_map(|(tag, _)| tag.parse().ok()).collect();
        let best = wanted.iter().find_map(|wanted| {
            let mut same_language =
                LANGUAGES.iter().filter(|ours| ours.id().language == wanted.language);
            same_language.clone().find(|ours| ours.id() == wanted).or(same_language.next())
        });
        best.unwrap_or(Self::english())
    }

    pub fn with_tag(tag: &str) -> Option<&'static Self> {
        LANGUAGES.iter().find(|language| language.tag == tag)
    }

    fn id(&self) -> &LanguageIdentifier {
        &self.bundle.locales[0]
    }

    pub fn is_right_to_left(&self) -> bool {
        self.id().character_direction() == CharacterDirection::RTL
    }

    pub fn tag(&self) -> &'static str {
        self.tag
    }

    /// A message that a translation lacks, or cannot fill in, is given in English.
    pub(super) fn format(&self, id: &str, arguments: &[Named<'_>]) -> Text {
        // Move after move, and phone after phone, need the same few sentences.
        static WORDED: Recent<Text> = Recent::new();
        let mut values = Vec::with_capacity(arguments.len());
        for &(name, kind_name, argument) in arguments {
            values.push((name, argument.value(self)));
            values.extend(argument.kind().map(|kind| (kind_name, Value::Keyword(kind))));
        }
        WORDED.get(&(self.tag, id, &values), || {
            let arguments = fluent_arguments(&values);
            let html = self.fill(id, &arguments).or_else(|| Self::english().fill(id, &arguments));
            debug_assert!(html.is_some(), "the message {id} cannot be filled in");
            Text::from_html(html.unwrap_or_default())
        })
    }

    fn fill(&self, id: &str, arguments: &FluentArgs<'_>) -> Option<String> {
        let pattern = self.bundle.get_message(id)?.value()?;
        let mut errors = Vec::new();
        let html = self.bundle.format_pattern(pattern, Some(arguments), &mut errors);
        // A long message is wrapped in its file, but is still one line of words.
        errors.is_empty().then(|| html.replace('\n', " "))
    }
}

fn fluent_arguments(values: &[(&'static str, Value)]) -> FluentArgs<'static> {
    let to_fluent = |value: &Value| match value {
        Value::Words(words) => FluentValue::from(words.clone().into_html()),
        Value::Number(number) => FluentValue::from(*number),
        Value::Keyword(keyword) => FluentValue::from(*keyword),
    };
    values.iter().map(|(name, value)| (*name, to_fluent(value))).collect()
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.tag == other.tag
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag)
    }
}
