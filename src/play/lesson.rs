//! What the page's link asks for.

use realms_classroom::another_go::challenge;
use realms_classroom::{Lesson, Terms, packs};
use realms_rules::{Attempt, Deal, Game, GameId, Session, Setup, SetupError};
use realms_text::Message;

use crate::browser::address::{self, Link};
use crate::browser::page;
use crate::browser::store::Store;

/// The lesson that a teacher set, if the link is one. It is in context, and reads the address
/// afresh each time, since another link to the same game opens without a reload.
#[derive(Clone, Copy)]
pub struct CurrentLesson(pub(super) GameId, pub(super) Store);

impl CurrentLesson {
    /// A lesson may forbid the hint, the vizier and the elf.
    pub fn allows_advice(self) -> bool {
        self.terms().is_none_or(|terms| terms.allows_advice)
    }

    pub(super) fn link(self) -> Link {
        address::link(self.0)
    }

    /// A pack that the device has is used, however its link has been cut.
    pub(super) fn setup<S: Setup>(self) -> Result<S, SetupError> {
        S::from_fields(&self.link().setup.with_pack_from(|id| self.find_pack(id)))
    }

    /// On the device, or else in the link.
    pub(super) fn find_pack(self, id: &str) -> Option<String> {
        packs::find(&self.1, id).or_else(|| {
            let setup = self.link().setup;
            setup.packed().filter(|_| setup.pack() == Some(id)).map(String::from)
        })
    }

    pub(super) fn terms(self) -> Option<Terms> {
        self.link().terms()
    }

    /// Whether no teacher stands behind the page. A frame is taken for an LMS's, and a single file
    /// for a lesson's.
    pub(super) fn is_free_play(self) -> bool {
        self.terms().is_none() && !page::is_framed() && !page::is_single_file()
    }

    /// A friend's game that the link carries, or why it cannot be read.
    pub(super) fn challenge<G: Game>(self) -> Option<Result<Attempt<G>, Message>> {
        self.is_free_play().then(|| challenge::read(&self.link(), &self.setup().ok()?))?
    }

    /// That game, if this one is on its deal.
    pub(super) fn rival<G: Game>(self, own: &Session<G>) -> Option<Attempt<G>> {
        let rival = self.challenge::<G>()?.ok()?;
        rival.session.is_on(own.deal(), own.setup()).then_some(rival)
    }

    /// Tells this lesson from others with the same setup. Empty where the link is not a lesson.
    pub(super) fn route(self) -> String {
        let deal = self.set_deal().map(|deal| deal.key().to_owned()).unwrap_or_default();
        let lesson = |terms| Lesson { deal, terms, ..Lesson::blank(self.0) };
        self.terms().map(lesson).map(|lesson| lesson.route()).unwrap_or_default()
    }

    /// The route of a game's deal and setup, with the lesson's terms.
    pub(super) fn route_to<G: Game>(self, session: &Session<G>) -> String {
        let Some(terms) = self.terms() else {
            return address::of_deal(G::ID, session.deal(), session.setup());
        };
        let lesson = Lesson::of::<G>(session.deal().text(), session.setup());
        Lesson { prompts: self.link().prompts, terms, language: self.link().language(), ..lesson }
            .route()
    }

    /// The deal, where the lesson allows no other.
    pub(super) fn set_deal(self) -> Option<Deal> {
        self.link().set_deal()
    }
}
