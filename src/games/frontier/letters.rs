//! The letters: choosing one of two, and how the chosen one stands.

use leptos::prelude::*;
use realms_rules::Session;
use realms_rules::frontier::{self, Frontier, Letter, Move, Outpost, Request, month_name};
use realms_text::{list, msg, t};

use crate::play::{ActiveGame, use_game};
use crate::ui::{Art, Modal, When};

const ENVELOPE: &str = include_str!("art/envelope.svg");

#[derive(Clone, Copy)]
pub struct Letterbox {
    game: ActiveGame<Frontier>,
    is_open: RwSignal<bool>,
    /// Those that wait for an answer.
    pub post: Memo<Option<[Request; 2]>>,
}

impl Letterbox {
    pub fn new(game: ActiveGame<Frontier>) -> Self {
        Self { game, is_open: RwSignal::new(false), post: game.memo(|it| it.town().post) }
    }

    /// A letter must be taken first.
    pub fn open_or_pass_month(self) {
        match self.post.get_untracked() {
            Some(_) => self.is_open.set(true),
            None => self.game.play(Move::Month),
        }
    }
}

fn progress(town: &Outpost, request: Request) -> (u32, u32) {
    (request.letter.measure(&town.survey()).min(request.goal), request.goal)
}

/// A bear's warning may take the line of news, so a letter that is won is told here too.
fn label(session: &Session<Frontier>) -> String {
    let town = session.state().town();
    let answer = frontier::reports(session).rfind(|it| it.answered.or(it.missed).is_some());
    match (town.post, town.request, answer.and_then(|it| it.answered)) {
        (Some(_), ..) => t!("frontier-letters-waiting"),
        (_, Some(request), _) => {
            let (has, goal) = progress(town, request);
            t!("frontier-letter-progress", name = request.letter.name(), has, goal)
        }
        (.., Some(won)) => t!("frontier-letter-won", name = won.name()),
        (.., None) => t!("frontier-letters"),
    }
}

#[component]
pub fn LetterButton() -> impl IntoView {
    let (game, letterbox) = (use_game::<Frontier>(), expect_context::<Letterbox>());
    let label = Memo::new(move |_| game.session(label));
    view! {
        <button
            type="button"
            class="plain letter-button"
            class:waiting=move || letterbox.post.read().is_some()
            on:click=move |_| letterbox.is_open.set(true)
        >
            <Art class="icon" svg=ENVELOPE />
            <span>{label}</span>
        </button>
    }
}

#[component]
pub fn LettersDialog() -> impl IntoView {
    let Letterbox { is_open, post, .. } = expect_context();
    let offers = move || {
        let [one, other] = post.get_untracked()?.map(|request| view! { <Offer request /> });
        Some(view! {
            <p>{t!("frontier-letters-choose")}</p>
            <div class="offers">{one}{other}</div>
        })
    };
    view! {
        <When is=move || is_open.get()>
            <Modal
                title=t!("frontier-letters")
                class="letters"
                is_read=true
                on_close=move || is_open.set(false)
            >
                {offers()}
                <Standing />
            </Modal>
        </When>
    }
}

#[component]
fn Offer(request: Request) -> impl IntoView {
    let Letterbox { game, is_open, .. } = expect_context();
    let letter = request.letter;
    let take = move |_| {
        is_open.set(false);
        game.play(Move::Take(letter));
    };
    view! {
        <div class="offer">
            <h3>{letter.name().to_string()}</h3>
            <p class="handwritten">{letter.text().to_string()}</p>
            {untrack(|| game.state(|it| terms(it.town(), request)))}
            <button type="button" class="primary" on:click=take>
                {t!("frontier-take", name = letter.name())}
            </button>
        </div>
    }
}

fn terms(town: &Outpost, request: Request) -> impl IntoView + use<> {
    let (goal, month, (has, _)) =
        (request.describe_goal(), month_name(request.due), progress(town, request));
    view! {
        <p>{t!("frontier-letter-asks", goal, month, has)}</p>
        <p class="reward">{t!("frontier-letter-gives", reward = request.letter.reward())}</p>
    }
}

fn note(town: &Outpost, request: Request) -> impl IntoView + use<> {
    view! {
        <div class="offer">
            <b>{request.letter.name().to_string()}</b>
            {terms(town, request)}
        </div>
    }
}

/// The letters that wait for an answer, to build by before choosing.
#[component]
pub fn Waiting() -> impl IntoView {
    let town = use_game::<Frontier>().memo(|it| *it.town());
    move || town.with(|town| Some(town.post?.map(|request| note(town, request))))
}

/// The letter in hand, and the rewards that have been won.
#[component]
pub fn Standing() -> impl IntoView {
    let town = use_game::<Frontier>().memo(|it| *it.town());
    let in_hand = move || town.with(|town| Some(note(town, town.request?)));
    let rewards = move || {
        let won: Vec<_> = town.read().rewards.iter().map(Letter::reward).collect();
        let words =
            match (won.is_empty(), town.read().post.is_some() || town.read().request.is_some()) {
                (false, _) => msg!("frontier-rewards", rewards = list(won)),
                (true, false) => msg!("frontier-no-rewards"),
                (true, true) => return None,
            };
        Some(view! { <p class="rewards">{words.to_string()}</p> })
    };
    (in_hand, rewards)
}
