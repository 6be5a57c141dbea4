use realms_rules::{Attempt, Deal, Details, Game, GameId, Parcel, Setup, fold_width, with_game};
use realms_wording::{Worded, errors, title};

use crate::{Choice, Classwork, Pars};

/// What a class was set to play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    pub game: GameId,
    /// `None` takes every deal.
    pub deal: Option<Deal>,
    pub setup: String,
}

impl Task {
    pub fn includes(&self, other: &Self) -> bool {
        (self.game, &self.setup) == (other.game, &other.setup)
            && (self.deal.is_none() || self.deal == other.deal)
    }

    /// Equal for equal tasks.
    pub fn key(&self) -> String {
        let deal = self.deal.as_ref().map_or("*", Deal::key);
        format!("{}:{deal}:{}", self.game.id(), self.setup)
    }

    pub fn label(&self) -> String {
        let deal = self.deal.as_ref().map_or("any deal".into(), |deal| format!("deal {deal}"));
        let fields = form_urlencoded::parse(self.setup.as_bytes()).collect();
        let league = with_game!(self.game, G => <G as Game>::Setup::from_fields(&fields).map(|setup| G::league(&setup)));
        let setup = match league {
            Ok(league) if self.game != GameId::Budget => league,
            // Stacked decks have no name but their cards.
            _ => self.setup.replace('=', " ").replace('&', ", "),
        };
        format!("{}, {deal}, {setup}", title(self.game)).trim_end_matches([',', ' ']).to_owned()
    }
}

/// An attempt at any game, once it has been replayed.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub task: Task,
    pub details: Details,
    pub code: String,
    /// `None` until the game is over.
    pub mark: Option<u8>,
    /// The score, or how far the game got.
    pub result: String,
    pub prompts: &'static [&'static str],
    pub(super) choices: Vec<Choice>,
    /// Each followed by a semicolon.
    moves: String,
}

impl Entry {
    pub(super) fn replay(parcel: &Parcel, pars: &mut Pars) -> Result<Self, String> {
        with_game!(parcel.game(), G => match parcel.open::<G>() {
            Ok(attempt) => Ok(Self::of(attempt, pars)),
            Err(error) => Err(errors::not_opened(&error)),
        })
    }

    fn of<G: Classwork>(attempt: Attempt<G>, pars: &mut Pars) -> Self {
        let code = attempt.to_code();
        let Attempt { details, session } = attempt;
        let mut choices = G::choices(&session);
        choices.sort();
        choices.dedup();
        let (state, setup) = (session.state(), session.setup().to_query());
        Self {
            task: Task { game: G::ID, deal: Some(session.deal().clone()), setup },
            details,
            code,
            mark: pars.mark(&session),
            result: if session.is_over() { G::score_text(state.score()) } else { state.progress() },
            prompts: G::PROMPTS,
            choices,
            moves: session.moves().map(|mv| format!("{mv};")).collect(),
        }
    }

    pub fn name(&self) -> &str {
        realms_wording::name_of(&self.details)
    }

    /// The name, however it was spaced or capitalised.
    pub(super) fn pupil(&self) -> String {
        fold_width(&self.details.name).to_lowercase().split_whitespace().collect()
    }

    /// Whether one is the other, sent again earlier or later in the game.
    pub(super) fn repeats(&self, other: &Self) -> bool {
        self.task == other.task
            && (self.moves.starts_with(&other.moves) || other.moves.starts_with(&self.moves))
    }

    pub(super) fn extent(&self) -> (usize, usize) {
        (self.moves.len(), self.details.reflections.iter().map(String::len).sum())
    }
}
