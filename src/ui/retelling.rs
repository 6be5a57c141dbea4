//! Drawing a page again when its language changes, with nothing lost.
//!
//! A game's own state is kept outside its views. What a view holds, such as orders that are half
//! typed, is [`carried`] over.

use std::any::Any;
use std::cell::RefCell;
use std::collections::BTreeMap;

use leptos::prelude::*;
use realms_text::Message;

use super::Keyed;
use crate::browser::page;

/// A signal, with the telling that made it.
type Held = (u32, Box<dyn Any>);

thread_local! {
    /// How many times the language has changed.
    static TELLING: ArcRwSignal<u32> = ArcRwSignal::new(0);
    static CARRIED: RefCell<BTreeMap<&'static str, Held>> = RefCell::default();
}

fn telling() -> ArcRwSignal<u32> {
    TELLING.with(Clone::clone)
}

/// Call this once the loader speaks the new language.
pub fn retell() {
    *telling().write() += 1;
}

pub fn in_each_language<V: IntoView + 'static>(
    title: fn() -> Message,
    page: impl Fn() -> V + Clone + Send + 'static,
) -> impl IntoView {
    let tell = move |_| {
        page::set_title(title());
        page()
    };
    view! { <Keyed each=|| [telling().get()] key=|telling| *telling children=tell /> }
}

/// A view's signal, which keeps its value when that view is drawn again in another language.
pub fn carried<T: Send + Sync + 'static>(
    name: &'static str,
    initial: impl FnOnce() -> T,
) -> RwSignal<T> {
    let now = telling().get_untracked();
    let earlier =
        CARRIED.with_borrow_mut(|all| all.remove(name)).filter(|(told, _)| told + 1 == now);
    let signal = earlier
        .and_then(|(_, it)| it.downcast().ok())
        .map_or_else(|| ArcRwSignal::new(initial()), |it| *it);
    CARRIED.with_borrow_mut(|all| all.insert(name, (now, Box::new(signal.clone()))));
    let own = signal.clone();
    on_cleanup(move || {
        // A view that goes for any other reason takes its values with it, but not its successor's.
        let is_own = |held: &Held| held.1.downcast_ref::<ArcRwSignal<T>>() == Some(&own);
        if telling().get_untracked() == now
            && CARRIED.with_borrow(|all| all.get(name).is_some_and(is_own))
        {
            CARRIED.with_borrow_mut(|all| all.remove(name));
        }
    });
    signal.into()
}
