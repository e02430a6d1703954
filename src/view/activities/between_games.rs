//! What a student sees between their own games, in the lessons that go at their pace.

use super::homework::task::{Feedback, HomeworkTask};
use crate::{
    map::{BlankMap, Milestone},
    nim::Setup,
    room::{ActivityKind, Game, MapOf, Room, SeatId, SetAside, Side, Stage, Topic},
    view::{Badge, ExperimentTask, LeagueTask, OwnMap, OwnPath, PairTask, PracticeBoard, Tabletop},
};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct BetweenGames {
    pub begun: bool,
    /// The teacher has ended the lesson, or a league has had its final.
    pub ended: bool,
    /// The practice or the path is for other students, though this one may join in.
    pub is_excused: bool,
    pub last: Option<LastGame>,
    /// Their latest game, if it did not come to an end. There is then no `last`.
    pub stopped: Option<StoppedGame>,
    /// The board to play next, with its place in the plan.
    pub next: Option<(usize, Setup)>,
    pub task: Task,
    pub maps: Vec<OwnMap>,
    pub path: Option<OwnPath>,
    pub feedback: Vec<Feedback>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Task {
    /// Every board of the plan, in order.
    Practice(Vec<PracticeBoard>),
    Homework(Box<HomeworkTask>),
    /// The maps are all that there is to do.
    Map,
    /// The levels are all that there is to do.
    Path,
    League(Box<LeagueTask>),
    Pairs(PairTask),
    Experiment(ExperimentTask),
}

impl BetweenGames {
    /// `None` in a tournament.
    pub(in crate::view) fn of(
        room: &Room,
        seat: SeatId,
        phone_mate: Option<SeatId>,
    ) -> Option<Self> {
        let activity = room.activity();
        let next;
        let task = match &activity.kind {
            ActivityKind::Tournament(_) => return None,
            ActivityKind::Practice(plan) => {
                next = plan.next_board(room, seat);
                Task::Practice(PracticeBoard::all(room, &plan.boards, seat))
            }
            ActivityKind::Homework(homework) => {
                next = None;
                Task::Homework(Box::new(HomeworkTask::of(room, homework, seat)))
            }
            ActivityKind::Map(_) => {
                next = None;
                Task::Map
            }
            ActivityKind::Path(_) => {
                next = None;
                Task::Path
            }
            ActivityKind::League(league) => {
                next = None;
                Task::League(Box::new(LeagueTask::of(room, league, seat)))
            }
            ActivityKind::Pairs(pairs) => {
                next = pairs.next_board(room, seat);
                Task::Pairs(PairTask::of(room, pairs, seat, phone_mate))
            }
            ActivityKind::Experiment(experiment) => {
                next = experiment.next_board(room, seat);
                Task::Experiment(ExperimentTask::of(room, experiment, seat))
            }
        };
        let last = room.latest_own_game(seat);
        Some(Self {
            begun: activity.begun,
            is_excused: match &activity.kind {
                ActivityKind::Practice(plan) => !plan.is_set_for(seat),
                ActivityKind::Path(plan) => !plan.is_set_for(seat),
                _ => false,
            },
            ended: activity.is_over(room),
            last: last.and_then(|game| LastGame::of(room, game, seat)),
            stopped: last.and_then(StoppedGame::of),
            next: next.map(|board| (board, activity.plan().boards()[board].clone())),
            task,
            maps: OwnMap::all(room, seat),
            path: OwnPath::of(room, seat),
            feedback: Feedback::all(room, seat),
        })
    }

    pub fn is_yet_to_begin(&self) -> bool {
        !self.begun && !self.ended
    }

    pub fn is_under_way(&self) -> bool {
        self.begun && !self.ended
    }

    pub fn can_start_a_game(&self) -> bool {
        !matches!(&self.task, Task::Pairs(pair) if pair.away || pair.partner_busy)
    }

    pub fn has_no_more_games(&self) -> bool {
        self.ended || self.next.is_none()
    }

    /// The board of the last game, unless the student invented it.
    pub fn board_just_played(&self) -> Option<usize> {
        self.last.as_ref()?.board
    }

    /// The map of the invention that was just played, while there is more to do on it.
    pub fn map_to_make(&self) -> Option<&OwnMap> {
        let of = self.last.as_ref()?.map?;
        self.maps.iter().find(|map| map.of == of && !map.sheet.is_finished())
    }

    /// The unfinished maps of the student's other inventions.
    pub fn earlier_maps_to_make(&self) -> impl Iterator<Item = &OwnMap> {
        let latest = self.map_to_make().map(|map| map.of);
        self.maps.iter().filter(move |map| !map.sheet.is_finished() && Some(map.of) != latest)
    }

    /// Whether that game's prediction was right, once its map has shown who wins.
    pub fn mapped_prediction(&self) -> Option<bool> {
        let of = self.last.as_ref()?.map?;
        let map =
            self.maps.iter().find(|map| map.of == of && map.sheet.milestone >= Milestone::Sound)?;
        let is_gold = *map.sheet.marks.get(&BlankMap::of(&map.setup)?.start()?)?;
        Some(map.prediction? != is_gold)
    }

    /// That game did not bear its prediction out, and its map has yet to say why.
    pub fn is_prediction_in_doubt(&self) -> bool {
        let is_borne_out =
            |last: &LastGame| last.won && !last.awarded && last.backed_prediction == Some(true);
        self.map_to_make().is_some()
            && self.mapped_prediction().is_none()
            && !self.last.as_ref().is_some_and(is_borne_out)
    }

    pub fn board_just_lost(&self) -> Option<usize> {
        let last = self.last.as_ref()?;
        if last.won { None } else { last.board }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct LastGame {
    /// Its board's place in the plan. An invented board has none.
    pub board: Option<usize>,
    pub won: bool,
    pub awarded: bool,
    pub opponent: Badge,
    pub final_table: Tabletop,
    pub last_mover: Badge,
    /// In an invented game: whether the student took the side that they said would win.
    pub backed_prediction: Option<bool>,
    pub map: Option<MapOf>,
}

impl LastGame {
    fn of(room: &Room, game: &Game, seat: SeatId) -> Option<Self> {
        let side = room.side_of(game, seat)?;
        let last_side = game.moves.last().map_or(side, |played| played.made.side);
        Some(Self {
            board: game.stage.board(),
            won: game.winner()? == side,
            awarded: game.is_awarded(),
            opponent: Badge::of(room, game.players[side.other()]),
            final_table: Tabletop::after(game, game.moves.len()),
            last_mover: Badge::of(room, game.players[last_side]),
            backed_prediction: backed_prediction(room, game, side),
            map: if let Stage::Invention { writing } = game.stage {
                Some(MapOf::Invention { writing })
            } else {
                None
            },
        })
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct StoppedGame {
    /// Its board's place in the plan. An invented board has none.
    pub board: Option<usize>,
    /// It was between two students, and one of them left.
    pub was_left: bool,
}

impl StoppedGame {
    fn of(game: &Game) -> Option<Self> {
        let is_between_students = game.players.0.iter().all(|player| player.is_students());
        let was_left = game.set_aside? == SetAside::Stopped && is_between_students;
        Some(Self { board: game.stage.board(), was_left })
    }
}

fn backed_prediction(room: &Room, game: &Game, side: Side) -> Option<bool> {
    let Stage::Invention { writing } = game.stage else { return None };
    let prediction = room.find_writing(writing).ok()?;
    let Topic::Invention { first_wins, .. } = prediction.topic else { return None };
    let went_first = game.first() == Some(side);
    Some(went_first == first_wins)
}
