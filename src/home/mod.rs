//! The home page, which is also where a room is joined.

mod doors;
mod join;
mod join_request;
mod today;

use leptos::ev;
use leptos::prelude::*;
use realms_text::msg;

use crate::browser::sound::Speaker;
use crate::browser::{address, page};
use crate::ui::{Keyed, in_each_language};
use doors::Doors;
use join::Join;

pub fn launch() {
    page::mount(msg!("site-title"), Home);
}

#[component]
fn Home() -> impl IntoView {
    let hash = RwSignal::new(address::hash());
    window_event_listener(ev::hashchange, move |_| hash.set(address::hash()));
    // Each address gets a new screen: another link may name another server, which must be shown.
    provide_context(Speaker::new(expect_context()));
    in_each_language(
        || msg!("site-title"),
        move || {
            view! {
                <Keyed each=move || [hash.get()] key=String::clone let:hash>
                    {match address::is_join(&hash) {
                        true => view! { <Join /> }.into_any(),
                        false => view! { <Doors /> }.into_any(),
                    }}
                </Keyed>
            }
        },
    )
}
