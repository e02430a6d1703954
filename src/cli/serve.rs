//! Starting and stopping the server.

use std::{
    io::{self, IsTerminal, Write},
    net::SocketAddr,
    path::{Path, PathBuf},
    process::ExitCode,
    sync::Arc,
    time::Duration,
};

use anyhow::anyhow;
use clap::builder::FalseyValueParser;
use tokio_util::sync::CancellationToken;
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::EnvFilter;

use super::{
    backup, dashboard,
    listen::{self, USUAL_ADDRESS},
};
use crate::{
    demo,
    host::{self, DataFolder, FolderError, Running},
    live::Rooms,
    room::{Lesson, NewRoom},
    store::{Store, StoreError, TeacherId, backup::Remedy},
    text::Language,
    web::{self, App, Network, PublicUrl, Token},
};

const DEMO_NOTE: &str =
    "\nThis is a demo. Its students are simulated, and its data goes when it stops.\n";
/// How long replies that are under way get to finish, once the server has been told to stop.
const LAST_REPLIES: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
#[command(
    after_help = "Set LASTCOIN_TOKEN to choose the token in the teacher's sign-in link, which scripts use too.\n\
                  Without it, each start makes a new one."
)]
pub(super) struct Options {
    /// The address and port to listen on [default: 0.0.0.0, on the first free port from 8021]
    #[arg(long, env = "LASTCOIN_BIND", value_name = "ADDRESS")]
    bind: Option<SocketAddr>,
    /// The address that people reach the server at, behind a proxy
    #[arg(long, env = "LASTCOIN_PUBLIC_URL", value_name = "URL")]
    public_url: Option<PublicUrl>,
    /// Do not open the dashboard in a browser
    #[arg(long, env = "LASTCOIN_NO_OPEN", value_parser = FalseyValueParser::new())]
    no_open: bool,
}

#[derive(clap::Args)]
pub(super) struct Serve {
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    data: super::Data,
}

#[derive(clap::Args)]
pub(super) struct Demo {
    #[command(flatten)]
    options: Options,
    /// Rehearse this lesson of the course, from 1 to 6
    #[arg(long, value_name = "NUMBER", value_parser = clap::value_parser!(u8).range(1..=Lesson::ALL.len() as i64))]
    lesson: Option<u8>,
}

pub(super) fn run(Serve { options, data }: Serve) -> anyhow::Result<ExitCode> {
    start(options, data.data_dir, Vec::new())
}

pub(super) fn demo(Demo { options, lesson }: Demo) -> anyhow::Result<ExitCode> {
    let folder = tempfile::Builder::new().prefix("lastcoin-demo-").tempdir()?;
    let lesson = lesson.map(|number| Lesson::ALL[usize::from(number) - 1]);
    start(options, Some(folder.path().to_owned()), demo::new_rooms(lesson))
}

/// Opens the `simulated` rooms, and seats their students.
fn start(
    options: Options,
    data_dir: Option<PathBuf>,
    simulated: Vec<NewRoom>,
) -> anyhow::Result<ExitCode> {
    let _flushes_on_drop = start_log();
    let folder = match DataFolder::open(data_dir) {
        Err(FolderError::InUse(path)) => return dashboard::open_running(path, options.no_open),
        opened => opened?,
    };
    let runtime = tokio::runtime::Runtime::new()?;
    let outcome = runtime.block_on(serve(options, &folder, simulated));
    runtime.shutdown_background();
    outcome.map(|()| ExitCode::SUCCESS)
}

fn start_log() -> WorkerGuard {
    let filter = EnvFilter::try_from_env("LASTCOIN_LOG").unwrap_or_else(|_| "warn".into());
    // A click in a Windows console stops it being read. Lines are dropped rather than waited for.
    let (console, guard) =
        NonBlockingBuilder::default().buffered_lines_limit(1000).finish(io::stderr());
    tracing_subscriber::fmt()
        .with_env_filter(filter)
        .with_writer(console)
        .with_ansi(io::stderr().is_terminal())
        .with_target(false)
        .init();
    guard
}

async fn serve(
    options: Options,
    folder: &DataFolder,
    simulated: Vec<NewRoom>,
) -> anyhow::Result<()> {
    let database = folder.database();
    let (store, owner, chosen) = open_or_restore(&database).await?;
    let stop_requested = host::stop_requested()?;
    let listener = match options.bind {
        Some(address) => listen::exactly_at(address).await?,
        // A proxy has been told the port, and would not find the server on another.
        None if options.public_url.is_some() => listen::exactly_at(USUAL_ADDRESS).await?,
        None => listen::on_a_free_port(USUAL_ADDRESS.ip(), folder).await?,
    };
    let address = listener.local_addr()?;

    let network = Network::new(address, options.public_url, chosen);
    let token = owner_token();
    let link = network.sign_in_link(&token.0);
    // The owner's own token may be one that they use elsewhere, so it is never written down.
    let spare_key = Token::random();
    let running = Running { address, sign_in_link: network.sign_in_link(&spare_key.0) };
    if let Err(error) = folder.note_running(&running) {
        tracing::warn!("a second start will not find this server: {error}");
    }
    let rooms = Rooms::new(store.clone());
    let is_demo = !simulated.is_empty();
    for room in simulated {
        let code = rooms.create(&owner, room, Language::english()).await?;
        tokio::spawn(demo::attend(Arc::clone(&rooms), code));
    }

    let mut banner = banner(&link, &network, &database);
    if is_demo {
        banner += DEMO_NOTE;
    }
    // A console that is closed, or that nobody reads, is no reason not to serve.
    std::thread::spawn(move || writeln!(io::stdout(), "{banner}"));
    if !options.no_open {
        std::thread::spawn(move || dashboard::open(&link));
    }

    let app = App::new(store.clone(), Arc::clone(&rooms), network, owner, &token, &spare_key);
    let stop = CancellationToken::new();
    let server = tokio::spawn(web::serve(listener, app, host::connections_allowed(), stop.clone()));

    stop_requested.await;
    stop.cancel();
    rooms.stop().await;
    let _ = tokio::time::timeout(LAST_REPLIES, server).await;
    store.close().await;
    Ok(())
}

/// The store, its owner, and the address that they have chosen for phones.
type Opened = (Store, TeacherId, Option<String>);

async fn open_or_restore(database: &Path) -> anyhow::Result<Opened> {
    let error = match open_store(database).await {
        Ok(opened) => return Ok(opened),
        Err(error) => error,
    };
    let trouble = format!("The database {} cannot be opened: {error}.", database.display());
    let advice = match error {
        StoreError::Damaged(_) | StoreError::OnlyALog | StoreError::OnlyBackups => {
            let remedy = Remedy::find(database).await;
            if let Some(file) = &remedy.backup
                && host::user_agrees(&format!(
                    "{trouble}\nPut back the latest good backup, {}?",
                    file.display()
                ))
            {
                backup::put_back(file, database).await?;
                return Ok(open_store(database).await?);
            }
            remedy.to_string()
        }
        StoreError::Newer => "Use that version, or choose another folder with --data-dir.".into(),
        _ => "Check that it can be written to, or choose another folder with --data-dir.".into(),
    };
    Err(anyhow!("{trouble} {advice}"))
}

async fn open_store(database: &Path) -> Result<Opened, StoreError> {
    let store = Store::open(database).await?;
    store.summarise_old_rooms(show_upgrade_progress).await?;
    let owner = store.owner().await?;
    let chosen = store.chosen_address().await?;
    Ok((store, owner, chosen))
}

fn show_upgrade_progress(done: usize, rooms: usize) {
    const ROOMS_BETWEEN_LINES: usize = 100;
    if done.is_multiple_of(ROOMS_BETWEEN_LINES) {
        // A console that is closed is no reason not to serve.
        let _ = writeln!(io::stderr(), "Upgrading your rooms: {done} of {rooms} done.");
    }
}

fn owner_token() -> Token {
    let given = std::env::var("LASTCOIN_TOKEN").unwrap_or_default();
    match given.trim() {
        "" => Token::random(),
        token => Token(token.to_owned()),
    }
}

fn banner(sign_in_link: &str, network: &Network, database: &Path) -> String {
    format!(
        "Last Coin is running. Keep this window open; Ctrl-C stops it.\n\n  \
         Teacher:  {sign_in_link}\n  \
         Phones:   {}\n  \
         Data:     {}\n",
        network.phone_url(),
        database.display()
    )
}
