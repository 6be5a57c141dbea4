//! The Room button in a game's top bar, and its dialog: how the round stands, and the chat.

use leptos::prelude::*;
use realms_protocol::{Chat, Line, Phase, Reason, Refusal};
use realms_text::{number, t};

use super::chat::describe_line;
use super::{ChatComposer, ChatLog, Seat, Standings, describe_refusal};
use crate::browser::room_connection::ConnectionState;
use crate::browser::{address, page};
use crate::play::Screens;
use crate::ui::{Keyed, Modal, When};

#[derive(Clone, PartialEq)]
enum RoomDialog {
    Room,
    /// It cannot be closed, so that the class looks up.
    Paused,
    /// The seat is open in another tab.
    Replaced,
    Closed(Refusal),
}

#[component]
pub fn RoomButton<G: Screens>(seat: Seat<G>) -> impl IntoView {
    let dialog = Memo::new(move |_| match seat.connection.state.get() {
        ConnectionState::Closed(why) if why.reason == Reason::Replaced => {
            Some(RoomDialog::Replaced)
        }
        ConnectionState::Closed(why) if seat.is_panel_open.get() => Some(RoomDialog::Closed(why)),
        // Without the server, nobody could end the pause.
        ConnectionState::Open if seat.phase() == Some(Phase::Paused) => Some(RoomDialog::Paused),
        _ => seat.is_panel_open.get().then_some(RoomDialog::Room),
    });
    let (lines, read_up_to) = (seat.conversation.lines, RwSignal::new(0));
    Effect::new(move || {
        if let (Some(_), Some(latest)) = (dialog.get(), lines.read().last()) {
            read_up_to.set(latest.line);
        }
    });
    let is_unread = move |line: &&Line| line.line > read_up_to.get();
    let unread = Memo::new(move |_| lines.read().iter().filter(is_unread).count());
    let latest = Memo::new(move |_| {
        let lines = lines.read();
        let line = lines.last().filter(is_unread)?;
        Some(t!("room-says", name = &line.name, text = describe_line(line)))
    });
    view! {
        <button
            type="button"
            class="room-button"
            class:connected=move || seat.connection.is_open()
            aria-haspopup="dialog"
            on:click=move |_| seat.is_panel_open.set(true)
        >
            {t!("room-button")}
            " "
            <When is=move || unread.get() != 0>
                <span class="unread" aria-hidden="true">
                    {move || number(unread.get())}
                </span>
                <span class="visually-hidden">
                    {move || t!("room-unread", count = unread.get())}
                </span>
            </When>
        </button>
        <p class="visually-hidden" aria-live="polite">
            {latest}
        </p>
        <Keyed each=move || dialog.get() key=std::mem::discriminant let:dialog>
            <RoomModal seat dialog />
        </Keyed>
    }
}

#[component]
fn RoomModal<G: Screens>(seat: Seat<G>, dialog: RoomDialog) -> impl IntoView {
    let room = t!("room-title", room = &seat.ticket.read_untracked().room);
    let (title, class, body) = match dialog {
        RoomDialog::Room => (room, "room-panel", view! { <RoundAndChat seat /> }.into_any()),
        RoomDialog::Paused => {
            (t!("room-paused-title"), "room-panel held", view! { <RoundAndChat seat /> }.into_any())
        }
        RoomDialog::Replaced => (room, "held", view! { <Replaced /> }.into_any()),
        RoomDialog::Closed(refusal) => (room, "", view! { <Closed seat refusal /> }.into_any()),
    };
    view! {
        <Modal title class on_close=move || seat.is_panel_open.set(false)>
            {body}
        </Modal>
    }
}

#[component]
fn RoundAndChat<G: Screens>(seat: Seat<G>) -> impl IntoView {
    let (conversation, own_seat) = (seat.conversation, seat.number());
    let chat = Memo::new(move |_| seat.room.read().as_ref().map_or(Chat::Off, |room| room.chat));
    view! {
        <p class="round-state" tabindex="-1" data-first>
            {move || describe_round(seat)}
        </p>
        <ShowLet some=seat.standings let:standings>
            <Standings standings own_seat />
        </ShowLet>
        <When is=move || chat.get() != Chat::Off || !conversation.lines.read().is_empty()>
            <ChatLog conversation own_seat speaker=|line: &Line| line.name.clone() />
        </When>
        <ChatComposer conversation chat />
    }
}

fn describe_round<G: Screens>(seat: Seat<G>) -> String {
    let Some(room) = seat.room.get().filter(|_| seat.connection.is_open()) else {
        return t!("room-connecting");
    };
    let round = room.round;
    let standings = seat.standings.get().unwrap_or_default();
    match (room.phase, standings.iter().find(|row| row.seat == seat.number())) {
        (Phase::Waiting, _) => t!("room-waiting"),
        (Phase::Playing, _) => t!("room-playing", round),
        (Phase::Paused, _) => t!("room-paused"),
        (Phase::Ended, None) => t!("room-ended", round),
        (Phase::Ended, Some(own)) => {
            t!("room-ended-ranked", round, rank = own.rank, players = standings.len())
        }
    }
}

#[component]
fn Replaced() -> impl IntoView {
    view! {
        <p>{Reason::Replaced.describe().to_string()}</p>
        <button type="button" class="primary" on:click=|_| page::reload()>
            {t!("room-play-here")}
        </button>
    }
}

#[component]
fn Closed<G: Screens>(seat: Seat<G>, refusal: Refusal) -> impl IntoView {
    let join_another = move |_| address::go(&seat.server.read_value().route(address::JOIN));
    view! {
        <p>{describe_refusal(&refusal).to_string()}</p>
        <p class="soft">{t!("room-still-saved")}</p>
        <p class="ways-on">
            <button type="button" class="primary" on:click=move |_| seat.play_alone()>
                {t!("room-play-alone")}
            </button>
            <button type="button" class="plain" on:click=join_another>
                {t!("room-join")}
            </button>
        </p>
    }
}
