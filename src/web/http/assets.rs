//! Styles and scripts, embedded and joined so that a phone's first visit takes few requests.

use std::sync::{LazyLock, OnceLock};

use axum::{
    extract::Path,
    http::header,
    response::{IntoResponse, Response},
};
use sha2::{Digest, Sha256};

use super::gzip::Packed;
use crate::web::problem::Problem;

macro_rules! joined {
    ($($file:literal),*) => { concat!($(include_str!(concat!("../../../static/", $file))),*) };
}

const ASSETS: [(&str, &str); 12] = [
    (
        "app.css",
        joined!(
            "css/base.css",
            "css/board.css",
            "css/turn.css",
            "css/so-far.css",
            "css/bracket.css",
            "css/figures.css",
            "css/phone.css",
            "css/table.css",
            "css/take-home.css",
            "css/felt.css",
            "css/wide.css"
        ),
    ),
    (
        "screen.css",
        joined!(
            "css/stage/frame.css",
            "css/stage/before-play.css",
            "css/stage/games.css",
            "css/stage/ceremonies.css",
            "css/stage/debrief.css",
            "css/map-picture.css",
            "css/stage/own-pace.css",
            "css/program.css",
            "css/stage/league.css",
            "css/stage/path.css"
        ),
    ),
    (
        "teacher.css",
        joined!(
            "css/teacher.css",
            "css/review.css",
            "css/classes.css",
            "css/course.css",
            "css/lead.css",
            "css/program.css",
            "css/map-picture.css",
            "css/print.css"
        ),
    ),
    // A student needs these only once they have joined, so they stay out of a first visit.
    (
        "seat.css",
        joined!(
            "css/map.css",
            "css/map-picture.css",
            "css/program.css",
            "css/path.css",
            "css/lead.css"
        ),
    ),
    ("learn.js", joined!("js/learn.js", "js/map.js")),
    ("map.js", joined!("js/map.js")),
    ("robot.css", joined!("css/robot.css", "css/program.css")),
    ("robot.js", joined!("js/robot-editor.js", "js/robot-draft.js")),
    ("rtl.css", joined!("css/rtl.css")),
    (
        "app.js",
        joined!(
            "js/page.js",
            "vendor/idiomorph.min.js",
            "js/live.js",
            "js/heartbeat.js",
            "js/digits.js",
            "js/picker.js",
            "js/touch.js",
            "js/fit-board.js",
            "js/moments.js",
            "js/presses.js",
            "js/countdown.js",
            "js/print.js",
            "js/language.js",
            "js/started.js"
        ),
    ),
    (
        "teacher.js",
        joined!(
            "js/keys.js",
            "js/replay.js",
            "js/preview.js",
            "js/reread.js",
            "js/copy.js",
            "js/time-zone.js",
            "js/stay-awake.js"
        ),
    ),
    (
        "screen.js",
        joined!(
            "js/keys.js",
            "js/stage.js",
            "js/confirm.js",
            "js/sound.js",
            "js/fit-answer.js",
            "js/league.js",
            "js/stay-awake.js"
        ),
    ),
];

/// Changes whenever any asset does, so that browsers can keep them for good.
pub(crate) fn version() -> &'static str {
    static VERSION: LazyLock<String> = LazyLock::new(|| {
        let hash = ASSETS.iter().fold(Sha256::new(), |hash, (_, text)| hash.chain_update(text));
        hash.finalize().iter().take(4).map(|byte| format!("{byte:02x}")).collect()
    });
    &VERSION
}

pub(crate) async fn serve(
    Path((_version, name)): Path<(String, String)>,
) -> Result<Response, Problem> {
    static PACKED: [OnceLock<Packed>; ASSETS.len()] = [const { OnceLock::new() }; ASSETS.len()];
    let place = ASSETS.iter().position(|(known, _)| *known == name).ok_or(Problem::NotFound)?;
    let body = PACKED[place].get_or_init(|| Packed::tightly(ASSETS[place].1));
    let kind = if name.ends_with(".css") { "text/css" } else { "text/javascript" };
    let headers = [
        (header::CONTENT_TYPE, format!("{kind}; charset=utf-8")),
        (header::CACHE_CONTROL, "public, max-age=31536000, immutable".to_owned()),
    ];
    Ok((headers, body.clone()).into_response())
}
