//! What an LMS is told about one pupil, and what it is trusted to give back.

mod feedback;
mod ledger;
mod sls;

pub use ledger::{Ledger, Resume, Unreadable};
pub use sls::{SlsState, sls_pupil};

/// As JavaScript counts, and so as an LMS's player does.
pub fn length(text: &str) -> usize {
    text.encode_utf16().count()
}
