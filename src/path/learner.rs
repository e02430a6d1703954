//! One learner's stars, and the level that they are at.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Act, Level, PathFault, Play, Run, Stage};

const STARS_WITH_HELP: u8 = 1;
const STARS_WITHOUT_HELP: u8 = 2;
pub(crate) const MOST_STARS: u8 = 3;

/// What outlasts a visit to a level.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Stars {
    /// By the level's id.
    earned: BTreeMap<String, u8>,
    /// How many tries at the last star have been begun, by the series' id.
    tries: BTreeMap<String, u16>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Learner {
    pub stars: Stars,
    /// Their latest. Acting on another level replaces it.
    pub run: Option<Run>,
}

/// An act's outcome. It is stored, so add to it and never change it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub run: Run,
    /// Only what has risen.
    gained: Stars,
}

impl Stars {
    pub fn on(&self, level: &Level) -> u8 {
        self.earned.get(&level.id).map_or(0, |&stars| stars.min(MOST_STARS))
    }

    pub fn has_passed(&self, level: &Level) -> bool {
        self.on(level) > 0
    }

    pub fn total(&self) -> usize {
        Level::all().map(|level| usize::from(self.on(level))).sum()
    }

    /// Keeps the better of the two for each level.
    pub fn merge(&mut self, other: &Self) {
        keep_greater(&mut self.earned, &other.earned);
        keep_greater(&mut self.tries, &other.tries);
    }
}

fn keep_greater<T: Copy + Ord>(own: &mut BTreeMap<String, T>, other: &BTreeMap<String, T>) {
    for (id, &theirs) in other {
        own.entry(id.clone()).and_modify(|own| *own = theirs.max(*own)).or_insert(theirs);
    }
}

impl Entry {
    /// The ids of the levels on which it earned a star.
    pub fn levels_passed(&self) -> impl Iterator<Item = &String> {
        self.gained.earned.keys()
    }
}

impl Learner {
    /// The level as they left it, or else from its beginning.
    pub fn at(&self, level: &'static Level) -> Play {
        match self.run.as_ref().and_then(Play::resume) {
            Some(latest) if latest.level == level => latest,
            other => Play::fresh(level, other.as_ref()),
        }
    }

    /// Where to go on among these levels: the latest if it is unfinished, or else the next that has no star.
    pub fn next_among(&self, levels: &[&'static Level]) -> Option<&'static Level> {
        let latest = levels
            .iter()
            .position(|level| self.run.as_ref().is_some_and(|run| run.level == level.id));
        let (earlier, later) = levels.split_at(latest.unwrap_or(0));
        later.iter().chain(earlier).copied().find(|level| !self.stars.has_passed(level))
    }

    /// `step` is the one that the learner saw. There is no entry for an act that is late or changes nothing.
    pub fn judge(
        &self,
        level: &'static Level,
        step: u32,
        act: Act,
    ) -> Result<Option<Entry>, PathFault> {
        let play = self.at(level);
        // A map's marks say where they go, and are sent faster than the page changes.
        let is_late = step != play.run.step && !matches!(act, Act::Map(_));
        if is_late || (act == Act::TryForStar && !self.stars.has_passed(level)) {
            return Ok(None);
        }
        let (before, series) = (play.run.clone(), level.series());
        let tries = self.stars.tries.get(&series.id).copied().unwrap_or(0);
        let play = play.after(act, tries)?;
        if play.run == before {
            return Ok(None);
        }

        let mut gained = Stars::default();
        if play.run.star_try == Some(tries) {
            gained.tries.insert(series.id.clone(), tries.saturating_add(1));
        }
        if play.stage() == Stage::Passed {
            gained.earned = self.stars_for(&play);
        }
        Ok(Some(Entry { run: Run { step: before.step.wrapping_add(1), ..play.run }, gained }))
    }

    /// The last star shows that the rules are mastered, so it also goes to the easier levels that have been passed.
    fn stars_for(&self, passed: &Play) -> BTreeMap<String, u8> {
        let (mut levels, mut stars) = (vec![passed.level], STARS_WITHOUT_HELP);
        if passed.run.is_helped {
            stars = STARS_WITH_HELP;
        } else if passed.is_for_star() {
            stars = MOST_STARS;
            let easier =
                passed.level.series().levels.iter().take_while(|level| *level != passed.level);
            levels.extend(easier.filter(|level| self.stars.has_passed(level)));
        }
        levels.retain(|level| self.stars.on(level) < stars);
        levels.into_iter().map(|level| (level.id.clone(), stars)).collect()
    }

    pub fn enter(&mut self, entry: &Entry) {
        self.stars.merge(&entry.gained);
        self.run = Some(entry.run.clone());
    }
}
