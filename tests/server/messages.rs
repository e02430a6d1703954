//! The messages, so that a test can look for one by its id, however it is worded.

use fluent_syntax::ast::{Entry, Expression, Pattern, PatternElement};

use crate::{sources::files, translations::locales};

/// Every message in this file gives a strategy away.
const STRATEGY_FILE: &str = "locales/en/strategy.ftl";
/// So does any other message whose comment has this line.
const SECRET_MARK: &str = "Secret.";
/// The most bytes that an argument is taken to fill.
const LONGEST_ARGUMENT: usize = 120;
/// Stands for an argument, or for another message.
const GAP: char = '\0';

pub struct Message {
    pub id: String,
    pub is_secret: bool,
    /// One for each way through its selectors.
    wordings: Vec<String>,
}

impl Message {
    pub fn all() -> Vec<Self> {
        let files = files("locales/en");
        files.iter().flat_map(|file| Self::parse(&file.name, &file.text)).collect()
    }

    /// In any language. Only the English files say which they are.
    pub fn secrets_in(tag: &str) -> Vec<Self> {
        let english = Self::all();
        let is_secret = |id: &str| english.iter().any(|one| one.id == id && one.is_secret);
        let mut messages = Self::parse(tag, &locales()[tag]);
        messages.retain(|message| is_secret(&message.id));
        messages
    }

    pub fn called(id: &str) -> Self {
        let found = Self::all().into_iter().find(|message| message.id == id);
        found.unwrap_or_else(|| panic!("no message is called {id}"))
    }

    fn parse(file: &str, source: &str) -> Vec<Self> {
        let mut messages = Vec::new();
        for entry in fluent_syntax::parser::parse(source).unwrap().body {
            let Entry::Message(message) = entry else { continue };
            let is_marked =
                message.comment.is_some_and(|comment| comment.content.contains(&SECRET_MARK));
            let mut wordings = wordings(&message.value.unwrap());
            // One that is only arguments and punctuation would be found everywhere.
            wordings.retain(|wording| wording.contains(char::is_alphabetic));
            messages.push(Self {
                id: message.id.name.to_owned(),
                is_secret: is_marked || file == STRATEGY_FILE,
                wordings: wordings.iter().map(|wording| tidy(&without_tags(wording))).collect(),
            });
        }
        messages
    }

    pub fn is_in(&self, words: &Words) -> bool {
        self.wordings.iter().any(|wording| has_wording(&words.0, wording))
    }
}

fn wordings(pattern: &Pattern<&str>) -> Vec<String> {
    let mut so_far = vec![String::new()];
    for element in &pattern.elements {
        let endings = match element {
            PatternElement::TextElement { value } => vec![(*value).to_owned()],
            PatternElement::Placeable { expression: Expression::Inline(_) } => vec![GAP.into()],
            PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
                variants.iter().flat_map(|variant| wordings(&variant.value)).collect()
            }
        };
        let mut longer = Vec::new();
        for start in &so_far {
            longer.extend(endings.iter().map(|ending| format!("{start}{ending}")));
        }
        so_far = longer;
    }
    so_far
}

fn has_wording(text: &str, wording: &str) -> bool {
    let pieces: Vec<&str> = wording.split(GAP).filter(|piece| !piece.is_empty()).collect();
    let mut starts = text.match_indices(pieces[0]).map(|(index, _)| &text[index..]);
    starts.any(|from_start| follow_closely(from_start, &pieces))
}

/// Whether the pieces come in order, with no more than an argument before each.
fn follow_closely(mut text: &str, pieces: &[&str]) -> bool {
    for piece in pieces {
        match text.split_once(piece) {
            Some((gap, rest)) if gap.len() <= LONGEST_ARGUMENT => text = rest,
            _ => return false,
        }
    }
    true
}

/// All that a reply says, in its text, its attributes or its JSON, ready to be searched.
pub struct Words(String);

impl Words {
    pub fn of(reply: &str) -> Self {
        // Tags may interrupt a message, and a message may be inside a tag, so this has both forms.
        Self(tidy(&format!("{} {reply}", without_tags(reply))))
    }
}

fn without_tags(html: &str) -> String {
    html.split('<').map(|piece| piece.split_once('>').map_or(piece, |(_, text)| text)).collect()
}

/// Undoes escapes, and the wrapping of lines.
fn tidy(html: &str) -> String {
    let mut text = html.split_whitespace().collect::<Vec<_>>().join(" ");
    for (escape, character) in
        [("&#39;", "'"), ("&#34;", "\""), ("&quot;", "\""), ("&#38;", "&"), ("&amp;", "&")]
    {
        text = text.replace(escape, character);
    }
    text
}

#[test]
fn a_message_is_found_in_any_variant_and_with_any_arguments() {
    let source = "
open = Your turn.
# Secret.
# The $count that wins.
answer =
    { $count ->
        [one] Just <b>one</b> wins.
       *[other] Here { $count } wins,
            so it's best.
    }
";
    let [open, answer] = &Message::parse("sample.ftl", source)[..] else { panic!() };
    assert!(answer.is_secret && !open.is_secret);
    assert!(Message::parse(STRATEGY_FILE, source)[0].is_secret);
    for reply in [
        "<p>Just <b>one</b> wins.</p>",
        "<p>Here <bdi>3</bdi> wins, so it's best.</p>",
        "<img alt=\"Here 3 wins, so it&#39;s best.\">",
        "{\"hint\": \"Just one wins.\"}",
    ] {
        assert!(answer.is_in(&Words::of(reply)), "{reply}");
    }
    assert!(!answer.is_in(&Words::of("<p>Here is who wins.</p>")));
}
