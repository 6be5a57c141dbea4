//! Leptos's `For` and `Show`, with their types erased. Leptos compiles each use of those afresh,
//! with its own hash table and diffing, and a page has dozens.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::sync::Arc;

use leptos::prelude::*;

/// An item's key, and how to draw it if that key is new.
type Row = (u64, Box<dyn FnOnce() -> AnyView + Send>);

/// A view for each item, which is kept for as long as an item has its key.
#[component]
pub fn Keyed<Items, T, K, V>(
    each: impl Fn() -> Items + Send + 'static,
    key: impl Fn(&T) -> K + Send + 'static,
    children: impl Fn(T) -> V + Clone + Send + 'static,
) -> impl IntoView
where
    Items: IntoIterator<Item = T>,
    T: Send + 'static,
    K: Hash,
    V: IntoView + 'static,
{
    rows(Box::new(move || {
        let row = |item: T| -> Row {
            let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(key(&item));
            let draw = children.clone();
            (hash, Box::new(move || draw(item).into_any()))
        };
        each().into_iter().map(row).collect()
    }))
}

fn rows(each: Box<dyn Fn() -> Vec<Row> + Send>) -> AnyView {
    view! { <For each key=|row| row.0 children=|row| row.1() /> }.into_any()
}

/// Its children while something holds, and otherwise the fallback.
#[component]
pub fn When(
    is: impl Fn() -> bool + Send + Sync + 'static,
    #[prop(optional, into)] fallback: ViewFn,
    children: ChildrenFn,
) -> impl IntoView {
    either(Arc::new(is), children, fallback)
}

fn either(
    is: Arc<dyn Fn() -> bool + Send + Sync>,
    children: ChildrenFn,
    fallback: ViewFn,
) -> AnyView {
    view! {
        <Show when=move || is() fallback>
            {children()}
        </Show>
    }
    .into_any()
}
