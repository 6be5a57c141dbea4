//! Which saved game the intro offers, if any.

use std::sync::Arc;

use leptos::prelude::*;
use realms_classroom::saves::{Save, SaveKind};
use realms_rules::{Deal, Setup};
use realms_text::t;

use super::form::StartForm;
use super::modes;
use crate::browser::page;
use crate::play::another_go::invitation;
use crate::play::dialogs::{Dialog, Dialogs};
use crate::play::launcher::Launcher;
use crate::play::my_games::{LastDeleted, SaveRow, UndoDelete, UnreadableRows, describe_progress};
use crate::play::navigation::Screen;
use crate::play::player::Player;
use crate::play::saves::Saves;
use crate::play::{CurrentLesson, Screens};
use crate::ui::{Keyed, When, carried, focus};

/// The rest are in My games.
const RECENT_GAMES: usize = 8;

#[component]
pub fn ContinueOrStart<G: Screens>(saves: Saves<G>, offers_continue: bool) -> impl IntoView {
    let launcher = expect_context::<Launcher<G>>();
    let lesson = expect_context::<CurrentLesson>();
    let (link, linked_setup) = (lesson.link(), linked_setup::<G>(lesson));
    let setup = carried("setup", || Some(linked_setup.clone().unwrap_or_else(G::suggested_setup)));
    let deal = carried("deal", || link.deal.clone());

    let is_this_game = |save: &Save| save.place.game == G::ID && !save.is_deleted();
    let list = Memo::new(move |_| saves.list(|games| games.matching(is_this_game)));
    let arrival = modes::arrival();
    let is_offering = RwSignal::new(offers_continue && arrival.is_none());
    arrival.into_iter().for_each(modes::carry_on);
    let (linked_deal, linked_setup) = (Deal::new(&link.deal), linked_setup.map(|it| it.to_query()));
    let offered = Memo::new(move |_| {
        let suits_link = |save: &&Arc<Save>| {
            (save.place.kind, save.place.rules()) == (SaveKind::UnderWay, G::RULES)
                && !save.details.practice
                && (link.prompts.is_empty() || link.prompts == save.details.prompts)
                && (link.deal.is_empty()
                    || linked_deal.as_ref().is_ok_and(|it| it.key() == save.place.deal))
                && linked_setup.as_ref().is_none_or(|setup| *setup == save.place.setup)
        };
        let with_progress =
            |save: &Arc<Save>| Some((save.clone(), describe_progress(saves, save).ok()?));
        is_offering.get().then(|| list.read().iter().filter(suits_link).find_map(with_progress))?
    });
    // Another tab's game must not take the form from under someone who is filling it in.
    if offered.read_untracked().is_none() && !page::is_lms_package() {
        is_offering.set(false);
    }
    let others = Memo::new(move |_| {
        let is_offered = |save: &&Arc<Save>| offered.read().iter().any(|(it, _)| it == *save);
        list.read().iter().filter(|save| !is_offered(save)).take(RECENT_GAMES).cloned().collect()
    });
    view! {
        {invitation::<G>(deal, setup)}
        <ShowLet
            some=offered
            fallback=move || view! { <StartForm launcher deal setup /> }
            let((save, progress))
        >
            <Continue launcher save progress is_offering />
        </ShowLet>
        <RecentGames saves others />
    }
}

#[component]
fn RecentGames<G: Screens>(saves: Saves<G>, others: Memo<Vec<Arc<Save>>>) -> impl IntoView {
    let (dialogs, last_deleted) = (expect_context::<Dialogs>(), LastDeleted::default());
    let has_any =
        move || saves.list(|games| !games.all().is_empty() || !games.unreadable().is_empty());
    let title = move || match page::is_lms_package() {
        _ if others.read().is_empty() => None,
        true => Some(t!("play-other-games-lms")),
        false => Some(t!("play-other-games")),
    };
    view! {
        <When is=has_any>
            <div class="saves-head">
                {move || title().map(|title| view! { <h2>{title}</h2> })}
                <button type="button" class="plain" on:click=move |_| dialogs.open(Dialog::MyGames)>
                    {t!("saves-my-games")}
                </button>
            </div>
            <UndoDelete saves last_deleted />
            <ul class="saves">
                <UnreadableRows saves last_deleted />
                <Keyed each=move || others.get() key=|save| save.key.clone() let:save>
                    <SaveRow saves save last_deleted />
                </Keyed>
            </ul>
        </When>
    }
}

/// The setup that the link asks for, if it asks for one.
fn linked_setup<G: Screens>(lesson: CurrentLesson) -> Option<G::Setup> {
    let link = lesson.link();
    let is_named =
        |setup: &G::Setup| setup.fields().iter().any(|(key, _)| link.setup.get(key).is_some());
    let setup = lesson.setup::<G::Setup>().ok();
    setup.filter(|setup| link.terms().is_some() || is_named(setup))
}

#[component]
fn Continue<G: Screens>(
    launcher: Launcher<G>,
    save: Arc<Save>,
    progress: String,
    is_offering: RwSignal<bool>,
) -> impl IntoView {
    let player = expect_context::<Player>();
    let name = save.details.name.clone();
    let heading = match name.as_str() {
        "" => t!("play-under-way-unnamed"),
        name => t!("play-under-way", name),
    };
    let new_game_for = move |name: String| {
        player.suggest(&name);
        is_offering.set(false);
        focus::send_to("#player-name");
    };
    let someone_else = (!page::is_lms_package()).then(|| {
        view! {
            <button type="button" class="plain" on:click=move |_| new_game_for(String::new())>
                {t!("play-someone-else")}
            </button>
        }
    });
    view! {
        <h2>{heading}</h2>
        <p class="soft">{progress}</p>
        <div class="intro-buttons">
            <button
                type="button"
                class="primary"
                on:click=move |_| launcher.resume(&save, Screen::Board)
            >
                {t!("play-continue")}
            </button>
            {someone_else}
            <button type="button" class="plain" on:click=move |_| new_game_for(name.clone())>
                {t!("play-new-game")}
            </button>
        </div>
    }
}
