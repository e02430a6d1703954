//! Judging a whole room. It is done on a copy and on another thread, so that it never holds up a move.

use std::sync::Arc;

use super::{LiveError, LiveRoom, Rooms};
use crate::{
    class::RoomResults,
    insight::SolverSet,
    room::{Code, Room},
    text::Language,
    view::SolvedRoom,
};

impl Rooms {
    pub async fn judge<T: Send + 'static>(
        self: &Arc<Self>,
        live: &Arc<LiveRoom>,
        work: impl FnOnce(&SolvedRoom) -> T + Send + 'static,
    ) -> Result<T, LiveError> {
        let (rooms, live) = (Arc::clone(self), Arc::clone(live));
        let runtime = tokio::runtime::Handle::current();
        // The room is copied only when its turn comes, so that requests which are waiting hold no copies.
        let job = move || work(&runtime.block_on(rooms.solve(live.read(Room::clone))));
        self.heavy_jobs.run(job).await
    }

    /// As [`Self::judge`], without bringing the room to life. It gives `None` if there is no such room.
    pub async fn judge_stored<T: Send + 'static>(
        &self,
        code: Code,
        work: impl FnOnce(&SolvedRoom) -> T + Send + 'static,
    ) -> Result<Option<T>, LiveError> {
        let Some(stored) = self.load(code).await? else { return Ok(None) };
        let solved = self.solve(stored.room).await;
        self.heavy_jobs.run(move || Some(work(&solved))).await
    }

    /// A copy for a report or a file. Without names, its students are numbered in this language.
    pub async fn copy_to_share(
        &self,
        live: &LiveRoom,
        keep_names: bool,
        t: &Language,
    ) -> SolvedRoom {
        let mut copy = live.read(Room::clone);
        if !keep_names {
            copy.anonymise(t);
        }
        self.solve(copy).await
    }

    /// What the room's class keeps of it, and the number of events that this takes in.
    pub async fn results(
        self: &Arc<Self>,
        live: &Arc<LiveRoom>,
    ) -> Result<(i64, RoomResults), LiveError> {
        if live.view(|views| views.is_homework()) {
            // Nothing is judged, so there is no need for a copy, or for every invention's solver.
            return Ok(
                live.read(|room| (room.log_length, RoomResults::of(room, &SolverSet::default())))
            );
        }
        self.judge(live, SolvedRoom::results).await
    }

    async fn solve(&self, room: Room) -> SolvedRoom {
        let solvers = self.solvers.get_all(room.boards()).await;
        SolvedRoom::new(room, solvers)
    }
}
