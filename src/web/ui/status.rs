//! The lines above a board: how much is left, and what has just happened.

use askama::{Template, filters::HtmlSafe};

use crate::{
    nim::Look,
    room::Side,
    say,
    text::{Language, Text},
    view::{Sandbox, Tabletop},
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

#[derive(Template)]
#[template(path = "ui/news.html")]
pub(crate) struct News {
    sentences: Text,
}

impl HtmlSafe for News {}

/// The moves since the page was last shown. `own_side` is the reader's side against the computer,
/// or `None` for two friends.
pub(crate) fn news(t: &Language, sandbox: &Sandbox, own_side: Option<Side>) -> News {
    let mut sentences = Vec::new();
    for table in &sandbox.news {
        sentences.push(last_move(t, table, own_side));
        sentences.push(say::surprises(t, table));
    }
    News { sentences: t.paragraph(sentences) }
}

fn last_move(t: &Language, table: &Tabletop, own_side: Option<Side>) -> Text {
    let Some(last) = &table.last else { return Text::default() };
    let take = say::take(t, &table.setup, &last.take);
    match own_side {
        Some(own) if own == last.side => t.status_your_move(take, table.count()),
        Some(_) => t.last_move(t.player_computer(), take, table.count()),
        None => t.last_move(t.status_player(last.side.index() + 1), take, table.count()),
    }
}
