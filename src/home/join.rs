//! The screen where a player types a room's code and a nickname.

use leptos::prelude::*;
use realms_protocol::read_code;
use realms_text::{msg, t};

use super::join_request::{Field, JoinRequest};
use crate::browser::page;
use crate::browser::room_connection::ConnectionState;
use crate::browser::room_server::Server;
use crate::play::room::Ticket;
use crate::ui::{Art, Emphasis, HomeLink, Keyed, SettingsButton, TextField, focus};

#[component]
pub fn Join() -> impl IntoView {
    page::set_title(msg!("room-join"));
    let content = match Server::current() {
        None => view! { <p>{t!("home-join-no-server")}</p> }.into_any(),
        Some(Err(problem)) => view! { <p class="problem">{problem.to_string()}</p> }.into_any(),
        Some(Ok(server)) => view! { <JoinForm server /> }.into_any(),
    };
    view! {
        <div class="app">
            <header class="topbar">
                <HomeLink />
                <h1>{t!("site-title")}</h1>
                <SettingsButton />
            </header>
            <main>
                <section class="joining">
                    <Art class="doors" svg=include_str!("art/doors.svg") />
                    <h2>{t!("room-join")}</h2>
                    {content}
                </section>
            </main>
        </div>
    }
}

#[component]
fn JoinForm(server: Server) -> impl IntoView {
    let warning = server.is_named.then(|| {
        let sentence = t!("home-join-other-server", server = server.name());
        view! {
            <p class="lesson">
                <Emphasis sentence bold=server.name().to_owned() />
            </p>
        }
    });
    let request = JoinRequest::new(server);
    let status = move || match request.connection.state.get() {
        ConnectionState::Opening => Some(t!("home-joining")),
        ConnectionState::Lost => Some(t!("home-join-retrying")),
        _ => None,
    };
    if !page::is_framed() {
        let first =
            if request.code.read_untracked().is_empty() { Field::Code } else { Field::Name };
        focus::send_to(first.selector());
    }
    view! {
        {warning}
        <TextField
            id="room-code"
            label=t!("home-join-code")
            value=request.code
            problem=request.problem_with(Field::Code)
            on_enter=move || request.join()
        />
        <TextField
            id="nickname"
            label=t!("home-join-nickname")
            value=request.name
            problem=request.problem_with(Field::Name)
            on_enter=move || request.join()
        />
        <button type="button" class="primary" on:click=move |_| request.join()>
            {t!("home-join")}
        </button>
        <HeldSeats request />
        <p class="soft">{t!("home-join-privacy")}</p>
        <p role="status">{status}</p>
    }
}

/// The seats that this browser has in the room that is typed; until one is, its latest seat.
#[component]
fn HeldSeats(request: JoinRequest) -> impl IntoView {
    let tickets = move || {
        let mut tickets = request.tickets.get();
        match read_code(&request.code.read()) {
            Some(code) => tickets.retain(|ticket| ticket.room == code),
            None => tickets.truncate(1),
        }
        tickets
    };
    let button = move |ticket: Ticket| {
        let label = t!("home-join-continue", name = &ticket.name, room = &ticket.room);
        view! {
            <button type="button" class="plain" on:click=move |_| request.resume(ticket.clone())>
                {label}
            </button>
        }
    };
    view! { <Keyed each=tickets key=|ticket| ticket.token.clone() children=button /> }
}
