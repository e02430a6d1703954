//! The real binary, started on a free port with a data folder of its own.

use std::{
    collections::HashMap,
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    sync::Arc,
};

use reqwest::{Client, Method, cookie::Jar, redirect::Policy};
use serde_json::Value;
use sqlx::{ConnectOptions, Connection, sqlite::SqliteConnectOptions};
use tempfile::TempDir;

pub const TOKEN: &str = "test token/with?odd&signs";

pub const PASSWORD: &str = "three plain words";

pub fn lastcoin() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lastcoin"));
    for name in ["BIND", "DATA_DIR", "PUBLIC_URL", "TOKEN", "LOG"] {
        command.env_remove(format!("LASTCOIN_{name}"));
    }
    command.env("LASTCOIN_NO_OPEN", "1");
    command
}

pub struct Server {
    pub base: String,
    pub sign_in_link: String,
    pub process: Child,
    pub folder: TempDir,
    variables: Vec<(&'static str, String)>,
    client: Client,
}

pub struct Reply {
    pub status: u16,
    pub text: String,
    pub bytes: Vec<u8>,
    pub path: String,
    pub headers: reqwest::header::HeaderMap,
}

impl Reply {
    pub async fn of(request: reqwest::RequestBuilder) -> Self {
        let response = request.send().await.unwrap();
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        let path = response.url().path().to_owned();
        let bytes = response.bytes().await.unwrap().to_vec();
        Self { status, headers, path, text: String::from_utf8_lossy(&bytes).into(), bytes }
    }

    /// The rows of a CSV file, by column.
    pub fn table(&self) -> Vec<HashMap<String, String>> {
        csv::Reader::from_reader(&self.bytes[..]).deserialize().map(Result::unwrap).collect()
    }

    #[track_caller]
    pub fn between(&self, start: &str, end: &str) -> String {
        let after = self
            .text
            .split_once(start)
            .unwrap_or_else(|| panic!("no “{start}” in: {}", self.text))
            .1;
        after.split(end).next().unwrap().to_owned()
    }

    /// The address and the hidden fields of the first form that has this text in it.
    #[track_caller]
    pub fn form_with(&self, text: &str) -> PageForm {
        let mut forms =
            self.text.split("<form").skip(1).filter_map(|rest| rest.split_once("</form>"));
        let found = forms.find(|(form, _)| form.contains(text));
        let (form, _) = found.unwrap_or_else(|| panic!("no form has “{text}” in: {}", self.text));
        let attribute = |element: &str, name: &str| {
            let (tag, _) = element.split_once('>').unwrap();
            let (_, value) = tag.split_once(&format!(" {name}=\"")).unwrap_or_default();
            value.split('"').next().unwrap().replace("&#34;", "\"")
        };
        let hidden = form.split("<input type=\"hidden\"").skip(1);
        let fields = hidden.map(|input| (attribute(input, "name"), attribute(input, "value")));
        PageForm { action: attribute(form, "action"), fields: fields.collect() }
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.text)
            .unwrap_or_else(|_| panic!("{}: {}", self.status, self.text))
    }

    #[track_caller]
    pub fn expect(self, status: u16) -> Self {
        assert_eq!(self.status, status, "{}", self.text);
        self
    }

    #[track_caller]
    pub fn refused(self, status: u16, error: &str) -> String {
        let json = self.expect(status).json();
        assert_eq!(json["error"], error, "{json}");
        json["message"].as_str().unwrap().to_owned()
    }

    #[track_caller]
    pub fn says(&self, words: &str) -> &Self {
        let text = self.text.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(text.contains(words), "no “{words}” in: {text}");
        self
    }
}

/// A form as one of the pages has it.
#[derive(Clone)]
pub struct PageForm {
    pub action: String,
    pub fields: Vec<(String, String)>,
}

impl PageForm {
    pub fn with(mut self, name: &str, value: &str) -> Self {
        self.fields.push((name.to_owned(), value.to_owned()));
        self
    }
}

/// Leaves a form as a page sends it, before the server has asked about it.
pub const NOT_AGREED: (&str, &str) = ("agreed", "no");

fn agreed<'a>(fields: &[(&'a str, &'a str)]) -> Vec<(&'a str, &'a str)> {
    let answer = Some(("agreed", "yes")).filter(|_| !fields.contains(&NOT_AGREED));
    fields.iter().copied().chain(answer).collect()
}

fn launch(folder: &Path, bind: &str, variables: &[(&str, String)]) -> (Child, String) {
    let mut command = lastcoin();
    // A shell sets limits and signals for the tests that need them, and then becomes the server.
    if let Some((_, prelude)) = variables.iter().find(|(name, _)| *name == "PRELUDE") {
        command = Command::new("sh");
        command.args([
            "-c",
            &format!("{prelude}; exec \"$0\" --no-open \"$@\""),
            env!("CARGO_BIN_EXE_lastcoin"),
        ]);
    }
    command.args(["--bind", bind]).env("LASTCOIN_DATA_DIR", folder).envs(variables.iter().cloned());
    // Nobody reads the log until the server has stopped, as when a console is frozen.
    let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(process.stdout.take().unwrap()).lines();
    let link = lines
        .map(Result::unwrap)
        .find_map(|line| Some(line.trim().strip_prefix("Teacher:")?.trim().to_owned()));
    (process, link.unwrap())
}

impl Server {
    pub fn start() -> Self {
        Self::start_with(vec![("LASTCOIN_TOKEN", TOKEN.into())], "127.0.0.1:0")
    }

    #[cfg(unix)]
    pub fn start_after(prelude: &str) -> Self {
        Self::start_with(
            vec![("LASTCOIN_TOKEN", TOKEN.into()), ("PRELUDE", prelude.into())],
            "127.0.0.1:0",
        )
    }

    /// Stops it, and gives all that it logged.
    #[cfg(unix)]
    pub fn log(&mut self) -> String {
        self.signal("TERM");
        std::io::read_to_string(self.process.stderr.take().unwrap()).unwrap()
    }

    pub fn start_with(variables: Vec<(&'static str, String)>, bind: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let (process, sign_in_link) = launch(folder.path(), bind, &variables);
        let base = sign_in_link.split("/teacher").next().unwrap().to_owned();
        let client = Client::builder().no_proxy().redirect(Policy::none()).build().unwrap();
        Self { base, sign_in_link, process, folder, variables, client }
    }

    pub fn kill(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }

    /// Kills it without warning and starts it again. Cookies ignore the new port, and a hosted one keeps its own.
    pub fn restart(&mut self) {
        self.kill();
        let is_hosted = self.variables.iter().any(|(_, value)| *value == self.base);
        let bind = self.base.strip_prefix("http://").filter(|_| is_hosted).unwrap_or("127.0.0.1:0");
        (self.process, self.sign_in_link) = launch(self.folder.path(), bind, &self.variables);
        self.base = self.sign_in_link.split("/teacher").next().unwrap().to_owned();
    }

    #[cfg(unix)]
    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.process.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    pub fn request(&self, method: Method, path: &str) -> reqwest::RequestBuilder {
        self.client.request(method, format!("{}{path}", self.base))
    }

    pub async fn get(&self, token: &str, path: &str) -> Reply {
        Reply::of(self.request(Method::GET, path).bearer_auth(token)).await
    }

    /// Any question about it is answered yes, unless it has [`NOT_AGREED`].
    pub async fn form(&self, token: &str, path: &str, fields: &[(&str, &str)]) -> Reply {
        Reply::of(self.request(Method::POST, path).bearer_auth(token).form(&agreed(fields))).await
    }

    /// Whether any file of the database holds this text, in any case.
    pub fn stores(&self, text: &str) -> bool {
        let files = self
            .folder
            .path()
            .read_dir()
            .unwrap()
            .map(|file| file.unwrap().path())
            // Windows lets nobody read the other files while they are locked, and they hold no text.
            .filter(|path| path.ends_with("lastcoin.db") || path.ends_with("lastcoin.db-wal"));
        files.map(|path| std::fs::read(path).unwrap()).any(|bytes| {
            String::from_utf8_lossy(&bytes).to_lowercase().contains(&text.to_lowercase())
        })
    }

    /// Changes the database behind the server's back.
    pub async fn sql(&self, statement: &'static str) {
        let options = SqliteConnectOptions::new().filename(self.folder.path().join("lastcoin.db"));
        let mut connection = options.connect().await.unwrap();
        sqlx::raw_sql(statement).execute(&mut connection).await.unwrap();
        connection.close().await.unwrap();
    }

    /// The one number that a query gives.
    pub async fn count(&self, query: &'static str) -> i64 {
        let options = SqliteConnectOptions::new().filename(self.folder.path().join("lastcoin.db"));
        let mut connection = options.connect().await.unwrap();
        let count = sqlx::query_scalar(query).fetch_one(&mut connection).await.unwrap();
        connection.close().await.unwrap();
        count
    }

    pub async fn post(&self, token: &str, path: &str, body: Value) -> Reply {
        Reply::of(self.request(Method::POST, path).bearer_auth(token).json(&body)).await
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// A browser without script: it keeps cookies and follows redirects.
pub struct Browser(Client);

impl Browser {
    pub fn new() -> Self {
        Self(
            Client::builder().no_proxy().cookie_provider(Arc::new(Jar::default())).build().unwrap(),
        )
    }

    pub async fn teacher(server: &Server) -> Self {
        let browser = Self::new();
        Reply::of(browser.0.get(&server.sign_in_link)).await.expect(200);
        browser
    }

    /// Invited by the owner, with [`PASSWORD`] chosen.
    pub async fn colleague(server: &Server, name: &str) -> Self {
        let browser = Self::new();
        let token = server
            .form(TOKEN, "/teacher/colleagues", &[("do", "invite"), ("name", name)])
            .await
            .between("token=", "<");
        browser
            .submit(server, "/teacher/invitation", &[("token", &token), ("password", PASSWORD)])
            .await
            .says("Your rooms");
        browser
    }

    /// A phone that has scanned the code which this teacher's browser showed.
    pub async fn remote(&self, server: &Server) -> Self {
        let token = self.submit(server, "/teacher/phone", &[]).await.between("token=", "\"");
        let phone = Self::new();
        phone.submit(server, "/teacher/sign-in/code", &[("token", &token)]).await.expect(200);
        phone
    }

    pub fn request(&self, server: &Server, method: Method, path: &str) -> reqwest::RequestBuilder {
        self.0.request(method, format!("{}{path}", server.base))
    }

    /// Uploads a file and saves the list as the preview has it. Gives the list's number.
    pub async fn make_list(&self, server: &Server, name: &str, file: &[u8]) -> String {
        let form = reqwest::multipart::Form::new()
            .part("file", reqwest::multipart::Part::bytes(file.to_vec()).file_name("class.bin"));
        let preview =
            Reply::of(self.request(server, Method::POST, "/teacher/lists").multipart(form))
                .await
                .expect(200);
        let mut form = preview.form_with("shown_layout").with("name", name).with("save", "yes");
        if preview.text.contains("name=\"header\" data-rereads checked") {
            form = form.with("header", "on");
        }
        if preview.text.contains("shown_encoding") {
            form = form.with("encoding", &preview.between("\"shown_encoding\" value=\"", "\""));
        }
        self.send(server, &form).await.expect(200).path.replace("/teacher/lists/", "")
    }

    pub async fn open(&self, server: &Server, path: &str) -> Reply {
        Reply::of(self.0.get(format!("{}{path}", server.base))).await
    }

    pub async fn send(&self, server: &Server, form: &PageForm) -> Reply {
        Reply::of(self.request(server, Method::POST, &form.action).form(&form.fields)).await
    }

    /// Any question about it is answered yes, unless it has [`NOT_AGREED`].
    pub async fn submit(&self, server: &Server, path: &str, fields: &[(&str, &str)]) -> Reply {
        Reply::of(self.0.post(format!("{}{path}", server.base)).form(&agreed(fields))).await
    }
}

/// For what the server does in the background.
pub async fn eventually(mut has_happened: impl AsyncFnMut() -> bool) {
    for _ in 0..600 {
        if has_happened().await {
            return;
        }
        tokio::time::sleep(std::time::Duration::from_millis(50)).await;
    }
    panic!("it never happened");
}
