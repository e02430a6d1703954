//! Work that must not stop half-way.

use crate::web::problem::Problem;

/// Runs work to its end, even if the teacher's connection drops.
pub(crate) async fn regardless<T: Send + 'static>(
    work: impl Future<Output = Result<T, Problem>> + Send + 'static,
) -> Result<T, Problem> {
    tokio::spawn(work).await.map_err(|_| Problem::Internal)?
}
