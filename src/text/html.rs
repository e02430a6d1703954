//! Finished words, ready for a page or for plain text.

use std::fmt;

/// Each character that means something in HTML, and its escape. The ampersand comes last, so that
/// undoing them in this order undoes none twice.
const ESCAPES: [(char, &str); 5] =
    [('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;"), ('\'', "&#39;"), ('&', "&amp;")];

/// Words as HTML, which is how they display. Whatever a user typed is already escaped.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Text(String);

impl Text {
    /// For what a message or one of our templates has made.
    pub fn from_html(html: String) -> Self {
        Self(html)
    }

    /// Escapes what somebody typed. It is isolated, so that a right-to-left name keeps to its place.
    pub fn typed(words: &str) -> Self {
        Self(format!("<bdi translate=\"no\">{}</bdi>", escape(words)))
    }

    /// For figures and letters that are the same in every language.
    pub fn symbols(symbols: impl fmt::Display) -> Self {
        Self(escape(&symbols.to_string()))
    }

    /// For a sum or a range, which reads from left to right inside any sentence.
    pub fn formula(symbols: impl fmt::Display) -> Self {
        Self(format!("<span dir=\"ltr\">{}</span>", escape(&symbols.to_string())))
    }

    /// For a piece of a program. Its line breaks and spaces survive the trimming of a page's lines.
    pub fn code(program: &str) -> Self {
        Self(format!("<code translate=\"no\">{}</code>", Self::verbatim(program)))
    }

    /// As [`Self::code`], for the inside of a text box.
    pub fn verbatim(program: &str) -> Self {
        Self(escape(program).replace('\n', "&#10;"))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Gives the message's next `<a>` its address.
    pub fn linking(self, address: impl fmt::Display) -> Self {
        let link = format!("<a href=\"{}\">", escape(&address.to_string()));
        Self(self.0.replacen("<a>", &link, 1))
    }

    /// Without markup: for attributes, titles, options, JSON and the terminal.
    pub fn plain(&self) -> String {
        let mut pieces = self.0.split('<');
        let mut plain = pieces.next().unwrap_or_default().to_owned();
        for from_tag in pieces {
            plain += from_tag.split_once('>').map_or(from_tag, |(_, after_tag)| after_tag);
        }
        if plain.contains('&') {
            for (character, escape) in ESCAPES {
                plain = plain.replace(escape, &character.to_string());
            }
        }
        plain
    }

    /// For a message that is a list of names, separated by commas.
    pub fn entries(&self) -> Vec<String> {
        self.plain().split(',').map(|entry| entry.trim().to_owned()).collect()
    }

    pub(super) fn into_html(self) -> String {
        self.0
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

fn escape(words: &str) -> String {
    let mut html = String::with_capacity(words.len());
    for character in words.chars() {
        match ESCAPES.iter().find(|(special, _)| *special == character) {
            Some((_, escape)) => html.push_str(escape),
            None => html.push(character),
        }
    }
    html
}
