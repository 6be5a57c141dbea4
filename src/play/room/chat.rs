//! A room's chat, for a player and for the host.

use leptos::prelude::*;
use realms_protocol::{Chat, HOST, Line, PHRASES, Reason, Refusal, Reply, Request};
use realms_protocol::{describe_phrase, limits};
use realms_text::{Message, msg, t};

use crate::browser::room_connection::Connection;
use crate::ui::{Keyed, TextField, focus};

#[derive(Clone, Copy)]
pub struct Conversation {
    connection: Connection,
    pub lines: RwSignal<Vec<Line>>,
    is_muted: RwSignal<bool>,
    /// It stays until the server has taken it, so a refusal loses nothing.
    draft: RwSignal<String>,
    sent: StoredValue<String>,
    problem: RwSignal<Option<Message>>,
}

impl Conversation {
    pub fn new(connection: Connection) -> Self {
        let (lines, is_muted, draft, sent, problem) = Default::default();
        Self { connection, lines, is_muted, draft, sent, problem }
    }

    /// Gives back a reply that is not about chat.
    pub fn receive(self, reply: Reply, own_seat: u32) -> Option<Reply> {
        use Reason::{BadText, ChatOff, ChatTooFast, Muted, PhrasesOnly};
        match reply {
            Reply::Chat { lines } => self.lines.set(lines),
            Reply::Said(line) => {
                if line.seat == own_seat && self.sent.get_value() == self.draft.get_untracked() {
                    self.draft.set(String::new());
                }
                let mut lines = self.lines.write();
                if lines.len() >= limits::CHAT_LINES {
                    lines.remove(0);
                }
                lines.push(line);
            }
            Reply::Erased { line } => self.lines.write().retain(|said| said.line != line),
            Reply::Muted { muted } => self.is_muted.set(muted),
            Reply::Refused(Refusal {
                reason: reason @ (BadText | ChatOff | ChatTooFast | Muted | PhrasesOnly),
                ..
            }) => self.problem.set(Some(reason.describe())),
            other => return Some(other),
        }
        None
    }

    fn say(self, text: String) {
        if text.trim().chars().count() > limits::CHAT_CHARS {
            return self.problem.set(Some(Reason::BadText.describe()));
        }
        self.problem.set((!self.connection.is_open()).then(|| msg!("room-chat-not-sent")));
        self.sent.set_value(text.clone());
        self.connection.send(Request::Say { text });
    }
}

/// A set phrase is shown in the page's language.
pub fn describe_line(line: &Line) -> String {
    describe_phrase(&line.text).map_or_else(|| line.text.clone(), String::from)
}

#[component]
pub fn ChatLog(
    conversation: Conversation,
    own_seat: u32,
    /// The name to show for a line. It may be reactive.
    speaker: impl Fn(&Line) -> String + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let entry = move |line: Line| {
        let (number, seat, text) = (line.line, line.seat, describe_line(&line));
        let erase = move |_| {
            conversation.connection.send(Request::Erase { line: number });
            focus::send_to(".chat-log");
        };
        let eraser = (own_seat == HOST).then(|| {
            let label = t!("room-chat-delete", text = &text);
            view! { <button type="button" class="dismiss" aria-label=label on:click=erase></button> }
        });
        view! {
            <li class:own=seat == own_seat class:hosts=seat == HOST>
                <p>
                    <b>
                        <bdi>{move || speaker(&line)}</bdi>
                        ":"
                    </b>
                    " "
                    <bdi>{text}</bdi>
                </p>
                {eraser}
            </li>
        }
    };
    view! {
        <div class="chat-log" role="log" aria-live="polite" aria-label=t!("room-chat") tabindex="0">
            <ol>
                <Keyed each=move || conversation.lines.get() key=|line| line.line children=entry />
            </ol>
        </div>
    }
}

/// What there is to speak with.
#[component]
pub fn ChatComposer(conversation: Conversation, #[prop(into)] chat: Signal<Chat>) -> impl IntoView {
    let setting = Memo::new(move |_| (chat.get(), conversation.is_muted.get()));
    let silenced = |why: Reason| view! { <p class="soft">{why.describe().to_string()}</p> };
    move || match setting.get() {
        (Chat::Off, _) => silenced(Reason::ChatOff).into_any(),
        (_, true) => silenced(Reason::Muted).into_any(),
        (Chat::Phrases, _) => view! { <PhraseButtons conversation /> }.into_any(),
        (Chat::Free, _) => view! { <MessageField conversation /> }.into_any(),
    }
}

#[component]
fn PhraseButtons(conversation: Conversation) -> impl IntoView {
    let button = |phrase: &'static str| {
        view! {
            <button type="button" class="plain" on:click=move |_| conversation.say(phrase.into())>
                {describe_phrase(phrase).map(String::from)}
            </button>
        }
    };
    view! {
        <div class="phrases" role="group" aria-label=t!("room-chat-say")>
            {PHRASES.map(button)}
        </div>
        <p class="problem" aria-live="polite">
            {move || conversation.problem.get().map(String::from)}
        </p>
    }
}

#[component]
fn MessageField(conversation: Conversation) -> impl IntoView {
    let Conversation { draft, problem, .. } = conversation;
    let send = move || conversation.say(draft.get());
    view! {
        <div class="composer">
            <TextField
                id="message"
                label=t!("room-chat-message")
                value=draft
                problem
                on_enter=send
            />
            <button type="button" class="primary" on:click=move |_| send()>
                {t!("room-chat-send")}
            </button>
        </div>
    }
}
