//! Choosing a mode on the intro. One that has a page of its own is a page load away.

use leptos::prelude::*;
use realms_rules::{Fields, GameMode, Setup};

use crate::browser::{address, page};
use crate::play::player::Player;
use crate::play::{CurrentLesson, ModeChoice, Screens};
use crate::ui::{Keyed, focus};

/// Begins the note that carries a typed name to another mode's page, out of the address.
const CHOOSING: &str = "Choosing ";

/// The name that had been typed, if this page was opened by choosing its mode on another.
pub fn arrival() -> Option<String> {
    let name = address::note()?.strip_prefix(CHOOSING)?.to_owned();
    address::correct(&address::hash());
    Some(name)
}

/// Carries on where the other page's form left off.
pub fn carry_on(name: String) {
    expect_context::<Player>().name.set(name);
    focus::send_to("[name=mode]:checked");
}

/// The modes, and the chosen one's own fields.
pub fn mode_fields<G: Screens>(
    deal: RwSignal<String>,
    setup: RwSignal<Option<G::Setup>>,
) -> impl IntoView {
    let (player, lesson) = (expect_context::<Player>(), expect_context::<CurrentLesson>());
    let query = setup.get_untracked().unwrap_or_else(G::suggested_setup).to_query();
    let chosen = RwSignal::new(GameMode::of(G::ID, &Fields::from_query(&query)));
    let on_choose = Callback::new(move |mode: GameMode| {
        if mode.rules != G::RULES {
            let note = format!("{CHOOSING}{}", player.name.get_untracked());
            address::replace(&note, &address::of_mode(mode, deal.get_untracked().trim()));
            return page::reload();
        }
        let in_mode = |fields: Fields| G::Setup::from_fields(&fields.with("mode", mode.id)).ok();
        setup.set(in_mode(lesson.link().setup).or_else(|| in_mode(Fields::default())));
        chosen.set(mode);
    });
    // A download holds only one page.
    let modes = G::ID.modes().filter(|mode| mode.rules == G::RULES || !page::is_single_file());
    view! {
        <ModeChoice modes=modes.collect() chosen=chosen.get_untracked() on_choose />
        <Keyed
            each=move || [chosen.get()]
            key=|mode| *mode
            children=move |_| G::setup_fields(setup)
        />
    }
}
