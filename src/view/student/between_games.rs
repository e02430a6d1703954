//! What a student sees between their own games, in the lessons that go at their pace.

use crate::{
    nim::Setup,
    room::{
        ActivityKind, Countdown, Experiment, Game, Pace, Pairs, Room, Scope, SeatId, Stage, Topic,
        pair_code,
    },
    view::{Badge, Tabletop},
};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct BetweenGames {
    pub begun: bool,
    pub ended: bool,
    pub last: Option<LastGame>,
    /// The board to play next, with its place in the plan.
    pub next: Option<(usize, Setup)>,
    pub task: Task,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct LastGame {
    pub board: Option<usize>,
    pub won: bool,
    pub opponent: Badge,
    /// How it ended, and who moved last.
    pub ending: (Tabletop, Badge),
    /// In an invented game: whether the student took the seat that they said would win.
    pub backed_prediction: Option<bool>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Task {
    Practice(Vec<(Setup, BoardRecord)>),
    Pairs(PairTask),
    Experiment {
        thinking: Option<Countdown>,
        played: usize,
        out_of: usize,
        write: Scope,
        written: bool,
    },
}

/// How one student has done on one board.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct BoardRecord {
    pub played: usize,
    pub won: usize,
}

impl BoardRecord {
    pub(in crate::view) fn of(room: &Room, seat: SeatId, board: usize) -> Self {
        let won =
            room.finished_on(seat, board).filter(|game| game.winner() == room.side_of(game, seat));
        Self { played: room.finished_on(seat, board).count(), won: won.count() }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct PairTask {
    pub code: u32,
    pub partner: Option<String>,
    pub away: bool,
    pub partner_busy: bool,
    pub held: bool,
    /// The next board is the first of a new part.
    pub new_rules: bool,
    /// The parts that this phone's students have finished and not yet written a rule for.
    pub rules_due: Vec<(SeatId, String, Scope)>,
    pub has_key: bool,
}

impl BetweenGames {
    /// `None` in a tournament. `sharing` says that the student's partner uses this phone too.
    pub(in crate::view) fn of(room: &Room, seat: SeatId, sharing: bool) -> Option<Self> {
        let activity = room.activity();
        let (next, task) = match &activity.kind {
            ActivityKind::Tournament(_) => return None,
            ActivityKind::Practice(plan) => {
                let rung = |(board, setup): (usize, &Setup)| {
                    (setup.clone(), BoardRecord::of(room, seat, board))
                };
                (
                    plan.next_board(room, seat),
                    Task::Practice(plan.boards.iter().enumerate().map(rung).collect()),
                )
            }
            ActivityKind::Pairs(pairs) => (
                pairs.next_board(room, seat),
                Task::Pairs(PairTask::of(room, pairs, seat, sharing)),
            ),
            ActivityKind::Experiment(experiment) => {
                (experiment.next_board(room, seat), experiment_task(room, experiment, seat))
            }
        };
        Some(Self {
            begun: activity.begun,
            ended: activity.ended_early,
            last: room.own_games(seat).next_back().and_then(|game| LastGame::of(room, game, seat)),
            next: next.map(|board| (board, activity.plan().boards()[board].clone())),
            task,
        })
    }

    pub fn just_lost(&self) -> bool {
        self.last.as_ref().is_some_and(|last| !last.won && last.board.is_some())
    }
}

fn experiment_task(room: &Room, experiment: &Experiment, seat: SeatId) -> Task {
    let write = Scope { activity: room.activity().id, part: 0 };
    Task::Experiment {
        thinking: experiment.thinking(room, seat),
        played: room.own_games(seat).count(),
        out_of: experiment.plan.games * experiment.plan.boards.len(),
        write,
        written: room.written(seat, write).is_some(),
    }
}

impl LastGame {
    fn of(room: &Room, game: &Game, seat: SeatId) -> Option<Self> {
        let side = room.side_of(game, seat)?;
        let topic = if let Stage::Invention { writing } = game.stage {
            room.find_writing(writing).ok()
        } else {
            None
        };
        let backed_prediction = topic.and_then(|writing| match writing.topic {
            Topic::Invention { first_wins, .. } => Some(first_wins == (game.first() == Some(side))),
            _ => None,
        });
        let last_side = game.moves.last().map_or(side, |played| played.made.side);
        let ending =
            (Tabletop::after(game, game.moves.len()), Badge::of(room, game.players[last_side]));
        let opponent = Badge::of(room, game.players[side.other()]);
        Some(Self {
            board: game.stage.board(),
            won: game.winner()? == side,
            opponent,
            ending,
            backed_prediction,
        })
    }
}

impl PairTask {
    fn of(room: &Room, pairs: &Pairs, seat: SeatId, sharing: bool) -> Self {
        let (partner, activity) = (pairs.partner(seat), room.activity().id);
        let parts: Vec<usize> = pairs.plan.boards().map(|(part, _)| part).collect();
        let next = pairs.next_board(room, seat);
        let parts_done = next.map_or(pairs.plan.parts.len(), |board| parts[board]);
        let due = |writer: SeatId| {
            let scopes = (0..parts_done).map(move |part| Scope { activity, part });
            scopes
                .filter(move |&scope| room.written(writer, scope).is_none())
                .map(move |scope| (writer, room[writer].name.clone(), scope))
        };
        let phone_mate = partner.filter(|_| sharing);
        Self {
            code: pair_code(seat),
            partner: partner.map(|partner| room[partner].name.clone()),
            away: pairs.is_away(seat),
            partner_busy: partner.is_some_and(|partner| room.game_of(partner).is_some()),
            held: pairs.held && parts_done > 0 && room.options.pace == Pace::Teacher,
            new_rules: next.is_some_and(|board| board > 0 && parts[board - 1] != parts[board]),
            rules_due: [seat].into_iter().chain(phone_mate).flat_map(due).collect(),
            has_key: (0..pairs.plan.parts.len())
                .any(|part| room.is_revealed(Scope { activity, part })),
        }
    }
}
