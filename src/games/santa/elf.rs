//! The elf's advice, and its reasons.

use leptos::prelude::*;
use realms_rules::santa::{self, Advice, Building, Economy, Move, Need, Reason, Town};
use realms_text::{Message, msg, t};

use super::art;
use super::common::ElfAdvice;
use crate::play::{ActiveGame, Advisor, use_game};

#[derive(Clone, Copy)]
pub struct Elf {
    pub advisor: Advisor,
    /// It is slow to find, so it is `None` until the elf is asked.
    advice: Memo<Option<Advice>>,
}

impl Elf {
    pub fn new(game: ActiveGame<Town>) -> Self {
        let advisor = Advisor::new(art::ELF);
        let advice = Memo::new(move |_| {
            (advisor.is_speaking() && !game.is_over()).then(|| game.state(santa::advise))
        });
        Self { advisor, advice }
    }

    /// Reactive, as is `suggested_building`.
    pub fn has_advice(self) -> bool {
        self.advice.read().is_some()
    }

    pub fn suggested_building(self) -> Option<Building> {
        match self.advice.get()?.mv {
            Move::Build(building) => Some(building),
            Move::Demolish(_) | Move::Month | Move::Retire => None,
        }
    }
}

#[component]
pub fn ElfSpeech() -> impl IntoView {
    let (game, Elf { advisor, advice }) = (use_game::<Town>(), expect_context());
    let words = game.memo(move |town| Some(say(advice.get()?, town.economy())));
    let on_accept = move || advice.get_untracked().into_iter().for_each(|it| game.play(it.mv));
    view! { <ElfAdvice advisor words accept_label=t!("santa-elf-accept") on_accept /> }
}

fn say(Advice { mv, reason }: Advice, economy: &Economy) -> String {
    let why = why(reason, economy);
    match mv {
        Move::Build(Building { kind, at }) => {
            t!("santa-elf-build", building = kind.name(), place = at.describe(), why)
        }
        _ => t!("santa-elf-wait", why),
    }
}

fn why(reason: Reason, economy: &Economy) -> Message {
    match reason {
        Reason::Meet(need) => shortage(need, economy.provision(need).short()),
        Reason::RoomToGrow(Need::Housing) => msg!("santa-elf-spare-beds"),
        Reason::RoomToGrow(_) => msg!("santa-elf-spare-food"),
        Reason::FirstToys => msg!("santa-elf-first-toys"),
        Reason::Guard(count) => msg!("santa-elf-guard", count),
        Reason::SafeGroundFor(kind) => msg!("santa-elf-safe-ground", building = kind.noun()),
        Reason::SaveFor(kind) => msg!("santa-elf-save", building = kind.noun()),
        Reason::NothingNeeded => msg!("santa-elf-nothing-needed"),
    }
}

fn shortage(need: Need, count: u32) -> Message {
    match need {
        Need::Housing => msg!("santa-elf-housing", count),
        Need::Food => msg!("santa-elf-food", count),
        Need::Safety => msg!("santa-elf-safety"),
        Need::Leisure => msg!("santa-elf-leisure", count),
        Need::Industry => msg!("santa-elf-industry", count),
        Need::Warmth => msg!("santa-elf-warmth", count),
    }
}
