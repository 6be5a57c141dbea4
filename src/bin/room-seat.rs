use small_realms::rooms::seat;
use wasm_bindgen::prelude::wasm_bindgen;

fn main() {}

#[wasm_bindgen]
pub fn attend(desk: js_sys::Function) {
    seat::attend(desk);
}

#[wasm_bindgen]
pub fn kept(attempt: &str) {
    seat::kept(attempt);
}

/// A game in a room stays there, whatever is deleted on the device.
#[wasm_bindgen]
pub fn dropped(_id: &str) {}

#[wasm_bindgen]
pub fn resume() {
    seat::resume();
}
