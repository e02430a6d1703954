//! Setting up a room, or the next activity in one. Every field has a default.

pub(crate) mod boards;
pub(crate) mod print;

use askama::Template;
use axum::response::Response;

use super::room::commands::turn_rules;
use crate::{
    bracket::Format,
    nim::{Setup, named_boards},
    room::{
        ActivityId, Command, DEFAULT_TEAMS, ExperimentPlan, Length, Lesson, NewRoom, Options,
        PairsPlan, Plan, PracticePlan, TeacherCommand, Topic, TournamentPlan,
    },
    store::{ClassList, TeacherId},
    view::Answer,
    web::{
        access::{auth::Teacher, room::OwnRoom},
        app::AppState,
        forms::{Fields, unreadable},
        page::Page,
        problem::Problem,
        ui,
    },
    words,
};

struct BoardChoice {
    value: String,
    name: String,
    setup: Setup,
}

/// The room that the activity is for, if it exists already.
struct Continuing {
    path: String,
    after: ActivityId,
    teams: usize,
    interrupts: bool,
}

#[derive(Template)]
#[template(path = "teacher/set_up/page.html")]
struct SetUpPage {
    page: Page,
    fields: Fields,
    boards: Vec<BoardChoice>,
    lists: Vec<ClassList>,
    room: Option<Continuing>,
}

impl SetUpPage {
    fn lesson(&self) -> Lesson {
        self.fields.variant("lesson").ok().flatten().unwrap_or_default()
    }

    /// A practice ladder is played in the order of this list, so its usual boards come first.
    fn choices(&self) -> Vec<&BoardChoice> {
        let mut choices: Vec<&BoardChoice> = self.boards.iter().collect();
        if self.lesson() == Lesson::Practice {
            let ladder = PracticePlan::default().boards;
            choices.sort_by_key(|choice| {
                ladder.iter().position(|rung| *rung == choice.setup).unwrap_or(ladder.len())
            });
        } else {
            // One that arrives already picked would otherwise be out of sight.
            choices.sort_by_key(|choice| !self.is_picked(choice));
        }
        choices
    }

    fn is_picked(&self, choice: &BoardChoice) -> bool {
        match self.lesson() {
            _ if self.fields.has("board") => {
                self.fields.all("board").any(|value| value == choice.value)
            }
            Lesson::Practice => PracticePlan::default().boards.contains(&choice.setup),
            _ => choice.value == self.boards[0].value,
        }
    }

    fn action(&self) -> String {
        self.page.url(
            self.room
                .as_ref()
                .map_or("/teacher/new".to_owned(), |room| format!("{}/next", room.path)),
        )
    }

    /// How long the format would take with what has been filled in so far, if it can be played.
    fn length(&self, format: Format) -> Option<Length> {
        let typed =
            || self.fields.optional("teams").ok().map(|teams| teams.unwrap_or(DEFAULT_TEAMS));
        let teams = self.room.as_ref().map(|room| room.teams).or_else(typed)?;
        TournamentPlan { format, ..tournament(&self.fields, &self.boards).unwrap_or_default() }
            .length(teams)
    }
}

async fn boards(app: &AppState, teacher: &TeacherId) -> Result<Vec<BoardChoice>, Problem> {
    let named = named_boards().iter().map(|named| BoardChoice {
        value: named.id.to_owned(),
        name: words::board_name(&named.setup),
        setup: named.setup.clone(),
    });
    let saved = app.store.saved_boards(teacher).await?.into_iter().map(|saved| BoardChoice {
        value: format!("saved-{}", saved.id),
        name: saved.name,
        setup: saved.setup,
    });
    Ok(named.chain(saved).collect())
}

/// With the games that this room's students have invented.
async fn boards_for(app: &AppState, room: &OwnRoom) -> Result<Vec<BoardChoice>, Problem> {
    let mut boards = boards(app, &room.live.teacher).await?;
    for answer in room.live.read(Answer::all) {
        if let Topic::Invention { setup, .. } = answer.topic {
            boards.push(BoardChoice {
                value: format!("invented-{}", answer.id),
                name: words::board_name(&setup),
                setup,
            });
        }
    }
    Ok(boards)
}

fn picked(fields: &Fields, field: &str, boards: &[BoardChoice]) -> Result<Vec<Setup>, Problem> {
    let find = |value: &str| {
        let found = boards.iter().find(|board| board.value == value);
        found.map(|board| board.setup.clone()).ok_or_else(|| unreadable(field, value))
    };
    fields.all(field).filter(|value| !value.is_empty()).map(find).collect()
}

fn plan(fields: &Fields, boards: &[BoardChoice]) -> Result<Plan, Problem> {
    Ok(match fields.variant("lesson")?.unwrap_or_default() {
        Lesson::Tournament => Plan::Tournament(tournament(fields, boards)?),
        Lesson::Practice if fields.has("board") => {
            Plan::Practice(PracticePlan { boards: picked(fields, "board", boards)? })
        }
        Lesson::Practice => Plan::Practice(PracticePlan::default()),
        Lesson::Pairs => Plan::Pairs(PairsPlan::default()),
        Lesson::Experiment => Plan::Experiment(ExperimentPlan::new(
            fields.variant("design")?.unwrap_or_default(),
            picked(fields, "board", boards)?.pop().unwrap_or_default(),
            fields.optional("games")?,
            fields.optional("thinking")?,
        )),
    })
}

fn hint(fields: &Fields) -> String {
    fields.text_or("hint", words::default_hint()).to_owned()
}

fn tournament(fields: &Fields, boards: &[BoardChoice]) -> Result<TournamentPlan, Problem> {
    Ok(TournamentPlan {
        setup: picked(fields, "board", boards)?.pop().unwrap_or_default(),
        final_setup: picked(fields, "final_board", boards)?.pop(),
        fresh_starts: fields.has("fresh_starts"),
        format: fields.variant("format")?.unwrap_or_default(),
        turns: turn_rules(fields)?,
        talk_seconds: fields.optional("talk")?,
    })
}

pub(crate) async fn show_new_room(
    app: AppState,
    page: Page,
    Teacher(teacher): Teacher,
    fields: Fields,
) -> Result<Response, Problem> {
    let boards = boards(&app, &teacher).await?;
    let lists = app.store.lists(&teacher).await?;
    Ok(page.show(|page| SetUpPage { page, fields, boards, lists, room: None }))
}

pub(crate) async fn open_room(
    app: AppState,
    page: Page,
    Teacher(teacher): Teacher,
    fields: Fields,
) -> Result<Response, Problem> {
    let boards = boards(&app, &teacher).await?;
    let opened = async {
        let list = match fields.optional("list")? {
            Some(list) => Some(app.store.pupils(&teacher, list).await?)
                .filter(|pupils| !pupils.is_empty())
                .ok_or_else(|| unreadable("list", fields.text("list")))?,
            None => Vec::new(),
        };
        let new = NewRoom {
            list,
            title: fields.text("title").to_owned(),
            prize: fields.text("prize").to_owned(),
            teams: fields.optional("teams")?.unwrap_or(DEFAULT_TEAMS),
            options: Options { nicknames: fields.has("nicknames"), ..Options::default() },
            plan: plan(&fields, &boards)?,
            hint: hint(&fields),
        };
        Ok(app.rooms.create(&teacher, new).await?)
    };
    Ok(match opened.await {
        Ok(code) => page.redirect(format!("/teacher/rooms/{code}")),
        Err(problem) => {
            show_new_room(app, page.refused(problem)?, Teacher(teacher), fields).await?
        }
    })
}

pub(crate) async fn show_next(
    app: AppState,
    page: Page,
    room: OwnRoom,
    fields: Fields,
) -> Result<Response, Problem> {
    let boards = boards_for(&app, &room).await?;
    let continuing = room.live.read(|state| Continuing {
        path: room.path(),
        after: state.activity().id,
        teams: state.teams().len(),
        interrupts: state.running_games().next().is_some(),
    });
    Ok(page.show(|page| SetUpPage {
        page,
        fields,
        boards,
        lists: Vec::new(),
        room: Some(continuing),
    }))
}

pub(crate) async fn open_next(
    app: AppState,
    page: Page,
    room: OwnRoom,
    fields: Fields,
) -> Result<Response, Problem> {
    let opened = async {
        let plan = plan(&fields, &boards_for(&app, &room).await?)?;
        let command = TeacherCommand::OpenActivity {
            after: fields.required("activity")?,
            plan: Box::new(plan),
            hint: hint(&fields),
        };
        Ok(room.live.send(Command::Teacher(command)).await?)
    };
    match opened.await {
        Ok(_) => Ok(page.redirect(room.path())),
        Err(problem) => show_next(app, page.refused(problem)?, room, fields).await,
    }
}
