//! The frame around every game: the top bar, the current screen, dialogs and the live region.

use leptos::ev;
use leptos::prelude::*;
use realms_classroom::saves::Save;
use realms_rules::{Attempt, Details, RulesId, Session};
use realms_text::t;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::active_game::Change;
use super::dialogs::{Dialog, DialogStack, Dialogs};
use super::exhibit::exhibit;
use super::intro::Intro;
use super::introduced::{Introduced, introduced};
use super::launcher::{Launcher, random_deal};
use super::menus::Menus;
use super::navigation::{Navigation, Screen};
use super::notice::Notice;
use super::player::Player;
use super::reporting::{self, ReportStatus};
use super::review::Review;
use super::room::{self, RoomButton, Seat};
use super::saves::{Saves, read_attempt};
use super::{ActiveGame, Announcer, CurrentLesson, Screens, music, use_game};
use crate::browser::sound::Speaker;
use crate::browser::store::Store;
use crate::browser::{address, page};
use crate::ui::{HomeLink, Keyed, ReadAloud, SettingsButton, focus, in_each_language, shortcut};

#[expect(non_snake_case, reason = "a component with a type parameter and no props")]
pub fn App<G: Screens>() -> impl IntoView {
    provide_page_state::<G>();
    if let Some(code) = expect_context::<CurrentLesson>().link().setup.get("board") {
        return Some(exhibit::<G>(code).into_any());
    }
    follow_game::<G>();
    listen_to_keys::<G>();
    let seat = match room::is_in_address::<G>() {
        true => Some(Seat::<G>::take()?),
        false => None,
    };
    seat.into_iter().for_each(provide_context);
    provide_context(Introduced::new(seat));
    reporting::start::<G>();
    follow_links::<G>();

    let (navigation, announcer) = (expect_context::<Navigation>(), expect_context::<Announcer>());
    let (game, saves) = (use_game::<G>(), expect_context::<Saves<G>>());
    let setup = introduced::<G>();
    let goal = expect_context::<Launcher<G>>().goal;
    let about_game =
        Signal::derive(move || saves.notice.get().or(goal.get().filter(|_| !game.is_over())));
    let content = move |screen| match screen {
        Screen::Intro => view! { <Intro saves offers_continue=true /> }.into_any(),
        Screen::NewGame => view! { <Intro saves offers_continue=false /> }.into_any(),
        Screen::Board => untrack(G::board).into_any(),
        Screen::Review => view! { <Review game /> }.into_any(),
    };
    let read_aloud = move || match navigation.screen() {
        Screen::Intro | Screen::NewGame => ".welcome > *".to_owned(),
        Screen::Board => format!("{}, .speech p", G::READ_ALOUD),
        Screen::Review => ".headline, .turning-points li, .reflections label span".to_owned(),
    };
    let page = move || {
        view! {
            <div class="app">
                <header class="topbar">
                    <HomeLink />
                    <h1>{move || G::about(&setup()).title.to_string()}</h1>
                    <Menus game />
                    <WhoIsPlaying game />
                    <ReadAloud within=".app" parts=Signal::derive(read_aloud) />
                    <SettingsButton />
                    <div id="room">{seat.map(|seat| view! { <RoomButton seat /> })}</div>
                    <Notice about_game />
                    <p class="visually-hidden" role="status">
                        {move || announcer.words()}
                    </p>
                </header>
                <Keyed each=move || [navigation.showing()] key=|showing| showing.number let:showing>
                    <main tabindex="-1">{content(showing.screen)}</main>
                </Keyed>
                <DialogStack game />
            </div>
        }
    };
    Some(in_each_language(|| G::RULES.about().title, page).into_any())
}

/// Puts the page's small values in context, each after those that it uses.
fn provide_page_state<G: Screens>() {
    let store = expect_context::<Store>();
    // A stand-in until the first game begins; only the intro is shown before then.
    let session = Session::<G>::new(random_deal(), G::Setup::default());
    provide_context(ActiveGame::new(Attempt { details: Details::default(), session }));
    provide_context(CurrentLesson(G::ID, store));
    provide_context(Player::default());
    provide_context(Announcer::default());
    provide_context(Dialogs::default());
    provide_context(ReportStatus::new());
    provide_context(Speaker::new(store));
    provide_context(Saves::<G>::new(store));
    provide_context(Navigation::new());
    provide_context(Launcher::<G>::new());
}

/// What comes of a move or an undo, besides the save: speech, sound, the ending and focus.
fn follow_game<G: Screens>() {
    let (game, dialogs) = (use_game::<G>(), expect_context::<Dialogs>());
    expect_context::<Announcer>().follow(game);
    music::follow(game);
    game.on_change(move |change| {
        page::keep_for_crash(&game.attempt(Attempt::to_code));
        if let Change::Moved(_) | Change::Undone(_) = change {
            if game.is_over() {
                dialogs.open(Dialog::Ending);
            }
            page::note_move();
            focus::restore(focus::current());
        }
    });
}

/// A link may name a game to open, whether it starts the page or is followed within it.
fn follow_links<G: Screens>() {
    let (lesson, launcher) = (expect_context::<CurrentLesson>(), expect_context::<Launcher<G>>());
    let (saves, dialogs) = (expect_context::<Saves<G>>(), expect_context::<Dialogs>());
    let follow = move || {
        let link = lesson.link();
        let code = link.setup.get("review");
        // A link that was written by hand need not name the code's mode.
        let rules = code.and_then(|code| Some(realms_rules::read_text(code).ok()?.rules()));
        let is_elsewhere =
            |it: &RulesId| it.game() == G::ID && *it != G::RULES && !page::is_single_file();
        if let Some((rules, code)) = rules.filter(is_elsewhere).zip(code) {
            return address::reload_at(&address::of_review(
                rules,
                code,
                link.setup.pack().zip(link.setup.packed()),
            ));
        }
        match code.map(|code| read_attempt::<G>(lesson, code)) {
            Some(Ok(attempt)) => launcher.review_as_guest(attempt),
            Some(Err(reason)) => dialogs.open(Dialog::FileRefused(reason)),
            None => {}
        }
        if let Some(Ok(saved_ms)) = link.setup.get("saved").map(str::parse::<u64>) {
            address::correct(&address::of_rules(G::RULES));
            let is_linked = |it: &Save| (it.place.game, it.place.saved_ms) == (G::ID, saved_ms);
            if let Some(save) = saves.with(|games| games.matching(is_linked)).first() {
                launcher.resume(save, Screen::Board);
            }
        }
    };
    follow();
    // An entry with a note is one of the page's own, which Back or Forward has returned to.
    page::on("hashchange", move || address::note().is_none().then(follow).unwrap_or_default());
}

fn listen_to_keys<G: Screens>() {
    let (game, navigation) = (use_game::<G>(), expect_context::<Navigation>());
    window_event_listener(ev::keydown, move |event| {
        let is_typing =
            focus::current().is_some_and(|focused| focused.matches("input, textarea") == Ok(true));
        // Autofill sends key events that have no key.
        if is_typing || !event.is_instance_of::<KeyboardEvent>() {
            return;
        }
        if shortcut(&event) == "z"
            && !event.shift_key()
            && (event.ctrl_key() || event.meta_key())
            && focus::find("dialog").is_none()
            && navigation.screen() == Screen::Board
        {
            event.prevent_default();
            game.undo();
        }
    });
}

#[component]
fn WhoIsPlaying<G: Screens>(game: ActiveGame<G>) -> impl IntoView {
    let navigation = expect_context::<Navigation>();
    let describe = |Attempt { details, session }: &Attempt<G>| {
        let deal = session.deal().text();
        match details.name.as_str() {
            _ if details.practice => t!("play-top-practice", deal),
            "" => t!("play-top-unnamed", deal),
            name => t!("play-top-named", name, deal),
        }
    };
    let is_practice = move || navigation.is_in_game() && game.attempt(|it| it.details.practice);
    view! {
        <p class="playing" class:practice=is_practice>
            {move || navigation.is_in_game().then(|| game.attempt(describe))}
        </p>
    }
}
