//! How often the findings are wrong about simulated students, whose minds are known.

use std::collections::BTreeMap;

use rand::{SeedableRng, rngs::SmallRng, seq::SliceRandom};

use super::student::*;
use crate::{
    insight::{Evidence, Finding, tests::solvers},
    nim::{Setup, Solver},
    room::{tests::Class, *},
    view::SeatView,
};

const LESSONS: u64 = 200;
const COLUMNS: [Finding; 4] =
    [Finding::HasStrategy, Finding::Probably, Finding::NotYet, Finding::TooLittleEvidence];

/// The default lesson, with every student answering whenever they are asked.
fn lesson(seed: u64, solver: &Solver) -> Vec<(Mind, Finding)> {
    let mut rng = SmallRng::seed_from_u64(seed);
    let mut class = Class::open(
        Plan::Tournament(TournamentPlan::usual_lesson()),
        DEFAULT_TEAMS,
        Options::default(),
        seed,
    );
    let mut minds: Vec<Mind> = minds().collect();
    minds.shuffle(&mut rng);
    let mut students = BTreeMap::new();
    for (number, mind) in minds.into_iter().enumerate() {
        let seat = class.join(&format!("Student {number}")).unwrap();
        students.insert(seat, Student::new(mind));
    }
    while !class.room.activity().is_over(&class.room) {
        // The teacher lets a friendly finish.
        if class.next_step().is_some() && class.room.running_games().next().is_none() {
            class.advance();
        }
        // Captains play last, so that those who are watching have had their say.
        for captains in [false, true] {
            for (seat, student) in &mut students {
                let game = class.room.game_of(*seat).or(class.room.games_on_the_wall().next());
                let ask = game.and_then(|game| class.room.ask(game, *seat));
                if ask.is_some_and(|ask| (ask == Ask::Play) == captains) {
                    let view = SeatView::of(&class.room, *seat, None);
                    let command = student.answer(&view, solver, &mut rng).unwrap();
                    class.seat(*seat, command).unwrap();
                }
            }
        }
        class.wait(1500);
    }
    let evidence = Evidence::gather(&class.room, &solvers(&class.room));
    let profiles = evidence[0].profiles(&class.room);
    students.iter().map(|(seat, student)| (student.mind, profiles[seat].finding)).collect()
}

fn rate(finding: Finding, found: &[Finding]) -> String {
    let count = found.iter().filter(|&&own| own == finding).count();
    format!("{:.1}%", 100.0 * count as f64 / found.len() as f64)
}

#[test]
fn the_documented_rates_of_missed_learners_and_flagged_guessers_are_the_measured_ones() {
    let solver = Solver::new(&Setup::default().board);
    let mut findings: BTreeMap<Mind, Vec<Finding>> = BTreeMap::new();
    for (mind, finding) in (0..LESSONS).flat_map(|seed| lesson(seed, &solver)) {
        findings.entry(mind).or_default().push(finding);
    }
    let mut table = String::new();
    for (mind, found) in findings {
        let student = match mind {
            Mind::Guesses => "Guesses".to_owned(),
            Mind::Sees(moves) => format!("Sees {moves} moves ahead"),
            Mind::Learns(after) => format!("Learns after game {after} of 4"),
        };
        let rates = COLUMNS.map(|finding| rate(finding, &found));
        table += &format!("| {student} | {} | {} |\n", found.len(), rates.join(" | "));
    }
    let docs = include_str!("../../docs/research/measures.md").replace("\r\n", "\n");
    assert!(docs.contains(&table), "docs/research/measures.md should say:\n{table}");
}
