//! What the game's own module calls in the review's.

use std::any::Any;
use std::cell::RefCell;

use js_sys::Function;
use leptos::prelude::*;
use realms_rules::Attempt;
use send_wrapper::SendWrapper;

use super::Reviewable;
use super::screen::Review;
use crate::host::page;
use crate::play;
use crate::ui::focus;

/// Defines a review module's entry points, which `host::modules` and `host::companion` call.
#[macro_export]
macro_rules! review_exports {
    ($game:ty) => {
        fn main() {}

        #[wasm_bindgen::prelude::wasm_bindgen]
        pub fn open(attempt: &str, others: Vec<String>, on_change: js_sys::Function) {
            $crate::review::open::<$game>(attempt, others, on_change);
        }

        #[wasm_bindgen::prelude::wasm_bindgen]
        pub fn close() {
            $crate::review::close();
        }

        #[wasm_bindgen::prelude::wasm_bindgen(js_name = postResult)]
        pub fn post_result(attempt: &str) {
            $crate::report::post_result::<$game>(attempt);
        }

        #[wasm_bindgen::prelude::wasm_bindgen]
        pub fn attend(desk: js_sys::Function) {
            $crate::report::attend::<$game>(desk);
        }

        #[wasm_bindgen::prelude::wasm_bindgen]
        pub fn kept(attempt: &str) {
            $crate::report::kept(attempt);
        }

        #[wasm_bindgen::prelude::wasm_bindgen]
        pub fn dropped(id: &str) {
            $crate::report::dropped(id);
        }
    };
}

thread_local! {
    static MOUNTED: RefCell<Option<Box<dyn Any>>> = const { RefCell::new(None) };
}

pub fn open<G: Reviewable>(attempt: &str, others: Vec<String>, on_change: Function) {
    page::report_panics();
    let (Ok(attempt), Some(root)) = (play::open::<G>(attempt.as_bytes()), focus::find("#review"))
    else {
        return;
    };
    let on_change = SendWrapper::new(on_change);
    let mounted = leptos::mount::mount_to(root, move || {
        let send = Callback::new(move |attempt: Attempt<G>| {
            drop(on_change.call1(&Default::default(), &attempt.to_json().into()))
        });
        view! { <Review attempt others send /> }
    });
    MOUNTED.set(Some(Box::new(mounted)));
}

pub fn close() {
    MOUNTED.take();
}
