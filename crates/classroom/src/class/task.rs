use std::collections::BTreeMap;
use std::sync::Arc;

use realms_rules::{Deal, Fields, Game, GameId, RulesId, Setup, with_game};
use realms_text::{Message, msg};

use crate::Lesson;

/// What a class was set to play.
#[derive(Clone, Debug, Eq)]
pub struct Task {
    pub game: GameId,
    /// `None` takes every deal.
    pub deal: Option<Deal>,
    /// As [`Setup::to_query`] gives it.
    pub setup: String,
    /// The pack that the setup names, as [`Setup::packed`] gives it.
    pub pack: Option<Arc<str>>,
}

/// The setup names the pack, which may have been packed in more than one way.
impl PartialEq for Task {
    fn eq(&self, other: &Self) -> bool {
        (self.game, &self.deal, &self.setup) == (other.game, &other.deal, &other.setup)
    }
}

impl Task {
    /// As it was stored, with whichever of these packs its setup names.
    pub(super) fn from_stored(
        game: GameId,
        deal: Option<&str>,
        setup: String,
        packs: &BTreeMap<String, String>,
    ) -> Self {
        let pack = Fields::from_query(&setup).pack().and_then(|id| packs.get(id));
        let deal = deal.and_then(|deal| Deal::new(deal).ok());
        Self { game, deal, setup, pack: pack.map(|packed| packed.as_str().into()) }
    }

    pub fn rules(&self) -> RulesId {
        RulesId::of_query(self.game, &self.setup)
    }

    /// The setup, with its pack.
    pub fn fields(&self) -> Fields {
        Fields::from_query(&self.setup).with_pack_from(|_| self.pack.as_deref().map(String::from))
    }

    /// The same lesson, but of this.
    pub fn as_lesson(&self, lesson: Lesson) -> Lesson {
        let deal = self.deal.as_ref().map(|it| it.text().to_owned()).unwrap_or_default();
        let (setup, pack) = (self.setup.clone(), self.pack.as_deref().map(String::from));
        Lesson { game: self.game, deal, setup, pack, ..lesson }
    }

    pub fn includes(&self, other: &Self) -> bool {
        (self.game, &self.setup) == (other.game, &other.setup)
            && (self.deal.is_none() || self.deal == other.deal)
    }

    /// Equal for equal tasks.
    pub fn key(&self) -> String {
        let deal = self.deal.as_ref().map_or("*", Deal::key);
        format!("{}:{deal}:{}", self.game.id(), self.setup)
    }

    /// The game, the deal and the setup.
    pub fn label(&self) -> Message {
        let game = self.game.about().title;
        let deal = self.deal.as_ref().map(Deal::text);
        match (deal, with_game!(self.rules(), G => describe_setup::<G>(&self.fields()))) {
            (Some(deal), Some(setup)) => msg!("teacher-task-deal-setup", game, deal, setup),
            (Some(deal), None) => msg!("teacher-task-deal", game, deal),
            (None, Some(setup)) => msg!("teacher-task-any-deal-setup", game, setup),
            (None, None) => msg!("teacher-task-any-deal", game),
        }
    }
}

impl From<Lesson> for Task {
    fn from(Lesson { game, deal, setup, pack, .. }: Lesson) -> Self {
        let deal = Deal::new(&deal).ok().filter(|_| !deal.is_empty());
        Self { game, deal, setup, pack: pack.map(Into::into) }
    }
}

fn describe_setup<G: Game>(setup: &Fields) -> Option<Message> {
    G::describe_setup(&G::Setup::from_fields(setup).ok()?)
}
