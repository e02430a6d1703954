//! Setting a homework for a class, which opens a room for it.

use askama::Template;
use axum::response::Response;
use serde::Deserialize;

use crate::{
    insight::plan_homework_check,
    live,
    nim::Setup,
    path::World,
    room::Hint,
    room::{DEFAULT_TEAMS, Field, HomeworkPlan, NewRoom, Options, Plan},
    say,
    store::ClassList,
    text::Language,
    web::{
        access::class::OwnClass,
        app::{App, AppState},
        forms::{Entered, Flag, Form, due},
        page::Page,
        problem::Problem,
        teacher::set_up::{
            activity::name_boards,
            menu::{Menu, Picker},
        },
        ui,
    },
};

#[derive(Default, Deserialize)]
#[serde(default)]
struct HomeworkFields {
    title: String,
    instructions: String,
    /// It has not been sent if the form is new.
    due: Entered<String>,
    board: Vec<String>,
    beat: Flag,
    check: Flag,
    invent: Flag,
    prove: Flag,
    robot: Flag,
    /// The world of the path to go through, if any.
    world: Entered<World>,
    tap_names: Flag,
    /// A lesson suggested it. Its button is on several pages, and may be pressed on each.
    suggested: Flag,
}

#[derive(Template)]
#[template(path = "activities/homework/set_up.html")]
struct HomeworkPage {
    page: Page,
    list_url: String,
    list: ClassList,
    fields: HomeworkFields,
    menu: Menu,
    is_reachable: bool,
}

impl HomeworkPage {
    fn due(&self) -> String {
        self.fields.due.text_or(&self.page.zone.day_of(live::now() + due::USUAL_TIME)).to_owned()
    }

    fn is_new(&self) -> bool {
        !self.fields.due.was_sent()
    }

    fn picker(&self) -> Picker<'_> {
        self.menu.picker(self.page.t, &self.picked(), |_| true)
    }

    fn picked(&self) -> Vec<String> {
        if self.is_new() {
            self.menu.ids_of(&[Setup::default()])
        } else {
            self.fields.board.clone()
        }
    }
}

pub(crate) async fn show(
    app: AppState,
    page: Page,
    class: OwnClass,
    form: Form,
) -> Result<Response, Problem> {
    let menu = Menu::new(page.t, app.store.saved_boards(&class.teacher).await?, &[]);
    let fields = form.read()?;
    let list_url = page.url(class.path());
    let is_reachable = app.network.is_on_the_internet();
    Ok(page.show(|page| HomeworkPage {
        page,
        list_url,
        list: class.list,
        fields,
        menu,
        is_reachable,
    }))
}

pub(crate) async fn set(
    app: AppState,
    page: Page,
    class: OwnClass,
    form: Form,
) -> Result<Response, Problem> {
    match open_room(&app, page.t, &class, form.read()?).await {
        Ok(()) => Ok(page.redirect(class.path())),
        Err(problem) => show(app, page.refused(problem)?, class, form).await,
    }
}

async fn open_room(
    app: &App,
    t: &'static Language,
    class: &OwnClass,
    fields: HomeworkFields,
) -> Result<(), Problem> {
    let due = due::parse(fields.due.text(), &app.zone_of(&class.teacher).await?)?;
    if due < live::now() {
        return Err(Problem::DueInThePast);
    }
    let menu = Menu::new(t, app.store.saved_boards(&class.teacher).await?, &[]);
    let boards = boards(&menu, &fields)?;
    let names = menu.names_of(&fields.board);
    let mut check = None;
    if fields.check.is_set() {
        let boards = boards.clone();
        let plan = app.offload(move || plan_homework_check(&boards, &mut rand::rng())).await??;
        check = Some((plan, uuid::Builder::from_random_bytes(rand::random()).into_uuid()));
    }
    let world = fields.world.parse("world")?;
    let needs_cards = !fields.tap_names.is_set();
    let plan = HomeworkPlan {
        boards,
        needs_cards,
        due,
        beat_boards: fields.beat.is_set(),
        check,
        invent: fields.invent.is_set(),
        prove: fields.prove.is_set(),
        robot: fields.robot.is_set(),
        levels: world.into_iter().flat_map(World::levels).map(|level| level.id.clone()).collect(),
    };
    let title = if !fields.title.is_empty() {
        fields.title
    } else if plan.beat_boards || plan.check.is_some() || plan.robot {
        say::board_name_in(t, &names, &plan.boards[0])
            .plain()
            .chars()
            .take(Field::Title.limit())
            .collect()
    } else if let Some(world) = world {
        say::path::world(t, &world).plain()
    } else {
        t.homework_title_invent().plain()
    };
    if fields.suggested.is_set() {
        let rooms = app.upkeep.class_rooms(class.list.id).await?;
        if rooms.iter().any(|room| room.title == title && room.is_open_homework()) {
            return Ok(());
        }
    }
    if needs_cards {
        app.upkeep.make_missing_cards(class.list.id).await?;
    }
    let new_room = NewRoom {
        title,
        prize: String::new(),
        teams: DEFAULT_TEAMS,
        options: Options::default(),
        plan: Plan::Homework(plan),
        hint: Hint::BuiltIn,
        class: None,
        instructions: fields.instructions,
        lesson: None,
        recap: Vec::new(),
    };
    let code = app.upkeep.open_room(class.teacher.clone(), class.list.id, new_room, t).await?;
    name_boards(app, code, names).await?;
    // Students find their homework among the stored results.
    app.upkeep.class_rooms(class.list.id).await?;
    Ok(())
}

fn boards(menu: &Menu, fields: &HomeworkFields) -> Result<Vec<Setup>, Problem> {
    let mut boards = Vec::new();
    for id in &fields.board {
        boards.extend(menu.find("board", id)?);
    }
    let needs_boards = fields.beat.is_set() || fields.check.is_set() || fields.robot.is_set();
    if boards.is_empty() && needs_boards {
        return Err(Problem::NoBoard);
    }
    if boards.is_empty() {
        boards.push(Setup::default());
    }
    Ok(boards)
}
