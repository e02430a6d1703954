//! How far a class has got, in the lessons that go at each student's pace.

use std::cmp::Reverse;

use crate::{
    nim::Setup,
    room::{ActivityId, ActivityType, BoardNames, Countdown, Ending, Game, Room, SeatId, Topic},
    view::{LeagueWall, MapWall, PathWall},
};

/// Counts alone, so that the projector may show it.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct ClassProgress {
    pub lesson: ActivityType,
    pub begun: bool,
    /// Pairs have to wait for the teacher after the first part.
    pub held: bool,
    /// The whole class's time to think. A latecomer's is their own affair.
    pub thinking: Option<Countdown>,
    pub finished: usize,
}

/// The projector's slide. It counts the whole class together: never one arm of an experiment, and
/// never by who went first.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct OwnPaceSlide {
    pub activity: ActivityId,
    pub class: ClassProgress,
    pub students: usize,
    /// An experiment is over, and its results are still to come.
    pub ended: bool,
    /// Empty before the lesson begins, and where an experiment's arms must not see each other's.
    pub boards: Vec<BoardProgress>,
    pub board_names: BoardNames,
    pub inventions: usize,
    pub map: Option<Box<MapWall>>,
    pub path: Option<PathWall>,
    pub league: Option<Box<LeagueWall>>,
    /// Pairs have the key to the last part that is open to them.
    pub is_time_for_key: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct BoardProgress {
    pub setup: Setup,
    /// How many students have beaten the computer on it. In pairs every game has a winner, so
    /// there it is how many have played it.
    pub done: usize,
    /// More of the class is on it than on any other.
    pub is_featured: bool,
}

impl ClassProgress {
    /// `None` in a tournament.
    pub(super) fn of(room: &Room) -> Option<Self> {
        let activity = room.activity();
        if activity.tournament().is_some() {
            return None;
        }
        let has_games = room.games().last().is_some_and(|game| game.activity == activity.id);
        Some(Self {
            lesson: activity.activity_type(),
            begun: activity.begun,
            held: activity.pairs().is_some_and(|pairs| pairs.held),
            thinking: if has_games { None } else { activity.countdown(room) },
            finished: room.seats().filter(|seat| activity.is_over_for(room, seat.id)).count(),
        })
    }
}

impl OwnPaceSlide {
    /// `None` in a tournament, and once there is nothing more to come.
    pub(super) fn of(room: &Room) -> Option<Self> {
        let activity = room.activity();
        if activity.ended_early() && !room.are_results_due() {
            return None;
        }
        Some(Self {
            activity: activity.id,
            class: ClassProgress::of(room)?,
            students: room.seat_count(),
            ended: activity.ended_early(),
            boards: BoardProgress::all(room),
            board_names: room.board_names(),
            inventions: count_inventions(room),
            map: MapWall::of(room).filter(|_| activity.begun).map(Box::new),
            path: PathWall::of(room).filter(|_| activity.begun),
            league: LeagueWall::of(room).filter(|_| activity.begun).map(Box::new),
            is_time_for_key: is_time_for_key(room),
        })
    }

    pub fn featured(&self) -> Option<&BoardProgress> {
        self.boards.iter().find(|progress| progress.is_featured)
    }

    /// It grows with each student's first win on each board.
    pub fn total_done(&self) -> usize {
        self.boards.iter().map(|progress| progress.done).sum()
    }
}

impl BoardProgress {
    /// This runs at every change in the room, so it counts every board in one pass.
    fn all(room: &Room) -> Vec<Self> {
        let activity = room.activity();
        let plan = activity.plan();
        let setups = plan.boards();
        let differs_by_arm = activity.experiment().is_some() && setups.len() > 1;
        if !activity.begun
            || differs_by_arm
            || activity.mapping().is_some()
            || activity.league().is_some()
            || activity.path().is_some()
        {
            return Vec::new();
        }

        let mut done = vec![0; setups.len()];
        let mut students_on = vec![0_usize; setups.len()];
        let mut last_counted: Vec<Option<SeatId>> = vec![None; setups.len()];
        for seat in room.seats() {
            let mut latest_board = None;
            for game in room.own_games(seat.id) {
                let Some(board) = game.stage.board() else { continue };
                latest_board = Some(board);
                if last_counted[board] != Some(seat.id) && is_done(room, game, seat.id) {
                    last_counted[board] = Some(seat.id);
                    done[board] += 1;
                }
            }
            if let Some(board) = next_in_pairs(room, seat.id).or(latest_board) {
                students_on[board] += 1;
            }
        }

        let featured = (0..setups.len()).min_by_key(|&board| Reverse(students_on[board]));
        let progress = |(board, setup): (usize, &Setup)| Self {
            setup: setup.clone(),
            done: done[board],
            is_featured: featured == Some(board),
        };
        setups.into_iter().enumerate().map(progress).collect()
    }
}

/// The board that a pair between games is free to go on to. Its rules may be new to the class.
fn next_in_pairs(room: &Room, seat: SeatId) -> Option<usize> {
    let pairs = room.activity().pairs()?;
    if pairs.held || room.game_of(seat).is_some() {
        return None;
    }
    pairs.next_board(room, seat)
}

/// A game that the teacher awarded was neither won nor played out.
fn is_done(room: &Room, game: &Game, seat: SeatId) -> bool {
    let Some((winner, Ending::Played)) = game.result else { return false };
    room.activity().activity_type() == ActivityType::Pairs
        || game.players[winner].seat() == Some(seat)
}

fn is_time_for_key(room: &Room) -> bool {
    let activity = room.activity();
    let Some(pairs) = activity.pairs() else { return false };
    let mut scopes = activity.scopes();
    let latest = if pairs.held { scopes.next() } else { scopes.next_back() };
    latest.is_some_and(|scope| room.is_revealed(scope))
}

fn count_inventions(room: &Room) -> usize {
    let activity = room.activity().id;
    let writings = room.writings().iter().filter(|writing| writing.activity == activity);
    writings.filter(|writing| matches!(writing.topic, Topic::Invention { .. })).count()
}
