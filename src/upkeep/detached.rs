//! Work that must not stop half-way.

use super::UpkeepError;
use crate::live::LiveError;

/// Runs work to its end, even if the teacher's connection drops.
pub(crate) async fn run_to_end<T: Send + 'static>(
    work: impl Future<Output = Result<T, UpkeepError>> + Send + 'static,
) -> Result<T, UpkeepError> {
    tokio::spawn(work).await.map_err(|_| LiveError::Panicked)?
}
