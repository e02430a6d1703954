//! One lesson's page of notes, and its worksheet with the key.

use askama::Template;
use axum::{extract::Path, response::Response};

use super::homework::SuggestedHomework;
use crate::{
    map::Marks,
    nim::{Setup, Solver},
    room::{Lesson, LessonStep},
    say::{self, course::Notes},
    store::ClassList,
    text::Text,
    view::Solution,
    web::{
        access::auth::Teacher, app::AppState, forms::Form, page::Page, problem::Problem,
        teacher::set_up::fields::RoomFields, ui,
    },
};

#[derive(Template)]
#[template(path = "teacher/course/notes.html")]
struct NotesPage {
    page: Page,
    lesson: Lesson,
    notes: Notes,
    fields: RoomFields,
    lists: Vec<ClassList>,
    /// Every board that the lesson plays.
    boards: Vec<Solution>,
}

/// One line of the timings.
struct Stretch {
    from: u16,
    to: u16,
    name: Text,
    what_happens: Text,
}

impl NotesPage {
    fn timings(&self) -> Vec<Stretch> {
        let t = self.page.t;
        let mut timings: Vec<Stretch> = Vec::new();
        for (step, task) in self.lesson.steps().iter().zip(&self.notes.tasks) {
            let parts = [
                (step.minutes, say::lesson(t, &step.plan.activity_type()), task.clone()),
                (step.debrief_minutes, t.course_debrief(), t.course_debrief_about()),
                (step.check_minutes, t.course_check(), t.course_check_about()),
            ];
            for (minutes, name, what_happens) in
                parts.into_iter().filter(|(minutes, ..)| *minutes > 0)
            {
                let from = timings.last().map_or(0, |earlier| earlier.to);
                timings.push(Stretch { from, to: from + minutes, name, what_happens });
            }
        }
        timings
    }

    /// The first board with each set of rules.
    fn games(&self) -> Vec<&Setup> {
        let mut games: Vec<&Setup> = self.boards.iter().map(|solution| &solution.setup).collect();
        games.dedup_by_key(|setup| setup.board.rule_set());
        games
    }

    fn class(&self) -> Option<i64> {
        self.lists.iter().find(|list| self.fields.has_chosen(list)).map(|list| list.id)
    }
}

#[derive(Template)]
#[template(path = "teacher/course/worksheet.html")]
struct WorksheetPage {
    page: Page,
    lesson: Lesson,
    notes: Notes,
    maps: Vec<Solution>,
    boards: Vec<Solution>,
    no_marks: Marks,
}

pub(super) fn find(id: &str) -> Result<Lesson, Problem> {
    id.parse().map_err(|_| Problem::NotFound)
}

/// The course's boards are small enough to solve at every request.
fn solve(setup: &Setup) -> Solution {
    Solution::of(setup, &setup.board.start(), &Solver::new(&setup.board))
}

pub(crate) async fn show(
    app: AppState,
    page: Page,
    Teacher(teacher): Teacher,
    Path(id): Path<String>,
    form: Form,
) -> Result<Response, Problem> {
    let lesson = find(&id)?;
    let steps: Vec<LessonStep> =
        lesson.steps().into_iter().filter(|step| !step.plays_inventions).collect();
    let boards = steps.iter().flat_map(|step| step.plan.boards()).map(solve).collect();
    let (fields, lists) = (form.read()?, app.store.lists(&teacher).await?);
    let notes = say::course::notes(page.t, &lesson);
    Ok(page.show(|page| NotesPage { page, lesson, notes, fields, lists, boards }))
}

pub(crate) async fn worksheet(
    page: Page,
    _: Teacher,
    Path(id): Path<String>,
) -> Result<Response, Problem> {
    let lesson = find(&id)?;
    let (maps, boards) = lesson.worksheet();
    let [maps, boards] = [maps, boards].map(|setups| setups.iter().map(solve).collect());
    let notes = say::course::notes(page.t, &lesson);
    Ok(page.show(|page| WorksheetPage {
        page,
        lesson,
        notes,
        maps,
        boards,
        no_marks: Marks::new(),
    }))
}
