//! Santa's Town on screen.

mod art;
mod board;
mod camera;
mod controls;
mod history;
mod map;
mod miniature;
mod music;
mod needs;
mod palette;
mod review;
mod setup;
mod tool;
mod turn;

use leptos::prelude::*;
use realms_rules::Game;
use realms_rules::santa::{Event, Kind, Mode, Outcome, Town};
use realms_wording::credit;
use realms_wording::santa::lesson;

use crate::play::{Note, Playable, Table, Tune};
use crate::ui::{self, definitions};

impl Playable for Town {
    const TUNE: Option<Tune<Self>> = Some(music::bar);

    fn welcome() -> AnyView {
        vec![
            ui::art("panorama", art::PANORAMA),
            ui::welcome(
                "Build a town at the North Pole",
                lesson::PITCH,
                lesson::AIMS,
                credit(Self::ID),
            ),
        ]
        .into_any()
    }

    fn suggested_setup() -> Mode {
        Mode::Order
    }

    fn setup_fields(setup: RwSignal<Option<Mode>>) -> AnyView {
        view! { <setup::SetupFields setup /> }.into_any()
    }

    fn help() -> AnyView {
        let headings = lesson::CATALOGUE_HEADINGS.map(String::from).into();
        let rows = Kind::ALL.map(|kind| lesson::catalogue_row(kind).into()).into();
        vec![definitions("rules", lesson::RULES), ui::figures(headings, rows)].into_any()
    }

    fn board(table: Table<Self>) -> AnyView {
        view! { <board::Board table /> }.into_any()
    }

    fn ending(table: Table<Self>) -> (String, AnyView) {
        let (headline, story) = table.state(lesson::ending);
        let (outcome, stars) =
            table.state(|town| (town.outcome().unwrap_or(Outcome::Retired), town.score().stars()));
        let award = (stars > 0).then(|| {
            let icons = ui::each(0..3, |star| {
                ui::art(if star < stars { "icon" } else { "icon unearned" }, art::STAR)
            });
            view! {
                <p class="award" role="img" aria-label=format!("{stars} of 3 stars")>
                    {icons}
                </p>
            }
            .into_any()
        });
        let body = view! {
            <div class="result">
                {table.picture(|| ui::art("vignette", art::ending(outcome)))}{ui::maybe(award)}
                <p class="epitaph">{story}</p>
            </div>
        };
        (headline.into(), body.into_any())
    }

    fn sound_of(event: &Event) -> &'static [Note] {
        music::cue(event)
    }

    fn aside(&self) -> Option<String> {
        lesson::tip(self.economy()).map(String::from)
    }
}

impl crate::teacher::Teachable for Town {
    fn miniature(town: Signal<Self>) -> AnyView {
        ui::live(move || miniature::drawing(&town.read()))
    }
}
