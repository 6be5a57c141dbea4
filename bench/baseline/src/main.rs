//! The least that any game needs: a signal, a button, storage and a shuffle.

use gloo_storage::{LocalStorage, Storage as _};
use leptos::prelude::*;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

fn main() {
    leptos::mount::mount_to_body(|| {
        let seed = RwSignal::new(LocalStorage::get("seed").unwrap_or(0));
        let top_card = move || {
            let mut cards = [1, 2, 3, 4];
            cards.shuffle(&mut ChaCha8Rng::seed_from_u64(seed.get()));
            cards[0]
        };
        let shuffle = move |_| {
            *seed.write() += 1;
            let _ = LocalStorage::set("seed", seed.get());
        };
        view! { <div id="app"><main><button on:click=shuffle>{top_card}</button></main></div> }
    });
}
