//! The collected class, kept in this browser.

use leptos::prelude::*;
use leptos::task::spawn_local;
use realms_classroom::class::Class;

use crate::host::pacing;
use crate::host::store::Store;

const KEY: &str = "teacher:class";

#[derive(Clone, Copy)]
pub struct Roll {
    pub class: RwSignal<Class>,
    pub is_busy: RwSignal<bool>,
    /// The stored table cannot be read, so it is left alone until the teacher clears it.
    is_unreadable: RwSignal<bool>,
    /// What was last read or written. Anything else in the store is another tab's work.
    stored: StoredValue<Option<String>>,
    store: Store,
}

impl Roll {
    pub fn open(store: Store) -> Self {
        let roll = Self {
            class: RwSignal::default(),
            is_busy: RwSignal::new(false),
            is_unreadable: RwSignal::new(false),
            stored: StoredValue::new(None),
            store,
        };
        spawn_local(roll.change(async |_| ()));
        roll
    }

    /// Changes are made one at a time, each to the table as it is then stored.
    pub async fn change<T>(self, change: impl AsyncFnOnce(&mut Class) -> T) -> T {
        while self.is_busy.get_untracked() {
            pacing::next_frame().await;
        }
        self.is_busy.set(true);
        let stored = self.store.get(KEY).await;
        let mut class = match &stored {
            _ if stored == self.stored.get_value() => self.class.get_untracked(),
            None => Class::default(),
            Some(text) => {
                let class = Class::from_stored(text, &pacing::pause()).await;
                self.is_unreadable.set(class.is_none());
                class.unwrap_or_default()
            }
        };
        let outcome = change(&mut class).await;
        if !self.is_unreadable.get_untracked() {
            match class.entries() {
                [] => self.store.remove(KEY).await,
                _ => self.store.set(KEY, class.to_stored(), None).await,
            }
        }
        self.stored.set_value(self.store.get(KEY).await);
        self.class.set(class);
        self.is_busy.set(false);
        outcome
    }

    pub async fn clear(self) {
        self.change(async |class| {
            self.is_unreadable.set(false);
            *class = Class::default();
        })
        .await;
    }

    pub fn is_empty(self) -> bool {
        self.class.read().entries().is_empty() && !self.is_unreadable.get()
    }

    /// Why the table will not survive a reload, if it will not.
    pub fn warning(self) -> Option<&'static str> {
        if self.is_unreadable.get() {
            Some(
                "The saved table could not be read, and is left as it is. Nothing new is saved until you clear it.",
            )
        } else {
            self.store.is_forgetful().then_some("Storage is blocked or full, so this table will not survive a reload. Export it to keep it.")
        }
    }
}
