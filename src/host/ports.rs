//! Finding a port, for a teacher whose double click cannot name one.

use std::{
    io,
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr},
    ops::RangeInclusive,
    time::Duration,
};

use tokio::net::{TcpListener, TcpStream};

pub(crate) const USUAL_PORT: u16 = 8021;
pub(crate) const PORTS: RangeInclusive<u16> = USUAL_PORT..=8040;
/// Windows takes two seconds to refuse a connection, and a program that listens accepts at once.
const TIME_TO_ACCEPT: Duration = Duration::from_millis(100);

/// Listens on the first of `ports` that is free. If none is, it gives the last one's error.
pub(crate) async fn listen_on_first_free(
    ip: IpAddr,
    ports: impl Iterator<Item = u16>,
) -> io::Result<TcpListener> {
    let mut refusal = io::ErrorKind::AddrInUse.into();
    for port in ports {
        if is_held_on_loopback(port).await {
            continue;
        }
        match TcpListener::bind((ip, port)).await {
            Ok(listener) => return Ok(listener),
            // Not only a port in use: Windows denies access to those that Hyper-V has reserved.
            Err(error) => refusal = error,
        }
    }
    Err(refusal)
}

/// macOS and Windows let us listen on every address while another program has the same port on
/// loopback. The teacher's `localhost` link would then lead to that program.
async fn is_held_on_loopback(port: u16) -> bool {
    for ip in [IpAddr::from(Ipv4Addr::LOCALHOST), Ipv6Addr::LOCALHOST.into()] {
        let connecting = TcpStream::connect(SocketAddr::new(ip, port));
        if let Ok(Ok(_)) = tokio::time::timeout(TIME_TO_ACCEPT, connecting).await {
            return true;
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    const ANY_FREE_PORT: u16 = 0;

    #[tokio::test]
    async fn a_port_that_another_program_holds_is_passed_over() {
        let other = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let held = other.local_addr().unwrap().port();
        // Linux would let us have the same port on this second address, as macOS does on all.
        let ip = if cfg!(target_os = "linux") { "127.0.0.2" } else { "127.0.0.1" };
        let listen = |ports: Vec<u16>| listen_on_first_free(ip.parse().unwrap(), ports.into_iter());

        let ours = listen(vec![held, ANY_FREE_PORT]).await.unwrap();
        assert_ne!(ours.local_addr().unwrap().port(), held);
        assert_eq!(listen(vec![held]).await.unwrap_err().kind(), io::ErrorKind::AddrInUse);
    }
}
