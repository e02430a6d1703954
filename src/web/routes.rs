//! Every route. Who may use one shows in its handler's signature.

use std::sync::Arc;

use axum::{
    Router,
    extract::DefaultBodyLimit,
    routing::{get, post},
};

use super::{
    activities::{experiment, homework, league, pairs, practice, tournament},
    api::{self, export},
    app::App,
    http::assets,
    languages, map,
    owner::{addresses, backups, colleagues, names},
    path,
    play::{any_game, table_page},
    problem::Problem,
    projector, robot,
    student::{self, join, recover, seat},
    teacher::{
        classes::{self, list, marks, upload},
        course, dashboard, devices, passwords,
        review::{self, replay, search},
        room::{self, answers, edit, erase},
        set_up::{activity, boards, print},
        settings, sign_in, try_it,
    },
};
use crate::sheets::roster::MAX_FILE;

/// A class list's rows grow when a form encodes them.
pub(crate) const MAX_UPLOAD: usize = 4 * MAX_FILE;
const UPLOAD: DefaultBodyLimit = DefaultBodyLimit::max(MAX_UPLOAD);

pub(crate) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/healthz", get(async || "ok"))
        .route("/static/{version}/{name}", get(assets::serve))
        .route("/language", get(languages::show).post(languages::choose))
        // Students and the projector
        .route("/", get(join::front).post(join::enter_code))
        .route("/card", get(student::card::show).post(student::card::act))
        .route("/j/{code}", get(join::show).post(join::join))
        .route("/j/{code}/recover", get(recover::show).post(recover::recover))
        .route("/r/{code}/{seat}", get(seat::show).post(seat::act))
        .route("/r/{code}/{seat}/review", get(student::review::show))
        .route("/r/{code}/{seat}/write", get(student::write::show).post(student::write::save))
        .route("/r/{code}/{seat}/plan", get(tournament::plan::show).post(tournament::plan::save))
        .route("/r/{code}/{seat}/invent", get(practice::invent::show).post(practice::invent::play))
        .route("/r/{code}/{seat}/sheet", get(pairs::sheet::show))
        .route("/r/{code}/{seat}/robot", get(robot::page::show).post(robot::page::save))
        .route("/map", get(map::visitor::show))
        .route("/play", get(any_game::choose))
        .route("/learn", get(path::visitor::show_trail).post(path::visitor::change_learner))
        .route("/learn/{level}", get(path::visitor::show_level).post(path::visitor::act))
        .route("/play/{board}", get(table_page::for_visitor))
        .route("/screen/{code}", get(projector::show).post(projector::act))
        // The teacher
        .route("/teacher", get(dashboard::show))
        .route("/teacher/sign-in", get(sign_in::with_link).post(passwords::sign_in_with_password))
        .route(
            "/teacher/invitation",
            get(passwords::show_invitation).post(passwords::accept_invitation),
        )
        .route("/teacher/sign-out", post(sign_in::sign_out))
        .route(
            "/teacher/phone",
            get(devices::offer_phone_code).post(devices::show_or_hide_phone_code),
        )
        .route("/teacher/sign-in/code", post(sign_in::with_code))
        .route("/teacher/devices", get(devices::show).post(devices::sign_out))
        .route("/teacher/try", get(try_it::show))
        .route("/try/{code}", get(try_it::arrive))
        .route("/teacher/settings", get(settings::show))
        .route("/teacher/time-zone", post(settings::set_time_zone))
        .route("/teacher/boards", get(boards::show).post(boards::save))
        .route("/teacher/boards/{board}/delete", post(boards::delete))
        .route("/teacher/lessons", get(course::overview::show))
        .route("/teacher/lessons/{lesson}", get(course::notes::show).post(course::open::open))
        .route("/teacher/lessons/{lesson}/worksheet", get(course::notes::worksheet))
        .route("/teacher/new", get(activity::show_new_room).post(activity::open_room))
        .route("/teacher/rooms/{code}", get(room::show).post(room::act))
        .route("/teacher/rooms/{code}/next", get(activity::show_next).post(activity::open_next))
        .route("/teacher/rooms/{code}/seats/{seat}", get(edit::show_seat).post(edit::save_seat))
        .route("/teacher/rooms/{code}/teams/{team}", get(edit::show_team).post(edit::save_team))
        .route("/teacher/rooms/{code}/games/{game}", get(replay::show))
        .route("/teacher/rooms/{code}/table", get(table_page::for_teacher))
        .route("/teacher/rooms/{code}/review", get(review::class::show))
        .route("/teacher/rooms/{code}/review/{seat}", get(review::student::show))
        .route("/teacher/rooms/{code}/report", get(review::class::report))
        .route("/teacher/rooms/{code}/export/{file}", get(export::download))
        .route("/teacher/rooms/{code}/answers", get(answers::show))
        .route("/teacher/rooms/{code}/robots", get(league::list::show))
        .route("/teacher/rooms/{code}/results", get(experiment::results::show))
        .route("/teacher/print", get(print::show))
        .route("/teacher/games", get(search::find_games))
        .route("/teacher/compare", get(search::compare))
        .route("/teacher/rooms/{code}/erase", post(erase::erase))
        .route("/teacher/rooms/{code}/delete", post(erase::delete_room))
        .route("/teacher/lists", get(upload::show).post(upload::upload).layer(UPLOAD))
        .route("/teacher/list-preview", post(upload::confirm).layer(UPLOAD))
        .route("/teacher/lists/{list}", get(list::show).post(classes::commands::act).layer(UPLOAD))
        .route("/teacher/lists/{list}/export/{file}", get(classes::export::download))
        .route(
            "/teacher/lists/{list}/homework",
            get(homework::set_up::show).post(homework::set_up::set),
        )
        .route("/teacher/lists/{list}/marks", get(marks::show).post(marks::upload).layer(UPLOAD))
        .route("/teacher/lists/{list}/marks/file", post(marks::download).layer(UPLOAD))
        // The owner
        .route("/teacher/network", get(addresses::show).post(addresses::choose))
        .route("/teacher/free-play", post(settings::set_free_play))
        .route("/teacher/password", get(passwords::show_owners).post(passwords::set_owners))
        .route("/teacher/names", get(names::show).post(names::save))
        .route("/teacher/colleagues", get(colleagues::show).post(colleagues::act))
        .route("/teacher/backups", get(backups::show).post(backups::make))
        .route("/teacher/backups/{file}", get(backups::download))
        .route("/teacher/backups/{file}/delete", post(backups::delete))
        // Scripts
        .route("/api/v1/openapi.json", get(api::description::describe))
        .route("/api/v1/rosters/preview", post(api::rosters::preview_roster).layer(UPLOAD))
        .route("/api/v1/robots/trial", post(api::robots::trial))
        .route("/api/v1/rooms", post(api::rooms::open_room))
        .route("/api/v1/rooms/{code}/seats", post(api::seats::take_seat))
        .route("/api/v1/rooms/{code}/start", post(api::rooms::start))
        .route("/api/v1/rooms/{code}/check", post(api::rooms::check))
        .route("/api/v1/rooms/{code}/gradebook", post(api::gradebook::add_marks).layer(UPLOAD))
        .route("/api/v1/rooms/{code}/view", get(api::seats::view))
        .route("/api/v1/rooms/{code}/games", get(api::rooms::games))
        .route("/api/v1/rooms/{code}/games/{game}/order", post(api::turns::order))
        .route("/api/v1/rooms/{code}/games/{game}/proposals", post(api::turns::propose))
        .route("/api/v1/rooms/{code}/games/{game}/moves", post(api::turns::play))
        .route("/api/v1/rooms/{code}/export/{file}", get(export::download))
        .fallback(async || Problem::NotFound)
}
