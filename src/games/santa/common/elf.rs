use leptos::prelude::*;

use crate::play::{Advisor, AdvisorSpeech};
use crate::ui::When;

/// The live region in which the elf speaks.
#[component]
pub fn ElfAdvice(
    advisor: Advisor,
    /// `None` while it has nothing to say.
    words: Memo<Option<String>>,
    accept_label: String,
    on_accept: impl Fn() + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let said = Signal::derive(move || words.get().unwrap_or_default());
    view! {
        <div class="advice" aria-live="polite">
            <When is=move || words.read().is_some()>
                <AdvisorSpeech advisor words=said accept_label=accept_label.clone() on_accept />
            </When>
        </div>
    }
}
