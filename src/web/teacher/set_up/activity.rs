//! Setting up a room with its first activity, or the next activity in a room.

use askama::Template;
use axum::response::Response;
use serde::Deserialize;

use super::{
    fields::{ActivityFields, RoomFields},
    menu::{Menu, MenuItem, Picker},
    new_room::{self, chosen_class},
};
use crate::{
    map::BlankMap,
    nim::{ComputerLevel, Setup},
    path::World,
    robot,
    room::{
        ActivityId, ActivityType, BoardNames, Code, Command, Design, Length, NewRoom, PairsPlan,
        Plan, PlanChoices, PracticePlan, Roll, TeacherCommand, TeamPolicy, TournamentFormat,
        TournamentPlan,
    },
    say,
    store::{ClassList, TeacherId},
    text::{Language, Text},
    view::RoomSoFar,
    web::{
        access::{
            auth::Teacher,
            room::{OwnRoom, RoomToRun},
        },
        app::{App, AppState},
        confirm::Question,
        forms::Form,
        page::Page,
        problem::Problem,
        teacher::room::questions::question_before,
        ui,
    },
};

/// From this many students, five teams are too big to talk, and more teams make too many games.
const BIG_CLASS: usize = 50;

#[derive(Template)]
#[template(path = "teacher/set_up/page.html")]
struct SetUpPage {
    page: Page,
    /// The page's own address, to which its form is sent.
    here: String,
    destination: Destination,
    fields: ActivityFields,
    menu: Menu,
}

/// The room that the activity is for.
enum Destination {
    NewRoom { fields: RoomFields, lists: Vec<ClassList> },
    OpenRoom(RoomSoFar),
}

impl SetUpPage {
    fn lesson(&self) -> ActivityType {
        self.fields.lesson.chosen().unwrap_or_default()
    }

    /// The board, and what has been said of the room, go along to another lesson.
    fn link_to(&self, lesson: &ActivityType) -> String {
        // The boards that an activity opens with are no choice of the teacher's.
        let is_chosen = self.picked() != self.usual_boards();
        self.link_with(*lesson, if is_chosen { self.picked() } else { Vec::new() })
    }

    /// The picked boards in their order of play, each but the first with a link that moves it one place earlier.
    fn order_of_play(&self) -> Vec<(&Text, Option<String>)> {
        let picked: Vec<&MenuItem> = self
            .picker()
            .front
            .into_iter()
            .filter_map(|(item, is_picked)| is_picked.then_some(item))
            .collect();
        let link = |place: usize| {
            let mut ids: Vec<String> = picked.iter().map(|item| item.id.clone()).collect();
            ids.swap(place.checked_sub(1)?, place);
            Some(format!("{}#order", self.link_with(self.lesson(), ids)))
        };
        picked.iter().enumerate().map(|(place, item)| (&item.name, link(place))).collect()
    }

    fn link_with(&self, lesson: ActivityType, boards: Vec<String>) -> String {
        let mut query = url::form_urlencoded::Serializer::new(String::new());
        query.append_pair("lesson", &lesson.to_string());
        query.extend_pairs(boards.iter().filter(|id| !id.is_empty()).map(|id| ("board", id)));
        query.extend_pairs(
            self.fields.computer.chosen().map(|level| ("computer", level.to_string())),
        );
        query.extend_pairs(self.fields.by_team.is_set().then_some(("by_team", "on")));
        if let Destination::NewRoom { fields, .. } = &self.destination {
            let said = [("list", fields.list.text()), ("title", &fields.title)];
            query.extend_pairs(said.into_iter().filter(|(_, value)| !value.is_empty()));
            query.extend_pairs(fields.nicknames.is_set().then_some(("nicknames", "on")));
        }
        format!("{}?{}", self.here, query.finish())
    }

    fn heading(&self) -> Text {
        match self.destination {
            Destination::NewRoom { .. } => self.page.t.set_up_heading(),
            Destination::OpenRoom(_) => self.page.t.set_up_next_heading(),
        }
    }

    fn menu_legend(&self) -> Text {
        // A remote cannot open the page for inventing one.
        if self.page.is_remote {
            return self.page.t.set_up_games();
        }
        let legend = match self.lesson() {
            ActivityType::Practice | ActivityType::Map => self.page.t.set_up_choose_games(),
            _ => self.page.t.set_up_choose_game(),
        };
        let origin = match &self.destination {
            Destination::OpenRoom(room) => format!("room={}", room.code),
            Destination::NewRoom { fields, .. } => {
                fields.list.chosen().map(|list| format!("list={list}")).unwrap_or_default()
            }
        };
        legend.linking(self.page.url(format!("/teacher/boards?lesson={}&{origin}", self.lesson())))
    }

    fn menu_input_type(&self) -> &'static str {
        if matches!(self.lesson(), ActivityType::Practice | ActivityType::Map) {
            "checkbox"
        } else {
            "radio"
        }
    }

    fn picked(&self) -> Vec<String> {
        if self.fields.board.is_empty() { self.usual_boards() } else { self.fields.board.clone() }
    }

    fn picker(&self) -> Picker<'_> {
        let is_offered = |setup: &Setup| match self.lesson() {
            ActivityType::Map => BlankMap::exists_for(&setup.board),
            ActivityType::League => robot::check_board(&setup.board).is_ok(),
            _ => true,
        };
        self.menu.picker(self.page.t, &self.picked(), is_offered)
    }

    fn usual_boards(&self) -> Vec<String> {
        if self.lesson() == ActivityType::Practice {
            self.menu.ids_of(&PracticePlan::default().boards)
        } else {
            self.menu.ids_of(&[Setup::default()])
        }
    }

    /// The size of the class, if it is so big that playing all together suits it better.
    fn big_class(&self) -> Option<usize> {
        let students = match &self.destination {
            Destination::NewRoom { fields, .. } => fields.class_size,
            Destination::OpenRoom(room) => room.students,
        };
        (students >= BIG_CLASS).then_some(students)
    }

    fn describe_length(&self, format: TournamentFormat) -> Text {
        match self.length(format) {
            Some(length) if format == TournamentFormat::Together => {
                self.page.t.set_up_together_length(length.minutes)
            }
            Some(length) => self.page.t.set_up_length(length.games, length.rounds, length.minutes),
            None => self.page.t.set_up_team_range(format.max_teams()),
        }
    }

    /// How long the format would take with what has been filled in so far, if it can be played.
    fn length(&self, format: TournamentFormat) -> Option<Length> {
        let teams = match &self.destination {
            Destination::NewRoom { fields, .. } => fields.team_count().ok()?,
            Destination::OpenRoom(room) => room.teams,
        };
        let plan = match self.fields.choices(&self.menu).map(PlanChoices::into_plan) {
            Ok(Plan::Tournament(plan)) => plan,
            _ => TournamentPlan::usual_lesson(),
        };
        TournamentPlan { format, ..plan }.length(teams)
    }
}

fn about_level(t: &Language, level: &ComputerLevel) -> Text {
    match level {
        ComputerLevel::Beginner => t.set_up_computer_beginner(),
        ComputerLevel::Learner => t.set_up_computer_learner(),
        ComputerLevel::Perfect => t.set_up_computer_perfect(),
    }
}

async fn menu_for_new_room(app: &App, t: &Language, teacher: &TeacherId) -> Result<Menu, Problem> {
    Ok(Menu::new(t, app.store.saved_boards(teacher).await?, &[]))
}

pub(crate) async fn show_new_room(
    app: AppState,
    page: Page,
    Teacher(teacher): Teacher,
    form: Form,
) -> Result<Response, Problem> {
    let here = page.url("/teacher/new");
    let menu = menu_for_new_room(&app, page.t, &teacher).await?;
    let lists = app.store.lists(&teacher).await?;
    let mut room: RoomFields = form.read()?;
    let class = chosen_class(&app, &teacher, &room).await.unwrap_or_default();
    room.class_size = class.as_ref().map_or(0, |roll| roll.pupils.len());
    room.groups = class.as_ref().and_then(Roll::team_count);
    let destination = Destination::NewRoom { fields: room, lists };
    let fields = ActivityFields::read(&form)?;
    Ok(page.show(|page| SetUpPage { page, here, destination, fields, menu }))
}

pub(crate) async fn open_room(
    app: AppState,
    page: Page,
    Teacher(teacher): Teacher,
    form: Form,
) -> Result<Response, Problem> {
    match create_room(&app, page.t, &teacher, &form).await {
        Ok(code) => Ok(page.redirect(format!("/teacher/rooms/{code}"))),
        Err(problem) => show_new_room(app, page.refused(problem)?, Teacher(teacher), form).await,
    }
}

async fn create_room(
    app: &App,
    t: &'static Language,
    teacher: &TeacherId,
    form: &Form,
) -> Result<Code, Problem> {
    let menu = menu_for_new_room(app, t, teacher).await?;
    let room: RoomFields = form.read()?;
    let activity = ActivityFields::read(form)?;
    let plan = activity.choices(&menu)?.into_plan();
    let subject = match &plan {
        Plan::Tournament(plan) => {
            say::board_name_in(t, &menu.names_of(&activity.board), &plan.setup)
        }
        other => say::lesson(t, &other.activity_type()),
    };
    let new = NewRoom { hint: activity.hint(t), ..room.new_room(plan)? };
    let code = new_room::create(app, t, teacher, &room, subject, new).await?;
    name_boards(app, code, menu.names_of(&activity.board)).await?;
    Ok(code)
}

pub(in crate::web) async fn name_boards(
    app: &App,
    code: Code,
    names: BoardNames,
) -> Result<(), Problem> {
    if !names.0.is_empty() {
        let live = app.rooms.get(code).await?;
        live.send(Command::Teacher(TeacherCommand::NameBoards(names))).await?;
    }
    Ok(())
}

pub(crate) async fn show_next(
    app: AppState,
    page: Page,
    RoomToRun(room): RoomToRun,
    form: Form,
) -> Result<Response, Problem> {
    let here = page.url(format!("{}/next", room.path()));
    let saved = app.store.saved_boards(&room.live.teacher).await?;
    let so_far = room.live.view(|views| views.so_far());
    let menu = Menu::new(page.t, saved, &so_far.inventions);
    let destination = Destination::OpenRoom(so_far);
    let fields = ActivityFields::read(&form)?;
    Ok(page.show(|page| SetUpPage { page, here, destination, fields, menu }))
}

pub(crate) async fn open_next(
    app: AppState,
    page: Page,
    RoomToRun(room): RoomToRun,
    form: Form,
) -> Result<Response, Problem> {
    match open_activity(&app, page.t, &room, &form).await {
        Ok(None) => Ok(page.redirect(room.path())),
        Ok(Some(question)) => {
            let back = room.path();
            Ok(question.ask(page, &form, &format!("{back}/next"), &back))
        }
        Err(problem) => show_next(app, page.refused(problem)?, RoomToRun(room), form).await,
    }
}

/// The activity that the teacher saw, so that a form which is sent twice opens only one more.
#[derive(Deserialize)]
struct SeenActivity {
    activity: ActivityId,
}

/// Returns a question instead, if the teacher has to be asked first.
async fn open_activity(
    app: &App,
    t: &Language,
    room: &OwnRoom,
    form: &Form,
) -> Result<Option<Question>, Problem> {
    let saved = app.store.saved_boards(&room.live.teacher).await?;
    let menu = Menu::new(t, saved, &room.live.view(|views| views.so_far()).inventions);
    let fields = ActivityFields::read(form)?;
    let plan = Box::new(fields.choices(&menu)?.into_plan());
    let seen: SeenActivity = form.read()?;
    let command = TeacherCommand::OpenActivity { after: seen.activity, plan, hint: fields.hint(t) };
    if let Some(question) = question_before(t, room, form, &command) {
        return Ok(Some(question));
    }
    app.upkeep.follow_class(&room.live, None).await?;
    room.live.send(Command::Teacher(command)).await?;
    name_boards(app, room.code, menu.names_of(&fields.board)).await?;
    Ok(None)
}
