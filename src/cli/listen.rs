//! Choosing where the server listens, and saying what to do if it cannot.

use std::{
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr},
};

use anyhow::anyhow;
use tokio::net::TcpListener;

use crate::host::{self, DataFolder, PORTS, USUAL_PORT};

pub(super) const USUAL_ADDRESS: SocketAddr =
    SocketAddr::new(IpAddr::V4(Ipv4Addr::UNSPECIFIED), USUAL_PORT);

pub(super) async fn exactly_at(address: SocketAddr) -> anyhow::Result<TcpListener> {
    TcpListener::bind(address).await.map_err(|error| cannot_listen(address, &error))
}

/// On the port that worked last time, or else on the first usual one that is free.
pub(super) async fn on_a_free_port(ip: IpAddr, folder: &DataFolder) -> anyhow::Result<TcpListener> {
    let ports = folder.kept_port().into_iter().chain(PORTS);
    let listener = host::listen_on_first_free(ip, ports).await.map_err(|error| {
        anyhow!(
            "No port from {} to {} is free ({error}): restart the computer, or name another with \
             --bind 0.0.0.0:9000.",
            PORTS.start(),
            PORTS.end()
        )
    })?;
    if let Err(error) = folder.keep_port(listener.local_addr()?.port()) {
        tracing::warn!("the port could not be kept for next time: {error}");
    }
    Ok(listener)
}

fn cannot_listen(bind: SocketAddr, error: &io::Error) -> anyhow::Error {
    let other = SocketAddr::new(bind.ip(), bind.port().checked_add(1).unwrap_or(USUAL_PORT));
    match error.kind() {
        io::ErrorKind::AddrInUse => anyhow!(
            "Port {} is already in use: close the other program, or start with --bind {other}.",
            bind.port()
        ),
        _ => anyhow!("Last Coin cannot listen on {bind} ({error}): try --bind {USUAL_ADDRESS}."),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn the_port_that_worked_is_kept_though_an_earlier_one_is_free_again() {
        let scratch = tempfile::tempdir().unwrap();
        let folder = DataFolder::open(Some(scratch.path().into())).unwrap();
        let listen = async || on_a_free_port(Ipv4Addr::LOCALHOST.into(), &folder).await.unwrap();
        let port = |listener: &TcpListener| listener.local_addr().unwrap().port();

        let other_program = listen().await;
        let found = port(&listen().await);
        assert!(found > port(&other_program));
        drop(other_program);
        assert_eq!(port(&listen().await), found);
    }
}
