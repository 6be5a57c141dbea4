//! What the host's browser keeps of their room through a reload.

use leptos::prelude::*;
use realms_protocol::HOST;
use realms_text::t;
use serde::{Deserialize, Serialize};

use super::HostedRoom;

/// Lets the host back in. It is kept in this browser, and never in its address, which the class
/// can see.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct HostTicket {
    pub room: String,
    pub token: String,
    /// A reload must not put names on the projector.
    pub hides_names: bool,
    /// The codes that the host has added, each with its round. The server never sees them.
    #[serde(default)]
    pub late_codes: Vec<(u32, String)>,
}

impl HostedRoom {
    /// What pupils type to join.
    pub fn code(self) -> String {
        self.ticket.get_untracked().map(|ticket| ticket.room).unwrap_or_default()
    }

    pub fn set_hides_names(self, hides_names: bool) {
        let ticket = self.ticket.get_untracked();
        self.set_ticket(ticket.map(|ticket| HostTicket { hides_names, ..ticket }));
    }

    pub fn add_late_codes(self, round: u32, codes: impl IntoIterator<Item = String>) {
        let mut ticket = self.ticket.get_untracked();
        if let Some(ticket) = &mut ticket {
            ticket.late_codes.extend(codes.into_iter().map(|code| (round, code)));
        }
        self.set_ticket(ticket);
    }

    fn ticket_key(self) -> String {
        format!("room:host:{}", self.server.read_value().address)
    }

    pub(super) fn stored_ticket(self) -> Option<HostTicket> {
        self.store.get(&self.ticket_key())
    }

    pub(super) fn set_ticket(self, ticket: Option<HostTicket>) {
        if let Some(ticket) = &ticket {
            self.store.set(&self.ticket_key(), ticket);
        } else {
            self.store.remove(&self.ticket_key());
        }
        self.ticket.set(ticket);
    }
}

/// These are all reactive.
impl HostedRoom {
    pub fn has_ticket(self) -> bool {
        self.ticket.read().is_some()
    }

    pub fn hides_names(self) -> bool {
        self.ticket.read().as_ref().is_some_and(|ticket| ticket.hides_names)
    }

    /// A player's name, or what stands for it while names are hidden.
    pub fn shown_name(self, seat: u32, name: &str) -> String {
        if self.hides_names() && seat != HOST {
            t!("teacher-hidden-name", seat)
        } else {
            name.to_owned()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_released_ticket_opens() {
        let stored = include_str!("../../../play/room/formats/1-host-ticket.json");
        let ticket: HostTicket = serde_json::from_str(stored).unwrap();
        assert_eq!((&*ticket.room, ticket.token.len(), ticket.hides_names), ("BCDFGH", 64, true));
    }
}
