//! The host's screen for a live room. It is made to be shown on a projector.

mod chat;
mod controls;
mod hosted_room;
mod invitation;
mod kept_rounds;
mod players;
mod round_form;
mod round_results;

use leptos::either::Either;
use leptos::prelude::*;
use realms_protocol::Phase;
use realms_text::t;

use crate::browser::page;
use crate::ui::{Keyed, When};
use chat::HostChat;
use controls::HostControls;
pub use hosted_room::HostedRoom;
use hosted_room::use_room;
use invitation::Invitation;
pub use kept_rounds::KeptRounds;
use players::Players;
use round_form::RoundForm;
use round_results::{ExportHeld, FinalStandings, RoundResults};

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    NoRoom,
    /// This browser has a room, but the server has not yet described it.
    Reconnecting,
    InRoom,
}

#[component]
pub fn LiveRoom() -> impl IntoView {
    let room = use_room();
    let stage = Memo::new(move |_| match (room.has_ticket(), room.phase()) {
        (_, Some(_)) => Stage::InRoom,
        (true, None) => Stage::Reconnecting,
        (false, None) => Stage::NoRoom,
    });
    move || match stage.get() {
        Stage::NoRoom => view! { <NewRoom /> }.into_any(),
        Stage::Reconnecting => view! { <Reconnecting /> }.into_any(),
        Stage::InRoom => view! { <RoomScreen /> }.into_any(),
    }
}

#[component]
fn NewRoom() -> impl IntoView {
    let room = use_room();
    let server = room.server();
    view! {
        <section class="card opening">
            <h2>{t!("teacher-room-new")}</h2>
            <p>{t!("teacher-room-pitch")}</p>
            <RoundForm
                submit_label=t!("teacher-room-open")
                on_submit=move |plan| room.create(plan)
            />
            <p class=if server.is_named {
                "lesson"
            } else {
                "soft small"
            }>{t!("teacher-room-privacy", server = server.name())}</p>
            <ExportHeld />
        </section>
    }
}

#[component]
fn Reconnecting() -> impl IntoView {
    let room = use_room();
    let status = move || match room.problem.get() {
        None if room.connection.is_failing_to_save.get() => {
            Either::Left(view! { <p>{t!("teacher-server-cannot-save")}</p> })
        }
        None => Either::Left(view! { <p>{t!("teacher-room-looking")}</p> }),
        Some(problem) => Either::Right(view! {
            <p class="problem">{problem.to_string()}</p>
            <div class="buttons">
                <button type="button" class="primary" on:click=|_| page::reload()>
                    {t!("teacher-room-reload")}
                </button>
                <ExportHeld />
                <button type="button" class="plain" on:click=move |_| room.forget()>
                    {t!("teacher-room-forget")}
                </button>
            </div>
        }),
    };
    view! {
        <section class="card" role="status">
            {status}
        </section>
    }
}

#[component]
fn RoomScreen() -> impl IntoView {
    let room = use_room();
    let has_ended = move || room.phase() == Some(Phase::Ended);
    let last_ended =
        move || Some(room.round().saturating_sub((!has_ended()).into())).filter(|&it| it > 0);
    view! {
        <HostControls />
        <div class="live-room">
            <div>
                <When is=move || room.phase() == Some(Phase::Waiting)>
                    <section class="card">
                        <Invitation />
                    </section>
                </When>
                <When is=move || has_ended() && room.shows_ranks()>
                    <FinalStandings />
                </When>
                <Players />
            </div>
            <HostChat />
        </div>
        <Keyed each=last_ended key=|round| *round let:latest>
            <RoundResults latest />
        </Keyed>
    }
}
