//! Every player's board in small.

use leptos::prelude::*;
use realms_protocol::{Player, Request};
use realms_rules::{GameId, with_game};

use super::Hosting;
use crate::play;
use crate::rooms::standings::rank_badge;
use crate::teacher::Teachable;
use crate::ui::{Confirm, Modal, keyed, maybe, paragraph, text, when};

pub fn wall(hosting: Hosting) -> AnyView {
    let managed = RwSignal::new(None);
    let seats = move || hosting.players.read().keys().copied().collect::<Vec<_>>();
    let tiles = move |game: Option<GameId>| {
        let tile = move |seat| with_game!(game.unwrap_or(GameId::Budget), G => tile::<G>(hosting, seat, managed));
        view! { <For each=seats key=|&seat| seat children=tile /> }.into_any()
    };
    let game = move || hosting.room.read().as_ref().and_then(|room| GameId::from_id(&room.game));
    let class = move || match (hosting.phase(), hosting.players.read().len()) {
        (Some(realms_protocol::Phase::Waiting), _) => "wall waiting",
        (_, ..=8) => "wall few",
        (_, 9..=20) => "wall",
        _ => "wall crowded",
    };
    let still_here = move || managed.get().filter(|seat| hosting.players.read().contains_key(seat));
    view! {
        <ul class=class aria-label="Players">
            {keyed(game, tiles)}
        </ul>
        {when(
            move || hosting.players.read().is_empty(),
            || paragraph("soft nobody", "Players will appear here as they join."),
        )}
        {keyed(still_here, move |seat| maybe(seat.map(|seat| manage(hosting, seat, managed))))}
    }
    .into_any()
}

fn tile<G: Teachable>(hosting: Hosting, seat: u32, managed: RwSignal<Option<u32>>) -> AnyView {
    let player = Memo::new(move |_| hosting.players.read().get(&seat).cloned());
    let is = move |holds: fn(&Player) -> bool| player.read().as_ref().is_some_and(holds);
    let state = Memo::new(move |_| {
        let code = player.get()?.code?;
        Some(play::open::<G>(code.as_bytes()).ok()?.session.state().clone())
    });
    let picture = move || {
        let first = state.get_untracked();
        maybe(first.map(|first| {
            G::miniature(Signal::derive(move || state.get().unwrap_or_else(|| first.clone())))
        }))
    };
    let rank = move || {
        let standings = hosting.standings.read();
        let standing = standings.iter().find(|standing| standing.seat == seat);
        standing.map(|standing| standing.rank).filter(|_| hosting.shows_ranks())
    };
    let is_over = move || state.read().as_ref().is_some_and(|state| state.outcome().is_some());
    let progress = move || {
        let progress = match &*state.read() {
            // Scores side by side are a ranking.
            Some(_) if !hosting.shows_ranks() => {
                Some(if is_over() { "finished" } else { "playing" }.into())
            }
            state => state.as_ref().map(G::progress),
        };
        let notes = [(is(|it| !it.online), "away"), (is(|it| it.muted), "muted")];
        let notes = notes.into_iter().filter(|(holds, _)| *holds).map(|(_, note)| note.to_owned());
        notes.chain(progress).collect::<Vec<_>>().join(" · ")
    };
    let name =
        move || player.get().map(|it| hosting.shown_name(seat, &it.name)).unwrap_or_default();
    view! {
        <li class:away=move || is(|it| !it.online) class:over=is_over>
            <div class="miniature">{when(move || state.read().is_some(), picture)}</div>
            {keyed(rank, |rank| maybe(rank.map(rank_badge)))}
            <button type="button" aria-haspopup="dialog" on:click=move |_| managed.set(Some(seat))>
                <b>
                    <bdi>{text(name)}</bdi>
                </b>
                " "
                <small>{text(progress)}</small>
            </button>
        </li>
    }
    .into_any()
}

fn manage(hosting: Hosting, seat: u32, managed: RwSignal<Option<u32>>) -> AnyView {
    let Some(Player { name, muted, .. }) = hosting.players.read().get(&seat).cloned() else {
        return maybe(None);
    };
    let close = move || managed.set(None);
    let mute = move || {
        hosting.ask(Request::Mute { seat, muted: !muted });
        close();
    };
    let actions = view! {
        {crate::ui::button("plain", if muted { "Unmute" } else { "Mute" }, mute)}
        <Confirm
            label="Remove…"
            question="Remove this player?"
            loss="Their games and messages will be deleted from the room."
            on_yes=move || hosting.ask(Request::Remove { seat })
        />
    }
    .into_any();
    view! {
        <Modal title=hosting.shown_name(seat, &name) on_close=close actions>
            <p>
                "A muted player can play, but not chat. A removed one can join again, unless you lock the room."
            </p>
        </Modal>
    }
    .into_any()
}
