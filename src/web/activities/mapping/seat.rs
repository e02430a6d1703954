//! A map on a student's own page: one of the activity's boards, or a game that they invented.

use askama::{Template, filters::HtmlSafe};
use serde::Deserialize;
use url::form_urlencoded;

use crate::{
    map::BlankMap,
    room::{ActivityId, Maker, MapOf, SeatCommand, SeatId, TeamId, WritingId},
    view::{BetweenGames, OwnMap, Scene, SeatView, Task},
    web::{
        access::room::seat_path,
        forms::{Entered, Form},
        map::{
            fields::{MapFields, field},
            part::{MapPart, Place},
        },
        page::Page,
        problem::Problem,
        student::seat::seated::Seated,
    },
};

/// The fields that say what a map or a level shows, once its work has been recorded.
const SHOWING: [&str; 5] = ["map", "level", "at", "mark", "challenge"];

#[derive(Default, Deserialize)]
#[serde(default)]
struct WhichMap {
    map: String,
    /// The team whose map the student saw, where teams make them.
    team: Entered<TeamId>,
}

/// `2.0` is the first board of the second activity, and `3` is the third thing written in the room.
fn map_name(of: MapOf) -> String {
    match of {
        MapOf::Board { activity, board } => format!("{activity}.{board}"),
        MapOf::Invention { writing } => writing.to_string(),
    }
}

fn parse_map(name: &str) -> Option<MapOf> {
    Some(match name.split_once('.') {
        Some((activity, board)) => MapOf::Board {
            activity: activity.parse::<ActivityId>().ok()?,
            board: board.parse().ok()?,
        },
        None => MapOf::Invention { writing: name.parse::<WritingId>().ok()? },
    })
}

pub(in crate::web) fn link(seat_url: &str, map: &OwnMap) -> String {
    format!("{seat_url}?map={}", map_name(map.of))
}

pub(in crate::web) fn command(form: &Form, seat: SeatId) -> Result<SeatCommand, Problem> {
    let WhichMap { map, team } = form.read()?;
    let asked: MapFields = form.read()?;
    Ok(SeatCommand::WorkOnMap {
        of: parse_map(&map).ok_or_else(|| Problem::bad_field("map", &map))?,
        maker: team.parse("team")?.map_or(Maker::Seat(seat), Maker::Team),
        attempts: asked.attempts(form).collect::<Result<_, _>>()?,
    })
}

/// The query that shows what came of a map's form.
pub(in crate::web) fn query_after(form: &Form) -> String {
    let showing = form.pairs().iter().filter(|(name, _)| SHOWING.contains(&name.as_str()));
    form_urlencoded::Serializer::new(String::new()).extend_pairs(showing).finish()
}

/// The map that is on a student's page.
pub(in crate::web) struct OpenMap {
    of: MapOf,
    part: MapPart,
    /// What the page polls with, so that it goes on showing the same thing.
    pub query: String,
}

impl OpenMap {
    /// It is the one that the query names, or else the one that the activity has reached.
    pub fn of(page: &Page, view: &SeatView, query: &Form) -> Option<Self> {
        let Scene::BetweenGames(between) = &view.scene else { return None };
        let asked = query.read::<WhichMap>().ok().and_then(|asked| parse_map(&asked.map));
        let named = between.maps.iter().find(|map| Some(map.of) == asked);
        let usual = || usual_map(between).filter(|_| between.task == Task::Map);
        let own = named.or_else(usual)?;

        let mut kept = vec![field("map", map_name(own.of))];
        if let Maker::Team(team) = own.maker {
            kept.push(field("team", team));
        }
        let place =
            Place { action: page.url(seat_path(view.code, view.seat)), kept, is_recorded: true };
        // The rest of the query is about the map that it names, which may be an earlier activity's.
        let is_kept = |(name, _): &&(String, String)| {
            named.is_some() && !["seen", "do", "once"].contains(&name.as_str())
        };
        let query: Form = query.pairs().iter().filter(is_kept).cloned().collect();
        let mut part =
            MapPart::new(page.t, place, BlankMap::of(&own.setup)?, own.sheet.clone(), &query);
        part.prediction = own.prediction;
        // A move that cannot be played leaves the student at the question, to choose another.
        part.try_move().ok();
        let query =
            form_urlencoded::Serializer::new(String::new()).extend_pairs(query.pairs()).finish();
        Some(Self { of: own.of, part, query })
    }
}

/// A finished map stays up until the next is begun, so that every teammate sees how it ended.
fn usual_map(between: &BetweenGames) -> Option<&OwnMap> {
    let Some(next) = between.maps.iter().position(|map| !map.sheet.is_finished()) else {
        return between.maps.last();
    };
    let is_untouched = between.maps[next].sheet.marks.is_empty();
    between.maps.get(next.saturating_sub(is_untouched.into()))
}

fn next_to_make(between: &BetweenGames) -> Option<&OwnMap> {
    between.maps.iter().find(|map| !map.sheet.is_finished())
}

#[derive(Template)]
#[template(path = "activities/mapping/seat.html")]
pub(in crate::web) struct MappingPart<'a> {
    seat: &'a Seated<'a>,
    between: &'a BetweenGames,
    open: Option<&'a OpenMap>,
}

impl HtmlSafe for MappingPart<'_> {}

impl<'a> MappingPart<'a> {
    pub fn new(
        seat: &'a Seated<'a>,
        between: &'a BetweenGames,
        open: &Option<&'a OpenMap>,
    ) -> Self {
        Self { seat, between, open: *open }
    }

    fn is_finished(&self, open: &OpenMap) -> bool {
        self.between.maps.iter().any(|map| map.of == open.of && map.sheet.is_finished())
    }
}
