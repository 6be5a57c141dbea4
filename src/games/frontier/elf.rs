//! The elf's advice, and its reasons.

use leptos::prelude::*;
use realms_rules::Game;
use realms_rules::frontier::{Building, Frontier, Move, Outpost};
use realms_text::{Message, msg, sentences, t};

use super::status;
use crate::games::santa::common::{ElfAdvice, art};
use crate::play::{ActiveGame, Advisor, use_game};

#[derive(Clone, Copy)]
pub struct Elf {
    pub advisor: Advisor,
    /// `None` until the elf is asked.
    pub advice: Memo<Option<Move>>,
}

impl Elf {
    pub fn new(game: ActiveGame<Frontier>) -> Self {
        let advisor = Advisor::new(art::ELF);
        let advice =
            Memo::new(move |_| advisor.is_speaking().then(|| game.state(Game::advised_move))?);
        Self { advisor, advice }
    }

    /// Reactive.
    pub fn has_advice(self) -> bool {
        self.advice.read().is_some()
    }
}

#[component]
pub fn ElfSpeech() -> impl IntoView {
    let (game, Elf { advisor, advice }) = (use_game::<Frontier>(), expect_context());
    let words = game.memo(move |it| Some(say(it.town(), advice.get()?).to_string()));
    let on_accept = move || advice.get_untracked().into_iter().for_each(|mv| game.play(mv));
    view! { <ElfAdvice advisor words accept_label=t!("frontier-elf-accept") on_accept /> }
}

fn say(town: &Outpost, mv: Move) -> Message {
    match mv {
        Move::Build(site @ Building { kind, at }) => sentences([
            msg!("frontier-elf-build", building = kind.name(), place = at.describe()),
            status::prospect(town, site),
        ]),
        Move::Clear(at) => msg!("frontier-elf-clear", place = at.describe()),
        Move::Take(letter) => {
            msg!("frontier-elf-take", name = letter.name(), reward = letter.reward())
        }
        Move::Month => msg!("frontier-elf-wait", crews = town.crews),
    }
}
