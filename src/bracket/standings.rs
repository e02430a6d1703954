//! Ranking entrants, and the tie rule that always leaves one leader.

use std::cmp::Reverse;

use super::{Entrant, Occupant, Progress, Schedule, State};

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

type Ranking = (Vec<Standing>, Option<(Entrant, Reason)>);

pub(super) fn by_rounds_survived(
    schedule: &Schedule,
    progress: &Progress,
    withdrawn: &impl Fn(Entrant) -> bool,
) -> Ranking {
    let standings = table(schedule, progress, withdrawn, true);
    let winner = progress.states.last().and_then(|state| state.winner());
    let leader = standings.first().filter(|best| !best.withdrawn).map(|best| {
        let won = winner == Some(best.entrant);
        (best.entrant, if won { Reason::LastStanding } else { Reason::WentFurthest })
    });
    (standings, leader)
}

pub(super) fn by_wins(
    schedule: &Schedule,
    progress: &Progress,
    withdrawn: &impl Fn(Entrant) -> bool,
) -> Ranking {
    let mut standings = table(schedule, progress, withdrawn, false);
    let top = standings.iter().filter(|s| !s.withdrawn && s.wins == standings[0].wins);
    let level: Vec<Entrant> = top.map(|standing| standing.entrant).collect();

    let mut tied = level.clone();
    loop {
        let beaten = |entrant: Entrant| {
            let fixtures = progress.places.iter().zip(&progress.states);
            let among_tied = |place: &Occupant| place.entrant().is_some_and(|e| tied.contains(&e));
            fixtures
                .filter(|(places, state)| {
                    **state == State::Won(entrant) && places.iter().all(among_tied)
                })
                .count()
        };
        let most = tied.iter().map(|&entrant| beaten(entrant)).max();
        let ahead: Vec<Entrant> =
            tied.iter().copied().filter(|&e| Some(beaten(e)) == most).collect();
        if ahead.len() == tied.len() {
            break;
        }
        tied = ahead;
    }

    let Some(&leader) = tied.first() else {
        return (standings, None);
    };
    let others = |group: &[Entrant]| group.iter().copied().filter(|&e| e != leader).collect();
    let reason = match (level.len(), tied.len()) {
        (1, _) => Reason::MostWins,
        (_, 1) => Reason::HeadToHead(others(&level)),
        _ => Reason::Lots(others(&tied)),
    };
    standings.sort_by_key(|standing| standing.entrant != leader);
    (standings, Some((leader, reason)))
}

/// Most wins first, and otherwise in the order of the lots.
fn table(
    schedule: &Schedule,
    progress: &Progress,
    withdrawn: &impl Fn(Entrant) -> bool,
    byes_count: bool,
) -> Vec<Standing> {
    let standing = |&entrant: &Entrant| {
        let (mut wins, mut losses) = (0, 0);
        for (places, state) in progress.places.iter().zip(&progress.states) {
            let counts = byes_count || !places.contains(&Occupant::Empty);
            if counts && state.is_settled() && places.contains(&Occupant::Entrant(entrant)) {
                *if state.winner() == Some(entrant) { &mut wins } else { &mut losses } += 1;
            }
        }
        Standing { entrant, wins, losses, withdrawn: withdrawn(entrant) }
    };
    let mut standings: Vec<Standing> = schedule.lots.iter().map(standing).collect();
    standings.sort_by_key(|standing| (standing.withdrawn, Reverse(standing.wins)));
    standings
}
