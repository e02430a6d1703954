//! Parts that several pages share. Each is a template, with whatever arithmetic it needs.

mod board;
pub(crate) mod chart;
mod drawing;
mod layout;
mod turn;

use askama::{Template, filters::HtmlSafe};
use qrcodegen::{QrCode, QrCodeEcc};

pub(crate) use board::{board, board_lifting, picture};
pub(crate) use turn::{TurnForm, Verb};

use crate::{
    bracket::Format,
    live,
    nim::{Picture, Verdict},
    room::{Countdown, Ending, Millis, SetAside, Step},
    view::{Badge, BracketView, Explanation, GameLine, NextStep, PlaceView, Round, Tabletop},
    words,
};

/// Declares a part: a function for templates to call, and the template that it fills.
macro_rules! parts {
    ($($name:ident $type:ident $path:literal ($($field:ident: $kind:ty),*);)*) => {$(
        #[derive(Template)]
        #[template(path = $path)]
        pub(crate) struct $type<'a> {
            $($field: &'a $kind),*
        }

        impl HtmlSafe for $type<'_> {}

        pub(crate) fn $name<'a>($($field: &'a $kind),*) -> $type<'a> {
            $type { $($field),* }
        }
    )*};
}

parts! {
    badge BadgePart "ui/badge.html" (badge: Badge);
    countdown CountdownPart "ui/countdown.html" (countdown: Countdown);
    bracket BracketPart "ui/bracket.html" (bracket: BracketView, height: usize);
    step_fields StepFields "ui/step_fields.html" (next: NextStep);
    game_line GameLinePart "ui/game_line.html" (game: GameLine);
    explanation ExplanationPart "ui/explanation.html" (explanation: Explanation);
    mark MarkPart "ui/verdict.html" (verdict: Verdict);
}

impl CountdownPart<'_> {
    /// Sent as a length and not as a time of day, so that a phone's own clock does not matter.
    fn left(&self) -> Millis {
        match *self.countdown {
            Countdown::Running { ends_at } => (ends_at - live::now()).max(0),
            Countdown::Stopped { left } => left,
        }
    }

    fn digits(&self) -> String {
        let seconds = self.left().unsigned_abs().div_ceil(1000);
        format!("{}:{:02}", seconds / 60, seconds % 60)
    }
}

#[derive(Template)]
#[template(path = "ui/qr.html")]
pub(crate) struct Qr {
    size: i32,
    path: String,
}

impl HtmlSafe for Qr {}

pub(crate) fn qr(text: &str) -> Qr {
    /// The blank border that scanners need.
    const QUIET: i32 = 4;
    let Ok(code) = QrCode::encode_text(text, QrCodeEcc::Medium) else {
        return Qr { size: 0, path: String::new() };
    };
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    let path = dark.map(|(x, y)| format!("M{} {}h1v1h-1z", x + QUIET, y + QUIET)).collect();
    Qr { size: code.size() + 2 * QUIET, path }
}
