//! Who has not handed in, and names for the teacher to confirm.

use leptos::prelude::*;
use realms_classroom::class::{Register, Unmatched};
use realms_text::t;

use super::use_lessons;
use crate::ui::{Select, When, focus};

#[component]
pub fn HandedIn() -> impl IntoView {
    let lessons = use_lessons();
    let register =
        Memo::new(move |_| Register::of(&lessons.pupils.read(), &lessons.class.read().pupils()));
    let heading = move || {
        let all = lessons.pupils.read().len();
        t!("register-heading", count = all - register.read().missing.len(), all)
    };
    let missing = move || {
        let item = |name: &String| {
            view! {
                <li>
                    <bdi>{name.clone()}</bdi>
                </li>
            }
        };
        let items: Vec<_> = register.read().missing.iter().map(item).collect();
        (!items.is_empty()).then(|| {
            view! {
                <h3>{t!("register-missing")}</h3>
                <ul class="missing">{items}</ul>
            }
        })
    };
    let unmatched = move || {
        register.get().unmatched.into_iter().map(|game| view! { <Match game /> }).collect_view()
    };
    view! {
        <When is=move || !lessons.pupils.read().is_empty()>
            <section class="card register">
                <h2 tabindex="-1">{heading}</h2>
                {missing}
                <ul class="matches">{unmatched}</ul>
            </section>
        </When>
    }
}

#[component]
fn Match(game: Unmatched) -> impl IntoView {
    let (lessons, Unmatched { code, name, result, has_namesake, suggestions }) =
        (use_lessons(), game);
    let code = StoredValue::new(code);
    let confirm = move |name: String| {
        let code = code.get_value();
        lessons.change_table(move |class| match has_namesake {
            true => class.name_game(&code, &name),
            false => class.merge_pupil(&code, &name),
        });
        // This row is about to go.
        focus::send_to(".register h2");
    };
    let suggest = |name: String| {
        let label = t!("register-confirm", name = &name);
        view! {
            <button type="button" class="primary" on:click=move |_| confirm(name.clone())>
                {label}
            </button>
        }
    };
    let pupils = lessons.pupils.get_untracked();
    let options = [t!("register-nobody")].into_iter().chain(pupils.clone()).collect();
    let on_choose =
        move |at: usize| at.checked_sub(1).into_iter().for_each(|at| confirm(pupils[at].clone()));
    let name = if name.is_empty() { t!("attempt-unnamed") } else { name };
    let words = match has_namesake {
        true => t!("register-namesake", name = &name, result),
        false => t!("register-unlisted", name = &name),
    };
    view! {
        <li class="buttons">
            <p>{words}</p>
            {suggestions.into_iter().map(suggest).collect_view()}
            <Select label=t!("register-choose", name) options chosen=0 on_choose />
        </li>
    }
}
