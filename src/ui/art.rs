use leptos::prelude::*;
use realms_text::t;

use crate::browser::{address, page};

/// One of our own SVG files, inline so that CSS can colour it. Screen readers skip it.
#[component]
pub fn Art(class: &'static str, svg: &'static str) -> impl IntoView {
    view! { <span class=class aria-hidden="true" inner_html=svg></span> }
}

/// The same, for a picture that stands in for words.
#[component]
pub fn LabelledArt(class: &'static str, svg: &'static str, label: String) -> impl IntoView {
    view! { <span class=class role="img" title=label.clone() aria-label=label inner_html=svg></span> }
}

/// The emblem in a top bar. It leads home, except in a download, which has no site around it.
#[component]
pub fn HomeLink() -> impl IntoView {
    let emblem = view! { <Art class="icon" svg=include_str!("../../public/favicon.svg") /> };
    if page::is_single_file() {
        return view! { <span class="home-link">{emblem}</span> }.into_any();
    }
    view! {
        <a class="home-link" href=address::HOME aria-label=t!("home-link")>
            {emblem}
        </a>
    }
    .into_any()
}

/// The SVG files with these names, from a folder of the calling file's `art/`.
macro_rules! drawings {
    ($folder:literal: $($name:literal),+ $(,)?) => {
        [$(include_str!(concat!("art/", $folder, "/", $name, ".svg"))),+]
    };
}
pub(crate) use drawings;

/// The picture that a pack names. The pictures are in the order of the names.
pub fn choose<T>(name: &str, names: &[&str], pictures: impl IntoIterator<Item = T>) -> T {
    let position = names.iter().position(|it| *it == name).expect("the pack was checked");
    pictures.into_iter().nth(position).expect("each name has a picture")
}
