//! What a newer list would change in a class, for the teacher to agree to line by line.

use askama::Template;
use axum::response::Response;

use crate::{
    class::{Edit, Member, Newcomer, NewerList},
    room::{Capped, MAX_LISTED, Pupil, Rejection},
    store::ClassList,
    text::{Language, Text},
    web::{access::class::class_path, forms::Form, page::Page, problem::Problem},
};

#[derive(Template)]
#[template(path = "teacher/classes/newer_list.html")]
struct NewerListPage {
    page: Page,
    list_url: String,
    list: ClassList,
    newer: NewerList,
}

pub(super) fn show(page: Page, list: ClassList, newer: NewerList) -> Response {
    let list_url = page.url(class_path(list.id));
    page.show(|page| NewerListPage { page, list_url, list, newer })
}

pub(super) fn described(t: &Language, name: &str, group: &str) -> Text {
    if group.is_empty() { t.show(name) } else { t.newer_name_and_team(name, group) }
}

/// Each entry of the list has `name_N`, `team_N` and `is_N`, which is `new` or a student's number.
/// `archive_N` names a student by their number.
pub(super) fn edits(members: &[Member], form: &Form) -> Result<Vec<Edit>, Problem> {
    let fields = form.by_name();
    let field = |prefix: &str, key: &str| fields.get(&*format!("{prefix}_{key}")).copied();
    let mut edits = Vec::new();
    let mut on_the_list = Vec::new();
    let mut size = members.iter().filter(|member| !member.archived).count();
    for (key, who) in
        form.pairs().iter().filter_map(|(name, who)| Some((name.strip_prefix("is_")?, who)))
    {
        let entry = Newcomer::checked(
            field("name", key).unwrap_or_default(),
            field("team", key).unwrap_or_default(),
        )?;
        match members.iter().find(|member| member.pupil.number.to_string() == *who) {
            Some(Member { pupil: Pupil { number, name, group }, archived }) => {
                if on_the_list.contains(number) {
                    return Err(Problem::ChosenTwice(name.clone()));
                }
                on_the_list.push(*number);
                size += usize::from(*archived);
                // A list of names alone takes nobody out of their team.
                let group = if entry.group.is_empty() { group.clone() } else { entry.group };
                edits.push(Edit::Correct(Pupil { number: *number, name: entry.name, group }));
                edits.push(Edit::Archive { pupil: *number, archived: false });
            }
            None if who == "new" => {
                size += 1;
                edits.push(Edit::Add(entry));
            }
            None => {}
        }
    }
    for Member { pupil, .. } in members.iter().filter(|member| !member.archived) {
        let is_ticked = field("archive", &pupil.number.to_string()).is_some();
        if is_ticked && !on_the_list.contains(&pupil.number) {
            size -= 1;
            edits.push(Edit::Archive { pupil: pupil.number, archived: true });
        }
    }
    if size > MAX_LISTED {
        return Err(Rejection::TooMany { of: Capped::Students, most: MAX_LISTED }.into());
    }
    Ok(edits)
}
