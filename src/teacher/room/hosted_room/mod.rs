//! The host's connection to their room, and what it has told them.

mod ticket;

use std::collections::BTreeMap;

use leptos::prelude::*;
use realms_classroom::class::Class;
use realms_classroom::packs;
use realms_protocol::Piece;
use realms_protocol::{HOST, Hello, Phase, Plan, Player, Reason, Reply, Request, Room, Standing};
use realms_rules::{Fields, RulesId};
use realms_text::{Message, msg};

use crate::browser::room_connection::Connection;
use crate::browser::room_server::Server;
use crate::browser::store::Store;
use crate::play::room::{Conversation, describe_refusal, rules_of};
use crate::teacher::lesson::LessonDraft;
use ticket::HostTicket;

/// A round's codes: those that the room gave, and those that the host added.
pub type Codes = (Vec<String>, Vec<String>);

/// What the host knows of their room, and the connection that keeps it up to date.
#[derive(Clone, Copy)]
pub struct HostedRoom {
    server: StoredValue<Server>,
    store: Store,
    ticket: RwSignal<Option<HostTicket>>,
    lan_address: RwSignal<Option<String>>,
    pub connection: Connection,
    pub conversation: Conversation,
    pub next_round: LessonDraft,
    /// What this page last asked a round to be played by.
    pub asked: RwSignal<Option<RulesId>>,
    /// `None` until the server has sent it.
    pub state: RwSignal<Option<Room>>,
    /// By seat.
    pub players: RwSignal<BTreeMap<u32, Player>>,
    pub standings: RwSignal<Vec<Standing>>,
    /// Each round's codes, by seat or in order. They stay when the server fails or forgets the room.
    codes: RwSignal<BTreeMap<u32, BTreeMap<u32, String>>>,
    pub problem: RwSignal<Option<Message>>,
}

pub fn use_room() -> HostedRoom {
    expect_context()
}

impl HostedRoom {
    /// Connects only if this browser already has a room on this server.
    pub fn open(store: Store, server: Server) -> Self {
        let connection = Connection::default();
        let room = Self {
            server: StoredValue::new(server),
            store,
            ticket: RwSignal::default(),
            lan_address: RwSignal::default(),
            connection,
            conversation: Conversation::new(connection),
            next_round: LessonDraft::blank(),
            asked: RwSignal::default(),
            state: RwSignal::default(),
            players: RwSignal::default(),
            standings: RwSignal::default(),
            codes: RwSignal::default(),
            problem: RwSignal::default(),
        };
        if let Some(ticket) = room.stored_ticket() {
            room.resume(ticket);
        }
        room
    }

    /// Another tab may have opened one meanwhile, and its token must not be overwritten.
    pub fn create(self, plan: Plan) {
        match self.stored_ticket() {
            Some(ticket) => self.resume(ticket),
            None => self.connect(Hello::Create { plan }),
        }
    }

    pub fn send(self, request: Request) {
        self.problem.set(None);
        self.connection.send(request);
    }

    pub fn play_next(self, plan: Plan) {
        self.send_pack(Fields::from_query(&plan.setup).pack());
        self.send(Request::Next { plan });
    }

    /// Does nothing for one of ours, which the server has.
    fn send_pack(self, id: Option<&str>) {
        let packed = id.and_then(|id| self.find_pack(id)).unwrap_or_default();
        Piece::all_of(&packed).for_each(|piece| self.connection.send(Request::Pack(piece)));
    }

    pub fn find_pack(self, id: &str) -> Option<String> {
        packs::find(&self.store, id)
    }

    /// An empty table that can open the games of any round.
    pub fn new_class(self) -> Class {
        let mut class = Class::default();
        class.know_packs(packs::all(&self.store));
        class
    }

    /// Gives up a room that the server cannot open, so that another can be made.
    pub fn forget(self) {
        self.connection.close();
        self.set_ticket(None);
    }

    pub fn server(self) -> Server {
        self.server.get_value()
    }

    /// What pupils follow to join. Reactive, since a server may let the network in later.
    pub fn link(self) -> String {
        self.server().invitation(&self.code(), self.lan_address.get().as_deref())
    }

    fn resume(self, ticket: HostTicket) {
        self.ticket.set(Some(ticket.clone()));
        self.connect(Hello::Resume { room: ticket.room, token: ticket.token });
    }

    fn connect(self, hello: Hello) {
        self.problem.set(None);
        self.connection.open(self.server(), hello, move |reply| untrack(|| self.receive(reply)));
    }

    fn receive(self, reply: Reply) {
        let Some(reply) = self.conversation.receive(reply, HOST) else { return };
        match reply {
            Reply::Welcome { room, token, address, .. } => {
                self.lan_address.set(address);
                self.players.write().clear();
                let ticket = self.ticket.get().filter(|ticket| ticket.room == room);
                if ticket.is_none() {
                    self.codes.write().clear();
                }
                let new = HostTicket { room, token, hides_names: false, late_codes: Vec::new() };
                self.set_ticket(ticket.or(Some(new)));
            }
            Reply::Room(state) => {
                // The round before may have had its last reflections while this page was away.
                let is_wanted =
                    |&it: &u32| it + 1 == state.round || !self.codes.read().contains_key(&it);
                for round in (1..state.round).filter(is_wanted) {
                    self.connection.send(Request::Results { round });
                }
                self.send_pack(state.pack.as_deref().filter(|_| state.needs_pack));
                self.state.set(Some(state));
            }
            Reply::Players { round, players } => {
                let codes = players.iter().filter_map(|it| Some((it.seat, it.code.clone()?)));
                self.codes.write().entry(round).or_default().extend(codes);
                self.players.write().extend(players.into_iter().map(|it| (it.seat, it)));
            }
            Reply::Left { seat } => {
                self.players.write().remove(&seat);
                self.codes.write().entry(self.round()).or_default().remove(&seat);
                // Their games have gone from the earlier rounds too.
                (1..self.round())
                    .for_each(|round| self.connection.send(Request::Results { round }));
            }
            Reply::Standings { standings, .. } => self.standings.set(standings),
            Reply::Results { round, codes } => {
                self.codes.write().insert(round, (0..).zip(codes).collect());
            }
            Reply::Refused(refusal) => {
                if refusal.closing {
                    self.state.set(None);
                }
                if refusal.reason == Reason::Deleted {
                    self.codes.write().clear();
                }
                if refusal.reason.is_farewell() {
                    self.set_ticket(None);
                }
                self.problem.set(Some(describe_refusal(&refusal)));
            }
            _ => {}
        }
    }
}

/// These are all reactive.
impl HostedRoom {
    /// The rounds that this page has any game of.
    pub fn rounds_held(self) -> Vec<u32> {
        let codes = self.codes.read();
        codes.iter().filter(|(_, codes)| !codes.is_empty()).map(|(&round, _)| round).collect()
    }

    pub fn codes_of(self, round: u32) -> Codes {
        let held = self.codes.read().get(&round).cloned().unwrap_or_default();
        let late = self.ticket.get().into_iter().flat_map(|ticket| ticket.late_codes);
        let late = late.filter(|(of, _)| *of == round).map(|(_, code)| code);
        (held.into_values().collect(), late.collect())
    }

    /// `None` too for a game that only a newer release has.
    pub fn rules(self) -> Option<RulesId> {
        rules_of(self.state.read().as_ref()?)
    }

    /// Why the server would play something other than these rules: it does not echo modes.
    pub fn inability(self, rules: RulesId) -> Option<Message> {
        let is_old = self.state.read().as_ref()?.mode.is_none();
        (is_old && rules.mode().is_some())
            .then(|| msg!("teacher-mode-ignored", game = rules.about().title))
    }

    /// The same, for the round that is waiting to start.
    pub fn ignored_mode(self) -> Option<Message> {
        self.inability(self.asked.get().filter(|_| self.phase() == Some(Phase::Waiting))?)
    }

    pub fn phase(self) -> Option<Phase> {
        self.state.read().as_ref().map(|state| state.phase)
    }

    pub fn round(self) -> u32 {
        self.state.read().as_ref().map_or(0, |state| state.round)
    }

    pub fn needs_pack(self) -> bool {
        self.state.read().as_ref().is_some_and(|state| state.needs_pack)
    }

    pub fn is_locked(self) -> bool {
        self.state.read().as_ref().is_some_and(|state| state.locked)
    }

    pub fn shows_ranks(self) -> bool {
        self.state.read().as_ref().is_some_and(|state| state.ranks)
    }
}
