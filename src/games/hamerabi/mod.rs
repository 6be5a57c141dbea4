//! Hamerabi on screen.

mod art;
mod board;
mod draft;
mod history;
mod map;
mod mood;
mod music;
mod orders;
mod review;
mod scene;
mod siting;

use leptos::prelude::*;
use realms_rules::Game;
use realms_rules::hamerabi::{self, Conscience, Event, Hamerabi, Mode, Outcome};
use realms_wording::credit;
use realms_wording::hamerabi::lesson;

use crate::play::{Note, Playable, Table, Tune};
use crate::ui::{definitions, maybe, paragraph, radios, welcome};
use mood::Mood;

impl Playable for Hamerabi {
    const TUNE: Option<Tune<Self>> = Some(music::bar);

    fn welcome() -> AnyView {
        let words =
            welcome("Build the Hanging Gardens", lesson::PITCH, lesson::AIMS, credit(Self::ID));
        vec![scene::drawing(|| (Mood::Plenty, 760)), words].into_any()
    }

    fn suggested_setup() -> Mode {
        Mode::Chronicle
    }

    fn setup_fields(setup: RwSignal<Option<Mode>>) -> AnyView {
        let chosen = setup.get_untracked().unwrap_or_default();
        radios("Mode", &[Mode::Chronicle, Mode::Classic], lesson::mode, chosen, move |mode| {
            setup.set(Some(mode))
        })
    }

    fn help() -> AnyView {
        vec![definitions("rules", lesson::RULES), siting::perils()].into_any()
    }

    fn board(table: Table<Self>) -> AnyView {
        view! { <board::Board table /> }.into_any()
    }

    fn ending(table: Table<Self>) -> (String, AnyView) {
        let (headline, epitaph) = table.state(lesson::ending);
        let picture = table.state(scene::of_reign);
        let to_beat = table.session(|session| {
            let reign = session.state();
            let is_classic_win = reign.land().is_none() && reign.outcome() == Some(Outcome::Won);
            // The review finds the best reign itself, without holding up input.
            let opening = (is_classic_win && !table.is_spectating).then(|| session.restarted())?;
            let best = hamerabi::solve(opening.state(), Conscience::NobodyStarves)?.finishing_year;
            Some(paragraph("soft", lesson::against_the_best(reign, best)))
        });
        let body = view! {
            <div class="result">
                {table.picture(|| scene::drawing(move || picture))}<p class="epitaph">{epitaph}</p>
                {maybe(to_beat)}
            </div>
        };
        (headline.into(), body.into_any())
    }

    fn sound_of(event: &Event) -> &'static [Note] {
        music::cue(event)
    }
}

impl crate::teacher::Teachable for Hamerabi {
    fn miniature(reign: Signal<Self>) -> AnyView {
        scene::drawing(move || scene::of_reign(&reign.read()))
    }
}
