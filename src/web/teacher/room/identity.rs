//! The fields of the "This is really…" forms on a student's page.

use serde::Deserialize;

use crate::{
    room::{Identity, SeatId},
    web::{forms::Entered, problem::Problem},
};

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Really {
    Listed,
    Unlisted,
    Same,
    Swapped,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct IdentityFields {
    pub really: Entered<Really>,
    /// A place on the class list.
    pub place: Entered<usize>,
    pub visitor: String,
    pub swap: Entered<SeatId>,
    pub other: Entered<SeatId>,
}

impl IdentityFields {
    /// `None` for the form that renames and moves a student.
    pub fn identity(&self) -> Result<Option<Identity>, Problem> {
        let missing = |field: &str| Problem::MissingField(field.to_owned());
        let Some(really) = self.really.parse("really")? else { return Ok(None) };
        Ok(Some(match really {
            Really::Listed => Identity::Listed(self.place.parse("place")?.ok_or(missing("place"))?),
            Really::Unlisted => Identity::Unlisted(self.visitor.clone()),
            Really::Swapped => Identity::Swapped(self.swap.parse("swap")?.ok_or(missing("swap"))?),
            Really::Same => Identity::SameAs(self.other.parse("other")?.ok_or(missing("other"))?),
        }))
    }
}
