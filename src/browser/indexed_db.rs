//! Where a teacher's lessons are kept, which is more than localStorage holds.
//!
//! As in the [`Store`](super::store::Store), memory stands in front for whatever the browser refuses.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use realms_classroom::lessons::Database;
use rexie::{ObjectStore, Rexie, TransactionMode};
use tokio::sync::oneshot;
use wasm_bindgen_futures::JsFuture;

use super::{address, page};

const RECORDS: &str = "records";

type Changes = [(String, Option<String>)];

pub struct IndexedDb(Rc<Connection>);

struct Connection {
    /// Holds `None` where the browser has none, or forbids it.
    opened: OnceCell<Option<Rexie>>,
    /// What could not be read would pass for missing, and be overwritten. So nothing more is stored.
    has_failed_to_read: Cell<bool>,
    /// `None` hides a value that could not be deleted.
    refused: RefCell<BTreeMap<String, Option<String>>>,
    /// Whether something written here will be gone when the page closes.
    is_forgetful: RwSignal<bool>,
}

impl IndexedDb {
    pub fn new(is_forgetful: RwSignal<bool>) -> Self {
        Self(Rc::new(Connection {
            opened: OnceCell::new(),
            has_failed_to_read: Cell::new(false),
            refused: RefCell::default(),
            is_forgetful,
        }))
    }

    /// A request that is dropped half way crashes the page when the browser answers it. So each has
    /// a task of its own, which outlasts any view that was waiting for it.
    async fn run<T: 'static>(&self, work: impl AsyncFnOnce(&Connection) -> T + 'static) -> T {
        let (connection, (answer, answered)) = (self.0.clone(), oneshot::channel());
        spawn_local(async move { _ = answer.send(work(&connection).await) });
        answered.await.expect("the task runs to its end")
    }
}

impl Database for IndexedDb {
    async fn keys(&self) -> Vec<String> {
        self.run(async |it| it.keys().await).await
    }

    async fn read(&self, key: &str) -> Option<String> {
        let key = key.to_owned();
        self.run(async move |it| it.read(&key).await).await
    }

    async fn write(&self, changes: Vec<(String, Option<String>)>) -> bool {
        self.run(async |it| it.write(changes).await).await
    }

    fn now_ms(&self) -> u64 {
        page::now_ms()
    }

    fn random_id(&self) -> String {
        page::random_id()
    }
}

impl Connection {
    async fn open(&self) -> Option<&Rexie> {
        if self.opened.get().is_none() {
            let name = format!("small-realms:{}", address::site_path());
            let builder =
                Rexie::builder(&name).version(1).add_object_store(ObjectStore::new(RECORDS));
            let _ = self.opened.set(builder.build().await.ok());
        }
        self.opened.get()?.as_ref()
    }

    async fn records(&self) -> Option<rexie::Store> {
        self.open()
            .await?
            .transaction(&[RECORDS], TransactionMode::ReadOnly)
            .ok()?
            .store(RECORDS)
            .ok()
    }

    fn note<T>(&self, read: &Option<T>) {
        if read.is_none() && !self.has_failed_to_read.replace(true) {
            self.is_forgetful.set(true);
        }
    }

    async fn commit(&self, changes: &Changes) -> Option<()> {
        if self.has_failed_to_read.get() {
            return None;
        }
        let transaction =
            self.open().await?.transaction(&[RECORDS], TransactionMode::ReadWrite).ok()?;
        let records = transaction.store(RECORDS).ok()?;
        for (key, value) in changes {
            match value {
                Some(text) => _ = records.put(&text.into(), Some(&key.into())).await.ok()?,
                None => records.delete(key.into()).await.ok()?,
            }
        }
        transaction.done().await.ok()?.is_committed().then_some(())
    }

    async fn keys(&self) -> Vec<String> {
        let stored = async { self.records().await?.get_all_keys(None, None).await.ok() }.await;
        self.note(&stored);
        let mut keys: BTreeSet<_> =
            stored.iter().flatten().filter_map(|it| it.as_string()).collect();
        let refused = self.refused.borrow();
        keys.extend(refused.keys().cloned());
        keys.into_iter().filter(|key| refused.get(key) != Some(&None)).collect()
    }

    async fn read(&self, key: &str) -> Option<String> {
        if let Some(held) = self.refused.borrow().get(key) {
            return held.clone();
        }
        let read = async { self.records().await?.get(key.into()).await.ok() }.await;
        self.note(&read);
        read??.as_string()
    }

    async fn write(&self, changes: Vec<(String, Option<String>)>) -> bool {
        let is_stored = self.commit(&changes).await.is_some();
        let mut refused = self.refused.borrow_mut();
        match is_stored {
            true => changes.iter().for_each(|(key, _)| _ = refused.remove(key)),
            false => refused.extend(changes),
        }
        self.is_forgetful
            .set(self.has_failed_to_read.get() || refused.values().any(Option::is_some));
        is_stored
    }
}

/// Asks the browser never to clear this site's storage of its own accord, and says whether it agreed.
pub async fn ask_to_persist() -> bool {
    // Pages served over plain HTTP cannot ask.
    let storage = Some(window().navigator().storage()).filter(|it| !it.is_undefined());
    let Some(answer) = storage.and_then(|it| it.persist().ok()) else { return false };
    JsFuture::from(answer).await.is_ok_and(|it| it.is_truthy())
}
