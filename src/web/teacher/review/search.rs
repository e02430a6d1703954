//! Across rooms: finding games, and comparing the rooms that played one board.

use askama::Template;
use axum::response::Response;

use crate::{
    insight::{Finding, Unit},
    nim::{Board, Setup},
    room::{Code, Millis},
    store::{FoundGame, GameSearch, Paged},
    view::ClassReview,
    web::{
        access::auth::Teacher,
        analysis::analyse_copy,
        app::AppState,
        forms::{Fields, unreadable},
        page::Page,
        problem::Problem,
        ui,
    },
    words,
};

#[derive(Template)]
#[template(path = "teacher/review/search.html")]
struct SearchPage {
    page: Page,
    query: Fields,
    boards: Vec<Setup>,
    board: Option<Board>,
    games: Paged<FoundGame>,
}

struct Compared {
    code: Code,
    title: String,
    opened_at: Millis,
    class: ClassReview,
}

#[derive(Template)]
#[template(path = "teacher/review/compare.html")]
struct ComparePage {
    page: Page,
    query: Fields,
    boards: Vec<Setup>,
    board: Option<Board>,
    rooms: Paged<Compared>,
}

fn board_key(board: &Board) -> String {
    serde_json::to_string(board).unwrap_or_default()
}

fn is_chosen(board: &Option<Board>, setup: &Setup) -> bool {
    board.as_ref() == Some(&setup.board)
}

fn chosen_board(query: &Fields) -> Result<Option<Board>, Problem> {
    let key = query.get("board").filter(|key| !key.is_empty());
    key.map(|key| serde_json::from_str(key).map_err(|_| unreadable("board", key))).transpose()
}

pub(crate) async fn find_games(
    app: AppState,
    page: Page,
    Teacher(teacher): Teacher,
    query: Fields,
) -> Result<Response, Problem> {
    let board = chosen_board(&query)?;
    let [room, team, student] = ["room", "team", "student"].map(|name| query.text(name));
    let search = GameSearch { room, team, student, board: board.as_ref() };
    let games = app.store.find_games(&teacher, &search, query.page()?).await?;
    let boards = app.store.played_boards(&teacher).await?;
    Ok(page.show(|page| SearchPage { page, query, boards, board, games }))
}

pub(crate) async fn compare(
    app: AppState,
    page: Page,
    Teacher(teacher): Teacher,
    query: Fields,
) -> Result<Response, Problem> {
    let boards = app.store.played_boards(&teacher).await?;
    let board = chosen_board(&query)?.or(boards.first().map(|setup| setup.board.clone()));
    let mut rooms = Paged { items: Vec::new(), page: query.page()?, has_more: false };
    if let Some(board) = &board {
        let codes = app.store.rooms_that_played(&teacher, board, rooms.page).await?;
        rooms.has_more = codes.has_more;
        for code in codes.items {
            // A room that cannot be read says so on its own page, and is no reason to lose the rest.
            let Ok(Some(stored)) = app.store.load_room(code).await else { continue };
            let board = board.clone();
            let compared = analyse_copy(&app, stored.room, move |room, solvers| {
                let (title, opened_at) = (room.title.clone(), room.opened_at);
                Ok(ClassReview::of_board(room, &board, solvers).map(|class| Compared {
                    code,
                    title,
                    opened_at,
                    class,
                }))
            });
            rooms.items.extend(compared.await?);
        }
    }
    Ok(page.show(|page| ComparePage { page, query, boards, board, rooms }))
}
