//! Everything on the device, by pupil.

mod row;

use std::collections::HashMap;
use std::sync::Arc;

use leptos::prelude::*;
use realms_classroom::name_key;
use realms_classroom::saves::{DAYS_KEPT_DELETED, Save};
use realms_text::t;

use super::Screens;
use super::saves::Saves;
use crate::ui::{Keyed, Modal, TextField, When};
pub use row::{LastDeleted, SaveRow, UndoDelete, UnreadableRows, describe_progress};

/// A row replays its game, so few are shown until more are asked for.
const PUPILS_AT_A_TIME: usize = 8;
const GAMES_AT_FIRST: usize = 4;
const MORE_GAMES: usize = 20;

#[derive(Clone, PartialEq)]
struct Group {
    /// The same for one name, however it was typed.
    key: String,
    /// Newest first.
    saves: Vec<Arc<Save>>,
}

/// The pupil who played last comes first.
fn by_pupil(saves: Vec<Arc<Save>>) -> Vec<Group> {
    let (mut groups, mut positions) = (Vec::<Group>::new(), HashMap::new());
    for save in saves {
        let key = name_key(&save.details.name);
        let at = *positions.entry(key.clone()).or_insert(groups.len());
        if at == groups.len() {
            groups.push(Group { key, saves: Vec::new() });
        }
        groups[at].saves.push(save);
    }
    groups
}

#[component]
pub fn MyGamesDialog<G: Screens>(saves: Saves<G>, on_close: Callback<()>) -> impl IntoView {
    let last_deleted = LastDeleted::default();
    let groups = Memo::new(move |_| by_pupil(saves.list(|it| it.matching(|it| !it.is_deleted()))));
    let deleted = Memo::new(move |_| saves.list(|games| games.matching(Save::is_deleted)));
    let (sought, pupils_shown) = (RwSignal::new(String::new()), RwSignal::new(PUPILS_AT_A_TIME));
    let found = Memo::new(move |_| {
        let sought = name_key(&sought.read());
        let keys = groups.with(|all| all.iter().map(|it| it.key.clone()).collect::<Vec<_>>());
        keys.into_iter().filter(|key| key.contains(&sought)).collect::<Vec<_>>()
    });
    let pupil = move |key: String| {
        let games = Memo::new(move |_| {
            let group = groups.read().iter().find(|group| group.key == key).cloned();
            group.map(|group| group.saves).unwrap_or_default()
        });
        let heading = move || games.read().first().map(|it| it.details.describe_name().to_string());
        view! {
            <section class="pupil-games">
                <h3 dir="auto">{heading}</h3>
                <Games saves games last_deleted />
            </section>
        }
    };
    view! {
        <Modal title=t!("saves-my-games") class="wide my-games" on_close>
            <UndoDelete saves last_deleted />
            <When is=move || { groups.read().len() > PUPILS_AT_A_TIME }>
                <TextField id="sought-pupil" label=t!("saves-find") value=sought problem=None />
            </When>
            <When is=move || found.read().is_empty()>
                <p>{t!("saves-none")}</p>
            </When>
            <ul class="saves">
                <UnreadableRows saves last_deleted is_every_game=true />
            </ul>
            <Keyed
                each=move || found.get().into_iter().take(pupils_shown.get())
                key=String::clone
                children=pupil
            />
            <More
                left=Signal::derive(move || found.read().len().saturating_sub(pupils_shown.get()))
                label=|count| t!("saves-more-pupils", count)
                on_click=move || *pupils_shown.write() += PUPILS_AT_A_TIME
            />
            <When is=move || !deleted.read().is_empty()>
                <section class="pupil-games">
                    <h3>{t!("saves-deleted")}</h3>
                    <p class="soft">{t!("saves-deleted-help", days = DAYS_KEPT_DELETED)}</p>
                    <Games saves games=deleted last_deleted />
                </section>
            </When>
        </Modal>
    }
}

#[component]
fn Games<G: Screens>(
    saves: Saves<G>,
    games: Memo<Vec<Arc<Save>>>,
    last_deleted: LastDeleted,
) -> impl IntoView {
    let shown = RwSignal::new(GAMES_AT_FIRST);
    view! {
        <ul class="saves">
            <Keyed
                each=move || games.get().into_iter().take(shown.get())
                key=|it| it.key.clone()
                let:save
            >
                <SaveRow saves save last_deleted is_under_name=true />
            </Keyed>
        </ul>
        <More
            left=Signal::derive(move || games.read().len().saturating_sub(shown.get()))
            label=|count| t!("saves-more-games", count)
            on_click=move || *shown.write() += MORE_GAMES
        />
    }
}

#[component]
fn More(
    left: Signal<usize>,
    label: fn(usize) -> String,
    #[prop(into)] on_click: Callback<()>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class="plain"
            hidden=move || left.get() == 0
            on:click=move |_| on_click.run(())
        >
            {move || label(left.get())}
        </button>
    }
}
