//! Check my pack.

use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;
use realms_rules::packs::{PackFile, Progress, Trial};
use realms_text::{Message, t};

use crate::browser::pacing;
use crate::ui::{Modal, When};

#[component]
pub fn TrialButton(pack: Memo<PackFile>) -> impl IntoView {
    let is_open = RwSignal::new(false);
    view! {
        <button type="button" class="plain" on:click=move |_| is_open.set(true)>
            {t!("editor-check")}
        </button>
        <When is=move || is_open.get()>
            <TrialDialog pack=pack.get_untracked() on_close=move || is_open.set(false) />
        </When>
    }
}

#[component]
fn TrialDialog(pack: PackFile, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (progress, trial) = (RwSignal::new(Progress::default()), RwSignal::new(None));
    spawn_local_scoped_with_cancellation(async move {
        let pause = pacing::pause();
        let tell = async |now| {
            progress.set(now);
            pause().await;
        };
        trial.set(Some(pack.trial(&tell).await));
    });
    let waiting = move || {
        view! {
            <p>{t!("editor-checking")}</p>
            <progress
                aria-label=t!("editor-checking")
                max=move || progress.get().all.max(1)
                value=move || progress.get().done
            ></progress>
        }
    };
    view! {
        <Modal title=t!("editor-check") class="wide" on_close>
            <div class="trial" role="status">
                <ShowLet some=trial fallback=waiting let:trial>
                    {report(trial)}
                </ShowLet>
            </div>
        </Modal>
    }
}

fn report(Trial { warnings, scores }: Trial) -> impl IntoView {
    let warning = |words: &Message| view! { <li>{words.to_string()}</li> };
    view! {
        <p>{scores.to_string()}</p>
        <h3>{t!("trial-warnings", count = warnings.len())}</h3>
        <ul class="warnings">{warnings.iter().map(warning).collect_view()}</ul>
    }
}
