//! One WebSocket: it checks each message's size, rate and form, and passes it to the hall.

use std::net::IpAddr;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use axum::extract::ws::{Message, WebSocket};
use realms_protocol::{Greeting, Hello, Reason, Refusal, Reply, VERSION, limits};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use tokio::sync::mpsc::{self, Sender};
use tokio::time::{interval_at, timeout};

use crate::allowance::Allowance;
use crate::hall::Event;
use crate::post::{ConnectionId, encode};

const UNSENT_LETTERS: usize = 256;
/// Browsers answer a ping unasked, and it keeps a proxy from closing an idle connection.
const PING_EVERY: Duration = Duration::from_secs(20);
const SLOWEST_WRITE: Duration = Duration::from_secs(20);
const LAST_WORDS: Duration = Duration::from_secs(1);

/// Why a conversation ended, where the client has yet to be told.
type Ending = Option<Reason>;

pub async fn serve(mut socket: WebSocket, address: IpAddr, events: Sender<Event>) {
    static OPENED: AtomicU64 = AtomicU64::new(0);
    let id = OPENED.fetch_add(1, Ordering::Relaxed);
    let Err(ending) = converse(&mut socket, id, address, &events).await;
    let _ = events.send(Event::Left(id)).await;
    close(socket, ending).await;
}

pub async fn close(mut socket: WebSocket, ending: Ending) {
    let last_words = async {
        if let Some(reason) = ending {
            tracing::debug!(?reason, "closed a connection");
            let refused = Reply::Refused(Refusal::from(reason).closing());
            socket.send(Message::Text(encode(&refused))).await?;
        }
        socket.send(Message::Close(None)).await?;
        // Closing with input unread would reset the connection, and lose those words.
        while let Some(Ok(_)) = socket.recv().await {}
        Ok::<_, axum::Error>(())
    };
    let _ = timeout(LAST_WORDS, last_words).await;
}

async fn converse(
    socket: &mut WebSocket,
    id: ConnectionId,
    address: IpAddr,
    events: &Sender<Event>,
) -> Result<std::convert::Infallible, Ending> {
    let pass_on = async |event| events.send(event).await.map_err(|_| Reason::Stopping);
    let hello = timeout(limits::WAIT_FOR_HELLO, greeting(socket)).await;
    let hello = hello.map_err(|_| Reason::Silent)??;
    let (outbox, mut letters) = mpsc::channel(UNSENT_LETTERS);
    pass_on(Event::Greeted { id, address, hello, outbox }).await?;

    let (mut allowance, mut heard_at) = (Allowance::new(limits::MESSAGES), Instant::now());
    let mut pings = interval_at((heard_at + PING_EVERY).into(), PING_EVERY);
    loop {
        tokio::select! {
            letter = letters.recv() => for text in letter.ok_or(None)? {
                write(socket, Message::Text(text)).await?;
            },
            message = read(socket) => {
                heard_at = Instant::now();
                allowance.spend(heard_at).then_some(()).ok_or(Reason::TooFast)?;
                if let Some(request) = parse(&message?).transpose() {
                    pass_on(Event::Asked(id, request)).await?;
                }
            }
            _ = pings.tick() => {
                (heard_at.elapsed() < limits::SILENCE).then_some(()).ok_or(Reason::Silent)?;
                write(socket, Message::Ping(Default::default())).await?;
            }
        }
    }
}

async fn greeting(socket: &mut WebSocket) -> Result<Hello, Ending> {
    /// Another version's greeting may differ in every other way.
    #[derive(Deserialize)]
    struct Versioned {
        protocol: Option<u32>,
    }
    loop {
        let message = read(socket).await?;
        let Some(Versioned { protocol }) = parse(&message)? else { continue };
        (protocol == Some(VERSION)).then_some(()).ok_or(Reason::Version)?;
        return Ok(parse::<Greeting>(&message)?.ok_or(Reason::Malformed)?.hello);
    }
}

async fn read(socket: &mut WebSocket) -> Result<Message, Ending> {
    match socket.recv().await {
        None | Some(Ok(Message::Close(_))) => Err(None),
        Some(Ok(message)) => Ok(message),
        Some(Err(error)) => Err(Some(match error.into_inner().downcast_ref() {
            Some(tungstenite::Error::Capacity(_)) => Reason::TooLarge,
            _ => Reason::Malformed,
        })),
    }
}

async fn write(socket: &mut WebSocket, message: Message) -> Result<(), Ending> {
    timeout(SLOWEST_WRITE, socket.send(message)).await.map_err(|_| None)?.map_err(|_| None)
}

/// `None` for a ping or a pong.
fn parse<T: DeserializeOwned>(message: &Message) -> Result<Option<T>, Reason> {
    match message {
        Message::Text(text) if text.len() > limits::MESSAGE_BYTES => Err(Reason::TooLarge),
        Message::Text(text) => serde_json::from_str(text).map(Some).map_err(|_| Reason::Malformed),
        Message::Binary(_) => Err(Reason::Malformed),
        _ => Ok(None),
    }
}
