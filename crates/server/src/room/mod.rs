//! A room: who has a seat in it, and who is connected.

mod boards;
mod chat;
mod hosting;
mod playing;
mod round;
mod telling;

use std::collections::{BTreeMap, BTreeSet};

use realms_protocol::{Chat, HOST, Line, Phase, Plan};
use realms_protocol::{Reason, Refusal, Reply, Request, limits};

use crate::allowance::Allowance;
use crate::post::{ConnectionId, Post};
use crate::secrets::Fingerprint;
use crate::store::Store;
use crate::text;
pub use round::Round;

const HOST_NAME: &str = "Host";

/// Writes changes down, and sends word of them.
pub struct Clerk {
    pub store: Store,
    pub post: Post,
}

pub enum Failure {
    Refused(Refusal),
    Storage(anyhow::Error),
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Reason> for Failure {
    fn from(reason: Reason) -> Self {
        Self::Refused(reason.into())
    }
}

impl From<anyhow::Error> for Failure {
    fn from(error: anyhow::Error) -> Self {
        Self::Storage(error)
    }
}

fn require(holds: bool, otherwise: Reason) -> Result<(), Reason> {
    holds.then_some(()).ok_or(otherwise)
}

pub struct Seat {
    pub name: String,
    pub token: Fingerprint,
    pub is_muted: bool,
    saying: Allowance,
}

impl Seat {
    pub fn new(name: String, token: Fingerprint, is_muted: bool) -> Self {
        Self { name, token, is_muted, saying: Allowance::new(limits::SAYING) }
    }
}

pub struct Room {
    pub code: String,
    pub host_token: Fingerprint,
    pub is_locked: bool,
    pub chat: Chat,
    pub shares_ranks: bool,
    /// How many there have ever been, as with lines, so that no number is used twice.
    pub seats_given: u32,
    pub lines_said: u32,
    pub round: Round,
    pub seats: BTreeMap<u32, Seat>,
    pub lines: Vec<Line>,
    /// Each connection with its seat, oldest first.
    present: Vec<(ConnectionId, u32)>,
    /// The seats that have changed since the host was last told.
    news: BTreeSet<u32>,
}

impl Room {
    pub fn new(code: String, host_token: Fingerprint, round: Round) -> Self {
        Self {
            code,
            host_token,
            is_locked: false,
            chat: Chat::default(),
            shares_ranks: true,
            seats_given: 0,
            lines_said: 0,
            round,
            seats: BTreeMap::new(),
            lines: Vec::new(),
            present: Vec::new(),
            news: BTreeSet::new(),
        }
    }

    pub fn create(
        code: String,
        host_token: Fingerprint,
        plan: Plan,
        store: &Store,
    ) -> Result<Self, Failure> {
        let room = Self::new(code, host_token, Round::new(1, Phase::Waiting, plan)?);
        store.put_room(&room)?;
        store.put_round(&room.code, &room.round)?;
        Ok(room)
    }

    /// Gives the new seat.
    pub fn join(&mut self, name: &str, token: Fingerprint, clerk: &Clerk) -> Result<u32, Failure> {
        require(!self.is_locked, Reason::Locked)?;
        require(self.seats.len() < limits::PLAYERS, Reason::RoomFull)?;
        let name = text::tidy(name, limits::NAME_CHARS).ok_or(Reason::BadName)?;
        let likeness = text::likeness(&name);
        let is_free = (self.seats.values().map(|seat| &*seat.name).chain([HOST_NAME, "Teacher"]))
            .all(|other| text::likeness(other) != likeness);
        require(is_free, Reason::NameTaken)?;

        self.seats_given += 1;
        let seat = Seat::new(name, token, false);
        clerk.store.put_room(self)?;
        clerk.store.put_seat(&self.code, self.seats_given, &seat)?;
        self.seats.insert(self.seats_given, seat);
        Ok(self.seats_given)
    }

    pub fn seat_with(&self, token: &Fingerprint) -> Option<u32> {
        let mut tokens = self.seats.iter().map(|(&number, seat)| (number, &seat.token));
        let player = tokens.find(|(_, held)| *held == token).map(|(number, _)| number);
        player.or((self.host_token == *token).then_some(HOST))
    }

    pub fn seat_of(&self, id: ConnectionId) -> Option<u32> {
        self.present.iter().find(|(other, _)| *other == id).map(|&(_, seat)| seat)
    }

    pub fn name_of(&self, seat: u32) -> &str {
        self.seats.get(&seat).map_or(HOST_NAME, |seat| &seat.name)
    }

    pub fn everyone(&self) -> impl Iterator<Item = ConnectionId> {
        self.present.iter().map(|&(id, _)| id)
    }

    fn at(&self, seat: u32) -> impl Iterator<Item = ConnectionId> {
        self.present.iter().filter(move |(_, other)| *other == seat).map(|&(id, _)| id)
    }

    /// Tells a new connection how everything stands.
    pub fn enter(&mut self, id: ConnectionId, seat: u32, post: &mut Post) {
        let allowed = if seat == HOST { limits::HOST_CONNECTIONS } else { 1 };
        let oldest = self.at(seat).next().filter(|_| self.at(seat).count() >= allowed);
        if let Some(oldest) = oldest {
            post.close(oldest, Reason::Replaced);
            self.leave(oldest);
        }
        self.present.push((id, seat));
        post.send([id], &self.view());
        post.send([id], &Reply::Chat { lines: self.lines.clone() });
        if let Some(player) = self.seats.get(&seat) {
            self.news.insert(seat);
            post.send([id], &Reply::Muted { muted: player.is_muted });
            self.send_board(seat, post);
        } else {
            post.send([id], &self.players(self.seats.keys()));
        }
        if self.sees_standings(seat) {
            post.send([id], &self.standings());
        }
    }

    pub fn leave(&mut self, id: ConnectionId) {
        self.news.extend(self.seat_of(id).filter(|&seat| seat != HOST));
        self.present.retain(|(other, _)| *other != id);
    }

    pub fn answer(
        &mut self,
        id: ConnectionId,
        seat: u32,
        request: Request,
        clerk: &mut Clerk,
    ) -> Result<(), Failure> {
        match request {
            Request::Ping => clerk.post.send([id], &Reply::Pong),
            Request::Say { text } => self.say(seat, &text, clerk)?,
            Request::Play { .. } | Request::Note { .. } if seat == HOST => {
                return Err(Reason::Forbidden.because("The host has no board.").into());
            }
            Request::Play { round, from, operations } => {
                self.play(seat, round, from, &operations, clerk)?;
            }
            Request::Note { round, note } => self.note(seat, round, note, clerk)?,
            request if seat == HOST => self.obey(id, request, clerk)?,
            _ => return Err(Reason::Forbidden.into()),
        }
        Ok(())
    }
}
