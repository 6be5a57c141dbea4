//! Replies, held back until what they tell of is stored.

use std::collections::HashMap;

use axum::extract::ws::Utf8Bytes;
use realms_protocol::{Refusal, Reply};
use tokio::sync::mpsc::Sender;

pub type ConnectionId = u64;
/// Each letter is what one transaction has for a connection. Dropping it closes the connection.
pub type Outbox = Sender<Vec<Utf8Bytes>>;

#[derive(Default)]
pub struct Post {
    outboxes: HashMap<ConnectionId, Outbox>,
    held: HashMap<ConnectionId, Vec<Utf8Bytes>>,
    closing: Vec<ConnectionId>,
}

pub fn encode(reply: &Reply) -> Utf8Bytes {
    serde_json::to_string(reply).expect("plain data always serialises").into()
}

impl Post {
    pub fn open(&mut self, connection: ConnectionId, outbox: Outbox) {
        self.outboxes.insert(connection, outbox);
    }

    pub fn forget(&mut self, connection: ConnectionId) {
        self.outboxes.remove(&connection);
    }

    pub fn send(&mut self, to: impl IntoIterator<Item = ConnectionId>, reply: &Reply) {
        let mut text = None;
        for connection in to {
            let text = text.get_or_insert_with(|| encode(reply));
            self.held.entry(connection).or_default().push(text.clone());
        }
    }

    pub fn close(&mut self, connection: ConnectionId, refusal: impl Into<Refusal>) {
        self.send([connection], &Reply::Refused(refusal.into().closing()));
        self.closing.push(connection);
    }

    /// Whatever is held back is dropped.
    pub fn close_all(&mut self, refusal: &Refusal) {
        self.held.clear();
        for connection in self.outboxes.keys().copied().collect::<Vec<_>>() {
            self.close(connection, refusal.clone());
        }
        self.deliver();
    }

    /// Never waits: a client that has fallen too far behind is closed, and can resume.
    pub fn deliver(&mut self) {
        for (connection, letter) in self.held.drain() {
            if self.outboxes.get(&connection).is_some_and(|to| to.try_send(letter).is_err()) {
                self.closing.push(connection);
            }
        }
        for connection in self.closing.drain(..) {
            self.outboxes.remove(&connection);
        }
    }
}
