//! A game's saves and high scores in the store.
//!
//! Each is an attempt's JSON under a key of its own, `GAME:KIND:DEAL:SETUP:TIME-RANDOM`, and no
//! key is written twice. So two tabs cannot lose each other's work, and a value that cannot be
//! read is never overwritten.

use std::cell::Cell;

use realms_rules::{Attempt, Game, Session, Setup};
use realms_wording::{Worded, errors};

use crate::host::page;
use crate::host::store::{Kind, Store};

#[derive(Clone, PartialEq)]
pub struct Entry<G: Game> {
    pub key: String,
    pub attempt: Attempt<G>,
}

#[derive(Clone, PartialEq)]
pub struct Unreadable {
    pub key: String,
    pub text: String,
    pub reason: String,
}

/// Newest first.
#[derive(Clone)]
pub struct Listing<G: Game> {
    pub entries: Vec<Entry<G>>,
    pub unreadable: Vec<Unreadable>,
}

/// Reads and replays a record or a code.
///
/// # Errors
/// A message for the player.
pub fn open<G: Worded>(bytes: &[u8]) -> Result<Attempt<G>, String> {
    let parcel = realms_rules::read(bytes).map_err(|error| errors::not_read(&error))?;
    parcel.open().map_err(|error| errors::not_opened(&error))
}

pub fn kind_of<G: Game>(session: &Session<G>) -> Kind {
    if session.is_over() { Kind::Score } else { Kind::Save }
}

pub fn new_key<G: Game>(kind: Kind, session: &Session<G>) -> String {
    thread_local! {
        static LATEST_MS: Cell<u64> = const { Cell::new(0) };
    }
    // Keys that are made in one millisecond still sort in order.
    LATEST_MS.set(page::now_ms().max(LATEST_MS.get() + 1));
    format!("{}{:014}-{}", deal_prefix(kind, session), LATEST_MS.get(), page::random_id())
}

fn deal_prefix<G: Game>(kind: Kind, session: &Session<G>) -> String {
    format!("{}{}:{}:", kind.key_prefix(G::ID), session.deal().key(), session.setup().to_query())
}

pub async fn list<G: Worded>(store: Store, kind: Kind, at_most: usize) -> Listing<G> {
    list_under(store, &kind.key_prefix(G::ID), at_most).await
}

/// Every save and score on this session's deal and setup.
pub async fn on_deal<G: Worded>(store: Store, session: &Session<G>) -> Vec<Entry<G>> {
    let mut entries = Vec::new();
    for kind in [Kind::Save, Kind::Score] {
        entries.extend(list_under(store, &deal_prefix(kind, session), usize::MAX).await.entries);
    }
    entries
}

async fn list_under<G: Worded>(store: Store, prefix: &str, at_most: usize) -> Listing<G> {
    let mut keys: Vec<String> = Vec::new();
    for key in store.keys(prefix).await {
        // An insertion sort: the standard one would add 2 kB to the download.
        keys.insert(keys.partition_point(|newer| time_of(newer) > time_of(&key)), key);
    }
    let mut listing = Listing { entries: Vec::new(), unreadable: Vec::new() };
    for key in keys.into_iter().take(at_most) {
        // Another tab may have moved on since the keys were listed.
        let Some(text) = store.get(&key).await else { continue };
        match open(text.as_bytes()) {
            Ok(attempt) => listing.entries.push(Entry { key, attempt }),
            Err(reason) => listing.unreadable.push(Unreadable { key, text, reason }),
        }
    }
    listing
}

fn time_of(key: &str) -> Option<&str> {
    key.rsplit(':').next()
}
