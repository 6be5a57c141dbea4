//! The fields that edit a [`LessonDraft`].

use itertools::Itertools;
use leptos::prelude::*;
use realms_classroom::Counts;
use realms_rules::{GameId, GameMode, Setup, with_game};
use realms_text::t;

use super::LessonDraft;
use super::own_content::{PackChoice, PromptFields};
use crate::play::{ModeChoice, Screens};
use crate::teacher::lessons::{LanguageField, use_lessons};
use crate::ui::{Keyed, Radio, Radios, TextField};

#[component]
pub fn LessonForm(draft: LessonDraft) -> impl IntoView {
    let lessons = use_lessons();
    let classes = move || {
        let names = lessons.all.get().into_iter().map(|it| it.class).filter(|it| !it.is_empty());
        names.unique().map(|name| view! { <option value=name></option> }).collect_view()
    };
    let tries = [
        Radio {
            value: Counts::Best,
            label: t!("teacher-best-try"),
            detail: t!("teacher-best-try-detail"),
        },
        Radio {
            value: Counts::First,
            label: t!("teacher-first-try"),
            detail: t!("teacher-first-try-detail"),
        },
    ];
    view! {
        <section class="card">
            <h2>{t!("teacher-choose")}</h2>
            <GameFields draft deal_placeholder=t!("teacher-deal-empty") />
            <h3>{t!("teacher-which-try")}</h3>
            <Radios
                name="counts"
                legend=t!("teacher-which-try")
                options=tries
                chosen=draft.counts.get_untracked()
                on_choose=move |counts| draft.counts.set(counts)
            />
            <TextField
                id="maximum"
                label=t!("teacher-maximum")
                value=draft.maximum
                problem=Signal::derive(move || draft.checked_maximum().err())
                numeric=true
            />
            <LanguageField tag=draft.language />
            <TextField
                id="class"
                label=t!("lessons-class")
                placeholder=t!("lessons-class-placeholder")
                value=draft.class
                suggestions="classes"
                problem=None
            />
            <datalist id="classes">{classes}</datalist>
        </section>
    }
}

/// The game, its deal and setup, and whether advice is allowed.
#[component]
pub fn GameFields(
    draft: LessonDraft,
    /// Says what comes of leaving the deal empty.
    deal_placeholder: String,
) -> impl IntoView {
    let games = GameId::ALL.map(|game| {
        let about = game.about();
        Radio { value: game, label: about.title.into(), detail: about.length.into() }
    });
    let advice = [
        Radio {
            value: true,
            label: t!("teacher-advice-allowed"),
            detail: t!("teacher-advice-allowed-detail"),
        },
        Radio {
            value: false,
            label: t!("teacher-no-advice"),
            detail: t!("teacher-no-advice-detail"),
        },
    ];
    view! {
        <div class="games">
            <Radios
                name="game"
                legend=t!("teacher-game")
                options=games
                chosen=draft.game.get_untracked()
                on_choose=move |game| draft.game.set(game)
            />
        </div>
        <TextField
            id="deal"
            label=t!("teacher-deal")
            placeholder=deal_placeholder
            value=draft.deal
            problem=Signal::derive(move || draft.checked_deal().err())
        />
        <p class="soft small">{t!("teacher-deal-detail")}</p>
        <Keyed each=move || [draft.game.get()] key=|game| *game let:game>
            <SetupFields draft game />
        </Keyed>
        <h3>{t!("teacher-advice")}</h3>
        <Radios
            name="advice"
            legend=t!("teacher-advice")
            options=advice
            chosen=draft.allows_advice.get_untracked()
            on_choose=move |is_allowed| draft.allows_advice.set(is_allowed)
        />
        <PromptFields draft />
    }
}

/// The mode, and then its own fields.
#[component]
fn SetupFields(draft: LessonDraft, game: GameId) -> impl IntoView {
    let chosen = RwSignal::new(GameMode::of(game, &draft.setup_of(game)));
    let on_choose = Callback::new(move |mode| chosen.set(mode));
    view! {
        <ModeChoice modes=game.modes().collect() chosen=chosen.get_untracked() on_choose />
        <Keyed each=move || [chosen.get()] key=|mode| *mode let:mode>
            {with_game!(mode.rules, G => mode_fields::<G>(draft, mode))}
        </Keyed>
    }
}

fn mode_fields<G: Screens>(draft: LessonDraft, mode: GameMode) -> AnyView {
    match G::Setup::HAS_PACKS {
        true => view! { <PackChoice draft rules=G::RULES /> }.into_any(),
        false => G::lesson_fields(draft.edit_setup::<G>(mode)).into_any(),
    }
}
