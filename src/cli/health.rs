//! A health check that needs no other program in the container.

use std::{
    io::{self, BufRead, BufReader, Write},
    net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpStream},
    process::ExitCode,
    time::Duration,
};

use anyhow::{anyhow, ensure};

use super::listen::USUAL_ADDRESS;
use crate::host::Running;

const PATIENCE: Duration = Duration::from_secs(3);

#[derive(clap::Args)]
pub(super) struct Options {
    /// The address that the server listens on [default: that of the server in the data folder]
    #[arg(long, env = "LASTCOIN_BIND", value_name = "ADDRESS")]
    bind: Option<SocketAddr>,
    #[command(flatten)]
    data: super::Data,
}

pub(super) fn run(Options { bind, data }: Options) -> anyhow::Result<ExitCode> {
    let in_use = || Running::in_folder(data.data_dir).map(|running| running.address);
    let mut address = bind.or_else(in_use).unwrap_or(USUAL_ADDRESS);
    if address.ip().is_unspecified() {
        address.set_ip(if address.is_ipv4() {
            Ipv4Addr::LOCALHOST.into()
        } else {
            Ipv6Addr::LOCALHOST.into()
        });
    }
    let status =
        status_line(address).map_err(|error| anyhow!("Nothing answers at {address}: {error}."))?;
    ensure!(status.contains(" 200 "), "The server at {address} answered: {}", status.trim());
    Ok(ExitCode::SUCCESS)
}

fn status_line(address: SocketAddr) -> io::Result<String> {
    let mut stream = TcpStream::connect_timeout(&address, PATIENCE)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.write_all(b"GET /healthz HTTP/1.0\r\n\r\n")?;
    let mut status = String::new();
    BufReader::new(stream).read_line(&mut status)?;
    Ok(status)
}
