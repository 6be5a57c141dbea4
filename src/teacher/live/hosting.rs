//! What the host knows of their room. It outlives the tab that shows it.

use std::collections::BTreeMap;

use leptos::prelude::*;
use leptos::task::spawn_local;
use realms_protocol::{HOST, Hello, Phase, Player, Reply, Request, Room, Standing};
use serde::{Deserialize, Serialize};

use crate::host::store::Store;
use crate::rooms::chat::Conversation;
use crate::rooms::connection::Connection;
use crate::rooms::server::Server;
use crate::teacher::form::Plan;

/// Kept in this browser, and never in its address, which the class can see.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HostTicket {
    room: String,
    token: String,
    /// A reload must not put names on the projector.
    pub hides_names: bool,
}

#[derive(Clone, Copy)]
pub struct Hosting {
    pub server: StoredValue<Server>,
    pub store: Store,
    pub ticket: RwSignal<Option<HostTicket>>,
    pub lan_address: StoredValue<Option<String>>,
    pub connection: Connection,
    pub conversation: Conversation,
    /// The next round's, as it has been typed.
    pub plan: Plan,
    pub room: RwSignal<Option<Room>>,
    pub players: RwSignal<BTreeMap<u32, Player>>,
    pub standings: RwSignal<Vec<Standing>>,
    /// A round, and its codes.
    pub results: RwSignal<Option<(u32, Vec<String>)>>,
    pub problem: RwSignal<String>,
}

impl Hosting {
    pub fn open(store: Store, server: Server) -> Self {
        let connection = Connection::default();
        let hosting = Self {
            server: StoredValue::new(server),
            store,
            ticket: RwSignal::default(),
            lan_address: StoredValue::default(),
            connection,
            conversation: Conversation::new(connection),
            plan: Plan::unsaved(),
            room: RwSignal::default(),
            players: RwSignal::default(),
            standings: RwSignal::default(),
            results: RwSignal::default(),
            problem: RwSignal::default(),
        };
        spawn_local(async move {
            hosting.resume().await;
        });
        hosting
    }

    fn key(self) -> String {
        format!("room:host:{}", self.server.read_value().address)
    }

    /// Whether this browser has a room.
    async fn resume(self) -> bool {
        let stored = self.store.get(&self.key()).await.unwrap_or_default();
        let Ok(ticket) = serde_json::from_str::<HostTicket>(&stored) else { return false };
        self.ticket.set(Some(ticket.clone()));
        self.connect(Hello::Resume { room: ticket.room, token: ticket.token });
        true
    }

    /// Another tab may have opened one meanwhile, and its token must not be overwritten.
    pub fn create(self, plan: realms_protocol::Plan) {
        spawn_local(async move {
            if !self.resume().await {
                self.connect(Hello::Create { plan });
            }
        });
    }

    fn connect(self, hello: Hello) {
        self.problem.set(String::new());
        self.connection.open(self.server.get_value(), hello, move |it| untrack(|| self.hear(it)));
    }

    pub fn ask(self, request: Request) {
        self.problem.set(String::new());
        self.connection.send(request);
    }

    fn hold(self, ticket: Option<HostTicket>) {
        self.ticket.set(ticket.clone());
        spawn_local(async move {
            match ticket.and_then(|ticket| serde_json::to_string(&ticket).ok()) {
                Some(json) => self.store.set(&self.key(), json, None).await,
                None => self.store.remove(&self.key()).await,
            }
        });
    }

    fn hear(self, reply: Reply) {
        match self.conversation.hear(reply, HOST) {
            Some(Reply::Welcome { room, token, address, .. }) => {
                self.lan_address.set_value(address);
                self.players.write().clear();
                self.hold(Some(HostTicket { room, token, hides_names: self.hides_names() }));
            }
            Some(Reply::Room(room)) => self.room.set(Some(room)),
            Some(Reply::Players { players, .. }) => {
                self.players.write().extend(players.into_iter().map(|it| (it.seat, it)));
            }
            Some(Reply::Left { seat }) => drop(self.players.write().remove(&seat)),
            Some(Reply::Standings { standings, .. }) => self.standings.set(standings),
            Some(Reply::Results { round, codes }) => self.results.set(Some((round, codes))),
            Some(Reply::Refused(refusal)) => {
                if refusal.closing {
                    self.room.set(None);
                    self.results.set(None);
                }
                if refusal.reason.is_farewell() {
                    self.hold(None);
                }
                self.problem.set(refusal.message);
            }
            _ => {}
        }
    }

    pub fn code(self) -> String {
        self.ticket.read_untracked().as_ref().map(|it| it.room.clone()).unwrap_or_default()
    }

    /// Reactive, as are the rest.
    pub fn phase(self) -> Option<Phase> {
        self.room.read().as_ref().map(|room| room.phase)
    }

    pub fn round(self) -> u32 {
        self.room.read().as_ref().map_or(0, |room| room.round)
    }

    pub fn shows_ranks(self) -> bool {
        self.room.read().as_ref().is_some_and(|room| room.ranks)
    }

    pub fn hides_names(self) -> bool {
        self.ticket.read().as_ref().is_some_and(|ticket| ticket.hides_names)
    }

    pub fn shown_name(self, seat: u32, name: &str) -> String {
        if self.hides_names() && seat != HOST { format!("Player {seat}") } else { name.to_owned() }
    }

    pub fn hide_names(self, hides_names: bool) {
        self.hold(self.ticket.get_untracked().map(|ticket| HostTicket { hides_names, ..ticket }));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_released_ticket_opens() {
        let stored = include_str!("../../rooms/formats/1-host-ticket.json");
        let ticket: HostTicket = serde_json::from_str(stored).unwrap();
        assert_eq!((&*ticket.room, ticket.token.len(), ticket.hides_names), ("BCDFGH", 64, true));
    }
}
