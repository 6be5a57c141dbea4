//! Every player's board in small.

use leptos::prelude::*;
use realms_protocol::{Phase, Player, Request};
use realms_rules::{RulesId, UncheckedAttempt, with_game};
use realms_text::{Message, t};

use super::use_room;
use crate::play::Screens;
use crate::play::room::RankBadge;
use crate::ui::{Confirm, Keyed, Modal, When};

#[component]
pub fn Players() -> impl IntoView {
    let room = use_room();
    let opened_seat = RwSignal::new(None::<u32>);
    // A tile is made for one game, and one deal's households, so each round has new tiles.
    let tiles = move || {
        let (game, round) = (room.rules(), room.round());
        room.players.read().keys().map(|&seat| (seat, game, round)).collect::<Vec<_>>()
    };
    let class = move || match (room.phase(), room.players.read().len()) {
        (Some(Phase::Waiting), _) => "wall waiting",
        (_, ..=8) => "wall few",
        (_, 9..=20) => "wall",
        _ => "wall crowded",
    };
    let opened = move || room.players.read().get(&opened_seat.get()?).cloned();
    view! {
        <ul class=class aria-label=t!("teacher-players")>
            <Keyed each=tiles key=|tile| *tile let((seat, game, _))>
                <PlayerTile seat game on_open=move || opened_seat.set(Some(seat)) />
            </Keyed>
        </ul>
        <When is=move || room.players.read().is_empty()>
            <p class="soft nobody">{t!("teacher-no-players")}</p>
        </When>
        <Keyed each=opened key=|player| player.seat let:player>
            <PlayerDialog player on_close=move || opened_seat.set(None) />
        </Keyed>
    }
}

#[derive(Clone, PartialEq)]
struct Progress {
    is_over: bool,
    description: Message,
}

/// Replays a player's code whenever it changes, for how far they have got and a picture of it.
fn replay<G: Screens>(code: Memo<Option<String>>) -> (Signal<Option<Progress>>, AnyView) {
    let room = use_room();
    let state = Memo::new(move |_| {
        let unchecked = UncheckedAttempt::from_code(&code.get()?).ok()?;
        let attempt = unchecked.with_pack_from(|id| room.find_pack(id)).open::<G>().ok()?;
        Some(attempt.session.state().clone())
    });
    let progress = Signal::derive(move || {
        state.read().as_ref().map(|state| Progress {
            is_over: state.outcome().is_some(),
            description: state.describe_progress(),
        })
    });
    let picture = move || {
        let first = state.get()?;
        Some(G::miniature(Signal::derive(move || state.get().unwrap_or_else(|| first.clone()))))
    };
    let picture = view! { <When is=move || state.read().is_some()>{untrack(picture)}</When> };
    (progress, picture.into_any())
}

#[component]
fn PlayerTile(seat: u32, game: Option<RulesId>, on_open: impl Fn() + 'static) -> impl IntoView {
    let room = use_room();
    let player = Memo::new(move |_| room.players.read().get(&seat).cloned());
    let code = Memo::new(move |_| player.get()?.code);
    let (progress, picture) = game.map(|game| with_game!(game, G => replay::<G>(code))).unzip();
    let progress = progress.unwrap_or_default();

    let name = move || player.get().map(|player| room.shown_name(seat, &player.name));
    let is_away = move || player.read().as_ref().is_some_and(|player| !player.online);
    let is_muted = move || player.read().as_ref().is_some_and(|player| player.muted);
    let is_over = move || progress.get().is_some_and(|progress| progress.is_over);
    let rank = move || {
        let standings = room.standings.read();
        let standing = standings.iter().find(|standing| standing.seat == seat)?;
        room.shows_ranks().then_some(standing.rank)
    };
    let status = move || {
        // Scores side by side are a ranking, so they are hidden with the ranks.
        let progress =
            progress.get().map(|progress| match (room.shows_ranks(), progress.is_over) {
                (true, _) => progress.description.to_string(),
                (false, true) => t!("game-finished"),
                (false, false) => t!("game-playing"),
            });
        let away = is_away().then(|| t!("teacher-player-away"));
        let muted = is_muted().then(|| t!("teacher-player-muted"));
        [away, muted, progress].into_iter().flatten().collect::<Vec<_>>().join(" · ")
    };
    view! {
        <li class:away=is_away class:over=is_over>
            <div class="miniature">{picture}</div>
            <Keyed each=rank key=|rank| *rank let:rank>
                <RankBadge rank />
            </Keyed>
            <button type="button" aria-haspopup="dialog" on:click=move |_| on_open()>
                <b>
                    <bdi>{name}</bdi>
                </b>
                " "
                <small>{status}</small>
            </button>
        </li>
    }
}

/// Mutes or removes a player.
#[component]
fn PlayerDialog(player: Player, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let room = use_room();
    let Player { seat, name, muted, .. } = player;
    let toggle_mute = move |_| {
        room.send(Request::Mute { seat, muted: !muted });
        on_close.run(());
    };
    let actions = view! {
        <button type="button" class="plain" on:click=toggle_mute>
            {if muted { t!("teacher-unmute") } else { t!("teacher-mute") }}
        </button>
        <Confirm
            label=t!("teacher-remove-player")
            question=t!("teacher-remove-player-question")
            loss=t!("teacher-remove-player-loss")
            on_yes=move || room.send(Request::Remove { seat })
        />
    };
    let title = untrack(|| room.shown_name(seat, &name));
    view! {
        <Modal title on_close actions=actions.into_any()>
            <p>{t!("teacher-mute-or-remove")}</p>
        </Modal>
    }
}
