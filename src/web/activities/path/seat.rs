//! The path on a student's own page: one level, or the trail.

use askama::{Template, filters::HtmlSafe};
use serde::Deserialize;
use url::form_urlencoded;

use crate::{
    path::Level,
    room::{CheckOutcome, SeatCommand},
    view::{BetweenGames, OwnPath, PathEnding, Scene, SeatView, Task},
    web::{
        access::room::seat_path,
        forms::Form,
        map::fields::field,
        page::Page,
        path::{
            fields::read_act,
            level::{LevelPart, Place},
            trail::{Links, Trail},
        },
        problem::Problem,
        student::seat::seated::Seated,
    },
};

/// It stands where a level's id would, in the address of the trail.
const TRAIL: &str = "all";

#[derive(Default, Deserialize)]
#[serde(default)]
struct WhichLevel {
    level: String,
}

fn links(seat_url: &str) -> Links {
    Links { trail: format!("{seat_url}?level={TRAIL}"), level_prefix: format!("{seat_url}?level=") }
}

/// The way from a homework's goals to where the student has got to.
pub(in crate::web) fn link(seat_url: &str, path: &OwnPath) -> String {
    let links = links(seat_url);
    path.next().map_or(links.trail.clone(), |level| links.to(level))
}

pub(in crate::web) fn command(form: &Form) -> Result<SeatCommand, Problem> {
    let WhichLevel { level: id } = form.read()?;
    let level = Level::find(&id).ok_or_else(|| Problem::bad_field("level", &id))?;
    let (step, act) = read_act(form)?;
    Ok(SeatCommand::PlayLevel { level, step, act })
}

pub(in crate::web) struct OpenPath {
    shown: Shown,
    own: OwnPath,
    /// What the page polls with, so that it goes on showing the same thing.
    pub query: String,
}

enum Shown {
    Level(Box<LevelPart>),
    Trail(Trail),
}

impl OpenPath {
    /// It shows what the query names, or else where the student has got to.
    pub fn of(page: &Page, view: &SeatView, query: &Form) -> Option<Self> {
        let Scene::BetweenGames(between) = &view.scene else { return None };
        let own = between.path.clone()?;
        let asked = query.read::<WhichLevel>().unwrap_or_default().level;
        let named = own.levels.iter().copied().find(|level| level.id == asked);
        let level = match named {
            Some(level) => Some(level),
            None if asked == TRAIL => None,
            None if between.task != Task::Path => return None,
            None if between.is_excused || matches!(own.ending, PathEnding::Checked(_)) => None,
            None => own.latest().or_else(|| own.next()),
        };

        let action = page.url(seat_path(view.code, view.seat));
        let links = links(&action);
        let shown = match level {
            Some(level) => {
                let kept = vec![field("level", &level.id)];
                let place = Place { action, kept, is_in_room: true, next: own.next(), links };
                Shown::Level(Box::new(LevelPart::new(page, place, &own.learner, level, query)))
            }
            None => Shown::Trail(Trail::new(
                page.t,
                links,
                own.levels.clone(),
                &own.learner.stars,
                own.next(),
            )),
        };
        let kept = query
            .pairs()
            .iter()
            .filter(|(name, _)| !["seen", "do", "once"].contains(&name.as_str()));
        let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(kept).finish();
        Some(Self { shown, own, query })
    }

    /// Whether every level is passed, and the student is not in the middle of one.
    fn is_at_end(&self) -> bool {
        self.own.next().is_none() && !matches!(&self.shown, Shown::Level(part) if !part.is_passed())
    }
}

#[derive(Template)]
#[template(path = "activities/path/seat.html")]
pub(in crate::web) struct PathPart<'a> {
    seat: &'a Seated<'a>,
    between: &'a BetweenGames,
    open: Option<&'a OpenPath>,
}

impl HtmlSafe for PathPart<'_> {}

impl<'a> PathPart<'a> {
    pub fn new(
        seat: &'a Seated<'a>,
        between: &'a BetweenGames,
        open: &Option<&'a OpenPath>,
    ) -> Self {
        Self { seat, between, open: *open }
    }
}
