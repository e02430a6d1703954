//! Across rooms: finding games, and comparing the rooms that played one board.

use askama::Template;
use axum::response::Response;
use serde::Deserialize;

use crate::{
    insight::Unit,
    nim::{Board, Setup},
    say,
    store::{FoundGame, GameSearch, Paged, TeacherId},
    text::{Language, Text},
    view::ComparedRoom,
    web::{
        access::auth::Teacher,
        analysis::analyse_copy,
        app::{App, AppState},
        forms::Form,
        page::Page,
        problem::Problem,
        ui::{self, PageNumber},
    },
};

#[derive(Default, Deserialize)]
#[serde(default)]
struct SearchFields {
    room: String,
    team: String,
    student: String,
}

#[derive(Deserialize)]
struct BoardField {
    /// As JSON. Other forms send several under this name, and here only the first counts.
    #[serde(default)]
    board: Vec<String>,
}

fn chosen_board(query: &Form) -> Result<Option<Board>, Problem> {
    let field: BoardField = query.read_verbatim()?;
    match field.board.first().map(String::as_str) {
        None | Some("") => Ok(None),
        Some(json) => {
            let board =
                serde_json::from_str(json).map_err(|_| Problem::bad_field("board", json))?;
            Ok(Some(board))
        }
    }
}

/// The boards that a teacher's rooms have played, as the options of a `<select>`.
struct BoardChoice {
    played: Vec<Setup>,
    chosen: Option<Board>,
}

impl BoardChoice {
    fn value_of(&self, setup: &Setup) -> String {
        serde_json::to_string(&setup.board).unwrap_or_default()
    }

    fn is_chosen(&self, setup: &Setup) -> bool {
        self.chosen.as_ref() == Some(&setup.board)
    }
}

pub(crate) async fn find_games(
    app: AppState,
    page: Page,
    Teacher(teacher): Teacher,
    query: Form,
) -> Result<Response, Problem> {
    let chosen = chosen_board(&query)?;
    let fields: SearchFields = query.read_verbatim()?;
    let page_number = query.read::<PageNumber>()?.get();
    let search = GameSearch {
        room: &fields.room,
        team: &fields.team,
        student: &fields.student,
        board: chosen.as_ref(),
    };
    let games = app.store.find_games(&teacher, &search, page_number).await?;
    let boards = BoardChoice { played: app.store.played_boards(&teacher).await?, chosen };
    Ok(page.show(|page| SearchPage { page, query, fields, boards, games }))
}

#[derive(Template)]
#[template(path = "teacher/review/search.html")]
struct SearchPage {
    page: Page,
    query: Form,
    fields: SearchFields,
    boards: BoardChoice,
    games: Paged<FoundGame>,
}

#[derive(Template)]
#[template(path = "teacher/review/search/side.html")]
struct FoundSide<'a> {
    t: &'a Language,
    name: Text,
    has_won: bool,
}

impl SearchPage {
    fn sides(&self, game: &FoundGame) -> Text {
        self.page.t.versus(self.side(game, 0), self.side(game, 1))
    }

    fn side(&self, game: &FoundGame, side: u8) -> Text {
        let t = self.page.t;
        let (kind, name) = &game.sides[usize::from(side)];
        let name = match kind.as_str() {
            "computer" => t.player_computer(),
            "teacher" => t.player_teacher(),
            _ => Text::typed(name),
        };
        Text::from_html(FoundSide { t, name, has_won: game.winner == Some(side) }.to_string())
    }
}

pub(crate) async fn compare(
    app: AppState,
    page: Page,
    Teacher(teacher): Teacher,
    query: Form,
) -> Result<Response, Problem> {
    let played = app.store.played_boards(&teacher).await?;
    let chosen = chosen_board(&query)?.or(played.first().map(|setup| setup.board.clone()));
    let page_number = query.read::<PageNumber>()?.get();
    let rooms = match &chosen {
        Some(board) => rooms_that_played(&app, &teacher, board, page_number).await?,
        None => Paged { items: Vec::new(), page: page_number, has_more: false },
    };
    let boards = BoardChoice { played, chosen };
    Ok(page.show(|page| ComparePage { page, query, boards, rooms }))
}

async fn rooms_that_played(
    app: &App,
    teacher: &TeacherId,
    board: &Board,
    page_number: u32,
) -> Result<Paged<ComparedRoom>, Problem> {
    let codes = app.store.rooms_that_played(teacher, board, page_number).await?;
    let mut rooms = Vec::new();
    for code in codes.items {
        // A room that cannot be read is left out. Its own page says what is wrong with it.
        let Ok(Some(stored)) = app.store.load_room(code).await else { continue };
        let board = board.clone();
        let compared = analyse_copy(app, stored.room, move |room, solvers| {
            Ok(ComparedRoom::of(room, &board, solvers))
        });
        rooms.extend(compared.await?);
    }
    Ok(Paged { items: rooms, page: page_number, has_more: codes.has_more })
}

#[derive(Template)]
#[template(path = "teacher/review/compare.html")]
struct ComparePage {
    page: Page,
    query: Form,
    boards: BoardChoice,
    rooms: Paged<ComparedRoom>,
}
