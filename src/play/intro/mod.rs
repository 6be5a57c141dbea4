//! A game's first screen: Continue where a game is under way, and otherwise Start.

mod form;
mod modes;
mod panel;

use leptos::prelude::*;
use realms_classroom::Terms;
use realms_rules::{About, Setup};
use realms_text::t;

use super::dialogs::{Dialog, Dialogs};
use super::introduced::introduced;
use super::reporting::{Receipt, ReportStatus};
use super::room::{Seat, use_seat};
use super::saves::Saves;
use super::{CurrentLesson, Screens};
use crate::browser::address;
use crate::ui::glossed;
use crate::ui::{Definitions, Keyed, When};
use panel::ContinueOrStart;

#[component]
pub fn Intro<G: Screens>(saves: Saves<G>, offers_continue: bool) -> impl IntoView {
    let (lesson, setup) = (expect_context::<CurrentLesson>(), introduced::<G>());
    let link = lesson.link();
    let (link_problem, lacks_pack) = match lesson.setup::<G::Setup>() {
        Err(error) if G::Setup::HAS_PACKS && error.field == "pack" => {
            (Some(t!("play-link-lacks-pack", problem = error.describe())), true)
        }
        Err(error) => (Some(t!("play-link-wrong", problem = error.describe())), false),
        Ok(_) => (Terms::damage(&link.setup).map(String::from), false),
    };
    let link_problem = link_problem.map(|words| view! { <p class="problem">{words}</p> });
    let (status, seat) = (expect_context::<ReportStatus>(), use_seat::<G>());
    let waiting = || view! { <p class="soft">{t!("play-looking-for-save")}</p> };
    view! {
        <div class="intro">
            <Keyed each=move || [setup()] key=Setup::to_query let:setup>
                {(G::intro_picture(&setup).into_any(), welcome(G::about(&setup)))}
            </Keyed>
            <div class="intro-panel">
                {link_problem} <Receipt /> <When is=move || status.is_ready() fallback=waiting>
                    {match seat {
                        Some(seat) => view! { <InRoom seat /> }.into_any(),
                        None if lacks_pack => {
                            // Another pack in its place would waste the lesson.
                            view! {
                                <a href=address::of_rules(G::RULES)>{t!("play-without-pack")}</a>
                            }
                                .into_any()
                        }
                        None => view! { <ContinueOrStart saves offers_continue /> }.into_any(),
                    }}
                </When>
            </div>
        </div>
    }
}

pub fn welcome(About { heading, pitch, aims, footnote, .. }: About) -> impl IntoView {
    let aims = aims.map(|(aim, detail)| (aim.to_string(), detail.to_string()));
    view! {
        <div class="welcome">
            <h2>{heading.to_string()}</h2>
            <p class="pitch" dir="auto">
                {glossed(pitch)}
            </p>
            <Definitions class="aims" items=aims />
            <p class="soft">{footnote.to_string()}</p>
        </div>
    }
}

/// In a live room, the host chooses the game and there is one try.
#[component]
fn InRoom<G: Screens>(seat: Seat<G>) -> impl IntoView {
    let dialogs = expect_context::<Dialogs>();
    let help = move || {
        view! {
            <button type="button" class="plain" on:click=move |_| dialogs.open(Dialog::Help)>
                {t!("play-help")}
            </button>
        }
    };
    view! {
        <When is=move || seat.has_game() fallback=help>
            <button type="button" class="primary" on:click=move |_| seat.show_game()>
                {t!("play-back-to-room-game")}
            </button>
        </When>
    }
}
