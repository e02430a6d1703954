//! The robots that simulated students write. They are mended a little after each heat.

use super::student::Mind;
use crate::{
    nim::Solver,
    robot::{Grade, Verdict},
    room::SeatCommand,
    view::LeagueTask,
};

/// Each is a little better than the one before. They suit one pile of the usual game, and are tried on any.
const ONE_PILE: [&str; 4] = [
    "    return 1",
    "    if coins < 4:\n        return coins\n    return 1",
    "    if coins < 4:\n        return coins\n    if they_took > 0:\n        return 4 - they_took\n    return 1",
    "    if coins % 4 > 0:\n        return coins % 4\n    return 1",
];

const SEVERAL_PILES: [&str; 2] = [
    "    for i in range(len(piles)):\n        if piles[i] > 0:\n            return i, 1",
    "    for i in range(len(piles)):\n        if piles[i] > 0:\n            return i, piles[i]",
];

/// `written` is the number of heats that there had been when the student last wrote, which this updates.
pub(super) fn write(
    task: &LeagueTask,
    mind: Mind,
    written: &mut Option<usize>,
) -> Option<SeatCommand> {
    let heats = task.heat.as_ref().map_or(0, |heat| heat.number);
    if task.grade == Some(Grade::NeverLoses) || (task.grade.is_some() && *written == Some(heats)) {
        return None;
    }
    *written = Some(heats);
    let skill = match mind {
        Mind::Guesses => heats.min(1),
        Mind::Sees(_) => (1 + heats).min(2),
        Mind::Learns(after) => 2 + heats / after,
    };
    let (parameters, bodies) = match task.setup.board.piles() {
        [_] => ("coins, they_took", &ONE_PILE[..]),
        _ => ("piles", &SEVERAL_PILES[..]),
    };
    let program =
        format!("# Simulated\ndef take({parameters}):\n{}", bodies[skill.min(bodies.len() - 1)]);
    let verdict = Verdict::of(&program, &Solver::new(&task.setup.board));
    Some(SeatCommand::SaveRobot { scope: task.scope, program, verdict })
}
