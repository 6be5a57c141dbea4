//! A hall with no sockets and no disk, for the fuzzer.

use std::net::Ipv4Addr;

use realms_protocol::{Greeting, Hello, Plan, Reason};
use tokio::sync::mpsc;

use super::{Event, Hall};
use crate::Settings;
use crate::store::Store;

/// Each line is a connection's digit and its message. 0 hosts a room and 1 plays in it; `ROOM`
/// stands for its code.
///
/// # Panics
/// If the hall fails, or what it then holds differs from what it has stored.
pub fn rehearse(script: &str) {
    let settings = Settings::new((Ipv4Addr::LOCALHOST, 0).into(), "".into());
    let mut hall = Hall::with(Store::in_memory(), &settings, None).unwrap();
    let greeted = |id, hello| {
        let (address, (outbox, _)) = (settings.listen.ip(), mpsc::channel(1));
        Event::Greeted { id, address, hello, outbox }
    };
    let plan = Plan { game: "budget".into(), deal: "a".into(), setup: "".into(), advice: true };
    hall.handle(greeted(0, Hello::Create { plan })).unwrap();
    let room = hall.visitors[&0].clone();
    hall.handle(greeted(1, Hello::Join { room: room.clone(), name: "Mei".into() })).unwrap();

    for (digit, message) in script.lines().filter_map(|line| line.split_at_checked(1)) {
        let (id, message) = (digit.parse().unwrap_or(1), message.replace("ROOM", &room));
        let event = match serde_json::from_str::<Greeting>(&message) {
            Ok(greeting) if !hall.visitors.contains_key(&id) => greeted(id, greeting.hello),
            _ if message.is_empty() => Event::Left(id),
            _ => Event::Asked(id, serde_json::from_str(&message).map_err(|_| Reason::Malformed)),
        };
        hall.transact([event, Event::Tick].into_iter()).unwrap();
        hall.clerk.post.deliver();
    }
    for stored in hall.clerk.store.rooms().unwrap() {
        let [stored, held] = [&stored, &hall.rooms[&stored.code]].map(|room| {
            let boards: Vec<_> = room.seats.keys().map(|&seat| room.round.board(seat)).collect();
            (boards, &room.lines, room.round.phase, &room.round.plan, room.is_locked, room.chat)
        });
        assert_eq!(stored, held);
    }
}
