//! The game's end of the line to a companion, and what the player sees of it.

use leptos::prelude::*;
use leptos::task::spawn_local;
use realms_rules::Attempt;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;

use super::{Playable, Popup, Table, shelf};
use crate::host::address::Link;
use crate::host::companion::{Companion, Order};
use crate::host::{modules, page};
use crate::ui::{button, copy_box, keyed, maybe, paragraph, when};

#[derive(Clone, Copy)]
pub struct Attendance {
    companion: StoredValue<Option<Companion>, LocalStorage>,
    /// Until it is, the intro offers nothing, since a saved game may be on its way.
    pub is_ready: RwSignal<bool>,
    /// In a live room, the host chooses the game and there is one try.
    pub is_in_room: bool,
    has_room_game: RwSignal<bool>,
    /// A receipt or a warning, and whether it is a warning.
    news: RwSignal<(String, bool)>,
}

impl Attendance {
    pub fn new(link: &Link) -> Self {
        let is_in_room = link.setup.get("room").is_some() && !page::is_single_file();
        Self {
            companion: StoredValue::new_local(None),
            is_ready: RwSignal::new(!page::is_lms_package() && !is_in_room),
            is_in_room,
            has_room_game: RwSignal::new(false),
            news: RwSignal::default(),
        }
    }

    pub fn kept(self, attempt: &str) {
        self.companion.get_value().iter().for_each(|companion| companion.kept(attempt));
    }

    pub fn dropped(self, id: String) {
        self.companion.get_value().iter().for_each(|companion| companion.dropped(&id));
    }

    pub fn warning(self) -> Option<String> {
        let (words, is_warning) = self.news.get();
        is_warning.then_some(words)
    }

    /// Whether the player's result is recorded. Warnings are left to the notice in the top bar.
    pub fn receipt(self) -> AnyView {
        let words = move || {
            Some(self.news.get()).filter(|(words, is_warning)| !words.is_empty() && !is_warning)
        };
        let line = keyed(words, |news| maybe(news.map(|(words, _)| paragraph("receipt", words))));
        view! {
            <div class="receipts" aria-live="polite">
                {line}
            </div>
        }
        .into_any()
    }
}

/// What the intro offers in a room.
pub fn in_room<G: Playable>(table: Table<G>) -> AnyView {
    let Attendance { companion, has_room_game, .. } = table.attendance;
    let resume = move || companion.get_value().iter().for_each(Companion::resume);
    match has_room_game.get() {
        true => button("primary", "Back to my game", resume),
        false => button("plain", "How to play", move || table.open(Popup::Help)),
    }
}

/// For a dialog, which covers the top bar: the receipt, or the warning with the code to hand in.
pub fn standing<G: Playable>(table: Table<G>) -> AnyView {
    let attendance = table.attendance;
    let warning = crate::ui::warning(move || attendance.warning());
    let code = move || copy_box("Your code", table.attempt(Attempt::to_code), false);
    view! {
        {attendance.receipt()}
        <div class="receipts" aria-live="assertive">
            {warning}
        </div>
        {when(move || attendance.warning().is_some(), code)}
    }
    .into_any()
}

pub fn connect<G: Playable>(table: Table<G>) {
    if table.attendance.is_ready.get_untracked() {
        return;
    }
    spawn_local(async move {
        let companion = match table.attendance.is_in_room {
            true => modules::room_seat().await,
            false => modules::review(G::ID).await.map(JsCast::unchecked_into),
        };
        let Some(companion) = companion else {
            obey(table, Order::Warning, modules::NOT_FETCHED.into());
            return obey(table, Order::Ready, String::new());
        };
        table.attendance.companion.set_value(Some(companion.clone()));
        let desk = Closure::<dyn Fn(u8, String)>::new(move |order: u8, text| {
            obey(table, Order::ALL[usize::from(order)], text)
        });
        companion.attend(desk.into_js_value().unchecked_ref());
    });
}

fn obey<G: Playable>(table: Table<G>, order: Order, text: String) {
    let Attendance { is_ready, news, .. } = table.attendance;
    match order {
        Order::Shelve => {
            let Ok(Attempt { session, .. }) = shelf::open::<G>(text.as_bytes()) else { return };
            let key = shelf::new_key(shelf::kind_of(&session), &session);
            spawn_local(async move {
                table.store.set(&key, text, None).await;
                table.navigation.refresh_intro();
            });
        }
        Order::Play => {
            let Ok(attempt) = shelf::open(text.as_bytes()) else { return };
            table.attendance.has_room_game.set(true);
            table.sit(attempt);
        }
        Order::Name if table.player.read_untracked().is_empty() => table.player.set(text),
        Order::Ready if !is_ready.get_untracked() => is_ready.set(true),
        Order::Name | Order::Ready => {}
        Order::Receipt | Order::Warning => news.set((text, order == Order::Warning)),
    }
}
