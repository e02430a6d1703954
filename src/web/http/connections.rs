//! Accepting connections, with a limit on their number and on how long any may stall.

use std::{convert::Infallible, sync::Arc, time::Duration};

use axum::{
    body::Body,
    extract::{ConnectInfo, Request},
    response::Response,
};
use hyper::{server::conn::http1, service::service_fn};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    server::graceful::GracefulShutdown,
};
use tokio::{
    io::AsyncWriteExt,
    net::{TcpListener, TcpStream},
    sync::Semaphore,
};
use tokio_io_timeout::TimeoutWriter;
use tokio_util::sync::CancellationToken;

/// How long to wait for a request's head, for its body, on an idle connection, and for a reply to
/// be read.
pub(crate) const STALL: Duration = Duration::from_secs(20);
const MAX_HEAD: usize = 64 * 1024;
const PAUSE_AFTER_ERROR: Duration = Duration::from_millis(50);
const TIME_TO_REFUSE: Duration = Duration::from_millis(200);
const SERVER_FULL: &[u8] =
    b"HTTP/1.1 503 Service Unavailable\r\nRetry-After: 5\r\nConnection: close\r\n\
    Content-Type: text/plain\r\n\r\n\
    This server has all the connections that it can hold. Try again soon.\n";

/// Returns once it has been told to stop and the replies under way have gone.
pub(crate) async fn serve<F: Future<Output = Response> + Send + 'static>(
    listener: TcpListener,
    most_connections: usize,
    stop: CancellationToken,
    handle: impl Fn(Request) -> F + Clone + Send + 'static,
) {
    let permits = Arc::new(Semaphore::new(most_connections));
    let graceful = GracefulShutdown::new();
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(STALL).max_buf_size(MAX_HEAD);
    while let Some(accepted) = stop.run_until_cancelled(listener.accept()).await {
        let (stream, peer) = match accepted {
            Ok(accepted) => accepted,
            Err(error) => {
                tracing::warn!("a connection could not be accepted: {error}");
                tokio::time::sleep(PAUSE_AFTER_ERROR).await;
                continue;
            }
        };
        let Ok(permit) = Arc::clone(&permits).try_acquire_owned() else {
            tracing::warn!("a connection was refused, since {most_connections} are open");
            tokio::spawn(tokio::time::timeout(TIME_TO_REFUSE, refuse(stream)));
            continue;
        };
        // Small replies should not wait to be joined by more.
        let _ = stream.set_nodelay(true);
        let mut stream = TimeoutWriter::new(stream);
        stream.set_timeout(Some(STALL));
        let handle = handle.clone();
        let with_peer = service_fn(move |mut request: hyper::Request<_>| {
            request.extensions_mut().insert(ConnectInfo(peer));
            let answer = handle(request.map(Body::new));
            async { Ok::<_, Infallible>(answer.await) }
        });
        let connection =
            graceful.watch(http.serve_connection(TokioIo::new(Box::pin(stream)), with_peer));
        tokio::spawn(async move {
            // Phones drop connections all the time.
            let _ = connection.await;
            drop(permit);
        });
    }
    drop(listener);
    graceful.shutdown().await;
}

/// Keeps reading after it has answered, since closing with the request unread would discard the
/// answer too.
async fn refuse(mut stream: TcpStream) -> std::io::Result<u64> {
    stream.write_all(SERVER_FULL).await?;
    stream.shutdown().await?;
    tokio::io::copy(&mut stream, &mut tokio::io::sink()).await
}
