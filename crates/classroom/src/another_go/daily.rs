//! Today's deal. It is the date itself, so everyone has the same one without asking a server.

use realms_rules::{Attempt, Deal, Game, GameMode, MODES, Session};
use realms_text::{Message, msg};

use crate::saves::Place;

const SQUARES: usize = 10;

/// Such as `2027-01-31`.
pub fn deal(year: u32, month: u32, day: u32) -> Deal {
    Deal::new(&format!("{year:04}-{month:02}-{day:02}")).expect("a date is short")
}

/// Each game's larger mode.
pub fn modes() -> impl Iterator<Item = GameMode> {
    MODES.iter().copied().filter(|mode| mode.rules.mode().is_some())
}

/// The mode, if it has a deal of the day with this setup.
pub fn mode_for<G: Game>(setup: &G::Setup) -> Option<GameMode> {
    modes().find(|mode| mode.rules == G::RULES && *setup == G::Setup::default())
}

/// The mode, if this is some day's deal. A game that is finished after midnight is still its day's.
pub fn mode_of<G: Game>(session: &Session<G>) -> Option<GameMode> {
    let shape = session.deal().text().replace(|c: char| c.is_ascii_digit(), "0");
    mode_for::<G>(session.setup()).filter(|_| shape == "0000-00-00")
}

/// Whether this save is a finished game of that day's deal.
pub fn is_played(place: &Place, mode: GameMode, deal: &Deal) -> bool {
    place.kind.is_over()
        && place.deleted_ms.is_none()
        && (place.game, place.deal.as_str()) == (mode.rules.game(), deal.key())
        && place.setup.strip_prefix("mode=") == Some(mode.id)
}

/// A result to pass on. It tells how well the game went, and nothing of what happened or who played.
pub fn result_lines<G: Game>(attempt: &Attempt<G>, mode: GameMode, mark: u8) -> [Message; 3] {
    let Attempt { details, session } = attempt;
    let (filled, which) = (usize::from(mark) * SQUARES / 100, details.describe_try());
    [
        msg!("daily-heading", mode = mode.name(), date = session.deal().text()),
        Message::verbatim("🟩".repeat(filled) + &"⬜".repeat(SQUARES - filled)),
        match details.advised {
            true => msg!("daily-mark-advised", mark, which),
            false => msg!("daily-mark", mark, which),
        },
    ]
}
