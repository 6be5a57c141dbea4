use leptos::prelude::*;
use leptos::task::spawn_local;
use realms_rules::{MAX_BYTES, Session};

use super::{Playable, Popup, Screen, Table, shelf};
use crate::host::{address, page, transfer};
use crate::ui::{Menu, MenuBar, MenuItem};

#[component]
pub fn Menus<G: Playable>(table: Table<G>) -> impl IntoView {
    let at_table = move || table.navigation.is_at_table();
    let can_undo = move || at_table() && table.session(Session::can_undo);
    let opens = |label, popup: Popup| MenuItem::new(label, move || table.open(popup.clone()));

    // A room deals the game, and a single file has no site around it.
    let (is_own_game, has_site) = (!table.attendance.is_in_room, !page::is_single_file());
    let offered = |items: Vec<(bool, MenuItem)>| {
        items.into_iter().filter_map(|(is_offered, item)| is_offered.then_some(item)).collect()
    };
    let game = offered(vec![
        (is_own_game, MenuItem::new("New game", move || table.show(Screen::NewGame))),
        (is_own_game, opens("Restart…", Popup::Restart).enabled_if(at_table)),
        (true, MenuItem::new("Undo", move || table.undo()).enabled_if(can_undo)),
        (true, opens("High scores", Popup::HighScores)),
        (has_site, MenuItem::new("Home", || address::go(address::HOME))),
    ]);
    let share = offered(vec![
        (has_site, opens("Copy link to this deal", Popup::Link).enabled_if(at_table)),
        (true, opens("Copy code", Popup::Code).enabled_if(at_table)),
        (is_own_game, opens("Load a code…", Popup::Load)),
        (true, opens("Save to a file", Popup::File).enabled_if(at_table)),
        (is_own_game, MenuItem::new("Open a file…", transfer::choose_files)),
    ]);
    let mut sound = vec![
        MenuItem::new("Sound on", move || table.speaker.toggle())
            .checked_if(move || table.speaker.is_on()),
    ];
    if G::TUNE.is_some() {
        let music = MenuItem::new("Music on", move || table.speaker.toggle_music());
        sound.push(
            music
                .checked_if(move || table.speaker.is_music_on())
                .enabled_if(move || table.speaker.is_on()),
        );
    }
    let help = vec![opens("How to play", Popup::Help), opens("About", Popup::About)];
    let menus = [("Game", game), ("Share", share), ("Sound", sound), ("Help", help)];
    let menus = menus.into_iter().map(|(label, items)| Menu { label, items }).collect();

    view! {
        <MenuBar label="Menus" menus />
        <input
            type="file"
            id="chooser"
            hidden
            on:change=move |event| open_file(table, &event_target(&event))
        />
    }
}

fn open_file<G: Playable>(table: Table<G>, input: &web_sys::HtmlInputElement) {
    let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
    // Otherwise choosing the same file again would be no change.
    input.set_value("");
    spawn_local(async move {
        let bytes = transfer::read_file(&file, MAX_BYTES + 1).await;
        let bytes = bytes.ok_or_else(|| transfer::NOT_READ.to_owned());
        match bytes.and_then(|bytes| shelf::open(&bytes)) {
            Ok(attempt) => table.load(attempt),
            Err(reason) => table.open(Popup::FileRefused(reason)),
        }
    });
}
