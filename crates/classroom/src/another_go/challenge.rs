//! A link to a deal that carries the sender's game, for a friend to beat.

use std::cmp::Ordering;

use realms_rules::{Attempt, Deal, Details, Game, Setup};
use realms_text::{Message, msg};

use crate::route::{self, Link};

const PARAMETER: &str = "challenge";

/// Of who played, it says only `name`, which may be empty, and which try it was. The game comes
/// last, so that a link that is cut short still opens its deal.
pub fn route<G: Game>(Attempt { details, session }: &Attempt<G>, name: &str) -> String {
    let Details { try_number, practice, advised, .. } = *details;
    let name = Details::fit_name(name);
    let details = Details { name, try_number, practice, advised, ..Details::default() };
    let code = Attempt { details, session: session.clone() }.to_code();
    format!("{}&{PARAMETER}={code}", route::of_deal(G::ID, session.deal(), session.setup()))
}

/// The sender's game, if this link is a challenge. A lesson's link never is. `setup` is the link's.
pub fn read<G: Game>(link: &Link, setup: &G::Setup) -> Option<Result<Attempt<G>, Message>> {
    let code = link.setup.get(PARAMETER).filter(|_| link.terms().is_none())?;
    let open = || {
        let rival = realms_rules::open_text::<G>(code, &|_| setup.packed().map(String::from))?;
        match Deal::new(&link.deal).is_ok_and(|deal| rival.session.is_on(&deal, setup)) {
            true => Ok(rival),
            false => Err(msg!("review-compare-other-deal", deal = rival.session.deal().text())),
        }
    };
    Some(open().map_err(|problem: Message| msg!("challenge-unreadable", problem)))
}

/// The score to beat, and whose it is.
pub fn describe<G: Game>(Attempt { details, session }: &Attempt<G>) -> Message {
    let score = session.state().describe_result();
    let score = if details.advised { msg!("challenge-advised", score) } else { score };
    match details.name.trim() {
        "" => msg!("challenge-unnamed", score),
        name => msg!("challenge-named", name, score),
    }
}

pub fn verdict<G: Game>(own: &G, rival: &G) -> Message {
    let score = rival.describe_result();
    match own.score().cmp(&rival.score()) {
        Ordering::Greater => msg!("challenge-won", score),
        Ordering::Equal => msg!("challenge-tied", score),
        Ordering::Less => msg!("challenge-lost", score),
    }
}
