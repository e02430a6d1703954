//! A phone, as the pages' own script behaves: it joins by the form, and then polls for ever.

use std::{net::SocketAddr, time::Instant};

use tokio::{sync::watch, task::JoinHandle};

use crate::{
    http::{Connection, between},
    server::TEACHER,
};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Turn {
    pub game: u32,
    pub ply: u32,
    pub ordered: bool,
}

/// What its page last showed.
#[derive(Clone)]
pub struct Seen {
    pub turn: Turn,
    pub coins: u32,
    pub playing: bool,
    /// What its form would do: "play", "propose", or nothing.
    pub verb: String,
    pub size: usize,
    /// When it first showed this turn.
    pub since: Instant,
}

pub struct Phone {
    pub seen: watch::Receiver<Seen>,
    path: String,
    headers: String,
    polling: JoinHandle<()>,
}

impl Phone {
    pub async fn join(address: SocketAddr, code: &str, name: usize) -> Self {
        let (mut connection, link) =
            (Connection::open(address).await.unwrap(), format!("/j/{code}"));
        let cookie =
            format!("Cookie: {}\r\n", connection.send(&link, "", None).await.unwrap().cookie);
        let seat =
            connection.send(&link, &cookie, Some(&format!("name=Student+{name}"))).await.unwrap();
        assert_eq!(seat.status, 303, "{}", seat.body);
        Self::polling(connection, seat.location, cookie + "X-Live: 1\r\n")
    }

    /// The projector and the teacher's page for a room.
    pub async fn screens(address: SocketAddr, code: &str) -> [Self; 2] {
        let open = async |path| {
            Self::polling(Connection::open(address).await.unwrap(), path, TEACHER.to_owned())
        };
        [open(format!("/screen/{code}")).await, open(format!("/teacher/rooms/{code}")).await]
    }

    fn polling(connection: Connection, path: String, headers: String) -> Self {
        let nothing = Seen {
            turn: Turn::default(),
            coins: 0,
            playing: false,
            verb: String::new(),
            size: 0,
            since: Instant::now(),
        };
        let (shown, seen) = watch::channel(nothing);
        let polling = tokio::spawn(poll(connection, path.clone(), headers.clone(), shown));
        Self { seen, path, headers, polling }
    }

    /// Any failed poll ends its task, so this panics instead of hiding an error.
    pub async fn sees(&mut self, wanted: impl Fn(&Seen) -> bool) -> Seen {
        self.seen.wait_for(wanted).await.unwrap().clone()
    }

    /// Goes first, or takes one coin. A browser sends it on a second connection.
    pub async fn submit(&self, connection: &mut Connection, verb: &str, turn: Turn) {
        let choice = if turn.ordered { "piles=1&amount=1" } else { "first=true" };
        let form = format!("do={verb}&game={}&ply={}&{choice}", turn.game, turn.ply);
        self.post(connection, &form).await;
    }

    pub async fn post(&self, connection: &mut Connection, form: &str) {
        let reply = connection.send(&self.path, &self.headers, Some(form)).await.unwrap();
        assert_eq!(reply.status, 204, "{form}: {}", reply.body);
    }
}

impl Phone {
    /// Presses Test it, on a connection of its own.
    pub fn test_robot(
        &self,
        address: SocketAddr,
        program: &str,
    ) -> impl Future<Output = ()> + use<> {
        let program: String = url::form_urlencoded::byte_serialize(program.as_bytes()).collect();
        let (path, headers) = (format!("{}/robot", self.path), self.headers.clone());
        async move {
            let mut connection = Connection::open(address).await.unwrap();
            let form = format!("activity=1&part=0&as=python&then=test&program={program}");
            let saved = connection.send(&path, &headers, Some(&form)).await.unwrap();
            assert_eq!(saved.status, 303, "{}", saved.body);
            assert_eq!(connection.send(&saved.location, &headers, None).await.unwrap().status, 200);
        }
    }
}

impl Drop for Phone {
    fn drop(&mut self) {
        assert!(!self.polling.is_finished() || std::thread::panicking(), "a poll failed");
        self.polling.abort();
    }
}

async fn poll(
    mut connection: Connection,
    path: String,
    headers: String,
    shown: watch::Sender<Seen>,
) {
    let mut address = path.clone();
    while let Ok(reply) = connection.send(&address, &headers, None).await {
        assert!(reply.status < 300, "{address}: {}", reply.status);
        if reply.status == 204 {
            continue;
        }
        address = format!("{path}?seen={}", reply.tag);
        let turn = between(&reply.body, "id=\"turn-", '"').and_then(|id| {
            let mut parts = id.split('-');
            Some(Turn {
                game: parts.next()?.parse().ok()?,
                ply: parts.next()?.parse().ok()?,
                ordered: parts.next()? == "false",
            })
        });
        shown.send_modify(|seen| {
            let turn = turn.unwrap_or_default();
            *seen = Seen {
                turn,
                coins: between(&reply.body, "data-piles=\"", '"')
                    .and_then(|coins| coins.parse().ok())
                    .unwrap_or(0),
                playing: !reply.body.contains("Watching ·"),
                verb: between(&reply.body, "name=\"do\" value=\"", '"')
                    .unwrap_or_default()
                    .to_owned(),
                size: reply.size,
                since: if turn == seen.turn { seen.since } else { Instant::now() },
            };
        });
    }
}
