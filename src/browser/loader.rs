//! What the page's script, in `loader/`, does for the module.

use js_sys::{Object, Reflect};
use realms_text::Value;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = smallRealms)]
extern "C" {
    fn format(id: &str, arguments: &Object) -> String;

    /// The tag of the page's language.
    pub fn language() -> String;

    #[wasm_bindgen(js_name = fetchLanguage)]
    pub fn fetch_language(tag: &str) -> js_sys::Promise;

    /// From now on, messages are in this language, which has been fetched.
    pub fn speak(tag: &str);

    /// The same, as the pupil's own choice.
    #[wasm_bindgen(js_name = chooseLanguage)]
    pub fn choose_language(tag: &str);

    /// Empty until one is chosen.
    pub fn setting(name: &str) -> String;

    pub fn choose(name: &str, value: &str);

    /// The address of another page's stylesheet.
    #[wasm_bindgen(js_name = stylesheetOf)]
    pub fn stylesheet_of(page: &str) -> String;

    /// Shows the crash screen.
    pub fn crashed(details: &str);

    /// Tells the loader that it may now fetch the rest of the site, for use offline.
    #[wasm_bindgen(js_name = moved)]
    pub fn note_move();

    /// Settles once the service worker holds the site, and never where there is to be none.
    #[wasm_bindgen(js_name = keepOffline)]
    pub fn keep_offline() -> js_sys::Promise;

    /// Leaves the game's code with the loader, which shows it if the app panics.
    #[wasm_bindgen(js_name = keep)]
    pub fn keep_for_crash(code: &str);
}

/// A message's words, in the language that the loader fetched.
pub fn translate(id: &str, arguments: &[(&str, Value)]) -> String {
    let object = Object::new();
    for (name, value) in arguments {
        let value = match value {
            Value::Number(number) => JsValue::from(*number),
            Value::Text(text) => JsValue::from(text),
        };
        Reflect::set(&object, &JsValue::from(*name), &value).expect("a new object takes any key");
    }
    format(id, &object)
}
