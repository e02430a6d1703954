//! The picture that a win ends with, which is made from the learner's own game.

use askama::{Template, filters::HtmlSafe};

use crate::{
    nim::{Lens, Look},
    path::{Goal, Play, World},
    text::{Language, Text},
    view::{WinPicture, next_gold_size},
    web::ui,
};

#[derive(Template)]
#[template(path = "path/picture.html")]
pub(super) struct PicturePart<'a> {
    t: &'a Language,
    play: &'a Play,
    picture: WinPicture,
}

impl HtmlSafe for PicturePart<'_> {}

impl<'a> PicturePart<'a> {
    pub fn new(t: &'a Language, play: &'a Play, picture: WinPicture) -> Self {
        Self { t, play, picture }
    }

    /// What the picture shows, in the opponent's words.
    pub fn caption(&self) -> Text {
        let t = self.t;
        match &self.picture {
            WinPicture::Rounds { opening, rounds, has_last_coin } => {
                let together = rounds.first().map(|[theirs, own]| match opening {
                    Some(_) => t.path_picture_then_rounds(theirs + own, rounds.len()),
                    None => t.path_picture_rounds(theirs + own, rounds.len()),
                });
                let opening = opening.map(|amount| t.path_picture_opening(amount));
                let last = has_last_coin.then(|| t.path_picture_last_coin());
                t.paragraph([opening, together, last].into_iter().flatten())
            }
            WinPicture::Map(..) if self.play.goal == Goal::Map => t.map_gold_means(),
            WinPicture::Map(..) if self.play.setup.look == Look::Queen => t.path_picture_squares(),
            WinPicture::Map(..) => t.path_picture_gold(),
            WinPicture::Seen(Lens::Mirror, _) => t.path_picture_mirror(),
            WinPicture::Seen(Lens::Columns, _) => {
                t.paragraph([t.path_picture_columns(), t.explain_bottom_row()])
            }
            WinPicture::Seen(..) => t.path_picture_groups(),
            WinPicture::Plain(_) => t.path_picture_other_way(),
        }
    }

    /// What a grown-up could ask now.
    pub fn question(&self) -> Text {
        let t = self.t;
        match (next_gold_size(self.play), self.play.level.series().world) {
            (Some(size), _) => t.path_ask_size(size),
            (None, World::Mirrors) => t.path_ask_mirror(),
            (None, World::Queen) => t.path_ask_queen(),
            (None, _) => t.path_ask_piles(),
        }
    }
}

/// One item for each of so many pieces.
fn each(count: &u16) -> std::ops::Range<u16> {
    0..*count
}
