//! Links, codes and files, out and in.

use leptos::prelude::*;
use realms_rules::Attempt;

use super::Sheet;
use crate::host::{address, transfer};
use crate::play::{Playable, Table, shelf};
use crate::ui::{self, button, copy_box, focus};

fn copy_sheet(title: &str, note: &'static str, copy_box: AnyView) -> Sheet {
    Sheet::new(
        title,
        view! {
            <p>{note}</p>
            {copy_box}
        },
    )
}

pub fn link<G: Playable>(table: Table<G>) -> Sheet {
    let hash = table.session(|session| address::of_deal(G::ID, session.deal(), session.setup()));
    let note = "Everyone who opens this link plays the same deal, from the beginning.";
    copy_sheet("Link to this deal", note, copy_box("Link", address::absolute(&hash), true))
}

pub fn code<G: Playable>(table: Table<G>) -> Sheet {
    let note = "This code holds your name and your game so far. Load it on any device to carry on.";
    copy_sheet("Your code", note, copy_box("Code", table.attempt(Attempt::to_code), true))
}

pub fn file<G: Playable>(table: Table<G>) -> Sheet {
    let json = table.attempt(Attempt::to_json);
    let name = table.session(|session| format!("{}-{}.json", G::ID.id(), session.deal().key()));
    let note = match transfer::download(&name, json.as_bytes()) {
        Ok(()) => "Look in your downloads. If no file came, copy this text and keep it instead.",
        Err(_) => "This browser would not save a file. Copy this text and keep it instead.",
    };
    copy_sheet("Save to a file", note, copy_box("Record", json, false))
}

pub fn set_aside(text: String) -> Sheet {
    let note =
        "This is the save exactly as it was found. It stays on this device until you delete it.";
    copy_sheet("The save that could not be read", note, copy_box("Saved text", text, false))
}

pub fn file_refused(reason: String) -> Sheet {
    let body = view! {
        <p class="problem" role="alert">
            {reason}
        </p>
        <p>"Nothing has changed."</p>
    };
    Sheet::new("The file was not opened", body)
}

pub fn load<G: Playable>(table: Table<G>) -> Sheet {
    let text = StoredValue::new(String::new());
    let problem = RwSignal::new(String::new());
    let open = move |then: fn(Table<G>, Attempt<G>)| match shelf::open(text.read_value().as_bytes())
    {
        Ok(attempt) => then(table, attempt),
        Err(reason) => {
            problem.set(reason);
            focus::restore(focus::find("#pasted"));
        }
    };
    let body = view! {
        <label class="field">
            <span>"Paste a code or a record. Any game under way stays saved."</span>
            <textarea
                id="pasted"
                rows="4"
                spellcheck="false"
                data-first
                on:input=move |event| text.set_value(event_target_value(&event))
            ></textarea>
        </label>
        <p class="problem" role="alert">
            {ui::text(move || problem.get())}
        </p>
    };
    Sheet::new("Load a code", body).with_actions(vec![
        button("primary", "Load", move || open(Table::load)),
        button("plain", "Open in the review", move || open(Table::visit)),
    ])
}
