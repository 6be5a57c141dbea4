//! The ways of looking at the open lesson's results.

use leptos::prelude::*;
use realms_text::t;

use super::feedback::Feedback;
use super::reflections::Reflections;
use super::{ClassEdit, ClassReport};
use crate::teacher::lessons::use_lessons;
use crate::teacher::tab::Tab;
use crate::ui::{Keyed, TextField, When, read_whole};

#[derive(Clone, Copy, PartialEq)]
enum View {
    Table,
    Reflections,
    Feedback,
}

#[component]
pub fn LessonResults() -> impl IntoView {
    let (lessons, chosen) = (use_lessons(), RwSignal::new(View::Table));
    let has_pupils = Memo::new(move |_| !lessons.class.read().pupils().is_empty());
    let shown = Memo::new(move |_| if has_pupils.get() { chosen.get() } else { View::Table });
    let edit = move |edit: ClassEdit| lessons.change_table(|class| edit.apply(class));
    let switch = move |(view, label): (View, String)| {
        view! {
            <button
                type="button"
                class="plain"
                aria-pressed=move || (shown.get() == view).to_string()
                on:click=move |_| chosen.set(view)
            >
                {label}
            </button>
        }
    };
    let views = || {
        [
            (View::Table, t!("marking-table")),
            (View::Reflections, t!("marking-reflections")),
            (View::Feedback, t!("marking-feedback")),
        ]
    };
    let content = move || match shown.get() {
        View::Table => {
            let (class, marking) = (lessons.class, lessons.marking);
            view! { <ClassReport class marking on_edit=edit can_settle=true /> }.into_any()
        }
        View::Reflections => view! { <Reflections /> }.into_any(),
        View::Feedback => view! { <Feedback /> }.into_any(),
    };
    view! {
        <When is=move || has_pupils.get()>
            <div class="card buttons views">
                {views().map(switch)} <a class="primary" href=Tab::Debrief.address()>
                    {t!("marking-debrief")}
                </a>
                <Keyed
                    each=move || lessons.open.get()
                    key=|it| it.id.clone()
                    children=|_| ShareField()
                />
            </div>
        </When>
        {content}
    }
}

#[component]
fn ShareField() -> impl IntoView {
    let lessons = use_lessons();
    let value = RwSignal::new(lessons.marking.read_untracked().share.to_string());
    let share = Memo::new(move |_| read_whole(value.read().trim_end_matches(['%', ' ']), 0..=100));
    let keep = move |share: u32| lessons.mark(move |marking| marking.share = share as u8);
    Effect::watch(
        move || share.get(),
        move |share, _, _| share.iter().copied().for_each(keep),
        false,
    );
    view! {
        <TextField
            id="share"
            label=t!("marking-share")
            value
            problem=Signal::derive(move || share.get().err())
            numeric=true
        />
    }
}
