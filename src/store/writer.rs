//! The one writer. It commits whatever is waiting as one transaction, so that a slow disk is
//! waited for once and not once for each move.

use sqlx::{Connection, SqliteConnection};
use tokio::sync::{mpsc, oneshot};
use tokio_util::sync::CancellationToken;

use super::{
    StoreError,
    statement::{self, Statement},
};

const QUEUE: usize = 1024;
const BATCH: usize = 256;

type Done = oneshot::Sender<Result<(), StoreError>>;

struct Job {
    statements: Vec<Statement>,
    done: Done,
}

#[derive(Debug, Clone)]
pub(super) struct Writer {
    jobs: mpsc::Sender<Job>,
    scrubs: mpsc::Sender<Done>,
    stop: CancellationToken,
    stopped: CancellationToken,
}

impl Writer {
    pub fn start(mut connection: SqliteConnection) -> Self {
        let (jobs, mut queue) = mpsc::channel(QUEUE);
        let (scrubs, mut scrub_queue) = mpsc::channel::<Done>(1);
        let writer = Self {
            jobs,
            scrubs,
            stop: CancellationToken::new(),
            stopped: CancellationToken::new(),
        };
        let stop = writer.stop.clone();
        let stopped = writer.stopped.clone().drop_guard();
        tokio::spawn(async move {
            loop {
                let mut batch = Vec::new();
                tokio::select! {
                    biased;
                    Some(done) = scrub_queue.recv() => {
                        let _ = done.send(scrub(&mut connection).await);
                    }
                    1.. = queue.recv_many(&mut batch, BATCH) => write(&mut connection, batch).await,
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

    pub async fn scrub(&self) -> Result<(), StoreError> {
        let (done, outcome) = oneshot::channel();
        self.scrubs.send(done).await.map_err(|_| StoreError::Closed)?;
        outcome.await.unwrap_or(Err(StoreError::Closed))
    }

    pub async fn close(&self) {
        self.stop.cancel();
        self.stopped.cancelled().await;
    }
}

async fn write(connection: &mut SqliteConnection, batch: Vec<Job>) {
    let together = transaction(connection, &batch).await;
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

async fn scrub(connection: &mut SqliteConnection) -> Result<(), StoreError> {
    sqlx::query("VACUUM").execute(&mut *connection).await?;
    let blocked: bool =
        sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(connection).await?;
    if blocked {
        return Err(StoreError::Unreadable("another program is reading it".into()));
    }
    Ok(())
}
