//! Ranking entrants, and the tie rule that always leaves one leader.

use std::cmp::Reverse;

use super::{Entrant, Format, Occupant, Progress, Schedule, State};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Standing {
    pub entrant: Entrant,
    /// Fixtures won. A walkover counts, and in a knockout so does a bye.
    pub wins: usize,
    pub losses: usize,
    pub withdrawn: bool,
}

/// Why the champion is the champion.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Reason {
    LastStanding,
    /// Everyone who went further withdrew.
    WentFurthest,
    MostWins,
    /// Level on wins with these others, and did best in the games between them.
    HeadToHead(Vec<Entrant>),
    /// Level in every way with these others, and drawn first.
    Lots(Vec<Entrant>),
}

pub(super) struct Ranking {
    pub standings: Vec<Standing>,
    /// Who would be champion if it ended now. Nobody, if all have withdrawn.
    pub leader: Option<(Entrant, Reason)>,
}

pub(super) fn by_rounds_survived(
    schedule: &Schedule,
    progress: &Progress,
    withdrawn: &impl Fn(Entrant) -> bool,
) -> Ranking {
    let standings = table(schedule, progress, withdrawn);
    let final_winner = progress.states.last().and_then(|state| state.winner());
    let leader = match standings.first() {
        None | Some(Standing { withdrawn: true, .. }) => None,
        Some(best) if final_winner == Some(best.entrant) => {
            Some((best.entrant, Reason::LastStanding))
        }
        Some(best) => Some((best.entrant, Reason::WentFurthest)),
    };
    Ranking { standings, leader }
}

pub(super) fn by_wins(
    schedule: &Schedule,
    progress: &Progress,
    withdrawn: &impl Fn(Entrant) -> bool,
) -> Ranking {
    let mut standings = table(schedule, progress, withdrawn);
    let top = standings
        .iter()
        .filter(|standing| !standing.withdrawn && standing.wins == standings[0].wins);
    let level_on_wins: Vec<Entrant> = top.map(|standing| standing.entrant).collect();
    let still_tied = best_head_to_head(progress, level_on_wins.clone());

    let Some(&leader) = still_tied.first() else {
        return Ranking { standings, leader: None };
    };
    let others =
        |group: &[Entrant]| group.iter().copied().filter(|&other| other != leader).collect();
    let reason = if level_on_wins.len() == 1 {
        Reason::MostWins
    } else if still_tied.len() == 1 {
        Reason::HeadToHead(others(&level_on_wins))
    } else {
        Reason::Lots(others(&still_tied))
    };
    // The leader moves to the top, and the rest keep their order.
    standings.sort_by_key(|standing| standing.entrant != leader);
    Ranking { standings, leader: Some((leader, reason)) }
}

/// Keeps those with most wins in the games among themselves, until that separates no more of them.
fn best_head_to_head(progress: &Progress, mut tied: Vec<Entrant>) -> Vec<Entrant> {
    loop {
        let wins = |entrant| wins_among(progress, entrant, &tied);
        let most = tied.iter().copied().map(wins).max().unwrap_or(0);
        let ahead: Vec<Entrant> =
            tied.iter().copied().filter(|&entrant| wins(entrant) == most).collect();
        if ahead.len() == tied.len() {
            return tied;
        }
        tied = ahead;
    }
}

/// Only games that were played count.
fn wins_among(progress: &Progress, entrant: Entrant, group: &[Entrant]) -> usize {
    let in_group = |place: &Occupant| place.entrant().is_some_and(|other| group.contains(&other));
    let fixtures = progress.places.iter().zip(&progress.states);
    fixtures
        .filter(|&(places, &state)| state == State::Won(entrant) && places.iter().all(in_group))
        .count()
}

/// Most wins first, and otherwise in the order of the lots.
fn table(
    schedule: &Schedule,
    progress: &Progress,
    withdrawn: &impl Fn(Entrant) -> bool,
) -> Vec<Standing> {
    let byes_count = schedule.format == Format::Knockout;
    let mut standings = Vec::new();
    for &entrant in &schedule.lots {
        let mut standing = Standing { entrant, wins: 0, losses: 0, withdrawn: withdrawn(entrant) };
        for (places, state) in progress.places.iter().zip(&progress.states) {
            let took_part = state.is_settled() && places.contains(&Occupant::Entrant(entrant));
            let is_bye = places.contains(&Occupant::Empty);
            if !took_part || (is_bye && !byes_count) {
                continue;
            }
            if state.winner() == Some(entrant) {
                standing.wins += 1;
            } else {
                standing.losses += 1;
            }
        }
        standings.push(standing);
    }
    standings.sort_by_key(|standing| (standing.withdrawn, Reverse(standing.wins)));
    standings
}
