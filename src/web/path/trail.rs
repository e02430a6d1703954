//! The levels as stepping stones, world by world. None is locked, and the next one is plain.

use askama::{Template, filters::HtmlSafe};

use crate::{
    path::{Level, MOST_STARS, Stars, World},
    say,
    text::Language,
};

/// How far across each stone lies, as a percentage. The trail winds through these again and again.
const BENDS: [usize; 4] = [20, 50, 80, 50];

/// The addresses of the path's pages, with the server's sub-path.
#[derive(Debug, Clone)]
pub(in crate::web) struct Links {
    pub trail: String,
    /// A level's id completes it.
    pub level_prefix: String,
}

impl Links {
    pub fn to(&self, level: &Level) -> String {
        format!("{}{}", self.level_prefix, level.id)
    }
}

#[derive(Template)]
#[template(path = "path/trail.html")]
pub(in crate::web) struct Trail {
    t: &'static Language,
    links: Links,
    levels: Vec<&'static Level>,
    stars: Stars,
    next: Option<&'static Level>,
}

impl HtmlSafe for Trail {}

impl Trail {
    pub fn new(
        t: &'static Language,
        links: Links,
        levels: Vec<&'static Level>,
        stars: &Stars,
        next: Option<&'static Level>,
    ) -> Self {
        Self { t, links, levels, stars: stars.clone(), next }
    }

    fn worlds(&self) -> impl Iterator<Item = (World, &[&'static Level])> {
        let worlds = self.levels.chunk_by(|one, next| one.series().world == next.series().world);
        worlds.map(|levels| (levels[0].series().world, levels))
    }

    fn is_next(&self, level: &Level) -> bool {
        self.next == Some(level)
    }
}

fn bend(place: usize) -> usize {
    BENDS[place % BENDS.len()]
}

/// A world that has several sets of rules says where each begins.
fn begins_new_rules(levels: &[&Level], &place: &usize) -> bool {
    let series = |level: &Level| &level.series().id;
    let has_several = levels.iter().any(|level| series(level) != series(levels[0]));
    has_several && (place == 0 || series(levels[place - 1]) != series(levels[place]))
}
