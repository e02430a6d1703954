//! The release binary on loopback, with a data folder on the same disk as the build.

use std::{
    fs,
    io::{BufRead, BufReader},
    net::SocketAddr,
    path::PathBuf,
    process::{Child, Command, Stdio},
    sync::OnceLock,
    time::{Duration, Instant},
};

use serde_json::Value;
use tempfile::TempDir;

use crate::http::{Connection, Reply, between};

pub const TEACHER: &str = "Authorization: Bearer bench\r\nX-Live: 1\r\n";

/// The program to measure. It is the one just built, unless another is set before the first launch.
pub static BINARY: OnceLock<PathBuf> = OnceLock::new();

pub struct Server {
    pub address: SocketAddr,
    process: Child,
    folder: TempDir,
}

fn launch(folder: &TempDir, tool: &[&str]) -> (Child, SocketAddr) {
    let binary = BINARY.get_or_init(|| env!("CARGO_BIN_EXE_lastcoin").into());
    let mut command = Command::new("env");
    command.args(tool).arg(binary);
    command.args(["--no-open", "--bind", "127.0.0.1:0", "--data-dir"]).arg(folder.path());
    let mut process =
        command.env_clear().env("LASTCOIN_TOKEN", "bench").stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(process.stdout.take().unwrap()).lines();
    let address = lines.find_map(|line| between(&line.unwrap(), "http://", '/')?.parse().ok());
    (process, address.unwrap())
}

impl Server {
    pub fn start() -> Self {
        Self::start_under(&[])
    }

    /// `tool` is a program with its arguments, which runs the server.
    pub fn start_under(tool: &[&str]) -> Self {
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let (process, address) = launch(&folder, tool);
        Self { address, process, folder }
    }

    /// Lets it shut down by itself, so that a tool can write its report.
    pub fn stop(mut self) {
        Command::new("kill").arg(self.process.id().to_string()).status().unwrap();
        self.process.wait().unwrap();
    }

    fn kill(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }

    /// The milliseconds until it answers again.
    pub async fn restart(&mut self) -> f64 {
        self.kill();
        let start = Instant::now();
        (self.process, self.address) = launch(&self.folder, &[]);
        self.connect().await.send("/healthz", "", None).await.unwrap();
        start.elapsed().as_secs_f64() * 1000.0
    }

    pub async fn connect(&self) -> Connection {
        Connection::open(self.address).await.unwrap()
    }

    /// User and system time together.
    pub fn cpu_ms(&self) -> f64 {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.process.id())).unwrap();
        let ticks = stat.rsplit(')').next().unwrap().split_whitespace().skip(11).take(2);
        ticks.map(|ticks| ticks.parse::<f64>().unwrap() * 10.0).sum()
    }

    /// Waits until it has nothing left to do.
    pub async fn settle(&self) {
        for _ in 0..300 {
            let before = self.cpu_ms();
            tokio::time::sleep(Duration::from_millis(300)).await;
            if self.cpu_ms() - before <= 10.0 {
                return;
            }
        }
    }

    pub fn database(&self) -> PathBuf {
        self.folder.path().join("lastcoin.db")
    }

    /// Gives the memory now, from which the peak starts again.
    pub fn reset_peak_memory(&self) -> f64 {
        fs::write(format!("/proc/{}/clear_refs", self.process.id()), "5").unwrap();
        self.memory_mib()
    }

    pub fn peak_memory_mib(&self) -> f64 {
        self.status_mib("VmHWM:")
    }

    pub fn memory_mib(&self) -> f64 {
        self.status_mib("VmRSS:")
    }

    fn status_mib(&self, field: &str) -> f64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.id())).unwrap();
        between(&status, field, 'k').unwrap().trim().parse::<f64>().unwrap() / 1024.0
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

impl Connection {
    pub async fn as_teacher(&mut self, path: &str, body: Option<&str>) -> Reply {
        let reply = self.send(path, TEACHER, body).await.unwrap();
        assert!(reply.status < 300, "{path} {body:?}: {} {}", reply.status, reply.body);
        reply
    }

    /// Gives the room's code.
    pub async fn open_room(&mut self, settings: &Value) -> String {
        let opened = self.as_teacher("/api/v1/rooms", Some(&settings.to_string())).await;
        between(&opened.body, ":\"", '"').unwrap().to_owned()
    }

    pub async fn start_room(&mut self, code: &str) {
        self.as_teacher(&format!("/api/v1/rooms/{code}/start"), Some("")).await;
    }

    pub async fn command(&mut self, code: &str, form: &str) {
        self.as_teacher(&format!("/teacher/rooms/{code}"), Some(&format!("{form}&agreed=yes")))
            .await;
    }
}
