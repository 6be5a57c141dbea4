//! One saved game in a list.

use std::sync::Arc;

use leptos::prelude::*;
use realms_classroom::saves::{Copied, Save, UnreadableSave};
use realms_rules::{Fields, Game, GameMode, Setup};
use realms_text::{Message, msg, t};

use crate::browser::page;
use crate::play::dialogs::{Dialog, Dialogs};
use crate::play::launcher::Launcher;
use crate::play::navigation::Screen;
use crate::play::saves::Saves;
use crate::play::{CurrentLesson, Screens};
use crate::ui::{Confirm, Keyed, When, focus};

/// The key that restores the game which a list has just deleted.
pub type LastDeleted = RwSignal<Option<String>>;

/// # Errors
/// Why the game does not replay.
pub fn describe_progress<G: Game>(saves: Saves<G>, save: &Save) -> Result<String, Message> {
    // This page has only its own game's rules.
    let progress = match (save.place.rules() == G::RULES, save.place.kind.is_over()) {
        (true, _) => saves.with(|it| it.replay::<G>(save))?.session.state().describe_progress(),
        (false, true) => msg!("game-finished"),
        (false, false) => msg!("saves-unfinished"),
    };
    let (deal, which, rules) = (&save.deal, save.details.describe_try(), save.place.rules());
    Ok(match rules.game() == G::ID && rules != G::RULES {
        true => {
            let mode = GameMode::of(G::ID, &Fields::from_query(&save.place.setup)).name();
            t!("play-save-progress-in-mode", mode, deal, which, progress)
        }
        false => t!("play-save-progress", deal, which, progress),
    })
}

/// Its pack's, where this page can read that.
fn title_of<G: Game>(save: &Save) -> Message {
    let lesson = expect_context::<CurrentLesson>();
    let setup = Fields::from_query(&save.place.setup).with_pack_from(|id| lesson.find_pack(id));
    let setup = (save.place.rules() == G::RULES).then(|| Setup::from_fields(&setup).ok()).flatten();
    setup.map_or_else(|| save.place.rules().about(), |setup| G::about(&setup)).title
}

fn describe_copying(save: &Save, copied: Copied) -> Option<String> {
    match copied {
        Copied::Unknown => None,
        // An LMS has the game, so its code matters less.
        _ if save.label.is_in_lms_record() => None,
        Copied::Never => Some(t!("saves-never-copied")),
        Copied::Earlier => Some(t!("saves-copied-earlier")),
        Copied::Latest => Some(t!("saves-copied")),
    }
}

#[component]
pub fn SaveRow<G: Screens>(
    saves: Saves<G>,
    save: Arc<Save>,
    last_deleted: LastDeleted,
    /// Whether a heading above it says whose it is.
    #[prop(optional)]
    is_under_name: bool,
) -> impl IntoView {
    let launcher = expect_context::<Launcher<G>>();
    let detail = match describe_progress(saves, &save) {
        Ok(detail) => detail,
        Err(reason) => {
            let save = UnreadableSave { key: save.key.clone(), place: save.place.clone(), reason };
            return view! { <UnreadableRow saves save last_deleted /> }.into_any();
        }
    };
    let owner = match save.details.name.as_str() {
        "" => t!("play-save-unnamed"),
        name => t!("play-save-named", name),
    };
    let (game, date) = (title_of::<G>(&save), page::date(save.place.saved_ms));
    let heading = match is_under_name && !save.is_deleted() {
        true => t!("saves-game-and-date", game, date),
        false => owner.clone(),
    };
    let copied = saves.with(|games| games.copied(&save));
    let copying =
        describe_copying(&save, copied).filter(|_| is_under_name || save.place.kind.is_over());
    let is_copied = copied == Copied::Latest;
    let loss = t!("play-delete-loss", heading = owner, detail = &detail);
    let buttons = match save.is_deleted() {
        true => view! { <DeletedButtons saves key=save.key.clone() loss /> }.into_any(),
        false => {
            let (key, is_over) = (save.key.clone(), save.place.kind.is_over());
            view! {
                <button
                    type="button"
                    class="plain"
                    on:click=move |_| launcher.resume(&save, Screen::Board)
                >
                    {if is_over { t!("play-see-result") } else { t!("play-resume") }}
                </button>
                <DeleteButton saves key loss last_deleted />
            }
            .into_any()
        }
    };
    view! {
        <li>
            <p>
                <b>{heading}</b>
                " "
                <span class="soft">{detail}</span>
                " "
                {copying
                    .map(|words| {
                        view! {
                            <small class="copying" class:done=is_copied>
                                {words}
                            </small>
                        }
                    })}
            </p>
            {buttons}
        </li>
    }
    .into_any()
}

#[component]
pub fn UnreadableRows<G: Screens>(
    saves: Saves<G>,
    last_deleted: LastDeleted,
    #[prop(optional)] is_every_game: bool,
) -> impl IntoView {
    let unreadable = move || {
        let mut unreadable = saves.list(|games| games.unreadable());
        unreadable.retain(|UnreadableSave { place, .. }| {
            is_every_game || place.game == G::ID && place.deleted_ms.is_none()
        });
        unreadable
    };
    view! {
        <Keyed each=unreadable key=|save| save.key.clone() let:save>
            <UnreadableRow saves save last_deleted />
        </Keyed>
    }
}

#[component]
fn UnreadableRow<G: Screens>(
    saves: Saves<G>,
    save: UnreadableSave,
    last_deleted: LastDeleted,
) -> impl IntoView {
    let dialogs = expect_context::<Dialogs>();
    let UnreadableSave { key, place, reason } = save;
    let text = saves.with(|games| games.text(&key)).unwrap_or_default();
    let loss = reason.to_string();
    view! {
        <li>
            <p>
                <b>{t!("play-save-unreadable")}</b>
                " "
                <span class="soft">{loss.clone()}</span>
            </p>
            <button
                type="button"
                class="plain"
                on:click=move |_| dialogs.open(Dialog::SetAside(text.clone()))
            >
                {t!("play-show")}
            </button>
            {match place.deleted_ms {
                Some(_) => view! { <DeletedButtons saves key loss /> }.into_any(),
                None => view! { <DeleteButton saves key loss last_deleted /> }.into_any(),
            }}
        </li>
    }
}

#[component]
fn DeleteButton<G: Screens>(
    saves: Saves<G>,
    key: String,
    loss: String,
    last_deleted: LastDeleted,
) -> impl IntoView {
    let on_yes = move || {
        last_deleted.set(Some(saves.change(|games| games.delete(&key))));
        focus::settle_on(".undo-delete button");
    };
    view! {
        <Confirm
            label=t!("play-delete")
            question=t!("play-delete-question")
            loss
            can_be_undone=true
            on_yes
        />
    }
}

#[component]
fn DeletedButtons<G: Screens>(saves: Saves<G>, key: String, loss: String) -> impl IntoView {
    let key = StoredValue::new(key);
    let restore = move |_| {
        saves.change(|games| games.restore(&key.get_value()));
        focus::settle_on(".modal-body");
    };
    let erase = move || {
        saves.change(|games| games.delete_for_good(&key.get_value()));
        focus::settle_on(".modal-body");
    };
    view! {
        <button type="button" class="plain" on:click=restore>
            {t!("saves-restore")}
        </button>
        <Confirm label=t!("saves-erase") question=t!("saves-erase-question") loss on_yes=erase />
    }
}

#[component]
pub fn UndoDelete<G: Screens>(saves: Saves<G>, last_deleted: LastDeleted) -> impl IntoView {
    let is_restorable =
        move || last_deleted.get().is_some_and(|key| saves.list(|it| it.text(&key)).is_some());
    let undo = move |_| {
        if let Some(key) = last_deleted.get_untracked() {
            saves.change(|games| games.restore(&key));
        }
        focus::settle_on(".modal-body, .intro-panel .primary");
    };
    view! {
        <When is=is_restorable>
            <p class="undo-delete signed" role="status">
                {t!("saves-was-deleted")}
                " "
                <button type="button" class="plain" on:click=undo>
                    {t!("play-undo")}
                </button>
            </p>
        </When>
    }
}
