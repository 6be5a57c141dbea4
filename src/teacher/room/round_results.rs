//! The standings and the class table of the rounds that have ended.

use leptos::prelude::*;
use leptos::task::spawn_local;
use realms_classroom::class::{Class, Collected, Marking, Replayed};
use realms_protocol::{HOST, Phase};
use realms_text::t;

use super::kept_rounds::replay;
use super::{HostedRoom, use_room};
use crate::browser::pacing;
use crate::play::room::Standings;
use crate::teacher::results::{ClassEdit, ClassReport, Outcome, export};
use crate::ui::{Select, TextField, When};

#[component]
pub fn FinalStandings() -> impl IntoView {
    let room = use_room();
    let standings = move || {
        let mut standings = room.standings.get();
        for standing in &mut standings {
            standing.name = room.shown_name(standing.seat, &standing.name);
        }
        view! { <Standings standings own_seat=HOST /> }
    };
    view! {
        <section class="card">
            <h2>{t!("teacher-standings")}</h2>
            {standings}
        </section>
    }
}

/// The same table, reviews and CSV as for codes that were pasted. `latest` has ended.
#[component]
pub fn RoundResults(latest: u32) -> impl IntoView {
    let room = use_room();
    let round = RwSignal::new(latest);
    let class = follow_class(room, round);
    let edit = move |edit: ClassEdit| edit.apply(&mut class.write());

    // The table would give away what the host has hidden, or distract from a round under way.
    let is_playing = move || room.phase() != Some(Phase::Ended);
    let hidden = Memo::new(move |_| [room.hides_names(), !room.shows_ranks(), is_playing()]);
    let is_revealed = RwSignal::new(false);
    Effect::watch(move || hidden.get(), move |_, _, _| is_revealed.set(false), false);
    let shows_table = move || is_revealed.get() || hidden.get() == [false; 3];
    let warning = move || {
        view! {
            <section class="card">
                <p>{t!("teacher-table-has-names")}</p>
                <button type="button" class="plain" on:click=move |_| is_revealed.set(true)>
                    {t!("teacher-show-table")}
                </button>
            </section>
        }
    };
    view! {
        <When is=move || { latest > 1 || is_playing() }>
            <RoundField round latest />
        </When>
        <When is=shows_table fallback=warning>
            <LateCode round />
            <ClassReport class on_edit=edit />
        </When>
    }
}

#[component]
fn RoundField(round: RwSignal<u32>, latest: u32) -> impl IntoView {
    view! {
        <div class="card buttons">
            <Select
                label=t!("teacher-results-of")
                options=(1..=latest).map(|round| t!("teacher-round", round)).collect()
                chosen=Signal::derive(move || round.get() as usize - 1)
                on_choose=move |index| round.set(index as u32 + 1)
            />
        </div>
    }
}

/// For a pupil who was offline when the round ended.
#[component]
fn LateCode(round: RwSignal<u32>) -> impl IntoView {
    let room = use_room();
    let (pasted, collected) = (RwSignal::new(String::new()), RwSignal::new(None::<Collected>));
    let add = move || {
        let (text, round) = (pasted.get_untracked(), round.get_untracked());
        spawn_local(async move {
            let (mut late, name) = (room.new_class(), t!("teacher-pasted-text"));
            let outcome = late.collect(&name, text.as_bytes(), &pacing::pause()).await;
            room.add_late_codes(round, late.entries().iter().map(|entry| entry.code.clone()));
            if outcome.broken.is_empty() {
                pasted.try_set(String::new());
            }
            collected.try_set(Some(outcome));
        });
    };
    view! {
        <section class="card">
            <div class="buttons">
                <TextField
                    id="late-code"
                    label=t!("teacher-late-code")
                    value=pasted
                    problem=None
                    on_enter=add
                />
                <button type="button" class="plain" on:click=move |_| add()>
                    {t!("teacher-late-code-add")}
                </button>
            </div>
            <Outcome collected />
        </section>
    }
}

/// Exports every round that the page holds. It needs nothing from the server.
#[component]
pub fn ExportHeld() -> impl IntoView {
    let room = use_room();
    let export_all = move |_| {
        let codes: Vec<_> = room.rounds_held().into_iter().map(|it| room.codes_of(it)).collect();
        spawn_local(async move {
            let mut classes = Vec::new();
            for codes in &codes {
                classes.push(replay(room, codes, &Replayed::default()).await);
            }
            let rows = classes
                .iter()
                .filter_map(|it| Some(it.rows(&it.shown_task()?, Default::default())));
            export(&rows.flatten().collect::<Vec<_>>(), &Marking::default());
        });
    };
    view! {
        <When is=move || !room.rounds_held().is_empty()>
            <button type="button" class="plain" on:click=export_all>
                {t!("teacher-export-held")}
            </button>
        </When>
    }
}

/// Replays a round's codes whenever they change, since reflections go on arriving after its end.
fn follow_class(room: HostedRoom, round: RwSignal<u32>) -> RwSignal<Class> {
    let class = RwSignal::new(Class::default());
    let codes = Memo::new(move |_| room.codes_of(round.get()));
    Effect::new(move || {
        let wanted = codes.get();
        let known = class.read_untracked().to_replayed();
        spawn_local(async move {
            let mut replayed = replay(room, &wanted, &known).await;
            // Newer codes may have come meanwhile.
            if codes.try_get_untracked() == Some(wanted) {
                replayed.counts = class.read_untracked().counts;
                class.set(replayed);
            }
        });
    });
    class
}
