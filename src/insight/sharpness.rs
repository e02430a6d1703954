//! Which team's answers were most often right, playing or watching. docs/research/measures.md has the method.

use std::collections::{BTreeMap, HashMap};

use super::SolverSet;
use crate::{
    nim::{Solver, Verdict},
    room::{Decision, DecisionKind, Game, Played, TIME_TO_ANSWER, TeamId},
};

/// Each team is ranked as if it had also been asked this often, and had done as the class did. So a
/// few lucky answers do not beat many good ones.
const AVERAGE_ANSWERS: usize = 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Sharpness {
    pub team: TeamId,
    pub right: usize,
    /// A question that a member left unanswered is among these, so keeping quiet never pays.
    pub asked: usize,
    /// Counted from 1. Teams that are level share a place.
    pub place: usize,
}

#[derive(Debug, Clone, Copy, Default)]
struct Tally {
    right: usize,
    answered: usize,
    expected: usize,
}

impl Tally {
    /// A student who looks for other games to watch can answer more than was put to them.
    fn asked(self) -> usize {
        self.expected.max(self.answered)
    }
}

/// The teams that got anything right, the sharpest first.
pub(crate) fn rank_teams(games: &[&Game], solvers: &SolverSet) -> Vec<Sharpness> {
    let mut tallies = BTreeMap::new();
    for game in games {
        add_game(&mut tallies, game, solvers.of(game.board()));
    }
    rank(&tallies)
}

fn add_game(tallies: &mut BTreeMap<TeamId, Tally>, game: &Game, solver: &Solver) {
    let mut by_number: HashMap<u32, Vec<&Decision>> = HashMap::new();
    for decision in game.decisions.iter().filter(|decision| decision.counts()) {
        by_number.entry(decision.made.number).or_default().push(decision);
    }
    for played in &game.moves {
        if !solver.judge(&played.before, played.made.take).is_informative() {
            continue;
        }
        let mut answers = by_number.remove(&played.made.number).unwrap_or_default();
        answers.retain(|answer| {
            answer.position == played.before && answer.made.kind != DecisionKind::Debrief
        });
        let (watching, playing): (Vec<&Decision>, _) =
            answers.into_iter().partition(|answer| answer.made.kind == DecisionKind::Answer);
        let side = game.players[played.made.side].team().map(|team| (team, played.asked.players));
        add_turn(tallies, played, side.as_slice(), &playing, solver);
        add_turn(tallies, played, &played.asked.watchers, &watching, solver);
    }
}

/// For those who played the turn, or for those who watched it.
fn add_turn(
    tallies: &mut BTreeMap<TeamId, Tally>,
    played: &Played,
    asked: &[(TeamId, usize)],
    answers: &[&Decision],
    solver: &Solver,
) {
    // A turn that was over before most could answer counts for nobody, or speed would score.
    let everyone: usize = asked.iter().map(|(_, members)| members).sum();
    if played.made.thinking < TIME_TO_ANSWER && 2 * answers.len() < everyone {
        return;
    }
    for &(team, members) in asked {
        tallies.entry(team).or_default().expected += members;
    }
    for answer in answers {
        let verdict = answer.made.choice.judge(solver, &played.before).verdict;
        let tally = tallies.entry(answer.team).or_default();
        tally.answered += 1;
        tally.right += usize::from(verdict == Verdict::Best);
    }
}

fn rank(tallies: &BTreeMap<TeamId, Tally>) -> Vec<Sharpness> {
    let class_right: usize = tallies.values().map(|tally| tally.right).sum();
    let class_asked: usize = tallies.values().map(|tally| tally.asked()).sum();
    // Every term is multiplied by `class_asked`, so that level teams come out exactly equal.
    let standing = |tally: &Tally| {
        let right = tally.right * class_asked + AVERAGE_ANSWERS * class_right;
        right as f64 / ((tally.asked() + AVERAGE_ANSWERS) * class_asked) as f64
    };
    let placed = || tallies.iter().filter(|(_, tally)| tally.right > 0);
    let mut teams = Vec::new();
    for (&team, tally) in placed() {
        let ahead = placed().filter(|(_, other)| standing(other) > standing(tally)).count();
        teams.push(Sharpness { team, right: tally.right, asked: tally.asked(), place: ahead + 1 });
    }
    teams.sort_by_key(|team| team.place);
    teams
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use rand::{RngExt, SeedableRng, rngs::SmallRng};

    use super::*;

    /// From each team's right answers and the number that it was asked for.
    fn places(teams: &[(usize, usize)]) -> Vec<Option<usize>> {
        let tally = |&(right, expected)| Tally { right, answered: right, expected };
        let ranked = rank(&(0..).map(TeamId).zip(teams.iter().map(tally)).collect());
        let place_of = |team| Some(ranked.iter().find(|ranked| ranked.team.index() == team)?.place);
        (0..teams.len()).map(place_of).collect()
    }

    #[test]
    fn the_share_decides_and_not_the_number() {
        assert_eq!(places(&[(60, 100), (32, 40), (0, 50)]), [Some(2), Some(1), None]);
    }

    #[test]
    fn two_lucky_answers_do_not_beat_many_good_ones() {
        assert_eq!(places(&[(2, 2), (80, 100), (40, 100)]), [Some(2), Some(1), Some(3)]);
    }

    #[test]
    fn level_teams_share_a_place() {
        assert_eq!(places(&[(9, 30), (20, 30), (20, 30)]), [Some(3), Some(1), Some(1)]);
    }

    /// How often each of five simulated teams is first, if every student is right half the time.
    fn wins_in_a_thousand(asked: [usize; 5]) -> [usize; 5] {
        let mut rng = SmallRng::seed_from_u64(1);
        let mut wins = [0; 5];
        for _ in 0..1000 {
            let teams = asked.map(|asked| ((0..asked).filter(|_| rng.random()).count(), asked));
            for (team, place) in places(&teams).into_iter().enumerate() {
                wins[team] += usize::from(place == Some(1));
            }
        }
        wins
    }

    /// A small team's share still swings more, so it is more often first, and more often last.
    #[test]
    fn no_team_of_two_to_eight_equal_students_has_twice_the_chance_of_another() {
        let wins = wins_in_a_thousand([2, 3, 5, 6, 8].map(|members| 20 * members));
        println!("{wins:?}");
        assert!(wins.iter().all(|one| wins.iter().all(|other| *one < 2 * other)), "{wins:?}");
    }

    #[test]
    fn a_team_that_was_hardly_asked_has_no_better_chance() {
        let wins = wins_in_a_thousand([3, 100, 100, 100, 100]);
        println!("{wins:?}");
        assert!(wins[1..].iter().any(|&other| other >= wins[0]), "{wins:?}");
    }

    proptest! {
        #![proptest_config(crate::seeded::cases(500))]

        #[test]
        fn keeping_a_right_answer_back_never_lifts_a_team(
            teams in prop::collection::vec((1..60_usize, 0..60_usize), 2..6),
        ) {
            let mut teams: Vec<_> = teams.iter().map(|&(right, other)| (right, right + other)).collect();
            let before = places(&teams)[0];
            teams[0].0 -= 1;
            let after = places(&teams)[0];
            prop_assert!(after.is_none() || after >= before);
        }
    }
}
