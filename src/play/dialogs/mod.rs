//! The dialogs that every game has. They stack: closing one shows the one beneath.

mod about;
mod ending;
mod hand_in;
mod high_scores;
mod share;

use leptos::prelude::*;
use realms_text::{Message, t};

use super::another_go::{ChallengeDialog, DailyResultDialog};
use super::introduced::introduced;
use super::launcher::Launcher;
use super::my_games::MyGamesDialog;
use super::saves::Saves;
use super::{ActiveGame, Screens};
use crate::ui::{Keyed, Modal};
use about::AboutDialog;
pub use ending::AfterGameButtons;
use ending::{EndingDialog, RestartDialog};
use hand_in::{HandInDialog, ReflectionsDialog};
use high_scores::HighScoresDialog;
use share::{CodeDialog, FileDialog, FileRefusedDialog, LinkDialog, LoadDialog, SetAsideDialog};

#[derive(Clone)]
pub enum Dialog {
    Ending,
    Challenge,
    DailyResult,
    HandIn,
    Reflections,
    Restart,
    MyGames,
    HighScores,
    Link,
    Code,
    File,
    Load,
    FileRefused(Message),
    /// The text of a save that cannot be read.
    SetAside(String),
    Help,
    About,
}

/// The open dialogs. It is in context.
#[derive(Clone, Copy, Default)]
pub struct Dialogs {
    /// Each with the number of its opening, so that one that is opened again is made afresh.
    stack: RwSignal<Vec<(u32, Dialog)>>,
    openings: StoredValue<u32>,
}

impl Dialogs {
    pub fn open(self, dialog: Dialog) {
        *self.openings.write_value() += 1;
        self.stack.write().push((self.openings.get_value(), dialog));
    }

    pub fn close_all(self) {
        self.stack.write().clear();
    }

    /// Closes one, and those above it.
    fn close_from(self, number: u32) {
        self.stack.write().retain(|(opening, _)| *opening < number);
    }
}

#[component]
pub fn DialogStack<G: Screens>(game: ActiveGame<G>) -> impl IntoView {
    let dialogs = expect_context::<Dialogs>();
    let (saves, launcher) = (expect_context::<Saves<G>>(), expect_context::<Launcher<G>>());
    let setup = introduced::<G>();
    let show = move |(number, dialog)| {
        let on_close = Callback::new(move |()| dialogs.close_from(number));
        match dialog {
            Dialog::Ending => view! { <EndingDialog game on_close /> }.into_any(),
            Dialog::Challenge => view! { <ChallengeDialog game on_close /> }.into_any(),
            Dialog::DailyResult => view! { <DailyResultDialog game on_close /> }.into_any(),
            Dialog::HandIn => view! { <HandInDialog game on_close /> }.into_any(),
            Dialog::Reflections => view! { <ReflectionsDialog game on_close /> }.into_any(),
            Dialog::MyGames => view! { <MyGamesDialog saves on_close /> }.into_any(),
            Dialog::Restart => view! { <RestartDialog game on_close /> }.into_any(),
            Dialog::HighScores => view! { <HighScoresDialog saves on_close /> }.into_any(),
            Dialog::Link => view! { <LinkDialog game on_close /> }.into_any(),
            Dialog::Code => view! { <CodeDialog game on_close /> }.into_any(),
            Dialog::File => view! { <FileDialog game on_close /> }.into_any(),
            Dialog::Load => view! { <LoadDialog launcher on_close /> }.into_any(),
            Dialog::FileRefused(reason) => {
                view! { <FileRefusedDialog reason on_close /> }.into_any()
            }
            Dialog::SetAside(text) => view! { <SetAsideDialog text on_close /> }.into_any(),
            Dialog::Help => view! {
                <Modal title=t!("play-help") class="wide" is_read=true on_close>
                    {G::help(&untrack(setup)).into_any()}
                </Modal>
            }
            .into_any(),
            Dialog::About => {
                view! { <AboutDialog about=G::about(&untrack(setup)) on_close /> }.into_any()
            }
        }
    };
    view! { <Keyed each=move || dialogs.stack.get() key=|(number, _)| *number children=show /> }
}
