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
        let path = |world: World, board: &str| {
            let fields = vec![("world", world.to_string()), ("board", board.to_owned())];
            (t.homework_goal_path(say::path::world(t, &world)), fields)
        };
        let (about, mut fields) = match lesson {
            Lesson::TwentyOneCoins => path(World::Coins, "21-coins"),
            Lesson::ChangeTheRules => path(World::Rules, "last-coin-loses"),
            Lesson::TeachARobot => (
                t.homework_goal_robot(t.board_last_coin_loses()),
                vec![ticked("robot"), ("board", "last-coin-loses".to_owned())],
            ),
            Lesson::TheMirror => path(World::Mirrors, "two-rows"),
            Lesson::ManyPiles => path(World::Piles, "nim-3-5-7"),
            Lesson::InventAndProve => (t.course_homework_prove(), vec![ticked("prove")]),
        };
        fields.push(ticked("suggested"));
        fields.push(("due", page.zone.day_of(live::now() + due::USUAL_TIME)));
        let action = class.map(|class| page.url(format_args!("{}/homework", class_path(class))));
        Self { page, about, fields, action }
    }
}
