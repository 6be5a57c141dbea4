//! The rules of the Small Realms games, and the records that they leave.
//!
//! A [`Game`] brings its rules. A [`Session`] plays one, with undo; an [`Attempt`] adds who played
//! it, and is written as JSON or as a code. [`read()`] takes either back.
//!
//! ```
//! use realms_rules::budget::{Budget, Move, Sector};
//! use realms_rules::{Attempt, Deal, Details, Session};
//!
//! let mut session = Session::<Budget>::new(Deal::new("3A Monday").unwrap(), Default::default());
//! session.apply(Move::Place(Sector::Moh)).unwrap();
//! let code = Attempt { details: Details::default(), session }.to_code();
//!
//! let unchecked = realms_rules::read_text(&format!("Here is mine: {code}, thanks!")).unwrap();
//! let attempt = unchecked.open::<Budget>().unwrap();
//! assert_eq!(attempt.session.state().workers_available(), 2);
//! ```

mod about;
mod attempt;
mod bots;
pub mod budget;
pub mod cabinet;
mod chance;
mod code;
pub mod court;
mod deal;
mod dilemma;
mod finding;
pub mod frontier;
mod game;
mod games;
pub mod hamerabi;
mod marks;
mod modes;
pub mod packs;
mod quoting;
mod read;
mod record;
pub mod santa;
mod session;
mod setup;
mod tile;
mod turns;
mod width;

pub use about::About;
pub use attempt::{Attempt, Details, FORMAT, MAX_NAME_CHARS, MAX_REFLECTION_CHARS};
pub use attempt::{MAX_PROMPT_CHARS, MAX_PROMPTS};
pub use bots::sample_game;
pub use deal::{Deal, DealTooLong, MAX_DEAL_CHARS};
pub use dilemma::Dilemma;
pub use finding::{Explanation, Finding, LessonKind, at_once, turning_points};
pub use game::{BestPlay, Choice, Game, UnknownMove};
pub use games::{GameId, RulesId};
pub use marks::{Marker, share_of_marks};
pub use modes::{GameMode, MODES};
pub use quoting::printable;
pub use read::{Found, MAX_BYTES, MAX_MOVES, OpenError, ReadError, UncheckedAttempt};
pub use read::{decode, decode_with, locate_all, open_text, read, read_all, read_text};
pub use realms_text::Message;
pub use record::Record;
pub use session::{Action, NothingToUndo, Operation, Session, Step};
pub use setup::{Field, Fields, Setup, SetupError, SetupProblem, packed_parameter};
pub use tile::Tile;
pub use width::fold_width;

#[deprecated = "renamed to `UncheckedAttempt`"]
pub type Parcel = UncheckedAttempt;
