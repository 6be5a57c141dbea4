use leptos::prelude::*;
use realms_rules::{Finding, turning_points};
use realms_text::t;

use crate::play::{ActiveGame, Explanation, Screens};
use crate::ui::{Keyed, glossed};
use crate::ui::{LabelledValues, focus};

/// What the judging has found so far.
#[derive(Clone, Copy, Default)]
pub struct Findings {
    pub all: RwSignal<Vec<Finding<Explanation>>>,
    pub is_complete: RwSignal<bool>,
}

impl Findings {
    /// Reactive.
    pub fn turning_points(self) -> Vec<Finding<Explanation>> {
        turning_points(&self.all.read(), Explanation::teaches_the_same)
    }
}

#[component]
pub fn TurningPoints<G: Screens>(
    game: ActiveGame<G>,
    findings: Findings,
    step: RwSignal<usize>,
) -> impl IntoView {
    let method = game.session(|session| G::review_method(session.setup()));
    let status = move || match findings.is_complete.get() {
        false => Some(t!("review-judging")),
        true => (findings.all.read().iter().all(|finding| finding.is_praise))
            .then(|| t!("review-no-mistake")),
    };
    let card = move |finding: Finding<Explanation>| {
        let (its_step, class) = (finding.step, if finding.is_praise { "praise" } else { "fault" });
        let show = move |_| {
            step.set(its_step);
            focus::send_to_top("#replay");
        };
        let label =
            t!("review-show-label", when = &finding.detail.when, done = &finding.detail.done);
        view! {
            <li class=class>
                <FindingText finding />
                <button type="button" class="plain" aria-label=label on:click=show>
                    {t!("review-show")}
                </button>
            </li>
        }
    };
    view! {
        <h2>{t!("review-turning-points")}</h2>
        <p class="soft">{method.to_string()}" "<b role="status">{status}</b></p>
        <ol class="turning-points">
            <Keyed
                each=move || findings.turning_points()
                key=|finding| finding.detail.clone()
                children=card
            />
        </ol>
    }
}

#[component]
pub fn FindingText(finding: Finding<Explanation>) -> impl IntoView {
    let Explanation { when, done, other, worth, why } = finding.detail;
    let (heading, other_label) = match finding.is_praise {
        true => (t!("review-praise", when), t!("review-it-beat")),
        false => (t!("review-fault", when), t!("review-better")),
    };
    let items = [(t!("review-you-chose"), done), (other_label, other), (t!("review-worth"), worth)];
    view! {
        <h3>{heading}</h3>
        <dl>
            <LabelledValues items=items.map(|(label, value)| (label, value.to_string())) />
        </dl>
        <p>{glossed(why)}</p>
    }
}
