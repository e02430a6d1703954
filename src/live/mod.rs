//! Rooms in use. Each is owned by one task, which alone changes it: commit, publish, then reply.

mod handle;
mod solvers;
mod subscribers;
mod tag;
mod task;

use std::{collections::HashMap, sync::Arc};

use parking_lot::Mutex;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

pub(crate) use handle::{LiveRoom, Viewer};
pub(crate) use solvers::Solvers;
pub(crate) use tag::{Tag, Tagged, fingerprint};

use crate::{
    room::{Code, Command, Context, Millis, NewRoom, Presence, Rejection, Room},
    store::{Store, StoreError, TeacherId},
    text::Language,
};

/// Attempts at finding a code that no room has.
const CODE_TRIES: usize = 50;
/// For one teacher.
const MAX_ROOMS: usize = 10_000;

#[derive(Debug, thiserror::Error)]
pub(crate) enum LiveError {
    #[error("refused: {0:?}")]
    Refused(Rejection),
    #[error("not saved: {0}")]
    NotSaved(StoreError),
    #[error("unreadable: {0}")]
    Unreadable(StoreError),
    /// The room's mailbox is full, or its task has stopped.
    #[error("busy")]
    Busy,
}

impl From<Rejection> for LiveError {
    fn from(rejection: Rejection) -> Self {
        Self::Refused(rejection)
    }
}

pub(crate) fn now() -> Millis {
    jiff::Timestamp::now().as_millisecond()
}

/// The rooms that are in memory. Any other is loaded when it is asked for.
#[derive(Debug)]
pub(crate) struct Rooms {
    pub solvers: Solvers,
    store: Store,
    open: Mutex<HashMap<Code, Arc<LiveRoom>>>,
    /// Held while loading, so that a room never gets two tasks.
    loading: tokio::sync::Mutex<()>,
    stop: CancellationToken,
    tasks: TaskTracker,
}

impl Rooms {
    pub fn new(store: Store) -> Arc<Self> {
        Arc::new(Self {
            solvers: Solvers::default(),
            store,
            open: Mutex::default(),
            loading: tokio::sync::Mutex::default(),
            stop: CancellationToken::new(),
            tasks: TaskTracker::new(),
        })
    }

    /// `language` is the teacher's, in which the teams are named.
    pub async fn create(
        &self,
        teacher: &TeacherId,
        new: NewRoom,
        language: &'static Language,
    ) -> Result<Code, LiveError> {
        let so_far = self.store.room_count(teacher).await.map_err(LiveError::Unreadable)?;
        if so_far as usize >= MAX_ROOMS {
            return Err(Rejection::TooMany { most: MAX_ROOMS }.into());
        }
        let mut rng = rand::make_rng();
        let presence = Presence::default();
        for _ in 0..CODE_TRIES {
            let code = Code::random(&mut rng);
            let now = now();
            let mut context =
                Context { now, rng: &mut rng, presence: &presence, language, solver: None };
            let opening =
                Room::blank(code).decide(Command::Open(Box::new(new.clone())), &mut context)?;
            match self.store.create_room(code, teacher, now, &opening).await {
                Err(error) if error.is_conflict() => {}
                saved => return saved.map(|()| code).map_err(LiveError::NotSaved),
            }
        }
        Err(LiveError::Busy)
    }

    pub async fn get(self: &Arc<Self>, code: Code) -> Result<Arc<LiveRoom>, LiveError> {
        let in_memory = || self.open.lock().get(&code).cloned();
        if let Some(live) = in_memory() {
            return Ok(live);
        }
        let _loading = self.loading.lock().await;
        if let Some(live) = in_memory() {
            return Ok(live);
        }
        let stored = self.store.load_room(code).await.map_err(|error| {
            tracing::error!("room {code} cannot be read: {error}");
            LiveError::Unreadable(error)
        })?;
        let task = task::RoomTask::new(Arc::clone(self), stored.ok_or(Rejection::NoSuchRoom)?);
        let live = Arc::clone(&task.live);
        self.open.lock().insert(code, Arc::clone(&live));
        self.tasks.spawn(task.run());
        Ok(live)
    }

    /// Awaits `change`, which writes to the store directly. Then it unloads the rooms concerned, so
    /// that they are read again.
    pub async fn reload_after(
        &self,
        concerned: impl Fn(Code, &LiveRoom) -> bool,
        change: impl Future<Output = Result<(), StoreError>>,
    ) -> Result<(), LiveError> {
        let _loading = self.loading.lock().await;
        change.await.map_err(LiveError::NotSaved)?;
        self.open
            .lock()
            .extract_if(|&code, live| concerned(code, live))
            .for_each(|(_, live)| live.closed.cancel());
        Ok(())
    }

    /// Answers every held request, and waits for each room to finish what it is saving.
    pub async fn stop(&self) {
        self.stop.cancel();
        self.tasks.close();
        self.tasks.wait().await;
    }
}
