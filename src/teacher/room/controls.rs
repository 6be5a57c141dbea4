//! The host's buttons.

use leptos::prelude::*;
use realms_protocol::{Phase, Request};
use realms_text::t;

use super::kept_rounds::DebriefButton;
use super::{ExportHeld, HostedRoom, Invitation, RoundForm, use_room};
use crate::browser::room_connection::ConnectionState;
use crate::browser::store::Store;
use crate::ui::{Confirm, Modal, When, focus};

#[component]
pub fn HostControls() -> impl IntoView {
    let (room, store) = (use_room(), expect_context::<Store>());
    let is_inviting = RwSignal::new(false);
    let heading = move || match room.rules() {
        Some(game) => t!("teacher-round-heading", game = game.about().title, round = room.round()),
        None => t!("teacher-round", round = room.round()),
    };
    let is_offline = move || !room.connection.is_open();
    let warning = move || match room.connection.state.get() {
        _ if room.connection.is_failing_to_save.get() => Some(t!("teacher-server-cannot-save")),
        ConnectionState::Lost => Some(t!("teacher-server-lost")),
        _ => (room.ignored_mode().map(String::from))
            .or_else(|| store.is_forgetful().then(|| t!("teacher-room-not-saved"))),
    };
    view! {
        <section class="card host-controls">
            <div>
                <h2>{heading}</h2>
                <p class="soft">{move || describe_round(room)}</p>
            </div>
            <button
                type="button"
                class="plain code-button"
                aria-haspopup="dialog"
                on:click=move |_| is_inviting.set(true)
            >
                {t!("teacher-room-code-label")}
                " "
                <b translate="no">{room.code()}</b>
            </button>
            <fieldset class="buttons" disabled=is_offline>
                <RoundButtons />
            </fieldset>
            <DebriefButton />
            <fieldset class="buttons switches" disabled=is_offline>
                <RoomSettings />
            </fieldset>
            <div class="host-warning" role="alert">
                {move || warning().map(|warning| view! { <p class="problem">{warning}</p> })}
                <When is=move || is_offline() || room.connection.is_failing_to_save.get()>
                    <ExportHeld />
                </When>
            </div>
            <When is=move || is_inviting.get()>
                <Modal
                    title=t!("teacher-join")
                    class="inviting"
                    on_close=move || is_inviting.set(false)
                >
                    <Invitation />
                </Modal>
            </When>
        </section>
    }
}

fn describe_round(room: HostedRoom) -> String {
    let players = room.players.read().len();
    let finished = room.standings.read().iter().filter(|standing| standing.over).count();
    let deal = room.state.get().and_then(|state| state.deal).unwrap_or_default();
    match room.phase() {
        None | Some(Phase::Waiting) => t!("teacher-round-waiting", players),
        Some(Phase::Playing) => t!("teacher-round-playing", finished, players, deal),
        Some(Phase::Paused) => t!("teacher-round-paused", finished, players),
        Some(Phase::Ended) => t!("teacher-round-ended", finished, players, deal),
    }
}

/// What moves the round on. The first button stays through every phase, and so keeps the focus.
#[component]
fn RoundButtons() -> impl IntoView {
    let room = use_room();
    let phase = Memo::new(move |_| room.phase().unwrap_or(Phase::Waiting));
    let is_planning = RwSignal::new(false);
    Effect::watch(move || phase.get(), move |_, _, _| is_planning.set(false), false);

    let label = move || match phase.get() {
        Phase::Waiting => t!("teacher-start"),
        Phase::Playing => t!("teacher-pause"),
        Phase::Paused => t!("teacher-resume"),
        Phase::Ended => t!("teacher-another-round"),
    };
    let press = move |_| match phase.get_untracked() {
        Phase::Waiting | Phase::Paused => room.send(Request::Start),
        Phase::Playing => room.send(Request::Pause),
        Phase::Ended => is_planning.set(true),
    };
    let end = move || {
        room.send(Request::End);
        // The button that was pressed is about to go.
        focus::send_to(".host-controls .primary");
    };
    view! {
        <button
            type="button"
            class="primary"
            disabled=move || room.ignored_mode().is_some() || room.needs_pack()
            on:click=press
        >
            {label}
        </button>
        <When is=move || matches!(phase.get(), Phase::Playing | Phase::Paused)>
            <Confirm
                label=t!("teacher-end")
                question=t!("teacher-end-question")
                loss=t!("teacher-end-loss")
                on_yes=end
            />
        </When>
        <When is=move || is_planning.get()>
            <Modal
                title=t!("teacher-another-round-title")
                class="wide"
                on_close=move || is_planning.set(false)
            >
                <p class="soft">{t!("teacher-another-round-detail")}</p>
                <RoundForm
                    submit_label=t!("teacher-another-round-start")
                    on_submit=move |plan| room.play_next(plan)
                />
            </Modal>
        </When>
    }
}

#[component]
fn RoomSettings() -> impl IntoView {
    let room = use_room();
    let lock = move |on| room.send(Request::Set { locked: Some(on), chat: None, ranks: None });
    let hide_ranks =
        move |on: bool| room.send(Request::Set { locked: None, chat: None, ranks: Some(!on) });
    view! {
        <Switch
            label=t!("teacher-lock")
            is_on=Signal::derive(move || room.is_locked())
            on_turn=lock
        />
        <Switch
            label=t!("teacher-hide-names")
            is_on=Signal::derive(move || room.hides_names())
            on_turn=move |on| room.set_hides_names(on)
        />
        <Switch
            label=t!("teacher-hide-ranks")
            is_on=Signal::derive(move || !room.shows_ranks())
            on_turn=hide_ranks
        />
        <Confirm
            label=t!("teacher-delete-room")
            question=t!("teacher-delete-room-question")
            loss=t!("teacher-delete-room-loss")
            on_yes=move || room.send(Request::Delete)
        />
    }
}

#[component]
fn Switch(label: String, is_on: Signal<bool>, on_turn: impl Fn(bool) + 'static) -> impl IntoView {
    view! {
        <button
            type="button"
            class="plain switch"
            role="switch"
            aria-checked=move || is_on.get().to_string()
            on:click=move |_| on_turn(!is_on.get_untracked())
        >
            {label}
        </button>
    }
}
