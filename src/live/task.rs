//! The task that owns one room. A request can be dropped in mid-commit, and a task cannot.

use std::{sync::Arc, time::Duration};

use parking_lot::{Mutex, RwLock};
use rand::rngs::StdRng;
use tokio::{sync::mpsc, time::Instant};

use super::{LiveError, LiveRoom, Rooms, handle::Request, now, subscribers::Subscribers};
use crate::{
    nim::Solver,
    room::{Audience, Auto, Code, Command, Context, MAX_SEATS, Millis, SeatId},
    store::{StoreError, StoredRoom, Summary, SummaryUpdate},
    text::Language,
};
use std::sync::atomic::Ordering;

const MAILBOX: usize = 2 * MAX_SEATS;
/// While a clock runs, the room notes this often that the server is awake.
const PULSE: Millis = 1_000;
/// A longer silence between pulses means that the laptop slept.
const GAP: Millis = 4_000;
/// How long an unused room stays in memory. Unloading it loses who is present, so this must be at
/// least as long as a quiet phone counts as present.
const IDLE: Duration = Duration::from_secs(60);
/// A room with so many events is slow to load, so it stays for a whole sitting at a homework.
const LONG_LOG: i64 = 5_000;
const IDLE_WITH_A_LONG_LOG: Duration = Duration::from_secs(45 * 60);
/// Automatic commands in a row, before the mailbox gets a turn.
const CHAIN: usize = 50;

pub(super) struct RoomTask {
    pub live: Arc<LiveRoom>,
    rooms: Arc<Rooms>,
    code: Code,
    mailbox: mpsc::Receiver<Request>,
    /// The length of the stored log.
    events: i64,
    saved_summary: Summary,
    awake_at: Millis,
    pulsed_at: Millis,
    just_loaded: bool,
    rng: StdRng,
}

impl RoomTask {
    pub fn new(rooms: Arc<Rooms>, stored: StoredRoom) -> Self {
        let (sender, mailbox) = mpsc::channel(MAILBOX);
        Self {
            code: stored.room.code,
            live: Arc::new(LiveRoom {
                teacher: stored.teacher,
                room: RwLock::new(stored.room),
                presence: Mutex::default(),
                mailbox: sender,
                version: rand::random::<u64>().into(),
                subscribers: Subscribers::default(),
                closed: rooms.stop.child_token(),
                is_deleted: false.into(),
                last_used: Mutex::new(Instant::now()),
            }),
            rooms,
            mailbox,
            events: stored.events,
            saved_summary: stored.summary,
            awake_at: stored.alive_at,
            pulsed_at: 0,
            just_loaded: true,
            rng: rand::make_rng(),
        }
    }

    pub async fn run(mut self) {
        let mut wait = self.catch_up().await;
        loop {
            tokio::select! {
                biased;
                () = self.live.closed.cancelled() => break,
                Some(request) = self.mailbox.recv() => {
                    let outcome = self.answer(request.command, request.language).await;
                    // By the time of the reply, whatever followed at once has happened too.
                    wait = self.catch_up().await;
                    // Nobody is listening if the request has been dropped.
                    let _ = request.reply.send(outcome);
                }
                () = tokio::time::sleep(wait) => {
                    wait = self.catch_up().await;
                    self.let_go_if_idle();
                }
            }
        }
        // One last pulse, so that the clocks resume from this very moment.
        self.pulsed_at = 0;
        self.pulse().await;
    }

    async fn answer(
        &mut self,
        command: Command,
        language: &'static Language,
    ) -> Result<Option<SeatId>, LiveError> {
        self.notice_gap().await?;
        self.execute(command, language).await
    }

    /// Does all that is due, and says how long it is until the next thing.
    async fn catch_up(&mut self) -> Duration {
        let wait = self.run_due().await.unwrap_or_else(|error| {
            tracing::debug!("room {} will try again: {error}", self.code);
            PULSE
        });
        if let Err(error) = self.save_summary().await {
            tracing::debug!("room {} will save its summary later: {error}", self.code);
        }
        let wait = if self.pulse().await { wait.min(PULSE) } else { wait };
        Duration::from_millis(wait.unsigned_abs()).min(IDLE)
    }

    async fn run_due(&mut self) -> Result<Millis, LiveError> {
        for _ in 0..CHAIN {
            self.notice_gap().await?;
            let due = self.live.room.read().due(&self.live.presence.lock());
            let Some((at, auto)) = due else { return Ok(Millis::MAX) };
            let wait = at - now();
            if wait > 0 {
                return Ok(wait);
            }
            self.execute_auto(auto).await?;
        }
        Ok(0)
    }

    /// It follows from the log, so a write that fails or is lost is simply made again.
    async fn save_summary(&mut self) -> Result<(), StoreError> {
        let update = SummaryUpdate::of(&self.live.room.read(), self.saved_summary)?;
        if let Some(update) = update {
            self.saved_summary = self.rooms.store.save_summary(update).await?;
        }
        Ok(())
    }

    /// Gives the clocks back the time for which the server was away.
    async fn notice_gap(&mut self) -> Result<(), LiveError> {
        let since = self.awake_at;
        if self.just_loaded || (now() - since).abs() > GAP {
            self.execute_auto(Auto::Interrupted { since }).await?;
        }
        if since - now() > GAP {
            // Or the next load would find that the clock had gone back once more.
            let _ = self.rooms.store.mark_alive(self.code, now()).await;
        }
        self.awake_at = now();
        self.just_loaded = false;
        Ok(())
    }

    /// Notes the time if a clock is running, and says whether one is.
    async fn pulse(&mut self) -> bool {
        let running = self.live.room.read().has_running_clock(self.awake_at);
        let now = now();
        let is_time = (now - self.pulsed_at).abs() >= PULSE;
        let has_just_slept = (now - self.awake_at).abs() > GAP;
        if running && is_time && !has_just_slept {
            self.pulsed_at = now;
            // A lost pulse only gives a little more time back after a crash.
            let _ = self.rooms.store.mark_alive(self.code, now).await;
        }
        running
    }

    /// No automatic command gives a name, so its language does not matter.
    async fn execute_auto(&mut self, auto: Auto) -> Result<(), LiveError> {
        self.execute(Command::Auto(auto), Language::english()).await.map(drop)
    }

    async fn solver_for(&self, command: &Command) -> Option<Arc<Solver>> {
        let Command::Auto(auto) = command else { return None };
        let board = self.live.room.read().board_to_solve(*auto)?.clone();
        Some(self.rooms.solvers.get(&board).await)
    }

    /// Decides, saves, applies, and then wakes those concerned.
    async fn execute(
        &mut self,
        command: Command,
        language: &'static Language,
    ) -> Result<Option<SeatId>, LiveError> {
        let solver = self.solver_for(&command).await;
        let solver = solver.as_deref();
        let now = now();
        let presence = self.live.presence();
        let mut context =
            Context { now, rng: &mut self.rng, presence: &presence, language, solver };
        // Robots, and the computer on a big board, can think for long enough to hold up other rooms.
        let may_be_slow =
            command.runs_robots() || solver.is_some_and(|solver| !solver.board().is_small());
        let decide = || self.live.room.read().decide(command, &mut context);
        let change = if may_be_slow { tokio::task::block_in_place(decide)? } else { decide()? };
        let seat = change.seat;
        if change.is_empty() {
            return Ok(seat);
        }

        if let Err(error) = self.rooms.store.append(self.code, self.events, now, &change).await {
            tracing::error!("room {} could not save a change: {error}", self.code);
            if error.is_conflict() {
                // A commit that was reported as failed did reach the disk. Load the room again.
                self.live.closed.cancel();
            }
            return Err(LiveError::NotSaved(error));
        }
        self.events += change.events.len() as i64;
        let mut room = self.live.room.write();
        let audience = Audience::of(&room, &change);
        room.apply(now, change);
        self.live.version.fetch_add(1, Ordering::SeqCst);
        drop(room);
        self.live.subscribers.wake(&audience);
        Ok(seat)
    }

    fn let_go_if_idle(&self) {
        let waiting = self.live.room.read().has_running_clock(now());
        let mut open = self.rooms.open.lock();
        // The map and this task hold the only two references, so no request is using the room.
        let unused = Arc::strong_count(&self.live) == 2;
        let idle = if self.events < LONG_LOG { IDLE } else { IDLE_WITH_A_LONG_LOG };
        if unused && !waiting && self.live.last_used.lock().elapsed() >= idle {
            open.remove(&self.code);
            self.live.closed.cancel();
        }
    }
}

impl Drop for RoomTask {
    /// Runs after a panic too, so the next request loads the room afresh.
    fn drop(&mut self) {
        let mut open = self.rooms.open.lock();
        if open.get(&self.code).is_some_and(|live| Arc::ptr_eq(live, &self.live)) {
            open.remove(&self.code);
        }
        self.live.closed.cancel();
    }
}
