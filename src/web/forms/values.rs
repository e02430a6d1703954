//! Types for the fields that plain numbers and strings do not describe. Both need `serde(default)`.

use std::marker::PhantomData;

use serde::{
    Deserialize, Deserializer,
    de::{DeserializeOwned, IgnoredAny},
};

use crate::{nim::plain_digits, web::problem::Problem};

/// A tick box, a pressed button, or a bare word in a query. Its value does not matter.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Flag(bool);

impl Flag {
    pub fn is_set(self) -> bool {
        self.0
    }
}

impl<'de> Deserialize<'de> for Flag {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        IgnoredAny::deserialize(deserializer).map(|_| Self(true))
    }
}

/// A number or a choice that a person entered. It keeps their text, so that a refused form can be
/// shown again as they left it.
#[derive(Debug, Clone, Deserialize)]
#[serde(transparent, bound = "")]
pub(crate) struct Entered<T> {
    text: Option<String>,
    #[serde(skip)]
    meaning: PhantomData<T>,
}

impl<T> Default for Entered<T> {
    fn default() -> Self {
        Self { text: None, meaning: PhantomData }
    }
}

impl<T: DeserializeOwned> Entered<T> {
    pub fn was_sent(&self) -> bool {
        self.text.is_some()
    }

    /// `None` if the form had no such field.
    pub fn sent(&self) -> Option<&str> {
        self.text.as_deref()
    }

    pub fn text(&self) -> &str {
        self.text_or("")
    }

    /// `default` is for a form that has not been filled in yet.
    pub fn text_or<'a>(&'a self, default: &'a str) -> &'a str {
        self.text.as_deref().unwrap_or(default)
    }

    /// `None` if it was left blank. `field` is the name that a refusal gives it.
    pub fn parse(&self, field: &str) -> Result<Option<T>, Problem> {
        match self.text() {
            "" => Ok(None),
            text => serde_plain::from_str(&plain_digits(text))
                .map_err(|_| Problem::bad_field(field, text)),
        }
    }

    /// For showing a form again, where anything unreadable counts as not chosen.
    pub fn chosen(&self) -> Option<T> {
        serde_plain::from_str(&plain_digits(self.text())).ok().flatten()
    }
}
