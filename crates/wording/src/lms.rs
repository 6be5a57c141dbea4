//! What a pupil is told about their LMS.

pub const NOT_CONNECTED: &str = "This page is not connected to a lesson, as in a preview, so nothing is saved or recorded. Hand in your code instead.";
pub const NOT_READ: &str = "The lesson's site is not answering, so an earlier game of yours may be missing. You can play while we keep trying.";
pub const UNREADABLE: &str = "Your saved work could not be read, and has been left as it is. This game is not recorded, so hand in its code.";
pub const RESULT_NOT_RECORDED: &str = "Your result is not recorded yet. We keep trying while this page is open. To be safe, hand in your code.";
pub const WORK_NOT_SAVED: &str = "Your latest work is not saved yet. We keep trying while this page is open. Your code holds it too.";
pub const TOO_LONG: &str = "This game is too long for the lesson's site to keep whole, so keep your code. Your mark is still reported.";
pub const SENDING: &str = "Sending your result…";

pub fn recorded(mark: &str, why_not_the_latest: Option<&str>) -> String {
    format!("Recorded: {mark}. {}", why_not_the_latest.unwrap_or_default()).trim_end().to_owned()
}
