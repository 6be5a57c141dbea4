//! The one thing that an ending suggests.

use realms_rules::{Attempt, Explanation, Finding, Game, GameMode, turning_points};
use realms_text::{Message, msg};

use super::daily;

/// A game with this mark has little left to teach on its deal.
const MASTERED: u8 = 90;
/// After this many tries, the same deal again would be nagging.
const TRIES_WITH_AN_AIM: u32 = 2;

/// In characters. So brief a move, such as ending the year, means little without the one it replaces.
const BRIEF_MOVE: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Suggestion {
    /// The same deal again, with this aim.
    Again(Message),
    Deeper(GameMode),
    NewDeal,
}

impl Suggestion {
    /// `findings` gives the review's, and is awaited only where an aim could follow from them.
    pub async fn after<G: Game>(
        Attempt { details, .. }: &Attempt<G>,
        mark: u8,
        findings: impl Future<Output = Vec<Finding<Explanation>>>,
    ) -> Self {
        if mark < MASTERED && details.try_number <= TRIES_WITH_AN_AIM {
            // The earliest, since a second game soon parts from the first.
            let points = turning_points(&findings.await, Explanation::teaches_the_same);
            if let Some(Finding { detail, .. }) = points.into_iter().find(|it| !it.is_praise) {
                return Self::Again(aim(detail));
            }
        }
        let is_deeper = |mode: &GameMode| mode.rules.game() == G::ID && mode.rules != G::RULES;
        daily::modes().find(is_deeper).map_or(Self::NewDeal, Self::Deeper)
    }

    pub fn describe(&self) -> Message {
        match self {
            Self::Again(aim) => aim.clone(),
            Self::Deeper(mode) => msg!("next-deeper", mode = mode.name(), detail = mode.detail()),
            Self::NewDeal => msg!("next-new-deal"),
        }
    }

    /// What the button that takes it up says.
    pub fn label(&self) -> Message {
        match self {
            Self::Again(_) => msg!("next-aim-go"),
            Self::Deeper(mode) => msg!("next-deeper-go", mode = mode.name()),
            Self::NewDeal => msg!("next-new-deal-go"),
        }
    }
}

fn aim(Explanation { when, done, other, .. }: Explanation) -> Message {
    match other.to_string().chars().count() {
        ..=BRIEF_MOVE => msg!("next-aim-instead", when, other, done),
        _ => msg!("next-aim", when, other),
    }
}
