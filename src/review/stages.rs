//! Lays a page out a part at a time, so that none of them holds up input for long.

use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;

use crate::host::pacing;
use crate::ui;

pub type Part = Box<dyn FnOnce() -> AnyView>;

pub fn part<V: IntoAny>(render: impl FnOnce() -> V + 'static) -> Part {
    Box::new(|| render().into_any())
}

pub fn in_stages(parts: Vec<Part>, on_done: impl FnOnce() + 'static) -> AnyView {
    let (shown, count) = (RwSignal::new(0), parts.len());
    spawn_local_scoped_with_cancellation(async move {
        for number in 1..=count {
            pacing::next_frame().await;
            shown.set(number);
        }
        on_done();
    });
    ui::each(parts.into_iter().enumerate(), |(index, part)| {
        let part = StoredValue::new_local(Some(part));
        let render = move || ui::maybe(part.write_value().take().map(|render| render()));
        // Each has a box of its own, or adding one would restyle all those after it.
        view! { <div class="part">{ui::when(move || index < shown.get(), render)}</div> }.into_any()
    })
}
