//! A class list that is being previewed. It is kept in memory, and never reaches the disk.

use crate::{
    room::TokenHash,
    sheets::roster::Columns,
    store::TeacherId,
    web::{http::shelf::Shelf, problem::Problem},
};

/// By whose each one is, and the token in its address.
pub(crate) type Drafts = Shelf<(TeacherId, TokenHash), Draft>;

#[derive(Clone, Default)]
pub(crate) struct Draft {
    pub name: String,
    /// As JSON.
    pub rows: String,
    pub columns: Option<Columns>,
    /// Why it could not be saved.
    pub refusal: Option<Problem>,
}
