//! Just enough HTTP/1.1 to be a phone. The client shares the server's cores, so it has to be cheap.

use std::{cell::RefCell, io, net::SocketAddr};

use flate2::{Decompress, FlushDecompress};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};

pub struct Connection {
    stream: TcpStream,
    received: Vec<u8>,
}

#[derive(Default)]
pub struct Reply {
    pub status: u16,
    pub body: String,
    pub tag: String,
    pub cookie: String,
    pub location: String,
    /// With its headers, as it crossed the wire.
    pub size: usize,
}

impl Connection {
    pub async fn open(address: SocketAddr) -> io::Result<Self> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        Ok(Self { stream, received: Vec::with_capacity(4096) })
    }

    /// `headers` are whole lines. With a body it is a POST.
    pub async fn send(
        &mut self,
        path: &str,
        headers: &str,
        body: Option<&str>,
    ) -> io::Result<Reply> {
        let (method, body) = body.map_or(("GET", ""), |body| ("POST", body));
        let request = format!(
            "{method} {path} HTTP/1.1\r\nHost: class.test\r\nAccept-Encoding: gzip, deflate\r\nAccept-Language: en-GB,en;q=0.9\r\n{headers}Content-Length: {}\r\n\r\n{body}",
            body.len()
        );
        self.stream.write_all(request.as_bytes()).await?;
        self.received.clear();
        loop {
            if self.stream.read_buf(&mut self.received).await? == 0 {
                return Err(io::ErrorKind::UnexpectedEof.into());
            }
            if let Some(reply) = parse(&self.received) {
                return Ok(reply);
            }
        }
    }
}

/// `None` until the whole reply has arrived.
fn parse(received: &[u8]) -> Option<Reply> {
    let mut headers = [httparse::EMPTY_HEADER; 24];
    let mut head = httparse::Response::new(&mut headers);
    let httparse::Status::Complete(start) = head.parse(received).unwrap() else { return None };
    let header = |name: &str| {
        let found = head.headers.iter().find(|header| header.name.eq_ignore_ascii_case(name));
        found.map_or("", |header| std::str::from_utf8(header.value).unwrap())
    };
    let body = match header("transfer-encoding") {
        "" => received[start..].get(..header("content-length").parse().unwrap_or(0))?.to_vec(),
        _ => unchunked(&received[start..])?,
    };
    let body = if header("content-encoding") == "gzip" { gunzipped(&body) } else { body };
    Some(Reply {
        status: head.code?,
        body: String::from_utf8(body).unwrap_or_default(),
        tag: header("x-tag").to_owned(),
        cookie: header("set-cookie").split(';').next()?.to_owned(),
        location: header("location").to_owned(),
        size: received.len(),
    })
}

fn unchunked(mut rest: &[u8]) -> Option<Vec<u8>> {
    let mut body = Vec::new();
    loop {
        let httparse::Status::Complete((start, size)) = httparse::parse_chunk_size(rest).unwrap()
        else {
            return None;
        };
        let end = start + size as usize;
        body.extend(rest.get(start..end)?);
        rest = rest.get(end + 2..)?;
        if size == 0 {
            return Some(body);
        }
    }
}

fn gunzipped(packed: &[u8]) -> Vec<u8> {
    thread_local!(static INFLATER: RefCell<Decompress> = RefCell::new(Decompress::new(false)));
    const HEADER: usize = 10;
    let size = u32::from_le_bytes(*packed.last_chunk().unwrap());
    let mut body = Vec::with_capacity(size as usize);
    INFLATER.with_borrow_mut(|inflater| {
        inflater.reset(false);
        inflater.decompress_vec(&packed[HEADER..], &mut body, FlushDecompress::Finish).unwrap();
    });
    body
}

/// The text between two marks.
pub fn between<'a>(text: &'a str, start: &str, end: char) -> Option<&'a str> {
    text.split_once(start)?.1.split(end).next()
}
