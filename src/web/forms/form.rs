//! The fields of one request, as they were sent.

use axum::{
    extract::{FromRequest, Request},
    http::Method,
};
use foldhash::{HashMap, HashSet};
use serde::de::DeserializeOwned;
use url::form_urlencoded;

use crate::web::{http::body, problem::Problem};

/// The fields that can have several values. Of any other, only the first counts.
const LISTS: [&str; 5] = ["board", "confirm", "for_seat", "pile", "robot"];

/// A posted form, or else the query string.
///
/// A handler reads it when it is ready to show a refusal on its own page, and may read several
/// structs from it. Fields that a struct does not name are ignored.
#[derive(Debug, Clone, Default)]
pub(crate) struct Form(Vec<(String, String)>);

impl Form {
    /// Ignores spaces around each value.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        self.deserialize(str::trim)
    }

    /// For values in which every space counts, such as a password.
    pub fn read_verbatim<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        self.deserialize(|value| value)
    }

    pub fn has(&self, field: &str) -> bool {
        self.0.iter().any(|(name, _)| name == field)
    }

    /// For a form whose fields are numbered, such as `name_7`.
    pub fn by_name(&self) -> HashMap<&str, &str> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.trim())).collect()
    }

    /// Every field, for a page that sends the same request on.
    pub fn pairs(&self) -> &[(String, String)] {
        &self.0
    }

    fn deserialize<T: DeserializeOwned>(&self, tidy: fn(&str) -> &str) -> Result<T, Problem> {
        let encoded = self.encode(tidy);
        let fields = serde_html_form::Deserializer::from_bytes(encoded.as_bytes());
        serde_path_to_error::deserialize(fields).map_err(|error| self.explain(&error))
    }

    fn encode(&self, tidy: fn(&str) -> &str) -> String {
        let mut seen = HashSet::default();
        let mut encoded = form_urlencoded::Serializer::new(String::new());
        for (name, value) in &self.0 {
            if seen.insert(name) || LISTS.contains(&name.as_str()) {
                encoded.append_pair(name, tidy(value));
            }
        }
        encoded.finish()
    }

    /// Names the field that could not be read, and quotes what was in it.
    fn explain(&self, error: &serde_path_to_error::Error<serde_html_form::de::Error>) -> Problem {
        use serde_path_to_error::Segment;

        let (field, index) = match error.path().iter().collect::<Vec<_>>()[..] {
            [Segment::Map { key }, Segment::Seq { index }, ..] => (key, *index),
            [Segment::Map { key }, ..] => (key, 0),
            _ => {
                // Only a missing field has no path. Serde names it between backticks.
                let message = error.inner().to_string();
                let field = message.split('`').nth(1).unwrap_or(&message);
                return Problem::MissingField(field.to_owned());
            }
        };
        let sent = self.0.iter().filter(|(name, _)| name == field).nth(index);
        match sent.map_or("", |(_, value)| value.trim()) {
            "" => Problem::MissingField(field.clone()),
            typed => Problem::bad_field(field, typed),
        }
    }
}

impl FromIterator<(String, String)> for Form {
    fn from_iter<I: IntoIterator<Item = (String, String)>>(pairs: I) -> Self {
        Self(pairs.into_iter().collect())
    }
}

impl<S: Sync> FromRequest<S> for Form {
    type Rejection = Problem;

    async fn from_request(request: Request, _: &S) -> Result<Self, Problem> {
        let encoded = match *request.method() {
            Method::POST => body::read(request).await?,
            _ => request.uri().query().unwrap_or_default().to_owned().into(),
        };
        Ok(form_urlencoded::parse(&encoded).into_owned().collect())
    }
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;

    use super::*;
    use crate::{
        room::GameId,
        text::Language,
        web::forms::{Entered, Flag},
    };

    #[derive(Debug, Deserialize)]
    struct Sample {
        game: GameId,
        ply: Option<u32>,
        #[serde(default)]
        confirm: Vec<GameId>,
        #[serde(default)]
        strict: Flag,
        #[serde(default)]
        teams: Entered<usize>,
    }

    fn read(query: &str) -> Result<Sample, String> {
        let form: Form = form_urlencoded::parse(query.as_bytes()).into_owned().collect();
        form.read().map_err(|problem| problem.message(Language::english()).plain())
    }

    #[test]
    fn spaces_blanks_repeats_and_unknown_fields_are_forgiven() {
        let sample = read("game=+2+&game=x&ply=&confirm=3&confirm=4&strict=&other=1").unwrap();
        assert_eq!(sample.game, GameId(2));
        assert_eq!(sample.ply, None);
        assert_eq!(sample.confirm, [GameId(3), GameId(4)]);
        assert!(sample.strict.is_set());
        assert!(!read("game=2").unwrap().strict.is_set());
    }

    #[test]
    fn a_refusal_names_the_field_and_quotes_it() {
        for (query, ending) in [
            ("ply=1", "“game” is missing."),
            ("game=+", "“game” is missing."),
            ("game=1&ply=-1", "“-1” does not fit in “ply”."),
            ("game=1&confirm=2&confirm=two", "“two” does not fit in “confirm”."),
        ] {
            let refusal = read(query).unwrap_err();
            assert!(refusal.ends_with(ending), "{query}: {refusal}");
        }
    }

    #[test]
    fn what_was_entered_is_kept_even_if_it_is_no_number() {
        let teams = read("game=1&teams=five").unwrap().teams;
        assert_eq!(teams.text(), "five");
        assert!(matches!(teams.parse("teams"), Err(Problem::BadField { .. })));
        assert_eq!(read("game=1&teams=5").unwrap().teams.parse("teams").unwrap(), Some(5));
    }
}
