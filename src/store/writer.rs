//! The one writer. It commits whatever is waiting as one transaction, so that a slow disk is
//! waited for once and not once for each move.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use sqlx::{Connection, SqliteConnection};
use tokio::sync::{mpsc, oneshot};
use tokio_util::sync::CancellationToken;

use super::{
    StoreError, clearing,
    statement::{self, Statement},
};

const QUEUE: usize = 1024;
const BATCH: usize = 256;

type Done = oneshot::Sender<Result<(), StoreError>>;

struct Job {
    statements: Vec<Statement>,
    done: Done,
}

/// Work that cannot share a transaction.
#[derive(Debug, Clone, Copy)]
pub(super) enum Chore {
    RewriteText,
    EmptyLog,
}

#[derive(Debug, Clone)]
pub(super) struct Writer {
    jobs: mpsc::Sender<Job>,
    chores: mpsc::Sender<(Chore, Done)>,
    is_failing: Arc<AtomicBool>,
    stop: CancellationToken,
    stopped: CancellationToken,
}

impl Writer {
    pub fn start(mut connection: SqliteConnection) -> Self {
        let (jobs, mut queue) = mpsc::channel(QUEUE);
        let (chores, mut chore_queue) = mpsc::channel::<(Chore, Done)>(1);
        let writer = Self {
            jobs,
            chores,
            is_failing: Arc::default(),
            stop: CancellationToken::new(),
            stopped: CancellationToken::new(),
        };
        let stop = writer.stop.clone();
        let is_failing = Arc::clone(&writer.is_failing);
        let stopped = writer.stopped.clone().drop_guard();
        tokio::spawn(async move {
            loop {
                let mut batch = Vec::new();
                tokio::select! {
                    biased;
                    Some((chore, done)) = chore_queue.recv() => {
                        let _ = done.send(do_chore(&mut connection, chore).await);
                    }
                    1.. = queue.recv_many(&mut batch, BATCH) => {
                        write(&mut connection, batch, &is_failing).await;
                    }
                    () = stop.cancelled() => break,
                }
            }
            if let Err(error) = connection.close().await {
                tracing::warn!("the database did not close cleanly: {error}");
            }
            drop(stopped);
        });
        writer
    }

    /// Returns once the statements are all on the disk, or none of them is.
    pub async fn commit(&self, statements: Vec<Statement>) -> Result<(), StoreError> {
        let (done, outcome) = oneshot::channel();
        self.jobs.send(Job { statements, done }).await.map_err(|_| StoreError::Closed)?;
        outcome.await.unwrap_or(Err(StoreError::Closed))
    }

    /// Whether the latest write was refused by the disk.
    pub fn is_failing(&self) -> bool {
        self.is_failing.load(Ordering::Relaxed)
    }

    pub async fn chore(&self, chore: Chore) -> Result<(), StoreError> {
        let (done, outcome) = oneshot::channel();
        self.chores.send((chore, done)).await.map_err(|_| StoreError::Closed)?;
        outcome.await.unwrap_or(Err(StoreError::Closed))
    }

    pub async fn close(&self) {
        self.stop.cancel();
        self.stopped.cancelled().await;
    }
}

async fn write(connection: &mut SqliteConnection, batch: Vec<Job>, is_failing: &AtomicBool) {
    let together = transaction(connection, &batch).await;
    let disk_refused = together.as_ref().is_err_and(StoreError::is_from_the_disk);
    is_failing.store(disk_refused, Ordering::Relaxed);
    if disk_refused {
        // On a full disk, the log's own space may be all that can be had.
        let _ = empty_log(connection).await;
    }
    let retry = together.is_err() && batch.len() > 1;
    for job in batch {
        // One room's failure must not fail the others that shared its transaction.
        let outcome = if retry {
            transaction(connection, std::slice::from_ref(&job)).await
        } else {
            together.clone()
        };
        // Nobody is listening if the request that asked has been dropped.
        let _ = job.done.send(outcome);
    }
}

async fn transaction(connection: &mut SqliteConnection, jobs: &[Job]) -> Result<(), StoreError> {
    let mut transaction = connection.begin_with("BEGIN IMMEDIATE").await?;
    for job in jobs {
        statement::run(&job.statements, &mut transaction).await?;
    }
    Ok(transaction.commit().await?)
}

async fn do_chore(connection: &mut SqliteConnection, chore: Chore) -> Result<(), StoreError> {
    match chore {
        Chore::EmptyLog => empty_log(connection).await,
        Chore::RewriteText => {
            let outcome = clearing::rewrite_text(connection).await;
            if outcome.is_err() {
                let _ = empty_log(connection).await;
            }
            outcome
        }
    }
}

/// It fails at once if anything is reading the log, since every room would wait with it.
pub(super) async fn empty_log(connection: &mut SqliteConnection) -> Result<(), StoreError> {
    sqlx::query("PRAGMA busy_timeout = 0").execute(&mut *connection).await?;
    let checkpoint = sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)");
    let is_blocked: sqlx::Result<bool> = checkpoint.fetch_one(&mut *connection).await;
    sqlx::query("PRAGMA busy_timeout = 5000").execute(connection).await?;
    if is_blocked? {
        return Err(StoreError::Unreadable("another program is reading it".into()));
    }
    Ok(())
}
