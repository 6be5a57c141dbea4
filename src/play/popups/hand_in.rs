use leptos::prelude::*;
use realms_rules::Attempt;

use super::Sheet;
use crate::play::intro::name_problem;
use crate::play::{Playable, Table};
use crate::ui::{TextField, button, copy_box, focus, keyed};

pub fn sheet<G: Playable>(table: Table<G>) -> Sheet {
    let name = move || table.attempt(|attempt| attempt.details.name.trim().to_owned());
    let is_signing = RwSignal::new(name().is_empty());
    let body = move |is_signing_now| {
        if is_signing_now {
            ask_name(table, name(), is_signing)
        } else {
            show_code(table, &name(), is_signing)
        }
    };
    Sheet::new("Hand in", keyed(move || is_signing.get(), body))
}

fn ask_name<G: Playable>(table: Table<G>, name: String, is_signing: RwSignal<bool>) -> AnyView {
    let (name, problem) = (RwSignal::new(name), RwSignal::new(String::new()));
    let sign = move || {
        let name = name.read_untracked().trim().to_owned();
        let missing = name
            .is_empty()
            .then(|| "Type your name, so that your teacher knows whose this is.".into());
        match missing.or_else(|| name_problem(&name)) {
            None => {
                table.sign(name);
                is_signing.set(false);
                focus::after_render(|| focus::restore(focus::find("dialog textarea")));
            }
            Some(wrong) => problem.set(wrong),
        }
    };
    view! {
        <TextField id="signature" label="Your name" value=name problem on_enter=sign />
        {button("primary", "Show my code", sign)}
    }
    .into_any()
}

fn show_code<G: Playable>(table: Table<G>, name: &str, is_signing: RwSignal<bool>) -> AnyView {
    let rename = move || {
        is_signing.set(true);
        focus::after_render(|| focus::restore(focus::find("#signature")));
    };
    let result = table.session(|session| {
        format!("{name}: {} on deal {}.", G::score_text(session.state().score()), session.deal())
    });
    view! {
        <p class="signed">
            <b>{result}</b>
            " "
            {button("plain", "Change name", rename)}
        </p>
        {table.attendance.receipt()}
        <p>"Give this code to your teacher. It holds your name and every move."</p>
        {copy_box("Code", table.attempt(Attempt::to_code), false)}
    }
    .into_any()
}
