//! What a game must bring to be saved, undone, ranked and replayed.

use std::fmt::{Debug, Display};
use std::num::ParseIntError;
use std::str::FromStr;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Deal, Setup};

/// The list of games. Codes store the position in it, so new games go last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GameId {
    Budget,
    Hamerabi,
    Santa,
}

impl GameId {
    pub const ALL: [Self; 3] = [Self::Budget, Self::Hamerabi, Self::Santa];

    /// The game's name in records, routes and storage keys.
    pub fn id(self) -> &'static str {
        match self {
            Self::Budget => "budget",
            Self::Hamerabi => "hamerabi",
            Self::Santa => "santa",
        }
    }

    pub fn from_id(text: &str) -> Option<Self> {
        let text = text.trim();
        Self::ALL.into_iter().find(|game| game.id().eq_ignore_ascii_case(text))
    }
}

/// Evaluates an expression with a type name standing for the game that a [`GameId`] names.
///
/// ```
/// # use realms_rules::{Game, GameId, with_game};
/// assert_eq!(with_game!(GameId::Santa, G => G::ID), GameId::Santa);
/// ```
#[macro_export]
macro_rules! with_game {
    ($id:expr, $game:ident => $body:expr) => {
        match $id {
            $crate::GameId::Budget => {
                type $game = $crate::budget::Budget;
                $body
            }
            $crate::GameId::Hamerabi => {
                type $game = $crate::hamerabi::Hamerabi;
                $body
            }
            $crate::GameId::Santa => {
                type $game = $crate::santa::Town;
                $body
            }
        }
    };
}

/// The text is not one of this game's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownMove;

impl From<ParseIntError> for UnknownMove {
    fn from(_: ParseIntError) -> Self {
        Self
    }
}

/// The state of one game, and the rules that change it.
pub trait Game: Clone + PartialEq + Debug + Send + Sync + 'static {
    const ID: GameId;

    type Setup: Setup;
    /// Records hold a move as text; codes hold its serialised form.
    type Move: Copy
        + PartialEq
        + Debug
        + Display
        + FromStr<Err = UnknownMove>
        + Serialize
        + DeserializeOwned
        + Send
        + Sync;
    /// Something that happened, for sound, animation, the log and announcements.
    type Event: Clone + PartialEq + Debug + Send + Sync;
    type Refusal: Copy + PartialEq + Debug + Send + Sync;
    type Outcome: Copy + PartialEq + Debug + Send + Sync;
    /// Greater is better.
    type Score: Copy + Ord + Debug + Send + Sync;

    /// The opening state, and what was revealed before the first move.
    fn start(deal: &Deal, setup: &Self::Setup) -> (Self, Vec<Self::Event>);

    /// Asks whether a move is legal, without making it.
    ///
    /// # Errors
    /// The reason that [`Game::apply`] would give.
    fn check(&self, mv: Self::Move) -> Result<(), Self::Refusal>;

    /// Makes a move and says what happened.
    ///
    /// # Errors
    /// Why the move is illegal. The state is left as it was.
    fn apply(&mut self, mv: Self::Move) -> Result<Vec<Self::Event>, Self::Refusal>;

    /// The moves open to a player or a bot, or a spread of them where there are too many to list.
    /// Empty exactly when the game is over.
    fn legal_moves(&self) -> impl Iterator<Item = Self::Move>;

    fn outcome(&self) -> Option<Self::Outcome>;

    fn score(&self) -> Self::Score;

    /// Whether this event ends a turn or shows something hidden, so that undo stops at it.
    fn is_irrevocable(event: &Self::Event) -> bool;

    /// A copy with everything that the player cannot see removed.
    #[must_use]
    fn as_seen(&self) -> Self;

    /// The state after a move, as far as the player can know it.
    ///
    /// # Errors
    /// Why the move is illegal.
    fn forecast(&self, mv: Self::Move) -> Result<Self, Self::Refusal> {
        let mut seen = self.as_seen();
        seen.apply(mv)?;
        Ok(seen)
    }
}
