//! The boards that a teacher can pick from.

use crate::{
    nim::{Setup, named_boards},
    say,
    store::SavedBoard,
    text::{Language, Text},
    view::Invention,
    web::problem::Problem,
};

#[derive(Debug)]
pub(super) struct MenuItem {
    /// What the form sends when it is picked.
    pub id: String,
    pub name: Text,
    pub setup: Setup,
}

/// The named boards, then the teacher's own, then those that the room's students invented.
#[derive(Debug)]
pub(super) struct Menu {
    pub items: Vec<MenuItem>,
}

impl Menu {
    pub fn new(t: &Language, saved: Vec<SavedBoard>, inventions: &[Invention]) -> Self {
        let named = named_boards().iter().map(|named| MenuItem {
            id: named.id.to_owned(),
            name: say::board_name(t, &named.setup),
            setup: named.setup.clone(),
        });
        let saved = saved.into_iter().map(|saved| MenuItem {
            id: format!("saved-{}", saved.id),
            name: Text::typed(&saved.name),
            setup: saved.setup,
        });
        let invented = inventions.iter().map(|invention| MenuItem {
            id: format!("invented-{}", invention.id),
            name: say::board_name(t, &invention.setup),
            setup: invention.setup.clone(),
        });
        Self { items: named.chain(saved).chain(invented).collect() }
    }

    /// `None` if `id` is blank. `field` is the name that a refusal gives it.
    pub fn find(&self, field: &str, id: &str) -> Result<Option<Setup>, Problem> {
        if id.is_empty() {
            return Ok(None);
        }
        match self.items.iter().find(|item| item.id == id) {
            Some(item) => Ok(Some(item.setup.clone())),
            None => Err(Problem::bad_field(field, id)),
        }
    }
}
