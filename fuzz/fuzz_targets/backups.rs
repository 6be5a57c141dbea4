#![no_main]

#[path = "../../crates/classroom/tests/suite/stand_ins/browser.rs"]
mod browser;

use browser::Browser;
use realms_classroom::lessons::Lessons;
use realms_rules::at_once;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (device, pause) = (Browser::default(), async || ());
    let database = device.another();
    let lessons = Lessons::new(database.clone(), String::new());
    match at_once(lessons.restore(bytes, &device, &pause)) {
        Err(error) => {
            realms_fuzz::has_words(&error);
            assert!(device.storage.borrow().is_empty() && database.storage.borrow().is_empty());
        }
        Ok(_) => {
            let backup = at_once(lessons.back_up(&device));
            let again = at_once(lessons.restore(backup.as_bytes(), &device, &pause));
            let again = again.expect("it is our own backup");
            assert_eq!((again.new_lessons, again.class_lists, again.drafts), (0, 0, 0));
        }
    }
});
