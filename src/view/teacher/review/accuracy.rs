//! The table of right answers, by period of the lesson and by distance from the end of the game.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::RangeInclusive,
};

use super::period::Period;
use crate::{
    insight::{Evidence, Judged, MOSTLY_RIGHT, Score},
    room::Room,
};

const MOST_BANDS: u32 = 6;

/// A range of distances from the end, which is a column of the table.
#[derive(Debug)]
pub(crate) struct Band {
    pub distances: RangeInclusive<u32>,
    /// From the fewest to the most coins that anyone faced in it.
    pub coins: RangeInclusive<u32>,
    pub score: Score,
}

impl Band {
    pub fn is_mostly_right(&self) -> bool {
        self.score.accuracy().is_some_and(|share| share >= MOSTLY_RIGHT)
    }
}

#[derive(Debug)]
pub(crate) struct PeriodRow {
    pub period: Period,
    /// One for each band.
    pub scores: Vec<Score>,
}

fn band_of(distance: u32, furthest: u32) -> RangeInclusive<u32> {
    let width = furthest.div_ceil(MOST_BANDS).max(1);
    let index = distance.saturating_sub(1) / width;
    index * width + 1..=furthest.min((index + 1) * width)
}

/// Columns that suit every one of several rooms, whatever each was asked. The furthest is first.
pub(super) fn shared_bands(distances: impl Iterator<Item = u32>) -> Vec<RangeInclusive<u32>> {
    let distances: BTreeSet<u32> = distances.collect();
    let furthest = distances.last().copied().unwrap_or(1);
    let mut bands: Vec<_> = distances.iter().rev().map(|&one| band_of(one, furthest)).collect();
    bands.dedup();
    bands
}

/// The furthest from the end first, as a game goes.
pub(super) fn bands(evidence: &Evidence<'_>) -> Vec<Band> {
    bands_by(evidence, |judged| judged.distance)
}

/// On several piles, positions with as many coins can be at different distances from the end.
pub(super) fn bands_by_coins(evidence: &Evidence<'_>) -> Vec<Band> {
    let by_distance = bands(evidence);
    let overlap = by_distance.windows(2).any(|pair| pair[0].coins.start() <= pair[1].coins.end());
    if overlap {
        bands_by(evidence, |judged| judged.decision.position.coins())
    } else {
        by_distance
    }
}

fn bands_by(evidence: &Evidence<'_>, distance: impl Fn(&Judged<'_>) -> u32) -> Vec<Band> {
    let furthest = evidence.measured().map(&distance).max().unwrap_or(1);
    let mut bands: BTreeMap<u32, Band> = BTreeMap::new();
    for judged in evidence.measured() {
        let distances = band_of(distance(judged), furthest);
        let coins = judged.decision.position.coins();
        let band = bands.entry(*distances.start()).or_insert(Band {
            distances,
            coins: coins..=coins,
            score: Score::default(),
        });
        band.coins = coins.min(*band.coins.start())..=coins.max(*band.coins.end());
        band.score.add(judged.judgement);
    }
    bands.into_values().rev().collect()
}

pub(super) fn period_rows(room: &Room, evidence: &Evidence<'_>, bands: &[Band]) -> Vec<PeriodRow> {
    let mut rows: Vec<PeriodRow> = Vec::new();
    for judged in evidence.measured() {
        let period = Period::of(room, judged);
        let row = rows.iter().position(|row| row.period == period).unwrap_or(rows.len());
        if row == rows.len() {
            rows.push(PeriodRow { period, scores: vec![Score::default(); bands.len()] });
        }
        let column = bands.iter().position(|band| *band.distances.start() <= judged.distance);
        rows[row].scores[column.unwrap_or(0)].add(judged.judgement);
    }
    rows.sort_by_key(|row| row.period.place_in_lesson());
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rooms_that_were_asked_at_different_distances_share_their_columns() {
        let (short_game, long_game) = ([1, 2, 5], [2, 11]);
        assert_eq!(shared_bands(short_game.into_iter().chain(long_game)), [11..=11, 5..=6, 1..=2]);
    }
}
