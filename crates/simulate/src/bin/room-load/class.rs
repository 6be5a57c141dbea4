//! A host and their players, over real sockets.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use futures::future::try_join_all;
use futures::{SinkExt, Stream, StreamExt};
use realms_protocol::{Greeting, Hello, Reply, Request, VERSION};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{self, Message};

use crate::script::Script;

type Socket = WebSocketStream<TcpStream>;
/// A school may open only so many rooms, so each of these is another school.
const ROOMS_IN_A_SCHOOL: usize = 25;

pub struct Class {
    host: Socket,
    players: Vec<(Socket, Hello)>,
    script: Script,
}

impl Class {
    pub async fn gather(server: &str, number: usize, size: usize, script: &Script) -> Result<Self> {
        let school = number / ROOMS_IN_A_SCHOOL;
        let create = Hello::Create { plan: script.plan.clone() };
        let (host, room, _) = enter(server, school, create).await?;
        let join = async |seat| {
            let hello = Hello::Join { room: room.clone(), name: format!("Pupil {seat}") };
            let (socket, room, token) = enter(server, school, hello).await?;
            anyhow::Ok((socket, Hello::Resume { room, token }))
        };
        let players = try_join_all((0..size).map(join)).await?;
        Ok(Self { host, players, script: script.clone() })
    }

    pub fn seats(&self) -> impl Iterator<Item = Hello> {
        self.players.iter().map(|(_, hello)| hello.clone())
    }

    /// Gives each move's wait. The players' moves are spread evenly over each period.
    pub async fn play(mut self, start: Instant, every: Duration) -> Result<Vec<Duration>> {
        self.host.send(message(&Request::Start)?).await?;
        let projector = tokio::spawn(self.host.for_each(async |_| ()));
        let gap = every / self.players.len() as u32;
        let players = (0..).zip(self.players).map(|(index, (socket, _))| {
            tokio::spawn(play(socket, self.script.clone(), start + gap * index, every))
        });
        let waits: Result<Vec<_>> = try_join_all(players).await?.into_iter().collect();
        projector.abort();
        Ok(waits?.concat())
    }
}

/// A wait is timed from when its move was due, so a slow answer cannot hide the next one's delay.
async fn play(
    socket: Socket,
    script: Script,
    start: Instant,
    every: Duration,
) -> Result<Vec<Duration>> {
    let (mut sink, mut stream) = socket.split();
    let sending = async {
        for (from, operation) in (0..).zip(&*script.operations) {
            sleep_until(start + every * from).await;
            let operations = vec![operation.clone()];
            sink.send(message(&Request::Play { round: 1, from, operations })?).await?;
        }
        anyhow::Ok(())
    };
    let timing = async {
        let mut waits = Vec::new();
        while waits.len() < script.operations.len() {
            if let Reply::Ack { done, .. } = reply(&mut stream).await? {
                waits.push((start + every * (done - 1)).elapsed());
            }
        }
        Ok(waits)
    };
    Ok(tokio::try_join!(sending, timing)?.1)
}

pub async fn operations_held(server: &str, hello: Hello) -> Result<u32> {
    let (mut socket, ..) = enter(server, 0, hello).await?;
    loop {
        if let Reply::Board(board) = reply(&mut socket).await? {
            return Ok(board.done);
        }
    }
}

/// Gives the room's code and the token too.
async fn enter(server: &str, school: usize, hello: Hello) -> Result<(Socket, String, String)> {
    let mut request = format!("ws://{server}/rooms").into_client_request()?;
    request.headers_mut().insert("x-forwarded-for", format!("192.0.2.{school}").parse()?);
    let stream = TcpStream::connect(server).await?;
    stream.set_nodelay(true)?;
    let small = Some(WebSocketConfig::default().read_buffer_size(2048));
    let (mut socket, _) =
        tokio_tungstenite::client_async_with_config(request, stream, small).await?;
    socket.send(message(&Greeting { protocol: VERSION, hello })?).await?;
    let Reply::Welcome { room, token, .. } = reply(&mut socket).await? else { bail!("no welcome") };
    Ok((socket, room, token))
}

fn message(content: &impl serde::Serialize) -> Result<Message> {
    Ok(Message::text(serde_json::to_string(content)?))
}

async fn reply(
    from: &mut (impl Stream<Item = tungstenite::Result<Message>> + Unpin),
) -> Result<Reply> {
    loop {
        if let Message::Text(text) = from.next().await.context("the server hung up")?? {
            return match serde_json::from_str(&text)? {
                Reply::Refused(refusal) => bail!(refusal.message),
                reply => Ok(reply),
            };
        }
    }
}
