//! The host's screen for a live room. It is made to be shown on a projector.

mod controls;
mod hosting;
mod outcome;
mod wall;

use leptos::prelude::*;
use realms_protocol::{Chat, HOST, Phase};

use super::form::{self, Plan};
use super::share::qr_code;
use crate::host::page;
use crate::rooms::connection::State;
use crate::rooms::server::is_loopback;
use crate::ui::{button, copy_box, keyed, maybe, paragraph, text, when};
pub use hosting::Hosting;

const ONLY_THIS_COMPUTER: &str =
    "Only this computer can use this address. For a class, start the server with --lan.";

pub fn live(hosting: Hosting) -> AnyView {
    let screen = move |(has_ticket, has_room)| match (has_ticket, has_room) {
        (_, true) => room(hosting),
        (true, _) => away(hosting),
        _ => opening(hosting),
    };
    keyed(move || (hosting.ticket.read().is_some(), hosting.room.read().is_some()), screen)
}

fn away(hosting: Hosting) -> AnyView {
    let words = move |problem: String| match problem.is_empty() {
        true => paragraph("", "Looking for your room…"),
        false => vec![paragraph("problem", problem), button("primary", "Reload", page::reload)]
            .into_any(),
    };
    view! {
        <section class="card" role="status">
            {keyed(move || hosting.problem.get(), words)}
        </section>
    }
    .into_any()
}

fn opening(hosting: Hosting) -> AnyView {
    let server = hosting.server.get_value();
    let whereabouts = format!(
        "The room is kept on {}, with its nicknames, moves, reflections and chat, for 24 hours after its last round starts. Nothing is sent until you open it.",
        server.name()
    );
    view! {
        <section class="card opening">
            <h2>"Open a live room"</h2>
            <p>
                "The class plays one deal together, while you watch every board on the projector."
            </p>
            {plan_form(hosting, "Open the room", move |plan| hosting.create(plan))}
            {paragraph(if server.is_named { "lesson" } else { "soft small" }, whereabouts)}
        </section>
    }
    .into_any()
}

fn plan_form(
    hosting: Hosting,
    label: &'static str,
    submit: impl Fn(realms_protocol::Plan) + 'static,
) -> AnyView {
    let plan: Plan = hosting.plan;
    let submit = move || match untrack(|| plan.lesson()) {
        _ if hosting.connection.state.get_untracked() == State::Opening => {}
        None => hosting.problem.set("Put the choices above right first.".into()),
        Some(lesson) => submit(realms_protocol::Plan {
            game: lesson.game.id().into(),
            deal: lesson.deal,
            setup: lesson.setup,
            advice: lesson.terms.allows_advice,
        }),
    };
    view! {
        {form::game_fields(plan, "Empty: a surprise")}
        <p class="problem" role="alert">
            {text(move || hosting.problem.get())}
        </p>
        <p>{button("primary", label, submit)}</p>
    }
    .into_any()
}

fn room(hosting: Hosting) -> AnyView {
    let is = move |phase| move || hosting.phase() == Some(phase);
    let lobby = move || view! { <section class="card">{invitation(hosting)}</section> }.into_any();
    let speaker = move |line: &realms_protocol::Line| hosting.shown_name(line.seat, &line.name);
    view! {
        {controls::controls(hosting)}
        <div class="live-room">
            <div>
                {when(is(Phase::Waiting), lobby)}
                {when(is(Phase::Ended), move || outcome::ranking(hosting))} {wall::wall(hosting)}
            </div>
            <section class="card host-chat">
                <h2>"Chat"</h2>
                {controls::chat_setting(hosting)}
                {hosting.conversation.log(HOST, speaker)}
                {hosting.conversation.composer(|| Chat::Free)}
            </section>
        </div>
        {when(is(Phase::Ended), move || outcome::class_results(hosting))}
    }
    .into_any()
}

fn invitation(hosting: Hosting) -> AnyView {
    let code = hosting.code();
    let link =
        hosting.server.read_value().invitation(&code, hosting.lan_address.get_value().as_deref());
    let site =
        link.split_once("://").map_or("", |(_, rest)| rest.split('#').next().unwrap_or(rest));
    let is_private = site
        .split('/')
        .next()
        .is_some_and(|host| is_loopback(host.rsplit_once(':').map_or(host, |(name, _)| name)));
    let steps = match hosting.server.read_value().is_named {
        true => "Scan the picture, or follow the link".into_any(),
        false => view! {
            "Go to "
            <b>{site.trim_end_matches('/').to_owned()}</b>
            ", choose Join a room, and type"
        }
        .into_any(),
    };
    view! {
        <div class="invitation">
            <div>
                <p class="steps">{steps}</p>
                <p class="room-code" translate="no">
                    {code}
                </p>
                {maybe(is_private.then(|| paragraph("lesson", ONLY_THIS_COMPUTER)))}
                {copy_box("Link", link.clone(), false)}
            </div>
            {qr_code(&link)}
        </div>
    }
    .into_any()
}
