//! Rooms in use. Each is owned by one task, which alone changes it: commit, publish, then reply.

mod handle;
mod judging;
mod lane;
mod solvers;
mod subscribers;
mod tag;
mod task;

use std::{
    collections::HashMap,
    sync::{
        Arc, Weak,
        atomic::{AtomicU64, Ordering},
    },
};

use parking_lot::Mutex;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

pub(crate) use handle::{LiveRoom, Viewer};
pub(crate) use lane::Lane;
pub(crate) use solvers::Solvers;
pub(crate) use tag::{Tag, Tagged, fingerprint};

use crate::{
    room::{Capped, Code, Command, Context, Millis, NewRoom, Presence, Rejection, Room},
    store::{Store, StoreError, StoredRoom, TeacherId},
    text::Language,
};

/// Attempts at finding a code that no room has.
const CODE_TRIES: usize = 50;
/// The most rooms that one teacher may have.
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
    #[error("the work panicked")]
    Panicked,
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
    /// For work that takes much memory or time: reviews, passwords and class lists.
    pub heavy_jobs: Lane,
    store: Store,
    open: Mutex<HashMap<Code, Arc<LiveRoom>>>,
    /// A room's lock is held while it loads, so that it never gets two tasks.
    loading: Mutex<HashMap<Code, Weak<tokio::sync::Mutex<()>>>>,
    /// How often the store has been changed directly. A load that overlaps one is made again.
    direct_changes: AtomicU64,
    stop: CancellationToken,
    tasks: TaskTracker,
}

impl Rooms {
    pub fn new(store: Store) -> Arc<Self> {
        Arc::new(Self {
            solvers: Solvers::default(),
            heavy_jobs: Lane::default(),
            store,
            open: Mutex::default(),
            loading: Mutex::default(),
            direct_changes: AtomicU64::new(0),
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
            return Err(Rejection::TooMany { of: Capped::Rooms, most: MAX_ROOMS }.into());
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
        match self.in_memory(code) {
            Some(live) => Ok(live),
            // Boxed, so that the requests which find their room in memory keep no space for loading it.
            None => Box::pin(self.bring_into_memory(code)).await,
        }
    }

    fn in_memory(&self, code: Code) -> Option<Arc<LiveRoom>> {
        self.open.lock().get(&code).cloned()
    }

    async fn bring_into_memory(self: &Arc<Self>, code: Code) -> Result<Arc<LiveRoom>, LiveError> {
        let _loading = self.loading_lock(code).lock_owned().await;
        if let Some(live) = self.in_memory(code) {
            return Ok(live);
        }
        loop {
            let changes_before = self.direct_changes.load(Ordering::SeqCst);
            let stored = self.load(code).await?.ok_or(Rejection::NoSuchRoom)?;
            let mut open = self.open.lock();
            if self.direct_changes.load(Ordering::SeqCst) == changes_before {
                let task = task::RoomTask::new(Arc::clone(self), stored);
                let live = Arc::clone(&task.live);
                open.insert(code, Arc::clone(&live));
                drop(open);
                self.tasks.spawn(task.run());
                return Ok(live);
            }
        }
    }

    #[expect(clippy::disallowed_methods, reason = "this is where rooms are loaded")]
    async fn load(&self, code: Code) -> Result<Option<StoredRoom>, LiveError> {
        self.store.load_room(code).await.map_err(|error| {
            tracing::error!("room {code} cannot be read: {error}");
            LiveError::Unreadable(error)
        })
    }

    fn loading_lock(&self, code: Code) -> Arc<tokio::sync::Mutex<()>> {
        let mut locks = self.loading.lock();
        locks.retain(|_, lock| lock.strong_count() > 0);
        let lock = locks.get(&code).and_then(Weak::upgrade).unwrap_or_default();
        locks.insert(code, Arc::downgrade(&lock));
        lock
    }

    /// Awaits `change`, which writes to the store directly. Then it unloads the rooms concerned, so
    /// that they are read again.
    pub async fn reload_after(
        &self,
        concerned: impl Fn(Code, &LiveRoom) -> bool,
        change: impl Future<Output = Result<(), StoreError>>,
    ) -> Result<(), LiveError> {
        change.await.map_err(LiveError::NotSaved)?;
        self.unload(concerned, |_| {});
        Ok(())
    }

    /// From now on the room does not exist, though its rows have yet to be cleared away.
    pub async fn begin_deleting(&self, code: Code) -> Result<(), LiveError> {
        self.store.begin_deleting_room(code).await.map_err(LiveError::NotSaved)?;
        self.unload(|open, _| open == code, |live| live.is_deleted.store(true, Ordering::SeqCst));
        Ok(())
    }

    fn unload(&self, concerned: impl Fn(Code, &LiveRoom) -> bool, mark: impl Fn(&LiveRoom)) {
        let mut open = self.open.lock();
        self.direct_changes.fetch_add(1, Ordering::SeqCst);
        for (_, live) in open.extract_if(|&code, live| concerned(code, live)) {
            mark(&live);
            live.closed.cancel();
        }
    }

    /// Answers every held request, and waits for each room to finish what it is saving.
    pub async fn stop(&self) {
        self.stop.cancel();
        self.tasks.close();
        self.tasks.wait().await;
    }
}
