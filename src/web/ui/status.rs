//! The lines above a board: how much is left, and what limits the next take.

use askama::{Template, filters::HtmlSafe};

use crate::{
    nim::Look,
    text::{Language, Text},
    view::Tabletop,
};

/// "21 coins left". It is empty for the queen, which has nothing to count.
pub(crate) fn count(t: &Language, table: &Tabletop) -> Text {
    match table.setup.look {
        Look::Counting => t.status_counted(table.count()),
        Look::Queen => Text::default(),
        look => t.status_left(table.position.coins(), look),
    }
}

#[derive(Template)]
#[template(path = "ui/previous.html")]
pub(crate) struct PreviousTake<'a> {
    t: &'a Language,
    amount: Option<u16>,
}

impl HtmlSafe for PreviousTake<'_> {}

/// Follows [`count`]. It is empty unless the last take limits the next one.
pub(crate) fn previous<'a>(t: &'a Language, table: &Tabletop) -> PreviousTake<'a> {
    PreviousTake { t, amount: table.position.previous() }
}
