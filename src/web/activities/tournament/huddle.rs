//! A huddle on a student's phone: a table to try things on, the team's plan, and a way to be ready.

use askama::{Template, filters::HtmlSafe};
use serde::Deserialize;
use url::form_urlencoded;

use crate::{
    room::HuddleRef,
    view::{OwnHuddle, SeatView, TableStart},
    web::{
        access::room::seat_path,
        forms::Form,
        page::Page,
        play::table::{self, Opponent, Place, TablePart},
        problem::Problem,
        student::seat::seated::Seated,
        ui,
    },
};

/// The student's table, if they are in a huddle.
pub(in crate::web) fn table(page: &Page, view: &SeatView, query: &Form) -> Option<TablePart> {
    let huddle = view.huddle()?;
    let name = format!("{}.{}", huddle.id.activity, huddle.id.round);
    // The address may still hold the table of an earlier huddle.
    let is_current = query.by_name().get("huddle") == Some(&name.as_str());
    let place = Place {
        action: page.url(seat_path(view.code, view.seat)),
        kept: vec![("huddle", name)],
        seated: table::Seated::Huddle,
        against: Opponent::Friend,
        is_live: true,
        seed: u64::from(view.seat.0) << u32::BITS,
    };
    let cleared = Form::default();
    let query = if is_current { query } else { &cleared };
    Some(TablePart::new(page.t, place, TableStart::fresh(&huddle.setup), query))
}

#[derive(Deserialize)]
struct CarriedTable {
    #[serde(default)]
    table: String,
}

/// The table's query, which a form that leaves the huddle's page takes with it.
pub(super) fn carried_table(form: &Form) -> Result<String, Problem> {
    let CarriedTable { table } = form.read()?;
    // It is encoded afresh, since it goes into an address and anybody could have written it.
    let pairs = form_urlencoded::parse(table.as_bytes());
    Ok(form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish())
}

/// The seat's address, with the table as the student left it.
pub(in crate::web) fn way_back(seat_path: String, form: &Form) -> Result<String, Problem> {
    let table = carried_table(form)?;
    Ok(if table.is_empty() { seat_path } else { format!("{seat_path}?{table}") })
}

#[derive(Template)]
#[template(path = "activities/tournament/huddle.html")]
pub(in crate::web) struct HuddlePart<'a> {
    seat: &'a Seated<'a>,
    huddle: &'a OwnHuddle,
    table: &'a TablePart,
    /// Nothing else on the page has a heading.
    fills_the_page: bool,
}

impl HtmlSafe for HuddlePart<'_> {}

impl<'a> HuddlePart<'a> {
    pub fn new(seat: &'a Seated<'a>, table: &Option<&'a TablePart>) -> Option<Self> {
        Some(Self { seat, huddle: seat.view.huddle()?, table: (*table)?, fills_the_page: false })
    }

    fn plan_link(&self) -> String {
        let HuddleRef { activity, round } = self.huddle.id;
        let table: String =
            form_urlencoded::byte_serialize(self.table.query().as_bytes()).collect();
        format!("{}/plan?activity={activity}&round={round}&table={table}", self.seat.url)
    }

    pub fn filling_the_page(&self) -> Self {
        Self { fills_the_page: true, ..*self }
    }
}
