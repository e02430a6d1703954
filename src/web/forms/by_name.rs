//! The fields of a form or of a query string. A refused form is shown again from the same value.

use std::str::FromStr;

use axum::{
    extract::{FromRequest, Request},
    http::Method,
};

use super::turn::parse_move;
use crate::web::{http::body, problem::Problem};
use crate::{
    nim::{Amounts, IllegalMove, MAX_PILES},
    room::{Choice, Scope, TurnRef},
};

#[derive(Debug, Clone, Default)]
pub(crate) struct Fields(Vec<(String, String)>);

impl Fields {
    pub fn all(&self, name: &str) -> impl Iterator<Item = &str> {
        self.0.iter().filter(move |(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub fn pairs(&self) -> &[(String, String)] {
        &self.0
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.all(name).next()
    }

    pub fn text(&self, name: &str) -> &str {
        self.get(name).unwrap_or_default()
    }

    pub fn text_or<'a>(&'a self, name: &str, default: &'a str) -> &'a str {
        self.get(name).unwrap_or(default)
    }

    pub fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    /// A field that may be absent or blank.
    pub fn optional<T: FromStr>(&self, name: &str) -> Result<Option<T>, Problem> {
        let text = self.get(name).map(str::trim).filter(|text| !text.is_empty());
        text.map(|text| text.parse().map_err(|_| unreadable(name, text))).transpose()
    }

    pub fn required<T: FromStr>(&self, name: &str) -> Result<T, Problem> {
        self.optional(name)?.ok_or_else(|| Problem::MissingField(name.to_owned()))
    }

    pub fn list<T: FromStr>(&self, name: &str) -> Result<Vec<T>, Problem> {
        self.all(name).map(|text| text.parse().map_err(|_| unreadable(name, text))).collect()
    }

    /// One of an enum's variants, by the name that it has in JSON.
    pub fn variant<T: serde::de::DeserializeOwned>(
        &self,
        name: &str,
    ) -> Result<Option<T>, Problem> {
        let text = self.get(name).filter(|text| !text.is_empty());
        text.map(|text| serde_json::from_value(text.into()).map_err(|_| unreadable(name, text)))
            .transpose()
    }

    pub fn turn(&self) -> Result<TurnRef, Problem> {
        Ok(TurnRef { game: self.required("game")?, ply: self.required("ply")? })
    }

    pub fn optional_choice(&self) -> Result<Option<Choice>, Problem> {
        ["first", "take", "amount", "pile"]
            .iter()
            .any(|name| self.has(name))
            .then(|| self.choice())
            .transpose()
    }

    /// Which page of a list is wanted, counted from 1.
    pub fn page(&self) -> Result<u32, Problem> {
        Ok(self.optional("page")?.unwrap_or(1).max(1))
    }

    pub fn to_form(&self) -> super::Form {
        self.0.iter().cloned().collect()
    }

    pub fn scope(&self) -> Result<Scope, Problem> {
        Ok(Scope {
            activity: self.required("activity")?,
            part: self.optional("part")?.unwrap_or(0),
        })
    }

    /// What the turn form chose: an order, a whole move, or an amount and some piles.
    pub fn choice(&self) -> Result<Choice, Problem> {
        if let Some(first) = self.optional("first")? {
            return Ok(Choice::First(first));
        }
        if let Some(take) = self.get("take") {
            return Ok(Choice::Take(parse_move(take)?));
        }
        let amount: i64 = self.optional("amount")?.ok_or(IllegalMove::Nothing)?;
        let width = self.optional::<usize>("piles")?.unwrap_or(1).min(MAX_PILES + 1);
        let from: Vec<usize> = if width == 1 { vec![0] } else { self.list("pile")? };
        let amounts = (0..width).map(|pile| if from.contains(&pile) { amount } else { 0 });
        Ok(Choice::Take(Amounts(amounts.collect()).try_into()?))
    }
}

pub(crate) fn unreadable(name: &str, text: &str) -> Problem {
    Problem::bad_field(name, text)
}

impl FromIterator<(String, String)> for Fields {
    fn from_iter<I: IntoIterator<Item = (String, String)>>(pairs: I) -> Self {
        Self(pairs.into_iter().collect())
    }
}

impl<S: Sync> FromRequest<S> for Fields {
    type Rejection = Problem;

    async fn from_request(request: Request, _: &S) -> Result<Self, Problem> {
        let encoded = match *request.method() {
            Method::POST => body::read(request).await?,
            _ => request.uri().query().unwrap_or_default().to_owned().into(),
        };
        Ok(Self(url::form_urlencoded::parse(&encoded).into_owned().collect()))
    }
}
