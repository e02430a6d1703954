//! The choice of a named board and an opponent, which lies behind the path.

use askama::Template;
use axum::response::Response;

use crate::{
    nim::{NamedBoard, Title, named_boards},
    say,
    web::{access::secret::FreePlayer, page::Page, ui},
};

#[derive(Template)]
#[template(path = "play/choose.html")]
struct ChoosePage {
    page: Page,
    /// They differ only in size, and share one tile.
    warm_ups: Vec<&'static NamedBoard>,
    boards: Vec<&'static NamedBoard>,
    /// It gives each visitor a shuffle of their own.
    deal: u32,
}

pub(crate) async fn choose(page: Page, _: FreePlayer) -> Response {
    let (warm_ups, boards) =
        named_boards().iter().partition(|named| matches!(named.title, Title::WarmUp));
    page.show(|page| ChoosePage { page, warm_ups, boards, deal: rand::random() })
}
