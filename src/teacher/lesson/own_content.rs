//! What a teacher can put in a lesson of their own: a pack, and prompts.

use itertools::Itertools;
use leptos::prelude::*;
use realms_rules::packs::PackFile;
use realms_rules::{MAX_PROMPTS, RulesId};
use realms_text::{Message, t};

use super::LessonDraft;
use crate::teacher::packs::MyPacks;
use crate::teacher::tab::Tab;
use crate::ui::{Select, TextField};

const PROMPT_IDS: [&str; MAX_PROMPTS] =
    ["prompt-1", "prompt-2", "prompt-3", "prompt-4", "prompt-5"];

#[component]
pub fn PackChoice(draft: LessonDraft, rules: RulesId) -> impl IntoView {
    let my_packs = expect_context::<MyPacks>();
    let mine =
        untrack(|| my_packs.all()).into_iter().filter_map(|(_, it)| Some(it?.pack().clone()));
    // The lesson keeps the version that it was set with, until another is chosen.
    let set = PackFile::of_setup(rules, &draft.setup_of(rules.game())).and_then(Result::ok);
    let packs = PackFile::ours().into_iter().chain(mine).chain(set.clone());
    let packs: Vec<_> =
        packs.filter(|it| it.rules() == rules).unique_by(|it| it.id().to_owned()).collect();
    let chosen = RwSignal::new(packs.iter().position(|it| Some(it) == set.as_ref()).unwrap_or(0));
    let options = packs.iter().map(|it| it.name().to_string()).collect();
    Effect::new(move || {
        my_packs.keep_version(&packs[chosen.get()]);
        draft.set_pack(&packs[chosen.get()]);
    });
    view! {
        <Select label=t!("teacher-pack") options chosen on_choose=move |at| chosen.set(at) />
        <p class="small">
            <a href=Tab::Packs.address()>{t!("teacher-make-pack")}</a>
        </p>
    }
}

#[component]
pub fn PromptFields(draft: LessonDraft) -> impl IntoView {
    let field = |(at, id): (usize, &'static str)| {
        let problem = Signal::derive(move || draft.checked_prompt(at).err());
        view! {
            <TextField
                id
                label=t!("teacher-prompt", number = at + 1)
                value=draft.prompts[at]
                problem
            />
        }
    };
    let usual = move || {
        let item = |prompt: Message| view! { <li>{prompt.to_string()}</li> };
        draft.usual_prompts().into_iter().map(item).collect_view()
    };
    let has_own = draft.prompts.iter().any(|it| !it.read_untracked().is_empty());
    view! {
        <details class="own-prompts" open=has_own>
            <summary>{t!("teacher-own-prompts")}</summary>
            <p class="soft small">{t!("teacher-own-prompts-detail")}</p>
            <ul class="soft small warnings">{usual}</ul>
            {PROMPT_IDS.into_iter().enumerate().map(field).collect_view()}
        </details>
    }
}
