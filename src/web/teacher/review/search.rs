//! Across rooms: finding games, and comparing the rooms that played one board.

use askama::Template;
use axum::response::Response;
use serde::Deserialize;
use url::form_urlencoded;

use crate::{
    insight::Unit,
    live::LiveError,
    nim::{Board, Setup},
    room::{BoardNames, comparable},
    say,
    store::{FoundGame, FoundGames, GameSearch, Paged, TeacherId},
    text::{Language, Text},
    view::ComparedRoom,
    web::{
        access::auth::Teacher,
        app::{App, AppState},
        forms::{Flag, Form},
        page::Page,
        problem::Problem,
        ui::{self, PageNumber},
    },
};

const MOST_STUDENTS_TO_PICK: usize = 12;
const MOST_MATCHED_IN_A_ROW: usize = 6;

#[derive(Default, Deserialize)]
#[serde(default)]
struct SearchFields {
    room: String,
    team: String,
    student: String,
    /// `student` is the whole of a name.
    exact: Flag,
}

#[derive(Deserialize)]
struct BoardField {
    /// The chosen board, as JSON. Other forms send several under this name, and here only the first counts.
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
    names: BoardNames,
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
        exact: fields.exact.is_set(),
        board: chosen.as_ref(),
    };
    let FoundGames { games, students } =
        app.store.find_games(&teacher, &search, page_number).await?;
    let played = app.store.played_boards(&teacher).await?;
    let boards = BoardChoice { played, names: app.store.board_names(&teacher).await?, chosen };
    Ok(page.show(|page| SearchPage { page, query, fields, boards, games, students }))
}

#[derive(Template)]
#[template(path = "teacher/review/search.html")]
struct SearchPage {
    page: Page,
    query: Form,
    fields: SearchFields,
    boards: BoardChoice,
    games: Paged<FoundGame>,
    students: Vec<String>,
}

/// Narrows the search to one of the students whose names matched.
struct StudentButton<'a> {
    name: &'a str,
    query: String,
    is_chosen: bool,
}

#[derive(Template)]
#[template(path = "teacher/review/search/side.html")]
struct FoundSide<'a> {
    t: &'a Language,
    name: Text,
    has_won: bool,
}

impl SearchPage {
    /// None unless there is a choice to make.
    fn student_buttons(&self) -> Vec<StudentButton<'_>> {
        if self.students.len() < 2 {
            return Vec::new();
        }
        let typed = comparable(&self.fields.student);
        let mut buttons = Vec::new();
        for name in self.students.iter().take(MOST_STUDENTS_TO_PICK) {
            let is_chosen = self.fields.exact.is_set() && comparable(name) == typed;
            buttons.push(StudentButton { name, query: self.query_for(name), is_chosen });
        }
        buttons
    }

    fn query_for(&self, student: &str) -> String {
        let is_replaced = |field: &str| matches!(field, "student" | "exact" | "page");
        let kept = self.query.pairs().iter().filter(|(field, _)| !is_replaced(field));
        form_urlencoded::Serializer::new(String::new())
            .extend_pairs(kept)
            .append_pair("student", student)
            .append_pair("exact", "on")
            .finish()
    }

    fn matched(&self, game: &FoundGame) -> Text {
        let t = self.page.t;
        let names = t.series(game.matched.iter().take(MOST_MATCHED_IN_A_ROW));
        match game.matched.len().saturating_sub(MOST_MATCHED_IN_A_ROW) {
            0 => t.search_matched(names),
            more => t.search_matched_and_more(names, more),
        }
    }

    fn sides(&self, game: &FoundGame) -> Text {
        self.page.t.versus(self.side(game, 0), self.side(game, 1))
    }

    fn side(&self, game: &FoundGame, side: u8) -> Text {
        let t = self.page.t;
        let (kind, name) = &game.sides[usize::from(side)];
        let name = match kind.as_str() {
            "computer" => t.player_computer(),
            "class" => t.player_class(),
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
    let boards = BoardChoice { played, names: app.store.board_names(&teacher).await?, chosen };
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
        let board = board.clone();
        match app.rooms.judge_stored(code, move |solved| solved.compared_on(&board)).await {
            // A room that cannot be read is left out. Its own page says what is wrong with it.
            Err(LiveError::Unreadable(_)) => {}
            compared => rooms.extend(compared?.flatten()),
        }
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
