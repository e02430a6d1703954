//! Marks for a class: a gradebook comes in, its matches are confirmed, and it goes out again.
//!
//! Between the two steps the file is in the teacher's browser. Both are multipart forms, whose
//! answers the server does not keep.

use askama::Template;
use axum::response::Response;
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use serde::Deserialize;

use crate::{
    class::{ClassRoom, MAX_POINTS, MarkFor, is_near_match, mark, match_names},
    room::{Field, Pupil, clean_text},
    say,
    sheets::gradebook::{Gradebook, GradebookStudent},
    store::ClassList,
    text::{Language, Text},
    web::{
        access::class::OwnClass,
        app::{App, AppState},
        download::Download,
        forms::{Entered, Form, Upload},
        page::Page,
        problem::Problem,
    },
};

const USUAL_POINTS: &str = "10";

#[derive(Default, Deserialize)]
#[serde(default)]
struct MarksFields {
    /// A room's code, or blank for all the lessons.
    room: String,
    points: Entered<u32>,
    heading: Entered<String>,
    /// The gradebook, in the second step.
    book: String,
    /// The columns that the teacher has chosen for the names. A blank one stands for none.
    column: Vec<String>,
}

impl MarksFields {
    fn points(&self) -> Result<u32, Problem> {
        let points =
            self.points.parse("points")?.filter(|points| (1..=MAX_POINTS).contains(points));
        points.ok_or_else(|| Problem::bad_field("points", self.points.text()))
    }

    fn columns(&self) -> Vec<usize> {
        self.column.iter().filter_map(|column| column.parse().ok()).take(2).collect()
    }

    fn file(&self) -> Result<Vec<u8>, Problem> {
        BASE64.decode(&self.book).map_err(|_| Problem::bad_field("book", ""))
    }

    fn heading(&self, book: &Gradebook) -> Result<String, Problem> {
        let heading = clean_text(Field::Label, self.heading.text())?;
        book.check_heading(&heading)?;
        Ok(heading)
    }

    /// Everybody who has a mark. Those who were not in the class at the time have none.
    async fn marks(
        &self,
        app: &App,
        class: &OwnClass,
        rooms: &[ClassRoom],
    ) -> Result<Vec<Marked>, Problem> {
        let wanted = match self.room.as_str() {
            "" => MarkFor::AllLessons,
            code => MarkFor::Room(code.parse()?),
        };
        let points = self.points()?;
        let members = app.store.members(class.list.id).await?;
        let moved = app.store.moved_from(class.list.id).await?;
        let marked = members.into_iter().map(|member| member.pupil).chain(moved).map(|pupil| {
            let share = wanted.share(rooms, pupil.number);
            Marked { mark: share.map(|share| mark(share, points)), pupil }
        });
        Ok(marked.collect())
    }
}

#[derive(Clone)]
struct Marked {
    pupil: Pupil,
    mark: Option<u32>,
}

#[derive(Template)]
#[template(path = "teacher/classes/marks.html")]
struct MarksPage {
    page: Page,
    list_url: String,
    list: ClassList,
    /// The latest first, but for homework that is still open.
    rooms: Vec<ClassRoom>,
    fields: MarksFields,
}

impl MarksPage {
    fn has_lessons(&self) -> bool {
        self.rooms.iter().any(|room| !room.is_homework())
    }
}

fn mark_for(page: &Page, room: &ClassRoom) -> Text {
    let t = page.t;
    let name = say::room_name(t, &room.title, room.code);
    let day = t.day(&room.opened_at, &page.zone);
    if room.is_homework() { t.marks_for_homework(name, day) } else { t.marks_for_lesson(name, day) }
}

pub(crate) async fn show(
    app: AppState,
    page: Page,
    class: OwnClass,
    form: Form,
) -> Result<Response, Problem> {
    let mut rooms = app.upkeep.class_rooms(class.list.id).await?;
    rooms.retain(ClassRoom::can_be_marked);
    rooms.reverse();
    // The first is chosen by default, and a homework that has just been set would give everyone 0.
    rooms.sort_by_key(ClassRoom::is_open_homework);
    let fields = form.read()?;
    let list_url = page.url(class.path());
    Ok(page.show(|page| MarksPage { page, list_url, list: class.list, rooms, fields }))
}

#[derive(Template)]
#[template(path = "teacher/classes/matches.html")]
struct MatchesPage {
    page: Page,
    list_url: String,
    fields: MarksFields,
    /// What the mark is for.
    subject: Text,
    book: Gradebook,
    /// The mark that each of the gradebook's students would get.
    matches: Vec<Option<Marked>>,
    /// The class's students whom no row matches.
    spare: Vec<Marked>,
    /// The number of the student whom each row is taken to be.
    chosen: Vec<Option<i64>>,
}

impl MatchesPage {
    fn unmatched(&self) -> usize {
        self.matches.iter().filter(|found| found.is_none()).count()
    }

    fn is_chosen(&self, row: &usize, student: &Marked) -> bool {
        self.chosen[*row] == Some(student.pupil.number)
    }

    fn is_read_from(&self, column: &usize, is_second: &bool) -> bool {
        self.book.name_columns.get(usize::from(*is_second)) == Some(column)
    }

    fn near_matches(&self, row: &GradebookStudent) -> Vec<&String> {
        self.spare_names().filter(|name| is_near_match(name, &row.name)).collect()
    }

    fn spare_names(&self) -> impl Iterator<Item = &String> {
        self.spare.iter().map(|student| &student.pupil.name)
    }

    /// Each with its place in the gradebook. Those that need the teacher come first.
    fn rows(&self) -> Vec<(usize, &GradebookStudent, Option<&Marked>)> {
        let rows = self.book.students.iter().zip(&self.matches).enumerate();
        let mut rows: Vec<_> =
            rows.map(|(place, (row, found))| (place, row, found.as_ref())).collect();
        rows.sort_by_key(|(_, _, found)| found.is_some());
        rows
    }
}

fn described(t: &Language, Marked { pupil, mark }: &Marked) -> Text {
    let student = super::newer_list::described(t, &pupil.name, &pupil.group);
    match mark {
        Some(mark) => t.matches_student_and_mark(student, mark),
        None => t.matches_student_without_mark(student),
    }
}

pub(crate) async fn upload(
    app: AppState,
    page: Page,
    class: OwnClass,
    Upload { form, file }: Upload,
) -> Result<Response, Problem> {
    match matches_page(&app, page.clone(), &class, &form, file).await {
        Ok(matches) => Ok(page.show(|_| matches)),
        Err(problem) => show(app, page.refused(problem)?, class, form).await,
    }
}

async fn matches_page(
    app: &App,
    page: Page,
    class: &OwnClass,
    form: &Form,
    file: Vec<u8>,
) -> Result<MatchesPage, Problem> {
    let mut fields: MarksFields = form.read()?;
    if !file.is_empty() {
        fields.book = BASE64.encode(file);
    }
    let rooms = app.upkeep.class_rooms(class.list.id).await?;
    let students = fields.marks(app, class, &rooms).await?;
    let room = rooms.iter().find(|room| room.code.to_string() == fields.room);
    let subject = room.map_or_else(|| page.t.marks_for_all_lessons(), |room| mark_for(&page, room));
    let (file, region, columns) = (fields.file()?, page.region(), fields.columns());
    let book = app.offload(move || Gradebook::read(&file, region, &columns)).await??;
    fields.heading(&book)?;

    let rows: Vec<&str> = book.students.iter().map(|row| row.name.as_str()).collect();
    let names: Vec<&str> = students.iter().map(|student| student.pupil.name.as_str()).collect();
    let found = match_names(&rows, &names);
    let matches = found.iter().map(|index| index.map(|index| students[index].clone())).collect();
    let spare = (0..students.len()).filter(|&index| !found.contains(&Some(index)));
    let spare = spare.map(|index| students[index].clone()).collect();
    Ok(MatchesPage {
        chosen: found.iter().map(|index| index.map(|index| students[index].pupil.number)).collect(),
        list_url: page.url(class.path()),
        page,
        fields,
        subject,
        book,
        matches,
        spare,
    })
}

/// `row_N` has the number of the student whom that row of the gradebook is.
pub(crate) async fn download(
    app: AppState,
    page: Page,
    class: OwnClass,
    Upload { form, .. }: Upload,
) -> Result<Response, Problem> {
    let mut shown = matches_page(&app, page.clone(), &class, &form, Vec::new()).await?;
    let fields = form.by_name();
    let number_in = |row| fields.get(&*format!("row_{row}"))?.parse().ok();
    shown.chosen = (0..shown.matches.len()).map(number_in).collect();

    let mut marks = Vec::new();
    for (row, number) in shown.chosen.iter().enumerate() {
        let mut students = shown.matches.iter().flatten().chain(&shown.spare);
        let student = students.find(|student| Some(student.pupil.number) == *number);
        if let Some(twice) = student.filter(|_| shown.chosen[..row].contains(number)) {
            // The page comes back with every choice as the teacher left it.
            let page = page.refused(Problem::ChosenTwice(twice.pupil.name.clone()))?;
            return Ok(page.show(|page| MatchesPage { page, ..shown }));
        }
        marks.push(student.and_then(|student| student.mark));
    }
    let MatchesPage { book, fields, .. } = shown;
    let marked = book.with_column(&fields.heading(&book)?, fields.points()?, &marks);
    Ok(Download::gradebook(marked).named(&class.list.name, "marks.csv"))
}
