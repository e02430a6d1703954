//! The homework that each lesson suggests, as a form that sets it in one click.

use askama::{Template, filters::HtmlSafe};

use crate::{
    live,
    path::World,
    room::Lesson,
    say,
    text::Text,
    web::{access::class::class_path, forms::due, page::Page},
};

#[derive(Template)]
#[template(path = "teacher/course/homework.html")]
pub(in crate::web) struct SuggestedHomework<'a> {
    page: &'a Page,
    about: Text,
    fields: Vec<(&'static str, String)>,
    /// A homework needs a class.
    action: Option<String>,
}

impl HtmlSafe for SuggestedHomework<'_> {}

impl<'a> SuggestedHomework<'a> {
    pub fn new(page: &'a Page, lesson: &Lesson, class: &Option<i64>) -> Self {
        let t = page.t;
        let ticked = |name| (name, "on".to_owned());
        let path = |world| {
            (
                t.homework_goal_path(say::path::world(t, &world)),
                vec![("world", World::to_string(&world))],
            )
        };
        let (about, mut fields) = match lesson {
            Lesson::TwentyOneCoins => path(World::Coins),
            Lesson::ChangeTheRules => path(World::Rules),
            Lesson::TeachARobot => (
                t.homework_goal_robot(t.board_last_coin_loses()),
                vec![ticked("robot"), ("board", "last-coin-loses".to_owned())],
            ),
            Lesson::TheMirror => path(World::Mirrors),
            Lesson::ManyPiles => path(World::Piles),
            Lesson::InventAndProve => (t.course_homework_prove(), vec![ticked("prove")]),
        };
        fields.push(("due", page.zone.day_of(live::now() + due::USUAL_TIME)));
        let action = class.map(|class| page.url(format_args!("{}/homework", class_path(class))));
        Self { page, about, fields, action }
    }
}
