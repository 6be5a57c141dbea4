//! What comes of having the quick bots play a pack.

use realms_text::{Message, list, msg};

use crate::bots::{played_out, random_move};
use crate::chance::Chance;
use crate::{Deal, Game, Session};

/// How many deals have been played, of how many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub done: usize,
    pub all: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    /// What will go wrong, the worst first.
    pub warnings: Vec<Message>,
    /// The range of scores to expect.
    pub scores: Message,
}

/// The games that the bots played, on the same deals.
pub(crate) struct Games<G: Game> {
    pub advised: Vec<Session<G>>,
    pub random: Vec<Session<G>>,
}

impl<G: Game> Games<G> {
    pub async fn play(setup: &G::Setup, all: usize, progress: &impl AsyncFn(Progress)) -> Self {
        let mut games = Self { advised: Vec::new(), random: Vec::new() };
        for done in 0..all {
            progress(Progress { done, all }).await;
            let deal = Deal::new(&format!("trial {done}")).expect("a short text");
            let opening = Session::<G>::new(deal.clone(), setup.clone());
            let mut chance = Chance::new(G::ID, &deal, u64::MAX);
            games.advised.push(played_out(opening.clone(), &mut G::advised_move));
            games.random.push(played_out(opening, &mut |state| random_move(state, &mut chance)));
        }
        progress(Progress { done: all, all }).await;
        games
    }

    /// The middle four fifths of each bot's scores, and a warning if skill makes no difference.
    pub fn into_trial(self, mut warnings: Vec<Message>) -> Trial {
        let [random, advised] = [self.random, self.advised].map(|mut games| {
            games.sort_by_cached_key(|game| game.state().score());
            [1, 5, 9].map(|tenths| games[games.len() * tenths / 10].state().clone())
        });
        if advised[1].score() <= random[2].score() {
            warnings.push(msg!("trial-luck"));
        }
        let [[careless_low, _, careless_high], [low, _, high]] =
            [random, advised].map(|states| states.map(|state| state.describe_result()));
        Trial { warnings, scores: msg!("trial-scores", careless_low, careless_high, low, high) }
    }
}

/// A warning about these cards, if there are any.
pub(crate) fn about_cards(
    cards: &mut dyn Iterator<Item = Message>,
    warning: fn(usize, Message) -> Message,
) -> Option<Message> {
    let cards: Vec<_> = cards.map(|title| msg!("trial-quoted", title)).collect();
    (!cards.is_empty()).then(|| warning(cards.len(), list(cards)))
}
