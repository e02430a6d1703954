//! Ranking entrants, and the tie rule that always leaves one leader.

use std::cmp::Reverse;

use super::{Entrant, Format, Occupant, Progress, Schedule, State, Withdrawal, Withdrawals};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Standing {
    pub entrant: Entrant,
    /// Fixtures won. In a knockout, a walkover or a bye counts.
    pub wins: usize,
    pub losses: usize,
    /// In a round robin, the fixtures whose opponent had left. They count for nothing.
    pub walkovers: usize,
    pub withdrawn: bool,
    /// It left a round robin with games to play, so none of its games counts for its opponents.
    pub struck_out: bool,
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
    withdrawals: &Withdrawals,
) -> Ranking {
    let standings = table(schedule, progress, withdrawals);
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
    withdrawals: &Withdrawals,
) -> Ranking {
    let mut standings = table(schedule, progress, withdrawals);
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
fn table(schedule: &Schedule, progress: &Progress, withdrawals: &Withdrawals) -> Vec<Standing> {
    let struck_out = struck_out(schedule, progress, withdrawals);
    let byes_count = schedule.format == Format::Knockout;
    let mut standings = Vec::new();
    for &entrant in &schedule.lots {
        let mut standing = Standing {
            entrant,
            wins: 0,
            losses: 0,
            walkovers: 0,
            withdrawn: withdrawals.contains_key(&entrant),
            struck_out: struck_out.contains(&entrant),
        };
        for (places, &state) in progress.places.iter().zip(&progress.states) {
            let took_part = state.is_settled() && places.contains(&Occupant::Entrant(entrant));
            let is_bye = places.contains(&Occupant::Empty);
            if !took_part || (is_bye && !byes_count) {
                continue;
            }
            let mut entrants = places.iter().filter_map(|place| place.entrant());
            let is_struck = entrants.any(|either| struck_out.contains(&either));
            match state {
                State::Walkover(Some(winner)) if is_struck && winner == entrant => {
                    standing.walkovers += 1
                }
                State::Walkover(_) if is_struck => {}
                // A team that has left keeps its own record.
                _ if is_struck && !standing.struck_out => {}
                _ if state.winner() == Some(entrant) => standing.wins += 1,
                _ => standing.losses += 1,
            }
        }
        standings.push(standing);
    }
    standings.sort_by_key(|standing| (standing.withdrawn, Reverse(standing.wins)));
    standings
}

/// Those that left a round robin with games to play. Counting their games would favour either
/// those who had beaten them, or those who never had to.
fn struck_out(schedule: &Schedule, progress: &Progress, withdrawals: &Withdrawals) -> Vec<Entrant> {
    if schedule.format == Format::Knockout {
        return Vec::new();
    }
    let gave_a_walkover = |entrant: Entrant| {
        progress.places.iter().zip(&progress.states).any(|(places, state)| {
            let had_opponent =
                places.contains(&Occupant::Entrant(entrant)) && !places.contains(&Occupant::Empty);
            had_opponent && matches!(state, State::Walkover(winner) if *winner != Some(entrant))
        })
    };
    let left = withdrawals.iter().filter(|(_, how)| **how != Withdrawal::Backdated);
    left.map(|(&entrant, _)| entrant).filter(|&entrant| gave_a_walkover(entrant)).collect()
}
