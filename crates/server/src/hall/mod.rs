//! The thread that owns the rooms and the database.

mod door;
#[cfg(feature = "rehearsal")]
pub mod rehearsal;

use std::collections::HashMap;
use std::net::IpAddr;

use anyhow::{Context, Result};
use realms_protocol::{HOST, Hello, Reason, Reply, Request};
use tokio::sync::mpsc::Receiver;
use tokio::sync::oneshot;

use crate::Settings;
use crate::post::{ConnectionId, Outbox, Post};
use crate::room::{Clerk, Failure, Room};
use crate::store::Store;
use door::Door;

/// Sharing a transaction shares its wait for the disk.
const EVENTS_IN_A_TRANSACTION: usize = 512;

pub enum Event {
    Greeted {
        id: ConnectionId,
        address: IpAddr,
        hello: Hello,
        outbox: Outbox,
    },
    /// Even a message that could not be read comes here, so that replies keep their order.
    Asked(ConnectionId, Result<Request, Reason>),
    Left(ConnectionId),
    Count(oneshot::Sender<usize>),
    Tick,
    Stop,
}

pub struct Hall {
    clerk: Clerk,
    door: Door,
    rooms: HashMap<String, Room>,
    /// The room that each connection came into.
    visitors: HashMap<ConnectionId, String>,
    lifetime_s: u64,
}

impl Hall {
    pub fn with(store: Store, settings: &Settings, lan_address: Option<String>) -> Result<Self> {
        let mut hall = Self {
            clerk: Clerk { store, post: Post::default() },
            door: Door::new(settings.shard, lan_address),
            rooms: HashMap::new(),
            visitors: HashMap::new(),
            lifetime_s: settings.room_lifetime.as_secs(),
        };
        hall.load()?;
        hall.expire()?;
        Ok(hall)
    }

    fn load(&mut self) -> Result<()> {
        let rooms = self.clerk.store.rooms().context("the room database is damaged")?;
        self.rooms = rooms.into_iter().map(|room| (room.code.clone(), room)).collect();
        self.visitors.clear();
        tracing::info!(rooms = self.rooms.len(), "read the database");
        Ok(())
    }

    pub fn run(mut self, mut arrivals: Receiver<Event>) -> Result<()> {
        let mut events = Vec::new();
        while arrivals.blocking_recv_many(&mut events, EVENTS_IN_A_TRANSACTION) > 0 {
            let is_last = events.iter().any(|event| matches!(event, Event::Stop));
            match self.transact(events.drain(..)) {
                Ok(()) => self.clerk.post.deliver(),
                // What is in memory has run ahead of the disk. Go back, and have everyone resume.
                Err(error) => {
                    tracing::error!("cannot write to the database: {error:#}");
                    self.clerk.post.close_all(&Reason::Storage.into());
                    self.clerk.store.roll_back();
                    self.load()?;
                }
            }
            if is_last {
                break;
            }
        }
        self.clerk.post.close_all(&Reason::Stopping.into());
        Ok(())
    }

    fn transact(&mut self, mut events: impl Iterator<Item = Event>) -> Result<()> {
        self.clerk.store.begin()?;
        events.try_for_each(|event| self.handle(event))?;
        self.clerk.store.commit()
    }

    fn handle(&mut self, event: Event) -> Result<()> {
        match event {
            Event::Greeted { id, address, hello, outbox } => {
                self.clerk.post.open(id, outbox);
                match self.door.admit(id, address, hello, &mut self.rooms, &mut self.clerk) {
                    Ok(code) => drop(self.visitors.insert(id, code)),
                    Err(Failure::Refused(refusal)) => self.clerk.post.close(id, refusal),
                    Err(Failure::Storage(error)) => return Err(error),
                }
            }
            Event::Asked(id, request) => self.answer(id, request)?,
            Event::Left(id) => {
                self.clerk.post.forget(id);
                let room = self.visitors.remove(&id).and_then(|code| self.rooms.get_mut(&code));
                room.into_iter().for_each(|room| room.leave(id));
            }
            Event::Count(answer) => drop(answer.send(self.rooms.len())),
            Event::Tick => {
                self.expire()?;
                self.door.tidy();
                self.rooms.values_mut().for_each(|room| room.report(&mut self.clerk.post));
            }
            Event::Stop => {}
        }
        Ok(())
    }

    fn answer(&mut self, id: ConnectionId, request: Result<Request, Reason>) -> Result<()> {
        let room = self.visitors.get(&id).and_then(|code| self.rooms.get_mut(code));
        // A connection that has been closed may still have had messages on their way.
        let Some((seat, room)) = room.and_then(|room| Some((room.seat_of(id)?, room))) else {
            return Ok(());
        };
        let outcome = match request {
            Ok(Request::Delete) if seat == HOST => {
                let code = room.code.clone();
                return self.close_room(&code, Reason::Deleted);
            }
            Ok(request) => room.answer(id, seat, request, &mut self.clerk),
            Err(reason) => Err(reason.into()),
        };
        match outcome {
            Ok(()) => {}
            Err(Failure::Refused(refusal)) => self.clerk.post.send([id], &Reply::Refused(refusal)),
            Err(Failure::Storage(error)) => return Err(error),
        }
        Ok(())
    }

    fn expire(&mut self) -> Result<()> {
        let is_old = |room: &&Room| room.round.age_s() >= self.lifetime_s;
        let old: Vec<_> = self.rooms.values().filter(is_old).map(|it| it.code.clone()).collect();
        old.iter().try_for_each(|code| self.close_room(code, Reason::Expired))
    }

    fn close_room(&mut self, code: &str, reason: Reason) -> Result<()> {
        self.clerk.store.delete_room(code)?;
        if let Some(room) = self.rooms.remove(code) {
            room.everyone().for_each(|id| self.clerk.post.close(id, reason));
        }
        tracing::info!(?reason, rooms = self.rooms.len(), "closed a room");
        Ok(())
    }
}
