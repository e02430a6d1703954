//! A queue for work that runs on other threads, a few jobs at a time.

use std::sync::Arc;

use tokio::sync::Semaphore;

use super::LiveError;

const JOBS_AT_A_TIME: usize = 2;

#[derive(Debug)]
pub(crate) struct Lane(Arc<Semaphore>);

impl Default for Lane {
    fn default() -> Self {
        Self::new(JOBS_AT_A_TIME)
    }
}

impl Lane {
    pub fn new(jobs_at_a_time: usize) -> Self {
        Self(Arc::new(Semaphore::new(jobs_at_a_time)))
    }

    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, LiveError> {
        let permit = Arc::clone(&self.0).acquire_owned().await;
        let done = tokio::task::spawn_blocking(move || {
            // The thread holds the permit, since it carries on if the request is dropped.
            let _permit = permit;
            work()
        });
        done.await.map_err(|_| LiveError::Panicked)
    }
}
