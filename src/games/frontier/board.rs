//! The board: the land, with its tools on one side and the town's supplies on the other.

use leptos::prelude::*;
use realms_rules::Tile;
use realms_rules::frontier::{self, Building, Frontier, Kind, Move};
use realms_text::t;

use super::dashboard::{Dashboard, WeatherNotice};
use super::elf::{Elf, ElfSpeech};
use super::letters::{LetterButton, Letterbox, LettersDialog, Standing, Waiting};
use super::scene::FrontierMap;
use super::supplies::Supplies;
use super::turn::Turn;
use super::{news, status};
use crate::games::santa::common::{ActiveTool, NewsLine, Palette, StatusLine, Tool};
use crate::play::use_game;
use crate::ui::Keyed;

pub fn move_at(tool: Tool, at: Tile) -> Option<Move> {
    match tool {
        Tool::Inspect => None,
        Tool::Build(kind) => Some(Move::Build(Building { kind, at })),
        Tool::Demolish => Some(Move::Clear(at)),
    }
}

/// Its parts find the [`ActiveTool`], the [`Elf`] and the [`Letterbox`] in context.
#[component]
pub fn Board() -> impl IntoView {
    let game = use_game::<Frontier>();
    let first = if game.is_replay() { Tool::Inspect } else { Tool::Build(Kind::Igloo) };
    let (tool, elf) = (ActiveTool::new(game, first, status::tool_name, move_at), Elf::new(game));
    provide_context(tool);
    provide_context(elf);
    provide_context(Letterbox::new(game));
    let weather = game.memo(|it| it.town().weather[0].id());
    view! {
        <div
            class="board frontier"
            class:advised=move || elf.has_advice()
            class:pointing=tool.is_in_hand
            data-weather=weather
        >
            <Dashboard />
            <Supplies />
            <NewsLine item=Memo::new(move |_| game.session(news::latest)) />
            <div class="notices">
                <WeatherNotice />
                <LetterButton />
            </div>
            <Palette money=game.memo(|it| it.town().money) purpose=status::tool_purpose />
            <FrontierMap />
            <StatusLine status=game.memo(move |it| status::status(it.town(), tool)) />
            <Journal />
            <Turn />
            <ElfSpeech />
            <LettersDialog />
        </div>
    }
}

/// Where there is room: the letters, and the months so far.
#[component]
fn Journal() -> impl IntoView {
    let game = use_game::<Frontier>();
    let reports = Memo::new(move |_| {
        game.session(|it| frontier::reports(it).rev().copied().collect::<Vec<_>>())
    });
    view! {
        <div class="panel" tabindex="0" role="region" aria-label=t!("frontier-journal")>
            <Waiting />
            <Standing />
            <ol class="log">
                <Keyed each=move || reports.get() key=|it| it.month let:report>
                    <li>{report.describe().to_string()}</li>
                </Keyed>
            </ol>
        </div>
    }
}
